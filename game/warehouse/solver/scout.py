"""Finds good solutions early, with no proof. They answer when time runs out, and they let A* stop sooner.

This is cyclic best-first search: each phase has its own queue, and the phases take turns. The first round is a greedy
dive, and every later one tries the next best idea at each stage, so that a dead end never holds up the search.
"""

from heapq import heappop, heappush, nsmallest

from game.warehouse.solver.coding import NONE
from game.warehouse.solver.space import DOCK, Node, Space, Step

MOST_LIFTS = 4
TURN = 20
"""The positions that a phase may open before the next has its turn."""
BEST_STEPS = 48
"""The most steps kept from one position."""

Rated = tuple[int, int, int, int, int, Step]
"""What the queues are sorted by (see `_expand`), the step's bound, and the step."""


class Scout:
    def __init__(self, space: Space) -> None:
        self.goal: Node | None = None
        self.exhausted = False
        self._space = space
        self._queues: list[list[Rated]] = [[] for _ in range(space.end)]
        self._fewest: dict[tuple[tuple[int, ...], int], int] = {}
        self._phase = space.root[1]
        self._turn = 0
        self._age = 0
        self._expand(space.root, 1 << 30)

    @property
    def positions(self) -> int:
        return len(self._fewest)

    @property
    def steps(self) -> int:
        return sum(map(len, self._queues))

    def advance(self, allowance: int, known: int) -> int:
        """Look at up to `allowance` steps, for solutions of fewer than `known` moves. Returns how many it looked at."""
        for spent in range(allowance):
            if not (self._queues[self._phase] and self._turn < TURN) and not self._next_phase():
                self.exhausted = True
                return spent
            *_, least, step = heappop(self._queues[self._phase])
            if least >= known:
                continue
            node = self._space.take(*step)
            earlier = self._fewest.get(node[:2])
            # Until there is a solution to improve on, a shorter way to a known position is no news.
            if earlier is not None and (earlier <= node[2] or self.goal is None):
                continue
            if node[1] == self._space.end:
                self.goal, self._turn = node, TURN
                return spent + 1
            self._expand(node, known)
            self._turn = self._turn + 1 if node[1] == self._phase else 0
            self._phase = node[1]
        return allowance

    def _next_phase(self) -> bool:
        self._turn = 0
        for _ in self._queues:
            self._phase = (self._phase + 1) % len(self._queues)
            if self._queues[self._phase]:
                return True
        return False

    def _expand(self, node: Node, known: int) -> None:
        """Queue the steps: by bound and boxes left on the ordered one, then the deepest, the snuggest, the newest."""
        space, piles = self._space, self._space.piles
        stacks, phase, moves, _, _, _ = node
        self._fewest[stacks, phase] = moves
        buried, cover = self._cover(node)
        welcomed = [piles.welcomes[pile].bit_count() for pile in stacks]
        rated: list[Rated] = []
        for least, step in space.steps(node, space.estimate(node, MOST_LIFTS)):
            if least < known:
                _, source, target = step
                made = moves + (source != DOCK)
                covered = -1 if source == DOCK else cover - (source == buried) + (target == buried)
                # A box that has to block again should block what leaves last.
                blocks = source != DOCK and not piles.welcomes[stacks[target]] & piles.top_bit[stacks[source]]
                fit = len(space.coding.size) - welcomed[target] if blocks else welcomed[target]
                self._age -= 1
                rated.append((3 * (least + covered) - made, -made, fit, self._age, least, step))
        for each in rated if len(rated) <= BEST_STEPS else nsmallest(BEST_STEPS, rated):
            heappush(self._queues[phase], each)

    def _cover(self, node: Node) -> tuple[int | None, int]:
        """Which pile holds the box that is ordered now, and how many boxes stand on it."""
        piles, wanted = self._space.piles, self._space.coding.wanted[node[1]]
        for index, pile in enumerate(node[0]):
            if wanted != NONE and piles.orders[pile] >> wanted & 1:
                count = 0
                while piles.top[pile] != wanted:
                    count, pile = count + 1, piles.below[pile]
                return index, count
        return None, 0
