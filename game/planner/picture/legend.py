"""Colours boxes by a tag or attribute, or shelves by fullness, and lists what each colour means."""

import colorsys
import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple

from game.planner.model import Box, Warehouse
from game.planner.model.colours import Colour, along, colour_names, from_hex, read_colour
from game.planner.picture.fullness import BANDS, MEASURES, band, band_colour, fullness
from game.planner.picture.look import LIGHT, Look
from game.planner.picture.runs import holding_shelves, natural_order
from game.planner.picture.styling import Styling
from game.planner.picture.values import box_values

NO_VALUE = "(none)"
GRADIENT_STEPS = 8
# Neighbours differ in lightness as well as hue, which keeps them apart for colour-blind eyes.
_DISTINCT = tuple(
    map(from_hex, "5b9bd5 f2a541 58b58a e0675f a98bd3 f0dc6b 2f6f8f ef9fc3 9ac95b 9c6b4e 8fd6de 7a4f9a".split())  # noqa: SIM905
)
_GRADIENT = tuple(map(from_hex, ("fbf1a9", "a5db8b", "3fb3a4", "2f79a8", "3b3f85")))
_NUMBER = re.compile(r"-?\d{1,30}(\.\d+)?([eE]-?\d{1,2})?")
_DATE = re.compile(r"\d{4}-\d\d(-\d\d)?")


class Entry(NamedTuple):
    label: str
    colour: Colour
    ids: frozenset[int]

    @property
    def size(self) -> int:
        return len(self.ids)


@dataclass(frozen=True)
class Legend:
    title: str
    entries: tuple[Entry, ...]
    assigned: Mapping[str, Colour] = field(default_factory=dict)
    """Every value that has been given a colour, even if no box has it any more."""

    @cached_property
    def colours(self) -> dict[int, Colour]:
        """By id. Boxes with no value are left out."""
        return {key: entry.colour for entry in self.entries if entry.label != NO_VALUE for key in entry.ids}

    def within(self, ids: Set[int]) -> "Legend":
        """Only what concerns these boxes or shelves."""
        entries = (entry._replace(ids=entry.ids & ids) for entry in self.entries)
        return Legend(self.title, tuple(entry for entry in entries if entry.ids), self.assigned)


def colour_boxes(warehouse: Warehouse, source: str, gradient: bool | None = None, like: Legend | None = None) -> Legend:
    """A colour for each value of `source`, as `box_values` reads it.

    Numbers and dates with many values get a gradient, unless `gradient` decides. `like` is an earlier legend, whose
    values keep their colours.
    """
    groups: dict[str, list[int]] = {}
    for box_id, value in box_values(warehouse, source).items():
        groups.setdefault(value, []).append(box_id)
    without = groups.pop("", [])
    are_numbers = all(map(_NUMBER.fullmatch, groups))
    values = sorted(groups, key=float) if are_numbers else sorted(groups, key=natural_order)
    if gradient is None:
        gradient = len(values) > GRADIENT_STEPS and (are_numbers or all(map(_DATE.fullmatch, values)))
    assigned = dict(like.assigned) if like and like.title == source else {}
    if gradient:
        entries = _graded(values, groups)
    else:
        _assign(sorted(values, key=lambda value: -len(groups[value])), assigned, warehouse.colours)
        entries = [Entry(value, assigned[value], frozenset(groups[value])) for value in values]
    if without:
        entries.append(Entry(NO_VALUE, LIGHT.plain_box, frozenset(without)))
    return Legend(source, tuple(entries), assigned)


def plan_legend(warehouse: Warehouse) -> Legend:
    """The plan's own colours, each named after the styles that have it."""
    styling = Styling(warehouse, Look())
    groups: dict[Colour, list[Box]] = {}
    for box in warehouse.boxes.values():
        groups.setdefault(styling.box_fill(box.id, box.style, box.tags), []).append(box)
    entries = (
        Entry(", ".join(sorted({box.style for box in boxes})[:8]), colour, frozenset(box.id for box in boxes))
        for colour, boxes in groups.items()
    )
    return Legend("Styles", tuple(sorted(entries, key=lambda entry: natural_order(entry.label))))


def fullness_legend(warehouse: Warehouse, measure: str, dark: bool = False) -> Legend:
    """The ids in its entries are those of shelves."""
    groups: list[list[int]] = [[] for _ in BANDS]
    holding = holding_shelves(warehouse)
    for shelf in warehouse.shelves.values():
        if "sep" not in shelf.tags and shelf.id not in holding:
            groups[band(fullness([shelf], measure))].append(shelf.id)
    entries = (Entry(BANDS[index], band_colour(index, dark), frozenset(ids)) for index, ids in enumerate(groups))
    shown = (entry for entry in entries if entry.ids or entry.label != BANDS[-1])
    return Legend(f"{MEASURES[measure]} used", tuple(shown))


def _assign(values: Sequence[str], assigned: dict[str, Colour], plan_names: Mapping[str, str]) -> None:
    """Values that are all names of colours get those colours: it would be perverse to paint RED blue."""
    names = {*colour_names(), *map(str.lower, plan_names)}
    if all(value.lower() in names for value in values):
        assigned.update({value: colour for value in values if (colour := read_colour(value, plan_names))})
    fresh = map(_distinct_colour, count(len(assigned)))
    assigned.update(zip([value for value in values if value not in assigned], fresh, strict=False))


def _distinct_colour(index: int) -> Colour:
    if index < len(_DISTINCT):
        return _DISTINCT[index]
    # Steps of the golden angle put each new hue in the widest gap left.
    channels = colorsys.hls_to_rgb(
        index * 0.381966 % 1, (0.74, 0.6, 0.44, 0.82)[index % 4], (0.6, 0.42, 0.5)[index % 3]
    )
    red, green, blue = (round(255 * channel) for channel in channels)
    return red, green, blue


def _graded(values: Sequence[str], groups: Mapping[str, list[int]]) -> list[Entry]:
    """Ranges that hold about as many boxes each, so that one outlier does not flatten the rest."""
    total, done = sum(map(len, groups.values())), 0
    ranges: dict[int, list[str]] = {}
    for index, value in enumerate(values):
        ranges.setdefault(index if len(values) <= GRADIENT_STEPS else done * GRADIENT_STEPS // total, []).append(value)
        done += len(groups[value])
    return [
        Entry(
            members[0] if len(members) == 1 else f"{members[0]} to {members[-1]}",
            along(_GRADIENT, step / max(len(ranges) - 1, 1)),
            frozenset(box_id for value in members for box_id in groups[value]),
        )
        for step, members in enumerate(ranges.values())
    ]
