"""The WPL commands that put boxes somewhere, and the orientation rules that they follow."""

from dataclasses import replace
from functools import lru_cache

from game.planner.engine.expansion import expand
from game.planner.engine.moving import move_and_tag
from game.planner.engine.selection import box_is
from game.planner.engine.swapping import swap_places
from game.planner.engine.tagging import retag
from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.machine import Machine
from game.planner.engine.wpl.nodes import Word
from game.planner.engine.wpl.scope import Scope, ScopedRule
from game.planner.engine.wpl.selecting import narrow_boxes, narrow_shelves
from game.planner.faults import Fault
from game.planner.model import Box, Shelf
from game.planner.model.geometry import Option
from game.planner.placement.filling import Filler
from game.planner.placement.packing import pack
from game.planner.placement.rules import RuleFinder
from game.planner.syntax.locations import parse_modes
from game.planner.syntax.operations import parse_operations
from game.planner.syntax.rules import parse_rule
from game.planner.syntax.selectors import parse_selector

NO_RULES = "<empty>"


@lru_cache(maxsize=256)
def parse_rules(text: str) -> tuple[Option, ...]:
    """The options of one or more rules joined by commas."""
    return () if text == NO_RULES else tuple(option for rule in text.split(",") for option in parse_rule(rule))


def set_mode(machine: Machine, node: nodes.SetMode, scope: Scope) -> Scope:
    return replace(scope, modes=parse_modes(node.mode.text))


def set_rules(machine: Machine, node: nodes.SetRules, scope: Scope) -> Scope:
    target = node.target
    rule = ScopedRule(node.rules.text, parse_rules(node.rules.text), parse_selector(""))
    if target and target.references:
        shelves = machine.shelves(narrow_shelves(machine, replace(target, selector=None), scope))
        rule = rule._replace(shelves=frozenset(shelves))
    if target and target.selector:
        text = target.selector.text if target.two_part else f"/{target.selector.text}"
        rule = rule._replace(text=f"{rule.text} for {text}", selector=parse_selector(text))
    earlier = scope.rules if node.keep_earlier else ()
    return replace(scope, rules=(rule, *earlier) if rule.options else earlier)


def move(machine: Machine, node: nodes.Move, scope: Scope) -> Scope:
    chosen = narrow_boxes(machine, node.boxes, scope)
    stretches, named = [], set[Shelf]()
    for destination in node.destinations:
        shelves = machine.shelves(narrow_shelves(machine, destination.shelves, scope))
        stretches.append(([shelf for shelf in shelves if shelf not in named], destination.exit_on_top))
        named.update(shelves)
    machine.reach(node.at)
    if node.boxes and node.rules and node.mode and _in_order(node.boxes.at, node.rules, node.mode):
        machine.differs("loses the first of these three options")
    modes = parse_modes(node.mode.text) if node.mode else scope.modes
    placed, unplaced = pack(
        machine.warehouse, machine.boxes(chosen), stretches, modes, _rules(machine, node.rules, scope)
    )
    return scope.with_boxes(chosen.boxes.divided(placed, unplaced))


def tag_and_move(machine: Machine, node: nodes.TagAndMove, scope: Scope) -> Scope:
    location, _, tags = machine.reach(node.location).partition("#")
    boxes, written = machine.boxes(scope), parse_operations(tags) if tags else ()
    operations = tuple(operation for operation in written if operation.key.lower() != "@noempty")
    if not boxes and operations != written:
        raise Fault("no box is included here, which `@noempty` forbids")
    moved, leftovers = move_and_tag(
        machine.context,
        boxes,
        location,
        operations,
        rule=_rules(machine, node.rules, scope),
        shelves={shelf.id for shelf in machine.shelves(scope)},
        modes=scope.modes,
    )
    return scope.with_boxes(scope.boxes.divided(moved, leftovers))


def swap(machine: Machine, node: nodes.Swap, scope: Scope) -> Scope:
    targets = machine.boxes(scope)
    result = narrow_boxes(machine, node.boxes, scope)
    boxes = machine.boxes(result)
    machine.reach(node.at)
    targets = targets[: len(boxes)]
    if set(boxes) != set(targets):
        raise Fault(
            f"`swap` needs the first {len(boxes):,} of the included boxes in a new order, but was given other boxes",
            hint="select the boxes before `swap`, and give it a selector that only sorts them",
        )
    origins = {box: f"{box.shelf.name} {box.position}" for box in boxes} if node.debug else {}
    sticky = tuple(filter(None, node.sticky.text.split("#"))) if node.sticky else ()
    moved = swap_places(machine.context, list(zip(boxes, targets, strict=True)), sticky)
    if node.debug:
        for box in moved:
            retag(machine.context, box, {**box.tags, f"{node.debug.text}-from": (origins[box],)})
    return result


def fill(machine: Machine, node: nodes.Fill, scope: Scope) -> Scope:
    result = machine.run(node.block, scope)
    machine.reach(node.at)
    position_tag = node.position_tag.text if node.position_tag else "fill-spec"
    shelf = next(iter(machine.shelves(result)), None)
    filler = Filler(shelf, scope.modes) if shelf else None
    for number, box in enumerate(machine.boxes(result), 1):
        if position_tag not in box.tags:
            continue
        named = _named_shelf(machine, node.shelf_name, box, number)
        if named and named is not shelf:
            shelf, filler = named, Filler(named, scope.modes)
        if shelf is None or filler is None:
            raise Fault(f"there is no shelf to fill with {box.name}", hint="include one, or tag the box `fill-shelf=`")
        commands = " ".join(box.tags[position_tag]).replace("_", " ")
        machine.warehouse.place(box, shelf, *filler.next_place(commands, box.size, box.allowed))
    return result


def _in_order(*words: Word) -> bool:
    places = [(word.line, word.column) for word in words]
    return places == sorted(places)


def _named_shelf(machine: Machine, template: Word | None, box: Box, number: int) -> Shelf | None:
    name = expand(machine.context, template.text, box, number) if template else ";".join(box.tags.get("fill-shelf", ()))
    return next(iter(machine.warehouse.shelves_called(name)), None)


def _rules(machine: Machine, own: Word | None, scope: Scope) -> RuleFinder:
    """The command's own rules, or else the newest of the scope's that is for the box and the shelf."""
    options = parse_rules(own.text) if own else ()

    def applies(rule: ScopedRule, box: Box, shelf: Shelf) -> bool:
        return (
            (rule.shelves is None or shelf in rule.shelves)
            and rule.selector.shelves.matches(shelf.name, shelf.tags)
            and box_is(machine.warehouse, rule.selector.boxes, box)
        )

    return lambda box, shelf: options or next((rule.options for rule in scope.rules if applies(rule, box, shelf)), None)
