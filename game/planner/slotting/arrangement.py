"""How many boxes of each lot each slot holds, which piles are lifted, and what that costs. Changes can be undone."""

from typing import NamedTuple

from game.planner.slotting.costs import Costs
from game.planner.slotting.pieces import ON_TOP, Bay, Family, Lot, Pile, Slot
from game.planner.slotting.problem import Problem


class Snapshot(NamedTuple):
    blocks: list[tuple[Slot, Lot, int]]
    lifted: list[Pile]


class Arrangement:
    """It starts as the warehouse is, at no cost but that of the homeless."""

    def __init__(self, problem: Problem, costs: Costs) -> None:
        self._costs, self._useful = costs, problem.useful
        self.spent = 0.0
        """The cost of everything but the boxes that wait."""
        self.moves = 0
        self.short: dict[Lot, None] = {}
        """The lots with boxes that wait. Dictionaries serve as sets here, since their order is certain."""
        self.lifted: dict[Pile, None] = {}
        self.filled: dict[Slot, None] = {}
        self.gaps: dict[Slot, None] = {}
        """Slots with room on shelves that are in use anyway."""
        self._journal: list[tuple[Slot, Lot, int] | Pile] = []
        for lot in problem.lots:
            lot.waiting = lot.homeless
            if lot.waiting:
                self.short[lot] = None
        for slot in problem.slots:
            self._file(slot)

    def cost(self) -> float:
        boxes, cost = 0, 0.0
        for lot in self.short:
            if lot.ranking:
                boxes += lot.waiting
                cost += lot.waiting * lot.if_left
        return self.spent + self._costs.of_leaving(boxes, cost)

    def put(self, slot: Slot, lot: Lot, count: int) -> None:
        """Makes that the number of the lot's boxes in the slot. Unchecked."""
        old = slot.blocks.get(lot, 0)
        self._journal.append((slot, lot, old))
        widths, more = lot.shape.widths[slot.form], count - old
        slot.free -= widths[count] - widths[old]
        slot.load.kg -= more * lot.kg
        self.spent += more * (lot.per_metre * slot.walk + lot.per_lift * slot.lift)
        self._take(lot, more)
        if count:
            slot.blocks[lot] = lot.slots[slot] = count
        else:
            del slot.blocks[lot], lot.slots[slot]
        if not (old and count):
            step = 1 if count else -1
            self._use(slot, step)
            self._visit(lot.family, slot.bay, step)
            if slot.shelf not in lot.homes:
                self.spent += step * self._costs.block
            if slot.blocks:
                self.filled[slot] = None
            else:
                del self.filled[slot]
        if slot.form != ON_TOP:
            self._file(slot)

    def toggle(self, pile: Pile) -> None:
        """Lifts a pile with nothing on top, or lets it stay after all, in a slot that has been given nothing."""
        self._journal.append(pile)
        slot, step = pile.slot, 1 if pile.is_lifted else -1
        left, right = slot.stretch()
        pile.is_lifted = not pile.is_lifted
        new_left, new_right = slot.stretch()
        slot.free += (new_right - new_left) - (right - left)
        slot.load.kg -= step * pile.kg
        for top_up in pile.top_ups:
            top_up.free += step * len(top_up.places)
        self.moves -= step * len(pile.boxes)
        self.spent -= step * len(pile.boxes) * self._costs.move
        for lot, count in pile.lots.items():
            self.spent += step * (count * (lot.per_metre * slot.walk + lot.per_lift * slot.lift))
            self._take(lot, step * count)
            if gone := lot.vacated.pop(slot, 0) - step * count:
                lot.vacated[slot] = gone
        for family in pile.families:
            self._visit(family, slot.bay, step)
        self._use(slot, step)
        self._file(slot)
        if pile.is_lifted:
            self.lifted[pile] = None
        else:
            del self.lifted[pile]

    @property
    def changes(self) -> int:
        """Since it was last kept."""
        return len(self._journal)

    def keep(self) -> None:
        self._journal = []

    def undo(self) -> None:
        """Back to what was last kept."""
        journal, self._journal = self._journal, []
        for entry in reversed(journal):
            if isinstance(entry, Pile):
                self.toggle(entry)
            else:
                self.put(*entry)
        self._journal = []

    def snapshot(self) -> Snapshot:
        blocks = [(slot, lot, count) for slot in self.filled for lot, count in slot.blocks.items()]
        return Snapshot(blocks, list(self.lifted))

    def restore(self, snapshot: Snapshot) -> None:
        now = self.snapshot()
        for slot, lot, _ in now.blocks:
            self.put(slot, lot, 0)
        for pile in (*now.lifted, *snapshot.lifted):
            self.toggle(pile)
        for block in snapshot.blocks:
            self.put(*block)
        self.keep()

    def _take(self, lot: Lot, count: int) -> None:
        lot.waiting -= count
        if lot.waiting:
            self.short[lot] = None
        else:
            del self.short[lot]

    def _use(self, slot: Slot, step: int) -> None:
        if not slot.users or not slot.users + step:
            self.spent += step * slot.opening
        slot.users += step

    def _visit(self, family: Family, bay: Bay, step: int) -> None:
        """A style's first bay is free, or it would pay to leave small styles out altogether."""
        bays = family.bays
        count = bays.get(bay, 0) + step
        if not count:
            del bays[bay]
            if bays:
                self.spent -= self._costs.place
        else:
            if bays and bay not in bays:
                self.spent += self._costs.place
            bays[bay] = count

    def _file(self, slot: Slot) -> None:
        has_room = slot.free >= self._useful
        if has_room and (slot.users or not slot.opening):
            self.gaps[slot] = None
        elif slot in self.gaps:
            del self.gaps[slot]
        if (has_room and not slot.blocks) is not slot.is_vacant:
            slot.is_vacant = not slot.is_vacant
            slot.bay.vacant += 1 if slot.is_vacant else -1
