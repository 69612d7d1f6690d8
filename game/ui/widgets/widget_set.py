"""The widgets of one scene, and which of them has the pointer, the press and the keyboard."""

from collections.abc import Iterator

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, inset
from game.ui.widgets.widget import Widget

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class WidgetSet:
    """Widgets are drawn, and reached by Tab, in the order in which they were added."""

    def __init__(self) -> None:
        self._widgets: dict[str, Widget] = {}
        self.hover_key = self.press_key = self.focus_key = ""

    def __iter__(self) -> Iterator[Widget]:
        return iter(self._widgets.values())

    def __contains__(self, key: str) -> bool:
        return key in self._widgets

    def __getitem__(self, key: str) -> Widget:
        return self._widgets[key]

    @property
    def hovered(self) -> Widget | None:
        return self._widgets.get(self.hover_key)

    @property
    def pressed(self) -> Widget | None:
        return self._widgets.get(self.press_key)

    @property
    def focused(self) -> Widget | None:
        return self._widgets.get(self.focus_key)

    def clear(self) -> None:
        self._widgets = {}

    def add(self, widget: Widget) -> None:
        key = widget.key
        while key in self._widgets:
            key += "'"
        widget.key = key
        self._widgets[key] = widget

    def mark(self) -> None:
        """Tell each widget how it stands."""
        for key, widget in self._widgets.items():
            widget.hovered, widget.pressed = key == self.hover_key, key == self.press_key
            widget.focused = key == self.focus_key

    def at(self, position: Point) -> Widget | None:
        return next((widget for widget in reversed(self._widgets.values()) if widget.contains(position)), None)

    def tab(self, step: int) -> None:
        keys = [widget.key for widget in self if widget.focusable]
        if self.focus_key in keys:
            self.focus_key = keys[(keys.index(self.focus_key) + step) % len(keys)]
        elif keys:
            self.focus_key = keys[0 if step > 0 else -1]

    def steer(self, direction: str) -> None:
        """Move the focus to the nearest widget that way, preferring one that is in line."""
        if self.focused is None:
            self.tab(1)
            return
        (right, down), origin = DIRECTIONS[direction], self.focused.rect
        distances = {}
        for widget in self:
            rect = widget.rect
            gap_x = max(0, rect.x - origin.right, origin.x - rect.right)
            gap_y = max(0, rect.y - origin.bottom, origin.y - rect.bottom)
            shift_x, shift_y = rect.centerx - origin.centerx, rect.centery - origin.centery
            reach = min(rect.w, origin.w) if right else min(rect.h, origin.h)
            if widget.focusable and shift_x * right + shift_y * down > reach / 2:
                along, aside = (gap_x, gap_y) if right else (gap_y, gap_x)
                distances[widget.key] = along + 4 * aside + 0.01 * (abs(shift_x) + abs(shift_y))
        self.focus_key = min(distances, key=distances.__getitem__, default=self.focus_key)

    def draw(self, canvas: Canvas, *, show_focus: bool) -> None:
        self.mark()
        for widget in self:
            widget.draw(canvas)
        if show_focus and self.focused and not self.focused.shows_own_focus:
            rect, radius = self.focused.rect, self.focused.focus_radius
            # Two rings, so that one of them shows on any ground.
            canvas.box(inset(rect, -2), None, radius + 2, canvas.theme.surface, 2)
            canvas.box(inset(rect, -4), None, radius + 4, canvas.theme.accent, 2.5)
