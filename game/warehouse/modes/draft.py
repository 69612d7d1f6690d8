"""The level in the editor. It obeys the rules after every edit, and is kept from one launch to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Self

from game.core.reading.documents import Node, Source
from game.core.saving import storage
from game.core.saving.paths import output_folder, unused_path
from game.core.saving.stores import Facts, Store
from game.core.session import Refused
from game.warehouse.files import WINDOW_SHELVES, Level, level_values, one_line, parse_level, write_level
from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf, Task
from game.warehouse.modes.advice import Advice, AdviceBook
from game.warehouse.modes.jobs import Job, NeedsSearches, Solve
from game.warehouse.rulebook import TALLEST_SHELF, rulebook
from game.warehouse.rules import placement_refusal

FORMAT = 1
MAX_TASKS = 24
MAX_UNDO = 500


def _parse(document: Node) -> Facts:
    return {"level": level_values(parse_level(document["level"])), "unsaved": document["unsaved"].boolean()}


_STORE = Store("warehouse-draft", FORMAT, _parse)


class Draft(NeedsSearches):
    """Every edit either happens or raises Refused."""

    def __init__(self, level: Level | None = None) -> None:
        """Raises Refused if the level has more shelves than the editor has room for."""
        puzzle = level.puzzle if level else _blank()
        _check_shelf_count(len(puzzle.shelves))
        self._tip = level.tip if level else ""
        self._history = [puzzle]
        self._step = 0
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
        return self._history[self._step]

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
        self._edit(shelves=[*self.puzzle.shelves, Shelf(colour, height)], stacks=[*self.puzzle.stacks, ()])

    def remove_shelf(self, index: int) -> None:
        """Its boxes go with it, and so do the orders for them."""
        puzzle = self.puzzle
        tasks = _without_boxes(puzzle.tasks, {box.id for box in puzzle.stacks[index]})
        self._edit(_without(puzzle.shelves, index), _without(puzzle.stacks, index), tasks)

    def set_shelf(self, index: int, colour: str | None = None, height: int | None = None) -> None:
        shelves = list(self.puzzle.shelves)
        shelves[index] = Shelf(colour or shelves[index].colour, shelves[index].height if height is None else height)
        if 0 < shelves[index].height < len(self.puzzle.stacks[index]):
            raise Refused("Take a box off before lowering the shelf")
        self._edit(shelves=shelves)

    def add_box(self, shelf: int, size: str, colour: str) -> Box:
        box = self._new_box(size, colour)
        self._edit(stacks=_with_box(self.puzzle.stacks, shelf, box))
        return box

    def set_box(self, box_id: int, size: str | None = None, colour: str | None = None) -> None:
        """The box may be on a shelf or in a delivery."""
        old = self._box(box_id)
        new = Box(box_id, size or old.size, colour or old.colour)
        stacks = [[new if box == old else box for box in stack] for stack in self.puzzle.stacks]
        self._edit(
            stacks=stacks, tasks=[Delivery(new) if task == Delivery(old) else task for task in self.puzzle.tasks]
        )

    def move_box(self, box_id: int, shelf: int) -> None:
        """Put a box on top of a shelf, from wherever it is."""
        box = self._box(box_id)
        tasks = [task for task in self.puzzle.tasks if task != Delivery(box)]
        self._edit(stacks=_with_box(self._stacks_without(box_id), shelf, box), tasks=tasks)

    def remove_box(self, box_id: int) -> None:
        self._edit(stacks=self._stacks_without(box_id), tasks=_without_boxes(self.puzzle.tasks, {box_id}))

    def add_delivery(self, size: str, colour: str) -> Box:
        box = self._new_box(size, colour)
        self._edit(tasks=[*self.puzzle.tasks, Delivery(box)])
        return box

    def add_order(self, box_id: int) -> None:
        if Order(self._box(box_id).id) in self.puzzle.tasks:
            raise Refused(f"Box {box_id} is already ordered")
        self._edit(tasks=[*self.puzzle.tasks, Order(box_id)])

    def remove_task(self, index: int) -> None:
        task = self.puzzle.tasks[index]
        if isinstance(task, Delivery):
            self.remove_box(task.box.id)
        else:
            self._edit(tasks=_without(self.puzzle.tasks, index))

    def move_task(self, index: int, to: int) -> None:
        tasks = list(self.puzzle.tasks)
        tasks.insert(max(0, to), tasks.pop(index))
        self._edit(tasks=tasks)

    def rename(self, name: str) -> None:
        self._keep(replace(self.puzzle, name=one_line(name)))

    def clear(self) -> None:
        self._keep(_blank())

    @property
    def can_undo(self) -> bool:
        return self._step > 0

    @property
    def can_redo(self) -> bool:
        return self._step + 1 < len(self._history)

    def undo(self) -> None:
        self._step -= self.can_undo
        self._remember()

    def redo(self) -> None:
        self._step += self.can_redo
        self._remember()

    def save(self, path: Path) -> None:
        """Raises OSError."""
        write_level(self.level, path)
        self._on_disk = self.puzzle
        self._remember()

    def _box(self, box_id: int) -> Box:
        for box in self.puzzle.boxes():
            if box.id == box_id:
                return box
        raise Refused(f"There is no box {box_id}")

    def _new_box(self, size: str, colour: str) -> Box:
        used = {box.id for box in self.puzzle.boxes()}
        return Box(next(number for number in count(1) if number not in used), size, colour)

    def _stacks_without(self, box_id: int) -> list[list[Box]]:
        return [[box for box in stack if box.id != box_id] for stack in self.puzzle.stacks]

    def _edit(
        self,
        shelves: Iterable[Shelf] | None = None,
        stacks: Iterable[Iterable[Box]] | None = None,
        tasks: Iterable[Task] | None = None,
    ) -> None:
        old = self.puzzle
        new = Puzzle(
            old.shelves if shelves is None else tuple(shelves),
            old.stacks if stacks is None else tuple(map(tuple, stacks)),
            old.tasks if tasks is None else tuple(tasks),
            old.name,
        )
        if len(new.tasks) > max(MAX_TASKS, len(old.tasks)):
            raise Refused(f"The editor has room for {MAX_TASKS} tasks")
        _check(new)
        self._keep(new)

    def _keep(self, puzzle: Puzzle) -> None:
        if puzzle != self.puzzle:
            self._history = [*self._history[: self._step + 1], puzzle][-MAX_UNDO:]
            self._step = len(self._history) - 1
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


def _blank() -> Puzzle:
    shelf = Shelf(next(iter(rulebook().shelf_colours)), max(rulebook().shelf_heights))
    return Puzzle((shelf,) * 4, ((),) * 4, (), "My level")


def _without(items: Sequence[Any], index: int) -> list[Any]:
    return [item for each, item in enumerate(items) if each != index]


def _with_box(stacks: Iterable[Iterable[Box]], shelf: int, box: Box) -> list[list[Box]]:
    return [[*stack, box] if index == shelf else [*stack] for index, stack in enumerate(stacks)]


def _without_boxes(tasks: Iterable[Task], ids: set[int]) -> list[Task]:
    return [task for task in tasks if (task.box.id if isinstance(task, Delivery) else task.box_id) not in ids]


def _check_shelf_count(shelves: int) -> None:
    if not shelves:
        raise Refused("A level needs at least one shelf")
    if shelves > WINDOW_SHELVES:
        raise Refused(f"The editor has room for {WINDOW_SHELVES} shelves")


def _check(puzzle: Puzzle) -> None:
    _check_shelf_count(len(puzzle.shelves))
    for shelf, stack in zip(puzzle.shelves, puzzle.stacks, strict=True):
        if not 1 <= shelf.height <= TALLEST_SHELF:
            raise Refused(f"A shelf is 1 to {TALLEST_SHELF} boxes tall")
        for level, box in enumerate(stack):
            if reason := placement_refusal(shelf, stack[:level], box):
                raise Refused(reason)
    for index, task in enumerate(puzzle.tasks):
        if isinstance(task, Order) and not replace(puzzle, tasks=puzzle.tasks[:index]).may_add(task):
            raise Refused(f"Box {task.box_id} cannot be ordered before it is delivered")
