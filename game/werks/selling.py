"""Selling without sums: what a sale would bring, and the turn that sells everything."""

from dataclasses import dataclass

from game.werks.events import Fit
from game.werks.legality import sellable
from game.werks.market import choose_order
from game.werks.model import State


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


def sell_all(state: State) -> list[str]:
    """The mover's whole selling turn, holding nothing back."""
    return [*(f"sell {locomotive}" for locomotive in sellable(state, state.mover)), "done"]
