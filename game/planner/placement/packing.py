"""Gives boxes the cells of one bay."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter

from game.planner.model import Box, Warehouse
from game.planner.placement.bays import Stretch, cells_in_bay
from game.planner.placement.queue import Cell, CellQueue
from game.planner.placement.rules import RuleFinder, options_for
from game.planner.placement.shortfall import why_left_over
from game.planner.syntax.locations import Modes

_Taken = list[tuple[Box, Cell]]


def pack(
    warehouse: Warehouse,
    boxes: Iterable[Box],
    stretches: Sequence[Stretch],
    modes: Modes,
    rule: RuleFinder | None = None,
) -> tuple[list[Box], list[Box]]:
    """Place boxes in the order given. Returns those that were placed, and those that stay where they were."""
    placed: list[Box] = []
    unplaced: list[Box] = []
    for (_, size), grouped in groupby(boxes, attrgetter("style", "size")):
        group = list(grouped)
        options_on = partial(options_for, warehouse, group[0], rule=rule)
        cells = cells_in_bay(stretches, size, modes, options_on)
        if modes[0] == "sorted":
            taken, left = _take_sorted(group, cells)
        else:
            taken = _take_in_turn(group, cells)
            left = group[len(taken) :]
        for box, cell in taken:
            warehouse.place(box, cell[0], cell[1], cell[2])
        placed += [box for box, _ in taken] if left else group
        unplaced += left
        if warehouse.journal and warehouse.journal.reasons:
            for box, _ in taken:
                warehouse.journal.reasons.pop(box.id, None)
        if left and warehouse.journal:
            shelves = [shelf for listed, _ in stretches for shelf in listed]
            reason = why_left_over(left[0], shelves, modes, options_on, len(taken))
            warehouse.journal.reasons.update((box.id, reason) for box in left)
    return placed, unplaced


def _take_in_turn(group: list[Box], cells: Iterator[Cell]) -> _Taken:
    if not any(map(attrgetter("start"), group)):
        return list(zip(group, (cell for cell in cells if cell[-1] is None), strict=False))
    queue = CellQueue(cells)
    taken: _Taken = []
    for box in group:
        cell = queue.take_for(box.start, taken[-1][1][0] if taken else None)
        if cell is None:
            break
        taken.append((box, cell))
    return taken


def _take_sorted(group: list[Box], cells: Iterator[Cell]) -> tuple[_Taken, list[Box]]:
    """Fill the gaps between boxes of the same style so that their contents stay in order."""
    waiting = group
    taken: _Taken = []
    gap: list[Cell] = []
    lowest = None

    def fill_gap(highest: str | None) -> None:
        nonlocal waiting
        fits = [
            (lowest is None or lowest <= box.content) and (highest is None or box.content <= highest) for box in waiting
        ]
        accepted = [box for box, fit in zip(waiting, fits, strict=True) if fit]
        taken.extend(zip(sorted(accepted[: len(gap)], key=attrgetter("content")), gap, strict=False))
        waiting = accepted[len(gap) :] + [box for box, fit in zip(waiting, fits, strict=True) if not fit]
        gap.clear()

    for cell in cells:
        blockers = cell[-1]
        if blockers is None:
            if len(gap) < len(waiting):
                gap.append(cell)
        elif contents := [box.content for box in blockers if box.style == group[0].style]:
            fill_gap(min(contents))
            lowest = max(contents)
            fill_gap(min(contents))
        if not waiting:
            break
    fill_gap(None)
    return taken, waiting if taken else group
