"""What the search takes for better or worse. Costs are in m³ of racking.

Only arithmetic that IEEE 754 fixes to the last bit is used here and in the search (no `exp`, `**` or `sum` of
floats), so that a seed gives one proposal on every machine.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.planner.model import Box
from game.planner.model.geometry import volume
from game.planner.placement.stacking import amount
from game.planner.slotting.job import Preference
from game.planner.slotting.pieces import Lot, Slot
from game.planner.slotting.problem import Problem
from game.planner.slotting.rents import rents


class _Taste(NamedTuple):
    racking: float
    place: float
    """Of one more bay for a style, in average shelves."""
    walk: float
    """Of every pick walking to an average shelf, in volumes of the whole stock."""
    lift: float
    heat: float
    """How much worse a step may be at first, in average shelves."""


_TASTES: dict[Preference, _Taste] = {
    "together": _Taste(racking=1.0, place=0.5, walk=0.01, lift=0.004, heat=0.3),
    "space": _Taste(racking=1.0, place=0.004, walk=0.002, lift=0.001, heat=0.015),
    "picking": _Taste(racking=0.05, place=0.025, walk=14.0, lift=0.004, heat=0.1),
}
_LEFT_OVER = 6.0
"""The cost of a m³ of boxes that find no place."""
_ABOVE_ALL = 300.0
_USUAL_FILL = 0.75


class Costs:
    """Also gives the lots and slots their own costs."""

    def __init__(self, problem: Problem) -> None:
        taste, lots = _TASTES[problem.job.prefer], problem.lots
        shelf = _mean(volume(shelf.max) / 1e6 for shelf in problem.targets or problem.site.spots)
        box = _mean(each.volume / 1e6 for each in problem.warehouse.boxes.values())
        self.is_frugal = problem.job.goal == "consolidate"
        """Whether an empty shelf counts for more than anything else."""
        # The smaller the delivery, the less it matters whether it takes one more shelf.
        stocked = 1 - len(problem.movers.homeless) / max(1, len(problem.warehouse.boxes))
        self.place = taste.place * shelf * (1 if self.is_frugal else 1 + 2 * stocked)
        self.block = min(self.place / 4, 0.05 * box)
        """Of one more shelf for a product, which keeps it together within its style."""
        self.move = 0.1 * box
        self.heat = taste.heat * shelf
        self.heat_if_short = max(8 * self.heat, 0.8 * shelf)
        """While boxes are left over, each step is worth several times as much."""
        self._shelf, self._box = shelf, box

        picks, spots = pick_shares(problem.warehouse.boxes.values()), problem.site.spots.values()
        usual_walk, usual_kg = _mean(spot.walk for spot in spots), _mean(lot.kg for lot in lots)
        usual_picks = _mean(map(picks, problem.warehouse.boxes.values()))
        farthest = max((spot.walk for spot in spots), default=0.0)
        for lot in lots:
            demand = _mean(map(picks, lot.boxes), 0.0) / usual_picks
            lot.per_metre = taste.walk * box * demand / usual_walk
            lot.per_lift = taste.lift * (lot.volume + box * (lot.kg / usual_kg + demand))
            lot.if_left = _LEFT_OVER * (lot.volume + 0.02 * box) + lot.per_metre * farthest
        by_form = rents(lots, problem.slots)
        for slot, scarcity in _scarcities(lots, problem.slots):
            slot.opening *= _ABOVE_ALL if self.is_frugal else taste.racking
            slot.price = slot.area * taste.racking
            slot.rent = slot.area * (scarcity + taste.racking * by_form.get(slot.form, 0.0))

    def of_leaving(self, boxes: int, cost: float) -> float:
        """The last few weigh most, so that no box is left out for the sake of a tidier rest."""
        return cost + 8 * self._shelf * (1 + 4 * boxes / (boxes + 8)) if boxes else 0.0


def pick_shares(boxes: Iterable[Box]) -> Callable[[Box], float]:
    """How often each carton is picked: its product's `picks`, shared out. With no such tags, all are alike."""
    boxes = list(boxes)
    if not any(amount(box.tags, "picks") for box in boxes):
        return lambda box: 1.0
    cartons = Counter((box.style, box.content) for box in boxes)
    return lambda box: (amount(box.tags, "picks") or 0.0) / cartons[box.style, box.content]


def _scarcities(lots: list[Lot], slots: list[Slot]) -> list[tuple[Slot, float]]:
    """What a m³ of each slot saves in walking, were stock a liquid poured in from the bench, the most picked first."""
    queue = sorted(lots, key=lambda lot: lot.per_metre / lot.volume)
    nearest_first, last_in = sorted(slots, key=lambda slot: slot.walk), []
    room = 0.0
    for slot in nearest_first:
        room += slot.area * max(0.0, slot.right - slot.left) * _USUAL_FILL
        while queue and room >= (needed := queue[-1].volume * len(queue[-1].boxes)):
            room -= needed
            queue.pop()
        last_in.append(queue[-1].per_metre / queue[-1].volume * _USUAL_FILL if queue else 0.0)
    found: list[tuple[Slot, float]] = []
    for slot, density in zip(reversed(nearest_first), reversed(last_in), strict=True):
        farther, saving = found[-1] if found else (slot, 0.0)
        found.append((slot, saving + density * (farther.walk - slot.walk)))
    return found


def _mean(numbers: Iterable[float], otherwise: float = 1.0) -> float:
    """`otherwise` takes the place of 0, by which one could not divide."""
    numbers = list(numbers)
    return math.fsum(numbers) / max(1, len(numbers)) or otherwise
