"""Points out what may have been misread in a list, though nothing in it is plainly wrong."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from statistics import median

from game.core.english import counted, listed
from game.core.problems import Problem
from game.planner.faults import quoted
from game.planner.lists.cells import Cells
from game.planner.lists.columns import Roles
from game.planner.lists.kinds import SIDES
from game.planner.lists.listing import Item, Listing, Rack
from game.planner.lists.table import Column, Table
from game.planner.lists.units import CENTIMETRES
from game.planner.model.geometry import Vector, volume

ENCODING_HINT = "name its encoding after the file's name, as in `#@encoding=windows-1251` or `#@encoding=gbk`"
_COMMA_HINT = "is there a separator too many? A field that holds one, such as a decimal comma, needs quotes round it"
_GIBBERISH = re.compile(r"[\xa1-\xff]{4}")
_SELECTS = re.compile(r"[|*?\[#^]")
"""A place may be a plan's own kind of location, such as `A1|A2`."""
_SAMPLED = 200
_USUAL_SHELF = (300.0, 120.0, 200.0)
_MOST_SHELVES_TRIED = 50
_LIKELY_UNITS = ("cm", "mm", "m", "ft")
_MERE_CAPACITY = 2
_MOST_LIFTED = 50
_DENSE = 0.002
"""In kg a cubic centimetre: twice as heavy as water."""


def check_widths(table: Table, roles: Roles) -> None:
    """An unquoted `10,5` is two fields, and pushes the rest of its row into the wrong columns."""
    if not table.grid.separator or not table.has_header or not table.rows:
        return
    width = table.header.width
    named = max((column.index + 1 for column in table.columns if column.heading), default=0)
    width = max(width, named)
    usual = Counter(row.width for row in table.rows).most_common(1)[0][0]
    if spilt := [row for row in table.rows if len(row.cells) > width]:
        message = f"this row has {len(spilt[0].cells)} fields, but the header has {width}"
        more = f", and so have {len(spilt) - 1:,} more" * (len(spilt) > 1)
        table.report("error", message + more, _COMMA_HINT, table.columns[width], spilt[0])
        return
    last = max((column.index for side in (*SIDES, "quantity") for column in roles.get(side, ())), default=named)
    if table.grid.separator != "," or last + 1 >= len(table.columns):
        return
    after = table.columns[last + 1]
    is_for_words = "notes" in after.sense.ranks or not after.heading or not after.is_numeric
    for row in table.rows:
        is_wide = row.width > width and (row.width > usual or len(table.rows) < 3)
        number = row.cell(after.index)
        if number.isdigit() and len(number) < 4 and (is_wide or (is_for_words and len(row.cells) == last + 2)):
            table.report(
                "warning", f"the number {quoted(number)} falls in the column {after.label}", _COMMA_HINT, after, row
            )
            return


def check_encoding(table: Table) -> None:
    """No Western word has four accented letters in a row."""
    for row in (table.header, *table.rows[:_SAMPLED]) if table.grid.separator else ():
        if found := _GIBBERISH.search(row.source):
            table.report("warning", f"{quoted(found[0])} looks like text in another encoding", ENCODING_HINT, row=row)
            return


def check_sheets(table: Table) -> None:
    if rivals := table.grid.rivals:
        message = f"only the sheet {quoted(table.grid.sheet)} is read, and not {listed(map(quoted, rivals))}"
        table.report("warning", message, f"choose one by adding `#@sheet={rivals[0]}` after the file's name")


def has_carton_sizes(columns: Mapping[str, Column]) -> bool:
    sizes = columns.get("size") or columns.get("length")
    return bool(sizes and sizes.sense.words & {"word:carton", "word:cartons"})


def weighs_pieces(columns: Mapping[str, Column]) -> bool:
    return _is_of_a_piece(columns.get("weight")) and not _is_of_a_piece(columns.get("size") or columns.get("length"))


def _is_of_a_piece(column: Column | None) -> bool:
    words = column.sense.words if column else frozenset()
    return bool(words & {"word:product", "word:pieces", "unit"}) and not words & {"word:carton", "word:package"}


def check_units(listing: Listing, cells: Cells) -> None:
    table, imperial = listing.table, {"in", "ft", "lb", "oz"}.intersection(listing.units)
    sizes = cells.column.get("size") or cells.column.get("length")
    others = [unit for unit in listing.units if unit != "cm" and (unit in CENTIMETRES or unit in imperial)]
    if sizes and cells.bare_rows and others:
        rows, other = counted(len(cells.bare_rows), "row names", "rows name"), others[0]
        likely = other if other in CENTIMETRES else "in"
        hint = f"say which, by adding `#@unit={likely}` or `#@unit=cm` after the file's name"
        message = f"{rows} no unit of size, so it is taken for cm, though the list also has {other}"
        table.report("warning", message, hint, sizes, cells.bare_rows[0])
    for meaning in ("weight", "total-weight", "load"):
        if cells.weight_unit_is_assumed(meaning):
            column = cells.column[meaning]
            if imperial or (meaning == "load" and column.sense.ranks.get("load") == _MERE_CAPACITY):
                hint = "say which, by adding `#@unit=lb` or `#@unit=kg` after the file's name"
                table.report("warning", f"{column.label} names no unit, and is read as kg", hint, column)
    if sizes and _is_of_a_piece(sizes) and any((item.pack or 1) > 1 for item in listing.items[:_SAMPLED]):
        hint = "if each piece is a box, leave out the pack size with `#@pack=` after the file's name"
        table.report("warning", f"{sizes.label} may be of one piece, but is read as a whole carton's", hint, sizes)


def check_weights(listing: Listing, cells: Cells) -> None:
    """A packing list often weighs all of a row's cartons together, and a shop often weighs in grams."""
    column = cells.column.get("weight")
    weighed = [
        (float(one.tags["kg"]), one.cartons or 1, volume(one.size))
        for one in listing.items[:_SAMPLED]
        if one.size and "kg" in one.tags
    ]
    if not column or not weighed or not all(kg for kg, _, _ in weighed):
        return
    table = listing.table
    each, shared = [kg / room for kg, _, room in weighed], [kg / room / count for kg, count, room in weighed]
    heaviest = max(kg for kg, _, _ in weighed)
    is_steadier = max(shared) / min(shared) <= max(each) / min(each) / 1.5 or (
        len(weighed) == 1 and each[0] > _DENSE / 4
    )
    is_liftable = all(kg / count <= _MOST_LIFTED for kg, count, _ in weighed)
    if heaviest > _MOST_LIFTED and is_liftable and is_steadier and "weight" not in dict(listing.choices.columns):
        name = table.reference(column)
        hint = f"if so, add `#@total-weight={name}` after the file's name; if not, `#@weight={name}`"
        table.report(
            "warning", f"a carton of {heaviest:g} kg is unlikely; is {column.label} that of a whole row?", hint, column
        )
    elif median(each) > _DENSE and heaviest > _MOST_LIFTED and cells.weight_unit_is_assumed("weight"):
        hint = "if so, add `#@unit=g` after the file's name; if not, `#@unit=kg`"
        table.report("warning", f"a carton of {heaviest:g} kg is unlikely; is {column.label} in g?", hint, column)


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
    hint = f"if {listing.roles['shelf'][0].label} holds no shelves, leave it out"
    return listing.problem(lost[0], "shelf", message, hint, "warning")
