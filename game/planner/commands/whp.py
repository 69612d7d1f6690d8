"""`werkhaus whp`: the original planner's command line, so that its users' scripts keep working."""

import argparse
import sys
from pathlib import Path

from game.core.problems import InputError
from game.core.running.arguments import FileNames
from game.core.running.launch import add_window_options, window_options
from game.planner.commands.common import date_argument, parse_arguments, run_or_refuse
from game.planner.commands.output import add_format_option
from game.planner.dialect import DIALECTS
from game.planner.faults import Fault
from game.planner.reports.registry import REPORTS, Report
from game.planner.reports.request import Request
from game.planner.syntax.places import problem_at
from game.planner.syntax.plan import Kind, Plan, Section
from game.planner.syntax.reader import places_of, read_plan

DIALECT = "whp"
_COMMAND_LINE = "<command line>"
_UNSKIPPED_SHELVES = "#@check=-skip/#@check=-skip"


def main(argv: list[str]) -> int:
    parser = _parser()
    arguments = parse_arguments(parser, _values_attached(argv))
    if arguments.command == "pretty":
        if len(arguments.files) > 1:
            parser.error("--pretty takes one file")
        return _pretty(arguments)
    if arguments.command == "display":
        return _display(arguments)
    if not arguments.files and not arguments.imports:
        parser.error("name a plan file, or - for standard input")
    return _report(arguments.command, arguments)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="werkhaus whp",
        usage="werkhaus whp [COMMAND] [OPTIONS] FILE...",
        description="Runs plans as the original planner does, and takes its flags.",
        allow_abbrev=False,
    )
    about = "run in order as one plan; - is standard input"
    parser.add_argument("files", nargs="*", action=FileNames, metavar="FILE", help=about)
    commands = parser.add_argument_group("commands (at most one)").add_mutually_exclusive_group()
    choices = [
        (("--display",), "display", "Open the viewer (the default)"),
        *((report.flags, report, report.description) for report in REPORTS.values() if report.flags),
        (("--pretty",), "pretty", "Reprint one WPL file, or standard input, in version 2 syntax"),
    ]
    for flags, command, description in choices:
        commands.add_argument(*flags, dest="command", action="store_const", const=command, help=description)
    parser.set_defaults(command="display")

    add = parser.add_argument_group("the plan").add_argument
    add("-d", "--dir", default=".", metavar="DIR", help="where files and imports are found (default: .)")
    add("-p", "--param", default="", metavar="TEXT", help="what the report is about, usually a box selector")
    add("-D", "--today", "--date", type=date_argument, metavar="YYYY-MM-DD", help="the date that ages are counted to")
    add("--delete", "--del", action="append", default=[], metavar="SELECTOR", help="delete these boxes at the end")
    add("-i", "--import", dest="imports", action="append", default=[], metavar="LINE", help="then run this import")
    add("--tam", "--tags-and-moves", action="append", default=[], metavar="ROW", help="then SELECTOR,LOCATION#TAGS")
    add("--check", action="store_true", help="then check every shelf that is not tagged @check=skip")
    add("--no-check", action="store_true", help="skip the plan's own Check sections")
    add("--no-history", action="store_true", help="leave the events out of the history report")
    add("--dialect", choices=DIALECTS, help="default: the plan's #+DIALECT line, else whp")
    add_format_option(parser)

    add = parser.add_argument_group("the viewer").add_argument
    add("--property", default="", metavar="TEXT", help="what boxes are coloured by, such as '${content}'")
    add("--run", type=int, metavar="N", help="the first run shown, from 0")
    add("--box-search", default="", metavar="SELECTOR", help="boxes to search for at the start")
    add("--shelf-search", default="", metavar="SELECTOR", help="shelves to search for at the start")
    add("--no-watch", action="store_true", help="do not reload when a file changes")
    add_window_options(parser)
    return parser


