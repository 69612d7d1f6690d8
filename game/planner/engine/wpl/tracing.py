"""The WPL commands that only look: assertions and traces."""

from collections import Counter
from collections.abc import Iterator

from game.core.english import counted
from game.planner.engine.expansion import expand
from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.machine import Machine
from game.planner.engine.wpl.nodes import Word
from game.planner.engine.wpl.printer import format_step
from game.planner.engine.wpl.scope import Scope
from game.planner.faults import Fault
from game.planner.model import Box
from game.planner.model.numbers import dimensions
from game.planner.syntax.rules import rule_text

NAMES_IN_A_MESSAGE = 5


def check(machine: Machine, node: nodes.Assert, scope: Scope) -> Scope:
    noun = "box" if node.subject == "boxes" else "shelf"
    names = [item.name for item in (machine.boxes(scope) if noun == "box" else machine.shelves(scope))]
    if node.original_tests_boxes and bool(machine.listed_boxes(scope.boxes)) != bool(names):
        machine.differs("tests the boxes here, not the shelves")
    if bool(names) == node.some:
        return scope
    title = f"{node.title.text}: " if node.title else ""
    if node.some:
        raise Fault(f"{title}expected some {noun} here, but none is included", code="assertion")
    counts = Counter(names)
    listed = [name if count == 1 else f"{count} × {name}" for name, count in counts.most_common(NAMES_IN_A_MESSAGE)]
    more = ", …" if len(counts) > NAMES_IN_A_MESSAGE else ""
    found = counted(len(names), noun, node.subject)
    raise Fault(f"{title}expected no {noun} here, but found {found}: {', '.join(listed)}{more}", code="assertion")


def trace(machine: Machine, node: nodes.Trace, scope: Scope) -> Scope:
    _say(machine, node, node.title, list(_TOPICS[node.topic](machine, node, scope)))
    return scope


def trace_source(machine: Machine, node: nodes.TraceSource, scope: Scope) -> Scope:
    _say(machine, node, node.title, format_step(node.block).splitlines())
    return machine.run(node.block, scope)


def _say(machine: Machine, node: nodes.Statement, title: Word | None, lines: list[str]) -> None:
    heading = f"{title.text if title else node.at.text} (line {node.at.line})"
    machine.context.say("\n  ".join([heading, *lines]), trace=True)


def _counts(machine: Machine, node: nodes.Trace, scope: Scope) -> Iterator[str]:
    boxes, shelves = machine.existing_boxes(scope.boxes.excluded), machine.existing_shelves(scope.shelves.excluded)
    yield f"boxes: {len(machine.boxes(scope)):,} included, {len(boxes):,} excluded"
    yield f"shelves: {len(machine.shelves(scope)):,} included, {len(shelves):,} excluded"


def _boxes(machine: Machine, node: nodes.Trace, scope: Scope) -> Iterator[str]:
    def label(box: Box, number: int) -> str:
        return expand(machine.context, node.label.text, box, number) if node.label else box.name

    for heading, boxes in (
        ("included", machine.boxes(scope)),
        ("excluded", machine.existing_boxes(scope.boxes.excluded)),
    ):
        yield f"{heading}: {', '.join(label(box, number) for number, box in enumerate(boxes, 1)) or 'none'}"


def _shelves(machine: Machine, node: nodes.Trace, scope: Scope) -> Iterator[str]:
    included = (f"{shelf.name} {dimensions(shelf.min)}" for shelf in machine.shelves(scope))
    excluded = (shelf.name for shelf in machine.existing_shelves(scope.shelves.excluded))
    yield f"included: {', '.join(included) or 'none'}"
    yield f"excluded: {', '.join(excluded) or 'none'}"


def _orientations(machine: Machine, node: nodes.Trace, scope: Scope) -> Iterator[str]:
    yield from (f"{rule.text} (set in this chain)" for rule in scope.rules)
    for selector, options in machine.warehouse.rules:
        yield f"{rule_text(options)} for {selector or 'every box'}"
    if not scope.rules and not machine.warehouse.rules:
        yield "no rules: each box uses its own orientations"


_TOPICS = {"count": _counts, "boxes": _boxes, "shelves": _shelves, "orientation": _orientations}
