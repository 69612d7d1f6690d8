"""Handing over: reports, pictures, the work list and screenshots, all written by a worker."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.planner.document.facts import as_text
from game.planner.view.dialogs.opening import OpenDialog
from game.planner.view.dialogs.picture import PictureDialog
from game.planner.view.dialogs.reports import ReportsDialog
from game.planner.view.dialogs.work_list import WorkListDialog
from game.planner.view.part import Part
from game.ui import clipboard
from game.ui.loop.jobs import Job
from game.ui.loop.screenshots import keep_screenshot
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from game.planner.view.scene import PlannerScene

# Its own process, so that a long render does not hold up a reload.
LANE = "planner output"


class Output(Part):
    def __init__(self, scene: "PlannerScene") -> None:
        super().__init__(scene)
        self.job: Job | None = None
        self.task = ""
        self.progress = 0.0

    def buttons(self) -> list[Widget]:
        items = [
            MenuItem("Work list…", self.show_work_list, "list-checks", "mod+p"),
            MenuItem("Reports…", lambda: self.app.push(ReportsDialog(self.scene)), "table", "mod+e"),
            MenuItem("Picture…", lambda: self.app.push(PictureDialog(self.scene)), "image", "mod+i"),
            MenuItem("Export the plan…", lambda: self.app.push(ReportsDialog(self.scene, exact=True)), "file-output"),
            MenuItem("Screenshot of the map", self._screenshot, "camera", "s"),
        ]
        for item in items:
            if item.shortcut:
                self.scene.bind(item.shortcut, item.label.rstrip("…"), item.action)
        self.scene.bind("mod+c", "Copy the selection's details", self.copy_details)
        menu = Button(
            "Hand over", lambda: self.app.push(PopupMenu(self.app, menu.rect, items)), icon="printer", kind="quiet"
        )
        menu.tip = "Work list, reports, pictures and export"
        return [
            menu,
            Button(
                "Open",
                lambda: self.app.push(OpenDialog(self.app)),
                icon="folder-open",
                kind="quiet",
                shortcuts=("mod+o",),
            ),
        ]

    def show_work_list(self) -> None:
        self.app.push(WorkListDialog(self.scene))

    def copy_details(self) -> None:
        if self.viewing.selected:
            clipboard.copy(as_text(self.viewing.selected))
            self.app.toast(f"Copied the details of {self.viewing.selected.name}", "good")

    def start(
        self, task: str, function: Callable[..., object], *arguments: object, done: Callable[[Any], object]
    ) -> None:
        """Run a job that the status bar shows, and can cancel. It may report the share that it has done."""
        self.task, self.progress = task, 0.0
        self.job = self.scene.run(function, *arguments, piece=partial(setattr, self, "progress"), done=done, lane=LANE)
        self.scene.refresh()

    def write(self, path: Path, function: Callable[..., str], *arguments: object) -> None:
        """The function writes `path`, and returns what to tell the user."""
        self.start(f"Writing {path.name}", function, *arguments, done=lambda text: self.app.toast(text, "good"))

    def _screenshot(self) -> None:
        canvas, view = self.scene.canvas, self.scene.map
        view.tiles.show(self.viewing.picture)
        view.tiles.draw(canvas.surface, view.camera, canvas.scale, budget=None)
        self.scene.colouring.paint_legends(canvas, view.rect)
        area = canvas.pixels(view.rect).clip(canvas.surface.get_rect())
        keep_screenshot(self.app, canvas.surface.subsurface(area), "planner")
