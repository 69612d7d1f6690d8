"""Racking as its owner describes it: so many bays of so many levels, all of one size."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.problems import InputError, file_error
from game.planner import limits
from game.planner.lists.listing import Listing
from game.planner.model import Vector
from game.planner.model.edits import ChangeRacks, NewShelf
from game.planner.syntax.text import number

MOST_BAYS = 200
MOST_LEVELS = 40
LONGEST_NAME, MOST_WORDS = 40, 6
# In cm.
SMALLEST_SIDE, LARGEST_SIDE = 1.0, 10_000.0
FLOOR_GAP, BOARD = 10.0, 3.0
SIDES = ("length", "depth", "height")

_SIGNS_OF_THE_LANGUAGE = re.compile(r"[^\w .'&+-]|-{2,}")


@dataclass(frozen=True, slots=True)
class Rack:
    """One run of the layout. Its shelves are called `NAME-BAY-LEVEL`, as in `A-01-1` at the bottom left."""

    name: str
    bays: int
    levels: int
    size: Vector
    """The length, depth and clear height of one shelf, in cm."""
    load: float | None = None
    """What one shelf may carry, in kg."""
    walk: float | None = None
    """How far it is from the packing bench, in metres."""

    @property
    def stem(self) -> str:
        """The name, without what would mean something else in a plan or a selector."""
        return _stem(self.name)

    @property
    def tags(self) -> dict[str, str]:
        """Those of each of its shelves."""
        figures = (("max-kg", self.load), ("walk", self.walk))
        tags = {key: plain_number(figure) for key, figure in figures if figure is not None}
        # The map guesses a run's name from the first word of its shelves' names, or calls it after its only bay.
        return tags if self.stem.isalnum() and self.bays > 1 else {**tags, "run-title": self.stem}

    def shelf_name(self, bay: int, level: int) -> str:
        """Both count from 1."""
        return f"{self.stem}-{bay:02}-{level}"

    def shelf_names(self) -> Iterator[str]:
        return (self.shelf_name(bay + 1, level + 1) for bay in range(self.bays) for level in range(self.levels))

    def bottom(self, level: int) -> float:
        return round(FLOOR_GAP + (level - 1) * (self.size[2] + BOARD), 6)

    def run(self) -> tuple[tuple[NewShelf, ...], ...]:
        """Bays from left to right, each with its shelves from the bottom up."""
        tags, levels = self.tags, range(1, self.levels + 1)
        return tuple(
            tuple(NewShelf(self.shelf_name(bay, level), self.size, self.bottom(level), tags) for level in levels)
            for bay in range(1, self.bays + 1)
        )


class RackFault(NamedTuple):
    rack: int
    """Its index."""
    field: str
    """`name`, `bays`, `levels`, `length`, `depth`, `height` or `load`."""
    message: str


def adding(racks: Iterable[Rack]) -> ChangeRacks:
    """The change that adds these to a plan."""
    return ChangeRacks(added=tuple(rack.run() for rack in racks))


def racks_of(listing: Listing) -> list[Rack]:
    """Raises InputError."""
    racks = [
        Rack(each.name, each.bays, each.levels, each.size, each.load, number(each.tags.get("walk", "")))
        for each in listing.racks
    ]
    if not racks:
        raise file_error(listing.file, "this list has no racks", "give each a row with its name and sizes")
    if faults := rack_faults(racks)[: limits.ERRORS]:
        places = ((listing.racks[rack], field.replace("depth", "width"), message) for rack, field, message in faults)
        raise InputError(*(listing.problem(*place) for place in places))
    return racks


def rack_faults(racks: Sequence[Rack], shelves_in_use: Iterable[str] = ()) -> list[RackFault]:
    """Why these cannot be built, beside the shelves whose names are given."""
    faults: list[RackFault] = []
    taken = {name.casefold() for name in shelves_in_use}
    total = len(taken)
    for index, rack in enumerate(racks):
        found = dict(_own_faults(rack))
        if not found:
            total += rack.bays * rack.levels
            if total > limits.SHELVES - 2:
                return [*faults, RackFault(index, "bays", f"a plan may have at most {limits.SHELVES:,} shelves")]
            names = {name.casefold() for name in rack.shelf_names()}
            if not taken.isdisjoint(names):
                found["name"] = f"there is already a rack called `{rack.stem}`"
            taken |= names
        faults += [RackFault(index, field, message) for field, message in found.items()]
    return faults


def plain_number(number: float) -> str:
    """`120`, `121.92`: with no exponent and no floating-point noise."""
    return f"{number:.4f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=64)
def _stem(name: str) -> str:
    """Remembered, since the rack form names every shelf at each keystroke."""
    return " ".join(_SIGNS_OF_THE_LANGUAGE.sub(" ", unicodedata.normalize("NFC", name)).split()).strip(" .'&+-")


def _own_faults(rack: Rack) -> Iterator[tuple[str, str]]:
    if not rack.stem:
        yield "name", "a rack needs a name with a letter or a digit in it"
    elif len(rack.stem) > LONGEST_NAME or len(rack.stem.split()) > MOST_WORDS:
        yield "name", f"the name of a rack may have at most {MOST_WORDS} words and {LONGEST_NAME} characters"
    for field, count, most in (("bays", rack.bays, MOST_BAYS), ("levels", rack.levels, MOST_LEVELS)):
        if not 1 <= count <= most:
            yield field, f"a rack has from 1 to {most} {field}"
    for field, side in zip(SIDES, rack.size, strict=True):
        if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
            yield field, f"the {field} of a shelf must be from {SMALLEST_SIDE:g} cm to {LARGEST_SIDE / 100:g} m"
    if rack.load is not None and not (math.isfinite(rack.load) and rack.load >= 0.001):
        yield "load", "the load of a shelf must be above 0; leave it empty if it is not known"
