"""Plain search: the baseline for the solver's speed, and the oracle that its tests hold it against.

Uniform-cost search that treats equal shelves, and equal boxes that nobody orders, as interchangeable. It shares no
code with the solver.
"""

import time
from collections import deque
from collections.abc import Iterator

from game.warehouse.model import Box, Delivery, Order, Puzzle
from game.warehouse.rulebook import rulebook

Crate = tuple[int, int, str]
"""A box's number (-1 if nobody orders it), the rank of its size, and its colour."""
Rack = tuple[str, int, tuple[Crate, ...]]
State = tuple[int, tuple[Rack, ...]]


class GaveUp(Exception):
    """Plain search ran out of time or states."""


def plain_par(puzzle: Puzzle, seconds: float = float("inf"), states: int = 10**9) -> int | None:
    """The fewest relocations, or None if the puzzle is impossible."""
    ordered = {task.box_id for task in puzzle.tasks if isinstance(task, Order)}

    def crate(box: Box) -> Crate:
        return box.id if box.id in ordered else -1, rulebook().sizes.index(box.size), box.colour

    tasks = [crate(task.box) if isinstance(task, Delivery) else task.box_id for task in puzzle.tasks]
    racks = [(s.colour, s.height, tuple(map(crate, b))) for s, b in zip(puzzle.shelves, puzzle.stacks, strict=True)]
    start: State = (0, tuple(sorted(racks)))
    fewest = {start: 0}
    waiting = deque([(0, start)])
    deadline = time.process_time() + seconds
    looked_at = 0
    while waiting:
        cost, state = waiting.popleft()
        if cost > fewest[state]:
            continue
        if state[0] == len(tasks):
            return cost
        looked_at += 1
        if looked_at > states or (looked_at % 1024 == 0 and time.process_time() > deadline):
            raise GaveUp
        for price, after in _following(state, tasks[state[0]]):
            if cost + price < fewest.get(after, cost + 2):
                fewest[after] = cost + price
                (waiting.append if price else waiting.appendleft)((cost + price, after))
    return None


def _following(state: State, task: Crate | int) -> Iterator[tuple[int, State]]:
    phase, racks = state
    if isinstance(task, tuple):
        for after in _placements([*racks], task, -1):
            yield 0, (phase + 1, after)
    for source, (colour, height, crates) in enumerate(racks):
        if crates:
            rest = [*racks]
            rest[source] = (colour, height, crates[:-1])
            if crates[-1][0] == task:
                yield 0, (phase + 1, tuple(sorted(rest)))
            for after in _placements(rest, crates[-1], source):
                yield 1, (phase, after)


def _placements(racks: list[Rack], crate: Crate, source: int) -> Iterator[tuple[Rack, ...]]:
    taken = rulebook().shelf_colours
    for target, (colour, height, crates) in enumerate(racks):
        fits = len(crates) < height and (not crates or crates[-1][1] >= crate[1])
        if fits and target != source and crate[2] in taken[colour]:
            after = racks[:]
            after[target] = (colour, height, (*crates, crate))
            yield tuple(sorted(after))
