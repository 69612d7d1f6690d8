"""Colours for boxes that have none of their own, in plans that ask for them: one for each family of products."""

import re
import zlib
from functools import lru_cache

from game.planner.model import Box, Warehouse
from game.planner.model.colours import WHITE, Colour, mix, palette_from, read_colour

FAMILIES = "@families"
"""The line of a Colours section that asks for this, and names the palette."""
_TINTS = (0.0, 0.3, 0.15, 0.42)
_LEADING_WORD = re.compile(r"[^\W\d_]+|\d+")


def family_colours(warehouse: Warehouse) -> dict[str, Colour]:
    """By style. A colour that the plan names after a style or a family comes before the palette's."""
    names = warehouse.colours
    if FAMILIES not in names:
        return {}
    groups = warehouse.styles.groups
    families = {style: _family(group[min(group)]) for style, group in groups.items() if group}
    if len(set(families.values())) == 1 and next(iter(families.values())) not in names:
        families = {style: style for style in families}  # as when every code starts with `SKU`
    # Styles are listed as they first came, sold out or not, so picking the oldest cartons changes no colour.
    arrivals = dict.fromkeys(families.get(style) or _leading_word(style) for style in groups)
    dealt = _dealt(list(arrivals), palette_from(names[FAMILIES]))
    named = {name: colour for name in names if (colour := read_colour(name, names))}
    return {
        style: named.get(style) or mix(named.get(family, dealt[family]), WHITE, _TINTS[_hash(style) % len(_TINTS)])
        for style, family in families.items()
    }


def _family(box: Box) -> str:
    """Its `family` tag, or else how its name starts: `MUG` for `MUG-101`."""
    if any(values := box.tags.get("family", ())):
        return values[0]
    return _leading_word(box.style)


def _leading_word(style: str) -> str:
    word = _LEADING_WORD.search(style)
    return word[0] if word else style


def _dealt(families: list[str], palette: tuple[Colour, ...]) -> dict[str, Colour]:
    """The name chooses, so that a family keeps its colour from day to day, unless an older family has that one."""
    dealt = {}
    free: set[int] = set()
    for family in families:
        free = free or set(range(len(palette)))
        wanted = _hash(family)
        chosen = min(free, key=lambda index: (index - wanted) % len(palette))
        free.remove(chosen)
        dealt[family] = palette[chosen]
    return dealt


@lru_cache(maxsize=16384)
def _hash(name: str) -> int:
    return zlib.crc32(name.encode("utf-8", "replace"))
