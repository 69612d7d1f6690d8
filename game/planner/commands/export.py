"""`werkhaus planner export`: a plan that rebuilds the final state exactly."""

import argparse

from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.commands.output import add_output_option, deliver
from game.planner.reports.reprint import exact_export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    add_output_option(parser, "write to this file, not to the terminal")


def run(arguments: argparse.Namespace) -> int:
    outcome = load_or_refuse(arguments)
    deliver(exact_export(outcome.warehouse, outcome.plan), arguments.output, outcome.plan)
    return 0
