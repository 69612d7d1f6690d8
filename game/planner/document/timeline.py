"""The plan's steps followed by the user's drags, and the warehouse at any one of them."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from game.core.problems import InputError
from game.planner.document.drags import Drag, run_drag
from game.planner.engine.history import BoxChange, Step
from game.planner.engine.timeline import Setting, Timeline
from game.planner.model import Box, BoxRecord, Warehouse

DRAGS_HEADING = "Your moves, not yet saved"
MOST_TRACED = 1_000
NO_BOXES = "#!,"


class Event(NamedTuple):
    """One line of a box's history."""

    position: int
    """The position of the timeline just after it."""
    step: Step
    change: BoxChange

    @property
    def line(self) -> int:
        return self.step.line_of(self.change.row)

    @property
    def text(self) -> str:
        return self.step.text(self.change.row).strip()


class Traces(NamedTuple):
    origins: dict[int, BoxRecord | None]
    """By id, the boxes that may have changed (a sample, of a crowd) as they were before. None for a new one."""
    shelves: frozenset[int]


class EditedTimeline:
    """`position` counts the steps that have been done, from 0 to `len(steps)`."""

    def __init__(self, steps: Sequence[Step], setting: Setting) -> None:
        self.steps = list(steps)
        self.plan_length = len(steps)
        """How many of the steps are the plan's own."""
        self.edition = object()
        """Another object whenever `steps` changes, for those who cache what they work out from them."""
        self._setting = setting
        self._drags: list[Drag] = []
        self._traces = Traces({}, frozenset())
        self._timeline = Timeline(steps, setting)
        self._timeline.seek(len(steps))

    @property
    def warehouse(self) -> Warehouse:
        return self._timeline.warehouse

    @property
    def position(self) -> int:
        return self._timeline.position

    @property
    def at_end(self) -> bool:
        return self.position == len(self.steps)

    def seek(self, position: int) -> None:
        position = max(0, min(position, len(self.steps)))
        between = self.steps[min(position, self.position) : max(position, self.position)]
        changes = list(chain.from_iterable(step.boxes for step in between))
        sample = changes[:: 1 + len(changes) // MOST_TRACED]
        if position > self.position:
            origins = {change.id: change.before for change in reversed(sample)}
        else:
            origins = {change.id: change.after for change in sample}
        touched = self._timeline.seek(position)
        self._traces = Traces(origins | self._traces.origins, touched.shelves | self._traces.shelves)

    def take_traces(self) -> Traces:
        """What has changed since the last call."""
        traces, self._traces = self._traces, Traces({}, frozenset())
        return traces

    def reload(self, steps: Sequence[Step], setting: Setting, kept: int) -> None:
        """Take the plan's new steps, of which the first `kept` do what they did. Drags must be played again."""
        self._setting, self._drags, self.plan_length = setting, [], len(steps)
        self._replace(list(steps), kept)

    def play(self, drags: Sequence[Drag]) -> list[Drag]:
        """Go to the end of the plan with just these drags after it. Returns new ones that do not work as they did."""
        same = 0
        while same < min(len(drags), len(self._drags)) and drags[same] == self._drags[same]:
            same += 1
        kept = self.plan_length + same
        self.seek(kept)
        added, spoilt = [], []
        for drag in drags[same:]:
            try:
                step = run_drag(self.warehouse, drag)
            except InputError:
                step = run_drag(self.warehouse, drag._replace(rows=(NO_BOXES,)))
            if not step.boxes or any(change.reason for change in step.boxes):
                spoilt.append(drag)
            added.append(step)
        for step in reversed(added):
            step.revert(self.warehouse)
        self._drags = list(drags)
        self._replace(self.steps[:kept] + added, kept)
        return spoilt

    def adopt_drags(self) -> None:
        """Count the drags as part of the plan, into which they have just been saved."""
        self.plan_length, self._drags, self.edition = len(self.steps), [], object()

    def headings(self, index: int) -> tuple[str, ...]:
        own = self.steps[index].headings
        return own if index < self.plan_length else (DRAGS_HEADING, *own)

    def heading_start(self) -> int:
        """The position before the outermost heading that the latest step stands under."""
        position = self.position
        while position and self.headings(position - 1)[:1] == self.headings(self.position - 1)[:1]:
            position -= 1
        return position

    def warehouse_before(self, position: int) -> Warehouse:
        """A separate warehouse, as it was at a position that has been passed."""
        warehouse = self.warehouse.copy()
        for step in reversed(self.steps[position : self.position]):
            step.revert(warehouse)
        return warehouse

    def history_of(self, box: Box) -> list[Event]:
        """Oldest first, and on past the present position."""
        return [Event(index + 1, self.steps[index], change) for index, change in self._timeline.history_of(box.id)]

    def describe(self, change: BoxChange) -> str:
        return change.describe(self._timeline.shelf_name)

    def leftover_reason(self, box: Box) -> str:
        """Why a box on the error shelf did not fit where it was sent."""
        if box.shelf is not self.warehouse.error_shelf:
            return ""
        past = [event.change.reason for event in self.history_of(box) if event.position <= self.position]
        return next(filter(None, reversed(past)), "")

    def _replace(self, steps: list[Step], kept: int) -> None:
        self.seek(min(self.position, kept))
        self.steps, self.edition = steps, object()
        self._timeline.replace(steps, self._setting, kept)
        self.seek(len(steps))
