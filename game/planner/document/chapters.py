"""The timeline as a list: the plan's headings, with their sections in running order."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.core.english import counted
from game.planner.document.timeline import EditedTimeline
from game.planner.engine.history import Step
from game.planner.syntax.plan import Kind

_EDITS = (Kind.EDITS, Kind.RACKS)


class Entry(NamedTuple):
    label: str
    depth: int
    first: int
    """The position after its first section."""
    position: int
    """Where the timeline stands once this section, or all under this heading, has run."""
    step: Step | None = None
    """None for a heading, and for the start."""


def timeline_entries(timeline: EditedTimeline) -> list[Entry]:
    entries = [Entry("Start", 0, 0, 0)]
    opened: list[int] = []
    for index, step in enumerate(timeline.steps):
        headings = timeline.headings(index)
        depth = 0
        while depth < min(len(opened), len(headings)) and entries[opened[depth]].label == headings[depth]:
            depth += 1
        del opened[depth:]
        for heading in headings[depth:]:
            entries.append(Entry(heading, len(opened), index + 1, index + 1))
            opened.append(len(entries) - 1)
        for entry in opened:
            entries[entry] = entries[entry]._replace(position=index + 1)
        entries.append(Entry(section_name(step), len(headings), index + 1, index + 1, step))
    return list(_with_edits_in_one_row(entries))


def _with_edits_in_one_row(entries: list[Entry]) -> Iterator[Entry]:
    """An edit of one section is shown by its heading alone."""
    for index, entry in enumerate(entries):
        if entry.step is None and index + 1 < len(entries) and _is_whole_edit(entry, entries[index + 1]):
            yield entry._replace(step=entries[index + 1].step)
        elif not _is_whole_edit(entries[index - 1], entry):
            yield entry


def _is_whole_edit(heading: Entry, section: Entry) -> bool:
    is_all = heading.step is None and heading.first == heading.position == section.position
    return is_all and section.step is not None and section.step.kind in _EDITS


def section_name(step: Step) -> str:
    """ "Moves and tags" for MovesAndTags."""
    return re.sub(r"(?<=[a-z])[A-Z]", lambda letter: f" {letter[0].lower()}", step.kind.value)


def step_path(timeline: EditedTimeline, position: int) -> tuple[str, ...]:
    """The headings and the section that lead to a position. The heading of an edit says more than its section."""
    if not position:
        return ("Start",)
    headings, step = timeline.headings(position - 1), timeline.steps[position - 1]
    return headings if headings and step.kind in _EDITS else (*headings, section_name(step))


def step_name(timeline: EditedTimeline, position: int) -> str:
    """Its number, with its own heading if it has one."""
    headings = timeline.headings(position - 1) if position else ()
    return f"Step {position:,} · {(headings or step_path(timeline, position))[-1]}"


def effect(step: Step) -> str:
    """What a step did, in a few words."""
    boxes: dict[int, str] = {}
    for change in step.boxes:
        before, after = change.before, change.after
        if before is None or after is None:
            boxes[change.id] = "removed" if before else "new"
        elif (before.shelf_id, before.offset, before.orientation) != (after.shelf_id, after.offset, after.orientation):
            if boxes.get(after.id) != "new":
                boxes[after.id] = "moved"
        elif before.tags != after.tags:
            boxes.setdefault(after.id, "tagged")
    if boxes:
        return ", ".join(f"{count:,} {verb}" for verb, count in Counter(boxes.values()).most_common(2))
    shelves = {change.id for change in step.shelves}
    return counted(len(shelves), "shelf", "shelves") if shelves else ""
