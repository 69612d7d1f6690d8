"""What every part of the WPL interpreter needs: the warehouse, the place being run, and a way to run a block."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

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
        self.word = Word("", 0, 0)
        """What an error would be about."""
        self._said: set[tuple[Word, str]] = set()

    @abstractmethod
    def run(self, step: Statement, scope: Scope) -> Scope: ...

    def reach(self, word: Word) -> str:
        """Credit what happens next, errors included, to `word`, and return its text."""
        if word.line != self.word.line:
            self.context.at(word.line)
        self.word = word
        return word.text

    def warn(self, message: str, hint: str = "") -> None:
        self.context.warn(message, self.word.text, hint, self.word.column)

    def differs(self, original: str) -> None:
        """Say, in the `whp` dialect, that a fault of the original planner was not copied here."""
        if (self.word, original) not in self._said:
            self._said.add((self.word, original))
            self.context.differs_from_original(
                f"the original planner {original}, so its result differs", self.word.text
            )

    def boxes(self, scope: Scope) -> list[Box]:
        """The included boxes, in order."""
        self._note_set_aside(scope.boxes)
        return self.listed_boxes(scope.boxes)

    def shelves(self, scope: Scope) -> list[Shelf]:
        """The included shelves, in order."""
        self._note_set_aside(scope.shelves)
        return self.listed_shelves(scope.shelves)

    def listed_boxes(self, selection: Selection[Box]) -> list[Box]:
        if selection.included is not None:
            return self.existing_boxes(selection.included)
        excluded = set(selection.excluded)
        return [box for box in select_boxes(self.warehouse, "") if box not in excluded]

    def listed_shelves(self, selection: Selection[Shelf]) -> list[Shelf]:
        if selection.included is not None:
            return self.existing_shelves(selection.included)
        excluded = set(selection.excluded)
        return [shelf for shelf in self.warehouse.shelves.values() if shelf not in excluded]

    def existing_boxes(self, boxes: Iterable[Box]) -> list[Box]:
        existing = self.warehouse.boxes
        return [box for box in boxes if box.id in existing]

    def existing_shelves(self, shelves: Iterable[Shelf]) -> list[Shelf]:
        existing = self.warehouse.shelves
        return [shelf for shelf in shelves if shelf.id in existing]

    def _note_set_aside(self, selection: Selection[Item]) -> None:
        if selection.included is None and selection.excluded:
            self.differs(SETS_NOTHING_ASIDE)
