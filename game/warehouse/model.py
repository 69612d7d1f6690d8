"""What a warehouse is made of: frozen boxes, shelves, tasks and puzzles, and the one mutable position."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Box:
    id: int
    size: str
    colour: str


@dataclass(frozen=True, slots=True)
class Shelf:
    colour: str
    height: int


@dataclass(frozen=True, slots=True)
class Delivery:
    """The Incoming phase: a box waits at the dock until it is shelved."""

    box: Box


@dataclass(frozen=True, slots=True)
class Order:
    """The Outgoing phase: the box with this number has to leave."""

    box_id: int


Task = Delivery | Order


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Shelves, the boxes on each from the bottom up, and the tasks to do in order."""

    shelves: tuple[Shelf, ...]
    stacks: tuple[tuple[Box, ...], ...]
    tasks: tuple[Task, ...]
    name: str = ""

    def start(self) -> Position:
        return Position(self.shelves, [list(stack) for stack in self.stacks], list(self.tasks))

    def boxes(self) -> list[Box]:
        """Every box that is on a shelf or still to be delivered."""
        shelved = [box for stack in self.stacks for box in stack]
        return shelved + [task.box for task in self.tasks if isinstance(task, Delivery)]

    def with_task(self, task: Task) -> Puzzle:
        return replace(self, tasks=(*self.tasks, task))

    def may_add(self, task: Task) -> bool:
        """Whether the task could join the end of the queue: a new number, or an order for a box that will be there."""
        numbers = {box.id for box in self.boxes()}
        if isinstance(task, Delivery):
            return task.box.id not in numbers
        return task.box_id in numbers and task not in self.tasks


@dataclass(slots=True)
class Position:
    """A game in progress. `queue` holds the tasks still to do; `moves` counts relocations only."""

    shelves: tuple[Shelf, ...]
    stacks: list[list[Box]]
    queue: list[Task]
    done: int = 0
    moves: int = 0

    @property
    def task(self) -> Task | None:
        return self.queue[0] if self.queue else None

    def top(self, shelf: int) -> Box | None:
        stack = self.stacks[shelf]
        return stack[-1] if stack else None

    def copy(self) -> Position:
        return Position(self.shelves, [stack[:] for stack in self.stacks], self.queue[:], self.done, self.moves)

    def remainder(self) -> Puzzle:
        """What is left to do from here, as a puzzle of its own."""
        return Puzzle(self.shelves, tuple(map(tuple, self.stacks)), tuple(self.queue))


def shelf_letter(index: int) -> str:
    """Shelves are lettered for people (A to Z, then AA), because the numbers belong to the boxes."""
    rest, letter = divmod(index, 26)
    return (shelf_letter(rest - 1) if rest else "") + chr(ord("A") + letter)
