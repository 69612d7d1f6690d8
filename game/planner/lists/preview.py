"""A list's first rows and how they are read, small enough to pass from a worker to the window."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.core.english import counted, listed
from game.core.problems import InputError, Problem
from game.core.reading.grids import Grid
from game.core.saving.files import Stamp, stamp
from game.planner.lists.choices import Choices
from game.planner.lists.fitting import place_doubts, unit_doubt, unknown_shelves
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.lists.reading import interpret, open_list
from game.planner.model.geometry import Vector, volume

ROWS = 8
_TOP_LINES = 12
_LONGEST_CELL = 200


class ColumnPreview(NamedTuple):
    heading: str
    letter: str
    reference: str
    """What names it in a choice."""
    meaning: str
    cells: tuple[str, ...]
    is_numeric: bool
    is_in_doubt: bool
    """Whether a problem names it."""
    is_undecided: bool
    """Whether an error at the header does."""


class Preview(NamedTuple):
    problems: tuple[Problem, ...]
    """Errors first."""
    kind: ListKind | None = None
    """None if the file holds no table."""
    columns: tuple[ColumnPreview, ...] = ()
    totals: str = ""
    example: str = ""
    """The first row, as it was understood."""
    units: tuple[str, ...] = ()
    is_workbook: bool = False
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    header: int = 0
    top: tuple[tuple[int, str], ...] = ()
    """The lines that could be the header."""
    is_empty: bool = True

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


def preview_list(path: Path, kind: ListKind | None, choices: Choices, shelves: Mapping[str, Vector] | None) -> Preview:
    """`shelves` are the sizes, by name, of those in the plan that will take the list."""
    try:
        grid = _grid(path, stamp(path), Choices(sheet=choices.sheet, encoding=choices.encoding))
    except InputError as error:
        return Preview(tuple(error.problems))
    top = tuple((row.line, ", ".join(filter(None, row.cells))[:_LONGEST_CELL]) for row in grid.rows[:_TOP_LINES])
    bare = Preview((), is_workbook=not grid.separator, sheet=grid.sheet, sheets=grid.sheets, top=top)
    try:
        listing = interpret(grid, kind, choices)
    except InputError as error:
        return bare._replace(problems=tuple(error.problems))
    problems = listing.problems
    if listing.items:
        doubts = [unit_doubt(listing, list((shelves or {}).values()))]
        doubts += [unknown_shelves(listing, shelves), *place_doubts(listing, shelves)] if shelves is not None else []
        problems += filter(None, doubts)
    return bare._replace(
        problems=tuple(problems),
        kind=listing.kind,
        columns=_columns(listing, problems),
        totals=_totals(listing),
        example=_example(listing),
        units=listing.units,
        header=listing.table.header.line if listing.table.has_header else 0,
        is_empty=not (listing.items or listing.racks),
    )


@lru_cache(maxsize=1)
def _grid(path: Path, _: Stamp, choices: Choices) -> Grid:
    return open_list(path, choices)


def _columns(listing: Listing, problems: Collection[Problem]) -> tuple[ColumnPreview, ...]:
    table = listing.table
    said = " ".join(problem.message for problem in problems)
    refused = " ".join(one.message for one in problems if (one.severity, one.line) == ("error", table.header.line))
    return tuple(
        ColumnPreview(
            column.heading[:_LONGEST_CELL],
            column.letter,
            table.reference(column),
            listing.meaning_of(column),
            tuple(" ".join(row.cell(column.index)[:_LONGEST_CELL].split()) for row in table.rows[:ROWS]),
            column.is_numeric,
            bool(column.heading) and column.label in said,
            bool(column.heading) and column.label in refused,
        )
        for column in table.columns
        if column.heading or column.samples
    )


def _totals(listing: Listing) -> str:
    parts = [listing.totals()]
    if room := sum(volume(item.size) * (item.cartons or 0) for item in listing.items if item.size):
        parts.append(f"{_rounded(room / 1e6)} m³")
    if weight := sum(float(item.tags.get("kg", 0)) * (item.cartons or 0) for item in listing.items if item.size):
        parts.append(f"{_rounded(weight)} kg")
    return ", ".join(parts)


def _example(listing: Listing) -> str:
    for rack in listing.racks[:1]:
        parts = [counted(rack.bays, "bay"), counted(rack.levels, "level")] if listing.kind is ListKind.RACKS else []
        load = f", for {_rounded(rack.load)} kg" if rack.load else ""
        return f"{rack.name} is {f'{listed(parts)} of ' if parts else ''}{_size(rack.size)}{load}."
    for item in [item for item in listing.items[:100] if item.cartons or item.pieces][:1]:
        count = counted(item.cartons, "carton") if item.cartons else counted(item.pieces or 0, "piece")
        size = f" of {_size(item.size)}" if item.size else ""
        weight = f" and {item.tags['kg']} kg" if item.size and "kg" in item.tags else ""
        return f"{item.full_name} is {count}{size}{weight}{f', on {item.shelf}' * bool(item.shelf)}."
    return ""


def _size(size: Vector) -> str:
    return " × ".join(f"{round(side, 2):g}" for side in size) + " cm"


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.2g}" if number < 1 else f"{round(number, 1):g}"
