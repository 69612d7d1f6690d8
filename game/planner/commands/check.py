"""`werkhaus planner check`."""

import argparse
import sys

from game.core.english import counted
from game.core.problems import printable
from game.planner.commands.common import add_plan_arguments, load_plan, run_plan, show_problems


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    parser.add_argument("--strict", action="store_true", help="exit with 1 for warnings too")
    parser.add_argument("--all", action="store_true", help="show every repeat of a problem in full")


def run(arguments: argparse.Namespace) -> int:
    outcome = run_plan(load_plan(arguments), arguments.today, warnings=True, echo=True)
    problems = outcome.every_problem() if arguments.all else outcome.problems
    for section in outcome.plan.sections:
        if section.listing:
            print(printable(section.listing.summary()))
    show_problems(problems)
    errors = sum(problem.severity == "error" for problem in problems)
    warehouse = outcome.warehouse
    if problems:
        counts = ((errors, "error"), (len(problems) - errors, "warning"))
        summary = " and ".join(counted(count, noun) for count, noun in counts if count)
        if not arguments.all and len(outcome.every_problem()) > len(problems):
            summary += "; --all shows the repeats"
        print(summary, file=sys.stderr)
    else:
        shelves, boxes = (
            counted(len(warehouse.shelves), "shelf", "shelves"),
            counted(len(warehouse.boxes), "box", "boxes"),
        )
        print(f"No problems: {shelves}, {boxes}.")
    return 1 if errors or (problems and arguments.strict) else 0
