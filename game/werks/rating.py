"""People's ratings, on the scale of the bots'. They are worked out from the rated games, and never stored."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from game.werks.bots.value import softmax
from game.werks.chances import NORMAL_RATING, RATING_SCALE, rating_of_kind
from game.werks.setup import HUMAN
from game.werks.statistics import GameResult, all_results

# A surprise moves a rating by up to this much: far at first, so that it soon finds its level.
_FIRST_STAKE, _SETTLED_STAKE, _SETTLING_GAMES = 160, 40, 12

Histories = dict[str, list[float]]


def rating_histories(results: Iterable[GameResult]) -> Histories:
    """By name, a person's rating before their first rated game and after each."""
    histories: Histories = {}
    for result in (each for each in results if each.rated):
        ratings = _ratings(histories, result.names, result.kinds)
        for player, expected in enumerate(softmax([rating / RATING_SCALE for rating in ratings])):
            if result.kinds[player] == HUMAN:
                history = histories.setdefault(result.names[player], [NORMAL_RATING])
                won = (player in result.winners) / max(len(result.winners), 1)
                history.append(history[-1] + _stake(len(history) - 1) * (won - expected))
    return histories


def ratings_at_table(names: Sequence[str], kinds: Sequence[str], game: object = None) -> list[float]:
    """As they stood before `game`, if that has been recorded."""
    return _ratings(rating_histories(takewhile(lambda result: result.game != game, all_results())), names, kinds)


def rating_change(result: GameResult, player: int) -> Sequence[float]:
    """A person's rating before and after a rated game."""
    earlier = takewhile(lambda other: other.game != result.game, all_results())
    return rating_histories([*earlier, result])[result.names[player]][-2:]


def _ratings(histories: Histories, names: Sequence[str], kinds: Sequence[str]) -> list[float]:
    return [
        histories[name][-1] if kind == HUMAN and name in histories else rating_of_kind(kind)
        for name, kind in zip(names, kinds, strict=True)
    ]


def _stake(games: int) -> float:
    return max(_SETTLED_STAKE, _FIRST_STAKE - (_FIRST_STAKE - _SETTLED_STAKE) * games / _SETTLING_GAMES)
