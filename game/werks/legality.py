"""Which actions are allowed, and in a player's words why the others are not."""

import re
from collections.abc import Callable
from functools import lru_cache

from game.core.session import Refused
from game.werks.config import DIE_FACES
from game.werks.model import Phase, State, Status

_ACTION = re.compile(r"pass|done|(?:develop|buy|sell|roll) (?:0|[1-9][0-9]{0,3})|shift(?: (?:0|[1-9][0-9]{0,3})){2}")
_VERBS = {
    Phase.DEVELOP: ("develop", "pass"),
    Phase.PRODUCE: ("buy", "shift", "done"),
    Phase.SELL: ("sell", "done"),
}
_TIME_TO = {
    Phase.DEVELOP: "It is time to develop a locomotive or pass",
    Phase.PRODUCE: "It is time to buy or shift production",
    Phase.SELL: "It is time to sell",
}


@lru_cache(maxsize=1024)
def parse(action: str) -> tuple[str, tuple[int, ...]]:
    """Split an action into its verb and numbers.

    >>> parse("shift 2 5")
    ('shift', (2, 5))
    """
    if not _ACTION.fullmatch(action):
        raise Refused(f"{action[:40]!r} is not an action; they look like 'develop 5', 'shift 2 5' or 'done'")
    verb, *numbers = action.split()
    return verb, tuple(map(int, numbers))


def refusal(state: State, action: str) -> str | None:
    """Why `action` cannot be played now, or None if it can."""
    try:
        verb, numbers = parse(action)
    except Refused as malformed:
        return str(malformed)
    if state.is_over:
        return "The game is over"
    if state.rolls_due:
        if verb != "roll":
            return "A die must be rolled first"
        return None if numbers[0] in DIE_FACES else "A die shows 1 to 6"
    if verb not in _VERBS[state.phase]:
        return _TIME_TO[state.phase]
    for number in numbers:
        if not 1 <= number <= len(state.spaces):
            return f"There is no locomotive {number}"
    return _CHECKS[verb](state, state.mover, *numbers) if numbers else None


def legal_actions(state: State) -> list[str]:
    """Everything that can be played now. The action that ends a turn comes last."""
    if state.is_over:
        return []
    if state.rolls_due:
        return [f"roll {face}" for face in DIE_FACES]
    player = state.mover
    if state.phase is Phase.DEVELOP:
        open_spaces = [space.id for space in state.spaces if space.cards and space.has_dice]
        return [f"develop {key}" for key in open_spaces if not why_not_develop(state, player, key)] + ["pass"]
    if state.phase is Phase.SELL:
        return [f"sell {key}" for key in sellable(state, player)] + ["done"]
    hand = state.players[player].hand
    buys = [f"buy {key}" for key in hand if not why_not_buy(state, player, key)]
    shifts = [f"shift {a} {b}" for a in hand for b in hand if a < b and not why_not_shift(state, player, a, b)]
    return [*buys, *shifts, "done"]


def sellable(state: State, player: int) -> list[int]:
    """The cards with which a player could make a sale on their turn."""
    return [
        key
        for key, owned in state.players[player].hand.items()
        if owned.ready_units and state.space(key).existing_orders and key not in state.sold_this_turn
    ]


def why_not_develop(state: State, player: int, locomotive: int) -> str | None:
    """What stops a player developing a locomotive, whoever's turn it is."""
    space, buyer = state.space(locomotive), state.players[player]
    name = space.locomotive.name
    if locomotive in buyer.hand:
        return f"You already own {name}"
    if locomotive in buyer.developed:
        return f"You have developed {name} before, and nobody may develop a design twice"
    if space.status is Status.RUSTED:
        return f"{name} is obsolete"
    if space.status is Status.INACTIVE and locomotive > 1:
        return f"Nobody orders {name} until {state.space(locomotive - 1).locomotive.name} has been developed"
    if not (space.initial_orders or space.existing_orders):
        return f"{name} has no open order"
    if not space.cards:
        return f"No {name} card is left"
    return _too_dear(name, space.locomotive.cost, buyer.coins)


def why_not_buy(state: State, player: int, locomotive: int) -> str | None:
    design, buyer = state.space(locomotive).locomotive, state.players[player]
    if locomotive not in buyer.hand:
        return f"You do not own {design.name}"
    return _too_dear(f"A unit of {design.name}", design.production_cost, buyer.coins)


def why_not_shift(state: State, player: int, source: int, target: int) -> str | None:
    old, new, owner = state.space(source).locomotive, state.space(target).locomotive, state.players[player]
    for design in (old, new):
        if design.id not in owner.hand:
            return f"You do not own {design.name}"
    if target <= source:
        return f"Units only move to a later design, and {new.name} does not come after {old.name}"
    return _too_dear(f"Shifting a unit to {new.name}", new.production_cost - old.production_cost, owner.coins)


def why_not_sell(state: State, player: int, locomotive: int) -> str | None:
    space, owned = state.space(locomotive), state.players[player].hand.get(locomotive)
    name = space.locomotive.name
    if owned is None:
        return f"You do not own {name}"
    if not owned.ready_units:
        return f"Every unit of {name} has been spent this round"
    if not space.existing_orders:
        return f"{name} is obsolete" if space.status is Status.RUSTED else f"{name} has no open order"
    if locomotive in state.sold_this_turn:
        return f"{name} has made its sale for this pass"
    return None


def _too_dear(what: str, price: int, coins: int) -> str | None:
    return f"{what} costs {price} coins and you have {coins}" if price > coins else None


_CHECKS: dict[str, Callable[..., str | None]] = {
    "develop": why_not_develop,
    "buy": why_not_buy,
    "shift": why_not_shift,
    "sell": why_not_sell,
}
