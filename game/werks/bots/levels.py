"""The built-in bots: how each plays, and what it is called on the ladder."""

from dataclasses import dataclass, replace

from game.werks.bots.heuristic import Heuristic
from game.werks.bots.search import HEURISTIC
from game.werks.bots.style import NORMAL, PLAIN
from game.werks.model import Phase


@dataclass(frozen=True, slots=True)
class Level:
    """It searches in the phases of `searches`, and follows `habit` in the others. A beginner has no one habit."""

    title: str
    manner: str
    habit: Heuristic | None = HEURISTIC
    searches: tuple[Phase, ...] = ()


LEVELS = {
    "easy": Level("The Novice", "Keen on new designs, and careless about old ones", None),
    "miser": Level(
        "The Miser",
        "Buys only what is sure to pay, and starts saving early",
        Heuristic(replace(PLAIN, bar_early=0.9, bar_four=0.9, bar_three=0.9, bar_two=0.9, price=0.3, lead_delay=0.3)),
    ),
    "pioneer": Level(
        "The Pioneer",
        "Launches designs early, so that yours grow old fast",
        Heuristic(replace(PLAIN, launch=5.0, busy_price=0.2, spoiling=0.6)),
    ),
    "raider": Level(
        "The Raider",
        "Crowds into your markets, and builds to take your orders",
        Heuristic(replace(NORMAL, denial=1.6, launch=-2.0, own_queue=0.8)),
    ),
    "normal": Level("The Manager", "Watches the turn order, ageing designs and the finish"),
    "designer": Level(
        "The Designer", "Picks its designs with great care, and builds by habit", searches=(Phase.DEVELOP,)
    ),
    "foreman": Level(
        "The Foreman", "Counts every unit, and holds back to go first", searches=(Phase.PRODUCE, Phase.SELL)
    ),
    "hard": Level(
        "The Baron",
        "Weighs every design, unit and sale before it moves",
        searches=(Phase.DEVELOP, Phase.PRODUCE, Phase.SELL),
    ),
}
