"""Runs the sections of a plan in order."""

import datetime
from collections.abc import Callable
from typing import NamedTuple

from game.core.problems import InputError, Problem
from game.planner import limits
from game.planner.engine.collector import collector_paused
from game.planner.engine.context import DRAWER_LINE, Context, Note, Said, Shared
from game.planner.engine.diagnostics import Finding, as_problems
from game.planner.engine.history import Place, Recorder, Step, rewind
from game.planner.engine.sections import run_section
from game.planner.engine.timeline import Setting
from game.planner.faults import Fault, LimitReached
from game.planner.model import Warehouse
from game.planner.model.geometry import Rule
from game.planner.syntax.outline import plain_lines
from game.planner.syntax.plan import Kind, Plan, Section
from game.planner.syntax.reader import read_text_plan

Progress = Callable[[int, int, str], None]
"""Is told the lines done, the lines in all and the heading being run. It may raise to cancel the run."""

_PHASES = {Kind.SHELVES: 0, Kind.STATE: 0, Kind.ORIENTATIONS: 1, Kind.COLOURS: 3, Kind.LAYOUT: 3}
_MAIN_PHASE, _LAST_PHASE = 2, 3
_LINES_BETWEEN_REPORTS = 50


class Done(NamedTuple):
    """What a section left behind, besides its changes."""

    notes: list[Note]
    output: list[Said]
    rules: tuple[Rule, ...]


class Outcome(NamedTuple):
    plan: Plan
    warehouse: Warehouse
    """The final state. If there are errors, it is what the other lines made."""
    problems: tuple[Problem, ...]
    steps: list[Step]
    """One for each section in running order, but for Layout and Colours. Empty unless history was asked for."""
    reused: int
    """How many of the steps were taken from the previous run."""
    setting: Setting
    findings: list[Finding]
    done: list[Done]
    has_warnings_on: bool

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")

    @property
    def output(self) -> list[Said]:
        """What WPL programs printed."""
        return [said for done in self.done for said in done.output]

    def every_problem(self) -> list[Problem]:
        """Unlike `problems`, with each repeat on its own."""
        return as_problems(self.plan, self.findings, grouped=False) or list(self.problems)

    def raise_errors(self) -> None:
        if self.errors:
            raise InputError(*self.problems)


def run(
    plan: Plan,
    *,
    today: datetime.date | None = None,
    history: bool = False,
    warnings: bool = False,
    progress: Progress | None = None,
    previous: Outcome | None = None,
) -> Outcome:
    """Run a plan, going on after an error so that all are found. Warnings need the history, and so turn it on.

    Given a `previous` outcome with history, only the sections from the first changed one run. Its warehouse is reused.
    """
    with collector_paused():
        return _Run(plan, today, history or warnings, warnings, progress).finish(previous)


def apply_text(warehouse: Warehouse, text: str, name: str = "<moves>") -> Step:
    """Run more sections on a warehouse, in place, as one step. If they have errors, nothing changes."""
    plan = read_text_plan(text, name=name, dialect=warehouse.dialect.name)
    sections = [section for section in _in_running_order(plan) if _phase(section) < _LAST_PHASE]
    if not sections:
        raise InputError(*plan.problems or [Problem(name, 1, 1, "there is no section to run")])
    whole = sections[0]._replace(lines=sorted(line for section in sections for line in section.lines))
    rules, recorder = warehouse.rules, Recorder(warehouse)
    findings: list[Finding] = []
    for section in sections:
        recorder.first_row = whole.lines.index(section.lines[0])
        context = Context(warehouse, section, recorder=recorder)
        _run_guarded(section, context)
        recorder.credit(context.row)
        findings += [(section, note) for note in context.notes if note.level == "error"]
    step = recorder.finish(whole, 0)
    if errors := [problem for problem in as_problems(plan, findings) if problem.severity == "error"]:
        step.revert(warehouse)
        warehouse.rules = rules
        raise InputError(*errors)
    return step


def _phase(section: Section) -> int:
    return _PHASES.get(section.kind, _MAIN_PHASE)


def _in_running_order(plan: Plan) -> list[Section]:
    return sorted((section for section in plan.sections if section.kind is not Kind.TITLE), key=_phase)


def _run_guarded(section: Section, context: Context) -> bool:
    """Returns whether the run may go on."""
    try:
        run_section(section, context)
    except Fault as fault:
        if fault.message:
            context.notes.append(Note(context.row, "error", fault))
        return not isinstance(fault, LimitReached)
    return True


