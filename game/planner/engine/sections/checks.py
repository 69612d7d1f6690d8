"""Check shelves: tags the boxes that stick out or overlap."""

from collections.abc import Iterator
from itertools import islice

from game.planner import limits
from game.planner.engine.context import Context
from game.planner.engine.sections.common import selected_shelves
from game.planner.engine.tagging import retag
from game.planner.faults import LimitReached, quoted
from game.planner.model import Box, Shelf, Vector
from game.planner.model.geometry import minus, outermost, volume
from game.planner.model.numbers import dimensions, fixed, shortest
from game.planner.model.tags import Values
from game.planner.placement.overlaps import overlapping_pairs
from game.planner.syntax.operations import as_values
from game.planner.syntax.plan import Section
from game.planner.syntax.text import Memo

_DIMENSIONS = Memo(dimensions)
_KEYS = frozenset(("@check", "@stickout", "@overhang", "@overlap", "@ogroup", "@overlapping", "@ovolume", "@ovol"))


def run_check(section: Section, context: Context) -> None:
    def run_row(fields: list[str]) -> None:
        findings = [
            found for shelf in selected_shelves(context, fields[0]) for found in _check(shelf, context.dialect.slack)
        ]
        for box, tags in findings:
            kept = {key: values for key, values in box.tags.items() if key not in _KEYS and key[:8] != "@ogroup-"}
            retag(context, box, kept | tags)

    context.each(context.table(section).rows, run_row)


def _check(shelf: Shelf, slack: float) -> Iterator[tuple[Box, dict[str, Values]]]:
    pairs = list(islice(overlapping_pairs(shelf.boxes.values()), limits.OVERLAPPING_PAIRS + 1))
    if len(pairs) > limits.OVERLAPPING_PAIRS:
        message = f"more than {limits.OVERLAPPING_PAIRS:,} pairs of boxes overlap on {quoted(shelf.name)}"
        raise LimitReached(message, hint="leave the shelves where boxes wait in a heap out of the check")
    others: dict[Box, list[Box]] = {}
    for first, second in pairs:
        others.setdefault(first, []).append(second)
        others.setdefault(second, []).append(first)
    labels = {box: f"{box.style}-{box.content}#{box.id}{box.position}" for box in others}
    for box in shelf.boxes.values():
        yield box, _fit_tags(box, slack) | (_overlap_tags(box, others[box], labels) if box in others else {})


def _fit_tags(box: Box, slack: float) -> dict[str, Values]:
    out = max(minus(box.far, box.shelf.max))
    if out > slack:
        return {"@check": (f"OutOfMaxShelf {shortest(out)}",), "@stickout": (f"{fixed(out, 0).zfill(3)}cm",)}
    if max(minus(box.far, box.shelf.min)) > slack:
        return {"@check": ("InMaxShelf",), "@overhang": ()}
    return {"@check": ("InShelf",)}


def _overlap_tags(box: Box, others: list[Box], labels: dict[Box, str]) -> dict[str, Values]:
    shared = {other.id: _common_part(box, other) for other in (box, *others)}
    largest = max(volume(shared[other.id]) for other in others)
    return {
        "@overlap": (),
        "@ogroup": as_values(f"#{box_id}" for box_id in shared),
        "@ogroup-base": (f"#{min(shared)}",),
        "@overlapping": as_values(labels[other] for other in others),
        "@ovolume": (shortest(largest).zfill(9),),
        "@ovol": (f"{fixed(100 * largest / box.volume, 0).zfill(2)}%",),
        **{f"@ogroup-{box_id}": (_DIMENSIONS[size],) for box_id, size in shared.items()},
    }


def _common_part(box: Box, other: Box) -> Vector:
    x, y, z = map(min, box.far, other.far)
    return minus((x, y, z), outermost(box.offset, other.offset))
