"""The site as a tree of runs, bays and shelves, and the way from one shelf to its neighbour."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, TypeVar

from game.planner.picture.shapes import Area
from game.planner.picture.site import Run, Site

T = TypeVar("T")
Trail = tuple[int, ...]
"""The number of a run, of a bay in it and of a shelf in that, as far as they apply."""


class Branch(NamedTuple):
    trail: Trail
    name: str
    area: Area
    shelf_ids: tuple[int, ...]
    opens: bool
    """False for a shelf, and for a run or bay that is one shelf."""


def outline(site: Site, opened: Collection[Trail]) -> Iterator[Branch]:
    """Every run, and what is inside those runs and bays that are open. Shelves come top first, as they stand."""
    for number, run in enumerate(site.runs):
        ids = tuple(dict.fromkeys(place.shelf_id for bay in run.bays for place in bay.places))
        if ids:
            yield Branch((number,), run.name, run.area, ids, len(ids) > 1)
        if (number,) in opened and len(ids) > 1:
            yield from _bays(run, number, opened)


def _bays(run: Run, number: int, opened: Collection[Trail]) -> Iterator[Branch]:
    for index, bay in enumerate(run.bays):
        places = sorted(bay.places, key=lambda place: place.area.y)
        if len(places) > 1:
            yield Branch((number, index), bay.name, bay.area, tuple(place.shelf_id for place in places), True)
        if len(places) == 1 or (number, index) in opened:
            for level, place in enumerate(places):
                trail = (number, index, level) if len(places) > 1 else (number, index)
                yield Branch(trail, place.name, place.area, (place.shelf_id,), False)


def shelf_trails(site: Site) -> dict[int, Trail]:
    """The run, bay and level of each shelf's first place. Sorting by it walks the site as one would on foot."""
    trails: dict[int, Trail] = {}
    for number, run in enumerate(site.runs):
        for index, bay in enumerate(run.bays):
            for level, place in enumerate(bay.places):
                trails.setdefault(place.shelf_id, (number, index, level))
    return trails


def distance(area: Area, other: Area) -> tuple[float, float]:
    """The gap across and the gap down between two areas."""
    return max(0, other.x - area.right, area.x - other.right), max(0, other.y - area.bottom, area.y - other.bottom)


def neighbour(origin: Area, direction: tuple[int, int], others: Iterable[tuple[T, Area]]) -> T | None:
    """The nearest of the others that way, preferring one that is in line."""
    right, down = direction
    best, least = None, float("inf")
    for item, area in others:
        across, below = area.centre[0] - origin.centre[0], area.centre[1] - origin.centre[1]
        reach = max(area.width, origin.width) if right else max(area.height, origin.height)
        if across * right + below * down > reach / 2:
            along, aside = distance(origin, area)[:: 1 if right else -1]
            cost = along + 4 * aside + 0.05 * (abs(across) + abs(below))
            if cost < least:
                best, least = item, cost
    return best
