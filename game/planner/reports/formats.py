"""A report as rows and columns, and the clean forms in which those can be written."""

import json
import math
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.core.problems import printable
from game.core.reading.tables import csv_text

SUFFIXES = {"text": ".txt", "csv": ".csv", "json": ".json", "table": ".txt"}
FORMATS = tuple(SUFFIXES)
"""`text` is each report's own wording; the others are written from its table."""

Cell = str | int | float | None


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: Sequence[tuple[Cell, ...]]


def tidy(number: float, decimals: int = 6) -> int | float:
    """`number` without floating-point noise, and without a fraction if it has none."""
    rounded = round(number, decimals)
    return int(rounded) if math.isfinite(rounded) and rounded == int(rounded) else rounded


def render_table(table: Table, form: str) -> str:
    """The table as `csv`, as `json` (a list of objects), or as a `table` aligned for reading."""
    return _WRITERS[form](table)


def _csv(table: Table) -> str:
    return csv_text([table.columns, *table.rows])


def _json(table: Table) -> str:
    records = (dict(zip(table.columns, map(_finite, row), strict=True)) for row in table.rows)
    lines = ",\n".join(json.dumps(record, ensure_ascii=False) for record in records)
    return f"[\n{lines}\n]\n" if lines else "[]\n"


def _finite(cell: Cell) -> Cell:
    return None if isinstance(cell, float) and not math.isfinite(cell) else cell


def _aligned(table: Table) -> str:
    columns = []
    for index, name in enumerate(table.columns):
        cells = [row[index] for row in table.rows]
        numeric = any(cell is not None for cell in cells) and not any(isinstance(cell, str) for cell in cells)
        texts = [name, *(printable("" if cell is None else str(cell)) for cell in cells)]
        widths = [_width(text) for text in texts]
        widest = max(widths)
        gaps = (" " * (widest - width) for width in widths)
        padded = [gap + text if numeric else text + gap for text, gap in zip(texts, gaps, strict=True)]
        columns.append([padded[0], "-" * widest, *padded[1:]])
    return "".join("  ".join(line).rstrip() + "\n" for line in zip(*columns, strict=True))


def _width(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    if text.isascii():
        return len(text)
    spacing = (each for each in text if not unicodedata.combining(each))
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in spacing)


_WRITERS: dict[str, Callable[[Table], str]] = {"csv": _csv, "json": _json, "table": _aligned}
