"""How little of a shelf's length some like boxes need, and where each then stands.

A lane takes a stretch of the length, with all of the depth and height. It is one grid of boxes, or two that lie in
different ways: one on the other, or one before the other.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations, product
from operator import itemgetter
from typing import NamedTuple

from game.planner.model.geometry import ORIGIN, PARTNER, Option, Vector, turn
from game.planner.placement.cells import Place
from game.planner.placement.stacking import FIRM_SHARE
from game.planner.placement.tiling import Block, fitting

SLACK = 1e-6
"""In cm: three boxes of 33.3 fit in 99.9, whatever floating point says."""
_MOST_COLUMNS_MIXED = 5
_MOST_MIXED_IN_A_ROW = 12
"""Boxes so small that more fit along a side waste little anyway."""


class Lane(NamedTuple):
    width: float
    capacity: int
    blocks: tuple[Block, ...]
    """In the order of filling."""
    most: int | None = None
    """How many such lanes the rule lets stand side by side."""


class Section(NamedTuple):
    """A shelf seen from its end: how far in and up a box may start, and must end."""

    start_depth: float
    depth: float
    start_height: float
    height: float

    @classmethod
    def of(cls, smallest: Vector, largest: Vector) -> "Section":
        return cls(smallest[1], largest[1], smallest[2], largest[2])


class _Grid(NamedTuple):
    """The most boxes that lie one way in a section."""

    option: Option
    extent: Vector
    rows: int
    levels: int

    def block(self, columns: int, rows: int, levels: int, origin: Vector = ORIGIN) -> Block:
        return Block(self.option.orientation, self.extent, (columns, rows, levels), 0, origin)


class _Mix(NamedTuple):
    """A lane of two grids, before it is known to be worth building."""

    width: float
    capacity: int
    first: tuple[_Grid, int, int, int, Vector]
    second: tuple[_Grid, int, int, int, Vector]


def lanes_in(
    size: Vector, options: tuple[Option, ...], sections: Iterable[Section], most: int
) -> Iterator[tuple[Lane, ...]]:
    """For each section, the lanes worth using for up to `most` boxes, narrowest first. Equal answers are one object."""
    depths, heights = _reaches(size, options)
    known: dict[tuple[float, ...], tuple[Lane, ...]] = {}
    for start_depth, depth, start_height, height in sections:
        usable = _cut(start_depth, depths), _cut(depth, depths), _cut(start_height, heights), _cut(height, heights)
        if usable not in known:
            known[usable] = _lanes(size, options, Section(*usable), most)
        yield known[usable]


def least_widths(lanes: tuple[Lane, ...], most: int, length: float) -> list[float]:
    """The length that 0, 1, 2… boxes need, as far as `most` boxes and `length` go."""
    widths = [0.0]
    free = [(lane.width, lane.capacity) for lane in lanes if lane.most is None]
    is_limited = len(free) < len(lanes)
    for count in range(1, most + 1):
        best = length + 1
        for width, capacity in free:
            if capacity < count:
                width += widths[count - capacity]
            if width < best:
                best = width
        if is_limited:
            best = min([best, *(_repeats(lane, count) * lane.width for lane in lanes if _holds(lane, count))])
        if best > length + SLACK:
            break
        widths.append(best)
    return widths


def places_in_lanes(lanes: tuple[Lane, ...], widths: list[float], count: int, left: float) -> list[Place]:
    """Where `count` boxes stand in `widths[count]` of length. They can be put in in this order."""
    chosen: list[Lane] = []
    rest = count
    while rest > 0:
        lane = min(
            lanes, key=lambda lane: (round(_width_with(lane, rest, widths), 6), len(lane.blocks), -lane.capacity)
        )
        chosen += [lane] * (1 if lane.most is None else _repeats(lane, rest))
        rest = rest - lane.capacity if lane.most is None else 0
    places: list[Place] = []
    for lane in chosen:
        for orientation, (a, b, c), (columns, rows, levels), _, (_, y, z) in lane.blocks:
            for row, level, column in product(range(rows - 1, -1, -1), range(levels), range(columns)):
                offset = round(left + column * a, 6), round(y + row * b, 6), round(z + level * c, 6)
                places.append((offset, orientation))
                if len(places) == count:
                    return places
        left += lane.width
    return places


def _width_with(lane: Lane, count: int, widths: list[float]) -> float:
    if lane.most is None:
        return lane.width + widths[max(0, count - lane.capacity)]
    return _repeats(lane, count) * lane.width if _holds(lane, count) else float("inf")


def _repeats(lane: Lane, count: int) -> int:
    return -(-count // lane.capacity)


def _holds(lane: Lane, count: int) -> bool:
    return lane.most is not None and count <= lane.most * lane.capacity


def _reaches(size: Vector, options: tuple[Option, ...]) -> tuple[list[float], list[float]]:
    """The depths and heights that rows of boxes can add up to. Shelves between two of them are all alike."""
    extents = [turn(size, option.orientation) for option in options]
    counts = range(_MOST_MIXED_IN_A_ROW + 1)
    reaches = []
    for axis in (1, 2):
        sides = {extent[axis] for extent in extents}
        limit = _MOST_MIXED_IN_A_ROW * min(sides, default=0.0)
        sums = {i * a + j * b for a in sides for b in sides if a < b for i in counts for j in counts}
        reaches.append(sorted(each for each in sums.union(i * a for a in sides for i in counts) if each <= limit))
    return reaches[0], reaches[1]


def _cut(side: float, reaches: list[float]) -> float:
    index = bisect_right(reaches, side + SLACK)
    return reaches[index - 1] if 0 < index < len(reaches) else side


def _lanes(size: Vector, options: tuple[Option, ...], section: Section, most: int) -> tuple[Lane, ...]:
    grids: dict[Vector, _Grid] = {}
    for option in options:
        extent = turn(size, option.orientation)
        rows, levels = _rows(option, extent, section), _levels(option, extent, section)
        if rows and levels and option.most_columns != 0:
            grids.setdefault(extent, _Grid(option, extent, rows, levels))
    plain = [
        Lane(extent[0], rows * levels, (grid.block(1, rows, levels),), option.most_columns)
        for grid in grids.values()
        for option, extent, rows, levels in [grid]
    ]
    plain.sort(key=lambda lane: (lane.width, -lane.capacity))
    if len(plain) < 2 or any(lane.most is not None for lane in plain):
        return tuple(plain)
    if plain[0].capacity >= most:
        return (plain[0],)
    mixes: list[_Mix] = []
    density = max([lane.capacity / lane.width for lane in plain])
    for first, second in permutations(grids.values(), 2):
        if PARTNER[first.option.orientation] != second.option.orientation or first.option.may_mix:
            mixes += _one_on_the_other(first, second, section, density)
            mixes += _one_before_the_other(first, second, section, density)
    return _worth_using([*plain, *mixes], most)


def _rows(option: Option, extent: Vector, section: Section, taken: float = 0.0, rows: int = 0) -> int:
    room = fitting(section.start_depth - taken + SLACK, section.depth - taken + SLACK, extent[1])
    return max(0, min(room, option.most_depth - rows))


def _levels(option: Option, extent: Vector, section: Section, taken: float = 0.0, levels: int = 0) -> int:
    room = fitting(section.start_height - taken + SLACK, section.height - taken + SLACK, extent[2])
    return room if option.most_levels is None else max(0, min(room, option.most_levels - levels))


def _one_on_the_other(lower: _Grid, upper: _Grid, section: Section, density: float) -> Iterator[_Mix]:
    (a, b, c), (top_a, top_b, top_c) = lower.extent, upper.extent
    rows = min(upper.rows, int(lower.rows * b / top_b + 1 - FIRM_SHARE))
    if c == top_c or not rows or lower.levels > _MOST_MIXED_IN_A_ROW:
        return
    share_deep, reached = min(1.0, (lower.rows * b - (rows - 1) * top_b) / top_b), 0
    for levels in range(lower.levels, 0, -1):
        top_levels = _levels(upper.option, upper.extent, section, levels * c, levels)
        if top_levels > reached:
            reached, below, above = top_levels, lower.rows * levels, rows * top_levels
            for columns, top_columns, width in _columns(a, top_a, below / a + above / top_a > density):
                # The box with least under it is the one at the far corner.
                share_along = min(1.0, (columns * a - (top_columns - 1) * top_a) / top_a)
                if share_along * share_deep > FIRM_SHARE + SLACK:
                    top = upper, top_columns, rows, top_levels, (0.0, 0.0, levels * c)
                    base = lower, columns, lower.rows, levels, ORIGIN
                    yield _Mix(width, columns * below + top_columns * above, base, top)


def _one_before_the_other(front: _Grid, back: _Grid, section: Section, density: float) -> Iterator[_Mix]:
    (a, b, _), (back_a, back_b, _) = front.extent, back.extent
    if b >= back_b or front.rows > _MOST_MIXED_IN_A_ROW:
        return
    reached = 0
    for rows in range(front.rows, 0, -1):
        back_rows = min(_rows(back.option, back.extent, section, rows * b, rows), front.option.most_depth - rows)
        if back_rows > reached:
            reached, before, behind = back_rows, rows * front.levels, back_rows * back.levels
            for columns, back_columns, width in _columns(a, back_a, before / a + behind / back_a > density):
                far = back, back_columns, back_rows, back.levels, (0.0, rows * b, 0.0)
                near = front, columns, rows, front.levels, ORIGIN
                yield _Mix(width, columns * before + back_columns * behind, far, near)


@lru_cache(maxsize=256)
def _columns(a: float, b: float, is_denser: bool) -> list[tuple[int, int, float]]:
    """How many boxes of each of two widths come to nearly one length, and that. Wide lanes must be denser."""
    counts = range(1, _MOST_COLUMNS_MIXED + 1 if is_denser else 2)
    pairs = [(count, int(count * a / b + SLACK)) for count in counts]
    pairs += [(int(count * b / a + SLACK), count) for count in counts]
    return [(i, j, max(i * a, j * b)) for i, j in dict.fromkeys(pairs) if i and j]


def _worth_using(candidates: list[Lane | _Mix], most: int) -> tuple[Lane, ...]:
    """Leaves out each lane that one or two narrower kinds, side by side, can stand in for."""
    kept: list[Lane] = []
    held = 0
    candidates.sort(key=itemgetter(1), reverse=True)
    for each in sorted(candidates, key=itemgetter(0)):
        if each.capacity > held and held < most:
            room = each.width + SLACK
            for width, capacity, _, _ in kept:
                for other_width, other_capacity, _, _ in kept:
                    if (total := capacity + (room - width) // other_width * other_capacity) > held:
                        held = int(total)
            if each.capacity > held:
                held = each.capacity
                kept.append(each if isinstance(each, Lane) else _built(each))
    return tuple(kept)


def _built(mix: _Mix) -> Lane:
    return Lane(mix.width, mix.capacity, (_Grid.block(*mix.first), _Grid.block(*mix.second)))
