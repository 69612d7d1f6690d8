"""Fills room that has come free with whatever waits and suits it. It serves when there is more stock than room."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from operator import attrgetter

from game.planner.slotting.arrangement import Arrangement
from game.planner.slotting.costs import Costs
from game.planner.slotting.inserting import Inserter
from game.planner.slotting.pieces import Bay, Lot, Slot
from game.planner.slotting.problem import Problem

_LOTS_TRIED = 6
_IS_WAITING = attrgetter("waiting")


class Stuffer:
    def __init__(
        self, problem: Problem, costs: Costs, arrangement: Arrangement, inserter: Inserter, random: Callable[[], float]
    ) -> None:
        self._problem, self._costs, self._arrangement = problem, costs, arrangement
        self._inserter, self._random = inserter, random
        self._suited: dict[int, list[Lot]] = {}
        """By form, the lots that fit, those first that fill it best."""

    def stuff(self, bays: Iterable[Bay]) -> None:
        slots = [slot for bay in bays for slot in bay.slots if slot.free >= self._problem.narrowest]
        slots.sort(key=lambda slot: -slot.free * slot.area * self._random())
        for slot in slots:
            while block := self._best(slot):
                self._arrangement.put(slot, *block)

    def _best(self, slot: Slot) -> tuple[Lot, int] | None:
        form, free, bay, random = slot.form, slot.free, slot.bay, self._random
        fitting = [lot for lot in filter(_IS_WAITING, self._lots_for(slot)) if lot.shape.widths[form][1] <= free]
        self._inserter.steps += 3 + len(self._arrangement.short) // 12
        if len(fitting) > _LOTS_TRIED:
            fitting.sort(key=lambda lot: bay not in lot.family.bays)
        best, most, tried = None, 0.0, 0
        useful, noise, waste = self._problem.useful, 2 * self._inserter.noise, self._inserter.waste / 2
        for lot in fitting:
            widths, held = lot.shape.widths[form], slot.blocks.get(lot, 0)
            count = lot.bearable(min(lot.waiting, bisect_right(widths, widths[held] + free) - 1 - held), slot.load.kg)
            if count < 1 or slot in lot.vacated or not lot.may_use(slot):
                continue
            width = widths[held + count] - widths[held]
            spare = free - width
            room = width + (spare if spare < useful else spare * waste) + 1e-3
            gain = count * (lot.if_left - lot.per_metre * slot.walk)
            if lot.family.bays and bay not in lot.family.bays:
                gain -= self._costs.place
            merit = gain / room * (1 + noise * random())
            if best is None or merit > most:
                best, most = (lot, held + count), merit
            if (tried := tried + 1) >= _LOTS_TRIED and most > 0:
                break
        self._inserter.steps += tried
        return best

    def _lots_for(self, slot: Slot) -> list[Lot]:
        def fill(lot: Lot) -> float:
            widths = lot.shape.widths[slot.form]
            count = min(len(lot.boxes), len(widths) - 1)
            return count * lot.if_left / widths[count]

        if slot.form not in self._suited:
            lots = [lot for lot in self._problem.lots if len(lot.shape.widths[slot.form]) > 1]
            self._suited[slot.form] = sorted(lots, key=fill, reverse=True)
        return self._suited[slot.form]
