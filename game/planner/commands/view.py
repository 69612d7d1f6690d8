"""`werkhaus planner view [PLAN...]`: open a plan, or else the bundled example, in a window."""

import argparse
from pathlib import Path

from game.core.running.launch import add_window_options, window_options
from game.planner.commands.common import add_plan_arguments
from game.planner.document.opening import Opening, PlanSource
from game.planner.picture.examples import EXAMPLES
from game.planner.view import launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser, nargs="*")
    add_window_options(parser)
    parser.add_argument("--search", default="", metavar="SELECTOR", help="start with this search")
    parser.add_argument("--colour-by", "--color-by", default="", metavar="TAG", help="a tag or attribute of the boxes")
    parser.add_argument("--no-watch", action="store_true", help="do not reload when a file is saved")


def run(arguments: argparse.Namespace) -> int:
    source = PlanSource(
        files=tuple(map(Path, arguments.plan)) or (EXAMPLES[0].path,),
        directory=Path(arguments.dir) if arguments.dir else None,
        dialect=arguments.dialect,
        today=arguments.today,
    )
    opening = Opening(source, colour_by=arguments.colour_by, search=arguments.search, watch=not arguments.no_watch)
    return launch(window_options(arguments), opening)
