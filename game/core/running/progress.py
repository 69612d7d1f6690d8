"""A progress bar on stderr for commands that turn out to take a while."""

import sys
import time
from types import TracebackType
from typing import Any, Self

QUIET_SECONDS = 1.0
LOG_EVERY_SECONDS = 5.0


class Progress:
    """Use as `with Progress("Rendering") as progress: progress(done, total)`.

    A quick command shows nothing and never imports tqdm. When stderr is not a terminal, it gets an occasional line.
    """

    def __init__(self, title: str, unit: str = "step") -> None:
        self._title = title
        self._unit = unit
        self._is_terminal = sys.stderr.isatty()
        self._due = time.monotonic() + (QUIET_SECONDS if self._is_terminal else LOG_EVERY_SECONDS)
        self._bar: Any = None

    def __call__(self, done: int, total: int) -> None:
        if self._bar is not None:
            self._bar.total = total
            self._bar.update(done - self._bar.n)
        elif time.monotonic() < self._due:
            return
        elif self._is_terminal:
            from tqdm import tqdm

            self._bar = tqdm(desc=self._title, total=total, initial=done, unit=self._unit, leave=False)
        else:
            print(f"{self._title}: {done:,} of {total:,} ({done / max(total, 1):.0%})", file=sys.stderr)
            self._due = time.monotonic() + LOG_EVERY_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if self._bar is not None:
            self._bar.close()
