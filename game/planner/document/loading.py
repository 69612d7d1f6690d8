"""Runs a plan in the worker and hands its history to the window, in pieces small enough not to stall a frame.

The worker keeps its last run, so that a reload starts from the first changed section. It also keeps count of how
many leading steps the window already has, and sends only the others.
"""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.core.problems import InputError, Problem
from game.core.reading.text import read_standard_input
from game.core.running import workers
from game.core.saving.files import Stamp, stamp
from game.planner import limits
from game.planner.document.opening import PlanSource
from game.planner.document.written import Record, is_beyond_original, records_of
from game.planner.engine import runner
from game.planner.engine.history import Place, Step
from game.planner.engine.timeline import Setting
from game.planner.engine.transfer import Unpacker, pack
from game.planner.model import Warehouse
from game.planner.syntax.plan import Kind, Plan
from game.planner.syntax.reader import places_of, read_plan

PROGRESS_SECONDS = 0.05


class Progress(NamedTuple):
    share: float
    label: str


Stamps = tuple[tuple[Path, Stamp], ...]


class PlanFacts(NamedTuple):
    """What a document must know of its plan, besides the steps."""

    setting: Setting
    stamps: Stamps
    """Every file and folder that was read, as it was then."""
    records: tuple[Record, ...]
    is_beyond_original: bool

    @classmethod
    def of(cls, outcome: runner.Outcome, stamps: Stamps) -> "PlanFacts":
        return cls(outcome.setting, stamps, tuple(records_of(outcome.plan)), is_beyond_original(outcome.plan))


class Loaded(NamedTuple):
    """The last piece of a load."""

    problems: tuple[Problem, ...]
    stamps: Stamps
    dialect_is_guessed: bool
    facts: PlanFacts | None = None
    """None if the plan has errors, and then nothing else was sent."""
    edition: str = ""
    places: tuple[Place, ...] = ()
    """Where each of the steps that the window keeps now stands in the files."""


class _Run(NamedTuple):
    source: PlanSource
    outcome: runner.Outcome
    edition: str
    """Names the last good run."""
    shared: int
    """How many leading steps this run has in common with that one."""


_latest: _Run | None = None


def load(source: PlanSource, held: str) -> Iterator[bytes | Loaded]:
    """The worker's job. `held` is the edition whose steps the window has. Progress is reported on the way."""
    global _latest
    started = time.time_ns()
    plan, guessed = _read(source)
    stamps = stamps_when_read(plan, started)
    # A run takes over the last one's warehouse, which a cancellation would leave half changed.
    last, _latest = _latest, None
    previous = last.outcome if last and last.source.today == source.today else None
    outcome = runner.run(plan, today=source.today, history=True, warnings=True, progress=_reporter(), previous=previous)
    kept = min(last.shared, outcome.reused) if last and last.edition == held else 0
    if outcome.errors:
        _latest = _Run(source, outcome, held, kept)
        yield Loaded(tuple(outcome.problems), stamps, guessed)
        return
    edition = os.urandom(8).hex()
    _latest = _Run(source, outcome, edition, len(outcome.steps))
    workers.report(Progress(1, "Drawing the map"))
    yield from pack(outcome.steps[kept:])
    places = tuple(step.place for step in outcome.steps[:kept])
    yield Loaded(tuple(outcome.problems), stamps, guessed, PlanFacts.of(outcome, stamps), edition, places)


class Receiver:
    """The window's end. `steps` and `facts` are those of the last good run, of which `kept` were there before."""

    facts: PlanFacts

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.kept = 0
        self._edition = ""
        self._unpacker = Unpacker()

    def begin(self) -> str:
        """Returns what to tell the worker that the window holds."""
        self._unpacker = Unpacker()
        return self._edition

    def feed(self, piece: bytes) -> None:
        self._unpacker.feed(piece)

    def finish(self, result: Loaded) -> bool:
        """Returns whether the plan ran."""
        if result.facts is None:
            return False
        kept = [step.relocated(place) for step, place in zip(self.steps, result.places, strict=False)]
        self.steps, self.kept = kept + self._unpacker.steps, len(kept)
        self.facts, self._edition = result.facts, result.edition
        return True


def latest_outcome(source: PlanSource) -> runner.Outcome:
    """In the worker: the plan's run with its history. Raises InputError."""
    if _latest and _latest.source == source:
        outcome = _latest.outcome
    else:
        outcome = runner.run(read(source), today=source.today, history=True)
    outcome.raise_errors()
    return outcome


def final_state(source: PlanSource) -> Warehouse:
    """The worker's job for a plan that is only compared with. Raises InputError."""
    outcome = runner.run(read(source), today=source.today, progress=lambda done, total, _: report_share(done, total))
    outcome.raise_errors()
    return outcome.warehouse


def read(source: PlanSource, texts: Mapping[Path, str] | None = None) -> Plan:
    """`texts` stand in for the files that they name."""
    return _read(source, texts)[0]


def located(source: PlanSource) -> PlanSource:
    """The source with each name as the file that it stands for, and standard input read. Raises InputError."""
    files, extra = [], source.extra
    for name in source.files:
        if name == Path("-"):
            extra = f"{read_standard_input(limits.FILE_BYTES)}\n:END:\n{extra}"
            continue
        found = list(filter(os.path.isfile, places_of(name, source.base, prefer_base=bool(source.directory))))
        if not found:
            raise InputError(*read_plan([name], directory=source.directory).problems)
        files.append(found[0])
    return replace(source, files=tuple(files), extra=extra, directory=source.directory or (None if files else Path()))


def report_share(done: int, total: int) -> None:
    if _is_due():
        workers.report(done / max(total, 1))


def _read(source: PlanSource, texts: Mapping[Path, str] | None = None) -> tuple[Plan, bool]:
    """The plan, and whether its dialect is a guess."""

    def read_as(dialect: str | None) -> Plan:
        return read_plan(
            source.files,
            directory=source.directory,
            dialect=dialect,
            default_dialect=source.default_dialect,
            extra=source.extra,
            texts=texts,
        )

    plan = read_as(source.dialect)
    guessed = plan.dialect_is_guessed
    if guessed and source.trial_dialect not in (None, plan.dialect.name):
        plan = read_as(source.trial_dialect)
    return plan if source.checks else plan.without(Kind.CHECK), guessed


def stamps_when_read(plan: Plan, started: int) -> Stamps:
    """A file that was saved while it was being read gets a stamp that no file has, so that it is read again."""
    stamps = ((path, stamp(path)) for path in plan.files)
    return tuple((path, (0,) if found and started < found[0] <= time.time_ns() else found) for path, found in stamps)


def _reporter() -> Callable[[int, int, str], None]:
    def report(done: int, total: int, label: str) -> None:
        if _is_due():
            workers.report(Progress(done / max(total, 1), label))

    return report


_last_report = 0.0


def _is_due() -> bool:
    """Each report costs the window a frame, so they are spaced out."""
    global _last_report
    due = time.monotonic() - _last_report > PROGRESS_SECONDS
    _last_report = time.monotonic() if due else _last_report
    return due
