"""Writes a drawing as SVG, with real text."""

import math
from collections.abc import Iterable
from html import escape
from typing import BinaryIO

from game.planner.model.colours import Colour, to_hex
from game.planner.picture.lettering import CAP_HEIGHT, printable
from game.planner.picture.shapes import Area, Disc, Label, Rect, Shape

FONTS = "Inter, 'Helvetica Neue', Helvetica, Arial, sans-serif"


def write_svg(
    file: BinaryIO, shapes: Iterable[Shape], bounds: Area, scale: float, background: Colour, title: str
) -> None:
    """Coordinates stay in centimetres; `scale` only sets the size at which the picture opens."""
    x, y, width, height = map(_number, bounds)
    file.write(
        (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" '
            f'width="{math.ceil(bounds.width * scale)}" height="{math.ceil(bounds.height * scale)}" '
            f'font-family="{FONTS}" text-anchor="middle">\n<title>{escape(printable(title))}</title>\n'
            f"{_rect(Rect(*bounds, background), scale)}\n"
        ).encode()
    )
    for shape in shapes:
        match shape:
            case Rect():
                element = _rect(shape, scale)
            case Disc():
                element = _disc(shape)
            case Label():
                element = _text(shape)
        file.write(f"{element}\n".encode())
    file.write(b"</svg>\n")


def _rect(rect: Rect, scale: float) -> str:
    paint = f'fill="{to_hex(rect.fill) if rect.fill else "none"}"'
    area = Area(*rect[:4])
    if rect.outline:
        area, line = rect.outline_path(1 / scale)
        paint += f' stroke="{to_hex(rect.outline)}" stroke-width="{_number(line)}"'
        if rect.dashed:
            paint += f' stroke-dasharray="{_number(5 * line)}"'
    x, y, width, height = map(_number, area)
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>'


def _disc(disc: Disc) -> str:
    x, y, radius = map(_number, disc[:3])
    if disc.sweep >= 360:
        return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{to_hex(disc.fill)}"/>'
    start, end = (" ".join(map(_number, disc.rim(angle))) for angle in (disc.start, disc.start + disc.sweep))
    arc = f"A{radius} {radius} 0 {int(disc.sweep > 180)} 0 {end}"
    return f'<path d="M{x} {y}L{start}{arc}Z" fill="{to_hex(disc.fill)}"/>'


def _text(label: Label) -> str:
    x, y = _number(label.x), _number(label.y)
    style = ' font-weight="600"' if label.bold else ""
    if label.upright:
        style += f' transform="rotate(-90 {x} {y})"'
    # The length is given so that the text keeps inside its box in whatever font the reader has.
    return (
        f'<text x="{x}" y="{_number(label.y + label.size * CAP_HEIGHT / 2)}" font-size="{_number(label.size)}" '
        f'textLength="{_number(label.width)}" lengthAdjust="spacingAndGlyphs" fill="{to_hex(label.colour)}"{style}>'
        f"{escape(label.text, quote=False)}</text>"
    )


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
