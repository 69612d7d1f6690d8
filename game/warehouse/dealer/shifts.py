"""Deals a run of shifts: each task is proved possible, and chosen so that the shift has the par it should.

Play sorts the stock, and sorted stock makes no puzzle. So a night crew changes all of it between two shifts.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.chance import Chance
from game.warehouse import rules
from game.warehouse.dealer.codes import Deal
from game.warehouse.dealer.difficulties import ShiftRecipe, shift_of, shift_recipe, target_of
from game.warehouse.dealer.draws import Palette, draw_tasks, draw_warehouse
from game.warehouse.dealer.endless import HIGHEST_NUMBER, QUEUE_LIMITS, Dealt, free_task, unused_number
from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf, Task
from game.warehouse.rulebook import rulebook
from game.warehouse.solver import Limits, Solution, dearest_tasks, solve

TASK_POSITIONS = 300
DRAWS = 5
DRAW_NODES = 2_000
TASK_NODES = 4_000
"""Once this many are spent, any task that needs a move will do. It keeps a deal shorter than a lorry's drive."""
LEEWAY = 3
"""How far the par of one task may be over its shift's mean."""
FEWEST_FREE = 2
STOCK_DRAWS = 6
OFF_PAR, IDLE, SLACK = 3, 10, 3
"""What counts against a task: each move off the wanted par, needing no move, and leaving too much room."""


@dataclass(frozen=True, slots=True)
class Round:
    """All that the dealer does after a task."""

    before: Solution
    """Of the queue as the player left it."""
    dealt: list[Dealt]
    puzzle: Puzzle
    """With the new tasks, or with the new stock."""
    solution: Solution


class _Candidate(NamedTuple):
    task: Task
    cost: int | None
    """Its moves after the present plan, if they are few. Seen coming it tends to cost less, and never more."""
    fault: int
    """What it does to the stock."""


def opening(which: Deal) -> Puzzle:
    """One shelf of each colour, and then more coloured ones."""
    recipe, chance = shift_recipe(which.difficulty), Chance(which.seed, "shifts", which.difficulty)
    colours, extra = list(rulebook().shelf_colours), list(rulebook().shelf_colours)[1:]
    chance.shuffle(extra)
    colours += extra[: len(recipe.racks) - len(colours)]
    chance.shuffle(colours)
    return _fresh_stock(chance, tuple(map(Shelf, colours, recipe.racks)), recipe.free_in(1))


def deal_round(which: Deal, puzzle: Puzzle, pars: tuple[int, ...], count: int, last_number: int, night: bool) -> Round:
    """`count` more tasks, of which a stuck queue gets none. In the `night`, the next shift's stock instead.

    `pars` are those of all the tasks dealt so far, and `last_number` is the newest box's.
    """
    before = solution = solve(puzzle, QUEUE_LIMITS)
    if night:
        shift = shift_of(len(pars))[0]
        chance = Chance(which.seed, "night", which.difficulty, shift)
        stock = _fresh_stock(chance, puzzle.shelves, shift_recipe(which.difficulty).free_in(shift))
        return Round(before, [], _renumbered(stock, last_number), before)
    dealt: list[Dealt] = []
    while len(dealt) < count and before.relocations is not None:
        task, longer = _next_task(which, puzzle, solution, pars, unused_number(puzzle, last_number))
        dealt.append(Dealt(task, _added(solution, longer)))
        puzzle, solution, pars = puzzle.with_task(task), longer, (*pars, dealt[-1].par)
        last_number = task.box.id if isinstance(task, Delivery) else last_number
    return Round(before, dealt, puzzle, solution)


def _fresh_stock(chance: Chance, shelves: tuple[Shelf, ...], free: int) -> Puzzle:
    """Of a few, the one with the most digging in it. A box that cannot be reached adds nothing."""
    palette = Palette(box_colours=[*rulebook().box_colours, *_mixed_colours() * 2])

    def digging(stock: Puzzle) -> int:
        orders = [Order(box.id) for box in stock.boxes()]
        return sum(each.moves for each in dearest_tasks(stock, orders, 2 * LEEWAY, TASK_POSITIONS))

    return max((draw_warehouse(chance, shelves, free, palette) for _ in range(STOCK_DRAWS)), key=digging)


def _renumbered(stock: Puzzle, last_number: int) -> Puzzle:
    def box_of(box: Box) -> Box:
        return replace(box, id=(last_number + box.id - 1) % HIGHEST_NUMBER + 1)

    return replace(stock, stacks=tuple(tuple(map(box_of, stack)) for stack in stock.stacks))


def _next_task(
    which: Deal, puzzle: Puzzle, plan: Solution, pars: tuple[int, ...], number: int
) -> tuple[Task, Solution]:
    recipe, chance = shift_recipe(which.difficulty), Chance(which.seed, "shift task", which.difficulty, len(pars))
    shift, place = shift_of(len(pars))
    wanted, after = _wanted_par(chance, recipe, shift, pars[len(pars) - place :]), _after(puzzle, plan)
    idle = IDLE * (1 if pars[-1:] != (0,) else 3 if pars[-2:] != (0, 0) else 100)
    candidates = _candidates(chance, puzzle, after, recipe.free_in(shift), number, wanted)
    found = _best_of([each for each in candidates if each.cost is not None], puzzle, plan, wanted, idle)
    if idle > IDLE and not (found and _added(plan, found[1])):
        # Rather than another idle task, one that is dearer than wanted, or that only looking ahead makes possible.
        dear = _best_of([each for each in candidates if each.cost is None], puzzle, plan, wanted + LEEWAY, idle)
        found = dear if dear and _added(plan, dear[1]) else found
    if found:
        return found
    task = next((each.task for each in candidates if each.cost), None) or free_task(chance, after, number)
    return task, replace(plan, status="solved", actions=plan.actions + solve(after.with_task(task)).actions)


