"""A fast copy of the rules for looking ahead: plain lists, whole rounds at a time, and no checks.

Everyone sells all that they have not held back. A test replays these games through the real rules.
Lists by locomotive are indexed by id, so their first entry is padding and 0 can stand for "none".
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import Protocol

from game.werks.bots.futures import Future
from game.werks.config import WINNING_COINS, Board, Colour, Locomotive
from game.werks.model import Phase, State
from game.werks.selling import Orders, sell_out, selling_order

Step = tuple[int, int]  # one unit from a source (0 for a new unit) to a target


@dataclass(frozen=True, slots=True)
class Layout:
    """The board's fixed figures as columns."""

    cost: tuple[int, ...]
    unit_cost: tuple[int, ...]
    income: tuple[int, ...]
    max_dice: tuple[int, ...]
    successor: tuple[int, ...]
    predecessor: tuple[int, ...]
    family: tuple[int, ...]


@lru_cache(maxsize=4)
def layout_of(board: Board) -> Layout:
    def column(figure: Callable[[Locomotive], int]) -> tuple[int, ...]:
        return (0, *map(figure, board.locomotives))

    def relatives(generations: int) -> tuple[int, ...]:
        return column(lambda design: other.id if (other := board.relative(design, generations)) else 0)

    return Layout(
        cost=column(lambda design: design.cost),
        unit_cost=column(lambda design: design.production_cost),
        income=column(lambda design: design.income),
        max_dice=column(lambda design: design.max_dice),
        successor=relatives(1),
        predecessor=relatives(-1),
        family=column(lambda design: design.colour - 1),
    )


class Policy(Protocol):
    """A way of playing. Each method plays one turn on the table and says what it did."""

    def develop(self, table: "Table", player: int) -> int: ...

    def produce(self, table: "Table", player: int) -> list[Step]: ...