def _values_attached(argv: list[str]) -> list[str]:
    """The original takes the word after an option as its value even if it starts with `-`, which argparse will not."""
    with_text = {"-p", "--param", "--delete", "--del", "--tam", "--tags-and-moves", "--box-search", "--shelf-search"}
    words = iter(argv)
    attached = []
    for word in words:
        value = next(words, None) if word in with_text else None
        if value is None or not value.startswith("-"):
            attached += [word] if value is None else [word, value]
        else:
            attached.append(f"{'--param' if word == '-p' else word}={value}")
    return attached


def _extra_sections(arguments: argparse.Namespace) -> str:
    sections = (
        (":DELETE:", arguments.delete),
        (":IMPORT:", arguments.imports),
        (":TAM:\nstock_id,location#tags", arguments.tam),
        (":CHECK:\nshelves", [_UNSKIPPED_SHELVES] if arguments.check else []),
    )
    return "".join("\n".join([opening, *rows, ":END:\n"]) for opening, rows in sections if rows)


def _report(report: Report, arguments: argparse.Namespace) -> int:
    plan = read_plan(
        arguments.files,
        directory=arguments.dir,
        dialect=arguments.dialect,
        default_dialect=DIALECT,
        extra=_extra_sections(arguments),
    )
    if arguments.no_check:
        plan = _without_own_checks(plan)
    history = report.needs_history and not arguments.no_history
    outcome = run_or_refuse(plan, arguments.today, history=history, echo=arguments.format in (None, "text"))
    request = Request(outcome.warehouse, plan, arguments.param, outcome.steps, DIALECT)
    sys.stdout.write(report.render(request, arguments.format or "text"))
    return 0


def _without_own_checks(plan: Plan) -> Plan:
    def is_own_check(item: object) -> bool:
        return isinstance(item, Section) and item.kind is Kind.CHECK and item.source.file != _COMMAND_LINE

    return plan._replace(items=tuple(item for item in plan.items if not is_own_check(item)))


def _display(arguments: argparse.Namespace) -> int:
    from game.planner.document.opening import Opening, PlanSource
    from game.planner.view import launch

    source = PlanSource(
        files=tuple(_under(Path(arguments.dir), name) for name in arguments.files),
        directory=Path(arguments.dir),
        dialect=arguments.dialect,
        default_dialect=DIALECT,
        today=arguments.today,
        extra=_extra_sections(arguments),
        checks=not arguments.no_check,
    )
    boxes, caret, numbers = arguments.box_search.partition("^")
    shelves = f"/{arguments.shelf_search.removeprefix('/')}" if arguments.shelf_search else ""
    opening = Opening(
        source, arguments.run, arguments.property, boxes + shelves + caret + numbers, not arguments.no_watch
    )
    return launch(window_options(arguments), opening)


def _under(base: Path, name: str) -> Path:
    """The file that a name stands for. The viewer keeps whole paths, so that it can reopen the plan from anywhere."""
    places = places_of(name, base, prefer_base=True)
    return Path(name) if name == "-" else next((place for place in places if place.is_file()), places[0])


def _pretty(arguments: argparse.Namespace) -> int:
    from game.core.reading.text import STANDARD_INPUT, read_standard_input, read_text
    from game.planner import limits
    from game.planner.engine.wpl.printer import format_program
    from game.planner.engine.wpl.scanner import ParseError
    from game.planner.engine.wpl.versions import read
    from game.planner.syntax.plan import Source

    name = arguments.files[0] if arguments.files else "-"
    if name == "-":
        source, text = Source(STANDARD_INPUT), read_standard_input(limits.FILE_BYTES)
    else:
        path = _under(Path(arguments.dir), name)
        source, text = Source(str(path)), read_text(path, limits.FILE_BYTES)
    texts = text.split("\n")
    lines = [
        (number, line) for number, line in enumerate(texts, 1) if line.strip() and not line.lstrip().startswith("-- ")
    ]
    try:
        dialect = DIALECTS[arguments.dialect or DIALECT]
        reading = read(lines, dialect.wpl_versions[0], dialect.follows_original)
    except ParseError as error:
        fault = Fault(error.message, "", error.hint, "wpl-syntax", error.word.span)
        raise InputError(problem_at(source, (error.word.line, texts[error.word.line - 1]), fault)) from None
    sys.stdout.write(format_program(reading.statements))
    return 0
