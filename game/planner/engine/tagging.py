"""Applies tag operations to boxes and shelves, and gives the special tags their effect."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.planner import limits
from game.planner.engine.context import Context
from game.planner.engine.expansion import Subject, check_template, expander
from game.planner.faults import Fault
from game.planner.model import Box, Shelf, Tags, Vector
from game.planner.model.box import Priorities
from game.planner.model.numbers import centimetres
from game.planner.model.tags import Values
from game.planner.syntax.operations import Edit, Operation, Operations, as_values, edit_for
from game.planner.syntax.templates import Lookup, parse_template
from game.planner.syntax.text import Memo, integer, number, split

SIZE_KEYS = ("'l", "'w", "'h")
_Given = Values | None
_Effect = tuple[Vector, Priorities, str]
"""What `retag` made of a box. Another that is like this already needs only the tags."""
_STARTS: dict[_Given, str] = {(start,): start for start in ("new-slot", "new-slice", "new-shelf")}


def tag_boxes(context: Context, boxes: Sequence[Box], operations: Operations) -> None:
    """Apply one list of operations to each box. `$n` counts them from 1."""
    if has_forms(context, operations):
        tag_subjects(context, ((box, Subject(box, place, box.tags)) for place, box in enumerate(boxes, 1)), operations)
    elif operations:
        apply = edit_for(operations).apply
        context.count_tag_text(len(boxes) * _text_length(operations))
        # Boxes that shared their tags go on sharing them. The old mapping is kept, so that its id stays its own.
        edited: dict[int, tuple[Tags, Tags, _Effect]] = {}
        set_tags = context.warehouse.set_tags
        for box in boxes:
            old = box.tags
            known = edited.get(id(old))
            if known and known[2] == (box.size, box.priorities, box.start):
                if known[1] is not old:
                    set_tags(box, known[1])
                continue
            new = known[1] if known else apply(old)
            retag(context, box, old if new == old else new)
            if "'content" not in new:
                edited[id(old)] = old, box.tags, (box.size, box.priorities, box.start)


def has_forms(context: Context, operations: Iterable[Operation]) -> bool:
    """Whether any value has a `$` form. Those that have are checked, so a mistake shows even if no box is selected."""
    templates = [value for operation in operations for value in operation.values if "$" in value]
    for template in templates:
        check_template(template, context.dialect)
    return bool(templates)


def counts_boxes(context: Context, operations: Operations) -> bool:
    """Whether the order of the boxes can show in their tags. Only `$` forms that describe a box itself cannot."""
    texts = [value for operation in operations for value in operation.values if "$" in value]
    parts = [part for text in texts for part in parse_template(text, context.dialect.bare_attributes)]
    return not all(isinstance(part, str | Lookup) for part in parts)


def tag_subjects(context: Context, boxes: Iterable[tuple[Box, Subject]], operations: Operations) -> None:
    """Apply operations to boxes, each with the subject that its `$` forms describe."""
    uses = Counter(operation.key for operation in operations)
    # A lone `key=…$…` is the usual form, and needs no new `Edit` for each box.
    direct = {key: values[0] for key, action, values in operations if action == "set" and uses[key] == len(values) == 1}
    assigners = [(key, expander(context, text)) for key, text in direct.items() if "$" in text]
    others = tuple(operation for operation in operations if "$" not in direct.get(operation.key, ""))
    expanders = {text: expander(context, text) for operation in others for text in operation.values if "$" in text}
    edit, written = edit_for(others), _text_length(operations)
    for box, subject in boxes:
        length = written
        if expanders:
            known = {text: expand(subject) for text, expand in expanders.items()}
            length += sum(map(len, known.values()))
            edit = Edit(
                Operation(key, action, as_values([known.get(text, text) for text in values]))
                for key, action, values in others
            )
        tags = edit.apply(box.tags)
        for key, expand in assigners:
            tags[key] = (text := expand(subject),)
            length += len(text)
        context.count_tag_text(length)
        retag(context, box, tags)


@lru_cache(maxsize=4_096)
def _text_length(operations: Operations) -> int:
    return sum(len(key) + sum(map(len, values)) for key, _, values in operations)


def retag(context: Context, box: Box, tags: Tags) -> None:
    """Give a box these tags, and read its size, content, priorities and break from them again."""
    warehouse = context.warehouse
    find = tags.get
    size = _SIZES[find("'l"), find("'w"), find("'h"), box.size]
    if size != box.size:
        warehouse.resize_box(box, size)
    if content := find("'content"):
        dropped = ("'content", "'" + box.content)
        warehouse.amend(box, content=";".join(content))
        tags = {"'" + box.content: (), **{key: values for key, values in tags.items() if key not in dropped}}
    priorities, start = _ORDERS[find("@global"), find("@style"), find("@content"), find("@start"), box.priorities]
    if priorities != box.priorities or start != box.start:
        warehouse.amend(box, priorities=priorities, start=start)
    if tags is not box.tags:
        warehouse.set_tags(box, tags)


def order_of(tags: Tags, priorities: Priorities) -> tuple[Priorities, str]:
    """The priorities and the break that tags give a box which had these priorities."""
    find = tags.get
    return _ORDERS[find("@global"), find("@style"), find("@content"), find("@start"), priorities]


def _read_order(given: tuple[_Given, _Given, _Given, _Given, Priorities]) -> tuple[Priorities, str]:
    def priority(level: int) -> int:
        numbers = [found for found in map(integer, given[:3][level] or ()) if found is not None]
        return sum(numbers) if numbers else given[4][level]

    return (priority(0), priority(1), priority(2)), _STARTS.get(given[3], "")


def _read_size(given: tuple[_Given, _Given, _Given, Vector]) -> Vector:
    def side(axis: int) -> float:
        key, values = SIZE_KEYS[axis], given[:3][axis]
        if not values:
            raise Fault(f"removing the value of `{key}` would give the box a side of 0", key, "that tag holds its size")
        numbers = [found for found in map(number, values) if found is not None]
        if len(numbers) < len(values):
            return given[3][axis]
        if not limits.SMALLEST_SIDE <= sum(numbers) / 100 <= limits.SIZE:
            hint = "the values of that tag add up to the size in hundredths of a centimetre"
            raise Fault(f"`{key}` would give the box a side of {centimetres(sum(numbers) / 100)}", key, hint)
        return sum(numbers) / 100

    return side(0), side(1), side(2)


def _size_tags(size: Vector) -> dict[str, Values]:
    return {key: (str(math.floor(100 * side)),) for key, side in zip(SIZE_KEYS, size, strict=True)}


_SIZES = Memo(_read_size)
_ORDERS = Memo(_read_order)
_SIZE_TAGS = Memo(_size_tags)
_CONTENT_KEYS: Memo[str, str] = Memo("'".__add__)


def first_tags(content: str, size: Vector, given: dict[str, Values]) -> Tags:
    """Complete the tags given to a new box, in place, with those that every box gets."""
    given.setdefault(_CONTENT_KEYS[content], ())
    if "&" in content and len(parts := split(content, "&")) > 1:
        given.setdefault("mixed", ())
        given.update({f"content{place}": (part,) for place, part in enumerate(parts, 1)})
    if "'l" in given or "'w" in given or "'h" in given:
        given.update({key: given.get(key) or values for key, values in _SIZE_TAGS[size].items()})
    else:
        given.update(_SIZE_TAGS[size])
    return given


def tag_shelves(context: Context, shelves: Iterable[Shelf], operations: Operations) -> None:
    """`$` forms are not expanded for shelves."""
    for shelf in shelves if operations else ():
        context.count_tag_text(_text_length(operations))
        context.warehouse.set_shelf_tags(shelf, edit_for(operations).apply(shelf.tags))
        apply_ceiling(context, shelf)


def apply_ceiling(context: Context, shelf: Shelf) -> None:
    """Cut down a shelf that reaches above its `ceiling` tag."""
    values = shelf.tags.get("ceiling", ())
    ceiling = number(values[0]) if len(values) == 1 else None
    excess = 0.0 if ceiling is None else shelf.max[2] + shelf.bottom - ceiling
    if excess > 0:
        smallest, largest = (
            (length, width, height - excess) if height > excess else (length, 0.0, 1.0)
            for length, width, height in (shelf.min, shelf.max)
        )
        context.warehouse.resize_shelf(shelf, smallest, largest)
        context.warehouse.set_shelf_tags(shelf, {"'tooHigh": (), **shelf.tags})
