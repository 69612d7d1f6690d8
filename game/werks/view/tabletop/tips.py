"""What hovering over each part of the table explains."""

from collections.abc import Sequence

from game.core.english import counted, listed
from game.ui.drawing.geometry import Point
from game.werks.ageing import investment_warning
from game.werks.config import WINNING_COINS
from game.werks.model import Phase, Space, State, Status
from game.werks.rules import tax
from game.werks.setup import Seat
from game.werks.view import look
from game.werks.view.tabletop.places import Places
from game.werks.view.tabletop.shown_table import ShownTable
from game.werks.words import ordinal

PHASES = {
    Phase.DEVELOP: ("Develop", "Each player may buy one new design. It comes with one production unit."),
    Phase.PRODUCE: ("Produce", "Each player may buy production units, or shift them to later designs."),
    Phase.SELL: ("Sell", "Each unit builds one locomotive, which is sold if there is an order for it."),
    Phase.TAXES: ("Taxes", f"Everyone pays a tenth. {WINNING_COINS} coins end the game; or the poorest goes first."),
    Phase.MARKET: ("Market", "New designs gain orders, old ones lose them, and filled orders are rolled again."),
}
_ORDERS = "Existing Orders: each die is an order for as many locomotives as it has pips."
_INITIAL = "Initial Orders: the first order for a design that nobody has yet. It opens when someone develops it."
_CUSTOMERS = "Customer Base: orders filled this round. The market rolls them into new orders."
_MARKET = "What the next market phase will do to the row, unless a newer design is launched first."
_CARDS = "The cards that are left. Each player may develop a design once."
_PRICES = "The price of the design, the price of each production unit, and the income from each locomotive sold."


def head_tip(places: Places, state: State, seats: Sequence[Seat], position: Point) -> str:
    place = places.place_at(position)
    if place is not None:
        number = state.order[place]
        coins = state.players[number].coins
        return (
            f"{seats[number].name} ({look.role_of(seats[number])}) goes {ordinal(place + 1)} this round.\n"
            f"{counted(coins, 'coin')}, on which the tax would be {tax(coins)}. "
            f"{WINNING_COINS} after tax end the game."
        )
    headings = (places.orders, _ORDERS), (places.name, _PRICES), (places.cards, _CARDS), (places.initial, _INITIAL)
    ends = (*headings, (places.customers, _CUSTOMERS), (places.market, _MARKET))
    return next((tip for column, tip in ends if position[0] < column.right), "")


def part_tip(places: Places, shown_table: ShownTable, seats: Sequence[Seat], key: int, position: Point) -> str:
    """About the part of a row under the pointer; nothing for the design itself."""
    state, space, place = shown_table.shown, shown_table.shown.space(key), places.place_at(position)
    if place is not None:
        name, owned = seats[state.order[place]].name, state.players[state.order[place]].hand.get(key)
        if owned is None:
            return ""
        left = f", {owned.ready_units} not yet sold this round" if owned.spent_production_units else ""
        return f"{name} has {counted(owned.production_units, 'unit')} of {space.locomotive.name}{left}."
    if position[0] >= places.market.x:
        return shown_table.forecast[key].text if key in shown_table.forecast else ""
    if position[0] >= places.customers.x:
        return _CUSTOMERS
    return _INITIAL if position[0] >= places.initial.x and space.initial_orders else ""


def design_tip(state: State, key: int) -> str:
    space = state.space(key)
    design = space.locomotive
    kind = state.config.options.edition.type_name(design.colour)
    lines = [
        f"{design.name}: {kind} ({design.colour.label}), generation {design.generation}.",
        f"Costs {design.cost}, then {design.production_cost} a unit. Each sale earns {design.income}.",
        _demand(state, space),
    ]
    if space.status is Status.ACTIVE and (warning := investment_warning(state, key)):
        lines.append(f"{warning}.")
    return "\n".join(lines)


def _demand(state: State, space: Space) -> str:
    if space.status is Status.RUSTED:
        return "Obsolete: nobody will order it again."
    if space.status is Status.INACTIVE:
        return "Not yet in demand."
    if space.initial_orders:
        return f"New: its first order is for {space.initial_orders}."
    units = sum(player.hand[space.id].ready_units for player in state.players if space.id in player.hand)
    orders = f"Orders for {listed(space.existing_orders)}" if space.existing_orders else "No open order"
    return f"{orders}, and {counted(units, 'unit')} ready to build."
