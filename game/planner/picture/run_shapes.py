"""The card that a run stands on, with its floor and heading."""

from collections.abc import Iterator

from game.planner.picture.lettering import SMALLEST_TEXT, label_from, printable, shortened, text_width
from game.planner.picture.look import Inks, Look
from game.planner.picture.shapes import Area, Rect, Shape
from game.planner.picture.site import Run, Site

# In pixels. Headings grow as the camera draws back, to stay this large for as long as they have room.
COMFORTABLE_TEXT = 12.5
LARGEST_HEADING, LARGEST_STILL_HEADING = 44.0, 180.0
FLOOR = 3.0
REMARK_SIZE = 0.74


def heading_area(run: Run, site: Site) -> Area:
    return run.area._replace(height=site.heading)


def run_card(run: Run, site: Site, inks: Inks) -> Iterator[Shape]:
    yield Rect(*run.area, inks.card, inks.card_edge)
    overshoot = site.margin * 2 / 3
    yield Rect(run.area.x + overshoot, run.bays[0].area.bottom, run.area.width - 2 * overshoot, FLOOR, inks.floor)


def run_heading(run: Run, site: Site, remark: str, look: Look, scale: float) -> Iterator[Shape]:
    inks = look.inks
    usual, largest = (0.42, LARGEST_STILL_HEADING) if look.still else (0.32, LARGEST_HEADING)
    size = min(max(site.heading * usual, COMFORTABLE_TEXT / scale), site.heading * 0.72, largest / scale)
    x, y = run.area.x + site.margin, run.area.y + site.heading * 0.52
    room = run.area.width - 2 * site.margin
    name = printable(run.name)
    size = max(min(size, room / max(text_width(name, True), 0.5)), size * 0.7)
    if size * scale < SMALLEST_TEXT:
        return
    title = label_from(x, y, size, shortened(name, room / size + 0.01, True), inks.text, True)
    yield title
    start, small = title.width + size * 0.6, size * REMARK_SIZE
    while remark and start + text_width(remark) * small > room:
        remark = remark.rpartition(" · ")[0]
    if remark and small * scale >= 1.5 * SMALLEST_TEXT:
        yield label_from(x + start, y + (size - small) * 0.36, small, remark, inks.soft_text)
