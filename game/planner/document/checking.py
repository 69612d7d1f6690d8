"""Refuses a change that could not be made in a real aisle, and works out what must follow from one that can."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from game.core.english import capitalised
from game.core.session import Refused
from game.planner import limits
from game.planner.document.naming import is_heap
from game.planner.engine.history import BoxChange
from game.planner.model import ORIENTATIONS, ORIGIN, Box, BoxRecord, Shelf, Vector, Warehouse
from game.planner.model.box import DEFAULT_PRIORITIES
from game.planner.model.edits import Add, ChangeRacks, Move, NewShelf, Placing, ShelfChange, Turn
from game.planner.model.geometry import DEFAULT_ORIENTATIONS, Option
from game.planner.placement.room import fill, settle
from game.planner.placement.rules import options_for
from game.planner.placement.stacking import Cause, Stacks, solid


def check_move(warehouse: Warehouse, change: Move) -> Move:
    """Gives each box just its last place, and leaves out those that stay where they are."""
    placings = {}
    for placing in change.placings:
        box, shelf = warehouse.boxes[placing.box], named_shelf(warehouse, placing.shelf)
        check_orientations(placing.orientation, most=1)
        placings[box] = placing._replace(offset=ORIGIN) if is_heap(warehouse, shelf) else placing
    going = {box: to for box, to in placings.items() if (box.shelf.id, box.offset, box.orientation) != to[1:]}
    _check_places(warehouse, going.items(), {box.id for box in going})
    return Move(tuple(going.values()))


def check_add(warehouse: Warehouse, change: Add) -> str:
    """Returns the orientation in which the new boxes wait: the first that the plan's rules allow them."""
    if not change.style.strip():
        raise Refused("A box needs a name")
    if change.count < 1 or len(change.places) not in (0, change.count):
        raise Refused("Add at least one box, and give a place for each of them or for none")
    check_size(change.size)
    check_tags(change.tags)
    check_orientations(change.allowed or DEFAULT_ORIENTATIONS)
    tags = {key: (value,) if value else () for key, value in change.tags.items()}
    allowed, shelf = change.allowed or DEFAULT_ORIENTATIONS, warehouse.pending_shelf
    model = BoxRecord(
        *(0, change.style, change.content, change.size, shelf.id, ORIGIN, allowed[0], allowed, not change.allowed),
        *(tags, DEFAULT_PRIORITIES, "", 0, 0),
    )
    for place in change.places:
        named_shelf(warehouse, place.shelf)
        check_orientations(place.orientation, most=1)
    placed = model._replace(tags={}) if change.is_found else model
    _check_places(warehouse, ((placed._replace(id=-at), to) for at, to in enumerate(change.places, 1)), set())
    return options_for(warehouse, Box().assign(model, shelf), shelf)[0].orientation


def check_racks(warehouse: Warehouse, change: ChangeRacks) -> None:
    shown = [each for run in change.added for bay in run for each in bay]
    new = [each for each in shown if isinstance(each, NewShelf)]
    for key in (*change.removed, *(each.shelf for each in change.changed), *(k for k in shown if isinstance(k, int))):
        named_shelf(warehouse, key)
    for shelf in map(warehouse.shelves.__getitem__, change.removed):
        if is_heap(warehouse, shelf):
            raise Refused(f"{shelf.name} cannot be removed, since boxes wait there")
    described: list[NewShelf | ShelfChange] = [*new, *change.changed]
    for each in described:
        if each.name is not None and not each.name.strip():
            raise Refused("A shelf needs a name")
        if each.size is not None:
            check_size(each.size)
        check_tags(each.tags)


def check_size(size: Vector) -> None:
    if not all(math.isfinite(side) and limits.SMALLEST_SIDE <= side <= limits.SIZE for side in size):
        raise Refused("Length, width and height must each be above 0")


def check_tags(tags: Mapping[str, str | None]) -> None:
    for key, value in tags.items():
        if value is not None and (not key.strip() or "=" in key or key.startswith("-")):
            raise Refused("A tag needs a name, which cannot start with - or hold =")


def check_orientations(symbols: str, most: int = len(ORIENTATIONS)) -> None:
    if not 0 < len(symbols) <= most or symbols.strip(ORIENTATIONS):
        raise Refused("That is no way for a box to lie")


def named_shelf(warehouse: Warehouse, key: int) -> Shelf:
    """The shelf, if a line of the plan can name it."""
    shelf = warehouse.shelves.get(key)
    if shelf is None:
        raise Refused("That shelf is no longer there")
    if warehouse.shelves_called(shelf.name)[0] is not shelf:
        raise Refused(f"Several shelves are called {shelf.name}, so a plan cannot tell them apart")
    return shelf


