"""Fills shelf after shelf, each as a knapsack, in passes that learn what each lot's boxes are worth.

For space this is sequential value correction, as for cutting stock: the shelf that can take most value for its volume
is filled first, and afterwards each value moves towards what those boxes really cost, so the awkward ones go earlier.
For short walks the nearest shelf is filled first, and a box is worth what it would cost to put it farther away.
"""

import math
from bisect import bisect_right
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import islice
from operator import attrgetter

from game.planner.slotting.arrangement import Arrangement, Snapshot
from game.planner.slotting.costs import Costs
from game.planner.slotting.inserting import Inserter
from game.planner.slotting.pieces import Lot, Slot
from game.planner.slotting.problem import Problem

_LOTS_TRIED = 24
_NODES = 40
_CORRECTION = 0.3
_IN_USE_ANYWAY = 0.7
"""The price of room on a shelf that holds stock, as a share of its volume."""
_IS_WAITING = attrgetter("waiting")

_Pattern = tuple[tuple[Lot, int], ...]


class Packer:
    """Each pass starts from nothing placed. Boxes that are left over still wait."""

    def __init__(
        self, problem: Problem, costs: Costs, arrangement: Arrangement, inserter: Inserter, random: Callable[[], float]
    ) -> None:
        self._problem, self._costs, self._arrangement = problem, costs, arrangement
        self._inserter, self._random = inserter, random
        self._lots = [lot for lot in problem.lots if lot.ranking and lot.homeless]
        self._values = {lot: lot.rate for lot in self._lots}
        self._rooms = {lot: lot.volume / 0.8 for lot in self._lots}
        """The m³ of shelf that a box can be expected to take."""
        self._densities: dict[int, dict[Lot, float]] = {}

    def pack_tightly(self) -> None:
        arrangement, values = self._arrangement, self._values
        counts, costs = self._begin(), dict.fromkeys(values, 0.0)
        alike: dict[object, list[Slot]] = {}
        for slot in sorted(self._problem.slots, key=lambda slot: -slot.lift):
            alike.setdefault((slot.form, slot.free, bool(slot.opening), slot.load.kg), []).append(slot)
        groups = list(alike.values())
        ranked = {form: self._ranked(form, values) for form in dict.fromkeys(slots[0].form for slots in groups)}
        queue: list[tuple[float, int, _Pattern]] = [(-math.inf, at, ()) for at in range(len(groups))]
        while queue and arrangement.short:
            merit, at, pattern = heappop(queue)
            slot = groups[at][-1]
            if pattern and _is_possible(slot, pattern):
                groups[at].pop()
                for lot, count in pattern:
                    arrangement.put(slot, lot, count)
                    costs[lot] -= count * values[lot] / merit
            else:
                value, pattern = self._knapsack(slot, values, ranked[slot.form], 0.0)
                merit = -value / (slot.free * slot.price * (1 if slot.opening else _IN_USE_ANYWAY))
            if pattern and groups[at]:
                heappush(queue, (merit, at, pattern))
        for lot, count in counts.items():
            real = min(1.5 * values[lot], (costs[lot] + 2 * values[lot] * lot.waiting) / count)
            values[lot] += _CORRECTION * (real - values[lot])

    def pack_nearest_first(self) -> None:
        arrangement, rooms = self._arrangement, self._rooms
        counts, taken = self._begin(), dict.fromkeys(rooms, 0.0)
        slots = sorted((slot for slot in self._problem.slots if slot.area), key=attrgetter("walk"))
        offers = [(slot.walk, (slot.price + slot.rent) / slot.area) for slot in slots]
        usual = math.fsum(slot.free * slot.area for slot in slots) / max(1, len(slots))
        few, more = 3 + 6 * self._random(), 0.3 + self._random()
        later = {}
        for lot, count in counts.items():
            costs = [lot.per_metre * walk + rooms[lot] * price for walk, price in offers]
            # Where it belongs, and how many shelves on it will be if it lets this one pass.
            later[lot] = costs, costs.index(min(costs)), int(few + more * count * rooms[lot] / usual)
        self._inserter.steps += len(slots) * len(counts) // 24
        for at, slot in enumerate(slots):
            values = {
                lot: costs[min(len(costs) - 1, max(home, at + delay))] - lot.per_metre * slot.walk
                for lot, (costs, home, delay) in later.items()
                if lot.waiting
            }
            self._inserter.steps += len(values) // 8
            room, pattern = (
                slot.free,
                self._knapsack(slot, values, self._ranked(slot.form, values), self._costs.place)[1],
            )
            for lot, count in pattern:
                arrangement.put(slot, lot, count)
            for lot, count in pattern:
                taken[lot] += lot.shape.widths[slot.form][count] * slot.area * room / (room - slot.free)
        for lot, count in counts.items():
            if count > lot.waiting:
                rooms[lot] += _CORRECTION * (taken[lot] / (count - lot.waiting) - rooms[lot])

    def _begin(self) -> dict[Lot, int]:
        """Only tops up. Returns how many boxes then wait."""
        self._arrangement.restore(Snapshot([], []))
        for lot in self._lots:
            for slot in (slot for slots in lot.top_ups.values() for slot in slots):
                if count := lot.bearable(min(lot.waiting, int(slot.free)), slot.load.kg):
                    self._arrangement.put(slot, lot, count)
        self._inserter.steps += 10 * len(self._lots)
        return {lot: lot.waiting for lot in self._lots if lot.waiting}

    def _ranked(self, form: int, values: dict[Lot, float]) -> dict[Lot, float]:
        """The lots that fit, with their value to the cm, the greatest first."""
        if form not in self._densities:
            tables = ((lot, lot.shape.widths[form][: lot.homeless + 1]) for lot in self._lots)
            self._densities[form] = {
                lot: max(count / widths[count] for count in range(1, len(widths)))
                for lot, widths in tables
                if widths[1:]
            }
        rates = {lot: density * values[lot] for lot, density in self._densities[form].items() if lot in values}
        self._inserter.steps += len(values) // 8
        return {lot: rates[lot] for lot in sorted(rates, key=rates.__getitem__, reverse=True)}

    def _knapsack(
        self, slot: Slot, values: dict[Lot, float], rates: dict[Lot, float], place: float
    ) -> tuple[float, _Pattern]:
        """Branch and bound, cut short. `place` is the cost of bringing a style to one more bay."""
        form = slot.form
        waiting = (lot for lot in filter(_IS_WAITING, rates) if lot.shape.widths[form][1] <= slot.free)
        items = [
            (lot, lot.shape.widths[form], rates[lot], place * bool(lot.family.bays and slot.bay not in lot.family.bays))
            for lot in islice((lot for lot in waiting if lot.may_use(slot)), _LOTS_TRIED)
        ]
        most, nodes = 0.0, 0
        best: _Pattern = ()

        def extend(first: int, free: float, kg: float, value: float, pattern: _Pattern) -> None:
            nonlocal most, best, nodes
            if value > most:
                most, best = value, pattern
            for at in range(first, len(items)):
                lot, widths, rate, entry = items[at]
                if value + rate * free <= most or nodes > _NODES:
                    return
                count = lot.bearable(min(lot.waiting, bisect_right(widths, free) - 1), kg) if widths[1] <= free else 0
                for _ in range(3):
                    if not count:
                        break
                    nodes += 1
                    width, more = widths[count], value + count * values[lot] - entry
                    extend(at + 1, free - width, kg - count * lot.kg, more, (*pattern, (lot, count)))
                    count = bisect_right(widths, width - 1e-9) - 1

        extend(0, slot.free, slot.load.kg - 1e-9, 0.0, ())
        self._inserter.steps += len(items) + 2 * nodes
        return most, best


def _is_possible(slot: Slot, pattern: _Pattern) -> bool:
    return math.fsum(lot.kg * count for lot, count in pattern) <= max(0.0, slot.load.kg) and all(
        count <= lot.waiting and lot.may_use(slot) for lot, count in pattern
    )
