"""The physical moves that turn one state into another, in the order of a walk along the shelves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.core.files import write_atomic
from game.core.problems import file_error
from game.core.text import counted
from game.planner.model import Box, Vector
from game.planner.model.geometry import overlap
from game.planner.reports.compare import BoxChange, Comparison, frozen_tags, place_of, shelf_order
from game.planner.reports.formats import Table, render_table
from game.planner.reports.wording import ORIENTATION_WORDS, exact_position, grouped, plain_position, value_of

SUFFIXES = (".pdf", ".csv", ".json", ".txt")
LARGEST_STACKED_SHELF = 500
"""A shelf that gives up more boxes than this is a pile, such as the pending shelf, where places mean nothing."""


class Job(NamedTuple):
    action: str
    """`move` to another shelf, `shift` on the same one, `put away` a box that is new, or `remove` one."""
    box: str
    box_id: int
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
    """The number, from 1, of a later job whose box is still standing in the destination."""

    @property
    def note(self) -> str:
        return f"{self.turned}; free after #{self.waits_for}" if self.waits_for else self.turned


def work_list(comparison: Comparison) -> list[Job]:
    """Boxes to take, shelf by shelf and from the top of each stack down; then the new boxes, from the bottom up."""
    takes: list[tuple[Box, Box | None]] = [*_needed(comparison.moved), *((box, None) for box in comparison.left)]
    takes.sort(key=lambda take: (_taking_order(take[0]), shelf_order(take[1] or take[0])))
    steps = [*takes, *((None, box) for box in comparison.came)]
    standing = grouped(enumerate((before for before, _ in takes), 1), lambda numbered: numbered[1].shelf.name)
    return [
        _job(before, after, comparison.identity_tag)._replace(waits_for=_blocker(after, number, standing))
        for number, (before, after) in enumerate(steps, 1)
    ]


def work_list_table(jobs: Sequence[Job]) -> Table:
    rows = [
        (
            *(number, job.action, job.box, job.label, job.source, job.source_position),
            *(job.destination, job.destination_position, job.waits_for),
        )
        for number, job in enumerate(jobs, 1)
    ]
    return Table(("job", "action", "box", "label", "from", "from_position", "to", "to_position", "free_after"), rows)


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


def save_work_list(jobs: Sequence[Job], path: Path, title: str) -> None:
    """Write the list in the form that the file's suffix names. Raises InputError or OSError."""
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        from game.planner.reports.worksheet import write_worksheet

        write_worksheet(jobs, path, title)
    elif suffix == ".txt":
        write_atomic(path, f"{title}\n\n{work_list_text(jobs)}")
    elif suffix in SUFFIXES:
        write_atomic(path, render_table(work_list_table(jobs), suffix[1:]))
    else:
        raise file_error(path, "a work list cannot be written in this form", f"end the name in {', '.join(SUFFIXES)}")


def _needed(moves: list[BoxChange]) -> Iterator[BoxChange]:
    """Leave a box where it is when one exactly like it would only take its place."""
    for alike in grouped(moves, lambda move: (move.after.name, move.after.size, frozen_tags(move.after))).values():
        covered = Counter(place_of(move.before) for move in alike) & Counter(place_of(move.after) for move in alike)
        sources = _without(covered.copy(), [move.before for move in alike])
        destinations = _without(covered, [move.after for move in alike])
        yield from map(BoxChange, sources, destinations)


def _without(places: Counter[tuple[str, Vector, str]], boxes: list[Box]) -> Iterator[Box]:
    for box in boxes:
        if places[place_of(box)] > 0:
            places[place_of(box)] -= 1
        else:
            yield box


def _blocker(box: Box | None, job: int, standing: dict[str, list[tuple[int, Box]]]) -> int | None:
    others = standing.get(box.shelf.name, []) if box else []
    if box is None or len(others) > LARGEST_STACKED_SHELF:
        return None
    blockers = (
        later for later, other in others if later > job and overlap(box.offset, box.far, other.offset, other.far)
    )
    return max(blockers, default=None)


def _taking_order(box: Box) -> tuple[int, float, float, float]:
    x, y, z = box.offset
    return box.shelf.id, x, y, -z


def _job(before: Box | None, after: Box | None, identity_tag: str) -> Job:
    box = before or after
    assert box is not None
    if before and after:
        action = "shift" if before.shelf.name == after.shelf.name else "move"
    else:
        action = "remove" if before else "put away"
    job = Job(action, box.name, box.id, *_place(before), *_place(after), value_of(box.tags, identity_tag))
    return job._replace(
        source_words=plain_position(before) if before else "",
        destination_words=plain_position(after) if after else "",
        turned=ORIENTATION_WORDS[after.orientation] if after else "",
    )


def _place(box: Box | None) -> tuple[str, str]:
    return (box.shelf.name, exact_position(box)) if box else ("", "")
