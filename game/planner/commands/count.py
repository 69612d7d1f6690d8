"""`werkhaus planner count`: proposes the corrections that make the plan agree with a count."""

import argparse

from game.core.english import counted
from game.planner.commands.proposing import deliver_proposal
from game.planner.commands.stock_lists import add_list_arguments, begin, make_edit, tell, warn
from game.planner.lists.kinds import ListKind
from game.planner.stockwork.counting import compare_count, correct, count_summary
from game.planner.stockwork.entries import refuse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_list_arguments(parser, "shelves, products and the number counted, such as a count sheet that is filled in")


def run(arguments: argparse.Namespace) -> int:
    work = begin(arguments, ListKind.COUNT)
    count = compare_count(work.catalogue, work.entries)
    refuse(count.flaws)
    correction = correct(work.catalogue, count.tallies)
    refuse(correction.flaws)
    tell(*count.notes, label="note: ")
    warn(correction.doubts)
    summary = f"{counted(len(count.tallies), 'line')} counted: {count_summary(count.differences)}."
    tell(summary if count.tallies else "Nothing is counted in this list.")
    tell(*(tally.text for tally in count.differences), label="  ")
    make_edit(work, correction.edit, arguments)
    deliver_proposal(work.document, None, arguments)
    return 0
