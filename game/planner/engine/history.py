"""Which line did what to each box and shelf, kept as differences."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.running.collector import collector_paused
from game.planner.model import BoxRecord, ShelfRecord, Tags, Warehouse, printed_tags
from game.planner.model.misses import Miss
from game.planner.model.numbers import dimensions
from game.planner.model.tags import TagChanges
from game.planner.model.warehouse import Counters
from game.planner.syntax.plan import Kind, Section, Source

_TAGS_DESCRIBED = 6


class BoxChange(NamedTuple):
    row: int
    """The index of the line that did it, among its section's lines."""
    before: BoxRecord | None
    after: BoxRecord | None
    reason: str = ""
    """Why the box was left over, if it was."""
    miss: Miss | None = None

    @property
    def id(self) -> int:
        record = self.after or self.before
        assert record
        return record.id

    def describe(self, shelf_name: Callable[[int], str]) -> str:
        """Such as "moved from A1 to B2; tagged +sale -new"."""
        _, before, after, reason, _ = self
        if after is None:
            return "deleted"
        where = shelf_name(after.shelf_id)
        if reason:
            parts = [f"left over on {where}: {reason}"]
        elif before is None:
            parts = [f"created on {where}"]
        elif before.shelf_id != after.shelf_id:
            parts = [f"moved from {shelf_name(before.shelf_id)} to {where}"]
        elif (before.offset, before.orientation) != (after.offset, after.orientation):
            parts = [f"moved to {after.position} on {where}"]
        else:
            parts = []
        if before:
            parts += _other_changes(before, after)
        return "; ".join(parts) or ("reordered" if before and before.rank != after.rank else "put back in its place")


def _other_changes(before: BoxRecord, after: BoxRecord) -> list[str]:
    parts = [f"renamed {after.name}"] if before.name != after.name else []
    if dimensions(before.size) != dimensions(after.size):
        parts.append(f"resized to {dimensions(after.size)}")
    old = set(printed_tags(before.tags))
    tags = [f"+{tag}" for tag in printed_tags(after.tags) if tag and tag not in old]
    tags += [f"-{key}" for key in sorted(before.tags) if key and key not in after.tags]
    if tags:
        parts.append("tagged " + " ".join(tags[:_TAGS_DESCRIBED]) + " …" * (len(tags) > _TAGS_DESCRIBED))
    return parts


class ShelfChange(NamedTuple):
    row: int
    before: ShelfRecord | None
    after: ShelfRecord | None

    @property
    def id(self) -> int:
        record = self.after or self.before
        assert record
        return record.id


class Place(NamedTuple):
    """Where a section stands in its plan: all that can change about a step that need not run again."""

    source: Source
    line: int
    headings: tuple[str, ...]
    numbers: Sequence[int]
    """Of the section's lines."""

    @staticmethod
    def of(section: Section) -> "Place":
        first, last = section.lines[0][0], section.lines[-1][0]
        unbroken = last - first + 1 == len(section.lines)
        numbers = range(first, last + 1) if unbroken else [number for number, _ in section.lines]
        return Place(section.source, section.line, section.headings, numbers)


class Step(NamedTuple):
    """What one section did."""

    kind: Kind
    tags: tuple[str, ...]
    texts: list[str]
    place: Place
    boxes: list[BoxChange]
    shelves: list[ShelfChange]
    counters_before: Counters
    counters_after: Counters

    @property
    def source(self) -> Source:
        return self.place.source

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def headings(self) -> tuple[str, ...]:
        return self.place.headings

    def text(self, row: int) -> str:
        return self.texts[row] if row >= 0 else f":{'_'.join((self.kind, *self.tags))}:"

    def line_of(self, row: int) -> int:
        return self.place.numbers[row] if row >= 0 else self.line

    def came_from(self, section: Section) -> bool:
        """Whether the section says just what this step's did, wherever it stands now."""
        return (section.kind, section.tags) == (self.kind, self.tags) and [
            text for _, text in section.lines
        ] == self.texts

    def relocated(self, place: Place) -> "Step":
        return self._replace(place=place)

    def apply(self, warehouse: Warehouse) -> None:
        """Do it again, on a warehouse that is as it was before the step."""
        advance(warehouse, [self])

    def revert(self, warehouse: Warehouse) -> None:
        """Undo it, on a warehouse that is as it was after the step."""
        rewind(warehouse, [self])


class Touched(NamedTuple):
    """The ids of what may have changed. The shelves include those that boxes left or reached."""

    boxes: frozenset[int] = frozenset()
    shelves: frozenset[int] = frozenset()


def advance(warehouse: Warehouse, steps: Sequence[Step]) -> Touched:
    """However many steps there are, each box is changed only once."""
    shelves = {change.id: change.after for step in steps for change in step.shelves}
    boxes = {change.id: change.after for step in steps for change in step.boxes}
    return _restore(warehouse, shelves, boxes, steps[-1].counters_after) if steps else Touched()


def rewind(warehouse: Warehouse, steps: Sequence[Step]) -> Touched:
    backwards = steps[::-1]
    shelves = {change.id: change.before for step in backwards for change in reversed(step.shelves)}
    boxes = {change.id: change.before for step in backwards for change in reversed(step.boxes)}
    return _restore(warehouse, shelves, boxes, steps[0].counters_before) if steps else Touched()


def _restore(
    warehouse: Warehouse, shelves: dict[int, ShelfRecord | None], boxes: dict[int, BoxRecord | None], counters: Counters
) -> Touched:
    left = {warehouse.boxes[box_id].shelf.id for box_id in boxes.keys() & warehouse.boxes.keys()}
    reached = {record.shelf_id for record in boxes.values() if record}
    wholes: dict[int, Tags] = {}
    with collector_paused():
        for box_id, record in boxes.items():
            if record and type(tags := record.tags) is TagChanges:
                wholes[id(tags)] = wholes.get(id(tags)) or tags.whole()
                boxes[box_id] = record._replace(tags=wholes[id(tags)])
        warehouse.restore(shelves, boxes, counters)
    return Touched(frozenset(boxes), frozenset((*shelves, *left, *reached)))
