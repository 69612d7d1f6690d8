"""Where the commands that write text send it, and in which form."""

import argparse
import re
import sys
from contextlib import suppress
from pathlib import Path

from game.core.problems import InputError
from game.core.reading.text import read_text
from game.core.running.locales import readable
from game.core.saving.files import write_atomic
from game.planner import limits
from game.planner.paper.heading import PAPERS
from game.planner.reports.formats import FORMATS
from game.planner.reports.measures import UNITS
from game.planner.syntax.plan import Plan

_TITLE_LINE = re.compile(r"^#\+title:[ \t]*(\S[^\r\n]*)", re.IGNORECASE | re.MULTILINE)
PAPER_SUFFIXES = (".pdf", ".xlsx")
_CHECKLIST_SUFFIXES = (*PAPER_SUFFIXES, ".csv", ".json", ".txt")
_NOT_TEXT = (".xlsx", ".xls", ".ods", ".pdf", ".png", ".jpg", ".jpeg", ".svg")


def add_format_option(parser: argparse.ArgumentParser) -> None:
    help = "csv, json and table have named columns and exact figures (default: text)"
    parser.add_argument("--format", type=str.lower, choices=FORMATS, help=help)


def add_paper_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="for a PDF (default: a4)")


def add_units_option(parser: argparse.ArgumentParser) -> None:
    help = "for the sizes on paper; with `in`, weights are in pounds (default: cm)"
    parser.add_argument("--units", type=str.lower, choices=UNITS, default="cm", help=help)


def add_output_option(
    parser: argparse.ArgumentParser,
    help: str = "write to this file; .csv and .json choose that format",
    also: tuple[str, ...] = (),
) -> None:
    """`also` are the suffixes that the command can write, though they are not text."""

    def output_path(name: str) -> Path:
        suffix = Path(name).suffix.lower()
        if suffix in _NOT_TEXT and suffix not in also:
            raise argparse.ArgumentTypeError(f"this command writes text, which a {suffix} file cannot hold")
        return Path(name)

    parser.add_argument("-o", "--output", type=output_path, metavar="FILE", help=help)


def checklist_path(name: str) -> Path:
    if Path(name).suffix.lower() not in _CHECKLIST_SUFFIXES:
        raise argparse.ArgumentTypeError(f"`{name}` must end in one of {', '.join(_CHECKLIST_SUFFIXES)}")
    return Path(name)


def is_for_paper(arguments: argparse.Namespace) -> bool:
    """Whether the output is a PDF or a workbook, neither of which is text."""
    return bool(arguments.output) and arguments.output.suffix.lower() in PAPER_SUFFIXES


def chosen_format(arguments: argparse.Namespace) -> str:
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    return arguments.format or {".csv": "csv", ".json": "json"}.get(suffix, "text")


def plan_title(plan: Plan) -> str:
    """Its `#+TITLE:` line, else the name of its file or, for a mere `plan.org`, of its folder."""
    for path in plan.files[:1]:
        with suppress(InputError):
            if path.is_file() and (found := _TITLE_LINE.search(read_text(path, limits.FILE_BYTES))):
                return found[1]
        return readable(path.absolute().parent.name if path.stem == "plan" else path.stem)
    return "Plan"


def deliver(text: str, output: Path | None) -> None:
    if output is None:
        sys.stdout.write(text)
    else:
        write_atomic(output, text)
