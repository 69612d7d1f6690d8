"""What Werks remembers between games: the last table's seats and options, and each person's wishes."""

from dataclasses import asdict, dataclass, field
from typing import Any

from game.core.reading.documents import Node
from game.core.saving.stores import Facts, Store
from game.werks.config import PLAYER_COUNTS, Edition, Options
from game.werks.setup import HUMAN, KINDS, MAX_NAME_LENGTH, Seat, Setup, default_seats

_FIRST_TABLE = (HUMAN, "normal", "easy")
_SWITCHES, _WISHES = ("shuffle", "adviser", "undo"), ("sells_unasked", "skips_idle")


@dataclass(frozen=True, slots=True)
class Preferences:
    seats: tuple[Seat, ...] = default_seats(_FIRST_TABLE)
    options: Options = field(default_factory=Options)
    sell_automatically: bool = False
    """For a person who plays alone and has no wishes under their own name."""
    has_played: bool = False
    own_name: str = ""
    """The name last used at a remote table."""
    wishes: dict[str, dict[str, bool]] = field(default_factory=dict)
    switches: dict[str, bool] = field(default_factory=lambda: dict.fromkeys(_SWITCHES, True))
    """The last table's `shuffle`, `adviser` and `undo`."""

    def wishes_of(self, name: str, *, alone: bool) -> dict[str, bool]:
        """The arguments of `Match.wish`."""
        return self.wishes.get(name, {"sells_unasked": self.sell_automatically and alone, "skips_idle": True})


def preferences() -> Preferences:
    facts = _STORE.read()
    seats = tuple(Seat(**seat) for seat in facts.get("seats", ()))
    options = facts.get("options", {})
    return Preferences(
        seats if len(seats) in PLAYER_COUNTS else Preferences().seats,
        Options(**options | {"edition": Edition(options.get("edition", "queen"))}),
        facts.get("sell_automatically", False),
        facts.get("has_played", False),
        facts.get("own_name", ""),
        facts.get("wishes", {}),
        facts.get("switches", Preferences().switches),
    )


def remember(**facts: Any) -> None:
    _STORE.update(lambda stored: stored.update(facts))


def remember_wishes(name: str, wishes: dict[str, bool]) -> None:
    _STORE.update(lambda stored: stored.setdefault("wishes", {}).update({name: wishes}))


def remember_table(setup: Setup) -> None:
    seats = [{"name": seat.name, "kind": seat.kind, "colour": seat.colour} for seat in setup.seats]
    options = asdict(setup.options) | {"edition": setup.options.edition.value}
    remember(seats=seats, options=options, switches={name: getattr(setup, name) for name in _SWITCHES}, has_played=True)


def _parse(document: Node) -> Facts:
    facts: Facts = {
        name: node.boolean() for name in ("sell_automatically", "has_played") if (node := document.get(name))
    }
    if name := document.get("own_name"):
        facts["own_name"] = name.text()[:MAX_NAME_LENGTH]
    if seats := document.get("seats"):
        facts["seats"] = [
            {"name": seat["name"].text(), "kind": seat["kind"].choice(KINDS), "colour": seat["colour"].integer(0, 4)}
            for seat in seats.entries(max(PLAYER_COUNTS))
        ]
    if options := document.get("options"):
        facts["options"] = {name: options[name].boolean() for name in ("house_coins", "buy_and_ship")}
        facts["options"]["edition"] = options["edition"].choice(edition.value for edition in Edition)
    if wishes := document.get("wishes"):
        facts["wishes"] = {who: {name: node[name].boolean() for name in _WISHES} for who, node in wishes.items()}
    if switches := document.get("switches"):
        facts["switches"] = {name: switches[name].boolean() for name in _SWITCHES}
    return facts


_STORE = Store("werks-preferences", parse=_parse)
