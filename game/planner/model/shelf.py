"""A shelf, the frozen record of one, and the layout that arranges shelves for drawing."""

from typing import NamedTuple

from game.planner.model.box import Box
from game.planner.model.geometry import ORIGIN, Vector
from game.planner.model.tags import Tags


class ShelfRecord(NamedTuple):
    """Everything about a shelf at one moment, but for its boxes. The fields are those of `Shelf`."""

    id: int
    name: str
    min: Vector
    max: Vector
    bottom: float
    type: str
    by_rows: bool
    tags: Tags


class Shelf:
    """Read its fields freely, but change them only through the `Warehouse`, which keeps indexes and history."""

    __slots__ = ("_reach", "bottom", "boxes", "by_rows", "id", "max", "min", "name", "tags", "type")

    id: int
    name: str
    min: Vector
    """A box may start anywhere up to this length, width and height."""
    max: Vector
    """A box must end within this."""
    bottom: float
    type: str
    """As the plan names it, in lower case."""
    by_rows: bool
    """Whether it fills level by level, rather than column by column."""
    tags: Tags

    def __init__(self, record: ShelfRecord) -> None:
        self.assign(record)
        self.boxes: dict[int, Box] = {}
        """By id, in order of arrival."""
        self._reach: list[float | None] = [0.0, 0.0, 0.0]

    def assign(self, record: ShelfRecord) -> None:
        self.id, self.name, self.min, self.max, self.bottom, self.type, self.by_rows, self.tags = record

    def record(self) -> ShelfRecord:
        return ShelfRecord(self.id, self.name, self.min, self.max, self.bottom, self.type, self.by_rows, self.tags)

    @property
    def top(self) -> float:
        return self.bottom + self.max[2]

    @property
    def used(self) -> Vector:
        """How far its boxes reach on each axis."""
        if not self.boxes:
            return ORIGIN
        xs, ys, zs = zip(*[box.far for box in self.boxes.values()], strict=True)
        return max(0.0, *xs), max(0.0, *ys), max(0.0, *zs)

    def corners(self) -> list[Vector]:
        """The far corners that packing has to respect: those inside the shelf's near walls."""
        return [far for box in self.boxes.values() if (far := box.far)[0] > 0 and far[1] > 0 and far[2] > 0]

    def reach(self, axis: int) -> float:
        """The largest coordinate of `corners` on one axis. It is remembered, since every move asks."""
        known = self._reach[axis]
        if known is None:
            known = self._reach[axis] = max([corner[axis] for corner in self.corners()], default=0.0)
        return known

    def take(self, box: Box) -> None:
        self.boxes[box.id] = box
        x, y, z = box.far
        if x > 0 and y > 0 and z > 0:
            reach = self._reach
            known_x, known_y, known_z = reach
            if known_x is not None and x > known_x:
                reach[0] = x
            if known_y is not None and y > known_y:
                reach[1] = y
            if known_z is not None and z > known_z:
                reach[2] = z

    def release(self, box: Box) -> None:
        if self.boxes.pop(box.id, None) is not None:
            x, y, z = box.far
            reach = self._reach
            if x == reach[0]:
                reach[0] = None
            if y == reach[1]:
                reach[1] = None
            if z == reach[2]:
                reach[2] = None

    def forget_reach(self) -> None:
        self._reach = [None, None, None]

    def __repr__(self) -> str:
        return f"<Shelf {self.id} {self.name} with {len(self.boxes)} boxes>"


class LayoutShelf(NamedTuple):
    shelf: Shelf
    mirrored: bool = False


Bay = tuple[LayoutShelf, ...]
"""Shelves standing on one another, from the bottom up."""
LayoutRun = tuple[Bay, ...]
"""One line of the layout, from left to right."""
