"""A lower bound from room: how many boxes, other than blockers, must move so that everything fits at every task.

A *class* is a set of kinds that compete for the same places, such as "medium or larger, and only red shelves take
it". A pile offers a class the places that its members already fill, and the free ones if its top is large enough.
At each task the offers must cover the members then in the warehouse. Blockers have to move anyway, so they are
ignored; lifting any other box costs one move and can only raise a pile's offers. The bound is the fewest lifts that
cover every class at every task. A box cannot be lifted at all until the warehouse has had more free slots than there
are slots above it.

The counts of all classes at all tasks are fields of one integer, so one addition or mask handles them together.
"""

from bisect import bisect_right
from itertools import accumulate
from operator import add, ge, sub

from game.warehouse.solver.coding import NONE, Coding
from game.warehouse.solver.piles import Piles

MAX_CLASSES = 40
MAX_PHASES = 32
"""Fewer classes or phases only make the bound weaker."""
MAX_BRANCHES = 2_000
UNFIT = 99

Class = tuple[int, ...]
"""By shelf colour: the smallest size among the members that it takes, or UNFIT."""


class _TooManyBranches(Exception):
    pass


class Packing:
    def __init__(self, piles: Piles) -> None:
        self._piles = piles
        coding = piles.coding
        colours = list(dict.fromkeys(taken for _, taken in coding.shelves))
        needs = [
            tuple(size if taken >> kind & 1 else UNFIT for taken in colours) for kind, size in enumerate(coding.size)
        ]
        classes = _classes(needs)
        places = sum(height for height, _ in coding.shelves) + len(coding.delivered)
        self._width = width = places.bit_length() + 1
        self._block = width * len(classes)
        self._phases = min(coding.end, MAX_PHASES)
        self._every_phase = sum(1 << phase * self._block for phase in range(self._phases))
        self._guards = self._ones([True] * len(classes)) << width - 1
        """The top bit of each field, which stays set for as long as its offers cover its members."""
        self._member = [self._ones([all(map(ge, need, each)) for each in classes]) for need in needs]
        self._open = {
            (taken, size): self._ones([each[colour] <= size for each in classes])
            for colour, taken in enumerate(colours)
            for size in {*coding.size, UNFIT - 1}
        }
        self._owed = self._members_by_phase(coding)
        self._most_free = _most_free(coding)
        self._highest = UNFIT
        self._branches_left = 0
        self._filled: list[int] = []
        self._offers: list[tuple[int, ...]] = []
        """By pile, and then by the number of boxes lifted from it."""
        self._gains: list[tuple[int, ...]] = []

    @property
    def bytes_per_pile(self) -> int:
        return 200 + self._block * self._phases * 3 // 4

    def never_fits(self) -> bool:
        """Whether at some task the boxes would not fit even if all of them were lifted."""
        self._catch_up()
        return bool(self._guards & ~sum((self._offers[pile][-1] for pile in self._piles.start), self._owed[0]))

    def lifts(self, stacks: tuple[int, ...], phase: int, ceiling: int) -> int:
        """The fewest lifts, or `ceiling` if that is lower. Where working it out takes too long, a lower number."""
        if phase >= self._phases:
            return 0
        self._catch_up()
        offers = self._offers
        total = self._owed[phase]
        for pile in stacks:
            total += offers[pile][0]
        short = self._guards & ~total
        if not short:
            return 0
        while (ceiling := min(ceiling, self._highest)) > 1:
            self._branches_left = MAX_BRANCHES
            try:
                return self._fewest(total, short, [self._gains[pile] for pile in stacks], ceiling)
            except _TooManyBranches:
                self._highest = ceiling - 1
        return ceiling

    def _fewest(self, total: int, short: int, gains: list[tuple[int, ...]], best: int) -> int:
        """Some pile has to make up the first shortfall: try each, and then rule it out for the rest."""
        self._branches_left -= 1
        if not self._branches_left:
            raise _TooManyBranches
        guard = short & -short
        field = guard - (guard >> self._width - 1)
        for index, ladder in enumerate(gains):
            lifted = 0
            for gain in ladder:
                lifted += 1
                if gain & field:
                    break
            else:
                continue
            if lifted < best:
                raised = total + gain if lifted == 1 else sum(ladder[:lifted], total)
                short = self._guards & ~raised
                if not short:
                    best = lifted
                elif lifted + 1 < best:
                    rest = gains[:]
                    rest[index] = ladder[lifted:]
                    best = lifted + self._fewest(raised, short, rest, best - lifted)
                gains[index] = ladder[: lifted - 1]
        return best

    def _catch_up(self) -> None:
        while len(self._offers) < len(self._piles.top):
            offers = self._offers_of(len(self._offers))
            self._offers.append(offers)
            self._gains.append(tuple(map(sub, offers[1:], offers)))

    def _offers_of(self, pile: int) -> tuple[int, ...]:
        piles = self._piles
        kind, below = piles.top[pile], piles.below[pile]
        size = UNFIT - 1 if kind == NONE else piles.coding.size[kind]
        filled = 0 if kind == NONE else self._filled[below] + self._member[kind]
        self._filled.append(filled)
        free = self._open[piles.colours[pile], size] * piles.room[pile]
        if kind == NONE:
            return (free,)
        under = self._offers[below]
        leaves = piles.coding.leaves[kind]
        until = self._before(leaves + 1)
        if piles.top_blocks[pile]:
            # Left in place past the order for a box beneath, it would make the pile useless.
            soonest = (piles.orders[pile] & -piles.orders[pile]).bit_length() - 1
            kept = (filled + free) & self._before(piles.coding.leaves[soonest])
        else:
            # Nothing can stand on a box as it is shipped. It takes a lift to be rid of it before, and none after.
            kept = (filled & until) + (free & self._before(leaves))
            later = [offer & ~until for offer in (*under, under[-1])]
            under = tuple(map(add, (kept, *(offer & until for offer in under)), later))
        stuck = until & self._before(bisect_right(self._most_free, piles.room[pile]))
        return tuple((kept & stuck) + (offer & ~stuck) for offer in under) if stuck else under

    def _members_by_phase(self, coding: Coding) -> list[int]:
        """For each current phase: the guards, less the members present at that task and at each later one."""
        present = sum(self._member[kind] for stack in coding.stacks for kind in stack)
        members = 0
        for phase in range(self._phases):
            if coding.delivered[phase] != NONE:
                present += self._member[coding.delivered[phase]]
            members += present & self._before(phase + 1) & ~self._before(phase)
            if coding.wanted[phase] != NONE:
                present -= self._member[coding.wanted[phase]]
        return [self._guards - (members & ~self._before(phase)) for phase in range(self._phases + 1)]

    def _before(self, phase: int) -> int:
        return (1 << min(phase, self._phases) * self._block) - 1

    def _ones(self, by_class: list[bool]) -> int:
        return sum(1 << index * self._width for index, wanted in enumerate(by_class) if wanted) * self._every_phase


def _most_free(coding: Coding) -> list[int]:
    """By phase: the most slots that have been free at once, then or earlier."""
    free = sum(height for height, _ in coding.shelves) - sum(map(len, coding.stacks))
    changes = (1 if kind == NONE else -1 for kind in coding.delivered[:-2])
    return list(accumulate(accumulate(changes, initial=free), max))


def _classes(needs: list[Class]) -> list[Class]:
    """The class of each kind and then their unions, the narrowest first: those leave the fewest piles to try."""
    singles = list(dict.fromkeys(needs))
    classes = singles[:]
    for each in classes:
        for single in singles:
            union = tuple(map(min, each, single))
            if len(classes) < MAX_CLASSES and union not in classes:
                classes.append(union)
    return sorted(classes, key=sum, reverse=True)
