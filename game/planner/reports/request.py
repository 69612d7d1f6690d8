"""What a report is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.planner.engine.selection import select_boxes
from game.planner.model import Box, Warehouse
from game.planner.syntax.plan import Plan

if TYPE_CHECKING:
    from game.planner.engine.history import Step


@dataclass(frozen=True)
class Request:
    warehouse: Warehouse
    plan: Plan | None = None
    """Needed by the reports that print the plan again."""
    parameter: str = ""
    history: Sequence["Step"] = ()
    assumed_dialect: str = "standard"
    """The dialect in which a printed plan will be read if it names none."""

    def boxes_by_age(self) -> list[Box]:
        """What the parameter selects or, without one, every box in order of creation."""
        return select_boxes(self.warehouse, self.parameter) if self.parameter else list(self.warehouse.boxes.values())

    def boxes_by_shelf(self) -> list[Box]:
        """What the parameter selects or, without one, every box, shelf by shelf in order of arrival."""
        if self.parameter:
            return select_boxes(self.warehouse, self.parameter)
        return [box for shelf in self.warehouse.shelves.values() for box in shelf.boxes.values()]
