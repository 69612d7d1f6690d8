"""Ruin and recreate, under a falling threshold. The best arrangement so far is always valid."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from game.planner.model.geometry import Option
from game.planner.slotting.arrangement import Arrangement, Snapshot
from game.planner.slotting.costs import Costs
from game.planner.slotting.inserting import Inserter
from game.planner.slotting.patterns import Packer
from game.planner.slotting.pieces import Lot, Slot
from game.planner.slotting.problem import Problem
from game.planner.slotting.ruining import Ruiner
from game.planner.slotting.stuffing import Stuffer

STEPS_FOR_A_LOT = 4_000
MOST_LOTS_PAID_FOR = 150
"""A unit of effort buys so many steps for each lot, up to this many lots, and fewer in a small job.

A step is a look at one bay or shelf.
"""
_STEPS_BETWEEN_REPORTS = 10_000
_HAIR = 1e-8
_MOST_PAIRS_PACKED = 2_000_000
_PACKING_SHARES = {"together": 0.0, "space": 0.4, "picking": 0.1}


class Search:
    """Making one finds the first arrangement."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self._costs = problem, Costs(problem)
        self._random = Random(problem.job.seed).random
        self.arrangement = Arrangement(problem, self._costs)
        self._inserter = Inserter(problem, self._costs, self.arrangement, self._random)
        self._inserter.rank()
        self._ruiner = Ruiner(problem, self.arrangement, self._inserter, self._random)
        self._stuffer = Stuffer(problem, self._costs, self.arrangement, self._inserter, self._random)
        self.fill()
        self._cost = self._least = self.arrangement.cost()
        self.best = self.arrangement.snapshot()
        for slot in self._ruiner.worth_emptying() if self._costs.is_frugal else ():
            self._step(0.0, slot)

    def fill(self) -> None:
        """Places whatever waits and has room."""
        for lot in sorted(self.arrangement.short, key=self._urgency, reverse=True):
            self._inserter.insert(lot, (), thorough=True)
        self.arrangement.keep()

    def improve(self) -> Iterator[float]:
        """Now and then gives the share of the effort that is spent. It need not be run to its end."""
        inserter, problem = self._inserter, self.problem
        size = max(sum(bool(lot.ranking) for lot in problem.lots), len(self.best.blocks) // 2, len(problem.piles) // 2)
        steps = problem.job.effort * STEPS_FOR_A_LOT * min(size, MOST_LOTS_PAID_FOR) * min(1.0, (size + 5) / 50)
        inserter.steps = 0
        can_pack = (
            not (problem.piles or self._is_short()) and len(problem.lots) * len(problem.slots) <= _MOST_PAIRS_PACKED
        )
        if steps and can_pack and (share := _PACKING_SHARES[problem.job.prefer]):
            packer = Packer(problem, self._costs, self.arrangement, inserter, self._random)
            pack = packer.pack_tightly if problem.job.prefer == "space" else packer.pack_nearest_first
            while inserter.steps < steps * share:
                pack()
                self._fill_and_note()
                yield min(1.0, inserter.steps / steps)
            self._return_to_best()
        while inserter.steps < steps:
            pause, rest = min(steps, inserter.steps + _STEPS_BETWEEN_REPORTS), max(0.0, 0.97 - inserter.steps / steps)
            heat = self._costs.heat_if_short if self._is_short() else self._costs.heat
            while inserter.steps < pause:
                self._step(heat * rest * rest * self._random() * self._random() * 2)
            yield min(1.0, inserter.steps / steps)
        self._return_to_best()
        self._fill_and_note()

    def _is_short(self) -> bool:
        return any(lot.ranking for lot in self.arrangement.short)

    def _return_to_best(self) -> None:
        self.arrangement.restore(self.best)
        self._cost = self._least

    def _fill_and_note(self) -> None:
        self.fill()
        self._note(self.arrangement.cost())

    def _note(self, cost: float) -> None:
        self._cost = cost
        if cost < self._least - _HAIR:
            self._least, self.best = cost, self.arrangement.snapshot()

    @contextmanager
    def eased(self, ease: Callable[[Option], Option]) -> Iterator[None]:
        """For a while, the best arrangement stands under rules that allow more, which leaves more of it free."""
        strict = {lot: lot.options for lot in self.problem.lots}
        self._rule({lot: tuple(tuple(map(ease, each)) for each in options) for lot, options in strict.items()})
        try:
            yield
        finally:
            self._rule(strict)

    def _rule(self, options: dict[Lot, tuple[tuple[Option, ...], ...]]) -> None:
        self.arrangement.restore(Snapshot([], []))
        for lot, own in options.items():
            lot.options = own
        self.problem.tabulate()
        # Lanes that mix orientations may be other ones now, so a block can be the worse for it.
        fitting = [
            (slot, lot, count) for slot, lot, count in self.best.blocks if count < len(lot.shape.widths[slot.form])
        ]
        self.arrangement.restore(self.best._replace(blocks=fitting))

    def _step(self, allowance: float, shelf: Slot | None = None) -> None:
        arrangement, limit = self.arrangement, self._cost + allowance
        is_whole = self._ruiner.ruin(shelf) and self._recreate(limit)
        self._inserter.steps += 15 + 3 * arrangement.changes + len(arrangement.lifted) // 6
        if is_whole and (cost := arrangement.cost()) <= limit + _HAIR:
            arrangement.keep()
            self._note(cost)
        else:
            arrangement.undo()

    def _recreate(self, limit: float) -> bool:
        """Gives up as soon as the cost passes the limit, or a stored box would be left without a place."""
        arrangement, inserter, ruiner, random = self.arrangement, self._inserter, self._ruiner, self._random
        inserter.waste, inserter.thrift = random() * random(), 1 - random() * random()
        inserter.noise = 0.1 * random() * random()
        inserter.gloom = 1.0 if random() < 0.7 else 1 + 4 * random() * random()
        inserter.regard = 1.0 if random() < 0.6 else random()
        is_short = any(lot.ranking and lot not in ruiner.loose for lot in arrangement.short)
        blur, first = 3 * random(), ruiner.first
        lots = sorted(ruiner.loose, key=lambda lot: (lot.family is first, self._urgency(lot) * (1 + blur * random())))
        stuffing_at = len(lots) - (first is not None) if is_short and random() < 0.6 else -1
        while lots:
            if len(lots) == stuffing_at:
                self._stuffer.stuff(ruiner.freed)
            lot = lots.pop()
            if not lots and not is_short:
                inserter.waste, inserter.regard, inserter.thrift = 1.0, 0.0, inserter.thrift * random()
            inserter.insert(lot, ruiner.freed)
            if arrangement.spent > limit + _HAIR or lot.waiting > lot.homeless:
                return False
        if is_short:
            self._stuffer.stuff(ruiner.freed)
        return True

    def _urgency(self, lot: Lot) -> float:
        if self.problem.job.prefer == "picking":
            return lot.per_metre / lot.volume
        return lot.waiting * lot.volume
