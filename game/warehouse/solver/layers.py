"""A lower bound from blocking layers, after Jin and Tanaka's bound for the block relocation problem.

Peel off every top box that could leave now, and every top blocker that some pile would welcome. If blockers remain,
the tops form a *layer*: none of them can leave, so one has to be the first to move, and it is either no blocker or
lands where it blocks again. That is one move beyond the count of blockers. Take the layer away and repeat.
"""

from game.warehouse.solver.piles import Piles

MAX_REMEMBERED = 200_000


class Layers:
    def __init__(self, piles: Piles) -> None:
        self._piles = piles
        self._beneath: dict[tuple[int, ...], int] = {}

    @property
    def remembered(self) -> int:
        return len(self._beneath)

    def count(self, stacks: tuple[int, ...]) -> tuple[int, list[int]]:
        """The number of layers, and the piles whose tops make up the uppermost."""
        piles = self._piles
        below, top_bit, top_blocks = piles.below, piles.top_bit, piles.top_blocks
        welcomes, orders, blockers = piles.welcomes, piles.orders, piles.blockers
        welcome = waiting = blocking = 0
        for pile in stacks:
            welcome |= welcomes[pile]
            waiting |= orders[pile]
            blocking += blockers[pile]
        layer = list(stacks)
        peeled = True
        while peeled:
            peeled = False
            for index, pile in enumerate(layer):
                while True:
                    bit = top_bit[pile]
                    if top_blocks[pile]:
                        if not bit & welcome:
                            break
                        blocking -= 1
                    elif not bit & waiting & -waiting:
                        break
                    waiting &= ~bit
                    layer[index] = pile = below[pile]
                    welcome |= welcomes[pile]
                    peeled = True
            if not blocking:
                return 0, layer
        return 1 + self._count_beneath(tuple(layer)), layer

    def _count_beneath(self, layer: tuple[int, ...]) -> int:
        count = self._beneath.get(layer)
        if count is None:
            below, top_bit = self._piles.below, self._piles.top_bit
            count = self.count(tuple([below[pile] if top_bit[pile] else pile for pile in layer]))[0]
            if len(self._beneath) >= MAX_REMEMBERED:
                self._beneath.clear()
            self._beneath[layer] = count
        return count
