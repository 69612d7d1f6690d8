"""Where boxes would go on a shelf as it is now, and where the rest come to rest when some are taken away."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple, TypeVar

from game.planner import limits
from game.planner.model import ORIGIN, Box, Shelf, Vector, turn
from game.planner.model.edits import Placing
from game.planner.model.geometry import TOLERANCE, Option, minus, volume
from game.planner.model.numbers import centimetres
from game.planner.model.tags import WAYS
from game.planner.placement.cells import Place
from game.planner.placement.stacking import (
    AXIS_NAMES,
    FIRM_SHARE,
    AnyBox,
    Cause,
    Objection,
    Solid,
    Stacks,
    is_before,
    shares,
    solid,
)
from game.planner.placement.tiling import fitting

_Box = TypeVar("_Box", bound=AnyBox)
_Spot = tuple[Solid, str]
"""A box at its new place, and its orientation."""


class Room(NamedTuple):
    placings: tuple[Placing, ...]
    """In an order in which the boxes can be put in, one at a time."""
    left: dict[int, Objection]
    """Why each of the others found no place, by id."""


def find_room(
    shelf: Shelf,
    boxes: Iterable[_Box],
    options_of: Callable[[_Box], Sequence[Option]],
    gone: Collection[int] = (),
    *,
    may_bury: bool = False,
) -> Room:
    """Those of `boxes` that are on the shelf already count as lifted off it, like those whose ids are in `gone`."""
    boxes = list(boxes)
    return fill(Stacks.of(shelf, {*gone, *(box.id for box in boxes)}), boxes, options_of, may_bury=may_bury)


def fill(
    stacks: Stacks, boxes: Iterable[_Box], options_of: Callable[[_Box], Sequence[Option]], *, may_bury: bool = False
) -> Room:
    """Adds to `stacks` what fits: on top of its like first, then from the left, each column from the back.

    With `may_bury`, boxes that find no better place go on or before other products.
    """
    kinds: dict[tuple[str, str, Vector, tuple[Option, ...]], list[_Box]] = {}
    for box in boxes:
        kinds.setdefault((box.style, box.content, box.size, tuple(options_of(box))), []).append(box)
    waiting = sorted(((kind[3], alike) for kind, alike in kinds.items()), key=lambda kind: -volume(kind[1][0].size))
    placings = []
    for burying in (False, True)[: 1 + may_bury]:
        for options, alike in waiting:
            for spot, orientation in _best_spots(stacks, alike, options, burying):
                stacks.add(spot)
                placings.append(Placing(spot.id, stacks.shelf.id, spot.near, orientation))
            alike[:] = [box for box in alike if box.id not in stacks.solids]
    left: dict[int, Objection] = {}
    for options, alike in waiting:
        if alike:
            left.update(dict.fromkeys((box.id for box in alike), _why_no_room(stacks, alike[0], options)))
    return Room(tuple(placings), left)


def settle(shelf: Shelf, gone: Collection[int]) -> Room:
    """Where the boxes that lose their support come to rest: straight down, or else elsewhere on the shelf.

    Boxes that keep what support they had are not listed. Those in `left` can stand nowhere on the shelf.
    """
    if not any(box_id in shelf.boxes for box_id in gone):
        return Room((), {})
    before, after = Stacks.of(shelf), Stacks.of(shelf, gone)
    placings = []
    toppled: list[Box] = []
    for box in sorted(after.solids.values(), key=lambda box: (box.near[2], -box.near[1])):
        if after.support(box) >= min(FIRM_SHARE, before.support(box) - TOLERANCE):
            continue
        after.remove(box.id)
        x, y, z = box.near
        under = [other for other in after.between(x, box.far[0]) if other.near[2] < z and shares(box, other, 1)]
        real = shelf.boxes[box.id]
        dropped = solid(real, (x, y, max((other.far[2] for other in under), default=0.0)))
        if dropped.near[2] < z and after.support(dropped) >= FIRM_SHARE:
            after.add(dropped)
            placings.append(Placing(box.id, shelf.id, dropped.near, real.orientation))
        else:
            toppled.append(real)
    rest = fill(after, toppled, lambda box: (Option(box.orientation),), may_bury=True)

    def last_resorts(box: Box) -> list[Option]:
        """Further back, or lying as a box of its size lay that has gone."""
        lay = sorted({old.orientation for old in map(shelf.boxes.get, gone) if old and old.size == box.size})
        ways = [way for way in lay if way != box.orientation and way in "".join(box.tags.get(WAYS, (way,)))]
        return [Option(way, most_depth=limits.BOXES_IN_A_ROW) for way in (box.orientation, *ways)]

    last = fill(after, [box for box in toppled if box.id in rest.left], last_resorts, may_bury=True)
    return Room((*placings, *rest.placings, *last.placings), last.left)


def on_top(stacks: Stacks, left: float, right: float, box: Box, options: Sequence[Option], most: int) -> list[Place]:
    """Places for boxes like this one on and before its like, within a stretch of the length, whatever the load."""
    shelf, there = stacks.shelf, stacks.between(left, right)
    _, depth, height = shelf.max
    spare = (right - left) * depth * height - math.fsum(volume(minus(each.far, each.near)) for each in there)
    most = min(most, int(spare / box.volume + TOLERANCE))
    if most < 1:
        return []
    record = shelf.record() if isinstance(shelf, Shelf) else shelf
    stretch = Stacks(record._replace(max=(min(right, shelf.max[0]), depth, height), tags={}))
    stretch.add(Solid(0, "", "", ORIGIN, (left, depth, height)))
    for each in there:
        stretch.add(each)
    first = min(0, *stretch.solids) - 1
    copies = [box.record()._replace(id=first - at) for at in range(most)]
    return [(spot.near, orientation) for spot, orientation in _best_spots(stretch, copies, options, False)]


def has_ample_room(stacks: Stacks, box: AnyBox, options: Sequence[Option], count: int) -> bool:
    """Whether plain grids in the free stretches would hold twice so many, so that there is no need to try."""
    shelf = stacks.shelf
    if solid(box).kg * count > stacks.most_kg - stacks.kg:
        return False
    lengths = [max(0.0, min(right, shelf.min[0]) - left) for left, right in free_stretches(stacks)]
    for option in options:
        width, depth, height = turn(box.size, option.orientation)
        if option.most_columns is None and option.most_levels is None:
            columns, rows = sum(length // width for length in lengths), min(option.most_depth, shelf.min[1] // depth)
            if columns * rows * (shelf.min[2] // height) >= 2 * count:
                return True
    return False


def too_big(shelf_name: str, room: Vector, size: Vector, options: Sequence[Option]) -> Objection | None:
    """Whether the box would not go in even if the shelf were empty, with the nearest miss."""
    misses = []
    for option in options:
        extent = turn(size, option.orientation)
        lack, axis = max((extent[axis] - room[axis], axis) for axis in range(3))
        if lack <= TOLERANCE:
            return None
        misses.append((lack, f"{centimetres(extent[axis])} of {AXIS_NAMES[axis]}", centimetres(room[axis])))
    if not misses:
        return Objection(Cause.TOO_BIG, "its orientation rule allows it no way to lie")
    _, needed, there = min(misses)
    return Objection(Cause.TOO_BIG, f"it needs {needed}, and {shelf_name} has {there}")


def _best_spots(stacks: Stacks, boxes: Sequence[AnyBox], options: Sequence[Option], may_bury: bool) -> list[_Spot]:
    """Tries each orientation first. The best places most, and leaves most of the shelf's length free."""
    best: list[_Spot] = []
    best_score = (0, 0.0)
    if not boxes:
        return best
    taken, size = _length_taken(stacks), boxes[0].size
    ways = [(turn(size, option.orientation), option[2:]) for option in options]
    options = [option for at, option in enumerate(options) if ways[at] not in ways[:at]]
    for first in range(len(options)):
        spots: list[_Spot] = []
        for option in (options[first], *options[:first], *options[first + 1 :]):
            spots += _pour(stacks, boxes[len(spots) :], option, may_bury)
        score = len(spots), round(taken - _length_taken(stacks), 4)
        for spot, _ in spots:
            stacks.remove(spot.id)
        if spots and score > best_score:
            best, best_score = spots, score
        if not spots:
            break
    return best


