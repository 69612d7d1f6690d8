"""Turns the text of a location into bays of shelves."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from game.planner.engine.context import Context
from game.planner.engine.misses import warn_of_digit_range, warn_of_no_shelf
from game.planner.engine.selection import matching_shelves, remembered_shelves
from game.planner.model import Shelf, Warehouse
from game.planner.syntax.locations import Modes, join_spaced_names, parse_bay, starts_with_a_mode
from game.planner.syntax.selectors import parse_simple
from game.planner.syntax.text import split


class Destination(NamedTuple):
    """One bay of a location."""

    shelves: Sequence[Shelf]
    exit_on_top: bool
    modes: Modes
    marker: str


def destinations(context: Context, location: str, allowed: Collection[int] | None = None) -> list[Destination]:
    """`allowed` holds the ids of the only shelves that may be used."""
    context.field = "location"
    is_shelf = partial(names_a_shelf, context.warehouse)
    words = [word for word in location.split(" ") if word]
    if words and len(words) <= location.count(" "):
        context.differs_from_original("a stray space in a location is skipped; the original reads it as every shelf")
    if len(words) > 1 and not context.dialect.follows_original:
        words = join_spaced_names(words, is_shelf)
    bays = []
    for word in words or [""]:
        exit_on_top, modes, marker, selectors = parse_bay(word, is_shelf)
        if starts_with_a_mode(selectors):
            context.differs_from_original("this is read as a shelf's name; the original reads a mode in it", word)
        shelves = listed_shelves(context, selectors)
        if allowed is not None:
            shelves = [shelf for shelf in shelves if shelf.id in allowed]
        bays.append(Destination(shelves, exit_on_top, modes, marker))
    return bays


def listed_shelves(context: Context, selectors: str) -> Sequence[Shelf]:
    """The matches of selectors joined by `|`: each one's by name, and each shelf at its first mention."""
    context.field = "location"
    warn_of_digit_range(context, selectors)
    shelves: list[Shelf] = []
    for text in (texts := split(selectors, "|")):
        found = remembered_shelves(context.warehouse, text.replace("|", "\\|"))
        if not found:
            warn_of_no_shelf(context, text)
        if len(texts) == 1:
            return found
        shelves += found
    distinct = list(dict.fromkeys(shelves))
    if len(distinct) < len(shelves):
        context.differs_from_original("a shelf that is listed twice is used once; the original uses it twice")
    return distinct


def names_a_shelf(warehouse: Warehouse, text: str) -> bool:
    """Whether the first of some selectors joined by `|` matches a shelf by name."""
    wanted = parse_simple(split(text, "|")[0])
    if not wanted.names or wanted.negated:
        return False
    return bool(matching_shelves(warehouse, wanted._replace(tests=())))
