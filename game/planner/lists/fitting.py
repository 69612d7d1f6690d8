"""Whether a list's sizes and places make sense for the shelves of a plan."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from statistics import median

from game.core.english import counted
from game.core.problems import Problem, suggest
from game.planner.faults import quoted
from game.planner.lists.kinds import WAITING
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


def place_doubts(listing: Listing, names: Collection[str]) -> Iterator[Problem]:
    """Warnings about where the list puts its boxes, in a plan with shelves of these names."""
    if not listing.roles.get("shelf"):
        yield from _unread_shelves(listing, names) if listing.items and "shelf" not in listing.roles else ()
        return

    def warning(item: Item, message: str, hint: str = "") -> Problem:
        return listing.problem(item, "shelf", message, hint, "warning")

    if not names_a_shelf(listing, names):
        item, column = next(item for item in listing.items if item.shelf), listing.roles["shelf"][0]
        message = f"no shelf {quoted(item.shelf)}, nor any other in {column.label}, so all wait on the pending shelf"
        yield warning(item, message, suggest(item.shelf, names) or "`#@shelf=` after the file's name leaves it out")
        return
    spellings = respelt_shelves(listing, names)
    if respelt := [item for item in listing.items if item.shelf in spellings]:
        rows, written = counted(len(respelt), "row spells its shelf", "rows spell their shelves"), respelt[0].shelf
        yield warning(respelt[0], f"{rows} otherwise: {quoted(written)} is taken for {quoted(spellings[written])}")
    if homeless := [item for item in listing.items if item.cartons and not item.shelf]:
        rows = counted(len(homeless), "row names", "rows name")
        message = f"{rows} no shelf, so those boxes wait on the pending shelf"
        yield warning(homeless[0], message)._replace(code=WAITING)


def _unread_shelves(listing: Listing, names: Collection[str]) -> Iterator[Problem]:
    taken = {column for columns in listing.roles.values() for column in columns}
    for column in listing.table.columns:
        is_spare = column not in taken and not column.is_numeric
        if is_spare and 2 * sum(text in names for text in column.samples) > len(column.samples):
            option = f"`#@shelf={listing.table.reference(column)}`"
            hint = f"to put the boxes there, add {option} after the file's name; if not, `#@shelf=`"
            message = f"{column.label} holds names of shelves, but is left out"
            yield listing.table.header.problem(message, hint, column.index)._replace(severity="warning")


def unknown_shelves(listing: Listing, names: Collection[str]) -> Problem | None:
    """One warning for all the rows whose shelf the plan lacks. Running the plan gives one for each."""
    known = {"", *names, *respelt_shelves(listing, names)}
    lost = [
        item for item in listing.items if item.cartons and item.shelf not in known and not _SELECTS.search(item.shelf)
    ]
    if not lost or not names_a_shelf(listing, names):
        return None
    rows = counted(len(lost), "row names a shelf", "rows name shelves")
    message = f"{rows} that the plan does not have, such as {quoted(lost[0].shelf)}"
    return listing.problem(lost[0], "shelf", message, "those cartons go to the error shelf", "warning")
