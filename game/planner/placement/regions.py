"""Where the free room of a shelf starts. The planner never looks for holes."""

from game.planner.model import Shelf, Vector
from game.planner.syntax.locations import Modes


def origins(shelf: Shelf, modes: Modes) -> tuple[Vector, ...]:
    """The corners from which the partition modes may fill, in the order written and without repeats."""
    found: list[Vector] = []
    for mode in modes:
        if mode == "right":
            found.append((shelf.reach(0), 0.0, 0.0))
        elif mode == "above":
            found.append((0.0, 0.0, shelf.reach(2)))
        elif mode == "behind":
            found.append((0.0, shelf.reach(1), 0.0))
        elif mode == "best":
            steps = staircase(shelf)
            found += steps[1:-1] or steps
        else:
            steps, number = staircase(shelf), int(mode.removeprefix("corner"))
            found.append(steps[number - 1 if 1 <= number <= len(steps) else 0])
    return tuple(dict.fromkeys(found))


def staircase(shelf: Shelf) -> list[Vector]:
    """The inner corners of the staircase that the boxes make, from the top left to the bottom right."""
    outer: list[tuple[float, float]] = []
    for x, z in sorted({(x, z) for x, _, z in shelf.corners()}, reverse=True):
        if not outer or (z > outer[-1][1] and x < outer[-1][0]):
            outer.append((x, z))
    outer.reverse()
    xs, zs = [0.0, *(x for x, _ in outer)], [*(z for _, z in outer), 0.0]
    return [(x, 0.0, z) for x, z in zip(xs, zs, strict=True)]
