"""Whether a list's sizes and places make sense for the shelves of a plan."""

import math
import re
from collections.abc import Collection, Sequence
from statistics import median

from game.core.english import counted
from game.core.problems import Problem
from game.planner.faults import quoted
from game.planner.lists.listing import Item, Listing, Rack
from game.planner.lists.units import CENTIMETRES
from game.planner.model.geometry import Vector

_SELECTS = re.compile(r"[|*?\[#^]")
"""A place may be a plan's own kind of location, such as `A1|A2`."""
_USUAL_SHELF = (300.0, 120.0, 200.0)
_MOST_SHELVES_TRIED = 50
_LIKELY_UNITS = ("cm", "mm", "m", "ft")
_SAMPLED = 200


def unit_doubt(listing: Listing, shelves: Collection[Vector] = ()) -> Problem | None:
    """A warning if the sizes make no sense for these shelves (or for any), and another unit would explain them."""
    entries: Sequence[Item | Rack] = listing.racks or [item for item in listing.items if item.size]
    sizes = [sorted(entry.size or ()) for entry in entries[:: len(entries) // _SAMPLED + 1]]
    if not sizes or listing.choices.unit:
        return None
    rooms = sorted(
        {tuple(sorted(shelf)) for shelf in shelves if all(shelf)} or [tuple(sorted(_USUAL_SHELF))], key=math.prod
    )

    def fits(size: Sequence[float], scale: float = 1) -> bool:
        return any(
            all(a * scale <= b for a, b in zip(size, room, strict=True)) for room in rooms[-_MOST_SHELVES_TRIED:]
        )

    now = listing.units[0]
    shortest, longest = median(size[0] for size in sizes), median(size[2] for size in sizes)
    if listing.racks:
        cause = f"a shelf of {longest:g} cm is unlikely"
        is_wrong = longest < 20 or (shortest >= 200 and longest >= 600)
        likely = [unit for unit in _LIKELY_UNITS if 50 <= longest * CENTIMETRES[unit] / CENTIMETRES[now] <= 500]
    else:
        is_tiny = longest < 2 and (now != "cm" or any(side % 1 for size in sizes for side in size))
        cause = f"a box of {longest:g} cm is unlikely" if is_tiny else "most of these boxes are too big for any shelf"
        is_wrong = is_tiny or 2 * sum(map(fits, sizes)) <= len(sizes)
        scales = {unit: CENTIMETRES[unit] / CENTIMETRES[now] for unit in _LIKELY_UNITS if is_wrong}
        likely = [
            unit
            for unit, scale in scales.items()
            if longest * scale >= 5 and 2 * sum(fits(size, scale) for size in sizes) > len(sizes)
        ]
    if is_wrong and likely:
        hint = f"if so, add `#@unit={likely[0]}` after the file's name; if not, `#@unit={now}`"
        return listing.problem(entries[0], "size", f"{cause}; are the sizes in {likely[0]}?", hint, "warning")
    for entry in entries if listing.items and now == "cm" else ():
        if (
            max(entry.size or ()) > 5 * longest
            and (size := sorted(entry.size or ()))[0] > 4 * shortest
            and not fits(size)
            and fits(size, 0.1)
        ):
            message = "this box is far bigger than the others, and than any shelf; is it in mm?"
            return listing.problem(entry, "size", message, "a cell may name its own unit, as in `600 mm`", "warning")
    return None


def respelt_shelves(listing: Listing, names: Collection[str]) -> dict[str, str]:
    """The shelves that rows name in another spelling, as `a 1.2` does `A-01-2`, if only one can be meant."""
    strange = {item.shelf for item in listing.items}.difference(names, [""])
    spellings: dict[tuple[str, ...], set[str]] = {}
    for name in names if strange else ():
        spellings.setdefault(_spelling(name), set()).add(name)
    found = {text: spellings.get(_spelling(text), set()) for text in strange if not _SELECTS.search(text)}
    return {text: min(meant) for text, meant in found.items() if len(meant) == 1}


def _spelling(name: str) -> tuple[str, ...]:
    return tuple(part.lstrip("0") for part in re.findall(r"\d+|[^\W\d_]+", name.casefold())) or (name,)


def names_a_shelf(listing: Listing, names: Collection[str]) -> bool:
    """False if its places are all something else, such as `Main warehouse`."""
    places = {item.shelf for item in listing.items} - {""}
    is_named = any(
        place in names or _SELECTS.search(place) or any(word in names for word in place.split()) for place in places
    )
    return is_named or not places or bool(respelt_shelves(listing, names))


def unknown_shelves(listing: Listing, names: Collection[str]) -> Problem | None:
    """A warning if rows say where their boxes are, and the plan has no such shelf."""
    known = {"", *names, *respelt_shelves(listing, names)}
    lost = [
        item
        for item in listing.items
        if item.cartons != 0 and item.shelf not in known and not _SELECTS.search(item.shelf)
    ]
    if not lost:
        return None
    rows = counted(len(lost), "row names a shelf", "rows name shelves")
    message = f"{rows} that the plan does not have, such as {quoted(lost[0].shelf)}"
    hint = f"those cartons go to the {'error' if names_a_shelf(listing, names) else 'pending'} shelf"
    return listing.problem(lost[0], "shelf", message, hint, "warning")
