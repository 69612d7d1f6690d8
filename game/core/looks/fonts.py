"""The bundled fonts, and the system's fonts for the scripts that those lack."""

import mmap
import os
import struct
import sys
from bisect import bisect_right
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal

from game.core.saving.paths import asset_path

Face = Literal["regular", "bold", "heavy", "serif", "serif-bold", "mono"]
_FILES: dict[Face, str] = {
    "regular": "Inter-Regular.ttf",
    "bold": "Inter-SemiBold.ttf",
    "heavy": "Inter-ExtraBold.ttf",
    "serif": "Besley-Medium.ttf",
    "serif-bold": "Besley-ExtraBold.ttf",
    "mono": "JetBrainsMono-Regular.ttf",
}


@cache
def font_path(face: Face = "regular") -> Path:
    return asset_path("fonts", _FILES[face])


def font_runs(text: str, face: Face = "regular") -> list[tuple[str, Path]]:
    """`text` cut into runs, each with a font file that has its characters (the face's own, if none has)."""
    if text.isascii():
        return [(text, font_path(face))]
    fonts = [_font_for(character, face) for character in text]
    # A space between two words of one script stays in their run, so that right-to-left words keep their order.
    for index in range(1, len(text) - 1):
        if text[index] == " " and fonts[index - 1] == fonts[index + 1]:
            fonts[index] = fonts[index - 1]
    runs = groupby(zip(text, fonts, strict=True), key=lambda pair: pair[1])
    return [("".join(character for character, _ in run), font) for font, run in runs]


def has_glyph(font: Path, character: str) -> bool:
    starts, ends = _coverage(font)
    index = bisect_right(starts, ord(character))
    return index > 0 and ord(character) <= ends[index - 1]


@cache
def _font_for(character: str, face: Face) -> Path:
    for font in (font_path(face), font_path()):
        if has_glyph(font, character):
            return font
    return next((font for font in _system_fonts() if has_glyph(font, character)), font_path(face))


@cache
def _system_fonts() -> list[Path]:
    home = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home))
        folders = [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), local / "Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    else:
        shared = [*os.environ.get("XDG_DATA_DIRS", "").split(":"), "/usr/local/share", "/usr/share"]
        folders = [*(Path(each, "fonts") for each in shared if each), home / ".local/share/fonts", home / ".fonts"]
    found = {Path(root, name) for folder in folders for root, _, names in os.walk(folder) for name in names}
    usable = (path for path in found if path.suffix.lower() in (".ttf", ".otf", ".ttc"))
    # Colour emoji fonts come in one fixed size, and the last resort draws only boxes.
    return sorted((path for path in usable if not _named(path, "coloremoji", "lastresort")), key=_plainness)


def _named(path: Path, *words: str) -> bool:
    name = path.stem.lower().replace(" ", "")
    return any(word in name for word in words)


def _plainness(path: Path) -> tuple[bool, bool, bool, str]:
    styled = _named(path, "bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono", "math")
    return styled, not _named(path, "sans", "segoe", "arial", "gothic"), not _named(path, "noto"), path.name


@cache
def _coverage(font: Path) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The first and last code points of each range in the font's character map.

    Read here because fontTools takes longer to import than this takes to search every font on a system.
    """
    try:
        with font.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            return _character_ranges(data)
    except (OSError, ValueError, KeyError, struct.error):
        return (), ()


def _character_ranges(data: mmap.mmap) -> tuple[tuple[int, ...], tuple[int, ...]]:
    start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
    table_count = struct.unpack_from(">H", data, start + 4)[0]
    cmap = dict(struct.unpack_from(">4s4xI", data, start + 12 + 16 * index) for index in range(table_count))[b"cmap"]
    map_count = struct.unpack_from(">H", data, cmap + 2)[0]
    offsets = [cmap + struct.unpack_from(">I", data, cmap + 8 + 8 * index)[0] for index in range(map_count)]
    by_format = {struct.unpack_from(">H", data, offset)[0]: offset for offset in offsets}
    if 12 in by_format:
        count = struct.unpack_from(">I", data, by_format[12] + 12)[0]
        groups = struct.unpack_from(f">{3 * count}I", data, by_format[12] + 16)
        return groups[0::3], groups[1::3]
    count = struct.unpack_from(">H", data, by_format[4] + 6)[0] // 2
    ends = struct.unpack_from(f">{count}H", data, by_format[4] + 14)
    return struct.unpack_from(f">{count}H", data, by_format[4] + 16 + 2 * count), ends
