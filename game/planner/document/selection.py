"""What the user has selected: some boxes, or some shelves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.english import counted
from game.planner.model import Box, Shelf, Warehouse


class Subject(NamedTuple):
    """What an action is done to: some boxes, or some shelves."""

    name: str
    boxes: Sequence[Box] = ()
    shelves: Sequence[Shelf] = ()

    @property
    def items(self) -> Sequence[Box | Shelf]:
        return self.boxes or self.shelves


class Selection(NamedTuple):
    """It goes by id, so a box that the timeline takes away is selected again when it comes back."""

    ids: tuple[int, ...] = ()
    """In the order in which they were selected. Boxes and shelves never share an id."""
    name: str = ""
    """That of a whole run or bay."""

    @classmethod
    def of(cls, items: Iterable[Box | Shelf], name: str = "") -> "Selection":
        return cls(tuple(dict.fromkeys(item.id for item in items)), name)

    def subject(self, warehouse: Warehouse) -> Subject | None:
        if boxes := [box for key in self.ids if (box := warehouse.boxes.get(key))]:
            return Subject(counted(len(boxes), "box", "boxes") if boxes[1:] else boxes[0].name, boxes=boxes)
        if shelves := [shelf for key in self.ids if (shelf := warehouse.shelves.get(key))]:
            name = (self.name or counted(len(shelves), "shelf", "shelves")) if shelves[1:] else shelves[0].name
            return Subject(name, shelves=shelves)
        return None
