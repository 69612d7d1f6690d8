"""The dice market: which order a sale goes to, and how demand changes between rounds."""

from game.werks.config import Colour
from game.werks.events import DieAdded, DieRemoved, Event, Fit, MarketTreated, Rusted
from game.werks.model import Area, Roll, Space, State, Treatment

# A die that joins the Customer Base is rolled at once, so the face it shows there means nothing.
_UNROLLED_FACE = 1


def choose_order(orders: list[int], units: int) -> tuple[int, Fit]:
    """The box of the order that `units` must be sold to: an exact match, or else the highest."""
    if units in orders:
        return orders.index(units), Fit.MATCH
    highest = max(orders)
    return orders.index(highest), Fit.PARTIAL if units < highest else Fit.SURPLUS


def treatments_by_age(live_generations: int) -> list[Treatment]:
    """What happens to each live generation of one colour, oldest first."""
    if live_generations >= 3:
        return [Treatment.RETIRE] * (live_generations - 2) + [Treatment.FILL, Treatment.GROW]
    return [Treatment.SHRINK, Treatment.GROW][2 - live_generations :]


def agenda(state: State) -> list[tuple[int, Treatment]]:
    """The spaces that a market phase would treat now, in the order it would treat them."""
    steps: list[tuple[int, Treatment]] = []
    for colour in Colour:
        live = [space.id for space in state.spaces if space.locomotive.colour is colour and space.market_dice]
        steps += zip(live, treatments_by_age(len(live)), strict=True)
    return steps


def dice_after(space: Space, treatment: Treatment) -> int:
    """How many dice a space has once it has been treated."""
    match treatment:
        case Treatment.GROW:
            return min(space.market_dice + 1, space.locomotive.max_dice)
        case Treatment.FILL:
            return space.locomotive.max_dice
        case Treatment.SHRINK:
            return space.market_dice - 1
        case Treatment.RETIRE:
            return 0


def treat(space: Space, treatment: Treatment, events: list[Event]) -> list[Roll]:
    """Add or remove a space's dice, and return the rolls that will empty its Customer Base."""
    events.append(MarketTreated(space.id, treatment))
    wanted = dice_after(space, treatment)
    while space.market_dice < wanted:
        space.customer_base.append(_UNROLLED_FACE)
        events.append(DieAdded(space.id))
    while space.market_dice > wanted:
        events.append(_remove_die(space))
    if not wanted:
        events.append(Rusted(space.id))
    return [Roll(space.id, Area.EXISTING_ORDERS)] * len(space.customer_base)


def _remove_die(space: Space) -> DieRemoved:
    """A filled order goes first, and failing that the lowest open one."""
    if space.customer_base:
        box = len(space.customer_base) - 1
        return DieRemoved(space.id, Area.CUSTOMER_BASE, box, space.customer_base.pop())
    box = space.existing_orders.index(min(space.existing_orders))
    return DieRemoved(space.id, Area.EXISTING_ORDERS, box, space.existing_orders.pop(box))
