"""What a user can do to a warehouse. A drag, a form and a proposal all say it in these terms.

Boxes and shelves are given by their ids in the warehouse that the edit is made for. `document` checks an edit, and
writes it as plan text that names them by product and place instead.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.planner.model.geometry import Vector

TagChanges = Mapping[str, str | None]
"""By key: the new value, "" for a tag without one, or None to take the tag off. Keys and values are plain text."""


class Placing(NamedTuple):
    """An exact place for one box. On the pending and error shelves, which are heaps, the offset means nothing."""

    box: int
    shelf: int
    offset: Vector
    orientation: str


@dataclass(frozen=True, slots=True)
class Move:
    """In the order in which the work can be done."""

    placings: tuple[Placing, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    """The boxes stay on their shelves, as near as they can to where they were."""

    boxes: tuple[int, ...]
    orientation: str


@dataclass(frozen=True, slots=True)
class Tag:
    boxes: tuple[int, ...]
    changes: TagChanges


@dataclass(frozen=True, slots=True)
class Add:
    """New cartons of one product. They wait on the pending shelf unless `places` says where each stands."""

    style: str
    content: str
    size: Vector
    count: int = 1
    tags: Mapping[str, str] = field(default_factory=dict)
    allowed: str = ""
    """The orientations that they may take, or "" for the plan's default."""
    places: tuple[Placing, ...] = ()
    """None at all, or one for each carton. Their `box` is not used."""
    is_found: bool = False
    """Whether they stand there already, so that the shelf's load is no reason to refuse them."""


@dataclass(frozen=True, slots=True)
class Remove:
    boxes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Reshape:
    """Corrects the size of boxes, or which ways up they may go. Those that then do not fit go to pending."""

    boxes: tuple[int, ...]
    size: Vector | None = None
    allowed: str | None = None


@dataclass(frozen=True, slots=True)
class NewShelf:
    name: str
    size: Vector
    bottom: float = 0.0
    tags: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ShelfChange:
    """What is None stays as it is."""

    shelf: int
    name: str | None = None
    size: Vector | None = None
    bottom: float | None = None
    tags: TagChanges = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ChangeRacks:
    """Boxes that are left without a shelf, or no longer fit theirs, go to pending."""

    added: tuple[tuple[tuple[NewShelf | int, ...], ...], ...] = ()
    """Runs of the layout: bays from left to right, each with its shelves from the bottom up.

    A run that holds the id of a shelf which is shown already takes the place of that shelf's run.
    """
    changed: tuple[ShelfChange, ...] = ()
    removed: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Sections:
    """Whole sections of plan text, for what has no edit of its own, such as a rule or an import."""

    text: str


Change = Move | Turn | Tag | Add | Remove | Reshape | ChangeRacks | Sections


@dataclass(frozen=True, slots=True)
class Edit:
    """One step of undo, and one heading of the plan. Its changes are made in order: all of them, or none."""

    title: str
    changes: tuple[Change, ...]
    notes: tuple[str, ...] = ()
    """Comment lines for under the heading."""
