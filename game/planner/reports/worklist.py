"""The physical moves that turn one state into another, in the order of a walk along the shelves."""

import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.english import counted
from game.planner.model import Box, Shelf, Vector
from game.planner.placement.ordering import Carry, Stand, in_order
from game.planner.placement.stacking import Stacks, solid
from game.planner.reports.compare import BoxDifference, Comparison, frozen_tags, place_of
from game.planner.reports.formats import Table, render_table
from game.planner.reports.measures import METRIC, Unit
from game.planner.reports.wording import ORIENTATION_WORDS, exact_position, grouped, plain_position, value_of

MOST_JOBS_ON_A_SHELF = 500
"""A shelf with more is a pile, such as the pending shelf, where places mean nothing."""

_Carry = tuple[Box | None, Box | None]
"""A box as it is before and after its job."""


class Job(NamedTuple):
    action: str
    """`move` to another shelf, `shift` on the same one, `put away` a box that is new, or `remove` one.

    Boxes that trade places take two jobs for one of them: `set aside` on the floor, and `put back` at its new place.
    """
    box: str
    source: str
    source_position: str
    destination: str
    destination_position: str
    label: str = ""
    """The value of the tag that tells like boxes apart, such as a barcode."""
    source_words: str = ""
    destination_words: str = ""
    """The positions again, in centimetres from the shelf's corner."""
    turned: str = ""
    """How the box must stand, in words."""
    waits_for: int | None = None
    """Always None, since no job waits for a later one. It stays for the programs that read it."""
    before: Box | None = None
    after: Box | None = None
    in_the_way: str = ""
    """The boxes without a job that must be lifted out for a moment."""

    @property
    def note(self) -> str:
        return "; ".join(filter(None, (self.turned, self.in_the_way and f"lift out {self.in_the_way} meanwhile")))


def work_list(comparison: Comparison, unit: Unit = METRIC.length) -> list[Job]:
    """One stop for each shelf that gives up boxes, and then one for the new boxes, as far as the stacks allow.

    No job takes a box from under or behind that of a later job, or puts one there, or in the air.
    """
    carried: list[_Carry] = [*_needed(comparison.moved), *((box, None) for box in comparison.left)]
    carried += [(None, box) for box in comparison.came]
    carried.sort(key=_walking_order)
    # A product's boxes for one shelf are one trip. `in_order` parts them again where the stacks require it.
    carried = [carry for trip in grouped(carried, _trip).values() for carry in trip]
    hindrances, jobs = _Hindrances(carried, comparison.heaps), []

    def stand(box: Box | None) -> Stand | None:
        return (box.shelf.name, solid(box)) if box and box.shelf.name not in comparison.heaps else None

    carries = [Carry(stand(old), stand(new), old.shelf.id if old else sys.maxsize) for old, new in carried]
    for index, part in in_order(carries):
        before, after = carried[index]
        before, after = None if part == "put back" else before, None if part == "set aside" else after
        job = _job(before, after, comparison.identity_tag, unit)._replace(in_the_way=hindrances.of(before, after))
        jobs.append(job if part == "whole" else job._replace(action=part))
    return jobs


def work_list_table(jobs: Sequence[Job]) -> Table:
    rows = [
        (
            *(number, job.action, job.box, job.label, job.source, job.source_position),
            *(job.destination, job.destination_position, job.waits_for),
        )
        for number, job in enumerate(jobs, 1)
    ]
    return Table(("job", "action", "box", "label", "from", "from_position", "to", "to_position", "after_job"), rows)


def work_list_text(jobs: Sequence[Job]) -> str:
    if not jobs:
        return "Nothing to move.\n"
    rows = [
        (
            *("[ ]", number, job.action, f"{job.box} {job.label}".rstrip(), job.source, job.source_words),
            *(job.destination, job.destination_words, job.note),
        )
        for number, job in enumerate(jobs, 1)
    ]
    columns = ("", "#", "do", "box", "from", "at", "to", "at", "note")
    table = render_table(Table(columns, rows), "table")
    return f"{table}\n{counted(boxes_handled(jobs), 'box', 'boxes')} to handle.\n"


def boxes_handled(jobs: Sequence[Job]) -> int:
    return sum(job.action != "put back" for job in jobs)


def _needed(moves: list[BoxDifference]) -> Iterator[BoxDifference]:
    """Leave a box where it is when one exactly like it would only take its place."""
    for alike in grouped(moves, lambda move: (move.after.name, move.after.size, frozen_tags(move.after))).values():
        if len(alike) == 1:
            yield alike[0]
            continue
        covered = Counter(place_of(move.before) for move in alike) & Counter(place_of(move.after) for move in alike)
        sources = _without(covered.copy(), [move.before for move in alike])
        destinations = _without(covered, [move.after for move in alike])
        yield from map(BoxDifference, sources, destinations)


def _without(places: Counter[tuple[str, Vector, str]], boxes: list[Box]) -> Iterator[Box]:
    for box in boxes:
        if places[place_of(box)] > 0:
            places[place_of(box)] -= 1
        else:
            yield box


def _trip(carry: _Carry) -> tuple[Shelf | str | None, ...]:
    before, after = carry
    return before.shelf if before else None, after.shelf if after else None, next(filter(None, carry)).name


def _walking_order(carry: _Carry) -> tuple[float, ...]:
    before, after = carry
    stop = before.shelf.id if before else math.inf
    if after:
        return stop, after.shelf.id, -after.offset[1], after.offset[2], after.offset[0]
    assert before is not None
    return stop, 0, before.offset[1], -before.offset[2], before.offset[0]


class _Hindrances:
    """The boxes that have no job, but are over or before a place that a job must reach."""

    def __init__(self, carried: list[_Carry], heaps: frozenset[str]) -> None:
        self._carried = {box for carry in carried for box in carry if box}
        self._heaps = heaps
        self._stacks: dict[Shelf, Stacks] = {}

    def of(self, *places: Box | None) -> str:
        found: dict[int, str] = {}
        for box in places:
            if box and box.shelf.name not in self._heaps and len(box.shelf.boxes) <= MOST_JOBS_ON_A_SHELF:
                if box.shelf not in self._stacks:
                    staying = (other for other in box.shelf.boxes.values() if other not in self._carried)
                    self._stacks[box.shelf] = Stacks(box.shelf, staying)
                found |= {other.id: other.name for other in self._stacks[box.shelf].in_the_way(solid(box))}
        return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in Counter(found.values()).items())


def _job(before: Box | None, after: Box | None, identity_tag: str, unit: Unit) -> Job:
    box = before or after
    assert box is not None
    if before and after:
        action = "shift" if before.shelf.name == after.shelf.name else "move"
    else:
        action = "remove" if before else "put away"
    job = Job(action, box.name, *_place(before), *_place(after), value_of(box.tags, identity_tag))
    return job._replace(
        before=before,
        after=after,
        source_words=plain_position(before, unit) if before else "",
        destination_words=plain_position(after, unit) if after else "",
        turned=ORIENTATION_WORDS[after.orientation] if after else "",
    )


def _place(box: Box | None) -> tuple[str, str]:
    return (box.shelf.name, exact_position(box)) if box else ("", "")
