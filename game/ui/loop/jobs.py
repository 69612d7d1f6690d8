"""Searches and loading, off the window's process. Callbacks run in the window's loop."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.core.running.workers import Worker

RECEIVING_SECONDS = 0.004
"""How much of a frame may go on receiving pieces."""


@dataclass(slots=True, eq=False)
class Job:
    worker: "Worker"
    number: int
    done: Callable[[Any], object] | None
    piece: Callable[[Any], object] | None
    failed: Callable[[Exception], object] | None
    blocks: bool = False
    running: bool = True

    def cancel(self) -> None:
        """No callback is called after this."""
        self.worker.cancel(self.number)
        if self.running and self.blocks:
            self.worker.close()
        self.running = False


def spawn_worker() -> "Worker":
    from game.core.running.workers import Worker

    return Worker()


class Jobs:
    """Each lane is one warm process, in which jobs run in order."""

    def __init__(self, make_worker: Callable[[], "Worker"] = spawn_worker) -> None:
        self._make_worker = make_worker
        self._lanes: dict[str, Worker] = {}
        self._jobs: list[Job] = []

    def start(
        self,
        function: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], object] | None = None,
        piece: Callable[[Any], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
        lane: str = "main",
        blocks: bool = False,
    ) -> Job:
        """With no `failed`, the job's exception is raised in the loop, which shows it like any other.

        A job that `blocks` may wait where no cancellation reaches it, so cancelling it ends its lane's process.
        """
        if lane not in self._lanes or not self._lanes[lane].alive:
            self._lanes[lane] = self._make_worker()
        worker = self._lanes[lane]
        self._jobs.append(Job(worker, worker.submit(function, *arguments), done, piece, failed, blocks))
        return self._jobs[-1]

    def warm(self, module: str, lane: str = "main") -> None:
        """Start a lane and import a module there, so that its first real job answers at once."""
        self.start(_import, module, lane=lane)

    def deliver(self) -> None:
        deadline = time.perf_counter() + RECEIVING_SECONDS
        # Idle lanes are polled too, so that one whose process has died is replaced before it is given a job.
        for worker in dict.fromkeys([*(job.worker for job in self._jobs), *self._lanes.values()]):
            while message := worker.poll():
                job = next(job for job in self._jobs if job.worker is worker and job.number == message.job)
                job.running = message.kind == "piece"
                callback = {"piece": job.piece, "done": job.done, "failed": job.failed}[message.kind]
                if callback:
                    callback(message.value)
                elif message.kind == "failed":
                    raise message.value
                if time.perf_counter() > deadline:
                    break
        self._jobs = [job for job in self._jobs if job.running]

    def close(self) -> None:
        for worker in self._lanes.values():
            worker.close()
        self._lanes.clear()
        self._jobs.clear()


def _import(module: str) -> None:
    import_module(module)
