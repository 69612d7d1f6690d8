"""The shapes of the boxes on one shelf: faces first, then the depth gauges, discs and titles that zooming reveals."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from game.planner.model.colours import Colour, ink_on, mix
from game.planner.picture.box_marks import FURTHEST_GAUGE_SHIFT, GAUGE_HEIGHT, depth_gauge, disc, sectors_of
from game.planner.picture.contents import Contents, Item, Stack
from game.planner.picture.lettering import (
    SMALLEST_TEXT,
    Setting,
    centred,
    label_from,
    printable_lines,
    set_lines,
    text_width,
)
from game.planner.picture.shapes import Area, Point, Rect, Shape
from game.planner.picture.site import Place
from game.planner.picture.styling import Styling, edge_of

# In centimetres.
GAP = 1.0
LINE = 0.5
PADDING = 2.4
LARGEST_TITLE = 13.0
# In pixels: what a box's shorter side must measure for each of these to appear, then a gauge's height.
GAPS_FROM, DETAIL_FROM = 2.4, 11.0
GAUGES_FROM = 3.8
COUNT_TEXT = 9.0
# From this many pixels a centimetre, boxes stand apart, each in its own outline.
APART_FROM = 0.7

_ARROWS = {"^": "", "'": "", "=": "↗", "|": "↗", ">": "→", "@": "→"}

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
        picked = self._look.highlight
        self._picked = picked if picked and not picked.isdisjoint(contents.ids) else None
        # A whole number of pixels, so that all gaps come out alike.
        self._gap = min(max(round(GAP * scale), 1), 4) / scale

    def within(self, area: Area) -> Iterator[Shape]:
        if self._contents.shifts_gauges:
            area = area.grown(FURTHEST_GAUGE_SHIFT)
        stacks = self._front.within(*self._place.span(area))
        if not self._picked:
            return self._layer(stacks)
        # What was searched for is drawn last, so that nothing hides it.
        layers: tuple[list[Stack], list[Stack]] = ([], [])
        for stack in stacks:
            layers[stack.holds_any(self._picked)].append(stack)
        return chain(self._layer(layers[0]), self._layer(layers[1], picks=True))

    def picked_out(self, ids: frozenset[int]) -> Iterator[Shape]:
        """These boxes in front of the others and boldly outlined, without dimming the rest."""
        for stack in self._front.stacks if ids else ():
            for item in [item for item in stack.items if item.id in ids][:1]:
                fill, area = self._styling.box_fill(item.id, item.style, item.tags), self._place.spot(*stack[:4])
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
        box_colours, hidden, families = self._look.box_colours or {}, self._look.hidden, self._styling.families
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
            colour = box_colours.get(box_id) if box_colours else families.get(item[4])
            key = (colour, tags.get("bg"), tags.get("border"), tags.get("fg"), is_lit, pixels)
            fill, outline, line = paints.get(key) or paints.setdefault(key, self._paint(item, is_lit, pixels))
            x, y = left + width - x - length if mirrored else left + x, floor - z - height
            if pixels < GAPS_FROM:
                yield Rect(x, y, length, height, fill)
            elif outline and (scale < APART_FROM or pixels < DETAIL_FROM):
                # From afar boxes share their outlines, which would otherwise leave no room for their colour.
                yield Rect(x, y - pixel, length + pixel, height + pixel, fill, outline)
            else:
                yield Rect(x + gap / 2, y + gap / 2, length - gap, height - gap, fill, outline, line)
            if pixels >= DETAIL_FROM:
                detailed.append(_Shown(stack, item, fill, is_lit))
        yield from self._details(detailed)

    def _paint(self, item: Item, is_lit: bool, pixels: float) -> _Paint:
        """For a box whose shorter side is this many pixels."""
        look, styling, tags = self._look, self._styling, item.tags
        fill, is_near = styling.box_fill(item.id, item.style, tags), self._scale >= APART_FROM and pixels >= DETAIL_FROM
        if look.fullness and look.box_colours is None:
            # Boxes would hide the colour of a full shelf, so they take a tint of it.
            fill, tags = mix(self._style.fill, styling.inks.card, 0.12), {}
        if not is_lit:
            fill = styling.dimmed(fill)
            return fill, mix(fill, styling.inks.text, 0.08) if is_near else None, LINE
        planned = styling.colour(tags, "border") or styling.colour(tags, "fg")
        if pixels >= DETAIL_FROM / 2 and (planned or look.highlight is not None):
            return fill, planned if look.highlight is None else styling.inks.text, 2 * LINE
        if is_near:
            return fill, edge_of(fill), LINE
        return fill, None if look.dark else mix(fill, edge_of(fill), 0.55), LINE

    def _details(self, shown: list[_Shown]) -> Iterator[Shape]:
        """Every gauge before any title, since a plan may move a gauge on to a neighbour."""
        titled = []
        for box in shown:
            room, gauged = self._front.sight(box.stack, self._picked)
            if room:
                padding = min(PADDING, room.width / 14, room.height / 14)
                area = self._place.spot(*room).grown(-padding - self._gap / 2)
                footer, height = self._count(box, area) if self._counts else self._gauge(box, area, gauged)
                yield from footer
                titled.append((box, Area(area.x, area.y, area.width, area.height - height)))
        for box, area in titled:
            yield from self._face(box, area)

    def _gauge(self, box: _Shown, area: Area, items: list[Item]) -> tuple[Iterable[Shape], float]:
        """The shapes at the foot of the area, and the height that they take."""
        if not items or not box.is_lit or GAUGE_HEIGHT * self._scale < GAUGES_FROM or self._contents.heaped:
            return (), 0.0
        height = min(GAUGE_HEIGHT, area.height / 6)
        strip = Area(area.x, area.bottom - height, area.width, height)
        return depth_gauge(strip, items, self._contents, self._styling, self._scale), height

    def _count(self, box: _Shown, area: Area) -> tuple[Iterable[Shape], float]:
        size, text = COUNT_TEXT / self._scale, f"×{len(box.stack.items)}"
        width = text_width(text) * size
        if len(box.stack.items) < 2 or width > area.width or size > area.height:
            return (), 0.0
        return [label_from(area.right - width, area.bottom - size / 2, size, text, self._ink(box))], size

    def _face(self, box: _Shown, area: Area) -> Iterator[Shape]:
        """The disc stands beside the title, or above it, so that neither covers the other. Alone, it has the middle."""
        item = box.item
        if self._look.box_title:
            lines = printable_lines((self._titles.get(item.id, ""),))
        else:
            sign = _ARROWS[item.orientation] if self._look.arrows else item.orientation
            lines = _title(item, "" if self._styling.families else sign)
        sectors = sectors_of(item, self._styling) if box.is_lit and not self._look.fullness else []
        centre, radius, room = _beside_a_disc(area) if sectors else (area.centre, 0.0, area)
        if setting := _legible(lines, room, self._scale):
            yield from centred(setting, room, self._ink(box), self._scale)
        else:
            centre, radius = area.centre, min(min(box.stack[2:4]) / 3, min(area[2:]) / 2)
        if sectors:
            yield from disc(*centre, radius, sectors)

    def _ink(self, box: _Shown) -> Colour:
        if not box.is_lit:
            return ink_on(box.fill, 0.6)
        recoloured = self._look.box_colours is not None or self._look.fullness or self._look.save_ink
        return (not recoloured and self._styling.colour(box.item.tags, "fg")) or ink_on(box.fill, 0.1)


def title_size(item: Item) -> float:
    """About how large a box's title will be, in centimetres."""
    width, height = item.far[0] - item.offset[0], item.far[2] - item.offset[2]
    room = Area(0, 0, width * 0.84, height * 0.72)
    lines = _title(item, item.orientation)
    return set_lines(lines, room.width, room.height, LARGEST_TITLE).size if lines else LARGEST_TITLE


