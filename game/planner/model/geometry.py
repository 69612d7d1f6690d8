"""Sizes, offsets and orientations. In a shelf, x runs along its length, y into its depth and z upwards."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

Vector = tuple[float, float, float]

ORIGIN: Vector = (0.0, 0.0, 0.0)
SIDES = ("length", "width", "height")
TOLERANCE = 1e-5
ORIENTATIONS = "^'=|>@"
"""An orientation is one of these symbols, and a list of orientations is a string of them."""
DEFAULT_ORIENTATIONS = "=|"
PARTNER = {"^": ">", ">": "^", "=": "|", "|": "=", "'": "@", "@": "'"}
"""The same box turned a quarter, as seen from the aisle."""
TURNS: dict[str, Callable[[Vector], Vector]] = {
    "^": itemgetter(0, 1, 2),
    ">": itemgetter(2, 1, 0),
    "=": itemgetter(0, 2, 1),
    "|": itemgetter(1, 2, 0),
    "'": itemgetter(1, 0, 2),
    "@": itemgetter(2, 0, 1),
}


class Option(NamedTuple):
    """One way in which a rule lets boxes be stacked. Limits count boxes, and None is no limit."""

    orientation: str
    may_mix: bool = True
    least_depth: int = 0
    most_depth: int = 1
    most_columns: int | None = None
    most_levels: int | None = None


class Rule(NamedTuple):
    """A line of an Orientations section."""

    selector: str
    options: tuple[Option, ...]


def turn(size: Vector, orientation: str) -> Vector:
    """The room that a box of this length, width and height takes along x, y and z."""
    return TURNS[orientation](size)


def plus(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def outermost(a: Vector, b: Vector) -> Vector:
    (x, y, z), (other_x, other_y, other_z) = a, b
    return other_x if other_x > x else x, other_y if other_y > y else y, other_z if other_z > z else z


def volume(size: Vector) -> float:
    return size[0] * size[1] * size[2]


def overlap(near: Vector, far: Vector, other_near: Vector, other_far: Vector) -> bool:
    """Whether two blocks, each given by opposite corners, share some room inside the shelf."""
    return (
        min(far[0], other_far[0]) > max(0, near[0], other_near[0]) + TOLERANCE
        and min(far[2], other_far[2]) > max(0, near[2], other_near[2]) + TOLERANCE
        and min(far[1], other_far[1]) > max(0, near[1], other_near[1]) + TOLERANCE
    )
