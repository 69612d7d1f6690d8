"""The order in which the cells of several shelves are offered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import merge
from itertools import groupby
from operator import attrgetter, itemgetter

from game.planner.model import Shelf, Vector
from game.planner.model.geometry import Option
from game.planner.placement.cells import Slice, keys_of, places_in, slices_of
from game.planner.placement.grids import Grid, best_grid
from game.planner.placement.queue import Cell
from game.planner.placement.regions import origins
from game.planner.placement.tiling import Arrangement, best_arrangement
from game.planner.syntax.locations import GRID_MODES, Modes

Stretch = tuple[Sequence[Shelf], bool]
"""Shelves that are filled together, and whether they exit on top."""

_WIDEST_SNAP = 20


def cells_in_bay(
    stretches: Sequence[Stretch], size: Vector, modes: Modes, options_on: Callable[[Shelf], tuple[Option, ...]]
) -> Iterator[Cell]:
    """A shelf is not even arranged until it is reached, so nothing may be placed while cells are being taken."""
    known: dict[Shelf, tuple[Arrangement, Grid | None]] = {}

    def arranged(shelf: Shelf) -> "tuple[Arrangement, Grid | None]":
        if shelf not in known:
            if modes[0] in GRID_MODES:
                grid = best_grid(shelf, size, options_on(shelf), modes[0])
                known[shelf] = grid.arrangement, grid
            else:
                starts = origins(shelf, modes)
                known[shelf] = best_arrangement(options_on(shelf), size, shelf.min, shelf.max, starts), None
        return known[shelf]

    slices = _ordered_slices(stretches, size, lambda shelf: arranged(shelf)[0])
    for number, (shelf, piece) in enumerate(slices):
        grid = known[shelf][1]
        for slot, place in places_in(piece, shelf.by_rows):
            offset, orientation = grid.moved(place) if grid else place
            yield shelf, offset, orientation, number, slot, grid.blocked.get(place) if grid else None


def _ordered_slices(
    stretches: Sequence[Stretch], size: Vector, arranged: Callable[[Shelf], Arrangement]
) -> Iterator[tuple[Shelf, Slice]]:
    anchors: dict[float, float] | None = None
    for shelves, exit_on_top in stretches:
        for by_rows, grouped in groupby(shelves, attrgetter("by_rows")):
            run = list(grouped)
            if by_rows == exit_on_top or len(run) == 1:
                for shelf in run:
                    for piece in slices_of(arranged(shelf), by_rows):
                        yield shelf, piece
                continue
            if anchors is None:
                pool = (_keys(arranged(shelf), shelf.by_rows) for every, _ in stretches for shelf in every)
                anchors = _snapped(frozenset().union(*pool), min(_WIDEST_SNAP, *size) / 2)
            yield from _interleaved(run, arranged, anchors)


def _interleaved(
    run: list[Shelf], arranged: Callable[[Shelf], Arrangement], anchors: dict[float, float]
) -> Iterator[tuple[Shelf, Slice]]:
    def keyed(shelf: Shelf) -> Iterator[tuple[float, tuple[Shelf, Slice]]]:
        return ((anchors[piece[0]], (shelf, piece)) for piece in slices_of(arranged(shelf), shelf.by_rows))

    return map(itemgetter(1), merge(*map(keyed, run), key=itemgetter(0)))


@lru_cache(maxsize=1_024)
def _keys(arrangement: Arrangement, by_rows: bool) -> set[float]:
    return keys_of(arrangement, by_rows)


def _snapped(keys: Iterable[float], tolerance: float) -> dict[float, float]:
    """Makes nearly aligned columns count as one."""
    anchors: dict[float, float] = {}
    anchor = None
    for key in sorted(keys):
        if anchor is None or key - anchor > tolerance:
            anchor = key
        anchors[key] = anchor
    return anchors
