"""Runs a job, and gives what it found in terms that need nothing of the search."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.english import counted
from game.core.running.collector import collector_paused
from game.planner.model import Warehouse
from game.planner.model.edits import Edit, Move, Placing
from game.planner.placement.storage import is_waiting
from game.planner.slotting.figures import Figures, figures_of
from game.planner.slotting.job import Job
from game.planner.slotting.layout import Line, lay_out
from game.planner.slotting.leftovers import Leftover, leftovers, what_rules_cost
from game.planner.slotting.problem import Problem
from game.planner.slotting.search import Search

_VERBS = {"put-away": "Put away", "consolidate": "Consolidate", "clear": "Clear away", "improve": "Rearrange"}


class Proposal(NamedTuple):
    job: Job
    lines: list[Line]
    leftovers: list[Leftover]
    before: Figures
    after: Figures
    moved: int
    """How many of the boxes were stored already."""
    notes: tuple[str, ...]
    """What had to be assumed."""

    @property
    def placings(self) -> tuple[Placing, ...]:
        return tuple(placing for line in self.lines for placing in line.placings)

    @property
    def title(self) -> str:
        return f"{_VERBS[self.job.goal]} {counted(len(self.placings), 'box', 'boxes')}"

    @property
    def edit(self) -> Edit | None:
        return Edit(self.title, (Move(self.placings),)) if self.lines else None


def propose(warehouse: Warehouse, job: Job, progress: Callable[[float], bool | None] = lambda share: None) -> Proposal:
    """`progress` is told the share of the effort that is spent, and may return True to settle for the best so far."""
    with collector_paused():
        search = Search(Problem(warehouse, job))
        is_stopped = any(map(progress, search.improve()))
        return _proposal(search, with_advice=job.effort > 0 and not is_stopped)


def proposals(warehouse: Warehouse, job: Job, seconds: float) -> Iterator[tuple[float, Proposal | None]]:
    """The progress, with any better proposal, about every so many seconds. The last is that of `propose`."""
    search = Search(Problem(warehouse, job))
    yield 0.0, _proposal(search, with_advice=False)
    shown, due = search.best, time.monotonic() + seconds
    for share in search.improve():
        if (now := time.monotonic()) >= due:
            yield share, None if search.best is shown else _proposal(search, with_advice=False)
            shown, due = search.best, now + max(seconds, 10 * (time.monotonic() - now))
    yield 1.0, _proposal(search, with_advice=job.effort > 0)


def _proposal(search: Search, with_advice: bool) -> Proposal:
    problem = search.problem
    warehouse, site = problem.warehouse, problem.site
    layout = lay_out(problem, search.best)
    placings = [placing for line in layout.lines for placing in line.placings]
    left = leftovers(problem, search.best, layout, what_rules_cost(search) if with_advice else ())
    moved = sum(not is_waiting(warehouse, warehouse.boxes[placing.box].shelf) for placing in placings)
    notes = []
    if not site.tagged:
        notes.append("No shelf has a walk tag, so walks are worked out from the layout and the shelves' heights.")
    elif untagged := len(site.spots) - site.tagged:
        notes.append(f"Shelves without a walk tag ({untagged:,}) count as the farthest.")
    if problem.job.prefer == "picking" and not any("picks" in box.tags for box in warehouse.boxes.values()):
        notes.append("No box has a picks tag, so every carton counts as picked equally often.")
    figures = figures_of(warehouse, site), figures_of(warehouse, site, placings)
    return Proposal(problem.job, layout.lines, left, *figures, moved, tuple(notes))
