"""The colours of a plan: names, hexadecimal, palettes and blends."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from types import MappingProxyType

from game.core.looks.light import channel_of, contrast, linear_light
from game.core.saving.paths import data_path

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
CIRCLE_TAGS = ("circle", "circle2", "circle3", "circle4")
BOX_COLOUR_TAGS = ("bg", "fg", "border", *CIRCLE_TAGS)
SHELF_COLOUR_TAGS = ("bg", "BG", "fg", "border", "bar-bg", "bar-fg")

_NO_NAMES: Mapping[str, str] = MappingProxyType({})
_HEXADECIMAL = re.compile(r"[0-9a-f]{3}|[0-9a-f]{6}")
_PALETTE_ENTRY = re.compile(r"(\w+)-([0-9]{1,9})")


def read_colour(text: str, names: Mapping[str, str] = _NO_NAMES) -> Colour | None:
    """Read one colour, or give None. `names` holds the plan's Colours section.

    >>> read_colour("__f80"), read_colour("Paired12-2"), read_colour("good", {"good": "Green"})
    ((255, 136, 0), (31, 120, 180), (0, 128, 0))
    """
    text = text.strip().lstrip("_")
    colour = _standard_colour(names.get(text, text))
    if colour is None:
        folded = text.casefold()
        return next((_standard_colour(value) for name, value in names.items() if name.casefold() == folded), None)
    return colour


def read_rings(values: Iterable[str], names: Mapping[str, str] = _NO_NAMES) -> tuple[Colour, ...]:
    """Blend the values of a colour tag. Parts after a `/` are blended apart and give further rings."""
    rings: dict[int, list[Colour]] = {}
    for value in values:
        for ring, part in enumerate(value.split("/")):
            if colour := read_colour(part, names):
                rings.setdefault(ring, []).append(colour)
    return tuple(blend(rings[ring]) for ring in sorted(rings))


def unknown_colours(values: Iterable[str], names: Mapping[str, str] = _NO_NAMES) -> list[str]:
    """The parts of a colour tag's values that name no colour."""
    return [part for value in values for part in value.split("/") if part and read_colour(part, names) is None]


def colour_names() -> list[str]:
    """The standard colour names."""
    return list(_tables()["names"])


def palette(name: str) -> tuple[Colour, ...]:
    """The colours of a palette such as `YlGn9`."""
    return tuple(map(from_hex, _tables()["palettes"][name.lower()].split()))


def palette_from(entry: str) -> tuple[Colour, ...]:
    """The palette of an entry such as `YlGn9-3`, starting at that entry. Any other colour is a palette of one."""
    found = _PALETTE_ENTRY.fullmatch(entry.strip().lower())
    if not found:
        return (read_colour(entry) or WHITE,)
    colours = palette(found[1])
    start = (int(found[2]) - 1) % len(colours)
    return colours[start:] + colours[:start]


def blend(colours: Sequence[Colour]) -> Colour:
    """The average in linear light, so that black and white give bcbcbc."""
    red, green, blue = (
        channel_of(sum(map(linear_light, channel)) / len(colours)) for channel in zip(*colours, strict=True)
    )
    return red, green, blue


@lru_cache(maxsize=8192)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Go `share` of the way from one colour to the other, in steps that look even."""
    red, green, blue = (round(start + (end - start) * share) for start, end in zip(colour, other, strict=True))
    return red, green, blue


def along(ramp: Sequence[Colour], position: float) -> Colour:
    """The colour at `position`, from 0 to 1, of a gradient."""
    place = min(max(position, 0.0), 1.0) * (len(ramp) - 1)
    step = min(int(place), len(ramp) - 2)
    return mix(ramp[step], ramp[step + 1], place - step)


@lru_cache(maxsize=8192)
def ink_on(fill: Colour, softness: float = 0.0) -> Colour:
    """Text for a fill: black or white, moved toward the fill by `softness` as far as WCAG AA allows."""
    ink = WHITE if contrast(WHITE, fill) >= 4.5 else BLACK
    while softness > 0 and contrast(mix(ink, fill, softness), fill) < 4.5:
        softness -= 0.05
    return mix(ink, fill, max(softness, 0.0))


def from_hex(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return red, green, blue


def to_hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


@lru_cache(maxsize=4096)
def _standard_colour(text: str) -> Colour | None:
    text = text.strip().lower()
    if _HEXADECIMAL.fullmatch(text):
        return from_hex(text)
    entry = _PALETTE_ENTRY.fullmatch(text)
    if entry and entry[1] in _tables()["palettes"]:
        colours = palette(entry[1])
        return colours[(int(entry[2]) - 1) % len(colours)]
    digits = _tables()["names"].get(text)
    return from_hex(digits) if digits else None


@cache
def _tables() -> dict[str, dict[str, str]]:
    tables: dict[str, dict[str, str]] = {}
    table: dict[str, str] = {}
    for line in data_path("colours.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            table = tables[line.strip("[]")] = {}
        elif line and not line.startswith("#"):
            name, _, colours = line.partition(" ")
            table[name.lower()] = colours
    return tables
