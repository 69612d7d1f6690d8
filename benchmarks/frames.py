"""What the frame benchmarks share: a driver that times its frames, and a report against a bare frame."""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from game.ui.drawing.images import blank
from tools.driver import Driver

FULL_HD = (1920, 1080)


class TimedDriver(Driver):
    """Records the CPU time of every frame that drew: events, layout, autosave and painting."""

    def __init__(self) -> None:
        super().__init__(FULL_HD, real_workers=True)
        self.milliseconds: list[float] = []

    def frame(self, seconds: float = 1 / 60) -> bool:
        start = time.thread_time()
        drew = super().frame(seconds)
        if drew:
            self.milliseconds.append((time.thread_time() - start) * 1000)
        return drew

    def report(self, name: str, budget: float) -> None:
        """Print the frames recorded so far, and start afresh."""
        times, self.milliseconds = sorted(self.milliseconds), []
        median, worst_in_100 = statistics.median(times), times[int(len(times) * 0.99)]
        within = sum(each < budget for each in times) / len(times)
        print(
            f"{name}: {len(times):,} frames, median {median:.1f} ms, 99th percentile {worst_in_100:.1f} ms "
            f"({worst_in_100 / _bare_frame():.1f} times one full-screen copy), {within:.1%} under {budget:g} ms"
        )


@contextmanager
def timed_driver() -> Iterator[TimedDriver]:
    """The application at 1920x1080, with real workers and an empty user folder."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["WERKHAUS_HOME"] = home
        driver = TimedDriver()
        try:
            yield driver
        finally:
            driver.close()


def _bare_frame() -> float:
    source, target = blank(FULL_HD, opaque=True), blank(FULL_HD, opaque=True)
    source.fill("white")
    start = time.thread_time()
    for _ in range(200):
        target.blit(source, (0, 0))
    return (time.thread_time() - start) * 1000 / 200
