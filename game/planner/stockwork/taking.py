"""Chooses which cartons of a product to take out: those within reach, oldest first, emptying part-used places."""

from collections.abc import Iterable, Iterator, Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from game.planner.model import Box, Shelf, Warehouse
from game.planner.placement.stacking import Stacks
from game.planner.stockwork.catalogue import Age
from game.planner.stockwork.walking import real_shelves, walking_order

_ON_A_SHELF, _WAITING, _BURIED = range(3)


class Take(NamedTuple):
    box: Box
    in_the_way: tuple[str, ...] = ()
    """The other products that must be lifted first."""


class Picker:
    """Remembers what it has taken, since that opens the way to other cartons. It changes no warehouse."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.turns = walking_order(warehouse)
        self._real = set(real_shelves(warehouse))
        self._stacks: dict[Shelf, Stacks] = {}
        self._blocker: dict[int, int] = {}
        """For a carton that was found out of reach, one of those in its way."""

    def takes(self, boxes: Iterable[Box], ages: Mapping[int, Age]) -> Iterator[Take]:
        """Cartons of one product, the best first. Each counts as gone as soon as it has been given."""
        places: dict[Shelf, dict[int, Box]] = {}
        for box in sorted(boxes, key=lambda box: (ages[box.id], -box.offset[0], box.offset[1], -box.offset[2], box.id)):
            places.setdefault(box.shelf, {})[box.id] = box

        def offer(shelf: Shelf) -> tuple[int, Age, int, int, int, Shelf]:
            kind, box = self._best(shelf, places[shelf])
            return kind, ages[box.id], len(places[shelf]), self.turns[shelf], box.id, shelf

        offers = list(map(offer, places))
        heapify(offers)
        while offers:
            kind, *_, key, shelf = heappop(offers)
            box, others = places[shelf].pop(key), set[str]()
            if stacks := self._stacks.get(shelf):
                gone = stacks.remove(key)
                others = {each.name for each in stacks.in_the_way(gone)} if kind == _BURIED else others
            if places[shelf]:
                heappush(offers, offer(shelf))
            yield Take(box, tuple(sorted(others - {box.name})))

    def _best(self, shelf: Shelf, boxes: Mapping[int, Box]) -> tuple[int, Box]:
        if shelf not in self._real:
            return _WAITING, next(iter(boxes.values()))
        if shelf not in self._stacks:
            self._stacks[shelf] = Stacks.of(shelf)
        stacks = self._stacks[shelf]
        for key, box in boxes.items():
            if self._blocker.get(key) not in stacks.solids:
                others = stacks.in_the_way(stacks.solids[key])
                if not others:
                    return _ON_A_SHELF, box
                self._blocker[key] = others[0].id
        return _BURIED, min(boxes.values(), key=lambda box: (box.offset[1], -box.offset[2]))