def turned(warehouse: Warehouse, change: Turn) -> Move:
    check_orientations(change.orientation, most=1)
    option = Option(change.orientation, most_depth=limits.BOXES_IN_A_ROW)
    placings: list[Placing] = []
    for shelf, boxes in _by_shelf(map(warehouse.boxes.__getitem__, change.boxes)).items():
        if is_heap(warehouse, shelf):
            placings += [Placing(box.id, shelf.id, ORIGIN, change.orientation) for box in boxes]
            continue
        stacks, homeless = _where_they_are(shelf, dict.fromkeys(boxes, change.orientation), placings)
        room = fill(stacks, homeless, lambda box: (option,), may_bury=True)
        for key, objection in room.left.items():
            raise Refused(f"{warehouse.boxes[key].name} cannot be turned: {objection.reason}")
        placings += room.placings
    return Move(tuple(placings))


def refitted(warehouse: Warehouse, boxes: Iterable[Box], allowed: str = ORIENTATIONS) -> Move:
    """New places for those that can no longer stand where they are: on the same shelf, or else on pending."""
    placings: list[Placing] = []
    for shelf, own in _by_shelf(box for box in boxes if not is_heap(warehouse, box.shelf)).items():
        lying = {box: box.orientation if box.orientation in allowed else "" for box in own}
        stacks, homeless = _where_they_are(shelf, lying, [])
        room = fill(stacks, homeless, partial(_options, warehouse, shelf), may_bury=True)
        if room.left and len(homeless) < len(own):
            # Those that could stay have left gaps between them, which stacking them all afresh may close.
            stacks, homeless = _where_they_are(shelf, dict.fromkeys(own, ""), [])
            afresh = fill(stacks, homeless, partial(_options, warehouse, shelf), may_bury=True)
            room = min(room, afresh, key=lambda each: len(each.left))
        placings += [*room.placings, *to_pending(warehouse, map(warehouse.boxes.__getitem__, room.left))]
    return Move(tuple(placings))


def settled(warehouse: Warehouse, changes: Iterable[BoxChange]) -> Move:
    """Where the boxes come to rest that stood on those which these changes took away, turned or made smaller."""
    ghosts: dict[int, list[BoxRecord]] = {}
    for _, before, after, *_ in changes:
        if before and (after is None or _standing(before) != _standing(after)):
            ghosts.setdefault(before.shelf_id, []).append(before._replace(id=-before.id))
    placings: list[Placing] = []
    for key, gone in ghosts.items():
        shelf = warehouse.shelves.get(key)
        if shelf and shelf.boxes and not is_heap(warehouse, shelf):
            as_it_was = Shelf(shelf.record())
            as_it_was.boxes = shelf.boxes | {ghost.id: Box().assign(ghost, shelf) for ghost in gone}
            room = settle(as_it_was, {ghost.id for ghost in gone})
            placings += [*room.placings, *to_pending(warehouse, map(warehouse.boxes.__getitem__, room.left))]
    return Move(tuple(placings))


def to_pending(warehouse: Warehouse, boxes: Iterable[Box]) -> Iterator[Placing]:
    return (Placing(box.id, warehouse.pending_shelf.id, ORIGIN, box.orientation) for box in boxes)


def _check_places(warehouse: Warehouse, going: Iterable[tuple[Box | BoxRecord, Placing]], gone: set[int]) -> None:
    stacks: dict[int, Stacks] = {}
    for box, placing in sorted(going, key=lambda pair: pair[1].offset[2]):
        shelf = warehouse.shelves[placing.shelf]
        if is_heap(warehouse, shelf):
            continue
        if shelf.id not in stacks:
            stacks[shelf.id] = Stacks.of(shelf, gone)
        if not all(map(math.isfinite, placing.offset)):
            raise Refused(f"That is no place on {shelf.name}")
        spot = solid(box, placing.offset, placing.orientation)
        objection = stacks[shelf.id].objection(spot, may_bury=True)
        # A box that only changes its place adds nothing to a shelf that is overloaded already.
        if objection and not (objection.cause is Cause.OVERLOAD and box.id in shelf.boxes):
            raise Refused(capitalised(f"{box.name} cannot go there on {shelf.name}: {objection.reason}"))
        stacks[shelf.id].add(spot)


def _where_they_are(shelf: Shelf, lying: Mapping[Box, str], kept: list[Placing]) -> tuple[Stacks, list[Box]]:
    """Lifts the boxes, and puts back those that can lie so at their own places. Returns the others."""
    stacks, homeless = Stacks.of(shelf, {box.id for box in lying}), []
    for box in sorted(lying, key=lambda box: (box.offset[2], box.offset)):
        spot = solid(box, orientation=lying[box] or None)
        objection = stacks.objection(spot, may_bury=True)
        if lying[box] and (objection is None or objection.cause is Cause.OVERLOAD):
            stacks.add(spot)
            kept.append(Placing(box.id, shelf.id, box.offset, lying[box]))
        else:
            homeless.append(box)
    return stacks, homeless


def _options(warehouse: Warehouse, shelf: Shelf, box: Box) -> Sequence[Option]:
    return options_for(warehouse, box, shelf)


def _standing(box: BoxRecord) -> object:
    return box.shelf_id, box.offset, box.extent


def _by_shelf(boxes: Iterable[Box]) -> dict[Shelf, list[Box]]:
    groups: dict[Shelf, list[Box]] = {}
    for box in boxes:
        groups.setdefault(box.shelf, []).append(box)
    return groups
