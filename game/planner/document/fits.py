"""Finding room: the best fits, together with what would go in now beside the boxes that are there."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.planner.document.drags import placed_records, room_on
from game.planner.document.facts import storage_shelves
from game.planner.faults import Fault
from game.planner.model import Box, BoxRecord, Shelf, Warehouse
from game.planner.placement.cells import cells_of
from game.planner.placement.room import has_ample_room
from game.planner.placement.stacking import Stacks
from game.planner.reports.best import Fit, fit_of

MOST_DRAWN = 1_500
MOST_COUNTED = 200
"""Room is counted box by box, as a move would place them, so only so far."""


class Candidate(NamedTuple):
    fit: Fit
    room: int
    addition: Callable[[], list[BoxRecord]]
    """Gives so many more boxes like the fit's, with made-up ids, where a move would put them now."""
    has_style: bool

    @property
    def room_text(self) -> str:
        return f"{self.room:,}{'+' * (self.room == MOST_COUNTED)}"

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
    if now:
        new, present = candidate.addition(), [box.record() for box in shelf.boxes.values()]
    else:
        cells = enumerate(islice(cells_of(candidate.fit.arrangement, shelf.by_rows), MOST_DRAWN), 1)
        new = [model._replace(id=-at, shelf_id=shelf.id, offset=offset, orientation=way) for at, (offset, way) in cells]
        present = []
    return present + new, frozenset(record.id for record in new)


def _candidates(warehouse: Warehouse, pairs: Iterable[tuple[Box, Shelf]], now: bool) -> list[Candidate]:
    """Those that fit at all, by how well they fill the empty shelf."""
    candidates = []
    copies: dict[Box, list[Box]] = {}
    rooms: dict[object, int] = {}

    def addition(box: Box, shelf: Shelf, wanted: int) -> list[BoxRecord]:
        like, record = copies.setdefault(box, []), box.record()
        like += [Box().assign(record._replace(id=-1 - at), box.shelf) for at in range(len(like), wanted)]
        return placed_records(like, room_on(warehouse, like[:wanted], shelf).placings)

    for box, shelf in pairs:
        try:
            fit = fit_of(warehouse, box, shelf)
        except Fault:
            continue  # a shelf so vast that the search passes the engine's limits
        if not fit.capacity:
            continue
        wanted = min(2 * fit.capacity, MOST_COUNTED)
        added = partial(addition, box, shelf, wanted)
        # Empty shelves of one size have the same room.
        key = box, shelf if shelf.boxes else (shelf.min, shelf.max, fit.options, shelf.tags.get("max-kg"))
        if key not in rooms:
            is_ample = wanted == MOST_COUNTED and has_ample_room(Stacks.of(shelf), box, fit.options, wanted)
            rooms[key] = wanted if is_ample else len(added())
        if rooms[key] or not now:
            has_style = any(other.style == box.style for other in shelf.boxes.values())
            candidates.append(Candidate(fit, rooms[key], added, has_style))
    return sorted(candidates, key=lambda each: -each.fit.share)
