"""Support and access: whether a box can really stand at a place on a shelf, and be got at there.

Depth 0 is the front. Stock that breaks these rules is an obstacle like any other: only a new place is judged.
"""

import math
from collections.abc import Collection, Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from game.planner.model import Box, BoxRecord, Shelf, ShelfRecord, Tags, Vector, turn
from game.planner.model.geometry import TOLERANCE, plus
from game.planner.model.numbers import centimetres

FIRM_SHARE = 0.7
"""How much of a box's base must rest on something."""
RESTING_GAP = 0.5
"""In cm. A stocktake gives places in whole centimetres, so boxes that touch can seem this far apart."""
AXIS_NAMES = ("length", "depth", "height")
_MOST_STRIPS = 512

AnyBox = Box | BoxRecord
AnyShelf = Shelf | ShelfRecord


class Cause(Enum):
    TOO_BIG = "too big"
    OUTSIDE = "outside"
    OVERLAP = "overlap"
    UNSUPPORTED = "unsupported"
    BURIED = "buried"
    OVERLOAD = "overload"
    FULL = "full"


class Objection(NamedTuple):
    cause: Cause
    reason: str
    """A clause about the box, such as "it would stick out of A1 by 5 cm of height"."""


class Solid(NamedTuple):
    """A box at a place, with all that geometry needs of it."""

    id: int
    style: str
    content: str
    near: Vector
    far: Vector
    kg: float = 0.0

    @property
    def name(self) -> str:
        return f"{self.style}-{self.content}" if self.content else self.style

    def is_like(self, other: "Solid") -> bool:
        """Whether the two are one product, so that either serves a picker."""
        return self.style == other.style and self.content == other.content


def solid(box: AnyBox, offset: Vector | None = None, orientation: str | None = None) -> Solid:
    """The box where it is, or as it would be at another place."""
    near = box.offset if offset is None else offset
    far = plus(near, turn(box.size, orientation or box.orientation))
    return Solid(box.id, box.style, box.content, near, far, amount(box.tags, "kg") or 0.0)


def amount(tags: Tags, key: str) -> float | None:
    """The value of a tag such as `kg`, if it is one finite number that is not negative."""
    values = tags.get(key)
    if not values or len(values) > 1:
        return None
    try:
        number = float(values[0])
    except ValueError:
        return None
    return number if 0 <= number < math.inf else None


class Stacks:
    """A scratch copy of what stands on one shelf. Changing it changes no warehouse."""

    def __init__(self, shelf: AnyShelf, boxes: Iterable[AnyBox] = ()) -> None:
        self.shelf = shelf
        self.solids: dict[int, Solid] = {}
        self.kg = 0.0
        most_kg = amount(shelf.tags, "max-kg")
        self.most_kg = math.inf if most_kg is None else most_kg
        self._strip_width = max(20.0, shelf.max[0] / _MOST_STRIPS)
        self._strips: dict[int, dict[int, Solid]] = {}
        for box in boxes:
            self.add(solid(box))

    @classmethod
    def of(cls, shelf: Shelf, gone: Collection[int] = ()) -> "Stacks":
        """The shelf as it is now, without the boxes whose ids are in `gone`."""
        return cls(shelf, (box for box in shelf.boxes.values() if box.id not in gone))

    def add(self, box: Solid) -> None:
        """Unchecked."""
        self.solids[box.id] = box
        self.kg += box.kg
        for strip in self._strips_of(box.near[0], box.far[0]):
            self._strips.setdefault(strip, {})[box.id] = box

    def remove(self, box_id: int) -> Solid:
        box = self.solids.pop(box_id)
        self.kg -= box.kg
        for strip in self._strips_of(box.near[0], box.far[0]):
            del self._strips[strip][box_id]
        return box

    def between(self, left: float, right: float) -> list[Solid]:
        """The boxes that take up some of this stretch of the shelf's length."""
        found: dict[int, Solid] = {}
        for strip in self._strips_of(left, right):
            found.update(self._strips.get(strip, ()))
        left, right = left + TOLERANCE, right - TOLERANCE
        return [box for box in found.values() if box.far[0] > left and box.near[0] < right]

    def objection(self, box: Solid, *, may_bury: bool = False) -> Objection | None:
        """Why the box cannot stand there. With `may_bury`, other products may be in its way, or it in theirs."""
        if outside := self.outside(box):
            return outside
        others = self._around(box)
        for other in others:
            if shares(box, other, 1) and shares(box, other, 2):
                return Objection(Cause.OVERLAP, f"{other.name} is in the way")
        if (share := _support(box, others)) < FIRM_SHARE:
            lack = f"only {math.floor(share * 100)}% of it would rest on boxes" if share else "it would hang in the air"
            return Objection(Cause.UNSUPPORTED, lack)
        for other in () if may_bury else others:
            if not box.is_like(other) and (relation := _relation(box, other)):
                return Objection(Cause.BURIED, f"it would stand {relation} {other.name}")
        return self.overload(box)

    def outside(self, box: Solid) -> Objection | None:
        """A box must start within the shelf's minimum size, and end within its maximum."""
        shelf = self.shelf
        for axis, word in enumerate(AXIS_NAMES):
            if (excess := max(-box.near[axis], box.far[axis] - shelf.max[axis])) > TOLERANCE:
                return Objection(
                    Cause.OUTSIDE, f"it would stick out of {shelf.name} by {centimetres(excess)} of {word}"
                )
            if box.near[axis] > shelf.min[axis] + TOLERANCE:
                return Objection(Cause.OUTSIDE, f"it must start within {centimetres(shelf.min[axis])} of {word}")
        return None

    def overload(self, box: Solid) -> Objection | None:
        load = self.kg + (0.0 if box.id in self.solids else box.kg)
        if box.kg and load > self.most_kg + TOLERANCE:
            return Objection(
                Cause.OVERLOAD, f"{self.shelf.name} would carry {load:,.6g} kg, and may carry {self.most_kg:,.6g}"
            )
        return None

    def support(self, box: Solid) -> float:
        """The share of its base that rests on the shelf or on boxes."""
        return _support(box, self._around(box))

    def unsupported(self) -> list[Solid]:
        return [box for box in self.solids.values() if self.support(box) < FIRM_SHARE]

    def resting_on(self, box: Solid) -> list[Solid]:
        """The boxes that touch its top."""
        return [other for other in self._around(box) if _rests_on(other, box)]

    def above(self, box: Solid) -> list[Solid]:
        """The boxes over it, touching or not."""
        return [other for other in self._around(box) if is_above(other, box)]

    def before(self, box: Solid) -> list[Solid]:
        """The boxes between it and the aisle."""
        return [other for other in self._around(box) if is_before(other, box)]

    def in_the_way(self, box: Solid) -> list[Solid]:
        """What must go before the box can be taken out. Those may have others in their own way."""
        return [other for other in self._around(box) if is_above(other, box) or is_before(other, box)]

    def _around(self, box: Solid) -> list[Solid]:
        return [other for other in self.between(box.near[0], box.far[0]) if other.id != box.id]

    def _strips_of(self, left: float, right: float) -> range:
        first, last = int(left / self._strip_width), int(right / self._strip_width)
        if first < 0 or last > _MOST_STRIPS:
            first, last = min(_MOST_STRIPS, max(0, first)), min(_MOST_STRIPS, max(0, last))
        return range(first, last + 1)


