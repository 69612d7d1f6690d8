"""Turns a typed edit into plan text. Each of its changes is checked against what the ones before it have left."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.core.problems import InputError
from game.core.session import Refused
from game.planner.document import checking
from game.planner.document.naming import Namer
from game.planner.document.whp_writing import whp_text
from game.planner.document.writing import add_lines, edits_lines, racks_lines, section
from game.planner.document.written import read_sections, refusal
from game.planner.engine.history import Step, rewind
from game.planner.engine.runner import apply_plan
from game.planner.engine.sections.edits import SAME_SIDE
from game.planner.faults import Fault
from game.planner.model import ORIENTATIONS, BoxRecord, Warehouse
from game.planner.model.edits import Add, Change, ChangeRacks, Move, Remove, Reshape, Sections, Tag, Turn
from game.planner.model.geometry import DEFAULT_ORIENTATIONS
from game.planner.model.tags import WAYS
from game.planner.placement.stacking import Stacks, solid
from game.planner.reports.wording import grouped
from game.planner.stockwork.catalogue import SEEN_ON


class Draft(NamedTuple):
    sections: str
    stand_ins: dict[int, int]
    """By id, the boxes that took the part of like ones in a heap."""


def draft(warehouse: Warehouse, changes: Iterable[Change], base: Path, *, for_original: bool) -> Draft:
    """Raises Refused. The warehouse ends as it was. With `for_original`, its language is used wherever it will do."""
    drafter = _Drafter(warehouse, base, for_original)
    try:
        # A whole delivery makes one section.
        for are_new, group in groupby(changes, lambda change: isinstance(change, Add) and not change.places):
            alike = list(group)
            if are_new:
                drafter.add([change for change in alike if isinstance(change, Add)])
            for change in () if are_new else alike:
                drafter.make(change)
    except InputError as error:
        raise refusal(error.problems[0]) from error
    finally:
        rewind(warehouse, drafter.steps)
    if not drafter.texts:
        raise Refused("That would change nothing")
    return Draft("".join(drafter.texts), drafter.stand_ins)


class _Drafter:
    def __init__(self, warehouse: Warehouse, base: Path, for_original: bool) -> None:
        self._warehouse, self._base, self._for_original = warehouse, base, for_original
        self.texts: list[str] = []
        self.steps: list[Step] = []
        self.stand_ins: dict[int, int] = {}

    def make(self, change: Change) -> None:
        warehouse, first = self._warehouse, len(self.steps)
        match change:
            case Add() if change.places and self._for_original:
                self._add_and_move(change)
            case Add():
                self.add([change])
            case Move():
                ids = self._ids([placing.box for placing in change.placings])
                placings = tuple(placing._replace(box=key) for placing, key in zip(change.placings, ids, strict=True))
                self._write(checking.check_move(warehouse, Move(placings)))
            case Turn():
                turned = checking.turned(warehouse, replace(change, boxes=self._distinct(change.boxes)))
                self._write(checking.check_move(warehouse, turned))
            case Tag():
                checking.check_tags(change.changes)
                self._write(replace(change, boxes=self._distinct(change.boxes) if change.changes else ()))
            case Remove():
                self._write(Remove(self._distinct(change.boxes)))
            case Reshape():
                self._reshape(change)
            case ChangeRacks():
                self._change_racks(change)
            case Sections():
                self._keep(change.text.rstrip("\n") + "\n")
        if not isinstance(change, Sections):
            rest = checking.settled(warehouse, (each for step in self.steps[first:] for each in step.boxes))
            # Taking one carton out does not carry those on top of it off to the pending shelf.
            fallen = (warehouse.boxes[each.box] for each in rest.placings if each.shelf == warehouse.pending_shelf.id)
            for name, boxes in grouped(
                fallen if isinstance(change, Remove) else (), lambda box: box.shelf.name
            ).items():
                self._write(Tag(tuple(box.id for box in boxes), {SEEN_ON: name}))
            self._write(rest)
        if isinstance(change, Move):
            moved = (warehouse.boxes[each.id] for step in self.steps[first:] for each in step.boxes if each.after)
            shelved = (box.id for box in moved if SEEN_ON in box.tags and box.shelf is not warehouse.pending_shelf)
            self._write(Tag(tuple(dict.fromkeys(shelved)), {SEEN_ON: None}))

    def add(self, changes: Sequence[Add]) -> None:
        adds = [replace(each, tags={**each.tags, WAYS: each.allowed}) if each.allowed else each for each in changes]
        lines: list[str] = []
        for add in adds:
            waiting = checking.check_add(self._warehouse, add)
            # The original's new boxes all wait in one orientation, whatever the plan's rules say.
            lines += add_lines(self._warehouse, add, DEFAULT_ORIENTATIONS[0] if self._for_original else waiting)
        self._keep(section("Edits", lines), adds)

    def _add_and_move(self, change: Add) -> None:
        """The original can only make boxes on the pending shelf."""
        checking.check_add(self._warehouse, change)
        self.add([replace(change, places=())])
        ids = self._ids([each.id for each in self.steps[-1].boxes])
        self._write(Move(tuple(place._replace(box=key) for place, key in zip(change.places, ids, strict=True))))

    def _reshape(self, change: Reshape) -> None:
        boxes = self._distinct(change.boxes)
        if change.size is not None:
            checking.check_size(change.size)
            self._write(
                Reshape(tuple(key for key in boxes if self._warehouse.boxes[key].size != change.size), change.size)
            )
        if change.allowed is not None:
            checking.check_orientations(change.allowed or ORIENTATIONS)
            boxes = self._distinct(change.boxes)
            self._write(Tag(boxes, {WAYS: change.allowed or None}))
        changed = map(self._warehouse.boxes.__getitem__, boxes)
        self._write(checking.refitted(self._warehouse, changed, change.allowed or ORIENTATIONS))

    def _change_racks(self, change: ChangeRacks) -> None:
        warehouse = self._warehouse
        checking.check_racks(warehouse, change)
        homeless = [box for key in change.removed for box in warehouse.shelves[key].boxes.values()]
        self._write(Move(tuple(checking.to_pending(warehouse, homeless))))
        if lines := list(racks_lines(warehouse, change)):
            self._keep(section("Racks", lines))
        shelves = [
            warehouse.shelves[each.shelf] for each in change.changed if each.size and each.shelf in warehouse.shelves
        ]
        outside = [box for shelf in shelves for box in shelf.boxes.values() if Stacks(shelf).outside(solid(box))]
        self._write(checking.refitted(warehouse, outside))

    def _ids(self, keys: Sequence[int]) -> tuple[int, ...]:
        """The boxes that a line will take for these."""
        present = [self.stand_ins.get(key, key) for key in keys]
        if not self._warehouse.boxes.keys() >= set(present):
            raise Refused("That box is no longer there")
        swaps = Namer(self._warehouse).stand_ins(map(self._warehouse.boxes.__getitem__, present))
        self.stand_ins = swaps | {key: swaps.get(now, now) for key, now in self.stand_ins.items()}
        return tuple(swaps.get(key, key) for key in present)

    def _distinct(self, keys: Sequence[int]) -> tuple[int, ...]:
        return self._ids(list(dict.fromkeys(keys)))

    def _write(self, change: Move | Remove | Tag | Reshape) -> None:
        if lines := list(edits_lines(self._warehouse, change)):
            self._keep(section("Edits", lines), None if isinstance(change, Reshape) else change)

    def _keep(self, text: str, change: Move | Remove | Tag | list[Add] | None = None) -> None:
        step = self._run(text)
        if self._for_original and change is not None:
            step.revert(self._warehouse)
            text, step = self._in_whp(change, step) or (text, self._run(text))
        self.texts.append(text)
        self.steps.append(step)

    def _in_whp(self, change: Move | Remove | Tag | list[Add], wanted: Step) -> tuple[str, Step] | None:
        """Leaves it done, if the original's language can do it."""
        with suppress(Fault, InputError, Refused, ValueError):
            text = whp_text(self._warehouse, change)
            step = self._run(text)
            if _do_the_same(step, wanted):
                return text, step
            step.revert(self._warehouse)
        return None

    def _run(self, text: str) -> Step:
        return apply_plan(self._warehouse, read_sections(text, self._warehouse, self._base))[0]


def _do_the_same(one: Step, other: Step) -> bool:
    """The original cuts a box's sides to hundredths whenever it tags it, as it must to give it a place."""

    def results(step: Step) -> list[BoxRecord]:
        last = {change.id: change.after for change in step.boxes}
        return sorted(filter(None, last.values()), key=lambda box: (_seen(box), box.size))

    pairs = list(zip(results(one), results(other), strict=False))
    return (
        {change.id for change in one.boxes} == {change.id for change in other.boxes}
        and len(pairs) == len(results(one)) == len(results(other))
        and all(_seen(a) == _seen(b) and math.dist(a.size, b.size) < 2 * SAME_SIDE for a, b in pairs)
    )


def _seen(box: BoxRecord) -> tuple[object, ...]:
    offset = [round(side, 4) for side in box.offset]
    return box.style, box.content, box.shelf_id, offset, box.orientation, sorted(box.tags.items())
