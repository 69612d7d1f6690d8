"""One row of a CSV file or a sheet, and what spreadsheets leave in its cells."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.core.problems import Problem

MAX_ROWS = 500_000
MAX_COLUMNS = 1_000
UNCALCULATED = "#FORMULA!"
"""Stands in a cell whose formula has no stored result."""
_ERROR_VALUE = re.compile(
    r"#(N/A|N/D|N/B|NV|DIV/0!|[A-ZÉ¡]{3,8}!|¿?(NAME|NOM|NOME|NOMBRE|NAAM)\?|GETTING_DATA|###+)|Err:5\d\d"
)
_FORMULA_START = re.compile(r"'*(\s*[=+\-@]|[\t\r])")


class Row(NamedTuple):
    file: str
    line: int
    cells: tuple[str, ...]
    """Trimmed, and without the empty ones at the end."""
    source: str
    width: int = 0
    """How many fields were written, empty ones included."""

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    def cell_name(self, index: int) -> str:
        return f"{column_letters(index)}{self.line}"

    def problem(self, message: str, hint: str = "", cell: int | None = None) -> Problem:
        start, length = 0, len(self.source) if cell is None else 0
        for text in self.cells[: 0 if cell is None else cell + 1]:
            written = text if text in self.source else text.replace('"', '""')
            found = self.source.find(written, start + length)
            if text and found >= 0:
                start, length = found, len(written)
        return Problem(self.file, self.line, start + 1, message, hint, source=self.source, length=length)

    def broken(self, index: int) -> Problem | None:
        """The problem with a cell that holds an error value, or a formula that was never worked out."""
        text = self.cell(index)
        if text == UNCALCULATED:
            message = f"cell {self.cell_name(index)} holds a formula with no stored result"
            return self.problem(message, "open the workbook in a spreadsheet program and save it again", index)
        if is_broken(text):
            return self.problem(
                f"cell {self.cell_name(index)} holds the error `{text[:20]}`", "mend or empty it", index
            )
        return None


def is_broken(text: str) -> bool:
    return _ERROR_VALUE.fullmatch(text) is not None


def column_letters(index: int) -> str:
    """`A` for 0 and `AA` for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def trim_cells(cells: Iterable[str]) -> tuple[str, ...]:
    trimmed = [cell.strip() for cell in cells]
    while trimmed and not trimmed[-1]:
        trimmed.pop()
    return tuple(trimmed)


def guarded(text: str) -> str:
    """With an apostrophe first, if a spreadsheet would take it for a formula or `unguarded` would change it."""
    return f"'{text}" if _FORMULA_START.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA_START.match(text) else text
