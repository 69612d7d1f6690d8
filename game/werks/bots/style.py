"""The numbers behind the heuristic. `python -m tools.werks_bots.tune` searches for better ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    # The worth of a unit
    discount: float = 0.54  # a sale next round against one in this,
    late_discount: float = 0.82  # and the same as the end nears
    denial: float = 0.38  # a sale taken from a rival against one's own
    rival_spending: float = 0.39  # the share of their coins that rivals will yet put into a design this round,
    rival_shifting: float = 0.6  # and the units they will shift to it
    own_queue: float = 0.77  # how much one's own units lengthen the queue for future orders,
    rival_queue: float = 0.39  # and rivals' units,
    rival_growth: float = 0.45  # and each rival, who may buy more,
    newcomers: float = 0.78  # and each card still on offer
    first_launch: float = 1.96  # rounds until the next design is launched
    launch_pace: float = 0.84  # rounds between later launches
    keep_card: float = 1.5  # the extra worth of the unit that keeps a card in play
    # The return that a coin must bring to be spent, with 1, 2, 3, 4 and 6 or more rounds to go
    bar_last: float = 1.02
    bar_two: float = 0.27
    bar_three: float = 0.46
    bar_four: float = 0.31
    bar_early: float = 0.6
    # The end of the game
    income_growth: float = 1.21
    lead_delay: float = 1.46  # rounds added to the estimate of one's own finish,
    rival_delay: float = 0.88  # and of a rival's
    # The worth of a development. A negative number counts the other way.
    unit_bar: float = 0.65  # the return that its units must beat
    idle_units: float = 0.72  # putting idle units back to work
    lasting: float = -0.69  # a long life in a large market, which also draws rivals
    price: float = -0.18  # its cost,
    opening_price: float = -1.0  # more while incomes are small,
    late_price: float = 0.49  # more as the end nears,
    busy_price: float = 0.66  # more while the cards in hand still have orders to spare,
    table_price: float = -0.04  # and more for each player above three
    launch: float = -0.28  # being the first to it
    spoiling: float = 0.18  # ageing a design that rivals build more of than oneself
    # Holding back
    place_share: float = 0.0  # the share of one's coins that a place in the turn order is worth


# The defaults above are a careful player who never holds back. The beginner and the eccentrics start from them.
PLAIN = Style()
NORMAL = Style(
    discount=0.43, late_discount=0.59, denial=0.29, rival_spending=0.75, rival_shifting=1.61, own_queue=1.15,
    rival_queue=0.62, rival_growth=0.05, newcomers=0.53, first_launch=1.29, launch_pace=3.13, keep_card=1.86,
    bar_last=1.07, bar_two=0.14, bar_three=0.01, bar_four=0.05, bar_early=0.38, income_growth=2.15, lead_delay=1.62,
    rival_delay=1.41, unit_bar=0.58, idle_units=0.62, lasting=-0.27, price=-0.11, opening_price=-1.7, late_price=0.1,
    busy_price=0.82, table_price=-0.18, launch=-0.55, spoiling=-0.03, place_share=0.07,
)  # fmt: skip
