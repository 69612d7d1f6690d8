"""Works out "put these boxes on that shelf" as an edit. The preview is the very places that the edit gives them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.english import counted
from game.planner.document.naming import is_heap
from game.planner.model import ORIGIN, Box, BoxRecord, Shelf, Warehouse
from game.planner.model.edits import Edit, Move, Placing
from game.planner.placement.room import Room, find_room
from game.planner.placement.rules import options_for


class Preview(NamedTuple):
    """What dropping would do. Boxes that do not fit stay where they are."""

    shelf: Shelf
    carried: int
    """Not counting those that are on the shelf already, which stay put."""
    placed: tuple[BoxRecord, ...] = ()
    edit: Edit | None = None
    reason: str = ""
    """Why some did not fit."""

    @property
    def summary(self) -> str:
        fit = len(self.placed)
        if not self.carried:
            return f"Already on {self.shelf.name}"
        if not fit:
            return f"No room on {self.shelf.name}"
        if fit < self.carried:
            return f"{fit:,} of {self.carried:,} fit on {self.shelf.name}"
        return f"Fits on {self.shelf.name}" if fit == 1 else f"All {fit:,} fit on {self.shelf.name}"


def preview(warehouse: Warehouse, boxes: Sequence[Box], shelf: Shelf) -> Preview:
    if warehouse.shelves_called(shelf.name)[0] is not shelf:
        return Preview(shelf, len(boxes), reason="several shelves have this name, so a plan cannot tell them apart")
    coming = [box for box in boxes if box.shelf is not shelf]
    placings, left = room_on(warehouse, coming, shelf)
    placed = placed_records(coming, placings)
    edit = Edit(_title(placed, shelf), (Move(placings),)) if placed else None
    return Preview(shelf, len(coming), tuple(placed), edit, next((each.reason for each in left.values()), ""))


def room_on(warehouse: Warehouse, boxes: Sequence[Box], shelf: Shelf) -> Room:
    """Whoever aims at a shelf may put a box on another product, if nowhere else is left."""
    if is_heap(warehouse, shelf):
        return Room(tuple(Placing(box.id, shelf.id, ORIGIN, box.orientation) for box in boxes), {})
    return find_room(shelf, boxes, lambda box: options_for(warehouse, box, shelf), may_bury=True)


def placed_records(boxes: Iterable[Box], placings: Iterable[Placing]) -> list[BoxRecord]:
    by_id = {box.id: box for box in boxes}
    return [
        by_id[key].record()._replace(shelf_id=shelf, offset=offset, orientation=orientation)
        for key, shelf, offset, orientation in placings
    ]


def _title(placed: Sequence[BoxRecord], shelf: Shelf) -> str:
    styles = {record.style for record in placed}
    if len(placed) == 1:
        what = placed[0].name
    else:
        what = f"{len(placed):,} x {placed[0].style}" if len(styles) == 1 else counted(len(placed), "box", "boxes")
    # Only ASCII is added to what the plan says already, so that the title fits whatever encoding the file has.
    return f"{what} to {shelf.name}"
