"""Reads tables as spreadsheets and people save them, and writes CSV that spreadsheets read safely."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.core.problems import InputError, Problem, file_error
from game.core.reading.text import MIB, decode, fold, read_bytes
from game.core.reading.values import Value

SEPARATORS = ",\t;|"
HEADER_SEARCH_ROWS = 30

Columns = Mapping[str, Sequence[str]]
"""Each wanted column's name, with the other names that people give it."""


@dataclass(frozen=True, slots=True)
class Row:
    file: str
    line: int
    cells: tuple[str, ...]
    source: str

    def problem(self, message: str, hint: str = "", cell: int | None = None) -> Problem:
        start, length = 0, len(self.source) if cell is None else 0
        for text in self.cells[: 0 if cell is None else cell + 1]:
            found = self.source.find(text, start + length)
            if text and found >= 0:
                start, length = found, len(text)
        return Problem(self.file, self.line, start + 1, message, hint, source=self.source, length=length)


@dataclass(frozen=True, slots=True)
class Cell(Value):
    row: Row
    index: int | None
    column: str

    @property
    def label(self) -> str:
        return f"`{self.column}`"

    def text(self) -> str:
        return self.row.cells[self.index] if self.index is not None and self.index < len(self.row.cells) else ""

    def problem(self, message: str, hint: str = "") -> Problem:
        return self.row.problem(message, hint, self.index)


@dataclass(frozen=True, slots=True)
class Record:
    """A row under a header. A column that the file lacks reads as empty."""

    row: Row
    header: Row
    indexes: Mapping[str, int]

    def __contains__(self, column: str) -> bool:
        return column in self.indexes

    def __getitem__(self, column: str) -> Cell:
        return Cell(self.row, self.indexes.get(column), column)


def read_table(path: Path, columns: Columns, optional: Collection[str] = (), limit: int = MIB) -> list[Record]:
    """The rows of a CSV or .xlsx file below its header, whose columns may come in any order."""
    names = {fold(name): column for column, others in columns.items() for name in (*others, column)}
    rows = _read_rows(path, names, limit)
    if not rows:
        raise file_error(path, "the file is empty", f"it needs a header with: {', '.join(columns)}")
    header = max(rows[:HEADER_SEARCH_ROWS], key=lambda row: _known_columns(row, names))
    indexes = _column_indexes(header, names)
    if missing := [column for column in columns if column not in indexes and column not in optional]:
        listed = ", ".join(f"`{column}`" for column in missing)
        raise InputError(header.problem(f"the header lacks {listed}", f"the columns are: {', '.join(columns)}"))
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    for row in body:
        if len(row.cells) > len(header.cells):
            message = f"this row has {len(row.cells)} fields, but the header has {len(header.cells)}"
            raise InputError(row.problem(message, "put quotes round a field with a separator in it", len(header.cells)))
    return [Record(row, header, indexes) for row in body]


def split_rows(text: str, file: str, separator: str, first_line: int = 1) -> Iterator[Row]:
    """The rows that have content, with cells trimmed and empty cells dropped from the end."""
    lines = text.split("\n")
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            if reader.line_num == len(lines) and cells and cells[-1].endswith("\n"):
                raise csv.Error("a quote is opened and never closed")
            if trimmed := trim_cells(cells):
                yield Row(file, first_line + start, trimmed, lines[start])
            start = reader.line_num
    except csv.Error as error:
        raise InputError(Row(file, first_line + start, (), lines[start]).problem(str(error))) from None


def trim_cells(cells: Iterable[str]) -> tuple[str, ...]:
    trimmed = [cell.strip() for cell in cells]
    while trimmed and not trimmed[-1]:
        trimmed.pop()
    return tuple(trimmed)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Properly quoted CSV in which no text can be taken for a formula. Pass numbers as numbers."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_as_text_cell, row) for row in rows)
    return out.getvalue()


def _as_text_cell(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+\-@]|[\t\r]", cell) else cell


def _read_rows(path: Path, names: Mapping[str, str], limit: int) -> list[Row]:
    content = read_bytes(path, limit)
    if content.startswith(b"PK\x03\x04"):
        from game.core.reading.workbooks import workbook_rows

        sheet = ((line, trim_cells(cells)) for line, cells in workbook_rows(content, str(path)))
        return [Row(str(path), line, cells, ", ".join(cells)) for line, cells in sheet if cells]
    text = decode(content, str(path))
    top = [line for line in text[:100_000].split("\n") if line.strip()][:HEADER_SEARCH_ROWS]

    def best_header(separator: str) -> int:
        return max((sum(fold(cell) in names for cell in line.split(separator)) for line in top), default=0)

    return list(split_rows(text, str(path), max(SEPARATORS, key=best_header)))


def _known_columns(row: Row, names: Mapping[str, str]) -> int:
    return len({names[fold(cell)] for cell in row.cells if fold(cell) in names})


def _column_indexes(header: Row, names: Mapping[str, str]) -> dict[str, int]:
    indexes: dict[str, int] = {}
    for index, cell in enumerate(header.cells):
        column = names.get(fold(cell))
        if column in indexes:
            message = f"`{header.cells[indexes[column]]}` and `{cell}` both name the column `{column}`"
            raise InputError(header.problem(message, "rename or remove one of them", index))
        if column:
            indexes[column] = index
    return indexes
