"""Each player's chance of winning, judged at the start of a round, so that a playout need not run to the end."""

import math
from bisect import bisect
from operator import mul

from game.werks.bots.table import Table
from game.werks.bots.weights import SPREADS, WEIGHTS

# The weights change as the game goes on. A stage ends when the leader's coins plus twice their income reach:
STAGE_ENDS = (35, 55, 85, 130, 200, 300, 420)
# A finish is scored the more softly the more dice came before it, since a narrow result is then mostly luck.
_FINISH_SPREAD = 1.0
_SPREAD_A_ROUND = 5.0
_AVERAGE_ORDER = 3.5


def stage_of(table: Table) -> int:
    progress = max([coins + 2 * earned for coins, earned in zip(table.coins, table.earned, strict=True)])
    return bisect(STAGE_ENDS, progress)


def features(table: Table) -> list[list[float]]:
    """For each player, figures in coins, divided by the table's average wealth."""
    rows = [_holdings(table, player, income) for player, income in enumerate(table.incomes())]
    scale = len(rows) / (sum([row[0] for row in rows]) + 1)
    for place, player in enumerate(table.order):
        rows[player] = [figure * scale for figure in rows[player]]
        rows[player].append(place / (len(rows) - 1))
    return rows


def _holdings(table: Table, player: int, income: int) -> list[float]:
    """`room` is the income from a fair share of the markets of one's cards; `filled` is the part with units for it."""
    layout, coins = table.layout, table.coins[player]
    capital = ageing_capital = 0
    room = ageing_room = lasting_room = filled = 0.0
    for key in table.hands[player]:
        units, price, successor = table.units[key], layout.income[key], layout.successor[key]
        invested = units[player] * layout.unit_cost[key]
        capital += invested
        sharers = len(units) - units.count(0) + 0.4 * table.cards[key]
        if 0 < successor < table.frontier:
            ageing_capital += invested
            ageing_room += price * _AVERAGE_ORDER * max(table.dice[key] - 1, 0) / sharers
        else:
            share = _AVERAGE_ORDER * min(table.dice[key] + 1.5, layout.max_dice[key]) / sharers
            room += price * share
            lasting_room += price * share * (min(successor - table.frontier, 4) / 4 if successor else 1)
            filled += price * min(units[player], share)
    wealth = coins + capital
    usable = min(wealth / 2, room + ageing_room)
    spendable = min(coins / 2, room - filled)
    earned = table.earned[player]
    return [wealth, coins, ageing_capital, income, earned, room, ageing_room, lasting_room, filled, usable, spendable]


def win_chance(table: Table, player: int, rounds_ahead: int) -> float:
    if table.over:
        scores = [coins / (_FINISH_SPREAD + _SPREAD_A_ROUND * rounds_ahead) for coins in table.coins]
    else:
        stage = stage_of(table)
        scores = [sum(map(mul, WEIGHTS[stage], row)) / SPREADS[stage] for row in features(table)]
    top = max(scores)
    return math.exp(scores[player] - top) / sum([math.exp(score - top) for score in scores])
