"""The WPL steps that choose boxes and shelves."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from game.core.problems import suggest
from game.planner.engine import selection as engine
from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.machine import SETS_NOTHING_ASIDE, Machine
from game.planner.engine.wpl.nodes import Reference
from game.planner.engine.wpl.scope import Item, Keys, Scope, Selection
from game.planner.faults import Fault, quoted
from game.planner.model import Box, Shelf
from game.planner.syntax.selectors import NO_LEVELS, Selector, SortKey, parse_selector, parse_simple


def narrow_boxes(machine: Machine, node: nodes.Boxes | None, scope: Scope) -> Scope:
    if node is None:
        return scope
    scope = _follow_references(machine, node, scope)
    if node.selector:
        scope = _select_boxes(machine, _selector(machine.reach(node.selector)), scope)
    return scope


def narrow_shelves(machine: Machine, node: nodes.Shelves, scope: Scope) -> Scope:
    scope = _follow_references(machine, node, scope)
    if node.selector is None:
        return scope
    text = machine.reach(node.selector)
    if node.two_part:
        selector = parse_selector(text)
        return _select_shelves(
            machine, scope, lambda: engine.select_shelves(machine.warehouse, selector), _holding(machine, selector)
        )
    simple = parse_simple(text)
    return _select_shelves(
        machine,
        scope,
        lambda: engine.named_shelves(machine.warehouse, simple),
        lambda shelf: simple.matches(shelf.name, shelf.tags),
    )


def cut_range(machine: Machine, node: nodes.Range, scope: Scope) -> Scope:
    boxes = machine.boxes(scope)
    places = {box: place for place, box in enumerate(boxes)}
    found = [places[box] for box in machine.boxes(narrow_boxes(machine, node.boxes, scope)) if box in places]
    cut = len(boxes)
    if found:
        cut = found[0] if node.side in ("from", "before") else found[-1] + 1
    kept, rest = (boxes[:cut], boxes[cut:]) if node.side in ("before", "upto") else (boxes[cut:], boxes[:cut])
    return replace(scope.with_boxes(scope.boxes.divided(kept, rest)), parent=scope)


def holds(machine: Machine, condition: nodes.Condition, scope: Scope) -> bool:
    match condition:
        case nodes.Not(negated):
            return not holds(machine, negated, scope)
        case nodes.AllOf(conditions):
            return all(holds(machine, each, scope) for each in conditions)
        case nodes.AnyOf(conditions):
            return any(holds(machine, each, scope) for each in conditions)
    lenient = replace(scope, may_be_empty=frozenset({"boxes", "shelves"}))
    if isinstance(condition, nodes.Boxes):
        return bool(machine.boxes(narrow_boxes(machine, condition, lenient)))
    return bool(machine.shelves(narrow_shelves(machine, condition, lenient)))


def remembered_keys(machine: Machine, selection: Selection[Box], box: Box) -> Keys:
    return selection.keys.get(box.id) or engine.keyed_boxes(machine.warehouse, [box], NO_LEVELS)[0][:3]


def _partition(items: Iterable[Item], test: Callable[[Item], bool]) -> tuple[list[Item], list[Item]]:
    passed: list[Item] = []
    failed: list[Item] = []
    for item in items:
        (passed if test(item) else failed).append(item)
    return passed, failed


# References


def _follow_references(machine: Machine, node: nodes.Boxes | nodes.Shelves, scope: Scope) -> Scope:
    of_boxes = isinstance(node, nodes.Boxes)
    ancestor = scope
    for reference in node.references:
        machine.reach(node.at)
        if reference is Reference.PARENT:
            ancestor = _parent(machine, ancestor, scope)
            scope = scope.with_boxes(ancestor.boxes) if of_boxes else scope.with_shelves(ancestor.shelves)
        else:
            ancestor = scope = (_follow_boxes if of_boxes else _follow_shelves)(machine, reference, scope)
    return scope


def _parent(machine: Machine, ancestor: Scope, scope: Scope) -> Scope:
    if ancestor is not scope and ancestor.parent:
        machine.differs("reads `~~` as `~`")
    return ancestor.parent or ancestor


def _follow_boxes(machine: Machine, reference: Reference | nodes.Statement, scope: Scope) -> Scope:
    if isinstance(reference, nodes.Statement):
        return machine.run(reference, scope)
    if reference is Reference.EVERYTHING:
        return scope.with_boxes(Selection())
    if reference is Reference.OTHERS:
        if scope.boxes.beyond is not None:
            machine.differs("finds no other boxes after a first selector")
        return scope.with_boxes(scope.boxes.inverted())
    shelves = set(machine.shelves(scope))
    if not shelves:
        machine.differs("keeps every box when no shelf is included")
    return _select_boxes(machine, parse_selector(""), scope, shelves)


def _follow_shelves(machine: Machine, reference: Reference | nodes.Statement, scope: Scope) -> Scope:
    if isinstance(reference, nodes.Statement):
        return machine.run(reference, scope)
    if reference is Reference.EVERYTHING:
        return scope.with_shelves(Selection())
    if reference is Reference.OTHERS:
        machine.differs("exchanges the boxes here, not the shelves")
        return scope.with_shelves(scope.shelves.inverted())
    used = {box.shelf for box in machine.boxes(scope)}
    if not used:
        machine.differs("keeps every shelf when no box is included")
    return _select_shelves(machine, scope, lambda: sorted(used, key=lambda s: (s.name, s.id)), used.__contains__)


# Boxes


@lru_cache(maxsize=1024)
def _selector(text: str) -> Selector:
    """In WPL a level that is written drops its tail unless it says `@`. A lone `^` writes none."""
    selector = parse_selector(text)
    written = selector.written if text.partition("^")[2] else 0
    total, style, content = (
        level._replace(tail=level.tail or "=") if part <= written else level
        for part, level in zip((3, 2, 1), selector.levels, strict=True)
    )
    return selector._replace(levels=(total, style, content))


def _select_boxes(machine: Machine, selector: Selector, scope: Scope, shelves: set[Shelf] | None = None) -> Scope:
    """Narrow the boxes by a selector, and also to those on `shelves` if they are given."""
    sort_keys = tuple(
        (*earlier, *level.keys) if level.tail == "@" else level.keys or earlier
        for earlier, level in zip(scope.sort_keys, selector.levels, strict=True)
    )
    if scope.boxes.included is None:
        boxes = _from_everything(machine, selector, scope.boxes, shelves)
    else:
        boxes = _from_list(machine, selector, scope.boxes, shelves, sort_keys)
    if not boxes.included and "boxes" not in scope.may_be_empty:
        raise Fault(f"{quoted(machine.word.text)} selects no box", hint="`empty:boxes=no` forbids that here")
    return replace(scope, boxes=boxes, parent=scope, sort_keys=sort_keys, survivors=False)


def _from_everything(
    machine: Machine, selector: Selector, everything: Selection[Box], shelves: set[Shelf] | None
) -> Selection[Box]:
    if shelves is None:
        matches = engine.matching_boxes(machine.warehouse, selector)
    else:
        matches = [box for shelf in shelves for box in shelf.boxes.values()]
    keyed = engine.keyed_boxes(machine.warehouse, _still_free(machine, matches, everything), selector.levels)
    kept = engine.apply_ranges(keyed, selector.levels)
    keys = {box.id: (total, style, content) for total, style, content, box in kept}
    return Selection(tuple(entry[3] for entry in kept), (), everything.excluded, keys)


def _from_list(
    machine: Machine,
    selector: Selector,
    selection: Selection[Box],
    shelves: set[Shelf] | None,
    sort_keys: tuple[tuple[SortKey, ...], ...],
) -> Selection[Box]:
    warehouse = machine.warehouse
    matches, others = _partition(
        machine.listed_boxes(selection),
        lambda box: (shelves is None or box.shelf in shelves) and engine.box_matches(warehouse, selector, box),
    )
    keys = selection.keys_of(others)
    for box in matches:
        remembered = zip(sort_keys, remembered_keys(machine, selection, box), strict=True)
        total, style, content = (engine.written_key(warehouse, new, box) if new else old for new, old in remembered)
        keys[box.id] = total, style, content
    kept, cut = _sort_and_limit(matches, keys, selector)
    return Selection(tuple(kept), (*cut, *others), None, keys)


def _sort_and_limit(boxes: list[Box], keys: dict[int, Keys], selector: Selector) -> tuple[list[Box], list[Box]]:
    """The boxes within the selector's ranges, and those outside them, both in the order of `keys`."""
    ordered = sorted(boxes, key=lambda box: keys[box.id])
    kept = {ranked[3] for ranked in engine.apply_ranges([(*keys[box.id], box) for box in ordered], selector.levels)}
    return _partition(ordered, kept.__contains__)


