"""Measures text and fits it into areas, so that every painter sets a label in the same place."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

from game.core.looks.fonts import Face, font_path, font_runs
from game.planner.model.colours import Colour
from game.planner.picture.shapes import Area, Label

# In ems, for the bundled Inter.
CAP_HEIGHT = 0.727
LINE_HEIGHT = 1.16
# In pixels. Smaller text is only noise; larger text stops growing, as it does on a map.
SMALLEST_TEXT = 5.5
LARGEST_TEXT = 48.0
LONGEST_LINE = 120
# Turned text is harder to read, so it must be this much larger to be worth it.
TURNING_GAIN = 1.3
_MEASURING_SIZE = 256


class Setting(NamedTuple):
    """Lines of text at the largest size that fits some room."""

    lines: tuple[str, ...]
    size: float
    upright: bool


def face(bold: bool) -> Face:
    return "bold" if bold else "regular"


@lru_cache(maxsize=16384)
def printable(text: str) -> str:
    """A user's text as one line that every font and file format can take."""
    if not text.isprintable():
        text = "".join(" " if _is_control(character) else character for character in text)
    text = unicodedata.normalize("NFC", text.strip())
    return text if len(text) <= LONGEST_LINE else text[: LONGEST_LINE - 1] + "…"


@lru_cache(maxsize=16384)
def printable_lines(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Without the empty ones."""
    return tuple(filter(None, map(printable, lines)))


@lru_cache(maxsize=16384)
def text_width(text: str, bold: bool = False) -> float:
    """In ems."""
    if text.isascii():
        return sum(_advance(character, bold) for character in text)
    return sum(_font(path).getlength(run) for run, path in font_runs(text, face(bold))) / _MEASURING_SIZE


def shortened(text: str, ems: float, bold: bool = False) -> str:
    """`text`, cut with an ellipsis if it is wider than `ems`."""
    while len(text) > 1 and text_width(text, bold) > ems:
        text = text[:-2].rstrip() + "…"
    return text


@lru_cache(maxsize=16384)
def set_lines(lines: tuple[str, ...], width: float, height: float, largest: float) -> Setting:
    """Fit lines, the first of them bold, into a room: level if they can be, turned if that is much larger."""
    length = max(max(text_width(line, bold=not number) for number, line in enumerate(lines)), 0.5)
    depth = LINE_HEIGHT * len(lines)
    level = min(width / length, height / depth, largest)
    turned = min(height / length, width / depth, largest)
    return Setting(lines, turned, True) if turned > level * TURNING_GAIN else Setting(lines, level, False)


def centred(setting: Setting, room: Area, colour: Colour, scale: float, bold: bool = True) -> Iterator[Label]:
    """The labels of a setting, in the middle of its room."""
    lines, size, upright = setting
    size = min(size, LARGEST_TEXT / scale)
    x, y = room.centre
    shift = (1 - len(lines)) / 2 * size * LINE_HEIGHT
    for line in lines:
        width = text_width(line, bold) * size
        yield Label(x + shift * upright, y + shift * (not upright), width, size, line, colour, bold, upright)
        bold = False
        shift += size * LINE_HEIGHT


def label_from(x: float, y: float, size: float, text: str, colour: Colour, bold: bool = False) -> Label:
    """A level label that starts at `x`."""
    width = text_width(text, bold) * size
    return Label(x + width / 2, y, width, size, text, colour, bold)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Cn", "Zl", "Zp")


@cache
def _advance(character: str, bold: bool) -> float:
    return _font(font_path(face(bold))).getlength(character) / _MEASURING_SIZE


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(path, _MEASURING_SIZE)
    except OSError:
        # A system font that is damaged, or that has only bitmaps.
        return ImageFont.truetype(font_path(), _MEASURING_SIZE)
