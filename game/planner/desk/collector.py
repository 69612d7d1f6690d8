"""Keeps Python's garbage collector from stalling the window.

A history is several hundred thousand objects that never become garbage while the plan is open, and a full collection
would walk them all, for a fifth of a second, in the middle of some frame.
"""

import gc


def set_aside_survivors() -> None:
    """Leave all that exists now out of later collections. It is still freed once nothing refers to it."""
    gc.freeze()


def take_back_survivors() -> None:
    """Let the collector find the cycles among them again, such as those of a warehouse that has been closed."""
    gc.unfreeze()
