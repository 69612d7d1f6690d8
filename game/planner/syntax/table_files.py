"""Tells whether a .csv or .xlsx file is the text of one section or a list, and reads it as that."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.english import counted
from game.core.problems import InputError, Problem
from game.core.reading.grids import Grid
from game.core.reading.text import decode, fold, read_bytes
from game.planner import limits
from game.planner.faults import Fault, quoted
from game.planner.lists.choices import NO_CHOICES, SUFFIXES, Choices, read_options
from game.planner.lists.exact import is_exact
from game.planner.lists.kinds import ListKind
from game.planner.syntax.columns import TABLES
from game.planner.syntax.drawers import parse_drawer
from game.planner.syntax.fields import split_fields
from game.planner.syntax.headers import REMARK_COLUMNS, Header, find_header
from game.planner.syntax.outline import Outline, without_remark
from game.planner.syntax.plan import Kind, Section, Source

Drawer = tuple[Kind, tuple[str, ...]]

_LIST_KINDS = {Kind.BOXES: ListKind.STOCK, Kind.STOCKTAKE: ListKind.STOCK, Kind.SHELVES: ListKind.SHELVES}


class SectionText(NamedTuple):
    text: str
    drawer: Drawer
    problems: Sequence[Problem] = ()
    is_beyond_original: bool = True


def read_table_file(
    path: Path, source: Source, choices: Choices, text: str | None, follows_original: bool
) -> SectionText | Section:
    """`text` stands in for the file, if it is given. Raises InputError or Fault."""
    if written := _section_text(path, choices, text, follows_original):
        if errors := [problem for problem in written.problems if problem.severity == "error"]:
            raise InputError(*errors)
        return written
    drawer = _drawer_by_name(path) if "." in path.stem else None
    return _list_section(source, choices_by_name(path, choices), text, drawer[1] if drawer else ())


def is_list(path: Path, follows_original: bool) -> bool:
    """Whether importing the file would read it as a list. One that cannot be read is taken for one."""
    with suppress(InputError):
        return path.suffix.lower() in SUFFIXES and not _section_text(path, NO_CHOICES, None, follows_original)
    return True


def choices_by_name(path: Path, choices: Choices = NO_CHOICES) -> Choices:
    """With what a name such as `may.boxes.csv` says of the list."""
    drawer = _drawer_by_name(path)
    if not drawer or drawer[0] not in _LIST_KINDS:
        return choices
    kind = choices.kind or _LIST_KINDS[drawer[0]]
    if "." in path.stem and drawer[0] is Kind.BOXES and kind is ListKind.STOCK and "shelf" not in dict(choices.columns):
        choices = choices._replace(columns=(*choices.columns, ("shelf", "")))
    return choices._replace(kind=kind)


def _drawer_by_name(path: Path) -> Drawer | None:
    with suppress(Fault):
        return parse_drawer(path.stem.rpartition(".")[2])
    return None


def _section_text(path: Path, choices: Choices, text: str | None, follows_original: bool) -> SectionText | None:
    """None if the file is a list."""
    drawer, is_named = _drawer_by_name(path), "." in path.stem
    has_choices = choices._replace(sheet="", encoding="") != NO_CHOICES
    if not drawer or (has_choices and (drawer[0] in _LIST_KINDS or not is_named)):
        return None
    is_workbook = text is None and path.suffix.lower() in (".xlsx", ".xlsm")
    if is_workbook:
        from game.planner.lists.reading import open_list

        written = _sheet_as_text(open_list(path, choices), drawer)
    else:
        text = decode(read_bytes(path, limits.FILE_BYTES), str(path), choices.encoding) if text is None else text
        written = SectionText(text, drawer)
    # A plain `import.csv` or `racks.csv` was not named with the plan's language in mind.
    may_be_chance = drawer[0] not in (*_LIST_KINDS, Kind.UPDATE_SHELVES, Kind.SPLIT) and not is_named
    if may_be_chance or drawer[0] is Kind.RACKS:
        from game.planner.syntax.own_columns import has_sizes

        if has_sizes(written.text):
            return None
    if drawer[0] not in TABLES:
        return written._replace(is_beyond_original=path.suffix != ".csv")
    sections = [item for item in Outline(written.text, Source(str(path)), drawer).items if isinstance(item, Section)]
    if not sections:
        return written
    texts = [without_remark(text.strip(" ")) for _, text in sections[0].lines]
    place, header = find_header(drawer[0], texts[:40])
    if is_exact(header.cells):
        return None
    if follows_original and not is_workbook and _original_accepts(header, texts):
        written = written._replace(is_beyond_original=path.suffix != ".csv" or bool(choices.encoding))
        if is_named:
            return written
    if drawer[0] not in _LIST_KINDS:
        return written
    is_own, is_stock = _is_plainly_own(header), drawer[0] is not Kind.SHELVES
    if is_stock and not is_named and not header.missing():
        if not is_own or header.cells[0].casefold() not in ("style", "bay no"):
            return None
        written = written._replace(drawer=(drawer[0], ()))
    if is_own and not (place or is_workbook):
        return written
    from game.planner.syntax.own_columns import reads_alike

    return written if reads_alike(header, _LIST_KINDS[drawer[0]], written.text, is_workbook or not is_named) else None


def holds_a_list(section: Section) -> bool:
    """Whether a section of a plan says that its lines are data, as in `:Boxes_@list=stock:`."""
    return section.kind in _LIST_KINDS and bool(section.lines) and any(tag[:6] == "@list=" for tag in section.tags)


def read_inline_list(section: Section) -> Section:
    """Raises InputError or Fault."""
    choices, tags = read_options(section.tags)
    texts = dict(section.lines)
    text = "\n".join(texts.get(number, "") for number in range(1, section.lines[-1][0] + 1))
    return _list_section(section.source, choices, text, tags)._replace(opening=section.opening)


def own_tags(section: Section) -> tuple[str, ...]:
    """Without those that say how its list is read."""
    return section.tags[len(section.listing.choices.options()) :] if section.listing else section.tags


def _list_section(source: Source, choices: Choices, text: str | None, tags: tuple[str, ...]) -> Section:
    # Most plans have no list, and need not wait for the reader of lists to be imported.
    from game.planner.lists.headings import header_merit
    from game.planner.lists.reading import interpret, open_list

    listing = interpret(open_list(Path(source.file), choices, text), None, choices)
    table = listing.table
    if listing.table.has_errors and header_merit(table.header.cells) < 2 and not listing.choices.options():
        path = Path(source.file)
        hint = f"{listing.problems[0].hint}; a section's file is named like `{path.stem}.moves{path.suffix}`"
        message = f"neither the name nor the header of {quoted(path.name)} says which section or list it is"
        raise InputError(table.header.problem(message, hint))
    listing.raise_errors()
    if listing.kind is ListKind.RACKS:
        hint = "start a plan from it with `werkhaus planner new PLAN --racks LIST`, or add its racks in the window"
        raise InputError(table.header.problem("this is a list of racks, but a plan imports only single shelves", hint))
    kind = Kind.SHELVES if listing.racks else Kind.STOCKTAKE if listing.roles.get("shelf") else Kind.BOXES
    lines = [(row.line, row.source) for row in table.grid.rows]
    # With the choices among its tags, a section that is read differently is not taken for the one that ran before.
    tags = (*listing.choices.options(), *tags)
    return Section(kind, tags, source._replace(is_beyond_original=True), (1, ""), lines, listing=listing)


def _is_plainly_own(header: Header) -> bool:
    """Whether each heading is, word for word, a name of the column that stands in its place."""
    columns = header.table.columns
    names = [(column.name, *column.other_names.split()) for column in columns]
    return not header.missing() and all(
        fold(cell) in (names[place] if place < len(columns) else REMARK_COLUMNS)
        for place, cell in enumerate(header.cells)
    )


def _original_accepts(header: Header, texts: Sequence[str]) -> bool:
    try:
        return all(len(split_fields(text, ",")) in header.table.original_widths for text in texts[1:])
    except Fault:
        return False


def _sheet_as_text(grid: Grid, drawer: Drawer) -> SectionText:
    """Tab-separated lines, numbered as the sheet's rows are."""
    lines: list[str] = []
    for row in grid.rows:
        lines += [""] * (row.line - len(lines) - 1)
        lines.append("\t".join(_as_field(re.sub(r"[\t\r\n]+", " ", cell)) for cell in row.cells))
    broken = (row.broken(index) for row in grid.rows for index, cell in enumerate(row.cells) if cell[:1] == "#")
    problems = [problem for problem in broken if problem][: limits.LIST_ERRORS]
    if hidden := [row for row in grid.rows if row.line in grid.hidden]:
        message = f"{counted(len(hidden), 'row is', 'rows are')} hidden in the sheet, but read all the same"
        problems.append(hidden[0].problem(message)._replace(severity="warning"))
    return SectionText("\n".join(lines), drawer, problems)


def _as_field(cell: str) -> str:
    """Quotes keep a cell from being read as a remark, a comment or a heading."""
    return '"' + cell.replace('"', '""') + '"' if re.search(r'"|--|^\s*(?:\*+|#)\s', cell) else cell
