"""The rules of a run of shifts. What the solver and the dealer say is in the log, so a save depends on neither.

deal out 7 par 2        a task joins the queue, and adds that many moves to the best plan for it
judge 5                 the queue takes 5 moves from where the last task left the boxes, which scores that task
stuck                   instead of a judgement: the queue has been proved impossible
buy back, retire        the two ways out of that
hint, undo              a step of a hint is paid for; the last relocation is reversed, and not refunded
stock 9 big cyan, 4 small blue | | 5 medium red       the night crew fills the shelves afresh
change taller 2         what the player chose between two shifts (see changes.py)
"""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.core.session import Refused
from game.warehouse import rules
from game.warehouse.dealer.difficulties import shift_of, target_of
from game.warehouse.dealer.endless import HIGHEST_NUMBER
from game.warehouse.model import Box, Delivery, Puzzle
from game.warehouse.modes.changes import Fittings, parse_change
from game.warehouse.modes.level_edits import check
from game.warehouse.modes.run import DEAL_NOTHING, STUCK, UNDO, Run, RunRules, join_queue, parse_task

BUY_BACK, RETIRE, HINT = "buy back", "retire", "hint"
BUY_BACK_PRICE, HINT_PRICE = 3, 1
TASK_POINTS = 10
LONGEST_STREAK = 9
"""A task on par earns as much again for each task of the streak, up to this many."""
_JUDGE = re.compile(r"judge ([0-9]{1,4})")
_DEAL = re.compile(r"deal (.+) par ([0-9]{1,4})")


class Verdict(NamedTuple):
    """How the latest task was scored."""

    task: int
    points: int
    lost: int
    """The moves by which it fell behind the best plan."""
    streak: int


class Mark(NamedTuple):
    """A moment of the run."""

    puzzle: Puzzle
    done: int
    moves: int


@dataclass(slots=True)
class Shifts(Run):
    shift: int = 1
    preview: int = 0
    pars: tuple[int, ...] = ()
    """Of every task dealt so far."""
    points: int = 0
    streak: int = 0
    lost: int = 0
    verdict: Verdict | None = None
    due: int = 0
    """The count of moves at which the best plan finishes the queue."""
    unjudged: Mark | None = None
    """Where the last task or change left the boxes, until that has been judged."""
    safe: Mark | None = None
    """Just before the first task that has not been judged yet was finished."""
    bought_back: int | None = None
    """The task that was bought back in this shift."""
    retired: bool = False

    @property
    def shift_is_done(self) -> bool:
        return shift_of(self.done)[0] > self.shift

    @property
    def on_break(self) -> bool:
        return self.shift_is_done and not self.unjudged

    @property
    def done_in_shift(self) -> int:
        return target_of(self.shift) if self.shift_is_done else shift_of(self.done)[1]

    @property
    def par_left(self) -> int:
        return max(0, self.due - self.moves)

    @property
    def fittings(self) -> Fittings:
        return Fittings(self.shelves, self.preview)

    @property
    def buy_back_refusal(self) -> str | None:
        if not (self.stuck and self.safe):
            return "There is nothing to buy back"
        if self.bought_back is not None:
            return "Only one mistake a shift can be bought back"
        return None if self.budget >= BUY_BACK_PRICE else f"Buying it back costs {BUY_BACK_PRICE} moves"

    def mark(self) -> Mark:
        return Mark(self.remainder(), self.done, self.moves)


@dataclass(frozen=True, slots=True)
class ShiftRules(RunRules):
    wage: int = 0

    def wage_in(self, shift: int) -> int:
        """Each shift brings one move fewer than the last, so that every run ends."""
        return max(0, self.wage - shift + 1)

    def describe(self) -> dict[str, Any]:
        return RunRules.describe(self) | {"wage": self.wage}

    def start(self) -> Shifts:
        run = RunRules.start(self)
        shifts = Shifts(run.shelves, run.stacks, [], last_number=run.last_number, owed=run.owed, earned=self.wage)
        return replace(shifts, preview=self.preview, unjudged=shifts.mark())

    def is_over(self, run: Run) -> bool:
        assert isinstance(run, Shifts)
        if run.stuck:
            return run.retired or run.buy_back_refusal is not None
        return run.budget <= 0 and not (run.unjudged or run.owed or run.shift_is_done or run.can_finish_task())

    def apply(self, state: Run, action: str) -> None:
        assert isinstance(state, Shifts)
        if self.is_over(state):
            raise Refused("The run is over")
        if state.stuck:
            _leave_dead_end(state, action)
        elif action.startswith(("judge", STUCK)):
            _judge(state, action)
        elif action.startswith("deal"):
            _deal(state, action)
        elif action.startswith("stock"):
            _restock(state, action)
        elif action.startswith("change"):
            self._begin_shift(state, action)
        elif state.shift_is_done:
            raise Refused("The shift is over")
        elif action == HINT:
            _pay(state, HINT_PRICE)
        elif action == UNDO or rules.is_relocation(action):
            RunRules.apply(self, state, action)
        else:
            before = state.mark()
            rules.apply(state, action)
            state.safe = state.safe or before
            _await_judgement(state)

    def _begin_shift(self, run: Shifts, action: str) -> None:
        if not run.on_break:
            raise Refused("The warehouse can only be changed between shifts")
        run.shelves, run.preview = parse_change(action, run.fittings).made(run.fittings)
        run.stacks += [[] for _ in run.shelves[len(run.stacks) :]]
        run.shift, run.earned, run.bought_back = run.shift + 1, run.earned + self.wage_in(run.shift + 1), None
        _await_judgement(run)


