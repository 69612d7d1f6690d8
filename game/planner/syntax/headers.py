"""Finds the header of a table, the separator it uses, and which column is which."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.text import fold
from game.planner.faults import Fault
from game.planner.syntax.columns import TABLES, Table
from game.planner.syntax.fields import split_fields, without_empty_end
from game.planner.syntax.plan import Kind

SEPARATORS = ",\t;"
REMARK_COLUMNS = frozenset(("comment", "comments", "note", "notes", "remark", "remarks", "description", ""))
_SEARCHED_LINES = 30
_UNIT = re.compile(r"[\s_]*(?:[(\[]\s*(mm|cm|m|in|inch|inches)\s*[)\]]|[\s_](mm|cm|m|inch|inches))\s*$", re.IGNORECASE)


class Header(NamedTuple):
    """One reading of one line as the header of a table."""

    table: Table
    separator: str
    cells: tuple[str, ...]
    meanings: tuple[int | None, ...]
    """For each cell, which of the table's columns it names."""

    @property
    def known(self) -> int:
        return len(set(self.meanings) - {None})

    @property
    def is_convincing(self) -> bool:
        return self.known >= min(2, len(self.table.columns)) and 3 * self.known >= sum(map(bool, self.cells))

    @property
    def is_in_order(self) -> bool:
        """Whether going by position agrees with every name in it."""
        count = len(self.table.columns)
        return all(meaning is None or meaning == place < count for place, meaning in enumerate(self.meanings))

    def missing(self) -> list[int]:
        """The columns that it should name and does not."""
        columns = enumerate(self.table.columns)
        return [index for index, column in columns if not column.optional and index not in self.meanings]

    def foreign_unit(self) -> str:
        """A cell such as `Length (mm)`, which says that its sizes are not in centimetres."""
        for cell, meaning in zip(self.cells, self.meanings, strict=True):
            if meaning is not None and (unit := _UNIT.search(cell)) and (unit[1] or unit[2]).lower() != "cm":
                return cell
        return ""


def find_header(kind: Kind, texts: Sequence[str]) -> tuple[int, Header]:
    """The index of the header among a section's lines (the first, unless that is a title), and its reading."""
    first = _best_reading(kind, texts[0])
    if not first.is_convincing or first.missing():
        for index, text in enumerate(texts[1:_SEARCHED_LINES], 1):
            later = _best_reading(kind, text)
            if later.is_convincing and later.known > first.known and not later.missing():
                if all(_filled(above, later.separator) < later.table.fewest for above in texts[1:index]):
                    return index, later
                break
    rows = texts[1:_SEARCHED_LINES]
    if first.is_convincing and (len(first.cells) == 1 or not rows or any(first.separator in row for row in rows)):
        return 0, first

    def merit(separator: str) -> tuple[int, bool]:
        fitting = sum(row.count(separator) + 1 >= first.table.fewest for row in rows)
        return fitting, separator in texts[0]

    separator = max(SEPARATORS, key=merit)
    return 0, max((_reading(table, texts[0], separator) for table in TABLES[kind]), key=lambda header: header.known)


def kind_of_table(text: str) -> Kind | None:
    """The section that a stock list is, going by its header: a Stocktake if it says where boxes are, else Boxes."""
    texts = [line for line in text[:100_000].split("\n") if line.strip()][:_SEARCHED_LINES]
    for kind in (Kind.STOCKTAKE, Kind.BOXES):
        for line in texts:
            header = _best_reading(kind, line)
            if not header.missing() and not {"type", "bottom"} & set(map(fold, header.cells)):
                return kind
    return None


def _filled(text: str, separator: str) -> int:
    return sum(bool(cell.strip()) for cell in text.split(separator))


@lru_cache(maxsize=1_024)
def _best_reading(kind: Kind, text: str) -> Header:
    separators = [separator for separator in SEPARATORS if separator in text] or [","]
    readings = [_reading(table, text, separator) for separator in separators for table in TABLES[kind]]
    return max(readings, key=lambda header: header.known)


def _reading(table: Table, text: str, separator: str) -> Header:
    try:
        fields = split_fields(text, separator)
    except Fault:
        fields = text.split(separator)
    cells = tuple(cell.strip() for cell in without_empty_end(fields))
    names = [fold(_UNIT.sub("", cell)) if len(cell) < 40 else "" for cell in cells]
    meanings: list[int | None] = [None] * len(cells)
    columns = table.columns + table.by_name_only
    # A column's own name counts before its other names, so `Style` wins over a `Name` beside it.
    for spellings in ([[column.name] for column in columns], [column.other_names.split() for column in columns]):
        taken = set(meanings)
        for place, name in enumerate(names):
            if meanings[place] is None:
                found = (index for index, known in enumerate(spellings) if name in known and index not in taken)
                meanings[place] = next(found, None)
    return Header(table, separator, cells, tuple(meanings))
