"""Imagined dice for looking ahead. They have nothing to do with the dice of the game being played."""

import random
from functools import cache

from game.werks.config import MAX_DICE, MAX_LOCOMOTIVES

_POOL_SIZE = 1 << 13
_ROW = MAX_LOCOMOTIVES + 2


@cache
def _handfuls() -> list[tuple[int, ...]]:
    # `random()` alone is promised to give the same numbers in every Python version.
    draw = random.Random(0).random
    handfuls = [tuple(int(draw() * 6) + 1 for _ in range(MAX_DICE)) for _ in range(_POOL_SIZE)]
    return handfuls + handfuls[:_ROW]


class Future:
    """One way the dice might fall.

    Each space has its own dice for each round, so two plans tried on the same future meet the same luck.
    """

    __slots__ = ("_pool", "_start", "_stride")

    def __init__(self, number: int) -> None:
        self._pool = _handfuls()
        self._start = number * 2731 % _POOL_SIZE
        self._stride = _ROW + number % 997

    def market(self, round_number: int) -> list[tuple[int, ...]]:
        """The faces that each space would roll in that round's market phase, by locomotive id."""
        start = (self._start + round_number * self._stride) % _POOL_SIZE
        return self._pool[start : start + _ROW]

    def first_order(self, locomotive: int) -> int:
        return self._pool[self._start + locomotive][0]
