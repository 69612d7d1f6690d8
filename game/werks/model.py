"""What changes during a game: dice, card piles, hands, coins and whose turn it is."""

from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from typing import NamedTuple

from game.werks.config import Card, Config, Locomotive


class Status(IntEnum):
    """Where a design is in its life: not yet ordered, in demand, or obsolete for good."""

    INACTIVE = 0
    ACTIVE = 1
    RUSTED = 2


class Supply(Enum):
    """Whether a space holds any dice and any cards."""

    HAS_DICE_WITH_CARDS = "hasDiceWithCards"
    HAS_DICE_WITHOUT_CARDS = "hasDiceWithoutCards"
    NO_DICE_WITH_CARDS = "noDiceWithCards"
    NO_DICE_WITHOUT_CARDS = "noDiceWithoutCards"


class Area(Enum):
    """The three places on a space where a die can lie."""

    INITIAL_ORDERS = "Initial Orders"
    EXISTING_ORDERS = "Existing Orders"
    CUSTOMER_BASE = "Customer Base"


class Phase(Enum):
    """A round's five phases, with what comes before and after. Taxes need no action, so no state rests there."""

    SETUP = "setup"
    DEVELOP = "develop"
    PRODUCE = "produce"
    SELL = "sell"
    TAXES = "taxes"
    MARKET = "market"
    OVER = "over"


class Treatment(Enum):
    """What the market phase does to one space."""

    GROW = "grow"
    FILL = "fill"
    SHRINK = "shrink"
    RETIRE = "retire"


class Roll(NamedTuple):
    """A die waiting to be rolled, and where it will land."""

    locomotive: int
    area: Area


@dataclass(slots=True)
class Space:
    """One row of the board. Dice are kept as their faces; `initial_orders` is 0 when that box is empty."""

    locomotive: Locomotive
    cards: list[Card]
    initial_orders: int = 0
    existing_orders: list[int] = field(default_factory=list)
    customer_base: list[int] = field(default_factory=list)
    unlocked: bool = False
    rolls_made: int = 0

    @property
    def id(self) -> int:
        return self.locomotive.id

    @property
    def market_dice(self) -> int:
        """The dice that count towards `max_dice`. A space with any is a live generation."""
        return len(self.existing_orders) + len(self.customer_base)

    @property
    def has_dice(self) -> bool:
        return bool(self.initial_orders or self.market_dice)

    @property
    def status(self) -> Status:
        if self.has_dice:
            return Status.ACTIVE
        return Status.RUSTED if self.unlocked else Status.INACTIVE

    @property
    def supply(self) -> Supply:
        if self.has_dice:
            return Supply.HAS_DICE_WITH_CARDS if self.cards else Supply.HAS_DICE_WITHOUT_CARDS
        return Supply.NO_DICE_WITH_CARDS if self.cards else Supply.NO_DICE_WITHOUT_CARDS

    def copy(self) -> "Space":
        orders, customers = self.existing_orders[:], self.customer_base[:]
        return Space(
            self.locomotive, self.cards[:], self.initial_orders, orders, customers, self.unlocked, self.rolls_made
        )


@dataclass(slots=True)
class OwnedCard:
    """A card in a player's hand. `production_units` includes those already spent this round."""

    card: Card
    production_units: int = 1
    spent_production_units: int = 0

    @property
    def locomotive(self) -> Locomotive:
        return self.card.locomotive

    @property
    def ready_units(self) -> int:
        return self.production_units - self.spent_production_units


@dataclass(slots=True)
class Player:
    """`hand` maps locomotive ids to cards, in board order. `developed` also remembers cards that have gone."""

    coins: int
    hand: dict[int, OwnedCard] = field(default_factory=dict)
    developed: set[int] = field(default_factory=set)

    def take(self, card: Card) -> None:
        """Add a newly developed card, with its free production unit."""
        self.hand = dict(sorted({**self.hand, card.locomotive.id: OwnedCard(card)}.items()))
        self.developed.add(card.locomotive.id)

    def copy(self) -> "Player":
        hand = {
            key: OwnedCard(owned.card, owned.production_units, owned.spent_production_units)
            for key, owned in self.hand.items()
        }
        return Player(self.coins, hand, set(self.developed))


@dataclass(slots=True)
class State:
    """The whole table. Players are numbered from 0 in the opening turn order."""

    config: Config
    spaces: list[Space]
    players: list[Player]
    order: list[int]
    round: int = 1
    phase: Phase = Phase.SETUP
    turn: int = 0  # a position in `order`
    acted_this_turn: bool = False
    selling_pass: int = 1
    sold_this_turn: set[int] = field(default_factory=set)
    sale_this_pass: bool = False
    rolls_due: list[Roll] = field(default_factory=list)
    market_due: list[tuple[int, Treatment]] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    winners: tuple[int, ...] = ()

    def space(self, locomotive_id: int) -> Space:
        return self.spaces[locomotive_id - 1]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def current(self) -> int | None:
        """The player to act; nobody while a die is due or once the game is over."""
        return None if self.rolls_due or self.is_over else self.order[self.turn]

    @property
    def mover(self) -> int:
        """The player to act, where the caller knows that there is one."""
        return self.order[self.turn]

    def copy(self) -> "State":
        return replace(
            self,
            spaces=[space.copy() for space in self.spaces],
            players=[player.copy() for player in self.players],
            order=self.order[:],
            sold_this_turn=set(self.sold_this_turn),
            rolls_due=self.rolls_due[:],
            market_due=self.market_due[:],
            discards=self.discards[:],
        )
