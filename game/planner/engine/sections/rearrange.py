"""Rearrange: live boxes shift into the places of dead ones."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from game.planner.engine.context import Context
from game.planner.engine.misses import no_box
from game.planner.engine.sections.common import selected_boxes
from game.planner.engine.selection import boxes_passing, keyed_boxes
from game.planner.engine.swapping import swap_places
from game.planner.engine.tagging import has_forms, tag_boxes
from game.planner.model import Box
from game.planner.syntax.drawers import sort_drawer_tags
from game.planner.syntax.operations import opposite
from game.planner.syntax.plan import Section
from game.planner.syntax.selectors import BaseReader, Selector, parse_selector, parse_simple

_FLAGS = "/-%^"


class _Stage(NamedTuple):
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
    carrier = BaseReader()

    def run_row(fields: list[str]) -> None:
        selector = carrier.read(fields[0])
        flags, stages = _parse_actions(fields[1])
        if fields[1].startswith(" ") and fields[1].lstrip().startswith(tuple(_FLAGS)):
            context.caution("in the whp dialect a space before the actions keeps their flags from being read")
        boxes = selected_boxes(context, fields[0], selector)
        if context.warns:
            _warn_of_unknown_names(context, stages)
        stage_of = _stage_numbers(context, boxes, stages)
        pairs = [pair for one in _sets(context, boxes, selector, flags) for pair in _pairs(one, stages, stage_of, dead)]
        origins = {box: f"{box.shelf.name} {box.position}" for box, _ in pairs} if "@debug" in options else {}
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


def _parse_actions(text: str) -> tuple[str, list[_Stage]]:
    rest = text.lstrip(_FLAGS)
    flags = text[: len(text) - len(rest)]
    stages = []
    # A `>` that closes a range such as `<1-4>` is part of its selector.
    for stage in re.findall(r">((?:<[0-9]*-[0-9]*>|[^>])*)", ">" + rest):
        body = stage.lstrip("!_ ")
        words = [word for word in re.split("[ |]", body) if word] or [""]
        selectors = [Selector(shelves=parse_simple(word)) if "/" in flags else parse_selector(word) for word in words]
        stages.append(_Stage(selectors, "!" in stage[: len(stage) - len(body)]))
    return flags, stages


def _warn_of_unknown_names(context: Context, stages: list[_Stage]) -> None:
    """A stage may well be empty, but not for naming a shelf or a style that does not exist."""
    for selector in (selector for stage in stages for selector in stage.selectors):
        wanted = Selector(selector.boxes._replace(tests=()), selector.shelves._replace(tests=()))
        fault, cause = no_box(context, wanted, "")
        if fault.message and cause != "no box":
            context.warn(fault.message, fault.about, fault.hint, group=cause)


def _sets(context: Context, boxes: list[Box], selector: Selector, flags: str) -> Iterable[list[Box]]:
    if "%" in flags:
        return [boxes]
    if "^" in flags:
        keyed = keyed_boxes(context.warehouse, boxes, selector.levels)
        return [[entry[3] for entry in run] for _, run in groupby(keyed, itemgetter(0, 1))]
    name = attrgetter("style", "content")
    return [list(same) for _, same in groupby(sorted(boxes, key=name), name)]


def _stage_numbers(context: Context, boxes: list[Box], stages: list[_Stage]) -> dict[Box, int]:
    """The last stage that each box matches."""
    numbers: dict[Box, int] = {}
    for number, stage in enumerate(stages):
        members = {box for selector in stage.selectors for box in boxes_passing(context.warehouse, selector, boxes)}
        if not members.isdisjoint(numbers):
            context.differs_from_original("a box in two stages is listed once; the original lists it twice")
        numbers |= dict.fromkeys(members, number)
    return numbers


def _pairs(boxes: list[Box], stages: list[_Stage], stage_of: dict[Box, int], dead: str) -> list[tuple[Box, Box]]:
    """Each box that takes part, with the box whose place it is headed for."""

    def headed(places: list[Box]) -> list[tuple[Box, Box]]:
        return list(zip(sorted(places, key=lambda box: dead in box.tags), places, strict=True))

    listed = sorted(filter(stage_of.__contains__, boxes), key=stage_of.__getitem__, reverse=True)
    staying = {box for box, to in headed(listed) if stage_of[box] == stage_of[to] and stages[stage_of[box]].stays}
    return headed([box for box in listed if box not in staying])
