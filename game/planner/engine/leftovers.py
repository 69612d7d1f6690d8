"""Finds the line to blame for each box on the error shelf."""

from collections.abc import Sequence
from typing import NamedTuple

from game.planner.engine.history import Step
from game.planner.model import Warehouse
from game.planner.model.misses import Miss


class Leftover(NamedTuple):
    step: int
    """An index among the steps."""
    row: int
    miss: Miss
    reason: str
    """With numbers. Empty if no move failed."""


def leftovers(warehouse: Warehouse, steps: Sequence[Step]) -> dict[int, Leftover]:
    """For every box on the error shelf, by id: the first move that failed since it last stood on a real shelf.

    If none did, it is the line that put the box there. `steps` are those that led to this state of the warehouse.
    """
    if not warehouse.shelves:
        return {}
    error, heaps = warehouse.error_shelf, (warehouse.error_shelf.id, warehouse.pending_shelf.id)
    searched = set(error.boxes)
    found: dict[int, Leftover] = {}
    for index in reversed(range(len(steps))):
        for row, before, after, reason, miss in reversed(steps[index].boxes) if searched else ():
            if after is None or after.id not in searched:
                continue
            if miss:
                found[after.id] = Leftover(index, row, miss, reason)
            elif after.id not in found and (before is None or before.shelf_id != after.shelf_id):
                found[after.id] = Leftover(index, row, Miss.SENT, "")
            if before is None or before.shelf_id not in heaps:
                searched.remove(after.id)
    return {box_id: found[box_id] for box_id in error.boxes if box_id in found}
