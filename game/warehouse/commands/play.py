"""`werkhaus warehouse play`: opens the window on a level, a save, a deal code or a new endless game."""

import argparse
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.chance import fresh_seed
from game.core.running.arguments import seed_argument
from game.core.running.launch import add_window_options
from game.core.saving import storage
from game.warehouse.dealer import DIFFICULTIES, Deal, deal
from game.warehouse.dealer.codes import Variant

if TYPE_CHECKING:
    from game.warehouse.modes.play import Play

SUMMARY = "play a level or a save, or else an endless game"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a level in JSON or YAML, or a save")
    parser.add_argument("--puzzle", metavar="NAME", help="which of the file's puzzles, by name or by number from 1")
    parser.add_argument("--seed", type=seed_argument, metavar="N", help="the seed of the endless game")
    parser.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES, help="of the endless game (normal)")
    variants = parser.add_mutually_exclusive_group()
    variants.add_argument("--relaxed", action="store_true", help="in place of shifts: no budget, and full undo")
    variants.add_argument("--classic", action="store_true", help="in place of shifts: a point for each task")
    parser.add_argument("--code", help="play the deal, run or shared level that a code stands for")
    add_window_options(parser)


def run(arguments: argparse.Namespace) -> int:
    with storage.read_only() if arguments.screenshot else nullcontext():
        play = chosen_game(arguments)

    from game.warehouse.view import launch

    return launch(play, arguments)


def chosen_game(arguments: argparse.Namespace) -> "Play":
    from game.warehouse.modes.opening import from_code, new_run, open_file
    from game.warehouse.modes.puzzle import PuzzlePlay

    if arguments.code is not None and (arguments.file or arguments.seed is not None):
        arguments.usage_error("--code goes with neither FILE nor --seed")
    if (arguments.file or arguments.code is not None) and (
        arguments.difficulty or arguments.relaxed or arguments.classic
    ):
        arguments.usage_error("--difficulty, --relaxed and --classic are for a new endless game")
    if arguments.puzzle and not arguments.file:
        arguments.usage_error("--puzzle needs a FILE")
    if arguments.file:
        return open_file(arguments.file, arguments.puzzle)
    if arguments.code is not None:
        found = from_code(arguments.code)
        return PuzzlePlay.deal(deal(found)) if isinstance(found, Deal) else found
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    variant: Variant = "relaxed" if arguments.relaxed else "endless" if arguments.classic else "shifts"
    return new_run(Deal(arguments.difficulty or "normal", seed, variant))
