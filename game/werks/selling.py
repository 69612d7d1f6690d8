"""Selling without sums: what a sale or a whole phase would bring, and the turn that sells everything."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from game.werks.events import Fit
from game.werks.legality import sellable
from game.werks.market import choose_order
from game.werks.model import Phase, State

Orders = tuple[int, ...]  # the faces of a space's open orders, lowest first


@dataclass(frozen=True, slots=True)
class Sale:
    box: int
    units: int
    coins: int
    fit: Fit


def next_sale(state: State, locomotive: int) -> Sale | None:
    """The sale that the mover's card would make against the orders as they stand."""
    if locomotive not in sellable(state, state.mover):
        return None
    space, ready = state.space(locomotive), state.players[state.mover].hand[locomotive].ready_units
    box, fit = choose_order(space.existing_orders, ready)
    units = min(ready, space.existing_orders[box])
    return Sale(box, units, units * space.locomotive.income, fit)


def sell_all(state: State, held: Collection[int] = ()) -> list[str]:
    """The mover's whole selling turn, with every card that is not `held`."""
    return [*(f"sell {key}" for key in sellable(state, state.mover) if key not in held), "done"]


def selling_order(state: State) -> list[int]:
    """The players in the order of their next chance to sell."""
    begun = state.phase is Phase.SELL or (state.phase is Phase.PRODUCE and state.config.options.buy_and_ship)
    first = state.turn if begun else 0
    return state.order[first:] + state.order[:first]


@lru_cache(maxsize=1 << 16)
def sell_out(orders: Orders, units: tuple[int, ...]) -> tuple[tuple[int, ...], Orders]:
    """A whole selling phase on one space: what each seller sells, and the orders left. `units` is in turn order."""
    ready, dice = list(units), list(orders)
    while dice and any(ready):
        for seat, count in enumerate(ready):
            if not count or not dice:
                continue
            face = count if count in dice else max(dice)
            dice.remove(face)
            if face > count:
                dice.append(face - count)
            ready[seat] = max(count - face, 0)
    return tuple([had - left for had, left in zip(units, ready, strict=True)]), tuple(sorted(dice))


def expected_sales(state: State, held: Collection[int] = ()) -> list[dict[int, int]]:
    """By player and card, the units that will have sold this round if nobody spends any more and all is sold.

    Only the mover's `held` cards sell no more.
    """
    sales = [{key: owned.spent_production_units for key, owned in player.hand.items()} for player in state.players]
    for space in state.spaces:
        sellers = [player for player in selling_order(state) if space.id in state.players[player].hand]
        sellers = [player for player in sellers if not (space.id in held and player == state.mover)]
        ready = tuple(state.players[player].hand[space.id].ready_units for player in sellers)
        for player, sold in zip(sellers, sell_out(tuple(sorted(space.existing_orders)), ready)[0], strict=True):
            sales[player][space.id] += sold
    return sales
