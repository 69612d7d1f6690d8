"""Turns the warehouse's journal into the steps of a history."""

from game.planner.engine.history import BoxChange, Place, ShelfChange, Step
from game.planner.model import BoxRecord, Tags, Warehouse
from game.planner.model.colours import BOX_COLOUR_TAGS
from game.planner.model.tags import TagChanges
from game.planner.model.warehouse import Journal
from game.planner.syntax.plan import Section

_MANY_TAGS = 64
"""From this many on, a box's tags are recorded as a difference."""
_LONGEST_CHAIN = 100
_NO_SHORTFALL = (None, None, "")


class Recorder:
    """Reads the journal after every line. It serves one section after another, so that their records can be shared.

    If it is not `complete`, it keeps only what an audit needs to find the line to blame.
    """

    def __init__(self, warehouse: Warehouse, complete: bool = True) -> None:
        self._warehouse, self._is_complete = warehouse, complete
        self._latest: dict[int, BoxRecord] = {}
        self._differences: dict[tuple[int, int], Tags] = {}

    def start(self) -> None:
        self.first_row = 0
        """Added to every row, where several sections make one step."""
        self._journal = self._warehouse.journal = Journal()
        self._counters = self._warehouse.counters
        self._boxes: list[BoxChange] = []
        self._shelves: list[ShelfChange] = []

    def credit(self, row: int) -> None:
        """Put down to this row whatever has changed since the last call."""
        journal, boxes, shelves = self._journal, self._warehouse.boxes, self._warehouse.shelves
        shortfalls, rows = journal.shortfalls, journal.rows
        for box_id in sorted(shortfalls.keys() - journal.boxes.keys()) if shortfalls else ():
            if box_id in boxes:
                journal.boxes[box_id] = boxes[box_id].record()
        for box_id, before in journal.boxes.items():
            after = boxes[box_id].record() if box_id in boxes else None
            _, miss, reason = shortfalls.get(box_id, _NO_SHORTFALL) if after else _NO_SHORTFALL
            if before and after:
                if not miss and (after == before if self._is_complete else _looks_the_same(before, after)):
                    continue
                if self._is_complete:
                    before, after = self._shared(before, after)
            self._boxes.append(BoxChange(self.first_row + rows.get(box_id, row), before, after, reason, miss))
            if after:
                self._latest[box_id] = after
        for shelf_id, old in journal.shelves.items():
            new = shelves[shelf_id].record() if shelf_id in shelves else None
            if new != old:
                self._shelves.append(ShelfChange(self.first_row + row, old, new))
        journal.boxes, journal.shelves, journal.shortfalls, journal.rows = {}, {}, {}, {}
        self._differences = {}

    def finish(self, section: Section, row: int) -> Step:
        self.credit(row)
        self._warehouse.journal = None
        texts = [text for _, text in section.lines]
        counters = self._warehouse.counters
        return Step(
            section.kind, section.tags, texts, Place.of(section), self._boxes, self._shelves, self._counters, counters
        )

    def _shared(self, before: BoxRecord, after: BoxRecord) -> tuple[BoxRecord, BoxRecord]:
        """The same records, made of as much as possible of those that are kept already."""
        kept, old, new = self._latest.get(before.id, before), before.tags, after.tags
        if len(new) < _MANY_TAGS:
            return kept, after
        if (key := (id(kept.tags), id(new))) not in self._differences:
            self._differences[key] = kept.tags if new is old else _as_difference(kept.tags, old, new)
        return kept, BoxRecord._make((*after[:_TAGS], self._differences[key], *after[_TAGS + 1 :]))


_TAGS = BoxRecord._fields.index("tags")


def _as_difference(kept: Tags, old: Tags, new: Tags) -> Tags:
    """`kept` is how the history holds the `old` tags."""
    if isinstance(kept, TagChanges) and kept.depth >= _LONGEST_CHAIN:
        return new
    return TagChanges(kept, {key: new.get(key) for key, _ in new.items() ^ old.items()})


def _looks_the_same(before: BoxRecord, after: BoxRecord) -> bool:
    old, new = before.tags, after.tags
    return before[:_TAGS] == after[:_TAGS] and (
        old is new or list(map(old.get, BOX_COLOUR_TAGS)) == list(map(new.get, BOX_COLOUR_TAGS))
    )
