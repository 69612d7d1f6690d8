"""What is drawn on a box besides its title: its disc, and the gauge that shows who stands behind it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.core.reading.numbers import parse_number
from game.planner.model.colours import CIRCLE_TAGS, Colour, ink_on
from game.planner.picture.contents import GAUGE_SHIFT_TAGS, Contents, Item
from game.planner.picture.lettering import SMALLEST_TEXT, centred, printable_lines, set_lines
from game.planner.picture.shapes import Area, Disc, Rect, Shape
from game.planner.picture.styling import Styling

GAUGE_HEIGHT = 3.2
GAUGE_LINE = 0.17
# A gauge is a third of the depth that it stands for, but no shorter than this if the box has room.
SHORTEST_GAUGE = 20.0
FURTHEST_GAUGE_SHIFT = 100.0
# Where each band of a gauge ends, as a share of the shelf's depth: what shows of the red is wasted.
GAUGE_BANDS: tuple[tuple[float, Colour], ...] = ((1.0, (98, 176, 112)), (0.85, (243, 172, 66)), (0.7, (221, 96, 82)))

Sectors = list[tuple[Colour, ...]]
"""For each sector of a disc, the colours of its rings from the inside out."""


def sectors_of(item: Item, styling: Styling) -> Sectors:
    tags = item.tags
    return [rings for key in CIRCLE_TAGS if key in tags and (rings := styling.rings(tags[key]))]


def disc(x: float, y: float, radius: float, sectors: Sectors) -> Iterator[Disc]:
    """The first sector is a whole disc that the others lie on, so that no seam shows between them."""
    sweep = 360 / len(sectors)
    for number, rings in enumerate(sectors):
        start, extent = (225 + (number - 1) * sweep, sweep) if number else (0.0, 360.0)
        for ring in reversed(range(len(rings))):
            yield Disc(x, y, radius * (ring + 1) / len(rings), rings[ring], start, extent)


def depth_gauge(
    room: Area, items: Sequence[Item], contents: Contents, styling: Styling, scale: float
) -> Iterator[Shape]:
    """A strip for the shelf's depth, with a segment for each of the boxes that stand here, one behind another."""
    items = [item for item in items if item.id not in styling.look.hidden]
    depth = max(contents.shelf.min[1], 0.0)
    whole = max(depth, *(item.far[1] for item in items), 1.0)
    shrink = min(max(whole / 3, SHORTEST_GAUGE), room.width) / whole
    strips = [_shifted(room, item) for item in items] if contents.shifts_gauges else [room] * len(items)
    backed = {strip: None for strip, item in zip(strips, items, strict=True) if "no-bar-gauge" not in item.tags}
    for x, y, _, height in backed if depth else ():
        for end, colour in GAUGE_BANDS:
            yield Rect(x, y + height / 4, depth * end * shrink, height / 2, colour)
    for strip, item in zip(strips, items, strict=True):
        near, far = max(item.offset[1], 0.0) * shrink, max(item.far[1], 0.0) * shrink
        yield from _segment(Area(strip.x + near, strip.y, far - near, strip.height), item, styling, scale)


def _segment(area: Area, item: Item, styling: Styling, scale: float) -> Iterator[Shape]:
    fill = styling.box_fill(item.id, item.style, item.tags)
    yield Rect(*area, fill, ink_on(fill, 0.45), GAUGE_LINE)
    if area.height * scale < SMALLEST_TEXT + 1:
        return
    if (sectors := sectors_of(item, styling)) and area.width > area.height:
        yield from disc(area.x + area.height / 2, area.centre[1], area.height / 3, sectors)
        area = Area(area.x + area.height * 0.8, area.y, area.width - area.height * 0.8, area.height)
    if lines := printable_lines(item.tags.get("bar-title", ())):
        setting = set_lines(lines, area.width * 0.9, area.height, area.height)
        if setting.size * scale >= SMALLEST_TEXT:
            yield from centred(setting, area, ink_on(fill), scale)


def _shifted(strip: Area, item: Item) -> Area:
    in_front = round(item.offset[1] / max(item.far[1] - item.offset[1], 1e-6))
    left, down = (
        min(max(_number(item.tags.get(key, ())) * in_front, -FURTHEST_GAUGE_SHIFT), FURTHEST_GAUGE_SHIFT)
        for key in GAUGE_SHIFT_TAGS
    )
    return strip.moved(-left, down)


def _number(values: tuple[str, ...]) -> float:
    for value in values:
        with suppress(ValueError):
            return parse_number(value)
    return 0.0
