"""`werkhaus planner labels`: sheets of labels with a code to scan, for shelves or cartons."""

import argparse
import sys
from pathlib import Path

from game.core.english import counted, listed
from game.core.running.progress import Progress
from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.commands.output import add_paper_option, add_units_option
from game.planner.paper.label_sheets import CODES, SHEETS, box_stickers, sheets_of, shelf_stickers
from game.planner.paper.labels import write_labels
from game.planner.reports.measures import UNITS
from game.planner.stockwork.walking import chosen_boxes, shelves_asked_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    parser.add_argument("-o", "--output", type=_pdf_path, required=True, metavar="OUT.pdf", help="the file to write")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--shelves", default="", metavar="SELECTOR", help="only these, such as 'A-*' or 'A,B-02'")
    either.add_argument("--boxes", metavar="SELECTOR", help="label these boxes instead, such as '/pending' or '*'")
    parser.add_argument("--code", type=str.lower, choices=CODES, default="code128", help="default: %(default)s")
    add_paper_option(parser)
    add_units_option(parser)
    parser.add_argument("--per-sheet", type=int, metavar="N", help="which sheet of labels, from those below")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="labels already gone from the first sheet")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    sheets = (f"  {each.paper:<7}{each.labels:>3}  {each.size_text:<16}as Avery {each.sold_as}" for each in SHEETS)
    parser.epilog = "\n".join(["sheets (the first of each paper is its default):", *sheets])
    parser.set_defaults(refuse=parser.error)


def run(arguments: argparse.Namespace) -> int:
    sheets = sheets_of(arguments.paper)
    sheet = sheets.get(next(iter(sheets)) if arguments.per_sheet is None else arguments.per_sheet)
    if sheet is None:
        arguments.refuse(f"the sheets of {arguments.paper} paper have {listed(sorted(sheets))} labels")
        return 2
    if not 0 <= arguments.skip < sheet.labels:
        arguments.refuse(f"--skip must be from 0 to {sheet.labels - 1}")
    outcome = load_or_refuse(arguments)
    if arguments.boxes is None:
        stickers = shelf_stickers(shelves_asked_for(outcome.warehouse, arguments.shelves), UNITS[arguments.units])
    else:
        stickers = box_stickers(chosen_boxes(outcome.warehouse, arguments.boxes), UNITS[arguments.units])
    with Progress("Drawing", "label") as bar:
        notes = write_labels(stickers, arguments.output, sheet, arguments.code, arguments.skip, bar)
    for note in notes:
        print(f"note: {note}", file=sys.stderr)
    print(f"{counted(len(stickers), 'label')} of {sheet.size_text}; print them at 100%", file=sys.stderr)
    print(arguments.output)
    return 0


def _pdf_path(text: str) -> Path:
    if Path(text).suffix.lower() != ".pdf":
        raise argparse.ArgumentTypeError(f"`{text}` must end in .pdf")
    return Path(text)
