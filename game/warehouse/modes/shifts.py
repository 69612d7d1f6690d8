"""Playing a run of shifts."""

from dataclasses import replace
from datetime import date
from typing import Any, Self

from game.core.chance import Chance, fresh_seed
from game.core.english import counted
from game.core.reading.documents import Node
from game.warehouse.dealer import Deal
from game.warehouse.dealer.difficulties import shift_recipe, target_of
from game.warehouse.dealer.shifts import Round, opening
from game.warehouse.modes import changes
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.hints import Hint
from game.warehouse.modes.jobs import DealShift, Job
from game.warehouse.modes.play import DeadEnd, Outcome, Play, blame
from game.warehouse.modes.progress import Score, shift_board
from game.warehouse.modes.review import tasks_played
from game.warehouse.modes.run import DEAL_NOTHING, STUCK, RunRules, task_text
from game.warehouse.modes.shift_rules import BUY_BACK, HINT, HINT_PRICE, RETIRE, ShiftRules, Shifts, stock_action


class ShiftPlay(EndlessPlay):
    hint_price = HINT_PRICE

    @classmethod
    def new(cls, difficulty: str, seed: int | None = None, relaxed: bool = False) -> Self:
        return cls.dealt(Deal(difficulty, fresh_seed() if seed is None else seed, "shifts"))

    @classmethod
    def dealt(cls, deal: Deal) -> Self:
        recipe = shift_recipe(deal.difficulty)
        return cls(ShiftRules(deal, opening(deal), recipe.preview, wage=recipe.wage))

    @property
    def run(self) -> Shifts:
        run: Shifts = self.session.state
        return run

    @property
    def next_wage(self) -> int:
        assert isinstance(self._rules, ShiftRules)
        return self._rules.wage_in(self.run.shift + 1)

    @property
    def score(self) -> int:
        return self.run.points

    @property
    def offers(self) -> list[changes.Change]:
        """The changes to choose from, between two shifts."""
        run, deal = self.run, self._rules.deal
        chance = Chance(deal.seed, "offers", deal.difficulty, run.shift)
        return changes.offers(chance, run.fittings) if run.on_break else []

    @property
    def dealing(self) -> bool:
        return bool(self.run.unjudged) and not self.run.stuck

    @property
    def thinking(self) -> bool:
        return self.dealing or super().thinking

    @property
    def outcome(self) -> Outcome | None:
        outcome = super().outcome
        return outcome and replace(outcome, shift=self.run.shift, lost=self.run.lost)

    @property
    def dead_end(self) -> DeadEnd | None:
        """Only a judgement ends in one, and buying back undoes it, so it is read from the run and not the log."""
        if not self.run.stuck:
            return None
        step, before = next(point for point in self._turning_points() if self._is_safe(point[1].done))
        return DeadEnd(blame(before, self.session.log[step]), None)

    @property
    def undo_refusal(self) -> str | None:
        return "The queue cannot be done from here" if self.run.stuck else super().undo_refusal

    @property
    def redo_refusal(self) -> str | None:
        return "The queue cannot be done from here" if self.run.stuck else super().redo_refusal

    @property
    def help_refusal(self) -> str | None:
        if self.run.shift_is_done:
            return "The shift is over"
        return super().help_refusal or (
            "There is no move to spare for a hint" if self.run.budget <= HINT_PRICE else None
        )

    def choose(self, change: changes.Change) -> None:
        self._play(change.action)

    def buy_back(self) -> None:
        self._play(BUY_BACK)

    def retire(self) -> None:
        self._play(RETIRE)

    def solution(self) -> list[str]:
        return []

    def job(self) -> Job | None:
        run = self.run
        if run.unjudged and not run.stuck:
            puzzle = run.unjudged.puzzle
            return DealShift(self._rules.deal, puzzle, run.pars, run.owed, run.last_number, run.shift_is_done)
        return Play.job(self)

    def accept(self, job: Job, result: Any) -> None:
        if isinstance(job, DealShift) and job == self.job():
            self._take_round(job, result)
        super().accept(job, result)

    @classmethod
    def _saved_rules(cls, deal: Deal, config: Node) -> RunRules:
        plain = super()._saved_rules(deal, config)
        return ShiftRules(deal, plain.warehouse, plain.preview, wage=config["wage"].integer(0, 999))

    @property
    def _name(self) -> str:
        return "Shifts"

    @property
    def _board(self) -> str:
        return shift_board(self.difficulty)

    def _is_safe(self, done: int) -> bool:
        return self.run.safe is None or self.run.safe.done == done

    def _play(self, action: str) -> None:
        self.session.apply(action)
        self._changed()

    def _charge(self, hint: Hint) -> None:
        self.session.apply(HINT)
        self.session.notes["hints"] = self.hints + 1

    def _take_round(self, job: DealShift, result: Round) -> None:
        run, before = self.run, result.before
        assert run.unjudged
        self._book.learn(job.puzzle, before)
        if before.status == "impossible" and run.safe:
            self.session.apply(STUCK)
            return
        # Without a proof the player gets the benefit of the doubt.
        self.session.apply(f"judge {max(0, run.due - run.unjudged.moves) if before.par is None else before.par}")
        if job.night:
            self.session.apply(stock_action(result.puzzle))
        for each in result.dealt:
            self.session.apply(f"deal {task_text(each.task)} par {each.par}")
        if run.owed:
            self.session.apply(DEAL_NOTHING)
        self._book.learn(result.puzzle, result.solution)

    def _reviewed_steps(self) -> list[int]:
        """At the end, the latest task in which a move was lost."""
        if not self.session.finished:
            return super()._reviewed_steps()
        return [step for task in reversed(tasks_played(self.session.actions)) for step in task]

    def _end_if_stuck(self) -> None:
        """That is for the judgement to say."""

    def _summary(self, is_over: bool) -> str:
        run = self.run
        stage = f"Shift {run.shift}" + ("" if is_over else f", {run.done_in_shift} of {target_of(run.shift)} tasks")
        return f"{stage} · {counted(run.points, 'point')}"

    def _entry(self) -> Score:
        return Score(self.score, date.today(), self.hints, self.code, self.run.shift)
