"""The drawer of errors and warnings under the map."""

from pathlib import Path

from game.core.english import capitalised, quoted
from game.core.problems import Problem
from game.planner.document.viewing import Viewing
from game.planner.view.dialogs.source import show_source
from game.planner.view.loader import Loader
from game.planner.view.part import Part, Screen
from game.planner.view.rows import SINGLE, Row, RowList
from game.ui.drawing.geometry import Rect, inset
from game.ui.drawing.theme import XS, S, Tone
from game.ui.overlays.notes import TONE_ICONS

MOST_ROWS = 5.5


class ProblemsPanel(Part):
    """Opens by itself when a save breaks the plan, and closes again when that is mended."""

    def __init__(self, screen: Screen, viewing: Viewing, loader: Loader) -> None:
        super().__init__(screen, viewing)
        self._loader = loader
        self.opened = False
        self.list = RowList("problems", self._describe, choose=self._show, single_click=True)
        self._listed: tuple[Problem, ...] = ()
        self._was_broken = False

    @property
    def height(self) -> float:
        self._follow_loader()
        return min(self.list.count, MOST_ROWS) * SINGLE + 2 * XS if self.opened and self.list.count else 0

    def toggle(self) -> None:
        if not self.list.count:
            self.app.toast("The plan has no errors or warnings", "good")
            return
        self.opened = not self.opened
        self.screen.focus("problems" if self.opened else "map")

    def add_to(self, rect: Rect) -> None:
        if rect.h:
            self.screen.add(self.list, inset(rect, S, XS))

    def _follow_loader(self) -> None:
        loader = self._loader
        if loader.problems is not self._listed:
            self._listed, broken = loader.problems, bool(loader.errors)
            self.list.show(sorted(loader.problems, key=lambda problem: problem.severity != "error")).start_again()
            self.opened = broken or (self.opened and not self._was_broken)
            self._was_broken = broken

    def _describe(self, problem: Problem) -> Row:
        tone: Tone = "danger" if problem.severity == "error" else "warning"
        place, tip = (
            f"{Path(problem.file).name}:{problem.line}",
            "\n".join(filter(None, (problem.message, problem.hint))),
        )
        return Row(
            quoted(capitalised(problem.message)),
            place,
            icon=TONE_ICONS[tone],
            icon_colour=self.screen.theme.tone(tone),
            tip=tip,
        )

    def _show(self, problem: Problem) -> None:
        show_source(self.app, problem.file, problem.line, problem)
