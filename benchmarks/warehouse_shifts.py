"""Two players work runs of shifts: python -m benchmarks.warehouse_shifts [--seeds 50] [DIFFICULTY...]

The planner follows the best plan for the tasks in view. The other does each task in the fewest moves, without looking
ahead. Both take the first change on offer, and buy back a mistake when they can. It fails if a claim does not hold.
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from game.core.saving import storage
from game.warehouse import rules
from game.warehouse.dealer import DIFFICULTIES
from game.warehouse.dealer.difficulties import shift_of
from game.warehouse.modes import jobs
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.solver import solve

LAST_SHIFT = 15
"""A run that gets this far is taken never to end."""
LORRY_SECONDS = 0.7
"""How long one lorry takes to leave, before the next has even arrived."""


@dataclass
class Record:
    """One run."""

    points: int = 0
    shift: int = 0
    pars: tuple[int, ...] = ()
    free: list[bool] = field(default_factory=list)
    """By task: whether it could be done without a move when its turn came."""
    fullness: list[float] = field(default_factory=list)
    deal_seconds: list[float] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    """The deals made with no task in view, at the ends of a shift. The others run while the player works."""


def work(difficulty: str, seed: int, plans: bool) -> Record:
    play, record = ShiftPlay.new(difficulty, seed), Record()
    while not play.outcome and play.run.shift < LAST_SHIFT:
        run = play.run
        if play.dealing:
            is_awaited = not run.queue
            record.deal_seconds.append(_deal(play))
            record.waits += record.deal_seconds[-1:] * is_awaited
        elif run.stuck:
            play.buy_back()
        elif play.offers:
            play.choose(play.offers[0])
        else:
            if len(record.free) == run.done:
                record.free.append(run.can_finish_task())
                record.fullness.append(sum(map(len, run.stacks)) / sum(shelf.height for shelf in run.shelves))
            _do_task(play, plans)
    return replace(record, points=play.score, shift=play.run.shift, pars=play.run.pars)


def _deal(play: ShiftPlay) -> float:
    """Also plays the dealer's own solution through the rules, which shows that the queue is possible."""
    job, began = play.job(), time.process_time()
    assert job
    result = jobs.run(job)
    seconds = time.process_time() - began
    play.accept(job, result)
    assert play.run.stuck or not rules.played(play.run.remainder(), result.solution.actions).queue
    return seconds


def _do_task(play: ShiftPlay, plans: bool) -> None:
    done, advice = play.run.done, play.advice
    assert advice
    for action in (advice if plans else solve(replace(play.run.remainder(), tasks=tuple(play.run.queue[:1])))).actions:
        if play.run.done > done or play.outcome:
            break
        # With the budget spent, the run lasts only because this task needs no move.
        play.act(action if play.budget else rules.legal_actions(play.run)[0])


def by_shift(series: list[list[float]]) -> list[float]:
    """Means over the shifts that at least half of the runs reached."""
    values, reached = defaultdict[int, list[float]](list), defaultdict[int, int](int)
    for each in series:
        for shift, tasks in groupby(enumerate(each), lambda task: shift_of(task[0])[0]):
            values[shift] += [value for _, value in tasks]
            reached[shift] += 1
    return [statistics.mean(values[shift]) for shift in sorted(values) if 2 * reached[shift] >= len(series)]


def idleness(series: list[list[bool]]) -> tuple[float, int]:
    """After the first shift: the share of tasks that needed no move, and the most in a row."""
    later = [[idle for task, idle in enumerate(each) if shift_of(task)[0] > 1] for each in series]
    longest = max((len(list(row)) for each in later for idle, row in groupby(each) if idle), default=0)
    return sum(map(sum, later)) / max(1, sum(map(len, later))), longest


def report(difficulty: str, seeds: int) -> tuple[list[float], list[str]]:
    """The mean pars of the shifts that most runs finished, and the claims that failed."""
    planner, greedy = ([work(difficulty, seed, plans) for seed in range(seeds)] for plans in (True, False))
    pars = by_shift([list(run.pars[: len(run.free)]) for run in planner])
    by_par = idleness([[not par for par in run.pars] for run in planner + greedy])
    on_arrival = idleness([run.free for run in planner])
    points = [statistics.mean(run.points for run in runs) for runs in (planner, greedy)]
    ends = [sorted(run.shift for run in runs) for runs in (planner, greedy)]
    deals = sorted(seconds for run in planner + greedy for seconds in run.deal_seconds)
    waits = sorted(seconds for run in planner + greedy for seconds in run.waits)
    print(f"{difficulty}\n  mean par by shift:", *(f"{par:.2f}" for par in pars))
    print("  slots full by shift:", *(f"{share:.0%}" for share in by_shift([run.fullness for run in planner])))
    print("  no move, by par: {:.1%}, at most {} in a row; when its turn came: {:.1%}, {}".format(*by_par, *on_arrival))
    for name, mean, shifts in zip(("planner", "no look-ahead"), points, ends, strict=True):
        print(f"  {name}: {mean:.0f} points, ends in shift {statistics.median(shifts):g} ({shifts[0]} to {shifts[-1]})")
    for name, times in (("deals", deals), ("with no task in view", waits)):
        median, most, slowest = (1000 * times[int(share * (len(times) - 1))] for share in (0.5, 0.99, 1))
        print(
            f"  {len(times):,} {name}: median {median:.0f} ms, 99% {most:.0f} ms, slowest {slowest:.0f} ms", flush=True
        )
    claims = {
        "par rises": all(one < two for one, two in pairwise(pars)),
        "few tasks are free": by_par[0] <= 0.25 and by_par[1] < 3,
        "planning doubles the score": points[0] >= 2 * points[1],
        "every run ends": ends[0][-1] < LAST_SHIFT,
        "no deal is waited for as long as a lorry": waits[-1] < LORRY_SECONDS,
    }
    # A shift begins with its dearest tasks, so one that is cut short cannot be compared with a whole one.
    return pars[:-1], [f"{difficulty}: {claim}" for claim, holds in claims.items() if not holds]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.warehouse_shifts", description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("difficulties", nargs="*", default=DIFFICULTIES)
    arguments = parser.parse_args()
    with storage.read_only():
        reports = [report(difficulty, arguments.seeds) for difficulty in arguments.difficulties]
    failed = [claim for _, claims in reports for claim in claims]
    if any(
        one >= two for (lower, _), (higher, _) in pairwise(reports) for one, two in zip(lower, higher, strict=False)
    ):
        failed.append("par rises with the difficulty")
    print("Does not hold: " + "; ".join(failed) if failed else "Every claim holds.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