def why_not(
    shelf: Shelf, box: AnyBox, offset: Vector, orientation: str, gone: Collection[int] = ()
) -> Objection | None:
    """Why the box cannot stand at this place. For many questions about one shelf, keep a `Stacks`."""
    return Stacks.of(shelf, {*gone, box.id}).objection(solid(box, offset, orientation))


def unsupported(shelf: Shelf, gone: Collection[int] = ()) -> list[Box]:
    return [shelf.boxes[box.id] for box in Stacks.of(shelf, gone).unsupported()]


def in_the_way(box: Box, gone: Collection[int] = ()) -> list[Box]:
    """The boxes over it or before it."""
    return [box.shelf.boxes[other.id] for other in Stacks.of(box.shelf, gone).in_the_way(solid(box))]


def shares(a: Solid, b: Solid, axis: int) -> bool:
    return a.far[axis] > b.near[axis] + TOLERANCE and b.far[axis] > a.near[axis] + TOLERANCE


def is_above(a: Solid, b: Solid) -> bool:
    return a.near[2] > b.near[2] + TOLERANCE and shares(a, b, 1) and shares(a, b, 0)


def is_before(a: Solid, b: Solid) -> bool:
    return a.near[1] < b.near[1] - TOLERANCE and shares(a, b, 2) and shares(a, b, 0) and not is_above(b, a)


def _rests_on(upper: Solid, lower: Solid) -> bool:
    return abs(upper.near[2] - lower.far[2]) <= RESTING_GAP and is_above(upper, lower)


def _support(box: Solid, others: Iterable[Solid]) -> float:
    (x, y, z), (right, back, _) = box.near, box.far
    if z <= TOLERANCE:
        return 1.0
    area = sum(_shared_areas(box, others))
    return min(1.0, area / ((right - x) * (back - y)))


def _shared_areas(box: Solid, others: Iterable[Solid]) -> Iterator[float]:
    (x, y, _), (right, back, _) = box.near, box.far
    for other in others:
        if _rests_on(box, other):
            near, far = other.near, other.far
            yield (min(right, far[0]) - max(x, near[0])) * (min(back, far[1]) - max(y, near[1]))


def _relation(box: Solid, other: Solid) -> str:
    if shares(box, other, 1):
        return "on" if box.near[2] > other.near[2] else "under"
    if shares(box, other, 2):
        return "in front of" if box.near[1] < other.near[1] else "behind"
    return ""
