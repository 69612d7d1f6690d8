"""Measures, shortens, wraps and renders text in pixels, in any script that the system has a font for."""

import math
import unicodedata
from bisect import bisect_right
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Font, Surface

from game.core.looks.fonts import Face, font_path, font_runs
from game.ui.drawing.images import blank, images
from game.ui.drawing.theme import Colour, rgba

MAX_LINE_CHARACTERS = 600
# Scripts whose letters join or reorder, by the first word of their Unicode names. The shaper must be told.
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, size: int) -> int:
    factor = _oversampling(size)
    return math.ceil(sum(font.size(run)[0] for run, font in _runs(text, face, size * factor)) / factor)


@lru_cache(maxsize=256)
def ascent_and_cap_height(face: Face, size: int) -> tuple[int, int]:
    factor = _oversampling(size)
    font = _font(font_path(face), size * factor)
    cap_height = max(glyph[3] for glyph in font.metrics("H") if glyph)
    return math.ceil(font.get_ascent() / factor), round(cap_height / factor)


@lru_cache(maxsize=4096)
def shortened(text: str, face: Face, size: int, width: int) -> str:
    """`text`, ending in an ellipsis if it would be wider than `width`."""
    if width_of(text, face, size) <= width:
        return text
    count = _fitting(text, face, size, width - width_of("…", face, size))
    return text[:count].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while len(rest) > 1 and (len(rest) > MAX_LINE_CHARACTERS or width_of(rest, face, size) > width):
            count = max(1, _fitting(rest, face, size, width))
            space = rest.rfind(" ", 0, count + 1)
            count = space if space > 0 else count
            lines.append(rest[:count])
            rest = rest[count:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def text_image(text: str, face: Face, size: int, colour: Colour) -> Surface:
    """One line, with its baseline at the face's ascent."""
    return images.get(("text", text, face, size, colour), lambda: render_text(text, face, size, colour))


def render_text(text: str, face: Face, size: int, colour: Colour) -> Surface:
    """As `text_image`, for a caller with a cache of its own."""
    factor, ascent = _oversampling(size), ascent_and_cap_height(face, size)[0]
    width, height = max(1, width_of(text, face, size)), ascent + size // 2 + 1
    image, x = blank((width * factor, height * factor)), 0
    image.fill((*rgba(colour)[:3], 0))  # or shrinking would give the letters a dark fringe
    for run, font in _runs(text, face, size * factor):
        if advance := font.size(run)[0]:
            image.blit(font.render(run, True, colour), (x, ascent * factor - font.get_ascent()))
            x += advance
    return pygame.transform.smoothscale(image, (width, height)) if factor > 1 else image


def _oversampling(size: int) -> int:
    """SDL_ttf puts each letter on a whole pixel, which spaces small text unevenly: so it is drawn larger and shrunk."""
    return 3 if size < 17 else 2 if size < 28 else 1


def _fitting(text: str, face: Face, size: int, width: int) -> int:
    """How many leading characters fit."""
    lengths = range(1, min(len(text), MAX_LINE_CHARACTERS) + 1)
    return bisect_right(lengths, width, key=lambda count: width_of(text[:count], face, size))


def _runs(text: str, face: Face, size: int) -> list[tuple[str, Font]]:
    text = text[:MAX_LINE_CHARACTERS]
    if not text.isprintable():  # SDL raises on NUL and lone surrogates
        text = "".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    if text.isascii():
        return [(text, _font(font_path(face), size))]
    runs = font_runs(unicodedata.normalize("NFC", text), face)
    return [(run, _font(path, size, unicodedata.name(run[0], "").partition(" ")[0])) for run, path in runs]


def _font(path: Path, size: int, script: str = "") -> Font:
    return _open_font(path, max(1, size), _SHAPED_SCRIPTS.get(script, ""))


@lru_cache(maxsize=96)
def _open_font(path: Path, size: int, script: str) -> Font:
    pygame.font.init()
    try:
        font = Font(path, size)
    except (OSError, pygame.error):
        return Font(font_path(), size)
    if script:
        with suppress(pygame.error):  # SDL_ttf may have been built without its shaper
            font.set_script(script)
            font.set_direction(pygame.DIRECTION_RTL if script in ("Arab", "Hebr") else pygame.DIRECTION_LTR)
    return font
