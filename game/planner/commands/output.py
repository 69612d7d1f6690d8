"""Where the commands that write text send it, and in which form."""

import argparse
import sys
from pathlib import Path

from game.core.problems import file_error
from game.core.saving.files import write_atomic
from game.planner.reports.formats import FORMATS
from game.planner.syntax.plan import Plan

_NOT_TEXT = (".xlsx", ".xls", ".ods", ".pdf", ".png", ".jpg", ".jpeg", ".svg")


def add_format_option(parser: argparse.ArgumentParser) -> None:
    help = "csv, json and table have named columns and exact figures (default: text)"
    parser.add_argument("--format", type=str.lower, choices=FORMATS, help=help)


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


def chosen_format(arguments: argparse.Namespace) -> str:
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    return arguments.format or {".csv": "csv", ".json": "json"}.get(suffix, "text")


def deliver(text: str, output: Path | None, *plans: Plan) -> None:
    if output is None:
        sys.stdout.write(text)
        return
    protect(output, *plans)
    write_atomic(output, text)


def protect(output: Path, *plans: Plan) -> None:
    """Refuse to write a result over one of the files that it was made from."""
    if output.is_file() and any(file.is_file() and file.samefile(output) for plan in plans for file in plan.files):
        raise file_error(output, "this file is part of the plan, and would be overwritten", "choose another name")
