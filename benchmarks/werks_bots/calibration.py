"""Whether the chances of winning come true, on games at mixed tables that they were not fitted to."""

import argparse
import sys

from game.werks.chances import rating_of_kind, winning_chances
from tools.werks_bots.mixed import mixed_games

POSITIONS_A_GAME = 3
ENOUGH_CASES = 50
LARGEST_GAP = 0.08


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=340)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    tenths: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    positions = 0
    for game in mixed_games(arguments.games, arguments.seed, POSITIONS_A_GAME):
        for state in game.positions:
            positions += 1
            said = winning_chances(state, [rating_of_kind(kind) for kind in game.kinds])
            for chance, won in zip(said, game.wins, strict=True):
                tenths[min(int(10 * chance), 9)].append((chance, won))
    print(f"{positions} positions; a case is one player in one of them\nChance        Cases   Said    Won")
    gaps = []
    for tenth, cases in enumerate(tenths):
        if len(cases) >= ENOUGH_CASES:
            mean, rate = (sum(column) / len(cases) for column in zip(*cases, strict=True))
            gaps.append(abs(mean - rate))
            print(f"{10 * tenth:2}% to {10 * tenth + 10:3}%  {len(cases):6}  {mean:5.1%}  {rate:5.1%}")
    print(f"The largest gap is {100 * max(gaps, default=0):.1f} points; the limit is {100 * LARGEST_GAP:.0f}")
    return not gaps or max(gaps) > LARGEST_GAP


if __name__ == "__main__":
    sys.exit(main())
