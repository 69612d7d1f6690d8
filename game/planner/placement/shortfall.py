"""Says, with numbers, why a box found no place."""

from collections.abc import Iterator, Sequence

from game.planner.model import ORIGIN, Box, Shelf, Vector, turn
from game.planner.model.geometry import Option, minus
from game.planner.model.misses import Miss, Shortfall
from game.planner.model.numbers import centimetres
from game.planner.placement.bays import Offer
from game.planner.placement.regions import origins
from game.planner.placement.runs import Run
from game.planner.placement.tiling import fitting
from game.planner.syntax.locations import GRID_MODES

_AXES = ("length", "depth", "height")
_MOST_COMPARED = 100
"""Of a run with more shelves, only the likeliest are looked at."""


def why_left_over(box: Box, runs: Sequence[Run], offer: Offer, placed: int, slack: float) -> Shortfall:
    """Describes the nearest miss among the shelves, once `placed` boxes of the same group stand on them."""
    count = sum(len(run.shelves) for run in runs)
    if not count:
        return Shortfall((4, 0.0), Miss.NO_SHELF, "the location names no shelf")
    shelves = dict.fromkeys(shelf for run in runs for shelf in _likeliest(run, offer))
    misses = (miss for shelf in shelves for miss in _misses(box, shelf, offer, placed, slack))
    nearest = min(misses, key=lambda miss: miss.distance)
    among = f"the nearest miss of {count} shelves" if len(shelves) == count else f"a near miss among {count:,} shelves"
    return nearest if count == 1 else nearest._replace(reason=f"{nearest.reason} ({among})")


def _likeliest(run: Run, offer: Offer) -> Sequence[Shelf]:
    if len(run.shelves) <= _MOST_COMPARED or run.vacancies is None or run.is_interleaved:
        return run.shelves
    return [*run.vacancies.roomiest(), *run.largest, *offer.arrangements]


def _misses(box: Box, shelf: Shelf, offer: Offer, placed: int, slack: float) -> Iterator[Shortfall]:
    for option in offer.options_on(shelf):
        extent = turn(box.size, option.orientation)
        if short := _short_axes(extent, option, shelf, ORIGIN, slack):
            axis = short[0]
            reason = f"{_needs(extent, axis)}; {shelf.name} has only {centimetres(shelf.max[axis])}"
            yield Shortfall((3, extent[axis] - shelf.max[axis]), Miss.TOO_BIG, reason)
        elif offer.modes[0] in GRID_MODES:
            yield Shortfall((2, 0.0), Miss.FULL, f"boxes stand in every cell of {shelf.name} that it may take")
        else:
            for origin in origins(shelf, offer.modes):
                short = _short_axes(extent, option, shelf, origin, slack)
                yield _too_full(origin, extent, shelf, short[0]) if short else _held_back(box, option, shelf, placed)


def _held_back(box: Box, option: Option, shelf: Shelf, placed: int) -> Shortfall:
    if box.start:
        reason = f"has `@start={box.start}`, and no {box.start.removeprefix('new-')} is left for it"
        return Shortfall((0, 0.0), Miss.BREAK, reason)
    if option.most_columns is not None or option.most_levels is not None or not option.most_depth:
        reason = f"its orientation rule limits how many may stand in {shelf.name}; {placed} were placed"
        return Shortfall((0, 0.0), Miss.RULE, reason)
    return Shortfall(
        (2, 0.0), Miss.ONE_PART, f"a move fills one part of {shelf.name} at a time, and that took {placed}"
    )


def _too_full(origin: Vector, extent: Vector, shelf: Shelf, axis: int) -> Shortfall:
    free = max(0.0, shelf.max[axis] - origin[axis])
    if free >= extent[axis]:
        limit, reached = centimetres(shelf.min[axis]), centimetres(origin[axis])
        reason = f"must start within {limit} of {_AXES[axis]}; the boxes in {shelf.name} reach {reached}"
        return Shortfall((1, 0.0), Miss.FULL, reason)
    reason = f"{_needs(extent, axis)}; {centimetres(free)} are free in {shelf.name}"
    return Shortfall((1, extent[axis] - free), Miss.FULL, reason)


def _short_axes(extent: Vector, option: Option, shelf: Shelf, origin: Vector, slack: float) -> list[int]:
    low, high = minus(shelf.min, origin), minus(shelf.max, origin)
    axes = (0, 2) if option.least_depth else (0, 1, 2)
    return [axis for axis in axes if not fitting(low[axis], high[axis], extent[axis], slack)]


def _needs(extent: Vector, axis: int) -> str:
    return f"needs {centimetres(extent[axis])}" + (f" of {_AXES[axis]}" if axis else "")
