"""Every report, on the warehouse as it is on screen: to read, copy or save."""

import pickle
from collections.abc import Sequence
from pathlib import Path

from game.core.english import capitalised, counted
from game.core.problems import InputError
from game.core.saving.files import write_atomic
from game.planner.document.opening import PlanSource
from game.planner.document.output_jobs import CATALOGUE, EXACT_EXPORT, Listing, ReportOrder, report_text
from game.planner.document.viewing import Viewing
from game.planner.reports.formats import SUFFIXES
from game.planner.view.dialogs.text import TextLines
from game.planner.view.loader import LANE
from game.planner.view.output import Output
from game.planner.view.part import SMALL_CONTROL, Latest
from game.planner.view.rows import Row, RowList
from game.ui import clipboard
from game.ui.drawing.geometry import Rect, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY, CAPTION, CODE, XS, M, S
from game.ui.loop.app import App
from game.ui.loop.jobs import Job
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget

FORMS = {"table": "Table", "text": "Original", "csv": "CSV", "json": "JSON"}
FORM_TIPS = {"text": "The original planner's text, for scripts that read it", "csv": "For a spreadsheet"}


class ReportsDialog(Dialog):
    width = 1120

    def __init__(self, app: App, viewing: Viewing, output: Output, source: PlanSource, *, exact: bool = False) -> None:
        super().__init__(app, "Reports")
        self._viewing, self._output, self._source = viewing, output, source
        self.form = "table"
        self.result: str | None = None
        self.complaint = ""
        self._job: Job | None = None
        self._pickled: Latest[bytes] = Latest()
        self.text = TextLines("report")
        self.field = TextField("parameter", change=lambda _: self._make(), style=CODE, limit=500)
        self.list: RowList[Listing] = RowList("reports", lambda each: Row(each.title), height=24, select=self._choose)
        self.list.show(CATALOGUE).selected = CATALOGUE.index(EXACT_EXPORT) if exact else 0
        self.report = CATALOGUE[self.list.selected or 0]
        self._choose(self.report)
        self.list.scroll_to(exact * self.list.content_height)
        self.focus("reports")

    def content_height(self, width: float) -> float:
        return self.list.content_height + 1

    def layout_content(self, rect: Rect) -> None:
        names, rect = cut_left(rect, 220, M)
        self.add(self.list, names)
        description, rect = cut_top(rect, BODY.line_height, S)
        self.add(Label(self.report.description), description)
        if self.report is not EXACT_EXPORT:
            controls, rect = cut_top(rect, SMALL_CONTROL + 2, S)
            forms, field = cut_right(controls, 300, M)
            if self.report.parameter:
                label, field = cut_left(field, self.canvas.text_width(self.report.parameter), S)
                self.add(Label(self.report.parameter, BODY, self.theme.muted), label)
                self.add(self.field, field)
            self.add(Choice("form", FORMS, self.form, self._set_form, tips=FORM_TIPS), forms)
        status, rect = cut_bottom(rect, 20, XS)
        self.add(self.text, inset(rect, XS))
        if self.complaint:
            self.add(Label(self.complaint, BODY, self.theme.danger, wrap=True), inset(rect, M))
        size = "Working…" if self.working else "" if self.complaint else counted(self.text.count, "line")
        words, track = cut_left(status, 120)
        self.add(Label(size, CAPTION, self.theme.muted), words)
        if slider := self.text.sideways_slider(self.canvas):
            self.add(slider, track)

    def buttons(self) -> Sequence[Widget]:
        lacking = "" if self.result is not None else self.complaint or "The report is not ready yet"
        return [
            Button("Copy", self._copy, icon="copy", disabled=lacking),
            Button("Save…", self._ask_where, icon="download", kind="primary", shortcuts=("mod+s",), disabled=lacking),
        ]

    def _choose(self, report: Listing) -> None:
        self.report = report
        self.field.placeholder = f"such as {report.example}"
        self.field.set_text(self._suggestion(report))
        self._make()

    def _suggestion(self, report: Listing) -> str:
        """The parameter that goes with what is selected or searched for."""
        viewing = self._viewing
        style = viewing.box.style if viewing.box else ""
        suggestions = {"best-shelves": style, "best-boxes": viewing.shelf.name if viewing.shelf else ""}
        suggestions["best-fit"] = viewing.highlights.selector or style
        return suggestions.get(
            report.name, (viewing.highlights.selector or "") if report.parameter == "Box selector" else ""
        )

    def _set_form(self, form: str) -> None:
        self.form = form
        self._make()

    def _make(self) -> None:
        if self._job:
            self._job.cancel()
        timeline = self._viewing.timeline
        order = ReportOrder(self.report.name, self.field.text.strip(), self.form)
        drags = timeline.steps[timeline.plan_length : timeline.position]
        pickled = self._pickled.get(self._viewing.edition, lambda: pickle.dumps(timeline.warehouse))
        arguments = order, self._source, pickled, min(timeline.position, timeline.plan_length), drags
        self.result = None
        # The loading worker has the plan and its history at hand.
        self._job = self.run(report_text, *arguments, done=self._show, failed=self._complain, lane=LANE)

    def _show(self, text: str) -> None:
        self.result, self.complaint, self.field.invalid = text, "", False
        self.text.show(text.splitlines())

    def _complain(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        problem = error.problems[0]
        self.complaint = ": ".join(filter(None, (capitalised(problem.message), problem.hint)))
        self.field.invalid = True
        self.text.show(())

    def _copy(self) -> None:
        clipboard.copy(self.result or "")
        self.app.toast("Copied", "good")

    def _ask_where(self) -> None:
        text = self.result or ""

        def save(path: Path) -> None:
            write_atomic(path, text)
            self.app.toast(f"Saved {path}", "good")

        is_plan = self.report is EXACT_EXPORT or (self.report.name in ("expand", "export") and self.form == "text")
        suffix = ".org" if is_plan else SUFFIXES[self.form]
        self._output.ask_where("Save the report", self.report.name + suffix, (suffix,), save)
