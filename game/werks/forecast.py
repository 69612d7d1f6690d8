"""How this round will end if the mover plays a given way, so that nobody has to do sums.

Forecasts run the real rules on a copy. Everyone else is taken to spend nothing more and to sell all they can.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.english import counted, listed
from game.werks import rules
from game.werks.config import WINNING_COINS
from game.werks.events import Bought, Developed, Event, Shifted, Sold, Taxed
from game.werks.model import Phase, State
from game.werks.selling import sell_all
from game.werks.words import ordinal

# A round is called "maybe the last" once somebody's forecast comes this close, since they may yet sell more.
_WITHIN_REACH = 15


@dataclass(frozen=True, slots=True)
class CardSales:
    """A card's units, and how many of them will have sold by the end of the round for how much."""

    units: int
    sold: int
    coins: int


@dataclass(frozen=True, slots=True)
class Outlook:
    """One player's round. `all_coins` is after tax and by player number; `order` is next round's."""

    player: int
    spent: int
    sales: dict[int, CardSales]
    tax: int
    all_coins: tuple[int, ...]
    order: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def income(self) -> int:
        return sum(card.coins for card in self.sales.values())

    @property
    def coins(self) -> int:
        return self.all_coins[self.player]

    @property
    def place(self) -> int:
        return self.order.index(self.player) + 1

    @property
    def ends_game(self) -> bool:
        return bool(self.winners)

    @property
    def summary(self) -> str:
        sold, units = (sum(getattr(card, part) for card in self.sales.values()) for part in ("sold", "units"))
        selling = f"Sells {sold} of {counted(units, 'unit')} for {self.income}" if sold else "Sells nothing"
        ending = "wins the game" if self.player in self.winners else "the game ends"
        after = ending if self.ends_game else f"goes {ordinal(self.place)} next round"
        return f"{selling}, leaves {counted(self.coins, 'coin')} after tax and {after}"


def outlook(state: State, actions: Iterable[str] = ()) -> Outlook:
    """The mover's round after `actions`. Raises Refused if one of them is illegal."""
    player, table = state.order[state.turn % len(state.order)], state.copy()
    events = [event for action in actions for event in rules.apply(table, action)]
    while not any(isinstance(event, Taxed) for event in events) and table.phase not in (Phase.MARKET, Phase.OVER):
        events += _play_idle_turn(table)
    sales = {}
    for key, owned in table.players[player].hand.items():
        before = state.players[player].hand.get(key)
        sold = before.spent_production_units if before else 0
        sold += sum(e.units for e in events if isinstance(e, Sold) and (e.player, e.locomotive) == (player, key))
        sales[key] = CardSales(owned.production_units, sold, sold * owned.locomotive.income)
    return Outlook(
        player,
        spent=sum(e.cost for e in events if isinstance(e, Developed | Bought | Shifted) and e.player == player),
        sales=sales,
        tax=sum(e.tax for e in events if isinstance(e, Taxed) and e.player == player),
        all_coins=tuple(each.coins for each in table.players),
        order=tuple(table.order),
        winners=table.winners,
    )


def last_round_warning(state: State, names: Sequence[str]) -> str | None:
    """A sentence if the game may end with this round's taxes."""
    if state.phase not in (Phase.DEVELOP, Phase.PRODUCE, Phase.SELL):
        return None
    coins = outlook(state).all_coins
    most = max(coins)
    leaders = [name for name, held in zip(names, coins, strict=True) if held == most]
    forecast = f"{listed(leaders)} {'is' if len(leaders) == 1 else 'are'} on course for {most} after tax"
    if most >= WINNING_COINS:
        return f"Probably the last round: {forecast}"
    if most >= WINNING_COINS - _WITHIN_REACH and state.phase is not Phase.SELL:
        return f"This may be the last round: {forecast}, and {WINNING_COINS} ends the game"
    return None


def _play_idle_turn(table: State) -> list[Event]:
    if table.rolls_due:
        # Before the market phase the only dice rolled are opening ones and Initial Orders, which nobody sells to.
        return rules.apply(table, "roll 1")
    actions = ["pass"] if table.phase is Phase.DEVELOP else sell_all(table) if table.phase is Phase.SELL else ["done"]
    return [event for action in actions for event in rules.apply(table, action)]
