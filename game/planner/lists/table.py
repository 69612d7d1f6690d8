"""A list cut into the notes above its header, its columns and its rows."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from typing import Literal

from game.core.problems import InputError, Problem, file_error
from game.core.reading.grids import Grid, header_index
from game.core.reading.rows import Row, column_letters
from game.planner.faults import quoted
from game.planner.lists.headings import header_merit, sense_of
from game.planner.lists.kinds import DOUBT
from game.planner.lists.vocabulary import term

_SAMPLED = 200
_LONGEST_SAMPLE = 300
_NOTHING = frozenset(("", "-", "–", "—", "--", "---", "/", "n/a", "na", "n.a.", "null", "none", "nan", "\\n", "k.a."))
_NUMERIC = re.compile(r"[-+−]?[.,]?\d[\d.,\s'’]*([^\d\s]{1,12}(\s?\d[\d.,]*\s?\D{1,6})?)?")


def is_empty(text: str) -> bool:
    """Whether a cell that should hold a number says that there is none."""
    return text.lower() in _NOTHING


class Column:
    def __init__(self, index: int, heading: str, rows: Sequence[Row], unit_row: Row | None) -> None:
        self.index = index
        self.heading = " ".join(heading.split())
        self.unit_text = unit_row.cell(index) if unit_row else ""
        self.sense = sense_of(self.heading)
        self._rows = rows

    @property
    def letter(self) -> str:
        return column_letters(self.index)

    @property
    def label(self) -> str:
        """As messages name it."""
        return quoted(self.heading) if self.heading else self.letter

    @cached_property
    def samples(self) -> list[str]:
        """The first cells that hold something."""
        return list(islice((text[:_LONGEST_SAMPLE] for text in self.cells() if text and not is_empty(text)), _SAMPLED))

    @cached_property
    def is_numeric(self) -> bool:
        return 2 * sum(_NUMERIC.fullmatch(text[:40]) is not None for text in self.samples) > len(self.samples)

    @cached_property
    def holds_counts(self) -> bool:
        return bool(self.samples) and all(text.isdecimal() and len(text) < 6 for text in self.samples)

    @property
    def numbers_the_rows(self) -> bool:
        """As 1, 2, 3 do."""
        return self.samples == [str(number + 1) for number in range(len(self.samples))]

    def cells(self) -> Iterator[str]:
        index = self.index
        return (row.cells[index] if index < len(row.cells) else "" for row in self._rows)


class Table:
    """Raises InputError if the list is empty. What else is wrong with it gathers in `problems`."""

    def __init__(self, grid: Grid, header_line: int | None) -> None:
        if not grid.rows:
            raise file_error(grid.file, "the list is empty")
        self.grid = grid
        self.problems: list[Problem] = []
        self.has_header = header_line != 0
        rows = [row if row.source.isascii() else _composed(row) for row in grid.rows]
        first = _header_place(rows, header_line) if self.has_header else 0
        self.header = rows[first]
        """The first row, if there is no header."""
        headings, first, last = _headings(rows, first) if self.has_header else ((), 0, -1)
        self.notes = rows[:first]
        self.unit_row = unit_row = rows[last + 1] if self.has_header and _is_units(rows[last + 1 : last + 2]) else None
        repeats = {row.cells for row in (*rows[first : last + 1], *([unit_row] if unit_row else ()))}
        self.rows = [row for row in rows[last + 1 :] if row.cells not in repeats]
        count = max(len(headings), max((len(row.cells) for row in self.rows), default=0))
        headings = (*headings, *[""] * (count - len(headings)))
        self.columns = [Column(index, heading, self.rows, unit_row) for index, heading in enumerate(headings)]
        for column in self.columns:
            self._spread_over_sides(column)

    def _spread_over_sides(self, first: Column) -> None:
        """`Carton size` may stand over three columns of numbers, even with a column of `x` between each two."""
        if "size" not in first.sense.ranks or not first.is_numeric:
            return
        following = takewhile(lambda column: not column.heading, self.columns[first.index + 1 :])
        sides = [first, *(column for column in following if column.is_numeric)]
        if len(sides) == 3:
            sense = first.sense
            for column, axis in zip(sides, sense.axes or ("length", "width", "height"), strict=True):
                column.sense, column.unit_text = sense._replace(ranks={axis: sense.ranks["size"]}), first.unit_text

    def reference(self, column: Column) -> str:
        """What names the column in an Import line: its heading if that tells it from the others, else its letter."""
        is_plain = len(column.heading) <= 60 and not column.heading.endswith("\\")
        return column.heading if is_plain and self.find(column.heading) == [column] else column.letter

    def find(self, reference: str) -> list[Column]:
        wanted = unicodedata.normalize("NFC", " ".join(reference.split()))
        return (
            [column for column in self.columns if wanted and column.heading == wanted]
            or [column for column in self.columns if wanted and column.heading.casefold() == wanted.casefold()]
            or [column for column in self.columns if column.letter == wanted.upper()]
        )

    def report(
        self,
        severity: Literal["error", "warning"],
        message: str,
        hint: str = "",
        column: Column | None = None,
        row: Row | None = None,
    ) -> None:
        """At the header, unless a row is given."""
        row = row or self.header
        problem = row.problem(message, hint, column.index if column else None)
        notes = (
            (f"cell {row.cell_name(column.index)} of {quoted(self.grid.sheet)}",) if column and self.grid.sheet else ()
        )
        self.add(problem._replace(severity=severity, notes=notes))

    def add(self, problem: Problem) -> None:
        self.problems.append(problem._replace(code="bad-list" if problem.severity == "error" else DOUBT))

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


def _composed(row: Row) -> Row:
    source = unicodedata.normalize("NFC", row.source)
    if source == row.source:
        return row
    return row._replace(cells=tuple(unicodedata.normalize("NFC", cell) for cell in row.cells), source=source)


def _header_place(rows: Sequence[Row], line: int | None) -> int:
    if line is None:
        place = header_index(rows, lambda row: header_merit(row.cells))
        if header_merit(rows[place].cells) > 1:
            return place
        # With headings that are not known, it is the first row that is as wide as those below it.
        widest = max(len(row.cells) for row in rows[:30])
        return next(index for index, row in enumerate(rows) if 3 * len(row.cells) > 2 * widest)
    if (found := next((index for index, row in enumerate(rows) if row.line == line), None)) is None:
        raise InputError(Problem(rows[0].file, 1, 1, f"line {line} is empty, so it cannot be the header"))
    return found


def _headings(rows: Sequence[Row], place: int) -> tuple[tuple[str, ...], int, int]:
    """The headings, and their first and last row: `Carton size (mm)` may stand over `L`, `W` and `H`."""
    for upper in (place - 1, place):
        if 0 <= upper < len(rows) - 1 and _is_two_tier(rows[upper], rows[upper + 1]):
            top, bottom = rows[upper], rows[upper + 1]
            headings, group = [], ""
            for index in range(max(len(top.cells), len(bottom.cells))):
                over, under = top.cell(index), bottom.cell(index)
                group = over or (group if under and _is_side(under) else "")
                headings.append(under if group == under else f"{group} {under}".strip())
            return tuple(headings), upper, upper + 1
    return rows[place].cells, place, place


def _is_side(text: str) -> bool:
    return not sense_of(text).ranks.keys().isdisjoint(("length", "width", "depth", "height"))


def _is_two_tier(top: Row, bottom: Row) -> bool:
    sides = [index for index, cell in enumerate(bottom.cells) if _is_side(cell)]
    if len(sides) < 3 or not (group := top.cell(sides[0])) or any(cell[:1].isdigit() for cell in bottom.cells):
        return False
    return (
        "size" in sense_of(f"{group} size").ranks
        and _is_side(f"{group} {bottom.cell(sides[0])}")
        and all(top.cell(index) in ("", group) for index in sides[1:3])
        and header_merit(top.cells) > (sides[0] == 0)
    )


def _is_units(rows: Sequence[Row]) -> bool:
    """Whether the row below the header has nothing but units, such as `pcs, mm, mm, mm, kg`."""
    found = [term(cell) for row in rows for cell in row.cells if cell and not is_empty(cell)]
    are_units = [any(meaning.startswith("unit:") for meaning in each) for each in found]
    has_digits = any(cell[:1].isdigit() for row in rows for cell in row.cells)
    return not has_digits and any(are_units) and 2 * sum(are_units) >= len(found)
