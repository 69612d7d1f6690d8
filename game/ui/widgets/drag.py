"""Drag and drop. A drag changes nothing but the view until it is dropped."""

import math
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.ui.drawing.geometry import Point
from game.ui.inputs import Pointer
from game.ui.widgets.widget import Widget

Item = TypeVar("Item")
SLACK = 5
"""How far the pointer may slip during a click."""


@dataclass(slots=True)
class Drag(Generic[Item]):
    item: Item
    start: Point
    position: Point
    previous: Point


class DragArea(Widget, Generic[Item]):
    """Tells clicks from drags. Every `on_lift` is followed by exactly one `on_drop` or `on_drag_cancel`."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.drag: Drag[Item] | None = None
        self._grabbed: Drag[Item] | None = None

    def grab(self, pointer: Pointer) -> Item | None:
        """What a drag from here would carry, if anything."""
        raise NotImplementedError

    def on_click(self, pointer: Pointer) -> None:
        pass

    def on_hover(self, pointer: Pointer) -> bool:
        """Returns whether anything must be redrawn."""
        return False

    def on_lift(self, drag: Drag[Item]) -> None:
        pass

    def on_drag(self, drag: Drag[Item]) -> None:
        pass

    def on_drop(self, drag: Drag[Item]) -> None:
        pass

    def on_drag_cancel(self, drag: Drag[Item]) -> None:
        pass

    def on_press(self, pointer: Pointer) -> None:
        item, at = self.grab(pointer), pointer.position
        self._grabbed = None if item is None else Drag(item, at, at, at)

    def on_move(self, pointer: Pointer) -> bool:
        if self._grabbed and math.dist(self._grabbed.start, pointer.position) > SLACK:
            lifted = self.drag = self._grabbed
            self._grabbed = None
            self.on_lift(lifted)
        if self.drag is None:
            return self.on_hover(pointer)
        self.drag.previous, self.drag.position = self.drag.position, pointer.position
        self.on_drag(self.drag)
        return True

    def on_release(self, pointer: Pointer) -> None:
        self.on_move(pointer)
        drag, self.drag, self._grabbed = self.drag, None, None
        if drag:
            self.on_drop(drag)
        elif self.contains(pointer.position):
            self.on_click(pointer)

    def on_cancel(self) -> None:
        drag, self.drag, self._grabbed = self.drag, None, None
        if drag:
            self.on_drag_cancel(drag)
