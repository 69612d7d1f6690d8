"""Reads the fields that several sections have: selectors, quantities, sizes and the names of new boxes."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.core.reading.numbers import parse_integer
from game.planner import limits
from game.planner.engine.context import Context
from game.planner.engine.misses import no_box, warn_of_digit_range, warn_of_no_box, warn_of_no_shelves
from game.planner.engine.selection import select_boxes, select_shelves
from game.planner.engine.tagging import first_tags, order_of
from game.planner.faults import Fault, quoted
from game.planner.model import Box, Shelf, Tags, Vector
from game.planner.model.box import DEFAULT_PRIORITIES, Priorities
from game.planner.model.tags import text_length
from game.planner.syntax.drawers import DrawerTags
from game.planner.syntax.formulas import read_size
from game.planner.syntax.names import false_range
from game.planner.syntax.operations import given_tags
from game.planner.syntax.selectors import BaseReader, Selector, parse_selector
from game.planner.syntax.text import Memo, split

_STYLE_LENGTH = 8


def selected_boxes(
    context: Context, text: str, selector: Selector | None = None, required: bool = False, ordered: bool = True
) -> list[Box]:
    """The boxes of a row, with a warning if there are none, or an error if some are `required`."""
    context.field = "selector"
    selector = selector or parse_selector(text)
    if context.warns:
        warn_of_digit_range(context, text)
    if selector.ignored:
        message = f"{quoted(selector.ignored)} after a number selector is ignored"
        context.warn(
            message, selector.ignored, "sort keys come before the range, as in `^[batch]1`", code="ignored-text"
        )
    if text == "]&":
        context.differs_from_original("`]&` alone clears the base; the original keeps it", text)
    # The history lists a row's changes in the order in which they were made.
    boxes = select_boxes(context.warehouse, selector, ordered=ordered or context.warehouse.journal is not None)
    if not boxes and required:
        fault = no_box(context, selector, text)
        message = f"{fault.message or 'no box is selected'}, and `@noEmpty` forbids that"
        raise Fault(message, fault.about, fault.hint, fault.code)
    if not boxes:
        warn_of_no_box(context, selector, text)
    return boxes


def selected_shelves(context: Context, text: str) -> list[Shelf]:
    context.field = "selector"
    selector = parse_selector(text)
    warn_of_digit_range(context, text)
    shelves = select_shelves(context.warehouse, selector)
    if not shelves:
        warn_of_no_shelves(context, selector, text)
    return shelves


def check_room_for_rows(context: Context, quantities: Iterable[tuple[int, int]]) -> None:
    """Refuse the row that would pass the limit on boxes, before the time is spent on making those above it."""
    room = limits.BOXES - len(context.warehouse.boxes)
    total = 0
    for row, quantity in quantities:
        total += quantity
        if total > room:
            context.at_row(row)
            context.warehouse.check_room_for(total)


def plain_quantity(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 18 else None


def read_base(context: Context, bases: BaseReader, text: str) -> Selector:
    context.field = "selector"
    return bases.read(text)


def read_quantity(context: Context, text: str) -> int:
    context.field = "quantity"
    if (plain := plain_quantity(text)) is not None:
        return plain
    if re.fullmatch(r"\s*[1-9][0-9]{0,2}\.000\s*", text):
        raise Fault(f"the quantity {quoted(text.strip())} could be in thousands", text.strip(), "leave out the point")
    try:
        count = parse_integer(text)
    except ValueError as error:
        raise Fault(f"the quantity is wrong: {error}", text.strip()) from None
    if count < 0:
        context.warn("a quantity below 0 makes no box, and takes none away", code="negative-quantity")
    return count


def read_box_size(context: Context, sides: tuple[str, str, str]) -> Vector:
    """From the texts of length, width and height."""
    try:
        return _SIZES[sides]
    except _BadSide as fault:
        context.field = fault.side
        raise


class _BadSide(Fault):
    side = ""


def _read_side(name: str, text: str) -> float:
    try:
        side = read_size(text)
    except Fault as cause:
        fault = _BadSide(f"the {name} is wrong: {cause.message}", hint="sizes are plain numbers, in cm")
    else:
        if limits.SMALLEST_SIDE <= side <= limits.SIZE:
            return side
        fault = _BadSide(f"the {name} of a box must be {'above 0' if side < 1 else f'at most {limits.SIZE:,.0f} cm'}")
    fault.side = name
    raise fault


_SIZES: Memo[tuple[str, str, str], Vector] = Memo(
    lambda sides: (_read_side("length", sides[0]), _read_side("width", sides[1]), _read_side("height", sides[2]))
)


class NewBox(NamedTuple):
    """What the boxes of one row have in common, in the order that `Warehouse.add_box` takes it."""

    style: str
    content: str
    size: Vector
    tags: Tags
    priorities: Priorities
    start: str


def new_box(context: Context, name: str, pieces: list[str], size: Vector, drawer: DrawerTags, content: str) -> NewBox:
    """`pieces` are the row's tag operations, and `content` is given if a stock list has a column for it."""
    context.field = "style"
    if not name:
        context.caution("the boxes of this row have no name", code="no-name")
    if content or (context.dialect.whole_names and name[_STYLE_LENGTH : _STYLE_LENGTH + 1] != "-"):
        style = name
    else:
        style, content = name[:_STYLE_LENGTH], name[_STYLE_LENGTH + 1 :]
    tags = first_tags(content, size, given_tags(drawer.with_line(pieces)))
    if context.warns:
        note_signed_values(context, tags)
    return tuple.__new__(NewBox, (style, content, size, tags, *order_of(tags, DEFAULT_PRIORITIES)))  # Twice as quick.


def note_signed_values(context: Context, tags: Tags) -> None:
    """The original prints these tags and reads them again, and then takes a leading sign for an operation."""
    if context.warns and any(values and values[0].startswith(("-", "+")) for values in tags.values()):
        context.differs_from_original("a tag's value that starts with `-` or `+` is kept; the original misreads it")


def warn_of_ranges(context: Context, field: str) -> None:
    if "[" in field and (found := false_range(field)):
        context.caution(found.message, found.about, found.hint, found.code)


def count_tags(context: Context, tags: Tags, boxes: int) -> None:
    """For the boxes of one row. The tags of a single box are no longer than its line."""
    if boxes > 1:
        context.count_tag_text(boxes * text_length(tags))


def column_tags(text: str) -> list[str]:
    """The operations in a stock list's `tags` column."""
    return [piece.strip() for piece in split(text, "#") if piece.strip()]
