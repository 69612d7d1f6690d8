"""Deals the warehouse of an endless run, and then its tasks, one at a time and each proved possible."""

from dataclasses import dataclass, replace
from itertools import islice

from game.core.chance import Chance
from game.warehouse.dealer.codes import Deal
from game.warehouse.dealer.difficulties import difficulty
from game.warehouse.dealer.draws import Palette, draw_shelves, draw_tasks, draw_warehouse
from game.warehouse.model import Box, Delivery, Order, Puzzle, Task
from game.warehouse.rulebook import rulebook
from game.warehouse.rules import played
from game.warehouse.solver import Limits, Solution, dearest_tasks, solve

QUEUE_LIMITS = Limits(nodes=400_000, megabytes=256)
DRAW_NODES = 4_000
DRAWS_PER_TASK = 10
TASK_POSITIONS = 1_000
HIGHEST_NUMBER = 99
"""Numbers start again after this, so that they always fit on a small box."""


@dataclass(frozen=True, slots=True)
class Dealt:
    task: Task
    par: int
    """The moves that the task adds to the best plan for the queue."""


def opening(which: Deal) -> Puzzle:
    recipe = difficulty(which.difficulty).endless
    chance = Chance(which.seed, "warehouse", which.difficulty)
    shelves = draw_shelves(chance, chance.between(*recipe.shelves), Palette())
    return draw_warehouse(chance, shelves, chance.between(*recipe.free), Palette())


def deal_tasks(
    which: Deal, puzzle: Puzzle, first: int, last_number: int, earlier: tuple[Task | None, ...]
) -> tuple[list[Dealt], Solution]:
    """Tasks to add to the puzzle's queue, and the solution of the longer queue. If the queue is stuck, there are none.

    `first` counts the tasks dealt so far, and `last_number` is the newest box's. `earlier` has an entry for each task
    wanted: the one dealt there before an undo, which is dealt again if it is still possible.
    """
    solution = solve(puzzle, QUEUE_LIMITS)
    dealt: list[Dealt] = []
    for index, again in enumerate(earlier, first):
        if solution.relocations is None:
            break
        number = unused_number(puzzle, last_number)
        task, longer = _again(puzzle, again) or _fresh(which, index, puzzle, solution, number)
        dealt.append(Dealt(task, max(0, (longer.relocations or 0) - solution.relocations)))
        puzzle, solution = puzzle.with_task(task), longer
        last_number = task.box.id if isinstance(task, Delivery) else last_number
    return dealt, solution


def _again(puzzle: Puzzle, task: Task | None) -> tuple[Task, Solution] | None:
    if task is None or not puzzle.may_add(task):
        return None
    solution = solve(puzzle.with_task(task), QUEUE_LIMITS)
    return None if solution.relocations is None else (task, solution)


def _fresh(which: Deal, index: int, puzzle: Puzzle, solution: Solution, number: int) -> tuple[Task, Solution]:
    """A random task that is possible, with a par near to one drawn from the difficulty's range."""
    recipe = difficulty(which.difficulty).endless
    chance = Chance(which.seed, "task", which.difficulty, index)
    after = played(puzzle, solution.actions).remainder()
    moves, wanted = solution.relocations or 0, chance.between(*recipe.task_par)
    tasks = draw_tasks(chance, puzzle, after, recipe.free, number, Palette())
    limits = Limits(nodes=DRAW_NODES + 2 * min(solution.nodes, DRAW_NODES), anytime=False)
    options: list[tuple[Task, Solution]] = []
    # Seen coming, a task tends to cost half of what it would after this plan. Only the solver can say how much.
    for found in islice(dearest_tasks(after, tasks, 2 * wanted, TASK_POSITIONS), DRAWS_PER_TASK):
        longer = solve(puzzle.with_task(found.task), limits)
        if longer.par is not None and longer.par <= moves + recipe.task_par[1]:
            options.append((found.task, longer))
            if longer.par - moves >= min(wanted, found.moves):
                break
    if options:
        return min(options, key=lambda option: abs(option[1].lower_bound - moves - wanted))
    task = free_task(chance, after, number)
    return task, replace(solution, actions=solution.actions + solve(after.with_task(task)).actions)


def free_task(chance: Chance, after: Puzzle, number: int) -> Task:
    """A task that needs no move at all once the queue is done."""
    if tops := [stack[-1] for stack in after.stacks if stack]:
        return Order(chance.choice(tops).id)
    colours = rulebook().shelf_colours[after.shelves[0].colour]
    return Delivery(Box(number, chance.choice(rulebook().sizes), chance.choice(colours)))


def unused_number(puzzle: Puzzle, last_number: int) -> int:
    used = {box.id for box in puzzle.boxes()}
    highest = max(HIGHEST_NUMBER, len(used) + 1)
    return next(number for step in range(highest) if (number := (last_number + step) % highest + 1) not in used)
