"""Playing the endless game, relaxed or for a classic score. A run of shifts builds on it."""

import os
from dataclasses import replace
from datetime import date
from typing import Any, Self

from game.core.chance import MAX_SEED, fresh_seed
from game.core.english import counted
from game.core.reading.documents import Node
from game.core.saving.saves import SaveFile
from game.core.session import Session
from game.warehouse import rules
from game.warehouse.dealer import DIFFICULTIES, Deal, difficulty
from game.warehouse.dealer.codes import VARIANTS
from game.warehouse.dealer.endless import Dealt, opening
from game.warehouse.files import parse_level
from game.warehouse.modes.jobs import DealTasks, Job
from game.warehouse.modes.play import Outcome, Play
from game.warehouse.modes.progress import Progress, Score
from game.warehouse.modes.run import (
    DEAL_NOTHING,
    STUCK,
    UNDO,
    Credit,
    Run,
    RunRules,
    deal_action,
    parse_task,
    task_text,
)
from game.warehouse.solver import Solution


class EndlessPlay(Play):
    mode = "endless"

    def __init__(self, run_rules: RunRules) -> None:
        self._rules = run_rules
        self.difficulty, self.code = run_rules.deal.difficulty, run_rules.deal.code
        self.scored = run_rules.scored
        self.relaxed = not self.scored
        self.subtitle = f"Code {self.code}"
        self._begin()

    @classmethod
    def new(cls, difficulty: str, seed: int | None = None, relaxed: bool = False) -> Self:
        return cls.dealt(Deal(difficulty, fresh_seed() if seed is None else seed, "relaxed" if relaxed else "endless"))

    @classmethod
    def dealt(cls, deal: Deal) -> Self:
        return cls(RunRules(deal, opening(deal), difficulty(deal.difficulty).endless.preview))

    @classmethod
    def from_save(cls, file: SaveFile) -> Self:
        config, notes = file.document["config"], file.document["notes"]
        variant = VARIANTS[VARIANTS.index(config["mode"].choice(VARIANTS[1:]))]
        seed = file.document["seed"].integer(-MAX_SEED, MAX_SEED)
        deal = Deal(config["difficulty"].choice(DIFFICULTIES), seed, variant)
        play = cls(cls._saved_rules(deal, config))
        play.restore(file)
        play.session.notes.update(run=notes["run"].text(), dealt=[entry.text() for entry in notes["dealt"].entries()])
        if "last_score" in notes:
            play.session.notes["last_score"] = notes["last_score"].integer(0)
        play.session.finished = play._rules.is_over(play.run)
        play._review()
        return play

    @property
    def deal(self) -> Deal:
        return self._rules.deal

    @property
    def run(self) -> Run:
        run: Run = self.session.state
        return run

    @property
    def budget(self) -> int | None:
        return self.run.budget if self.scored else None

    @property
    def score(self) -> int:
        """One point for each task done. In a scored run, only for those before the solution was shown."""
        return min(self.run.done, int(self.session.notes.get("last_score", self.run.done)))

    @property
    def best(self) -> int:
        return max(self._best_before, self.score) if self.scored else self._best_before

    @property
    def credits(self) -> list[Credit]:
        return self.run.credits

    @property
    def dealing(self) -> bool:
        # With moves to redo, the deal that is owed is among them.
        waits_for_redo = self.session.can_redo and bool(self.run.queue)
        return self.run.owed > 0 and not (waits_for_redo or self.session.finished or self._is_impossible())

    @property
    def thinking(self) -> bool:
        return super().thinking or not self.run.queue

    @property
    def outcome(self) -> Outcome | None:
        if not self.session.finished:
            return None
        return Outcome(
            won=False,
            headline="The queue is impossible" if self.run.stuck else "Out of moves",
            moves=self.run.moves,
            hints=self.hints,
            solution_shown=self.solution_shown,
            score=self.score,
            best=self.best,
            new_best=self.score > self._best_before,
        )

    @property
    def undo_refusal(self) -> str | None:
        if self.session.finished:
            return "The run is over"
        if self.scored and self.run.done and not self.run.trail:
            return "In a scored run, undo stops at the start of the task"
        possible = self.run.trail if self.scored else any(map(rules.is_handling, self.session.actions))
        return None if possible else "There is nothing to undo"

    @property
    def redo_refusal(self) -> str | None:
        if self.session.finished:
            return "The run is over"
        if self.scored and self.run.undone:
            return None if self.run.budget > 0 else "There are no moves left in the budget"
        return super().redo_refusal

    def act(self, action: str) -> None:
        super().act(action)
        self._redo_deals()

    def solution(self) -> list[str]:
        if self.scored and self._plan():
            self.session.notes["last_score"] = self.score
        return super().solution()

    def restart(self) -> None:
        """A relaxed run goes back to its start. A scored one counts as far as it got, and begins again."""
        if self.relaxed:
            self.session.jump(0)
            self._redo_deals()
        else:
            self._record()
            self.session.discard()
            self._begin()
        self._changed()

    def job(self) -> Job | None:
        if not self.dealing:
            return super().job()
        run, known = self.run, self.session.notes["dealt"]
        first = run.done + len(run.queue)
        earlier = [parse_task(known[index]) if index < len(known) else None for index in range(first, first + run.owed)]
        return DealTasks(self._rules.deal, run.remainder(), first, run.last_number, tuple(earlier), self._since())

    def accept(self, job: Job, result: Any) -> None:
        if isinstance(job, DealTasks):
            if not (self.dealing and job.since == self._since()):
                return
            self._take_deal(job, *result)
        super().accept(job, result)
        self._review()
        if any(map(rules.is_handling, self.session.log)):
            self.session.autosave()

    @classmethod
    def _saved_rules(cls, deal: Deal, config: Node) -> RunRules:
        return RunRules(deal, parse_level(config["level"]).puzzle, config["preview"].integer(0, 9))

    @property
    def _name(self) -> str:
        return "Classic" if self.scored else "Relaxed"

    @property
    def _board(self) -> str:
        """The table that the score goes into."""
        return self.difficulty

    def _begin(self) -> None:
        title = f"{self._name} · {self.difficulty.capitalize()}"
        super().__init__(Session(self._rules, self._rules.deal.seed, title))
        self.session.notes.update(run=os.urandom(6).hex(), dealt=[])
        self._best_before = Progress().best(self._board)
        self._review()

    def _take_deal(self, job: DealTasks, dealt: list[Dealt], solution: Solution) -> None:
        recipe = difficulty(self.difficulty).endless
        for index, each in enumerate(dealt, job.first):
            self.session.apply(deal_action(each.task, Credit(each.par, recipe.allowance_for(index))))
            if self.relaxed:
                self.session.notes["dealt"][index : index + 1] = [task_text(each.task)]
        if solution.status == "unknown":
            self.session.apply(DEAL_NOTHING)
        # The player may have relocated boxes meanwhile. That changes the plan, but never whether there is one.
        asked = self.run.remainder() if solution.status == "impossible" else job.puzzle
        self._book.learn(replace(asked, tasks=tuple(self.run.queue)), solution)

    def _since(self) -> tuple[str, ...]:
        actions = self.session.actions
        while actions and (rules.is_relocation(actions[-1]) or actions[-1] == UNDO):
            actions.pop()
        return tuple(actions)

    def _is_impossible(self) -> bool:
        advice = self.advice
        return advice is not None and advice.status == "impossible"

    def _undo(self) -> None:
        if self.scored:
            self.session.apply(UNDO)
        else:
            actions = self.session.actions
            self.session.jump(max(step for step, action in enumerate(actions) if not _is_deal(action)))

    def _redo(self) -> None:
        self.session.apply(self.run.undone[-1] if self.run.undone else self.session.log[self.session.step])
        self._redo_deals()

    def _redo_deals(self) -> None:
        while self.session.can_redo and _is_deal(self.session.log[self.session.step]):
            self.session.redo()

    def _review(self) -> None:
        self._end_if_stuck()
        is_over = self._rules.is_over(self.run)
        if is_over and not self.session.finished:
            self._record()
        self.session.finished, self.session.summary = is_over, self._summary(is_over)

    def _end_if_stuck(self) -> None:
        if self.scored and not self._rules.is_over(self.run) and self.dead_end:
            self.session.apply(STUCK)

    def _summary(self, is_over: bool) -> str:
        left = f" · {counted(self.run.budget, 'move')} left" if self.scored and not is_over else ""
        return f"{counted(self.run.done, 'task')} done{left}"

    def _record(self) -> None:
        if self.score:
            Progress().record_score(self._board, self.session.notes["run"], self._entry())

    def _entry(self) -> Score:
        return Score(self.score, date.today(), self.hints, self.code)


def _is_deal(action: str) -> bool:
    return action.startswith("deal")
