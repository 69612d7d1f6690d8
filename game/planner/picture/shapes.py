"""The three shapes that every picture is made of. Units are centimetres, and y grows downward."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from game.planner.model.colours import Colour

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def touches(self, other: "Area") -> bool:
        x, y, width, height = self
        left, top, other_width, other_height = other
        return x <= left + other_width and left <= x + width and y <= top + other_height and top <= y + height

    def grown(self, margin: float) -> "Area":
        return Area(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def moved(self, right: float, down: float) -> "Area":
        return Area(self.x + right, self.y + down, self.width, self.height)

    def union(self, other: "Area") -> "Area":
        return enclosing((self, other))


def enclosing(areas: Iterable[Area]) -> Area:
    """The smallest area round all of these; an empty one at the origin if there are none."""
    areas = list(areas) or [Area(0, 0, 0, 0)]
    left, top = min(area.x for area in areas), min(area.y for area in areas)
    right, bottom = max(area.x + area.width for area in areas), max(area.y + area.height for area in areas)
    return Area(left, top, right - left, bottom - top)


class Rect(NamedTuple):
    """A rectangle. Its outline lies inside it, `line` thick but never thinner than a pixel."""

    x: float
    y: float
    width: float
    height: float
    fill: Colour | None
    outline: Colour | None = None
    line: float = 0.0
    dashed: bool = False

    def outline_path(self, thinnest: float) -> tuple[Area, float]:
        """The middle of the outline and its thickness, for painters that stroke along a path."""
        line = min(max(self.line, thinnest), self.width / 2, self.height / 2)
        return Area(self.x, self.y, self.width, self.height).grown(-line / 2), line


class Disc(NamedTuple):
    """A disc about a centre, or the sector of `sweep` degrees that runs anticlockwise from `start` (0 is east)."""

    x: float
    y: float
    radius: float
    fill: Colour
    start: float = 0.0
    sweep: float = 360.0

    def rim(self, degrees: float) -> Point:
        angle = math.radians(degrees)
        return self.x + self.radius * math.cos(angle), self.y - self.radius * math.sin(angle)


class Label(NamedTuple):
    """One line of text, `size` to the em, whose capitals are centred on the point.

    It is `width` long as the picture measured it; painters keep within that. Upright text reads upward.
    """

    x: float
    y: float
    width: float
    size: float
    text: str
    colour: Colour
    bold: bool = False
    upright: bool = False


Shape = Rect | Disc | Label


class Drawing(Protocol):
    """Whatever can be painted: a whole site, one run, a view of a shelf, a legend."""

    @property
    def bounds(self) -> Area: ...

    def shapes(self, area: Area, scale: float) -> Iterator[Shape]:
        """The shapes that may touch `area`, back to front, with the detail that suits `scale` pixels a centimetre."""
