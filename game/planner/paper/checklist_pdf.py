"""A checklist as pages: a box to tick or fill for each line, and a small picture of its shelf."""

from collections.abc import Iterator
from pathlib import Path

from game.planner.paper.heading import Heading
from game.planner.paper.pages import BAND, FOOT, INK, MARGIN, RULE, SOFT_INK, TOP, Pen, upright, writing
from game.planner.picture.lettering import CAP_HEIGHT
from game.planner.reports.checklist import Checklist, Line, Sketch, Stop

# In points.
BAND_HEIGHT, LINE_HEIGHT, PADDING = 19.0, 27.0, 4.0
SKETCH_WIDTH, LOWEST_SKETCH, TALLEST_SKETCH = 128.0, 38.0, 70.0
BLANK_WIDTH = 52.0
MARKED = 0.72


def write_checklist_pdf(checklist: Checklist, path: Path, heading: Heading) -> None:
    size = upright(heading.paper)
    pages = list(_pages(checklist.stops, size[1] - TOP - FOOT))
    heading = heading._replace(subtitle="  ·  ".join(filter(None, (heading.subtitle, checklist.summary))))
    with writing(path, size, heading.title) as pen:
        for number, stops in enumerate(pages, 1):
            pen.frame(heading, checklist.footnote, number, len(pages))
            top, last = TOP, None
            for stop in stops:
                if stop.heading != last:
                    pen.rect(MARGIN, top, pen.width - 2 * MARGIN, BAND_HEIGHT, BAND)
                    pen.text(MARGIN + 6, top + 13.3, stop.heading, 10.5, pen.width - 2 * MARGIN - 12, bold=True)
                    top, last = top + BAND_HEIGHT, stop.heading
                _draw_stop(pen, stop, top, checklist.asks_numbers)
                top += _height(stop)
            pen.canvas.showPage()


def _height(stop: Stop) -> float:
    return max(len(stop.lines) * LINE_HEIGHT, LOWEST_SKETCH * bool(stop.sketch)) + 2 * PADDING


def _pages(stops: tuple[Stop, ...], room: float) -> Iterator[list[Stop]]:
    """A stop is only cut if no page could hold it."""
    most = int((room - BAND_HEIGHT - 2 * PADDING) / LINE_HEIGHT)
    parts = (
        stop._replace(lines=stop.lines[at : at + most]) for stop in stops for at in range(0, len(stop.lines), most)
    )
    page: list[Stop] = []
    used = 0.0
    for part in parts:
        needed = _height(part) + BAND_HEIGHT * (not page or page[-1].heading != part.heading)
        if used + needed > room:
            yield page
            page, used, needed = [], 0.0, _height(part) + BAND_HEIGHT
        page.append(part)
        used += needed
    yield page


def _draw_stop(pen: Pen, stop: Stop, top: float, asks_numbers: bool) -> None:
    height, sketch_left = _height(stop), pen.width - MARGIN - SKETCH_WIDTH - 4
    first = top + (height - len(stop.lines) * LINE_HEIGHT) / 2
    for index, line in enumerate(stop.lines):
        _draw_line(pen, line, first + index * LINE_HEIGHT, sketch_left - 10, asks_numbers)
    if stop.sketch:
        _draw_sketch(pen, stop.sketch, sketch_left, top + PADDING, min(height - 2 * PADDING, TALLEST_SKETCH))
    pen.rule(top + height)


def _draw_line(pen: Pen, line: Line, top: float, right: float, asks_number: bool) -> None:
    left, middle = MARGIN + 6, top + LINE_HEIGHT / 2
    if asks_number:
        right -= BLANK_WIDTH + 8
        pen.rect(right + 8, middle - 10.5, BLANK_WIDTH, 21, None, INK)
    else:
        pen.rect(left, middle - 6, 12, 12, None, INK)
        left += 16
    pen.text(left, middle + 3.3, str(line.number or ""), 9, 20, SOFT_INK, align=1)
    left += 28
    pen.text(left, middle + (-1.5 if line.detail else 3.8), line.text, 10.5, right - left, bold=True)
    pen.text(left, middle + 9.3, line.detail, 8.5, right - left, SOFT_INK)


def _draw_sketch(pen: Pen, sketch: Sketch, left: float, top: float, room: float) -> None:
    scale = min(SKETCH_WIDTH / sketch.length, (room - 2) / sketch.height)
    width, height = sketch.length * scale, sketch.height * scale
    left, floor = left + SKETCH_WIDTH - width, top + (room - 2 + height) / 2
    pen.rect(left, floor - height, width, height, None, RULE)
    for face in sketch.faces:
        x, y = left + face.x * scale, floor - (face.z + face.height) * scale
        across, tall = face.length * scale, face.height * scale
        pen.rect(x, y, across, tall, MARKED if face.line else 1.0, INK if face.line else 0.6)
        size = min(7.0, tall * 0.85, across * 1.3 / len(str(face.line)))
        if face.line and size >= 4:
            pen.text(x, y + (tall + size * CAP_HEIGHT) / 2, str(face.line), size, across, bold=True, align=0.5)
    pen.rect(left, floor, width, 1.6, INK)
