"""What the solver has said about positions, so that it is never asked the same thing twice."""

from dataclasses import dataclass, replace

from game.warehouse import rules
from game.warehouse.model import Puzzle
from game.warehouse.solver import Solution, Status

MAX_REMEMBERED = 2_000


@dataclass(frozen=True, slots=True)
class Advice:
    status: Status
    actions: tuple[str, ...] = ()

    @property
    def moves(self) -> int:
        return sum(map(rules.is_relocation, self.actions))


class AdviceBook:
    def __init__(self) -> None:
        self._known: dict[Puzzle, Advice] = {}

    def about(self, puzzle: Puzzle) -> Advice | None:
        return self._known.get(replace(puzzle, name="")) if puzzle.tasks else Advice("optimal")

    def learn(self, puzzle: Puzzle, solution: Solution) -> None:
        """A solution also answers for every position along its way, so following hints needs no more searching."""
        while len(self._known) > MAX_REMEMBERED:
            del self._known[next(iter(self._known))]
        position, actions = puzzle.start(), rules.postponed(solution.actions)
        self._known[position.remainder()] = Advice(solution.status, actions)
        for step, action in enumerate(actions[: MAX_REMEMBERED // 2], 1):
            rules.apply(position, action)
            self._known[position.remainder()] = Advice(solution.status, actions[step:])
