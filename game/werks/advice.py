"""The adviser: what `hard` would do and why, and afterwards which turns it would have played differently.

`advise` and `judge` search, so the window runs them in a worker.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.english import capitalised, counted
from game.werks.bots import search
from game.werks.bots.futures import Future
from game.werks.bots.search import Option
from game.werks.bots.table import Table
from game.werks.bots.tasks import actions_of
from game.werks.forecast import outlook
from game.werks.legality import parse
from game.werks.model import Phase, State
from game.werks.selling import sell_all
from game.werks.words import ordinal, turn_phrase

# The chances that are quoted come from this many futures, the same for both turns compared.
_QUOTED_FUTURES = 80
_SMALLEST_REGRET = 2


@dataclass(frozen=True, slots=True)
class Advice:
    actions: list[str]
    headline: str
    reason: str


@dataclass(frozen=True, slots=True)
class Decision:
    """A whole develop or production turn, with the table and the step before it."""

    step: int
    state: State
    actions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Regret:
    """`loss` is the chance of winning that the turn gave away in the adviser's view, in percentage points."""

    player: int
    round: int
    phase: Phase
    step: int
    played: str
    advised: str
    loss: int
    text: str


def advise(state: State) -> Advice:
    """The rest of the mover's turn as `hard` would play it."""
    if state.phase is Phase.SELL:
        return Advice(sell_all(state), "Sell everything", f"{outlook(state).summary}.")
    table = Table(state, Future(0))
    candidates = search.options(table)
    best = search.best_option(table, candidates)
    actions = actions_of(best, state.phase)
    reason = _effect(state, best, actions)
    others = [option for option in candidates if option is not best]
    if others:
        rival = max(others, key=lambda option: (len(option.results), option.win_chance))
        chance, rival_chance = _chances(table, best, rival)
        otherwise = _phrase(state, actions_of(rival, state.phase))
        compared = f"against {rival_chance}%" if chance > rival_chance else "and much the same"
        reason += f" Your chance of winning is {_roughly(chance)}, {compared} if you {otherwise}."
    return Advice(actions, capitalised(_phrase(state, actions)), reason)


def judge(decision: Decision) -> Regret:
    state = decision.state
    table, played = Table(state, Future(0)), _option_of(decision.actions)
    best = search.best_option(table, search.options(table))
    did, advised = _phrase(state, decision.actions), _phrase(state, actions_of(best, state.phase))
    if played.played(table, table.future).units == best.played(table, table.future).units:
        loss, text = 0, f"The adviser would also {advised}."
    else:
        chance, own_chance = _chances(table, best, played)
        loss = max(chance - own_chance, 0)
        text = f"You chose to {did} ({own_chance}% to win). The adviser would {advised} ({chance}%)."
    did, advised = capitalised(did), capitalised(advised)
    return Regret(state.mover, state.round, state.phase, decision.step, did, advised, loss, text)


def worst(regrets: Iterable[Regret], count: int = 3) -> list[Regret]:
    """The costliest turns, leaving out those too close to call."""
    return sorted((r for r in regrets if r.loss >= _SMALLEST_REGRET), key=lambda regret: -regret.loss)[:count]


def _chances(table: Table, *options: Option) -> list[int]:
    """In whole percentages, so that the figures that are shown add up."""
    futures = max(_QUOTED_FUTURES, *(len(option.results) for option in options))
    for option in options:
        search.try_out(table, option, futures)
    return [round(100 * option.win_chance) for option in options]


def _roughly(percent: int) -> str:
    return {0: "under 1%", 100: "over 99%"}.get(percent, f"about {percent}%")


def _option_of(actions: Sequence[str]) -> Option:
    moves = [parse(action) for action in actions]
    design = next((numbers[0] for verb, numbers in moves if verb == "develop"), 0)
    steps = [(numbers[0] if verb == "shift" else 0, numbers[-1]) for verb, numbers in moves if verb in ("buy", "shift")]
    return Option(design, tuple(steps))


def _phrase(state: State, actions: Sequence[str]) -> str:
    return turn_phrase(state.config.board, actions) or ("pass" if state.phase is Phase.DEVELOP else "buy nothing")


def _effect(state: State, option: Option, actions: list[str]) -> str:
    """What the turn does this round, in figures that the player can check on the board."""
    before, after = outlook(state), outlook(state, actions)
    coins = state.players[state.mover].coins
    if option.design:
        space = state.space(option.design)
        orders = counted(space.initial_orders + sum(space.existing_orders), "locomotive")
        builders = sum(option.design in player.hand for player in state.players)
        rivals = f"{counted(builders, 'rival')} building it" if builders else "no rival building it yet"
        income = space.locomotive.income
        return f"It costs {after.spent} and earns {income} a sale, with {orders} on order and {rivals}."
    if state.phase is Phase.DEVELOP:
        return f"That keeps {counted(coins, 'coin')} in hand, and your cards should earn {before.income} as they are."
    ending = "as the game ends" if after.ends_game else f"and you go {ordinal(after.place)} next round"
    if not option.steps:
        return f"You should earn {after.income} as you are, which leaves {after.coins} after tax {ending}."
    if after.income > before.income:
        change = f"lifts this round's income from {before.income} to {after.income}"
    else:
        change = f"prepares for the coming orders, while this round earns {after.income}"
    return f"Spending {after.spent} {change}, which leaves {after.coins} after tax {ending}."
