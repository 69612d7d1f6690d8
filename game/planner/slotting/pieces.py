"""What the search moves about: lots of like boxes, slots of free length, and piles of stock that may be lifted.

Only `Arrangement` changes the fields that say where things are.
"""

import math
from collections.abc import Callable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game.planner.model import Box, Shelf, Vector
from game.planner.model.geometry import Option
from game.planner.placement.cells import Place
from game.planner.placement.lanes import SLACK, Lane, Section, lanes_in, least_widths
from game.planner.slotting.site import Spot

ON_TOP, CLOSED = 0, 1
"""Two forms that stand for no section: room on a pile, whose length is counted in boxes, and no room at all."""


class Form(NamedTuple):
    """Shelves that offer any box the same lanes."""

    section: Section
    rules: int
    """Shelves that the orientation rules cannot tell apart share this number."""


class Shape:
    """A size of box under one set of rules, and the length that so many need. Lists are by form."""

    def __init__(
        self, size: Vector, options: tuple[tuple[Option, ...], ...], most: int, forms: list[Form], longest: float
    ) -> None:
        self.lanes: list[tuple[Lane, ...]] = [(), ()]
        for rules, alike in groupby(forms, attrgetter("rules")):
            self.lanes += lanes_in(size, options[rules], (form.section for form in alike), most)
        distinct = {id(lanes): lanes for lanes in self.lanes}
        tables = {key: least_widths(lanes, most, longest) for key, lanes in distinct.items()}
        self.widths = [list(map(float, range(most + 1))), *(tables[id(lanes)] for lanes in self.lanes[CLOSED:])]
        """The length that 0, 1, 2… boxes need."""
        self.is_limited = any(option.most_columns is not None for each in options for option in each)
        self._needs: dict[int, list[float]] = {}

    def needs(self, count: int) -> list[float]:
        if count not in self._needs:
            self._needs[count] = [widths[count] if count < len(widths) else math.inf for widths in self.widths]
        return self._needs[count]


class Bay:
    __slots__ = ("slots", "vacant")

    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.vacant = 0
        """How many of them have been given nothing, and have room worth looking at."""


class Family:
    """One style: its lots, and the bays that hold it, each with a count of its blocks and piles."""

    __slots__ = ("bays", "lots", "piles")

    def __init__(self) -> None:
        self.bays: dict[Bay, int] = {}
        self.lots: list[Lot] = []
        self.piles: list[Pile] = []


class Load:
    """What a shelf may still carry."""

    __slots__ = ("at_first", "kg")

    def __init__(self, kg: float) -> None:
        self.kg = self.at_first = kg


Choice = tuple["Slot", list[float], float]
"""A slot, the length that so many of a lot's boxes need in it, and what each costs there."""


class Lot:
    """Boxes of one product and size, under the same rules."""

    shape: Shape

    def __init__(
        self, family: Family, size: Vector, options: tuple[tuple[Option, ...], ...], barred: frozenset[int]
    ) -> None:
        self.family = family
        self.size = size
        self.volume = size[0] * size[1] * size[2] / 1e6
        self.options = options
        """By `Form.rules`."""
        self.barred = barred
        self.boxes: list[Box] = []
        self.kg = 0.0
        """Of the heaviest."""
        self.homes: set[Shelf] = set()
        """The shelves that hold the product now."""
        self.top_ups: dict[Bay, list[Slot]] = {}

        self.per_metre = 0.0
        """The cost of one box for each metre of walk."""
        self.per_lift = 0.0
        self.if_left = 0.0
        """The cost of a box that finds no place."""
        self.choices: dict[Bay, list[Choice]] = {}
        """Filled as needed."""
        self.ranking: list[Bay] = []
        """The bays that would suit it best if it had them to itself."""
        self.rate = 0.0
        """What a box can be expected to cost in a good place."""
        self.bayful = 1
        """How many a good bay takes."""

        self.homeless = 0
        """So many may be left without a place. The others have one, and only leave it for another."""
        self.waiting = 0
        self.slots: dict[Slot, int] = {}
        self.vacated: dict[Slot, int] = {}
        """How many have been lifted from each slot. None go back there, as some would then be in the others' way."""

    def may_use(self, slot: "Slot") -> bool:
        """A rule that limits the columns on a shelf leaves room for just one block."""
        if slot.shelf.id in self.barred:
            return False
        return not self.shape.is_limited or slot.form == ON_TOP or (slot.is_widest and slot.shelf not in self.homes)

    def bearable(self, count: int, kg: float) -> int:
        """How many of so many boxes are within this load."""
        return count if not self.kg or count * self.kg <= kg else max(0, int(kg / self.kg))


class Slot:
    """A stretch of a shelf between stock that stays, or the room on top of a pile."""

    __slots__ = (
        *("area", "bay", "blocks", "form", "free", "is_vacant", "is_widest", "left", "lift", "load", "opening"),
        *("piles", "places", "price", "rent", "right", "shelf", "users", "walk"),
    )

    def __init__(self, shelf: Shelf, spot: Spot, bay: Bay, load: Load, form: int, left: float, right: float) -> None:
        self.shelf, self.bay, self.load, self.form = shelf, bay, load, form
        self.walk, self.lift = spot.walk, spot.lift
        self.left, self.right = left, right
        self.area = shelf.max[1] * shelf.max[2] / 1e6 if form != ON_TOP else 0.0
        """In m³ for each cm of length."""
        self.opening = 0.0
        """The cost of the shelf, if this slot alone decides whether it is in use."""
        self.price = 0.0
        """What a cm of its length costs."""
        self.rent = 0.0
        """What it is worth beyond that, to the boxes that it suits best."""
        self.is_widest = True
        """Of its shelf."""
        self.places: list[Place] = []
        """On top of a pile."""
        self.piles: list[Pile] = []

        self.blocks: dict[Lot, int] = {}
        self.users = 0
        """Blocks, and piles that have not been lifted."""
        self.free = right - left + SLACK
        self.is_vacant = False

    def stretch(self, is_lifted: Callable[["Pile"], bool] = attrgetter("is_lifted")) -> tuple[float, float]:
        """The longest that the piles leave."""
        best, left = (0.0, 0.0), self.left
        for pile in self.piles:
            if not is_lifted(pile):
                if min(pile.left, self.right) - left > best[1] - best[0]:
                    best = left, min(pile.left, self.right)
                left = max(left, pile.right)
        return (left, self.right) if self.right - left > best[1] - best[0] else best


class Pile:
    """Stored boxes that share a stretch of a shelf, and go or stay together."""

    def __init__(self, slot: Slot, left: float, right: float, boxes: list[Box]) -> None:
        self.slot, self.left, self.right, self.boxes = slot, left, right, boxes
        self.lots: dict[Lot, int] = {}
        self.families: list[Family] = []
        self.kg = 0.0
        self.top_ups: list[Slot] = []
        self.is_lifted = False
