"""The one reader of tables: it finds the sheet, the separator and the header of a CSV file or a workbook."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from game.core.problems import InputError, file_error, suggest
from game.core.reading.rows import MAX_COLUMNS, MAX_ROWS, Row, trim_cells
from game.core.reading.text import decode

SEPARATORS = ",\t;|"
HEADER_SEARCH_ROWS = 30
_MOST_LINES = 4 * MAX_ROWS
"""With the empty ones, of which a spreadsheet may save a million."""
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)

T = TypeVar("T")
Merit = Callable[[Sequence[str]], int]
"""How many of the wanted columns some cells name."""


class Grid(NamedTuple):
    file: str
    rows: Sequence[Row]
    """Those that have content."""
    separator: str = ""
    """Empty for a workbook, which the other fields are about."""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    """The other sheets that have as good a header, if none was asked for."""
    hidden: frozenset[int] = frozenset()
    merged: frozenset[tuple[int, int]] = frozenset()
    """The line and column of each cell that got its text from the one above."""


def read_grid(content: bytes, file: str, merit: Merit, *, sheet: str = "", encoding: str = "") -> Grid:
    """Raises InputError."""
    if content.startswith(b"PK\x03\x04"):
        return _workbook_grid(content, file, merit, sheet)
    if content.startswith(_OLD_WORKBOOK):
        raise file_error(file, "this workbook has a password, or is in the old .xls format", "save it as .xlsx or CSV")
    return text_grid(decode(content, file, encoding), file, merit)


def text_grid(text: str, file: str, merit: Merit) -> Grid:
    if text.count("\n") > _MOST_LINES:
        raise _too_large(file, _MOST_LINES)
    if named := _NAMED_SEPARATOR.match(text):
        separator, text = named[1], text[named.end() - 1 :]
    else:
        top = [line for line in text[:200_000].split("\n") if line.strip()][:HEADER_SEARCH_ROWS]
        separator = best_separator(top, merit)
    rows: list[Row] = []
    for row in split_rows(text, file, separator):
        if len(rows) == MAX_ROWS or len(row.cells) > MAX_COLUMNS:
            raise _too_large(file, row.line)
        rows.append(row)
    return Grid(file, rows, separator)


def _too_large(file: str, line: int) -> InputError:
    return file_error(file, f"a table may have {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns", line=line)


def best_separator(lines: Sequence[str], merit: Merit, separators: str = SEPARATORS, fewest: int = 2) -> str:
    """The one that makes the best header of any of the lines, and failing that gives most of them `fewest` fields."""

    def worth(separator: str) -> tuple[int, int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows.extend(csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True))
        return max(map(merit, rows), default=0), sum(len(row) >= fewest for row in rows)

    present = [each for each in separators if any(each in line for line in lines)]
    return max(present, key=worth) if len(present) > 1 else next(iter(present), separators[0])


def header_index(rows: Sequence[T], merit: Callable[[T], int]) -> int:
    """The first of the best among the top rows."""
    top = rows[:HEADER_SEARCH_ROWS]
    return max(range(len(top)), key=lambda index: merit(top[index]), default=0)


def split_rows(text: str, file: str, separator: str) -> Iterator[Row]:
    lines = text.split("\n")
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            end = reader.line_num
            if end == len(lines) and cells and cells[-1].endswith("\n"):
                raise csv.Error("a quote is opened and never closed")
            if trimmed := trim_cells(cells):
                source = lines[start] if end == start + 1 else _joined(lines[start:end], separator)
                yield Row(file, start + 1, trimmed, source, len(cells))
            start = end
    except csv.Error as error:
        raise InputError(Row(file, start + 1, (), lines[start]).problem(str(error))) from None


def _joined(lines: list[str], separator: str) -> str:
    """A stray quote swallows the rows up to the next one, which then closes in the middle of a field."""
    try:
        list(csv.reader((line.strip(" ") for line in lines), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise csv.Error("a quote is opened and never closed") from None
    return "\n".join(lines)


def _workbook_grid(content: bytes, file: str, merit: Merit, wanted: str) -> Grid:
    from game.core.reading.workbooks import Workbook

    book = Workbook(content, file)
    rivals: list[str] = []
    if wanted:
        sheet = next((name for name in book.sheets if name.casefold().strip() == wanted.casefold().strip()), None)
        if sheet is None:
            hint = suggest(wanted, book.sheets) or f"its sheets are: {', '.join(book.sheets)}"
            raise file_error(file, f"the workbook has no sheet `{wanted}`", hint)
    elif len(book.visible) == 1:
        sheet = book.visible[0]
    else:
        tops = {name: book.top(name, HEADER_SEARCH_ROWS) for name in book.visible}
        merits = {name: max((merit(row.cells) for row in top), default=0) for name, top in tops.items()}
        best = max(merits.values())
        sheet, *rivals = (name for name in merits if 3 * merits[name] >= 2 * best)
    rows, hidden, merged = book.whole(sheet)
    return Grid(file, rows, "", sheet, tuple(book.sheets), tuple(rivals), hidden, merged)
