"""One line of editable text."""

import re
from collections.abc import Callable

import pygame

from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred, clamp, cut_left, inset
from game.ui.drawing.theme import BODY, RADIUS, S, Style, faded
from game.ui.inputs import ON_MAC, Pointer
from game.ui.widgets.widget import Widget

_BY_WORD = "alt+" if ON_MAC else "mod+"


class TextField(Widget):
    """Holds its own text and caret, so make it once and add it at every layout.

    Keys that it has no use for (Up, Down, Tab, Escape, and Enter when there is no `submit`) go on to the scene.
    """

    takes_text = True
    shows_own_focus = True
    cursor = pygame.SYSTEM_CURSOR_IBEAM

    def __init__(
        self,
        key: str,
        text: str = "",
        *,
        placeholder: str = "",
        change: Callable[[str], object] | None = None,
        submit: Callable[[str], object] | None = None,
        icon: str = "",
        style: Style = BODY,
        limit: int = 200,
        tip: str = "",
    ) -> None:
        super().__init__(key, tip=tip)
        self.placeholder, self.change, self.submit = placeholder, change, submit
        self.icon, self.style, self.limit = icon, style, limit
        self.invalid = False
        self.text = text
        self.caret = self._anchor = len(text)
        self.composition = ""
        self._scroll = 0.0
        self._canvas: Canvas | None = None

    def set_text(self, text: str, caret: int | None = None) -> None:
        """Replace the text without calling `change`."""
        self.text = text[: self.limit]
        self.caret = self._anchor = len(self.text) if caret is None else min(caret, len(self.text))

    def select_all(self) -> None:
        self._anchor, self.caret = 0, len(self.text)

    def on_composition(self, text: str) -> None:
        if text and self.caret != self._anchor:
            self.on_text("")
        self.composition = "".join(filter(str.isprintable, text))

    def on_text(self, text: str) -> None:
        self.composition = ""
        start, end = self._selection
        room = max(0, self.limit - len(self.text) + end - start)
        typed = "".join(filter(str.isprintable, text[:room]))
        before, self.text = self.text, self.text[:start] + typed + self.text[end:]
        self.caret = self._anchor = start + len(typed)
        if self.change and self.text != before:
            self.change(self.text)

    def on_key(self, chord: str) -> bool:
        if self.composition:
            return True  # Enter, Backspace and the arrows are the input method's until it has finished
        plain = chord.replace("shift+", "")
        if (target := self._caret_target(plain)) is not None:
            self.caret = target
            self._anchor = self._anchor if plain != chord else target
        elif plain.removeprefix(_BY_WORD) in ("backspace", "delete"):
            if self.caret == self._anchor:
                self.caret = self._caret_target(plain.replace("backspace", "left").replace("delete", "right")) or 0
            self.on_text("")
        elif chord == "enter" and self.submit:
            self.submit(self.text)
        elif chord in ("mod+a", "mod+c", "mod+x", "mod+v"):
            self._edit(chord[-1])
        else:
            # Characters arrive as text, and must not also act as the scene's shortcuts.
            return len(plain) == 1 or plain == "space"
        return True

    def on_press(self, pointer: Pointer) -> None:
        self.caret = self._index_at(pointer.position)
        self._anchor = self._anchor if pointer.shift else self.caret
        if pointer.clicks > 1:
            self.select_all()

    def on_move(self, pointer: Pointer) -> bool:
        if self.pressed:
            self.caret = self._index_at(pointer.position)
        return self.pressed

    def draw(self, canvas: Canvas) -> None:
        self._canvas, theme, inner = canvas, canvas.theme, self._inner
        border = theme.danger if self.invalid else theme.accent if self.focused else theme.outline
        canvas.box(self.rect, theme.surface, RADIUS, border, 2 if self.focused else 1)
        if self.icon:
            canvas.icon(self.icon, cut_left(self.rect, 36)[0], theme.muted, 16)
        composition = self.composition if self.focused else ""
        shown = self.text[: self.caret] + composition + self.text[self.caret :]
        if not shown:
            canvas.text(self.placeholder, inner.move(3 * self.focused, 0), self.style, theme.muted)
        caret = canvas.text_width(shown[: self.caret + len(composition)], self.style)
        width = canvas.text_width(shown, self.style)
        self._scroll = clamp(clamp(self._scroll, caret - inner.w + 2, caret), 0, max(0, width - inner.w + 2))
        left, line = inner.x - self._scroll, centred(inner, 0, self.style.line_height)
        with canvas.clip(inset(inner, -1, 0)):
            if self.focused:
                start, end = map(self._offset, self._selection)
                canvas.fill(Rect(left + start, line.y, end - start, line.h), faded(theme.accent, 0.25))
                canvas.fill(Rect(left + caret, line.y, 1.5, line.h), theme.accent)
            if composition:
                start = self._offset(self.caret)
                canvas.fill(Rect(left + start, line.bottom - 1, caret - start, 1.5), theme.accent)
            canvas.text(shown, Rect(left, inner.y, width + S, inner.h), self.style)

    @property
    def caret_rect(self) -> Rect:
        return Rect(self._inner.x - self._scroll + self._offset(self.caret), self.rect.y, 1, self.rect.h)

    @property
    def _inner(self) -> Rect:
        return cut_left(inset(self.rect, 10, 0), 24 if self.icon else 0)[1]

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self.caret, self._anchor), max(self.caret, self._anchor)

    def _offset(self, index: int) -> float:
        return self._canvas.text_width(self.text[:index], self.style) if self._canvas else 0

    def _index_at(self, position: Point) -> int:
        x = position[0] - self._inner.x + self._scroll
        return min(range(len(self.text), -1, -1), key=lambda index: abs(self._offset(index) - x))

    def _caret_target(self, chord: str) -> int | None:
        words = list(re.finditer(r"\w+", self.text))
        return {
            "mod+left": 0,
            "mod+right": len(self.text),
            f"{_BY_WORD}left": max((word.start() for word in words if word.start() < self.caret), default=0),
            f"{_BY_WORD}right": min((word.end() for word in words if word.end() > self.caret), default=len(self.text)),
            "left": max(0, self.caret - 1),
            "right": min(len(self.text), self.caret + 1),
            "home": 0,
            "end": len(self.text),
        }.get(chord)

    def _edit(self, letter: str) -> None:
        start, end = self._selection
        if letter == "a":
            self.select_all()
        elif letter == "v":
            self.on_text(clipboard.paste().strip())
        elif start < end:
            clipboard.copy(self.text[start:end])
            if letter == "x":
                self.on_text("")
