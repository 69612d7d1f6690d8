"""Sparring partners that think differently from the heuristic, and games between any policies."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.werks import rules
from game.werks.board_files import standard_board
from game.werks.bots.futures import Future
from game.werks.bots.heuristic import Heuristic
from game.werks.bots.table import Policy, Step, Table
from game.werks.config import Config
from game.werks.selling import sell_out

LONGEST_GAME = 40


@dataclass(frozen=True)
class Greedy:
    """Develops where most orders go begging, buys every unit that sells at once, and saves when rich."""

    stop_at: int  # anybody's coins plus twice their income
    appetite: float  # the unserved orders, in rounds of income against cost, that make a design worth developing
    novelty: float  # orders imagined for a design that is still growing
    margin: int  # units held beyond this round's sales
    most_cards: int

    @classmethod
    def drawn(cls, chance: random.Random) -> "Greedy":
        return cls(
            stop_at=chance.randrange(200, 420),
            appetite=chance.uniform(0.6, 1.8),
            novelty=chance.uniform(2, 6),
            margin=chance.choice((0, 0, 0, 1)),
            most_cards=chance.choice((2, 3, 4, 9)),
        )

    def _saving(self, table: Table) -> bool:
        return any(coins + 2 * earned >= self.stop_at for coins, earned in zip(table.coins, table.earned, strict=True))

    def develop(self, table: Table, player: int) -> int:
        layout = table.layout

        def is_current(key: int) -> bool:
            return not 0 < layout.successor[key] < table.frontier

        def unserved(key: int) -> float:
            orders = table.first_order if key == table.frontier else sum(table.orders[key])
            return orders - sum(table.units[key]) + (self.novelty if is_current(key) else -self.novelty)

        offers = [key for key in table.on_offer(player) if unserved(key) >= 4 * self.appetite]
        content = sum(map(is_current, table.hands[player])) >= self.most_cards
        if table.round > 20 and max(table.earned) < 45:
            offers, content = table.on_offer(player), False
        if not offers or content or self._saving(table):
            return 0
        choice = max(offers, key=lambda key: unserved(key) * layout.income[key])
        table.develop(player, choice)
        return choice

    def produce(self, table: Table, player: int) -> list[Step]:
        seat, unit_cost, saving = table.sellers.index(player), table.layout.unit_cost, self._saving(table)

        def unsold(key: int, extra: int) -> int:
            units = list(table.in_turn(table.units[key]))
            units[seat] += extra
            return units[seat] - sell_out(table.orders[key], tuple(units))[0][seat]

        steps = []
        for target in table.hands[player][::-1]:
            while target in table.hands[player] and table.dice[target] and unsold(target, 1) <= self.margin:
                idle = [key for key in table.hands[player] if key < target and unsold(key, 0)]
                source = idle[-1] if idle else 0
                price = unit_cost[target] - unit_cost[source]
                if price > table.coins[player] or (saving and price > table.layout.income[target]):
                    break
                table.add_unit(player, source, target)
                steps.append((source, target))
        return steps


def opening(player_count: int, seed: int) -> Table:
    chance = random.Random(seed)
    state = rules.start(Config(standard_board(), player_count))
    while state.rolls_due:
        rules.apply(state, f"roll {chance.randint(1, 6)}")
    return Table(state, Future(chance.getrandbits(30)))


def final_coins(start: Table, policies: Sequence[Policy]) -> list[int]:
    table = start.fork(start.future)
    while not table.over and table.round <= LONGEST_GAME:
        table.play_turns(policies, 2 * len(policies))
        for player in table.order:
            if isinstance(policy := policies[player], Heuristic) and (key := policy.hold(table, player)):
                table.hold(player, key)
        table.finish_round(policies)
        table.roll_orders()
    return table.coins
