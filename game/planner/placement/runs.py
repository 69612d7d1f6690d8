"""Cuts the shelves of a bay into runs, which are filled one after another."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.planner.model import Shelf, Vector, Warehouse
from game.planner.placement.vacancies import Vacancies
from game.planner.syntax.locations import GRID_MODES, Modes

Stretch = tuple[Sequence[Shelf], bool]
"""Shelves that are filled together, and whether they exit on top."""

MANY_SHELVES = 32
"""From this many on, it pays to remember which have room."""
_LISTS_REMEMBERED = 16
_MEASURES: tuple[Callable[[Vector], float], ...] = (itemgetter(0), itemgetter(1), itemgetter(2), min)


class Run(NamedTuple):
    shelves: Sequence[Shelf]
    is_interleaved: bool = False
    """Whether a slice of each shelf is filled in turn, and not shelf after shelf."""
    vacancies: Vacancies | None = None
    has_deadzone: bool = True
    largest: Sequence[Shelf] = ()
    """With `vacancies`: the longest, the deepest and the tallest shelf, and the one whose shortest side is longest."""


_Key = tuple[Shelf, Shelf, int, bool, Modes]
_REMEMBERED: WeakKeyDictionary[Warehouse, dict[_Key, tuple[Sequence[Shelf], list[Run]]]] = WeakKeyDictionary()


def runs_of(warehouse: Warehouse, stretches: Sequence[Stretch], modes: Modes) -> list[Run]:
    runs: list[Run] = []
    known = _REMEMBERED.get(warehouse, {})
    while len(known) > _LISTS_REMEMBERED:
        del known[next(iter(known))]
    for shelves, exit_on_top in stretches:
        if len(shelves) < MANY_SHELVES or modes[0] in GRID_MODES:
            runs += _cut(shelves, exit_on_top)
        else:
            runs += _remembered(warehouse, shelves, exit_on_top, modes)
    return runs


def reopen_freed_shelves(warehouse: Warehouse) -> None:
    """To be called before any vacancies are asked: even within one move, a box may leave one shelf for another."""
    for _, runs in _REMEMBERED.get(warehouse, {}).values() if warehouse.freed_shelves else ():
        for run in runs:
            if run.vacancies:
                run.vacancies.reopen(warehouse.freed_shelves)
    warehouse.freed_shelves.clear()


def _cut(shelves: Sequence[Shelf], exit_on_top: bool) -> list[Run]:
    runs = []
    for by_rows, grouped in groupby(shelves, attrgetter("by_rows")):
        alike = list(grouped)
        runs.append(Run(alike, by_rows != exit_on_top and len(alike) > 1))
    return runs


def _remembered(warehouse: Warehouse, shelves: Sequence[Shelf], exit_on_top: bool, modes: Modes) -> list[Run]:
    """A loop of moves names the same shelves again and again."""
    known = _REMEMBERED.setdefault(warehouse, {})
    key = shelves[0], shelves[-1], len(shelves), exit_on_top, modes
    listed, runs = known.pop(key, ((), []))
    if listed is not shelves and listed != shelves:
        runs = [_with_vacancies(run, modes) for run in _cut(shelves, exit_on_top)]
    known[key] = shelves, runs
    return runs


def _with_vacancies(run: Run, modes: Modes) -> Run:
    has_deadzone = "deadzone" in map(attrgetter("type"), run.shelves)
    by_size = {shelf.max: shelf for shelf in reversed(run.shelves)}
    largest = [by_size[max(by_size, key=measure)] for measure in _MEASURES]
    return run._replace(vacancies=Vacancies(run.shelves, modes), has_deadzone=has_deadzone, largest=largest)
