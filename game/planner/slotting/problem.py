"""Turns a warehouse and a job into lots, slots and piles."""

import math
from collections.abc import Iterable, Sequence

from game.planner.model import Box, Shelf, Warehouse
from game.planner.model.geometry import TOLERANCE, Option, turn, volume
from game.planner.placement.lanes import SLACK, Section
from game.planner.placement.room import on_top
from game.planner.placement.rules import options_for
from game.planner.placement.stacking import Stacks, amount, solid
from game.planner.slotting.job import Job, Product
from game.planner.slotting.movers import choose_movers
from game.planner.slotting.pieces import CLOSED, ON_TOP, Bay, Family, Form, Load, Lot, Pile, Shape, Slot
from game.planner.slotting.rules import Zones
from game.planner.slotting.site import Site
from game.planner.syntax.selectors import parse_selector

_Stretch = tuple[float, float, list[Box]]
"""The ends of a stretch of a shelf, and the boxes in it."""


class Problem:
    def __init__(self, warehouse: Warehouse, job: Job) -> None:
        self.warehouse, self.job = warehouse, job
        self.site, self.zones = Site(warehouse), Zones(warehouse)
        self.movers = choose_movers(warehouse, job, self.zones)
        self.targets = [shelf for shelf in self.site.spots if self._is_target(shelf)]
        self.lots: list[Lot] = []
        self.lot_of: dict[int, Lot] = {}
        self.slots: list[Slot] = []
        self.piles: list[Pile] = []
        self.bays: dict[int, Bay] = {}
        self._families: dict[str, Family] = {}
        self._products: dict[Product, list[Lot]] = {}
        self._shapes: dict[object, Shape] = {}
        self._rule_numbers, examples = _rule_numbers(warehouse, self.targets)
        optional = map(warehouse.boxes.__getitem__, sorted(self.movers.optional))
        self._sort_into_lots([*self.movers.homeless, *optional], examples)
        for box in self.movers.homeless:
            self.lot_of[box.id].homeless += 1
        widths = sorted(
            min((turn(lot.size, each.orientation)[0] for options in lot.options for each in options), default=0.0)
            for lot in self.lots
        )
        self.narrowest = widths[0] if widths else 0.0
        self.useful = widths[len(widths) // 8] if widths else 0.0
        """A gap that is narrower is of use to hardly any box."""
        for shelf in self.site.spots:
            self._divide(shelf)
        open_slots = {slot: self._form(slot.shelf) for slot in self.slots if slot.shelf in self._rule_numbers}
        self._forms = sorted(set(open_slots.values()), key=lambda form: (form.rules, form.section))
        numbers = {form: at for at, form in enumerate(self._forms, CLOSED + 1)}
        for slot, form in open_slots.items():
            slot.form = numbers[form]
        self.tabulate()

    def options(self, lot: Lot, shelf: Shelf) -> tuple[Option, ...]:
        return lot.options[self._rule_numbers[shelf]]

    def tabulate(self) -> None:
        """Gives each lot the shape that goes with its options."""
        forms, longest = self._forms, max((shelf.max[0] for shelf in self.targets), default=0.0)
        for lot in sorted(self.lots, key=lambda lot: -len(lot.boxes)):
            key = lot.size, lot.options
            if key not in self._shapes or len(self._shapes[key].widths[ON_TOP]) <= len(lot.boxes):
                self._shapes[key] = Shape(lot.size, lot.options, len(lot.boxes), forms, longest)
            lot.shape, lot.choices = self._shapes[key], {}

    def _is_target(self, shelf: Shelf) -> bool:
        job = self.job
        if job.goal == "clear" and job.sources is not None and shelf.id in job.sources:
            return False
        # A line of the plan can only name the first of several shelves with one name.
        return (job.targets is None or shelf.id in job.targets) and self.warehouse.shelf(shelf.name) is shelf

    def _form(self, shelf: Shelf) -> Form:
        return Form(Section.of(shelf.min, shelf.max), self._rule_numbers[shelf])

    def _sort_into_lots(self, boxes: Iterable[Box], examples: Sequence[Shelf]) -> None:
        refused: dict[Product, set[int]] = {}
        for product, shelf in self.job.refused:
            refused.setdefault(product, set()).add(shelf)
        by_looks: dict[object, Lot] = {}
        by_rules: dict[object, Lot] = {}
        for box in boxes:
            product = box.style, box.content
            looks = product, box.size, id(box.tags), box.allowed, box.default_allowed
            if looks not in by_looks:
                options = tuple(options_for(self.warehouse, box, shelf) for shelf in examples)
                barred = self.zones.barred(box)
                key = product, box.size, options, barred
                if key not in by_rules:
                    family = self._families.setdefault(box.style, Family())
                    barred = barred | refused[product] if product in refused else barred
                    by_rules[key] = Lot(family, box.size, options, barred)
                    for lots in (family.lots, self.lots, self._products.setdefault(product, [])):
                        lots.append(by_rules[key])
                lot = by_looks[looks] = by_rules[key]
                lot.kg = max(lot.kg, _kg(box))
            self.lot_of[box.id] = by_looks[looks]
            by_looks[looks].boxes.append(box)

    def _divide(self, shelf: Shelf) -> None:
        """Makes a slot of each stretch between the stock that has to stay."""
        spot = self.site.spots[shelf]
        bay = self.bays.setdefault(spot.bay, Bay())
        is_target = shelf in self._rule_numbers
        most_kg = amount(shelf.tags, "max-kg")
        load = Load(math.inf if most_kg is None else most_kg - math.fsum(map(_kg, shelf.boxes.values())) + SLACK)
        # Boxes must also start within the minimum length, which they do if even the narrowest ends by here.
        end = min(shelf.max[0], shelf.min[0] + self.narrowest)
        slots = [Slot(shelf, spot, bay, load, CLOSED, 0.0, end)]
        for left, right, boxes in self._stretches(shelf):
            pile = Pile(slots[-1], left, right, boxes)
            if all(box.id in self.movers.optional for box in boxes):
                self._adopt(pile)
            else:
                slots[-1].right = min(slots[-1].right, left)
                slots.append(Slot(shelf, spot, bay, load, CLOSED, max(0.0, right), end))
            staying = [box for box in boxes if not self._is_leaving(box)]
            for family in filter(None, map(self._families.get, dict.fromkeys(box.style for box in staying))):
                family.bays[bay] = family.bays.get(bay, 0) + 1
                pile.families.append(family)
                family.piles += [pile] * bool(pile.lots)
            if is_target and len(staying) == len(boxes):
                self._top_up(pile)
        if len(slots) == 1:
            slots[0].opening = volume(shelf.max) / 1e6
        widest = max(slots, key=lambda slot: slot.right - slot.left)
        for slot in slots:
            left, right = slot.stretch()
            slot.free, slot.users, slot.is_widest = right - left + SLACK, len(slot.piles), slot is widest
            if slot.piles or (is_target and slot.free >= self.narrowest):
                bay.slots.append(slot)
                self.slots.append(slot)

    def _stretches(self, shelf: Shelf) -> list[_Stretch]:
        """Boxes that overlap along the length, and neighbours of one product as long as they make a small move."""
        apart: list[_Stretch] = []
        for box in sorted(shelf.boxes.values(), key=lambda box: box.offset):
            if apart and box.offset[0] < apart[-1][1] - TOLERANCE:
                left, right, boxes = apart[-1]
                boxes.append(box)
                apart[-1] = left, max(right, box.far[0]), boxes
            else:
                apart.append((box.offset[0], box.far[0], [box]))
        joined = apart[:1]
        for stretch in apart[1:]:
            if self._go_together(joined[-1], stretch):
                joined[-1][2].extend(stretch[2])
                joined[-1] = joined[-1][0], stretch[1], joined[-1][2]
            else:
                joined.append(stretch)
        return joined

    def _go_together(self, first: _Stretch, second: _Stretch) -> bool:
        model = second[2][0]
        if second[0] - first[1] >= self.narrowest or first[2][0].name != model.name:
            return False
        boxes = first[2] + second[2]
        if any(box.style != model.style or box.content != model.content for box in boxes):
            return False
        optional = sum(box.id in self.movers.optional for box in boxes)
        return not optional or (optional == len(boxes) and 4 * optional <= self.movers.spare_moves)

    def _is_leaving(self, box: Box) -> bool:
        return box.id in self.lot_of and box.id not in self.movers.optional

    def _adopt(self, pile: Pile) -> None:
        for box in pile.boxes:
            lot = self.lot_of[box.id]
            pile.lots[lot] = pile.lots.get(lot, 0) + 1
        pile.kg = math.fsum(map(_kg, pile.boxes))
        pile.slot.piles.append(pile)
        self.piles.append(pile)

    def _top_up(self, pile: Pile) -> None:
        """Gives the room on and before each product of a pile to one of its lots, by preference one of that size."""
        home, shelf, stacks = pile.slot, pile.slot.shelf, None
        for product, there in {(box.style, box.content): box for box in pile.boxes}.items():
            lots = self._products.get(product, [])
            for lot in lots:
                lot.homes.add(shelf)
            for lot in sorted(lots, key=lambda lot: lot.size != there.size):
                most = len(lot.boxes) - pile.lots.get(lot, 0)
                if shelf.id in lot.barred or not most:
                    continue
                stacks = stacks or Stacks(shelf, pile.boxes)
                if places := on_top(stacks, pile.left, pile.right, lot.boxes[0], self.options(lot, shelf), most):
                    slot = Slot(shelf, self.site.spots[shelf], home.bay, home.load, ON_TOP, 0.0, len(places))
                    slot.places = places
                    pile.top_ups.append(slot)
                    lot.top_ups.setdefault(home.bay, []).append(slot)
                    for place in places:
                        stacks.add(solid(lot.boxes[0], *place)._replace(id=-1 - len(stacks.solids)))
                    break


def _kg(box: Box) -> float:
    return amount(box.tags, "kg") or 0.0


def _rule_numbers(warehouse: Warehouse, shelves: Iterable[Shelf]) -> tuple[dict[Shelf, int], list[Shelf]]:
    """Numbers the shelves by the orientation rules that concern them, and gives one shelf for each number."""
    sides = (parse_selector(rule.selector).shelves for rule in warehouse.rules)
    tests = list({id(side): side for side in sides if not side.takes_everything}.values())
    has_deadzones = bool(warehouse.dialect.deadzone_orientations)
    numbers: dict[Shelf, int] = {}
    known: dict[object, int] = {}
    examples: list[Shelf] = []
    for shelf in shelves:
        key = has_deadzones and shelf.type == "deadzone", tuple(test.matches(shelf.name, shelf.tags) for test in tests)
        if key not in known:
            known[key] = len(examples)
            examples.append(shelf)
        numbers[shelf] = known[key]
    return numbers, examples
