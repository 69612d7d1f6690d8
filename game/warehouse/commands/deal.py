"""`werkhaus warehouse deal`: new puzzles with their pars."""

import argparse
import json

from game.core.chance import Chance
from game.core.running.arguments import seed_argument, whole_number
from game.core.running.progress import Progress
from game.warehouse.dealer import DIFFICULTIES, Deal, deal
from game.warehouse.files import MAX_PUZZLES, level_values

SUMMARY = "deal puzzles of a difficulty, and print them as JSON"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=seed_argument, required=True, metavar="N", help="the same seed deals the same")
    parser.add_argument(
        "--difficulty", type=str.lower, choices=DIFFICULTIES, required=True, help="pars 2-5, 6-10, 11-17 or 18-30"
    )
    parser.add_argument(
        "--count", type=whole_number(1, MAX_PUZZLES), default=1, metavar="K", help="how many (%(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    lines: list[str] = []
    with Progress("Dealing", "puzzle") as progress:
        for seed in _seeds(arguments.seed, arguments.count):
            lines.append(json.dumps(level_values(deal(Deal(arguments.difficulty, seed)))))
            progress(len(lines), arguments.count)
    print('{"puzzles": [\n' + ",\n".join(lines) + "\n]}")
    return 0


def _seeds(first: int, count: int) -> list[int]:
    """Each puzzle has a seed, and so a code, of its own. They are scattered, so that two batches do not overlap."""
    chance = Chance(first, "batch")
    seeds = {first: None}
    while len(seeds) < count:
        seeds[chance.below(1 << 25)] = None
    return list(seeds)
