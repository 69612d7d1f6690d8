"""Playing one puzzle to its end: a campaign level, the daily, a deal or a file."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from game.core.english import counted
from game.core.saving.saves import SaveFile
from game.core.session import Session
from game.warehouse import rules
from game.warehouse.files import Level, level_values, parse_level
from game.warehouse.model import Position
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.jobs import Job, Solve
from game.warehouse.modes.play import KIND, SAVE_FORMAT, Outcome, Play
from game.warehouse.modes.progress import Progress, Result
from game.warehouse.modes.stars import stars

MODES = ("campaign", "daily", "deal", "file")
HEADLINES = {3: "Perfect!", 2: "Well done!", 1: "All done"}


@dataclass(frozen=True, slots=True)
class PuzzleRules:
    mode: str
    level: Level
    day: date | None = None
    kind: str = KIND

    def describe(self) -> dict[str, Any]:
        day = {"day": self.day.isoformat()} if self.day else {}
        return {"format": SAVE_FORMAT, "mode": self.mode, **day, "level": level_values(self.level)}

    def start(self) -> Position:
        return self.level.puzzle.start()

    def copy(self, state: Position) -> Position:
        return state.copy()

    def apply(self, state: Position, action: str) -> None:
        rules.apply(state, action)


class PuzzlePlay(Play):
    def __init__(self, mode: str, level: Level, day: date | None = None) -> None:
        super().__init__(Session(PuzzleRules(mode, level, day)))
        self.mode, self.level, self.day = mode, level, day
        self.tip, self.code = level.tip, level.code
        self.session.title, self.subtitle = _headings(mode, level, day)
        self._target = level.par
        """The par, or failing a proof the fewest moves that the solver has found."""
        self._asked_for_par = level.par is not None
        self._earlier: Result | None = None
        self._streak = 0
        self._review()

    @classmethod
    def campaign(cls, level: Level) -> Self:
        return cls("campaign", level)

    @classmethod
    def daily(cls, day: date, dealt: Level) -> Self:
        return cls("daily", dealt, day)

    @classmethod
    def deal(cls, dealt: Level) -> Self:
        return cls("deal", dealt)

    @classmethod
    def custom(cls, level: Level) -> Self:
        """A level from a file or the editor. The par that it claims is not trusted, but worked out again."""
        return cls("file", replace(level, par=None))

    @classmethod
    def from_save(cls, file: SaveFile) -> Self:
        config = file.document["config"]
        mode = config["mode"].choice(MODES)
        play = cls(mode, parse_level(config["level"]), config["day"].date() if mode == "daily" else None)
        play.restore(file)
        # A game that was saved as finished has been recorded already, or was somebody else's.
        play.session.finished = not play.position.queue
        play._review()
        return play

    @property
    def par(self) -> int | None:
        return self.level.par

    @property
    def outcome(self) -> Outcome | None:
        if self.position.queue:
            return None
        if self.solution_shown:
            return Outcome(True, "Solution shown", self.position.moves, self.par, solution_shown=True)
        result, earlier = self._result(), self._earlier
        return Outcome(
            won=True,
            headline=HEADLINES[result.stars],
            moves=result.moves,
            par=self.par,
            stars=result.stars,
            hints=result.hints,
            best=min(result.moves, earlier.moves) if earlier else result.moves,
            new_best=earlier is not None and result.moves < earlier.moves,
            streak=self._streak,
        )

    def job(self) -> Job | None:
        return super().job() if self._asked_for_par else Solve(self.level.puzzle)

    def accept(self, job: Job, result: Any) -> None:
        super().accept(job, result)
        if job == Solve(self.level.puzzle) and not self._asked_for_par:
            self._asked_for_par = True
            self.level, self._target = replace(self.level, par=result.par), result.relocations
            self._review()

    def _result(self) -> Result:
        moves = self.position.moves
        earned = stars(moves, moves if self._target is None else self._target)
        return Result(earned, moves, self.hints)

    def _review(self) -> None:
        position, tasks = self.position, len(self.level.puzzle.tasks)
        if not (position.queue or self.session.finished or self.solution_shown):
            self._record()
        self.session.finished = not position.queue
        ending = "Solution shown" if self.solution_shown else "Solved"
        state = f"Task {position.done + 1} of {tasks}" if position.queue else ending
        par = "" if self.par is None else f", par {self.par}"
        self.session.summary = f"{state} · {counted(position.moves, 'move')}{par}"

    def _record(self) -> None:
        progress = Progress()
        if self.mode == "campaign":
            earlier = progress.result(self.level)
            self._earlier = earlier if earlier and not earlier.outdated else None
            progress.record_level(self.level, self._result())
        elif self.day:
            self._earlier = progress.daily(self.day)
            progress.record_daily(self.day, self._result())
            self._streak = progress.streak(self.day)


def _headings(mode: str, level: Level, day: date | None) -> tuple[str, str]:
    if day:
        return "Daily puzzle", f"{day:%A} {day.day} {day:%B %Y}"
    if mode == "deal":
        return f"{level.name.partition('-')[0].capitalize()} deal", f"Code {level.code}"
    if mode == "campaign" and (chapter := campaign().chapter_of(level)):
        return level.name, f"{campaign().label(level)} · {chapter.title}"
    return level.name or "Untitled", "Campaign" if mode == "campaign" else "Custom level"
