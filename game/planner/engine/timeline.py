"""The state of a warehouse after any step of a plan."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.planner.dialect import Dialect
from game.planner.engine.history import BoxChange, Step, Touched, advance, rewind
from game.planner.engine.layout import resolve_layout
from game.planner.model import Product, Warehouse
from game.planner.model.geometry import Rule


class Setting(NamedTuple):
    """What holds for a whole plan, and so is in no step."""

    dialect: Dialect
    today: datetime.date
    rules: tuple[Rule, ...]
    layout: tuple[str, ...]
    colours: Mapping[str, str]
    racks: tuple[str, ...] = ()
    """The lines of the Racks sections that amend the layout."""
    unstocked: tuple[Product, ...] = ()


class Timeline:
    """One warehouse that can be taken to any moment. It starts empty, unless it is given that of the `end`."""

    def __init__(self, steps: Sequence[Step], setting: Setting, end: Warehouse | None = None) -> None:
        self.warehouse = end or Warehouse(setting.dialect, setting.today)
        self.position = 0
        """How many steps have been done."""
        self.steps: list[Step] = []
        self._take(steps, setting)
        self._lay_out()
        self.position = len(steps) if end else 0

    def seek(self, position: int) -> Touched:
        """Go to the moment when this many steps have been done."""
        position = max(0, min(position, len(self.steps)))
        between = self.steps[min(position, self.position) : max(position, self.position)]
        touched = (advance if position > self.position else rewind)(self.warehouse, between)
        self.position = position
        if any(step.shelves for step in between):
            self._lay_out()
        return touched

    def replace(self, steps: Sequence[Step], setting: Setting, kept: int) -> Touched:
        """Take the steps of a new run, whose first `kept` are the same. The position ends no later than those."""
        touched = self.seek(min(self.position, kept))
        before = self.setting
        self._take(steps, setting)
        # Every edit comes this way, and finding the layout's shelves would be most of its cost.
        is_same = (before.dialect, before.layout, before.racks) == (setting.dialect, setting.layout, setting.racks)
        shown = (shelf for run in self.warehouse.layout for bay in run for shelf, _ in bay)
        if not (is_same and all(self.warehouse.shelves.get(shelf.id) is shelf for shelf in shown)):
            self._lay_out()
        return touched

    def _take(self, steps: Sequence[Step], setting: Setting) -> None:
        self.steps, self.setting = list(steps), setting
        self._shelf_names = {
            change.id: change.after.name for step in steps for change in step.shelves if change.after is not None
        }
        warehouse = self.warehouse
        warehouse.dialect, warehouse.today, warehouse.rules, _, warehouse.colours, _, unstocked = setting
        warehouse.unstocked = {product[:2]: product for product in unstocked}

    def _lay_out(self) -> None:
        self.warehouse.layout = resolve_layout(self.warehouse, self.setting.layout, self.setting.racks)

    def history_of(self, box_id: int) -> list[tuple[int, BoxChange]]:
        """Every change to a box, oldest first, with the index of its step."""
        return [
            (index, change)
            for index, step in enumerate(self.steps)
            if step.counters_after.last_id >= box_id
            for change in step.boxes
            if change.id == box_id
        ]

    def shelf_name(self, shelf_id: int) -> str:
        """Also of a shelf that does not exist at this moment."""
        shelf = self.warehouse.shelves.get(shelf_id)
        return shelf.name if shelf else self._shelf_names.get(shelf_id, "a part of a split shelf")
