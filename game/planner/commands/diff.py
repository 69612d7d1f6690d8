"""`werkhaus planner diff`: what differs between two plans or two steps of one, or the moves that lead there."""

import argparse
from pathlib import Path

from game.core.running.locales import readable
from game.planner.commands.common import add_reading_options, load_plan, run_or_refuse
from game.planner.commands.output import (
    PAPER_SUFFIXES,
    add_format_option,
    add_output_option,
    add_paper_option,
    add_units_option,
    chosen_format,
    deliver,
    is_for_paper,
)
from game.planner.commands.steps import state_at
from game.planner.engine.runner import Outcome
from game.planner.paper.heading import Heading
from game.planner.paper.saving import save_work_list
from game.planner.reports import compare, worklist
from game.planner.reports.formats import render_table
from game.planner.reports.measures import UNITS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the earlier plan")
    parser.add_argument("new", metavar="NEW", nargs="?", help="the later plan (default: OLD, to compare its steps)")
    add_reading_options(parser)
    step = "after this many sections, or at the end of the heading with this text (default: at its end)"
    parser.add_argument("--from", dest="start", metavar="STEP", help=f"take OLD {step}")
    parser.add_argument("--to", dest="end", metavar="STEP", help="the same for NEW")
    parser.add_argument("--work-list", action="store_true", help="list the physical moves, in shelf order")
    parser.add_argument(
        "--key",
        default=compare.IDENTITY_TAG,
        metavar="TAG",
        help="the tag that identifies a box (default: %(default)s)",
    )
    add_format_option(parser)
    add_output_option(parser, "write to this file; a .pdf or .xlsx work list groups like moves", also=PAPER_SUFFIXES)
    add_paper_option(parser)
    add_units_option(parser)
    parser.set_defaults(refuse=parser.error)


def run(arguments: argparse.Namespace) -> int:
    if arguments.new is None and arguments.start is None:
        arguments.refuse("give two plans, or one plan and --from STEP")
    if is_for_paper(arguments) and not arguments.work_list:
        arguments.refuse("only a --work-list can be written as a PDF or a workbook")
    old, new = _outcomes(arguments)
    before, after = state_at(old, arguments.start, "--from"), state_at(new, arguments.end, "--to")
    comparison = compare.compare(before, after, by_id=new is old, identity_tag=arguments.key)
    if is_for_paper(arguments):
        heading = Heading("Work list", readable(_title(arguments)), after.today, arguments.paper)
        save_work_list(worklist.work_list(comparison, UNITS[arguments.units].length), arguments.output, heading)
    else:
        deliver(_text(comparison, arguments), arguments.output)
    return 0


def _outcomes(arguments: argparse.Namespace) -> tuple[Outcome, Outcome]:
    old = run_or_refuse(load_plan(arguments, [arguments.old]), arguments.today, history=arguments.start is not None)
    if arguments.new is None:
        return old, old
    plan = load_plan(arguments, [arguments.new])
    if old.plan.dialect_is_guessed:
        plan = plan._replace(dialect_is_guessed=False)  # the notice has been given once
    return old, run_or_refuse(plan, arguments.today, history=arguments.end is not None)


def _text(comparison: compare.Comparison, arguments: argparse.Namespace) -> str:
    form = chosen_format(arguments)
    if not arguments.work_list:
        plain = form == "text"
        return (
            compare.comparison_text(comparison) if plain else render_table(compare.comparison_table(comparison), form)
        )
    jobs = worklist.work_list(comparison, UNITS[arguments.units].length)
    return worklist.work_list_text(jobs) if form == "text" else render_table(worklist.work_list_table(jobs), form)


def _title(arguments: argparse.Namespace) -> str:
    def moment(step: str | None) -> str:
        return "the end" if step is None else f"step {step}" if step.isdigit() else f"“{step}”"

    def name(file: str, step: str | None) -> str:
        return Path(file).name if step is None else f"{Path(file).name} after {moment(step)}"

    if arguments.new is None:
        return f"{Path(arguments.old).name}, from {moment(arguments.start)} to {moment(arguments.end)}"
    return f"From {name(arguments.old, arguments.start)} to {name(arguments.new, arguments.end)}"
