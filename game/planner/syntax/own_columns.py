"""Whether a file with the name of a section means the same as that section and as a list."""

import re

from game.core.problems import InputError
from game.core.reading.grids import text_grid
from game.planner.lists.cells import noted_unit
from game.planner.lists.choices import NO_CHOICES
from game.planner.lists.columns import choose_columns
from game.planner.lists.headings import AXES, header_merit, sense_of
from game.planner.lists.kinds import SIDES, ListKind
from game.planner.lists.table import Table
from game.planner.syntax.headers import Header

_TOP = 20_000
_AS_IN_A_LIST = {"style": "name", "location": "shelf", "comment": "description"}
_PLAN_SYNTAX = re.compile(r"^\s*-- |\[[^\]\s]{2,}\][,;\t#]|\w\[|\{%|\w\|\w", re.MULTILINE)


def has_sizes(text: str) -> bool:
    """Whether its header is that of a list of stock, racks or shelves."""
    try:
        table = Table(text_grid(text[:_TOP].rpartition("\n")[0] if len(text) > _TOP else text, "", header_merit), None)
    except InputError:
        return False
    meanings = {meaning for column in table.columns for meaning in column.sense.ranks}
    return len(meanings.intersection(AXES)) >= len(SIDES) or {"size"} < meanings


def means_otherwise(heading: str, column: str) -> bool:
    """Whether a list would take this heading for something else than the quantity, or than a side."""
    meanings = sense_of(heading).ranks.keys()
    return bool(meanings) and meanings.isdisjoint(AXES if column in SIDES else [column])


def reads_alike(header: Header, kind: ListKind, text: str, prefers_list: bool) -> bool:
    """Whether the section takes no heading for something else, and a list would make no better of the file."""
    try:
        table = Table(text_grid(text, "", header_merit), None)
    except InputError:
        return True
    roles = choose_columns(table, kind, NO_CHOICES)
    columns = header.table.columns + header.table.by_name_only
    by_name = header.is_convincing and not header.is_in_order
    places = header.meanings if by_name else range(len(header.table.columns))
    taken = {index: columns[place].name for index, place in enumerate(places) if place is not None}
    meant = {column.index: meaning for meaning, found in roles.items() for column in found}
    for index, name in taken.items():
        known = table.columns[index].sense.ranks if index < len(table.columns) else {}
        if table.has_errors and len("".join(header.cells)) == len(header.cells):
            continue  # `a,b,c,d,e` names nothing, though `b` and `d` could be sides
        wanted = _AS_IN_A_LIST.get(name, name)
        if meant.get(index, wanted if wanted in known or not known else "") != wanted and name != "comment":
            return False
    extras = {meaning for index, meaning in meant.items() if index not in taken}
    units = {column.sense.unit for side in SIDES for column in roles.get(side, ())} | {noted_unit(table, False)}
    if extras & {"quantity", "pieces", "size", "size-unit", *SIDES} or units - {"", "cm"} or table.unit_row:
        return False
    lacks_a_column = table.has_errors or ("quantity" in taken.values() and "quantity" not in roles)
    return lacks_a_column or bool(_PLAN_SYNTAX.search(text)) or not (extras or prefers_list)
