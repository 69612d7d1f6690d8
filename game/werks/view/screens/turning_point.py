"""A turn on which the game hung: the move made and the move advised on the board, and what separates them."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.english import capitalised
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_left, cut_top, inset
from game.ui.drawing.theme import CAPTION_BOLD, RADIUS, S
from game.ui.loop.app import App
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Area
from game.werks.advice import Regret, Verdict
from game.werks.match import Match
from game.werks.view import look
from game.werks.view.screens.table import TableScene
from game.werks.view.tabletop.board import RowActions
from game.werks.view.tabletop.marks import Mark, draw_counter
from game.werks.view.turns.log_list import LogList
from game.werks.view.turns.panel import Panel
from game.werks.view.turns.turn import Block

_INDENT = 26


class _BothMoves(RowActions):
    def __init__(self, regret: Regret) -> None:
        self._regret = regret

    def marks(self) -> list[Mark]:
        return [Mark(self._regret.played.option), Mark(self._regret.advised.option, advised=True)]


class TurningPointScene(TableScene):
    """`resume` is called with a step, once this scene has closed."""

    running = False

    def __init__(
        self, app: App, match: Match, regrets: Sequence[Regret], index: int, resume: Callable[[int], object]
    ) -> None:
        super().__init__(app, match, match.state_at(regrets[index].step))
        self._regrets, self._resume = regrets, resume
        self._log = LogList(match.seats, lambda line: None)
        self._show(index)

    def layout(self) -> None:
        regret, count, match = self._regrets[self.index], len(self._regrets), self.match
        seat, panel = match.seats[regret.player], Panel(self, self.add_table("Review", []))
        earlier, later = (
            Button("", partial(self._show, self.index + step), icon=f"chevron-{way}", tip=tip, shortcuts=(way,))
            for step, way, tip in ((-1, "left", "Earlier"), (1, "right", "Later"))
        )
        earlier.disabled = "" if self.index else "This is the first turning point"
        later.disabled = "" if self.index < count - 1 else "This is the last turning point"
        again = Button("Play from here", self._try_again, kind="primary", icon="rotate-ccw", shortcuts=("t",))
        again.tip = "Play on from this turn as a game of its own. The finished one is kept."
        again.disabled = match.why_not_resume(regret.step) if seat.is_human else "That turn was a bot's"
        reason = look.kept_together(f"Why the advised move is better: {regret.reason.text}")
        panel.blocks += [
            panel.heading(regret.reason.topic, f"{seat.name}, round {regret.round}", look.emblem_of(seat)),
            self._move(regret.played, panel.width, advised=False),
            self._move(regret.advised, panel.width, advised=True),
            panel.words(reason, len(self.canvas.wrap(reason, panel.width, look.SMALL))),
            panel.row([earlier, Label(f"{self.index + 1} of {count}", align="centre"), later]),
            panel.row([again]),
        ]
        panel.place(self._log, [line for line in match.lines() if line.step <= regret.step])

    def _show(self, index: int) -> None:
        self.index, regret = index, self._regrets[index]
        self.shown_table.cut_to(self.match.state_at(regret.step))
        self.board.actions = _BothMoves(regret)
        self.hand.pick(regret.player)

    def _move(self, verdict: Verdict, width: float, *, advised: bool) -> Block:
        title, words = "Advised" if advised else "Played", look.kept_together(capitalised(verdict.words))

        def paint(canvas: Canvas, rect: Rect) -> None:
            canvas.box(rect, canvas.theme.accent_soft if advised else canvas.theme.sunken, RADIUS)
            key, text = cut_left(inset(rect, S, 6), _INDENT)
            heading, body = cut_top(text, 20)
            draw_counter(canvas, (key.x + 9, heading.centery), title[0], advised=advised)
            canvas.text(title, heading, CAPTION_BOLD, canvas.theme.muted)
            canvas.text(f"{verdict.percent}% to win", heading, CAPTION_BOLD, align="right")
            canvas.paragraph(words, body, look.SMALL_BOLD)

        height = self.canvas.paragraph_height(words, width - _INDENT - 2 * S, look.SMALL_BOLD) + 34
        return Block(height, lambda rect: self.add(Area(title.lower(), paint), rect))

    def _try_again(self) -> None:
        self.close()
        self._resume(self._regrets[self.index].step)
