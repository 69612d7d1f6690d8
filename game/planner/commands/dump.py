"""`werkhaus planner dump`."""

import argparse
import sys

from game.core.running.collector import collector_paused
from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.engine.dump import dump_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    with collector_paused():
        sys.stdout.write(dump_text(load_or_refuse(arguments).warehouse))
    return 0
