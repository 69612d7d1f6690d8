"""The selected shelf from the front, the side and the top, where any box can be picked."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.planner.desk.desk import Desk, shelf_order
from game.planner.model import Box
from game.planner.picture.views import ShelfView, Side, shelf_view
from game.planner.view.navigation import following
from game.planner.view.paint import paint_fitted
from game.planner.view.part import Latest
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect, clamp, columns, cut_top, inset, rows
from game.ui.inputs import LEFT, Pointer
from game.ui.theme import CAPTION, RADIUS, XS, S, rgba
from game.ui.widget import Widget

CAPTION_HEIGHT = 18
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

    def __init__(self, desk: Desk) -> None:
        super().__init__("shelf views")
        self._desk = desk
        self._latest: Latest[list[Pane]] = Latest()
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
            self._desk.select(following(boxes, self._desk.box, 1))

    def on_key(self, chord: str) -> bool:
        shelf = self._desk.shelf
        if chord in _STEPS and shelf and shelf.boxes:
            self._desk.select(following(sorted(shelf.boxes.values(), key=shelf_order), self._desk.box, _STEPS[chord]))
        return chord in _STEPS

    def draw(self, canvas: Canvas) -> None:
        desk = self._desk
        version = (desk.picture, desk.selected, tuple(self.rect), canvas.scale, canvas.theme)
        self.panes = self._latest.get(version, lambda: self._paint_panes(canvas))
        canvas.box(self.rect, canvas.theme.page, RADIUS)
        for pane in self.panes:
            caption = Rect(pane.rect.x, pane.rect.y - CAPTION_HEIGHT, pane.rect.w + S, CAPTION_HEIGHT)
            canvas.text(pane.side.capitalize(), caption, CAPTION, canvas.theme.muted)
            canvas.surface.blit(pane.image, canvas.pixels(pane.rect))

    def _paint_panes(self, canvas: Canvas) -> list[Pane]:
        desk = self._desk
        if desk.shelf is None:
            return []
        selected = frozenset([desk.box.id] if desk.box else [])
        sides: tuple[Side, ...] = ("front", "side", "top")
        front, side, top = views = [shelf_view(desk.picture, desk.shelf, each, selected=selected) for each in sides]
        # The room is shared so that the views have about one scale, but none becomes too small to click in.
        across = clamp(front.bounds.width / (front.bounds.width + side.bounds.width), 0.5, 0.78)
        down = clamp(front.bounds.height / (front.bounds.height + top.bounds.height), 0.45, 0.62)
        upper, lower = rows(inset(self.rect, S, XS), (down, 1 - down), 2)
        places = [*columns(upper, (across, 1 - across), S), columns(lower, (across, 1 - across), S)[0]]
        panes = []
        for name, view, place in zip(sides, views, places, strict=True):
            rect = _fitted(cut_top(place, CAPTION_HEIGHT)[1], view.bounds.width / view.bounds.height)
            image, to_world = paint_fitted(view, canvas.pixels(rect).size, rgba(canvas.theme.page)[:3])
            panes.append(Pane(name, rect, view, image, to_world))
        return panes


def _fitted(room: Rect, aspect: float) -> Rect:
    """The largest rectangle of this shape in the top left corner, under its caption."""
    width = min(room.w, max(room.h * aspect, 36))
    return Rect(room.x, room.y, width, min(room.h, max(width / aspect, 4)))
