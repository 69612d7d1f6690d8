"""Random puzzles of many shapes, for holding the solver against plain search."""

from dataclasses import replace

from game.core.chance import Chance
from game.warehouse.dealer.draws import Palette, draw_warehouse
from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf, Task

PALETTES = (
    Palette(),
    Palette(heights=(1, 2, 3, 4, 5)),
    Palette(shelf_colours=("white", "white", "red", "green")),
    Palette(shelf_colours=("white",), heights=(2, 3, 4)),
    Palette(sizes=("medium",), heights=(2, 3, 4)),
    Palette(sizes=("small", "big"), shelf_colours=("white", "blue"), heights=(3,)),
    Palette(sizes=("medium",), shelf_colours=("white",), heights=(3, 4, 5)),
    Palette(sizes=("medium",), shelf_colours=("white",), heights=(4,)),
)


def random_puzzle(seed: int, most_shelves: int = 5) -> Puzzle:
    chance = Chance(seed, "test puzzle")
    palette = chance.choice(PALETTES)
    count = chance.between(2, most_shelves)
    shelves = tuple(Shelf(chance.choice(palette.shelf_colours), chance.choice(palette.heights)) for _ in range(count))
    puzzle = draw_warehouse(chance, shelves, chance.between(1, 5), palette)
    present = [box.id for box in puzzle.boxes()]
    slots, deliveries = sum(shelf.height for shelf in shelves), chance.choice((0, 3, 5))
    tasks: list[Task] = []
    for number in range(100, 100 + chance.between(1, 9)):
        if not present or (len(present) < slots and chance.below(10) < deliveries):
            tasks.append(Delivery(Box(number, chance.choice(palette.sizes), chance.choice(palette.box_colours))))
            present.append(number)
        else:
            tasks.append(Order(present.pop(chance.below(len(present)))))
    return replace(puzzle, tasks=tuple(tasks))


def relocation_problem(seed: int, stacks: int, tiers: int) -> Puzzle:
    """A block relocation problem: white shelves, one size, and every box ordered in turn."""
    numbers = list(range(1, stacks * tiers + 1))
    tasks = tuple(map(Order, numbers))
    Chance(seed, "blocks").shuffle(numbers)
    boxes = [Box(number, "medium", "white") for number in numbers]
    return Puzzle((Shelf("white", tiers + 2),) * stacks, tuple(tuple(boxes[i::stacks]) for i in range(stacks)), tasks)
