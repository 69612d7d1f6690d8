"""The `easy` bot: the heuristic in the hands of a beginner, who makes a different mistake from turn to turn."""

from dataclasses import replace

from game.core.chance import Chance
from game.werks.bots.heuristic import Heuristic
from game.werks.bots.style import NORMAL

_BEGINNER = replace(NORMAL, denial=0.0, spoiling=0.0)
_MOODS = [
    Heuristic(style)
    for style in (
        _BEGINNER,
        # Falls for a new design.
        replace(_BEGINNER, price=0.0, busy_price=0.0),
        # Forgets that rivals sell into the same orders, and builds too much.
        replace(_BEGINNER, rival_queue=0.0, rival_growth=0.0, newcomers=0.0, own_queue=0.6),
        # Sits on coins that should be working.
        replace(_BEGINNER, bar_early=1.6, bar_four=1.6, bar_three=1.6, price=1.2),
        # Does not see the end coming, or the next generation.
        replace(_BEGINNER, lead_delay=3.0, rival_delay=3.0, first_launch=5.0),
    )
]


def mood(chance: Chance) -> Heuristic:
    return chance.choice(_MOODS)
