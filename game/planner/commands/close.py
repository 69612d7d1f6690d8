"""`werkhaus planner close`: a fresh plan that starts from the final state. The old one stays as it is."""

import argparse
import datetime
from pathlib import Path

from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.document.closing import close_period


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    help = "the plan to write, which must not exist"
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="NEW.org", help=help)


def run(arguments: argparse.Namespace) -> int:
    close_period(load_or_refuse(arguments, history=True), arguments.output, arguments.today or datetime.date.today())
    print(arguments.output)
    return 0
