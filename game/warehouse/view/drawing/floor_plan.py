"""Where everything stands: the hall with its racks on one or two storeys, and a yard on either side.

Lengths in capitals are in the units of the art, in which a rack is 100 wide. `unit` turns them into logical units.
"""

from collections.abc import Sequence, Sized
from typing import Literal, NamedTuple

from game.ui.drawing.geometry import Point, Rect, clamp
from game.warehouse.model import Shelf

Dock = Literal["in", "out"]
Place = int | Dock
"""A shelf, by its index, or a dock."""

RACK_WIDTH, RACK_HEAD, RACK_FOOT = 100, 28, 26
SLOT_WIDTH, TIER = 82, 56
CLOSEST_PITCH, WIDEST_PITCH = 104, 150
WALL, AISLE, SLAB, PLATFORM, ROAD = 14, 6, 20, 45, 10
LORRY_LENGTH, LORRY_HEIGHT = 165, 116
BED_MIDDLE, BED_DEPTH = 47, 70
"""Where a load stands, from the lorry's tail and from its top."""
NARROWEST_YARD, WIDEST_YARD = 170, 225
LOWEST_HALL, MOST_HEADROOM = 190, 165
ROOF_ROOM = 46
"""Logical units kept free above the hall, for the roof and the line of advice."""


def rack_height(shelf: Shelf) -> int:
    return RACK_HEAD + TIER * shelf.height + RACK_FOOT


class Storey(NamedTuple):
    shelves: range
    floor: float
    ceiling: float


