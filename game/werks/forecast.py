"""How this round will end if the mover plays a given way, so that nobody has to do sums.

Forecasts run the real rules on a copy. Everyone else is taken to spend nothing more and to sell all they can,
so each forecast also says who could still upset it.
"""

from collections.abc import Collection, Iterable, Sequence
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
    """One player's round. `all_coins` is after tax and by player number; `order` is next round's.

    `spenders` are the rivals with coins and a turn still to spend them in, and `sellers` those with a sale to come.
    """

    player: int
    spent: int
    sales: dict[int, CardSales]
    tax: int
    all_coins: tuple[int, ...]
    order: tuple[int, ...]
    winners: tuple[int, ...]
    spenders: tuple[int, ...]
    sellers: tuple[int, ...]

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
    def is_certain(self) -> bool:
        return not (self.spenders or self.sellers)

    @property
    def ending(self) -> str:
        """The player's next place or the end of the game, no more firmly than it is known."""
        if not self.ends_game:
            outcome = f"you go {ordinal(self.place)} next round"
        else:
            outcome = "you win the game" if self.player in self.winners else "the game ends and you lose"
        return outcome if self.is_certain else f"as things stand {outcome}"

    @property
    def doubt(self) -> str:
        """What could still change the forecast."""
        if self.spenders:
            rivals = f"{counted(len(self.spenders), 'rival')} {'has' if len(self.spenders) == 1 else 'have'}"
            return f"Not certain: {rivals} yet to spend"
        return "Certain unless a rival holds back" if self.sellers else "Certain: no rival can change it"

    @property
    def summary(self) -> str:
        sold, units = (sum(getattr(card, part) for card in self.sales.values()) for part in ("sold", "units"))
        selling = f"Sells {sold} of {counted(units, 'unit')} for {self.income}" if sold else "Sells nothing"
        return f"{selling} and leaves {counted(self.coins, 'coin')} after tax; {self.ending}"


def outlook(state: State, actions: Iterable[str] = (), held: Collection[int] = ()) -> Outlook:
    """The mover's round after `actions`, selling no more with the `held` cards. Raises Refused."""
    player, table = state.order[state.turn % len(state.order)], state.copy()
    events = [event for action in actions for event in rules.apply(table, action)]
    while not any(isinstance(event, Taxed) for event in events) and table.phase not in (Phase.MARKET, Phase.OVER):
        events += _play_idle_turn(table, held if table.current == player else ())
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
        spenders=tuple(rival for rival in _yet_to_spend(state) if rival != player and state.players[rival].coins),
        sellers=tuple({event.player for event in events if isinstance(event, Sold)} - {player}),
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


def _yet_to_spend(state: State) -> list[int]:
    shipping = state.config.options.buy_and_ship and state.selling_pass == 1
    if state.phase is Phase.DEVELOP:
        return state.order
    return state.order[state.turn :] if state.phase is Phase.PRODUCE or shipping else []


def _play_idle_turn(table: State, held: Collection[int]) -> list[Event]:
    if table.rolls_due:
        # Before the market phase the only dice rolled are opening ones and Initial Orders, which nobody sells to.
        return rules.apply(table, "roll 1")
    idle = "pass" if table.phase is Phase.DEVELOP else "done"
    actions = sell_all(table, held) if table.phase is Phase.SELL else [idle]
    return [event for action in actions for event in rules.apply(table, action)]
