"""What every part of the WPL interpreter needs: the warehouse, the place being run, and a way to run a block."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from game.planner.engine.context import Context
from game.planner.engine.selection import select_boxes
from game.planner.engine.wpl.nodes import Statement, Word
from game.planner.engine.wpl.scope import Item, Scope, Selection
from game.planner.model import Box, Shelf

SETS_NOTHING_ASIDE = "sets nothing aside until there has been a selector"


class Machine(ABC):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.warehouse = context.warehouse
        self.as_original = context.dialect.follows_original
        self.word = Word("", 0, 0)
        """What an error would be about."""
        self.has_split_shelves = False
        """Until then no shelf can be gone, and a list of shelves needs no sifting."""
        self._said: set[tuple[Word, str]] = set()

    @abstractmethod
    def run(self, step: Statement, scope: Scope) -> Scope: ...

    def reach(self, word: Word) -> str:
        """Credit what happens next, errors included, to `word`, and return its text."""
        if word.line != self.word.line:
            self.context.at(word.line)
        self.word, self.context.span = word, word.span
        return word.text

    def warn(self, message: str, hint: str = "") -> None:
        self.context.warn(message, hint=hint)

    def caution(self, message: str, hint: str = "") -> None:
        self.context.caution(message, hint=hint)

    def differs(self, original: str) -> None:
        """Say, in the `whp` dialect, that a fault of the original planner was not copied here."""
        if (self.word, original) not in self._said:
            self._said.add((self.word, original))
            self.context.differs_from_original(f"the original planner {original}, so its result differs")

    def boxes(self, scope: Scope) -> list[Box]:
        """The included boxes, in order."""
        self.note_use(scope.boxes)
        boxes = self.listed_boxes(scope.boxes)
        if scope.boxes.included and len(boxes) < len(scope.boxes.included):
            self.differs("still includes the deleted boxes here")
        return boxes

    def shelves(self, scope: Scope) -> Sequence[Shelf]:
        """The included shelves, in order."""
        self.note_use(scope.shelves)
        return self.listed_shelves(scope.shelves)

    def listed_boxes(self, selection: Selection[Box]) -> list[Box]:
        if selection.included is not None:
            return self.existing_boxes(selection.included)
        excluded = set(selection.excluded)
        return [box for box in select_boxes(self.warehouse, "") if box not in excluded]

    def listed_shelves(self, selection: Selection[Shelf]) -> Sequence[Shelf]:
        if selection.included is not None:
            return self.existing_shelves(selection.included) if self.has_split_shelves else selection.included
        excluded = set(selection.excluded)
        return [shelf for shelf in self.warehouse.shelves.values() if shelf not in excluded]

    def existing_boxes(self, boxes: Iterable[Box]) -> list[Box]:
        existing = self.warehouse.boxes
        return [box for box in boxes if box.id in existing]

    def existing_shelves(self, shelves: Iterable[Shelf]) -> list[Shelf]:
        existing = self.warehouse.shelves
        return [shelf for shelf in shelves if shelf.id in existing]

    def note_use(self, selection: Selection[Item]) -> None:
        """What follows depends on all of the selection."""
        if selection.unlike_original:
            self.differs(selection.unlike_original)
        if selection.included is None and selection.excluded:
            self.differs(SETS_NOTHING_ASIDE)
