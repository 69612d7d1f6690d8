"""The first half of a step of the search: takes a few related boxes off their places."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game.planner.slotting.arrangement import Arrangement
from game.planner.slotting.inserting import Inserter
from game.planner.slotting.pieces import Bay, Family, Lot, Pile, Slot
from game.planner.slotting.problem import Problem

_LARGEST_KNAPSACK = 1_000_000
_Item = TypeVar("_Item")


class Ruiner:
    def __init__(
        self, problem: Problem, arrangement: Arrangement, inserter: Inserter, random: Callable[[], float]
    ) -> None:
        self._problem, self._arrangement, self._inserter, self._random = problem, arrangement, inserter, random
        self._lots = [lot for lot in problem.lots if lot.ranking]
        self._budget = problem.movers.spare_moves
        self.stocked = sorted(
            (slot for slot in problem.slots if slot.piles),
            key=lambda slot: -slot.opening / _stock(slot),
        )
        """The slots with piles. Those come first whose clearing frees most for each move."""
        self._ways = [self._make_way, self._make_way, self._gather, self._thin_out, self._thin_out, self._swap]
        if self.stocked:
            self._ways += [self._lift_shelf] * (3 if problem.job.goal == "consolidate" else 2) + [self._relent]
        self.loose: dict[Lot, None] = {}
        self.freed: dict[Bay, None] = {}
        self.first: Family | None = None
        """The style that room has been made for."""
        self._lifts = False

    def ruin(self, shelf: Slot | None = None) -> bool:
        """Given a slot, empties that. Returns whether the moves are within the budget."""
        self.loose, self.freed, self.first = {}, {}, None
        self._lifts = shelf is not None or (bool(self.stocked) and self._random() < 0.6)
        before = list(self._arrangement.lifted)
        if shelf:
            self._empty(shelf)
        elif self._lots:
            self._pick(self._ways)()
        while self._arrangement.moves > self._budget and before and not shelf:
            worst = min(self._few(before, 3), key=lambda pile: self._worth(pile.slot))
            before = [pile for pile in before if pile.slot is not worst.slot]
            self._lower(worst.slot)
        return self._arrangement.moves <= self._budget

    def worth_emptying(self) -> list[Slot]:
        """First the set that frees most within the budget, if their boxes find room: a knapsack. Then the others."""
        slots, budget = [slot for slot in self.stocked if slot.opening], self._budget
        if sum(map(_stock, slots)) <= budget or len(slots) * budget > _LARGEST_KNAPSACK:
            return slots
        tables = [[0.0] * (budget + 1)]
        for slot in slots:
            freed, moves = tables[-1], _stock(slot)
            tables.append([*freed[:moves], *map(max, freed[moves:], [each + slot.opening for each in freed])])
        chosen = set()
        for at in range(len(slots), 0, -1):
            if tables[at][budget] > tables[at - 1][budget]:
                chosen.add(slots[at - 1])
                budget -= _stock(slots[at - 1])
        return sorted(slots, key=lambda slot: slot not in chosen)

    # The ways to ruin

    def _make_way(self) -> None:
        """Takes a lot off some of its places, and clears others that would suit it."""
        random, lot = self._random, self._some_lot()
        family = self.first = lot.family
        if random() < 0.5 and len(family.bays) > 1:
            self._pull(family, self._pick(list(family.bays)))
        else:
            self._pull_lot(lot)
        wanted = lot.waiting
        if wanted:
            self.loose[lot] = None
        for _ in range(3):
            if wanted <= 0:
                break
            wanted -= self._clear_for(lot, lot.ranking[int(random() * random() * random() * len(lot.ranking))], wanted)
            if random() < 0.4:
                break
        self._spread()

    def _gather(self) -> None:
        """Takes a style out of one of its bays, and makes room for it in another."""
        family = max((self._some_lot().family for _ in range(2)), key=lambda family: len(family.bays))
        bays = list(family.bays)
        if len(bays) < 2:
            return self._swap()
        self.first = family
        source = min(self._few(bays, 2), key=family.bays.__getitem__)
        self._pull(family, source)
        bays.remove(source)
        for bay in self._few(bays, 2):
            self.freed[bay] = None
            for slot in bay.slots:
                for lot in [lot for lot in slot.blocks if lot.family is not family or self._random() < 0.3]:
                    self._take(slot, lot)
        return None

    def _thin_out(self) -> None:
        """Empties a shelf that is badly filled, and often another."""
        if filled := list(self._arrangement.filled):
            self._empty(max(self._few(filled, 3), key=_waste))
            for slot in self._few(filled, int(self._random() * 3)):
                self._empty(slot)
            self._spread()

    def _swap(self) -> None:
        """Takes a small lot out, and a block from a shelf that might suit it."""
        random, lot = self._random, self._pick(self._lots)
        if lot.slots:
            slot = self._pick(list(lot.slots))
            self._empty(slot) if random() < 0.5 else self._take(slot, lot)
        elif lot.waiting:
            self.loose[lot] = None
        for _ in range(1 + (random() < 0.5)):
            bay = lot.ranking[int(random() * random() * len(lot.ranking))]
            if slots := [slot for slot, _, _ in self._inserter.choices(lot, bay) if slot.blocks]:
                slot = self._pick(slots)
                self._take(slot, self._pick(list(slot.blocks)))

    def _lift_shelf(self) -> None:
        self._lifts = True
        for _ in range(8):
            slot = self.stocked[int(self._random() * self._random() * len(self.stocked))]
            if slot.users:
                self._empty(slot)
                break
        if self._random() < 0.3:
            self._lifts = False
            self._swap()

    def _relent(self) -> None:
        """Lets lifted stock stay after all."""
        if self._arrangement.lifted:
            self._lower(self._pick(list(self._arrangement.lifted)).slot)

    # Their parts

    def _some_lot(self) -> Lot:
        """Large lots are drawn more often, as they have more blocks."""
        random, arrangement = self._random, self._arrangement
        if random() < 0.15 and (short := [lot for lot in arrangement.short if lot.ranking]):
            return self._pick(short)
        if random() < 0.5 and arrangement.filled and not self._lifts:
            return self._pick(list(self._pick(list(arrangement.filled)).blocks))
        return self._pick(self._lots)

    def _clear_for(self, lot: Lot, bay: Bay, wanted: int) -> int:
        """Returns how many of the lot's boxes the cleared slots would take."""
        offers = []
        for slot, widths, carrying in self._inserter.choices(lot, bay):
            count = min(wanted, bisect_right(widths, slot.right - slot.left + 1e-6) - 1)
            offers.append(
                (
                    (widths[count] * (slot.price + slot.rent) / count + carrying) * (1 + 0.1 * self._random()),
                    count,
                    slot,
                )
            )
        self.freed[bay] = None
        room = 0
        for _, count, slot in sorted(offers, key=lambda offer: offer[0]):
            if room >= wanted:
                break
            if count == wanted and slot.users > 1 and self._random() < 0.6:
                self._part(slot, lot.shape.widths[slot.form][count])
            else:
                self._empty(slot)
            room += count
        return room

    def _part(self, slot: Slot, width: float) -> None:
        """Frees so much of a slot."""
        while slot.free < width and slot.blocks:
            self._take(slot, self._pick(list(slot.blocks)))
        if slot.free < width and self._lifts and slot.users:
            self._lift(self._pick([pile for pile in slot.piles if not pile.is_lifted]))

    def _spread(self) -> None:
        """A lot that has lost a block often does better to start afresh, in that bay or altogether."""
        if self.loose and (chance := self._random()) < 0.5:
            self._lifts = False
            lot = self._pick(list(self.loose))
            if chance < 0.25:
                self._pull_lot(lot)
            elif lot.slots:
                self._take(max(self._few(list(lot.slots), 3), key=_waste), lot)

    def _pull(self, family: Family, bay: Bay) -> None:
        for lot in family.lots:
            for slot in [slot for slot in lot.slots if slot.bay is bay]:
                self._take(slot, lot)
        for pile in family.piles if self._lifts else ():
            if pile.slot.bay is bay:
                self._lift(pile)

    def _pull_lot(self, lot: Lot) -> None:
        """With the rest of its style, if that is only a few lots."""
        for each in lot.family.lots if len(lot.family.lots) <= 4 else [lot]:
            for slot in self._inserter.some(list(each.slots), 12):
                self._take(slot, each)
        for pile in self._few([pile for pile in lot.family.piles if lot in pile.lots], 2) if self._lifts else ():
            self._lift(pile)

    def _empty(self, slot: Slot) -> None:
        for lot in list(slot.blocks):
            self._take(slot, lot)
        for pile in slot.piles if self._lifts else ():
            self._lift(pile)

    def _take(self, slot: Slot, lot: Lot) -> None:
        self._arrangement.put(slot, lot, 0)
        self.loose[lot] = self.freed[slot.bay] = None

    def _lift(self, pile: Pile) -> None:
        if not pile.is_lifted and len(pile.boxes) <= self._budget:
            for top_up in pile.top_ups:
                self._empty(top_up)
            for lot in [lot for lot in pile.lots if lot in pile.slot.blocks]:
                self._take(pile.slot, lot)
            self._arrangement.toggle(pile)
            self.loose |= dict.fromkeys(pile.lots)
            self.freed[pile.slot.bay] = None

    def _lower(self, slot: Slot) -> None:
        """The slot's piles go back, with the room and the load that they had."""
        for other in slot.bay.slots:
            tops = [top_up for pile in other.piles for top_up in pile.top_ups]
            for each in (other, *tops) if other.shelf is slot.shelf else ():
                for lot in list(each.blocks):
                    self._take(each, lot)
        for pile in [pile for pile in slot.piles if pile.is_lifted]:
            for lot, count in pile.lots.items():
                while lot.waiting < count:
                    self._take(self._pick(list(lot.slots)), lot)
            self._arrangement.toggle(pile)

    def _worth(self, slot: Slot) -> float:
        """What is freed for each move."""
        moves = sum(len(pile.boxes) for pile in slot.piles if pile.is_lifted)
        return 0.0 if slot.users or not moves else slot.opening / moves

    def _pick(self, items: Sequence[_Item]) -> _Item:
        return items[int(self._random() * len(items))]

    def _few(self, items: Sequence[_Item], count: int) -> Iterable[_Item]:
        return dict.fromkeys(self._pick(items) for _ in range(count if items else 0))


def _stock(slot: Slot) -> int:
    return sum(len(pile.boxes) for pile in slot.piles)


def _waste(slot: Slot) -> float:
    """The share of it that is air."""
    air = room = slot.area * (slot.right - slot.left)
    for lot, count in slot.blocks.items():
        air -= count * lot.volume
    return air / room if room else 0.0
