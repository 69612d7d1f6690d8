"""Points out what may have been misread in a list, though nothing in it is plainly wrong."""

import re
from collections import Counter
from collections.abc import Mapping
from statistics import median

from game.core.english import counted, listed
from game.planner.faults import quoted
from game.planner.lists.cells import Cells
from game.planner.lists.columns import Roles
from game.planner.lists.kinds import SIDES
from game.planner.lists.listing import Listing
from game.planner.lists.table import Column, Table
from game.planner.lists.units import CENTIMETRES
from game.planner.model.geometry import volume

ENCODING_HINT = "name its encoding after the file's name, as in `#@encoding=windows-1251` or `#@encoding=gbk`"
_COMMA_HINT = "is there a separator too many? A field that holds one, such as a decimal comma, needs quotes round it"
_GIBBERISH = re.compile(r"[\xa1-\xff]{4}")
_SAMPLED = 200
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
