"""An order in which boxes can be moved one at a time, so that none is taken from, or put, under or behind another."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from game.planner.model.geometry import TOLERANCE
from game.planner.placement.stacking import Solid, is_above, is_before, shares

MOST_IN_A_COLUMN = 400
"""With more moving boxes over one stretch of a shelf, each is compared only with those nearest in the order."""

Stand = tuple[Hashable, Solid]
"""A shelf, and a box's place on it."""
Part = Literal["whole", "set aside", "put back"]


class Carry(NamedTuple):
    """None is a place where nothing is in the way: a heap, or outside the warehouse."""

    source: Stand | None
    target: Stand | None
    stop: int = 0
    """Carries of one stop are kept together where they can be. Stops come in rising order."""


def in_order(carries: Sequence[Carry]) -> list[tuple[int, Part]]:
    """The carries' indexes, as near to the given order as is possible.

    Where boxes wait for one another in a ring, one is set aside on the floor and put back later.
    """
    # Event 2n is the lifting of box n, and 2n + 1 its putting down.
    followers: list[list[int]] = [[] for _ in range(2 * len(carries))]
    leaders: list[list[int]] = [[] for _ in followers]
    waits = [0] * len(followers)
    for earlier, later in _precedences(carries):
        followers[earlier].append(later)
        leaders[later].append(earlier)
        waits[later] += 1
    done = [False] * len(followers)
    order: list[tuple[int, Part]] = []
    ahead = [index for index in range(len(carries)) if not waits[2 * index] + waits[2 * index + 1]]
    behind: list[int] = []
    stop = first = 0

    def happen(event: int) -> None:
        done[event] = True
        for later in followers[event]:
            waits[later] -= 1
            index = later // 2
            if not done[2 * index + 1] and not waits[2 * index] + waits[2 * index + 1]:
                heappush(ahead if carries[index].stop >= stop else behind, index)

    while True:
        if not ahead:
            ahead, behind = behind, []
        while first < len(carries) and done[2 * first + 1]:
            first += 1
        if ahead:
            index = heappop(ahead)
        elif first == len(carries):
            return order
        elif (aside := _in_a_ring(first, done, leaders)) is not None:
            order.append((aside, "set aside"))
            happen(2 * aside)
            continue
        else:
            index = first  # Boxes that overlap, or lock one another in, allow no right order.
        if not done[2 * index + 1]:
            stop, was_aside = carries[index].stop, done[2 * index]
            order.append((index, "put back" if was_aside else "whole"))
            done[2 * index + 1] = True
            for event in range(2 * index + was_aside, 2 * index + 2):
                happen(event)


def lifting_order(boxes: Iterable[Solid]) -> list[Solid]:
    """Boxes of one shelf, from the right, each before those that it is over or in front of."""
    boxes = sorted(boxes, key=lambda box: (-box.near[0], box.near[1], -box.near[2]))
    return [boxes[index] for index, _ in in_order([Carry((0, box), None) for box in boxes])]


def _in_a_ring(start: int, done: list[bool], leaders: list[list[int]]) -> int | None:
    """Follows what a carry waits for until that comes round. Gives a box of the ring that can be lifted, if any."""
    seen: dict[int, int] = {}
    path: list[int] = []
    event = 2 * start + 1
    while event not in seen:
        seen[event] = len(path)
        path.append(event)
        lift = event - event % 2
        for each in (lift, lift + 1):
            while leaders[each] and done[leaders[each][-1]]:
                leaders[each].pop()
        if not (awaited := (not done[lift] and leaders[lift]) or leaders[lift + 1]):
            return None
        event = awaited[-1]
    return min((each // 2 for each in path[seen[event] :] if not each % 2 and not leaders[each]), default=None)


def _precedences(carries: Sequence[Carry]) -> Iterator[tuple[int, int]]:
    """Pairs of events, of which the first must happen before the second."""
    shelves: dict[Hashable, list[tuple[int, Solid]]] = {}
    for index, carry in enumerate(carries):
        for event, stand in enumerate((carry.source, carry.target), 2 * index):
            if stand:
                shelves.setdefault(stand[0], []).append((event, stand[1]))
    for events in shelves.values():
        column: list[tuple[int, Solid]] = []
        for event, box in sorted(events, key=lambda each: each[1].near):
            column = [each for each in column[-MOST_IN_A_COLUMN:] if each[1].far[0] > box.near[0] + TOLERANCE]
            for other_event, other in column:
                if event // 2 == other_event // 2 or not (shares(box, other, 1) or shares(box, other, 2)):
                    continue
                if event % 2 != other_event % 2 or is_above(box, other) or is_before(box, other):
                    yield (other_event, event) if event % 2 else (event, other_event)
                elif is_above(other, box) or is_before(other, box):
                    yield (event, other_event) if event % 2 else (other_event, event)
            column.append((event, box))
