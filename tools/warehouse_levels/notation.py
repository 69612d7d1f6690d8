"""A puzzle on one line, for the plan's written levels and for tests.

    W3: 1bw 2sr | R2: | G1: 3 > 1 +4mg

Shelves are a colour's initial and a height, with their boxes from the bottom up. A box is a number, and then the
initials of its size and colour unless it is medium and white. After `>` come the tasks: `+` delivers, a number orders.
"""

import re

from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf
from game.warehouse.rulebook import rulebook


def puzzle(text: str, name: str = "") -> Puzzle:
    layout, _, queue = text.partition(">")
    heads, contents = zip(*(part.strip().split(":") for part in layout.split("|")), strict=True)
    shelves = tuple(Shelf(_named(head[0].lower(), rulebook().box_colours), int(head[1:])) for head in heads)
    stacks = tuple(tuple(map(_box, content.split())) for content in contents)
    tasks = tuple(Delivery(_box(word[1:])) if word[0] == "+" else Order(int(word)) for word in queue.split())
    return Puzzle(shelves, stacks, tasks, name)


def line(puzzle: Puzzle) -> str:
    shelves = (
        " ".join((f"{shelf.colour[0].upper()}{shelf.height}:", *map(_word, stack)))
        for shelf, stack in zip(puzzle.shelves, puzzle.stacks, strict=True)
    )
    tasks = (f"+{_word(task.box)}" if isinstance(task, Delivery) else str(task.box_id) for task in puzzle.tasks)
    return f"{' | '.join(shelves)} > {' '.join(tasks)}"


def _box(word: str) -> Box:
    number, traits = re.split(r"(?<=\d)(?!\d)", word)
    traits = traits or "mw"
    return Box(int(number), _named(traits[0], rulebook().sizes), _named(traits[1], rulebook().box_colours))


def _word(box: Box) -> str:
    return f"{box.id}{box.size[0]}{box.colour[0]}".removesuffix("mw")


def _named(initial: str, names: tuple[str, ...]) -> str:
    return next(name for name in names if name[0] == initial)
