"""Says, with numbers, why a box found no place."""

from collections.abc import Callable, Iterator, Sequence

from game.planner.model import ORIGIN, Box, Shelf, Vector, turn
from game.planner.model.geometry import Option, minus
from game.planner.model.numbers import centimetres
from game.planner.placement.regions import origins
from game.planner.placement.rules import Options
from game.planner.placement.tiling import fitting
from game.planner.syntax.locations import GRID_MODES, Modes

_AXES = ("length", "depth", "height")
_Miss = tuple[tuple[int, float], str]
"""How far a place is from taking the box, and the words for it."""


def why_left_over(
    box: Box, shelves: Sequence[Shelf], modes: Modes, options_on: Callable[[Shelf], Options], placed: int
) -> str:
    """Describes the nearest miss among the shelves, once `placed` boxes of the same group stand on them."""
    if not shelves:
        return "the location names no shelf"
    misses = [miss for shelf in shelves for miss in _misses(box, shelf, modes, options_on(shelf), placed)]
    reason = min(misses, key=lambda miss: miss[0])[1]
    return reason if len(shelves) == 1 else f"{reason} (the nearest miss of {len(shelves)} shelves)"


def _misses(box: Box, shelf: Shelf, modes: Modes, options: Options, placed: int) -> Iterator[_Miss]:
    in_grid = modes[0] in GRID_MODES
    for option in options:
        extent = turn(box.size, option.orientation)
        if short := _short_axes(extent, option, shelf, ORIGIN):
            axis = short[0]
            lack = extent[axis] - shelf.max[axis]
            yield (3, lack), f"{_needs(extent, axis)}; {shelf.name} has only {centimetres(shelf.max[axis])}"
        elif in_grid:
            yield (2, 0.0), f"boxes stand in every cell of {shelf.name} that it may take"
        else:
            for origin in origins(shelf, modes):
                yield _miss_from(origin, box, extent, option, shelf, placed)


def _miss_from(origin: Vector, box: Box, extent: Vector, option: Option, shelf: Shelf, placed: int) -> _Miss:
    short = _short_axes(extent, option, shelf, origin)
    if not short:
        if box.start:
            return (0, 0.0), f"has `@start={box.start}`, and no {box.start.removeprefix('new-')} is left for it"
        if option.most_columns is not None or option.most_levels is not None or not option.most_depth:
            return (0, 0.0), f"its orientation rule limits how many may stand in {shelf.name}; {placed} were placed"
        return (2, 0.0), f"a move fills one part of {shelf.name} at a time, and that took {placed}"
    axis = short[0]
    free = max(0.0, shelf.max[axis] - origin[axis])
    if free >= extent[axis]:
        limit, reached = centimetres(shelf.min[axis]), centimetres(origin[axis])
        return (1, 0.0), f"must start within {limit} of {_AXES[axis]}; the boxes in {shelf.name} reach {reached}"
    return (1, extent[axis] - free), f"{_needs(extent, axis)}; {centimetres(free)} are free in {shelf.name}"


def _short_axes(extent: Vector, option: Option, shelf: Shelf, origin: Vector) -> list[int]:
    low, high = minus(shelf.min, origin), minus(shelf.max, origin)
    axes = (0, 2) if option.least_depth else (0, 1, 2)
    return [axis for axis in axes if not fitting(low[axis], high[axis], extent[axis])]


def _needs(extent: Vector, axis: int) -> str:
    return f"needs {centimetres(extent[axis])}" + (f" of {_AXES[axis]}" if axis else "")
