"""A table as pages: upright if it fits so, else on their side, and with long cells run over several lines."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.planner.paper.heading import Heading
from game.planner.paper.pages import BAND, FOOT, INK, MARGIN, SOFT_INK, TOP, Pen, upright, writing
from game.planner.picture.lettering import LONGEST_LINE, text_width
from game.planner.reports.plain import PlainTable

# In points, then in ems.
LARGEST_TEXT, SMALLEST_TEXT = 9.0, 6.0
GAP, LINE, PADDING = 1.2, 1.25, 0.55
WIDEST_COLUMN = 24.0
MOST_LINES = 40

_Row = list[list[str]]
"""The lines of each cell."""


def write_table_pdf(table: PlainTable, path: Path, heading: Heading) -> None:
    texts = [[table.text(row, index) for index in range(len(table.columns))] for row in table.rows]
    widths = [_wanted(column.title, {row[index] for row in texts}) for index, column in enumerate(table.columns)]
    page = upright(heading.paper)
    if (sum(widths) + GAP * len(widths)) * (LARGEST_TEXT - 1) > page[0] - 2 * MARGIN:
        page = page[1], page[0]
    room = page[0] - 2 * MARGIN
    size = max(SMALLEST_TEXT, min(LARGEST_TEXT, room / (sum(widths) + GAP * len(widths))))
    widths = _fitted(widths, room / size - GAP * len(widths))

    def wrapped(cells: Sequence[str], bold: bool = False) -> _Row:
        return [_lines(text, width, bold) for text, width in zip(cells, widths, strict=True)]

    head = wrapped([column.title for column in table.columns], bold=True)
    pages = list(_pages([wrapped(row) for row in texts], (page[1] - TOP - FOOT) / size - _height(head)))
    with writing(path, page, heading.title) as pen:
        for number, rows in enumerate(pages, 1):
            pen.frame(heading, "" if rows else "The report has no rows.", number, len(pages))
            _draw(pen, table, [head, *rows], widths, size)
            pen.canvas.showPage()


def _wanted(title: str, texts: set[str]) -> float:
    longest_word = max((text_width(word, True) for word in title.split()), default=1.0)
    widest = max((text_width(text[:LONGEST_LINE]) for text in texts), default=0.0)
    return min(max(widest, longest_word, text_width(title, True) * 0.6) + 0.05, WIDEST_COLUMN)


def _fitted(widths: list[float], room: float) -> list[float]:
    """Spare room is shared out. A lack of it is taken from the widest columns."""
    if sum(widths) <= room:
        return [width * room / sum(widths) for width in widths]
    for count, width in enumerate(ordered := sorted(widths)):
        if (most := (room - sum(ordered[:count])) / (len(widths) - count)) < width:
            break
    return [min(width, most) for width in widths]


def _lines(text: str, width: float, bold: bool) -> list[str]:
    start = text[:LONGEST_LINE]
    if (wanted := text_width(start, bold)) <= width and start == text:
        return [text]
    letters = min(max(int(len(start) * width / max(wanted, 0.1)), 4), LONGEST_LINE)
    return textwrap.wrap(text[: letters * (MOST_LINES + 1)], letters, max_lines=MOST_LINES, placeholder="…") or [""]


def _height(row: _Row) -> float:
    return max(map(len, row)) * LINE + PADDING


def _pages(rows: list[_Row], room: float) -> Iterator[list[_Row]]:
    page: list[_Row] = []
    used = 0.0
    for row in rows:
        if page and used + _height(row) > room:
            yield page
            page, used = [], 0.0
        page.append(row)
        used += _height(row)
    yield page


def _draw(pen: Pen, table: PlainTable, rows: list[_Row], widths: list[float], size: float) -> None:
    """The first row holds the titles."""
    top = TOP
    for index, row in enumerate(rows):
        height, x = _height(row) * size, MARGIN + GAP * size / 2
        if index and index % 2 == 0:
            pen.rect(MARGIN, top, pen.width - 2 * MARGIN, height, BAND)
        for column, lines, width in zip(table.columns, row, widths, strict=True):
            for number, line in enumerate(lines, 1):
                y, grey = top + number * LINE * size, INK if index else SOFT_INK
                pen.text(x, y, line, size, width * size, grey, bold=not index, align=column.is_number)
            x += (width + GAP) * size
        top += height
        if not index:
            pen.rule(top, INK)
