"""Finds the header of a table, the separator it uses, and which column is which."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.reading.text import fold
from game.planner.faults import Fault
from game.planner.syntax.columns import TABLES, Table
from game.planner.syntax.fields import split_fields, without_empty_end
from game.planner.syntax.plan import Kind

SEPARATORS = ",\t;"
REMARK_COLUMNS = frozenset(("comment", "comments", "note", "notes", "remark", "remarks", "description", ""))
_SEARCHED_LINES = 30
_ENOUGH_NAMES = 4
"""With this many known names a line is a header, however many other columns it has."""
_WORD = r'[A-Z]+(?![a-z])|[A-Z]?[a-z]+|"'
_FOREIGN_UNITS = frozenset(
    ["mm", "m", "in", "inch", "inches", '"', "ft", "feet", "metres", "meters", "millimetres", "millimeters"]
)
_SIZE_NAMES = frozenset(["length", "width", "depth", "height", "bottom", "l", "w", "d", "h"])
_MEASURES = frozenset(["length", "width", "depth", "height", "quantity", "qty"])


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
        known = self.known
        if known >= _ENOUGH_NAMES:
            return True
        return known >= min(2, len(self.table.columns)) and 3 * known >= sum(map(bool, self.cells))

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
            if meaning is not None and _loose_name(cell) in _SIZE_NAMES and _words(cell)[-1] in _FOREIGN_UNITS:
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
    meanings: list[int | None] = [None] * len(cells)
    columns = table.columns + table.by_name_only
    spellings = [(index, column.name) for index, column in enumerate(columns)]
    spellings += [(index, name) for index, column in enumerate(columns) for name in column.other_names.split()]
    # The likelier name counts first, so `Style` or `SKU` wins over a `Name` beside it, and `Qty` over `Min qty`.
    for name_of in (fold, _loose_name):
        names = _width_as_length([name_of(cell) if len(cell) < 40 else "" for cell in cells], cells)
        for index, spelling in spellings:
            if spelling in names and index not in meanings:
                pairs = zip(names, meanings, strict=True)
                meanings = [index if name == spelling and meaning is None else meaning for name, meaning in pairs]
        if None not in meanings:
            break
    return Header(table, separator, cells, tuple(meanings))


def _words(cell: str) -> list[str]:
    return [word.lower() for word in re.findall(_WORD, cell)] or [""]


def _loose_name(cell: str) -> str:
    """`length` for `Box length` and `Length in cm`, and `l` for `L (cm)`."""
    words = _words(cell)
    if len(measures := _MEASURES.intersection(words)) == 1 and "per" not in words and not any(map(str.isdigit, cell)):
        return min(measures)
    return words[0] if len(words) == 2 and words[1] in {"cm", *_FOREIGN_UNITS} else fold(cell)


def _width_as_length(names: list[str], cells: Sequence[str]) -> list[str]:
    """Furniture is measured in width, depth and height, and its width is what a plan calls the length."""
    if "depth" not in names and "d" not in names:
        return names
    loose = set(map(_loose_name, cells))
    if loose & {"length", "l", "len", "lenght"}:
        return names
    return ["length" if name in ("width", "w") else name for name in names]
