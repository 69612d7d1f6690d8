"""Shelves, Shelf tags and Update shelves."""

from collections.abc import Sequence
from functools import partial

from game.planner.engine.context import Context
from game.planner.engine.measures import Accessor, largest, measure, referenced_shelf, smallest
from game.planner.engine.sections.common import selected_shelves, warn_of_ranges
from game.planner.engine.tagging import apply_ceiling, tag_shelves
from game.planner.faults import Fault, quoted
from game.planner.model import Shelf, Tags, Vector
from game.planner.model.geometry import SIDES
from game.planner.model.numbers import dimensions, fixed
from game.planner.syntax.columns import is_number
from game.planner.syntax.formulas import Formula, Reference, is_formula, parse_formula
from game.planner.syntax.names import Named, expand_shelf_names, has_bracket_in_tags
from game.planner.syntax.operations import Operation, edit_for, parse_operation, parse_operations
from game.planner.syntax.plan import Section
from game.planner.syntax.rows import padded
from game.planner.syntax.text import Memo

_ITSELF = Reference("%")
_Sizes = list[tuple[Formula, Formula]]
"""The minimum and the maximum for each axis."""


def run_shelves(section: Section, context: Context) -> None:
    table = context.table(section)
    for note in context.notes:
        if note.level == "error":
            text = section.lines[note.row][1].strip()
            context.shared.missing_shelves.update(_names_in(text.partition(table.header.separator)[0]))

    def run_row(fields: list[str]) -> None:
        name, _, *sizes, kind, bottom = padded(fields, 7)
        kind = kind.lower()
        if kind.strip() == "update":
            _update_row(context, name, sizes, bottom if len(fields) > 6 else None)
            return
        context.field = "name"
        warn_of_ranges(context, name)
        if "#" in name and has_bracket_in_tags(name):
            context.differs_from_original("a `#` before a bracket starts the tags; the original keeps it in the name")
        try:
            _add_shelves(context, expand_shelf_names(name), sizes, kind, bottom)
        except Fault:
            context.shared.missing_shelves.update(_names_in(name))
            raise

    context.each(table.rows, run_row)


def _names_in(field: str) -> list[str]:
    try:
        return [name for name, _ in expand_shelf_names(field)]
    except Fault:
        return []


def _add_shelves(context: Context, names: list[Named], sizes: Sequence[str], kind: str, bottom: str) -> None:
    warehouse, dialect = context.warehouse, context.dialect
    for side, text in zip(SIDES, sizes, strict=True):
        if not all(part.strip() for part in text.split(";")):
            context.field = side
            raise Fault(f"a new shelf needs a {side}", text, "only a row of type `update` may leave a size empty")
    if is_number(kind):
        context.field = "type"
        hint = "is there a comma too many? A decimal comma needs quotes round its field"
        if not dialect.follows_original:
            raise Fault(f"the type of a shelf cannot be the number {quoted(kind)}", kind, hint)
        context.caution(f"the type of this shelf is the number {quoted(kind)}", kind, hint)
    formulas, floor = _parse_sizes(context, sizes, bottom.strip() or "0")
    context.field = "name"
    warehouse.check_room_for(shelves=len(names))
    for name, pieces in names:
        tags = edit_for(tuple(map(parse_operation, pieces))).apply({})
        add_shelf(context, name, *_evaluate(context, name, formulas, floor), kind, tags)


def add_shelf(context: Context, name: str, low: Vector, high: Vector, bottom: float, kind: str, tags: Tags) -> None:
    warehouse, dialect = context.warehouse, context.dialect
    context.field = "name"
    if warehouse.shelves_called(name):
        context.warn(f"there is already a shelf called {quoted(name)}", name, code="repeated-shelf")
    if context.warns and not all(0 <= least <= most for least, most in zip(low, high, strict=True)):
        context.field = next(side for side, least, most in zip(SIDES, low, high, strict=True) if not 0 <= least <= most)
        context.warn(f"{quoted(name)} has a size below 0, or a minimum above its maximum", code="shelf-size")
    shelf = warehouse.add_shelf(name, low, high, bottom, kind, kind == dialect.row_type, tags)
    if dialect.ceiling_always_applies:
        apply_ceiling(context, shelf)


