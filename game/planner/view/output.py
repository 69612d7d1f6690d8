"""Long jobs and the writing of files, in a worker that the status bar shows and can cancel."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.core.saving.files import check_not_spared, sparing
from game.planner.document.document import PlanDocument
from game.planner.document.output_jobs import sparing_job
from game.planner.view.part import Screen
from game.ui.loop.jobs import Job
from game.ui.overlays.file_picker import FilePicker

# Its own process, so that a long render does not hold up a reload.
LANE = "planner output"


class Output:
    def __init__(self, screen: Screen, document: PlanDocument) -> None:
        self._screen, self._document = screen, document
        self.job: Job | None = None
        self.label = ""
        self.progress = 0.0

    def ask_where(self, title: str, name: str, suffixes: Sequence[str], save: Callable[[Path], object]) -> None:
        """Every file that the window writes is chosen here, and none may be a file of the plan."""

        def chosen(path: Path) -> None:
            with sparing(self._document.files):
                check_not_spared(path)
                save(path)

        self._screen.app.push(FilePicker(self._screen.app, title, tuple(suffixes), chosen, name=name))

    def write(self, path: Path, function: Callable[..., str], *arguments: object) -> None:
        """The function writes `path`, and returns what to tell the user."""
        self.start(f"Writing {path.name}", function, *arguments, done=partial(self._screen.app.toast, tone="good"))

    def start(
        self, label: str, function: Callable[..., object], *arguments: object, done: Callable[[Any], object]
    ) -> None:
        """The function may report the share that it has done."""
        self.label, self.progress = label, 0.0
        self.job = self._screen.run(
            sparing_job,
            self._document.files,
            function,
            *arguments,
            piece=partial(setattr, self, "progress"),
            done=done,
            lane=LANE,
        )
        self._screen.refresh()
