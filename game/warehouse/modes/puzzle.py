"""Playing one puzzle to its end: a campaign level, the daily, a deal or a file."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import takewhile
from typing import Any, Self

from game.core.english import counted
from game.core.reading.documents import Node
from game.core.saving.saves import SaveFile
from game.core.session import Refused, Session
from game.warehouse import rules
from game.warehouse.files import Level, level_values, parse_level
from game.warehouse.model import Position
from game.warehouse.modes.campaign import level_set_of
from game.warehouse.modes.jobs import Job, Solve
from game.warehouse.modes.my_levels import is_kept
from game.warehouse.modes.play import KIND, SAVE_FORMAT, Outcome, Play
from game.warehouse.modes.progress import Progress, Result
from game.warehouse.modes.sharing import Shared
from game.warehouse.modes.stars import stars

MODES = ("campaign", "daily", "deal", "file")
HEADLINES = {3: "Perfect!", 2: "Well done!", 1: "All done"}


@dataclass(frozen=True, slots=True)
class PuzzleRules:
    mode: str
    level: Level
    day: date | None = None
    late: bool = False
    """Whether a daily puzzle was begun from the archive, after its day."""
    rival: tuple[str, ...] = ()
    """Somebody else's solution, to beat."""
    kind: str = KIND

    def describe(self) -> dict[str, Any]:
        optional = {"day": self.day and self.day.isoformat(), "late": self.late, "rival": list(self.rival)}
        given = {key: value for key, value in optional.items() if value}
        return {"format": SAVE_FORMAT, "mode": self.mode, **given, "level": level_values(self.level)}

    def start(self) -> Position:
        return self.level.puzzle.start()

    def copy(self, state: Position) -> Position:
        return state.copy()

    def apply(self, state: Position, action: str) -> None:
        rules.apply(state, action)


class PuzzlePlay(Play):
    def __init__(
        self, mode: str, level: Level, day: date | None = None, late: bool = False, rival: tuple[str, ...] = ()
    ) -> None:
        super().__init__(Session(PuzzleRules(mode, level, day, late, rival)))
        self.mode, self.level, self.day, self.late, self.rival = mode, level, day, late, rival
        self.moves_to_beat = sum(map(rules.is_relocation, rival)) if rival else None
        self.tip, self.code = level.tip, level.code
        self.session.title, self.subtitle = _headings(mode, level, day)
        if self.moves_to_beat is not None:
            self.subtitle = f"To beat: {counted(self.moves_to_beat, 'move')}"
        self.fewest = level.par or 0
        """The fewest moves in which the level can still be done, as far as is known."""
        self.was_first_win = False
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
    def daily(cls, day: date, dealt: Level, late: bool = False) -> Self:
        return cls("daily", dealt, day, late)

    @classmethod
    def deal(cls, dealt: Level) -> Self:
        return cls("deal", dealt)

    @classmethod
    def custom(cls, level: Level) -> Self:
        """A level from a file or the editor. The par that it claims is not trusted, but worked out again."""
        return cls("file", replace(level, par=None))

    @classmethod
    def shared(cls, shared: Shared) -> Self:
        return cls("file", Level(shared.puzzle), rival=shared.solution)

    @classmethod
    def from_save(cls, file: SaveFile) -> Self:
        config = file.document["config"]
        mode = config["mode"].choice(MODES)
        level, day = parse_level(config["level"]), config["day"].date() if mode == "daily" else None
        late = "late" in config and config["late"].boolean()
        play = cls(mode, level, day, late, _rival(config["rival"], level) if "rival" in config else ())
        play.restore(file)
        # A game that was saved as finished has been recorded already, or was somebody else's.
        play.session.finished = not play.position.queue
        play._review()
        return play

    @property
    def par(self) -> int | None:
        return self.level.par

    @property
    def stars_in_reach(self) -> int:
        return 0 if self.solution_shown or self.dead_end else stars(self.fewest, self.par or 0)

    def back_to_par(self) -> None:
        """Return to the last position that was on par. Redo brings the moves back."""
        if parting := self.parting:
            self.session.jump(parting.step)
            self._changed()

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
        self._look_ahead()

    def _look_ahead(self) -> None:
        """Until the solver has answered, the last answer stands, so that the stars do not flicker."""
        moves, advice = self.position.moves, self.advice
        if advice and advice.status == "optimal":
            self.fewest = moves + advice.moves
        else:
            self.fewest = max(moves, self.par or 0, 0 if advice else self.fewest)

    def _standing(self, moves: int) -> str:
        more, total = counted(moves, "more move") if moves else "no more moves", self.position.moves + moves
        if self.par is None:
            return f"From here it takes {more}"
        if total <= self.par:
            return f"Par is still within reach. It takes {more}"
        return f"Par is out of reach: the best from here is {counted(total, 'move')}"

    def _reviewed_steps(self) -> list[int]:
        """What was found of the moves that still stand need not be found again."""
        actions, first = self.session.actions, 0
        if self._parted:
            known, parting = self._parted
            pairs = zip(known[: parting.step] if parting else known, actions, strict=False)
            first = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        return list(range(first, len(actions)))

    def _result(self) -> Result:
        moves = self.position.moves
        earned = stars(moves, moves if self._target is None else self._target)
        return Result(earned, moves, self.hints)

    def _review(self) -> None:
        position, tasks = self.position, len(self.level.puzzle.tasks)
        if not (position.queue or self.session.finished or self.solution_shown):
            self._record()
        self.session.finished = not position.queue
        self._look_ahead()
        ending = "Solution shown" if self.solution_shown else "Solved"
        state = f"Task {position.done + 1} of {tasks}" if position.queue else ending
        par = "" if self.par is None else f", par {self.par}"
        self.session.summary = f"{state} · {counted(position.moves, 'move')}{par}"

    def _record(self) -> None:
        progress = Progress()
        if self.mode == "campaign" or (self.mode == "file" and self.par is not None and is_kept(self.level.puzzle)):
            earlier = progress.result(self.level)
            self.was_first_win = earlier is None
            self._earlier = earlier if earlier and not earlier.outdated else None
            progress.record_level(self.level, self._result())
        elif self.day:
            self._earlier = progress.daily(self.day)
            progress.record_daily(self.day, self._result(), self.late)
            self._streak = 0 if self.late else progress.streak(self.day)


def _rival(node: Node, level: Level) -> tuple[str, ...]:
    actions = tuple(entry.text() for entry in node.entries())
    try:
        rules.played(level.puzzle, actions)
    except Refused as refused:
        raise node.error(f"the solution to beat cannot be played: {refused.reason}") from None
    return actions


def _headings(mode: str, level: Level, day: date | None) -> tuple[str, str]:
    if day:
        return "Daily puzzle", f"{day:%A} {day.day} {day:%B %Y}"
    if mode == "deal":
        return f"{level.name.partition('-')[0].capitalize()} deal", f"Code {level.code}"
    if mode == "campaign" and (chapter := level_set_of(level).chapter_of(level)):
        return level.name, f"{level_set_of(level).label(level)} · {chapter.title}"
    return level.name or "Untitled", "Campaign" if mode == "campaign" else "Custom level"
