"""How cartons move: they fly to where they belong, swing while carried and land with a bump."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, clamp
from game.ui.drawing.tweens import ease_in_out, lerp, overshoot
from game.warehouse.model import Box
from game.warehouse.view.drawing import art
from game.warehouse.view.drawing.floor_plan import TIER, FloorPlan

BUMP_SECONDS = 0.3
SHAKE_SECONDS = 0.35
LONGEST_STEP = 1 / 60
"""The swing is a spring, which longer steps would make unstable."""


class Seat(Protocol):
    """Somewhere for a box to rest."""

    def room(self, plan: FloorPlan) -> Rect: ...


class Slot(NamedTuple):
    shelf: int
    level: int

    def room(self, plan: FloorPlan) -> Rect:
        return plan.slot(self.shelf, self.level)


@dataclass(slots=True)
class Flight:
    start: Point
    seconds: float
    arc: float
    springs: bool
    elapsed: float = 0


@dataclass(slots=True)
class Carton:
    box: Box
    seat: Seat
    base: Point = (0, 0)
    """The middle of its underside."""
    flight: Flight | None = None
    angle: float = 0
    spin: float = 0
    bump: float = 0
    """Seconds left of the landing."""
    shake: float = 0


class Cartons:
    def __init__(self, plan: FloorPlan, play_sound: Callable[[str], object]) -> None:
        self.plan = plan
        self.by_id: dict[int, Carton] = {}
        self.carried: Carton | None = None
        self._hand: Point = (0, 0)
        self._play_sound = play_sound

    @property
    def moving(self) -> bool:
        return any(map(self._is_moving, self.by_id.values()))

    def seat(self, seats: Mapping[Box, Seat], entrance: Callable[[Seat], Point | None]) -> None:
        """Send each box to its seat and forget the others. A new one flies in from its `entrance`, if it has one."""
        before, self.by_id = self.by_id, {}
        for box, seat in seats.items():
            carton = self.by_id[box.id] = before.get(box.id) or Carton(box, seat, seat.room(self.plan).midbottom)
            carton.box = box
            if box.id not in before and (start := entrance(seat)):
                carton.base = start
                self._launch(carton)
            elif carton.seat != seat:
                carton.seat = seat
                self._launch(carton)
        if self.carried and self.carried.box.id not in self.by_id:
            self.carried = None

    def carry(self, box_id: int, base: Point) -> None:
        carton, self._hand = self.by_id[box_id], base
        if carton is not self.carried:
            self.let_go()
            self.carried, carton.flight, carton.bump, carton.spin = carton, None, 0, 45
            self._play_sound("lift")

    def let_go(self, *, refused: bool = False) -> None:
        if self.carried:
            self._launch(self.carried, springs=refused)

    def shake(self, box_id: int) -> None:
        self.by_id[box_id].shake = SHAKE_SECONDS

    def advance(self, seconds: float) -> None:
        for carton in self.by_id.values():
            carton.bump, carton.shake = max(0, carton.bump - seconds), max(0, carton.shake - seconds)
            if carton is self.carried:
                self._follow_hand(carton, seconds)
            elif carton.flight:
                self._fly(carton, carton.flight, seconds)
            else:
                carton.base = carton.seat.room(self.plan).midbottom

    def rect(self, carton: Carton) -> Rect:
        base = carton.base if self.is_aloft(carton) else carton.seat.room(self.plan).midbottom
        return art.carton_rect(carton.box, base, self.plan.unit)

    def is_aloft(self, carton: Carton) -> bool:
        return carton is self.carried or carton.flight is not None

    def draw(self, canvas: Canvas, carton: Carton) -> None:
        rect, unit = self.rect(carton), self.plan.unit
        image = art.carton_image(canvas, carton.box, unit)
        if carton is self.carried:
            shadow = art.carton_rect(carton.box, (0, 0), unit).inflate(-6 * unit, -6 * unit)
            canvas.image(_shadow(canvas, shadow), (rect.centerx + 4 * unit, rect.centery + 10 * unit))
            canvas.image(image, rect.center, angle=carton.angle, zoom=1.06)
        elif carton.bump:
            self._draw_landing(canvas, image, rect, 1 - carton.bump / BUMP_SECONDS)
        else:
            aside = math.sin(carton.shake * 54) * 4 * unit * carton.shake / SHAKE_SECONDS
            canvas.image(image, (rect.centerx + aside, rect.centery), angle=carton.angle)

    def _draw_landing(self, canvas: Canvas, image: pygame.Surface, rect: Rect, share: float) -> None:
        unit, squash = self.plan.unit, 0.13 * math.cos(share * 2.5 * math.pi) * (1 - share) ** 2
        size = round(image.width * (1 + squash / 2)), round(image.height * (1 - squash))
        canvas.image(pygame.transform.smoothscale(image, size), (rect.centerx, rect.centery + rect.h * squash / 2))
        for side in (-1, 1):
            for reach, rise, width in ((20, 4, 11), (11, 11, 8)):
                centre = rect.centerx + side * (rect.w / 2 + reach * unit * share), rect.bottom - rise * unit * share
                puff = Rect(0, 0, width * unit, width * unit).move_to(center=centre)
                canvas.sprite(art.asset("puff"), puff, opacity=0.8 * (1 - share))

    def _is_moving(self, carton: Carton) -> bool:
        if carton is self.carried:
            return carton.base != self._hand or carton.angle != 0 or carton.spin != 0
        return bool(carton.flight or carton.bump or carton.shake)

    def _launch(self, carton: Carton, *, springs: bool = False) -> None:
        if carton is self.carried:
            self.carried = None
        target, unit = carton.seat.room(self.plan).midbottom, self.plan.unit
        seconds = 0.34 if springs else clamp(0.1 + math.dist(carton.base, target) / unit / 1100, 0.12, 0.45)
        arc = 0 if springs else min(abs(target[0] - carton.base[0]) * 0.3, TIER * unit * 1.2)
        carton.flight = Flight(carton.base, seconds, arc, springs)

    def _fly(self, carton: Carton, flight: Flight, seconds: float) -> None:
        flight.elapsed += seconds
        share, target = min(1, flight.elapsed / flight.seconds), carton.seat.room(self.plan).midbottom
        # Downwards it gathers speed until it lands, which is what gives it weight.
        across, down = (overshoot(share),) * 2 if flight.springs else (ease_in_out(share), share**2)
        height = flight.arc * 4 * share * (1 - share)
        carton.base = lerp(flight.start[0], target[0], across), lerp(flight.start[1], target[1], down) - height
        carton.angle *= math.exp(-18 * seconds)
        if share == 1:
            carton.flight, carton.angle = None, 0
            if not flight.springs:
                carton.bump = BUMP_SECONDS if math.isfinite(seconds) else 0
                self._play_sound(f"land-{carton.box.size}")

    def _follow_hand(self, carton: Carton, seconds: float) -> None:
        steps = math.ceil(min(seconds, 2) / LONGEST_STEP)
        for _ in range(steps):
            step = min(seconds, 2) / steps
            (x, y), pull = carton.base, 1 - math.exp(-30 * step)
            carton.base = lerp(x, self._hand[0], pull), lerp(y, self._hand[1], pull)
            lean = clamp((x - carton.base[0]) / step / self.plan.unit * 0.022, -16, 16)
            carton.spin += (170 * (lean - carton.angle) - 8 * carton.spin) * step
            carton.angle += carton.spin * step
        if math.dist(carton.base, self._hand) < 0.2 and abs(carton.angle) < 0.15 and abs(carton.spin) < 2:
            carton.base, carton.angle, carton.spin = self._hand, 0, 0


def _shadow(canvas: Canvas, rect: Rect) -> pygame.Surface:
    def paint(stamp: Canvas, area: Rect) -> None:
        stamp.shadow(area.inflate(-32, -32), 6, 10, "#00000070")

    return canvas.stamp("carton shadow", rect.w + 32, rect.h + 32, paint)
