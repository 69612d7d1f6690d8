"""Explains a selector that matches nothing, and suggests what may have been meant."""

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
    return Fault(f"no shelf {quoted(text)}" if is_name else f"no shelf matches {quoted(text)}", text, hint)


def warn_of_no_shelf(context: Context, text: str, consequence: str = "") -> None:
    if context.warns and (fault := no_shelf(context, text)).message:
        context.warn(fault.message + consequence, fault.about, fault.hint, group="no shelf")


def no_box(context: Context, selector: Selector, text: str) -> tuple[Fault, str]:
    """The fault for a box selector that selects nothing, and the kind of its cause."""
    warehouse = context.warehouse
    wanted, where = selector.boxes, selector.shelves
    if where.names and not matching_shelves(warehouse, where._replace(tests=())):
        fault = no_shelf(context, "|".join(name.text for name in where.names))
        if wanted.tests and "\\/" not in text:
            fault.hint = fault.hint or "a `/` inside a content or tag is written `\\/`"
        return fault, "no shelf"
    if wanted.names and not matching_boxes(warehouse, Selector(wanted._replace(tests=()))):
        names = "|".join(name.text for name in wanted.names)
        return Fault(f"no box has the style {quoted(names)}", names, _style_hint(context, names)), "no style"
    for test in wanted.tests:
        if test.key and not matching_boxes(warehouse, Selector(Simple(tests=(test,)))):
            return Fault(f"no box has the tag {quoted(test.text)}", test.text, _tag_hint(context, test)), "no tag"
    return Fault(f"{quoted(text)} selects no box", text), "no box"


def warn_of_no_box(context: Context, selector: Selector, text: str) -> None:
    if context.warns and not _is_meant_to_miss(selector):
        fault, cause = no_box(context, selector, text)
        if fault.message:
            context.warn(fault.message, fault.about, fault.hint, group=cause)


def warn_of_no_shelves(context: Context, selector: Selector, text: str) -> None:
    """For a `boxes/shelves` selector that selects no shelf."""
    if selector.boxes.names and matching_shelves(context.warehouse, parse_simple(text)):
        hint = f"a shelf's name comes after a `/`: write {quoted('/' + text)}"
        context.caution(f"{quoted(text)} is read as a box selector, and selects no shelf", text, hint)
    elif selector.boxes.takes_everything:
        warn_of_no_shelf(context, text.partition("/")[2])
    else:
        context.warn(f"{quoted(text)} selects no shelf", text, group="no shelf")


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
