"""The window's end of loading a plan: starts the worker, gathers its pieces and watches the files."""

from collections.abc import Callable

from game.core.problems import Problem
from game.core.running.collector import set_aside_survivors
from game.core.running.workers import WorkerDied
from game.planner.document.loading import Loaded, Progress, Receiver, load
from game.planner.document.opening import PlanSource
from game.planner.document.watching import Watcher
from game.planner.view.part import Screen
from game.ui.loop.jobs import Job

LANE = "planner"
POLL_SECONDS = 0.15


class Loader:
    """Outlives the scene that shows the first load, so that later loads can build on it."""

    def __init__(self, source: PlanSource, watch: bool = True) -> None:
        self.source = source
        self.receiver = Receiver()
        self.progress = Progress(0, "")
        self.problems: tuple[Problem, ...] = ()
        self.dialect_is_guessed = False
        self.outdated = False
        """Whether the files have changed in a way that is not shown, because a load failed or was cancelled."""
        self.saw_change = False
        """Whether the latest load was started by a change to the files, and not by the window."""
        self.on_result: Callable[[Loaded], object] = lambda result: None
        self._watch = watch
        self._watcher = Watcher()
        self._job: Job | None = None

    @property
    def running(self) -> bool:
        return self._job is not None and self._job.running

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    def attach(self, screen: Screen, loaded: Callable[[], object]) -> None:
        """From now on load for this screen, and call `loaded` after each run that has no errors."""
        self._screen, self._loaded = screen, loaded
        if self._watch:
            screen.every(POLL_SECONDS, self._poll)

    def start(self) -> None:
        self.cancel()
        self.progress, self.outdated, self.saw_change = Progress(0, "Reading the files"), True, False
        held = self.receiver.begin()
        # The job may end a frame after its last piece, and the screen must then stop showing its progress.
        self._job = self._screen.run(
            load, self.source, held, piece=self._take, done=lambda _: None, failed=self._fail, lane=LANE
        )
        self._screen.refresh()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _poll(self) -> None:
        # A load under way is left to finish, because the next one can then reuse its work.
        if not self.running and self._watcher.poll():
            self.start()
            self.saw_change = True

    def _take(self, piece: Progress | bytes | Loaded) -> None:
        if isinstance(piece, Progress):
            self.progress = piece
        elif isinstance(piece, bytes):
            self.receiver.feed(piece)
            set_aside_survivors()
        else:
            self._finish(piece)

    def _finish(self, result: Loaded) -> None:
        self.problems, self.dialect_is_guessed = result.problems, result.dialect_is_guessed
        self._watcher.watch(result.stamps)
        self.on_result(result)
        if self.receiver.finish(result):
            self.outdated = False
            self._loaded()
            set_aside_survivors()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, WorkerDied | MemoryError):
            raise error
        self.problems = (Problem(self.source.name, 1, 1, "running the plan stopped, most likely for want of memory"),)
