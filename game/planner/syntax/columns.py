"""The columns of each section that is a table, with the names that people give them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.planner.model.colours import read_colour
from game.planner.model.geometry import ORIENTATIONS
from game.planner.syntax.formulas import is_formula
from game.planner.syntax.plan import Kind
from game.planner.syntax.text import number

_COMMAND = re.compile(r"(ro|sk|nc|nd|id|ud|ssw?|cp|sb|so|ucb|cc|reset|skip|next|new|ignore|use|set|clear|comment)( |$)")


class Column(NamedTuple):
    name: str
    other_names: str = ""
    """In lower case, without spaces or punctuation, and the likeliest first."""
    could_be: Callable[[str], bool] | None = None
    """Tells the column's cells from those of its neighbours, when the header and the order disagree."""
    optional: bool = False
    """Whether a header that names the columns may leave it out."""


class Table(NamedTuple):
    columns: tuple[Column, ...]
    fewest: int
    """The fields that a row needs, when they go by position."""
    original_widths: tuple[int, ...]
    """The numbers of fields that the original accepts."""
    by_name_only: tuple[Column, ...] = ()
    """Further columns, which have no position."""
    may_be_blank: bool = False
    """Whether the original runs a row of empty fields."""
    is_whole: Callable[[list[str]], bool] | None = None
    """Whether a row has every field that it must not leave empty."""


def is_position(text: str) -> bool:
    text = text.strip()
    return text[:1] in ORIENTATIONS + ":;" or bool(_COMMAND.match(text.lower()))


def is_number(text: str) -> bool:
    return number(text.strip().removeprefix("+").replace(",", ".")) is not None


def _is_size(text: str) -> bool:
    return all(map(is_formula, text.split(";")))


def _is_cuts(text: str) -> bool:
    return all(map(is_formula, text.split()))


def _is_whole_shelf(fields: list[str]) -> bool:
    return all(map(str.strip, fields[2:5])) or "".join(fields[5:6]).strip().lower() == "update"


def _is_rule(text: str) -> bool:
    return set(text.strip()) <= set("!0123456789:x%*" + ORIENTATIONS)


def _is_colour(text: str) -> bool:
    return read_colour(text.strip().removeprefix("#").lower()) is not None


def _sizes(could_be: Callable[[str], bool], optional: bool = False) -> tuple[Column, ...]:
    return (
        Column("length", "l len lenght", could_be, optional),
        Column("width", "w depth d", could_be, optional),
        Column("height", "h heigth", could_be, optional),
    )


_BOXES = Column("selector", "stockid stock box boxes style styles sku item boxselector")
_SHELVES = Column("selector", "stockid stock box boxes shelf shelves name location shelfselector")
_LOCATION = Column("location", "loc bayno shelf shelves shelfname destination dest to bay bin")
_STYLE = Column("style", "sku stockid code article item product boxname box name stock")
_QUANTITY = Column(
    "quantity",
    "qty count cartons cases boxes noofboxes numberofboxes pcs units amount number",
    is_number,
    optional=True,
)
_RULE = Column("orientations", "orientation or ori orient rule rules", _is_rule, optional=True)
_TAGS = Column("tags", "tag")
_BOTTOM = Column("bottom", "b", _is_size, optional=True)
_STOCK_DETAILS = (Column("content", "contents variant", optional=True), _TAGS._replace(optional=True))

STOCKTAKE_BY_QUANTITY = Table((_LOCATION, _STYLE, _QUANTITY, *_sizes(is_number), _RULE), 6, (7,), _STOCK_DETAILS)
STOCKTAKE_BY_POSITION = Table(
    (_LOCATION, Column("position", "pos", is_position), _STYLE, *_sizes(is_number), _RULE), 6, (7,), _STOCK_DETAILS
)
UPDATE_WITH_BOTTOM = Table((_SHELVES, *_sizes(_is_size, True), _BOTTOM, _TAGS._replace(optional=True)), 4, (4, 5, 6))

TABLES: dict[Kind, tuple[Table, ...]] = {
    Kind.SHELVES: (
        Table(
            (
                Column("name", "shelf shelfname location"),
                Column("comment", "comments description note notes remark remarks", optional=True),
                *_sizes(_is_size),
                Column("type", "kind shelftype", optional=True),
                _BOTTOM,
            ),
            5,
            (6, 7),
            is_whole=_is_whole_shelf,
        ),
    ),
    Kind.ORIENTATIONS: (Table((_BOXES, _RULE._replace(optional=False)), 2, (2,), may_be_blank=True),),
    Kind.STOCKTAKE: (STOCKTAKE_BY_QUANTITY, STOCKTAKE_BY_POSITION),
    Kind.BOXES: (Table((_STYLE, _QUANTITY, *_sizes(is_number)), 5, (5,), (*_STOCK_DETAILS, _RULE)),),
    Kind.CLONES: (
        Table(
            (_BOXES, _QUANTITY._replace(optional=False), Column("content", "contenttag tag tags", None, True)), 2, (3,)
        ),
    ),
    Kind.MOVES: (Table((_BOXES, _LOCATION, _RULE), 2, (2, 3), may_be_blank=True),),
    Kind.TAGS: (Table((_BOXES, _TAGS), 2, (2,), may_be_blank=True),),
    Kind.MAT: (
        Table(
            (_BOXES, Column("location", f"{_LOCATION.other_names} locationtag locationtags tag tags tagm"), _RULE),
            2,
            (2, 3),
        ),
    ),
    Kind.SHELF_TAGS: (Table((_SHELVES, _TAGS), 2, (2,), may_be_blank=True),),
    Kind.UPDATE_SHELVES: (UPDATE_WITH_BOTTOM,),
    Kind.SPLIT: (Table((_BOXES._replace(optional=True), _LOCATION, *_sizes(_is_cuts, True)), 3, (5,)),),
    Kind.JOIN: (Table((Column("location", f"{_LOCATION.other_names} name selector"),), 1, (1,)),),
    Kind.TRANSFORM: (
        Table(
            (_BOXES, Column("pattern", "pat regex"), Column("replacement", "sub substitute substitue substitution")),
            3,
            (3,),
        ),
    ),
    Kind.REARRANGE: (Table((_BOXES, Column("actions", "action")), 2, (2,)),),
    Kind.FREEZE_ORDER: (Table((_BOXES,), 1, (1,)),),
    Kind.CHECK: (Table((_SHELVES,), 1, (1,)),),
    Kind.COLOURS: (Table((Column("name"), Column("value", "colour rgb hex", _is_colour)), 2, (2,)),),
}
