"""A file of the plan, opened at one line."""

from collections.abc import Sequence
from pathlib import Path

from game.core.problems import InputError, Problem
from game.core.reading.text import read_text
from game.planner import limits
from game.planner.view.dialogs.text import LINE_HEIGHT, TextLines
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_top, inset
from game.ui.drawing.images import blank
from game.ui.drawing.theme import XS, M
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button
from game.ui.widgets.problem_views import ProblemsDialog, draw_problem
from game.ui.widgets.widget import Area, Widget

LINES_ABOVE = 4


def show_source(app: App, file: str, line: int, problem: Problem | None = None) -> None:
    """Not every line is in a text file: it may come from a workbook, the command line or a drag."""
    try:
        lines = read_text(Path(file), limits.FILE_BYTES).split("\n")
    except InputError:
        if problem:
            app.push(ProblemsDialog(app, Path(file).name, [problem]))
        else:
            app.toast(f"This comes from {file}, which is not a text file", "warning")
    else:
        app.push(SourceDialog(app, file, lines, line, problem))


class SourceDialog(Dialog):
    width = 860

    def __init__(self, app: App, file: str, lines: Sequence[str], line: int, problem: Problem | None) -> None:
        super().__init__(app, f"{Path(file).name}, line {line}")
        self._place, self._problem = f"{file}:{line}", problem
        self.text = TextLines("source", numbered=True)
        self.text.show(lines)
        self.text.selected = min(line, len(lines)) - 1
        self.text.scroll_to((line - 1 - LINES_ABOVE) * LINE_HEIGHT)
        self.focus("source")

    def content_height(self, width: float) -> float:
        return self._problem_height(width) + min(self.text.count, 16) * LINE_HEIGHT + 2 * XS + 1

    def layout_content(self, rect: Rect) -> None:
        above, text = cut_top(rect, self._problem_height(rect.w))
        if problem := self._problem:
            self.add(Area("problem", lambda canvas, place: draw_problem(canvas, place, problem)), above)
        self.add(self.text, inset(text, XS))

    def buttons(self) -> Sequence[Widget]:
        copy = Button("Copy the place", self._copy, icon="copy", tip=self._place)
        return [copy, Button("Close", self.close, kind="primary")]

    def _problem_height(self, width: float) -> float:
        nowhere = Canvas(blank((1, 1)), self.canvas.scale, self.theme)
        return draw_problem(nowhere, Rect(0, 0, width, 1e5), self._problem) + M if self._problem else 0

    def _copy(self) -> None:
        clipboard.copy(self._place)
        self.app.toast(f"Copied {self._place}", "good")
