"""A puzzle in small integers, with everything that cannot affect the answer left out.

Boxes become *kinds*. Each ordered box is a kind of its own, numbered in the order of leaving. The others share a kind
when they have one size and the same shelves take them. A set of kinds is a bit mask.
"""

from dataclasses import dataclass

from game.warehouse.model import Box, Delivery, Order, Puzzle
from game.warehouse.rulebook import rulebook

NONE = -1


@dataclass(frozen=True, slots=True)
class Coding:
    size: tuple[int, ...]
    """By kind: the rank of its size, from 0 for the smallest."""
    leaves: tuple[int, ...]
    """By kind: the task that orders it, or the number of tasks if it stays."""
    ordered: int
    """The kinds that some task orders."""
    shelves: tuple[tuple[int, int], ...]
    """By shelf: its height and the kinds whose colour it takes."""
    stacks: tuple[tuple[int, ...], ...]
    wanted: tuple[int, ...]
    """By task, and once more for the end: the kind that it orders, or NONE."""
    delivered: tuple[int, ...]
    """By task, and once more for the end: the kind that it delivers, or NONE."""

    @property
    def end(self) -> int:
        """The phase in which every task is done. A *phase* is the index of the current task."""
        return len(self.wanted) - 1

    @property
    def is_uniform(self) -> bool:
        """Whether neither size nor colour can ever refuse a box."""
        everything = (1 << len(self.size)) - 1
        return len(set(self.size)) <= 1 and all(taken == everything for _, taken in self.shelves)


def encode(puzzle: Puzzle) -> Coding:
    tables = rulebook()
    end = len(puzzle.tasks)
    leaving = {task.box_id: phase for phase, task in enumerate(puzzle.tasks) if isinstance(task, Order)}
    colours = sorted({shelf.colour for shelf in puzzle.shelves})

    def traits(box: Box) -> tuple[int, int, tuple[str, ...]]:
        homes = tuple(colour for colour in colours if tables.takes(colour, box.colour))
        return leaving.get(box.id, end), tables.sizes.index(box.size), homes

    traits_of = {box.id: traits(box) for box in puzzle.boxes()}
    kinds = sorted(set(traits_of.values()))
    numbers = {each: kind for kind, each in enumerate(kinds)}
    kind_of = {box_id: numbers[each] for box_id, each in traits_of.items()}
    taken = {colour: sum(1 << kind for kind, each in enumerate(kinds) if colour in each[2]) for colour in colours}
    return Coding(
        size=tuple(size for _, size, _ in kinds),
        leaves=tuple(leaves for leaves, _, _ in kinds),
        ordered=(1 << len(leaving)) - 1,
        shelves=tuple((shelf.height, taken[shelf.colour]) for shelf in puzzle.shelves),
        stacks=tuple(tuple(kind_of[box.id] for box in stack) for stack in puzzle.stacks),
        wanted=(*(kind_of[task.box_id] if isinstance(task, Order) else NONE for task in puzzle.tasks), NONE),
        delivered=(*(kind_of[task.box.id] if isinstance(task, Delivery) else NONE for task in puzzle.tasks), NONE),
    )
