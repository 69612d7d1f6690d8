"""How much a server puts up with."""

import time
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    """docs/werks/server.md explains each. `serve --limit NAME=N` changes one."""

    connections: int = 2000
    connections_per_address: int = 60
    connections_per_seat: int = 4
    spectators: int = 20
    tables: int = 2000
    rate: int = 30
    burst: int = 200
    unread_kib: int = 128
    greeting_seconds: int = 10
    idle_days: int = 90
    lobby_days: int = 14
    away_seconds: int = 30
    dawdling_seconds: int = 300
    daily_hours: int = 48


class Allowance:
    """A token bucket. Refused requests go on draining it, so that a flood can be told from haste."""

    __slots__ = ("_burst", "_level", "_rate", "_time")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._level, self._time = rate, burst, burst, time.monotonic()

    @property
    def flooded(self) -> bool:
        return self._level < -self._burst

    def spend(self, cost: float = 1) -> bool:
        now = time.monotonic()
        level, self._time = min(self._burst, self._level + (now - self._time) * self._rate), now
        enough = level >= min(cost, self._burst)
        self._level = level - (cost if enough else 1)
        return enough
