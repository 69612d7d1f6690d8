"""The editor's edits, as the rules of a session. An action is a JSON list: an edit's name, and then its arguments."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, TypeVar

from game.core.session import Refused
from game.warehouse.files import WINDOW_SHELVES, Level, level_values, one_line
from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf, Task
from game.warehouse.modes.play import KIND
from game.warehouse.rulebook import TALLEST_SHELF, rulebook
from game.warehouse.rules import placement_refusal

MAX_TASKS = 24
T = TypeVar("T")
Stacks = tuple[tuple[Box, ...], ...]


@dataclass(slots=True)
class Sketch:
    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class EditRules:
    opened: Puzzle
    kind: str = KIND

    def describe(self) -> dict[str, Any]:
        return level_values(Level(self.opened))

    def start(self) -> Sketch:
        return Sketch(self.opened)

    def copy(self, state: Sketch) -> Sketch:
        return Sketch(state.puzzle)

    def apply(self, state: Sketch, action: str) -> None:
        name, *arguments = json.loads(action)
        edited = _EDITS[name](state.puzzle, *arguments)
        if len(edited.tasks) > max(MAX_TASKS, len(state.puzzle.tasks)):
            raise Refused(f"The editor has room for {MAX_TASKS} tasks")
        check(edited)
        state.puzzle = edited


def check(puzzle: Puzzle) -> None:
    """Raises Refused if the puzzle breaks a rule, or has more shelves than the editor has room for."""
    if not puzzle.shelves:
        raise Refused("A level needs at least one shelf")
    if len(puzzle.shelves) > WINDOW_SHELVES:
        raise Refused(f"The editor has room for {WINDOW_SHELVES} shelves")
    for shelf, stack in zip(puzzle.shelves, puzzle.stacks, strict=True):
        if not 1 <= shelf.height <= TALLEST_SHELF:
            raise Refused(f"A shelf is 1 to {TALLEST_SHELF} boxes tall")
        for level, box in enumerate(stack):
            if reason := placement_refusal(shelf, stack[:level], box):
                raise Refused(reason)
    for index, task in enumerate(puzzle.tasks):
        if isinstance(task, Order) and not replace(puzzle, tasks=puzzle.tasks[:index]).may_add(task):
            raise Refused(f"Box {task.box_id} cannot be ordered before it is delivered")


def blank() -> Puzzle:
    shelf = Shelf(next(iter(rulebook().shelf_colours)), max(rulebook().shelf_heights))
    return Puzzle((shelf,) * 4, ((),) * 4, (), "My level")


def clear(puzzle: Puzzle) -> Puzzle:
    return blank()


def rename(puzzle: Puzzle, name: str) -> Puzzle:
    return replace(puzzle, name=one_line(name))


def add_shelf(puzzle: Puzzle, colour: str, height: int) -> Puzzle:
    return replace(puzzle, shelves=(*puzzle.shelves, Shelf(colour, height)), stacks=(*puzzle.stacks, ()))


def remove_shelf(puzzle: Puzzle, index: int) -> Puzzle:
    """Its boxes go with it, and so do the orders for them."""
    tasks = _tasks_without(puzzle.tasks, {box.id for box in puzzle.stacks[index]})
    return Puzzle(_without(puzzle.shelves, index), _without(puzzle.stacks, index), tasks, puzzle.name)


def set_shelf(puzzle: Puzzle, index: int, colour: str | None, height: int | None) -> Puzzle:
    shelves = list(puzzle.shelves)
    shelves[index] = Shelf(colour or shelves[index].colour, shelves[index].height if height is None else height)
    if 0 < shelves[index].height < len(puzzle.stacks[index]):
        raise Refused("Take a box off before lowering the shelf")
    return replace(puzzle, shelves=tuple(shelves))


def add_box(puzzle: Puzzle, shelf: int, size: str, colour: str) -> Puzzle:
    return replace(puzzle, stacks=_with_box(puzzle.stacks, shelf, _new_box(puzzle, size, colour)))


def set_box(puzzle: Puzzle, box_id: int, size: str | None, colour: str | None) -> Puzzle:
    """The box may be on a shelf or in a delivery."""
    old = _box(puzzle, box_id)
    new = Box(box_id, size or old.size, colour or old.colour)
    stacks = tuple(tuple(new if box == old else box for box in stack) for stack in puzzle.stacks)
    tasks = tuple(Delivery(new) if task == Delivery(old) else task for task in puzzle.tasks)
    return replace(puzzle, stacks=stacks, tasks=tasks)


def move_box(puzzle: Puzzle, box_id: int, shelf: int) -> Puzzle:
    """Put a box on top of a shelf, from wherever it is."""
    box = _box(puzzle, box_id)
    tasks = tuple(task for task in puzzle.tasks if task != Delivery(box))
    return replace(puzzle, stacks=_with_box(_stacks_without(puzzle, box_id), shelf, box), tasks=tasks)


def remove_box(puzzle: Puzzle, box_id: int) -> Puzzle:
    return replace(puzzle, stacks=_stacks_without(puzzle, box_id), tasks=_tasks_without(puzzle.tasks, {box_id}))


def add_delivery(puzzle: Puzzle, size: str, colour: str) -> Puzzle:
    return replace(puzzle, tasks=(*puzzle.tasks, Delivery(_new_box(puzzle, size, colour))))


def add_order(puzzle: Puzzle, box_id: int) -> Puzzle:
    if Order(_box(puzzle, box_id).id) in puzzle.tasks:
        raise Refused(f"Box {box_id} is already ordered")
    return replace(puzzle, tasks=(*puzzle.tasks, Order(box_id)))


def remove_task(puzzle: Puzzle, index: int) -> Puzzle:
    task = puzzle.tasks[index]
    if isinstance(task, Delivery):
        return remove_box(puzzle, task.box.id)
    return replace(puzzle, tasks=_without(puzzle.tasks, index))


def move_task(puzzle: Puzzle, index: int, to: int) -> Puzzle:
    tasks = list(puzzle.tasks)
    tasks.insert(max(0, to), tasks.pop(index))
    return replace(puzzle, tasks=tuple(tasks))


_ALL: tuple[Callable[..., Puzzle], ...] = (
    *(clear, rename, add_shelf, remove_shelf, set_shelf),
    *(add_box, set_box, move_box, remove_box, add_delivery, add_order, remove_task, move_task),
)
_EDITS = {edit.__name__: edit for edit in _ALL}


def _box(puzzle: Puzzle, box_id: int) -> Box:
    for box in puzzle.boxes():
        if box.id == box_id:
            return box
    raise Refused(f"There is no box {box_id}")


def _new_box(puzzle: Puzzle, size: str, colour: str) -> Box:
    used = {box.id for box in puzzle.boxes()}
    return Box(next(number for number in count(1) if number not in used), size, colour)


def _without(items: Sequence[T], index: int) -> tuple[T, ...]:
    return tuple(item for each, item in enumerate(items) if each != index)


def _with_box(stacks: Stacks, shelf: int, box: Box) -> Stacks:
    return tuple((*stack, box) if index == shelf else stack for index, stack in enumerate(stacks))


def _stacks_without(puzzle: Puzzle, box_id: int) -> Stacks:
    return tuple(tuple(box for box in stack if box.id != box_id) for stack in puzzle.stacks)


def _tasks_without(tasks: Iterable[Task], ids: set[int]) -> tuple[Task, ...]:
    return tuple(task for task in tasks if (task.box.id if isinstance(task, Delivery) else task.box_id) not in ids)
