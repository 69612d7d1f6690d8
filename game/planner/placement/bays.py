"""The order in which the cells of several shelves are offered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from heapq import merge
from operator import itemgetter

from game.planner.dialect import Dialect
from game.planner.model import Shelf, Vector
from game.planner.model.geometry import Option
from game.planner.placement.cells import Slice, keys_of, places_in, slices_of
from game.planner.placement.grids import Grid, best_grid
from game.planner.placement.queue import Cell
from game.planner.placement.regions import origins
from game.planner.placement.runs import Run
from game.planner.placement.tiling import Arrangement, best_arrangement
from game.planner.placement.vacancies import Need
from game.planner.syntax.locations import GRID_MODES, Modes

_WIDEST_SNAP = 20
_as_cell = partial(tuple.__new__, Cell)
"""A third of the cost of `Cell(…)`, for every box that is moved."""


class Offer:
    """The cells that a bay has for boxes of one size.

    A shelf is not even arranged until it is reached, so nothing may be placed while cells are being taken.
    """

    def __init__(
        self, size: Vector, modes: Modes, options_on: Callable[[Shelf], tuple[Option, ...]], dialect: Dialect
    ) -> None:
        self.size, self.modes, self.options_on, self._dialect = size, modes, options_on, dialect
        self.arrangements: dict[Shelf, Arrangement] = {}
        """Of the shelves reached so far."""
        self.has_slid_into_a_box = False
        self._grids: dict[Shelf, Grid] = {}

    def cells(self, runs: Sequence[Run], need: Need | None = None) -> Iterator[Cell]:
        """Given the `need` of a box, full shelves are passed over. Their empty slices, which breaks count, go too."""
        for number, (shelf, piece) in enumerate(self._slices(runs, need)):
            grid = self._grids.get(shelf)
            for slot, (offset, orientation) in places_in(piece, shelf.by_rows):
                if grid is None:
                    yield _as_cell((shelf, offset, orientation, number, slot, None))
                    continue
                blockers = grid.blockers(offset, orientation, 0.0)
                if blockers is None and grid.slide:
                    blockers = grid.blockers(offset, orientation, grid.slide)
                    self.has_slid_into_a_box |= blockers is not None
                yield Cell(shelf, grid.moved(offset, grid.slide), orientation, number, slot, blockers)

    def _arranged(self, shelf: Shelf) -> Arrangement:
        if shelf not in self.arrangements:
            options, modes = self.options_on(shelf), self.modes
            if modes[0] in GRID_MODES:
                grid = self._grids[shelf] = best_grid(shelf, self.size, options, modes[0], self._dialect)
                self.arrangements[shelf] = grid.arrangement
            else:
                self.arrangements[shelf] = best_arrangement(
                    options, self.size, shelf.min, shelf.max, origins(shelf, modes), self._dialect.slack
                )
        return self.arrangements[shelf]

    def _slices(self, runs: Sequence[Run], need: Need | None) -> Iterator[tuple[Shelf, Slice]]:
        anchors: dict[float, float] | None = None
        for run in runs:
            if not run.is_interleaved:
                for shelf in run.vacancies.meeting(need) if run.vacancies and need else run.shelves:
                    arrangement = self._arranged(shelf)
                    if not (need and shelf in self._grids and not self._grids[shelf].free):
                        for piece in slices_of(arrangement, shelf.by_rows):
                            yield shelf, piece
                continue
            if anchors is None:
                pool = (_keys(self._arranged(shelf), shelf.by_rows) for every in runs for shelf in every.shelves)
                anchors = _snapped(frozenset().union(*pool), min(_WIDEST_SNAP, *self.size) / 2)
            yield from _interleaved(run.shelves, self._arranged, anchors)


def _interleaved(
    run: Sequence[Shelf], arranged: Callable[[Shelf], Arrangement], anchors: dict[float, float]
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
