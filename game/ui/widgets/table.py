"""A table that sorts at a click on a heading, and can be filtered."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.geometry import Rect, columns, cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION_BOLD, XS, S, Style
from game.ui.widgets.scrolling import BAR_WIDTH, ScrollList
from game.ui.widgets.widget import Area, Widget

TEXT = Style("regular", 13)
ROW_HEIGHT = 26
HEAD_HEIGHT = 2 * CAPTION_BOLD.line_height + S
GAP = 14
ARROW = 16
ROWS_MEASURED = 300


class Heading(NamedTuple):
    title: str
    is_number: bool = False

    @property
    def align(self) -> Align:
        return "right" if self.is_number else "left"


class Table(ScrollList):
    """Make it once, `show` it some rows, and `add_to` at every layout. `choose` gets a row's index as it was given."""

    def __init__(self, key: str, choose: Callable[[int], object] | None = None, tip: str = "") -> None:
        super().__init__(
            key,
            ROW_HEIGHT,
            self._paint_row,
            choose=lambda place: choose and choose(self.order[place]),
            row_tip=self._tip_for,
            single_click=True,
        )
        self._row_remark = tip
        self.show((), 0, lambda row, column: "")

    def show(
        self,
        headings: Sequence[Heading],
        count: int,
        text: Callable[[int, int], str],
        value: Callable[[int, int], Any] | None = None,
    ) -> None:
        """`text(row, column)` is what a cell shows, and `value` what it sorts by. Empty cells always sort last."""
        self.headings, self.total, self.text, self._value = headings, count, text, value or text
        self.sorted_by: int | None = None
        self.descending = False
        self._sorted = list(range(count))
        self._words: list[str] | None = None
        self._wanted: list[float] = []
        self._widths: list[float] = []
        self.filter("")

    def filter(self, text: str) -> None:
        """Keep the rows that have each of its words somewhere, in any case."""
        self._filter, words = text, text.casefold().split()
        if words and self._words is None:
            self._words = ["\n".join(self.cells(row)).casefold() for row in range(self.total)]
        lines = self._words or ()
        self.order = [row for row in self._sorted if all(word in lines[row] for word in words)]
        self.count, self.selected = len(self.order), None
        self.scroll_to(0)

    def sort(self, column: int) -> None:
        """Numbers start from the largest, and words from A. Asking again turns the order round."""
        self.descending = not self.descending if column == self.sorted_by else self.headings[column].is_number
        self.sorted_by = column
        filled = [row for row in self._sorted if self.text(row, column)]
        empty = [row for row in self._sorted if not self.text(row, column)]
        self._sorted = sorted(filled, key=lambda row: self._value(row, column), reverse=self.descending) + empty
        self.filter(self._filter)

    def cells(self, row: int) -> list[str]:
        return [self.text(row, column) for column in range(len(self.headings))]

    def add_to(self, add: Callable[[Widget, Rect], object], canvas: Canvas, rect: Rect) -> None:
        head, self.rect = cut_top(rect, HEAD_HEIGHT, XS)
        self._canvas = canvas
        self._wanted = self._wanted or [self._natural_width(canvas, column) for column in range(len(self.headings))]
        head.w -= BAR_WIDTH * self.overflows
        self._widths = _shared(self._wanted, head.w - 2 * S - GAP * (len(self.headings) - 1))
        add(Area(f"{self.key} rule", lambda on, place: on.fill(place, on.theme.line)), cut_bottom(head, 1)[0])
        for column, place in enumerate(self._places(head)):
            title = self.headings[column].title
            paint, sort = partial(self._paint_heading, column=column), partial(self.sort, column)
            add(Area(f"sort by {title.lower()}", paint, sort, tip=f"Sort by {title}"), place)
        add(self, self.rect)

    def _natural_width(self, canvas: Canvas, column: int) -> float:
        sample = (self.text(row, column) for row in range(0, self.total, 1 + self.total // ROWS_MEASURED))
        longest = sorted(sample, key=len)[-5:]
        title = self.headings[column].title
        words = [canvas.text_width(word, CAPTION_BOLD) for word in title.split()]
        heading = max([canvas.text_width(title, CAPTION_BOLD) * 0.62, *words]) + ARROW
        return max([heading, *(canvas.text_width(text, TEXT) + 2 for text in longest)])

    def _places(self, rect: Rect) -> list[Rect]:
        return columns(inset(rect, S, 0), self._widths, GAP)

    def _tip_for(self, place: int) -> str:
        cells = zip(self.cells(self.order[place]), self._widths, strict=True)
        cut_short = [text for text, width in cells if self._canvas.text_width(text, TEXT) > width]
        return "\n".join(filter(None, (*cut_short, self._row_remark)))

    def _paint_heading(self, canvas: Canvas, rect: Rect, column: int) -> None:
        heading, theme = self.headings[column], canvas.theme
        colour = theme.accent if column == self.sorted_by else theme.muted
        lines = canvas.wrap(heading.title, rect.w - ARROW + 2, CAPTION_BOLD)
        lines = [" ".join(lines[1:]), lines[0]] if len(lines) > 1 else lines
        line = cut_bottom(inset(rect, 0, XS), CAPTION_BOLD.line_height)[0]
        taken, *_ = [
            canvas.text(text, line.move(0, -index * line.h), CAPTION_BOLD, colour, heading.align)
            for index, text in enumerate(lines)
        ]
        if column == self.sorted_by:
            arrow = cut_right(taken.inflate(2 * ARROW, 0), ARROW)[0]
            arrow = arrow.move_to(right=taken.x) if heading.is_number else arrow
            canvas.icon("arrow-down" if self.descending else "arrow-up", arrow, colour, 13)

    def _paint_row(self, canvas: Canvas, rect: Rect, place: int) -> None:
        for heading, text, cell in zip(self.headings, self.cells(self.order[place]), self._places(rect), strict=True):
            canvas.text(text, cell, TEXT, align=heading.align)


def _shared(wanted: Sequence[float], room: float) -> list[float]:
    """Spare room goes to all alike. A shortage is borne by the widest, so that numbers and names stay whole."""
    spare = room - sum(wanted)
    if spare >= 0:
        return [width + spare / len(wanted) for width in wanted]
    most = 0.0
    for index, width in enumerate(sorted(wanted)):
        most = room / (len(wanted) - index)
        if width > most:
            break
        room -= width
    return [min(width, most) for width in wanted]
