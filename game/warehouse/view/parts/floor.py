"""The warehouse floor as a widget: what the game and the editor have in common."""

import math
from collections.abc import Sequence
from typing import Literal

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect
from game.ui.inputs import Pointer
from game.ui.loop.app import App
from game.ui.widgets.drag import Drag, DragArea
from game.warehouse.model import Box, Shelf, shelf_letter
from game.warehouse.view.drawing import art, building, cues
from game.warehouse.view.drawing.floor_plan import TIER, FloorPlan, Place
from game.warehouse.view.drawing.motion import Carton, Cartons, Seat, Slot

Look = Literal["plain", "dim", "lit", "chosen"]


class Floor(DragArea[Box]):
    """`here` is the place that the pointer or the arrow keys last chose."""

    shows_own_focus = True

    def __init__(self, app: App, shelves: Sequence[Shelf]) -> None:
        super().__init__("floor")
        self.app = app
        self.plan = FloorPlan(Rect(0, 0, 1280, 576), shelves)
        self.cartons = Cartons(self.plan, self.play_sound)
        self.here: Place = 0
        self.pointed: Place | None = None
        self._grip: Point = (0, 0)
        self._sounded: set[str] = set()

    @property
    def stacks(self) -> Sequence[Sequence[Box]]:
        raise NotImplementedError

    @property
    def moving(self) -> bool:
        return self.cartons.moving

    @property
    def shows_focus(self) -> bool:
        return self.focused and self.app.router.keyboard_in_use

    def fit(self, rect: Rect, shelves: Sequence[Shelf]) -> None:
        if (tuple(rect), tuple(shelves)) != self.plan.version:
            self.plan = self.cartons.plan = FloorPlan(rect, shelves)

    def advance(self, seconds: float) -> None:
        speed = self.app.settings.animation_speed
        self._sounded.clear()
        if self.moving:
            self.animate(seconds * speed if speed else math.inf)

    def animate(self, seconds: float) -> None:
        self.cartons.advance(seconds)

    def play_sound(self, name: str) -> None:
        """Once a frame, or a restart would land every box with one deafening thud."""
        if name not in self._sounded:
            self._sounded.add(name)
            self.app.sounds.play(art.sound(name))

    def shelved(self) -> dict[Box, Seat]:
        return {box: Slot(shelf, level) for shelf, stack in enumerate(self.stacks) for level, box in enumerate(stack)}

    def box_at(self, point: Point) -> Box | None:
        place = self.plan.place_at(point)
        if not isinstance(place, int):
            return None
        level = self.plan.level_at(place, point)
        return self.stacks[place][level] if level is not None and level < len(self.stacks[place]) else None

    def landing(self, place: Place) -> Rect:
        """Where a box put down there would come to rest."""
        return self.plan.slot(place, len(self.stacks[place])) if isinstance(place, int) else self.plan.bed(place)

    def tip_at(self, position: Point | None) -> str:
        if position is None or self.cartons.carried:
            return ""
        place = self.plan.place_at(position)
        if box := self.box_at(position):
            return art.describe_box(box)
        if isinstance(place, int) and self.plan.rack(place).collidepoint(position):
            return f"Shelf {shelf_letter(place)}: {art.describe_shelf(self.plan.shelves[place])}"
        return ""

    def on_hover(self, pointer: Pointer) -> bool:
        before, self.pointed = self.pointed, self.plan.place_at(pointer.position)
        self.cursor = pygame.SYSTEM_CURSOR_ARROW if self.pointed is None else pygame.SYSTEM_CURSOR_HAND
        return self.pointed != before

    def on_leave(self) -> None:
        self.pointed = None

    def on_lift(self, drag: Drag[Box]) -> None:
        rect = self.cartons.rect(self.cartons.by_id[drag.item.id])
        held = rect.collidepoint(drag.start)
        self._grip = (rect.centerx - drag.start[0], rect.bottom - drag.start[1]) if held else (0, rect.h / 2)

    def on_drag(self, drag: Drag[Box]) -> None:
        self.pointed = self.plan.place_at(drag.position)
        if drag.item.id in self.cartons.by_id:
            self.cartons.carry(drag.item.id, (drag.position[0] + self._grip[0], drag.position[1] + self._grip[1]))

    def on_drag_cancel(self, drag: Drag[Box]) -> None:
        self.cartons.let_go()

    def on_key(self, chord: str) -> bool:
        plan = self.plan
        targets: dict[str, Place] = {
            "left": plan.beside(self.here, -1),
            "right": plan.beside(self.here, 1),
            "up": plan.over(self.here, -1),
            "down": plan.over(self.here, 1),
            "home": "in",
            "end": "out",
        }
        if chord not in (*targets, "enter", "space"):
            return False
        self.app.router.keyboard_in_use = True
        if chord in targets:
            self.go_to(targets[chord])
        else:
            self.activate()
        return True

    def go_to(self, place: Place) -> None:
        self.here = place

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(layer: Canvas, rect: Rect) -> None:
            building.draw_building(layer, self.plan)

        canvas.layer("warehouse floor", self.plan.version, self.rect, paint, opaque=True)

    def draw_resting(self, canvas: Canvas, allowed: Sequence[Place] | None = None, source: Place | None = None) -> None:
        """The racks and the boxes that are not in the air. While one is carried, `allowed` is lit and the rest dim."""
        still: list[list[Carton]] = [[] for _ in self.stacks]
        loose = []
        for carton in self.cartons.by_id.values():
            if self.cartons.is_aloft(carton):
                continue
            if isinstance(carton.seat, Slot) and not (carton.bump or carton.shake):
                still[carton.seat.shelf].append(carton)
            else:
                loose.append(carton)
        for index, cartons in enumerate(still):
            if allowed is None or index == source:
                self._draw_rack(canvas, index, cartons, "plain")
            elif index in allowed:
                self._draw_rack(canvas, index, cartons, "chosen" if index == self.pointed else "lit")
            else:
                self._draw_rack(canvas, index, cartons, "dim")
        for carton in loose:
            self.cartons.draw(canvas, carton)
        if allowed and "out" in allowed:
            cues.draw_offer(canvas, self.plan, "out", self.landing("out"), chosen=self.pointed == "out")

    def draw_aloft(self, canvas: Canvas) -> None:
        """Called last by the scene, so that a box passes over the bars too."""
        for carton in self.cartons.by_id.values():
            if self.cartons.is_aloft(carton):
                self.cartons.draw(canvas, carton)

    def hover_point(self, place: Place, box: Box) -> Point:
        """Where a lifted box hangs over a place, when no pointer holds it."""
        room = self.landing(place)
        at_home = isinstance(place, int) and box in self.stacks[place]
        bottom = room.bottom + (TIER * at_home - 20) * self.plan.unit
        return room.centerx, max(bottom, self.rect.y + room.h)

    def _draw_rack(self, canvas: Canvas, index: int, cartons: Sequence[Carton], look: Look) -> None:
        """From an opaque layer for each look, which is several times quicker than blending its parts anew."""

        def paint(layer: Canvas, rect: Rect) -> None:
            self.draw_backdrop(layer)
            for carton in cartons:
                self.cartons.draw(layer, carton)
            if look == "dim":
                cues.draw_dimmed(layer, self.plan, index)
            elif look != "plain":
                cues.draw_offer(layer, self.plan, index, self.landing(index), chosen=look == "chosen")

        contents = tuple(carton.box for carton in cartons), tuple(self.stacks[index])
        area = cues.frame_of(self.plan, index).union(self.plan.rack(index))
        canvas.layer(("warehouse rack", index, look), (self.plan.version, contents), area, paint, opaque=True)
