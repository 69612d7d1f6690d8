"""The Reports menu: the work list, reports, pictures and screenshots."""

from functools import partial

from game.planner.document.report_jobs import CATALOGUE, EXACT_EXPORT
from game.planner.document.viewing import Viewing
from game.planner.view.dialogs.picture import PictureDialog
from game.planner.view.dialogs.reports import ReportsDialog
from game.planner.view.dialogs.work_list import WorkListDialog
from game.planner.view.loader import Loader
from game.planner.view.navigation import Navigator
from game.planner.view.output import Output
from game.planner.view.part import Part, Screen
from game.ui.overlays.popup import MenuItem
from game.ui.widgets.widget import Action


class ReportsMenu(Part):
    def __init__(
        self, screen: Screen, viewing: Viewing, loader: Loader, output: Output, navigator: Navigator, screenshot: Action
    ) -> None:
        super().__init__(screen, viewing)
        self._loader, self._output, self._navigator, self._screenshot = loader, output, navigator, screenshot
        self._reports: ReportsDialog | None = None

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("Reports…", self._show_reports, "table", "mod+e"),
            MenuItem("Work list…", self.show_work_list, "clipboard-list", "mod+p"),
            MenuItem("Picture…", self._show_picture, "image", "mod+i"),
            MenuItem("Export the plan…", partial(self._show_reports, exact=True), "file-output"),
            MenuItem("Screenshot of the map", self._screenshot, "camera", "s"),
        ]

    def show_work_list(self) -> None:
        self.app.push(WorkListDialog(self.app, self.viewing, self._output, self._loader.source.name))

    def _show_reports(self, *, exact: bool = False) -> None:
        reports = self._reports = self._reports or ReportsDialog(
            self.app, self.viewing, self._output, self._navigator.show_all
        )
        if exact or reports.report is EXACT_EXPORT:
            reports.choose(EXACT_EXPORT if exact else CATALOGUE[0])
        self.app.push(reports)

    def _show_picture(self) -> None:
        run = self._navigator.present_run()
        self.app.push(PictureDialog(self.app, self.viewing, self._output, self._loader.source.name, run))
