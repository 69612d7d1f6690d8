"""Runs the sections of a plan in order."""

import datetime
from collections.abc import Callable

from game.core.problems import InputError, Problem
from game.core.running.collector import collector_paused
from game.planner import limits
from game.planner.engine.audit import audit
from game.planner.engine.context import DRAWER_LINE, Context, Note, Shared
from game.planner.engine.history import Place, Step, rewind
from game.planner.engine.layout import before_racks, resolve_layout
from game.planner.engine.outcome import Done, Outcome
from game.planner.engine.recording import Recorder
from game.planner.engine.sections import run_section
from game.planner.faults import Fault, LimitReached
from game.planner.lists.kinds import WAITING
from game.planner.model import Warehouse
from game.planner.syntax.plan import Kind, Plan, Section
from game.planner.syntax.reader import read_text_plan

__all__ = ["Outcome", "apply_plan", "apply_text", "run", "runs_in_turn"]

Progress = Callable[[int, int, str], None]
"""Is told the lines done, the lines in all and the heading being run. It may raise to cancel the run."""

_PHASES = {Kind.SHELVES: 0, Kind.STATE: 0, Kind.ORIENTATIONS: 1, Kind.COLOURS: 3, Kind.LAYOUT: 3}
_MAIN_PHASE, _LAST_PHASE = 2, 3
_LINES_BETWEEN_REPORTS = 50


def run(
    plan: Plan,
    *,
    today: datetime.date | None = None,
    history: bool = False,
    warnings: bool = False,
    progress: Progress | None = None,
    previous: Outcome | None = None,
) -> Outcome:
    """Run a plan, going on after an error so that all are found.

    Given a `previous` outcome with history, only the sections from the first changed one run. Its warehouse is reused.
    """
    with collector_paused():
        outcome = Outcome(plan, Warehouse(plan.dialect, today), warnings)
        outcome.has_history = history
        _Run(outcome, progress).finish(previous)
        return outcome


def apply_text(warehouse: Warehouse, text: str, name: str = "<moves>") -> "Step":
    """Run more sections on a warehouse, in place, as one step. If they have errors, nothing changes."""
    return apply_plan(warehouse, read_text_plan(text, name=name, dialect=warehouse.dialect.name))[0]


def apply_plan(warehouse: Warehouse, plan: Plan, *, warnings: bool = False) -> tuple["Step", tuple[Problem, ...]]:
    """Like `apply_text`, and gives the warnings too."""
    sections = [section for section in _in_running_order(plan) if _phase(section) < _LAST_PHASE]
    if not sections:
        raise InputError(*plan.problems or [Problem(plan.name, 1, 1, "there is no section to run")])
    whole = sections[0]._replace(lines=[line for section in sections for line in section.lines])
    rules, unstocked, recorder = warehouse.rules, warehouse.unstocked, Recorder(warehouse)
    outcome = Outcome(plan, warehouse, warnings)
    recorder.start()
    for section in sections:
        context = Context(warehouse, section, warns=warnings, recorder=recorder)
        _run_guarded(section, context)
        recorder.credit(context.row)
        recorder.first_row += len(section.lines)
        outcome.findings += [(section, note) for note in context.notes]
    step = recorder.finish(whole, 0)
    if outcome.errors:
        step.revert(warehouse)
        warehouse.rules, warehouse.unstocked = rules, unstocked
        raise InputError(*outcome.errors)
    return step, outcome.problems


def runs_in_turn(section: Section) -> bool:
    """Whether it runs where it is written, and so cannot change what the sections above it do."""
    return _phase(section) == _MAIN_PHASE


def _phase(section: Section) -> int:
    return _PHASES.get(section.kind, _MAIN_PHASE)


def _in_running_order(plan: Plan) -> list[Section]:
    return sorted((section for section in plan.sections if section.kind is not Kind.TITLE), key=_phase)


def _run_guarded(section: Section, context: Context) -> bool:
    """Returns whether the run may go on."""
    if section.kind in (Kind.BOXES, Kind.STOCKTAKE):  # What was there before is kept, to go back to.
        context.warehouse.unstocked = dict(context.warehouse.unstocked)
    try:
        run_section(section, context)
    except Fault as fault:
        if fault.message:
            context.note("error", fault)
        return not isinstance(fault, LimitReached)
    return True


