"""Every stack that a search meets, stored once under a number, with all that the search asks about it.

A *pile* is a sort of shelf with some kinds on it. Equal shelves with equal contents are the same pile, so a sorted
tuple of piles stands for every position that differs only by a symmetry.
"""

from game.warehouse.solver.coding import NONE, Coding


class Piles:
    """Parallel lists, indexed by pile, that grow as new piles are met."""

    def __init__(self, coding: Coding) -> None:
        self.coding = coding
        self.below: list[int] = []
        """The pile without its top box."""
        self.top: list[int] = []
        self.top_bit: list[int] = []
        """The top kind as a mask; 0 for an empty shelf."""
        self.room: list[int] = []
        self.colours: list[int] = []
        """The kinds whose colour the shelf takes."""
        self.takes: list[int] = []
        """The kinds that may be put on top."""
        self.welcomes: list[int] = []
        """Those of them that would not be blockers there."""
        self.orders: list[int] = []
        """The ordered kinds in the pile."""
        self.blockers: list[int] = []
        """How many boxes stand above one that leaves earlier. Each of them has to be moved."""
        self.top_blocks: list[bool] = []
        self.above: list[dict[int, int]] = []
        """By kind: the pile with that kind put on top, where that has been met. See `put`."""
        self._no_larger = {
            limit: sum(1 << kind for kind, size in enumerate(coding.size) if size <= limit) for limit in coding.size
        }
        floors = {shelf: self._add_floor(*shelf) for shelf in dict.fromkeys(coding.shelves)}
        self.start = [floors[shelf] for shelf in coding.shelves]
        """The opening piles, in the order of the puzzle's shelves."""
        for shelf, stack in enumerate(coding.stacks):
            for kind in stack:
                self.start[shelf] = self.put(self.start[shelf], kind)

    def __len__(self) -> int:
        return len(self.top)

    def put(self, pile: int, kind: int) -> int:
        """The pile with one more box on top."""
        above = self.above[pile]
        if kind not in above:
            above[kind] = self._add_above(pile, kind)
        return above[kind]

    def contents(self, pile: int) -> list[int]:
        """The kinds from the bottom up."""
        return [] if self.top[pile] == NONE else [*self.contents(self.below[pile]), self.top[pile]]

    def _add_floor(self, height: int, colours: int) -> int:
        return self._add(NONE, NONE, height, colours, takes=colours, orders=0, blockers=0)

    def _add_above(self, below: int, kind: int) -> int:
        room, colours, bit = self.room[below] - 1, self.colours[below], 1 << kind
        takes = colours & self._no_larger[self.coding.size[kind]] if room else 0
        orders = self.orders[below] | bit & self.coding.ordered
        blockers = self.blockers[below] + (not self.welcomes[below] & bit)
        return self._add(below, kind, room, colours, takes, orders, blockers)

    def _add(self, below: int, top: int, room: int, colours: int, takes: int, orders: int, blockers: int) -> int:
        # Ordered kinds are numbered in the order of leaving, so the bits under the lowest are those that leave sooner.
        sooner = (orders & -orders) - 1
        self.below.append(below)
        self.top.append(top)
        self.top_bit.append(0 if top == NONE else 1 << top)
        self.room.append(room)
        self.colours.append(colours)
        self.takes.append(takes)
        self.welcomes.append(takes & sooner)
        self.orders.append(orders)
        self.top_blocks.append(below != NONE and blockers > self.blockers[below])
        self.blockers.append(blockers)
        self.above.append({})
        return len(self.top) - 1
