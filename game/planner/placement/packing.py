"""Gives boxes the cells of one bay."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Protocol

from game.core.english import counted
from game.planner.dialect import STANDARD
from game.planner.faults import quoted
from game.planner.model import Box, Shelf, Warehouse
from game.planner.placement.bays import Offer
from game.planner.placement.queue import Cell, CellQueue
from game.planner.placement.regions import origins
from game.planner.placement.rules import RuleFinder, options_for, possible_options
from game.planner.placement.runs import Run, Stretch, reopen_freed_shelves, runs_of
from game.planner.placement.shortfall import why_left_over
from game.planner.placement.tiling import best_arrangement
from game.planner.placement.vacancies import Need
from game.planner.syntax.locations import GRID_MODES, Modes

_Taken = list[tuple[Box, Cell]]
_START = attrgetter("start")


class Remarks(Protocol):
    """Whoever runs the move."""

    warns: bool

    def warn(self, message: str, *, hint: str = "", code: str = "") -> None: ...

    def differs_from_original(self, message: str) -> None: ...


def pack(
    warehouse: Warehouse,
    boxes: Iterable[Box],
    stretches: Sequence[Stretch],
    modes: Modes,
    rule: RuleFinder | None,
    remarks: Remarks,
) -> tuple[list[Box], list[Box]]:
    """Place boxes in the order given. Returns those that were placed, and those that stay where they were."""
    placed: list[Box] = []
    unplaced: list[Box] = []
    runs, dialect, journal = runs_of(warehouse, stretches, modes), warehouse.dialect, warehouse.journal
    skips = modes[0] in GRID_MODES or any(run.vacancies for run in runs)
    for (_, size), grouped in groupby(boxes, attrgetter("style", "size")):
        group = list(grouped)
        offer = Offer(size, modes, partial(options_for, warehouse, group[0], rule=rule), dialect)
        has_breaks = any(map(_START, group))
        if modes[0] == "sorted":
            taken, left = _take_sorted(group, offer.cells(runs), has_breaks and dialect.follows_original)
        else:
            need = _need(warehouse, group[0], rule, runs) if skips and not has_breaks else None
            taken = _take_in_turn(group, offer.cells(runs, need), has_breaks)
            left = group[len(taken) :]
        if offer.has_slid_into_a_box:
            remarks.differs_from_original(
                "a cell that slides into a box is not used; the original lets the two overlap"
            )
        if remarks.warns and not dialect.slack and modes[0] not in GRID_MODES:
            _warn_of_rounding(offer, group, taken, remarks)
        for box, cell in taken:
            warehouse.place(box, cell.shelf, cell.offset, cell.orientation)
        placed += [box for box, _ in taken] if left else group
        unplaced += left
        if journal and journal.shortfalls:
            for box, _ in taken:
                journal.shortfalls.pop(box.id, None)
        if left and journal:
            journal.note_shortfall(left, why_left_over(left[0], runs, offer, len(taken), dialect.slack))
    return placed, unplaced


def _need(warehouse: Warehouse, box: Box, rule: RuleFinder | None, runs: Sequence[Run]) -> Need:
    reopen_freed_shelves(warehouse)
    return Need.of(box.size, possible_options(warehouse, box, rule, any(run.has_deadzone for run in runs)))


def _warn_of_rounding(offer: Offer, group: list[Box], taken: _Taken, remarks: Remarks) -> None:
    """The original divides 91.8 by 15.3, gets a hair under 6, and so places five boxes."""
    filled: Counter[Shelf] | None = None
    for shelf, arrangement in offer.arrangements.items():
        if arrangement.total >= len(group):
            continue
        filled = filled or Counter(cell.shelf for _, cell in taken)
        starts = origins(shelf, offer.modes)
        if filled[shelf] == arrangement.total and any(side % 1 for sides in (offer.size, *starts) for side in sides):
            best = best_arrangement(offer.options_on(shelf), offer.size, shelf.min, shelf.max, starts, STANDARD.slack)
            if best.total > arrangement.total:
                fit = counted(best.total, "box", "boxes")
                message = f"{quoted(shelf.name)} has room for exactly {fit} of {quoted(group[0].style)}"
                hint = "the whp dialect rounds as the original does; make the shelf 0.01 cm larger"
                remarks.warn(f"{message}, but gets {arrangement.total:,}", hint=hint, code="exact-fit")


def _take_in_turn(group: list[Box], cells: Iterable[Cell], has_breaks: bool) -> _Taken:
    if not has_breaks:
        return list(zip(group, (cell for cell in cells if cell.blockers is None), strict=False))
    queue = CellQueue(cells)
    taken: _Taken = []
    for box in group:
        cell = queue.take_for(box.start, taken[-1][1].shelf if taken else None)
        if cell is None:
            break
        taken.append((box, cell))
    return taken


def _take_sorted(group: list[Box], cells: Iterator[Cell], has_breaks: bool) -> tuple[_Taken, list[Box]]:
    """Fill the gaps between boxes of the same style so that their contents stay in order."""
    waiting = group
    taken: _Taken = []
    broken_off: list[Box] = []
    gap: list[Cell] = []
    opening: Cell | None = None
    lowest = None

    def fill_gap(highest: str | None) -> None:
        nonlocal waiting, opening
        fits = [
            (lowest is None or lowest <= box.content) and (highest is None or box.content <= highest) for box in waiting
        ]
        accepted = [box for box, fit in zip(waiting, fits, strict=True) if fit]
        chosen = sorted(accepted[: len(gap)], key=attrgetter("content"))
        given = _take_in_turn(chosen, _counted_from(opening, gap) if opening else gap, has_breaks)
        taken.extend(given)
        broken_off.extend(chosen[len(given) :])
        waiting = accepted[len(gap) :] + [box for box, fit in zip(waiting, fits, strict=True) if not fit]
        gap.clear()
        opening = None

    for cell in cells:
        opening = opening or cell
        if cell.blockers is None:
            if has_breaks or len(gap) < len(waiting):
                gap.append(cell)
        elif contents := [box.content for box in cell.blockers if box.style == group[0].style]:
            fill_gap(min(contents))
            lowest = max(contents)
            fill_gap(min(contents))
        if not waiting:
            break
    fill_gap(None)
    return taken, broken_off + waiting if taken else group


def _counted_from(first: Cell, cells: list[Cell]) -> Iterator[Cell]:
    """To a break, a gap starts a slice."""
    for cell in cells:
        yield cell._replace(slice=cell.slice - first.slice, slot=cell.slot - first.slot * (cell.slice == first.slice))
