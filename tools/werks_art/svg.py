"""The inks of the railway-poster style, and the few SVG shapes that pygame's SVG loader understands."""

import math
from collections.abc import Iterable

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


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def light(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff6d8", share)


def dark(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#10141c", share)


def _element(tag: str, **attributes: float | str) -> str:
    written = (
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else format(round(value, 2), "g")}"'
        for name, value in attributes.items()
    )
    return f"<{tag} {' '.join(written)}/>\n"


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return _element("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill)


def frame(x: float, y: float, width: float, height: float, ink: str, weight: float, radius: float = 0) -> str:
    return _element(
        "rect", x=x, y=y, width=width, height=height, rx=radius, fill="none", stroke=ink, stroke_width=weight
    )


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill=fill)


def ring(x: float, y: float, radius: float, ink: str, weight: float) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill="none", stroke=ink, stroke_width=weight)


def shape(outline: str, fill: str) -> str:
    return _element("path", d=outline, fill=fill)


def stroke(outline: str, ink: str, weight: float) -> str:
    return _element(
        "path", d=outline, fill="none", stroke=ink, stroke_width=weight, stroke_linecap="round", stroke_linejoin="round"
    )


def through(points: Iterable[tuple[float, float]]) -> str:
    """An outline of straight lines."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def line(x1: float, y1: float, x2: float, y2: float, ink: str, weight: float) -> str:
    return stroke(through([(x1, y1), (x2, y2)]), ink, weight)


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def group(*parts: str, transform: str = "translate(0 0)") -> str:
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def document(width: float, height: float, *parts: str) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{"".join(parts)}</svg>\n'
