"""Moves, Tags, and Moves and tags."""

from collections.abc import Callable

from game.planner.engine.context import Context
from game.planner.engine.moving import move_and_tag
from game.planner.engine.sections.common import read_base, selected_boxes
from game.planner.engine.tagging import counts_boxes
from game.planner.placement.rules import always
from game.planner.syntax.drawers import sort_drawer_tags
from game.planner.syntax.operations import parse_operation
from game.planner.syntax.plan import Kind, Section
from game.planner.syntax.rules import parse_rule
from game.planner.syntax.selectors import BaseReader
from game.planner.syntax.text import split

_NO_EMPTY = "@noempty"


def run_moves(section: Section, context: Context) -> None:
    # An empty location is every shelf, whereas in MAT it is no move.
    _run(section, context, lambda field: (field if field.strip() else "*", []))


def run_tags(section: Section, context: Context) -> None:
    _run(section, context, lambda field: ("", split(field, "#")))


def run_moves_and_tags(section: Section, context: Context) -> None:
    def read(field: str) -> tuple[str, list[str]]:
        location, _, tags = field.partition("#")
        return location, split(tags, "#") if tags else []

    _run(section, context, read)


def _run(section: Section, context: Context, read: Callable[[str], tuple[str, list[str]]]) -> None:
    """`read` cuts the second field into a location and tag operations."""
    dialect = context.dialect
    drawer = sort_drawer_tags(section.tags, (_NO_EMPTY,))
    second_column = "tags" if section.kind is Kind.TAGS else "location"
    bases = BaseReader()
    if drawer.pieces and section.kind is Kind.MOVES and not dialect.moves_apply_drawer_tags:
        context.warn(
            "in the whp dialect Moves ignores its drawer tags", drawer.pieces[0], "use MAT", code="ignored-drawer-tag"
        )

    def run_row(fields: list[str]) -> None:
        selector = read_base(context, bases, fields[0])
        location, written = read(fields[1])
        pieces = [piece for piece in written if piece.lower() != _NO_EMPTY]
        required = bool(drawer.options) or len(pieces) < len(written)
        tags = drawer.with_line(pieces) if written or dialect.moves_apply_drawer_tags else []
        has_rule = len(fields) > 2 and (fields[2].strip() or dialect.empty_rule_counts)
        context.field = "orientations"
        rule = always(parse_rule(fields[2])) if has_rule else None
        context.field = second_column
        operations = tuple(map(parse_operation, tags))
        ordered = bool(location.strip()) or counts_boxes(context, operations)
        boxes = selected_boxes(context, fields[0], selector, required, ordered)
        context.field = second_column
        sort = not selector.is_numbered
        move_and_tag(context, boxes, location, operations, sort=sort, rule=rule, drops_slash=section.kind is Kind.MAT)

    context.each(context.table(section).rows, run_row)
