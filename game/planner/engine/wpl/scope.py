"""What one step of a WPL chain hands to the next: the manual's "context"."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from typing import Generic, NamedTuple, TypeVar

from game.planner.engine.selection import Key
from game.planner.model import Box, Shelf
from game.planner.model.geometry import Option
from game.planner.syntax.selectors import NO_LEVELS, Level, Selector

Item = TypeVar("Item", bound=Box | Shelf)
Keys = tuple[Key, Key, Key]
"""A box's sort keys for the total, style and content levels."""


@dataclass(frozen=True)
class _Others(Generic[Item]):
    """What one turn of a loop excludes. Listing that at every turn would make loops quadratic."""

    earlier: Iterable[Item]
    items: Sequence[Item]
    included: Sequence[Item]

    def __iter__(self) -> Iterator[Item]:
        yield from self.earlier
        yield from filterfalse(set(self.included).__contains__, self.items)


@dataclass(frozen=True)
class Selection(Generic[Item]):
    """Included and excluded boxes or shelves. Either list may still name some that have since been deleted."""

    included: tuple[Item, ...] | None = None
    """None is *everything* that is not excluded."""
    excluded: Iterable[Item] = ()
    beyond: Iterable[Item] | None = None
    """Set on a choice from *everything*, which excludes nothing: what that *everything* already left out."""
    keys: Mapping[int, Keys] = field(default_factory=dict)
    """The sort keys that boxes had when they were selected, by id."""
    unlike_original: str = ""
    """What the original does instead, if a fault of its own would have given another selection."""

    def inverted(self) -> Selection[Item]:
        if self.included is None:
            return Selection(tuple(self.excluded), (), (), self.keys)
        if self.beyond is not None:
            return Selection(None, (*self.included, *self.beyond), None, self.keys)
        return Selection(tuple(self.excluded), self.included, None, self.keys)

    def divided(self, included: Iterable[Item], excluded: Iterable[Item]) -> Selection[Item]:
        return Selection(tuple(included), tuple(excluded), None, self.keys)

    def keys_of(self, items: Iterable[Item]) -> dict[int, Keys]:
        return {item.id: self.keys[item.id] for item in items if item.id in self.keys}

    def one_turn(self, items: Sequence[Item], included: Sequence[Item]) -> Selection[Item]:
        """Some of the `items` that a loop runs over, with the others added to the excluded list."""
        return Selection(tuple(included), _Others(self.excluded, items, included), None, self.keys)

    def setting_aside(self, items: Collection[Item]) -> Selection[Item]:
        """What a case sees, once the earlier cases have collected `items`."""
        if self.included is None:
            return replace(self, excluded=(*self.excluded, *items))
        return self.divided((item for item in self.included if item not in items), items)


class ScopedRule(NamedTuple):
    """Orientation rules set by `orules=`, and the boxes and shelves that they are for."""

    text: str
    options: tuple[Option, ...]
    selector: Selector
    shelves: frozenset[Shelf] | None = None


@dataclass(frozen=True)
class Scope:
    boxes: Selection[Box] = field(default_factory=Selection[Box])
    shelves: Selection[Shelf] = field(default_factory=Selection[Shelf])
    parent: Scope | None = None
    """The scope before the latest selection."""
    levels: tuple[Level, Level, Level] = NO_LEVELS
    """The latest number selector, with the sort keys that it inherited from those before it."""
    modes: tuple[str, ...] = ("right",)
    rules: tuple[ScopedRule, ...] = ()
    """Newest first."""
    may_be_empty: frozenset[str] = frozenset({"boxes"})
    survivors: bool = False
    """The boxes are only what a `delete` left behind, so a case does not use them up."""
    turns: int = 1
    """The turns of all the loops around this step, multiplied."""

    def with_boxes(self, boxes: Selection[Box]) -> Scope:
        return replace(self, boxes=boxes, survivors=False)

    def with_shelves(self, shelves: Selection[Shelf]) -> Scope:
        return replace(self, shelves=shelves)
