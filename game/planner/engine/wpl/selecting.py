"""The WPL steps that choose boxes and shelves."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache, partial
from operator import attrgetter

from game.core.problems import suggest
from game.planner.engine import selection as engine
from game.planner.engine.misses import warn_of_digit_range
from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.machine import SETS_NOTHING_ASIDE, Machine
from game.planner.engine.wpl.nodes import Reference
from game.planner.engine.wpl.scope import Item, Keys, Scope, Selection
from game.planner.faults import Fault, quoted
from game.planner.model import Box, Shelf
from game.planner.syntax.selectors import NO_LEVELS, Level, Selector, parse_selector, parse_simple


def narrow_boxes(machine: Machine, node: nodes.Boxes | None, scope: Scope) -> Scope:
    if node is None:
        return scope
    scope = _follow_references(machine, node, scope)
    if node.selector:
        text = machine.reach(node.selector)
        scope = _select_boxes(
            machine, Selector(shelves=parse_simple(text)) if node.names_shelves else _selector(text), scope
        )
    return scope


def given_or_all(machine: Machine, node: nodes.Boxes | None, scope: Scope) -> Scope:
    """For a command that the original runs with the selector `*` if it is given none, which sorts the boxes."""
    if node is None and machine.as_original:
        return _select_boxes(machine, Selector(), scope)
    return narrow_boxes(machine, node, scope)


def narrow_shelves(machine: Machine, node: nodes.Shelves, scope: Scope) -> Scope:
    scope = _follow_references(machine, node, scope)
    if node.selector is None:
        return scope
    text = machine.reach(node.selector)
    if node.two_part:
        selector = parse_selector(text)
        return _select_shelves(
            machine, scope, partial(_two_part_search, machine, selector), _holding(machine, selector)
        )
    simple = parse_simple(text)
    warn_of_digit_range(machine.context, text)
    return _select_shelves(
        machine,
        scope,
        lambda: engine.remembered_shelves(machine.warehouse, text),
        lambda shelf: simple.matches(shelf.name, shelf.tags),
    )


def cut_range(machine: Machine, node: nodes.Range, scope: Scope) -> Scope:
    boxes = machine.boxes(scope)
    places = {box: place for place, box in enumerate(boxes)}
    found = machine.boxes(narrow_boxes(machine, node.boxes, scope))
    if not machine.as_original:
        found = [box for box in found if box in places]
    cut = len(boxes)
    if found:
        cut = places.get(found[0], cut) if node.side in ("from", "before") else places.get(found[-1], cut) + 1
    if found and node.side == "upto" and found[-1] not in places:
        machine.reach(node.at)
        machine.differs("adds the last box of this selector, though it is not included")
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
    return ancestor.parent or (Scope() if machine.as_original else ancestor)


def _follow_boxes(machine: Machine, reference: Reference | nodes.Statement, scope: Scope) -> Scope:
    if isinstance(reference, nodes.Statement):
        return machine.run(reference, scope)
    if reference is Reference.EVERYTHING:
        return scope.with_boxes(Selection())
    if reference is Reference.OTHERS:
        if scope.boxes.beyond is not None:
            machine.differs("finds no other boxes after a first selector")
        machine.note_use(scope.boxes)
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
    total, style, content = map(partial(_inherited, machine.as_original), scope.levels, selector.levels)
    inheriting = selector._replace(levels=(total, style, content))
    if scope.boxes.included is None:
        boxes = _from_everything(machine, inheriting if machine.as_original else selector, scope.boxes, shelves)
    else:
        boxes = _from_list(machine, inheriting, scope, shelves)
    if not boxes.included and "boxes" not in scope.may_be_empty:
        raise Fault(
            f"{quoted(machine.word.text)} selects no box", hint="`empty:boxes=no` forbids that here", code="no-box"
        )
    return replace(scope, boxes=boxes, parent=scope, levels=inheriting.levels, survivors=False)


def _inherited(as_original: bool, earlier: Level, level: Level) -> Level:
    """A level with the sort keys that hold for it. It never inherits a range."""
    if not (earlier.keys or earlier.has_range):
        return level
    if not level.keys and not (as_original and level.has_range):
        return level._replace(tail=earlier.tail, keys=earlier.keys)
    return level._replace(tail=earlier.tail, keys=earlier.keys + level.keys) if level.tail == "@" else level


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


def _from_list(machine: Machine, selector: Selector, scope: Scope, shelves: set[Shelf] | None) -> Selection[Box]:
    warehouse, selection, sort_keys = machine.warehouse, scope.boxes, [level.keys for level in selector.levels]
    matches, others = _partition(
        machine.boxes(scope),
        lambda box: (shelves is None or box.shelf in shelves) and engine.box_matches(warehouse, selector, box),
    )
    keys = selection.keys_of(others)
    for box in matches:
        remembered = zip(sort_keys, remembered_keys(machine, selection, box), strict=True)
        total, style, content = (engine.written_key(warehouse, new, box) if new else old for new, old in remembered)
        keys[box.id] = total, style, content
    kept, cut = _sort_and_limit(matches, keys, selector)
    if cut and machine.as_original:
        cut = list(filter(set(cut).__contains__, matches))
        keys |= selection.keys_of(cut)
    return Selection(tuple(kept), (*cut, *others), None, keys)


def _sort_and_limit(boxes: list[Box], keys: dict[int, Keys], selector: Selector) -> tuple[list[Box], list[Box]]:
    """The boxes within the selector's ranges, and those outside them, both in the order of `keys`."""
    ordered = sorted(boxes, key=lambda box: keys[box.id])
    kept = {ranked[3] for ranked in engine.apply_ranges([(*keys[box.id], box) for box in ordered], selector.levels)}
    return _partition(ordered, kept.__contains__)


def _still_free(machine: Machine, matches: Iterable[Item], everything: Selection[Item]) -> Iterable[Item]:
    if not everything.excluded:
        return matches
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


def _two_part_search(machine: Machine, selector: Selector) -> list[Shelf]:
    shelves = engine.select_shelves(machine.warehouse, selector)
    return sorted(shelves, key=attrgetter("name")) if machine.as_original else shelves


def _holding(machine: Machine, selector: Selector) -> Callable[[Shelf], bool]:
    if machine.as_original and selector.boxes.takes_everything:
        return lambda shelf: selector.shelves.matches(shelf.name, shelf.tags)
    return lambda shelf: any(engine.box_matches(machine.warehouse, selector, box) for box in shelf.boxes.values())


def _no_shelf(machine: Machine, exists_elsewhere: bool) -> Fault:
    text = machine.word.text
    allow = "write `empty:shelves=yes` before it if that is expected"
    if exists_elsewhere:
        return Fault(f"{quoted(text)} selects none of the shelves that are included here", hint=allow, code="no-shelf")
    return Fault(
        f"{quoted(text)} selects no shelf",
        hint=suggest(text, machine.warehouse.shelf_names.names()) or allow,
        code="no-shelf",
    )
