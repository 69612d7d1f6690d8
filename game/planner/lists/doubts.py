"""Points out what may have been misread in a list, though nothing in it is plainly wrong."""

import re
from collections import Counter
from collections.abc import Collection, Container
from statistics import median

from game.core.english import counted, listed
from game.core.problems import Problem
from game.planner.faults import quoted
from game.planner.lists.columns import Roles
from game.planner.lists.kinds import SIDES
from game.planner.lists.listing import Listing
from game.planner.lists.table import Table
from game.planner.model.geometry import Vector

ENCODING_HINT = "name its encoding after the file's name, as in `#@encoding=windows-1251` or `#@encoding=gbk`"
_COMMA_HINT = "is there a separator too many? A field that holds one, such as a decimal comma, needs quotes round it"
_GIBBERISH = re.compile(r"[\xa1-\xff]{4}")
_SAMPLED = 200
_USUAL_SHELF = (300.0, 120.0, 200.0)
_MOST_SHELVES_TRIED = 50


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


def unit_doubt(listing: Listing, shelves: Collection[Vector] = ()) -> Problem | None:
    """A warning if the sizes make no sense for these shelves (or for any), and another unit would explain them."""
    entries = listing.racks or listing.items
    sizes = [sorted(entry.size) for entry in entries[:: len(entries) // _SAMPLED + 1] if entry.size]
    if not sizes or listing.choices.unit or listing.units[0] != "cm":
        return None
    longest = median(size[2] for size in sizes)
    if listing.racks:
        unit = "m" if longest < 10 else "mm" if median(size[0] for size in sizes) >= 200 and longest >= 600 else ""
        cause = f"a shelf of {longest:g} cm is unlikely"
    else:
        rooms = sorted({tuple(sorted(shelf)) for shelf in shelves or [_USUAL_SHELF]})[-_MOST_SHELVES_TRIED:]

        def share_that_fits(scale: float) -> float:
            fits = (
                any(all(a * scale <= b for a, b in zip(size, room, strict=True)) for room in rooms) for size in sizes
            )
            return sum(fits) / len(sizes)

        unit = "m" if longest < 2 and any(side % 1 for size in sizes for side in size) else ""
        unit = unit or "mm" if share_that_fits(1) <= 0.5 < share_that_fits(0.1) else ""
        cause = (
            f"a box of {longest:g} cm is unlikely" if unit == "m" else "most of these boxes are too big for any shelf"
        )
    if not unit:
        return None
    hint = f"if so, add `#@unit={unit}` after the file's name; if not, `#@unit=cm`"
    return listing.problem(entries[0], "size", f"{cause}; are the sizes in {unit}?", hint, "warning")


def unknown_shelves(listing: Listing, names: Container[str]) -> Problem | None:
    """A warning if rows say where their boxes are, and the plan has no such shelf."""
    lost = [item for item in listing.items if item.shelf and item.cartons != 0 and item.shelf not in names]
    if not lost:
        return None
    rows = counted(len(lost), "row names a shelf", "rows name shelves")
    message = f"{rows} that the plan does not have, such as {quoted(lost[0].shelf)}"
    hint = f"if {listing.roles['shelf'][0].label} holds no shelves, leave it out"
    return listing.problem(lost[0], "shelf", message, hint, "warning")
