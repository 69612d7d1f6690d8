"""The index of a PDF of the site: on which pages each run is. Measures are in points, with y downward."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.core.english import counted
from game.planner.picture.paging import Piece
from game.planner.picture.runs import RunPlan, natural_order
from game.planner.picture.shapes import Area

HEADING, ROW, NARROWEST_COLUMN, GAP = 36.0, 19.0, 330.0, 32.0


class IndexEntry(NamedTuple):
    name: str
    facts: str
    pages: str
    first_page: int
    area: Area


def index_pages(runs: Sequence[RunPlan], pages: Sequence[Sequence[Piece]], room: Area) -> list[list[IndexEntry]]:
    """In order of name, down each column."""
    numbers = defaultdict(list)
    for number, pieces in enumerate(pages, 1):
        for piece in pieces:
            numbers[piece.run].append(number)
    columns, rows = int(room.width / NARROWEST_COLUMN), int((room.height - HEADING) / ROW)
    width = (room.width + GAP) / columns - GAP
    index: list[list[IndexEntry]] = []
    for place, run in enumerate(sorted(runs, key=lambda run: natural_order(run.name.casefold()))):
        column, row = divmod(place % (columns * rows), rows)
        if not column and not row:
            index.append([])
        first, last = numbers[run.number][0], numbers[run.number][-1]
        area = Area(room.x + column * (width + GAP), room.y + HEADING + row * ROW, width, ROW)
        index[-1].append(
            IndexEntry(run.name, _facts(run), f"{first}–{last}" if last > first else str(first), first, area)
        )
    return index


def _facts(run: RunPlan) -> str:
    shelves = run.shelves
    boxes = sum(len(shelf.boxes) for shelf in shelves)
    return f"{counted(len(shelves), 'shelf', 'shelves')} · {counted(boxes, 'box', 'boxes')}"
