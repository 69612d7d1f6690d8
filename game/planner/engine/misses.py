"""Explains a selector that matches nothing, and suggests what may have been meant."""

import re
from collections.abc import Callable

from game.core.problems import suggest
from game.planner.engine.context import Context
from game.planner.engine.selection import matching_boxes, matching_shelves
from game.planner.faults import Fault, quoted
from game.planner.syntax.patterns import Form
from game.planner.syntax.selectors import Selector, Simple, parse_simple
from game.planner.syntax.tagtests import TagTest

_MOST_NAMES_COMPARED = 100_000
"""In one run. Finding a near name is slow, and nobody reads thousands of suggestions."""
_NUMBER_RANGE = re.compile(r"\[([0-9]{1,9})-([0-9]{1,9})\]")


def no_shelf(context: Context, text: str) -> Fault:
    """The fault for a shelf name or simple selector that finds nothing."""
    wanted = parse_simple(text)
    if any(map(wanted.matches_name, context.shared.missing_shelves)):
        return Fault("")
    is_name = len(wanted.names) == 1 and wanted.names[0].form is Form.EXACT and not wanted.tests
    if text.startswith("/") and matching_shelves(context.warehouse, parse_simple(text[1:])):
        hint = "leave out the `/`"
    else:
        hint = _nearest(context, text, context.warehouse.shelf_names.names)
    return Fault(f"no shelf {quoted(text)}" if is_name else f"no shelf matches {quoted(text)}", text, hint, "no-shelf")


def warn_of_no_shelf(context: Context, text: str, consequence: str = "") -> None:
    if context.warns and (fault := no_shelf(context, text)).message:
        context.warn(fault.message + consequence, fault.about, fault.hint, code="no-shelf")


def no_box(context: Context, selector: Selector, text: str) -> Fault:
    """The fault for a box selector that selects nothing."""
    warehouse = context.warehouse
    wanted, where = selector.boxes, selector.shelves
    if where.names and not matching_shelves(warehouse, where._replace(tests=())):
        fault = no_shelf(context, "|".join(name.text for name in where.names))
        if wanted.tests and "\\/" not in text:
            fault.hint = fault.hint or "a `/` inside a content or tag is written `\\/`"
        return fault
    if wanted.names and not matching_boxes(warehouse, Selector(wanted._replace(tests=()))):
        names = "|".join(name.text for name in wanted.names)
        return Fault(f"no box has the style {quoted(names)}", names, _style_hint(context, names), "no-style")
    for test in wanted.tests:
        if test.key and not matching_boxes(warehouse, Selector(Simple(tests=(test,)))):
            return Fault(f"no box has the tag {quoted(test.text)}", test.text, _tag_hint(context, test), "no-tag")
    return Fault(f"{quoted(text)} selects no box", text, code="no-box")


def warn_of_no_box(context: Context, selector: Selector, text: str) -> None:
    if context.warns and not _is_meant_to_miss(selector):
        fault = no_box(context, selector, text)
        if fault.message:
            context.warn(fault.message, fault.about, fault.hint, code=fault.code)


def warn_of_no_shelves(context: Context, selector: Selector, text: str) -> None:
    """For a `boxes/shelves` selector that selects no shelf."""
    if selector.boxes.names and matching_shelves(context.warehouse, parse_simple(text)):
        hint = f"a shelf's name comes after a `/`: write {quoted('/' + text)}"
        context.caution(f"{quoted(text)} is read as a box selector, and selects no shelf", text, hint, "no-shelf")
    elif selector.boxes.takes_everything:
        warn_of_no_shelf(context, text.partition("/")[2])
    else:
        context.warn(f"{quoted(text)} selects no shelf", text, code="no-shelf")


def warn_of_digit_range(context: Context, text: str) -> None:
    """In a pattern `[1-12]` is one character: from 1 to 1, or 2."""
    for found in _NUMBER_RANGE.finditer(text) if context.warns and "[" in text else ():
        low, high = found.groups()
        if (
            len(low + high) > 2
            and int(low) < int(high)
            and (low[-1] >= high[0] or "0" in low + high[1:] or len(low) > 1)
        ):
            message = f"{quoted(found[0])} matches one character, and is no range of numbers"
            context.warn(message, found[0], f"write `<{low}-{high}>`", "not-a-range")


def _is_meant_to_miss(selector: Selector) -> bool:
    wanted = selector.boxes
    return (wanted.negated and not wanted.names) or any(test.text in ("!", "-") for test in wanted.tests)


def _style_hint(context: Context, name: str) -> str:
    warehouse = context.warehouse
    if not warehouse.dialect.whole_names and len(name) > 8 and warehouse.styles.groups.get(name[:8]):
        return f"in the whp dialect a style is the first eight characters of a name: {quoted(name[:8])}"
    if any(warehouse.shelves_called(name)):
        return f"for the boxes on that shelf, write {quoted('/' + name)}"
    return _nearest(context, name, warehouse.styles.names)


def _tag_hint(context: Context, test: TagTest) -> str:
    key = test.key or ""
    if context.warehouse.box_tags.groups(key):
        return f"`#{key}` means the tag with no value, and `#{key}=` with any" if test.values == () else ""
    return _nearest(context, key, lambda: _tag_keys(context))


def _tag_keys(context: Context) -> list[str]:
    boxes = context.warehouse.boxes.values()
    context.shared.names_compared += len(boxes) // 2
    return sorted(set().union(*{id(box.tags): box.tags for box in boxes}.values()))


def _nearest(context: Context, name: str, candidates: Callable[[], list[str]]) -> str:
    if context.shared.names_compared > _MOST_NAMES_COMPARED:
        return ""
    names = candidates()
    context.shared.names_compared += len(names)
    return suggest(name, names)
