"""Rearrange: live boxes shift into the places of dead ones."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from game.planner.engine.context import Context
from game.planner.engine.misses import no_box
from game.planner.engine.sections.common import read_base, selected_boxes
from game.planner.engine.selection import boxes_passing, keyed_boxes
from game.planner.engine.swapping import place_text, swap_places
from game.planner.engine.tagging import has_forms, tag_boxes
from game.planner.model import Box
from game.planner.syntax.drawers import sort_drawer_tags
from game.planner.syntax.operations import opposite
from game.planner.syntax.plan import Section
from game.planner.syntax.selectors import BaseReader, Selector, parse_selector, parse_simple

_FLAGS = "/-%^"


class _Zone(NamedTuple):
    """What stands between two `>`."""

    selectors: list[Selector]
    stays: bool


def run_rearrange(section: Section, context: Context) -> None:
    tags = list(section.tags)
    cut = tags.index("@sticky") if "@sticky" in tags else len(tags)
    options = sort_drawer_tags(tags, ("@dead", "@debug")).options
    operations = sort_drawer_tags(tags[:cut], options).operations
    sticky = sort_drawer_tags(tags[cut + 1 :], options).pieces
    dead = options.get("@dead") or "dead"
    has_forms(context, operations)
    bases = BaseReader()

    def run_row(fields: list[str]) -> None:
        selector = read_base(context, bases, fields[0])
        context.field = "actions"
        flags, zones = _parse_actions(fields[1])
        if fields[1].startswith(" ") and fields[1].lstrip().startswith(tuple(_FLAGS)):
            context.caution("in the whp dialect a space before the actions keeps their flags from being read")
        boxes = selected_boxes(context, fields[0], selector)
        context.field = "actions"
        if context.warns:
            _warn_of_unknown_names(context, zones)
        zone_of = _zone_numbers(context, boxes, zones)
        pairs = [pair for one in _sets(context, boxes, selector, flags) for pair in _pairs(one, zones, zone_of, dead)]
        origins = {box: place_text(context, box) for box, _ in pairs} if "@debug" in options else {}
        moved = swap_places(context, pairs, sticky)
        for box in moved if origins else ():
            context.warehouse.set_tags(box, {**box.tags, f"{options['@debug']}-from": (origins[box],)})
        doomed = boxes if context.dialect.deletes_unmoved_dead else moved
        doomed = [box for box in doomed if dead in box.tags] if "-" in flags else []
        tag_boxes(context, moved, operations)
        tag_boxes(context, sorted(set(boxes) - set(moved), key=attrgetter("id")), opposite(operations))
        for box in doomed:
            context.warehouse.remove_box(box)

    context.each(context.table(section).rows, run_row)


def _parse_actions(text: str) -> tuple[str, list[_Zone]]:
    rest = text.lstrip(_FLAGS)
    flags = text[: len(text) - len(rest)]
    zones = []
    # A `>` that closes a range such as `<1-4>` is part of its selector.
    for zone in re.findall(r">((?:<[0-9]*-[0-9]*>|[^>])*)", ">" + rest):
        body = zone.lstrip("!_ ")
        words = [word for word in re.split("[ |]", body) if word] or [""]
        selectors = [Selector(shelves=parse_simple(word)) if "/" in flags else parse_selector(word) for word in words]
        zones.append(_Zone(selectors, "!" in zone[: len(zone) - len(body)]))
    return flags, zones


def _warn_of_unknown_names(context: Context, zones: list[_Zone]) -> None:
    """A zone may well be empty, but not for naming a shelf or a style that does not exist."""
    for selector in (selector for zone in zones for selector in zone.selectors):
        wanted = Selector(selector.boxes._replace(tests=()), selector.shelves._replace(tests=()))
        fault = no_box(context, wanted, "")
        if fault.message and fault.code != "no-box":
            context.warn(fault.message, fault.about, fault.hint, code=fault.code)


def _sets(context: Context, boxes: list[Box], selector: Selector, flags: str) -> Iterable[list[Box]]:
    if "%" in flags:
        return [boxes]
    if "^" in flags:
        keyed = keyed_boxes(context.warehouse, boxes, selector.levels)
        return [[entry[3] for entry in run] for _, run in groupby(keyed, itemgetter(0, 1))]
    name = attrgetter("style", "content")
    return [list(same) for _, same in groupby(sorted(boxes, key=name), name)]


def _zone_numbers(context: Context, boxes: list[Box], zones: list[_Zone]) -> dict[Box, int]:
    """The last zone that each box matches."""
    numbers: dict[Box, int] = {}
    for number, zone in enumerate(zones):
        members = {box for selector in zone.selectors for box in boxes_passing(context.warehouse, selector, boxes)}
        if not members.isdisjoint(numbers):
            context.differs_from_original("a box in two stages is listed once; the original lists it twice")
        numbers |= dict.fromkeys(members, number)
    return numbers


def _pairs(boxes: list[Box], zones: list[_Zone], zone_of: dict[Box, int], dead: str) -> list[tuple[Box, Box]]:
    """Each box that takes part, with the box whose place it is headed for."""

    def headed(places: list[Box]) -> list[tuple[Box, Box]]:
        return list(zip(sorted(places, key=lambda box: dead in box.tags), places, strict=True))

    listed = sorted(filter(zone_of.__contains__, boxes), key=zone_of.__getitem__, reverse=True)
    staying = {box for box, to in headed(listed) if zone_of[box] == zone_of[to] and zones[zone_of[box]].stays}
    return headed([box for box in listed if box not in staying])
