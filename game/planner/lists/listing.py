"""A list as it was read: typed rows that know their cells."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.core.english import counted, listed
from game.core.problems import InputError, Problem
from game.core.reading.rows import Row
from game.planner.lists.choices import Choices
from game.planner.lists.kinds import IGNORE, KEEP, LABELS, ListKind
from game.planner.model.geometry import Vector
from game.planner.model.tags import Values

if TYPE_CHECKING:
    from game.planner.lists.table import Column, Table

_COLUMNS_NAMED = 6


class Item(NamedTuple):
    """A row of stock, of a delivery, of an order or of a count. An empty quantity is None, and not 0."""

    row: Row
    name: str
    """The style, or all of `STYLE-CONTENT` if there is no `content`."""
    content: str = ""
    cartons: int | None = None
    """As given, or worked out from `pieces` and `pack`, rounding up. A list with no quantities has 1 a row."""
    pieces: int | None = None
    pack: int | None = None
    size: Vector | None = None
    shelf: str = ""
    tags: Mapping[str, str] = {}
    """Plain text by key: `kg`, `picks`, `description`, `barcode`, `family`, `pack` and the columns that are kept."""
    operations: tuple[str, ...] = ()
    """Tags in the plan's own language, from `MUG#fragile` and a column of tags."""
    orientations: str = ""
    position: str = ""
    place: tuple[Vector, str] | None = None
    """The exact offset and orientation, which our own stocktake gives."""
    order: str = ""
    exact_tags: Mapping[str, Values] = {}
    """All of the box's tags, in our own stocktake."""

    @property
    def full_name(self) -> str:
        """As `Box.name`."""
        return f"{self.name}-{self.content}" if self.content else self.name


class Rack(NamedTuple):
    """A row of racks, or of shelves, which are racks of one bay and one level."""

    row: Row
    name: str
    size: Vector
    """Of one shelf."""
    bays: int = 1
    levels: int = 1
    load: float | None = None
    """What one shelf may carry, in kg."""
    bottom: float = 0.0
    type: str = ""
    tags: Mapping[str, str] = {}
    """`max-kg`, `walk` and the columns that are kept."""
    operations: tuple[str, ...] = ()


class Listing(NamedTuple):
    kind: ListKind
    choices: Choices
    table: "Table"
    roles: Mapping[str, Sequence["Column"]]
    items: Sequence[Item] = ()
    racks: Sequence[Rack] = ()
    units: tuple[str, ...] = ()
    """Those in which its sizes and weights were written."""
    left_out: int = 0
    """Rows."""

    @property
    def file(self) -> str:
        return self.table.grid.file

    @property
    def problems(self) -> list[Problem]:
        """Errors first."""
        problems = self.table.problems
        if self.table.has_errors and not (self.items or self.racks):
            # What is said of a reading that failed would mislead, except where it may be the cause.
            problems = [
                one for one in problems if one.severity == "error" or "@sheet" in one.hint or "@encoding" in one.hint
            ]
        return sorted(problems, key=lambda problem: problem.severity != "error")

    def raise_errors(self) -> None:
        if self.table.has_errors:
            raise InputError(*self.problems)

    def meaning_of(self, column: "Column") -> str:
        return next((meaning for meaning, columns in self.roles.items() if column in columns), IGNORE)

    def problem(
        self,
        entry: Item | Rack,
        meaning: str,
        message: str,
        hint: str = "",
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        """A problem at the entry's cell with this meaning, such as `name`, `quantity` or `shelf`."""
        stand_in = {"quantity": "pieces", "size": "length"}.get(meaning, "")
        columns = self.roles.get(meaning) or self.roles.get(stand_in)
        return entry.row.problem(message, hint, columns[0].index if columns else None)._replace(severity=severity)

    def totals(self) -> str:
        """Such as "60 rows, 412 cartons"."""
        rows = counted(len(self.items) + len(self.racks), "row")
        if self.kind.is_furniture:
            return f"{rows}, {counted(sum(rack.bays * rack.levels for rack in self.racks), 'shelf', 'shelves')}"
        cartons = sum(item.cartons or 0 for item in self.items)
        loose = sum(item.pieces or 0 for item in self.items if item.cartons is None)
        counts = [counted(cartons, "carton")] * bool(cartons or not loose) + [counted(loose, "piece")] * bool(loose)
        return f"{rows}, {listed(counts)}"

    def summary(self) -> str:
        """How it was read, in one line."""
        grid = self.table.grid
        used = [column for column in self.table.columns if self.meaning_of(column) != IGNORE]
        columns = ", ".join(f"{self._word_for(column)} = {column.label}" for column in used)
        if not self.kind.is_furniture and not any(map(self.roles.get, ("quantity", "pieces", "numbers"))):
            columns += ", one carton a row"
        unused = [column.label for column in self.table.columns if column not in used and column.heading]
        if len(unused) > _COLUMNS_NAMED:
            unused[_COLUMNS_NAMED - 1 :] = [counted(len(unused) - _COLUMNS_NAMED + 1, "more column")]
        left_out = [counted(self.left_out, "row")] * bool(self.left_out) + unused
        parts = [
            self.totals(),
            columns,
            self.units and f"in {listed('inches' if unit == 'in' else unit for unit in self.units)}",
            left_out and f"left out {listed(left_out)}",
        ]
        sheet = f" (sheet {grid.sheet})" if len(grid.sheets) > 1 else ""
        return (
            f"{PurePath(grid.file).name}{sheet}: {'; '.join(part for part in parts if isinstance(part, str) and part)}."
        )

    def _word_for(self, column: "Column") -> str:
        meaning = self.meaning_of(column)
        return {KEEP: "tag", "size": "size", "width": "width"}.get(meaning) or LABELS[meaning].lower()
