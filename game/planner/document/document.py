"""An open plan. It alone changes the session, the timeline and the plan's files, and so keeps them in step."""

import datetime
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.core.running.collector import collector_paused
from game.core.saving.files import stamp
from game.core.session import Refused
from game.planner.document.appending import append_sections, followed_by, marks_with, name_in_plan, would_run_last
from game.planner.document.drafting import draft
from game.planner.document.loading import PlanFacts
from game.planner.document.opening import PlanSource, is_bundled
from game.planner.document.session import PlannerSession, SavedSession
from game.planner.document.timeline import EditedTimeline, Made
from game.planner.document.written import Record, Written, read_sections
from game.planner.engine.history import Step
from game.planner.engine.layout import resolve_layout
from game.planner.engine.runner import apply_plan
from game.planner.model import BoxRecord, Warehouse
from game.planner.model.edits import Edit
from game.planner.stockwork.entries import Entry
from game.planner.stockwork.kept_lines import describe_lines


class NeedsAgreement(Refused):
    """Saving would leave a whp plan unreadable by the original planner."""


class Effect(NamedTuple):
    """What an edit would do."""

    after: Warehouse
    """A separate warehouse, whose shelves and boxes have the ids that they will have."""
    sent_to_pending: list[BoxRecord]
    """As they are now."""


