"""The few SVG shapes that pygame's rasteriser understands, as strings."""

from collections.abc import Iterable
from dataclasses import dataclass

Style = str | float


@dataclass(frozen=True)
class Picture:
    width: float
    height: float
    parts: Iterable[str]

    def document(self) -> str:
        size = f'width="{self.width:g}" height="{self.height:g}" viewBox="0 0 {self.width:g} {self.height:g}"'
        return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *self.parts, "</svg>", ""])

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
        """This picture as one part of a larger one."""
        return group(f"translate({x:g} {y:g}) scale({scale:g}) rotate({turn:g})", *self.parts)

    def mirrored(self) -> "Picture":
        return Picture(self.width, self.height, [group(f"translate({self.width:g} 0) scale(-1 1)", *self.parts)])


def _attributes(values: dict[str, Style]) -> str:
    texts = {name: value if isinstance(value, str) else f"{round(value, 2):g}" for name, value in values.items()}
    return " ".join(f'{name.replace("_", "-")}="{text}"' for name, text in texts.items())


def _element(tag: str, **values: Style) -> str:
    return f"<{tag} {_attributes(values)}/>"


def group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def rect(x: float, y: float, width: float, height: float, fill: str, **style: Style) -> str:
    return _element("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def circle(x: float, y: float, radius: float, fill: str, **style: Style) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def ellipse(x: float, y: float, across: float, down: float, fill: str, **style: Style) -> str:
    return _element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **style)


def path(outline: str, fill: str, **style: Style) -> str:
    return _element("path", d=outline, fill=fill, **style)


def polygon(points: Iterable[tuple[float, float]], fill: str, **style: Style) -> str:
    return path("M" + "L".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points) + "Z", fill, **style)


def line(outline: str, colour: str, width: float, **style: Style) -> str:
    rounded: dict[str, Style] = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(outline, "none", stroke=colour, stroke_width=width, **(rounded | style))


def _stops(stops: tuple[tuple[str, float], ...]) -> str:
    last = len(stops) - 1
    return "".join(
        _element("stop", offset=index / last, stop_color=colour, stop_opacity=opacity)
        for index, (colour, opacity) in enumerate(stops)
    )


def fade(name: str, top: float, bottom: float, *stops: tuple[str, float]) -> str:
    """A vertical gradient through evenly spaced (colour, opacity) stops, used as the fill `url(#name)`."""
    span = _attributes({"id": name, "gradientUnits": "userSpaceOnUse", "x1": 0, "x2": 0, "y1": top, "y2": bottom})
    return f"<defs><linearGradient {span}>{_stops(stops)}</linearGradient></defs>"


def halo(name: str, x: float, y: float, radius: float, colour: str, strength: float) -> str:
    """A round glow that dies away towards its edge."""
    span = _attributes({"id": name, "gradientUnits": "userSpaceOnUse", "cx": x, "cy": y, "r": radius})
    stops = _stops(((colour, strength), (colour, strength * 0.45), (colour, strength * 0.14), (colour, 0)))
    return f"<defs><radialGradient {span}>{stops}</radialGradient></defs>" + circle(x, y, radius, f"url(#{name})")


def mix(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from `first` to `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#ffffff", share)


def darker(colour: str, share: float) -> str:
    return mix(colour, "#14121c", share)
