"""Runs a WPL tree: the ways of combining steps are here, and each command is looked up in a table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from game.planner.engine.context import Context
from game.planner.engine.wpl import changing, moving, nodes, selecting, tracing
from game.planner.engine.wpl.machine import SETS_NOTHING_ASIDE, Machine
from game.planner.engine.wpl.nodes import Statement
from game.planner.engine.wpl.scope import Scope, Selection
from game.planner.faults import LimitReached
from game.planner.model import Box, Shelf

MAX_STEPS = 1_000_000
"""How many steps one program may run. Nested loops multiply, so a short text can ask for any number."""
_STEPS_IN_ANY_WAREHOUSE, _STEPS_AN_ITEM = 50_000, 200
"""A small warehouse allows fewer, so that a runaway loop there is refused at once."""
MAX_TURNS = 10_000_000
"""Of loops inside one another, multiplied. This refuses a runaway in a large warehouse before its steps are spent."""


class Interpreter(Machine):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        items = len(self.warehouse.boxes) + len(self.warehouse.shelves)
        self._steps, self._most_steps = 0, min(MAX_STEPS, _STEPS_IN_ANY_WAREHOUSE + _STEPS_AN_ITEM * items)

    def run(self, step: Statement, scope: Scope) -> Scope:
        self.reach(step.at)
        self._steps += 1
        if self._steps > self._most_steps:
            hint = "loops inside loops multiply"
            raise LimitReached(f"a WPL program may run at most {self._most_steps:,} steps here", step.at.text, hint)
        return _STEPS[type(step)](self, step, scope)


def _chain(machine: Machine, node: nodes.Chain, scope: Scope) -> Scope:
    for previous, step in zip((None, *node.steps), node.steps, strict=False):
        if isinstance(previous, nodes.If):
            machine.reach(step.at)
            machine.differs("starts a new statement after a condition")
        scope = machine.run(step, scope)
    return scope


def _independent(machine: Machine, node: nodes.Independent, scope: Scope) -> Scope:
    for step in node.steps:
        machine.run(step, scope)
    return scope


def _if(machine: Machine, node: nodes.If, scope: Scope) -> Scope:
    branch = node.then if selecting.holds(machine, node.condition, scope) else node.otherwise
    return machine.run(branch, scope) if branch else scope


def _cases(machine: Machine, node: nodes.Cases, scope: Scope) -> Scope:
    return (_box_cases if node.subject == "boxes" else _shelf_cases)(machine, node.branches, scope)


def _box_cases(machine: Machine, branches: Sequence[Statement], scope: Scope) -> Scope:
    collected: dict[Box, None] = {}
    keys = {}
    if scope.boxes.unlike_original:
        machine.note_use(scope.boxes)
    scope = _entered(machine, scope)
    for branch in branches:
        result = machine.run(branch, scope.with_boxes(scope.boxes.setting_aside(collected)))
        if result.survivors:
            machine.differs("gives the deleted boxes to the next case")
            continue
        for box in machine.boxes(result):
            if box not in collected:
                collected[box] = None
                keys[box.id] = selecting.remembered_keys(machine, result.boxes, box)
    remaining = machine.listed_boxes(scope.boxes.setting_aside(collected))
    keys |= scope.boxes.keys_of(remaining)
    fault = SETS_NOTHING_ASIDE if scope.boxes.included is None else ""
    return scope.with_boxes(Selection(tuple(collected), tuple(remaining), None, keys, fault))


def _entered(machine: Machine, scope: Scope) -> Scope:
    """For the original, the parent inside box cases and loops is the scope in which they were entered."""
    return replace(scope, parent=scope) if machine.as_original else scope


def _shelf_cases(machine: Machine, branches: Sequence[Statement], scope: Scope) -> Scope:
    collected: dict[Shelf, None] = {}
    for branch in branches:
        result = machine.run(branch, scope.with_shelves(scope.shelves.setting_aside(collected)))
        collected |= dict.fromkeys(machine.shelves(result))
    remaining = machine.listed_shelves(scope.shelves.setting_aside(collected))
    fault = "also gives back the shelves that were excluded before its cases" if any(scope.shelves.excluded) else ""
    fault = SETS_NOTHING_ASIDE if scope.shelves.included is None else fault
    return scope.with_shelves(replace(scope.shelves.divided(collected, remaining), unlike_original=fault))


def _foreach_do(machine: Machine, node: nodes.ForEachDo, scope: Scope) -> Scope:
    action = nodes.Independent(node.action.at, (node.action,))
    return _box_cases(machine, [nodes.chain([selection, action]) for selection in node.selections], scope)


def _foreach_shelf(machine: Machine, node: nodes.ForEachShelf, scope: Scope) -> Scope:
    if scope.shelves.included is None:
        machine.differs("skips `foreach:shelf` until shelves have been selected")
    shelves = machine.shelves(scope)
    inside = _inside_loop(node, _entered(machine, scope), len(shelves))
    for shelf in shelves:
        machine.run(node.block, inside.with_shelves(scope.shelves.one_turn(shelves, [shelf])))
    return scope


def _foreach_box(machine: Machine, node: nodes.ForEachBox, scope: Scope) -> Scope:
    if scope.boxes.included is None:
        machine.differs("finds nothing in `foreach:box` until boxes have been selected")
    boxes = machine.boxes(scope)
    chosen = selecting.narrow_boxes(machine, node.boxes, scope)
    runs = groupby(machine.boxes(chosen), lambda box: selecting.remembered_keys(machine, chosen.boxes, box)[0])
    places = {box: place for place, box in enumerate(boxes)}
    groups = [sorted(filter(places.__contains__, run), key=places.__getitem__) for _, run in runs]
    inside = _inside_loop(node, _entered(machine, scope), len(groups))
    for members in groups:
        machine.run(node.block, inside.with_boxes(scope.boxes.one_turn(boxes, members)))
    return scope


def _inside_loop(loop: Statement, scope: Scope, turns: int) -> Scope:
    if scope.turns * turns > MAX_TURNS:
        message = f"the turns of loops inside one another may multiply to at most {MAX_TURNS:,}"
        raise LimitReached(message, loop.at.text, f"this loop has {turns:,}, and those around it {scope.turns:,}")
    return replace(scope, turns=scope.turns * turns)


def _allow_empty(machine: Machine, node: nodes.AllowEmpty, scope: Scope) -> Scope:
    others = scope.may_be_empty - {node.subject}
    return replace(scope, may_be_empty=others | {node.subject} if node.allowed else others)


_STEPS: dict[type[Statement], Callable[[Machine, Any, Scope], Scope]] = {
    nodes.Boxes: selecting.narrow_boxes,
    nodes.Shelves: selecting.narrow_shelves,
    nodes.Range: selecting.cut_range,
    nodes.Chain: _chain,
    nodes.Independent: _independent,
    nodes.Cases: _cases,
    nodes.If: _if,
    nodes.ForEachShelf: _foreach_shelf,
    nodes.ForEachBox: _foreach_box,
    nodes.ForEachDo: _foreach_do,
    nodes.Move: moving.move,
    nodes.TagAndMove: moving.tag_and_move,
    nodes.Swap: moving.swap,
    nodes.Fill: moving.fill,
    nodes.SetMode: moving.set_mode,
    nodes.SetRules: moving.set_rules,
    nodes.AllowEmpty: _allow_empty,
    nodes.Tag: changing.tag,
    nodes.TagDuring: changing.tag_during,
    nodes.TagShelves: changing.tag_included_shelves,
    nodes.Delete: changing.delete,
    nodes.FullShelves: changing.use_full_shelves,
    nodes.ResizeShelves: changing.resize_shelves,
    nodes.SplitShelves: changing.split_shelves,
    nodes.ResizeBoxes: changing.resize_boxes,
    nodes.Assert: tracing.check,
    nodes.Trace: tracing.trace,
    nodes.TraceSource: tracing.trace_source,
}
