"""Who plays, with which seed, options and board; and how a save stores that."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game.core.chance import Chance
from game.core.reading.documents import Node
from game.core.saving import storage
from game.core.session import Refused
from game.werks.board_check import MAX_POOL, build_board
from game.werks.board_files import standard_board
from game.werks.bots.tasks import LEVELS
from game.werks.config import MAX_LOCOMOTIVES, PLAYER_COUNTS, Board, Config, Edition, Options
from game.werks.referee import HUMAN as HUMAN

FORMAT = 1
MAX_NAME_LENGTH = 20
FILE = "file"
KINDS = {
    HUMAN: "Someone at this computer",
    **{kind: LEVELS[kind].manner for kind in ("easy", "normal", "hard")},
}
_BOT_NAMES = ("Borsig", "Baldwin", "Henschel", "Creusot", "Vulcan")


@dataclass(frozen=True, slots=True)
class Seat:
    """`kind` is HUMAN, a bot's level, or FILE for the bot in the Python file `script`, whose path is never saved."""

    name: str
    kind: str
    colour: int = 0
    script: Path | None = None

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


@dataclass(frozen=True, slots=True)
class Setup:
    """Raises Refused if no game can be played like this. Without `shuffle` the seats are the opening turn order."""

    seats: tuple[Seat, ...]
    seed: int
    options: Options = field(default_factory=Options)
    board: Board = field(default_factory=standard_board)
    shuffle: bool = True
    tutorial: bool = False
    adviser: bool = True
    undo: bool = True
    challenge: str = ""
    """What the game is played for, if anything: a day's game, a puzzle or a rung of the ladder."""

    def __post_init__(self) -> None:
        Config(self.board, len(self.seats), self.options)
        names = [seat.name.strip().casefold() for seat in self.seats]
        for seat, name in zip(self.seats, names, strict=True):
            if not name:
                raise Refused("Every player needs a name")
            if len(seat.name) > MAX_NAME_LENGTH:
                raise Refused(f"A name can have at most {MAX_NAME_LENGTH} characters")
            if names.count(name) > 1:
                raise Refused(f"Two players are called {seat.name.strip()}")
        if len({seat.colour for seat in self.seats}) < len(self.seats):
            raise Refused("Two players have the same colour")

    @property
    def config(self) -> Config:
        return Config(self.board, len(self.seats), self.options)

    def opening_order(self) -> tuple[Seat, ...]:
        """The seats by player number."""
        seats = list(self.seats)
        if self.shuffle:
            Chance(self.seed, "seats").shuffle(seats)
        return tuple(seats)

    def describe(self) -> dict[str, Any]:
        """A save's config. It holds the whole board, so that it does not depend on any other file."""
        return {
            "format": FORMAT,
            "players": [{"name": s.name, "kind": s.kind, "colour": s.colour} for s in self.opening_order()],
            "edition": self.options.edition.value,
            "house_coins": self.options.house_coins,
            "buy_and_ship": self.options.buy_and_ship,
            "tutorial": self.tutorial,
            "adviser": self.adviser,
            "undo": self.undo,
            "challenge": self.challenge,
            "locomotives": [asdict(design) | {"colour": design.colour.label} for design in self.board.locomotives],
            "cards": [{"id": card.id, "locomotive": card.locomotive.id} for card in self.board.cards],
        }


def read_setup(config: Node, seed: int) -> Setup:
    """The reverse of `Setup.describe`. Raises InputError."""
    storage.format_of(config, FORMAT)
    seats = tuple(
        Seat(entry["name"].text(), entry["kind"].choice([HUMAN, *LEVELS, FILE]), entry["colour"].integer(0, 4))
        for entry in config["players"].entries(max(PLAYER_COUNTS))
    )
    edition = Edition(config["edition"].choice(edition.value for edition in Edition))
    options = Options(edition, config["house_coins"].boolean(), config["buy_and_ship"].boolean())
    locomotives = config["locomotives"].entries(MAX_LOCOMOTIVES)
    if not locomotives:
        raise config["locomotives"].error("the board has no locomotives")
    board = build_board(locomotives, config["cards"].entries(MAX_LOCOMOTIVES * MAX_POOL))
    adviser, undo = (key not in config or config[key].boolean() for key in ("adviser", "undo"))
    challenge = config["challenge"].text() if "challenge" in config else ""
    try:
        return Setup(seats, seed, options, board, False, config["tutorial"].boolean(), adviser, undo, challenge)
    except Refused as refusal:
        raise config["players"].error(refusal.reason) from None


def default_seats(players: Sequence[str]) -> tuple[Seat, ...]:
    """Name and colour a list of kinds and paths of bot files. The bots are named after locomotive builders."""
    seats: list[Seat] = []
    for colour, player in enumerate(players):
        if player == HUMAN:
            seats.append(Seat(f"Player {sum(seat.is_human for seat in seats) + 1}", HUMAN, colour))
        else:
            name = _BOT_NAMES[sum(not seat.is_human for seat in seats) % len(_BOT_NAMES)]
            seats.append(Seat(name, player, colour) if player in LEVELS else Seat(name, FILE, colour, Path(player)))
    return tuple(seats)