class _Run:
    """Fills in an outcome."""

    def __init__(self, outcome: Outcome, progress: Progress | None) -> None:
        self._outcome = outcome
        self._progress = progress
        self._sections = _in_running_order(outcome.plan)
        self._shared = Shared()
        self._lines_done = 0
        self._lines_in_all = sum(len(section.lines) for section in self._sections)

    def finish(self, previous: Outcome | None) -> None:
        outcome = self._outcome
        if previous and previous.has_history and outcome.has_history:
            self._resume(previous)
        is_complete = self._run_rest()
        for section, done in zip(self._sections, outcome.done, strict=False):
            outcome.findings += [(section, note) for note in done.notes]
        if is_complete and outcome.warehouse.shelves and not outcome.warehouse.pending_shelf.boxes:
            outcome.findings[:] = [each for each in outcome.findings if each[1].fault.code != WAITING]
        if is_complete and (racks := outcome.plan.racks):
            outcome.warehouse.layout = resolve_layout(outcome.warehouse, outcome.setting.layout, racks)
        if is_complete and outcome.warns:
            outcome.findings += audit(outcome.warehouse, self._sections, outcome.steps)

    def _resume(self, previous: Outcome) -> None:
        outcome, old = self._outcome, previous.warehouse
        if (old.dialect, old.today, previous.warns) != (outcome.plan.dialect, outcome.warehouse.today, outcome.warns):
            return
        for section, step, done in zip(self._sections, previous.steps, previous.done, strict=False):
            if done.error_count or not step.came_from(section):
                break
            outcome.steps.append(step.relocated(Place.of(section)))
            outcome.done.append(done)
            self._lines_done += len(section.lines)
        outcome.reused = len(outcome.steps)
        if outcome.reused:
            rewind(old, previous.steps[outcome.reused :])
            old.rules, old.layout, old.colours = outcome.done[-1].rules, (), {}
            old.unstocked = dict(outcome.done[-1].unstocked)
            outcome.warehouse, self._shared.tag_text = old, outcome.done[-1].tag_text

    def _run_rest(self) -> bool:
        """Returns whether the end was reached."""
        outcome = self._outcome
        errors, layout = 0, outcome.plan.layout
        recording = Recorder(outcome.warehouse, outcome.has_history) if outcome.has_history or outcome.warns else None
        for section in self._sections[len(outcome.done) :]:
            if _phase(section) > 0 and not outcome.warehouse.shelves:
                break
            if recorder := recording if _phase(section) < _LAST_PHASE else None:
                recorder.start()
            context = self._context(section, recorder)
            if section.kind is Kind.LAYOUT and section is not layout:
                context.warn("this layout has no effect, since only the last one counts", code="ignored-layout")
                may_go_on = True
            else:
                may_go_on = _run_guarded(section, context)
            if recorder:
                outcome.steps.append(recorder.finish(section, context.row))
            settings = outcome.warehouse.rules, outcome.warehouse.unstocked, self._shared.tag_text
            outcome.done.append(Done(context.notes, context.output, *settings))
            self._lines_done += len(section.lines)
            errors += outcome.done[-1].error_count
            if not may_go_on or errors >= limits.ERRORS:
                return False
        if not outcome.warehouse.shelves and not errors:
            self._refuse_for_lack_of_shelves()
        return bool(outcome.warehouse.shelves)

    def _refuse_for_lack_of_shelves(self) -> None:
        outcome, plan = self._outcome, self._outcome.plan
        message = "the plan defines no shelf"
        if any(problem.severity == "error" for problem in plan.problems):
            return
        if outcome.done:
            fault = Fault(message, hint="the first line of a section is its header, and is skipped", code="no-shelves")
            outcome.done[-1].notes.append(Note(DRAWER_LINE, "error", fault))
        else:
            hint = "add a `:Shelves:` section; its first shelf takes leftovers, and its second new boxes"
            problem = Problem(plan.name or "<plan>", 1, 1, message, hint, code="no-shelves")
            outcome.plan = plan._replace(problems=(*plan.problems, problem))

    def _context(self, section: Section, recorder: "Recorder | None") -> Context:
        report, done = self._progress, self._lines_done
        label = section.headings[-1] if section.headings else section.kind.value

        def on_row(row: int) -> None:
            if report and row % _LINES_BETWEEN_REPORTS == 0:
                report(done + row, self._lines_in_all, label)

        on_row(0)
        warehouse, racks = self._outcome.warehouse, self._outcome.plan.racks if section.kind is Kind.LAYOUT else ()
        return Context(
            before_racks(warehouse, racks) if racks else warehouse,
            section,
            warns=self._outcome.warns,
            recorder=recorder,
            progress=on_row if report else None,
            shared=self._shared,
        )
