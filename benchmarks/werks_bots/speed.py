"""How long `hard` thinks."""

import argparse
import cProfile
import pstats
import time

from game.werks import rules
from game.werks.advice import decisions
from game.werks.board_files import standard_board
from game.werks.bots.futures import Future
from game.werks.bots.table import Table
from game.werks.bots.tasks import trials_of
from game.werks.config import PLAYER_COUNTS, Config
from game.werks.model import State
from game.werks.simulation import Series


def turns_of(players: int, games: int) -> list[State]:
    """One player's turns that had a choice, in games between `normal` bots."""
    start, outcomes = rules.start(Config(standard_board(), players)), Series(("normal",) * players).outcomes(games, 1)
    return [decision.state for outcome in outcomes for decision in decisions(start, outcome.log, [1])]


def think(turns: list[State]) -> list[float]:
    """The CPU seconds of each turn."""
    seconds = []
    for state in turns:
        start = time.process_time()
        trials_of(Table(state, Future(0)), state.phase, state.mover)
        seconds.append(time.process_time() - start)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--profile", action="store_true", help="show where a search spends its time instead")
    arguments = parser.parse_args()
    if arguments.profile:
        profile = cProfile.Profile()
        profile.runcall(think, turns_of(3, arguments.games))
        pstats.Stats(profile).sort_stats("tottime").print_stats(12)
        return
    for players in PLAYER_COUNTS:
        seconds = think(turns_of(players, arguments.games))
        print(
            f"{players} players: {1000 * sum(seconds) / len(seconds):.0f} ms a turn, {1000 * max(seconds):.0f} at most"
        )


if __name__ == "__main__":
    main()
