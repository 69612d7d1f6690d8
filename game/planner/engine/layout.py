"""Finds the shelves that the lines of a Layout name."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.planner import limits
from game.planner.engine.destinations import names_a_shelf
from game.planner.engine.selection import named_shelves
from game.planner.faults import LimitReached
from game.planner.model import ORIGIN, Bay, LayoutRun, LayoutShelf, ShelfRecord, Warehouse
from game.planner.syntax.locations import join_spaced_names
from game.planner.syntax.racks import amendments_of
from game.planner.syntax.text import split


def resolve_layout(warehouse: Warehouse, lines: Iterable[str], racks: Sequence[str] = ()) -> tuple[LayoutRun, ...]:
    """Bays and runs that have no shelf at this moment are left out. `racks` are the Racks lines below the Layout."""
    if not racks:
        return tuple(run for line in lines if (run := resolve_run(warehouse, line)))
    shelves = warehouse.shelves
    runs = [
        [[LayoutShelf(shelves[old.id], mirrored) for old, mirrored in bay if old.id in shelves] for bay in run]
        for run in resolve_layout(before_racks(warehouse, racks), lines)
    ]
    for names in amendments_of(racks).runs:
        bays = [[LayoutShelf(shelf) for name in bay for shelf in warehouse.shelves_called(name)[:1]] for bay in names]
        shown = {each.shelf for bay in bays for each in bay}
        same = (at for at, run in enumerate(runs) if any(each.shelf in shown for bay in run for each in bay))
        place = next(same, len(runs))
        runs[place : place + 1] = [bays]
    return tuple(kept for run in runs if (kept := tuple(tuple(bay) for bay in run if bay)))


def before_racks(warehouse: Warehouse, racks: Sequence[str]) -> Warehouse:
    """Empty stand-ins for the shelves, as the Layout knows them. Those that still exist have their own ids."""
    first_names, removed, _ = amendments_of(racks)
    records = {
        shelf.id: shelf.record()._replace(name=name)
        for shelf in warehouse.shelves.values()
        if (name := first_names.get(shelf.name, shelf.name)) is not None
    }
    for number, name in enumerate(removed, 1):
        records[-number] = ShelfRecord(-number, name, ORIGIN, ORIGIN, 0.0, "", False, {})
    stand_ins = Warehouse(warehouse.dialect, warehouse.today)
    stand_ins.restore(records, {}, warehouse.counters)
    return stand_ins


def resolve_run(warehouse: Warehouse, line: str, missing: Callable[[str], None] = lambda _: None) -> LayoutRun:
    """`missing` is told of each word that names no shelf."""
    if line.startswith("#"):
        return ()
    text = line.lstrip("<")
    words = text.removeprefix(">").split()
    bays = []
    places = 0
    for word in words:
        bays.append(_bay(warehouse, word))
        check_places(places := places + len(bays[-1]))
    if not all(bays) or not warehouse.dialect.follows_original:
        words = join_spaced_names(words, partial(names_a_shelf, warehouse))
        bays = bays if len(words) == len(bays) else [_bay(warehouse, word) for word in words]
    for word, bay in zip(words, bays, strict=True):
        if not bay:
            missing(word)
    return tuple(filter(None, reversed(bays) if (len(line) - len(text)) % 2 else bays))


def check_places(count: int) -> None:
    if count > limits.LAYOUT_PLACES:
        raise LimitReached(f"a layout may show at most {limits.LAYOUT_PLACES:,} shelves")


def _bay(warehouse: Warehouse, word: str) -> Bay:
    shelves = []
    for text in split(word, "|"):
        if text.startswith("-") and (mirrored := warehouse.shelves_called(text[1:])):
            shelves += [LayoutShelf(shelf, True) for shelf in mirrored]
        else:
            shelves += map(LayoutShelf, named_shelves(warehouse, text.replace("|", "\\|")))
    return tuple(shelves)
