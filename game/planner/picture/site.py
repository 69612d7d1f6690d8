"""Where every run, bay and shelf goes on the map.

Runs follow one another like words on a page, in lines whose length suits the window. Shelves that are no part of
the building (left out of the layout, or a vast stand-in such as `pending`) go in a yard below, where they can grow
and shrink without moving anything else.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from game.planner.model import Shelf, ShelfRecord
from game.planner.picture.contents import Contents
from game.planner.picture.runs import RunPlan, bay_name
from game.planner.picture.shapes import Area, enclosing

BAR = 15.0
BAY_GAP = 8.0
# What is shown of an empty stand-in shelf on a large site, and the steps in which that grows.
STAND_IN = (400.0, 100.0)
STAND_IN_STEP = 50.0
# A line of runs that is shorter than the longest by more than this share is left ragged.
MOST_SLACK = 0.45

Size = tuple[float, float]


class Place(NamedTuple):
    """One drawing of a shelf. Its `area` includes the bar beneath."""

    shelf_id: int
    name: str
    area: Area
    mirrored: bool = False

    @property
    def body(self) -> Area:
        return self.area._replace(height=self.area.height - BAR)

    def spot(self, x: float, z: float, length: float, height: float) -> Area:
        """Where on the map a rectangle of the shelf's face is."""
        left, top, width, full_height = self.area
        return Area(
            left + width - x - length if self.mirrored else left + x,
            top + full_height - BAR - z - height,
            length,
            height,
        )

    def span(self, area: Area) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of an area of the map, measured on the shelf's face."""
        floor = self.area.bottom - BAR
        left = self.area.right - area.right if self.mirrored else area.x - self.area.x
        return left, floor - area.bottom, left + area.width, floor - area.y


class Bay(NamedTuple):
    name: str
    area: Area
    places: tuple[Place, ...]
    """From the bottom up."""


class Run(NamedTuple):
    number: int
    name: str
    area: Area
    """Its card: the bays, the heading over them and a margin."""
    bays: tuple[Bay, ...]
    in_layout: bool


class Site:
    """`like` is an earlier site of the same plan. Its runs keep their places, unless one has outgrown its own."""

    def __init__(
        self,
        plans: Sequence[RunPlan],
        sizes: Mapping[int, Size],
        in_yard: frozenset[int],
        aspect: float,
        like: "Site | None" = None,
    ) -> None:
        self.sizes = sizes
        racks = {plan.number: _rack_size(plan, sizes) for plan in plans}
        self._building: list[int] = [plan.number for plan in plans if plan.number not in in_yard]
        like = like if like and like._building == self._building else None
        self.heading: float = like.heading if like else _heading_height([racks[key] for key in self._building or racks])
        self.margin = self.heading * 0.24
        self._cards: dict[int, Size] = {number: self._card_size(rack) for number, rack in racks.items()}
        if like:
            for number in self._building:
                (width, height), before = self._cards[number], like._cards[number]
                self._cards[number] = max(width, before[0]), max(height, before[1])
        yard = sorted(in_yard, key=lambda number: (-self._cards[number][1], number))
        self._lines: list[list[int]] = like._lines if like else self._best_lines(yard, aspect)
        self.runs = sorted(self._place({plan.number: plan for plan in plans}, yard, aspect))
        self.bounds = enclosing(run.area for run in self.runs).grown(self.margin)
        self._bay_ends = [[bay.area.right for bay in run.bays] for run in self.runs]
        self._places: dict[int, list[Place]] = {}
        for place in (place for run in self.runs for bay in run.bays for place in bay.places):
            self._places.setdefault(place.shelf_id, []).append(place)

    def places(self, shelf_id: int) -> list[Place]:
        """Everywhere that a shelf is drawn: a layout may name it more than once."""
        return self._places.get(shelf_id, [])

    def places_in(self, area: Area) -> Iterator[Place]:
        for run, ends in zip(self.runs, self._bay_ends, strict=True):
            if run.area.touches(area):
                for index in range(bisect_left(ends, area.x), len(ends)):
                    if run.bays[index].area.x > area.right:
                        break
                    yield from (place for place in run.bays[index].places if place.area.touches(area))

    def _card_size(self, rack: Size) -> Size:
        return max(rack[0], 2.4 * self.heading) + 2 * self.margin, rack[1] + self.heading + self.margin

    def _length(self, line: Sequence[int]) -> float:
        return sum(self._cards[number][0] + self.margin for number in line) - self.margin

    def _height(self, line: Sequence[int]) -> float:
        return max(self._cards[number][1] for number in line)

    def _wrapped(self, numbers: Sequence[int], length: float) -> list[list[int]]:
        lines: list[list[int]] = []
        used = math.inf
        for number in numbers:
            if used + self._cards[number][0] > length:
                lines.append([])
                used = 0.0
            lines[-1].append(number)
            used += self._cards[number][0] + self.margin
        return lines

    def _yard_lines(self, yard: list[int], length: float) -> list[list[int]]:
        """Cards taller than any in the building have lines of their own, so as not to stretch the others."""
        low = self._height(self._building) if self._building else math.inf
        groups = groupby(yard, key=lambda number: self._cards[number][1] <= low)
        return [line for _, numbers in groups for line in self._wrapped(list(numbers), length)]

    def _best_lines(self, yard: list[int], aspect: float) -> list[list[int]]:
        """The line breaks that let the site be shown largest in a window of this shape."""

        def window_height(lines: list[list[int]]) -> tuple[float, float]:
            width = max(map(self._length, lines), default=0.0)
            height = sum(self._height(line) + self.margin for line in lines + self._yard_lines(yard, width))
            return max(width / aspect, height), width

        square = self._square_length(aspect)
        return min((self._wrapped(self._building, square * (0.7 + step / 60)) for step in range(72)), key=window_height)

    def _square_length(self, aspect: float) -> float:
        return math.sqrt(aspect * sum((w + self.margin) * (h + self.margin) for w, h in self._cards.values()))

    def _place(self, plans: Mapping[int, RunPlan], yard: list[int], aspect: float) -> Iterator[Run]:
        """The cards of the building are widened to make its lines equally long."""
        full = max(map(self._length, self._lines), default=self._square_length(aspect))
        y = 0.0
        for index, line in enumerate(self._lines + self._yard_lines(yard, full)):
            slack = full - self._length(line)
            extra = slack / len(line) if index < len(self._lines) and slack < MOST_SLACK * full else 0.0
            x, height = 0.0, self._height(line)
            for plan in map(plans.__getitem__, line):
                card = Area(x, y, self._cards[plan.number][0] + extra, height)
                yield Run(plan.number, plan.name, card, tuple(self._bays(plan, card)), plan.in_layout)
                x = card.right + self.margin
            y += height + self.margin

    def _bays(self, plan: RunPlan, card: Area) -> Iterator[Bay]:
        x = card.x + self.margin
        for bay in plan.bays:
            y = card.bottom - self.margin
            places = []
            for shelf, mirrored in bay:
                length, height = self.sizes[shelf.id]
                y -= height + BAR
                places.append(Place(shelf.id, shelf.name, Area(x, y, length, height + BAR), mirrored))
            area = enclosing(place.area for place in places)
            yield Bay(bay_name(bay), area, tuple(places))
            x = area.right + BAY_GAP


