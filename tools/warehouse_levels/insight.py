"""Measures whether a level holds an insight, by how a greedy player fares on it."""

from dataclasses import replace

from game.warehouse import rules
from game.warehouse.model import Puzzle
from game.warehouse.solver import Limits, solve
from game.warehouse.solver.coding import encode
from game.warehouse.solver.space import Node, Space

MAX_POSITIONS = 40_000


class TooWide(Exception):
    """The greedy player has too many choices to try them all."""


def task_by_task(puzzle: Puzzle, most: int = 999) -> int | None:
    """The moves taken by solving each task as if it were the last. None if that gets stuck, or takes over `most`."""
    position = puzzle.start()
    while position.task:
        limits = Limits(most_moves=most - position.moves, anytime=False)
        solution = solve(replace(position.remainder(), tasks=(position.task,)), limits)
        if solution.par is None:
            return None
        for action in solution.actions:
            rules.apply(position, action)
    return position.moves if position.moves <= most else None


def greedy_luck(puzzle: Puzzle, par: int) -> float:
    """The chance of `par` moves or fewer by doing each task in the fewest, and choosing among equal ways at random.

    At 0, every greedy way loses: some task has to be done the long way round, for the sake of a later one.
    """
    return _Greedy(Space(encode(puzzle)), par).luck()


class _Greedy:
    def __init__(self, space: Space, par: int) -> None:
        self._space = space
        self._par = par
        self._known: dict[object, float] = {}
        self._positions = 0

    def luck(self, node: Node | None = None) -> float:
        node = node or self._space.root
        _, phase, _, floor, _, _ = node
        lifts, layers, _ = self._space.estimate(node, self._par + 1)
        if floor + max(lifts, layers) > self._par:
            return 0
        if phase == self._space.end:
            return 1
        if node[:3] not in self._known:
            ends = self._quickest_ends(node)
            self._known[node[:3]] = sum(map(self.luck, ends)) / max(1, len(ends))
        return self._known[node[:3]]

    def _quickest_ends(self, start: Node) -> list[Node]:
        """Every position in which the fewest moves for the task in hand can leave the warehouse."""
        space, seen, layer = self._space, {start[:2]}, [start]
        while layer and layer[0][2] <= self._par:
            fresh = []
            for node in layer:
                for _, step in space.steps(node, (0, 0, [])):
                    after = space.take(*step)
                    if after[:2] not in seen:
                        seen.add(after[:2])
                        fresh.append(after)
            self._positions += len(fresh)
            if self._positions > MAX_POSITIONS:
                raise TooWide
            if ends := [node for node in fresh if node[1] > start[1]]:
                return ends
            layer = fresh
        return []
