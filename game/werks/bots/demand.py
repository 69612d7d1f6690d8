"""Estimates that the heuristic is built on: what one more unit sells, how a market will age, when the game ends."""

import math
from functools import cache, lru_cache

from game.werks.bots.table import Table
from game.werks.config import DIE_FACES, MAX_DICE, WINNING_COINS
from game.werks.selling import Orders, sell_out

ROUNDS_AHEAD = 5
# Chances are tabled for queues of up to 24 units, in steps of a quarter.
QUEUE_STEPS = 4
LONGEST_QUEUE = 24 * QUEUE_STEPS

# How soon a design starts to shrink is the number of designs that must be launched before its successor, or one of:
SHRINKING, FILLING, RETIRING = -1, -2, -3
TIMELESS = 6

_AFTER_TAX = 0.9


@lru_cache(maxsize=1 << 16)
def next_unit(orders: Orders, rivals: tuple[int, ...], seat: int, count: int) -> tuple[int, int, int]:
    """What a seller's unit number `count` does. `rivals` are the units in turn order, with 0 at the seller's seat.

    Returns the sales it adds, the sales it takes from rivals, and the rival units that sell ahead of it when
    orders are shared out evenly.
    """
    earlier, later = rivals[:seat], rivals[seat + 1 :]
    before = sell_out(orders, (*earlier, count - 1, *later))[0]
    after = sell_out(orders, (*earlier, count, *later))[0]
    gain = after[seat] - before[seat]
    return gain, gain + sum(before) - sum(after), sum([held if held < count else count for held in rivals])


def ageing(table: Table, key: int) -> int:
    """How far a design is from its decline: see the constants above."""
    layout = table.layout
    successor = layout.successor[key]
    if not successor:
        return TIMELESS
    if successor >= table.frontier:
        return successor - table.frontier
    if 0 < layout.successor[successor] < table.frontier:
        return RETIRING
    return FILLING if table.dice[layout.predecessor[key]] else SHRINKING


@cache
def chance_of_orders(dice: int) -> list[float]:
    """By queue length, the chance that so many fresh dice order at least that many locomotives."""
    totals = {0: 1.0}
    for _ in range(dice):
        highest = max(totals) + max(DIE_FACES)
        totals = {t: sum(totals.get(t - face, 0.0) for face in DIE_FACES) / 6 for t in range(highest + 1)}
    whole = [sum(p for total, p in totals.items() if total >= max(units, 1)) for units in range(MAX_DICE * 6 + 2)]
    steps = (divmod(queue, QUEUE_STEPS) for queue in range(LONGEST_QUEUE))
    return [whole[units] + (whole[units + 1] - whole[units]) * part / QUEUE_STEPS for units, part in steps]


def dice_ahead(dice: int, max_dice: int, ageing: int, calm_rounds: int) -> list[int]:
    """A space's dice in each of the coming rounds, if its successor stays away for `calm_rounds`."""
    if ageing == RETIRING:
        return []
    if ageing < 0:
        dice, calm_rounds = max_dice + 1 if ageing == FILLING else dice, 0
    counts = []
    for ahead in range(ROUNDS_AHEAD):
        dice = min(dice + 1, max_dice) if ahead < calm_rounds else max(dice - 1, 0)
        counts.append(dice)
    return counts


def rounds_to_win(coins: float, income: float) -> float:
    """How many more rounds someone needs who holds `coins` after tax and from now on only saves."""
    ceiling = income * _AFTER_TAX / (1 - _AFTER_TAX)
    if coins >= WINNING_COINS:
        return 0.0
    if ceiling <= WINNING_COINS:
        return math.inf
    return math.log((ceiling - WINNING_COINS) / (ceiling - coins)) / math.log(_AFTER_TAX)
