"""Finds places for the waiting boxes of one lot, a bay at a time. This is where the search spends its time."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from operator import attrgetter, itemgetter
from typing import TypeVar

from game.planner.slotting.arrangement import Arrangement
from game.planner.slotting.costs import Costs
from game.planner.slotting.pieces import Bay, Choice, Lot, Slot
from game.planner.slotting.problem import Problem

_MOST_RANKED = 300
"""In a larger warehouse each lot ranks a sample of the bays, so that the work grows no faster than the stock."""
_VACANT_TRIED = 4
_GAPS_TRIED = 3
_OWN_TRIED = 8

_Item = TypeVar("_Item")
_Offer = tuple[float, int, Choice]
"""The cost of each box, how many, and where."""
_FIRST = itemgetter(0)
_IS_VACANT = attrgetter("vacant")


class Inserter:
    def __init__(self, problem: Problem, costs: Costs, arrangement: Arrangement, random: Callable[[], float]) -> None:
        self._problem, self._costs, self._arrangement, self._random = problem, costs, arrangement, random
        self.steps = 0
        """Roughly, the bays looked at."""
        self.waste = 0.3
        """The share of what a block leaves of an empty shelf that is expected to stay empty."""
        self.thrift = 0.8
        """The share of their price at which gaps are sold."""
        self.regard = 1.0
        """The share of the rents that is charged."""
        self.gloom = 1.0
        """How much dearer than usual the boxes are expected to be that a bay does not take."""
        self.noise = 0.0

    def rank(self) -> None:
        """Works out, for each lot, which bays suit it. One that is left with none fits nowhere."""
        bays = [bay for bay in self._problem.bays.values() if bay.slots]
        known: dict[object, Lot] = {}
        for lot in self._problem.lots:
            key = lot.shape, len(lot.boxes), lot.barred, lot.kg, lot.per_metre, lot.per_lift
            if (like := known.setdefault(key, lot)) is not lot and not (lot.top_ups or like.top_ups):
                lot.ranking, lot.rate, lot.bayful = like.ranking, like.rate, like.bayful
                continue
            rated = self._rated(lot, self.some(bays, _MOST_RANKED))
            rated = rated or self._rated(lot, bays)
            lot.ranking = [bay for _, _, _, bay in rated] or list(lot.top_ups)
            if best := rated[:5]:
                lot.rate, lot.bayful = min(each[1] for each in best), max(each[2] for each in best)

    def insert(self, lot: Lot, freed: Iterable[Bay], *, thorough: bool = False) -> None:
        """Leaves none waiting that there is room for. `freed` are the bays that have just lost boxes."""
        while lot.waiting:
            blocks = self._best(lot, self._likely(lot, freed, thorough)) or self._best(lot, self._any(lot))
            if not blocks:
                return
            for slot, count in blocks:
                # The slots of one shelf share its load.
                if count := lot.bearable(count, slot.load.kg):
                    self._arrangement.put(slot, lot, slot.blocks.get(lot, 0) + count)

    def some(self, items: Sequence[_Item], most: int) -> Sequence[_Item]:
        """At most so many, evenly spread."""
        if len(items) <= most:
            return items
        stride = -(-len(items) // most)
        return items[int(self._random() * stride) :: stride]

    def choices(self, lot: Lot, bay: Bay) -> list[Choice]:
        if bay not in lot.choices:
            widths = lot.shape.widths
            lot.choices[bay] = [
                (slot, widths[slot.form], lot.per_metre * slot.walk + lot.per_lift * slot.lift)
                for slot in (*lot.top_ups.get(bay, ()), *bay.slots)
                if len(widths[slot.form]) > 1
                and widths[slot.form][1] <= slot.right - slot.left + 1e-6
                and lot.may_use(slot)
            ]
        return lot.choices[bay]

    def _rated(self, lot: Lot, bays: Iterable[Bay]) -> list[tuple[float, float, int, Bay]]:
        """The cost of each box with and without that of the bay, and how many it takes. The best come first."""
        rated, wanted, place = [], len(lot.boxes), self._costs.place
        tables, barred = lot.shape.widths, lot.barred
        for bay in bays:
            offers = []
            for slot in bay.slots:
                widths, length = tables[slot.form], slot.right - slot.left
                count = min(wanted, bisect_right(widths, length + 1e-6) - 1)
                if count > 0 and slot.shelf.id not in barred:
                    width = widths[count] if count == wanted else (widths[count] + length) / 2
                    each = (
                        width * (slot.price + slot.rent) / count + lot.per_metre * slot.walk + lot.per_lift * slot.lift
                    )
                    offers.append((each, count))
            if offers:
                offers.sort()
                cost, total = 0.0, 0
                for each, count in offers:
                    if total == wanted or (total and each > (cost + place) / total):
                        break
                    count = min(count, wanted - total)
                    cost, total = cost + each * count, total + count
                rated.append(((cost + place) / total, cost / total, total, bay))
        rated.sort(key=_FIRST)
        return rated

    def _likely(self, lot: Lot, freed: Iterable[Bay], thorough: bool) -> dict[Bay, None]:
        own, gaps = list(lot.family.bays), self._arrangement.gaps
        bays = dict.fromkeys((*(own if thorough else self.some(own, _OWN_TRIED)), *freed))
        skipped = 0 if thorough else int(self._random() * self._random() * 2 * _VACANT_TRIED)
        for bay in islice(filter(_IS_VACANT, lot.ranking), skipped, skipped + _VACANT_TRIED * (1 + 3 * thorough)):
            bays[bay] = None
        needs = lot.shape.needs(lot.waiting)
        if fitting := [slot for slot in gaps if needs[slot.form] <= slot.free]:
            if len(fitting) > _GAPS_TRIED:
                walking = lot.per_metre * lot.waiting
                fitting = list(self.some(fitting, 200 if thorough else 24))
                fitting.sort(key=lambda slot: needs[slot.form] * (slot.price + slot.rent) + walking * slot.walk)
            fitting = fitting[: _GAPS_TRIED * (1 + thorough)]
        else:
            needs = lot.shape.needs(1)
            fitting = list(self.some([slot for slot in gaps if needs[slot.form] <= slot.free], _GAPS_TRIED))
        for slot in fitting:
            bays[slot.bay] = None
        self.steps += 3 + len(gaps) // 20
        return bays

    def _any(self, lot: Lot) -> dict[Bay, None]:
        needs, slots = lot.shape.needs(1), self._problem.slots
        self.steps += len(slots) // 30
        return dict.fromkeys([*lot.family.bays, *[slot.bay for slot in slots if needs[slot.form] <= slot.free]])

    def _best(self, lot: Lot, bays: Iterable[Bay]) -> list[tuple[Slot, int]]:
        """The blocks, all in one bay, after which the whole lot can be expected to cost least."""
        wanted, kg, known, own = lot.waiting, lot.kg, lot.choices, lot.family.bays
        place, rate, noise, random = self._costs.place, lot.rate * self.gloom, self.noise, self._random
        per_rest, cost_of, vacated = place / lot.bayful, self._cost, lot.vacated
        least = math.inf
        best: list[tuple[Slot, int]] = []
        steps = 1
        for bay in bays:
            steps += 1
            offers: list[_Offer] = []
            for choice in known[bay] if bay in known else self.choices(lot, bay):
                slot, widths, _ = choice
                if lot in slot.blocks:
                    held = slot.blocks[lot]
                    count = bisect_right(widths, widths[held] + slot.free) - 1 - held
                elif slot.free < widths[1] or slot in vacated:
                    continue
                else:
                    held, count = 0, bisect_right(widths, slot.free) - 1
                if count > wanted:
                    count = wanted
                if kg and count * kg > slot.load.kg:
                    count = int(slot.load.kg / kg)
                if count > 0:
                    offers.append((cost_of(lot, choice, count) / count, count, choice))
            if not offers:
                continue
            steps += len(offers)
            offers.sort(key=_FIRST)
            entry, blur = 0.0 if bay in own else place, 1 + noise * random()
            cost, rest = 0.0, wanted
            blocks: list[tuple[Slot, int]] = []
            for at, (each, count, choice) in enumerate(offers):
                for _, enough, last in offers[at:]:
                    if enough >= rest:
                        whole = cost + (each * rest if last is choice and count == rest else cost_of(lot, last, rest))
                        if (total := whole * blur + entry) < least:
                            least, best = total, [*blocks, (last[0], rest)]
                if count >= rest:
                    break
                cost, rest = cost + each * count, rest - count
                blocks.append((choice[0], count))
                total = (cost + rest * max(rate, cost / (wanted - rest))) * blur + entry + 0.7 * place + rest * per_rest
                if total < least:
                    least, best = total, blocks[:]
        self.steps += steps
        return best

    def _cost(self, lot: Lot, choice: Choice, count: int) -> float:
        slot, widths, carrying = choice
        price = slot.price + slot.rent * self.regard
        if lot in slot.blocks:
            held = slot.blocks[lot]
            return (widths[held + count] - widths[held]) * price * self.thrift + carrying * count
        width = widths[count]
        cost = carrying * count if slot.shelf in lot.homes else carrying * count + self._costs.block
        if slot.users or not slot.opening:
            return cost + width * price * self.thrift
        if self._costs.is_frugal:
            return cost + slot.opening
        spare, useful = slot.free - width, self._problem.useful
        if spare > useful:
            spare = useful + (spare - useful) * self.waste
        return cost + (width + spare) * price
