"""A line of play to step through: the best one from where the player left it, or somebody else's solution."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, cut_top
from game.ui.drawing.theme import BODY_BOLD, CONTROL_HEIGHT, LEAD, XS, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Action, Area, Widget
from game.warehouse import rules
from game.warehouse.model import Puzzle
from game.warehouse.modes.hints import lesson
from game.warehouse.modes.play import Play
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.view.drawing import cues, tickets, vignettes
from game.warehouse.view.drawing.floor_plan import FloorPlan

TICKETS_HEIGHT = 68


class Line(NamedTuple):
    title: str
    text: str
    puzzle: Puzzle
    actions: tuple[str, ...]
    mistake: str | None = None
    """What the player did instead of the first action."""


def review_of(play: Play) -> Line | None:
    """Where the player's line and the best one part or, if they never did, how the best one would have gone on."""
    title = "What would have worked" if play.scored else "Where you lost par"
    if parting := play.parting:
        position = parting.puzzle.start()
        done = rules.describe(position, parting.played)
        cost = "made the rest impossible" if parting.lost is None else f"cost {counted(parting.lost, 'move')}"
        text = f"“{done}” {cost}. {lesson(position, parting.played, parting.best)}."
        return Line(title, text, parting.puzzle, parting.best, parting.played)
    advice = play.advice
    if play.scored and advice and advice.actions:
        text = f"No lost move was found. The tasks in view needed {counted(advice.moves, 'more move')}."
        return Line(title, text, play.position.remainder(), advice.actions)
    return None


def rival_line(play: PuzzlePlay) -> Line:
    text = f"The solution that came with the code takes {counted(play.moves_to_beat or 0, 'move')}."
    return Line("Their solution", text, play.level.puzzle, play.rival)


class LineDialog(Dialog):
    width = 940

    def __init__(self, app: App, line: Line, retry: Action | None = None) -> None:
        super().__init__(app, line.title)
        self.line, self._retry, self.step = line, retry, 0

    def content_height(self, width: float) -> float:
        return 540

    def layout_content(self, rect: Rect) -> None:
        line = self.line
        words, rest = cut_top(rect, self.canvas.paragraph_height(line.text, rect.w, LEAD), S + XS)
        queue, picture = cut_bottom(rest, TICKETS_HEIGHT, S)
        self.add(Label(line.text, LEAD, wrap=True), words)
        self.add(Area("position", self._paint_position), picture)
        self.add(Area("queue", self._paint_queue), queue)
        footer = Rect(rect.x, self.panel.bottom - 24 - CONTROL_HEIGHT, rect.w, CONTROL_HEIGHT)
        used = self.add_row([self._step_button(-1), self._step_button(1)], footer, gap=XS)
        position = rules.played(line.puzzle, line.actions[: self.step])
        action = f"{self.step + 1} of {len(line.actions)}: {rules.describe(position, line.actions[self.step])}"
        self.add(Label(action, BODY_BOLD), Rect(used.right + M, footer.y, footer.w / 2, footer.h))

    def buttons(self) -> Sequence[Widget]:
        if self._retry:
            return self.choice_buttons([("Close", None), ("Try from there", self._retry)])
        return self.choice_buttons([("Close", None)])

    def on_key(self, chord: str) -> bool:
        if chord in ("left", "right"):
            self._go(1 if chord == "right" else -1)
        return chord in ("left", "right")

    def _step_button(self, step: int) -> Button:
        side, tip, end = ("right", "Next step", "last") if step > 0 else ("left", "Previous step", "first")
        disabled = "" if 0 <= self.step + step < len(self.line.actions) else f"This is the {end} step"
        return Button(
            "", partial(self._go, step), icon=f"chevron-{side}", tip=tip, shortcuts=(side,), disabled=disabled
        )

    def _go(self, step: int) -> None:
        self.step = max(0, min(self.step + step, len(self.line.actions) - 1))

    def _paint_position(self, canvas: Canvas, rect: Rect) -> None:
        line = self.line
        position, plan = rules.played(line.puzzle, line.actions[: self.step]), FloorPlan(rect, line.puzzle.shelves)
        with canvas.clip(rect):
            vignettes.position(canvas, plan, position)
            best = plan.ends_of(position.stacks, *rules.parse(line.actions[self.step])[1:])
            mistake = None if self.step else line.mistake
            wrong = plan.ends_of(position.stacks, *rules.parse(mistake)[1:]) if mistake else None
            cues.draw_choice(canvas, best, wrong, plan.unit)

    def _paint_queue(self, canvas: Canvas, rect: Rect) -> None:
        rest, pitch = rules.played(self.line.puzzle, self.line.actions[: self.step]).remainder(), tickets.TICKET_WIDTH
        for ticket in tickets.tickets_for(rest, int(rect.w // (pitch + XS))):
            place = Rect(rect.x + (ticket.turn - 1) * (pitch + XS), rect.y, pitch, rect.h)
            tickets.draw_ticket(canvas, place, ticket, lit=ticket.turn == 1)
