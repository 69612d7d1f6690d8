"""The rules of an endless run. Everything that is dealt is an action, so a save does not depend on the dealer.

deal in 14 big red par 2 spare 3    a delivery joins the queue, with its par and its allowance
deal out 7 par 1 spare 3            an order joins the queue
deal nothing                        the dealer could not vouch for any task this time
stuck                               the queue has been proved impossible, which ends a scored run
undo                                in a scored run: the last relocation is reversed, and not refunded
"""

import re
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.core.session import Refused
from game.warehouse import rules
from game.warehouse.dealer import Deal
from game.warehouse.files import Level, level_values
from game.warehouse.model import Box, Delivery, Order, Position, Puzzle, Task
from game.warehouse.modes.play import KIND, SAVE_FORMAT
from game.warehouse.rulebook import rulebook

UNDO, STUCK, DEAL_NOTHING = "undo", "stuck", "deal nothing"
_TASK = re.compile(r"in ([0-9]{1,9}) (\w+) (\w+)|out ([0-9]{1,9})")
_DEAL = re.compile(r"deal (.+) par ([0-9]{1,4}) spare ([0-9]{1,4})")


class Credit(NamedTuple):
    """What a task added to the budget."""

    par: int
    allowance: int


@dataclass(slots=True)
class Run(Position):
    credits: list[Credit] = field(default_factory=list)
    """One for each task in the queue."""
    earned: int = 0
    last_number: int = 0
    owed: int = 0
    """How many tasks the dealer has to add to fill the preview."""
    stuck: bool = False
    trail: list[str] = field(default_factory=list)
    """The relocations since the current task began."""
    undone: list[str] = field(default_factory=list)

    @property
    def budget(self) -> int:
        return self.earned - self.moves

    def can_finish_task(self) -> bool:
        """Whether the current task needs no more relocations."""
        actions = (verb(shelf) for verb in (rules.ship, rules.shelve) for shelf in range(len(self.shelves)))
        return any(rules.refusal(self, action) is None for action in actions)


@dataclass(frozen=True, slots=True)
class RunRules:
    deal: Deal
    warehouse: Puzzle
    preview: int
    kind: str = KIND

    @property
    def scored(self) -> bool:
        return self.deal.variant != "relaxed"

    def describe(self) -> dict[str, Any]:
        settings = {"mode": self.deal.variant, "difficulty": self.deal.difficulty, "preview": self.preview}
        return {"format": SAVE_FORMAT, **settings, "level": level_values(Level(self.warehouse))}

    def start(self) -> Run:
        newest = max((box.id for box in self.warehouse.boxes()), default=0)
        start = self.warehouse.start()
        return Run(start.shelves, start.stacks, [], last_number=newest, owed=self.preview + 1)

    def copy(self, state: Run) -> Run:
        return replace(
            state,
            stacks=[stack[:] for stack in state.stacks],
            queue=state.queue[:],
            credits=state.credits[:],
            trail=state.trail[:],
            undone=state.undone[:],
        )

    def is_over(self, run: Run) -> bool:
        """With the budget spent, tasks that need no move may still be done, and each brings a new task's credit."""
        return self.scored and (run.stuck or (run.budget <= 0 and not run.owed and not run.can_finish_task()))

    def apply(self, state: Run, action: str) -> None:
        if self.is_over(state):
            raise Refused("The run is over")
        if action.startswith("deal"):
            _deal(state, action)
        elif action == STUCK and self.scored:
            state.stuck = True
        elif action == UNDO and self.scored:
            _reverse(state)
        elif rules.is_relocation(action):
            self._relocate(state, action)
        else:
            rules.apply(state, action)
            del state.credits[0]
            state.owed = self.preview + 1 - len(state.queue)
            state.trail, state.undone = [], []

    def _relocate(self, run: Run, action: str) -> None:
        if self.scored and run.budget <= 0:
            raise Refused("There are no moves left in the budget")
        rules.apply(run, action)
        if self.scored:
            run.trail.append(action)
            run.undone = run.undone[:-1] if run.undone[-1:] == [action] else []


def task_text(task: Task) -> str:
    return f"in {task.box.id} {task.box.size} {task.box.colour}" if isinstance(task, Delivery) else f"out {task.box_id}"


def parse_task(text: str) -> Task | None:
    found = _TASK.fullmatch(text)
    if found and found[4]:
        return Order(int(found[4]))
    if found and found[2] in rulebook().sizes and found[3] in rulebook().box_colours:
        return Delivery(Box(int(found[1]), found[2], found[3]))
    return None


def deal_action(task: Task, credit: Credit) -> str:
    return f"deal {task_text(task)} par {credit.par} spare {credit.allowance}"


def join_queue(run: Run, text: str) -> None:
    """Add one of the tasks that are owed. Raises Refused."""
    task = parse_task(text)
    if not task:
        raise Refused(f"`{text[:60]}` is not a task")
    if not run.remainder().may_add(task):
        raise Refused("That number is in use" if isinstance(task, Delivery) else "That box is not there")
    run.queue.append(task)
    run.owed -= 1
    if isinstance(task, Delivery):
        run.last_number = task.box.id


def _deal(run: Run, action: str) -> None:
    if not run.owed:
        raise Refused("The queue is full")
    if action == DEAL_NOTHING and run.queue:
        run.owed = 0
        return
    found = _DEAL.fullmatch(action)
    if not found:
        raise Refused(f"`{action[:60]}` is not an action")
    join_queue(run, found[1])
    run.credits.append(Credit(int(found[2]), int(found[3])))
    run.earned += sum(run.credits[-1])


def _reverse(run: Run) -> None:
    if not run.trail:
        raise Refused("There is nothing to undo")
    run.undone.append(run.trail.pop())
    _, source, target = rules.parse(run.undone[-1])
    assert source is not None and target is not None
    run.stacks[source].append(run.stacks[target].pop())
