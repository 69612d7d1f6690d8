"""Rates the bots and fits the chances of winning to games at mixed tables. Rewrites data/werks-calibration.json."""

import argparse
import json
from collections.abc import Sequence
from operator import mul

from game.core.saving.paths import data_path
from game.werks import chances
from game.werks.bots.levels import LEVELS
from game.werks.bots.value import scores, softmax
from tools.werks_bots.mixed import mixed_games

POSITIONS_A_GAME = 12
Case = tuple[list[list[float]], list[float]]  # each player's figures, and their shares of the win


def fit(cases: Sequence[Case], sweeps: int) -> list[float]:
    """The likeliest weights of a softmax, by Newton's method on one weight at a time."""
    weights = [0.0] * len(cases[0][0][0])
    for _ in range(sweeps):
        for index in range(len(weights)):
            slope, curve = -weights[index], 1.0
            for rows, wins in cases:
                shares, figures = softmax([sum(map(mul, weights, row)) for row in rows]), [row[index] for row in rows]
                mean = sum(map(mul, shares, figures))
                slope += sum(map(mul, wins, figures)) - mean
                curve += sum(share * (figure - mean) ** 2 for share, figure in zip(shares, figures, strict=True))
            weights[index] += slope / curve
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=700)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    games = list(mixed_games(arguments.games, arguments.seed, POSITIONS_A_GAME))
    seatings = [([[float(kind == level) for level in LEVELS] for kind in game.kinds], game.wins) for game in games]
    skill = dict(zip(LEVELS, fit(seatings, 20), strict=True))
    stages: list[list[Case]] = [[] for _ in range(len(chances.STAGE_ENDS) + 2)]
    for game in games:
        for after in map(chances.end_of_round, game.positions):
            rows = [[score, skill[kind]] for score, kind in zip(scores(after), game.kinds, strict=True)]
            stages[chances.stage_of(after)].append((rows, game.wins))
    position, skills = zip(*([round(weight, 2) for weight in fit(cases, 15)] for cases in stages), strict=True)
    ratings = {
        kind: round(chances.NORMAL_RATING + chances.RATING_SCALE * (figure - skill["normal"]))
        for kind, figure in skill.items()
    }
    text = json.dumps(chances.Calibration(ratings, list(position), list(skills))._asdict())
    data_path(chances.CALIBRATION_FILE).write_text(text + "\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
