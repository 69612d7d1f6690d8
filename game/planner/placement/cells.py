"""The places that an arrangement offers, in the order in which they are filled.

Cells one behind another form a slot, and slots form a slice: a column, or on a shelf that fills by rows a level.
Everything is lazy, since a big shelf offers thousands of cells and most moves need a handful.
"""

from collections.abc import Iterator
from itertools import islice

from game.planner import limits
from game.planner.faults import LimitReached
from game.planner.model.geometry import PARTNER, Vector
from game.planner.placement.tiling import Arrangement, Block

Place = tuple[Vector, str]
"""An offset and an orientation."""
Slice = tuple[float, tuple[tuple[Block, int], ...]]
"""The key by which slices are ordered, and the column or level of each block that it is made of."""


def cells_of(arrangement: Arrangement, by_rows: bool = False) -> Iterator[Place]:
    for piece in slices_of(arrangement, by_rows):
        for _, place in places_in(piece, by_rows):
            yield place


def slices_of(arrangement: Arrangement, by_rows: bool) -> Iterator[Slice]:
    streams = [_block_slices(block, by_rows) for block in arrangement.blocks]
    slices = _merged(*streams) if len(streams) == 2 else streams[0] if streams else iter(())
    # One empty slice stands for them all: a break needs to know that there was one.
    return slices if arrangement.total else islice(slices, 1)


def places_in(piece: Slice, by_rows: bool) -> Iterator[tuple[int, Place]]:
    """Each cell of a slice, with the number of its slot."""
    slot = 0
    for block, index in piece[1]:
        columns, depth, levels = block.counts
        step, front = block.extent[1], block.origin[1]
        for other in range(columns if by_rows else levels):
            x, z, orientation = _front(block, other, index) if by_rows else _front(block, index, other)
            for behind in range(depth):
                yield slot, ((x, step * behind + front, z), orientation)
            slot += 1


def keys_of(arrangement: Arrangement, by_rows: bool) -> set[float]:
    """The keys of all its slices, slots and cells."""
    keys: set[float] = set()
    for block in arrangement.blocks:
        columns, depth, levels = block.counts
        if max(block.counts) > limits.BOXES_IN_A_ROW:
            raise LimitReached(f"at most {limits.BOXES_IN_A_ROW:,} boxes may fit along one side of a shelf")
        if columns and (levels or not by_rows):
            keys.update([_front(block, column, 0)[0] for column in range(columns)])
        if levels and (columns or by_rows):
            keys.update([_level_key(block, level) for level in range(levels)])
        if columns and levels:
            keys.update([block.extent[1] * behind + block.origin[1] for behind in range(depth)])
    return keys


def _front(block: Block, column: int, level: int) -> tuple[float, float, str]:
    """The x, z and orientation of the boxes in one slot."""
    orientation, (a, _, c), _, period, (x, _, z) = block
    if not period:
        return a * column + x, c * level + z, orientation
    across, up = column % period, level % period
    left, below = column // period + (across > up), level // period + (across < up)
    turned = PARTNER[orientation] if across == up else orientation
    return x + ((column - left) * a + left * c), z + ((level - below) * c + below * a), turned


def _level_key(block: Block, level: int) -> float:
    return block.origin[2] if block.period else block.extent[2] * level + block.origin[2]


def _block_slices(block: Block, by_rows: bool) -> Iterator[Slice]:
    for index in range(block.counts[2 if by_rows else 0]):
        yield _level_key(block, index) if by_rows else _front(block, index, 0)[0], ((block, index),)


def _merged(firsts: Iterator[Slice], seconds: Iterator[Slice]) -> Iterator[Slice]:
    first, second = next(firsts, None), next(seconds, None)
    while first and second:
        if first[0] == second[0]:
            yield first[0], first[1] + second[1]
            first, second = next(firsts, None), next(seconds, None)
        elif first[0] < second[0]:
            yield first
            first = next(firsts, None)
        else:
            yield second
            second = next(seconds, None)
    if rest := first or second:
        yield rest
        yield from firsts if first else seconds
