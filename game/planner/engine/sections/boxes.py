"""Boxes, Clones, Delete and FreezeOrder."""

from itertools import groupby
from operator import attrgetter

from game.planner.engine.context import Context
from game.planner.engine.expansion import Subject, check_template, expand
from game.planner.engine.sections.common import (
    check_room_for_rows,
    column_tags,
    count_tags,
    new_box,
    note_signed_values,
    plain_quantity,
    read_box_size,
    read_quantity,
    selected_boxes,
)
from game.planner.engine.selection import select_boxes
from game.planner.engine.tagging import first_tags, has_forms, order_of, tag_boxes, tag_subjects
from game.planner.model import ORIGIN, Box, Product
from game.planner.model.box import DEFAULT_PRIORITIES
from game.planner.model.geometry import DEFAULT_ORIENTATIONS
from game.planner.model.tags import text_length
from game.planner.syntax.drawers import sort_drawer_tags
from game.planner.syntax.names import name_and_tags
from game.planner.syntax.operations import Operations, as_given, parse_operation
from game.planner.syntax.outline import plain_lines
from game.planner.syntax.plan import Section
from game.planner.syntax.rows import padded
from game.planner.syntax.rules import rule_orientations


def run_boxes(section: Section, context: Context) -> None:
    warehouse = context.warehouse
    drawer = sort_drawer_tags(section.tags)

    def run_row(fields: list[str]) -> None:
        field, quantity, length, width, height, given_content, more_tags, symbols = padded(fields, 8)
        count, size = read_quantity(context, quantity), read_box_size(context, (length, width, height))
        name, pieces = name_and_tags(field)
        model = new_box(context, name, pieces + column_tags(more_tags), size, drawer, given_content)
        context.field = "orientations"
        allowed = rule_orientations(symbols) if symbols else DEFAULT_ORIENTATIONS
        context.field = "quantity"
        warehouse.check_room_for(count)
        count_tags(context, model.tags, count)
        shelf = warehouse.pending_shelf
        if count == 0:
            warehouse.list_unstocked(Product(*model[:4], allowed))
        for _ in range(count):
            warehouse.add_box(*model[:4], shelf, allowed[0], ORIGIN, allowed, not symbols, *model[4:])

    rows = context.table(section).rows
    check_room_for_rows(context, ((row, plain_quantity(padded(fields, 2)[1].strip()) or 0) for row, fields in rows))
    context.each(rows, run_row)


def run_clones(section: Section, context: Context) -> None:
    drawer = sort_drawer_tags(section.tags)

    def run_row(fields: list[str]) -> None:
        selector, quantity, change = padded(fields, 3)
        count = read_quantity(context, quantity)
        context.field = "content"
        content, pieces = name_and_tags(change.removeprefix("!"))
        check_template(content, context.dialect)
        operations = tuple(map(parse_operation, drawer.with_line(pieces)))
        has_forms(context, operations)
        models = selected_boxes(context, selector)
        context.warehouse.check_room_for(count * len(models))
        context.field = "content"
        for model in models:
            _clone(context, model, count, content, change.startswith("!"), operations)

    context.each(context.table(section).rows, run_row)


def _clone(context: Context, model: Box, count: int, content: str, copies_tags: bool, operations: Operations) -> None:
    warehouse = context.warehouse
    shelf = warehouse.pending_shelf
    varies = has_forms(context, operations)
    copied = {key: values for key, values in model.tags.items() if key[:1] != "'"} if copies_tags else {}
    if context.dialect.follows_original:
        copied = {key: as_given(values) for key, values in copied.items()}
    copied = {key: () if values == ("",) else values for key, values in copied.items()}
    note_signed_values(context, copied)
    context.count_tag_text(count * text_length(copied))
    priorities, start = order_of(copied, DEFAULT_PRIORITIES)
    copies: list[Box] = []
    for number in range(1, count + 1):
        own = expand(context, content, model, number) if content else model.content
        same = copies and not varies and copies[-1].content == own
        tags = copies[-1].tags if same else first_tags(own, model.size, dict(copied))
        copy = warehouse.add_box(
            *(model.style, own, model.size, tags, shelf, model.orientation, ORIGIN),
            *(model.allowed, model.default_allowed, priorities, start),
        )
        copies.append(copy)
        if varies:
            tag_subjects(context, [(copy, Subject(copy, number, model.tags))], operations)
    if not varies:
        tag_boxes(context, copies, operations)


def run_delete(section: Section, context: Context) -> None:
    def run_line(text: str) -> None:
        # Many plans start the section with a header such as `box`, though it has none.
        is_header = context.row == 0 and text.lower() in ("box", "boxes", "stock_id", "selector")
        for box in select_boxes(context.warehouse, text) if is_header else selected_boxes(context, text, ordered=False):
            context.warehouse.remove_box(box)

    context.each(plain_lines(section, context.dialect.follows_original), run_line)


def run_freeze_order(section: Section, context: Context) -> None:
    operations = sort_drawer_tags(section.tags).operations

    def run_row(fields: list[str]) -> None:
        boxes = selected_boxes(context, fields[0])
        styles = [list(same) for _, same in groupby(sorted(boxes, key=attrgetter("style")), attrgetter("style"))]
        if len(styles) > 1:
            context.differs_from_original("each style is ordered on its own; the original loses and doubles boxes here")
        for same in styles:
            for box, rank in zip(same, sorted(box.rank for box in same), strict=True):
                context.warehouse.amend(box, rank=rank)
        tag_boxes(context, boxes, operations)

    context.each(context.table(section).rows, run_row)
