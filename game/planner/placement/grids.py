"""The grid modes, which tile a shelf as if it were empty and use the cells that no box stands in."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from game.planner import limits
from game.planner.faults import LimitReached
from game.planner.model import Box, Shelf, Vector, turn
from game.planner.model.geometry import TOLERANCE, Option, overlap, plus
from game.planner.placement.cells import Place, cells_of
from game.planner.placement.tiling import Arrangement, best_arrangement

_Corners = tuple[Vector, Vector]


class Grid(NamedTuple):
    arrangement: Arrangement
    start: float
    slide: float
    blocked: dict[Place, list[Box]]
    """The cells that cannot be used, as the arrangement gives them, with the boxes in their way."""

    def moved(self, place: Place) -> Place:
        (x, y, z), orientation = place
        return (x + self.start + self.slide, y, z), orientation


class _Obstacles:
    """The boxes of a shelf, sorted into strips along its length."""

    def __init__(self, shelf: Shelf, size: Vector) -> None:
        self._width = max(*size, shelf.max[0] / 1_000)
        self._strips: dict[int, list[Box]] = {}
        for box in shelf.boxes.values():
            for strip in self._strips_between(box.offset[0], min(box.far[0], shelf.max[0])):
                self._strips.setdefault(strip, []).append(box)

    def within(self, near: Vector, far: Vector) -> list[Box]:
        """A box that crosses into a second strip may be listed twice."""
        return [
            box
            for strip in self._strips_between(near[0], far[0])
            for box in self._strips.get(strip, ())
            if box.far[2] > near[2] and box.offset[2] < far[2] and overlap(near, far, box.offset, box.far)
        ]

    def _strips_between(self, start: float, end: float) -> range:
        return range(floor(max(0, start) / self._width), floor(end / self._width) + 1)


def best_grid(shelf: Shelf, size: Vector, options: tuple[Option, ...], mode: str) -> Grid:
    obstacles = _Obstacles(shelf, size)
    best = None
    for option in options:
        for start in _starts(shelf, turn(size, option.orientation)[0], mode):
            smallest, largest = ((length - start, width, height) for length, width, height in (shelf.min, shelf.max))
            arrangement = best_arrangement((option,), size, smallest, largest)
            if best is None or arrangement.total > _free_count(best):
                grid = _with_blocked_cells(Grid(arrangement, start, 0.0, {}), size, obstacles, shelf)
                if best is None or _free_count(grid) > _free_count(best):
                    best = grid
    assert best is not None
    slide = _slide(best, size, obstacles, shelf, mode) if _free_count(best) else 0.0
    return _with_blocked_cells(best._replace(slide=slide), size, obstacles, shelf) if slide else best


def _starts(shelf: Shelf, side: float, mode: str) -> list[float]:
    length = shelf.min[0]
    return [0.0, side / 3, side / 2, length - floor(length / side) * side] if mode == "oaligned" else [0.0]


def _free_count(grid: Grid) -> int:
    return grid.arrangement.total - len(grid.blocked)


def _free_cells(grid: Grid, size: Vector) -> Iterator[tuple[Place, _Corners]]:
    if grid.arrangement.total > limits.GRID_CELLS:
        raise LimitReached(f"a grid mode may lay at most {limits.GRID_CELLS:,} cells over one shelf")
    for place in cells_of(grid.arrangement):
        if place not in grid.blocked:
            near, orientation = grid.moved(place)
            yield place, (near, plus(near, turn(size, orientation)))


def _with_blocked_cells(grid: Grid, size: Vector, obstacles: _Obstacles, shelf: Shelf) -> Grid:
    blocked = dict(grid.blocked)
    for place, (near, far) in _free_cells(grid, size) if shelf.boxes or grid.slide else ():
        boxes = obstacles.within(near, far)
        if boxes or far[0] > shelf.max[0] + TOLERANCE:
            blocked[place] = boxes
    return grid._replace(blocked=blocked)


def _slide(grid: Grid, size: Vector, obstacles: _Obstacles, shelf: Shelf, mode: str) -> float:
    if mode == "oright":
        return max(0.0, shelf.min[0] - max(far[0] for _, (_, far) in _free_cells(grid, size)))
    if mode == "oaligned":
        return -min(_gap(near, far, obstacles) for _, (near, far) in _free_cells(grid, size))
    return 0.0


def _gap(near: Vector, far: Vector, obstacles: _Obstacles) -> float:
    """The room between a cell and whatever stands to its left."""
    return near[0] - max((box.far[0] for box in obstacles.within((0.0, 0.0, near[2]), far)), default=0.0)
