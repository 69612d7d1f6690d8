"""Cuts a site into pages on which every label can be read. Page measures are in points, with y downward."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from game.planner.picture.picture import Picture
from game.planner.picture.runs import RunPlan, bay_name
from game.planner.picture.shapes import Area, Drawing, enclosing
from game.planner.picture.site import BAY_GAP

PAPERS = {"a4": (841.89, 595.28), "a3": (1190.55, 841.89), "letter": (792.0, 612.0), "tabloid": (1224.0, 792.0)}
MARGIN = 28.0
FOOTER = 10.0
# Print is finer than a screen: text of 10 pixels reads as well at 5 points.
PIXELS_A_POINT = 2.0
GAP = 8.0
# A bay that is too large for a page may be shrunk this far; beyond that it is spread over several.
LEAST_SHRINK = 0.7
MOST_PAGES_A_BAY = 24
MOST_GROWTH = 1.5


class Piece(NamedTuple):
    """A window on a drawing, at `scale` points a centimetre, with its top left corner at (x, y)."""

    name: str
    drawing: Drawing
    window: Area
    scale: float
    x: float = 0.0
    y: float = 0.0
    run: int = 0
    """The number of the run that it shows a part of."""


def printable_area(paper: tuple[float, float]) -> Area:
    return Area(MARGIN, MARGIN, paper[0] - 2 * MARGIN, paper[1] - 2 * MARGIN - FOOTER)


def fitted(name: str, drawing: Drawing, room: Area) -> Piece:
    """All of a drawing, as large as fits, in the middle of the room."""
    bounds = drawing.bounds
    scale = min(room.width / bounds.width, room.height / bounds.height)
    x, y = room.centre
    return Piece(name, drawing, bounds, scale, x - bounds.width * scale / 2, y - bounds.height * scale / 2)


def paginate(whole: Picture, runs: Sequence[RunPlan], scale: float, room: Area) -> list[list[Piece]]:
    """Runs are cut between bays, and the pieces fill lines and pages in reading order."""
    pages: list[list[Piece]] = [[]]
    x, y, line_height = room.x, room.y, 0.0
    for piece in (
        piece._replace(run=run.number)
        for run in runs
        for part in _parts(whole, run, room.width / scale)
        for piece in _pieces(whole, part, scale, room)
    ):
        width, height = piece.window.width * piece.scale, piece.window.height * piece.scale
        if x + width > room.right + 0.01 or y + height > room.bottom + 0.01:
            x, y, line_height = room.x, y + line_height + GAP * bool(line_height), 0.0
        if pages[-1] and y + height > room.bottom + 0.01:
            pages.append([])
            y = room.y
        pages[-1].append(piece._replace(x=x, y=y))
        x += width + GAP
        line_height = max(line_height, height)
    return pages


def enlarged(pieces: Sequence[Piece], room: Area) -> list[Piece]:
    """A page's pieces, grown together to use the paper."""
    used = enclosing(
        Area(each.x, each.y, each.window.width * each.scale, each.window.height * each.scale) for each in pieces
    )
    growth = min(room.width / used.width, room.height / used.height, MOST_GROWTH)
    left, top = room.centre[0] - used.width * growth / 2, room.centre[1] - used.height * growth / 2
    return [
        piece._replace(
            scale=piece.scale * growth, x=left + (piece.x - used.x) * growth, y=top + (piece.y - used.y) * growth
        )
        for piece in pieces
    ]


def _parts(whole: Picture, run: RunPlan, longest: float) -> Iterator[RunPlan]:
    """As few as will do, and about equally long."""
    lengths = [max(whole.site.sizes[shelf.id][0] for shelf, _ in bay) + BAY_GAP for bay in run.bays]
    count = math.ceil(sum(lengths) / longest * 0.92)
    start, used = 0, 0.0
    for index, length in enumerate(lengths):
        if used and (used + length > longest / 0.92 or used + length / 2 > sum(lengths) / count):
            yield _part(run, start, index)
            start, used = index, 0.0
        used += length
    yield _part(run, start, len(lengths))


def _part(run: RunPlan, start: int, end: int) -> RunPlan:
    if end - start == len(run.bays):
        return run
    bays = run.bays[start:end]
    return run._replace(name=" – ".join(dict.fromkeys(map(bay_name, (bays[0], bays[-1])))), bays=bays)


def _pieces(whole: Picture, run: RunPlan, scale: float, room: Area) -> Iterator[Piece]:
    picture = whole.of_runs([run])
    window = picture.bounds.grown(1 - picture.site.margin)
    fitting = min(scale, room.width / window.width, room.height / window.height)
    scale *= LEAST_SHRINK
    columns, rows = math.ceil(window.width * scale / room.width), math.ceil(window.height * scale / room.height)
    if columns * rows == 1 or columns * rows > MOST_PAGES_A_BAY or not any(shelf.boxes for shelf in run.shelves):
        yield Piece(run.name, picture, window, fitting)
        return
    width, height = window.width / columns, window.height / rows
    scale = min(room.width / width, room.height / height)
    for row, column in product(range(rows), range(columns)):
        part = Area(window.x + column * width, window.y + row * height, width, height)
        yield Piece(f"{run.name}, part {row * columns + column + 1} of {rows * columns}", picture, part, scale)
