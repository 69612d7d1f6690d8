"""Finds the shelves that the lines of a Layout name."""

from collections.abc import Callable, Iterable
from functools import partial

from game.planner import limits
from game.planner.engine.destinations import names_a_shelf
from game.planner.engine.selection import named_shelves
from game.planner.faults import LimitReached
from game.planner.model import Bay, LayoutRun, LayoutShelf, Warehouse
from game.planner.syntax.locations import join_spaced_names
from game.planner.syntax.text import split


def resolve_layout(warehouse: Warehouse, lines: Iterable[str]) -> tuple[LayoutRun, ...]:
    """Bays and runs that have no shelf at this moment are left out."""
    return tuple(run for line in lines if (run := resolve_run(warehouse, line)))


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
