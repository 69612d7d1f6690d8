"""A list to carry round the shelves, of moves, picks or counts, with what is needed to draw each shelf beside it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from game.planner.model import Shelf
from game.planner.reports.formats import Cell

MOST_BOXES_SKETCHED = 2_000
SKETCH_NOTE = "Each picture shows the shelf from the aisle, with the boxes of its lines shaded."


class Face(NamedTuple):
    """A box from the aisle, in cm from the bottom left of its shelf."""

    x: float
    z: float
    length: float
    height: float
    line: int
    """The number of the line that is about it, or 0."""


class Sketch(NamedTuple):
    shelf: str
    length: float
    height: float
    faces: tuple[Face, ...]
    """In the order of painting."""


class Line(NamedTuple):
    number: int
    text: str
    """Such as `15 × MUG-101 → A3`."""
    detail: str = ""


class Stop(NamedTuple):
    """Lines that share a picture. Neighbours with one heading stand under it together."""

    heading: str
    lines: tuple[Line, ...]
    sketch: Sketch | None = None


class Checklist(NamedTuple):
    title: str
    summary: str
    stops: tuple[Stop, ...]
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    """The same list for a spreadsheet."""
    footnote: str = ""
    asks_numbers: bool = False
    """Whether each line has a space to write in, rather than a box to tick."""


def sketch(shelf: Shelf, lines: Mapping[int, int]) -> Sketch | None:
    """`lines` gives the line for some boxes, by id: those are drawn in front. A pile has no picture worth drawing."""
    boxes = shelf.boxes.values()
    if len(boxes) > MOST_BOXES_SKETCHED or len({box.offset for box in boxes}) < len(boxes):
        return None
    depths: dict[Face, float] = defaultdict(lambda: float("inf"))
    for box in boxes:
        (x, y, z), (length, _, height) = box.offset, box.extent
        face = Face(x, z, length, height, lines.get(box.id, 0))
        depths[face] = min(depths[face], y)
    faces = sorted(depths, key=lambda face: (bool(face.line), -depths[face]))
    length = max([shelf.max[0], *(face.x + face.length for face in faces)])
    height = max([shelf.max[2], *(face.z + face.height for face in faces)])
    return Sketch(shelf.name, length, height, tuple(faces)) if length > 0 and height > 0 else None
