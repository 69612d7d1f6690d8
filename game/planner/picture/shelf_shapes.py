"""The shapes of a shelf: its body, the bar beneath with the depth gauge, and its lettering."""

from collections.abc import Iterator

from game.planner.model.colours import Colour, ink_on, mix
from game.planner.model.geometry import TOLERANCE
from game.planner.picture.contents import Contents
from game.planner.picture.lettering import (
    LARGEST_TEXT,
    SMALLEST_TEXT,
    centred,
    label_from,
    printable,
    printable_lines,
    set_lines,
    text_width,
)
from game.planner.picture.shapes import Area, Label, Rect, Shape
from game.planner.picture.site import BAR, Place
from game.planner.picture.styling import ShelfStyle

ALARM: Colour = (220, 38, 38)
LINE = 0.9
BAR_TEXT = 10.0
BAR_PADDING = 4.0
GAUGE_HEIGHT = 5.0
LONGEST_GAUGE = 70.0
# A title with less room than this, in cm to the em, goes on the bar instead.
SMALLEST_TITLE = 7.0
LARGEST_TITLE = 20.0
LARGEST_NAME = 15.0
# Below this many pixels a centimetre, outlines would outweigh what they surround.
OUTLINES_FROM = 0.2
LETTERING_FROM = SMALLEST_TEXT / LARGEST_TITLE


def shelf_face(place: Place, contents: Contents, style: ShelfStyle, outlined: bool) -> Iterator[Shape]:
    """The maximum size and, where it is smaller, the minimum."""
    body = place.body
    least_length, _, least_height = contents.shelf.min
    border = style.border if outlined else mix(style.border, style.fill, 0.7)
    if least_length < body.width - 1 or least_height < body.height - 1:
        usable = place.spot(0, 0, min(max(least_length, 0), body.width), min(max(least_height, 0), body.height))
        yield Rect(*body, style.tolerance)
        yield Rect(*usable, style.fill, border if outlined else None, LINE, dashed=True)
        yield Rect(*body, None, border, LINE)
    else:
        yield Rect(*body, style.fill, border, LINE)


def shelf_body(place: Place, contents: Contents, style: ShelfStyle, scale: float) -> Iterator[Shape]:
    yield from shelf_face(place, contents, style, scale >= OUTLINES_FROM)
    x, _, width, _ = place.area
    yield Rect(x, place.area.bottom - BAR, width, BAR, style.bar, style.border if BAR * scale >= 9 else None, LINE)


def shelf_lettering(
    place: Place, contents: Contents, style: ShelfStyle, scale: float, remark: str, on_plate: bool
) -> Iterator[Shape]:
    """The title and the bar's text and gauge. `on_plate` backs the text, where a box may stick out behind it."""
    tags = contents.shelf.tags
    texts = [printable(";".join(tags.get("bar-title", (place.name,))))]
    if LARGEST_TITLE * scale >= SMALLEST_TEXT:
        lines = printable_lines(tags.get("title", (place.name,)))
        title = list(_title(place, contents, style, lines, scale)) if lines else []
        if title and title[0].size * scale >= (SMALLEST_TEXT if "title" in tags else SMALLEST_TEXT + 2):
            yield from title
        elif not title and "title" in tags:
            texts += [line for line in lines if line not in texts]
    if BAR_TEXT * scale >= SMALLEST_TEXT:
        yield from _bar(place, contents, style, "  ·  ".join(filter(None, [*texts, remark])), scale, on_plate)


def _title(
    place: Place, contents: Contents, style: ShelfStyle, lines: tuple[str, ...], scale: float
) -> Iterator[Label]:
    """In the largest space that the boxes leave, so that they never hide it, and on one colour only."""
    _, _, width, height = place.body
    front, tags = contents.front(width, height), contents.shelf.tags
    length, level = min(max(contents.shelf.min[0], 0), width), min(max(contents.shelf.min[2], 0), height)
    above = max(level, front.height)
    rooms = [
        (Area(0, front.height, length, level - front.height), style.title),
        (Area(front.length, 0, length - front.length, level), style.title),
        (Area(0, above, width, height - above), style.title if "fg" in tags else ink_on(style.tolerance, 0.5)),
    ]
    has_own = "title" in tags
    largest = LARGEST_TITLE if has_own else max(LARGEST_NAME, min(width, height) / 12)
    choices = [(set_lines(lines, room.width * 0.8, room.height * 0.7, largest), room, ink) for room, ink in rooms]
    setting, room, ink = max(choices, key=lambda choice: (choice[0].size, not choice[0].upright))
    # The name is on the bar as well, so it is not worth squeezing in.
    has_room = setting.size >= SMALLEST_TITLE if has_own else setting.size >= BAR_TEXT and not setting.upright
    if has_room or (not contents.boxes and setting.size > 0):
        yield from centred(setting, place.spot(*room), ink, scale, has_own)


def _bar(
    place: Place, contents: Contents, style: ShelfStyle, text: str, scale: float, on_plate: bool
) -> Iterator[Shape]:
    bar = Area(place.area.x, place.area.bottom - BAR, place.area.width, BAR)
    padding = min(BAR_PADDING, bar.width / 16)
    free = bar.width - 2 * padding
    if text:
        size = min(BAR_TEXT, free / max(text_width(text, True), 0.5), LARGEST_TEXT / scale)
        label = label_from(bar.x + padding, bar.centre[1], size, text, style.bar_text, True)
        free -= label.width + 2 * BAR_PADDING
        if size * scale >= SMALLEST_TEXT:
            if on_plate:
                yield Rect(bar.x + padding / 2, bar.y + 1.5, label.width + padding, BAR - 3, style.bar)
            yield label
    tags = contents.shelf.tags
    length = min(contents.shelf.min[0] / 3, LONGEST_GAUGE, free)
    if length > 8 and style.is_lit and not contents.heaped and "sep" not in tags and "no-bar-gauge" not in tags:
        gauge = Area(bar.right - padding - length, bar.centre[1] - GAUGE_HEIGHT / 2, length, GAUGE_HEIGHT)
        yield from _depth_gauge(gauge, contents, style)


def _depth_gauge(gauge: Area, contents: Contents, style: ShelfStyle) -> Iterator[Shape]:
    """It stands for the minimum depth, filled as far as the deepest box. Past that depth it is red and overflows."""
    depth, reach = contents.shelf.min[1], max(contents.far[1], 0.0)
    whole = max(depth, reach)
    if whole <= 0:
        return
    too_deep = reach > depth + TOLERANCE
    ink = ink_on(style.bar, 0.3)
    allowed = gauge._replace(width=gauge.width * max(depth, 0.0) / whole)
    yield Rect(*allowed, ALARM if too_deep else style.fill)
    if reach:
        used = gauge._replace(width=gauge.width * reach / whole)
        thin = used._replace(y=gauge.y + gauge.height / 3, height=gauge.height / 3)
        yield Rect(*thin, ink) if too_deep else Rect(*used, mix(style.bar, ink, 0.5))
    yield Rect(*allowed, None, ink, 0.4)
