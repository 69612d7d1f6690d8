"""A comparison as the window shows it: four kinds of change, each with a colour and a list of boxes."""

from functools import cached_property
from typing import NamedTuple

from game.planner.model import Box, Warehouse
from game.planner.model.colours import Colour
from game.planner.reports.compare import BoxDifference, Comparison, compare
from game.planner.reports.wording import grouped

# Okabe and Ito's colours, which stay distinct under every kind of colour blindness.
KINDS: dict[str, Colour] = {
    "came": (0, 158, 115),
    "left": (213, 94, 0),
    "moved": (86, 170, 233),
    "retagged": (240, 200, 66),
}


class Baseline(NamedTuple):
    """What the present warehouse is compared with."""

    warehouse: Warehouse
    name: str
    by_id: bool
    """Whether it comes from the same run, so that a box has the same id in both."""


class Change(NamedTuple):
    kind: str
    after: Box | None
    box: Box
    """As it is now, or as it was if it has left."""
    pair: BoxDifference | None = None

    @property
    def key(self) -> object:
        """Changes with the same key have the same `detail`, which is far slower to make."""
        if self.pair is None:
            return self.box.shelf
        before, after = self.pair
        return (before.shelf, after.shelf) if self.kind == "moved" else (id(before.tags), id(after.tags))

    @property
    def detail(self) -> str:
        if self.pair is None:
            return f"{'to' if self.after else 'from'} {self.box.shelf.name}"
        before, after = self.pair.before, self.pair.after
        if self.kind == "moved":
            if before.shelf.name != after.shelf.name:
                return f"{before.shelf.name} → {after.shelf.name}"
            return f"within {after.shelf.name}"
        return "  ".join([*(f"+{tag}" for tag in self.pair.tags_added), *(f"−{tag}" for tag in self.pair.tags_removed)])


class Changes:
    def __init__(self, baseline: Baseline, warehouse: Warehouse) -> None:
        self.comparison: Comparison = compare(baseline.warehouse, warehouse, by_id=baseline.by_id)
        found = self.comparison
        self.by_kind: dict[str, list[Change]] = {
            "came": [Change("came", box, box) for box in found.came],
            "left": [Change("left", None, box) for box in found.left],
            "moved": [Change("moved", pair.after, pair.after, pair) for pair in found.moved],
            "retagged": [Change("retagged", pair.after, pair.after, pair) for pair in found.retagged],
        }

    @cached_property
    def departed(self) -> dict[str, list[Box]]:
        """The boxes that left, by the name of their shelf."""
        return grouped(self.comparison.left, lambda box: box.shelf.name)

    def listed(self, kind: str = "") -> list[Change]:
        """Those of one kind, or all."""
        return self.by_kind[kind] if kind else [change for changes in self.by_kind.values() for change in changes]

    def grouped(self, kind: str = "") -> list[list[Change]]:
        """The same, with like boxes that had the same change together."""
        return list(grouped(self.listed(kind), lambda change: (change.kind, change.box.name, change.key)).values())

    def colours(self, kind: str = "") -> dict[int, Colour]:
        """By box id. A box that both moved and was retagged shows as moved."""
        return {change.after.id: KINDS[change.kind] for change in reversed(self.listed(kind)) if change.after}
