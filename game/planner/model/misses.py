"""Why a move left a box over."""

from enum import Enum
from typing import NamedTuple


class Miss(Enum):
    NO_SHELF = "no shelf"
    """The location names none."""
    TOO_BIG = "too big"
    """For every shelf of the location, even when empty."""
    FULL = "full"
    RULE = "rule"
    """Its orientation rule limits how many may stand on a shelf."""
    BREAK = "break"
    """Its `@start` tag asks for a new slot, slice or shelf."""
    ONE_PART = "one part"
    """There is room, but a move fills only one part of a shelf at a time."""
    SENT = "sent"
    """No move failed: a line put it on the error shelf."""


class Shortfall(NamedTuple):
    distance: tuple[int, float]
    """The smaller, the nearer the box came to a place."""
    miss: Miss
    reason: str
