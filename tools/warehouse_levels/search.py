"""Finds a level by changing a random one a little at a time, and keeping each change that is not much for the worse."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count

from game.core.chance import Chance
from game.core.session import Refused
from game.warehouse import rules
from game.warehouse.dealer.draws import Palette, draw_warehouse
from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf, Task
from game.warehouse.modes.level_edits import check
from game.warehouse.modes.stars import most_moves
from game.warehouse.rulebook import rulebook
from game.warehouse.solver import Limits, solve
from tools.warehouse_levels.insight import TooWide, greedy_luck, task_by_task
from tools.warehouse_levels.techniques import Technique, needs, uses

MOST_MOVES_OF_ONE_BOX = 3
"""Any more, and the level is a shuffle."""
LONGEST_DETOUR = 6
CHANGES_A_TRY = 1_200
TEMPERATURE = 0.25
LUCK = 0.1
"""The most that a greedy player's chance of two stars may be, where a level asks for foresight."""


@dataclass(frozen=True, slots=True)
class Wish:
    """The keys of plan.yaml."""

    racks: str
    free: int
    tasks: str
    par: tuple[int, int]
    technique: Technique
    palette: Palette
    uses: int = 1
    gain: int = 0
    forgiving: bool = False
    nodes: int = 2_500


def search(wish: Wish, seed: str) -> Puzzle:
    for attempt in count():
        chance = Chance(seed, attempt)
        puzzle = _draw(chance, wish)
        faults = shortfall(puzzle, wish)
        for _ in range(CHANGES_A_TRY):
            if not faults:
                return puzzle
            other, bearable = _changed(chance, puzzle, wish), faults - TEMPERATURE * math.log(1 - chance.fraction())
            if (found := shortfall(other, wish, bearable)) <= bearable:
                puzzle, faults = other, found
    raise AssertionError


def shortfall(puzzle: Puzzle, wish: Wish, bearable: float = math.inf) -> float:
    """0 for a puzzle that is all that was wished. The dear tests are left out once it is past what is bearable."""
    low, high = wish.par
    solution = solve(puzzle, Limits(nodes=wish.nodes, most_moves=high, anytime=False))
    par = solution.par
    if par is None or par > high:
        return 99
    shown = uses(puzzle, solution.actions, wish.technique)
    moved = Counter[int]()
    position = puzzle.start()
    for action in solution.actions:
        moved[rules.handled(position, action).id] += rules.is_relocation(action)
        rules.apply(position, action)
    faults: float = max(0, low - par) + max(0, wish.uses - shown) + (max(moved.values()) > MOST_MOVES_OF_ONE_BOX)
    # A last task that is always free would only pad the queue.
    faults += _is_padding(puzzle, par) if faults <= bearable else 0
    if faults > bearable:
        return faults
    enough = most_moves(2, par) if wish.gain == 0 else par + wish.gain - 1
    try:
        if wish.gain >= 0:
            greedy = task_by_task(puzzle, enough + LONGEST_DETOUR * wish.forgiving)
            faults += wish.forgiving if greedy is None else 0.5 * max(0, enough + 1 - greedy)
        if faults <= bearable:
            faults += not (shown and needs(puzzle, par, wish.technique))
        if faults <= bearable and wish.gain >= 0:
            faults += 2 * max(0, greedy_luck(puzzle, enough) - (LUCK if wish.gain == 0 else 0.5))
    except TooWide:
        return 99
    return faults


def _is_padding(puzzle: Puzzle, par: int) -> bool:
    shorter = replace(puzzle, tasks=puzzle.tasks[:-1])
    return len(puzzle.tasks) > 3 and solve(shorter, Limits(most_moves=par - 1, anytime=False)).par in (None, par)


def _draw(chance: Chance, wish: Wish) -> Puzzle:
    colours = list(wish.palette.shelf_colours)
    chance.shuffle(colours)
    shelves = tuple(Shelf(colours[index % len(colours)], int(height)) for index, height in enumerate(wish.racks))
    puzzle = draw_warehouse(chance, shelves, 0, wish.palette)
    stacks = [list(stack) for stack in puzzle.stacks]
    for _ in range(wish.free):
        chance.choice([stack for stack in stacks if stack]).pop()
    present = sorted(box.id for stack in stacks for box in stack)
    numbered = tuple(tuple(replace(box, id=present.index(box.id) + 1) for box in stack) for stack in stacks)
    present, numbers = list(range(1, len(present) + 1)), count(len(present) + 1)
    tasks: list[Task] = []
    for letter in wish.tasks:
        if letter == "i":
            present.append(next(numbers))
            traits = chance.choice(wish.palette.sizes), chance.choice(wish.palette.box_colours)
            tasks.append(Delivery(Box(present[-1], *traits)))
        else:
            tasks.append(Order(present.pop(chance.below(len(present) - bool(tasks and type(tasks[-1]) is Delivery)))))
    return Puzzle(shelves, numbered, tuple(tasks))


def _changed(chance: Chance, puzzle: Puzzle, wish: Wish) -> Puzzle:
    """Another puzzle of the same shape that obeys the rules, and never orders the box that has only just come in."""
    while True:
        other = _any_change(chance, puzzle, wish.palette)
        pairs = zip(other.tasks, other.tasks[1:], strict=False)
        if other != puzzle and not any(isinstance(one, Delivery) and two == Order(one.box.id) for one, two in pairs):
            try:
                check(other)
            except Refused:
                continue
            return other


def _any_change(chance: Chance, puzzle: Puzzle, palette: Palette) -> Puzzle:
    shelves, stacks, tasks = list(puzzle.shelves), [list(stack) for stack in puzzle.stacks], list(puzzle.tasks)
    box, other, roll = chance.choice(puzzle.boxes()), chance.choice(puzzle.boxes()), chance.below(10)
    one, two = chance.below(len(shelves)), chance.below(len(shelves))
    becomes: dict[Box, Box] = {}
    if roll < 2:
        becomes[box] = replace(box, size=chance.choice(palette.sizes))
    elif roll < 4:
        becomes[box] = replace(box, colour=chance.choice(palette.box_colours))
    elif roll < 7:
        swapped: dict[Task, Task] = {Order(box.id): Order(other.id), Order(other.id): Order(box.id)}
        tasks = [swapped.get(task, task) for task in tasks]
    elif roll < 9 and stacks[one]:
        stacks[two].append(stacks[one].pop(chance.below(len(stacks[one]))))
    else:
        first, second = shelves[one], shelves[two]
        shelves[one], shelves[two] = replace(first, colour=second.colour), replace(second, colour=first.colour)

    def settled(stack: list[Box]) -> tuple[Box, ...]:
        boxes = (becomes.get(each, each) for each in stack)
        return tuple(sorted(boxes, key=lambda each: -rulebook().sizes.index(each.size)))

    tasks = [Delivery(becomes.get(task.box, task.box)) if isinstance(task, Delivery) else task for task in tasks]
    return Puzzle(tuple(shelves), tuple(map(settled, stacks)), tuple(tasks))
