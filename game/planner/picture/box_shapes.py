"""The shapes of the boxes on one shelf: faces first, then the depth gauges, discs and titles that zooming reveals."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from game.core.numbers import parse_number
from game.planner.picture.colours import CIRCLE_TAGS, Colour, ink_on, mix
from game.planner.picture.contents import GAUGE_SHIFT_TAGS, Contents, Item, Stack
from game.planner.picture.lettering import SMALLEST_TEXT, centred, label_from, printable, set_lines, text_width
from game.planner.picture.shapes import Area, Disc, Rect, Shape
from game.planner.picture.site import Place
from game.planner.picture.styling import Styling, edge_of

GAP = 1.0
LINE = 0.5
PADDING = 2.4
LARGEST_TITLE = 13.0
GAUGE_HEIGHT = 3.2
FURTHEST_GAUGE_SHIFT = 100.0
# Where each band of a gauge ends, as a share of the shelf's depth: what shows of the red is wasted.
GAUGE_BANDS: tuple[tuple[float, Colour], ...] = ((1.0, (98, 176, 112)), (0.85, (243, 172, 66)), (0.7, (221, 96, 82)))
# What appears from how many pixels: of a box's shorter side,
GAPS_FROM, DETAIL_FROM, OUTLINES_FROM = 2.4, 11.0, 18.0
# of a gauge's height, and of the radius of a disc beside a title.
GAUGES_FROM, DISCS_FROM = 3.8, 3.5
COUNT_TEXT = 9.0

_Paint = tuple[Colour, Colour | None, float]
"""Fill, outline and its thickness."""


class _Shown(NamedTuple):
    stack: Stack
    item: Item
    fill: Colour
    is_lit: bool


class BoxShapes:
    """Draws the boxes of one shelf at one scale. With `counts`, a number stands in for each depth gauge."""

    def __init__(
        self,
        place: Place,
        contents: Contents,
        styling: Styling,
        titles: Mapping[int, str],
        scale: float,
        counts: bool = False,
    ) -> None:
        self._place, self._contents, self._styling, self._titles, self._scale = place, contents, styling, titles, scale
        self._front = contents.front(*place.body[2:])
        self._look = styling.look
        self._style = styling.shelf(contents)
        self._counts = counts
        # A whole number of pixels, so that all gaps come out alike.
        self._gap = min(max(round(GAP * scale), 1), 4) / scale

    def within(self, area: Area) -> Iterator[Shape]:
        if self._contents.shifts_gauges:
            area = area.grown(FURTHEST_GAUGE_SHIFT)
        stacks = self._front.within(*self._place.span(area))
        picked = self._look.highlight
        if picked is None or picked.isdisjoint(self._contents.ids):
            return self._layer(stacks)
        # What was searched for is drawn last, so that nothing hides it.
        layers: tuple[list[Stack], list[Stack]] = ([], [])
        for stack in stacks:
            layers[not picked.isdisjoint(map(itemgetter(0), stack.items))].append(stack)
        return chain(self._layer(layers[0]), self._layer(layers[1], picks=True))

    def picked_out(self, ids: frozenset[int]) -> Iterator[Shape]:
        """These boxes in front of the others and boldly outlined, without dimming the rest."""
        for stack in self._front.stacks if ids else ():
            for item in [item for item in stack.items if item.id in ids][:1]:
                fill, area = self._styling.box_fill(item.id, item.tags), self._place.spot(*stack[:4])
                yield Rect(*area, fill, self._styling.inks.text, 2.4 / self._scale)
                yield from self._face(_Shown(stack, item, fill, True), area.grown(-3.5 / self._scale))

    def facing(self, stack: Stack) -> Item | None:
        """The box that stands for a stack: the nearest of those picked out, or else the nearest."""
        items = [item for item in stack.items if item.id not in self._look.hidden]
        picked = [item for item in items if item.id in (self._look.highlight or ())]
        return next(iter(picked or items), None)

    def _layer(self, stacks: list[Stack], picks: bool = False) -> Iterator[Shape]:
        scale, gap, pixel = self._scale, self._gap, 1 / self._scale
        left, top, width, shelf_height = self._place.body
        floor, mirrored = top + shelf_height, self._place.mirrored
        picked, shelf_is_lit = self._look.highlight, self._style.is_lit
        box_colours, hidden = self._look.box_colours or {}, self._look.hidden
        paints: dict[object, _Paint] = {}
        detailed = []
        for stack in stacks:
            x, z, length, height, items, _ = stack
            item = self.facing(stack) if hidden or (picks and len(items) > 1) else items[0]
            if item is None:
                continue
            box_id, tags = item[0], item[3]
            is_lit = shelf_is_lit if picked is None else box_id in picked
            pixels = (length if length < height else height) * scale
            # Neighbours mostly look alike, so their paint is worked out once.
            key = (
                box_colours.get(box_id),
                tags.get("bg"),
                tags.get("border"),
                tags.get("fg"),
                is_lit,
                pixels,
            )
            fill, outline, line = paints.get(key) or paints.setdefault(key, self._paint(item, is_lit, pixels))
            x, y = left + width - x - length if mirrored else left + x, floor - z - height
            if pixels < GAPS_FROM:
                yield Rect(x, y, length, height, fill)
            elif pixels < OUTLINES_FROM and outline:
                # Small boxes share their outlines, which would otherwise leave no room for their colour.
                yield Rect(x, y - pixel, length + pixel, height + pixel, fill, outline)
            else:
                yield Rect(x + gap / 2, y + gap / 2, length - gap, height - gap, fill, outline, line)
            if pixels >= DETAIL_FROM:
                detailed.append(_Shown(stack, item, fill, is_lit))
        yield from self._details(detailed)

    def _paint(self, item: Item, is_lit: bool, pixels: float) -> _Paint:
        """For a box whose shorter side is this many pixels."""
        look, styling, tags = self._look, self._styling, item.tags
        fill = styling.box_fill(item.id, tags)
        if look.fullness and look.box_colours is None:
            # Boxes would hide the colour of a full shelf, so they take a tint of it.
            fill, tags = mix(self._style.fill, styling.inks.card, 0.12), {}
        if not is_lit:
            fill = styling.dimmed(fill)
            return fill, mix(fill, styling.inks.text, 0.08) if pixels >= OUTLINES_FROM else None, LINE
        planned = styling.colour(tags, "border") or styling.colour(tags, "fg")
        if pixels >= DETAIL_FROM / 2 and (planned or look.highlight is not None):
            return fill, planned if look.highlight is None else styling.inks.text, 2 * LINE
        if pixels >= OUTLINES_FROM:
            return fill, edge_of(fill), LINE
        return fill, None if look.dark else mix(fill, edge_of(fill), 0.55), LINE

    def _details(self, shown: list[_Shown]) -> Iterator[Shape]:
        titled = []
        for box in shown:
            room, gauged = self._front.sight(box.stack)
            if box.is_lit and self._look.highlight is not None:
                room = Area(*box.stack[:4])
            if room is None:
                continue
            padding = min(PADDING, room.width / 14, room.height / 14)
            area = self._place.spot(*room).grown(-padding - self._gap / 2)
            height = min(GAUGE_HEIGHT, area.height / 6)
            if self._counts:
                size = COUNT_TEXT / self._scale
                if len(box.stack.items) > 1 and min(area.width / 1.6, area.height) > size:
                    text = f"×{len(box.stack.items)}"
                    x = area.right - text_width(text) * size
                    yield label_from(x, area.bottom - size / 2, size, text, self._ink(box))
                    area = area._replace(height=area.height - size)
            elif gauged and box.is_lit and GAUGE_HEIGHT * self._scale >= GAUGES_FROM and not self._contents.heaped:
                yield from self._gauge(Area(area.x, area.bottom - height, area.width, height), gauged)
                area = area._replace(height=area.height - height)
            titled.append((box, area))
        for box, area in titled:
            yield from self._face(box, area)

    def _face(self, box: _Shown, area: Area) -> Iterator[Shape]:
        """The disc stands beside the title, or above it, so that neither covers the other."""
        item, scale = box.item, self._scale
        lines = self._title(item)
        sectors = self._sectors(item) if box.is_lit and not self._look.fullness else []
        if sectors:
            shorter, longer = sorted(area[2:])
            radius = min(shorter * 0.36, longer / 9) if lines else min(min(box.stack[2:4]) / 3, shorter / 2)
            (x, y), taken = area.centre, 2.4 * radius
            if lines and area.width > 1.25 * area.height:
                x, area = area.x + radius, Area(area.x + taken, area.y, area.width - taken, area.height)
            elif lines:
                y, area = area.y + radius, Area(area.x, area.y + taken, area.width, area.height - taken)
            if not lines or radius * scale >= DISCS_FROM:
                yield from _discs(x, y, radius, sectors)
        if not lines or area.height * scale < SMALLEST_TEXT or area.width * scale < SMALLEST_TEXT:
            return
        width, height = round(area.width * 0.94, 1), round(area.height * 0.97, 1)
        largest = max(LARGEST_TITLE, min(width, height) / 6)
        setting = set_lines(lines, width, height, largest)
        if setting.size * scale < SMALLEST_TEXT + 1 and len(lines) > 1:
            first_line = set_lines(lines[:1], width, height, largest)
            setting = first_line if first_line.size > setting.size else setting
        if setting.size * scale >= SMALLEST_TEXT:
            yield from centred(setting, area, self._ink(box), scale)

    def _title(self, item: Item) -> tuple[str, ...]:
        if self._look.box_title:
            lines: tuple[str, ...] = (self._titles.get(item.id, ""),)
        elif "title" in item.tags:
            lines = item.tags["title"]
        else:
            lines = (item.style, f"{item.orientation} {item.content}")
        return tuple(filter(None, map(printable, lines)))

    def _ink(self, box: _Shown) -> Colour:
        if not box.is_lit:
            return ink_on(box.fill, 0.6)
        recoloured = self._look.box_colours is not None or self._look.fullness
        return (not recoloured and self._styling.colour(box.item.tags, "fg")) or ink_on(box.fill, 0.1)

    def _sectors(self, item: Item) -> list[tuple[Colour, ...]]:
        tags = item.tags
        return [rings for key in CIRCLE_TAGS if key in tags and (rings := self._styling.rings(tags[key]))]

    def _gauge(self, room: Area, items: list[Item]) -> Iterator[Shape]:
        """A strip for the shelf's depth, with a segment for each box that stands here or behind."""
        items = [item for item in items if item.id not in self._look.hidden]
        depth = max(self._contents.shelf.min[1], 0.0)
        whole = max(depth, *(item.far[1] for item in items), 1.0)
        per_centimetre = min(1 / 3 if whole > 60 else 20 / whole, room.width / whole)
        strips = [self._shifted(room, item) for item in items] if self._contents.shifts_gauges else [room] * len(items)
        backed = {strip: None for strip, item in zip(strips, items, strict=True) if "no-bar-gauge" not in item.tags}
        for x, y, _, height in backed if depth else ():
            for end, colour in GAUGE_BANDS:
                yield Rect(x, y + height / 4, depth * end * per_centimetre, height / 2, colour)
        for strip, item in zip(strips, items, strict=True):
            near, far = max(item.offset[1], 0.0) * per_centimetre, max(item.far[1], 0.0) * per_centimetre
            yield from self._segment(Area(strip.x + near, strip.y, far - near, strip.height), item)

    def _shifted(self, strip: Area, item: Item) -> Area:
        in_front = round(item.offset[1] / max(item.far[1] - item.offset[1], 1e-6))
        left, down = (
            min(max(_number(item.tags.get(key, ())) * in_front, -FURTHEST_GAUGE_SHIFT), FURTHEST_GAUGE_SHIFT)
            for key in GAUGE_SHIFT_TAGS
        )
        return strip.moved(-left, down)

    def _segment(self, area: Area, item: Item) -> Iterator[Shape]:
        fill = self._styling.box_fill(item.id, item.tags)
        yield Rect(*area, fill, edge_of(edge_of(fill)), LINE / 3)
        if area.height * self._scale < SMALLEST_TEXT + 1:
            return
        if (sectors := self._sectors(item)) and area.width > area.height:
            yield from _discs(area.x + area.height / 2, area.centre[1], area.height / 3, sectors)
            area = Area(area.x + area.height * 0.8, area.y, area.width - area.height * 0.8, area.height)
        if lines := tuple(filter(None, map(printable, item.tags.get("bar-title", ())))):
            setting = set_lines(lines, area.width * 0.9, area.height, area.height)
            if setting.size * self._scale >= SMALLEST_TEXT:
                yield from centred(setting, area, ink_on(fill), self._scale)


def title_size(item: Item) -> float:
    """About how large a box's title will be, in centimetres."""
    lines = tuple(map(printable, item.tags.get("title") or (item.style, f"{item.orientation} {item.content}")))
    width, height = item.far[0] - item.offset[0], item.far[2] - item.offset[2]
    return set_lines(lines, width * 0.84, height * 0.72, LARGEST_TITLE).size


def _discs(x: float, y: float, radius: float, sectors: list[tuple[Colour, ...]]) -> Iterator[Disc]:
    """The first sector is a whole disc that the others lie on, so that no seam shows between them."""
    sweep = 360 / len(sectors)
    for number, rings in enumerate(sectors):
        start, extent = (225 + (number - 1) * sweep, sweep) if number else (0.0, 360.0)
        for ring in reversed(range(len(rings))):
            yield Disc(x, y, radius * (ring + 1) / len(rings), rings[ring], start, extent)


def _number(values: tuple[str, ...]) -> float:
    for value in values:
        with suppress(ValueError):
            return parse_number(value)
    return 0.0
