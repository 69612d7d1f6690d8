"""`werkhaus planner COMMAND`. Each command is a module with `add_arguments(parser)` and `run(arguments) -> int`."""

import argparse
from importlib import import_module

from game.planner.commands.common import add_reading_options, parse_arguments

COMMANDS = {
    "view": "open a plan in a window",
    "check": "list every problem in a plan",
    "slot": "propose where boxes should go: put away, consolidate, clear or improve",
    "render": "draw a plan as PNG, JPEG, SVG or PDF",
    "report": "print a report, such as the stocktake or the summary",
    "new": "start a plan from a list of racks",
    "receive": "add a delivery's cartons to the pending shelf",
    "pick": "take out the cartons of an order, in walking order",
    "count-sheet": "print what some shelves should hold, for a count",
    "count": "correct the plan to what was counted",
    "close": "start a fresh plan from the final state, and keep the old one",
    "labels": "print labels to scan, for shelves or cartons",
    "dump": "print the final state as JSON",
    "export": "print a plan that rebuilds the final state",
    "diff": "compare two plans, or list the moves between them",
}


def main(argv: list[str]) -> int:
    listing = "\n".join(f"  {name:<13}{summary}" for name, summary in COMMANDS.items())
    chooser = argparse.ArgumentParser(
        prog="werkhaus planner",
        usage="werkhaus planner COMMAND [options] PLAN...",
        description="Runs warehouse plans.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add_reading_options(chooser)
    chooser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help=argparse.SUPPRESS)
    chooser.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS).required = False
    chosen = chooser.parse_args(argv)

    # Only the chosen command is imported, so that a report does not wait for the window's libraries.
    command = import_module(f"{__name__}.{chosen.command.replace('-', '_')}")
    parser = argparse.ArgumentParser(prog=f"werkhaus planner {chosen.command}", description=COMMANDS[chosen.command])
    command.add_arguments(parser)
    status: int = command.run(parse_arguments(parser, chosen.rest, chosen))
    return status
