"""How long a player waits for a deal, an endless task and a hint: python -m benchmarks.warehouse_modes"""

import statistics
import time
from collections.abc import Iterable, Iterator

from game.core.chance import Chance
from game.core.saving import storage
from game.warehouse import rules
from game.warehouse.dealer import DIFFICULTIES, Deal, deal
from game.warehouse.files import Level
from game.warehouse.modes import jobs
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.solver import solve

DEALS = 20
ENDLESS_RUNS = 3
ENDLESS_TASKS = 40
HINTS_PER_LEVEL = 6


def report(name: str, seconds: Iterable[float]) -> None:
    times = [each * 1000 for each in seconds]
    quick = sum(each <= 200 for each in times) / len(times)
    spread = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
    print(f"{name}: {len(times)} times, {spread}, {quick:.1%} within 200 ms", flush=True)


def hint_times(levels: Iterable[Level]) -> Iterator[float]:
    """From the start, and then after stretches of play in which every third move is a random one."""
    for level in levels:
        position, chance = level.puzzle.start(), Chance(level.name)
        for _ in range(HINTS_PER_LEVEL):
            solution = jobs.run(jobs.Solve(position.remainder()))
            yield solution.seconds
            if len(solution.actions) <= 2:
                break
            for action in solution.actions[:2]:
                rules.apply(position, action)
            rules.apply(position, chance.choice(rules.legal_actions(position)))


def task_times(difficulty: str) -> Iterator[float]:
    for seed in range(ENDLESS_RUNS):
        play = EndlessPlay.new(difficulty, seed)
        while play.score < ENDLESS_TASKS:
            if play.job():
                began = time.process_time()
                play.settle()
                yield time.process_time() - began
            play.act(play.solution()[0])


def deals(difficulty: str) -> None:
    levels, seconds = [], []
    for seed in range(DEALS):
        began = time.process_time()
        levels.append(deal(Deal(difficulty, seed)))
        seconds.append(time.process_time() - began)
    report(f"{difficulty} deal (pars {' '.join(map(str, sorted(level.par or 0 for level in levels)))})", seconds)
    report(f"{difficulty} deal, proving the par", (solve(level.puzzle).seconds for level in levels))
    report(f"{difficulty} deal, hint", hint_times(levels))


def main() -> None:
    report("campaign, hint", hint_times(campaign().levels))
    for difficulty in DIFFICULTIES:
        deals(difficulty)
        with storage.read_only():
            report(f"{difficulty} endless, dealing a task", task_times(difficulty))


if __name__ == "__main__":
    main()
