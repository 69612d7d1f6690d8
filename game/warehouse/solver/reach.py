"""What each of many tasks would cost from one position, found for all of them in one breadth-first search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.warehouse.model import Delivery, Order, Puzzle, Task
from game.warehouse.solver.coding import encode
from game.warehouse.solver.piles import Piles

Stacks = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Reached:
    """A task, the fewest relocations that it needs, and the warehouse after one such way of doing it."""

    task: Task
    moves: int
    after: Puzzle


def dearest_tasks(puzzle: Puzzle, tasks: Sequence[Task], most: int, max_positions: int) -> Iterator[Reached]:
    """The tasks that can be done in `most` relocations or fewer: the dearest first, and otherwise in the order given.

    The puzzle's own tasks are ignored. The search stops early once it has met `max_positions`.
    """
    boxes = [box for stack in puzzle.stacks for box in stack]
    arrivals = [task for task in tasks if isinstance(task, Delivery)]
    # Ordering every box gives each a kind of its own: its index here. The deliveries need distinct numbers for that.
    numbered = [Delivery(replace(task.box, id=-1 - index)) for index, task in enumerate(arrivals)]
    coding = encode(replace(puzzle, tasks=(*(Order(box.id) for box in boxes), *numbered)))
    kinds: dict[Task, int] = {Order(box.id): kind for kind, box in enumerate(boxes)}
    kinds.update(zip(arrivals, coding.delivered[len(boxes) :], strict=False))
    piles = Piles(coding)
    found = _first_chances(piles, sum({1 << kinds[task] for task in tasks}), most, max_positions)
    for task in sorted((task for task in tasks if kinds[task] in found), key=lambda task: -found[kinds[task]][0]):
        kind = kinds[task]
        moves, stacks = found[kind]
        after = [[boxes[each] for each in piles.contents(pile)] for pile in stacks]
        if isinstance(task, Delivery):
            after[next(shelf for shelf, pile in enumerate(stacks) if piles.takes[pile] >> kind & 1)].append(task.box)
        else:
            after[[piles.top[pile] for pile in stacks].index(kind)].pop()
        yield Reached(task, moves, Puzzle(puzzle.shelves, tuple(map(tuple, after)), ()))


def _first_chances(piles: Piles, wanted: int, most: int, max_positions: int) -> dict[int, tuple[int, Stacks]]:
    """By kind: the moves until it is on top (if it is on a shelf) or has a place (if it is not), and the piles then."""
    top_bit, takes, arriving = piles.top_bit, piles.takes, ~piles.coding.ordered
    found = {}
    layer = [tuple(piles.start)]
    seen = set(layer)
    for moves in range(most + 1):
        for stacks in layer:
            chances = 0
            for pile in stacks:
                chances |= top_bit[pile] | takes[pile] & arriving
            while news := chances & wanted:
                kind = news.bit_length() - 1
                found[kind] = moves, stacks
                wanted ^= 1 << kind
        if not wanted or moves == most or len(seen) > max_positions:
            break
        layer = _next_layer(piles, layer, seen)
    return found


def _next_layer(piles: Piles, layer: list[Stacks], seen: set[Stacks]) -> list[Stacks]:
    top, top_bit, takes, below = piles.top, piles.top_bit, piles.takes, piles.below
    following = []
    for stacks in layer:
        for target, pile in enumerate(stacks):
            if taken := takes[pile]:
                for source, other in enumerate(stacks):
                    if taken & top_bit[other] and source != target:
                        changed = [*stacks]
                        changed[source], changed[target] = below[other], piles.put(pile, top[other])
                        if (after := tuple(changed)) not in seen:
                            seen.add(after)
                            following.append(after)
    return following
