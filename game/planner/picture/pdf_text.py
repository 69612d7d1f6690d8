"""Writes text on a PDF page, in any script that the system has a font for.

Where it can, it embeds the font. reportlab cannot embed PostScript outlines (most Chinese, Japanese and Korean fonts)
or join and reorder letters, so those runs are drawn as HarfBuzz's outlines, over unseen text for search and copy.
Letters that no font has go the same way, so that their text at least is kept. Without HarfBuzz, letters are
set one by one.
"""

from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, Final

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.core.looks.fonts import font_path, font_runs, has_glyph, has_harfbuzz
from game.planner.picture.lettering import face, printable, text_width

# PDF operands: the text mode that paints nothing, and the winding rule that glyphs are drawn for.
_UNSEEN: Final = 3
_NON_ZERO: Final = 1


def start_pdf(file: BinaryIO, size: tuple[float, float], title: str) -> Canvas:
    canvas = Canvas(file, pagesize=size, pageCompression=1)
    canvas.setTitle(printable(title))
    canvas.setCreator("Werkhaus")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def draw_text(canvas: Canvas, x: float, y: float, text: str, size: float, bold: bool = False) -> None:
    """One line in the current fill colour, from (x, y) on its baseline. `lettering.text_width` measures it."""
    for run, path in font_runs(printable(text), face(bold)):
        name = _embedded(path)
        width = text_width(run, bold) * size
        if name and (_has_all(path, run) if path == font_path(face(bold)) else not _needs_shaping(run, path)):
            canvas.setFont(name, size)
            canvas.drawString(x, y, run)
        else:
            if has_harfbuzz():
                _draw_outlines(canvas, x, y, run, path, size, width)
            _draw_unseen(canvas, x, y, run, name or _embedded(font_path()) or "Helvetica", size, width)
        x += width


@cache
def _embedded(path: Path) -> str | None:
    """The name under which a font is registered, or None if reportlab cannot use it."""
    try:
        pdfmetrics.registerFont(TTFont(str(path), str(path)))
    except Exception:  # it raises all manner of errors on a font that it does not understand
        return None
    return str(path)


@cache
def _shaper(path: Path) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))))


def _shaped(run: str, path: Path) -> Any:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(run)
    buffer.guess_segment_properties()
    uharfbuzz.shape(_shaper(path), buffer)
    return buffer


def _has_all(path: Path, run: str) -> bool:
    return run.isascii() or all(has_glyph(path, character) for character in run)


def _needs_shaping(run: str, path: Path) -> bool:
    if not has_harfbuzz():
        return False
    shaped = _shaped(run, path)
    plain = [_shaper(path).get_nominal_glyph(ord(character)) for character in run]
    moved = any(position.x_offset or position.y_offset for position in shaped.glyph_positions)
    return moved or [glyph.codepoint for glyph in shaped.glyph_infos] != plain


def _draw_outlines(canvas: Canvas, x: float, y: float, run: str, path: Path, size: float, width: float) -> None:
    font, shaped = _shaper(path), _shaped(run, path)
    pen = _Pen(canvas)
    advance = 0
    for glyph, position in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
        pen.origin = advance + position.x_offset, position.y_offset
        font.draw_glyph_with_pen(glyph.codepoint, pen)
        advance += position.x_advance
    if pen.has_drawn:
        per_unit = size / font.face.upem
        canvas.saveState()
        canvas.transform(min(per_unit, width / max(advance, 1)), 0, 0, per_unit, x, y)
        canvas.drawPath(pen.path, stroke=0, fill=1, fillMode=_NON_ZERO)
        canvas.restoreState()


def _draw_unseen(canvas: Canvas, x: float, y: float, run: str, font: str, size: float, width: float) -> None:
    canvas.saveState()
    canvas.addLiteral(f"/Span <</ActualText <FEFF{run.encode('utf-16-be').hex()}>>> BDC")
    text = canvas.beginText(x, y)
    text.setFont(font, size)
    text.setTextRenderMode(_UNSEEN)
    text.setHorizScale(100 * width / max(pdfmetrics.stringWidth(run, font, size), 0.01))
    text.textOut(run)
    canvas.drawText(text)
    canvas.addLiteral("EMC")
    canvas.restoreState()


class _Pen:
    """Takes outlines from HarfBuzz, by the method names of fontTools' pens."""

    def __init__(self, canvas: Canvas) -> None:
        self.path = canvas.beginPath()
        self.origin = (0, 0)
        self.has_drawn = False
        self._last = (0.0, 0.0)

    def moveTo(self, point: tuple[float, float]) -> None:
        self.has_drawn = True
        self.path.moveTo(*self._to(point))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.path.lineTo(*self._to(point))

    def curveTo(self, first: tuple[float, float], second: tuple[float, float], end: tuple[float, float]) -> None:
        self.path.curveTo(*self._to(first), *self._to(second), *self._to(end))

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._last, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.path.close()

    def _to(self, point: tuple[float, float]) -> tuple[float, float]:
        self._last = point
        return point[0] + self.origin[0], point[1] + self.origin[1]
