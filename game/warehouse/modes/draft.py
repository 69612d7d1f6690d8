"""The level in the editor. It obeys the rules after every edit, and is kept from one launch to the next."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from game.core.reading.documents import Node, Source
from game.core.saving import storage
from game.core.saving.paths import output_folder, unused_path
from game.core.saving.stores import Facts, Store
from game.core.session import Session
from game.warehouse.files import WINDOW_SHELVES, Level, level_values, parse_level, write_level
from game.warehouse.model import Box, Puzzle
from game.warehouse.modes import level_edits as edits
from game.warehouse.modes import my_levels
from game.warehouse.modes.advice import Advice, AdviceBook
from game.warehouse.modes.jobs import Job, NeedsSearches, Solve

FORMAT = 1


def _parse(document: Node) -> Facts:
    return {"level": level_values(parse_level(document["level"])), "unsaved": document["unsaved"].boolean()}


_STORE = Store("warehouse-draft", FORMAT, _parse)


class Draft(NeedsSearches):
    """Every edit either happens or raises Refused."""

    def __init__(self, level: Level | None = None) -> None:
        """Raises Refused if the level has more shelves than the editor has room for."""
        puzzle = level.puzzle if level else edits.blank()
        edits.check(puzzle)
        self._tip = level.tip if level else ""
        self._session = Session(edits.EditRules(puzzle))
        self._on_disk: Puzzle | None = puzzle
        self._book = AdviceBook()
        self._last_stored = _STORE.read().get("level")

    @classmethod
    def resume(cls) -> Self:
        facts = _STORE.read()
        if not facts or len(facts["level"]["shelves"]) > WINDOW_SHELVES:
            return cls()
        draft = cls(_stored_level(facts))
        if facts["unsaved"]:
            draft._on_disk = None
        return draft

    @property
    def puzzle(self) -> Puzzle:
        return self._session.state.puzzle

    @property
    def name(self) -> str:
        return self.puzzle.name

    @property
    def level(self) -> Level:
        advice = self.advice
        return Level(self.puzzle, advice.moves if advice and advice.status == "optimal" else None, self._tip)

    @property
    def unsaved(self) -> bool:
        return self.puzzle != self._on_disk

    @property
    def advice(self) -> Advice | None:
        return self._book.about(self.puzzle)

    @property
    def verdict(self) -> str:
        advice = self.advice
        if not self.puzzle.tasks:
            return "Add a task"
        if advice is None:
            return "Thinking…"
        return {
            "optimal": f"Par {advice.moves}",
            "solved": f"Par {advice.moves} or less",
            "impossible": "Impossible",
            "unknown": "Too hard to tell",
        }[advice.status]

    @property
    def play_refusal(self) -> str | None:
        if not self.puzzle.tasks:
            return "Add a task first"
        return "These tasks cannot be done" if self.advice and self.advice.status == "impossible" else None

    def job(self) -> Job | None:
        return None if self.advice else Solve(self.puzzle)

    def accept(self, job: Job, result: Any) -> None:
        self._book.learn(job.puzzle, result)

    def add_shelf(self, colour: str = "white", height: int = 3) -> None:
        self._edit(edits.add_shelf, colour, height)

    def remove_shelf(self, index: int) -> None:
        self._edit(edits.remove_shelf, index)

    def set_shelf(self, index: int, colour: str | None = None, height: int | None = None) -> None:
        self._edit(edits.set_shelf, index, colour, height)

    def add_box(self, shelf: int, size: str, colour: str) -> Box:
        self._edit(edits.add_box, shelf, size, colour)
        return self.puzzle.stacks[shelf][-1]

    def set_box(self, box_id: int, size: str | None = None, colour: str | None = None) -> None:
        self._edit(edits.set_box, box_id, size, colour)

    def move_box(self, box_id: int, shelf: int) -> None:
        self._edit(edits.move_box, box_id, shelf)

    def remove_box(self, box_id: int) -> None:
        self._edit(edits.remove_box, box_id)

    def add_delivery(self, size: str, colour: str) -> None:
        self._edit(edits.add_delivery, size, colour)

    def add_order(self, box_id: int) -> None:
        self._edit(edits.add_order, box_id)

    def remove_task(self, index: int) -> None:
        self._edit(edits.remove_task, index)

    def move_task(self, index: int, to: int) -> None:
        self._edit(edits.move_task, index, to)

    def rename(self, name: str) -> None:
        self._edit(edits.rename, name)

    def clear(self) -> None:
        self._edit(edits.clear)

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    @property
    def can_redo(self) -> bool:
        return self._session.can_redo

    def undo(self) -> None:
        self._session.undo()
        self._remember()

    def redo(self) -> None:
        self._session.redo()
        self._remember()

    def save(self, path: Path) -> None:
        """Raises OSError."""
        write_level(self.level, path)
        self._mark_as_saved()

    def keep(self, instead_of: Level | None = None) -> None:
        """Add it to My levels."""
        my_levels.keep(self.level, instead_of)
        self._mark_as_saved()

    def _mark_as_saved(self) -> None:
        self._on_disk = self.puzzle
        self._remember()

    def _edit(self, edit: Callable[..., Puzzle], *arguments: object) -> None:
        """An edit that changes nothing is not worth an undo."""
        if edit(self.puzzle, *arguments) != self.puzzle:
            self._session.apply(json.dumps([edit.__name__, *arguments]))
            self._remember()

    def _remember(self) -> None:
        facts = {"level": level_values(Level(self.puzzle, tip=self._tip)), "unsaved": self.unsaved}
        present = _STORE.read()
        if present.get("unsaved") and present["level"] != self._last_stored:
            _rescue(_stored_level(present))
        self._last_stored = _STORE.update(lambda stored: stored.update(facts))["level"]


def _stored_level(facts: Facts) -> Level:
    return parse_level(Node(facts["level"], Source(str(_STORE.path), "")))


def _rescue(level: Level) -> None:
    """Only one draft is kept, so that of another window becomes a file before ours takes its place."""
    path = unused_path(output_folder() / "draft.yaml")
    try:
        write_level(level, path)
        storage.notices.append(f"Another window's draft, “{level.name}”, is kept as {path}")
    except OSError as error:
        storage.report_failed_write("another window's draft", error)
