"""Deals whole puzzles.

The queue is built by playing it: each task is drawn to cost a few moves from where the last one left the boxes. So
the puzzle is possible and holds no long shuffle. It is kept if planning ahead beats that task-by-task play.
"""

from dataclasses import replace

from game.core.chance import Chance
from game.warehouse.dealer.codes import Deal
from game.warehouse.dealer.difficulties import PuzzleRecipe, difficulty
from game.warehouse.dealer.draws import Palette, draw_shelves, draw_tasks, draw_warehouse
from game.warehouse.files import Level
from game.warehouse.model import Puzzle
from game.warehouse.rules import played
from game.warehouse.solver import Limits, Reached, Solution, dearest_tasks, solve

ATTEMPTS_PER_MOVE = 30
ATTEMPTS_PER_SHELF = 200
TASK_POSITIONS = 400
PUZZLE_NODES = 20_000
"""Small enough that a hint comes at once, and that a slow machine proves the par within two seconds."""


def deal(which: Deal) -> Level:
    """The same puzzle on every machine, with its par."""
    recipe = difficulty(which.difficulty).puzzle
    wishes = Chance(which.seed, "wishes", which.difficulty)
    par, width = wishes.between(*recipe.par), wishes.between(*recipe.shelves)
    attempt = 0
    while True:
        # High pars are rare, and rarer on many shelves, so the longer it takes, the less will do.
        least = max(recipe.par[0], par - attempt // ATTEMPTS_PER_MOVE)
        chance = Chance(which.seed, "puzzle", which.difficulty, attempt)
        shelves = draw_shelves(chance, max(recipe.shelves[0], width - attempt // ATTEMPTS_PER_SHELF), Palette())
        start = draw_warehouse(chance, shelves, chance.between(*recipe.free), Palette())
        if found := grow_puzzle(chance, start, recipe, Palette(), least):
            puzzle, solution = found
            return Level(replace(puzzle, name=f"{which.difficulty}-{which.seed}"), solution.par, code=which.code)
        attempt += 1


def grow_puzzle(
    chance: Chance, start: Puzzle, recipe: PuzzleRecipe, palette: Palette, least: int
) -> tuple[Puzzle, Solution] | None:
    """Add tasks to a warehouse until its par is `least` or more. None if it does not turn out as the recipe says."""
    puzzle, now, par, saved = start, start, 0, 0
    fewest_tasks, most_tasks = recipe.tasks
    length, aim = chance.between(fewest_tasks, most_tasks), least + recipe.foresight
    while par < least:
        moves = par
        # Cheap tasks will not reach the par in time, least of all before foresight has taken its half.
        pace = least if par or not recipe.foresight else 2 * least
        while moves < aim or len(puzzle.tasks) < fewest_tasks:
            share = (aim - moves) // max(1, length - len(puzzle.tasks))
            found = _next_task(chance, puzzle, now, recipe, palette, share)
            if found is None:
                return None
            puzzle, now, moves = replace(puzzle, tasks=(*puzzle.tasks, found.task)), found.after, moves + found.moves
            if len(puzzle.tasks) > most_tasks or moves * most_tasks < pace * len(puzzle.tasks):
                return None
        solution = solve(puzzle, Limits(nodes=PUZZLE_NODES, most_moves=recipe.par[1], anytime=False))
        if solution.par is None or solution.par > recipe.par[1]:
            return None
        par, now = solution.par, played(puzzle, solution.actions).remainder()
        saved += moves - par
    return (puzzle, solution) if saved >= recipe.foresight else None


def _next_task(
    chance: Chance, puzzle: Puzzle, now: Puzzle, recipe: PuzzleRecipe, palette: Palette, share: int
) -> Reached | None:
    """The dearest task from `now` that costs little more than its `share` of the moves still wanted."""
    low, high = recipe.task_par
    most = min(high, max(low, share + chance.between(0, 3)))
    tasks = draw_tasks(chance, puzzle, now, recipe.free, len(puzzle.boxes()) + 1, palette)
    return next(dearest_tasks(now, tasks, most, TASK_POSITIONS), None)
