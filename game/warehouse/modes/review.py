"""Where the player's line and the best one part."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.session import Session
from game.warehouse import rules
from game.warehouse.model import Puzzle
from game.warehouse.modes.advice import AdviceBook
from game.warehouse.modes.jobs import Solve


@dataclass(frozen=True, slots=True)
class Parting:
    step: int
    """The session's step at the last position that was on the best line."""
    puzzle: Puzzle
    """That position, with the tasks that were then in view."""
    played: str
    best: tuple[str, ...]
    lost: int | None
    """The moves that the played action cost, or None if it made the rest impossible."""


def find_parting(session: Session[Any], book: AdviceBook, steps: Iterable[int]) -> Parting | Solve | None:
    """The first of these steps that lost a move, or else the search that it takes to tell."""
    for step in steps:
        before, played = session.state_at(step).remainder(), session.log[step]
        after = rules.played(before, [played])
        best, rest = book.about(before), book.about(after.remainder())
        if best is None or rest is None:
            return Solve(after.remainder() if best else before)
        if best.status == "impossible":
            continue
        if best.status != "optimal" or rest.status not in ("optimal", "impossible"):
            break
        lost = None if rest.status == "impossible" else after.moves + rest.moves - best.moves
        if lost != 0:
            return Parting(step, before, played, best.actions, lost)
    return None


def tasks_played(actions: Sequence[str]) -> list[list[int]]:
    """The steps at which the player handled a box, task by task. The last list is for the task in hand."""
    tasks: list[list[int]] = [[]]
    for step, action in enumerate(actions):
        if rules.is_handling(action):
            tasks[-1].append(step)
            if not rules.is_relocation(action):
                tasks.append([])
    return tasks
