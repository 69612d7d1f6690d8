"""The work list for paper: neighbouring jobs that are alike make one line, such as `15 × MUG-101 → A3`."""

from collections.abc import Sequence
from itertools import groupby

from game.core.english import counted
from game.planner.model import Box
from game.planner.reports.checklist import SKETCH_NOTE, Checklist, Line, Stop, sketch
from game.planner.reports.formats import Cell
from game.planner.reports.wording import value_of
from game.planner.reports.worklist import Job, boxes_handled

_MOST_LABELS_SHOWN = 3
_COLUMNS = ("Line", "Do", "Boxes", "Product", "From", "To", "Note")


def work_checklist(jobs: Sequence[Job]) -> Checklist:
    alike = groupby(jobs, lambda job: (job.action, job.box, job.source, job.destination))
    groups = list(enumerate((list(group) for _, group in alike), 1))
    stops = []
    rows: list[tuple[Cell, ...]] = []
    for (source, shelf), together in groupby(groups, lambda group: (group[1][0].source, _pictured(group[1][0]).shelf)):
        stop = list(together)
        picture = sketch(shelf, {_pictured(job).id: number for number, group in stop for job in group})
        lines = []
        for number, group in stop:
            job, detail = group[0], _detail(group, has_places=bool(picture))
            lines.append(Line(number, _text(group), detail))
            rows.append((number, job.action, len(group), job.box, job.source, job.destination, detail))
        title = "From the floor" if job.action == "put back" else f"From {source}" if source else "New boxes"
        stops.append(Stop(title, tuple(lines), picture))
    boxes = counted(boxes_handled(jobs), "box", "boxes")
    summary = f"{boxes} in {counted(len(groups), 'move')}" if jobs else "Nothing to move"
    return Checklist("Work list", summary, tuple(stops), _COLUMNS, tuple(rows), SKETCH_NOTE)


def _pictured(job: Job) -> Box:
    box = job.after or job.before
    assert box is not None
    return box


def _text(group: list[Job]) -> str:
    job = group[0]
    goal = {"shift": "same shelf", "remove": "take away", "set aside": "the floor, for now"}.get(
        job.action, job.destination
    )
    return f"{len(group):,} × {job.box} → {goal}"


def _detail(group: list[Job], has_places: bool) -> str:
    in_the_way = "; ".join(dict.fromkeys(job.in_the_way for job in group if job.in_the_way))
    labels = list(dict.fromkeys(job.label for job in group if job.label))
    first = min(group, key=lambda job: _pictured(job).offset)
    place = first.destination_words or first.source_words
    how = (
        in_the_way and f"lift out {in_the_way} meanwhile",
        f"starting {place}" if len(group) > 1 else place,
        " / ".join(dict.fromkeys(job.turned for job in group)),
    )
    parts = (
        *(how if has_places else ()),
        value_of(_pictured(first).tags, "description"),
        ", ".join(labels[:_MOST_LABELS_SHOWN]) + "…" * (len(labels) > _MOST_LABELS_SHOWN),
    )
    return "  ·  ".join(filter(None, parts))
