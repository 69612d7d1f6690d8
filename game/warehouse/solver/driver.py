"""Shares the effort between the exact search and its helpers, and says what has been proved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from game.core.reading.text import MIB
from game.core.running.collector import collector_paused
from game.warehouse.model import Puzzle
from game.warehouse.rules import is_relocation
from game.warehouse.solver.astar import AStar
from game.warehouse.solver.coding import encode
from game.warehouse.solver.easier import EasierPuzzles
from game.warehouse.solver.effort import Effort, Limits, OutOfEffort
from game.warehouse.solver.scout import Scout
from game.warehouse.solver.space import Node, Space

Status = Literal["optimal", "solved", "impossible", "unknown"]

NO_SOLUTION = 1_000_000
FIRST_ROUND = 600
"""The nodes that A* gets before any helper has a turn. Most puzzles need fewer."""
MAX_EASIER_POSITIONS = 16_000
"""Easier puzzles are of no use unless they are small."""
HELPER_SHARE = 12
"""A* gets this many nodes for each that a helper gets."""
DIVE = 8
"""The nodes that the scout gets for each task at the least, which is enough for a first answer if there is room."""
BYTES_PER_POSITION, BYTES_PER_STEP, BYTES_PER_SCOUT_STEP = 330, 80, 300
STRIDE = 10_000
"""Divided by the square of the number of shelves: the nodes between two looks at the limits."""


@dataclass(frozen=True, slots=True)
class Solution:
    status: Status
    actions: tuple[str, ...] = ()
    lower_bound: int = 0
    """No solution has fewer relocations."""
    nodes: int = 0
    seconds: float = 0.0
    """CPU time."""

    @property
    def relocations(self) -> int | None:
        return sum(map(is_relocation, self.actions)) if self.status in ("optimal", "solved") else None

    @property
    def par(self) -> int | None:
        return self.relocations if self.status == "optimal" else None


def solve(puzzle: Puzzle, limits: Limits | None = None) -> Solution:
    """The best that can be found and proved within the limits. The puzzle must obey the rules."""
    limits = limits or Limits()
    effort = Effort(limits)
    with collector_paused():
        attempt = _Attempt(Space(encode(puzzle)), limits, effort)
        with suppress(OutOfEffort):
            attempt.run()
        status, bound = attempt.status, attempt.bound
        actions = tuple(attempt.space.actions(attempt.best)) if attempt.best else ()
        del attempt
    return Solution(status, actions, bound, effort.nodes, effort.seconds)


class _Attempt:
    def __init__(self, space: Space, limits: Limits, effort: Effort) -> None:
        self.space = space
        self.best: Node | None = None
        self.bound = 0
        self._limits = limits
        self._effort = effort
        self._impossible = space.packing.never_fits()
        self._exact: AStar | None = AStar(space)
        self._scout: Scout | None = None
        self._stride = max(1, STRIDE // len(space.root[0]) ** 2)

    @property
    def known(self) -> int:
        return self.best[2] if self.best else NO_SOLUTION

    @property
    def status(self) -> Status:
        if self.best:
            return "optimal" if self.bound >= self.known else "solved"
        return "impossible" if self._impossible else "unknown"

    @property
    def settled(self) -> bool:
        too_long = self._limits.most_moves is not None and self.bound > self._limits.most_moves
        return self._impossible or self.bound >= self.known or too_long

    def run(self) -> None:
        """Rounds of doubling length. Raises OutOfEffort."""
        easier = EasierPuzzles(self.space.piles) if self._limits.anytime else None
        allowance = FIRST_ROUND
        while not self.settled:
            self._give_turn(self._prove, allowance)
            if easier:
                self._give_turn(self._explore, max(allowance // HELPER_SHARE, DIVE * self.space.end))
                if not self.best and not self.settled:
                    positions = min(allowance // HELPER_SHARE, MAX_EASIER_POSITIONS)
                    self._impossible = easier.prove_impossible(positions, self._effort)
            if self._exact is None and (self._scout is None or self._scout.exhausted):
                return
            allowance *= 2

    def _give_turn(self, advance: Callable[[int], int | None], allowance: int) -> None:
        while allowance > 0 and not self.settled and (spent := advance(min(allowance, self._stride))) is not None:
            allowance -= spent
            self._keep_within_memory()
            self._effort.spend(spent)

    def _prove(self, allowance: int) -> int | None:
        search = self._exact
        if search is None:
            return None
        spent = search.advance(allowance, self.known)
        self.best = search.goal or self.best
        self._impossible = search.exhausted and not self.best
        self.bound = self.known if search.exhausted and self.best else min(search.bound, self.known)
        return spent

    def _explore(self, allowance: int) -> int | None:
        self._scout = scout = self._scout or Scout(self.space)
        if scout.exhausted:
            return None
        spent = scout.advance(allowance, self.known)
        if scout.goal and scout.goal[2] < self.known:
            self.best = scout.goal
        return spent

    def _keep_within_memory(self) -> None:
        """At the cap the proof is given up, and its memory goes to the scout. At the cap again, the search ends."""
        used, per_position = self.space.memory, BYTES_PER_POSITION + 8 * len(self.space.root[0])
        for search, bytes_per_step in ((self._exact, BYTES_PER_STEP), (self._scout, BYTES_PER_SCOUT_STEP)):
            if search:
                used += search.positions * per_position + search.steps * bytes_per_step
        if used > self._limits.megabytes * MIB:
            if not self._exact:
                raise OutOfEffort
            self._exact = None
