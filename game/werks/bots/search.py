"""The `hard` bot: it plays each sensible turn out to the end of the round, and keeps the one that `value` likes best.

The heuristic stands in for the rivals. Nothing is drawn at random, so a position always gets one answer.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from game.werks.bots.heuristic import Heuristic, standing
from game.werks.bots.style import NORMAL
from game.werks.bots.table import Step, Table
from game.werks.bots.value import prospects

HEURISTIC = Heuristic(NORMAL)
_LAVISH = 0.3
_MOST_TRIALS = 120
# The order imagined for the design that a launch puts on offer.
_NEXT_FIRST_ORDER = 4
_WORTH_HOLDING = 0.001


class Option(NamedTuple):
    """One way to play a turn: a design to develop, production steps, cards to hold back, or none of these."""

    design: int = 0
    steps: tuple[Step, ...] = ()
    held: tuple[int, ...] = ()


class Trial(NamedTuple):
    """An option, the table at the end of its round, and what that is worth to the player."""

    option: Option
    after: Table
    worth: float


def best(trials: Sequence[Trial]) -> Trial:
    return max(trials, key=lambda trial: trial.worth)


def developments(table: Table) -> list[Trial]:
    return [try_design(table, design) for design in (0, *table.on_offer(table.mover))]


def try_design(table: Table, design: int) -> Trial:
    """A design is only as good as the production that follows it, so a few plans for that are tried too."""
    twin = table.fork(table.future)
    if design:
        twin.develop(table.mover, design)
    if design == table.frontier:
        twin.first_order = _NEXT_FIRST_ORDER
    twin.turn += 1
    twin.play_turns([HEURISTIC] * len(twin.order), table.turn + len(twin.order))
    return best(productions(twin, climbs=False))._replace(option=Option(design))


def productions(table: Table, *, climbs: bool = True) -> list[Trial]:
    """Start from the heuristic's plans and from none, then move one unit at a time for as long as that helps."""
    player, hand = table.mover, table.hands[table.mover]
    tried: dict[tuple[int, ...], Trial] = {}

    def consider(counts: tuple[int, ...]) -> None:
        if counts not in tried and len(tried) < _MOST_TRIALS and (steps := steps_to(table, counts)) is not None:
            tried[counts] = try_steps(table, steps)

    consider(tuple(table.units[key][player] for key in hand))
    for thrift in (1, _LAVISH):
        twin = table.fork(table.future)
        HEURISTIC.produce(twin, player, thrift)
        consider(tuple(twin.units[key][player] for key in hand))
    climbed: set[tuple[int, ...]] = set()
    while climbs and (leader := max(tried, key=lambda counts: tried[counts].worth)) not in climbed:
        climbed.add(leader)
        for counts in _neighbours(table, leader):
            consider(counts)
    return list(tried.values())


def try_steps(table: Table, steps: Sequence[Step]) -> Trial:
    twin = table.fork(table.future)
    for source, target in steps:
        twin.add_unit(table.mover, source, target)
    twin.turn += 1
    return _finished(twin, table.mover, Option(steps=tuple(steps)))


def holds(table: Table, player: int) -> list[Trial]:
    """Selling everything, and each way to gain a place or put off the end by holding back one or two cards."""
    place, trials = standing(table, player)[0], [try_holding(table, player, ())]
    sold_out = trials[0].after
    if sold_out.over and sold_out.coins[player] == max(sold_out.coins):
        return trials
    keys = [key for key in table.hands[player] if table.units[key][player] and table.orders[key] and place != 0]
    for held in (*combinations(keys, 1), *combinations(keys, 2)):
        new_place = standing(_holding(table, player, held), player)[0]
        if new_place is not None and (place is None or new_place < place):
            trial = try_holding(table, player, held)
            trials.append(trial._replace(worth=trial.worth - _WORTH_HOLDING))
    return trials


def try_holding(table: Table, player: int, held: tuple[int, ...]) -> Trial:
    return _finished(_holding(table, player, held), player, Option(held=held))


def _holding(table: Table, player: int, held: Sequence[int]) -> Table:
    twin = table.fork(table.future)
    for key in held:
        twin.hold(player, key)
    return twin


def _finished(table: Table, player: int, option: Option) -> Trial:
    table.finish_round([HEURISTIC] * len(table.order))
    return Trial(option, table, prospects(table)[player])


def _neighbours(table: Table, counts: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The units by card after one has moved between two cards, or a card and the bank, which is index -1."""
    hand = table.hands[table.mover]
    for source, target in permutations(range(-1, len(hand)), 2):
        if (source < 0 or counts[source]) and (target < source or table.dice[hand[target]]):
            yield tuple(count - (index == source) + (index == target) for index, count in enumerate(counts))


def steps_to(table: Table, counts: tuple[int, ...]) -> list[Step] | None:
    """Steps that leave the mover's cards with these units, if they can be paid for and none goes downwards."""
    player, unit_cost = table.mover, table.layout.unit_cost
    changes = [(key, count - table.units[key][player]) for key, count in zip(table.hands[player], counts, strict=True)]
    sources = [key for key, change in changes for _ in range(-change)]
    targets = [key for key, change in changes for _ in range(change)]
    if len(sources) > len(targets) or sum(change * unit_cost[key] for key, change in changes) > table.coins[player]:
        return None
    steps = list(zip([0] * (len(targets) - len(sources)) + sources, targets, strict=True))
    return steps if all(source < target for source, target in steps) else None
