"""How many boxes of one size fit in an empty region, and in which pattern.

Counts are `floor((room + slack) / side)` of the rounded quotient. The original has no slack, and real plans for it
depend on exactly that.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from game.planner import limits
from game.planner.faults import LimitReached
from game.planner.model.geometry import ORIGIN, PARTNER, Option, Vector, minus, turn, volume

Counts = tuple[int, int, int]

_FEW_COLUMNS = 12
"""Up to this many, trying every pair of blocks costs less than ruling some out."""
_MARGIN = 1e-6
"""Keeps a bound true, whatever the rounding."""


class Block(NamedTuple):
    """A grid of boxes. With a period, those on every `period`-th diagonal are turned to the partner orientation."""

    orientation: str
    extent: Vector
    counts: Counts
    period: int
    origin: Vector

    @property
    def total(self) -> int:
        return self.counts[0] * self.counts[1] * self.counts[2]


class Arrangement(NamedTuple):
    """One block, or two: the second is turned, and stands beside the first or is `stacked` on it."""

    blocks: tuple[Block, ...]
    total: int
    stacked: bool = False


class _Face(NamedTuple):
    """A tiling as seen from the aisle. Depth multiplies every tiling alike, so the searches leave it out."""

    columns: int
    levels: int
    period: int = 0

    @property
    def flipped(self) -> "_Face":
        return _Face(self.levels, self.columns, self.period)


_Span = tuple[float, float]
"""The minimum and the maximum of a region on one axis."""


@lru_cache(maxsize=16_384)
def best_arrangement(
    options: tuple[Option, ...],
    size: Vector,
    smallest: Vector,
    largest: Vector,
    origins: tuple[Vector, ...] = (ORIGIN,),
    slack: float = 0.0,
) -> Arrangement:
    """The arrangement that holds most, from any of the origins to the far end of a shelf of these sizes."""
    best, best_cost = Arrangement((), 0), None
    for option in options:
        extent = turn(size, option.orientation)
        for origin in origins:
            low, high = minus(smallest, origin), minus(largest, origin)
            if best.total and _most_possible(option, extent, low, high, slack) < best.total:
                continue
            for found in _candidates(option, extent, low, high, origin, slack):
                if found.total >= best.total:
                    cost = (-found.total, _complexity(found), _columns(found), volume(high))
                    if best_cost is None or cost < best_cost:
                        best, best_cost = found, cost
    return best


def fitting(low: float, high: float, side: float, slack: float = 0.0) -> int:
    """How many boxes fit in a row: each may start anywhere up to `low`, and must end within `high`."""
    room = min(low + side, high) + slack
    return floor(room / side) if room > 0 else 0


def _most_possible(option: Option, extent: Vector, low: Vector, high: Vector, slack: float) -> float:
    depth = max(option.least_depth, min(fitting(low[1], high[1], extent[1], slack), option.most_depth))
    return depth * (_area_bound(max(0, high[0]), max(0, high[2]), extent[0], extent[2]) // 1)


def _complexity(arrangement: Arrangement) -> int:
    return sum(3 if block.period else 1 for block in arrangement.blocks)


def _columns(arrangement: Arrangement) -> int:
    columns = [block.counts[0] for block in arrangement.blocks]
    return max(columns) if arrangement.stacked else sum(columns)


def _candidates(
    option: Option, extent: Vector, low: Vector, high: Vector, origin: Vector, slack: float
) -> Iterator[Arrangement]:
    a, b, c = extent
    along, up = (low[0], high[0]), (low[2], high[2])
    room_deep = fitting(low[1], high[1], b, slack)
    depth = max(option.least_depth, min(room_deep, option.most_depth))

    def limited(face: _Face, second: _Face | None = None, stacked: bool = False) -> Arrangement:
        columns, levels = _at_most(face.columns, option.most_columns), _at_most(face.levels, option.most_levels)
        first = Block(option.orientation, extent, (columns, depth, levels), face.period, origin)
        if second is None:
            return Arrangement((first,), columns * depth * levels)
        counts = (
            _at_most(second.columns, option.most_columns, 0 if stacked else columns),
            depth,
            _at_most(second.levels, option.most_levels, levels if stacked else 0),
        )
        x, y, z = origin
        corner = (x, y, z + levels * c) if stacked else (x + columns * a, y, z)
        turned = Block(PARTNER[option.orientation], (c, b, a), counts, second.period, corner)
        return Arrangement((first, turned), first.total + turned.total, stacked)

    plain = _Face(fitting(*along, a, slack), fitting(*up, c, slack))
    if not option.may_mix or not room_deep:
        yield limited(plain)
        return
    is_exact = low == high
    diagonal = _diagonal(high[0], high[2], a, c, plain, slack) if is_exact else None
    beside = _two_blocks(along, up, a, c, is_exact, slack)
    above = _two_blocks(up, along, c, a, is_exact, slack)
    # A search that finds nothing better offers the plain tiling.
    offers = (
        (diagonal or plain, None, False),
        (*beside, False) if beside else (plain, None, False),
        (above[0].flipped, above[1].flipped, True) if above else (plain, None, False),
    )
    for offer in dict.fromkeys(offers):
        yield limited(*offer)


def _at_most(count: int, limit: int | None, used: int = 0) -> int:
    return count if limit is None else min(count, limit - used)


@lru_cache(maxsize=16_384)
def _two_blocks(
    along: _Span, up: _Span, a: float, c: float, is_exact: bool, slack: float
) -> tuple[_Face, _Face] | None:
    """The best pair of blocks side by side, if any beats the plain tiling."""
    columns, levels = fitting(*along, a, slack), fitting(*up, c, slack)
    turned_levels = fitting(*up, a, slack)
    best, best_total = None, columns * levels
    if best_total + 1 > _area_bound(along[1], up[1], a, c):
        return None
    budget = _Budget()
    budget.spend(4 * (columns // 2))
    first, density = columns // 2, _area_bound(1, up[1], a, c)
    if columns > _FEW_COLUMNS:
        density = _most_per_length(up[1], c, a, is_exact, slack)
        # Each kept column gains this much on the second block, so too few cannot beat the plain tiling.
        if (gain := levels - a * density) > _MARGIN:
            first = max(first, ceil((best_total + 1 - along[1] * density) / gain) - 1)
    for kept in range(first, columns + 1):
        room = along[1] - kept * a
        needed, most = best_total - kept * levels, room * density + _MARGIN
        if most < needed:
            if levels <= a * density:
                break
            continue
        turned = _Face(fitting(along[0] - kept * a, room, c, slack), turned_levels)
        plain = turned.columns * turned_levels
        second = None
        if is_exact and max(plain, needed) + 1 <= most:
            second = _diagonal(room, up[1], c, a, turned, slack, needed, budget)
        # Of two pairs that hold as many, the one without a diagonal is the simpler.
        if not second and (plain > needed or (plain == needed and best and best[1].period)):
            second = turned
        if second:
            best, best_total = (_Face(kept, levels), second), kept * levels + second.columns * second.levels
    return best


def _most_per_length(height: float, a: float, c: float, has_diagonals: bool, slack: float) -> float:
    """No plain or diagonal tiling of this height holds more boxes for each cm of its length."""
    levels = floor((height + _MARGIN) / c)
    most = levels / a
    for period in range(2, min(levels + 3, limits.TILING_STEPS)) if has_diagonals and a != c else ():
        across = _in_pattern(height + slack, (period - 1) * c + a, period, c, max(a, c))
        most = max(most, across * period / ((period - 1) * a + c))
    return most * (1 + 1e-9)


def _area_bound(length: float, height: float, a: float, c: float) -> float:
    """No tiling holds more boxes than this."""
    return length * height / (a * c) * (1 + 1e-9)


class _Budget:
    """Stops a search that tiny boxes on a vast shelf would make endless."""

    def __init__(self) -> None:
        self._left = limits.TILING_STEPS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            hint = "check their sizes, or give them a rule starting with `!`, which does not mix orientations"
            raise LimitReached("these boxes are too small for this shelf to compare every pattern", hint=hint)


def _diagonal(
    length: float,
    height: float,
    a: float,
    c: float,
    plain: _Face,
    slack: float,
    to_beat: int = 0,
    budget: _Budget | None = None,
) -> _Face | None:
    """The best diagonal tiling, if one holds more than both the plain tiling and `to_beat`."""
    if a == c or length <= 0 or height <= 0:
        return None
    if a > c:
        flipped = _diagonal(height, length, c, a, plain.flipped, slack, to_beat, budget)
        return flipped.flipped if flipped else None
    best, best_total = None, max(to_beat, plain.columns * plain.levels)
    gain = c - a
    # A period n wastes more than gain²/(n + 2) for each box, which rules out the short ones unseen.
    spare = length * height * (1 + 1e-9) / (best_total + 1) - a * c
    if spare <= 0:
        return None
    turns = max(1, floor(max(0, gain - 1 + (plain.levels + 1) * c - height) / gain))
    shortest, longest = max(2, int(gain * gain / spare) - 2), (plain.levels + 1) // turns
    (budget or _Budget()).spend(max(0, longest - shortest))
    most_columns = max(0, floor((length - gain) / a + _MARGIN))
    for period in range(shortest, longest + 1):
        repeat = (period - 1) * c + a
        # Longer periods turn fewer boxes, so they never gain a level.
        if most_columns * floor(height / repeat * period + _MARGIN) <= best_total:
            break
        columns = _in_pattern(length + slack, (period - 1) * a + c, period, a, c)
        levels = _in_pattern(height + slack, repeat, period, c, c)
        if columns * levels > best_total:
            best, best_total = _Face(columns, levels, period), columns * levels
    return best


def _in_pattern(room: float, repeat: float, period: int, step: float, longer_side: float) -> int:
    repeats = floor(room / repeat)
    rest = room - repeat * repeats
    return repeats * period + (0 if rest < longer_side else floor((rest - longer_side) / step) + 1)
