"""The physical moves that lead to what is on screen, to print and carry round."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.core.english import counted
from game.planner.document.changes import Changes
from game.planner.document.chapters import step_name
from game.planner.document.output_jobs import write_work_list
from game.planner.document.viewing import Viewing
from game.planner.paper.saving import SUFFIXES
from game.planner.reports.worklist import Job, work_list, work_list_text
from game.planner.view.output import Output
from game.planner.view.rows import SINGLE, STRONG, TEXT
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, columns, cut_bottom, cut_top, inset
from game.ui.drawing.theme import BODY, CAPTION_BOLD, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.scrolling import BAR_WIDTH, ScrollList
from game.ui.widgets.widget import Area, Widget

COLUMNS = {"": 0.45, "Do": 0.8, "Box": 2.7, "From": 3.2, "To": 3.5}


class WorkListDialog(Dialog):
    """From the start of the comparison, if there is one; else from before the present heading or the user's moves."""

    width = 1060

    def __init__(self, app: App, viewing: Viewing, output: Output, plan_name: str) -> None:
        super().__init__(app, "Work list")
        self._output, self._plan_name = output, plan_name
        baseline = viewing.highlights.baseline or viewing.baseline_before_heading()
        self.jobs = work_list((viewing.highlights.changes or Changes(baseline, viewing.warehouse)).comparison)
        self._span = f"From: {baseline.name}.  To: {step_name(viewing.timeline, viewing.timeline.position)}."
        self.list = ScrollList("jobs", SINGLE, self._paint_job)
        self.list.count = len(self.jobs)

    def content_height(self, width: float) -> float:
        return 2 * BODY.line_height + S + (min(len(self.jobs), 13) + 1) * SINGLE + 1

    def layout_content(self, rect: Rect) -> None:
        count, rect = cut_top(rect, BODY.line_height)
        span, rect = cut_top(rect, BODY.line_height, S)
        summary = f"{counted(len(self.jobs), 'box', 'boxes')} to handle, in the order of the shelves."
        self.add(Label(summary if self.jobs else "Nothing has to be moved.", STRONG._replace(size=BODY.size)), count)
        self.add(Label(self._span, BODY, self.theme.muted), span)
        head, rect = cut_top(rect, SINGLE)
        if self.jobs:
            self.add(Area("columns", self._paint_head), head)
            self.add(self.list, rect)
        else:
            self.add(Label("Drag some boxes, or choose another starting point under Changes.", BODY), head)

    def buttons(self) -> Sequence[Widget]:
        empty = "" if self.jobs else "The list is empty"
        return [
            Button("Copy", self._copy, icon="copy", disabled=empty),
            Button("Save as CSV…", self.closing(partial(self._ask_where, ".csv")), disabled=empty),
            Button(
                "Save as PDF…",
                self.closing(partial(self._ask_where, ".pdf")),
                icon="printer",
                kind="primary",
                tip="A4, with a box to tick for each move",
                disabled=empty,
            ),
        ]

    def _copy(self) -> None:
        clipboard.copy(work_list_text(self.jobs))
        self.app.toast("Copied", "good")

    def _ask_where(self, suffix: str) -> None:
        def save(path: Path) -> None:
            self._output.write(path, write_work_list, self.jobs, path, self._plan_name)

        self._output.ask_where("Save the work list", f"work-list{suffix}", (suffix, *SUFFIXES), save)

    def _paint_head(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(cut_bottom(rect, 1)[0], canvas.theme.line)
        for name, cell in zip(COLUMNS, _cells(rect.move_to(w=rect.w - BAR_WIDTH * self.list.overflows)), strict=True):
            canvas.text(name, cell, CAPTION_BOLD, canvas.theme.muted)

    def _paint_job(self, canvas: Canvas, rect: Rect, index: int) -> None:
        job: Job = self.jobs[index]
        words = (
            ("", str(index + 1)),
            ("", job.action),
            (job.box, job.label),
            (job.source, job.source_words),
            (job.destination, job.destination_words),
        )
        for (main, aside), cell in zip(words, _cells(rect), strict=True):
            taken = canvas.text(main, cell, STRONG).w + S * bool(main)
            if cell.w - taken > 20:
                canvas.text(aside, Rect(cell.x + taken, cell.y, cell.w - taken, cell.h), TEXT, canvas.theme.muted)


def _cells(rect: Rect) -> list[Rect]:
    return columns(inset(rect, 6, 0), list(COLUMNS.values()), S)
