"""`werkhaus planner slot`: proposes where boxes should go."""

import argparse
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from game.core.running.arguments import seed_argument, whole_number
from game.core.running.progress import Progress
from game.planner import limits
from game.planner.commands.common import add_plan_arguments
from game.planner.commands.proposing import add_proposal_options, deliver_proposal, open_document
from game.planner.engine import runner
from game.planner.engine.history import Step
from game.planner.model import Warehouse
from game.planner.model.edits import Change, Edit
from game.planner.slotting import asking, rules
from game.planner.slotting.job import GOALS, MOST_EFFORT, PREFERENCES, USUAL_EFFORT
from game.planner.slotting.leftovers import with_failures
from game.planner.slotting.proposal import propose
from game.planner.slotting.summary import summary_lines
from game.planner.syntax.places import faults_as_errors


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    add = parser.add_argument
    add("--goal", choices=GOALS, default=GOALS[0], help="default: put away what is on the pending and error shelves")
    add("--prefer", choices=PREFERENCES, default=PREFERENCES[0], help="what counts most (default: together)")
    add("--boxes", metavar="SELECTOR", help="only these boxes may move")
    add("--from", dest="sources", metavar="SHELVES", help="only the boxes on these shelves, such as 'E03*', may move")
    add("--to", dest="targets", metavar="SHELVES", help="boxes may only go to these shelves")
    add("--max-moves", type=whole_number(0, 1_000 * limits.BOXES), metavar="N", help="of boxes that are stored already")
    help = f"how long to search; 0 takes the first proposal (default: {USUAL_EFFORT})"
    add("--effort", type=whole_number(0, MOST_EFFORT), default=USUAL_EFFORT, metavar="N", help=help)
    add("--seed", type=seed_argument, default=0, metavar="N", help="another seed gives another proposal")
    add("--why", action="store_true", help="give the reason for each product's shelves")
    add_proposal_options(parser)
    add = parser.add_argument_group("rules, which the proposal adds to the plan").add_argument
    for option, help in (("--keep-to", "these boxes go to no other shelves"), ("--keep-off", "they never go there")):
        add(option, nargs=2, action="extend", default=[], metavar=("SELECTOR", "SHELVES"), help=help)
    add("--drop-rules", action="append", default=[], metavar="SELECTOR", help="take both rules off this selector")
    add("--pin", action="append", default=[], metavar="SELECTOR", help="these boxes stay where they are")
    add("--unpin", action="append", default=[], metavar="SELECTOR", help="they may move again")
    parser.set_defaults(refuse=parser.error)


def run(arguments: argparse.Namespace) -> int:
    if arguments.goal == "clear" and arguments.sources is None:
        arguments.refuse("--goal clear needs --from SHELVES")
    document, outcome = open_document(arguments)
    history: Callable[[], Sequence[Step]] = cache(
        lambda: runner.run(outcome.plan, today=arguments.today, history=True).steps
    )
    for title, change in _rule_changes(document.warehouse, arguments):
        document.apply(Edit(title, (change,)), marked=False)
    warehouse = document.warehouse
    asking.check_tags(warehouse, outcome.plan.sections, history)
    options = ("prefer", "boxes", "sources", "targets", "max_moves", "effort", "seed")
    job = asking.job_for(warehouse, arguments.goal, **{name: getattr(arguments, name) for name in options})
    with Progress("Searching", "%") as bar, _stoppable() as is_stopped:

        def progress(share: float) -> bool:
            bar(round(100 * share), 100)
            return is_stopped()

        proposal = propose(warehouse, job, progress)
    if is_stopped():
        print("Stopped. The best proposal so far is printed, and the plan is left as it is.", file=sys.stderr)
        arguments.apply = False
    proposal = proposal._replace(leftovers=with_failures(proposal.leftovers, warehouse, history))
    print("\n".join(summary_lines(proposal, with_reasons=arguments.why)), file=sys.stderr)
    deliver_proposal(document, proposal.edit, arguments)
    return 0


def _rule_changes(warehouse: Warehouse, arguments: argparse.Namespace) -> Iterator[tuple[str, Change]]:
    """Each is worked out after the one before has been made. Those that would change nothing are left out."""
    for selector in arguments.drop_rules:
        with faults_as_errors("--drop-rules", selector):
            yield f"Drop the rules for {selector}", rules.dropping(warehouse, selector)
    for key, word, pairs in ((rules.HOME_FOR, "to", arguments.keep_to), (rules.NOT_FOR, "off", arguments.keep_off)):
        for selector, shelves in zip(pairs[::2], pairs[1::2], strict=True):
            with faults_as_errors(f"--keep-{word}", selector):
                asking.check_rule(warehouse, selector)
            change = rules.zoning(key, selector, asking.stock_shelves(warehouse, shelves, f"--keep-{word}"))
            if change.changed:
                yield f"Keep {selector} {word} {shelves}", change
    for verb, selectors in (("unpin", arguments.unpin), ("pin", arguments.pin)):
        for selector in selectors:
            tag = rules.pinning(asking.chosen_boxes(warehouse, selector, f"--{verb}"), holds=verb == "pin")
            if tag.boxes:
                yield f"{verb.capitalize()} {selector}", tag


@contextmanager
def _stoppable() -> Iterator[Callable[[], bool]]:
    """The first Ctrl-C only ends the search."""
    pressed: list[object] = []

    def stop(number: int, frame: object) -> None:
        pressed.append(number)
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, stop)
    try:
        yield lambda: bool(pressed)
    finally:
        signal.signal(signal.SIGINT, before)
