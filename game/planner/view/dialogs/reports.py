"""Every report, on the warehouse as it is on screen: a table that sorts, filters and leads to the map, or its text."""

import datetime
import pickle
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.core.english import capitalised, counted
from game.core.problems import InputError
from game.core.reading.rows import guarded
from game.core.saving.files import write_atomic
from game.planner.document.facts import storage_shelves
from game.planner.document.report_jobs import (
    CATALOGUE,
    EXACT_EXPORT,
    PLANS,
    ReportEntry,
    ReportOrder,
    make_report,
    write_report,
)
from game.planner.document.search import box_side
from game.planner.document.viewing import Viewing
from game.planner.document.written import lasting_notes
from game.planner.model import Box, Shelf, Warehouse
from game.planner.paper.heading import Heading
from game.planner.picture.runs import natural_order
from game.planner.reports.formats import SUFFIXES, Cell
from game.planner.reports.plain import PlainTable, Target
from game.planner.view.dialogs.text import TextLines
from game.planner.view.forms import Field
from game.planner.view.loader import LANE
from game.planner.view.output import Output
from game.planner.view.part import SMALL_CONTROL, Latest
from game.planner.view.rows import TEXT, Row, RowList
from game.ui import clipboard
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY, CAPTION, CONTROL_HEIGHT, XS, L, M, S
from game.ui.loop.app import App
from game.ui.loop.jobs import Job
from game.ui.overlays.dialogs import Dialog
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets import table
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget

FORMS = {"table": "Table", "text": "Text", "csv": "CSV", "json": "JSON"}
FORM_TIPS = {"text": "As the original planner prints it", "csv": "For other programs", "json": "For other programs"}
_FILES = (
    ("PDF, on A4 paper", "printer", ".pdf", "a4"),
    ("PDF, on Letter paper", "printer", ".pdf", "letter"),
    ("Excel workbook", "file-spreadsheet", ".xlsx", "a4"),
    ("CSV", "file-text", ".csv", "a4"),
)
_ASKING = {
    "best-shelves": "Product", "best-fit": "Product", "best-boxes": "Shelf",
    "shelf-list": "Only shelves", "report": "Tags that start",
}  # fmt: skip


