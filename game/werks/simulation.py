"""Games between bots, and their win rates."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.core.chance import Chance
from game.core.english import counted
from game.core.running.workers import core_count, parallel_map
from game.werks.board_files import standard_board
from game.werks.bots.scripts import Script
from game.werks.bots.tasks import LEVELS, BotTask, plan_turn, script_turn
from game.werks.config import Board, Config, Options
from game.werks.model import State
from game.werks.referee import ROUND_LIMIT, Chair, Ledger, Referee

_Z_95 = 1.96
# Starting a process costs about as much as this many games without `hard` or a script.
_QUICK_GAMES_A_PROCESS = 12


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game. `players` is in opening turn order, and `coins` and `winners` refer to that."""

    players: list[str]
    rounds: int
    coins: list[int]
    winners: list[int]
    log: list[str]

    @classmethod
    def of(cls, players: list[str], end: State, log: Sequence[str]) -> "Outcome":
        coins = [player.coins for player in end.players]
        return cls(players, min(end.round, ROUND_LIMIT), coins, list(end.winners), list(log))


@dataclass(frozen=True, slots=True)
class Series:
    """`players` are levels or the paths of bot files. Game number n is the same however many games are played."""

    players: tuple[str, ...]
    seed: int = 0
    options: Options = field(default_factory=Options)
    board: Board = field(default_factory=standard_board)

    def play(self, number: int) -> Outcome:
        """Raises InputError if a bot's file is at fault."""
        chance, players = Chance(self.seed, "game", number), list(self.players)
        chance.shuffle(players)
        seed = chance.below(1 << 48)
        if set(players) - set(LEVELS):
            # With its file run afresh and `random` seeded, a script plays alike in whichever process it lands.
            random.seed(chance.below(1 << 48))
        scripts = [None if player in LEVELS else Script(Path(player)) for player in players]

        def think(task: BotTask) -> list[str]:
            script = scripts[task.state.mover]
            return script_turn(script, task.state) if script else plan_turn(task)

        ledger = Ledger(Config(self.board, len(players), self.options))
        Referee(ledger, [Chair(player) for player in players], seed, ROUND_LIMIT).run_on(think)
        return Outcome.of(players, ledger.state, ledger.log)

    def outcomes(self, games: int, processes: int | None = None) -> Iterator[Outcome]:
        """The first `games` games in order, played on every core."""
        quick = set(self.players) <= {"easy", "normal"}
        worthwhile = games // _QUICK_GAMES_A_PROCESS if quick else games
        processes = min(processes or core_count(), worthwhile)
        return parallel_map(self.play, range(games), processes) if processes > 1 else map(self.play, range(games))


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    rate, pull = wins / games, _Z_95**2 / games
    reach = _Z_95 * math.sqrt(max(rate * (1 - rate), 0) / games + pull / (4 * games))
    return max((rate + pull / 2 - reach) / (1 + pull), 0.0), min((rate + pull / 2 + reach) / (1 + pull), 1.0)


def summary(players: Sequence[str], outcomes: Iterable[Outcome]) -> str:
    """A table of win rates. A shared win counts in part, and players of the same name count as one side."""
    wins, coins = dict.fromkeys(players, 0.0), dict.fromkeys(players, 0)
    games = rounds = stopped = 0
    for outcome in outcomes:
        games, rounds, stopped = games + 1, rounds + outcome.rounds, stopped + (not outcome.winners)
        for winner in outcome.winners:
            wins[outcome.players[winner]] += 1 / len(outcome.winners)
        for player, held in zip(outcome.players, outcome.coins, strict=True):
            coins[player] += held
    width = max(len("Player"), *map(len, players))
    lines = [f"{'Player':<{width}}  Seats     Wins  Win rate    95% interval  Fair share  Mean coins"]
    for player, won in wins.items():
        seats = players.count(player)
        interval = "{:.1%} to {:.1%}".format(*wilson_interval(won, games))
        lines.append(
            f"{player:<{width}}  {seats:5}  {won:7.1f}  {won / games:8.1%}  {interval:>14}"
            f"  {seats / len(players):10.1%}  {coins[player] / seats / games:10.0f}"
        )
    footer = f"{counted(games, 'game')} of {rounds / games:.1f} rounds on average"
    return "\n".join([*lines, footer + (f"; {stopped} stopped after {ROUND_LIMIT} rounds" if stopped else "")])
