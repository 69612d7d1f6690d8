"""The tree of a WPL program. Both syntaxes are read into these nodes."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Literal

Subject = Literal["boxes", "shelves"]


@dataclass(frozen=True)
class Word:
    """A piece of the program's text, and where it starts. Lines and columns count from 1."""

    text: str
    line: int
    column: int

    @property
    def span(self) -> tuple[int, int]:
        return self.column - 1, self.column - 1 + len(self.text)


@dataclass(frozen=True)
class Statement:
    """Anything that takes a context and gives one. `at` is the word that an error points to."""

    at: Word


# Selections


class Reference(Enum):
    OTHERS = "-~"
    PARENT = "~"
    EVERYTHING = ".~"
    CROSSED = "xsel"


@dataclass(frozen=True)
class Boxes(Statement):
    """References, applied left to right, and then a box selector."""

    references: tuple[Reference | Statement, ...] = ()
    selector: Word | None = None
    names_shelves: bool = False
    """The selector is a simple one for the shelves that the boxes are on, so a `^` in it starts no number."""


@dataclass(frozen=True)
class Shelves(Statement):
    """References and then a shelf selector, which is `boxes/shelves` if `two_part`."""

    references: tuple[Reference | Statement, ...] = ()
    selector: Word | None = None
    two_part: bool = False


@dataclass(frozen=True)
class Range(Statement):
    """`from`, `after`, `before` or `upto`."""

    side: str
    boxes: Boxes


# Conditions


@dataclass(frozen=True)
class Not:
    condition: Condition


@dataclass(frozen=True)
class AllOf:
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    conditions: tuple[Condition, ...]


Condition = Boxes | Shelves | Not | AllOf | AnyOf


# Ways to combine steps


@dataclass(frozen=True)
class Chain(Statement):
    steps: tuple[Statement, ...]


@dataclass(frozen=True)
class Independent(Statement):
    """`( a , b )`, and `; a` when there is one step: each starts from the incoming context, which is kept."""

    steps: tuple[Statement, ...]


@dataclass(frozen=True)
class Cases(Statement):
    subject: Subject
    branches: tuple[Statement, ...]


@dataclass(frozen=True)
class If(Statement):
    """`if`, or `when` and `unless`, which lack one branch."""

    condition: Condition
    then: Statement | None
    otherwise: Statement | None


@dataclass(frozen=True)
class ForEachShelf(Statement):
    block: Statement


@dataclass(frozen=True)
class ForEachBox(Statement):
    boxes: Boxes
    block: Statement


@dataclass(frozen=True)
class ForEachDo(Statement):
    action: Statement
    selections: tuple[Statement, ...]


# Moving


@dataclass(frozen=True)
class Destination:
    shelves: Shelves
    exit_on_top: bool


@dataclass(frozen=True)
class Move(Statement):
    destinations: tuple[Destination, ...]
    boxes: Boxes | None = None
    mode: Word | None = None
    rules: Word | None = None


@dataclass(frozen=True)
class TagAndMove(Statement):
    location: Word
    rules: Word | None = None


@dataclass(frozen=True)
class Swap(Statement):
    boxes: Boxes
    debug: Word | None = None
    sticky: Word | None = None


@dataclass(frozen=True)
class Fill(Statement):
    block: Statement
    position_tag: Word | None = None
    shelf_name: Word | None = None


# Settings


@dataclass(frozen=True)
class SetMode(Statement):
    mode: Word


@dataclass(frozen=True)
class SetRules(Statement):
    rules: Word
    target: Shelves | None
    keep_earlier: bool


@dataclass(frozen=True)
class AllowEmpty(Statement):
    subject: Subject
    allowed: bool


# Tagging, deleting and resizing


@dataclass(frozen=True)
class Tag(Statement):
    tags: Word
    toggle: bool = False


@dataclass(frozen=True)
class TagDuring(Statement):
    tags: Word
    boxes: Boxes | None
    block: Statement


@dataclass(frozen=True)
class TagShelves(Statement):
    tags: Word


@dataclass(frozen=True)
class Delete(Statement):
    pass


@dataclass(frozen=True)
class FullShelves(Statement):
    shelves: Shelves
    block: Statement


@dataclass(frozen=True)
class ResizeShelves(Statement):
    """`formulas` has an entry for each axis: length, width, height."""

    shelves: Shelves
    boxes: Boxes | None
    formulas: tuple[Word | None, ...]
    block: Statement


@dataclass(frozen=True)
class Cut:
    """The size of a piece or, if `from_origin`, where the piece ends."""

    formula: Word
    from_origin: bool


@dataclass(frozen=True)
class SplitShelves(Statement):
    """`cuts` has an entry for each axis: length, width, height."""

    shelves: Shelves
    boxes: Boxes | None
    cuts: tuple[tuple[Cut, ...], ...]
    block: Statement


@dataclass(frozen=True)
class ResizeBoxes(Statement):
    """`size` is `max`, `min` or `first`."""

    size: str
    boxes: Boxes | None
    block: Statement


# Checks and traces


@dataclass(frozen=True)
class Assert(Statement):
    subject: Subject
    some: bool
    title: Word | None
    original_tests_boxes: bool = False


@dataclass(frozen=True)
class Trace(Statement):
    """`topic` is `count`, `boxes`, `shelves` or `orientation`."""

    topic: str
    title: Word | None
    label: Word | None = None


@dataclass(frozen=True)
class TraceSource(Statement):
    title: Word | None
    block: Statement


def chain(steps: list[Statement]) -> Statement:
    """One step that runs all of `steps`, each in the context that the one before gives."""
    return steps[0] if len(steps) == 1 else Chain(steps[0].at, tuple(steps))


def group(steps: list[Statement]) -> Statement:
    """What round brackets make of `steps`: one is only grouped, several are independent."""
    return steps[0] if len(steps) == 1 else Independent(steps[0].at, tuple(steps))
