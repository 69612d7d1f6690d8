"""The one kind of list that every panel of the planner uses."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred, cut_left, cut_right, inset, rows
from game.ui.drawing.theme import CAPTION, XS, Colour, S, Style, mix
from game.ui.widgets.controls import draw_meter
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.widget import Action

T = TypeVar("T")
LINE, SINGLE, DOUBLE = 22, 26, 44
INDENT = 14
LABEL_WIDTH = 68
LONGEST_END = 40
TEXT = Style("regular", 13)
STRONG = Style("bold", 13)


class Row(NamedTuple):
    text: str
    note: str = ""
    """On the right."""
    below: str = ""
    """A second line, in a list of `DOUBLE` rows."""
    label: str = ""
    """In a column on the left."""
    icon: str | None = None
    """Empty leaves the room of one."""
    icon_colour: Colour | None = None
    swatch: Colour | None = None
    meter: float | None = None
    depth: int = 0
    strong: bool = False
    faint: bool = False
    tip: str = ""
    keeps_end: bool = False
    """A text that is too long loses its start, as names that differ only in their last figures must."""


class RowList(ScrollList, Generic[T]):
    """Shows `items`, describing only those in sight. `select` is for a click or an arrow key, `choose` for Enter."""

    focus_radius = 4

    def __init__(
        self,
        key: str,
        describe: Callable[[T], Row],
        *,
        height: float = SINGLE,
        select: Callable[[T], object] | None = None,
        choose: Callable[[T], object] | None = None,
        single_click: bool = False,
    ) -> None:
        super().__init__(
            key,
            height,
            lambda canvas, rect, index: draw_row(canvas, rect, describe(self.items[index])),
            select=lambda index: select and select(self.items[index]),
            choose=lambda index: choose and choose(self.items[index]),
            row_tip=lambda index: describe(self.items[index]).tip,
            single_click=single_click,
        )
        self.items: Sequence[T] = ()
        self.describe = describe

    def show(self, items: Sequence[T]) -> "RowList[T]":
        self.items, self.count = items, len(items)
        if self.selected is not None and self.selected >= self.count:
            self.selected = None
        return self

    def follow(self, index: int | None) -> None:
        """Mark the row of something that was chosen elsewhere, and scroll to it. Call it once the list is placed."""
        if index != self.selected and index is not None:
            self.reveal(index)
        self.selected = index

    def start_again(self) -> None:
        self.selected = None
        self.scroll_to(0)

    def draw(self, canvas: Canvas) -> None:
        """From memory while nothing in it changes, which leaves the time of a frame to the map."""

        def paint(layer: Canvas, rect: Rect) -> None:
            layer.fill(rect.inflate(2, 2), layer.theme.surface)
            ScrollList.draw(self, layer)

        first = int(self.offset // self.row_height)
        shown = tuple(map(self.describe, self.items[first : first + int(self.rect.h // self.row_height) + 2]))
        version = (shown, self.count, self.offset, self.selected, self.hovered_row, self.hovered)
        canvas.layer(("planner rows", self.key), version, self.rect, paint, opaque=True)

    def item_at(self, position: Point) -> T | None:
        index = self.row_at(position)
        return None if index is None else self.items[index]


def draw_row(canvas: Canvas, rect: Rect, row: Row) -> None:
    theme = canvas.theme
    rect = cut_left(inset(rect, 6, 0), min(row.depth, 6) * INDENT)[1]
    if row.icon is not None:
        place, rect = cut_left(rect, 16, XS + 1)
        if row.icon:
            canvas.icon(row.icon, place, row.icon_colour or theme.muted, 15)
    if row.swatch:
        place, rect = cut_left(rect, 14, S)
        canvas.box(centred(place, 14, 14), row.swatch, 3, mix(row.swatch, theme.ink, 0.4))
    if row.below.strip():
        rect, second = rows(inset(rect, 0, XS), 2)
        canvas.text(row.below, second, CAPTION, theme.muted)
    if row.label:
        place, rect = cut_left(rect, LABEL_WIDTH, XS)
        canvas.text(row.label, place, TEXT, theme.muted)
    if row.note:
        width = 34 if row.meter is not None else 0
        place, rect = cut_right(rect, min(max(width, canvas.text_width(row.note, CAPTION)), rect.w * 0.6), 6)
        canvas.text(row.note, place, CAPTION, theme.muted, "right")
    if row.meter is not None:
        place, rect = cut_right(rect, 44 if rect.w > 160 - row.depth * INDENT else 28, 6)
        colour = theme.outline if row.faint else theme.danger if row.meter > 1 else None
        draw_meter(canvas, centred(place, place.w, 6), row.meter, colour)
    text, style = row.text, STRONG if row.strong else TEXT
    if row.keeps_end and canvas.text_width(text, style) > rect.w:
        ends = (f"…{text[start:]}" for start in range(max(1, len(text) - LONGEST_END), len(text)))
        text = next((end for end in ends if canvas.text_width(end, style) <= rect.w), text)
    canvas.text(text, rect, style, theme.muted if row.faint else theme.ink)


class Line(NamedTuple):
    """A row of a list of mixed things, and what clicking it does."""

    row: Row
    action: Action | None = None
