"""Measures whether a level holds an insight, by how a greedy player fares on it."""

from dataclasses import replace

from game.warehouse.model import Box, Delivery, Puzzle
from game.warehouse.solver.coding import encode
from game.warehouse.solver.space import Node, Space

MAX_POSITIONS = 40_000


class TooWide(Exception):
    """The greedy player has too many choices to try them all."""


def greedy_luck(puzzle: Puzzle, par: int) -> float:
    """The chance of making par by doing each task in the fewest moves, and choosing among equal ways at random.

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


def without(puzzle: Puzzle, idea: str) -> Puzzle:
    """The puzzle with one rule made harmless: "sizes", "colours", or one colour of shelf."""

    def plain(box: Box) -> Box:
        return replace(box, size="medium") if idea == "sizes" else box

    shelves = (replace(each, colour="white") if idea in (each.colour, "colours") else each for each in puzzle.shelves)
    tasks = (Delivery(plain(task.box)) if isinstance(task, Delivery) else task for task in puzzle.tasks)
    return Puzzle(tuple(shelves), tuple(tuple(map(plain, stack)) for stack in puzzle.stacks), tuple(tasks))
