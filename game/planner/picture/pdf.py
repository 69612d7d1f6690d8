"""Writes pages of drawings as a PDF, with real text, page numbers, bookmarks and an index of runs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import BinaryIO

from reportlab.pdfgen.canvas import Canvas

from game.planner.model.colours import Colour
from game.planner.picture.lettering import CAP_HEIGHT, printable, shortened, text_width
from game.planner.picture.look import DARK, LIGHT, Inks
from game.planner.picture.paging import MARGIN, PIXELS_A_POINT, Piece, printable_area
from game.planner.picture.pdf_text import draw_text, start_pdf
from game.planner.picture.run_index import IndexEntry, index_pages
from game.planner.picture.runs import RunPlan
from game.planner.picture.shapes import Area, Disc, Label, Rect

THINNEST_LINE = 0.25
FOOTER_TEXT, INDEX_TEXT = 8.0, 9.5
INDEX_TITLE = "Index of runs"


def write_pdf(
    file: BinaryIO,
    pages: Sequence[Sequence[Piece]],
    runs: Sequence[RunPlan],
    paper: tuple[float, float],
    title: str,
    dark: bool,
    on_page: Callable[[int], object],
) -> None:
    """If `runs` are given, an index of them follows the last page."""
    canvas, inks = start_pdf(file, paper, title), DARK if dark else LIGHT
    index = index_pages(runs, pages, printable_area(paper))
    total = len(pages) + len(index)

    @contextmanager
    def page(number: int, names: str) -> Iterator[None]:
        canvas.bookmarkPage(str(number))
        if dark:
            canvas.setFillColorRGB(*_fractions(inks.canvas))
            canvas.rect(0, 0, *paper, stroke=0, fill=1)
        yield
        canvas.setFillColorRGB(*_fractions(inks.soft_text))
        _draw_footer(canvas, paper[0], "  ·  ".join(filter(None, (title, names))), f"{number} / {total}")
        canvas.showPage()

    for number, pieces in enumerate(pages, 1):
        with page(number, ", ".join(piece.name for piece in pieces)):
            for place, piece in enumerate(pieces):
                canvas.bookmarkPage(f"{number}.{place}")
                canvas.addOutlineEntry(printable(piece.name) or "?", f"{number}.{place}")
                _Pen(canvas, piece, paper[1]).draw()
        on_page(number)
    for number, entries in enumerate(index, len(pages) + 1):
        with page(number, INDEX_TITLE):
            if number == len(pages) + 1:
                canvas.addOutlineEntry(INDEX_TITLE, str(number))
            _draw_index(canvas, entries, paper[1], inks)
    canvas.save()


def _draw_index(canvas: Canvas, entries: Sequence[IndexEntry], height: float, inks: Inks) -> None:
    canvas.setFillColorRGB(*_fractions(inks.text))
    draw_text(canvas, MARGIN, height - MARGIN - 16, INDEX_TITLE, 20, bold=True)
    canvas.setStrokeColorRGB(*_fractions(inks.card_edge))
    canvas.setLineWidth(0.5)
    for entry in entries:
        area, size = entry.area, INDEX_TEXT
        foot = height - area.bottom
        canvas.linkAbsolute("", str(entry.first_page), (area.x, foot, area.right, foot + area.height))
        canvas.line(area.x, foot, area.right, foot)
        room = area.width / size - text_width(entry.pages, True) - 1
        name = shortened(printable(entry.name), room * 0.6, True)
        taken = text_width(name, True) + 0.8
        canvas.setFillColorRGB(*_fractions(inks.text))
        draw_text(canvas, area.x, foot + 6, name, size, bold=True)
        draw_text(canvas, area.x + (room + 1) * size, foot + 6, entry.pages, size, bold=True)
        canvas.setFillColorRGB(*_fractions(inks.soft_text))
        draw_text(canvas, area.x + taken * size, foot + 6, shortened(printable(entry.facts), room - taken), size)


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
        _, drawing, window, scale, x, y, _ = self._piece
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
