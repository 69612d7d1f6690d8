"""`werkhaus planner receive`: proposes a delivery's cartons, on the pending shelf."""

import argparse

from game.planner.commands.proposing import deliver_proposal
from game.planner.commands.stock_lists import add_list_arguments, begin, refuse_repeats, tell
from game.planner.lists.fitting import unit_doubt
from game.planner.lists.kinds import ListKind
from game.planner.stockwork.entries import refuse
from game.planner.stockwork.receiving import receive
from game.planner.stockwork.walking import real_shelves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_list_arguments(parser, "the delivery note; only new products need sizes", again="delivery")


def run(arguments: argparse.Namespace) -> int:
    work = begin(arguments, ListKind.DELIVERY)
    if doubt := unit_doubt(work.listing, [shelf.max for shelf in real_shelves(work.document.warehouse)]):
        tell(*str(doubt).splitlines())
    delivery = receive(work.catalogue, work.entries, work.today)
    refuse(delivery.flaws)
    refuse_repeats(work, delivery.receipts, arguments)
    tell(*delivery.notes, label="note: ")
    pending = work.document.warehouse.pending_shelf.name
    tell(f"Receive {delivery.summary} on {pending}." if delivery.cartons else "There is nothing to receive.")
    deliver_proposal(work.document, delivery.edit(), arguments)
    return 0
