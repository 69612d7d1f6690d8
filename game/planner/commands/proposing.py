"""What the commands that change a plan share: its document, and printing their edit or adding it to the plan."""

import argparse
import datetime
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.problems import InputError, file_error
from game.core.saving.storage import read_only
from game.core.session import Refused
from game.planner.commands.common import load_plan, run_or_refuse
from game.planner.document.document import NeedsAgreement, PlanDocument
from game.planner.document.loading import PlanFacts, stamps_when_read
from game.planner.document.opening import PlanSource
from game.planner.engine.runner import Outcome
from game.planner.model.edits import Edit
from game.planner.syntax.reader import places_of


def add_proposal_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--apply", action="store_true", help="add the proposal to the plan instead of printing it")
    help = "let --apply add to a whp plan what the original planner cannot read"
    parser.add_argument("--beyond-original", action="store_true", help=help)


def open_document(arguments: argparse.Namespace, *, history: bool = False) -> tuple[PlanDocument, Outcome]:
    """Read and run the plan, or raise InputError. Without `history` the document has no steps of the plan's."""
    started = time.time_ns()
    outcome = run_or_refuse(load_plan(arguments), arguments.today, history=history)
    directory = Path(arguments.dir) if arguments.dir is not None else None
    base = directory or Path(arguments.plan[0]).parent
    places = (places_of(name, base, prefer_base=directory is not None) for name in arguments.plan)
    files = tuple(next(filter(Path.is_file, each), each[0]) for each in places)
    source = PlanSource(files, base, outcome.plan.dialect.name, today=arguments.today)
    facts = PlanFacts.of(outcome, stamps_when_read(outcome.plan, started))
    return PlanDocument(source, outcome.steps, facts, end=outcome.warehouse), outcome


def make_proposal(document: PlanDocument, edit: Edit | None, arguments: argparse.Namespace) -> None:
    """Make the edit, and raise InputError if --apply is bound to fail. It writes nothing, and None is no change."""
    with _refusals_as_errors(arguments):
        if arguments.apply and "-" in arguments.plan:
            raise Refused("A plan from standard input cannot be added to")
        if edit is not None:
            document.apply(edit, marked=False)
        if arguments.apply and document.unsaved:
            document.check_saving(agreed=arguments.beyond_original)


def deliver_proposal(document: PlanDocument, edit: Edit | None, arguments: argparse.Namespace) -> None:
    """Print the edit as plan text, or with --apply save it. None is no change. Raises InputError or OSError."""
    today = arguments.today or datetime.date.today()
    make_proposal(document, edit, arguments)
    with _refusals_as_errors(arguments):
        if not arguments.apply:
            sys.stdout.write(document.unsaved_text(today))
            if document.needs_agreement:
                print("note: the original planner cannot read this proposal", file=sys.stderr)
        elif document.unsaved:
            with read_only():  # a command leaves nothing in the load list
                path = document.save(today, agreed=arguments.beyond_original)
            print(f"Added to {path}", file=sys.stderr)


@contextmanager
def _refusals_as_errors(arguments: argparse.Namespace) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        hint = "give --beyond-original to add them all the same" if isinstance(refusal, NeedsAgreement) else ""
        raise _as_error(arguments.plan[-1], refusal, hint) from None


def _as_error(file: str, refusal: Refused, hint: str) -> InputError:
    if isinstance(refusal.__cause__, InputError):
        return refusal.__cause__
    first, space, rest = refusal.reason.partition(" ")
    return file_error(file, (first.lower() if first.istitle() else first) + space + rest, hint)