class FloorPlan:
    def __init__(self, area: Rect, shelves: Sequence[Shelf]) -> None:
        self.area, self.shelves = area, tuple(shelves)
        self.version = tuple(area), self.shelves
        rows = self._choose_rows()
        self.unit = unit = self._unit_for(rows)
        self.ground = area.bottom - ROAD * unit
        self.floor = self.ground - PLATFORM * unit

        across = len(rows[-1])
        inside = area.w / unit - 2 * (NARROWEST_YARD + WALL + AISLE)
        self.pitch = min(WIDEST_PITCH, inside / across) * unit
        width = max(across * self.pitch + 2 * AISLE * unit, area.w - 2 * (WIDEST_YARD + WALL) * unit)
        eaves = max(area.y + ROOF_ROOM, self.floor - (self._height_of(rows) + MOST_HEADROOM) * unit)
        self.hall = Rect(area.centerx - width / 2, eaves, width, self.floor - eaves)
        self.storeys = self._stack_up(rows)
        self._racks = [self._place_rack(storey, index) for storey in self.storeys for index in storey.shelves]

    def rack(self, index: int) -> Rect:
        return self._racks[index]

    def slot(self, index: int, level: int) -> Rect:
        """The room for one box. Levels beyond the shelf's height are in the air above it."""
        rack, unit = self._racks[index], self.unit
        top = rack.bottom - (RACK_FOOT + TIER * (level + 1)) * unit
        return Rect(rack.centerx - SLOT_WIDTH * unit / 2, top, SLOT_WIDTH * unit, TIER * unit)

    def yard(self, dock: Dock) -> Rect:
        width = self.hall.x - self.area.x - WALL * self.unit
        top = self.floor - LOWEST_HALL * self.unit
        return Rect(self.area.x if dock == "in" else self.area.right - width, top, width, self.area.bottom - top)

    def lorry(self, dock: Dock, presence: float = 1) -> Rect:
        """A lorry that is out of sight at a `presence` of 0, and against the dock at 1."""
        yard, length = self.yard(dock), LORRY_LENGTH * self.unit
        away = (1 - presence) * (yard.w + self.unit)
        left = yard.right - length - away if dock == "in" else yard.x + away
        return Rect(left, self.floor - BED_DEPTH * self.unit, length, LORRY_HEIGHT * self.unit)

    def bed(self, dock: Dock, presence: float = 1) -> Rect:
        """The room for a box on a lorry."""
        lorry, unit = self.lorry(dock, presence), self.unit
        middle = lorry.right - BED_MIDDLE * unit if dock == "in" else lorry.x + BED_MIDDLE * unit
        return Rect(0, 0, SLOT_WIDTH * unit, TIER * unit).move_to(midbottom=(middle, self.floor))

    def ends_of(self, stacks: Sequence[Sized], source: int | None, target: int | None) -> tuple[Rect, Rect]:
        """Where a legal action takes its box from, and where to."""
        start = self.bed("in") if source is None else self.slot(source, len(stacks[source]) - 1)
        return start, self.bed("out") if target is None else self.slot(target, len(stacks[target]))

    def storey_of(self, index: int) -> Storey:
        return next(storey for storey in self.storeys if index in storey.shelves)

    def place_at(self, point: Point) -> Place | None:
        """Generous: the air above a rack and the letter below it count as the rack."""
        x, y = point
        if not self.area.collidepoint(point):
            return None
        if not self.hall.x <= x < self.hall.right:
            return None if y < self.yard("in").y else "in" if x < self.hall.x else "out"
        storey = next((each for each in self.storeys if y < each.floor + SLAB * self.unit), self.storeys[-1])
        nearest = min(storey.shelves, key=lambda index: abs(self.rack(index).centerx - x))
        return nearest if abs(self.rack(nearest).centerx - x) <= self.pitch * 0.6 else None

    def level_at(self, index: int, point: Point) -> int | None:
        levels = range(self.shelves[index].height)
        return next((level for level in levels if self.slot(index, level).collidepoint(point)), None)

    def beside(self, place: Place, step: int) -> Place:
        """The next place to the left (-1) or right (1), in reading order and round the ends."""
        places: list[Place] = ["in", *range(len(self.shelves)), "out"]
        return places[(places.index(place) + step) % len(places)]

    def over(self, place: Place, step: int) -> Place:
        """The nearest rack on the storey above (-1) or below (1)."""
        if not isinstance(place, int):
            return place
        number = int(clamp(self.storeys.index(self.storey_of(place)) + step, 0, len(self.storeys) - 1))
        x = self.rack(place).centerx
        return min(self.storeys[number].shelves, key=lambda index: abs(self.rack(index).centerx - x))

    def _place_rack(self, storey: Storey, index: int) -> Rect:
        middle = self.hall.centerx + (storey.shelves.index(index) - (len(storey.shelves) - 1) / 2) * self.pitch
        size = RACK_WIDTH * self.unit, rack_height(self.shelves[index]) * self.unit
        return Rect((0, 0), size).move_to(midbottom=(middle, storey.floor))

    def _choose_rows(self) -> list[range]:
        """The shelves of each storey, from the top. A second storey must make the boxes clearly larger."""
        count = len(self.shelves)
        single, double = [range(count)], [range(count // 2), range(count // 2, count)]
        return double if count > 3 and self._unit_for(double) > 1.06 * self._unit_for(single) else single

    def _unit_for(self, rows: list[range]) -> float:
        width = len(rows[-1]) * CLOSEST_PITCH + 2 * (NARROWEST_YARD + WALL + AISLE)
        headroom = 44 if len(rows) == 1 else 8
        height = max(LOWEST_HALL + 85, self._height_of(rows) + headroom) + PLATFORM + ROAD
        return max(0.05, min(self.area.w / width, (self.area.h - ROOF_ROOM) / height))

    def _height_of(self, rows: list[range]) -> float:
        return sum(max(rack_height(self.shelves[index]) for index in row) for row in rows) + SLAB * (len(rows) - 1)

    def _stack_up(self, rows: list[range]) -> list[Storey]:
        if len(rows) == 1:
            return [Storey(rows[0], self.floor, self.hall.y)]
        spare = self.hall.h - self._height_of(rows) * self.unit
        ceiling = self.floor - self._height_of(rows[1:]) * self.unit - spare * 0.3
        return [Storey(rows[0], ceiling - SLAB * self.unit, self.hall.y), Storey(rows[1], self.floor, ceiling)]
