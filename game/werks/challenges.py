"""Reasons to come back: the ladder, the day's game and the puzzles. All are played without adviser and undo."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache

from game.core.chance import Chance
from game.core.english import counted, listed
from game.core.saving.paths import data_path
from game.werks.board_files import standard_board
from game.werks.bots.levels import LEVELS
from game.werks.chances import rating_of_kind
from game.werks.setup import HUMAN, Seat, Setup, default_seats
from game.werks.statistics import DAILY, LADDER, PUZZLE, GameResult
from game.werks.words import ordinal, turn_phrase

PUZZLES_FILE = "werks-puzzles.json"
DAILY_RIVALS = ("normal", "raider")


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The player in `seat` is to win after `opening`. Of the `ways` to play that were searched, `wins` do.

    One that does is to hold back the cards of `held`, and then to develop, buy and shift as in `solution`.
    """

    number: int
    title: str
    hint: str
    players: int
    seat: int
    seed: int
    rounds: int
    ways: int
    wins: int
    held: list[int]
    solution: list[str]
    opening: list[str]

    @property
    def challenge(self) -> str:
        return f"{PUZZLE}{self.number}"

    def setup(self, name: str) -> Setup:
        kinds = [HUMAN if seat == self.seat else "normal" for seat in range(self.players)]
        return _setup(name, default_seats(kinds), self.seed, self.challenge, shuffle=False)


@cache
def puzzles() -> list[Puzzle]:
    entries = json.loads(data_path(PUZZLES_FILE).read_text("utf-8"))
    return [Puzzle(**entry | {"opening": entry["opening"].split(",")}) for entry in entries]


def solution_words(puzzle: Puzzle) -> list[str]:
    board = standard_board()
    holding = [f"hold back {listed(board.locomotive(key).name for key in puzzle.held)}"] if puzzle.held else []
    develop = [action for action in puzzle.solution if action.startswith("develop")]
    produce = [action for action in puzzle.solution if action not in develop]
    turns = [phrase for turn in (develop, produce) if (phrase := turn_phrase(board, turn))]
    return [*holding, *(turns or ["spend nothing in the last round"])]


def rungs() -> list[str]:
    """The levels, from the weakest up."""
    return sorted(LEVELS, key=rating_of_kind)


def ladder_setup(name: str, level: str, seed: int) -> Setup:
    house = LEVELS[level].title.removeprefix("The ")
    seats = Seat(name, HUMAN), Seat(f"{house} & Co.", level, 1), Seat(f"{house} & Son", level, 2)
    return _setup(name, seats, seed, f"{LADDER}{level}")


def daily_setup(name: str, day: date) -> Setup:
    """The date alone settles the dice and the seats."""
    seed = Chance(0, "werks daily", day.isoformat()).below(10**9)
    return _setup(name, default_seats([HUMAN, *DAILY_RIVALS]), seed, f"{DAILY}{day}")


def won_challenges(results: Sequence[GameResult]) -> set[str]:
    return {result.challenge for result in results if result.won_by_a_person and not result.aids}


def daily_result(results: Sequence[GameResult], day: date) -> GameResult | None:
    """Only the first attempt counts, since a second one knows the dice."""
    return next((result for result in results if result.challenge == f"{DAILY}{day}"), None)


def streak(results: Sequence[GameResult], today: date) -> int:
    """The days in a row, up to today or yesterday, whose game has been finished."""
    played = {result.challenge for result in results}
    last, days = today if f"{DAILY}{today}" in played else today - timedelta(1), 0
    while f"{DAILY}{last - timedelta(days)}" in played:
        days += 1
    return days


def outcome_text(result: GameResult) -> str:
    """How it ended for the person."""
    player = result.kinds.index(HUMAN)
    coins, rivals = result.coins[player], result.coins[:player] + result.coins[player + 1 :]
    lead, place = coins - max(rivals), ordinal(1 + sum(other > coins for other in rivals))
    margin = f"{lead} ahead" if lead > 0 else f"{-lead} behind" if lead else "level"
    verdict = "Won" if player in result.winners else f"Came {place}"
    return f"{verdict} with {counted(coins, 'coin')} in {counted(result.rounds, 'round')}, {margin}"


def daily_text(result: GameResult) -> str:
    mark = " (with help)" if result.aids else "" if result.rated else " (second attempt)"
    return f"Werks daily game {result.challenge.removeprefix(DAILY)}: {outcome_text(result)}{mark}"


def _setup(name: str, seats: Sequence[Seat], seed: int, challenge: str, *, shuffle: bool = True) -> Setup:
    def name_of(seat: Seat) -> str:
        return name if seat.is_human else "Rival" if seat.name.casefold() == name.casefold() else seat.name

    named = tuple(replace(seat, name=name_of(seat)) for seat in seats)
    return Setup(named, seed, shuffle=shuffle, adviser=False, undo=False, challenge=challenge)
