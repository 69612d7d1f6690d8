"""A line chart with a line for each player and a point for each round."""

import math
from collections.abc import Sequence

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred, clamp, cut_top, inset
from game.ui.drawing.theme import CAPTION, M, S
from game.ui.inputs import Pointer
from game.ui.widgets.widget import Widget
from game.werks.setup import Seat
from game.werks.view import look

_EMBLEM = 18


class RoundChart(Widget):
    """Each line ends in its player's emblem. Pointing, or the arrow keys, read off a round's figures.

    A chart of `chances` is in percentages, and has one more point for the result.
    """

    def __init__(
        self, key: str, title: str, series: Sequence[Sequence[int]], seats: Sequence[Seat], *, chances: bool = False
    ) -> None:
        super().__init__(key)
        self._title, self._series, self._seats, self._unit = title, series, seats, "%" * chances
        self.leading: int | None = None
        """The player whose line stands out."""
        self._rounds = len(series[0])
        most = max(1, *(max(figures) for figures in series))
        self._step = 25 if chances else _round_step(most / 5)
        self._top = self._step * math.ceil(most / self._step)
        self._round = self._rounds

    def tip_at(self, position: Point | None) -> str:
        figures = sorted(
            zip((each[self._round - 1] for each in self._series), self._seats, strict=True), key=lambda pair: -pair[0]
        )
        title = "The result" if self._unit and self._round == self._rounds else f"Round {self._round}"
        return "\n".join([title, *(f"{seat.name}: {figure}{self._unit}" for figure, seat in figures)])

    def on_move(self, pointer: Pointer) -> bool:
        before, plot = self._round, self._plot
        self._go_to(1 + round((pointer.position[0] - plot.x) / plot.w * (self._rounds - 1)))
        return before != self._round

    def on_key(self, chord: str) -> bool:
        self._go_to(self._round + {"left": -1, "right": 1}.get(chord, 0))
        return chord in ("left", "right")

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(
            ("werks chart", self.key),
            (str(self._series), tuple(self._seats), self.leading),
            self.rect,
            self._paint,
            opaque=True,
        )
        if self.hovered or self.focused:
            x = self._point(self._round, 0)[0]
            canvas.line([(x, self._plot.y), (x, self._plot.bottom)], canvas.theme.outline)
            for figures, seat in zip(self._series, self._seats, strict=True):
                point = self._point(self._round, figures[self._round - 1])
                canvas.circle(point, 4, look.LIVERIES[seat.colour].on(canvas.theme))

    def point_of(self, player: int, round_: int) -> Point:
        return self._point(round_, self._series[player][round_ - 1])

    @property
    def _plot(self) -> Rect:
        return Rect(self.rect.x + 48, self.rect.y + 54, self.rect.w - 90, self.rect.h - 88)

    def _go_to(self, round_: int) -> None:
        self._round = int(clamp(round_, 1, self._rounds))

    def _point(self, round_: int, figure: float) -> Point:
        plot = self._plot
        return plot.x + plot.w * (round_ - 1) / max(1, self._rounds - 1), plot.bottom - plot.h * figure / self._top

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        theme, plot = canvas.theme, self._plot
        canvas.fill(rect, theme.page)
        canvas.panel(rect)
        canvas.text(self._title, cut_top(inset(rect, M, 12), 24)[0], look.SUBTITLE)
        for figure in range(0, self._top + 1, self._step):
            y = self._point(1, figure)[1]
            canvas.line([(plot.x, y), (plot.right, y)], theme.line)
            canvas.text(
                f"{figure}{self._unit}", Rect(rect.x, y - 8, plot.x - rect.x - S, 16), CAPTION, theme.muted, "right"
            )
        for round_ in range(step := _round_step(self._rounds / 10), self._rounds + (not self._unit), step):
            place = Rect(self._point(round_, 0)[0] - 20, plot.bottom + 6, 40, 16)
            canvas.text(str(round_), place, CAPTION, theme.muted, "centre")
        floor = plot.bottom + _EMBLEM
        for player in sorted(range(len(self._seats)), key=lambda player: player == self.leading):
            points = [self.point_of(player, round_) for round_ in range(1, self._rounds + 1)]
            width = 2.5 if self.leading is None else 4 if player == self.leading else 2
            canvas.line(points, look.LIVERIES[self._seats[player].colour].on(theme), width)
        for figures, seat in sorted(zip(self._series, self._seats, strict=True), key=lambda pair: pair[0][-1]):
            floor = min(self._point(1, figures[-1])[1], floor - _EMBLEM)
            canvas.sprite(look.emblem_of(seat), centred(Rect(plot.right + 6, floor, _EMBLEM, 0), _EMBLEM, _EMBLEM))


def _round_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`."""
    power = int(10 ** max(0, math.floor(math.log10(least))))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)
