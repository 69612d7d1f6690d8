"""Packs shelf by shelf, when only space counts: sequential value correction, as for cutting stock.

Each box has a value. The shelf that can take most value for its volume is filled first, as a knapsack. Afterwards each
lot's value moves towards what its boxes really cost, so that the awkward ones go earlier in the next pass.
"""

import math
from bisect import bisect_right
from heapq import heappop, heappush
from itertools import islice
from operator import attrgetter

from game.planner.slotting.arrangement import Arrangement, Snapshot
from game.planner.slotting.inserting import Inserter
from game.planner.slotting.pieces import Lot, Slot
from game.planner.slotting.problem import Problem

_LOTS_TRIED = 24
_NODES = 40
_CORRECTION = 0.25
_IN_USE_ANYWAY = 0.7
"""The price of room on a shelf that holds stock, as a share of its volume."""
_IS_WAITING = attrgetter("waiting")

_Pattern = tuple[tuple[Lot, int], ...]


class Packer:
    def __init__(self, problem: Problem, arrangement: Arrangement, inserter: Inserter) -> None:
        self._problem, self._arrangement, self._inserter = problem, arrangement, inserter
        self._values = {lot: lot.rate for lot in problem.lots if lot.ranking and lot.homeless}
        self._densities: dict[int, dict[Lot, float]] = {}
        """By form, the most boxes to the cm."""

    def pack(self) -> None:
        """One pass, from nothing placed. Boxes that are left over still wait."""
        arrangement, values = self._arrangement, self._values
        arrangement.restore(Snapshot([], []))
        for lot in values:
            for slot in (slot for slots in lot.top_ups.values() for slot in slots):
                if count := lot.bearable(min(lot.waiting, int(slot.free)), slot.load.kg):
                    arrangement.put(slot, lot, count)
        costs = dict.fromkeys(values, 0.0)
        counts = {lot: lot.waiting for lot in values}
        alike: dict[object, list[Slot]] = {}
        for slot in sorted(self._problem.slots, key=lambda slot: -slot.lift):
            alike.setdefault((slot.form, slot.free, bool(slot.opening), slot.load.kg), []).append(slot)
        ranked = {slots[0].form: self._ranked(slots[0].form) for slots in alike.values()}
        queue: list[tuple[float, int, _Pattern]] = [(-math.inf, at, ()) for at in range(len(alike))]
        groups = list(alike.values())
        while queue and arrangement.short:
            merit, at, pattern = heappop(queue)
            slot = groups[at][-1]
            if pattern and self._is_possible(slot, pattern):
                groups[at].pop()
                for lot, count in pattern:
                    arrangement.put(slot, lot, count)
                    costs[lot] -= count * values[lot] / merit
            else:
                value, pattern = self._knapsack(slot, ranked[slot.form])
                merit = -value / (slot.free * slot.price * (1 if slot.opening else _IN_USE_ANYWAY))
            if pattern and groups[at]:
                heappush(queue, (merit, at, pattern))
        for lot, value in values.items():
            if counts[lot]:
                real = min(1.5 * value, (costs[lot] + 2 * value * lot.waiting) / counts[lot])
                values[lot] += _CORRECTION * (real - value)
        self._inserter.steps += len(ranked) * len(values) // 8

    def _ranked(self, form: int) -> dict[Lot, float]:
        """The lots that fit, with their value to the cm, the greatest first."""
        if form not in self._densities:
            tables = ((lot, lot.shape.widths[form][: lot.homeless + 1]) for lot in self._values)
            self._densities[form] = {
                lot: max(count / widths[count] for count in range(1, len(widths)))
                for lot, widths in tables
                if widths[1:]
            }
        rates = {lot: density * self._values[lot] for lot, density in self._densities[form].items()}
        return {lot: rates[lot] for lot in sorted(rates, key=rates.__getitem__, reverse=True)}

    def _is_possible(self, slot: Slot, pattern: _Pattern) -> bool:
        return math.fsum(lot.kg * count for lot, count in pattern) <= max(0.0, slot.load.kg) and all(
            count <= lot.waiting and lot.may_use(slot) for lot, count in pattern
        )

    def _knapsack(self, slot: Slot, rates: dict[Lot, float]) -> tuple[float, _Pattern]:
        """Branch and bound, cut short."""
        form = slot.form
        waiting = (lot for lot in filter(_IS_WAITING, rates) if lot.shape.widths[form][1] <= slot.free)
        items = [
            (lot, lot.shape.widths[form], self._values[lot], rates[lot])
            for lot in islice((lot for lot in waiting if lot.may_use(slot)), _LOTS_TRIED)
        ]
        most, nodes = 0.0, 0
        best: _Pattern = ()

        def extend(first: int, free: float, kg: float, value: float, pattern: _Pattern) -> None:
            nonlocal most, best, nodes
            if value > most:
                most, best = value, pattern
            for at in range(first, len(items)):
                lot, widths, each, rate = items[at]
                if value + rate * free <= most or nodes > _NODES:
                    return
                if widths[1] <= free:
                    count = lot.bearable(min(lot.waiting, bisect_right(widths, free) - 1), kg)
                    for _ in range(3):
                        if count:
                            nodes += 1
                            width = widths[count]
                            extend(
                                at + 1,
                                free - width,
                                kg - count * lot.kg,
                                value + count * each,
                                (*pattern, (lot, count)),
                            )
                            count = bisect_right(widths, width - 1e-9) - 1

        extend(0, slot.free, slot.load.kg - 1e-9, 0.0, ())
        self._inserter.steps += len(items) + 2 * nodes
        return most, best
