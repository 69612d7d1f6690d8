"""What receive, pick and count share: a plan, a list, and the refusal to apply a list twice."""

import argparse
import datetime
import sys
from collections.abc import Iterable
from typing import NamedTuple

from game.core.problems import printable
from game.core.saving.files import spare
from game.planner.commands.common import add_plan_arguments, show_problems
from game.planner.commands.proposing import add_proposal_options, make_proposal, open_document
from game.planner.document.document import PlanDocument
from game.planner.lists.choices import SUFFIXES, split_argument
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.lists.reading import read_list
from game.planner.model.edits import Edit
from game.planner.reports.wording import value_of
from game.planner.stockwork.catalogue import SEEN_ON, Catalogue
from game.planner.stockwork.entries import Entry, Flaw, entries_of, refuse
from game.planner.stockwork.receipts import Receipt, repeats
from game.planner.syntax.plan import Plan


class Work(NamedTuple):
    document: PlanDocument
    plan: Plan
    catalogue: Catalogue
    listing: Listing
    entries: list[Entry]
    today: datetime.date


def add_list_arguments(parser: argparse.ArgumentParser, help: str, again: str = "") -> None:
    """`again` names what `--again` is about, for the commands that have it."""
    add_plan_arguments(parser)
    parser.add_argument("list", metavar="LIST", help=f"{help}, as CSV or xlsx")
    add_proposal_options(parser)
    if again:
        parser.add_argument("--again", action="store_true", help=f"go on though this {again} was applied before")


def begin(arguments: argparse.Namespace, kind: ListKind) -> Work:
    """Raises InputError."""
    if len(arguments.plan) > 1 and arguments.plan[-1].lower().endswith(SUFFIXES):
        tell(f"`{arguments.plan[-1]}` is read as part of the plan: only the last file is the {kind}", label="note: ")
    document, outcome = open_document(arguments, history=True)
    listing = told_list(arguments.list, kind)
    catalogue = Catalogue(document.warehouse, document.steps)
    today = arguments.today or datetime.date.today()
    return Work(document, outcome.plan, catalogue, listing, entries_of(listing, document.warehouse), today)


def told_list(argument: str, kind: ListKind) -> Listing:
    """Reads it, and says how it was read. From now on no output can replace it. Raises InputError."""
    path, choices = split_argument(argument)
    spare([path])
    listing = read_list(path, kind, choices)
    show_problems(listing.problems)
    tell(listing.summary())
    return listing


def refuse_repeats(work: Work, receipts: Iterable[Receipt], arguments: argparse.Namespace) -> None:
    """Raises InputError."""
    earlier = [] if arguments.again else repeats(receipts, work.document.notes)
    if earlier:
        firsts = {entry.batch.digest: entry for entry in reversed(work.entries) if entry.batch}
        hint = "give --again to apply it once more"
        if len(firsts) > len(earlier):
            hint = "take its rows out of the list, or give --again to apply it once more with the others"
        refuse(Flaw(firsts[receipt.digest], "order", receipt.complaint, hint) for receipt in earlier)


def make_edit(work: Work, edit: Edit | None, arguments: argparse.Namespace) -> None:
    """Also says which cartons it leaves with nothing to stand on. Raises InputError."""
    warehouse = work.document.warehouse
    shelved = warehouse.boxes.keys() - warehouse.pending_shelf.boxes.keys()
    make_proposal(work.document, edit, arguments)
    pending = work.document.warehouse.pending_shelf
    for box in pending.boxes.values():
        if box.id in shelved:
            cause = f"a carton of `{box.name}` on {value_of(box.tags, SEEN_ON)} loses its support"
            tell(f"{cause}, and waits on {pending.name} for a new place", label="note: ")


def warn(doubts: Iterable[Flaw]) -> None:
    show_problems(doubt.problem()._replace(severity="warning") for doubt in doubts)


def tell(*lines: str, label: str = "") -> None:
    for line in lines:
        print(label + printable(line), file=sys.stderr)
