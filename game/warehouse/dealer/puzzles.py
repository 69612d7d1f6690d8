"""Deals whole puzzles.

The queue is built by playing it: each task is drawn to cost a few moves from where the last one left the boxes. So
the puzzle is possible and holds no long shuffle. It is kept if planning ahead beats that task-by-task play.
"""

from dataclasses import replace
from itertools import count

from game.core.chance import Chance
from game.warehouse.dealer.codes import Deal
from game.warehouse.dealer.difficulties import PuzzleRecipe, difficulty
from game.warehouse.dealer.draws import Palette, draw_shelves, draw_tasks, draw_warehouse, not_undoing
from game.warehouse.files import Level
from game.warehouse.model import Delivery, Puzzle, Task
from game.warehouse.rules import played
from game.warehouse.solver import Limits, solve

TASK_NODES = 400
PUZZLE_NODES = 16_000
"""Small enough that a hint comes at once, and that a slow machine proves the par within two seconds."""
DRAWS_PER_TASK = 6


def deal(which: Deal) -> Level:
    """The same puzzle on every machine, with its par."""
    recipe = difficulty(which.difficulty).puzzle
    low, high = recipe.par
    for attempt in count():
        chance = Chance(which.seed, "puzzle", which.difficulty, attempt)
        shelves = draw_shelves(chance, chance.between(*recipe.shelves), Palette())
        start = draw_warehouse(chance, shelves, chance.between(*recipe.free), Palette())
        # Foresight saves about a quarter of the moves, so aim that much higher.
        aim = chance.between(low, high) * (4 + bool(recipe.foresight)) // 4
        puzzle, moves = draw_queue(chance, start, recipe, Palette(), aim)
        if moves - recipe.foresight >= low and len(puzzle.tasks) >= recipe.tasks[0]:
            most = min(high, moves - recipe.foresight)
            par = solve(puzzle, Limits(nodes=PUZZLE_NODES, most_moves=most, anytime=False)).par
            if par is not None and low <= par <= most:
                break
    return Level(replace(puzzle, name=f"{which.difficulty}-{which.seed}"), par, code=which.code)


def draw_queue(chance: Chance, start: Puzzle, recipe: PuzzleRecipe, palette: Palette, aim: int) -> tuple[Puzzle, int]:
    """A puzzle whose tasks, done one by one, take about `aim` moves; and how many they did take."""
    tasks: list[Task] = []
    now, moves, number = start, 0, len(start.boxes()) + 1
    length, (low, high) = chance.between(*recipe.tasks), recipe.task_par
    while len(tasks) < length or (moves < aim and len(tasks) < recipe.tasks[1]):
        share = (aim - moves) // max(1, length - len(tasks))
        wanted = max(low, min(high, share + chance.between(-1, 1)))
        options = draw_tasks(chance, now, recipe.free, number, palette, wanted)
        found = _nearest(now, not_undoing(options, tasks)[:DRAWS_PER_TASK], wanted, high)
        if found is None:
            break
        task, now, cost = found
        tasks.append(task)
        moves += cost
        number += isinstance(task, Delivery)
    return replace(start, tasks=tuple(tasks)), moves


def _nearest(now: Puzzle, options: list[Task], wanted: int, most: int) -> tuple[Task, Puzzle, int] | None:
    """The task whose cost is nearest to that wanted, what it leaves, and its cost."""
    solved = []
    for task in options:
        alone = replace(now, tasks=(task,))
        solution = solve(alone, Limits(nodes=TASK_NODES, most_moves=most, anytime=False))
        if solution.par is not None and solution.par <= most:
            solved.append((solution.par, alone, solution.actions))
            if solution.par >= wanted:
                break
    if not solved:
        return None
    cost, alone, actions = min(solved, key=lambda each: abs(each[0] - wanted))
    return alone.tasks[0], played(alone, actions).remainder(), cost
