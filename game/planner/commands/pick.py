"""`werkhaus planner pick`: proposes taking the cartons of one order or several, and lists them in walking order."""

import argparse

from game.planner.commands.output import add_paper_option, add_units_option, checklist_path, plan_title
from game.planner.commands.proposing import deliver_proposal
from game.planner.commands.stock_lists import add_list_arguments, begin, make_edit, refuse_repeats, tell, warn
from game.planner.lists.kinds import ListKind
from game.planner.paper.heading import Heading
from game.planner.paper.saving import save_checklist
from game.planner.reports.measures import UNITS
from game.planner.stockwork.entries import refuse
from game.planner.stockwork.picking import pick


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_list_arguments(parser, "the order, or several with a column of order numbers", again="order")
    parser.add_argument("--partial", action="store_true", help="take what there is, where stock is short")
    parser.add_argument("--pick-list", type=checklist_path, metavar="FILE", help="also write the list to carry round")
    add_paper_option(parser)
    add_units_option(parser)


def run(arguments: argparse.Namespace) -> int:
    work = begin(arguments, ListKind.ORDER)
    picking = pick(work.catalogue, work.entries, work.today)
    refuse_repeats(work, picking.all_receipts, arguments)
    tell(*picking.notes, label="note: ")
    hint = "give --partial to take what there is"
    refuse([*picking.flaws, *(flaw._replace(hint=hint) for flaw in picking.shortages if not arguments.partial)])
    warn(picking.shortages)
    tell(f"Pick {picking.summary}:" if picking.picks else "There is nothing to pick.")
    width = max((len(shelf.name) for shelf in picking.route), default=0)
    for each in picking.picks:
        tell("  ".join((f"{each.number:>4}", each.shelf.name.ljust(width), each.text, *each.remarks)))
    checklist = picking.checklist(UNITS[arguments.units].length) if arguments.pick_list else None
    make_edit(work, picking.edit(), arguments)
    if checklist:
        heading = Heading("Pick list", plan_title(work.plan), work.today, arguments.paper)
        save_checklist(checklist, arguments.pick_list, heading)
    deliver_proposal(work.document, None, arguments)
    return 0
