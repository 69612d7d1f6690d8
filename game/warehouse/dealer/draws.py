"""Random shelves, boxes and tasks that obey the rules, but that nobody has yet tried to solve."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.core.chance import Chance
from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf, Task
from game.warehouse.rulebook import rulebook


@dataclass(frozen=True, slots=True)
class Palette:
    """The traits to draw from. Listing one twice makes it twice as likely."""

    sizes: Sequence[str] = field(default_factory=lambda: rulebook().sizes)
    box_colours: Sequence[str] = field(default_factory=lambda: rulebook().box_colours)
    shelf_colours: Sequence[str] = field(default_factory=lambda: tuple(rulebook().shelf_colours))
    heights: Sequence[int] = field(default_factory=lambda: _mostly_tall(rulebook().shelf_heights))


def _mostly_tall(heights: Sequence[int]) -> list[int]:
    return [height for height in heights for _ in range(height * height)]


def draw_shelves(chance: Chance, count: int, palette: Palette) -> tuple[Shelf, ...]:
    """The colours come in shuffled rounds, so that none is left out or overdone."""
    colours: list[str] = []
    while len(colours) < count:
        batch = list(palette.shelf_colours)
        chance.shuffle(batch)
        colours += batch
    colours = colours[:count]
    chance.shuffle(colours)
    return tuple(Shelf(colour, chance.choice(palette.heights)) for colour in colours)


def draw_warehouse(chance: Chance, shelves: tuple[Shelf, ...], free: int, palette: Palette) -> Puzzle:
    """The shelves, filled but for `free` slots with boxes numbered from 1, and no tasks."""
    tables = rulebook()
    slots = [index for index, shelf in enumerate(shelves) for _ in range(shelf.height)]
    chance.shuffle(slots)
    del slots[: min(free, len(slots) // 2)]
    numbers = list(range(1, len(slots) + 1))
    chance.shuffle(numbers)
    stacks = []
    for index, shelf in enumerate(shelves):
        colours = [colour for colour in palette.box_colours if tables.takes(shelf.colour, colour)]
        sizes = [chance.choice(palette.sizes) for _ in range(slots.count(index))]
        sizes.sort(key=tables.sizes.index, reverse=True)
        stacks.append(tuple(Box(numbers.pop(), size, chance.choice(colours)) for size in sizes))
    return Puzzle(shelves, tuple(stacks), ())


def draw_tasks(
    chance: Chance, queue: Puzzle, after: Puzzle, free: tuple[int, int], number: int, palette: Palette
) -> list[Task]:
    """The tasks that could come next, shuffled. `after` is the warehouse once the queue is done.

    Orders and deliveries are left out where they would take the free slots out of a range. A new box gets `number`.
    """
    boxes = after.boxes()
    empty = sum(shelf.height for shelf in after.shelves) - len(boxes)
    tasks: list[Task] = []
    if empty < free[1]:
        # Ordering the box that has only just come in would be no task at all.
        tasks += [Order(box.id) for box in boxes if queue.tasks[-1:] != (Delivery(box),)]
    if empty > free[0] or not tasks:
        tasks += [Delivery(Box(number, size, colour)) for size in palette.sizes for colour in palette.box_colours]
    chance.shuffle(tasks)
    return tasks
