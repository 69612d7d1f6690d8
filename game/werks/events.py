"""What an action did, step by step. Animations, the log and the review are all made from these.

`player` is a player's number and `locomotive` an id. `box` is a die's position in its area before it moved.
"""

from dataclasses import dataclass
from enum import Enum

from game.werks.model import Area, Phase, Treatment


class Fit(Enum):
    """How a card's ready units compare with the order they are sold to."""

    MATCH = "match"
    PARTIAL = "partial"
    SURPLUS = "surplus"


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    round: int
    phase: Phase


@dataclass(frozen=True, slots=True)
class Developed:
    """Coins go to the bank, and a card from the space to the player."""

    player: int
    locomotive: int
    cost: int


@dataclass(frozen=True, slots=True)
class OrderOpened:
    """The Initial Orders die moves to Existing Orders."""

    locomotive: int
    face: int


@dataclass(frozen=True, slots=True)
class CardsWithdrawn:
    """A space's unsold cards leave the game."""

    locomotive: int
    count: int


@dataclass(frozen=True, slots=True)
class DieRolled:
    """A die lands in the last box of `area`. It comes from the Customer Base's last box, or else from the supply."""

    locomotive: int
    face: int
    area: Area
    from_customer_base: bool


@dataclass(frozen=True, slots=True)
class Bought:
    player: int
    locomotive: int
    cost: int


@dataclass(frozen=True, slots=True)
class Shifted:
    """One unit moves up. If it was the source's last, that card leaves the game."""

    player: int
    source: int
    target: int
    cost: int
    discarded: bool


@dataclass(frozen=True, slots=True)
class Sold:
    """The die in `box` showed `face`. A partial sale turns it down by `units`; otherwise it joins the Customer Base."""

    player: int
    locomotive: int
    units: int
    coins: int
    fit: Fit
    box: int
    face: int


@dataclass(frozen=True, slots=True)
class TurnEnded:
    """A `pass` or `done`. `idle` if the player did nothing else; `held` names the cards that could still have sold."""

    player: int
    phase: Phase
    idle: bool
    held: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Taxed:
    player: int
    tax: int
    coins_left: int


@dataclass(frozen=True, slots=True)
class OrderSet:
    """The turn order of the next round."""

    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MarketTreated:
    """The market phase turns to a space. The dice it adds, removes and rolls follow as their own events."""

    locomotive: int
    treatment: Treatment


@dataclass(frozen=True, slots=True)
class DieAdded:
    """A new die joins the Customer Base, about to be rolled."""

    locomotive: int


@dataclass(frozen=True, slots=True)
class DieRemoved:
    locomotive: int
    area: Area
    box: int
    face: int


@dataclass(frozen=True, slots=True)
class Rusted:
    """A design has lost its last die and is obsolete."""

    locomotive: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    PhaseBegan
    | Developed
    | OrderOpened
    | CardsWithdrawn
    | DieRolled
    | Bought
    | Shifted
    | Sold
    | TurnEnded
    | Taxed
    | OrderSet
    | MarketTreated
    | DieAdded
    | DieRemoved
    | Rusted
    | GameEnded
)
