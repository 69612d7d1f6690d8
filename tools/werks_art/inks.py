"""The inks of the railway-poster style, and shorthand for the strokes that it is drawn with."""

import math
from collections.abc import Iterable

from tools import svg

INK = "#20242b"
IRON = "#3a404a"
STEEL = "#cfd3d6"
PAPER = "#f4ead2"
BRASS = "#d9a636"
COPPER = "#c2683a"
WOOD = "#8a5a32"
SIGNAL = "#b5352b"
GLASS = "#fbf0c4"
GREEN = "#2c7a4f"
RED = "#b8382c"
YELLOW = "#e0a526"
BLUE = "#2c64a8"


def light(colour: str, share: float = 0.3) -> str:
    """Highlights are warm, as if the paper showed through."""
    return svg.mix(colour, "#fff6d8", share)


def dark(colour: str, share: float = 0.3) -> str:
    return svg.darker(colour, share)


def block(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return svg.rect(x, y, width, height, fill, rx=radius)


def frame(x: float, y: float, width: float, height: float, ink: str, weight: float, radius: float = 0) -> str:
    return svg.rect(x, y, width, height, "none", rx=radius, stroke=ink, stroke_width=weight)


def ring(x: float, y: float, radius: float, ink: str, weight: float) -> str:
    return svg.circle(x, y, radius, "none", stroke=ink, stroke_width=weight)


def through(points: Iterable[tuple[float, float]]) -> str:
    """An outline of straight lines."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def rod(x1: float, y1: float, x2: float, y2: float, ink: str, weight: float) -> str:
    return svg.line(through([(x1, y1), (x2, y2)]), ink, weight)


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))
