"""The WPL commands that put boxes somewhere, and the orientation rules that they follow."""

from dataclasses import replace
from functools import lru_cache

from game.planner.engine.expansion import expand
from game.planner.engine.moving import move_and_tag
from game.planner.engine.selection import box_is
from game.planner.engine.swapping import place_text, swap_places
from game.planner.engine.tagging import retag
from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.machine import Machine
from game.planner.engine.wpl.nodes import Word
from game.planner.engine.wpl.scope import Scope, ScopedRule, Selection
from game.planner.engine.wpl.selecting import given_or_all, narrow_boxes, narrow_shelves
from game.planner.faults import Fault
from game.planner.model import Box, Shelf
from game.planner.model.geometry import Option
from game.planner.placement.filling import Filler
from game.planner.placement.packing import pack
from game.planner.placement.rules import Options, RuleFinder, always
from game.planner.placement.runs import Stretch
from game.planner.syntax.locations import parse_modes
from game.planner.syntax.operations import parse_operations
from game.planner.syntax.positions import parse_cell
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
    stretches: list[Stretch] = []
    for destination in node.destinations:
        shelves = machine.shelves(narrow_shelves(machine, destination.shelves, scope))
        if stretches and not (named := {shelf for earlier, _ in stretches for shelf in earlier}).isdisjoint(shelves):
            machine.differs("uses a shelf twice if two destinations name it")
            shelves = [shelf for shelf in shelves if shelf not in named]
        stretches.append((shelves, destination.exit_on_top))
    machine.reach(node.at)
    modes = parse_modes(node.mode.text) if node.mode else scope.modes
    rule = _rules(machine, node.rules, scope)
    placed, unplaced = pack(machine.warehouse, machine.boxes(chosen), stretches, modes, rule, machine.context)
    return scope.with_boxes(chosen.boxes.divided(placed, unplaced))


def tag_and_move(machine: Machine, node: nodes.TagAndMove, scope: Scope) -> Scope:
    location, _, tags = machine.reach(node.location).partition("#")
    chosen = given_or_all(machine, None, scope)
    boxes, written = machine.boxes(chosen), parse_operations(tags) if tags else ()
    operations = tuple(operation for operation in written if operation.key.lower() != "@noempty")
    if not boxes and operations != written:
        raise Fault("no box is included here, which `@noempty` forbids")
    moved, leftovers = move_and_tag(
        machine.context,
        boxes,
        location,
        operations,
        rule=_rules(machine, node.rules, scope),
        shelves={shelf.id for shelf in machine.shelves(scope)} if scope.shelves != Selection() else None,
        modes=scope.modes,
    )
    return scope.with_boxes(chosen.boxes.divided(moved, leftovers))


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
    origins = {box: place_text(machine.context, box) for box in boxes} if node.debug else {}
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
    dialect, as_original = machine.context.dialect, machine.as_original
    first = next(iter(machine.shelves(scope if as_original else result)), None)
    filler: Filler | None = None
    for number, box in enumerate(machine.boxes(result) if first or not as_original else (), 1):
        if position_tag not in box.tags and not as_original:
            continue
        shelf = _named_shelf(machine, node.shelf_name, box, number) or (filler.shelf if filler else first)
        if shelf is None:
            raise Fault(f"there is no shelf to fill with {box.name}", hint="include one, or tag the box `fill-shelf=`")
        if filler is None or shelf is not filler.shelf:
            filler = Filler(shelf, dialect, dialect.default_modes if as_original else scope.modes)
        commands = parse_cell(" ".join(box.tags.get(position_tag, ())).replace("_", " "))
        if not as_original:
            machine.warehouse.place(box, shelf, *filler.next_place(commands, box.size, box.allowed))
        elif position_tag in box.tags:
            machine.warehouse.place(box, shelf, *filler.next_place_as_turned(commands, box.size, box.orientation))
        else:
            filler.start_with(box.size)
    return result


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

    def find(box: Box, shelf: Shelf) -> Options | None:
        return next((rule.options for rule in scope.rules if applies(rule, box, shelf)), None)

    return (
        always(options) if options else RuleFinder(find, tuple(each for rule in scope.rules for each in rule.options))
    )
