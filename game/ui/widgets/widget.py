"""What every widget can do. Subclass it for a board, a map or a chart."""

from collections.abc import Callable

import pygame

from game.ui.drawing.canvas import Canvas, Painter
from game.ui.drawing.geometry import Point, Rect
from game.ui.drawing.theme import RADIUS
from game.ui.inputs import LEFT, Pointer

Action = Callable[[], object]


class Widget:
    """A part of a scene. Its key carries hover, press and focus over to the widget that replaces it at a new layout."""

    focusable = True
    focus_on_click = True
    """Buttons leave the focus where it is, so that clicking Undo does not take the arrow keys from the board."""
    shows_own_focus = False
    takes_text = False
    focus_radius: float = RADIUS
    cursor: int = pygame.SYSTEM_CURSOR_ARROW

    def __init__(self, key: str, *, tip: str = "", disabled: str = "") -> None:
        """`disabled` is the reason why the widget cannot be used now."""
        self.key = key
        self.tip = tip
        self.disabled = disabled
        self.shortcuts: tuple[str, ...] = ()
        self.rect = Rect()
        self.hovered = self.pressed = self.focused = False

    @property
    def description(self) -> str:
        """What the list of shortcuts calls it."""
        return self.tip or self.key

    def natural_width(self, canvas: Canvas) -> float:
        return self.rect.w

    def contains(self, position: Point) -> bool:
        return self.rect.collidepoint(position)

    def tip_at(self, position: Point | None) -> str:
        """The tooltip under the pointer or, given None, for the keyboard focus."""
        return self.disabled or self.tip

    def draw(self, canvas: Canvas) -> None:
        pass

    def activate(self) -> None:
        """A click, Enter, Space or a shortcut."""

    def on_press(self, pointer: Pointer) -> None:
        """From now until the release or cancellation, all pointer events come here."""

    def on_move(self, pointer: Pointer) -> bool:
        """Returns whether anything must be redrawn."""
        return False

    def on_release(self, pointer: Pointer) -> None:
        if pointer.button == LEFT and self.contains(pointer.position):
            self.activate()

    def on_cancel(self) -> None:
        """The press ended by Escape, loss of focus, a dialog or a release outside the window."""

    def on_leave(self) -> None:
        """The pointer is no longer over it."""

    def on_wheel(self, pointer: Pointer, right: float, up: float) -> None:
        pass

    def on_key(self, chord: str) -> bool:
        """A key while it has the focus. Returns whether it was used."""
        return False

    def on_text(self, text: str) -> None:
        pass

    def on_composition(self, text: str) -> None:
        """What an input method has so far, which is not yet typed; empty once that is over."""

    @property
    def caret_rect(self) -> Rect:
        """Where an input method should put its list of candidates."""
        return self.rect


class Area(Widget):
    """Anything that a function paints: with a tip it explains itself, and with an action it is a button."""

    focus_on_click = False

    def __init__(
        self,
        key: str,
        paint: Painter | None = None,
        action: Action | None = None,
        *,
        tip: str = "",
        disabled: str = "",
        shortcuts: tuple[str, ...] = (),
    ) -> None:
        super().__init__(key, tip=tip, disabled=disabled)
        self._paint = paint
        self._action = action
        self.shortcuts = shortcuts
        self.focusable = action is not None
        if action:
            self.cursor = pygame.SYSTEM_CURSOR_HAND

    def contains(self, position: Point) -> bool:
        return bool(self._action or self.tip or self.disabled) and super().contains(position)

    def draw(self, canvas: Canvas) -> None:
        if self._paint:
            self._paint(canvas, self.rect)

    def activate(self) -> None:
        if self._action:
            self._action()