def _pour(stacks: Stacks, boxes: Sequence[AnyBox], option: Option, may_bury: bool) -> Iterator[_Spot]:
    """Adds the first so many of these like boxes to `stacks`, all lying one way."""
    if not boxes:
        return
    shelf, model = stacks.shelf, solid(boxes[0], ORIGIN, option.orientation)
    width, depth, height = model.far
    rows = min(option.most_depth, fitting(shelf.min[1], shelf.max[1] + TOLERANCE, depth))
    if not rows or stacks.outside(model):
        return
    ceiling = shelf.max[2] if option.most_levels is None else min(shelf.max[2], option.most_levels * height)
    columns = {box.near[0] for box in stacks.solids.values() if box.is_like(model)}
    edges = {0.0, *(round(box.far[0], 6) for box in stacks.solids.values())}
    edges.update(box.near[0] for box in stacks.solids.values() if may_bury)
    starts = [(x not in columns, x) for x in columns | edges]
    heapify(starts)
    placed = 0
    while starts:
        is_new, x = heappop(starts)
        if x + width > shelf.max[0] + TOLERANCE:
            continue
        if is_new and option.most_columns is not None and len(columns) >= option.most_columns:
            return
        there = stacks.between(x, x + width)
        hindrances = list(there)
        lines = {box.near[1] for box in there if may_bury or box.is_like(model)}
        lines = {y for y in lines if y < option.most_depth * depth - TOLERANCE}
        for y in sorted(lines.union(round(row * depth, 6) for row in range(rows)), reverse=True):
            under = [box.far[2] for box in there if box.far[1] > y + TOLERANCE and box.near[1] < y + depth - TOLERANCE]
            z = base = round(max(under, default=0.0), 6)
            while z + height <= ceiling + TOLERANCE:
                spot = solid(boxes[placed], (x, y, z), option.orientation)
                if spot.kg and stacks.overload(spot):
                    return
                if any(is_before(box, spot) for box in hindrances):
                    break
                # Straight on top of the last, it is firm and touches nothing.
                is_plain = z > base and (may_bury or not hindrances)
                if stacks.outside(spot) if is_plain else stacks.objection(spot, may_bury=may_bury):
                    break
                stacks.add(spot)
                there.append(spot)
                columns.add(x)
                yield spot, option.orientation
                placed += 1
                if placed == len(boxes):
                    return
                z = round(z + height, 6)
        if x in columns and (following := round(x + width, 6)) not in edges:
            edges.add(following)
            heappush(starts, (True, following))


