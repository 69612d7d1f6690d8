"""Results across games, kept in the user's folder."""

from dataclasses import asdict, dataclass, field
from typing import Any

from game.core.reading.documents import Node
from game.core.saving.stores import Facts, Store
from game.werks.config import PLAYER_COUNTS
from game.werks.setup import HUMAN

MAX_GAMES = 2000
RECENT_GAMES = 10
LADDER, DAILY, PUZZLE = "ladder:", "daily:", "puzzle:"
"""How a `challenge` begins. A level, a date or a number follows."""
_MOST_AIDS = 10


@dataclass(frozen=True, slots=True)
class GameResult:
    """`game` tells one game from another, so that reaching its end twice counts once. `day` is YYYY-MM-DD.

    A game with `aids` is marked, and does not count. Only a `rated` one moves a rating.
    """

    game: str
    day: str
    rounds: int
    names: list[str]
    kinds: list[str]
    coins: list[int]
    winners: list[int]
    rewound: int
    aids: list[str] = field(default_factory=list)
    challenge: str = ""
    rated: bool = False

    @property
    def won_by_a_person(self) -> bool:
        return any(self.kinds[winner] == HUMAN for winner in self.winners)


@dataclass(frozen=True, slots=True)
class Record:
    """A person, by name, or all the bots of one level."""

    name: str
    kind: str
    games: int
    wins: int
    best_coins: int
    average_coins: float

    @property
    def win_rate(self) -> float:
        return self.wins / self.games


@dataclass(frozen=True, slots=True)
class Statistics:
    """`records` has people first and `recent` the latest game first. `fastest_win` is a person's, in rounds.

    Marked games are in `recent` alone.
    """

    games: int
    records: list[Record]
    average_rounds: float
    fastest_win: int | None
    recent: list[GameResult]


def record_result(result: GameResult) -> None:
    """Add a finished game. If it has ended before, this ending replaces that one."""

    def add(facts: Facts) -> None:
        others = [game for game in facts.get("games", []) if game["game"] != result.game]
        facts["games"] = [*others, asdict(result)][-MAX_GAMES:]

    _STORE.update(add)


def all_results() -> list[GameResult]:
    """The oldest first."""
    return [GameResult(**game) for game in _STORE.read().get("games", [])]


def statistics() -> Statistics:
    whole_games = [result for result in all_results() if not result.challenge.startswith(PUZZLE)]
    results = [result for result in whole_games if not result.aids]
    outcomes: dict[tuple[str, str], list[tuple[int, bool]]] = {}
    for result in results:
        for player, (name, kind) in enumerate(zip(result.names, result.kinds, strict=True)):
            who = (name if kind == HUMAN else f"{kind.capitalize()} bots", kind)
            outcomes.setdefault(who, []).append((result.coins[player], player in result.winners))
    records = [_record(name, kind, games) for (name, kind), games in outcomes.items()]
    won_by_people = [r.rounds for r in results if r.won_by_a_person]
    return Statistics(
        games=len(results),
        records=sorted(records, key=lambda record: (record.kind != HUMAN, -record.games, record.name)),
        average_rounds=sum(result.rounds for result in results) / max(len(results), 1),
        fastest_win=min(won_by_people, default=None),
        recent=whole_games[::-1][:RECENT_GAMES],
    )


def _record(name: str, kind: str, games: list[tuple[int, bool]]) -> Record:
    coins = [held for held, _ in games]
    return Record(name, kind, len(games), sum(won for _, won in games), max(coins), sum(coins) / len(coins))


def _parse(document: Node) -> Facts:
    return {"games": [_parse_game(entry) for entry in document["games"].entries(MAX_GAMES)]}


def _parse_game(entry: Node) -> dict[str, Any]:
    names, kinds, coins = (entry[key].entries(max(PLAYER_COUNTS)) for key in ("names", "kinds", "coins"))
    if not len(names) == len(kinds) == len(coins):
        raise entry.error("`names`, `kinds` and `coins` must be equally long")
    return {
        "game": entry["game"].text(),
        "day": entry["day"].text(),
        "rounds": entry["rounds"].integer(1),
        "names": [name.text() for name in names],
        "kinds": [kind.text() for kind in kinds],
        "coins": [held.integer(0) for held in coins],
        "winners": [winner.integer(0, len(names) - 1) for winner in entry["winners"].entries(len(names))],
        "rewound": entry["rewound"].integer(0),
        "aids": [aid.text() for aid in entry["aids"].entries(_MOST_AIDS)] if "aids" in entry else [],
        "challenge": entry["challenge"].text() if "challenge" in entry else "",
        "rated": "rated" in entry and entry["rated"].boolean(),
    }


_STORE = Store("werks-statistics", 1, _parse)
