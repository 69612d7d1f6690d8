"""What every way of playing has in common: actions, history, hints and dead ends."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.core.english import counted
from game.core.saving.saves import SaveFile
from game.core.session import Session
from game.warehouse import rules
from game.warehouse.model import Delivery, Order, Position, Puzzle, shelf_letter
from game.warehouse.modes.advice import Advice, AdviceBook
from game.warehouse.modes.hints import IDEA, MOVE, STANDING, Hint, idea
from game.warehouse.modes.jobs import Job, NeedsSearches, Solve
from game.warehouse.modes.review import Parting, find_parting, tasks_played

KIND = "warehouse"
SAVE_FORMAT = 2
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
    shift: int = 0
    lost: int = 0
    """The moves by which a run of shifts fell behind the best plans."""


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
    hint_price = 0
    """The moves that each step of a hint costs."""

    def __init__(self, session: Session[Any]) -> None:
        self.session = session
        self._book = AdviceBook()
        self._hinted: tuple[Puzzle, int, Hint] | None = None
        """The latest hint, with the position and the count of moves that it was for."""
        self._parted: tuple[list[str], Parting | None] | None = None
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
        return not self.session.finished and (self.advice is None or self.reviewing)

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

    @property
    def last_hint(self) -> Hint | None:
        """The latest hint, for as long as the position is the one that it was for."""
        here = self.position.remainder(), self.position.moves
        return self._hinted[2] if self._hinted and self._hinted[:2] == here else None

    def hint(self) -> Hint | None:
        """One step more each time: how the game stands, the idea, and then the move."""
        advice, last = self.advice, self.last_hint
        if not (advice and self._plan()) or (last and last.step == MOVE):
            return last
        if last is None:
            proved = advice.status == "optimal"
            found = f"The shortest way found in the time takes {counted(advice.moves, 'more move')}"
            hint = Hint(STANDING, self._standing(advice.moves) if proved else found)
        elif last.step == STANDING:
            hint = idea(self.position, advice.actions)
        else:
            hint = Hint(MOVE, rules.describe(self.position, advice.actions[0]), action=advice.actions[0])
        self._charge(hint)
        self._hinted = self.position.remainder(), self.position.moves, hint
        self._changed()
        return hint

    @property
    def parting(self) -> Parting | None:
        """Where the player left the best line, if that has happened and the solver has found it."""
        found = self._find_parting()
        return found if isinstance(found, Parting) else None

    @property
    def reviewing(self) -> bool:
        """Whether `parting` still waits for a search."""
        return isinstance(self._find_parting(), Solve)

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
        if not (self.session.finished or self.dead_end):
            advice = self.advice
            if advice is None:
                return Solve(self.position.remainder())
            if advice.status == "impossible" and (search := self._trace_dead_end()):
                return search
        found = self._find_parting()
        return found if isinstance(found, Solve) else None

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

    def _standing(self, moves: int) -> str:
        """The first step of a hint, given the fewest moves that the queue still takes."""
        verdict = "A move has been lost on this task" if self.parting else "No move has been lost on this task"
        return f"{verdict}. The tasks in view take {counted(moves, 'more move')}"

    def _charge(self, hint: Hint) -> None:
        """The first step tells no more than the stars on screen, and the other two count as one hint."""
        self.session.notes["hints"] = self.hints + (hint.step == IDEA)

    def _reviewed_steps(self) -> list[int]:
        """The steps among which to look for a lost move."""
        return tasks_played(self.session.actions)[-1]

    def _find_parting(self) -> Parting | Solve | None:
        actions = self.session.actions
        if not self._parted or self._parted[0] != actions:
            found = find_parting(self.session, self._book, self._reviewed_steps())
            if isinstance(found, Solve):
                return found
            self._parted = actions, found
        return self._parted[1]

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
                cause = blame(before, self.session.log[step]) if advice.actions else "The rest is now impossible"
                self._doomed = self.session.actions[: step + 1], DeadEnd(cause, None if self.scored else step)
                return None
        self._doomed = [], DeadEnd("These tasks cannot be done, however the boxes are moved", None)
        return None

    def _turning_points(self) -> Iterator[tuple[int, Position]]:
        """The step and position before each shelving and shipping, the latest first."""
        for step in reversed(range(self.session.step)):
            if self.session.log[step].startswith(("shelve", "ship")):
                yield step, self.session.state_at(step)


def blame(before: Position, action: str) -> str:
    task = before.task
    if isinstance(task, Delivery):
        shelf = shelf_letter(rules.parse(action).target or 0)
        return f"Shelving box {task.box.id} on shelf {shelf} made the rest impossible"
    assert isinstance(task, Order)
    return f"Shipping box {task.box_id} with the boxes left like this made the rest impossible"
