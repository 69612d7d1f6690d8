"""`werkhaus planner count-sheet`: what some shelves should hold, with room to write what they do."""

import argparse

from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.commands.output import add_paper_option, checklist_path, plan_title
from game.planner.paper.heading import Heading
from game.planner.paper.saving import save_checklist
from game.planner.stockwork.counting import count_sheet
from game.planner.stockwork.walking import shelves_asked_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    help = "a .pdf to write on, or an .xlsx or .csv to fill in and give to `count`"
    parser.add_argument("-o", "--output", type=checklist_path, required=True, metavar="FILE", help=help)
    parser.add_argument("--shelves", default="", metavar="SELECTOR", help="only these, such as 'A-*' or 'A,B-02'")
    add_paper_option(parser)


def run(arguments: argparse.Namespace) -> int:
    outcome = load_or_refuse(arguments)
    sheet = count_sheet(outcome.warehouse, shelves_asked_for(outcome.warehouse, arguments.shelves))
    heading = Heading(sheet.title, plan_title(outcome.plan), outcome.warehouse.today, arguments.paper)
    save_checklist(sheet, arguments.output, heading)
    print(arguments.output)
    return 0
