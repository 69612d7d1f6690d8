"""Seeded chance that gives the same numbers on every machine and Python version."""

import hashlib
import os
from collections.abc import MutableSequence, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
MAX_SEED = 10**20
_MASK = (1 << 64) - 1


class Chance:
    """SplitMix64. `Chance(seed, "dice", 7)` is a stream of its own, independent of `Chance(seed, "dice", 8)`."""

    __slots__ = ("_state",)

    def __init__(self, *seed: int | str) -> None:
        digest = hashlib.sha256("\x1f".join(map(str, seed)).encode()).digest()
        self._state = int.from_bytes(digest[:8], "big")

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * bound) >> 64

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def fraction(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def fresh_seed() -> int:
    """A seed short enough to read out to a friend."""
    return int.from_bytes(os.urandom(4), "big") % 1_000_000
