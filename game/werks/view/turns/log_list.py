"""The game's log. It follows the latest line until it is scrolled away from."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred, clamp, cut_left, inset
from game.ui.drawing.theme import CAPTION, faded
from game.ui.inputs import LEFT, Pointer
from game.ui.widgets.scrolling import BAR_WIDTH, Scrolling
from game.werks.log import LogLine
from game.werks.setup import Seat
from game.werks.view import look

_INDENT, _PADDING, _HEADING = 24, 2, 28
_PICTURES = {"tax": look.COIN, "market": look.die_picture(5), "end": look.COIN}


class LogList(Scrolling):
    """Its lines differ in height. A click or an arrow key calls `visit` with the line."""

    cursor = pygame.SYSTEM_CURSOR_HAND
    focus_on_click = False

    def __init__(self, seats: Sequence[Seat], visit: Callable[[LogLine], object]) -> None:
        super().__init__("log")
        self._seats, self._visit = seats, visit
        self.lines: list[LogLine] = []
        self._tops = [0.0]
        self._measured_for = (0.0, 0.0)
        self._following = True
        self._hovered_line: int | None = None
        self._selected: int | None = None

    @property
    def content_height(self) -> float:
        return self._tops[-1]

    def show(self, canvas: Canvas, lines: Sequence[LogLine]) -> None:
        """Call this once `rect` is set. Only new lines are measured."""
        kept = min(len(lines), len(self.lines)) if self._measured_for == (self.rect.w, canvas.scale) else 0
        while kept and lines[kept - 1] is not self.lines[kept - 1]:
            kept -= 1
        self._measured_for = self.rect.w, canvas.scale
        del self._tops[kept + 1 :], self.lines[kept:]
        for line in lines[kept:]:
            height = canvas.paragraph_height(look.kept_together(line.text), self._text_width, CAPTION) + 2 * _PADDING
            self._tops.append(self._tops[-1] + (_HEADING if line.kind == "round" else height))
            self.lines.append(line)
        if self._following:
            self.scroll_to(self.content_height)

    def select(self, index: int) -> None:
        if index != self._selected:
            self._selected = index
            self.scroll_to(self._tops[index] - self.rect.h * 0.6)
            self._following = False

    def scroll_to(self, offset: float) -> None:
        super().scroll_to(offset)
        self._following = self._selected is None and offset >= self.content_height - self.rect.h

    def line_rect(self, index: int) -> Rect:
        top, bottom = self._tops[index : index + 2]
        return Rect(self.rect.x, self.rect.y + top - self.offset, self.rect.w - BAR_WIDTH, bottom - top)

    def tip_at(self, position: Point | None) -> str:
        return "Click a line to see the table as it was" if position else "The arrow keys go back through the game"

    def on_move(self, pointer: Pointer) -> bool:
        before, self._hovered_line = self._hovered_line, self._line_at(pointer.position)
        return super().on_move(pointer) or before != self._hovered_line

    def on_leave(self) -> None:
        self._hovered_line = None

    def on_release(self, pointer: Pointer) -> None:
        index = self._line_at(pointer.position)
        if pointer.button == LEFT and self._grip is None and index is not None:
            self._selected = None if self._selected is None else index  # a line that was clicked stays where it is
            self._visit(self.lines[index])

    def on_key(self, chord: str) -> bool:
        if chord in ("up", "down"):
            self.step(-1 if chord == "up" else 1)
        return chord in ("up", "down")

    def activate(self) -> None:
        self.step(0)

    def step(self, direction: int) -> None:
        """Visit the nearest line that way that shows another table."""
        if not self.lines:
            return
        index = len(self.lines) - 1 if self._selected is None else self._selected
        here = self.lines[index].step
        while direction and 0 <= index + direction < len(self.lines) and self.lines[index].step == here:
            index += direction
        self._visit(self.lines[index])

    def draw(self, canvas: Canvas) -> None:
        def paint(layer: Canvas, rect: Rect) -> None:
            layer.fill(rect, layer.theme.surface)
            last = bisect_right(self._tops, self.offset + rect.h)
            for index in range(bisect_right(self._tops, self.offset) - 1, min(last, len(self.lines))):
                self._draw_line(layer, index)
            self._draw_bar(layer)

        version = self.offset, len(self.lines), tuple(self.lines[-1:]), self._hovered_line, self._selected, self.hovered
        canvas.layer("werks log", (version, tuple(self._seats)), self.rect, paint, opaque=True)

    @property
    def _text_width(self) -> float:
        return self.rect.w - BAR_WIDTH - _INDENT - 2

    def _line_at(self, position: Point) -> int | None:
        if not self.contains(position) or self._on_bar(position) or not self.lines:
            return None
        return int(clamp(bisect_right(self._tops, position[1] - self.rect.y + self.offset) - 1, 0, len(self.lines) - 1))

    def _draw_line(self, canvas: Canvas, index: int) -> None:
        line, rect, theme = self.lines[index], self.line_rect(index), canvas.theme
        if index in (self._selected, self._hovered_line):
            canvas.box(rect, theme.accent_soft if index == self._selected else faded(theme.ink, 0.06), 5)
        if line.kind == "round":
            title = canvas.text(line.text, inset(rect, 4, 0), look.NAME)
            canvas.line([(title.right + 8, rect.centery), (rect.right - 4, rect.centery)], theme.line)
            return
        badge, words = cut_left(inset(rect, 0, _PADDING), _INDENT)
        picture = _PICTURES.get(line.kind) if line.player is None else look.emblem_of(self._seats[line.player])
        if picture:
            canvas.sprite(picture, centred(badge.move_to(h=CAPTION.line_height), 14, 14))
        ink = theme.ink if line.kind in ("move", "end") else theme.muted
        canvas.paragraph(look.kept_together(line.text), words.move_to(w=self._text_width), CAPTION, ink)
