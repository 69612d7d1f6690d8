"""Pages of black on white, with a dated heading and page numbers. Measures are in points, with y downward."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from game.core.saving.files import replacing
from game.planner.paper.heading import Heading
from game.planner.picture.lettering import printable, shortened, text_width
from game.planner.picture.paging import PAPERS
from game.planner.picture.pdf_text import draw_text, start_pdf

MARGIN = 40.0
TOP = 92.0
"""Where the heading ends."""
FOOT = 52.0
# Greys, from black.
INK, SOFT_INK, RULE, BAND = 0.0, 0.36, 0.78, 0.94
_SMALLEST_SHARE = 0.65


class Pen:
    def __init__(self, canvas: Canvas, size: tuple[float, float]) -> None:
        self.canvas = canvas
        self.width, self.height = size

    def text(
        self, x: float, y: float, text: str, size: float, room: float, grey: float = INK, bold: bool = False,
        align: float = 0.0,
    ) -> float:  # fmt: skip
        """One line on the baseline `y`, in the `room` to the right of `x`; `align` 1 is flush right. Gives its width.

        Text that is too long is set smaller before it is cut, since a name's end often tells it from the next.
        """
        text = printable(text)
        if not text or room <= 0:
            return 0.0
        size = max(size * _SMALLEST_SHARE, min(size, room / (text_width(text, bold) + 0.01)))
        text = shortened(text, room / size, bold)
        width = text_width(text, bold) * size
        self.canvas.setFillGray(grey)
        draw_text(self.canvas, x + (room - width) * align, self.height - y, text, size, bold)
        return width

    def rule(self, y: float, grey: float = RULE) -> None:
        self.canvas.setStrokeGray(grey)
        self.canvas.setLineWidth(0.5)
        self.canvas.line(MARGIN, self.height - y, self.width - MARGIN, self.height - y)

    def rect(
        self, x: float, y: float, width: float, height: float, fill: float | None, outline: float | None = None
    ) -> None:
        if fill is not None:
            self.canvas.setFillGray(fill)
        if outline is not None:
            self.canvas.setStrokeGray(outline)
            self.canvas.setLineWidth(0.6)
        self.canvas.rect(x, self.height - y - height, width, height, outline is not None, fill is not None)

    def frame(self, heading: Heading, footnote: str, page: int, pages: int) -> None:
        """What is the same on every page."""
        room = self.width - 2 * MARGIN
        taken = self.text(MARGIN, 56, heading.date.isoformat(), 11, room, align=1)
        self.text(MARGIN, 56, heading.title, 20, room - taken - 12, bold=True)
        self.text(MARGIN, 73, heading.subtitle, 10, room, SOFT_INK)
        taken = self.text(MARGIN, self.height - 34, f"{page} / {pages}", 8, room, SOFT_INK, align=1)
        self.text(MARGIN, self.height - 34, footnote, 8, room - taken - 12, SOFT_INK)


def upright(paper: str) -> tuple[float, float]:
    height, width = PAPERS[paper]
    return width, height


@contextmanager
def writing(path: Path, size: tuple[float, float], title: str) -> Iterator[Pen]:
    """A PDF that takes the place of `path` once it is whole. Raises OSError."""
    with replacing(path) as file:
        canvas = start_pdf(file, size, title)
        yield Pen(canvas, size)
        canvas.save()
