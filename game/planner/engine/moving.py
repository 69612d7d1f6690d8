"""Runs one move: boxes are lifted, sorted and packed bay after bay, and what is left goes to the error shelf."""

from collections.abc import Collection, Sequence

from game.core.english import counted
from game.planner.engine.context import Context
from game.planner.engine.destinations import Destination, destinations
from game.planner.engine.expansion import Subject
from game.planner.engine.tagging import has_forms, tag_boxes, tag_subjects
from game.planner.model import Box, Vector
from game.planner.placement.packing import pack
from game.planner.placement.rules import RuleFinder
from game.planner.syntax.locations import Modes
from game.planner.syntax.operations import Operations, opposite

Moved = tuple[list[Box], list[Box]]
"""The boxes that were placed, in that order, and the leftovers."""


def move(
    context: Context,
    boxes: Sequence[Box],
    location: str,
    *,
    sort: bool = True,
    rule: RuleFinder | None = None,
    shelves: Collection[int] | None = None,
    modes: Modes | None = None,
) -> Moved:
    """`shelves` holds the ids of the only shelves to use, and `modes` is for bays that name none."""
    moved: list[Box] = []
    waiting = list(boxes)
    for bay in destinations(context, location, shelves):
        placed, waiting = _fill_bay(context, waiting, bay, sort, rule, modes or context.dialect.default_modes)
        moved += placed
    return moved, waiting


def move_and_tag(
    context: Context,
    boxes: Sequence[Box],
    location: str,
    operations: Operations,
    *,
    sort: bool = True,
    rule: RuleFinder | None = None,
    shelves: Collection[int] | None = None,
    modes: Modes | None = None,
    drops_slash: bool = True,
) -> Moved:
    """A MAT line: the leftovers get the opposite operations, and with no location boxes are only tagged."""
    if not location.strip():
        tag_boxes(context, boxes, operations)
        return list(boxes), []
    before = {box.id: Box().assign(box.record(), box.shelf) for box in boxes} if has_forms(context, operations) else {}
    if drops_slash:
        location = location.removeprefix("/")
    moved, leftovers = move(context, boxes, location, sort=sort, rule=rule, shelves=shelves, modes=modes)
    for group, applied in ((moved, operations), (leftovers, opposite(operations) if leftovers else ())):
        if not before:
            tag_boxes(context, group, applied)
        elif applied:
            subjects = [Subject(before[box.id], place, box.tags, in_transit=True) for place, box in enumerate(group, 1)]
            tag_subjects(context, zip(group, subjects, strict=True), applied)
    return moved, leftovers


def _fill_bay(
    context: Context, selected: list[Box], bay: Destination, sort: bool, rule: RuleFinder | None, modes: Modes
) -> Moved:
    warehouse = context.warehouse
    old = _boxes_to_repack(bay, selected) if bay.marker in ("@", "+") else []
    boxes = old + selected
    if bay.marker == "@" or (sort and not bay.marker):
        boxes.sort(key=packing_order)
    for box in boxes:
        warehouse.lift(box)
    try:
        placed, unplaced = pack(warehouse, boxes, [(bay.shelves, bay.exit_on_top)], bay.modes or modes, rule, context)
    except BaseException:
        _send_to_error_shelf(context, [box for box in boxes if box.id not in box.shelf.boxes])
        raise
    _send_to_error_shelf(context, unplaced)
    if not old:
        return placed, unplaced
    repacked = set(old)
    if pushed := sum(box in repacked for box in unplaced):
        message = f"repacking with `{bay.marker}` pushes {counted(pushed, 'old box', 'old boxes')} to the error shelf"
        context.warn(message, code="pushed-out")
    return [box for box in placed if box not in repacked], [box for box in unplaced if box not in repacked]


def _boxes_to_repack(bay: Destination, selected: list[Box]) -> list[Box]:
    listed = set(selected)
    return [
        box
        for shelf in bay.shelves
        for box in sorted(shelf.boxes.values(), key=lambda box: (box.offset[0], box.offset[2], box.offset[1]))
        if box not in listed
    ]


def packing_order(box: Box) -> tuple[int, str, int, Vector, str, int]:
    overall, in_style, in_content = box.priorities
    return overall, box.style, in_style, box.size, box.content, in_content


def _send_to_error_shelf(context: Context, boxes: list[Box]) -> None:
    for box in boxes:
        context.warehouse.place(box, context.warehouse.error_shelf, box.offset, box.orientation)
