"""The solver against plain search, and against a published solver in C.

python -m benchmarks.warehouse_solver [FOLDER] [--only puzzles|relocation|random]

Without the folder of reference puzzles, it solves dealt puzzles and made-up relocation problems.
"""

import argparse
import json
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.costs import SHARED
from benchmarks.warehouse_plain import GaveUp, plain_par
from game.warehouse.dealer import DIFFICULTIES, Deal, deal
from game.warehouse.files import Level, read_levels
from game.warehouse.model import Box, Order, Puzzle, Shelf
from game.warehouse.rules import played
from game.warehouse.solver import Limits, Solution, solve
from tools.warehouse_levels.random_puzzles import random_puzzle, relocation_problem

PLAIN_SECONDS = 15
RELOCATION_SECONDS = 5
RANDOM_PUZZLES = 2_000
MADE_UP = 5
"""How many puzzles of each difficulty, and relocation problems of each shape."""
SHAPES = ((3, 3), (3, 8), (4, 4), (4, 6), (5, 4), (5, 5))


def read_relocation_problems(path: Path) -> list[tuple[Level, float]]:
    """Each instance as a puzzle with its published optimum, and the seconds that the C solver took."""
    problems = []
    for each in json.loads(path.read_text(encoding="utf-8"))["instances"]:
        stacks = tuple(tuple(Box(number, "medium", "white") for number in stack) for stack in each["stacks"])
        tasks = tuple(map(Order, sorted(box.id for stack in stacks for box in stack)))
        puzzle = Puzzle((Shelf("white", each["height_limit"]),) * len(stacks), stacks, tasks, each["name"])
        problems.append((Level(puzzle, each["optimal_relocations"]), each["reference_seconds"]))
    return problems


def solve_and_check(puzzle: Puzzle, par: int | None, seconds: float) -> Solution:
    """Ends the benchmark at a wrong claim."""
    solution = solve(puzzle, Limits(seconds=seconds))
    plays = not solution.actions or not played(puzzle, solution.actions).queue
    if not plays or (_is_proved(solution) and solution.par != par) or (par is not None and solution.lower_bound > par):
        raise SystemExit(f"a wrong claim for {puzzle}: {solution}")
    return solution


def puzzles(folder: Path) -> None:
    if folder.is_dir():
        levels = [(level.name.partition("-")[0], level) for level in read_levels(folder / "puzzles.json")]
    else:
        levels = [(name, deal(Deal(name, seed))) for name in DIFFICULTIES for seed in range(MADE_UP)]
    families: defaultdict[str, list[tuple[Solution, float]]] = defaultdict(list)
    for family, level in levels:
        began = time.process_time()
        try:
            if plain_par(level.puzzle, PLAIN_SECONDS) != level.par:
                raise SystemExit(f"plain search finds another par for {level.puzzle}")
        except GaveUp:
            print(f"{level.name}: plain search was stopped")
        plain = time.process_time() - began
        families[family].append((solve_and_check(level.puzzle, level.par, PLAIN_SECONDS), plain))
    _table("plain search", families)


def made_up_relocation() -> None:
    for tiers, stacks in SHAPES:
        problems = [relocation_problem(seed, stacks, tiers) for seed in range(MADE_UP)]
        solutions = [solve(problem, Limits(seconds=RELOCATION_SECONDS)) for problem in problems]
        if any(played(problem, each.actions).queue for problem, each in zip(problems, solutions, strict=True)):
            raise SystemExit(f"a problem of {tiers} × {stacks} is not solved")
        proved, slowest = sum(map(_is_proved, solutions)), max(each.seconds for each in solutions)
        print(f"{tiers} tiers × {stacks} stacks: {proved}/{MADE_UP} proved, the slowest in {slowest:.3f} s")


def relocation(folder: Path) -> None:
    if not folder.is_dir():
        made_up_relocation()
        return
    classes: defaultdict[str, list[tuple[Solution, float]]] = defaultdict(list)
    for level, reference in read_relocation_problems(folder / "brp-caserta.json"):
        solution = solve_and_check(level.puzzle, level.par, RELOCATION_SECONDS)
        classes[level.name.rpartition("-")[0]].append((solution, reference))
    _table("the C solver", classes)
    ratios = [solution.seconds / reference for rows in classes.values() for solution, reference in rows]
    print(f"median ratio to the C solver, whose times come from another machine: {statistics.median(ratios):.0f}")


def random(folder: Path) -> None:
    statuses: Counter[str] = Counter()
    for seed in range(RANDOM_PUZZLES):
        puzzle = random_puzzle(seed, most_shelves=6)
        try:
            statuses[solve_and_check(puzzle, plain_par(puzzle, states=3_000), PLAIN_SECONDS).status] += 1
        except GaveUp:
            statuses["too large for plain search"] += 1
    print(f"{RANDOM_PUZZLES:,} random puzzles, no disagreement with plain search: {dict(statuses)}")


def _is_proved(solution: Solution) -> bool:
    return solution.status in ("optimal", "impossible")


def _table(rival: str, groups: dict[str, list[tuple[Solution, float]]]) -> None:
    print(f"{'':<11}{'proved':>8}{'slowest':>9}{'total':>8}{rival:>14}  ratio")
    for name, rows in (groups | {"all": [row for group in groups.values() for row in group]}).items():
        seconds, theirs = [solution.seconds for solution, _ in rows], sum(each for _, each in rows)
        proved = f"{sum(_is_proved(solution) for solution, _ in rows)}/{len(rows)}"
        ratio = max(theirs, sum(seconds)) / min(theirs, sum(seconds))
        verdict = f"{ratio:.1f} times {'faster' if theirs > sum(seconds) else 'slower'}"
        print(f"{name:<11}{proved:>8}{max(seconds):>9.3f}{sum(seconds):>8.3f}{theirs:>14.4f}  {verdict}")


def main() -> None:
    parts = {part.__name__: part for part in (puzzles, relocation, random)}
    parser = argparse.ArgumentParser(description="Times are CPU seconds.")
    parser.add_argument("folder", type=Path, nargs="?", help="the folder of puzzles.json and brp-caserta.json")
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    if arguments.folder and not arguments.folder.is_dir():
        parser.error(f"no folder {arguments.folder}")
    for name, part in parts.items():
        if arguments.only in (None, name):
            part(arguments.folder or SHARED / "warehouse")


if __name__ == "__main__":
    main()
