"""The end of a game: stars and confetti, or the score of a run, and the ways on from here."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.chance import Chance
from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_top
from game.ui.drawing.theme import BODY, LEAD, S, Style
from game.ui.drawing.tweens import linear, overshoot
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Action, Area, Widget
from game.warehouse.modes.play import Outcome, Play
from game.warehouse.view.drawing import art

PICTURE_HEIGHT = 116
CONFETTI_COLOURS = ("#ffc531", "#ee8430", "#2a9d9a", "#f06fdc", "#4fdbe8", "#d3312b", "#fffaf0")
CONFETTI_SECONDS = 2.4
SCORE = Style("heavy", 72)


class Onward(NamedTuple):
    label: str
    action: Action
    icon: str


class ResultDialog(Dialog):
    width = 480

    def __init__(self, app: App, play: Play, outcome: Outcome, ways_on: Sequence[Onward]) -> None:
        super().__init__(app, outcome.headline)
        self.outcome, self._ways_on = outcome, ways_on
        self._summary, self._notes = _summary(outcome), _notes(play, outcome)
        self._pops = [self.tween(0.35, ease=overshoot, delay=0.2 + 0.26 * index) for index in range(outcome.stars)]
        for index in range(outcome.stars if app.settings.animation_speed else 0):
            self.tween(0, partial(app.sounds.play, art.sound(f"star-{index + 1}")), delay=0.3 + 0.26 * index)
        festive = bool(outcome.stars) or outcome.new_best
        self._confetti = self.tween(CONFETTI_SECONDS, ease=linear, delay=0.2) if festive else None
        chance = Chance(outcome.moves, "confetti")
        self._scraps = [[chance.fraction() for _ in range(3)] for _ in range(24 + 12 * outcome.stars)]
        app.sounds.play(art.sound("win" if festive else "hint" if outcome.won else "stuck"))

    def content_height(self, width: float) -> float:
        return PICTURE_HEIGHT + S + LEAD.line_height + S + self.canvas.paragraph_height(self._notes, width)

    def layout_content(self, rect: Rect) -> None:
        picture, rest = cut_top(rect, PICTURE_HEIGHT, S)
        summary, notes = cut_top(rest, LEAD.line_height, S)
        self.add(Area("picture", self._paint_stars if self.outcome.won else self._paint_score), picture)
        self.add(Label(self._summary, Style("bold", LEAD.size), align="centre"), summary)
        self.add(Label(self._notes, BODY, self.theme.muted, "centre", wrap=True), notes)

    def buttons(self) -> Sequence[Widget]:
        return [
            Button(
                way.label,
                self.closing(way.action),
                icon=way.icon,
                key="onward" if way is self._ways_on[-1] else "",
                kind="primary" if way is self._ways_on[-1] else "plain",
            )
            for way in self._ways_on
        ]

    def draw_over(self, canvas: Canvas) -> None:
        if not (self._confetti and self._confetti.started and self._confetti.running):
            return
        time, bounds = self._confetti.value * CONFETTI_SECONDS, self.bounds
        for index, (aim, force, phase) in enumerate(self._scraps):
            flown = 1 - math.exp(-2.6 * time)
            x = bounds.centerx + (aim - 0.5) * bounds.w * 1.05 * flown + 14 * math.sin(time * 6 + phase * 9)
            y = self.panel.y + 110 - (120 + 330 * force) * flown + bounds.h * (0.2 + 0.06 * phase) * time**2
            turn, flutter = phase * 7 + time * 5, math.cos(time * 9 + phase * 20)
            along, across = (
                complex(math.cos(turn), math.sin(turn)) * 7,
                complex(-math.sin(turn), math.cos(turn)) * 4 * flutter,
            )
            corners = (along + across, along - across, -along - across, across - along)
            colour = CONFETTI_COLOURS[index % len(CONFETTI_COLOURS)]
            canvas.polygon([(x + corner.real, y + corner.imag) for corner in corners], colour)

    def _paint_stars(self, canvas: Canvas, rect: Rect) -> None:
        for index, place in enumerate(columns(centred(rect, 320, rect.h), (1, 1.2, 1))):
            size, tilt = place.w - 8, 12 - 12 * index
            centre = place.centerx, place.centery + (0 if index == 1 else 10)
            grown = self._pops[index].value if index < len(self._pops) else 0
            if grown < 1:
                canvas.image(art.turned_image(canvas, "star-missing", size, tilt), centre)
            if grown > 0:
                canvas.image(art.turned_image(canvas, "star", size, tilt), centre, angle=40 * (1 - grown), zoom=grown)

    def _paint_score(self, canvas: Canvas, rect: Rect) -> None:
        shown = canvas.text(str(self.outcome.score), rect, SCORE, align="centre")
        if self.outcome.new_best:
            for x in (shown.x - 44, shown.right + 44):
                canvas.sprite(art.asset("star"), Rect(0, 0, 52, 52).move_to(center=(x, rect.centery)))


def _summary(outcome: Outcome) -> str:
    moves = counted(outcome.moves, "move")
    if not outcome.won:
        tasks = counted(outcome.score, "task")
        return f"{tasks} done by yourself" if outcome.solution_shown else f"{tasks} done in {moves}"
    if not outcome.moves:
        return "Not one move from shelf to shelf"
    if outcome.par is None:
        return moves
    return (
        f"{moves}: it cannot be done in fewer"
        if outcome.moves == outcome.par
        else f"{moves}, against a par of {outcome.par}"
    )


def _notes(play: Play, outcome: Outcome) -> str:
    if outcome.won and outcome.solution_shown:
        earned = "Stars and the streak are" if play.mode == "daily" else "Stars are"
        return f"{earned} for solving it yourself."
    notes = []
    if not outcome.won and play.dead_end:
        notes.append(f"{play.dead_end.message}.")
    if outcome.new_best:
        notes.append("A new best!")
    elif not outcome.won and outcome.best:
        notes.append(f"Your best is {outcome.best}.")
    elif outcome.won and outcome.best < outcome.moves:
        notes.append(f"Your best is {counted(outcome.best, 'move')}.")
    if outcome.streak:
        notes.append(f"Your streak is {counted(outcome.streak, 'day')}.")
    if outcome.solution_shown:
        notes.append("The score stopped when the solution was shown.")
    if outcome.hints or not outcome.solution_shown:
        notes.append(f"{counted(outcome.hints, 'hint')} taken." if outcome.hints else "No hints taken.")
    return " ".join(notes)
