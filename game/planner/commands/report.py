"""`werkhaus planner report`: one of the reports, in the original planner's text or as a clean table."""

import argparse
import sys

from game.core.problems import suggest
from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.commands.output import add_format_option, add_output_option, chosen_format, deliver
from game.planner.engine.selection import select_boxes
from game.planner.reports.registry import BOXES, NAMES, REPORTS, Report
from game.planner.reports.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("report", type=_report, metavar="NAME", help="one of the reports below")
    add_plan_arguments(parser)
    parser.add_argument("-p", "--param", default="", metavar="TEXT", help="what the report is about; see below")
    add_format_option(parser)
    add_output_option(parser)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n".join(["reports:", *map(_listed, REPORTS.values())])


def run(arguments: argparse.Namespace) -> int:
    report: Report = arguments.report
    outcome = load_or_refuse(arguments, history=report.needs_history)
    request = Request(outcome.warehouse, outcome.plan, arguments.param, outcome.steps)
    deliver(report.render(request, chosen_format(arguments)), arguments.output, outcome.plan)
    if arguments.param and not report.takes:
        print(f"note: the report `{report.name}` takes no --param, so it is ignored", file=sys.stderr)
    elif arguments.param and report.takes is BOXES and not select_boxes(outcome.warehouse, arguments.param):
        print(f"note: no box matches `{arguments.param}`", file=sys.stderr)
    return 0


def _report(name: str) -> Report:
    if name.lower() not in NAMES:
        raise argparse.ArgumentTypeError(
            f"there is no report `{name}`; {suggest(name, REPORTS) or '--help lists them'}"
        )
    return NAMES[name.lower()]


def _listed(report: Report) -> str:
    parameter = f"\n{'':19}--param: {report.parameter.lower()}, such as '{report.example}'" if report.takes else ""
    return f"  {report.name:<17}{report.description}{parameter}"
