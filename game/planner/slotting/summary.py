"""A proposal in words, for a terminal."""

from collections.abc import Iterator

from game.core.english import counted
from game.planner.slotting.figures import compared
from game.planner.slotting.leftovers import Leftover
from game.planner.slotting.proposal import Proposal

_MOST_PRODUCTS = 4


def summary_lines(proposal: Proposal, *, with_reasons: bool = False) -> Iterator[str]:
    shelves = counted(len({line.shelf for line in proposal.lines}), "shelf", "shelves")
    if proposal.lines:
        stored = f", moving {proposal.moved:,} that were stored" * (0 < proposal.moved < len(proposal.placings))
        freed = f", which frees {counted(proposal.freed, 'shelf', 'shelves')}" * bool(proposal.freed)
        yield f"{proposal.title}, to {shelves}{stored}{freed}."
    else:
        yield nothing_to_do(proposal)
    for line in proposal.lines if with_reasons else ():
        yield f"  {len(line.placings):,} x {line.name} to {line.shelf_name}: {line.why}"
    if proposal.lines:
        yield f"  {'':<18}{'before':>12}{'after':>12}"
        yield from (f"  {name:<18}{old:>12}{new:>12}" for name, old, new in compared(proposal.before, proposal.after))
        yield from proposal.notes
    for group in proposal.leftovers:
        yield f"{counted(len(group.boxes), 'box stays', 'boxes stay')}: {group.cause}"
        yield f"  {products_text(group)}"
        yield from (f"  {failure}" for failure in group.failures)
        yield f"  help: {group.help}"


def nothing_to_do(proposal: Proposal) -> str:
    job = proposal.job
    if proposal.leftovers:
        return "No box can be placed."
    if job.goal == "clear":
        return "Those shelves are empty already."
    if job.goal == "put-away" and job.boxes is None and job.sources is None:
        return "Nothing is waiting to be put away."
    return "No move was found that would be worth making."


def products_text(group: Leftover) -> str:
    shown = ", ".join(f"{count:,} x {name}" for name, count in group.products[:_MOST_PRODUCTS])
    others = len(group.products) - _MOST_PRODUCTS
    return f"{shown} and {counted(others, 'more product')}" if others > 0 else shown
