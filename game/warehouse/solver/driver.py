"""Shares the effort between the exact search and its helpers, and says what has been proved."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Literal

from game.warehouse.model import Puzzle
from game.warehouse.rules import is_relocation
from game.warehouse.solver.astar import AStar
from game.warehouse.solver.beam import beam_search
from game.warehouse.solver.coding import encode
from game.warehouse.solver.easier import EasierPuzzles
from game.warehouse.solver.effort import Effort, Limits, OutOfEffort
from game.warehouse.solver.space import Node, Space

Status = Literal["optimal", "solved", "impossible", "unknown"]

NO_SOLUTION = 1_000_000
FIRST_ROUND = 600
"""The nodes that A* gets before any helper has a turn. Most puzzles need fewer."""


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
    with _collector_paused():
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
        self._impossible = False
        self._width = 1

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
        self._impossible = self.space.packing.never_fits()
        search = AStar(self.space)
        easier = None
        allowance = FIRST_ROUND
        while self._search(search, allowance):
            if self._limits.anytime:
                self._probe(allowance // 4)
                if not self.best:
                    easier = easier or EasierPuzzles(self.space.piles)
                    self._impossible = easier.prove_impossible(allowance // 2, self._effort)
            allowance *= 2

    def _search(self, search: AStar, allowance: int) -> bool:
        """Give A* a turn. Returns whether it wants another."""
        stride = max(1, 20_000 // len(self.space.root[0]) ** 2)
        while allowance > 0 and not self.settled:
            spent = search.advance(min(allowance, stride), self.known)
            self.best = search.goal or self.best
            self.bound = self.known if search.exhausted and self.best else min(search.bound, self.known)
            self._impossible = search.exhausted and not self.best
            allowance -= spent
            self._effort.spend(spent)
        return not self.settled

    def _probe(self, allowance: int) -> None:
        """Run ever wider beams until they have had their share."""
        until = self._effort.nodes + allowance
        while self._effort.nodes < until and not self.settled:
            self.best = beam_search(self.space, self._width, self.known, self._effort) or self.best
            self._width *= 2
            break


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A search makes millions of tuples and no cycles, so the garbage collector would only waste time on them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
