"""Each player's prospects, judged by a small neural network at the end of a round, before the new orders are rolled.

One layer rates each design that a player builds or could develop. The ratings are added up by price, and a second
layer turns them and the player's purse into a score. Nothing names a design, so it plays on any board.
"""

import json
import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from operator import mul
from typing import NamedTuple

from game.core.saving.paths import data_path
from game.werks.bots import demand
from game.werks.bots.table import Table

WEIGHTS_FILE = "werks-network.json"
_AVERAGE_ORDER = 3.5
_OBSOLETE = -4
# A foreseen finish is never quite sure, so part of its worth goes by the margin in coins.
_MARGIN_SHARE, _MARGIN_COINS = 0.3, 30

Vector = Sequence[float]


class Network(NamedTuple):
    """A row of weights for each neuron."""

    designs: list[list[float]]
    players: list[list[float]]
    score: list[float]


class Interest(NamedTuple):
    """One design as one player stands to it. `weight` is its income against the newest design's."""

    units: int
    all_units: int
    units_ahead: int
    rivals: int
    rivals_ahead: int
    buyers_ahead: int
    can_buy: bool
    cards: int
    orders: float
    fresh_dice: int
    dice: int
    max_dice: int
    ageing: int
    is_new: bool
    weight: float

    def inputs(self) -> Vector:
        units, total, orders, age = self.units, self.all_units, self.orders, self.ageing
        return (
            1, units > 0, units / 4, (total - units) / 8, self.units_ahead / 8, self.rivals / 2, self.rivals_ahead / 2,
            self.cards / 3, orders / 8, self.fresh_dice / 4, self.dice / 4, self.max_dice / 4, age == _OBSOLETE,
            age == demand.RETIRING, age == demand.FILLING, age == demand.SHRINKING, age == 0, min(max(age, 0), 4) / 4,
            self.is_new, units * min(1, orders / total) / 4 if units else 0, max(orders - total, 0) / 8, self.can_buy,
            self.buyers_ahead / 2, orders / (self.rivals + 1) / 4,
        )  # fmt: skip


@cache
def network() -> Network:
    return Network(**json.loads(data_path(WEIGHTS_FILE).read_text("utf-8")))


def layer(weights: list[list[float]], inputs: Vector) -> list[float]:
    return [total if (total := sum(map(mul, row, inputs))) > 0 else 0.0 for row in weights]


@lru_cache(maxsize=1 << 13)
def rating_of(interest: Interest) -> Vector:
    return [interest.weight * part for part in layer(network().designs, interest.inputs())]


def describe(table: Table) -> Iterator[tuple[list[Interest], Vector]]:
    """By player number: their interests, and the figures of their purse and of the race."""
    layout, coins, count = table.layout, table.coins, len(table.coins)
    last = len(table.cards) - 1
    newest = min(table.frontier, last)
    scale = max(layout.income[newest], 1)
    interests: list[list[Interest]] = [[] for _ in coins]
    capital, income = [0] * count, [0.0] * count
    for key in range(1, newest + 1):
        units, dice, is_new = table.units[key], table.dice[key], key == table.frontier
        total, cards = sum(units), table.cards[key] if dice or is_new else 0
        if not (total or cards):
            continue
        fresh, price, builders = dice - len(table.orders[key]), layout.income[key], count - units.count(0)
        orders = table.first_order if is_new else sum(table.orders[key]) + _AVERAGE_ORDER * fresh
        age = demand.ageing(table, key) if dice or is_new else _OBSOLETE
        market = cards, orders, fresh, dice, layout.max_dice[key], age, is_new, price / scale
        units_ahead = ahead = buyers = 0
        for player in table.order:
            if own := units[player]:
                interests[player].append(Interest(own, total, units_ahead, builders - 1, ahead, buyers, False, *market))
                capital[player] += own * layout.unit_cost[key]
                income[player] += own * price * min(1, orders / total)
                units_ahead, ahead = units_ahead + own, ahead + 1
            elif cards and not table.developed[player] >> key & 1:
                can_buy = coins[player] >= layout.cost[key]
                interests[player].append(Interest(0, total, units_ahead, builders, ahead, buyers, can_buy, *market))
                buyers += can_buy
    mean_wealth = (sum(coins) + sum(capital)) / count
    for player, (cash, earns) in enumerate(zip(coins, income, strict=True)):
        soon = max([coins[rival] + income[rival] for rival in range(count) if rival != player])
        later = max([coins[rival] + 3 * income[rival] for rival in range(count) if rival != player])
        place, wealth = table.order.index(player), cash + capital[player]
        yield interests[player], (
            1, math.log(1 + cash / (4 * scale)), cash / 100, capital[player] / (16 * scale), place / (count - 1),
            place == 0, count - 4, earns / 50, earns / (8 * scale), soon / 200, later / 300,
            (cash + earns - soon) / 100, mean_wealth / (24 * scale), newest / last,
            2 * math.log((wealth + 5) / (mean_wealth + 5)), max(soon - 250, cash + earns - 250, 0) / 50,
        )  # fmt: skip


def player_inputs(interests: list[Interest], figures: Vector) -> Vector:
    ratings = [rating_of(interest) for interest in interests] or [[0.0] * len(network().designs)]
    return [*map(sum, zip(*ratings, strict=True)), *figures]


def scores(table: Table) -> list[float]:
    """By player, a score whose `softmax` is the chance of winning among equally good players."""
    if table.over:
        return [coins / _MARGIN_COINS for coins in table.coins]
    _, players, score = network()
    return [sum(map(mul, score, layer(players, player_inputs(*each)))) for each in describe(table)]


def softmax(figures: Vector) -> list[float]:
    top = max(figures)
    shares = [math.exp(figure - top) for figure in figures]
    total = sum(shares)
    return [share / total for share in shares]


def prospects(table: Table) -> list[float]:
    """What the bots maximise, from 0 to 1 for each player."""
    shares = softmax(scores(table))
    if not table.over:
        return shares
    most = max(table.coins)
    win = (1 - _MARGIN_SHARE) / table.coins.count(most)
    return [_MARGIN_SHARE * share + win * (coins == most) for share, coins in zip(shares, table.coins, strict=True)]