def free_stretches(stacks: Stacks) -> list[tuple[float, float]]:
    """The parts of the shelf's length that no box takes up, from the left."""
    stretches, reached = [], 0.0
    for left, right in sorted({(box.near[0], box.far[0]) for box in stacks.solids.values()}):
        if min(left, stacks.shelf.max[0]) > reached + TOLERANCE:
            stretches.append((reached, min(left, stacks.shelf.max[0])))
        reached = max(reached, right)
    if stacks.shelf.max[0] > reached + TOLERANCE:
        stretches.append((reached, stacks.shelf.max[0]))
    return stretches


def _length_taken(stacks: Stacks) -> float:
    return stacks.shelf.max[0] - sum(right - left for left, right in free_stretches(stacks))


def _why_no_room(stacks: Stacks, box: AnyBox, options: Sequence[Option]) -> Objection:
    shelf = stacks.shelf
    if objection := too_big(shelf.name, shelf.max, box.size, options) or stacks.overload(solid(box)):
        return objection
    fit = [option for option in options if not too_big("", shelf.max, box.size, [option])]
    needed = min(turn(box.size, option.orientation)[0] for option in fit)
    stretches = [(left, right) for left, right in free_stretches(stacks) if left <= shelf.min[0] + TOLERANCE]
    free = max((right - left for left, right in stretches), default=0.0)
    if free + TOLERANCE >= needed:
        return Objection(Cause.FULL, f"its orientation rule limits how many may stand on {shelf.name}")
    gap = f"the widest gap on {shelf.name} is {centimetres(free)}" if free else f"{shelf.name} has none free"
    return Objection(Cause.FULL, f"it needs {centimetres(needed)} of length, and {gap}")
