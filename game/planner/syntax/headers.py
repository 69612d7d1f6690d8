"""Says which of a section's own columns a header names. The table reader in `core` finds the line and separator."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.reading.grids import HEADER_SEARCH_ROWS, best_separator, header_index
from game.core.reading.text import fold
from game.planner.faults import Fault
from game.planner.syntax.columns import TABLES, Table
from game.planner.syntax.fields import split_fields, without_empty_end
from game.planner.syntax.plan import Kind

SEPARATORS = ",\t;"
REMARK_COLUMNS = frozenset(("comment", "comments", "note", "notes", "remark", "remarks", "description", ""))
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

    def merit(text: str) -> int:
        header = _best_reading(kind, text)
        return header.known * (text is texts[0] or (header.is_convincing and not header.missing()))

    first = _best_reading(kind, texts[0])
    if (not first.is_convincing or first.missing()) and (index := header_index(texts, merit)):
        later = _best_reading(kind, texts[index])
        if all(_filled(above, later.separator) < later.table.fewest for above in texts[1:index]):
            return index, later
    rows = texts[1:HEADER_SEARCH_ROWS]
    if first.is_convincing and (len(first.cells) == 1 or not rows or any(first.separator in row for row in rows)):
        return 0, first
    # Where the rows leave it open, the separator is that of the header.
    separators = "".join(sorted(SEPARATORS, key=lambda separator: separator not in texts[0]))
    separator = (
        best_separator(rows, lambda cells: 0, separators, first.table.fewest)
        if first.table.fewest > 1
        else separators[0]
    )
    return 0, _best_table(kind, _cells(texts[0], separator), separator)


def _filled(text: str, separator: str) -> int:
    return sum(bool(cell.strip()) for cell in text.split(separator))


@lru_cache(maxsize=1_024)
def _best_reading(kind: Kind, text: str) -> Header:
    separator = best_separator([text], lambda cells: _best_table(kind, cells, "").known, SEPARATORS)
    return _best_table(kind, _cells(text, separator), separator)


def _best_table(kind: Kind, fields: Sequence[str], separator: str) -> Header:
    return max((_reading(table, fields, separator) for table in TABLES[kind]), key=lambda header: header.known)


def _cells(text: str, separator: str) -> list[str]:
    try:
        return split_fields(text, separator)
    except Fault:
        return text.split(separator)


def _reading(table: Table, fields: Sequence[str], separator: str) -> Header:
    cells = tuple(cell.strip() for cell in without_empty_end([*fields]))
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
