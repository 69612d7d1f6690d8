"""The searches that a game needs, as values to send to a worker process."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from game.warehouse.dealer import Deal, endless, shifts
from game.warehouse.model import Puzzle, Task
from game.warehouse.solver import Limits, solve

SOLVE_LIMITS = Limits(seconds=4, megabytes=256)


@dataclass(frozen=True, slots=True)
class Solve:
    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class DealTasks:
    """The arguments of `endless.deal_tasks`, and what shows whether its result is still wanted."""

    deal: Deal
    puzzle: Puzzle
    first: int
    last_number: int
    earlier: tuple[Task | None, ...]
    since: tuple[str, ...]
    """The log up to the last action that was no relocation."""


@dataclass(frozen=True, slots=True)
class DealShift:
    """The arguments of `shifts.deal_round`."""

    deal: Deal
    puzzle: Puzzle
    pars: tuple[int, ...]
    count: int
    last_number: int
    night: bool


Job = Solve | DealTasks | DealShift


def run(job: Job) -> Any:
    """What to hand to `accept` along with the job."""
    if isinstance(job, Solve):
        return solve(job.puzzle, SOLVE_LIMITS)
    if isinstance(job, DealShift):
        return shifts.deal_round(job.deal, job.puzzle, job.pars, job.count, job.last_number, job.night)
    return endless.deal_tasks(job.deal, job.puzzle, job.first, job.last_number, job.earlier)


class NeedsSearches(ABC):
    """Whenever no job is under way: take `job()`, `run` it elsewhere and `accept` the result, however late."""

    @abstractmethod
    def job(self) -> Job | None: ...

    @abstractmethod
    def accept(self, job: Job, result: Any) -> None: ...

    def settle(self) -> None:
        """Run every job here and now."""
        while job := self.job():
            self.accept(job, run(job))
