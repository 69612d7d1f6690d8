"""How long `hard` thinks, how many playouts a second it makes, and what the fast table gains over the real rules."""

import argparse
import cProfile
import pstats
import time

from game.werks import rules
from game.werks.board_files import standard_board
from game.werks.bots import search
from game.werks.bots.futures import Future
from game.werks.bots.table import Table
from game.werks.config import PLAYER_COUNTS, Config
from game.werks.legality import legal_actions
from game.werks.model import Phase
from game.werks.simulation import Series


def turns_of(players: int, games: int) -> list[Table]:
    """One player's develop and production turns that had a choice, in games between `normal` bots."""
    tables = []
    for outcome in Series(("normal",) * players).outcomes(games, processes=1):
        state = rules.start(Config(standard_board(), players))
        for action in outcome.log:
            starts_turn = state.current == 1 and state.phase is not Phase.SELL and not state.acted_this_turn
            if starts_turn and len(legal_actions(state)) > 1:
                tables.append(Table(state, Future(0)))
            rules.apply(state, action)
    return tables


def think(tables: list[Table]) -> tuple[list[float], int]:
    """The CPU seconds of each turn, and the playouts made in all."""
    seconds, playouts = [], 0
    for table in tables:
        start, options = time.process_time(), search.options(table)
        search.best_option(table, options)
        seconds.append(time.process_time() - start)
        playouts += sum(len(option.results) for option in options)
    return seconds, playouts


def gain_over_real_rules(games: int) -> float:
    """How many times more rounds a second the fast table plays than the real rules, with `normal` in every seat."""
    start = time.process_time()
    outcomes = list(Series(("normal",) * 3, seed=1).outcomes(games, processes=1))
    real = (time.process_time() - start) / sum(outcome.rounds for outcome in outcomes)
    opening = turns_of(3, 1)[0]
    start, rounds = time.process_time(), 0
    for number in range(games):
        table = opening.fork(Future(number))
        while not table.over:
            table.play_round([search.HEURISTIC] * 3)
            rounds += 1
    return real / ((time.process_time() - start) / rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--profile", action="store_true", help="show where a search spends its time instead")
    arguments = parser.parse_args()
    if arguments.profile:
        profile = cProfile.Profile()
        profile.runcall(think, turns_of(3, 1))
        pstats.Stats(profile).sort_stats("tottime").print_stats(12)
        return
    for players in PLAYER_COUNTS:
        seconds, playouts = think(turns_of(players, arguments.games))
        mean, rate = sum(seconds) / len(seconds), playouts / sum(seconds)
        print(f"{players} players: {mean:.2f} s a turn, {max(seconds):.2f} s at most, {rate:.0f} playouts a second")
    print(f"The fast table plays a round {gain_over_real_rules(50):.1f} times as fast as the real rules")


if __name__ == "__main__":
    main()
