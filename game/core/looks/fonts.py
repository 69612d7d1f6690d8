"""The bundled fonts, and the system's fonts for the scripts that those lack."""

import os
import sys
from collections.abc import Container
from functools import cache
from importlib.util import find_spec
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
IN_EVERY_FACE = frozenset("·×°–—‘’“”…")
"""The interface's own signs, which spare the launch from loading HarfBuzz to look them up."""


@cache
def font_path(face: Face = "regular") -> Path:
    return asset_path("fonts", _FILES[face])


@cache
def has_harfbuzz() -> bool:
    """It is not made for Windows on Arm."""
    return find_spec("uharfbuzz") is not None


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
    return ord(character) in _coverage(font)


@cache
def _font_for(character: str, face: Face) -> Path:
    if character.isascii() or character in IN_EVERY_FACE:
        return font_path(face)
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
def _coverage(font: Path) -> Container[int]:
    """The code points that a font has. A damaged font has none."""
    if not has_harfbuzz():
        return _truetype_coverage(font)
    import uharfbuzz

    try:
        found: Container[int] = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(font))).unicodes
    except uharfbuzz.HarfBuzzError:
        return ()
    return found


def _truetype_coverage(font: Path) -> Container[int]:
    from reportlab.pdfbase.ttfonts import TTFontFile

    try:
        return frozenset(TTFontFile(str(font)).charToGlyph)
    except Exception:  # it raises all manner of errors on a font that it does not understand
        return ()
