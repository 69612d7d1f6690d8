"""Short eased animations."""

import math
from collections.abc import Callable

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return (1 - math.cos(math.pi * t)) / 2


def overshoot(t: float) -> float:
    """Goes a little too far and comes back, like a spring."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


class Tween:
    """`value` goes from 0 to 1. Read it while drawing."""

    def __init__(self, seconds: float, done: Callable[[], object] | None, ease: Ease, delay: float) -> None:
        self.running = True
        self._seconds = seconds
        self._elapsed = -delay
        self._done = done
        self._ease = ease

    @property
    def started(self) -> bool:
        return self._elapsed >= 0

    @property
    def value(self) -> float:
        return 1.0 if self._elapsed >= self._seconds else self._ease(max(0.0, self._elapsed) / (self._seconds or 1))

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        if self.running and self._elapsed >= self._seconds:
            self.running = False
            if self._done:
                self._done()

    def cancel(self) -> None:
        """Stop without calling `done`."""
        self.running = False


class Tweens:
    """The animations of one scene."""

    def __init__(self) -> None:
        self._tweens: list[Tween] = []

    @property
    def running(self) -> bool:
        return any(tween.running for tween in self._tweens)

    def start(
        self, seconds: float, done: Callable[[], object] | None = None, ease: Ease = ease_out, delay: float = 0
    ) -> Tween:
        self._tweens.append(Tween(seconds, done, ease, delay))
        return self._tweens[-1]

    def advance(self, seconds: float) -> None:
        for tween in list(self._tweens):
            tween.advance(seconds)
        self._tweens = [tween for tween in self._tweens if tween.running]

    def finish(self) -> None:
        """Skip to the end of those that are running now."""
        self.advance(math.inf)

    def cancel(self) -> None:
        for tween in self._tweens:
            tween.cancel()
