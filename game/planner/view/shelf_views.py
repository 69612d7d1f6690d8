"""The selected shelf from the front, the side and the top, where any box can be picked."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.planner.document.viewing import Viewing, shelf_order
from game.planner.model import Box
from game.planner.picture.paint import paint_fitted
from game.planner.picture.views import ShelfView, Side, shelf_view
from game.planner.view.navigation import following
from game.planner.view.part import Latest
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect
from game.ui.drawing.theme import CAPTION, RADIUS, XS, S, rgba
from game.ui.inputs import LEFT, Pointer
from game.ui.widgets.widget import Widget

CAPTION_HEIGHT = 18
NARROWEST = 40
SIDES: tuple[Side, ...] = ("front", "side", "top")
_STEPS = {"left": -1, "down": -1, "right": 1, "up": 1}


class Pane(NamedTuple):
    side: Side
    rect: Rect
    view: ShelfView[Box]
    image: pygame.Surface
    to_world: Callable[[float, float], Point]


class ShelfViews(Widget):
    """Laid out like a technical drawing. Clicking again on one spot goes on to the box behind."""

    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(self, viewing: Viewing) -> None:
        super().__init__("shelf views")
        self._viewing = viewing
        self._views: Latest[list[ShelfView[Box]]] = Latest()
        self._panes: Latest[list[Pane]] = Latest()
        self.panes: list[Pane] = []

    def boxes_at(self, position: Point) -> list[Box]:
        for pane in self.panes:
            if pane.rect.collidepoint(position):
                scale = pane.image.width / pane.rect.w
                x, y = (position[0] - pane.rect.x) * scale, (position[1] - pane.rect.y) * scale
                return pane.view.boxes_at(*pane.to_world(x, y))
        return []

    def tip_at(self, position: Point | None) -> str:
        if position is None:
            return "The arrow keys go through the shelf's boxes"
        boxes = self.boxes_at(position)
        behind = f"\nClick again for the {len(boxes) - 1} behind it" if boxes[1:] else ""
        return boxes[0].name + behind if boxes else ""

    def on_release(self, pointer: Pointer) -> None:
        if pointer.button == LEFT and (boxes := self.boxes_at(pointer.position)):
            self._viewing.select(following(boxes, self._viewing.box, 1))

    def on_key(self, chord: str) -> bool:
        shelf = self._viewing.shelf
        if chord in _STEPS and shelf and shelf.boxes:
            self._viewing.select(
                following(sorted(shelf.boxes.values(), key=shelf_order), self._viewing.box, _STEPS[chord])
            )
        return chord in _STEPS

    def natural_height(self, width: float, most: float) -> float:
        places = self._places(Rect(0, 0, width, most))
        return max((place.bottom for place in places), default=0) + S

    def draw(self, canvas: Canvas) -> None:
        version = (self._viewing.picture, self._viewing.selected, tuple(self.rect), canvas.scale, canvas.theme)
        self.panes = self._panes.get(version, lambda: self._paint_panes(canvas))
        canvas.box(self.rect, canvas.theme.page, RADIUS)
        for pane in self.panes:
            caption = Rect(pane.rect.x, pane.rect.y - CAPTION_HEIGHT, pane.rect.w + S, CAPTION_HEIGHT)
            canvas.text(pane.side.capitalize(), caption, CAPTION, canvas.theme.muted)
            canvas.surface.blit(pane.image, canvas.pixels(pane.rect))

    @property
    def _drawings(self) -> list[ShelfView[Box]]:
        picture, shelf, box = self._viewing.picture, self._viewing.shelf, self._viewing.box
        selected = frozenset([box.id] if box else [])
        return self._views.get(
            (picture, shelf, box), lambda: [shelf_view(picture, shelf, side, None, selected) for side in SIDES if shelf]
        )

    def _places(self, rect: Rect) -> list[Rect]:
        """The views share one scale, except that the side view of a long shelf is not left too small to click in."""
        if not self._drawings:
            return []
        front, side, top = (view.bounds for view in self._drawings)
        room = Rect(rect.x + S, rect.y + XS + CAPTION_HEIGHT, rect.w - 3 * S, rect.h - 2 * (CAPTION_HEIGHT + XS) - S)
        scale = min(room.h / (front.height + top.height), room.w / (front.width + side.width))
        scale = min(scale, (room.w - NARROWEST) / front.width)
        first = Rect(room.x, room.y, max(front.width * scale, NARROWEST), max(front.height * scale, 4))
        third = Rect(first.x, first.bottom + XS + CAPTION_HEIGHT, first.w, max(top.height * scale, 4))
        width = max(side.width * scale, NARROWEST)
        second = Rect(first.right + S, first.y, width, min(width * side.height / side.width, third.bottom - first.y))
        shift = (rect.right - S - second.right) / 2
        return [place.move(shift, 0) for place in (first, second, third)]

    def _paint_panes(self, canvas: Canvas) -> list[Pane]:
        ground = rgba(canvas.theme.page)[:3]
        return [
            Pane(side, place, view, *paint_fitted(view, canvas.pixels(place).size, ground))
            for side, view, place in zip(SIDES, self._drawings, self._places(self.rect), strict=False)
        ]
