"""Tunes the heuristic's style by evolution strategies, against itself and a varied greedy field.

Prints the fields of `Style` after each tenth generation; paste the last into game/werks/bots/style.py.
"""

import argparse
import math
import random
from dataclasses import asdict

from game.werks.bots.heuristic import Heuristic
from game.werks.bots.style import NORMAL, Style
from game.werks.bots.table import Policy, Table
from tools.werks_bots.field import Greedy, final_coins, opening

PAIRS = 24
GAMES_A_PAIR = 12
SPREAD = 0.12
SIGNED = ("price", "opening_price", "late_price", "table_price", "lasting", "launch", "spoiling")
# How far a number moves in comparison with the others.
SCALES = {
    **dict.fromkeys(("first_launch", "launch_pace", "spoiling", "launch"), 3.0),
    **dict.fromkeys(("lead_delay", "rival_delay", "keep_card", "rival_growth", "rival_shifting", "lasting"), 2.0),
    **dict.fromkeys(("idle_units", "opening_price"), 1.5),
    **dict.fromkeys(("discount", "table_price", "place_share"), 0.4),
}

Numbers = dict[str, float]
Fixture = tuple[Table, int, list[Policy]]


def moved(numbers: Numbers, direction: Numbers, distance: float) -> Numbers:
    raw = {name: value + distance * direction[name] * SCALES.get(name, 1.0) for name, value in numbers.items()}
    return {name: value if name in SIGNED else max(value, 0.01) for name, value in raw.items()}


def fixture(chance: random.Random, champion: Policy) -> Fixture:
    count = chance.choice((3, 3, 3, 3, 4, 5))
    greedy_share = chance.choice((0.0, 0.5, 1.0))
    rivals = [Greedy.drawn(chance) if chance.random() < greedy_share else champion for _ in range(count)]
    return opening(count, chance.getrandbits(32)), chance.randrange(count), rivals


def score(numbers: Numbers, fixtures: list[Fixture]) -> float:
    """The mean of a smoothed win, which is far less noisy than counting wins."""
    candidate, total = Heuristic(Style(**numbers)), 0.0
    for table, seat, rivals in fixtures:
        coins = final_coins(table, [*rivals[:seat], candidate, *rivals[seat + 1 :]])
        lead = coins[seat] - max(coins[:seat] + coins[seat + 1 :])
        total += 1 / (1 + math.exp(-lead / 35))
    return total / len(fixtures)


def generation(numbers: Numbers, chance: random.Random, rate: float) -> tuple[Numbers, float]:
    """Try opposite changes on the same games, and move towards those that did better."""
    champion = Heuristic(Style(**numbers))
    slope, mean = dict.fromkeys(numbers, 0.0), 0.0
    for _ in range(PAIRS):
        direction = {name: chance.choice((-1.0, 1.0)) for name in numbers}
        fixtures = [fixture(chance, champion) for _ in range(GAMES_A_PAIR)]
        up, down = (score(moved(numbers, direction, sign * SPREAD), fixtures) for sign in (1, -1))
        mean += (up + down) / (2 * PAIRS)
        for name in slope:
            slope[name] += (up - down) * direction[name] / PAIRS
    return moved(numbers, slope, rate), mean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--rate", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    numbers, chance, scores = asdict(NORMAL), random.Random(arguments.seed), []
    for number in range(1, arguments.generations + 1):
        numbers, mean = generation(numbers, chance, arguments.rate * (1.2 - number / arguments.generations))
        scores.append(mean)
        if number % 10 == 0:
            rounded = {name: round(value, 2) for name, value in numbers.items()}
            print(f"generation {number}: score {sum(scores[-10:]) / 10:.3f} {rounded}", flush=True)


if __name__ == "__main__":
    main()
