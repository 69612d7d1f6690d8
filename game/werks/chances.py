"""Each player's chance of winning, given the position and how well each of them plays.

Ratings are on the Elo scale, for a table: at the start, 400 points more make a player ten times as likely to win.
"""

import json
import math
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.core.saving.paths import data_path
from game.werks import rules
from game.werks.bots.futures import Future
from game.werks.bots.search import HEURISTIC
from game.werks.bots.table import Table
from game.werks.bots.value import scores, softmax
from game.werks.model import Phase, State

CALIBRATION_FILE = "werks-calibration.json"
NORMAL_RATING = 1500
RATING_SCALE = 400 / math.log(10)
# A stage ends when the leader's coins plus twice their income reach these. The last stage is the foreseen finish.
STAGE_ENDS = (40, 80, 160, 280, 420)


class Calibration(NamedTuple):
    """The bots' ratings and, by stage, how much the position and the players' skill count."""

    ratings: dict[str, int]
    position: list[float]
    skill: list[float]


@cache
def calibration() -> Calibration:
    return Calibration(**json.loads(data_path(CALIBRATION_FILE).read_text("utf-8")))


def rating_of_kind(kind: str) -> int:
    """A stranger is taken to play as well as `normal`."""
    return calibration().ratings.get(kind, NORMAL_RATING)


def stage_of(after: Table) -> int:
    progress = max(coins + 2 * earned for coins, earned in zip(after.coins, after.earned, strict=True))
    return len(STAGE_ENDS) + 1 if after.over else bisect(STAGE_ENDS, progress)


def end_of_round(state: State) -> Table:
    """How the round would end if everybody played the rest of it as `normal` does."""
    table = Table(state, Future(0))
    table.finish_round([HEURISTIC] * len(state.players))
    return table


def chances_after(after: Table, ratings: Sequence[float]) -> list[float]:
    known, stage = calibration(), stage_of(after)
    position, skill = known.position[stage], known.skill[stage] / RATING_SCALE
    return softmax([position * score + skill * rating for score, rating in zip(scores(after), ratings, strict=True)])


def winning_chances(state: State, ratings: Sequence[float]) -> list[float]:
    """By player, at somebody's turn or at the end."""
    if state.is_over:
        return [(player in state.winners) / max(len(state.winners), 1) for player in range(len(state.players))]
    return chances_after(end_of_round(state), ratings)


def chances_by_round(start: State, log: Sequence[str], ratings: Sequence[float]) -> list[list[int]]:
    """By player, the percentage as each round began, and at the end."""
    state, moments = start.copy(), list[list[float]]()
    for action in log:
        if state.phase is Phase.DEVELOP and state.round > len(moments) and not state.rolls_due:
            moments.append(winning_chances(state, ratings))
        rules.apply(state, action)
    moments += [winning_chances(state, ratings)] if state.is_over else []
    return [[round(100 * chance) for chance in each] for each in zip(*moments, strict=True)]
