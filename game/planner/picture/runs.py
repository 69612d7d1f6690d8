"""Which shelves are drawn together, and what each run and bay is called."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple, TypeVar

from game.planner.model import Bay, LayoutShelf, Shelf, Warehouse

_T = TypeVar("_T")

MOST_BAYS_GUESSED = 10
MOST_LEVELS_GUESSED = 8
_SEPARATORS = "./-_ "
_AISLE = re.compile(r"[^./\-_ ]+(?=[./\-_ ])|[^\W\d]+(?=\d)|.*", re.DOTALL)


class RunPlan(NamedTuple):
    """A run before it has a place. `number` counts the layout's lines from 1, and goes on past them."""

    number: int
    name: str
    bays: tuple[Bay, ...]
    in_layout: bool

    @property
    def shelves(self) -> list[Shelf]:
        return list(dict.fromkeys(shelf for bay in self.bays for shelf, _ in bay))

    def keeping(self, is_wanted: Callable[[Shelf], bool]) -> "RunPlan":
        bays = (tuple(entry for entry in bay if is_wanted(entry.shelf)) for bay in self.bays)
        return self._replace(bays=tuple(filter(None, bays)))


def plan_runs(warehouse: Warehouse) -> list[RunPlan]:
    """The lines of the layout, then runs guessed from the names of the shelves that it leaves out."""
    lines = [tuple(filter(None, line)) for line in warehouse.layout]
    placed = {shelf.id for line in lines for bay in line for shelf, _ in bay}
    missing = [shelf for shelf in warehouse.shelves.values() if shelf.id not in placed]
    runs = [*lines, *_guessed_runs(missing, holding_shelves(warehouse))]
    names = [_aisles(bays) for bays in runs]
    uses = Counter(name for name, bays in zip(names, runs, strict=True) if not _is_named_after_title(bays))
    return [
        RunPlan(number, _titled(name if uses[name] == 1 else _span(bays), bays), bays, number <= len(lines))
        for number, (name, bays) in enumerate(zip(names, runs, strict=True), 1)
        if bays
    ]


def holding_shelves(warehouse: Warehouse) -> frozenset[int]:
    """The ids of the error and pending shelves."""
    return frozenset((warehouse.error_shelf.id, warehouse.pending_shelf.id) if warehouse.shelves else ())


def bay_name(bay: Bay) -> str:
    """`W01.03` for `W01.03/0` to `W01.03/3`; `A1–A3` where the names have no common part of their own."""
    names = [shelf.name for shelf, _ in bay]
    if len(set(names)) == 1:
        return names[0].partition("/")[0] or names[0]
    common = "".join(column[0] for column in takewhile(lambda column: len(set(column)) == 1, zip(*names, strict=False)))
    stem = common[: max(map(common.rfind, _SEPARATORS)) + 1].rstrip(_SEPARATORS)
    return stem or f"{names[0]}–{names[-1]}"


def _guessed_runs(shelves: list[Shelf], holding: frozenset[int]) -> Iterator[tuple[Bay, ...]]:
    yield from (((LayoutShelf(shelf),),) for shelf in shelves if shelf.id in holding)
    ordinary = sorted(
        (shelf for shelf in shelves if shelf.id not in holding), key=lambda shelf: natural_order(shelf.name)
    )
    for _, aisle in groupby(ordinary, key=lambda shelf: _aisle(shelf.name)):
        bays: list[Bay] = []
        for _, levels in groupby(aisle, key=lambda shelf: shelf.name.partition("/")[0]):
            bays += _pieces(tuple(map(LayoutShelf, levels)), MOST_LEVELS_GUESSED)
        yield from _pieces(tuple(bays), MOST_BAYS_GUESSED)


def _pieces(items: tuple[_T, ...], size: int) -> list[tuple[_T, ...]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def natural_order(name: str) -> list[str]:
    """Sorts `A2` before `A10`."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def _aisle(name: str) -> str:
    match = _AISLE.match(name)
    return match[0] if match else name


def _aisles(bays: Sequence[Bay]) -> str:
    if len(bays) == 1:
        return bay_name(bays[0])
    real = [bay for bay in bays if "sep" not in bay[0].shelf.tags] or bays
    aisles = list(dict.fromkeys(_aisle(bay[0].shelf.name) for bay in real))
    if len(aisles) <= 3:
        return " · ".join(aisles)
    return f"{min(aisles, key=natural_order)} – {max(aisles, key=natural_order)}"


def _titled(name: str, bays: Sequence[Bay]) -> str:
    """The name, followed by the first `run-title` among the shelves; or that alone, if they are named after it."""
    return _title(bays)[0] if _is_named_after_title(bays) else " · ".join(filter(None, (name, *_title(bays))))


def _title(bays: Sequence[Bay]) -> tuple[str, ...]:
    return next((shelf.tags["run-title"] for bay in bays for shelf, _ in bay if "run-title" in shelf.tags), ())


def _is_named_after_title(bays: Sequence[Bay]) -> bool:
    title = _title(bays)
    return len(title) == 1 and all(shelf.name.startswith(f"{title[0]}-") for bay in bays for shelf, _ in bay)


def _span(bays: Sequence[Bay]) -> str:
    if len(bays) == 1:
        return bay_name(bays[0])
    return f"{bay_name(bays[0]).partition('–')[0]} – {bay_name(bays[-1]).rpartition('–')[2]}"
