"""Reads the fields that several sections have: selectors, quantities, sizes and the names of new boxes."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.core.reading.numbers import parse_integer
from game.planner import limits
from game.planner.engine.context import Context
from game.planner.engine.misses import no_box, warn_of_no_box, warn_of_no_shelves
from game.planner.engine.selection import select_boxes, select_shelves
from game.planner.engine.tagging import first_tags, order_of
from game.planner.faults import Fault, quoted
from game.planner.model import Box, Shelf, Tags, Vector
from game.planner.model.box import DEFAULT_PRIORITIES, Priorities
from game.planner.syntax.drawers import DrawerTags
from game.planner.syntax.formulas import read_size
from game.planner.syntax.operations import given_tags
from game.planner.syntax.selectors import Selector, parse_selector
from game.planner.syntax.text import Memo, split

_STYLE_LENGTH = 8


def selected_boxes(
    context: Context, text: str, selector: Selector | None = None, required: bool = False, ordered: bool = True
) -> list[Box]:
    """The boxes of a row, with a warning if there are none, or an error if some are `required`."""
    selector = selector or parse_selector(text)
    if selector.ignored:
        message = f"{quoted(selector.ignored)} after a number selector is ignored"
        context.warn(message, selector.ignored, "sort keys come before the range, as in `^[batch]1`", group="ignored")
    if text == "]&":
        context.differs_from_original("`]&` alone clears the base; the original keeps it", text)
    # The history lists a row's changes in the order in which they were made.
    boxes = select_boxes(context.warehouse, selector, ordered=ordered or context.warehouse.journal is not None)
    if not boxes and required:
        fault, _ = no_box(context, selector, text)
        raise Fault(f"{fault.message or 'no box is selected'}, and `@noEmpty` forbids that", fault.about, fault.hint)
    if not boxes:
        warn_of_no_box(context, selector, text)
    return boxes


def selected_shelves(context: Context, text: str) -> list[Shelf]:
    selector = parse_selector(text)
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


def read_quantity(context: Context, text: str) -> int:
    if (plain := plain_quantity(text)) is not None:
        return plain
    if re.fullmatch(r"\s*[1-9][0-9]{0,2}\.000\s*", text):
        raise Fault(f"the quantity {quoted(text.strip())} could be in thousands", text.strip(), "leave out the point")
    try:
        count = parse_integer(text)
    except ValueError as error:
        raise Fault(f"the quantity is wrong: {error}", text.strip()) from None
    if count < 0:
        context.warn("a quantity below 0 makes no box, and takes none away", text.strip())
    return count


def _read_box_size(sides: tuple[str, ...]) -> Vector:
    size = []
    for name, text in zip(("length", "width", "height"), sides, strict=True):
        try:
            size.append(read_size(text))
        except Fault as fault:
            raise Fault(
                f"the {name} is wrong: {fault.message}", fault.about, "sizes are plain numbers, in cm"
            ) from None
        if not limits.SMALLEST_SIDE <= size[-1] <= limits.SIZE:
            bound = "above 0" if size[-1] < 1 else f"at most {limits.SIZE:,.0f} cm"
            raise Fault(f"the {name} of a box must be {bound}", text.strip())
    return size[0], size[1], size[2]


BOX_SIZES = Memo(_read_box_size)
"""From the texts of length, width and height."""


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
    if not name:
        context.caution("the boxes of this row have no name", group="no name")
    if content or (context.dialect.whole_names and name[_STYLE_LENGTH : _STYLE_LENGTH + 1] != "-"):
        style = name
    else:
        style, content = name[:_STYLE_LENGTH], name[_STYLE_LENGTH + 1 :]
    tags = first_tags(content, size, given_tags(drawer.with_line(pieces)))
    note_signed_values(context, tags)
    return NewBox(style, content, size, tags, *order_of(tags, DEFAULT_PRIORITIES))


def note_signed_values(context: Context, tags: Tags) -> None:
    """The original prints these tags and reads them again, and then takes a leading sign for an operation."""
    if context.warns and any(values and values[0].startswith(("-", "+")) for values in tags.values()):
        context.differs_from_original("a tag's value that starts with `-` or `+` is kept; the original misreads it")


def column_tags(text: str) -> list[str]:
    """The operations in a stock list's `tags` column."""
    return [piece.strip() for piece in split(text, "#") if piece.strip()]
