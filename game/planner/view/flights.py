"""Boxes seen to travel from where they were to where they are."""

from typing import TYPE_CHECKING, NamedTuple

from game.planner.picture.colours import Colour
from game.planner.picture.shapes import Area
from game.planner.view.marks import draw_box
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.tweens import Tween, ease_in_out, lerp

if TYPE_CHECKING:
    from game.planner.view.scene import PlannerScene

SECONDS = 0.55
MOST_IN_FLIGHT = 400


class Flight(NamedTuple):
    start: Area
    end: Area
    colour: Colour

    def at(self, share: float) -> Area:
        return Area(*(lerp(first, last, share) for first, last in zip(self.start, self.end, strict=True)))


class Flights:
    def __init__(self, scene: "PlannerScene") -> None:
        self._scene = scene
        self.flying: dict[int, Flight] = {}
        self._tween: Tween | None = None

    def take_off(self) -> None:
        """Start the journeys of the latest change, if there are any."""
        desk = self._scene.desk
        journeys, desk.journeys = desk.journeys, None
        if journeys is None:
            return
        seen = self._scene.map.camera.visible
        flying: dict[int, Flight] = {}
        # Of a crowd only an even sample flies; the rest are simply there.
        for box, before in journeys[:: 1 + len(journeys) // (4 * MOST_IN_FLIGHT)]:
            if end := desk.picture.box_area(box):
                start = before() or Area(*end.centre, 0, 0)
                if start != end and (start.touches(seen) or end.touches(seen)):
                    flying[box.id] = Flight(start, end, desk.picture.box_colour(box))
        if self._tween:
            self._tween.cancel()
        animated = self._scene.app.settings.animation_speed > 0
        self.flying = dict(list(flying.items())[:: 1 + len(flying) // MOST_IN_FLIGHT]) if animated else {}
        if self.flying:
            desk.hide(frozenset(self.flying))
            self._tween = self._scene.tween(SECONDS, self._land, ease_in_out)

    def draw(self, canvas: Canvas) -> None:
        view = self._scene.map
        if self._tween and not self._tween.running and not view.tiles.busy:
            # They wait on top of their places until the tiles beneath show them again.
            self.flying, self._tween = {}, None
        if self._tween:
            for flight in self.flying.values():
                draw_box(canvas, Rect(view.camera.screen_rect(flight.at(self._tween.value))), flight.colour)

    def _land(self) -> None:
        self._scene.desk.hide(frozenset())
