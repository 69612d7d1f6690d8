"""Proves impossibility by solving easier puzzles, in which some kinds vanish as soon as they are on top.

Fewer boxes never make a puzzle harder, so if an easier one is impossible, so is the real one. When the vanishing
kinds are those free to wander between roomy shelves, only the few positions of the jammed corner are left to search.
"""

from itertools import combinations

from game.warehouse.solver.coding import NONE, Coding
from game.warehouse.solver.effort import Effort
from game.warehouse.solver.piles import Piles

MAX_VARIANTS = 24
Position = tuple[int, tuple[int, ...]]


class EasierPuzzles:
    def __init__(self, piles: Piles) -> None:
        self._piles = piles
        self._undecided = _vanishing_sets(piles.coding)

    def prove_impossible(self, allowance: int, effort: Effort) -> bool:
        """Search each easier puzzle for up to `allowance` positions. One that is solved is not tried again."""
        share = allowance // max(1, len(self._undecided))
        for vanishing in self._undecided[:]:
            solvable = self._solvable(vanishing, share, effort)
            if solvable is False:
                return True
            if solvable:
                self._undecided = [other for other in self._undecided if other & vanishing != vanishing]
        return False

    def _solvable(self, vanishing: int, allowance: int, effort: Effort) -> bool | None:
        end = self._piles.coding.end
        start = self._settle(0, self._piles.start[:], vanishing)
        seen = {start}
        waiting: list[list[Position]] = [[] for _ in range(end + 1)]
        waiting[start[0]].append(start)
        while not waiting[end]:
            latest = next((positions for positions in reversed(waiting) if positions), None)
            if latest is None:
                return False
            if len(seen) > allowance:
                return None
            following = self._following(latest.pop(), vanishing)
            for position in following:
                if position not in seen:
                    seen.add(position)
                    waiting[position[0]].append(position)
            effort.spend(len(following))
        return True

    def _following(self, position: Position, vanishing: int) -> list[Position]:
        piles = self._piles
        phase, stacks = position
        lifted = [(source, piles.top[pile]) for source, pile in enumerate(stacks)]
        following = []
        for source, kind in (*lifted, (NONE, piles.coding.delivered[phase])):
            for target, pile in enumerate(stacks):
                if kind != NONE and target != source and piles.takes[pile] >> kind & 1:
                    after = [*stacks]
                    after[target] = piles.put(pile, kind)
                    if source != NONE:
                        after[source] = piles.below[after[source]]
                    following.append(self._settle(phase + (source == NONE), after, vanishing))
        return following

    def _settle(self, phase: int, stacks: list[int], vanishing: int) -> Position:
        """Let boxes vanish and tasks be done for as long as that takes no choice."""
        piles, coding = self._piles, self._piles.coding
        while True:
            wanted, delivered = coding.wanted[phase], coding.delivered[phase]
            wanted_bit = 0 if wanted == NONE else 1 << wanted
            present = 0
            for index, pile in enumerate(stacks):
                while piles.top_bit[pile] & (vanishing | wanted_bit):
                    stacks[index] = pile = piles.below[pile]
                present |= piles.orders[pile]
            if not (wanted_bit & ~present or (delivered != NONE and vanishing >> delivered & 1)):
                return phase, tuple(sorted(stacks))
            phase += 1


def _vanishing_sets(coding: Coding) -> list[int]:
    """What one or two colours of shelf take, up to each size. The larger sets come first: they are quicker."""
    colours = list(dict.fromkeys(taken for _, taken in coding.shelves))
    everything = (1 << len(coding.size)) - 1
    by_colour = [everything, *colours, *(one | other for one, other in combinations(colours, 2))]
    by_size = [sum(1 << kind for kind, size in enumerate(coding.size) if size <= most) for most in set(coding.size)]
    sets = {colour & size for colour in by_colour for size in by_size} - {0, everything}
    return sorted(sets, key=lambda kinds: (-kinds.bit_count(), kinds))[:MAX_VARIANTS]
