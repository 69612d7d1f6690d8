"""The stocktake, which says where each box is, and its "fuzzy" form with relative positions."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.planner.lists.exact import tags_cell
from game.planner.model import Box
from game.planner.model.numbers import fixed
from game.planner.reports.formats import Cell, Table, tidy
from game.planner.reports.request import Request
from game.planner.reports.wording import exact_position, lines, tagged_name

_HEADER = "Bay No,Position,Style,Length,Width,Height,Orientations"
_LONGEST_WALK = 10_000  # a box more places than this from the corner is not reached by a command for each
_COLUMNS = (
    *("shelf", "position", "style", "content", "tags", "length", "width", "height"),
    *("orientation", "x", "y", "z", "allowed_orientations", "box_id"),
)


class _GridPlace(NamedTuple):
    """The fields are in the order in which the fuzzy stocktake sorts."""

    shelf: str
    off_grid: bool
    depth: int
    column: int
    level: int


def stocktake_text(request: Request) -> str:
    return _drawer((box, box.position) for box in request.boxes_by_age())


def stocktake_table(request: Request) -> Table:
    return Table(_COLUMNS, [_row(box, exact_position(box)) for box in request.boxes_by_age()])


def fuzzy_text(request: Request) -> str:
    return _drawer(_relative_positions(request.boxes_by_age()))


def fuzzy_table(request: Request) -> Table:
    positions = _relative_positions(request.boxes_by_age())
    return Table(_COLUMNS, [_row(box, exact_position(box) if ":" in text else text) for box, text in positions])


def _drawer(positions: Iterable[tuple[Box, str]]) -> str:
    rows = (
        f"{box.shelf.name},{position},{tagged_name(box)},"
        f"{fixed(box.size[0], 2)},{fixed(box.size[1], 2)},{fixed(box.size[2], 0)},{box.allowed}"
        for box, position in positions
    )
    return lines([":STOCKTAKE:", _HEADER, *rows, ":END:"])


def _row(box: Box, position: str) -> tuple[Cell, ...]:
    return (
        *(box.shelf.name, position, box.style, box.content, tags_cell(box.tags), *map(tidy, box.size)),
        *(box.orientation, *map(tidy, box.offset), box.allowed, box.id),
    )


def _relative_positions(boxes: list[Box]) -> Iterator[tuple[Box, str]]:
    previous: tuple[_GridPlace, Box] | None = None
    for place, box in sorted(((_grid_place(box), box) for box in boxes), key=lambda pair: pair[0]):
        yield box, box.position if place.off_grid else " ".join(_commands(place, box, previous))
        previous = place, box


def _grid_place(box: Box) -> _GridPlace:
    column, depth, level = (math.floor(start / side) for start, side in zip(box.offset, box.extent, strict=True))
    off_grid = "+" in box.position or max(map(abs, (column, depth, level))) > _LONGEST_WALK
    return _GridPlace(box.shelf.name, off_grid, depth, column, level)


def _commands(place: _GridPlace, box: Box, previous: tuple[_GridPlace, Box] | None) -> list[str]:
    if previous is None:
        return [box.orientation]
    last, last_box = previous
    if place.shelf != last.shelf:
        return ["cp", box.orientation]
    commands = []
    if place.depth != last.depth:
        commands = ["nd"] * (place.depth - last.depth) + ["nc"] * place.column + ["skip"] * place.level
    elif place.column != last.column:
        commands = ["nc"] * (place.column - last.column) + ["skip"] * place.level
    if (box.orientation, box.size) != (last_box.orientation, last_box.size):
        commands.append(box.orientation)
    return commands
