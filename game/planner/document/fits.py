"""Finding room: the best fits, together with what would go in now beside the boxes that are there."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.planner.document.facts import storage_shelves
from game.planner.faults import Fault
from game.planner.model import Box, BoxRecord, Shelf, Warehouse
from game.planner.placement.cells import cells_of
from game.planner.placement.regions import origins
from game.planner.placement.tiling import Arrangement, best_arrangement
from game.planner.reports.best import Fit, fit_of

# In a step of the stack or beside it. On top of everything, boxes would often hang in the air.
MODES = ("best", "right")
MOST_DRAWN = 1_500


class Candidate(NamedTuple):
    fit: Fit
    addition: Arrangement
    has_style: bool

    @property
    def room(self) -> int:
        return self.addition.total

    @property
    def key(self) -> tuple[int, int]:
        return self.fit.box.id, self.fit.shelf.id


def shelves_for(warehouse: Warehouse, box: Box, wanted: int, *, now: bool) -> list[Candidate]:
    """Best first. For room `now`: shelves that take all `wanted`, with their like or most snugly; then the roomiest."""
    shelves = [shelf for shelf in storage_shelves(warehouse) if not (now and shelf is box.shelf)]
    candidates = _candidates(warehouse, ((box, shelf) for shelf in shelves), now)
    if now:
        candidates.sort(key=lambda each: (-min(each.room, wanted), not each.has_style, each.room))
    return candidates


def styles_for(warehouse: Warehouse, shelf: Shelf, *, now: bool) -> list[Candidate]:
    """Best first. For room `now`, by the volume that would be added."""
    kinds = {(box.style, box.size): box for box in reversed(warehouse.boxes.values())}
    candidates = _candidates(warehouse, ((kinds[kind], shelf) for kind in sorted(kinds)), now)
    if now:
        candidates.sort(key=lambda each: -each.room * each.fit.box.volume)
    return candidates


def arranged(candidate: Candidate, *, now: bool) -> tuple[list[BoxRecord], frozenset[int]]:
    """The boxes that the shelf would hold, and the made-up ids of the new ones."""
    shelf, model = candidate.fit.shelf, candidate.fit.box.record()
    cells = cells_of(candidate.addition if now else candidate.fit.arrangement, shelf.by_rows)
    new = [
        model._replace(id=-number, shelf_id=shelf.id, offset=offset, orientation=orientation)
        for number, (offset, orientation) in enumerate(islice(cells, MOST_DRAWN), 1)
    ]
    present = [box.record() for box in shelf.boxes.values()] if now else []
    return present + new, frozenset(record.id for record in new)


def _candidates(warehouse: Warehouse, pairs: Iterable[tuple[Box, Shelf]], now: bool) -> list[Candidate]:
    """Those that fit at all, by how well they fill the empty shelf."""
    candidates = []
    for box, shelf in pairs:
        try:
            fit = fit_of(warehouse, box, shelf)
            addition = best_arrangement(fit.options, box.size, shelf.min, shelf.max, origins(shelf, MODES))
        except Fault:
            continue  # a shelf so vast that the search passes the engine's limits
        if addition.total if now else fit.capacity:
            has_style = any(other.style == box.style for other in shelf.boxes.values())
            candidates.append(Candidate(fit, addition, has_style))
    return sorted(candidates, key=lambda each: -each.fit.share)
