"""The numbers behind the heuristic. `python -m tools.werks_bots.tune` searches for better ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    # The worth of a unit
    discount: float = 0.62  # a sale next round against one in this
    denial: float = 0.42  # a sale taken from a rival against one's own
    own_queue: float = 0.88  # how much one's own units lengthen the queue for future orders,
    rival_queue: float = 0.4  # and rivals' units,
    rival_growth: float = 0.54  # and each rival, who may buy more,
    newcomers: float = 0.5  # and each card still on offer
    first_launch: float = 1.88  # rounds until the next design is launched
    launch_pace: float = 1.38  # rounds between later launches
    keep_card: float = 1.49  # the extra worth of the unit that keeps a card in play
    # The return that a coin must bring to be spent, with 1, 2, 3, 4 and 6 or more rounds to go
    bar_last: float = 0.85
    bar_two: float = 0.84
    bar_three: float = 0.47
    bar_four: float = 0.52
    bar_early: float = 0.74
    saving: float = 0.01  # added to the bar for coins that the next development needs
    # The end of the game
    income_growth: float = 0.94
    lead_delay: float = 1.43  # rounds added to the estimate of one's own finish,
    rival_delay: float = 1.33  # and of a rival's
    # The worth of a development
    unit_bar: float = 0.6  # the return that its units must beat
    later_units: float = 0.09  # units that can only be paid for next round
    idle_units: float = 0.49  # putting idle units back to work
    price: float = 0.22  # its cost,
    late_price: float = 0.43  # more as the end nears,
    busy_price: float = 0.63  # more while the cards in hand still have orders to spare,
    rich_price: float = -0.03  # less when coins are plentiful,
    launch_price: float = 0.03  # and more for opening the next design to rivals
    spoiling: float = 0.57  # ageing a design that rivals build more of than oneself


NORMAL = Style()