def _best_of(
    candidates: list[_Candidate], puzzle: Puzzle, plan: Solution, wanted: int, idle: int
) -> tuple[Task, Solution] | None:
    """Solves the queue with the likeliest few. `idle` is what needing no move counts against a task this time."""
    moves = plan.relocations or 0
    limits = Limits(nodes=DRAW_NODES + min(plan.nodes, DRAW_NODES), most_moves=moves + wanted + 2, anytime=False)

    def fault_of(each: _Candidate, par: float) -> float:
        return each.fault + OFF_PAR * max(wanted - par, 2 * (par - wanted)) + idle * max(0, 1 - par)

    def likely_fault(each: _Candidate) -> float:
        is_order = isinstance(each.task, Order)
        return -is_order if each.cost is None else fault_of(each, each.cost * (0.8 if is_order else 0.5))

    best: tuple[float, Task, Solution] | None = None
    spent = draws = 0
    for each in sorted(candidates, key=likely_fault):
        if best and fault_of(each, wanted if each.cost is None else min(each.cost, wanted)) >= best[0] - 1:
            continue
        longer = solve(puzzle.with_task(each.task), limits)
        spent, draws = spent + longer.nodes, draws + 1
        if longer.par is not None:
            fault = fault_of(each, longer.par - moves) + max(0, _idleness(longer) - _idleness(plan))
            if best is None or fault < best[0]:
                best = fault, each.task, longer
        patience = 1 if best and best[0] < idle and _added(plan, best[2]) else 3
        if draws >= patience * DRAWS or spent > patience * TASK_NODES:
            break
    return best[1:] if best else None


def _wanted_par(chance: Chance, recipe: ShiftRecipe, shift: int, earlier: tuple[int, ...]) -> int:
    """What brings the shift to its total. Dear tasks are found while the stock is fresh, so less is left for later."""
    mean, later = recipe.par_in(shift), target_of(shift) - len(earlier) - 1
    later_par = min(mean, max(90, 30 + mean // 2))  # in hundredths, like the mean
    owed = mean * target_of(shift) - 100 * sum(earlier) - later * later_par
    return max(1, min((owed + chance.below(100)) // 100, mean // 100 + LEEWAY))


def _candidates(chance: Chance, puzzle: Puzzle, after: Puzzle, free: int, number: int, wanted: int) -> list[_Candidate]:
    """Stock of one size stacks in any order, and stock of plain colours can hardly move: neither makes a puzzle."""
    boxes, mixed, room = {box.id: box for box in after.boxes()}, _mixed_colours(), _room(after)
    tasks = draw_tasks(chance, puzzle, after, (FEWEST_FREE, room + 1), number, Palette())
    surplus = _surplus(list(boxes.values()))
    too_plain = 4 * sum(box.colour not in mixed for box in boxes.values()) > len(boxes)

    def fault(task: Task) -> int:
        if isinstance(task, Order):
            return max(0, -surplus[boxes[task.box_id].size]) + SLACK * max(0, room - free - 1) ** 2
        return 2 * max(0, surplus[task.box.size] - 1) + 4 * (too_plain and task.box.colour not in mixed)

    costs = {each.task: each.moves for each in dearest_tasks(after, tasks, 2 * wanted + 3, TASK_POSITIONS)}
    return [_Candidate(task, costs.get(task), fault(task)) for task in tasks]


def _idleness(solution: Solution) -> int:
    """What counts against a plan in which tasks, when their turn comes, need no move. In a row they count for more."""
    total = row = 0
    moved = False
    for action in rules.postponed(solution.actions):
        if not rules.is_relocation(action):
            row = 0 if moved else row + 1
            total += 5 * row**2
        moved = rules.is_relocation(action)
    return total


def _mixed_colours() -> list[str]:
    """Those that more than one coloured shelf takes."""
    tables = rulebook()
    homes = Counter(colour for taken in tables.shelf_colours.values() for colour in taken)
    return [colour for colour in tables.box_colours if homes[colour] > 2]


def _surplus(boxes: list[Box]) -> dict[str, int]:
    """By size: how many boxes there are beyond an equal share."""
    sizes, counts = rulebook().sizes, Counter(box.size for box in boxes)
    return {size: counts[size] - len(boxes) // len(sizes) for size in sizes}


def _after(puzzle: Puzzle, plan: Solution) -> Puzzle:
    return rules.played(puzzle, plan.actions).remainder()


def _room(warehouse: Puzzle) -> int:
    return sum(shelf.height for shelf in warehouse.shelves) - sum(map(len, warehouse.stacks))


def _added(shorter: Solution, longer: Solution) -> int:
    return max(0, (longer.relocations or 0) - (shorter.relocations or 0))
