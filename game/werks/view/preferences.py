"""What Werks remembers between games: the last table's seats and options, and whether to sell without asking."""

from dataclasses import asdict, dataclass, field
from typing import Any

from game.core.reading.documents import Node
from game.core.saving.stores import Facts, Store
from game.werks.config import PLAYER_COUNTS, Edition, Options
from game.werks.setup import HUMAN, KINDS, Seat, Setup, default_seats

_FIRST_TABLE = (HUMAN, "normal", "easy")


@dataclass(frozen=True, slots=True)
class Preferences:
    seats: tuple[Seat, ...] = default_seats(_FIRST_TABLE)
    options: Options = field(default_factory=Options)
    sell_automatically: bool = False
    has_played: bool = False


def preferences() -> Preferences:
    facts = _STORE.read()
    seats = tuple(Seat(**seat) for seat in facts.get("seats", ()))
    options = facts.get("options", {})
    return Preferences(
        seats if len(seats) in PLAYER_COUNTS else Preferences().seats,
        Options(**options | {"edition": Edition(options.get("edition", "queen"))}),
        facts.get("sell_automatically", False),
        facts.get("has_played", False),
    )


def remember(**facts: Any) -> None:
    _STORE.update(lambda stored: stored.update(facts))


def remember_table(setup: Setup) -> None:
    seats = [{"name": seat.name, "kind": seat.kind, "colour": seat.colour} for seat in setup.seats]
    remember(seats=seats, options=asdict(setup.options) | {"edition": setup.options.edition.value}, has_played=True)


def _parse(document: Node) -> Facts:
    facts: Facts = {
        name: node.boolean() for name in ("sell_automatically", "has_played") if (node := document.get(name))
    }
    if seats := document.get("seats"):
        facts["seats"] = [
            {"name": seat["name"].text(), "kind": seat["kind"].choice(KINDS), "colour": seat["colour"].integer(0, 4)}
            for seat in seats.entries(max(PLAYER_COUNTS))
        ]
    if options := document.get("options"):
        facts["options"] = {name: options[name].boolean() for name in ("house_coins", "buy_and_ship")}
        facts["options"]["edition"] = options["edition"].choice(edition.value for edition in Edition)
    return facts


_STORE = Store("werks-preferences", parse=_parse)
