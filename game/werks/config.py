"""What never changes during a game: the locomotives, the cards and the options."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum

from game.core.session import Refused

PLAYER_COUNTS = (3, 4, 5)
WINNING_COINS = 300
DIE_FACES = range(1, 7)
MAX_LOCOMOTIVES = 16
MAX_DICE = 6


class Colour(IntEnum):
    """A family of locomotives. The market treats the families in this order."""

    GREEN = 1
    RED = 2
    YELLOW = 3
    BLUE = 4

    @property
    def label(self) -> str:
        return self.name.lower()


@dataclass(frozen=True, slots=True)
class Locomotive:
    """What is printed on one space of the board. Its id is also the space's, counted from 1."""

    id: int
    name: str
    colour: Colour
    generation: int
    cost: int
    production_cost: int
    income: int
    pool: int
    max_dice: int


@dataclass(frozen=True, slots=True)
class Card:
    """One card of the deck. It shows the colour, generation and prices of its locomotive."""

    id: int
    locomotive: Locomotive


@dataclass(frozen=True, slots=True)
class Board:
    """The locomotives in board order, and all their cards."""

    locomotives: tuple[Locomotive, ...]
    cards: tuple[Card, ...]

    def __hash__(self) -> int:
        # The bots look a board up on every turn, and hashing all its cards would take longer than the turn.
        return hash(self.locomotives[-1])

    def locomotive(self, locomotive_id: int) -> Locomotive:
        return self.locomotives[locomotive_id - 1]

    def family(self, colour: Colour) -> list[Locomotive]:
        """The locomotives of one colour, oldest first."""
        return [locomotive for locomotive in self.locomotives if locomotive.colour is colour]

    def relative(self, locomotive: Locomotive, generations: int) -> Locomotive | None:
        """The locomotive of the same colour that many generations newer (or older, if negative)."""
        wanted = locomotive.generation + generations
        return next((other for other in self.family(locomotive.colour) if other.generation == wanted), None)


class Edition(Enum):
    """The two printings differ in starting coins and in what they call the colours."""

    QUEEN = "queen"
    WINSOME = "winsome"

    @property
    def label(self) -> str:
        return "Queen (2013)" if self is Edition.QUEEN else "Winsome (2002)"

    def type_name(self, colour: Colour) -> str:
        return _TYPE_NAMES[self][colour - 1]


_TYPE_NAMES = {
    Edition.QUEEN: ("Passenger", "Fast", "Freight", "Special"),
    Edition.WINSOME: ("General purpose", "Fast freight", "Heavy power", "Special purpose"),
}
_EDITION_COINS = {Edition.QUEEN: (12, 12, 14), Edition.WINSOME: (10, 10, 14)}
_HOUSE_COINS = (10, 12, 14)


@dataclass(frozen=True, slots=True)
class Options:
    """The edition and the house rules.

    `house_coins` starts three, four and five players on 10, 12 and 14 coins in either edition. With `buy_and_ship`
    each player's first selling turn follows straight on their own production turn.
    """

    edition: Edition = Edition.QUEEN
    house_coins: bool = False
    buy_and_ship: bool = False

    def starting_coins(self, player_count: int) -> int:
        coins = _HOUSE_COINS if self.house_coins else _EDITION_COINS[self.edition]
        return coins[PLAYER_COUNTS.index(player_count)]


@dataclass(frozen=True, slots=True)
class Config:
    """Everything the rules need to start a game."""

    board: Board
    player_count: int
    options: Options = field(default_factory=Options)

    def __post_init__(self) -> None:
        if self.player_count not in PLAYER_COUNTS:
            raise Refused(f"Werks is for 3 to 5 players, not {self.player_count}")
        first = self.board.locomotives[0]
        if self.starts_with_a_card and first.pool < self.player_count:
            raise Refused(f"Everyone starts with a {first.name} card, but this board has only {first.pool}")

    @property
    def starts_with_a_card(self) -> bool:
        """Five players start with nothing; fewer each get the first locomotive."""
        return self.player_count < 5
