"""`werkhaus warehouse solve`: the shortest solution of each puzzle in a file."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from game.core.english import counted
from game.core.running.arguments import seconds_argument, whole_number
from game.warehouse import rules
from game.warehouse.files import read_levels
from game.warehouse.model import Puzzle
from game.warehouse.solver import Limits, Solution, solve

SUMMARY = "solve each puzzle in a file with the fewest relocations"
DEFAULT_SECONDS = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="one or more puzzles, in JSON or YAML")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each puzzle")
    parser.add_argument(
        "--time-limit",
        type=seconds_argument,
        default=DEFAULT_SECONDS,
        metavar="SECONDS",
        help="CPU time for each puzzle (%(default)s)",
    )
    parser.add_argument(
        "--memory-limit",
        type=whole_number(16, 1 << 20),
        default=Limits().megabytes,
        metavar="MB",
        help="memory for the search (%(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    limits = Limits(seconds=arguments.time_limit, megabytes=arguments.memory_limit)
    for index, level in enumerate(read_levels(arguments.file)):
        solution = solve(level.puzzle, limits)
        if arguments.json:
            print(_as_json(level.puzzle, solution), flush=True)
        else:
            print("\n" * bool(index) + "\n".join(_in_words(level.puzzle, solution)), flush=True)
    return 0


def _as_json(puzzle: Puzzle, solution: Solution) -> str:
    result = {"name": puzzle.name, "status": solution.status, "relocations": solution.relocations}
    return json.dumps(result | {"seconds": round(solution.seconds, 4), "actions": solution.actions})


def _in_words(puzzle: Puzzle, solution: Solution) -> Iterator[str]:
    moves, bound = counted(solution.relocations or 0, "relocation"), solution.lower_bound
    verdict = {
        "optimal": f"optimal, {moves}",
        "solved": f"solved in {moves}, not proved shortest; the par is at least {bound}",
        "impossible": "impossible",
        "unknown": f"unknown: no solution was found within the limits, and none has fewer than {bound} relocations",
    }
    yield f"{puzzle.name}: {verdict[solution.status]} ({solution.seconds:.3f} s)"
    position = puzzle.start()
    for number, action in enumerate(solution.actions, 1):
        yield f"{number:4}. {action:<11} {rules.describe(position, action)}"
        rules.apply(position, action)
