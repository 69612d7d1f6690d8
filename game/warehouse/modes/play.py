"""What every way of playing has in common: actions, history, hints and dead ends."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.core.saving.saves import SaveFile
from game.core.session import Session
from game.warehouse import rules
from game.warehouse.model import Delivery, Order, Position, shelf_letter
from game.warehouse.modes.advice import Advice, AdviceBook
from game.warehouse.modes.jobs import Job, NeedsSearches, Solve

KIND = "warehouse"
SAVE_FORMAT = 1
"""The version of the config and the actions in a Warehouse save."""


@dataclass(frozen=True, slots=True)
class Outcome:
    won: bool
    headline: str
    moves: int
    par: int | None = None
    stars: int = 0
    hints: int = 0
    solution_shown: bool = False
    score: int = 0
    best: int = 0
    """The best score of an endless difficulty, or the fewest moves ever taken for this level."""
    new_best: bool = False
    streak: int = 0


@dataclass(frozen=True, slots=True)
class DeadEnd:
    message: str
    step: int | None
    """The step of the session to go back to, if there is a way back."""


class Play(NeedsSearches):
    """A game being played. It saves itself after everything that the player does."""

    mode: str
    subtitle = ""
    tip = ""
    code = ""
    scored = False

    def __init__(self, session: Session[Any]) -> None:
        self.session = session
        self._book = AdviceBook()
        self._hinted: tuple[str, ...] | None = None
        self._doomed: tuple[list[str], DeadEnd] | None = None
        """The actions that led into the dead end last found. It holds for as long as the log begins with them."""

    @property
    def title(self) -> str:
        return self.session.title

    @property
    def position(self) -> Position:
        position: Position = self.session.state
        return position

    @property
    def par(self) -> int | None:
        return None

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    def act(self, action: str) -> None:
        """Move, shelve or ship. Raises Refused."""
        rules.parse(action)
        self.session.apply(action)
        self._changed()

    @property
    def undo_refusal(self) -> str | None:
        return None if self.session.can_undo else "There is nothing to undo"

    @property
    def redo_refusal(self) -> str | None:
        return None if self.session.can_redo else "There is nothing to redo"

    def undo(self) -> None:
        if self.undo_refusal is None:
            self._undo()
            self._changed()

    def redo(self) -> None:
        if self.redo_refusal is None:
            self._redo()
            self._changed()

    def restart(self) -> None:
        """Back to the start. The hints stay noted, and redo brings the moves back unless the solution was shown."""
        self.session.jump(0)
        if self.solution_shown:
            self.session.forget_redos()
            self.session.notes["solution_shown"] = False
        self._changed()

    @property
    def hints(self) -> int:
        return int(self.session.notes.get("hints", 0))

    @property
    def solution_shown(self) -> bool:
        return bool(self.session.notes.get("solution_shown"))

    @property
    def advice(self) -> Advice | None:
        """What the solver makes of the position, or None if it has not been asked yet."""
        return Advice("impossible") if self.dead_end else self._book.about(self.position.remainder())

    @property
    def thinking(self) -> bool:
        return self.advice is None and not self.session.finished

    @property
    def help_refusal(self) -> str | None:
        advice = self.advice
        if self.session.finished:
            return "The game is over"
        if advice is not None and advice.status == "impossible":
            return "The remaining tasks cannot be done from here"
        if advice is not None and advice.status == "unknown":
            return "The solver found no way on in the time it had"
        return None

    def hint(self) -> str | None:
        """The next best action. Asking again before moving on does not count as another hint."""
        actions = self._plan()
        if actions and actions != self._hinted:
            self._hinted = actions
            self.session.notes["hints"] = self.hints + 1
            self._changed()
        return actions[0] if actions else None

    def solution(self) -> list[str]:
        """The best actions from here. Nothing done after this earns stars or points, until a restart."""
        actions = self._plan()
        if actions:
            self.session.notes["solution_shown"] = True
            self._changed()
        return list(actions)

    @property
    def dead_end(self) -> DeadEnd | None:
        if self._doomed and self.session.actions[: len(self._doomed[0])] == self._doomed[0]:
            return self._doomed[1]
        return None

    def go_back(self) -> None:
        """Return to just before the shelving or shipping that made the rest impossible."""
        if (dead_end := self.dead_end) and dead_end.step is not None:
            self.session.jump(dead_end.step)
            self._changed()

    def job(self) -> Job | None:
        if self.session.finished or self.dead_end:
            return None
        advice = self.advice
        if advice is None:
            return Solve(self.position.remainder())
        return self._trace_dead_end() if advice.status == "impossible" else None

    def accept(self, job: Job, result: Any) -> None:
        if isinstance(job, Solve):
            self._book.learn(job.puzzle, result)
        self._look_for_dead_end()

    def restore(self, file: SaveFile) -> None:
        """Replay a save into this new game. Raises InputError."""
        notes = file.document["notes"]
        self.session.restore(file)
        self.session.notes = {
            "hints": notes["hints"].integer(0) if "hints" in notes else 0,
            "solution_shown": "solution_shown" in notes and notes["solution_shown"].boolean(),
        }

    def _undo(self) -> None:
        self.session.undo()

    def _redo(self) -> None:
        self.session.redo()

    @abstractmethod
    def _review(self) -> None:
        """Bring the session's summary up to date, and record the result if the game has just ended."""

    def _changed(self) -> None:
        self._look_for_dead_end()
        self._review()
        self.session.autosave()

    def _plan(self) -> tuple[str, ...]:
        advice = self.advice
        return advice.actions if advice and not self.session.finished else ()

    def _look_for_dead_end(self) -> None:
        advice = self.advice
        if advice and advice.status == "impossible" and not self.dead_end:
            self._trace_dead_end()

    def _trace_dead_end(self) -> Job | None:
        """Find the last shelving or shipping before which all was well, or else the search that this still needs.

        Relocations can always be reversed, so they are never to blame.
        """
        for step, before in self._turning_points():
            advice = self._book.about(before.remainder())
            if advice is None:
                return Solve(before.remainder())
            if advice.status != "impossible":
                blame = _blame(before, self.session.log[step]) if advice.actions else "The rest is now impossible"
                self._doomed = self.session.actions[: step + 1], DeadEnd(blame, None if self.scored else step)
                return None
        self._doomed = [], DeadEnd("These tasks cannot be done, however the boxes are moved", None)
        return None

    def _turning_points(self) -> Iterator[tuple[int, Position]]:
        """The step and position before each shelving and shipping, the latest first."""
        for step in reversed(range(self.session.step)):
            if self.session.log[step].startswith(("shelve", "ship")):
                yield step, self.session.state_at(step)


def _blame(before: Position, action: str) -> str:
    task = before.task
    if isinstance(task, Delivery):
        shelf = shelf_letter(rules.parse(action).target or 0)
        return f"Shelving box {task.box.id} on shelf {shelf} made the rest impossible"
    assert isinstance(task, Order)
    return f"Shipping box {task.box_id} with the boxes left like this made the rest impossible"
