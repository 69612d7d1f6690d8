"""Keeps a worker process busy with whatever a game or a draft needs to know."""

from collections.abc import Callable
from functools import partial

from game.ui.loop.app import App
from game.ui.loop.jobs import Job
from game.ui.scene import Scene
from game.warehouse.modes import jobs

LANE = "warehouse"


class Searches:
    def __init__(self, scene: Scene, subject: jobs.NeedsSearches, learnt: Callable[[], object] = lambda: None) -> None:
        self._scene, self._subject, self._learnt = scene, subject, learnt
        self._running: tuple[jobs.Job, Job] | None = None

    def keep_up(self, *, interrupt: bool = False) -> None:
        """Start the next search if none is under way. With `interrupt`, one that is no longer wanted gives way."""
        if self._running and not interrupt:
            return
        wanted = self._subject.job()
        if self._running and self._running[0] != wanted:
            self._running[1].cancel()
            self._running = None
        if wanted and not self._running:
            self._running = wanted, self._scene.run(jobs.run, wanted, done=partial(self._accept, wanted), lane=LANE)

    def _accept(self, job: jobs.Job, result: object) -> None:
        self._running = None
        self._subject.accept(job, result)
        self._learnt()
        self.keep_up()


def warm_up(app: App) -> None:
    """Start the worker early, so that the first deal or hint need not wait for it."""
    app.jobs.warm(jobs.__name__, LANE)
