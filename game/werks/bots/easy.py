"""The `easy` bot: the heuristic in the hands of a beginner, who makes a different mistake from turn to turn."""

from dataclasses import replace

from game.core.chance import Chance
from game.werks.bots.heuristic import Heuristic
from game.werks.bots.style import PLAIN

# A beginner thinks little about what rivals will do.
_BEGINNER = replace(PLAIN, denial=0.0, rival_spending=0.0, rival_shifting=0.0, spoiling=0.0)
_MOODS = [
    Heuristic(style)
    for style in (
        # Falls for a new design.
        replace(_BEGINNER, price=-0.8, busy_price=0.0, late_price=0.0, launch=1.0),
        # Forgets that rivals sell into the same orders, and builds too much.
        replace(_BEGINNER, rival_queue=0.0, rival_growth=0.0, newcomers=0.0, own_queue=0.3, bar_early=0.3),
        # Sits on coins that should be working.
        replace(_BEGINNER, bar_early=1.5, bar_four=1.5, bar_three=1.5, price=0.8, opening_price=0.0),
        # Thinks only of this round, and gives up cards lightly.
        replace(_BEGINNER, discount=0.1, late_discount=0.1, keep_card=0.0, bar_early=0.4),
        # Does not see the end coming, or the next generation.
        replace(_BEGINNER, lead_delay=4.0, rival_delay=4.0, first_launch=5.0),
    )
]


def mood(chance: Chance) -> Heuristic:
    return chance.choice(_MOODS)
