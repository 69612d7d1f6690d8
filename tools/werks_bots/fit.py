"""Trains the network of `hard` further by self-play, and rewrites data/werks-network.json.

The end of each round is taught a blend of what the network made of the later rounds and of the result: TD(λ).
"""

import argparse
import json
import random
from operator import mul

from game.core.saving.paths import data_path
from game.werks.bots import value
from game.werks.bots.search import Option
from game.werks.bots.table import Table
from game.werks.bots.tasks import choose
from game.werks.model import Phase
from tools.werks_bots.field import LONGEST_GAME, opening

LAMBDA = 0.6
EXPLORING = 0.02
REMEMBERED = 40_000
Lesson = tuple[Table, list[float]]


def self_play(chance: random.Random) -> list[Table]:
    """The table at the end of each round of a game."""
    table, ends = opening(chance.choice((3, 3, 3, 4, 5)), chance.getrandbits(32)), []
    while not table.over and table.round <= LONGEST_GAME:
        for phase in (Phase.DEVELOP, Phase.PRODUCE, Phase.SELL):
            for player in table.order:
                kind = "easy" if chance.random() < EXPLORING else "hard"
                _play(table, player, choose(kind, table, phase, player, chance.getrandbits(32)))
                table.turn += phase is not Phase.SELL
        table.finish_round([])
        ends.append(table.fork(table.future))
        table.roll_orders()
    return ends


def _play(table: Table, player: int, option: Option) -> None:
    if option.design:
        table.develop(player, option.design)
    for source, target in option.steps:
        table.add_unit(player, source, target)
    for key in option.held:
        table.hold(player, key)


def lessons_of(ends: list[Table]) -> list[Lesson]:
    target, lessons = value.prospects(ends[-1]), []
    for table in reversed(ends[:-1]):
        lessons.append((table, target))
        target = [
            LAMBDA * later + (1 - LAMBDA) * now for later, now in zip(target, value.prospects(table), strict=True)
        ]
    return lessons


def learn(table: Table, target: list[float], rate: float) -> None:
    """One step down the gradient of the cross-entropy."""
    designs, players, score = value.network()
    changes: list[tuple[list[float], float, value.Vector]] = []
    for (interests, figures), share, wanted in zip(value.describe(table), value.prospects(table), target, strict=True):
        inputs, error = value.player_inputs(interests, figures), wanted - share
        hidden = value.layer(players, inputs)
        blame = [error * weight * (output > 0) for weight, output in zip(score, hidden, strict=True)]
        changes += [(score, error, hidden), *((row, part, inputs) for row, part in zip(players, blame, strict=True))]
        passed_on = [sum(map(mul, blame, column)) for column in zip(*players, strict=True)]
        for interest in interests:
            neurons, seen = zip(designs, passed_on, value.rating_of(interest), strict=False), interest.inputs()
            changes += [(row, part * interest.weight, seen) for row, part, output in neurons if output]
    for row, part, seen in changes:
        row[:] = [weight + rate * part * figure for weight, figure in zip(row, seen, strict=True)]
    value.rating_of.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--rate", type=float, default=0.001)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chance, lessons = random.Random(arguments.seed), list[Lesson]()
    for _ in range(arguments.games):
        new = lessons_of(self_play(chance))
        lessons = [*lessons, *new][-REMEMBERED:]
        for table, target in chance.choices(lessons, k=12 * len(new)):
            learn(table, target, arguments.rate)
    rounded = json.loads(json.dumps(value.network()._asdict()), parse_float=lambda text: round(float(text), 3))
    data_path(value.WEIGHTS_FILE).write_text(json.dumps(rounded).replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