def _title(item: Item, sign: str) -> tuple[str, ...]:
    detail = f"{sign} {item.content}" if sign else item.content
    return printable_lines(item.tags.get("title", (item.style, detail)))


def _legible(lines: tuple[str, ...], room: Area, scale: float) -> Setting | None:
    """All the lines, or only the first where that alone can be read, or nothing."""
    if not lines:
        return None
    # Rounded, so that boxes of one size share a remembered setting.
    width, height = round(room.width * 0.94, 1), round(room.height * 0.97, 1)
    largest = max(LARGEST_TITLE, min(width, height) / 6)
    setting = set_lines(lines, width, height, largest)
    if setting.size * scale < SMALLEST_TEXT + 1:
        setting = max(setting, set_lines(lines[:1], width, height, largest), key=attrgetter("size"))
    return setting if setting.size * scale >= SMALLEST_TEXT else None


def _beside_a_disc(area: Area) -> tuple[Point, float, Area]:
    """The centre and radius of a disc at one end of the area, and the room that it leaves."""
    x, y, width, height = area
    radius = min(min(width, height) * 0.36, max(width, height) / 9)
    taken = 2.4 * radius
    if width > 1.25 * height:
        return (x + radius, y + height / 2), radius, Area(x + taken, y, width - taken, height)
    return (x + width / 2, y + radius), radius, Area(x, y + taken, width, height - taken)
