"""The plan's steps followed by the user's edits, and the warehouse at any one of them."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.core.problems import InputError
from game.core.session import Refused
from game.planner.document.written import SOURCE_NAME, Written, is_beyond_original, read_sections, refusal
from game.planner.engine.history import BoxChange, Place, Step, advance, rewind
from game.planner.engine.leftovers import Leftover, leftovers
from game.planner.engine.runner import apply_plan
from game.planner.engine.timeline import Setting, Timeline
from game.planner.model import Box, BoxRecord, Product, Warehouse
from game.planner.reports.wording import ORIENTATION_WORDS, plain_position
from game.planner.syntax.plan import Kind, Source

EDITS_HEADING = "Your edits, not yet saved"
MOST_TRACED = 1_000


class Made(NamedTuple):
    """An edit, and what it did in this run of the plan."""

    written: Written
    step: Step
    fault: str = ""
    """What of it could not be done, if anything."""
    is_broken: bool = False
    """Whether it has errors, and so did nothing."""
    racks: tuple[str, ...] = ()
    is_beyond_original: bool = False
    unstocked: tuple[Product, ...] = ()
    """All that are known by then, if it has listed products with no stock."""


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

    def __init__(self, steps: Sequence[Step], setting: Setting, base: Path, end: Warehouse | None = None) -> None:
        """`base` is where imports are found. `end` is the warehouse after the steps, if the caller can spare it."""
        self.steps = list(steps)
        self.plan_length = len(steps)
        """How many of the steps are the plan's own."""
        self.edition = object()
        """Another object whenever `steps` changes, for those who cache what they work out from them."""
        self._setting = setting
        self._base = base
        self._made: list[Made] = []
        """The edits that redo would bring back too."""
        self._traces = Traces({}, frozenset())
        self._leftovers: tuple[object, dict[int, Leftover]] = None, {}
        self._timeline = Timeline(steps, setting, end)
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
        """Take the plan's new steps, of which the first `kept` do what they did. Edits must be replayed."""
        self._setting, self._made, self.plan_length = setting, [], len(steps)
        self._replace(list(steps), kept)

    # The user's edits

    @property
    def edits(self) -> list[Made]:
        """Those in force."""
        return self._made[: len(self.steps) - self.plan_length]

    def admit(self, index: int, written: Written) -> None:
        """Make this the edit after the first `index`. Raises Refused unless all of it works, or it is there already."""
        if index < len(self._made) and self._made[index].written == written:
            return
        shown = len(self.edits)
        self.show(index)
        made = self._run(written)
        made.step.revert(self.warehouse)
        if made.fault:
            self.show(shown)
            raise Refused(made.fault)
        self._made[index:] = [made]
        self.show(index + 1)

    def replay(self, edits: Sequence[Written], in_force: int) -> None:
        """Take edits that were made on another run of the plan. What can no longer be done is noted, not refused."""
        self.show(0)
        self._made = [self._run(written) for written in edits]
        rewind(self.warehouse, [made.step for made in self._made])
        self.show(in_force)

    def show(self, count: int) -> None:
        """Go to the end of the plan followed by its first `count` edits."""
        kept = min(len(self.steps), self.plan_length + count)
        self._replace(self.steps[: self.plan_length] + [made.step for made in self._made[:count]], kept)

    def adopt_edits(self) -> None:
        """Count the edits in force as part of the plan, into which they have just been saved."""
        self._setting, self._made = self.setting, []
        self.plan_length, self.edition = len(self.steps), object()

    @property
    def setting(self) -> Setting:
        racks = chain.from_iterable(made.racks for made in self.edits)
        unstocked = next((made.unstocked for made in reversed(self.edits) if made.unstocked), self._setting.unstocked)
        return self._setting._replace(racks=(*self._setting.racks, *racks), unstocked=unstocked)

    def _run(self, written: Written) -> Made:
        warehouse, known = self.warehouse, self.warehouse.unstocked
        try:
            plan = read_sections(str(written), warehouse, self._base)
            step, warnings = apply_plan(warehouse, plan, warnings=True)
        except (InputError, Refused) as error:
            place = Place(Source(SOURCE_NAME), 1, (written.title,), [1])
            nothing = Step(Kind.EDITS, (), [""], place, [], [], warehouse.counters, warehouse.counters)
            reason = refusal(error.problems[0]) if isinstance(error, InputError) else error
            return Made(written, nothing, reason.reason, is_broken=True)
        faults = [refusal(warning).reason for warning in warnings if warning.file == SOURCE_NAME]
        if step.source.file == SOURCE_NAME:
            faults += [f"A box is left over: {change.reason}" for change in step.boxes if change.reason][:1]
        unstocked = () if warehouse.unstocked is known else tuple(warehouse.unstocked.values())
        return Made(written, step, next(iter(faults), ""), False, plan.racks, is_beyond_original(plan), unstocked)

    # Looking back

    def headings(self, index: int) -> tuple[str, ...]:
        own = self.steps[index].headings
        return own if index < self.plan_length else (EDITS_HEADING, *own)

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

    def warehouse_at_end(self) -> Warehouse:
        """A separate warehouse, as it is after every step."""
        warehouse = self.warehouse.copy()
        advance(warehouse, self.steps[self.position :])
        return warehouse

    def history_of(self, box: Box) -> list[Event]:
        """Oldest first, and on past the present position."""
        return [Event(index + 1, self.steps[index], change) for index, change in self._timeline.history_of(box.id)]

    def describe(self, change: BoxChange) -> str:
        """With a place in words, where the history has the language's signs."""
        text, box = change.describe(self._timeline.shelf_name), change.after
        if box is None:
            return text
        place = f"{plain_position(box)}, {ORIENTATION_WORDS[box.orientation]},"
        return text.replace(f"moved to {box.position} ", f"moved to {place} ")

    def leftover_reason(self, box: Box) -> str:
        """Why a box on the error shelf did not fit where it was sent."""
        if box.shelf is not self.warehouse.error_shelf:
            return ""
        if self._leftovers[0] != (self.edition, self.position):
            self._leftovers = (self.edition, self.position), leftovers(self.warehouse, self.steps[: self.position])
        return found.reason if (found := self._leftovers[1].get(box.id)) else ""

    def _replace(self, steps: list[Step], kept: int) -> None:
        self.seek(min(self.position, kept))
        self.steps, self.edition = steps, object()
        self._timeline.replace(steps, self.setting, kept)
        self.seek(len(steps))
