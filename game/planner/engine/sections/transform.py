"""Transform: makes new tags from old ones with a regular expression."""

from collections.abc import Callable

from game.planner.engine.context import Context
from game.planner.engine.expansion import Subject, check_template, expand
from game.planner.engine.sections.common import note_signed_values, selected_boxes
from game.planner.engine.tagging import retag, tag_subjects
from game.planner.model import Box
from game.planner.model.tags import Values, printed_tag
from game.planner.syntax.operations import Operation, as_values, parse_operations
from game.planner.syntax.plan import Section
from game.planner.syntax.templates import parse_template


def run_transform(section: Section, context: Context) -> None:
    from game.planner.syntax.expressions import substitution  # It brings in the `regex` package.

    keys = section.tags

    def run_row(fields: list[str]) -> None:
        selector, pattern, replacement = fields
        context.field = "replacement"
        if len(keys) != 1 and "\\" not in replacement:
            check_template(replacement, context.dialect)
        # A pattern with `$` forms is checked with a letter in their place, so a mistake shows even with no box.
        context.field = "pattern"
        parts = parse_template(pattern, context.dialect.bare_attributes)
        is_fixed = all(isinstance(part, str) for part in parts)
        sample = "".join(part if isinstance(part, str) else "x" for part in parts)
        substitution(sample, "")
        context.field = "replacement"
        substitution(sample, replacement if is_fixed else "")
        boxes = selected_boxes(context, selector)
        context.field = "pattern"
        for position, box in enumerate(boxes, 1):
            change = substitution(
                expand(context, pattern, box, position), replacement, context.dialect.follows_original
            )
            if len(keys) == 1:
                _transform_values(context, box, position, keys[0], change)
                continue
            chosen = sorted(key for key in box.tags if not keys or key in keys)
            note_signed_values(context, {key: box.tags[key] for key in chosen})
            if operations := tuple(one for key in chosen for one in _transformed(key, box.tags[key], change)):
                tag_subjects(context, [(box, Subject(box, position, box.tags))], operations)

    context.each(context.table(section).rows, run_row)


def _transform_values(context: Context, box: Box, position: int, key: str, change: Callable[[str], str]) -> None:
    if old := box.tags.get(key):
        values = list(filter(None, map(change, old)))
        if context.dialect.follows_original:
            values = [expand(context, value, box, position) for value in values]
        context.count_tag_text(sum(map(len, values)))
        tags = {**box.tags, key: as_values(values)}
        if not tags[key]:
            del tags[key]
        retag(context, box, tags)


def _transformed(key: str, values: Values, change: Callable[[str], str]) -> tuple[Operation, ...]:
    printed = printed_tag(key, values)
    result = change(printed)
    # Read again as text, a first value such as `-5` would be taken for a removal.
    if result == printed and values and values[0].startswith(("-", "+")):
        return (Operation(key, "set", values),)
    return parse_operations(result)
