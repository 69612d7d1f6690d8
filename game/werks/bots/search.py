"""The `hard` bot: it tries each sensible turn against the same imagined dice, and keeps the one that wins most.

A playout runs a few rounds with the heuristic in every seat, and is then judged by `value.win_chance`.
The budget is a number of playouts and the futures depend only on the turn, so a position always gets one answer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.werks.bots.futures import Future
from game.werks.bots.heuristic import Heuristic
from game.werks.bots.style import NORMAL
from game.werks.bots.table import Step, Table
from game.werks.bots.value import win_chance

PLAYOUTS = 360
ROUNDS_AHEAD = 3
_FIRST_BATCH = 6
_THRIFTS = (0.15, 0.6, 1.35, 1.9)

HEURISTIC = Heuristic(NORMAL)


@dataclass(slots=True)
class Option:
    """One way to play a turn: a design to develop, or production steps, or neither."""

    design: int = 0
    steps: tuple[Step, ...] = ()
    results: list[float] = field(default_factory=list)

    @property
    def win_chance(self) -> float:
        return sum(self.results) / len(self.results)

    def played(self, table: Table, future: Future) -> Table:
        twin = table.fork(future)
        if self.design:
            twin.develop(twin.mover, self.design)
        for source, target in self.steps:
            twin.add_unit(twin.mover, source, target)
        twin.turn += 1
        return twin


def heuristic_option(table: Table, policy: Heuristic = HEURISTIC) -> Option:
    trial = table.fork(table.future)
    if table.is_developing:
        return Option(design=policy.develop(trial, table.mover))
    return Option(steps=tuple(policy.produce(trial, table.mover)))


def options(table: Table) -> list[Option]:
    """The turns worth trying, all different in effect, with the heuristic's own first."""
    player, first = table.mover, heuristic_option(table)
    if table.is_developing:
        designs = [*table.on_offer(player), 0]
        return [first, *(Option(design) for design in designs if design != first.design)]
    distinct: dict[tuple[int, ...], Option] = {}
    for steps in _plans(table, first.steps):
        option = Option(steps=tuple(steps))
        distinct.setdefault(tuple(units[player] for units in option.played(table, table.future).units), option)
    return list(distinct.values())


def _plans(table: Table, usual: Sequence[Step]) -> Iterator[Sequence[Step]]:
    yield from (usual, usual[:-1], ())
    for thrift in _THRIFTS:
        yield HEURISTIC.produce(table.fork(table.future), table.mover, thrift)
    for favourite in table.hands[table.mover]:
        if table.dice[favourite]:
            yield HEURISTIC.produce(table.fork(table.future), table.mover, favourite=favourite)


def try_out(table: Table, option: Option, futures: int) -> None:
    """Play an option out until it has met that many futures."""
    player, policies = table.mover, [HEURISTIC] * len(table.coins)
    first = (table.round * 10 + table.turn) * PLAYOUTS
    for number in range(len(option.results), futures):
        trial = option.played(table, Future(first + number))
        for _ in range(ROUNDS_AHEAD):
            trial.play_round(policies)
            if trial.over:
                break
        option.results.append(win_chance(trial, player, trial.round - table.round))


def best_option(table: Table, candidates: list[Option], playouts: int = PLAYOUTS) -> Option:
    """Race the candidates: after each batch of futures, those clearly behind the leader drop out."""
    running, futures = candidates, 0
    while len(running) > 1 and playouts >= len(running):
        batch = min(max(_FIRST_BATCH, futures // 2), playouts // len(running))
        futures += batch
        playouts -= batch * len(running)
        for option in running:
            try_out(table, option, futures)
        running = sorted(running, key=lambda option: -option.win_chance)
        running = [running[0], *(option for option in running[1:] if _may_catch_up(option, running[0]))]
    return running[0]


def _may_catch_up(option: Option, leader: Option) -> bool:
    """Whether the option might still prove better by enough to matter."""
    gaps = [own - best for own, best in zip(option.results, leader.results, strict=True)]
    mean = sum(gaps) / len(gaps)
    error = (sum((gap - mean) ** 2 for gap in gaps) / len(gaps) / max(len(gaps) - 1, 1)) ** 0.5
    return bool(mean + (1.3 + 4 / len(gaps)) * error > 0.002)
