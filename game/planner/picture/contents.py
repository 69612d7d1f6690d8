"""A shelf and its boxes as they were when a picture was taken, and how they look from the aisle.

The warehouse changes in place while tiles are still being painted, so pictures draw from these copies.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import combinations, starmap
from operator import attrgetter, itemgetter, mul
from typing import NamedTuple

from game.planner.model import ORIGIN, Box, ShelfRecord, Tags, Vector
from game.planner.model.geometry import TOLERANCE, overlap
from game.planner.picture.fullness import measured, share
from game.planner.picture.shapes import Area

GAUGE_SHIFT_TAGS = ("bar-gauge-x", "bar-gauge-y")
# Overlapping by less than this, in cm, hides nothing worth moving a label for.
SLIVER = 0.6
_MOST_PAIRS_TRIED = 80


class Item(NamedTuple):
    """What a picture needs of a box."""

    id: int
    offset: Vector
    far: Vector
    tags: Tags
    style: str
    content: str
    orientation: str


Snapshot = list[tuple[int, Vector, Vector, Tags, str, str, str]]
"""Items as plain tuples, which are three times quicker to make."""
_FIELDS = attrgetter(*Item._fields)
_CORNERS = itemgetter(1, 2)


class Stack(NamedTuple):
    """Boxes that stand exactly behind one another, nearest first. `z` is the height of their underside."""

    x: float
    z: float
    length: float
    height: float
    items: list[Item]
    nearness: tuple[float, int]
    """Stacks are painted in this order. Of two at one depth the newer is on top."""

    def holds_any(self, ids: frozenset[int]) -> bool:
        return not ids.isdisjoint(map(itemgetter(0), self.items))


_NEARNESS = itemgetter(5)


class Sight(NamedTuple):
    """What others leave to be seen of a stack. Areas are measured upward from the shelf's floor."""

    room: Area | None
    """The largest uncovered rectangle, for its label."""
    gauged: list[Item]
    """The boxes that its depth gauge shows: none if its corner is covered, since the one in front shows them."""


def snapshot(boxes: Iterable[Box]) -> Snapshot:
    return list(map(_FIELDS, boxes))


class Contents:
    """Everything is worked out when first needed, and kept for as long as the shelf does not change."""

    def __init__(self, shelf: ShelfRecord, boxes: Snapshot, is_holding: bool = False) -> None:
        self.shelf = shelf
        self.is_holding = is_holding
        """Whether boxes only wait there, so that it is never said to be full."""
        self.boxes = boxes
        self.near = self.far = ORIGIN
        if boxes:
            xs, ys, zs = zip(*map(itemgetter(1), boxes), strict=True)
            self.near = min(xs), min(ys), min(zs)
            xs, ys, zs = zip(*map(itemgetter(2), boxes), strict=True)
            self.far = max(xs), max(ys), max(zs)
        self.shifts_gauges = any("bar-gauge-x" in box[3] or "bar-gauge-y" in box[3] for box in boxes)
        self.heaped = is_holding and self._collide()
        """Whether the boxes lie in one another, as they do on the error and pending shelves, and are laid out."""
        self._fronts: dict[tuple[float, float], Front] = {}

    @cached_property
    def ids(self) -> frozenset[int]:
        return frozenset(map(itemgetter(0), self.boxes))

    @cached_property
    def volume(self) -> float:
        return sum((far[0] - x) * (far[1] - y) * (far[2] - z) for (x, y, z), far in map(_CORNERS, self.boxes))

    @cached_property
    def face_area(self) -> float:
        return sum((far[0] - near[0]) * (far[2] - near[2]) for near, far in map(_CORNERS, self.boxes))

    def used(self, measure: str) -> float:
        return self.volume if measure == "volume" else measured(self.far, measure)

    def fullness(self, measure: str) -> float:
        return share(self.used(measure), measured(self.shelf.max, measure))

    def front(self, length: float, height: float) -> "Front":
        """The boxes from the aisle. A heap is laid out to fit a face of this size."""
        key = (length, height) if self.heaped else (0.0, 0.0)
        if key not in self._fronts:
            items = list(map(Item._make, self.boxes))
            self._fronts[key] = Front(_laid_out(items, length, height) if self.heaped else stacked(items))
        return self._fronts[key]

    def _collide(self) -> bool:
        if len(self.boxes) > _MOST_PAIRS_TRIED:
            return len({box[1] for box in self.boxes}) < len(self.boxes)
        # A lone leftover keeps the offset that it had on some other shelf.
        outside = any(reach > side + TOLERANCE for reach, side in zip(self.far, self.shelf.max, strict=True))
        return (outside and self.near != ORIGIN) or any(
            overlap(first[1], first[2], second[1], second[2]) for first, second in combinations(self.boxes, 2)
        )


