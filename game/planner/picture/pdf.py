"""Writes pages of drawings as a PDF, with real text, page numbers and a bookmark for each run."""

from collections.abc import Callable, Sequence
from typing import BinaryIO

from reportlab.pdfgen.canvas import Canvas

from game.planner.model.colours import Colour
from game.planner.picture.lettering import CAP_HEIGHT, printable, shortened, text_width
from game.planner.picture.look import DARK, LIGHT
from game.planner.picture.paging import MARGIN, PIXELS_A_POINT, Piece
from game.planner.picture.pdf_text import draw_text
from game.planner.picture.shapes import Area, Disc, Label, Rect

THINNEST_LINE = 0.25
FOOTER_TEXT = 8.0


def write_pdf(
    file: BinaryIO,
    pages: Sequence[Sequence[Piece]],
    paper: tuple[float, float],
    title: str,
    dark: bool,
    on_page: Callable[[int], object],
) -> None:
    canvas = Canvas(file, pagesize=paper, pageCompression=1)
    canvas.setTitle(printable(title))
    canvas.setCreator("Werkhaus")
    canvas.setAuthor("")
    canvas.setSubject("")
    for number, pieces in enumerate(pages, 1):
        if dark:
            canvas.setFillColorRGB(*_fractions(DARK.canvas))
            canvas.rect(0, 0, *paper, stroke=0, fill=1)
        for index, piece in enumerate(pieces):
            canvas.bookmarkPage(f"{number}.{index}")
            canvas.addOutlineEntry(printable(piece.name) or "?", f"{number}.{index}")
            _Pen(canvas, piece, paper[1]).draw()
        canvas.setFillColorRGB(*_fractions((DARK if dark else LIGHT).soft_text))
        names = ", ".join(piece.name for piece in pieces)
        _draw_footer(canvas, paper[0], "  ·  ".join(filter(None, (title, names))), f"{number} / {len(pages)}")
        canvas.showPage()
        on_page(number)
    canvas.save()


def _draw_footer(canvas: Canvas, width: float, text: str, page: str) -> None:
    room = (width - 2 * MARGIN) / FOOTER_TEXT - text_width(page) - 2
    draw_text(canvas, MARGIN, MARGIN - 4, shortened(printable(text), room), FOOTER_TEXT)
    draw_text(canvas, width - MARGIN - text_width(page) * FOOTER_TEXT, MARGIN - 4, page, FOOTER_TEXT)


class _Pen:
    """Draws one piece in its own centimetres. A PDF's y grows upward, so every y changes sign."""

    def __init__(self, canvas: Canvas, piece: Piece, page_height: float) -> None:
        self._canvas, self._piece, self._page_height = canvas, piece, page_height
        self._fill: Colour | None = None

    def draw(self) -> None:
        canvas = self._canvas
        _, drawing, window, scale, x, y = self._piece
        canvas.saveState()
        canvas.transform(scale, 0, 0, scale, x - window.x * scale, self._page_height - y + window.y * scale)
        outline = canvas.beginPath()
        outline.rect(*_flipped(window))
        canvas.clipPath(outline, stroke=0)
        for shape in drawing.shapes(window, scale * PIXELS_A_POINT):
            match shape:
                case Rect():
                    self._rect(shape)
                case Disc():
                    self._disc(shape)
                case Label():
                    self._label(shape)
        canvas.restoreState()

    def _rect(self, rect: Rect) -> None:
        canvas, area = self._canvas, Area(*rect[:4])
        if rect.fill:
            self._use(rect.fill)
        if rect.outline:
            area, line = rect.outline_path(THINNEST_LINE / self._piece.scale)
            canvas.setStrokeColorRGB(*_fractions(rect.outline))
            canvas.setLineWidth(max(line, 0))
            if rect.dashed and line > 0:
                canvas.setDash([5 * line])
        canvas.rect(*_flipped(area), stroke=bool(rect.outline), fill=bool(rect.fill))
        if rect.dashed:
            canvas.setDash([])

    def _disc(self, disc: Disc) -> None:
        self._use(disc.fill)
        x, y, radius = disc.x, -disc.y, disc.radius
        if disc.sweep >= 360:
            self._canvas.circle(x, y, radius, stroke=0, fill=1)
        else:
            self._canvas.wedge(x - radius, y - radius, x + radius, y + radius, disc.start, disc.sweep, stroke=0, fill=1)

    def _label(self, label: Label) -> None:
        canvas = self._canvas
        self._use(label.colour)
        left, baseline = -label.width / 2, -label.size * CAP_HEIGHT / 2
        if label.upright:
            canvas.saveState()
            canvas.transform(0, 1, -1, 0, label.x, -label.y)
            draw_text(canvas, left, baseline, label.text, label.size, label.bold)
            canvas.restoreState()
        else:
            draw_text(canvas, label.x + left, baseline - label.y, label.text, label.size, label.bold)

    def _use(self, fill: Colour) -> None:
        if fill != self._fill:
            self._fill = fill
            self._canvas.setFillColorRGB(*_fractions(fill))


def _flipped(area: Area) -> Area:
    return area._replace(y=-area.bottom)


def _fractions(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255
