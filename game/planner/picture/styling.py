"""Turns styling tags into colours, as the look asks."""

from typing import NamedTuple

from game.core.looks.light import contrast
from game.planner.model import Tags, Warehouse
from game.planner.model.colours import BLACK, WHITE, Colour, from_hex, ink_on, mix, read_rings
from game.planner.model.tags import Values
from game.planner.picture.contents import Contents
from game.planner.picture.families import family_colours
from game.planner.picture.fullness import band, band_colour
from game.planner.picture.look import Look

WHEAT, LIGHT_STEEL_BLUE, STEEL_BLUE = from_hex("f5deb3"), from_hex("b0c4de"), from_hex("4682b4")
ROYAL_BLUE, DARK_ORANGE, LIGHT_GREY = from_hex("4169e1"), from_hex("ff8c00"), from_hex("d3d3d3")
SEPARATOR = from_hex("ffffff")
DIMMING = 0.8
# Pale shelves would glare on a dark canvas. Boxes keep their colours exactly.
NIGHT_SHELF, NIGHT_SEPARATOR, NIGHT_BAR = 0.85, 0.91, 0.36
NIGHT_BLUE = from_hex("161c28")


class ShelfStyle(NamedTuple):
    fill: Colour
    tolerance: Colour
    border: Colour
    title: Colour
    bar: Colour
    bar_text: Colour
    is_lit: bool


class Styling:
    def __init__(self, warehouse: Warehouse, look: Look) -> None:
        self.look = look
        self.inks = look.inks
        self._names = warehouse.colours
        self.families = family_colours(warehouse)
        self._rings: dict[Values | None, tuple[Colour, ...]] = {None: ()}
        self._shelves: dict[int, ShelfStyle] = {}

    def rings(self, values: Values | None) -> tuple[Colour, ...]:
        """The colours of a tag's values: one, unless they have `/`; none, if the tag is missing or unreadable."""
        rings = self._rings.get(values)
        if rings is None:
            rings = self._rings[values] = read_rings(values or (), self._names)
        return rings

    def colour(self, tags: Tags, key: str) -> Colour | None:
        rings = self.rings(tags.get(key))
        return rings[0] if rings else None

    def box_fill(self, box_id: int, style: str, tags: Tags) -> Colour:
        if self.look.box_colours is not None:
            return self.look.inked(self.look.box_colours.get(box_id, self.inks.plain_box))
        rings = self.rings(tags.get("bg"))
        return self.look.inked(rings[0] if rings else self.families.get(style, WHEAT))

    def dimmed(self, colour: Colour) -> Colour:
        return mix(colour, self.inks.card, DIMMING)

    def shelf(self, contents: Contents) -> ShelfStyle:
        style = self._shelves.get(contents.shelf.id)
        if style is None:
            style = self._shelves[contents.shelf.id] = self._shelf_style(contents)
        return style

    def _shelf_style(self, contents: Contents) -> ShelfStyle:
        look, tags = self.look, contents.shelf.tags
        if look.fullness and "sep" not in tags and not contents.is_holding:
            fill = look.inked(band_colour(band(contents.fullness(look.fullness)), look.dark))
            style = self._plain_style(fill, self.inks.plain_bar)
        elif look.fullness or look.box_colours is not None:
            style = self._plain_style(self.inks.card if "sep" in tags else self.inks.plain_shelf, self.inks.plain_bar)
        else:
            style = self._planned_style(tags)
        if look.save_ink:
            fill, text = style.fill if look.fullness else WHITE, self.inks.text
            style = ShelfStyle(
                fill, WHITE, mix(self.inks.soft_text, WHITE, 0.45), self.inks.soft_text, WHITE, text, True
            )
        if self._is_lit(contents):
            return style
        fill, tolerance, border, _, bar = map(self.dimmed, style[:5])
        return ShelfStyle(fill, tolerance, border, ink_on(fill, 0.6), bar, ink_on(bar, 0.6), False)

    def _is_lit(self, contents: Contents) -> bool:
        """With only boxes picked out, their shelves stay lit too, so that they can be found from afar."""
        if self.look.highlight_shelves is not None:
            return contents.shelf.id in self.look.highlight_shelves
        return self.look.highlight is None or not self.look.highlight.isdisjoint(contents.ids)

    def _plain_style(self, fill: Colour, bar: Colour) -> ShelfStyle:
        return ShelfStyle(fill, mix(fill, bar, 0.3), bar, ink_on(fill, 0.5), bar, ink_on(bar), True)

    def _default(self, name: str, otherwise: Colour) -> Colour:
        """What the plan's Colours section gives to every shelf that has no colour of its own."""
        return self.rings((name,))[0] if name in self._names else otherwise

    def _planned_style(self, tags: Tags) -> ShelfStyle:
        is_separator = "sep" in tags
        fill = self.colour(tags, "bg") or (SEPARATOR if is_separator else self._default("@shelf", LIGHT_STEEL_BLUE))
        tolerance = self.colour(tags, "BG") or STEEL_BLUE
        border = self.colour(tags, "border") or (LIGHT_GREY if is_separator else self._default("@upright", ROYAL_BLUE))
        bar = self.colour(tags, "bar-bg") or (LIGHT_GREY if is_separator else self._default("@beam", DARK_ORANGE))
        title, bar_text = self.colour(tags, "fg"), self.colour(tags, "bar-fg")
        if self.look.dark:
            card = self.inks.card
            fill = mix(fill, NIGHT_BLUE, NIGHT_SEPARATOR if is_separator else NIGHT_SHELF)
            tolerance = mix(tolerance, NIGHT_BLUE, NIGHT_SHELF + 0.03)
            border = mix(mix(border, self.inks.soft_text, 0.35), card, 0.45 + 0.3 * is_separator)
            bar = mix(bar, self.inks.plain_bar, NIGHT_SHELF if is_separator else NIGHT_BAR)
            title = title if title and contrast(title, fill) >= 4.5 else None
            bar_text = bar_text if bar_text and contrast(bar_text, bar) >= 4.5 else None
        return ShelfStyle(fill, tolerance, border, title or ink_on(fill, 0.5), bar, bar_text or ink_on(bar), True)


def edge_of(fill: Colour) -> Colour:
    """The outline of a box whose plan gives none: a shade of its own colour, or a tint if that is very dark."""
    return mix(fill, BLACK, 0.36) if sum(fill) > 200 else mix(fill, WHITE, 0.3)
