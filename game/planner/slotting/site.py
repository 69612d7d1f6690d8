"""The racking as a picker meets it: which shelves make a bay, how high each is, and how far away."""

from typing import NamedTuple

from game.planner.model import Shelf, Warehouse
from game.planner.picture.runs import plan_runs
from game.planner.placement.stacking import amount
from game.planner.placement.storage import is_storage

REACH = 170.0
"""In cm: a shelf whose floor is higher needs steps."""
AISLE_METRES = 3.0
"""From one run of the layout to the next."""
STEPS_METRES = 10.0
"""What fetching steps is worth, to which each metre above the reach adds as much again."""


class Spot(NamedTuple):
    bay: int
    height: float
    """Of the shelf's floor, in cm."""
    walk: float
    """The effort of reaching it, in metres."""

    @property
    def lift(self) -> float:
        """The effort of getting a box up there: the height in metres, and two more if it takes steps."""
        return self.height / 100 + 2 * (self.height > REACH)


class Site:
    """Knows the shelves that stock is really kept on."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.spots: dict[Shelf, Spot] = {}
        bays: dict[object, int] = {}
        aisles = 0
        for run in plan_runs(warehouse):
            along, count = 0.0, len(self.spots)
            for bay in run.bays:
                shelves = [shelf for shelf, _ in bay]
                length = max(shelf.max[0] for shelf in shelves) / 100
                is_levelled, stacked = any(shelf.bottom for shelf in shelves), 0.0
                for shelf in shelves:
                    height = shelf.bottom if is_levelled else stacked
                    stacked += shelf.max[2]
                    if is_storage(warehouse, shelf) and shelf not in self.spots:
                        key = shelf.name.partition("/")[0] if "/" in shelf.name else shelves[0].id
                        climb = STEPS_METRES * (1 + (height - REACH) / 100) if height > REACH else 0.0
                        walk = aisles * AISLE_METRES + along + length / 2 + climb
                        self.spots[shelf] = Spot(bays.setdefault(key, len(bays)), height, walk)
                along += length
            aisles += len(self.spots) > count
        walks = {shelf: given for shelf in self.spots if (given := amount(shelf.tags, "walk")) is not None}
        self.tagged = len(walks)
        """How many shelves have a `walk` tag. If some have, the others count as the farthest."""
        if walks:
            farthest = max(walks.values())
            self.spots = {shelf: spot._replace(walk=walks.get(shelf, farthest)) for shelf, spot in self.spots.items()}
