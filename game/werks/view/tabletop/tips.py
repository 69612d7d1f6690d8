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
_ORDERS = (
    "Existing Orders: each die is an order for as many locomotives as it has pips. "
    "Under the dice, all that is ordered stands against all the units that could build it."
)
_INITIAL = "Initial Orders: the first order for a design that nobody has yet. It opens when someone develops it."
_CUSTOMERS = "Customer Base: orders filled this round. The market rolls them into new orders."
_MARKET = "Under them is what the next market will do to the row, unless a newer design is launched first."
_CARDS = "The cards that are left. Each player may develop a design once."
_PRICES = "The price of the design, the price of each production unit, and the income from each locomotive sold."


def income_of(state: State, sales: dict[int, int]) -> int:
    return sum(sold * state.space(key).locomotive.income for key, sold in sales.items())


def head_tip(places: Places, position: Point) -> str:
    headings = (places.orders, _ORDERS), (places.name, _PRICES), (places.cards, _CARDS), (places.initial, _INITIAL)
    ends = (*headings, (places.customers, f"{_CUSTOMERS}\n\n{_MARKET}"))
    return next((tip for column, tip in ends if position[0] < column.right), "")


def player_tip(
    state: State, seats: Sequence[Seat], number: int, key: int | None, sales: list[dict[int, int]] | None
) -> str:
    """About a player's card on that row or, where they have none, about the player."""
    seat, player = seats[number], state.players[number]
    if owned := player.hand.get(key or 0):
        lines = [f"{seat.name} has {counted(owned.production_units, 'unit')} of {owned.locomotive.name}."]
        lines += [f"{owned.spent_production_units} sold so far this round."] if owned.spent_production_units else []
        lines += [f"As things stand it sells {sales[number].get(owned.locomotive.id, 0)} in all."] if sales else []
    else:
        lines = [
            f"{seat.name} ({look.role_of(seat)}) goes {ordinal(state.order.index(number) + 1)} this round.",
            f"{counted(player.coins, 'coin')}, on which the tax would be {tax(player.coins)}.",
        ]
        lines += [f"As things stand this round's sales bring {income_of(state, sales[number])}."] if sales else []
    return "\n".join([*lines, "", "Click to see this player's hand."])


def part_tip(places: Places, shown_table: ShownTable, key: int, position: Point) -> str:
    """About the part of a row under the pointer; nothing for the design itself."""
    if places.customers.collidepoint(position):
        return f"{_CUSTOMERS}\n\nNext market: {shown_table.forecast[key].text}" if key in shown_table.forecast else ""
    return _INITIAL if places.initial.collidepoint(position) and shown_table.shown.space(key).initial_orders else ""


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
