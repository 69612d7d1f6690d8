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
    chance: Chance, after: Puzzle, free: tuple[int, int], number: int, palette: Palette, moves: int
) -> list[Task]:
    """Tasks that could follow on from `after`, those that look as if they would take `moves` first.

    They are all orders or all deliveries, so as to keep the free slots within a range. A new box gets `number`.
    """
    boxes = [box for stack in after.stacks for box in stack]
    empty = sum(shelf.height for shelf in after.shelves) - len(boxes)
    rated: list[tuple[int, Task]] = []
    if boxes and (empty <= free[0] or (empty < free[1] and chance.below(2))):
        for stack in after.stacks:
            rated += [(above, Order(box.id)) for above, box in enumerate(reversed(stack))]
    else:
        for box in (Box(number, size, colour) for size in palette.sizes for colour in palette.box_colours):
            if (lifts := _boxes_in_the_way(after, box)) is not None:
                rated.append((lifts, Delivery(box)))
    chance.shuffle(rated)
    # A box in the way often needs a place cleared in its turn, so two of them stand for any number of moves.
    rated.sort(key=lambda each: abs(min(each[0], 2) - min(moves, 2)))
    return [task for _, task in rated]


def not_undoing(options: list[Task], queue: Sequence[Task]) -> list[Task]:
    """Ordering the box that has only just come in would be no task at all."""
    last = queue[-1] if queue else None
    return [task for task in options if not (isinstance(last, Delivery) and task == Order(last.box.id))]


def _boxes_in_the_way(puzzle: Puzzle, box: Box) -> int | None:
    """The fewest boxes to lift off any shelf for this one to fit, or None if no shelf takes its colour."""
    return min(
        (
            len(stack) - kept
            for shelf, stack in zip(puzzle.shelves, puzzle.stacks, strict=True)
            if rulebook().takes(shelf.colour, box.colour)
            for kept in range(len(stack) + 1)
            if kept < shelf.height and (not kept or rulebook().supports(stack[kept - 1].size, box.size))
        ),
        default=None,
    )
