"""The physical moves that turn one state into another, in the order of a walk along the shelves."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.core.english import counted
from game.planner.model import Box, Vector
from game.planner.model.geometry import overlap
from game.planner.reports.compare import BoxDifference, Comparison, frozen_tags, place_of
from game.planner.reports.formats import Table, render_table
from game.planner.reports.wording import ORIENTATION_WORDS, exact_position, grouped, plain_position, value_of

MOST_JOBS_ON_A_SHELF = 500
"""A shelf with more is a pile, such as the pending shelf, where places mean nothing."""

_Carry = tuple[Box | None, Box | None]
"""A box as it is before and after its job."""
_Obstacle = tuple[int, Vector, Vector]
"""A job's number, and opposite corners of the room that cannot be used before it is done."""


class Job(NamedTuple):
    action: str
    """`move` to another shelf, `shift` on the same one, `put away` a box that is new, or `remove` one."""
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
    """The number, from 1, of a later job that clears the destination or brings the box to stand on."""
    before: Box | None = None
    after: Box | None = None

    @property
    def note(self) -> str:
        return f"{self.turned}; after #{self.waits_for}" if self.waits_for else self.turned


def work_list(comparison: Comparison) -> list[Job]:
    """One stop for each shelf that gives up boxes, and then one for the new boxes.

    Within a stop, boxes come in an order in which they can be stacked: back to front, and from the bottom up.
    """
    carried: list[_Carry] = [*_needed(comparison.moved), *((box, None) for box in comparison.left)]
    carried += [(None, box) for box in comparison.came]
    carried.sort(key=_walking_order)
    obstacles = _obstacles(carried)
    return [
        _job(before, after, comparison.identity_tag)._replace(waits_for=_awaited(after, number, obstacles))
        for number, (before, after) in enumerate(carried, 1)
    ]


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
    return f"{table}\n{counted(len(jobs), 'box', 'boxes')} to handle.\n"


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


def _walking_order(carry: _Carry) -> tuple[float, ...]:
    before, after = carry
    stop = before.shelf.id if before else math.inf
    if after:
        return stop, after.shelf.id, -after.offset[1], after.offset[2], after.offset[0]
    assert before is not None
    return stop, 0, before.offset[1], -before.offset[2], before.offset[0]


def _obstacles(carried: list[_Carry]) -> dict[str, list[_Obstacle]]:
    """By shelf: the room that a box takes until its job is done, and the room on top of where it will go."""
    obstacles = defaultdict(list)
    for number, (before, after) in enumerate(carried, 1):
        if before:
            obstacles[before.shelf.name].append((number, before.offset, before.far))
        if after:
            (x, y, _), (far_x, far_y, top) = after.offset, after.far
            obstacles[after.shelf.name].append((number, (x, y, top), (far_x, far_y, math.inf)))
    return obstacles


def _awaited(box: Box | None, job: int, obstacles: dict[str, list[_Obstacle]]) -> int | None:
    if box is None or len(obstacles[box.shelf.name]) > MOST_JOBS_ON_A_SHELF:
        return None
    later = takewhile(lambda obstacle: obstacle[0] > job, reversed(obstacles[box.shelf.name]))
    return next((number for number, near, far in later if overlap(box.offset, box.far, near, far)), None)


def _job(before: Box | None, after: Box | None, identity_tag: str) -> Job:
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
        source_words=plain_position(before) if before else "",
        destination_words=plain_position(after) if after else "",
        turned=ORIENTATION_WORDS[after.orientation] if after else "",
    )


def _place(box: Box | None) -> tuple[str, str]:
    return (box.shelf.name, exact_position(box)) if box else ("", "")
