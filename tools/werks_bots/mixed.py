"""Games at tables of mixed bots, and positions picked from them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.chance import Chance
from game.werks import rules
from game.werks.board_files import standard_board
from game.werks.bots.levels import LEVELS
from game.werks.config import Config
from game.werks.model import State
from game.werks.simulation import Series


class Game(NamedTuple):
    """`wins` is each player's share of the win."""

    kinds: list[str]
    positions: list[State]
    wins: list[float]


def mixed_games(count: int, seed: int, positions: int) -> Iterator[Game]:
    """Each has three to five bots of any level, and gives that many of its turns, picked at random."""
    for number in range(count):
        chance = Chance(seed, "mixed", number)
        kinds = [chance.choice([*LEVELS, "easy", "normal"]) for _ in range(chance.choice((3, 3, 3, 4, 5)))]
        outcome = Series(tuple(kinds), seed).play(number)
        turns = [step for step, action in enumerate(outcome.log) if action in ("pass", "done") or "develop" in action]
        chance.shuffle(turns)
        state, picked = rules.start(Config(standard_board(), len(kinds))), []
        for step, action in enumerate(outcome.log):
            if step in turns[:positions]:
                picked.append(state.copy())
            rules.apply(state, action)
        if outcome.winners:
            wins = [(player in outcome.winners) / len(outcome.winners) for player in range(len(kinds))]
            yield Game(outcome.players, picked, wins)
