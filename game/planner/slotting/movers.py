"""Which boxes a job must find a place for, which it may move if that pays, and which it has to leave."""

from collections.abc import Iterator
from typing import NamedTuple

from game.planner.model import Box, Shelf, Warehouse
from game.planner.placement.ordering import lifting_order
from game.planner.placement.stacking import Stacks
from game.planner.placement.storage import is_storage, is_waiting
from game.planner.slotting.job import Job
from game.planner.slotting.rules import PINNED, Zones


class Movers(NamedTuple):
    homeless: list[Box]
    """Those that wait, or stand where they may not stay, in an order in which they can be taken."""
    optional: frozenset[int]
    pinned: list[Box]
    """These three would be homeless, but cannot be taken."""
    blocked: dict[Box, str]
    """With the name of a box that stays in its way."""
    over_budget: list[Box]
    spare_moves: int
    """What the homeless leave of the budget."""


def choose_movers(warehouse: Warehouse, job: Job, zones: Zones) -> Movers:
    waiting: list[Box] = []
    misplaced: dict[Shelf, list[Box]] = {}
    optional, pinned = set(), []
    for shelf, box in _candidates(warehouse, job):
        must_go = not is_storage(warehouse, shelf) or _is_misplaced(box, job, zones)
        if PINNED in box.tags or box.id in job.pinned:
            pinned += [box] * must_go
        elif is_waiting(warehouse, shelf):
            waiting.append(box)
        elif must_go:
            misplaced.setdefault(shelf, []).append(box)
        else:
            optional.add(box.id)
    leaving: list[Box] = []
    blocked: dict[Box, str] = {}
    # A budget that cannot clear everything goes furthest on the shelves with least on them.
    for shelf, boxes in sorted(misplaced.items(), key=lambda item: len(item[1])):
        leaving += _accessible(shelf, boxes, blocked) if is_storage(warehouse, shelf) else boxes
    budget = len(warehouse.boxes) if job.most_moves is None else job.most_moves
    spare = max(0, budget - len(leaving))
    return Movers(
        waiting + leaving[:budget], frozenset(optional if spare else ()), pinned, blocked, leaving[budget:], spare
    )


def _candidates(warehouse: Warehouse, job: Job) -> Iterator[tuple[Shelf, Box]]:
    is_named = job.boxes is not None or job.sources is not None
    for shelf in warehouse.shelves.values():
        if job.sources is not None and shelf.id not in job.sources:
            continue
        if job.goal == "clear" or (job.goal == "put-away" and is_named):
            is_source = True
        else:
            is_source = is_waiting(warehouse, shelf) if job.goal == "put-away" else is_storage(warehouse, shelf)
        if is_source:
            yield from ((shelf, box) for box in shelf.boxes.values() if job.boxes is None or box.id in job.boxes)


def _is_misplaced(box: Box, job: Job, zones: Zones) -> bool:
    if job.goal == "clear" or (job.goal == "put-away" and job.targets is not None and box.shelf.id not in job.targets):
        return True
    return job.goal != "consolidate" and box.shelf.id in zones.barred(box)


def _accessible(shelf: Shelf, boxes: list[Box], blocked: dict[Box, str]) -> list[Box]:
    stacks, found = Stacks.of(shelf), []
    going = {box.id for box in boxes}
    for each in lifting_order([stacks.solids[box.id] for box in boxes]):
        if staying := [other for other in stacks.in_the_way(each) if other.id not in going]:
            going.remove(each.id)
            blocked[shelf.boxes[each.id]] = staying[0].name
        else:
            found.append(shelf.boxes[each.id])
    return found
