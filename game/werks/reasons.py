"""Why one turn is better than another, read off the two tables that they lead to at the end of the round."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.english import counted
from game.werks.bots import demand
from game.werks.bots.search import Trial
from game.werks.bots.table import Table
from game.werks.bots.value import prospects
from game.werks.config import WINNING_COINS
from game.werks.model import State
from game.werks.words import ordinal


class Reason(NamedTuple):
    """`text` speaks of the better turn as "this"."""

    topic: str
    text: str


class _Pair(NamedTuple):
    state: State
    better: Table
    worse: Table

    def both(self, figure: Callable[[Table], int]) -> tuple[int, int]:
        return figure(self.better), figure(self.worse)

    def name(self, key: int) -> str:
        return self.state.space(key).locomotive.name


def reason_for(state: State, better: Trial, worse: Trial) -> Reason:
    """The first difference that applies, from the most telling down."""
    pair = _Pair(state, better.after, worse.after)
    found = (test(pair) for test in (_the_end, _turn_order, _next_design, _ageing, _sales, _coming_orders))
    return next(filter(None, found), None) or _savings(pair)


def _the_end(pair: _Pair) -> Reason | None:
    me, (better, worse) = pair.state.mover, pair[1:]
    coins, other_coins = pair.both(lambda table: table.coins[me])
    lead, other_lead = pair.both(lambda table: table.coins[me] - max(table.coins[:me] + table.coins[me + 1 :]))
    near = max(held + 2 * earned for held, earned in zip(worse.coins, worse.earned, strict=True)) > WINNING_COINS * 1.15
    if better.over and lead >= 0 and not worse.over:
        text = f"This should end the game at once, with you ahead on {coins}."
    elif worse.over and other_lead < 0 and not better.over:
        text = "This should keep everybody short of the finish, and give you another round."
    elif better.over and worse.over and lead > other_lead:
        text = f"The game should end this round, and this leaves you {lead - other_lead} better against the best rival."
    elif near and coins > other_coins and _capital(better, me) < _capital(worse, me):
        text = f"Too few rounds are left to earn the outlay back. This keeps {coins} coins, not {other_coins}."
    else:
        return None
    return Reason("The end is near", text)


def _turn_order(pair: _Pair) -> Reason | None:
    """It is the reason if giving the worse table the better one's order makes up half of the gap."""
    me, (better, worse) = pair.state.mover, pair[1:]
    place, other_place = pair.both(lambda table: table.order.index(me) + 1)
    if better.over or worse.over or place >= other_place:
        return None
    reordered = worse.fork(worse.future)
    reordered.order = better.order
    if not _explains(pair, reordered) and pair.better.units != pair.worse.units:
        return None
    places = f"{ordinal(place)} next round, not {ordinal(other_place)}"
    return Reason("Turn order", f"With this you should go {places}, and reach designs and orders sooner.")


def _next_design(pair: _Pair) -> Reason | None:
    """It is the reason if the coins that the worse table lacks for a design make up half of the gap."""
    me, (better, worse) = pair.state.mover, pair[1:]
    if better.over or worse.over:
        return None
    for key in reversed(better.on_offer(me)):
        cost, richer = better.layout.cost[key], worse.fork(worse.future)
        richer.coins[me] = cost
        if cost > worse.coins[me] and key in richer.on_offer(me) and _explains(pair, richer):
            purse = f"{better.coins[me]} coins, not {worse.coins[me]}"
            return Reason("The next design", f"This should leave {purse}: enough for {pair.name(key)} next round.")
    return None


def _explains(pair: _Pair, mended: Table) -> bool:
    top, middle, bottom = (prospects(table)[pair.state.mover] for table in (pair.better, mended, pair.worse))
    return middle - bottom >= (top - bottom) / 2


def _ageing(pair: _Pair) -> Reason | None:
    me, (better, worse) = pair.state.mover, pair[1:]
    for key in reversed(worse.hands[me]):
        if not _is_ageing(worse, key):
            continue
        fate = "is losing its orders" if worse.dice[key] else "gets no more orders after this round"
        if key not in pair.state.players[me].hand and key not in better.hands[me]:
            return Reason("Ageing", f"{pair.name(key)} {fate}, and is unlikely to earn its price back.")
        if (fewer := worse.units[key][me] - better.units[key][me]) > 0:
            return Reason("Ageing", f"{pair.name(key)} {fate}. This leaves {counted(fewer, 'unit')} fewer on it.")
        if not _is_ageing(better, key):
            return Reason("Ageing", f"This puts off the decline of your {pair.name(key)}.")
    for key, units in enumerate(better.units):
        if _is_ageing(better, key) and not _is_ageing(worse, key) and (rivals := sum(units) - units[me]) > units[me]:
            return Reason("Ageing", f"This ages {pair.name(key)}, on which rivals have {counted(rivals, 'unit')}.")
    return None


def _sales(pair: _Pair) -> Reason | None:
    me = pair.state.mover
    income, other_income = pair.both(lambda table: table.earned[me])
    if income > other_income:
        return Reason("Sales", f"This should sell for {income - other_income} more this round.")
    rivals, other_rivals = pair.both(lambda table: sum(table.earned) - table.earned[me])
    if rivals < other_rivals and _capital(pair.better, me) >= _capital(pair.worse, me):
        return Reason("Sales", f"This should take sales worth {other_rivals - rivals} from your rivals.")
    return None


def _coming_orders(pair: _Pair) -> Reason | None:
    me, (better, worse) = pair.state.mover, pair[1:]
    for key in reversed(better.hands[me]):
        if better.dice[key] and (more := better.units[key][me] - worse.units[key][me]) > 0:
            market = f"{pair.name(key)}, which will have {counted(better.dice[key], 'die', 'dice')} next round"
            return Reason("Coming orders", f"This gives you {counted(more, 'more unit')} of {market}.")
    return None


def _savings(pair: _Pair) -> Reason:
    coins, other_coins = pair.both(lambda table: table.coins[pair.state.mover])
    if coins > other_coins:
        return Reason("Savings", f"This leaves {coins} coins for next round's designs and units, not {other_coins}.")
    return Reason("Rivals", "This leaves your rivals with worse choices.")


def _is_ageing(table: Table, key: int) -> bool:
    return 0 < key < table.frontier and (not table.dice[key] or demand.ageing(table, key) < 0)


def _capital(table: Table, player: int) -> int:
    return sum(table.units[key][player] * table.layout.unit_cost[key] for key in table.hands[player])
