"""Fits the weights with which `hard` judges a position, and rewrites game/werks/bots/weights.py.

For each stage of the game, a least-squares fit predicts how far above the table's average a player will finish.
"""

import argparse
import math
import random
from operator import mul
from pathlib import Path

from game.werks.bots import value, weights
from game.werks.bots.heuristic import Heuristic
from game.werks.bots.style import NORMAL
from game.werks.bots.table import Policy
from tools.werks_bots.field import Greedy, opening, rounds_of

RIDGE = 1e-4
# The softmax temperature whose noise has a standard deviation of 1.
GUMBEL_SCALE = math.sqrt(6) / math.pi

Sample = list[float]  # a player's features, then their final coins, each less the table's average


def centred(rows: list[list[float]]) -> list[Sample]:
    means = [sum(column) / len(rows) for column in zip(*rows, strict=True)]
    # Subtracting an average shrinks the variance, the more so with few players.
    stretch = math.sqrt(len(rows) / (len(rows) - 1))
    return [[(figure - mean) * stretch for figure, mean in zip(row, means, strict=True)] for row in rows]


def collect(games: int) -> list[list[Sample]]:
    chance, normal = random.Random(1), Heuristic(NORMAL)
    stages: list[list[Sample]] = [[] for _ in range(len(value.STAGE_ENDS) + 1)]
    for _ in range(games):
        count = chance.choice((3, 3, 3, 4, 5))
        policies: list[Policy] = [Greedy.drawn(chance) if chance.random() < 0.05 else normal for _ in range(count)]
        table = opening(count, chance.getrandbits(32))
        seen = [(value.stage_of(table), value.features(table)) for _ in rounds_of(table, policies)]
        for stage, rows in seen[1:]:
            stages[stage] += centred([[*row, coins] for row, coins in zip(rows, table.coins, strict=True)])
    return stages


def least_squares(samples: list[Sample]) -> tuple[list[float], float]:
    """The best weights, by Gauss-Jordan elimination, and the standard deviation of what they leave unexplained."""
    columns = list(zip(*samples, strict=True))
    system = [[sum(map(mul, left, right)) / len(samples) for right in columns] for left in columns[:-1]]
    for index, row in enumerate(system):
        row[index] += RIDGE
    for index, pivot in enumerate(system):
        pivot[:] = [entry / pivot[index] for entry in pivot]
        for row in system:
            if row is not pivot:
                row[:] = [entry - row[index] * above for entry, above in zip(row, pivot, strict=True)]
    fitted = [row[-1] for row in system]
    misses = [sum(map(mul, fitted, sample)) - sample[-1] for sample in samples]
    return fitted, math.sqrt(sum(map(mul, misses, misses)) / len(misses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    fits = [least_squares(samples) for samples in collect(parser.parse_args().games)]
    rows = "".join(f"    {tuple(round(weight, 1) for weight in fitted)},\n" for fitted, _ in fits)
    spreads = tuple(round(deviation * GUMBEL_SCALE, 1) for _, deviation in fits)
    header = '"""The weights of `value.features` by stage. Written by `python -m tools.werks_bots.fit`."""'
    Path(weights.__file__).write_text(f"{header}\n\nWEIGHTS = (\n{rows})\nSPREADS = {spreads}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
