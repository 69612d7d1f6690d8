"""The WPL commands that tag, delete and resize, some of them only while a block runs."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.planner.engine.splitting import join_shelf, needs_box, split_shelf, split_size, uses_box
from game.planner.engine.tagging import retag, tag_boxes, tag_shelves
from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.machine import Machine
from game.planner.engine.wpl.nodes import Word
from game.planner.engine.wpl.scope import Scope
from game.planner.engine.wpl.selecting import given_or_all, narrow_boxes, narrow_shelves
from game.planner.model import Box, Shelf, Vector
from game.planner.model.geometry import outermost
from game.planner.syntax.formulas import parse_formula
from game.planner.syntax.operations import opposite, parse_operations


def tag(machine: Machine, node: nodes.Tag, scope: Scope) -> Scope:
    operations = parse_operations(machine.reach(node.tags))
    tag_boxes(machine.context, machine.boxes(scope), operations)
    if node.toggle:
        tag_boxes(machine.context, machine.existing_boxes(scope.boxes.excluded), opposite(operations))
    return scope


def tag_included_shelves(machine: Machine, node: nodes.TagShelves, scope: Scope) -> Scope:
    tag_shelves(machine.context, machine.shelves(scope), parse_operations(machine.reach(node.tags)))
    return scope


def delete(machine: Machine, node: nodes.Delete, scope: Scope) -> Scope:
    for box in machine.boxes(scope):
        machine.warehouse.remove_box(box)
    rest = (scope.parent or scope).boxes
    if machine.as_original and not scope.parent:
        rest = rest.divided((), ())
    elif rest.included:
        rest = replace(rest, included=tuple(machine.listed_boxes(rest)))
    return replace(scope, boxes=rest, survivors=True)


def tag_during(machine: Machine, node: nodes.TagDuring, scope: Scope) -> Scope:
    boxes = machine.boxes(given_or_all(machine, node.boxes, scope))
    return _run_tagged(machine, boxes, node.tags, node.block, scope)


def resize_boxes(machine: Machine, node: nodes.ResizeBoxes, scope: Scope) -> Scope:
    boxes = machine.boxes(given_or_all(machine, node.boxes, scope))
    models = boxes[:1] if node.size == "first" else boxes
    sides = map(min if node.size == "min" else max, zip(*(box.size for box in models), strict=True))
    # A box reads its size from these tags whenever it is tagged, so they keep the size through the whole block.
    tags = "#".join(f"'{axis}={math.floor(100 * side)}" for axis, side in zip("lwh", sides, strict=False))
    return _run_tagged(machine, boxes, replace(node.at, text=tags), node.block, scope)


def _run_tagged(machine: Machine, boxes: list[Box], tags: Word, block: nodes.Statement, scope: Scope) -> Scope:
    operations = parse_operations(machine.reach(tags))
    keys = {operation.key for operation in operations}
    before = {box: {key: box.tags[key] for key in keys if key in box.tags} for box in boxes}
    tag_boxes(machine.context, boxes, operations)
    try:
        return machine.run(block, scope)
    finally:
        for box in machine.existing_boxes(boxes):
            others = {key: values for key, values in box.tags.items() if key not in keys}
            retag(machine.context, box, others | before[box])


def use_full_shelves(machine: Machine, node: nodes.FullShelves, scope: Scope) -> Scope:
    shelves = machine.shelves(narrow_shelves(machine, node.shelves, scope))
    return _run_resized(machine, {shelf: shelf.max for shelf in shelves}, node.block, scope)


def resize_shelves(machine: Machine, node: nodes.ResizeShelves, scope: Scope) -> Scope:
    box = _model_box(machine, node.boxes, filter(None, node.formulas), scope)
    sizes = {}
    for shelf in machine.shelves(narrow_shelves(machine, node.shelves, scope)):
        length, width, height = (
            split_size(machine.warehouse, machine.reach(formula), shelf, box, axis) if formula else shelf.min[axis]
            for axis, formula in enumerate(node.formulas)
        )
        sizes[shelf] = length, width, height
    return _run_resized(machine, sizes, node.block, scope)


def _run_resized(machine: Machine, sizes: dict[Shelf, Vector], block: nodes.Statement, scope: Scope) -> Scope:
    before = {shelf: (shelf.min, shelf.max) for shelf in sizes}
    for shelf, size in sizes.items():
        machine.warehouse.resize_shelf(shelf, size, outermost(size, shelf.max))
    try:
        return machine.run(block, scope)
    finally:
        for shelf in machine.existing_shelves(sizes):
            machine.warehouse.resize_shelf(shelf, *before[shelf])


def split_shelves(machine: Machine, node: nodes.SplitShelves, scope: Scope) -> Scope:
    box = _model_box(machine, node.boxes, (cut.formula for cuts in node.cuts for cut in cuts), scope)
    parts: dict[Shelf, Sequence[Shelf]] = {}
    try:
        for shelf in machine.shelves(narrow_shelves(machine, node.shelves, scope)):
            xs, ys, zs = (_pieces(machine, cuts, shelf, box, axis) for axis, cuts in enumerate(node.cuts))
            machine.reach(node.at)
            if any(pieces[0] < side for pieces, side in zip((xs, ys, zs), shelf.min, strict=True)):
                parts[shelf] = split_shelf(machine.context, shelf, (xs, ys, zs))[1:]
        shelves = scope.shelves
        if shelves.included is not None:
            shelves = replace(shelves, included=(*shelves.included, *(part for new in parts.values() for part in new)))
        return machine.run(node.block, scope.with_shelves(shelves)).with_shelves(scope.shelves)
    finally:
        for shelf in parts:
            machine.has_split_shelves = True
            join_shelf(machine.context, shelf)


def _pieces(machine: Machine, cuts: Sequence[nodes.Cut], shelf: Shelf, box: Box | None, axis: int) -> list[float]:
    pieces: list[float] = []
    for formula, from_origin in ((cut.formula, cut.from_origin) for cut in cuts):
        value = split_size(machine.warehouse, machine.reach(formula), shelf, box, axis)
        size = value - sum(pieces) if from_origin else value
        if size > 0:
            pieces.append(size)
    return pieces or [shelf.min[axis]]


def _model_box(machine: Machine, boxes: nodes.Boxes | None, formulas: Iterable[Word], scope: Scope) -> Box | None:
    """The box that formulas measure. Finding it can mean sorting every box, so only if one of them does."""
    chosen = narrow_boxes(machine, boxes, scope)
    # The original measures no box unless one is named. Where it would then fail, the first included one serves.
    measures = needs_box if boxes is None and machine.as_original else uses_box
    if any(measures(parse_formula(formula.text)) for formula in formulas):
        return next(iter(machine.boxes(chosen)), None)
    return None
