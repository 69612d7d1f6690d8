"""The physical moves that lead to what is on screen, to print and carry round."""

from collections.abc import Sequence
from pathlib import Path

from game.planner.document.changes import Changes
from game.planner.document.chapters import step_name
from game.planner.document.viewing import Viewing
from game.planner.paper.heading import Heading
from game.planner.paper.jobs import write_work_list
from game.planner.paper.saving import SUFFIXES
from game.planner.reports.work_checklist import work_checklist
from game.planner.reports.worklist import work_list, work_list_text
from game.planner.view.dialogs.paper_forms import forms_button
from game.planner.view.output import Output
from game.planner.view.part import units_of
from game.planner.view.rows import SINGLE, STRONG, TEXT
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, columns, cut_bottom, cut_top, inset
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION_BOLD, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.scrolling import BAR_WIDTH, ScrollList
from game.ui.widgets.widget import Area, Widget

COLUMNS = {"": 0.45, "Where": 2.0, "Do": 3.6, "How": 4.6}


class WorkListDialog(Dialog):
    """From the start of the comparison, if there is one; else from before the present heading or the user's edits."""

    width = 1060

    def __init__(self, app: App, viewing: Viewing, output: Output, plan_name: str) -> None:
        super().__init__(app, "Work list")
        self._output, self._heading = output, Heading(self.title, plan_name, viewing.document.source.day)
        baseline = viewing.highlights.baseline or viewing.baseline_before_heading()
        changes = viewing.highlights.changes or Changes(baseline, viewing.warehouse)
        self.jobs = work_list(changes.comparison, units_of(app).length)
        checklist = work_checklist(self.jobs)
        self.lines = [(stop.heading, line) for stop in checklist.stops for line in stop.lines]
        self._summary = f"{checklist.summary}{', in an order in which they can be done' * bool(self.jobs)}."
        self._span = f"From: {baseline.name}.  To: {step_name(viewing.timeline, viewing.timeline.position)}."
        self.list = ScrollList("jobs", SINGLE, self._paint_line, row_tip=lambda index: self.lines[index][1].detail)
        self.list.count = len(self.lines)

    def content_height(self, width: float) -> float:
        return 2 * BODY.line_height + S + (min(len(self.lines), 13) + 1) * SINGLE + 1

    def layout_content(self, rect: Rect) -> None:
        count, rect = cut_top(rect, BODY.line_height)
        span, rect = cut_top(rect, BODY.line_height, S)
        self.add(Label(self._summary, BODY_BOLD), count)
        self.add(Label(self._span, BODY, self.theme.muted), span)
        head, rect = cut_top(rect, SINGLE)
        if self.jobs:
            self.add(Area("columns", self._paint_head), head)
            self.add(self.list, rect)
        else:
            self.add(Label("Move some boxes, or choose another starting point under Changes.", BODY), head)

    def buttons(self) -> Sequence[Widget]:
        empty = "" if self.jobs else "The list is empty"
        save = forms_button(self.app, "Save…", self._ask_where, empty)
        save.kind = "primary"
        return [Button("Copy", self._copy, icon="copy", disabled=empty), save]

    def _copy(self) -> None:
        clipboard.copy(work_list_text(self.jobs))
        self.app.toast("Copied", "good")

    def _ask_where(self, suffix: str, paper: str) -> None:
        def save(path: Path) -> None:
            self._output.write(path, write_work_list, self.jobs, path, self._heading._replace(paper=paper))

        self.close()
        self._output.ask_where("Save the work list", f"work-list{suffix}", (suffix, *SUFFIXES), save)

    def _paint_head(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(cut_bottom(rect, 1)[0], canvas.theme.line)
        for name, cell in zip(COLUMNS, _cells(rect.move_to(w=rect.w - BAR_WIDTH * self.list.overflows)), strict=True):
            canvas.text(name, cell, CAPTION_BOLD, canvas.theme.muted)

    def _paint_line(self, canvas: Canvas, rect: Rect, index: int) -> None:
        (heading, line), theme = self.lines[index], canvas.theme
        number, where, what, how = _cells(rect)
        canvas.text(str(line.number), number, TEXT, theme.muted)
        canvas.text(heading, where, TEXT)
        canvas.text(line.text, what, STRONG)
        canvas.text(line.detail, how, TEXT, theme.muted)


def _cells(rect: Rect) -> list[Rect]:
    return columns(inset(rect, 6, 0), list(COLUMNS.values()), S)
