"""Tables whose columns have fixed names, and CSV that spreadsheets read safely."""

import csv
import io
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.core.problems import InputError, Problem, file_error
from game.core.reading.grids import header_index, read_grid
from game.core.reading.rows import Row, guarded
from game.core.reading.text import MIB, fold, read_bytes
from game.core.reading.values import Value

Columns = Mapping[str, Sequence[str]]
"""Each wanted column's name, with the other names that people give it."""


@dataclass(frozen=True, slots=True)
class Cell(Value):
    row: Row
    index: int | None
    column: str

    @property
    def label(self) -> str:
        return f"`{self.column}`"

    def text(self) -> str:
        return self.row.cell(self.index)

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

    def merit(cells: Sequence[str]) -> int:
        return len({names[fold(cell)] for cell in cells if fold(cell) in names})

    rows = read_grid(read_bytes(path, limit), str(path), merit).rows
    if not rows:
        raise file_error(path, "the file is empty", f"it needs a header with: {', '.join(columns)}")
    header = rows[header_index(rows, lambda row: merit(row.cells))]
    indexes = _column_indexes(header, names)
    if missing := [column for column in columns if column not in indexes and column not in optional]:
        listed = ", ".join(f"`{column}`" for column in missing)
        raise InputError(header.problem(f"the header lacks {listed}", f"the columns are: {', '.join(columns)}"))
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    for row in body:
        if len(row.cells) > len(header.cells):
            message = f"this row has {len(row.cells)} fields, but the header has {len(header.cells)}"
            raise InputError(row.problem(message, "put quotes round a field with a separator in it", len(header.cells)))
        if broken := next(filter(None, map(row.broken, indexes.values())), None):
            raise InputError(broken)
    return [Record(row, header, indexes) for row in body]


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Properly quoted CSV in which no text can be taken for a formula. Pass numbers as numbers."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_as_text_cell, row) for row in rows)
    return out.getvalue()


def _as_text_cell(cell: object) -> object:
    return guarded(cell) if isinstance(cell, str) else cell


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
