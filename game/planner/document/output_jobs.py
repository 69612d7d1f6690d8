"""The worker's jobs for reports, pictures and work lists."""

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.core.saving.files import sparing
from game.planner.document.loading import latest_outcome, report_share
from game.planner.document.opening import PlanSource
from game.planner.engine.history import Step
from game.planner.model import Warehouse
from game.planner.rendering import RenderOptions, render
from game.planner.reports.registry import REPORTS
from game.planner.reports.reprint import exact_export
from game.planner.reports.request import Request


class Listing(NamedTuple):
    name: str
    title: str
    description: str
    parameter: str = ""
    example: str = ""


EXACT_EXPORT = Listing("exported-plan", "Exact export", "One file that gives exactly this warehouse when it is opened")
CATALOGUE = (
    *(Listing(each.name, each.title, each.description, each.parameter, each.example) for each in REPORTS.values()),
    EXACT_EXPORT,
)
_NEED_THE_PLAN = (EXACT_EXPORT.name, "expand", "export")


class ReportOrder(NamedTuple):
    name: str
    parameter: str
    form: str


def report_text(order: ReportOrder, source: PlanSource, pickled: bytes, done: int, drags: Sequence[Step]) -> str:
    """A report on the warehouse that `done` steps of the plan, and then the drags, have led to. Raises InputError.

    The window pickles that warehouse itself, once for all the reports that are looked through.
    """
    warehouse: Warehouse = pickle.loads(pickled)
    if order.name == EXACT_EXPORT.name:
        return exact_export(warehouse, latest_outcome(source).plan)
    report, request = REPORTS[order.name], Request(warehouse, parameter=order.parameter)
    if report.needs_history or order.name in _NEED_THE_PLAN:
        outcome = latest_outcome(source)
        request = Request(warehouse, outcome.plan, order.parameter, [*outcome.steps[:done], *drags])
    return report.render(request, order.form)


def sparing_job(files: Sequence[Path], function: Callable[..., object], *arguments: object) -> object:
    """Run a job that cannot replace these files, whatever names it makes up for its own."""
    with sparing(files):
        return function(*arguments)


def write_picture(warehouse: Warehouse, path: Path, options: RenderOptions) -> str:
    """Returns what to tell the user. Raises InputError."""
    notes: list[str] = []
    paths = render(warehouse, path, options, report_share, notes.append)
    return (
        notes[0] if notes else f"Saved {paths[0]}" if len(paths) == 1 else f"Saved {len(paths)} files in {path.parent}"
    )
