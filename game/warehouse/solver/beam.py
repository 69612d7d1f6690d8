"""Beam search: good solutions quickly, with no proof. They answer when time runs out, and let A* stop sooner."""

from operator import itemgetter

from game.warehouse.solver.effort import Effort
from game.warehouse.solver.space import DOCK, Estimate, Node, Space, Step

CANDIDATES = 4
"""How many steps are bounded properly for each place in the beam."""
MOST_LIFTS = 4


def beam_search(space: Space, width: int, known: int, effort: Effort) -> Node | None:
    """A solution of fewer than `known` moves, if keeping the best `width` positions at each step finds one."""
    best = None
    seen = {space.root[:2]: 0}
    beam = [(space.root, space.estimate(space.root, MOST_LIFTS))]
    patience = stall = 20 + 2 * width
    furthest = (0, -known)
    while beam and patience:
        ranked: list[tuple[tuple[int, int, int], Node, Estimate]] = []
        for step in _promising(space, beam, known, effort):
            node = space.take(*step)
            stacks, phase, moves, floor, _, _ = node
            if seen.get((stacks, phase), known) <= moves or floor >= known:
                continue
            seen[stacks, phase] = moves
            if phase == space.end:
                best, known = node, moves
                continue
            estimate = space.estimate(node, MOST_LIFTS)
            least = floor + max(estimate[0], estimate[1])
            if least < known:
                ranked.append(((least, -phase, _cover(space, node)), node, estimate))
            effort.spend(1)
            if len(ranked) >= CANDIDATES * width + len(stacks):
                break
        ranked.sort(key=itemgetter(0))
        beam = [(node, estimate) for _, node, estimate in ranked[:width]]
        reached = max(((node[1], node[2] - node[3]) for node, _ in beam), default=furthest)
        patience = stall if reached > furthest else patience - 1
        furthest = max(furthest, reached)
    return best


def _promising(space: Space, beam: list[tuple[Node, Estimate]], known: int, effort: Effort) -> list[Step]:
    """The steps from the beam: by bound, then those that work on the task in hand, then the snuggest fit."""
    piles = space.piles
    rated = []
    for node, estimate in beam:
        stacks, wanted = node[0], space.coding.wanted[node[1]]
        for least, step in space.steps(node, estimate):
            if least < known:
                _, source, target = step
                on_task = source == DOCK or (wanted >= 0 and piles.orders[stacks[source]] >> wanted & 1)
                rated.append(((least, not on_task, piles.welcomes[stacks[target]].bit_count()), step))
        effort.spend(1)
    rated.sort(key=itemgetter(0))
    return [step for _, step in rated]


def _cover(space: Space, node: Node) -> int:
    """How many boxes stand on the one that is ordered now."""
    piles, wanted = space.piles, space.coding.wanted[node[1]]
    count = 0
    for pile in node[0]:
        while wanted >= 0 and piles.orders[pile] >> wanted & 1 and piles.top[pile] != wanted:
            count, pile = count + 1, piles.below[pile]
    return count
