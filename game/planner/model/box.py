"""A box, and the frozen record of one that the history keeps."""

import math
from typing import TYPE_CHECKING, NamedTuple

from game.planner.model.geometry import TURNS, Vector, plus, volume
from game.planner.model.numbers import fixed
from game.planner.model.tags import Tags

if TYPE_CHECKING:
    from game.planner.model.shelf import Shelf

Priorities = tuple[int, int, int]
"""Global, style and content priority; small numbers come first."""
DEFAULT_PRIORITIES: Priorities = (100, 100, 100)


class BoxRecord(NamedTuple):
    """Everything about a box at one moment. The fields are those of `Box`."""

    id: int
    style: str
    content: str
    size: Vector
    shelf_id: int
    offset: Vector
    orientation: str
    allowed: str
    default_allowed: bool
    tags: Tags
    priorities: Priorities
    start: str
    rank: int
    arrival: int

    @property
    def name(self) -> str:
        return f"{self.style}-{self.content}" if self.content else self.style

    @property
    def extent(self) -> Vector:
        return TURNS[self.orientation](self.size)

    @property
    def position(self) -> str:
        return position_text(self.orientation, self.offset, self.extent)


class Box:
    """Read its fields freely, but change them only through the `Warehouse`, which keeps indexes and history."""

    __slots__ = (
        *("id", "style", "content", "size", "shelf", "offset", "orientation", "far"),
        *("allowed", "default_allowed", "tags", "priorities", "start", "rank", "arrival"),
    )

    id: int
    """From a counter shared with the shelves, so it is the same in every run of the same sections."""
    style: str
    content: str
    size: Vector
    """Length, width and height before turning, in cm."""
    shelf: "Shelf"
    offset: Vector
    orientation: str
    far: Vector
    """The corner opposite `offset`."""
    allowed: str
    """The orientations it may take where no rule applies."""
    default_allowed: bool
    """Whether the plan left `allowed` to the default."""
    tags: Tags
    priorities: Priorities
    start: str
    """`new-slot`, `new-slice` or `new-shelf` if a move must start one with this box, else empty."""
    rank: int
    """Its place in the internal order of its style: its id, until FreezeOrder changes it."""
    arrival: int
    """Grows with every placing, so it orders the boxes of a shelf."""

    def assign(self, record: BoxRecord, shelf: "Shelf") -> "Box":
        (
            self.id, self.style, self.content, self.size, _, self.offset, self.orientation, self.allowed,
            self.default_allowed, self.tags, self.priorities, self.start, self.rank, self.arrival,
        ) = record  # fmt: skip
        self.shelf = shelf
        self.far = plus(self.offset, TURNS[self.orientation](self.size))
        return self

    def record(self) -> BoxRecord:
        return BoxRecord(
            self.id, self.style, self.content, self.size, self.shelf.id, self.offset, self.orientation, self.allowed,
            self.default_allowed, self.tags, self.priorities, self.start, self.rank, self.arrival,
        )  # fmt: skip

    @property
    def name(self) -> str:
        """`STYLE-CONTENT`, or the style alone."""
        return f"{self.style}-{self.content}" if self.content else self.style

    @property
    def extent(self) -> Vector:
        """The room it takes along x, y and z."""
        return TURNS[self.orientation](self.size)

    @property
    def volume(self) -> float:
        return volume(self.size)

    @property
    def position(self) -> str:
        """Orientation, column, depth and level as a stocktake gives them, such as `=2:1:1`."""
        return position_text(self.orientation, self.offset, self.extent)

    def __repr__(self) -> str:
        return f"<Box {self.id} {self.name} on {self.shelf.name} at {self.position}>"


def position_text(orientation: str, offset: Vector, extent: Vector) -> str:
    (x, y, z), (a, b, c) = offset, extent
    i, j, k = math.floor(x / a), math.floor(y / b), math.floor(z / c)
    rests = (x - i * a, y - j * b, z - k * c)
    text = f"{orientation}{i + 1}:{j + 1}:{k + 1}"
    return text + "".join([f"+{fixed(rest, 0)}" for rest in rests]) if any(rests) else text