def _parse_sizes(context: Context, texts: Sequence[str], bottom: str) -> tuple[_Sizes, Formula]:
    sizes = []
    for side, text in zip(SIDES, texts, strict=True):
        context.field = side
        low, semicolon, high = text.partition(";")
        sizes.append((parse_formula(low), parse_formula(high if semicolon else low)))
    context.field = "bottom"
    return sizes, parse_formula(bottom)


def _evaluate(context: Context, name: str, sizes: _Sizes, bottom: Formula) -> tuple[Vector, Vector, float]:
    shelves: Memo[Reference, Shelf] = Memo(lambda reference: referenced_shelf(context, reference, name))

    def value(field: str, formula: Formula, default: Accessor) -> float:
        if formula.constant is not None:
            return formula.constant
        context.field = field
        if formula.text == "{%}":
            return default(shelves[_ITSELF])
        return formula.evaluate(lambda reference: measure(context, reference, shelves[reference], default))

    def support(other: Shelf) -> float:
        return other.top if context.dialect.bottom_reads_top and other.name != name else other.bottom

    x, y, z = (value(SIDES[axis], low, partial(smallest, axis)) for axis, (low, _) in enumerate(sizes))
    far_x, far_y, far_z = (value(SIDES[axis], high, partial(largest, axis)) for axis, (_, high) in enumerate(sizes))
    return (x, y, z), (far_x, far_y, far_z), value("bottom", bottom, support)


def _update_row(context: Context, selector: str, sizes: Sequence[str], bottom: str | None) -> None:
    shelves = _update(context, selector, sizes, bottom or "")
    if bottom is None and any(shelf.bottom for shelf in shelves):
        context.differs_from_original("a shelf keeps its bottom here; with no such column the original resets it to 0")


def _update(context: Context, selector: str, sizes: Sequence[str], bottom: str) -> list[Shelf]:
    formulas, floor = _parse_sizes(context, sizes, bottom)
    shelves = selected_shelves(context, selector)
    for shelf in shelves:
        if len(context.warehouse.shelves_called(shelf.name)) > 1:
            context.field = "selector"
            raise Fault(f"several shelves are called {quoted(shelf.name)}, so none can be updated", selector)
        old = shelf.record()
        context.warehouse.resize_shelf(shelf, *_evaluate(context, shelf.name, formulas, floor))
        if "debug" in shelf.tags:
            changes = [
                ("'debug-minShelf", old.min != shelf.min, dimensions(old.min)),
                ("'debug-maxShelf", old.max != shelf.max, dimensions(old.max)),
                ("'debug-bottom", old.bottom != shelf.bottom, fixed(old.bottom, 1)),
            ]
            tag_shelves(context, [shelf], tuple(Operation(key, "add", (text,)) for key, new, text in changes if new))
        if context.dialect.ceiling_always_applies:
            apply_ceiling(context, shelf)
    return shelves


def run_update_shelves(section: Section, context: Context) -> None:
    table = context.table(section)
    names_bottom = table.header.meanings[4:5] == (4,) and not context.dialect.follows_original

    def run_row(fields: list[str]) -> None:
        selector, *sizes, bottom, tags = padded(fields, 6)
        # A fifth field that is the last is the tags, unless it is plainly meant as the bottom.
        if not tags and not table.by_name and not (is_formula(bottom) and (names_bottom or len(fields) > 5)):
            bottom, tags = "", bottom
        shelves = _update(context, selector, sizes, bottom)
        tag_shelves(context, shelves, parse_operations(tags) if tags else ())

    context.each(table.rows, run_row)


def run_shelf_tags(section: Section, context: Context) -> None:
    def run_row(fields: list[str]) -> None:
        tag_shelves(context, selected_shelves(context, fields[0]), parse_operations(fields[1]))

    context.each(context.table(section).rows, run_row)
