"""Catches what a spreadsheet does to a table of numbers, which would otherwise be misread in silence."""

import re
from collections.abc import Iterator

from game.core.text import fold
from game.planner.faults import Fault, quoted
from game.planner.syntax.columns import Table

_TOTALS = frozenset(("total", "totals", "grandtotal", "sum"))
_DECIMAL_COMMA = re.compile(r"[0-9],[0-9]")
_GROUPED = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9])")
_MEASURES = ("quantity", "length", "width", "height", "bottom")


def is_total(table: Table, fields: list[str]) -> bool:
    """Whether a row is labelled as the sum of those above it."""
    return bool(_measured(table)) and any(fold(field) in _TOTALS for field in fields[:2] if len(field) < 15)


def ambiguous_points(table: Table, rows: list[tuple[int, list[str]]]) -> Iterator[tuple[int, Fault]]:
    """In a table with decimal commas, the point in `1.250` probably marks thousands."""
    places = _measured(table)
    cells = [(row, fields[place]) for row, fields in rows for place in places if place < len(fields)]
    cells = [(row, text) for row, text in cells if not text.isdigit() and "{" not in text]
    if any(_DECIMAL_COMMA.search(text) for _, text in cells):
        for row, text in cells:
            if found := _GROUPED.search(text):
                choices = f"{found[0].replace('.', '')} or {found[0].replace('.', ',')}"
                hint = "save the table without separators for thousands"
                yield row, Fault(f"among decimal commas, {quoted(found[0])} could mean {choices}", found[0], hint)


def _measured(table: Table) -> list[int]:
    return [place for place, column in enumerate(table.columns) if column.name in _MEASURES]
