"""`werkhaus planner export`: a plan that rebuilds the final state exactly."""

import argparse

from game.core.problems import file_error
from game.core.reading.text import MIB
from game.planner import limits
from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.commands.output import add_output_option, deliver
from game.planner.document.written import lasting_notes, records_of
from game.planner.reports.reprint import exact_export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    add_output_option(parser, "write to this file, not to the terminal")


def run(arguments: argparse.Namespace) -> int:
    outcome = load_or_refuse(arguments)
    text = exact_export(outcome.warehouse, outcome.plan, lasting_notes(records_of(outcome.plan)))
    if len(text.encode("utf-8", "replace")) > limits.FILE_BYTES:
        message = f"the export would be over {limits.FILE_BYTES // MIB} MiB, and so could not be read back"
        raise file_error(arguments.plan[0], message, "`planner dump` and `planner report stocktake` have no such limit")
    deliver(text, arguments.output)
    return 0