class Table:
    """A game at a player's turn or, between `finish_round` and `roll_orders`, with its new orders yet to be rolled."""

    __slots__ = (
        "cards", "coins", "developed", "dice", "earned", "first_order", "frontier", "future", "hands", "in_turn",
        "layout", "live", "order", "orders", "over", "round", "sellers", "spent", "turn", "units",
    )  # fmt: skip

    def __init__(self, state: State, future: Future) -> None:
        spaces, players = state.spaces, state.players
        self.layout = layout_of(state.config.board)
        self.future = future
        self.round = state.round
        self.over = False
        self.order = state.order[:]
        # Develop turns count from 0 and production turns follow on.
        self.turn = state.turn + (0 if state.phase is Phase.DEVELOP else len(players))
        self.sellers = selling_order(state)
        self.in_turn: Callable[[list[int]], tuple[int, ...]] = itemgetter(*self.sellers)
        if state.phase is Phase.SELL:
            shipping = state.config.options.buy_and_ship and state.selling_pass == 1
            self.turn = self.turn + 1 if shipping else 2 * len(players)
        self.coins = [player.coins for player in players]
        self.hands = [list(player.hand) for player in players]
        self.developed = [sum(1 << key for key in player.developed) for player in players]
        self.cards = [0, *(len(space.cards) for space in spaces)]
        self.dice = [0, *(space.market_dice for space in spaces)]
        self.orders: list[Orders] = [(), *(tuple(sorted(space.existing_orders)) for space in spaces)]
        self.live: list[list[int]] = [[] for _ in Colour]
        for key, count in enumerate(self.dice):
            if count:
                self.live[self.layout.family[key]].append(key)
        # The frontier is the space with the Initial Orders die, or one past the last.
        self.frontier = next((space.id for space in spaces if space.initial_orders), len(spaces) + 1)
        self.first_order = max(space.initial_orders for space in spaces)
        self.units = [[0] * len(players) for _ in self.cards]
        self.spent: list[tuple[int, int, int]] = []
        for number, player in enumerate(players):
            for key, owned in player.hand.items():
                self.units[key][number] = owned.ready_units
                if owned.spent_production_units:
                    self.spent.append((key, number, owned.spent_production_units))
        self.earned = self.incomes()

    @property
    def is_developing(self) -> bool:
        return self.turn < len(self.order)

    @property
    def mover(self) -> int:
        return self.order[self.turn % len(self.order)]

    def fork(self, future: Future) -> "Table":
        """A copy that will meet the dice of `future`."""
        twin = Table.__new__(Table)
        twin.layout, twin.future, twin.round, twin.turn = self.layout, future, self.round, self.turn
        twin.over, twin.frontier, twin.first_order = self.over, self.frontier, self.first_order
        # These are replaced and never changed in place.
        twin.order, twin.sellers, twin.in_turn = self.order, self.sellers, self.in_turn
        twin.spent, twin.earned = self.spent, self.earned
        twin.coins, twin.developed, twin.cards = self.coins[:], self.developed[:], self.cards[:]
        twin.dice, twin.orders = self.dice[:], self.orders[:]
        twin.hands = [hand[:] for hand in self.hands]
        twin.live = [family[:] for family in self.live]
        twin.units = [units[:] for units in self.units]
        return twin

    def on_offer(self, player: int) -> list[int]:
        """The designs that a player could develop."""
        cards, dice, cost, developed = self.cards, self.dice, self.layout.cost, self.developed[player]
        frontier, coins = self.frontier, self.coins[player]
        return [
            key
            for key in range(1, min(frontier + 1, len(cards)))
            if cards[key] and (dice[key] or key == frontier) and cost[key] <= coins and not developed >> key & 1
        ]

    def develop(self, player: int, key: int) -> None:
        layout = self.layout
        self.coins[player] -= layout.cost[key]
        self.cards[key] -= 1
        self.units[key][player] = 1
        self.developed[player] |= 1 << key
        self.hands[player].append(key)
        self.hands[player].sort()
        if key == self.frontier:
            self.orders[key], self.dice[key] = (self.first_order,), 1
            self.live[layout.family[key]].append(key)
            self.cards[layout.predecessor[layout.predecessor[key]]] = 0
            self.frontier += 1
            self.first_order = self.future.first_order(self.frontier)

    def add_unit(self, player: int, source: int, target: int) -> None:
        """Buy a unit for `target`, or shift one to it from `source`."""
        unit_cost = self.layout.unit_cost
        self.coins[player] -= unit_cost[target] - unit_cost[source]
        self.units[target][player] += 1
        if source:
            units = self.units[source]
            units[player] -= 1
            if not units[player]:
                self.hands[player].remove(source)

    def hold(self, player: int, key: int) -> None:
        """Sell no more with a card this round."""
        self.spent = [*self.spent, (key, player, self.units[key][player])]
        self.units[key][player] = 0

    def incomes(self) -> list[int]:
        """What each player would earn if selling began now."""
        earned = [0] * len(self.coins)
        income, in_turn, sellers = self.layout.income, self.in_turn, self.sellers
        for family in self.live:
            for key in family:
                price = income[key]
                for seat, sold in enumerate(sell_out(self.orders[key], in_turn(self.units[key]))[0]):
                    if sold:
                        earned[sellers[seat]] += sold * price
        return earned

    def play_turns(self, policies: Sequence[Policy], until: int) -> None:
        """Play this round's develop and production turns, up to turn number `until`."""
        order, count = self.order, len(self.order)
        for player in order[self.turn : until]:
            policies[player].develop(self, player)
        for player in order[max(self.turn - count, 0) : max(until - count, 0)]:
            policies[player].produce(self, player)
        self.turn = until

    def finish_round(self, policies: Sequence[Policy]) -> None:
        """Play what is left of this round, short of rolling the market's dice."""
        self.play_turns(policies, 2 * len(self.order))
        self.earned = self.incomes()
        coins = self.coins
        for player, earned in enumerate(self.earned):
            total = coins[player] + earned
            coins[player] = total - total // 10
        if max(coins) >= WINNING_COINS:
            self.over = True
            return
        self._age_market()
        for key, player, count in self.spent:
            self.units[key][player] += count
        self.spent = []
        self.sellers = self.order = sorted(self.order, key=coins.__getitem__)
        self.in_turn = itemgetter(*self.order)

    def roll_orders(self) -> None:
        """Begin the next round."""
        orders, rolls = self.orders, self.future.market(self.round)
        for family in self.live:
            for key in family:
                orders[key] = tuple(sorted(orders[key] + rolls[key][: self.dice[key] - len(orders[key])]))
        self.round += 1
        self.turn = 0

    def _age_market(self) -> None:
        """Take the round's sales off the dice, and add and remove dice as the market phase does."""
        orders, dice, max_dice = self.orders, self.dice, self.layout.max_dice
        for family in self.live:
            live = len(family)
            for age, key in enumerate(family[::-1]):
                if age == 0:
                    count = min(dice[key] + 1, max_dice[key])
                elif age == 1:
                    count = dice[key] - 1 if live == 2 else max_dice[key]
                else:
                    count = 0
                dice[key] = count
                if count:
                    orders[key] = sell_out(orders[key], self.in_turn(self.units[key]))[1][-count:]
                else:
                    orders[key] = ()
                    family.remove(key)