class _Run:
    def __init__(
        self, plan: Plan, today: datetime.date | None, history: bool, warns: bool, progress: Progress | None
    ) -> None:
        self._plan = plan
        self._history, self._warns, self._progress = history, warns, progress
        self._warehouse = Warehouse(plan.dialect, today)
        self._sections = _in_running_order(plan)
        self._steps: list[Step] = []
        self._done: list[Done] = []
        self._shared = Shared()
        self._lines_done = 0
        self._lines_in_all = sum(len(section.lines) for section in self._sections)

    def finish(self, previous: Outcome | None) -> Outcome:
        if previous and self._history:
            self._resume(previous)
        reused = len(self._steps)
        refusal = self._refusal()
        is_complete = not refusal and self._run_rest()
        findings = [
            (section, note) for section, done in zip(self._sections, self._done, strict=False) for note in done.notes
        ]
        if is_complete and self._warns:
            from game.planner.engine.audit import audit

            findings += audit(self._warehouse, self._sections, self._steps)
        warehouse = self._warehouse
        setting = Setting(warehouse.dialect, warehouse.today, warehouse.rules, self._layout_lines(), warehouse.colours)
        problems = (*refusal, *as_problems(self._plan, findings))
        return Outcome(self._plan, warehouse, problems, self._steps, reused, setting, findings, self._done, self._warns)

    def _has_reading_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self._plan.problems)

    def _refusal(self) -> list[Problem]:
        if any(section.kind in (Kind.SHELVES, Kind.STATE) for section in self._sections) or self._has_reading_errors():
            return []
        hint = "add a `:Shelves:` section; its first shelf takes leftovers, and its second new boxes"
        return [Problem(self._plan.name or "<plan>", 1, 1, "the plan defines no shelf", hint)]

    def _resume(self, previous: Outcome) -> None:
        old = previous.warehouse
        if (old.dialect, old.today, previous.has_warnings_on) != (
            self._plan.dialect,
            self._warehouse.today,
            self._warns,
        ):
            return
        for section, step, done in zip(self._sections, previous.steps, previous.done, strict=False):
            same = (section.kind, section.tags, [text for _, text in section.lines]) == (
                step.kind,
                step.tags,
                step.texts,
            )
            if not same or any(note.level == "error" for note in done.notes):
                break
            self._steps.append(step.relocated(Place.of(section)))
            self._done.append(done)
            self._lines_done += len(section.lines)
        if self._steps:
            rewind(old, previous.steps[len(self._steps) :])
            old.rules, old.layout, old.colours = self._done[-1].rules, (), {}
            self._warehouse = old

    def _run_rest(self) -> bool:
        """Returns whether the end was reached."""
        errors = 0
        last_layout = self._last_layout()
        for section in self._sections[len(self._done) :]:
            if _phase(section) > 0 and self._lacks_shelves():
                return False
            recorder = Recorder(self._warehouse) if self._history and _phase(section) < _LAST_PHASE else None
            context = self._context(section, recorder)
            if section.kind is Kind.LAYOUT and section is not last_layout:
                context.warn("this layout has no effect, since only the last one counts", group="layout")
                may_go_on = True
            else:
                may_go_on = _run_guarded(section, context)
            if recorder:
                self._steps.append(recorder.finish(section, context.row))
            self._done.append(Done(context.notes, context.output, self._warehouse.rules))
            self._lines_done += len(section.lines)
            errors += sum(note.level == "error" for note in context.notes)
            if not may_go_on or errors >= limits.ERRORS:
                return False
        return not self._lacks_shelves()

    def _lacks_shelves(self) -> bool:
        """If so, and nothing else says why, the last Shelves section is blamed."""
        if self._warehouse.shelves:
            return False
        has_errors = any(note.level == "error" for done in self._done for note in done.notes)
        if self._done and not has_errors and not self._has_reading_errors():
            fault = Fault("the plan defines no shelf", hint="the first line of a section is its header, and is skipped")
            self._done[-1].notes.append(Note(DRAWER_LINE, "error", fault))
        return True

    def _context(self, section: Section, recorder: Recorder | None) -> Context:
        report, done, label = (
            self._progress,
            self._lines_done,
            section.headings[-1] if section.headings else section.kind,
        )

        def on_row(row: int) -> None:
            if report and row % _LINES_BETWEEN_REPORTS == 0:
                report(done + row, self._lines_in_all, str(label))

        on_row(0)
        return Context(
            self._warehouse,
            section,
            warns=self._warns,
            recorder=recorder,
            progress=on_row if report else None,
            shared=self._shared,
        )

    def _last_layout(self) -> Section | None:
        return next((section for section in reversed(self._sections) if section.kind is Kind.LAYOUT), None)

    def _layout_lines(self) -> tuple[str, ...]:
        layout = self._last_layout()
        return tuple(text for _, text in plain_lines(layout)) if layout else ()