class ReportsDialog(Dialog):
    """It is kept while it is closed, so that a row can be followed to the map and the table come back as it was."""

    width = 1240

    def __init__(
        self, app: App, viewing: Viewing, output: Output, show_on_map: Callable[[Sequence[Box | Shelf]], object]
    ) -> None:
        super().__init__(app, "Reports")
        self._viewing, self._output, self._show_on_map = viewing, output, show_on_map
        self.form = "table"
        self.result: str | PlainTable | None = None
        self.complaint = ""
        self._job: Job | None = None
        self._edition: object = None
        self._pickled: Latest[bytes] = Latest()
        self.text = TextLines("report")
        self.table = table.Table("table", self._follow)
        self.filter = TextField("filter", placeholder="Filter the rows", icon="funnel", change=self.table.filter)
        self.field = Field("parameter", "")
        self.field.change, self.field.limit = lambda _: self._make(), 500
        self.list = RowList("reports", lambda each: Row(each.title), height=24, select=self.choose).show(CATALOGUE)
        self.choose(CATALOGUE[0])
        self.focus("reports")

    def choose(self, report: ReportEntry) -> None:
        self.report = report
        self.field.placeholder = f"such as {report.example}"
        self.field.set_text(self._suggestion(report))
        self.filter.set_text("")
        self._make()

    def on_enter(self) -> None:
        if self._edition is not self._viewing.edition or self.result is None:
            self._make()

    def content_height(self, width: float) -> float:
        return max(self.list.content_height + 1, self.bounds.h * 0.7)

    def layout_content(self, rect: Rect) -> None:
        names, rect = cut_left(rect, 216, M)
        self.add(self.list, names)
        self.list.follow(CATALOGUE.index(self.report))
        description, rect = cut_top(rect, BODY.line_height, S)
        self.add(Label(self.report.description), description)
        if self.report is not EXACT_EXPORT:
            controls, rect = cut_top(rect, SMALL_CONTROL + 2, S)
            self._add_controls(controls)
        footer = Rect(rect.x, self.panel.bottom - L - CONTROL_HEIGHT, rect.w - 240, CONTROL_HEIGHT)
        self.add(Label(self._status(), CAPTION, self.theme.muted), footer)
        if self.complaint:
            self.add(Label(self.complaint, BODY, self.theme.danger, wrap=True), inset(rect, S))
        elif isinstance(self.result, PlainTable):
            self.table.add_to(self.add, self.canvas, rect)
            if not self.table.count:
                nothing = "No row has those words" if self.table.total else "There is nothing to list"
                self.add(Label(nothing, BODY, self.theme.muted, "centre"), centred(rect, rect.w, 40))
        elif self.result is not None:
            track, rect = cut_bottom(rect, 20, XS)
            self.add(self.text, inset(rect, XS))
            if slider := self.text.sideways_slider(self.canvas):
                self.add(slider, track)
        self.bind(("/", "mod+f"), "Filter the rows", partial(self.focus, "filter"))

    def buttons(self) -> Sequence[Widget]:
        lacking = self.complaint or ("The report is not ready yet" if self.working or self.result is None else "")
        save = Button(
            "Save…",
            lambda: self._save(save.rect),
            icon="download",
            kind="primary",
            shortcuts=("mod+s",),
            disabled=lacking,
        )
        return [Button("Copy", self._copy, icon="copy", disabled=lacking), save]

    def _add_controls(self, rect: Rect) -> None:
        forms, rect = cut_right(rect, 224, M)
        filtering, asking = columns(rect, (2, 3), M)
        if self.form == "table":
            self.add(self.filter, filtering if self.report.parameter else rect.move_to(w=min(rect.w, 320)))
        if self.report.parameter:
            words = _ASKING.get(self.report.name, "Only boxes")
            label, field = cut_left(asking if self.form == "table" else rect, self.canvas.text_width(words, TEXT), S)
            self.add(Label(words, TEXT, self.theme.muted), label)
            self.field.tip = self.report.parameter
            self.field.follow_focus(self.widgets.focus_key)
            self.add(self.field, field)
        self.add(Choice("form", FORMS, self.form, self._set_form, tips=FORM_TIPS), forms)

    def _status(self) -> str:
        if self.working or self.complaint or self.result is None:
            return "Working…" * self.working
        if isinstance(self.result, str):
            return counted(self.text.count, "line")
        some = f"{self.table.count:,} of " * (self.table.count < self.table.total)
        leads = ", and a row to see it on the map" * bool(self.result.targets)
        return f"{some}{counted(self.table.total, 'row')}. Click a heading to sort{leads}."

    def _suggestion(self, report: ReportEntry) -> str:
        """The parameter that goes with what is selected or searched for, and else one that gives a result."""
        viewing = self._viewing
        box = viewing.box or next(iter(viewing.warehouse.boxes.values()), None)
        shelf = viewing.shelf or next(iter(storage_shelves(viewing.warehouse)), None)
        style, found = box.style if box else "", viewing.highlights.selector or ""
        suggestions = {
            "best-shelves": style,
            "best-boxes": shelf.name if shelf else "",
            "best-fit": found or box_side(style),
        }
        return suggestions.get(report.name, found if report.parameter and report.name not in _ASKING else "")

    def _set_form(self, form: str) -> None:
        self.form = form
        self._make()

    def _make(self) -> None:
        if self._job:
            self._job.cancel()
        viewing, timeline = self._viewing, self._viewing.timeline
        applied = tuple(lasting_notes(viewing.document.records_so_far))
        order = ReportOrder(self.report.name, self.field.text.strip(), self.form, applied)
        edits, self._edition = timeline.steps[timeline.plan_length : timeline.position], viewing.edition
        pickled = self._pickled.get(viewing.edition, lambda: pickle.dumps(timeline.warehouse))
        arguments = order, viewing.document.source, pickled, min(timeline.position, timeline.plan_length), edits
        self.result = None
        # The loading worker has the plan and its history at hand.
        self._job = self.run(make_report, *arguments, done=self._show, failed=self._complain, lane=LANE)

    def _show(self, result: str | PlainTable) -> None:
        self.result, self.complaint, self.field.invalid = result, "", False
        if isinstance(result, str):
            self.text.show(result.splitlines())
            return

        def order_of(row: int, column: int) -> object:
            cell = result.rows[row][column]
            return cell if result.columns[column].is_number else natural_order(str(cell).casefold())

        headings = [table.Heading(*column) for column in result.columns]
        self.table.show(headings, len(result.rows), lambda row, column: result.text(result.rows[row], column), order_of)
        self.table.filter(self.filter.text)

    def _complain(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        problem = error.problems[0]
        self.complaint = ": ".join(filter(None, (capitalised(problem.message), problem.hint)))
        self.field.invalid = True

    def _follow(self, row: int) -> None:
        targets = self.result.targets if isinstance(self.result, PlainTable) else ()
        if items := targets and _items_of(self._viewing.warehouse, targets[row]):
            self.close()
            self._show_on_map(items)

    def _copy(self) -> None:
        """A table goes with tabs between its cells, which a spreadsheet takes apart."""
        if isinstance(self.result, PlainTable):
            shown = self._as_shown(self.result)
            rows = [[column.title for column in shown.columns], *shown.rows]
            clipboard.copy("".join("\t".join(map(_pasted, row)) + "\n" for row in rows))
        else:
            clipboard.copy(self.result or "")
        self.app.toast("Copied", "good")

    def _as_shown(self, whole: PlainTable) -> PlainTable:
        return PlainTable(whole.columns, [whole.rows[row] for row in self.table.order])

    def _save(self, anchor: Rect) -> None:
        if isinstance(self.result, PlainTable):
            save = partial(self._save_table, self._as_shown(self.result))
            items = [MenuItem(label, partial(save, suffix, paper), icon) for label, icon, suffix, paper in _FILES]
            self.app.push(PopupMenu(self.app, anchor, items))
        else:
            self._save_text(self.result or "")

    def _save_table(self, shown: PlainTable, suffix: str, paper: str) -> None:
        filtered = self.filter.text.strip() and f"rows with “{self.filter.text.strip()}”"
        about = "  ·  ".join(filter(None, (self._viewing.document.source.name, self.field.text.strip(), filtered)))
        heading = Heading(self.report.title, about, datetime.date.today(), paper)

        def write(path: Path) -> None:
            self._output.write(path, write_report, shown, path, heading)

        self._output.ask_where("Save the report", self.report.title + suffix, (suffix,), write)

    def _save_text(self, text: str) -> None:
        def save(path: Path) -> None:
            # Spreadsheets read accents rightly only if a CSV file starts with a byte order mark.
            write_atomic(path, "\ufeff" * (suffix == ".csv" and not text.isascii()) + text)
            self.app.toast(f"Saved {path}", "good")

        is_plan = self.report is EXACT_EXPORT or (self.report.name in PLANS and self.form == "text")
        suffix = ".org" if is_plan else SUFFIXES[self.form]
        self._output.ask_where("Save the report", self.report.name + suffix, (suffix,), save)


def _pasted(cell: Cell) -> str:
    return guarded(" ".join(cell.split())) if isinstance(cell, str) else "" if cell is None else str(cell)


def _items_of(warehouse: Warehouse, target: Target) -> Sequence[Box | Shelf]:
    """The row's box; else its product's boxes, on its shelf if it names one; else that shelf."""
    if target.box in warehouse.boxes:
        return [warehouse.boxes[target.box]]
    shelves = warehouse.shelves_called(target.shelf)[:1]
    boxes = shelves[0].boxes if shelves else warehouse.boxes
    return [box for box in boxes.values() if target.style in (box.style, box.name)] or shelves