def points_for(streak: int) -> int:
    return TASK_POINTS * (1 + min(streak, LONGEST_STREAK))


def stock_action(stock: Puzzle) -> str:
    shelves = (", ".join(f"{box.id} {box.size} {box.colour}" for box in stack) for stack in stock.stacks)
    return f"stock {' | '.join(shelves)}"


def _await_judgement(run: Shifts) -> None:
    """The queue ends with the shift."""
    in_view = min(run.preview + 1, target_of(run.shift) - run.done_in_shift)
    run.unjudged, run.owed, run.trail, run.undone = run.mark(), in_view - len(run.queue), [], []


def _pay(run: Shifts, moves: int) -> None:
    if run.budget < moves:
        raise Refused("There are no moves left in the budget")
    run.earned -= moves


def _judge(run: Shifts, action: str) -> None:
    found = _JUDGE.fullmatch(action)
    if not run.unjudged or not (found or (action == STUCK and run.safe)):
        raise Refused(f"`{action[:40]}` is out of place")
    if not found:
        run.stuck = True
        return
    due = run.unjudged.moves + int(found[1])
    lost = max(0, due - run.due)
    for task in range(run.safe.done, run.done) if run.safe else ():
        run.streak = 0 if lost or task == run.bought_back else run.streak + 1
        run.verdict = Verdict(task, points_for(run.streak), lost, run.streak)
        run.points += run.verdict.points
    run.lost += lost if run.safe else 0
    run.due, run.unjudged, run.safe = due, None, None


def _deal(run: Shifts, action: str) -> None:
    if run.unjudged or not run.owed:
        raise Refused("No task is owed")
    if action == DEAL_NOTHING and run.queue:
        run.owed = 0
        return
    found = _DEAL.fullmatch(action)
    if not found:
        raise Refused(f"`{action[:60]}` is not an action")
    join_queue(run, found[1])
    run.pars, run.due = (*run.pars, int(found[2])), run.due + int(found[2])


def _restock(run: Shifts, action: str) -> None:
    parts = action.removeprefix("stock").split("|")
    if not run.on_break or len(parts) != len(run.shelves):
        raise Refused(f"`{action[:60]}` is out of place")
    stacks = [[_box(words.strip()) for words in part.split(",") if words.strip()] for part in parts]
    stock = Puzzle(run.shelves, tuple(map(tuple, stacks)), ())
    check(stock)
    numbers = [box.id for box in stock.boxes()]
    if len(set(numbers)) < len(numbers):
        raise Refused("That number is in use")
    # Numbers start again at 1, so the newest is the one that has no successor.
    newest = [number for number in numbers if number % HIGHEST_NUMBER + 1 not in numbers]
    run.stacks, run.last_number = stacks, max(newest, default=run.last_number)


def _box(words: str) -> Box:
    task = parse_task(f"in {words}")
    if not isinstance(task, Delivery):
        raise Refused(f"`{words[:40]}` is not a box")
    return task.box


def _leave_dead_end(run: Shifts, action: str) -> None:
    if action == RETIRE:
        run.retired = True
    elif action == BUY_BACK and run.safe:
        _pay(run, BUY_BACK_PRICE)
        before = run.safe.puzzle.start()
        run.stacks, run.queue, run.done = before.stacks, before.queue, run.safe.done
        run.stuck, run.safe, run.streak, run.bought_back = False, None, 0, run.done
        _await_judgement(run)
    else:
        raise Refused("The queue cannot be done from here")
