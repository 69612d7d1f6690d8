"""Keeps Python's garbage collector out of the way of work that makes many objects and almost no garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def set_aside_survivors() -> None:
    """Leave all that exists now out of later collections. It is still freed once nothing refers to it.

    A full collection over a plan's history takes a fifth of a second, and would fall in the middle of some frame.
    """
    gc.freeze()


def take_back_survivors() -> None:
    """Let the collector find the cycles among them again, such as those of a warehouse that has been closed."""
    gc.unfreeze()
