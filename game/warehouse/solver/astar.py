"""The exact search: A* that makes a position, and bounds it properly, only when its turn has come."""

from collections import defaultdict

from game.warehouse.solver.space import DOCK, Node, Space, Step

AGAIN = -2
"""In place of a step's source: the node itself, put back because its bound was too high at the time."""
NARROW_GROWTH = 4
"""A puzzle is narrow if its positions grow by less than this factor over three bounds."""
MAX_SORTED = 300_000
"""Sorting more steps than this would keep the search from its clock for too long."""


class AStar:
    def __init__(self, space: Space) -> None:
        self.bound = space.root[3]
        """No solution has fewer moves than this."""
        self.goal: Node | None = None
        self.exhausted = False
        self._space = space
        self._sizes: list[int] = []
        """How many positions there were as each bound was finished."""
        self._narrow = False
        self._waiting: defaultdict[int, list[Step]] = defaultdict(list)
        self._waiting[self.bound].append((space.root, AGAIN, DOCK))
        self._fewest: list[dict[tuple[int, ...], int]] = [{} for _ in range(space.end + 1)]
        self._fewest[space.root[1]][space.root[0]] = 0

    @property
    def positions(self) -> int:
        return sum(map(len, self._fewest))

    @property
    def steps(self) -> int:
        return sum(map(len, self._waiting.values()))

    def advance(self, allowance: int, known: int) -> int:
        """Look at up to `allowance` steps, for solutions of fewer than `known` moves. Returns how many it looked at."""
        take, estimate, steps = self._space.take, self._space.estimate, self._space.steps
        waiting, fewest, bound, end = self._waiting, self._fewest, self.bound, self._space.end
        current, narrow = waiting[bound], self._narrow
        for spent in range(allowance):
            if not current:
                self._raise_bound()
                return spent
            # The newest first: on the last bound this dives for the goal.
            node, source, target = current.pop()
            if source != AGAIN:
                node = take(node, source, target)
            stacks, phase, moves, floor, _, _ = node
            seen = fewest[phase]
            if seen.get(stacks, known) <= moves - (source == AGAIN):
                continue
            if phase == end:
                self.goal = node
                return spent + 1
            seen[stacks] = moves
            lifts, layers, _ = found = estimate(node, 0 if narrow else bound - floor + 1)
            least = floor + (lifts if lifts > layers else layers)
            if least > bound:
                if least < known:
                    waiting[least].append((node, AGAIN, DOCK))
                continue
            for least, step in steps(node, found):
                if least <= bound:
                    current.append(step)
                elif least < known:
                    waiting[least].append(step)
        return allowance

    def _raise_bound(self) -> None:
        del self._waiting[self.bound]
        sizes = self._sizes
        sizes.append(self.positions)
        # Counting lifts doubles the cost of a position, which is wasted where the positions hardly multiply.
        self._narrow = self._narrow or (len(sizes) > 5 and 100 < sizes[-1] < NARROW_GROWTH * sizes[-4])
        self.exhausted = not self._waiting
        if self._waiting:
            self.bound = min(self._waiting)
            steps = self._waiting[self.bound]
            # If this bound is the par, the positions furthest on are the likeliest to lead to the goal.
            if len(steps) <= MAX_SORTED:
                steps.sort(key=lambda step: step[0][1:3])
