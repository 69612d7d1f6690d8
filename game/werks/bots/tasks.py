"""Asks any kind of bot for its turn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.core.chance import Chance
from game.werks import rules
from game.werks.bots import easy, search
from game.werks.bots.futures import Future
from game.werks.bots.levels import LEVELS as LEVELS
from game.werks.bots.levels import Level
from game.werks.bots.scripts import Script
from game.werks.bots.table import Step, Table
from game.werks.legality import legal_actions
from game.werks.model import Phase, State
from game.werks.selling import sell_all


@dataclass(frozen=True, slots=True)
class BotTask:
    """A turn to think about. It can be pickled and sent to a worker. `seed` only varies `easy`'s mistakes."""

    kind: str
    state: State
    seed: int = 0
    script: Path | None = None

    @property
    def is_slow(self) -> bool:
        phase = self.state.phase
        return self.script is not None or (phase is not Phase.SELL and phase in _level(self.kind).searches)


def plan_turn(task: BotTask) -> list[str]:
    """The rest of the mover's turn. A script's faults raise InputError; any other unknown kind plays as `normal`."""
    state = task.state
    if task.script:
        return script_turn(_script(task.script), state)
    table = Table(state, Future(0))
    return actions_of(choose(task.kind, table, state.phase, state.mover, task.seed), state)


def choose(kind: str, table: Table, phase: Phase, player: int, seed: int = 0) -> search.Option:
    level = _level(kind)
    if phase in level.searches:
        return search.best(trials_of(table, phase, player)).option
    habit = level.habit or easy.mood(Chance(seed, "mood", table.round, table.turn))
    if phase is Phase.SELL:
        return search.Option(held=(key,) if (key := habit.hold(table, player)) else ())
    if phase is Phase.DEVELOP:
        return search.Option(design=habit.develop(table.fork(table.future), player))
    return search.Option(steps=tuple(habit.produce(table.fork(table.future), player)))


def trials_of(table: Table, phase: Phase, player: int) -> list[search.Trial]:
    """All that `hard` tries. The first is to pass, to buy nothing or to sell everything."""
    if phase is Phase.SELL:
        return search.holds(table, player)
    return search.developments(table) if phase is Phase.DEVELOP else search.productions(table)


def actions_of(option: search.Option, state: State) -> list[str]:
    if state.phase is Phase.SELL:
        return sell_all(state, option.held)
    if state.phase is Phase.DEVELOP:
        return [f"develop {option.design}" if option.design else "pass"]
    steps = _direct(option.steps)
    return [*(f"shift {source} {target}" if source else f"buy {target}" for source, target in steps), "done"]


def _level(kind: str) -> Level:
    return LEVELS.get(kind, LEVELS["normal"])


def _direct(steps: Sequence[Step]) -> list[Step]:
    """The same outcome at the same price, with no unit moving twice. The oldest sources go to the oldest targets."""
    sources, targets = Counter(source for source, _ in steps), Counter(target for _, target in steps)
    return list(zip(sorted((sources - targets).elements()), sorted((targets - sources).elements()), strict=True))


def script_turn(script: Script, state: State) -> list[str]:
    table, actions = state.copy(), []
    while True:
        legal = legal_actions(table)
        actions.append(script.choose(table, legal) if len(legal) > 1 else legal[0])
        if actions[-1] == "done" or state.phase is Phase.DEVELOP:
            return actions
        rules.apply(table, actions[-1])


_script = cache(Script)
