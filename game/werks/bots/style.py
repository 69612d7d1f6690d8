"""The numbers behind the heuristic. `python -m tools.werks_bots.tune` searches for better ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    # The worth of a unit
    discount: float = 0.62  # a sale next round against one in this,
    late_discount: float = 0.75  # and the same as the end nears
    denial: float = 0.42  # a sale taken from a rival against one's own
    own_queue: float = 0.88  # how much one's own units lengthen the queue for future orders,
    rival_queue: float = 0.4  # and rivals' units,
    rival_growth: float = 0.54  # and each rival, who may buy more,
    newcomers: float = 0.5  # and each card still on offer
    first_launch: float = 1.88  # rounds until the next design is launched
    launch_pace: float = 1.38  # rounds between later launches
    keep_card: float = 1.49  # the extra worth of the unit that keeps a card in play
    # The return that a coin must bring to be spent, with 1, 2, 3, 4 and 6 or more rounds to go
    bar_last: float = 0.9
    bar_two: float = 0.88
    bar_three: float = 0.6
    bar_four: float = 0.6
    bar_early: float = 0.74
    bar_opening: float = 0.0  # added while incomes are small
    shelter: float = 0.0  # taken off for coins that would lie idle and be taxed
    # The end of the game
    income_growth: float = 0.94
    lead_delay: float = 1.3  # rounds added to the estimate of one's own finish,
    rival_delay: float = 1.2  # and of a rival's
    # The worth of a development
    unit_bar: float = 0.6  # the return that its units must beat
    idle_units: float = 0.49  # putting idle units back to work
    lasting: float = 0.0  # a long life in a large market
    price: float = 0.24  # its cost,
    opening_price: float = 0.0  # more while incomes are small,
    late_price: float = 0.43  # more as the end nears,
    busy_price: float = 0.63  # and more while the cards in hand still have orders to spare
    spoiling: float = 0.57  # ageing a design that rivals build more of than oneself


NORMAL = Style()
