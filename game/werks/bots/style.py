"""The numbers behind the heuristic. `python -m tools.werks_bots.tune` searches for better ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    # The worth of a unit
    discount: float = 0.59  # a sale next round against one in this,
    late_discount: float = 0.76  # and the same as the end nears
    denial: float = 0.42  # a sale taken from a rival against one's own
    own_queue: float = 0.78  # how much one's own units lengthen the queue for future orders,
    rival_queue: float = 0.35  # and rivals' units,
    rival_growth: float = 0.36  # and each rival, who may buy more,
    newcomers: float = 0.68  # and each card still on offer
    first_launch: float = 2.19  # rounds until the next design is launched
    launch_pace: float = 1.0  # rounds between later launches
    keep_card: float = 1.52  # the extra worth of the unit that keeps a card in play
    # The return that a coin must bring to be spent, with 1, 2, 3, 4 and 6 or more rounds to go
    bar_last: float = 0.97
    bar_two: float = 0.64
    bar_three: float = 0.6
    bar_four: float = 0.59
    bar_early: float = 0.78
    bar_opening: float = -0.05  # added while incomes are small
    shelter: float = 0.01  # taken off for coins that would lie idle and be taxed
    # The end of the game
    income_growth: float = 1.1
    lead_delay: float = 1.58  # rounds added to the estimate of one's own finish,
    rival_delay: float = 1.13  # and of a rival's
    # The worth of a development
    unit_bar: float = 0.67  # the return that its units must beat
    idle_units: float = 0.75  # putting idle units back to work
    lasting: float = -0.49  # a long life in a large market
    price: float = 0.01  # its cost,
    opening_price: float = -0.67  # more while incomes are small,
    late_price: float = 0.51  # more as the end nears,
    busy_price: float = 0.57  # and more while the cards in hand still have orders to spare
    spoiling: float = 0.39  # ageing a design that rivals build more of than oneself


NORMAL = Style()
