"""Pages and lists that scroll. They hold their own position, so make them once and add them at every layout."""

from collections.abc import Callable

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, clamp, cut_right, inset
from game.ui.drawing.theme import RADIUS, faded
from game.ui.inputs import LEFT, Pointer
from game.ui.widgets.widget import Widget

BAR_WIDTH = 12
WHEEL_STEP = 56


class Scrolling(Widget):
    """The wheel and the scroll bar."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self._offset = 0.0
        self._grip: float | None = None

    @property
    def content_height(self) -> float:
        raise NotImplementedError

    @property
    def offset(self) -> float:
        return clamp(self._offset, 0, self.content_height - self.rect.h)

    @property
    def overflows(self) -> bool:
        return self.content_height > self.rect.h + 0.5 > 1

    def scroll_to(self, offset: float) -> None:
        self._offset = offset

    def on_wheel(self, pointer: Pointer, right: float, up: float) -> None:
        self.scroll_to(self.offset - up * WHEEL_STEP)

    def on_press(self, pointer: Pointer) -> None:
        self._grip = None
        if self._on_bar(pointer.position):
            thumb, y = self._thumb, pointer.position[1]
            self._grip = y - thumb.y if thumb.y <= y <= thumb.bottom else thumb.h / 2
            self.on_move(pointer)

    def on_move(self, pointer: Pointer) -> bool:
        if self._grip is None or not self.pressed:
            return False
        share = (pointer.position[1] - self._grip - self.rect.y) / max(1, self.rect.h - self._thumb.h)
        self.scroll_to(share * (self.content_height - self.rect.h))
        return True

    def _draw_bar(self, canvas: Canvas) -> None:
        if self.overflows:
            canvas.box(inset(self._thumb, 3, 2), faded(canvas.theme.outline, 1 if self.hovered else 0.7), 3)

    def _on_bar(self, position: Point) -> bool:
        return self.overflows and position[0] >= self.rect.right - BAR_WIDTH

    @property
    def _thumb(self) -> Rect:
        height = max(28, self.rect.h**2 / max(1, self.content_height))
        y = self.rect.y + (self.rect.h - height) * self.offset / max(1, self.content_height - self.rect.h)
        return Rect(self.rect.right - BAR_WIDTH, y, BAR_WIDTH, height)


class ScrollPage(Scrolling):
    """`paint(canvas, rect)` draws downwards from the top of `rect` and returns the height that it used."""

    def __init__(self, key: str, paint: Callable[[Canvas, Rect], float]) -> None:
        super().__init__(key)
        self.paint = paint
        self._height = 0.0

    @property
    def content_height(self) -> float:
        return self._height

    def show_end(self, height: float) -> None:
        """Scroll to the end of a page that has grown to `height` since it was last painted."""
        self._height = height
        self.scroll_to(height)

    def on_key(self, chord: str) -> bool:
        page = self.rect.h * 0.9
        steps = {"up": -40, "down": 40, "page up": -page, "page down": page, "home": -self._height, "end": self._height}
        if chord in steps and self.overflows:
            self.scroll_to(self.offset + steps[chord])
        return chord in steps and self.overflows

    def draw(self, canvas: Canvas) -> None:
        with canvas.clip(self.rect):
            self._height = self.paint(
                canvas, Rect(self.rect.x, self.rect.y - self.offset, self.rect.w - BAR_WIDTH, 1e5)
            )
        self._draw_bar(canvas)


class ScrollList(Scrolling):
    """Any number of equal rows, of which only the visible ones are painted. Set `count` at each layout.

    A click or an arrow key selects. Enter or a double click chooses; with `single_click`, one click does.
    """

    def __init__(
        self,
        key: str,
        row_height: float,
        paint_row: Callable[[Canvas, Rect, int], object],
        *,
        select: Callable[[int], object] | None = None,
        choose: Callable[[int], object] | None = None,
        row_tip: Callable[[int], str] | None = None,
        single_click: bool = False,
    ) -> None:
        super().__init__(key)
        self.row_height, self.paint_row, self.single_click = row_height, paint_row, single_click
        self._select, self._choose, self._row_tip = select, choose, row_tip
        self.count = 0
        self.selected: int | None = None
        self.hovered_row: int | None = None

    @property
    def content_height(self) -> float:
        return self.count * self.row_height

    def row_rect(self, index: int) -> Rect:
        row = Rect(self.rect.x, self.rect.y + index * self.row_height - self.offset, self.rect.w, self.row_height)
        return cut_right(row, BAR_WIDTH if self.overflows else 0)[1]

    def row_at(self, position: Point) -> int | None:
        index = int((position[1] - self.rect.y + self.offset) // self.row_height)
        return index if 0 <= index < self.count and self.contains(position) and not self._on_bar(position) else None

    def reveal(self, index: int) -> None:
        top = index * self.row_height
        self.scroll_to(min(top, max(self.offset, top + self.row_height - self.rect.h)))

    def select(self, index: int) -> None:
        self.selected = index
        self.reveal(index)
        if self._select:
            self._select(index)

    def activate(self) -> None:
        if self._choose and self.selected is not None and self.selected < self.count:
            self._choose(self.selected)

    def tip_at(self, position: Point | None) -> str:
        index = self.row_at(position) if position else None
        return self._row_tip(index) if self._row_tip and index is not None else ""

    def on_move(self, pointer: Pointer) -> bool:
        before, self.hovered_row = self.hovered_row, self.row_at(pointer.position)
        return super().on_move(pointer) or before != self.hovered_row

    def on_wheel(self, pointer: Pointer, right: float, up: float) -> None:
        super().on_wheel(pointer, right, up)
        self.on_move(pointer)

    def on_leave(self) -> None:
        self.hovered_row = None

    def on_release(self, pointer: Pointer) -> None:
        index = self.row_at(pointer.position)
        if pointer.button == LEFT and self._grip is None and index is not None:
            again = pointer.clicks > 1 and index == self.selected
            self.select(index)
            if self.single_click or again:
                self.activate()

    def on_key(self, chord: str) -> bool:
        page = max(1, int(self.rect.h // self.row_height) - 1)
        steps = {"up": -1, "down": 1, "page up": -page, "page down": page, "home": -self.count, "end": self.count}
        if chord not in steps or not self.count:
            return False
        self.select(int(clamp((-1 if self.selected is None else self.selected) + steps[chord], 0, self.count - 1)))
        return True

    def draw(self, canvas: Canvas) -> None:
        first = int(self.offset // self.row_height)
        with canvas.clip(self.rect):
            for index in range(first, min(self.count, first + int(self.rect.h // self.row_height) + 2)):
                row = self.row_rect(index)
                if index == self.selected:
                    canvas.box(inset(row, 0, 1), canvas.theme.accent_soft, RADIUS - 2)
                elif index == self.hovered_row:
                    canvas.box(inset(row, 0, 1), faded(canvas.theme.ink, 0.06), RADIUS - 2)
                self.paint_row(canvas, row, index)
        self._draw_bar(canvas)
