"""Catches what a spreadsheet does to a table of numbers, which would otherwise be misread in silence."""

import re
from collections.abc import Iterator

from game.core.reading.text import fold
from game.planner.faults import Fault, quoted
from game.planner.syntax.columns import STOCKTAKE_BY_QUANTITY, Table
from game.planner.syntax.headers import REMARK_COLUMNS, Header

_TOTALS = frozenset(("total", "totals", "subtotal", "grandtotal", "sum"))
_DECIMAL_COMMA = re.compile(r"[0-9],[0-9]")
_GROUPED = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9])")
_MEASURES = ("quantity", "length", "width", "height", "bottom")
Slip = tuple[int, int, Fault]
"""A row, and the index of the field in it."""


def is_total(table: Table, fields: list[str]) -> bool:
    """Whether a row is labelled as the sum of those above it."""
    return bool(_measured(table)) and any(fold(field) in _TOTALS for field in fields[:2] if len(field) < 15)


def ambiguous_points(table: Table, rows: list[tuple[int, list[str]]]) -> Iterator[Slip]:
    """In a table with decimal commas, the point in `1.250` probably marks thousands."""
    places = _measured(table)
    cells = [(row, place, fields[place]) for row, fields in rows for place in places if place < len(fields)]
    cells = [(row, place, text) for row, place, text in cells if not text.isdigit() and "{" not in text]
    if any(_DECIMAL_COMMA.search(text) for _, _, text in cells):
        for row, place, text in cells:
            if found := _GROUPED.search(text):
                choices = f"{found[0].replace('.', '')} or {found[0].replace('.', ',')}"
                hint = "save the table without separators for thousands"
                message = f"among decimal commas, {quoted(found[0])} could mean {choices}"
                yield row, place, Fault(message, found[0], hint, "ambiguous-number")


def shifted_numbers(header: Header, width: int, rows: list[tuple[int, list[str]]]) -> Iterator[Slip]:
    """An unquoted `10,5` pushes a size into the next column, which goes unnoticed if that column may be empty.

    `width` is the number of fields in the header's line, empty ones included.
    """
    if not header.is_convincing or header.separator != ",":
        return
    columns = header.table.columns + header.table.by_name_only
    names = ["" if meaning is None else columns[meaning].name for meaning in header.meanings]
    after = max((place + 1 for place, name in enumerate(names) if name in _MEASURES), default=len(names))
    if after == len(names) or names[after] not in ("", "orientations"):
        return
    numbers = [
        (row, fields)
        for row, fields in rows
        if len(fields) > after and fields[after].isdigit() and not any(fields[after + 1 :])
    ]
    # A number in every row is a column of numbers, such as barcodes.
    is_for_text = len(numbers) < len(rows) or fold(header.cells[after]) in REMARK_COLUMNS
    for row, fields in numbers:
        cause = "this row has more fields than the header, and" if len(fields) > width else "the number"
        if len(fields) > width or (is_for_text and not names[after]):
            message = f"{cause} {quoted(fields[after])} falls in the column {quoted(header.cells[after])}"
            hint = "is there a comma too many? A decimal comma needs quotes round its field"
            yield row, after, Fault(message, hint=hint, code="shifted-number")


def names_with_syntax(header: Header, rows: list[tuple[int, list[str]]]) -> Iterator[Slip]:
    """In a stock list, `Mug [large]` and `Bolt #8` are more likely meant as they stand than as a choice and a tag."""
    styles = [index for index, column in enumerate(header.table.columns) if column.name == "style"]
    if not styles or styles[0] not in header.meanings:
        return
    place = header.meanings.index(styles[0])
    for row, fields in rows:
        name = fields[place] if place < len(fields) else ""
        if " #" in name:
            yield row, place, Fault("a `#` in a name starts its tags", name, "leave it out if it is part of the name")
        elif " [" in name and header.table is STOCKTAKE_BY_QUANTITY:
            yield (
                row,
                place,
                Fault("square brackets in a name stand for several names", name, "write round ones if not"),
            )


def _measured(table: Table) -> list[int]:
    return [place for place, column in enumerate(table.columns) if column.name in _MEASURES]