class PlanDocument:
    """Edits are made at the end of the plan. A method that raises Refused has changed nothing."""

    def __init__(
        self,
        source: PlanSource,
        steps: Sequence[Step],
        facts: PlanFacts,
        saved: SavedSession | None = None,
        end: Warehouse | None = None,
    ) -> None:
        """`end` is the warehouse after the steps, which may be left out if the caller has no use for the past."""
        self.timeline = EditedTimeline(steps, facts.setting, source.base, end)
        self.session = PlannerSession(source, self.timeline)
        self.listeners: list[Callable[[], object]] = []
        """Called whenever the warehouse may have changed."""
        self._facts = facts
        self.lines: dict[str, tuple[Entry, ...]] = {}
        """Of a delivery, an order and a count that are not applied yet, by kind. `keep_lines` changes them."""
        if saved:
            edits, step = self._without_saved(saved.edits, saved.file.save.step)
            self.timeline.replay(edits, step)
            save = replace(saved.file.save, actions=tuple(map(str, edits)), step=step, notes={})
            self.session.restore(replace(saved.file, save=save))
            if saved.camera:
                self.session.camera = saved.camera
            for kind, entries in saved.lines.items():
                self.keep_lines(kind, entries)

    @property
    def source(self) -> PlanSource:
        return self.session.source

    @property
    def warehouse(self) -> Warehouse:
        """At the timeline's position."""
        return self.timeline.warehouse

    @property
    def steps(self) -> list[Step]:
        """The plan's, then those of the edits in force."""
        return self.timeline.steps

    @property
    def files(self) -> list[Path]:
        """What the plan reads, which no output may replace."""
        return [*self.source.files, *(path for path, _ in self._facts.stamps)]

    @property
    def unsaved(self) -> list[Made]:
        return self.timeline.edits

    @property
    def records(self) -> list[Record]:
        """The titles and notes of every edit in force, saved or not, oldest first."""
        return [*self._facts.records, *(made.written.record for made in self.unsaved)]

    @property
    def records_so_far(self) -> list[Record]:
        """Those that the warehouse on show is known to hold. Within the plan's own steps, that is none."""
        shown = self.timeline.position - self.timeline.plan_length
        return self.records[: len(self._facts.records) + shown] if shown >= 0 else []

    @property
    def notes(self) -> list[str]:
        return [note for record in self.records for note in record.notes]

    # Editing

    def apply(self, edit: Edit, *, marked: bool = True) -> dict[int, int]:
        """Make it as one step of undo. Returns, by id, the boxes that took the part of like ones in a heap.

        A command, which keeps no session, leaves it unmarked and so gives the same text every time.
        """
        with self._changing():
            self.timeline.seek(len(self.steps))
            try:
                sections, stand_ins = draft(
                    self.warehouse, edit.changes, self.source.base, for_original=self._is_for_original
                )
                notes = [*edit.notes, *[f"edit {os.urandom(5).hex()}"] * marked]
                self.session.apply(str(Written.of(edit.title, notes, sections)))
            finally:
                self.timeline.show(self.session.step)
        return stand_ins

    def preview(self, edit: Edit) -> Effect:
        """Changes nothing. Raises Refused as `apply` would."""
        with collector_paused():
            after, setting = self.timeline.warehouse_at_end(), self.timeline.setting
            sections, _ = draft(after, edit.changes, self.source.base, for_original=False)
            plan = read_sections(sections, after, self.source.base)
            step, _ = apply_plan(after, plan)
        after.layout = resolve_layout(after, setting.layout, (*setting.racks, *plan.racks))
        first = {change.id: change.before for change in reversed(step.boxes)}
        pending = after.pending_shelf
        sent = [
            old for key, old in sorted(first.items()) if old and old.shelf_id != pending.id and key in pending.boxes
        ]
        return Effect(after, sent)

    def keep_lines(self, kind: str, entries: tuple[Entry, ...]) -> None:
        """They are saved with the session, and no undo changes them."""
        self.lines[kind] = entries
        self.session.notes["lines"] = {**self.session.notes.get("lines", {}), kind: describe_lines(entries)}

    def undo(self) -> None:
        with self._changing():
            self.session.undo()
            self.timeline.show(self.session.step)

    def redo(self) -> None:
        with self._changing():
            self.session.redo()
            self.timeline.show(self.session.step)

    def seek(self, position: int) -> None:
        """Look at the warehouse after so many steps."""
        if max(0, min(position, len(self.steps))) != self.timeline.position:
            with self._changing():
                self.timeline.seek(position)

    # The plan's files

    def reload(self, steps: Sequence[Step], facts: PlanFacts, kept: int) -> None:
        """Take a new run of the plan, whose first `kept` steps are the same, and keep the place in the timeline."""
        timeline, self._facts = self.timeline, facts
        position, length = timeline.position, len(timeline.steps)
        edits, step = self._without_saved(list(map(Written.parse, self.session.log)), self.session.step)
        with self._changing():
            timeline.reload(steps, facts.setting, kept)
            timeline.replay(edits, step)
            if len(edits) != len(self.session.log):
                self._continue_with(self.source, edits, step)
            is_kept = position <= kept and position < length
            timeline.seek(position if is_kept else len(timeline.steps) - length + position)

    def read_as(self, source: PlanSource) -> None:
        """Name another reading of the plan, which the caller then loads. The edits and the camera stay."""
        self._continue_with(source, list(map(Written.parse, self.session.log)), self.session.step)

    def unsaved_text(self, today: datetime.date, without: set[str] | None = None) -> str:
        """What saving adds to the plan. An edit that the plan has broken is kept as a comment."""
        texts = [
            "".join(f"-- {line}" for line in str(made.written).splitlines(True))
            if made.is_broken
            else str(made.written)
            for made in self.unsaved
            if not (without and made.written.record.mark and made.written.record.mark in without)
        ]
        return f"* Edits of {today.isoformat()}\n{''.join(texts)}" if texts else ""

    @property
    def needs_agreement(self) -> bool:
        """Whether saving would leave a whp plan unreadable by the original planner."""
        beyond = any(made.is_beyond_original for made in self.unsaved)
        return beyond and self.warehouse.dialect.follows_original and not self._facts.is_beyond_original

    def check_saving(self, path: Path | None = None, *, agreed: bool = False) -> Path:
        """The file that `save` would add to. Raises Refused as that would."""
        path = path or self.source.editable_end
        if path is None or is_bundled(path):
            raise Refused("Edits can only be added to a .org file of your own")
        if self.needs_agreement and not agreed:
            raise NeedsAgreement("The original planner cannot read these edits")
        self._check_files_are_as_read()
        if not would_run_last(path, self.source):
            raise Refused(f"{path.name} does not run last in the plan, so edits there would give another result")
        return path

    def save(self, today: datetime.date, path: Path | None = None, *, agreed: bool = False) -> Path:
        """Add the edits to the end of the plan, or to a file that then follows it. Also raises InputError or OSError.

        Each edit carries a mark into the file, so whatever interrupts this, no session can make it a second time.
        """
        source, path = self.source, self.check_saving(path, agreed=agreed)
        if text := self.unsaved_text(today, marks_with(path, source)):
            append_sections(path, text)
        self._facts = self._facts._replace(
            stamps=tuple((each, stamp(each) if _is_same_file(each, path) else old) for each, old in self._facts.stamps),
            records=tuple(self.records),
            is_beyond_original=self._facts.is_beyond_original or any(made.is_beyond_original for made in self.unsaved),
        )
        with self._changing():
            self.timeline.seek(len(self.steps))
            self.timeline.adopt_edits()
            # The plan may well pick the file up by itself, through an import.
            self._continue_with(source if name_in_plan(path, source) else followed_by(source, path), [], 0)
        return path

    @property
    def _is_for_original(self) -> bool:
        return self.warehouse.dialect.follows_original and not self._facts.is_beyond_original

    def _check_files_are_as_read(self) -> None:
        for path, old in self._facts.stamps:
            if old and not path.exists():
                raise Refused(f"{path.name} has been moved or renamed. Put it back, and the edits can be saved.")
            if path.is_file() and stamp(path) != old:
                raise Refused(f"{path.name} has changed since it was read, so the plan must be loaded again first")

    def _without_saved(self, edits: Sequence[Written], step: int) -> tuple[list[Written], int]:
        """Leaves out the edits that the plan holds by now. Returns the rest, and how many of those are in force."""
        marks = {mark for record in self._facts.records for mark in record.marks}
        kept = [(index, written) for index, written in enumerate(edits) if written.record.mark not in marks]
        return [written for _, written in kept], sum(index < step for index, _ in kept)

    def _continue_with(self, source: PlanSource, edits: Sequence[Written], step: int) -> None:
        """A session that takes this one's place in the load list. The timeline holds the edits already."""
        old, self.session = self.session, PlannerSession(source, self.timeline)
        self.session.notes = old.notes
        for written in edits:
            self.session.apply(str(written))
        self.session.jump(step)
        self.session.take_over(old)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with collector_paused():
            try:
                yield
            finally:
                for listener in self.listeners:
                    listener()


def _is_same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)
