"""Turns the search's counts into an exact place for each box, and says why each block goes where it does."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.planner.model import Box, Shelf
from game.planner.model.edits import Placing
from game.planner.model.geometry import volume
from game.planner.placement.cells import Place
from game.planner.placement.lanes import places_in_lanes
from game.planner.placement.stacking import Stacks
from game.planner.slotting.arrangement import Snapshot
from game.planner.slotting.job import Product
from game.planner.slotting.pieces import ON_TOP, Lot, Pile, Slot
from game.planner.slotting.problem import Problem
from game.planner.slotting.site import REACH


class Line(NamedTuple):
    """Boxes of one product that go to one shelf."""

    product: Product
    name: str
    shelf: int
    shelf_name: str
    sources: tuple[str, ...]
    placings: tuple[Placing, ...]
    why: str


class Layout(NamedTuple):
    lines: list[Line]
    stuck: list[Box]
    """They were given a place, but are under or behind a box that found none."""


_Blocks = dict[Lot, list[tuple[Slot, list[Place]]]]


def lay_out(problem: Problem, snapshot: Snapshot) -> Layout:
    blocks = _places(snapshot)
    going = {lot: list[Box]() for lot in blocks} | _lifted(problem, snapshot.lifted)
    wanted = {lot: sum(len(places) for _, places in found) for lot, found in blocks.items()}
    for box in problem.movers.homeless:
        if len(going.get(lot := problem.lot_of[box.id], ())) < wanted.get(lot, 0):
            going[lot].append(box)
    stuck = _stuck(problem, {box.id for boxes in going.values() for box in boxes})
    placed: dict[tuple[Shelf, Product], list[tuple[Box, Slot, Place]]] = {}
    for lot, found in blocks.items():
        boxes = [box for box in going[lot] if box not in stuck]
        for box, (slot, place) in zip(boxes, ((slot, each) for slot, places in found for each in places), strict=False):
            placed.setdefault((slot.shelf, (box.style, box.content)), []).append((box, slot, place))
    reasons = _Reasons(problem, [(box, slot.shelf) for group in placed.values() for box, slot, _ in group])
    lines = [
        Line(
            *(product, group[0][0].name, shelf.id, shelf.name),
            tuple(dict.fromkeys(box.shelf.name for box, _, _ in group)),
            tuple(Placing(box.id, shelf.id, *place) for box, _, place in group),
            reasons.why([box for box, _, _ in group], group[0][1]),
        )
        for (shelf, product), group in placed.items()
    ]
    return Layout(sorted(lines, key=lambda line: (line.product, line.shelf_name)), list(stuck))


def _places(snapshot: Snapshot) -> _Blocks:
    """For each lot, top-ups first."""
    lifted, lefts = set(snapshot.lifted), dict[Slot, float]()
    blocks: _Blocks = {}

    def turn(block: tuple[Slot, Lot, int]) -> tuple[object, ...]:
        slot, lot, _ = block
        return slot.form != ON_TOP, slot.shelf not in lot.homes, lot.boxes[0].name, lot.boxes[0].id, slot.shelf.id

    for slot, lot, count in sorted(snapshot.blocks, key=turn):
        if slot.form == ON_TOP:
            places = slot.places[:count]
        else:
            left = lefts[slot] if slot in lefts else slot.stretch(lifted.__contains__)[0]
            widths = lot.shape.widths[slot.form]
            places = places_in_lanes(lot.shape.lanes[slot.form], widths, count, left)
            lefts[slot] = left + widths[count]
        blocks.setdefault(lot, []).append((slot, places))
    return blocks


def _lifted(problem: Problem, piles: list[Pile]) -> dict[Lot, list[Box]]:
    boxes: dict[Lot, list[Box]] = {}
    for pile in sorted(piles, key=lambda pile: (pile.slot.shelf.id, pile.left)):
        for box in pile.boxes:
            boxes.setdefault(problem.lot_of[box.id], []).append(box)
    return boxes


def _stuck(problem: Problem, going: set[int]) -> dict[Box, None]:
    """The homeless come in an order in which they can be taken, so one pass finds all."""
    homeless, stuck = problem.movers.homeless, dict[Box, None]()
    shelves = {box.shelf for box in homeless if box.id not in going} & problem.site.spots.keys()
    stacks = {shelf: Stacks.of(shelf) for shelf in shelves}
    for box in homeless:
        there = stacks.get(box.shelf) if box.id in going else None
        if there and any(other.id not in going for other in there.in_the_way(there.solids[box.id])):
            going.remove(box.id)
            stuck[box] = None
    return stuck


class _Reasons:
    def __init__(self, problem: Problem, moves: list[tuple[Box, Shelf]]) -> None:
        self._problem, self._spots = problem, problem.site.spots
        gone = {box for box, _ in moves}
        staying = [(box, shelf) for shelf in self._spots for box in shelf.boxes.values() if box not in gone]
        self._stocked = {shelf for _, shelf in staying}
        self._known_bays = {(box.style, self._spots[shelf].bay) for box, shelf in staying}
        self._filled = Counter[Shelf]()
        self._shelves: dict[tuple[str, int], set[Shelf]] = {}
        for box, shelf in (*staying, *moves):
            self._filled[shelf] += round(box.volume)
            self._shelves.setdefault((box.style, self._spots[shelf].bay), set()).add(shelf)

    def why(self, boxes: list[Box], slot: Slot) -> str:
        return ", ".join([*islice(self._gains(boxes, slot.shelf), 1), self._merit(boxes[0], slot)])

    def _gains(self, boxes: list[Box], shelf: Shelf) -> Iterator[str]:
        """What is won by taking stored boxes from where they are."""
        sources = [each for each in dict.fromkeys(box.shelf for box in boxes) if each in self._spots]
        nearer = min((self._spots[each].walk for each in sources), default=0.0) - self._spots[shelf].walk
        if self._problem.job.prefer == "picking" and nearer >= 1:
            yield f"{nearer:,.0f} m nearer"
        if emptied := [each.name for each in sources if each not in self._filled]:
            yield f"frees {emptied[0]}" if len(emptied) == 1 else f"frees {len(emptied)} shelves"
        for box in boxes:
            if box.shelf in self._spots and box.id in self._problem.movers.optional:
                yield "makes room" if (box.style, self._spots[box.shelf].bay) in self._shelves else "one place fewer"
                break

    def _merit(self, box: Box, slot: Slot) -> str:
        shelf, spot = slot.shelf, self._spots[slot.shelf]
        if slot.form == ON_TOP:
            return "tops up its stack"
        if shelf in self._problem.lot_of[box.id].homes and shelf in self._stocked:
            return "joins its like"
        if (box.style, spot.bay) in self._known_bays:
            return "same bay as its style"
        if self._problem.job.prefer == "picking":
            return f"{spot.walk:,.0f} m from the bench{', within reach' * (spot.height <= REACH)}"
        if shelf in self._stocked:
            return "fills a gap"
        fill = f"shelf {self._filled[shelf] / volume(shelf.max):.0%} full"
        return f"kept together, {fill}" if len(self._shelves[box.style, spot.bay]) > 1 else f"best fit, {fill}"
