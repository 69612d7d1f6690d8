"""Runs a job, and gives what it found in terms that need nothing of the search."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.core.english import counted
from game.core.running.collector import collector_paused
from game.planner.model import Warehouse
from game.planner.model.edits import Edit, Move, Placing
from game.planner.placement.storage import is_storage, is_waiting
from game.planner.slotting.figures import Figures, figures_of
from game.planner.slotting.job import Job
from game.planner.slotting.layout import Line, lay_out
from game.planner.slotting.leftovers import Leftover, leftovers, what_rules_cost
from game.planner.slotting.problem import Problem
from game.planner.slotting.search import Search
from game.planner.slotting.site import Site

_REPORTS_IN_A_PIECE = 10
_VERBS = {"put-away": "Put away", "consolidate": "Consolidate", "clear": "Clear away", "improve": "Rearrange"}


class Proposal(NamedTuple):
    job: Job
    lines: list[Line]
    leftovers: list[Leftover]
    before: Figures
    after: Figures
    moved: int
    """How many of the boxes were stored already."""
    freed: int
    """How many shelves it leaves empty that held stock."""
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


def proposals(warehouse: Warehouse, job: Job, kept: Sequence[Line] = ()) -> Iterator[tuple[float, Proposal | None]]:
    """The progress, with any better proposal, a few times a second. The last is that of `propose`.

    Every proposal has the `kept` lines, which must include all that they need (see `pinning`).
    """
    placings = [placing for line in kept for placing in line.placings]
    before, moved = figures_of(warehouse, Site(warehouse)), _stored(warehouse, placings)
    rest = job._replace(
        pinned=job.pinned | {placing.box for placing in placings},
        most_moves=None if job.most_moves is None else max(0, job.most_moves - moved),
    )
    search = Search(Problem(with_placings(warehouse, placings) if kept else warehouse, rest))

    def best(with_advice: bool = False) -> Proposal:
        found = _proposal(search, with_advice)
        lines = sorted([*kept, *found.lines], key=lambda line: (line.product, line.shelf_name))
        freed = _freed(warehouse, [*placings, *found.placings])
        return found._replace(job=job, lines=lines, before=before, moved=found.moved + moved, freed=freed)

    yield 0.0, best()
    # Laying out and drawing a proposal costs more in a larger warehouse, so there it is done less often.
    shown, pause = search.best, 2 + len(warehouse.boxes) // 1_500
    for count, share in enumerate(islice(search.improve(), 0, None, _REPORTS_IN_A_PIECE), 1):
        if count % pause or search.best is shown:
            yield min(share, 0.99), None
        else:
            shown = search.best
            yield min(share, 0.99), best()
    yield 1.0, best(with_advice=job.effort > 0)


def with_placings(warehouse: Warehouse, placings: Iterable[Placing]) -> Warehouse:
    """A copy, with the boxes at these places. Unchecked."""
    after = warehouse.copy()
    for box, shelf, offset, orientation in placings:
        after.place(after.boxes[box], after.shelves[shelf], offset, orientation)
    return after


def _freed(warehouse: Warehouse, placings: Sequence[Placing]) -> int:
    taken = Counter(warehouse.boxes[placing.box].shelf for placing in placings)
    emptied = {shelf.id for shelf, count in taken.items() if count == len(shelf.boxes) and is_storage(warehouse, shelf)}
    return len(emptied - {placing.shelf for placing in placings})


def _stored(warehouse: Warehouse, placings: Iterable[Placing]) -> int:
    return sum(not is_waiting(warehouse, warehouse.boxes[placing.box].shelf) for placing in placings)


def _proposal(search: Search, with_advice: bool) -> Proposal:
    problem = search.problem
    warehouse, site = problem.warehouse, problem.site
    layout = lay_out(problem, search.best)
    placings = [placing for line in layout.lines for placing in line.placings]
    left = leftovers(problem, search.best, layout, what_rules_cost(search) if with_advice else ())
    notes = []
    if not site.tagged:
        notes.append("No shelf has a walk tag, so walks are worked out from the layout and the shelves' heights.")
    elif untagged := len(site.spots) - site.tagged:
        notes.append(f"Shelves without a walk tag ({untagged:,}) count as the farthest.")
    if problem.job.prefer == "picking" and not any("picks" in box.tags for box in warehouse.boxes.values()):
        notes.append("No box has a picks tag, so every carton counts as picked equally often.")
    figures = figures_of(warehouse, site), figures_of(warehouse, site, placings)
    return Proposal(
        problem.job,
        layout.lines,
        left,
        *figures,
        _stored(warehouse, placings),
        _freed(warehouse, placings),
        tuple(notes),
    )
