"""The positions of one puzzle as the searches see them, the steps between them, and the bound on what remains."""

from typing import TypeAlias

from game.warehouse import rules
from game.warehouse.solver.coding import NONE, Coding
from game.warehouse.solver.layers import Layers
from game.warehouse.solver.packing import Packing
from game.warehouse.solver.piles import Piles

DOCK = -1

Node: TypeAlias = tuple[tuple[int, ...], int, int, int, int, "Node | None"]
"""Sorted piles, phase, moves made, moves made plus blockers, the pile that a box has just landed on, and parent.

A plain tuple, because making one takes a fifth of the time of a named one.
"""

Step = tuple[Node, int, int]
"""A node, the index of the pile to take from (or DOCK), and the index of the pile to put on."""

Estimate = tuple[int, int, list[int]]
"""The two bounds on moves beyond the blockers (lifts and layers), and the piles of the uppermost layer."""


class Space:
    def __init__(self, coding: Coding) -> None:
        self.coding = coding
        self.end = coding.end
        self.piles = Piles(coding)
        self.packing = Packing(self.piles)
        # Each bound is used only where it tends to save more time than it takes.
        deliveries = sum(kind != NONE for kind in coding.delivered)
        mostly_ordered = 2 * coding.ordered.bit_length() > deliveries + sum(map(len, coding.stacks))
        self._weighs_room = not coding.is_uniform or deliveries > 0
        self._layers = Layers(self.piles) if coding.is_uniform or mostly_ordered else None
        stacks = self.piles.start[:]
        phase = self.ship(stacks, 0)
        blockers = sum(self.piles.blockers[pile] for pile in stacks)
        self.root: Node = (tuple(sorted(stacks)), phase, 0, blockers, NONE, None)

    @property
    def memory(self) -> int:
        """Roughly how many bytes the tables take."""
        per_pile = 500 + len(self.coding.size) // 2 + (self.packing.bytes_per_pile if self._weighs_room else 0)
        remembered = self._layers.remembered if self._layers else 0
        return len(self.piles) * per_pile + remembered * (130 + 8 * len(self.root[0]))

    def ship(self, stacks: list[int], phase: int, log: list[str] | None = None) -> int:
        """Ship for as long as the ordered box is on top, which is never a mistake. Returns the new phase."""
        top, wanted = self.piles.top, self.coding.wanted
        while (kind := wanted[phase]) != NONE:
            for index, pile in enumerate(stacks):
                if top[pile] == kind:
                    stacks[index] = self.piles.below[pile]
                    if log is not None:
                        log.append(rules.ship(index))
                    phase += 1
                    break
            else:
                break
        return phase

    def take(self, node: Node, source: int, target: int) -> Node:
        """The node after a step."""
        piles = self.piles
        parent_stacks, began, moves, floor, _, _ = node
        stacks = [*parent_stacks]
        if source == DOCK:
            kind = self.coding.delivered[began]
        else:
            pile = stacks[source]
            kind = piles.top[pile]
            stacks[source] = bared = piles.below[pile]
            moves += 1
            floor += not piles.top_blocks[pile]
        pile = stacks[target]
        stacks[target] = landed = piles.above[pile].get(kind) or piles.put(pile, kind)
        floor += piles.top_blocks[landed]
        phase = began + (source == DOCK)
        if source == DOCK or piles.top[bared] == self.coding.wanted[phase]:
            shipped = self.ship(stacks, phase)
            if shipped != phase:
                phase, landed = shipped, NONE
        stacks.sort()
        return (tuple(stacks), phase, moves, floor, landed, node)

    def estimate(self, node: Node, ceiling: int) -> Estimate:
        """The bounds are only worked out as far as it takes to see whether they reach `ceiling`."""
        stacks = node[0]
        layers, uppermost = self._layers.count(stacks) if self._layers else (0, [])
        lifts = self.packing.lifts(stacks, node[1], ceiling) if self._weighs_room and layers < ceiling else 0
        return lifts, layers, uppermost

    def steps(self, node: Node, estimate: Estimate) -> list[tuple[int, Step]]:
        """Every step worth taking, each with a lower bound on the total moves of a solution that takes it."""
        piles = self.piles
        takes, welcomes, top_bit, top_blocks = piles.takes, piles.welcomes, piles.top_bit, piles.top_blocks
        stacks, phase, _, floor, landed, _ = node
        lifts, layers, uppermost = estimate
        lifted = []
        previous = NONE
        for source, pile in enumerate(stacks):
            # Moving the box that has just landed is never better than putting it there in the first place.
            if pile != previous and pile != landed and top_bit[pile]:
                layers_left = layers - (layers > 0 and uppermost[source] == pile)
                if top_blocks[pile]:
                    bound = floor + (lifts if lifts > layers_left else layers_left)
                else:
                    bound = floor + (lifts if lifts > layers_left else layers_left + 1)
                lifted.append((source, top_bit[pile], bound))
            previous = pile
        if self.coding.delivered[phase] != NONE:
            lifted.append((DOCK, 1 << self.coding.delivered[phase], floor + max(lifts, layers)))
        steps = []
        last = len(stacks) - 1
        for target, pile in enumerate(stacks):
            # Of equal piles the first is the source and the last is the target, so one can go onto its twin.
            if (taken := takes[pile]) and (target == last or stacks[target + 1] != pile):
                welcome = welcomes[pile]
                for source, bit, bound in lifted:
                    if taken & bit and source != target:
                        steps.append((bound if welcome & bit else bound + 1, (node, source, target)))
        return steps

    def actions(self, goal: Node) -> list[str]:
        """The path to a node, as actions on the puzzle's own shelves."""
        path = []
        node: Node | None = goal
        while node is not None:
            path.append(node)
            node = node[5]
        stacks = self.piles.start[:]
        actions: list[str] = []
        self.ship(stacks, 0, actions)
        for node in reversed(path[:-1]):
            stacks = self._replay(stacks, node, actions)
        return actions

    def _replay(self, stacks: list[int], node: Node, actions: list[str]) -> list[int]:
        """Find and log the step that leads from unsorted piles to `node`."""
        parent = node[5]
        assert parent is not None
        _, source, target = next(step for _, step in self.steps(parent, (0, 0, [])) if self.take(*step)[:3] == node[:3])
        shelves = sorted(range(len(stacks)), key=stacks.__getitem__)
        phase, target = parent[1], shelves[target]
        if source == DOCK:
            kind, phase = self.coding.delivered[phase], phase + 1
            actions.append(rules.shelve(target))
        else:
            source = shelves[source]
            kind, stacks[source] = self.piles.top[stacks[source]], self.piles.below[stacks[source]]
            actions.append(rules.move(source, target))
        stacks[target] = self.piles.put(stacks[target], kind)
        self.ship(stacks, phase, actions)
        return stacks
