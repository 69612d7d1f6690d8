"""The grid modes, which tile a shelf as if it were empty and use the cells that no box stands in."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import floor
from operator import or_
from typing import NamedTuple

from game.planner import limits
from game.planner.dialect import Dialect
from game.planner.faults import LimitReached
from game.planner.model import ORIGIN, Box, Shelf, Vector, turn
from game.planner.model.geometry import TOLERANCE, Option, plus
from game.planner.placement.cells import cells_of
from game.planner.placement.tiling import Arrangement, Block, best_arrangement

_Corners = tuple[Vector, Vector]


class _Spans:
    """What some blocks take up along one axis. A set of blocks is a number with a bit for each."""

    def __init__(self, blocks: Sequence[_Corners], axis: int) -> None:
        starts: dict[float, int] = {}
        ends: dict[float, int] = {}
        for index, (near, far) in enumerate(blocks):
            start, end = max(0, near[axis]) + TOLERANCE, far[axis]
            if end > start:
                starts[start], ends[end] = starts.get(start, 0) | 1 << index, ends.get(end, 0) | 1 << index
        self._starts, self._ends = sorted(starts), sorted(ends)
        self._started = list(accumulate(map(starts.__getitem__, self._starts), or_, initial=0))
        self._unended = list(accumulate(map(ends.__getitem__, reversed(self._ends)), or_, initial=0))[::-1]

    def crossing(self, start: float, length: float) -> int:
        return (
            self._started[bisect_left(self._starts, start + length)]
            & self._unended[bisect_right(self._ends, (start if start > 0 else 0) + TOLERANCE)]
        )


@lru_cache(maxsize=4)
def _spans(blocks: tuple[_Corners, ...]) -> list[_Spans]:
    return [_Spans(blocks, axis) for axis in range(3)]


class _Obstacles:
    """The boxes of a shelf."""

    def __init__(self, shelf: Shelf) -> None:
        by_place: dict[_Corners, list[Box]] = {}
        for box in shelf.boxes.values():
            by_place.setdefault((box.offset, box.far), []).append(box)
        self.boxes = list(by_place.values())
        self.length = shelf.max[0] + TOLERANCE
        self.along, self.deep, self.up = _spans(tuple(by_place))

    def within(self, near: Vector, extent: Vector) -> list[Box]:
        (x, y, z), (a, b, c), boxes = near, extent, []
        found = self.along.crossing(x, a) & self.up.crossing(z, c) & self.deep.crossing(y, b)
        while found:
            boxes += self.boxes[index := found.bit_length() - 1]
            found ^= 1 << index
        return boxes

    def free_in(self, block: Block, start: float) -> int:
        """How many cells of a block, moved along by `start`, no box stands in."""
        _, (a, b, c), (columns, depth, levels), period, (x, y, z) = block
        along, up = self.along.crossing, self.up.crossing
        layers = [self.deep.crossing(b * behind + y, b) for behind in range(depth)]
        if not period:
            strips = [along(a * column + x + start, a) for column in range(columns)]
            rows = [up(c * level + z, c) & layer for level in range(levels) for layer in layers]
            return [strip & row for row in rows for strip in strips].count(0)
        # In a diagonal pattern a cell lies before, on or after the turned box of its level, and so of its column.
        strips_of = [_three_ways(self.along, x, start, column, period, a, c) for column in range(columns)]
        free = 0
        for level in range(levels):
            turned = level % period
            under, on, over = _three_ways(self.up, z, 0.0, level, period, c, a)
            for layer in layers:
                rows = [over & layer, on & layer, under & layer]
                sides = [0] * turned + [1] + [2] * (period - turned - 1)
                pairs = zip(strips_of, sides * (columns // period + 1), strict=False)
                free += [strips[side] & rows[side] for strips, side in pairs].count(0)
        return free


def _three_ways(
    spans: _Spans, origin: float, start: float, index: int, period: int, side: float, turned_side: float
) -> tuple[int, int, int]:
    turns = index // period
    early = origin + ((index - turns) * side + turns * turned_side) + start
    late = origin + ((index - turns - 1) * side + (turns + 1) * turned_side) + start
    return spans.crossing(early, side), spans.crossing(early, turned_side), spans.crossing(late, side)


class Grid(NamedTuple):
    arrangement: Arrangement
    size: Vector
    obstacles: _Obstacles
    start: float
    free: int
    """How many cells are free before it slides."""
    slide: float = 0.0

    def moved(self, offset: Vector, slide: float) -> Vector:
        return offset[0] + self.start + slide, offset[1], offset[2]

    def blockers(self, offset: Vector, orientation: str, slide: float) -> list[Box] | None:
        """The boxes in the way of one of the arrangement's cells, or None if it is free."""
        near, extent = self.moved(offset, slide), turn(self.size, orientation)
        boxes = self.obstacles.within(near, extent)
        return boxes if boxes or (slide and near[0] + extent[0] > self.obstacles.length) else None


def best_grid(shelf: Shelf, size: Vector, options: tuple[Option, ...], mode: str, dialect: Dialect) -> Grid:
    obstacles = _Obstacles(shelf)
    best = None
    for option in options:
        for start in _starts(shelf, turn(size, option.orientation)[0], mode, dialect.slack):
            smallest, largest = ((length - start, width, height) for length, width, height in (shelf.min, shelf.max))
            arrangement = best_arrangement((option,), size, smallest, largest, (ORIGIN,), dialect.slack)
            if best is None or arrangement.total > best.free:
                free = _free_count(arrangement, start, obstacles)
                if best is None or free > best.free:
                    best = Grid(arrangement, size, obstacles, start, free)
    assert best is not None
    if best.free and mode == "oright":
        return best._replace(slide=max(0.0, shelf.min[0] - max(far[0] for _, far in _free_cells(best))))
    if best.free and mode == "oaligned":
        return best._replace(slide=-min(_gap(near, far, obstacles, dialect) for near, far in _free_cells(best)))
    return best


def _starts(shelf: Shelf, side: float, mode: str, slack: float) -> list[float]:
    length = shelf.min[0]
    return [0.0, side / 3, side / 2, length - floor((length + slack) / side) * side] if mode == "oaligned" else [0.0]


def _free_count(arrangement: Arrangement, start: float, obstacles: _Obstacles) -> int:
    if not obstacles.boxes or not arrangement.total:
        return arrangement.total
    _check_size(arrangement)
    return sum(obstacles.free_in(block, start) for block in arrangement.blocks if block.total)


def _check_size(arrangement: Arrangement) -> None:
    if arrangement.total > limits.GRID_CELLS:
        raise LimitReached(f"a grid mode may lay at most {limits.GRID_CELLS:,} cells over one shelf")


def _free_cells(grid: Grid) -> Iterator[_Corners]:
    _check_size(grid.arrangement)
    for offset, orientation in cells_of(grid.arrangement):
        if grid.blockers(offset, orientation, 0.0) is None:
            near = grid.moved(offset, 0.0)
            yield near, plus(near, turn(grid.size, orientation))


def _gap(near: Vector, far: Vector, obstacles: _Obstacles, dialect: Dialect) -> float:
    """The room between a cell and whatever stands to its left. The original sees none if no box does."""
    boxes = obstacles.within((0.0, 0.0, near[2]), (far[0], far[1], far[2] - near[2]))
    return near[0] - max((box.far[0] for box in boxes), default=near[0] if dialect.follows_original else 0.0)
