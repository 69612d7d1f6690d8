"""The work list as A4 pages, with a box to tick for each job."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

from game.core.english import counted
from game.core.saving.files import replacing
from game.planner.picture.lettering import printable, shortened, text_width
from game.planner.picture.pdf_text import draw_text
from game.planner.reports.worklist import Job

# In points.
WIDTH, HEIGHT = A4
MARGIN = 40.0
ROW, HEADING_ROW = 30.0, 22.0
TABLE_TOP, TABLE_BOTTOM = HEIGHT - 104, 54.0
COLUMNS = {"#": 62.0, "Box": 90.0, "From": 216.0, "To": 344.0, "Note": 474.0, "": WIDTH - MARGIN + 4}
INK, SOFT_INK, RULE, BAND = 0.0, 0.36, 0.78, 0.93

FOOTNOTE = "Places are measured from the front left corner of the shelf to that of the box."

_Line = str | tuple[int, Job]
"""The heading of a stop on the walk, or a job and its number."""


def write_worksheet(jobs: Sequence[Job], path: Path, title: str) -> None:
    pages = _paginate(jobs)
    with replacing(path) as file:
        canvas = Canvas(file, pagesize=A4, pageCompression=1)
        canvas.setTitle(printable(title))
        canvas.setCreator("Werkhaus")
        canvas.setAuthor("")
        for number, page in enumerate(pages, 1):
            _draw_frame(canvas, title, len(jobs), f"{number} / {len(pages)}")
            _draw_lines(canvas, page)
            canvas.showPage()
        canvas.save()


def _paginate(jobs: Sequence[Job]) -> list[list[_Line]]:
    pages: list[list[_Line]] = [[]]
    room = TABLE_TOP - TABLE_BOTTOM
    for source, stop in groupby(enumerate(jobs, 1), lambda numbered: numbered[1].source):
        name = f"At {source}" if source else "New boxes"
        for index, job in enumerate(stop):
            if room < ROW + (0 if index else HEADING_ROW):
                pages.append([])
                room = TABLE_TOP - TABLE_BOTTOM
            if not index or not pages[-1]:
                pages[-1].append(f"{name} (continued)" if index else name)
                room -= HEADING_ROW
            pages[-1].append(job)
            room -= ROW
    return pages


def _draw_frame(canvas: Canvas, title: str, count: int, page: str) -> None:
    right = WIDTH - MARGIN
    _text(canvas, MARGIN, HEIGHT - 56, "Work list", 20, right, bold=True)
    total = f"{counted(count, 'box', 'boxes')} to handle" if count else "Nothing to move"
    _text(canvas, right - text_width(total) * 11, HEIGHT - 56, total, 11, WIDTH)
    _text(canvas, MARGIN, HEIGHT - 73, title, 10, right, SOFT_INK)
    for name, x in COLUMNS.items():
        _text(canvas, x, TABLE_TOP + 6, name, 8.5, right, SOFT_INK, bold=True)
    _rule(canvas, TABLE_TOP, INK)
    _text(canvas, MARGIN, 35, FOOTNOTE, 8, right, SOFT_INK)
    _text(canvas, right - text_width(page) * 8, 35, page, 8, WIDTH, SOFT_INK)


def _draw_lines(canvas: Canvas, page: list[_Line]) -> None:
    top = TABLE_TOP
    for line in page:
        if isinstance(line, str):
            canvas.setFillGray(BAND)
            canvas.rect(MARGIN, top - HEADING_ROW, WIDTH - 2 * MARGIN, HEADING_ROW - 0.5, stroke=0, fill=1)
            _text(canvas, MARGIN + 4, top - 15, line, 10.5, WIDTH - MARGIN, bold=True)
            top -= HEADING_ROW
        else:
            _draw_job(canvas, top, *line)
            top -= ROW
            _rule(canvas, top, RULE)


def _draw_job(canvas: Canvas, top: float, number: int, job: Job) -> None:
    canvas.setStrokeGray(INK)
    canvas.setLineWidth(0.8)
    canvas.roundRect(MARGIN + 4, top - 21, 12, 12, 2)
    destination = {"shift": "Same shelf", "remove": "Take away"}.get(job.action, job.destination)
    cells = [
        (str(number), ""),
        (job.box, job.label),
        (job.source, job.source_words),
        (destination, job.destination_words),
        (job.turned, f"after #{job.waits_for}" if job.waits_for else ""),
    ]
    edges = list(COLUMNS.values())
    for (main, detail), left, right in zip(cells, edges, edges[1:], strict=False):
        _text(canvas, left, top - (13 if detail else 18.5), main, 10, right - 4, bold=left == COLUMNS["To"])
        _text(canvas, left, top - 24.5, detail, 8.5, right - 4, SOFT_INK)


def _text(
    canvas: Canvas, x: float, y: float, text: str, size: float, right: float, grey: float = INK, bold: bool = False
) -> None:
    """Text that is too long is set smaller before it is cut, since a name's end often tells it from the next."""
    text = printable(text)
    if text:
        size = max(size * 0.6, min(size, (right - x) / (text_width(text, bold) + 0.01)))
        canvas.setFillGray(grey)
        draw_text(canvas, x, y, shortened(text, (right - x) / size, bold), size, bold)


def _rule(canvas: Canvas, y: float, grey: float) -> None:
    canvas.setStrokeGray(grey)
    canvas.setLineWidth(0.5)
    canvas.line(MARGIN, y, WIDTH - MARGIN, y)
