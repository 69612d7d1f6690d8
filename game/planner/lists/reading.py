"""Reads a list from a file or a text."""

from pathlib import Path

from game.core.problems import InputError
from game.core.reading.grids import Grid, read_grid, text_grid
from game.core.reading.text import WrongEncoding, read_bytes
from game.core.running.collector import collector_paused
from game.planner import limits
from game.planner.lists import doubts
from game.planner.lists.cells import Cells
from game.planner.lists.choices import NO_CHOICES, Choices
from game.planner.lists.columns import choose_columns, counts_its_parts
from game.planner.lists.entries import Entries
from game.planner.lists.fitting import unit_doubt
from game.planner.lists.headings import header_merit
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.lists.table import Table
from game.planner.lists.units import CENTIMETRES, KILOGRAMS


def read_list(path: Path, kind: ListKind | None = None, choices: Choices = NO_CHOICES) -> Listing:
    """Raises InputError if the list has errors. Its warnings are in its `problems`."""
    listing = interpret(open_list(path, choices), kind, choices)
    listing.raise_errors()
    return listing


def read_list_text(text: str, name: str, kind: ListKind, choices: Choices = NO_CHOICES) -> Listing:
    """As `read_list`, for what was pasted or typed. `name` stands for its file in messages."""
    listing = interpret(text_grid(text, name, header_merit), kind, choices)
    listing.raise_errors()
    return listing


@collector_paused()
def open_list(path: Path, choices: Choices = NO_CHOICES, text: str | None = None) -> Grid:
    """The file's rows, which depend only on the sheet and the encoding. `text` stands in for it. Raises InputError."""
    if text is not None:
        return text_grid(text, str(path), header_merit)
    content = read_bytes(path, limits.FILE_BYTES)
    try:
        return read_grid(content, str(path), header_merit, sheet=choices.sheet, encoding=choices.encoding)
    except WrongEncoding as error:
        problem = error.problems[0]
        raise InputError(problem._replace(hint=f"{problem.hint}, or {doubts.ENCODING_HINT}")) from None


@collector_paused()
def interpret(grid: Grid, kind: ListKind | None, choices: Choices) -> Listing:
    """As much as can be read, with the errors in its `problems`. Raises InputError only if there is no table.

    With no kind given or chosen, the header tells stock from racks and shelves.
    """
    table = Table(grid, choices.header)
    if not kind:
        # A file called `shelves.csv` may well list racks.
        found = kind_of(table)
        kind = found if (choices.kind, found) == (ListKind.SHELVES, ListKind.RACKS) else choices.kind or found
    roles = choose_columns(table, kind, choices)
    listing = Listing(kind, choices, table, roles)
    doubts.check_sheets(table)
    if not choices.encoding:
        doubts.check_encoding(table)
    if not table.has_errors:
        doubts.check_widths(table, roles)
    if table.has_errors:
        return listing
    cells = Cells(table, roles, choices)
    entries = Entries(table, kind, roles, cells)
    listing = listing._replace(racks=entries.racks()) if kind.is_furniture else listing._replace(items=entries.items())
    units = tuple(unit for unit in (*CENTIMETRES, *KILOGRAMS) if unit in cells.units_used)
    listing = listing._replace(units=units, left_out=entries.left_out)
    if not table.rows:
        table.report("warning", "this list has no rows")
    if not table.has_errors:
        doubts.check_units(listing, cells)
        doubts.check_weights(listing, cells)
    if kind.is_furniture and (doubt := unit_doubt(listing)):
        table.add(doubt)
    return listing


def kind_of(table: Table) -> ListKind:
    senses = [column.sense for column in table.columns]
    meanings = {meaning for sense in senses for meaning in sense.ranks}
    has_products = any(
        (sense.state and not sense.ranks.keys() & {"bays", "levels"})
        or sense.ranks.get("name", 9) < 3
        or ("word:product" in sense.words and "name" in sense.ranks)
        for sense in senses
    )
    if meanings & {"bays", "levels"} and (not has_products or ("rack" in meanings and "name" not in meanings)):
        return ListKind.RACKS
    if not has_products and counts_its_parts(table):
        return ListKind.RACKS
    has_one_name = not ("name" in meanings and meanings & {"shelf", "rack"})
    has_load = any(sense.ranks.get("load", 9) < 4 for sense in senses)
    is_shelves = has_load or "bottom" in meanings or (has_one_name and meanings & {"shelf", "rack"})
    return ListKind.SHELVES if is_shelves and not has_products else ListKind.STOCK
