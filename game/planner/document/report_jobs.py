"""The worker's jobs for the reports in the window."""

import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.planner.document.loading import latest_outcome
from game.planner.document.opening import PlanSource
from game.planner.engine.history import Step
from game.planner.model import Warehouse
from game.planner.paper.heading import Heading
from game.planner.paper.saving import save_plain_table
from game.planner.reports.plain import PlainTable
from game.planner.reports.registry import REPORTS
from game.planner.reports.reprint import exact_export, note_lines
from game.planner.reports.request import Request
from game.planner.reports.wording import lines


class ReportEntry(NamedTuple):
    name: str
    title: str
    description: str
    parameter: str = ""
    example: str = ""


EXACT_EXPORT = ReportEntry("exported-plan", "Exact export", "One file that gives exactly this warehouse when opened")
CATALOGUE = (
    *(ReportEntry(each.name, each.title, each.description, each.parameter, each.example) for each in REPORTS.values()),
    EXACT_EXPORT,
)
PLANS = (EXACT_EXPORT.name, "expand", "export")
"""The reports whose text is a plan."""


class ReportOrder(NamedTuple):
    name: str
    parameter: str
    form: str
    applied: tuple[str, ...] = ()
    """For an export, the notes by which the edits that it holds are known again."""


def make_report(
    order: ReportOrder, source: PlanSource, pickled: bytes, done: int, edits: Sequence[Step]
) -> str | PlainTable:
    """A report on the warehouse that `done` steps of the plan, and then the edits, have led to. Raises InputError.

    The window pickles that warehouse itself, once for all the reports that are looked through.
    """
    warehouse: Warehouse = pickle.loads(pickled)
    if order.name == EXACT_EXPORT.name:
        return exact_export(warehouse, latest_outcome(source).plan, order.applied)
    report, request = REPORTS[order.name], Request(warehouse, parameter=order.parameter)
    if report.needs_history or order.name in PLANS:
        outcome = latest_outcome(source)
        request = Request(warehouse, outcome.plan, order.parameter, [*outcome.steps[:done], *edits])
    if order.form == "table":
        return report.plain(request)
    is_export = (order.name, order.form) == ("export", "text")
    return report.render(request, order.form) + lines(note_lines(order.applied if is_export else ()))


def write_report(table: PlainTable, path: Path, heading: Heading) -> str:
    """Returns what to tell the user. Raises InputError or OSError."""
    save_plain_table(table, path, heading)
    return f"Saved {path}"
