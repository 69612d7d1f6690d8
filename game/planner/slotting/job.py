"""What the user asks of the search."""

from typing import Literal, NamedTuple

Goal = Literal["put-away", "consolidate", "clear", "improve"]
Preference = Literal["together", "space", "picking"]
GOALS: tuple[Goal, ...] = ("put-away", "consolidate", "clear", "improve")
PREFERENCES: tuple[Preference, ...] = ("together", "space", "picking")
USUAL_EFFORT = 10
MOST_EFFORT = 10_000

Product = tuple[str, str]
"""A style and a content."""


class Job(NamedTuple):
    """Boxes and shelves are given by id, and None leaves the choice to the goal."""

    goal: Goal = "put-away"
    prefer: Preference = "together"
    boxes: frozenset[int] | None = None
    """Those that may move. To put away, that is otherwise what waits; for the other goals, what is stored."""
    sources: frozenset[int] | None = None
    """Only the boxes on these shelves may move."""
    targets: frozenset[int] | None = None
    most_moves: int | None = None
    """Of boxes that are stored already."""
    effort: int = USUAL_EFFORT
    seed: int = 0
    pinned: frozenset[int] = frozenset()
    """Boxes that stay where they are, besides those that the plan pins."""
    refused: frozenset[tuple[Product, int]] = frozenset()
    """Products, each with a shelf that it may not go to."""
