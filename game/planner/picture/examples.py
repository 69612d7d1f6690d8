"""The example plans that come with the planner."""

from pathlib import Path
from typing import NamedTuple

from game.core.saving.paths import data_path


class Example(NamedTuple):
    name: str
    title: str
    blurb: str
    path: Path


EXAMPLES = (
    Example(
        "harbour",
        "Harbour Home & Garden",
        "A week in a warehouse of 3,500 boxes",
        data_path("plans", "harbour", "plan.org"),
    ),
    Example(
        "shoe-shop",
        "A shoe shop's stockroom",
        "Pick faces, refills and split shelves",
        data_path("plans", "shoe-shop.org"),
    ),
    Example("garage", "A garage", "The smallest useful plan", data_path("plans", "garage.org")),
)
"""The first is the one that the planner opens with."""