def face_size(shelf: Shelf | ShelfRecord) -> Size:
    return max(shelf.max[0], 1.0), max(shelf.max[2], 1.0)


def vast_stand_ins(plans: Sequence[RunPlan], holding: frozenset[int]) -> dict[int, Size]:
    """The shelves that are not real and that would dwarf those which are, with the least to show of each."""

    def is_real(shelf: Shelf) -> bool:
        virtual = any(group.startswith("_") for group in shelf.tags.get("summary", ()))
        return not (virtual or shelf.id in holding or "sep" in shelf.tags)

    real = [plan for plan in (plan.keeping(is_real) for plan in plans) if plan.bays]
    if not real:
        return {}
    sizes = {shelf.id: face_size(shelf) for plan in plans for shelf in plan.shelves}
    longest, tallest = map(max, zip(*(_rack_size(plan, sizes) for plan in real), strict=True))
    least = min(STAND_IN[0], max(longest / 2, 120.0)), min(STAND_IN[1], max(tallest / 2, 50.0))
    return {
        shelf.id: least
        for plan in plans
        for shelf in plan.shelves
        if not is_real(shelf) and (sizes[shelf.id][0] > 1.5 * longest or sizes[shelf.id][1] > 1.5 * tallest)
    }


def part_shown(whole: Size, least: Size, contents: Contents) -> Size:
    """As much of a vast stand-in as its boxes need."""

    def stepped(needed: float, axis: int) -> float:
        steps = max(math.ceil((needed - least[axis]) / STAND_IN_STEP), 0)
        return min(least[axis] + steps * STAND_IN_STEP, whole[axis])

    if not contents.heaped:
        return stepped(contents.far[0], 0), stepped(contents.far[2], 1)
    area = contents.face_area * 1.25
    length = stepped(math.sqrt(area * 4), 0)
    return length, stepped(area / length, 1)


def _rack_size(plan: RunPlan, sizes: Mapping[int, Size]) -> Size:
    length = sum(max(sizes[shelf.id][0] for shelf, _ in bay) + BAY_GAP for bay in plan.bays) - BAY_GAP
    return length, max(sum(sizes[shelf.id][1] + BAR for shelf, _ in bay) for bay in plan.bays)


def _heading_height(racks: list[Size]) -> float:
    """Enough for the names of runs to be read with the whole site in a window, short of dwarfing the racks."""
    area = sum(length * height for length, height in racks)
    return max(min(0.04 * math.sqrt(area), 0.26 * max((height for _, height in racks), default=0.0)), 42.0)
