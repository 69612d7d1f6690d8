"""How much a search may spend, and how much it has spent."""

import time
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    """With no `seconds`, a search gives the same answer on every machine."""

    seconds: float | None = None
    """CPU time."""
    nodes: int | None = None
    megabytes: int = 1024
    most_moves: int | None = None
    """Give up as soon as the par is proved to be higher than this."""
    anytime: bool = True
    """Whether to spend effort on answers that are not proved shortest, and on shortcuts to "impossible"."""


class OutOfEffort(Exception):
    """The time or the node budget has run out."""


class Effort:
    def __init__(self, limits: Limits) -> None:
        self.nodes = 0
        self._limits = limits
        self._began = time.process_time()

    @property
    def seconds(self) -> float:
        return time.process_time() - self._began

    def spend(self, nodes: int) -> None:
        """Record work that has been done. Raises OutOfEffort once there should be no more."""
        self.nodes += nodes
        limits = self._limits
        if limits.nodes is not None and self.nodes >= limits.nodes:
            raise OutOfEffort
        if limits.seconds is not None and self.seconds >= limits.seconds:
            raise OutOfEffort
