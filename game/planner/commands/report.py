"""`werkhaus planner report`: one of the reports, in the original planner's text or as a clean table."""

import argparse
import sys

from game.core.problems import suggest
from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.commands.output import (
    PAPER_SUFFIXES,
    add_format_option,
    add_output_option,
    add_paper_option,
    chosen_format,
    deliver,
    is_for_paper,
    plan_title,
)
from game.planner.engine.selection import select_boxes
from game.planner.paper.heading import Heading
from game.planner.reports.registry import BOXES, NAMES, REPORTS, Report
from game.planner.reports.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("report", type=_report, metavar="NAME", help="one of the reports below")
    add_plan_arguments(parser)
    parser.add_argument("-p", "--param", default="", metavar="TEXT", help="what the report is about; see below")
    add_format_option(parser)
    add_output_option(parser, "write to this file; .csv, .json, .xlsx and .pdf choose that form", PAPER_SUFFIXES)
    add_paper_option(parser)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n".join(["reports:", *map(_listed, REPORTS.values())])


def run(arguments: argparse.Namespace) -> int:
    report: Report = arguments.report
    outcome = load_or_refuse(arguments, history=report.needs_history)
    request = Request(outcome.warehouse, outcome.plan, arguments.param, outcome.steps)
    if is_for_paper(arguments):
        _save(report, request, arguments, plan_title(outcome.plan))
    else:
        deliver(report.render(request, chosen_format(arguments)), arguments.output)
    if arguments.param and not report.takes:
        print(f"note: the report `{report.name}` takes no --param, so it is ignored", file=sys.stderr)
    elif arguments.param and report.takes is BOXES and not select_boxes(outcome.warehouse, arguments.param):
        print(f"note: no box matches `{arguments.param}`", file=sys.stderr)
    return 0


def _save(report: Report, request: Request, arguments: argparse.Namespace, plan: str) -> None:
    """A workbook has the columns of the CSV, for further work. A PDF is only read, so it is in plain words."""
    from game.planner.paper.saving import save_plain_table, save_table

    if arguments.output.suffix.lower() == ".pdf":
        about = "  ·  ".join(filter(None, (plan, arguments.param if report.takes else "")))
        heading = Heading(report.title, about, request.warehouse.today, arguments.paper)
        save_plain_table(report.plain(request), arguments.output, heading)
    else:
        save_table(report.table(request), arguments.output)


def _report(name: str) -> Report:
    if name.lower() not in NAMES:
        raise argparse.ArgumentTypeError(
            f"there is no report `{name}`; {suggest(name, REPORTS) or '--help lists them'}"
        )
    return NAMES[name.lower()]


def _listed(report: Report) -> str:
    parameter = f"\n{'':19}--param: {report.parameter.lower()}, such as '{report.example}'" if report.takes else ""
    return f"  {report.name:<17}{report.description}{parameter}"