class Front:
    """Stacks, indexed by where they are along the shelf."""

    def __init__(self, stacks: list[Stack]) -> None:
        self.stacks = sorted(stacks, key=itemgetter(0))
        self.length = max((stack[0] + stack[2] for stack in stacks), default=0.0)
        self.height = max((stack[1] + stack[3] for stack in stacks), default=0.0)
        self._starts = [stack[0] for stack in self.stacks]
        self._longest = max(map(itemgetter(2), stacks), default=0.0)
        self._sights: dict[tuple[float, ...], Sight] = {}

    @cached_property
    def stack_of(self) -> dict[int, Stack]:
        return {item.id: stack for stack in self.stacks for item in stack.items}

    def within(self, left: float, low: float, right: float, high: float) -> list[Stack]:
        """The stacks that touch a rectangle, back to front."""
        span = self.stacks[bisect_left(self._starts, left - self._longest) : bisect_right(self._starts, right)]
        found = [
            stack for stack in span if stack[1] <= high and stack[1] + stack[3] >= low and stack[0] + stack[2] >= left
        ]
        found.sort(key=_NEARNESS)
        return found

    def sight(self, stack: Stack, picked: frozenset[int] | None = None) -> Sight:
        """Stacks that hold a `picked` box count as being in front of those that do not."""
        if picked:
            return self._look_at(stack, lambda each: (each.holds_any(picked), each.nearness))
        key = stack[:4]
        if key not in self._sights:
            self._sights[key] = self._look_at(stack, lambda each: (False, each.nearness))
        return self._sights[key]

    def _look_at(self, stack: Stack, rank: Callable[[Stack], tuple[bool, tuple[float, int]]]) -> Sight:
        x, z, length, height, items, _ = stack
        others = self.within(x + SLIVER, z + SLIVER, x + length - SLIVER, z + height - SLIVER)
        face = Area(x, z, length, height)
        if len(others) < 2:
            return Sight(face, items)
        behind = [other for other in others if rank(other) < rank(stack)]
        in_front = [Area(*other[:4]) for other in others if rank(other) > rank(stack)]
        room: Area | None = face
        for cover in in_front:
            room = room and _largest_beside(room, cover)
        if room is None or room[:2] != (x, z):
            return Sight(room, [])
        shared = [item for other in behind if face.contains(other.x + SLIVER, other.z + SLIVER) for item in other.items]
        return Sight(room, items + shared)


def stacked(items: Iterable[Item]) -> list[Stack]:
    faces: dict[tuple[float, float, float, float], list[Item]] = {}
    for item in items:
        (x, _, z), (right, _, top) = item[1], item[2]
        faces.setdefault((x, z, right - x, top - z), []).append(item)
    for group in faces.values():
        if len(group) > 1:
            group.sort(key=lambda item: (item.offset[1], -item.id))
    return [Stack(*face, group, (-group[0][1][1], group[0][0])) for face, group in faces.items()]


def _largest_beside(room: Area, cover: Area) -> Area | None:
    """The largest rectangle of `room` that `cover` leaves."""
    if not room.grown(-SLIVER).touches(cover):
        return room
    parts = (
        Area(room.x, room.y, cover.x - room.x, room.height),
        Area(cover.right, room.y, room.right - cover.right, room.height),
        Area(room.x, room.y, room.width, cover.y - room.y),
        Area(room.x, cover.bottom, room.width, room.bottom - cover.bottom),
    )
    usable = [part for part in parts if min(part.width, part.height) > SLIVER]
    return max(usable, key=lambda part: part.width * part.height, default=None)


def _laid_out(items: list[Item], length: float, height: float) -> list[Stack]:
    """Side by side in rows, like with like, and smaller than life if there is no other way to fit them."""
    flat = list(map(_lying_flat, items))
    # A heap of thousands has few sizes, and rounding is slow.
    tallest_first = {size: -round(size[1], 2) for size in set(flat)}
    order = sorted(
        (tallest_first[size], item.style, item.content, item.id, size, item)
        for size, item in zip(flat, items, strict=True)
    )
    sizes = list(map(itemgetter(4), order))
    area = sum(starmap(mul, sizes))
    shrink = min(1.0, math.sqrt(length * height / area), length / max(tallest_first)[0])
    while (rows := _in_rows(sizes, length / shrink))[1] * shrink > height + TOLERANCE:
        shrink *= 0.9
    return [
        Stack(x * shrink, z * shrink, wide * shrink, high * shrink, [item], (0.0, box_id))
        for (x, z), (_, _, _, box_id, (wide, high), item) in zip(rows[0], order, strict=True)
    ]


def _lying_flat(item: Item) -> tuple[float, float]:
    near, far = item[1], item[2]
    length, height = far[0] - near[0], far[2] - near[2]
    return (length, height) if length > height else (height, length)


def _in_rows(sizes: Sequence[tuple[float, float]], length: float) -> tuple[list[tuple[float, float]], float]:
    """The corner of each, and the height of them all."""
    corners = []
    x = z = top = 0.0
    for wide, high in sizes:
        if x and x + wide > length:
            x, z = 0.0, top
        corners.append((x, z))
        x += wide
        if z + high > top:
            top = z + high
    return corners, top