def _still_free(machine: Machine, matches: Iterable[Item], everything: Selection[Item]) -> list[Item]:
    used, free = _partition(matches, set(everything.excluded).__contains__)
    if used:
        machine.differs(SETS_NOTHING_ASIDE)
    return free


# Shelves


def _select_shelves(
    machine: Machine, scope: Scope, search: Callable[[], Iterable[Shelf]], test: Callable[[Shelf], bool]
) -> Scope:
    """Narrow the shelves: from everything by `search`, and from a list by `test`."""
    if scope.shelves.included is None:
        shelves = Selection(tuple(_still_free(machine, search(), scope.shelves)), (), scope.shelves.excluded)
    else:
        shelves = scope.shelves.divided(*_partition(machine.shelves(scope), test))
    if not shelves.included and "shelves" not in scope.may_be_empty:
        raise _no_shelf(machine, any(True for _ in search()))
    return replace(scope, shelves=shelves, parent=scope)


def _holding(machine: Machine, selector: Selector) -> Callable[[Shelf], bool]:
    return lambda shelf: any(engine.box_matches(machine.warehouse, selector, box) for box in shelf.boxes.values())


def _no_shelf(machine: Machine, exists_elsewhere: bool) -> Fault:
    text = machine.word.text
    allow = "write `empty:shelves=yes` before it if that is expected"
    if exists_elsewhere:
        return Fault(f"{quoted(text)} selects none of the shelves that are included here", hint=allow)
    return Fault(f"{quoted(text)} selects no shelf", hint=suggest(text, machine.warehouse.shelf_names.names()) or allow)
