"""The tutorial's lessons. Each waits for its moment and reads the table, so none depends on what the rivals do."""

from collections.abc import Callable
from typing import NamedTuple

from game.werks.ageing import life_stage
from game.werks.config import WINNING_COINS
from game.werks.legality import why_not_shift
from game.werks.match import Match
from game.werks.model import Phase, State
from game.werks.setup import HUMAN, Seat, Setup, default_seats

# With this seed the first design opens with an order for six, so the learner's first units are sure to sell.
_SEED = 12
LEARNER = 0


class Moment(NamedTuple):
    """The table as it is shown, and whether the learner is being asked to act."""

    table: State
    asked: bool

    def asking(self, phase: Phase) -> bool:
        return self.asked and self.table.phase is phase

    def rows(self, shown_table: str) -> list[int]:
        return [space.id for space in self.table.spaces if life_stage(self.table, space.id) == shown_table]


class Lesson(NamedTuple):
    """`subject` is what to point at: a part of the board or a widget's key.

    A lesson with a `task` stays up while the learner acts. Any other holds the game until it has been read.
    """

    key: str
    due: Callable[[Moment], object]
    title: str
    text: str
    subject: str = ""
    task: str = ""


def tutorial_match() -> Match:
    _, *rivals = default_seats([HUMAN, "easy", "easy"])
    return Match.new(Setup((Seat("Apprentice", HUMAN), *rivals), _SEED, shuffle=False, tutorial=True))


def _opening(moment: Moment) -> bool:
    return moment.asking(Phase.DEVELOP) and moment.table.round == 1


def _can_rescue_units(moment: Moment) -> bool:
    hand = list(moment.table.players[LEARNER].hand)
    ageing = {*moment.rows("old"), *moment.rows("obsolete")}
    shifts = ((source, target) for source in ageing.intersection(hand) for target in hand)
    return moment.asking(Phase.PRODUCE) and any(not why_not_shift(moment.table, LEARNER, *shift) for shift in shifts)


LESSONS = (
    Lesson(
        "welcome",
        _opening,
        "Welcome to the works",
        f"You build locomotives, and so do two rivals. When someone has {WINNING_COINS} coins after tax, the richest "
        "wins. This is your hand: 12 coins, and a General I card with one production unit. Everyone's cards also lie "
        "in a column on the right of the board.",
        "my hand",
    ),
    Lesson(
        "designs",
        lambda moment: moment.asked,
        "Each row is a design",
        "Under its name are three figures: the price of the design, the price of each production unit, and the income "
        "from each locomotive sold. Later designs cost more and earn more. Their rows stay folded until their time "
        "comes.",
        "first designs",
    ),
    Lesson(
        "orders",
        lambda moment: moment.asked,
        "Dice are orders",
        "A die showing 5 is a customer who wants five locomotives. White dice are open to all who own the design. "
        "The brass die is the first order for a design that nobody has yet.",
        "first rows",
    ),
    Lesson(
        "develop",
        _opening,
        "Phase 1: develop",
        "Once a round you may buy one design. Fast Freight I costs 8, and each one you sell earns twice what General I "
        "does. Being the first to develop it opens its order, and puts the next design on offer.",
        "develop 2",
        "Click Fast Freight I.",
    ),
    Lesson(
        "produce",
        lambda moment: moment.asking(Phase.PRODUCE),
        "Phase 2: produce",
        "A unit is paid for once and builds one locomotive every round. Green text on a card means that all its units "
        "should find a buyer, and the box above the buttons adds up your round for you.",
        "buy",
        "Press + on a card to buy a unit, then Confirm.",
    ),
    Lesson(
        "sell",
        lambda moment: moment.asking(Phase.SELL),
        "Phase 3: sell",
        "In turn order, each of your cards sells to one die: one that matches its units exactly, or else the highest. "
        "A partly filled die then shows what is still wanted; a filled one moves to the Customer Base, on the right. "
        "This goes round until nobody can sell. Hold keeps a card out, which can pay: the poorest goes first.",
        "sell everything",
        "Click Sell everything, and watch the dice.",
    ),
    Lesson(
        "taxes",
        lambda moment: moment.table.phase is Phase.TAXES,
        "Phase 4: taxes and turn order",
        "Everyone now pays a tenth of their coins, rounded down. Then the columns are sorted: the poorest goes first, "
        "and gets the first pick of designs and of orders. Money that you have invested is not taxed.",
        "players",
    ),
    Lesson(
        "market",
        lambda moment: moment.table.phase is Phase.MARKET,
        "Phase 5: the market",
        "Filled orders are rolled into new ones, and the newest design of each colour gains a die until its boxes are "
        "full. Under each Customer Base you can always read what is coming.",
        "market",
    ),
    Lesson(
        "advice",
        lambda moment: moment.table.round > 1 and (moment.asking(Phase.DEVELOP) or moment.asking(Phase.PRODUCE)),
        "That was a whole round",
        "Early on, turn coins into units that will sell; save up for a new design when your orders run short. With too "
        "few coins to buy anything, your turn passes by itself.",
        "advise me",
        "Click Advise me for a second opinion, then make your move.",
    ),
    Lesson(
        "tools",
        lambda moment: moment.table.round > 2 and moment.asked,
        "Nothing is hidden",
        "Point at anything to have it explained. The top bar has Undo, speed and the rules. Click a line of the "
        "log to see the table as it was. Play on: there is more to tell when a design grows old.",
        "tools",
    ),
    Lesson(
        "ageing",
        lambda moment: moment.asked and moment.rows("old"),
        "Designs grow old",
        "A newer design of the same colour has arrived. The older one now loses a die every round, and with none left "
        "it is obsolete for good. A third generation makes the oldest obsolete in a single round.",
        "old row",
    ),
    Lesson(
        "shift",
        _can_rescue_units,
        "Rescue your units",
        "Units on a dying design need not be lost. Shift them to any later card of yours, and pay only the difference "
        "in price. A card that loses its last unit leaves the game.",
        "shift",
        "Press the arrow on an old card, or drag it to a later one.",
    ),
    Lesson(
        "finish",
        lambda moment: moment.asked and len(moment.rows("obsolete")) > 1,
        "You know the whole game",
        f"One thing is left: when to stop. Cards and units are worth nothing at the end, so once someone nears "
        f"{WINNING_COINS} coins, buy only what will pay for itself. You will be warned when a round may be the last. "
        "Play this game out, or start a new one from the game menu.",
        "players",
    ),
)
