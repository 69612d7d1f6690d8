"""Boxes seen to travel from where they were to where they are."""

from collections.abc import Iterator
from typing import NamedTuple

from game.planner.document.viewing import Shift, Viewing
from game.planner.model import BoxRecord
from game.planner.model.colours import Colour
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area
from game.planner.view.camera import Camera
from game.planner.view.marks import draw_box
from game.planner.view.part import Part, Screen
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.tweens import Tween, ease_in_out, lerp

SECONDS = 0.55
MOST_IN_FLIGHT = 200


class Flight(NamedTuple):
    start: Area
    end: Area
    colour: Colour

    def at(self, share: float) -> Area:
        return Area(*(lerp(first, last, share) for first, last in zip(self.start, self.end, strict=True)))


class Flights(Part):
    def __init__(self, screen: Screen, viewing: Viewing, camera: Camera) -> None:
        super().__init__(screen, viewing)
        self._camera = camera
        self.flying: dict[int, Flight] = {}
        self._tween: Tween | None = None

    def take_off(self) -> None:
        """Animate the latest change, if there is one."""
        viewing = self.viewing
        shift, viewing.shift = viewing.shift, None
        if shift is None:
            return
        if self._tween:
            self._tween.cancel()
        self.flying = dict(self._flights(shift)) if self.app.settings.animation_speed else {}
        self._tween = self.screen.tween(SECONDS, self._land, ease_in_out) if self.flying else None
        viewing.hide(frozenset(self.flying))

    def draw(self, canvas: Canvas, tiles_busy: bool) -> None:
        if self._tween and not self._tween.running and not tiles_busy:
            # They wait on top of their places until the tiles beneath show them again.
            self.flying, self._tween = {}, None
        if self._tween:
            for flight in self.flying.values():
                draw_box(canvas, Rect(self._camera.screen_rect(flight.at(self._tween.value))), flight.colour)

    def _land(self) -> None:
        self.viewing.hide(frozenset())

    def _flights(self, shift: Shift) -> Iterator[tuple[int, Flight]]:
        picture, boxes = self.viewing.picture, self.viewing.warehouse.boxes
        seen = self._camera.visible
        moved = [
            (box, was)
            for key, was in shift.origins.items()
            if (box := boxes.get(key)) and (was is None or was[4:7] != (box.shelf.id, box.offset, box.orientation))
        ]
        # Of a crowd only an even sample flies; the rest are simply there.
        for box, was in moved[:: 1 + len(moved) // MOST_IN_FLIGHT]:
            if end := _spot(picture, box.record()):
                start = _spot(shift.before, was) if was and was.style == box.style else Area(*end.centre, 0, 0)
                if start and start != end and (start.touches(seen) or end.touches(seen)):
                    yield box.id, Flight(start, end, picture.box_colour(box))


def _spot(picture: Picture, box: BoxRecord) -> Area | None:
    """Where a box is drawn or, since laying out a great heap takes too long for that, somewhere in the heap."""
    contents, heap = picture.contents_of(box.shelf_id), picture.shelf_area(box.shelf_id)
    if not (heap and contents and contents.heaped and len(contents.boxes) > MOST_IN_FLIGHT):
        return picture.box_area(box)
    across, down = box.id * 0.618 % 1, box.id * 0.755 % 1
    return Area(heap.x + across * heap.width, heap.y + down * heap.height, 0, 0)
