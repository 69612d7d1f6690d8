"""A game in figures, for the end screen."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.werks import events as ev
from game.werks.events import Event
from game.werks.model import State


@dataclass(frozen=True, slots=True)
class Standing:
    """Tied players share a place."""

    player: int
    place: int
    coins: int
    won: bool


@dataclass(slots=True)
class CardReturn:
    """`invested` is what was paid for the card, its units and shifts on to it. A starting card has `round` 0."""

    player: int
    locomotive: int
    round: int
    invested: int = 0
    earned: int = 0

    @property
    def profit(self) -> int:
        return self.earned - self.invested


@dataclass(frozen=True, slots=True)
class Review:
    """`coins` (after tax) and `income` hold, for each player, a figure for every completed round."""

    rounds: int
    standings: list[Standing]
    coins: list[list[int]]
    income: list[list[int]]
    cards: list[CardReturn]
    rewound: int


def review(start: State, events: Iterable[Event], end: State, rewound: int = 0) -> Review:
    """Sum up the events that led from `start` to `end`."""
    players = range(len(start.players))
    cards = {(player, key): CardReturn(player, key, 0) for player in players for key in start.players[player].hand}
    coins: list[list[int]] = [[] for _ in players]
    income: list[list[int]] = [[] for _ in players]
    earned = [0 for _ in players]
    for event in events:
        match event:
            case ev.Developed(player, locomotive, cost):
                cards[player, locomotive] = CardReturn(player, locomotive, len(coins[player]) + 1, cost)
            case ev.Bought(player, locomotive, cost) | ev.Shifted(player, target=locomotive, cost=cost):
                cards[player, locomotive].invested += cost
            case ev.Sold(player, locomotive, coins=takings):
                cards[player, locomotive].earned += takings
                earned[player] += takings
            case ev.Taxed(player, coins_left=left):
                coins[player].append(left)
                income[player].append(earned[player])
                earned[player] = 0
    return Review(len(coins[0]), _standings(end), coins, income, [cards[key] for key in sorted(cards)], rewound)


def _standings(state: State) -> list[Standing]:
    purses = [player.coins for player in state.players]
    standings = [
        Standing(player, 1 + sum(other > coins for other in purses), coins, player in state.winners)
        for player, coins in enumerate(purses)
    ]
    return sorted(standings, key=lambda standing: standing.place)
