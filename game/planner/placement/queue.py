"""A queue of free cells that can skip to the next slot, slice or shelf."""

from collections.abc import Iterable
from typing import NamedTuple

from game.planner.model import Box, Shelf, Vector


class Cell(NamedTuple):
    """A place that a shelf offers."""

    shelf: Shelf
    offset: Vector
    orientation: str
    slice: int
    """Counted through the whole bay."""
    slot: int
    """Counted within its slice."""
    blockers: list[Box] | None
    """None if it is free."""


class CellQueue:
    """The free cells. The current slice and slot are those last taken from, or the first."""

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        self._cells = (cell for cell in cells if cell.blockers is None)
        self.next = next(self._cells, None)
        self._current = (0, 0)
        self._slot_is_used = False

    def take(self) -> Cell | None:
        cell = self.next
        if cell:
            self._current, self._slot_is_used = (cell.slice, cell.slot), True
            self.next = next(self._cells, None)
        return cell

    def take_for(self, start: str, previous: Shelf | None) -> Cell | None:
        """The cell for a box with this break, given the shelf of the box before it."""
        if start == "new-slot" and self._slot_is_used:
            self.drop_slot()
        while start in ("new-slice", "new-shelf"):
            if self.next and self.next.slot > 0:
                self.drop_slice()
            if start == "new-slice" or not self.next or self.next.shelf is not previous:
                break
            self.take()
        return self.take()

    def drop_slot(self) -> None:
        while self.next and (self.next.slice, self.next.slot) <= self._current:
            self.next = next(self._cells, None)
        self._move_on()

    def drop_slice(self) -> None:
        while self.next and self.next.slice <= self._current[0]:
            self.next = next(self._cells, None)
        self._move_on()

    def _move_on(self) -> None:
        self._slot_is_used = False
        if self.next:
            self._current = (self.next.slice, self.next.slot)
