"""Finds, in a long list of shelves, those that may still have room for a box, without looking at the full ones."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from game.planner.model import Shelf, Vector, turn
from game.planner.model.geometry import TOLERANCE, Option
from game.planner.placement.regions import origins, staircase
from game.planner.syntax.locations import Modes

_Room = tuple[float, ...]
"""The most length and height of any upright free region, the same for any flat one, and the most depth."""
_UNKNOWN: _Room = (inf,) * 5
_NONE: _Room = (-1.0,) * 5


class Need(NamedTuple):
    """The least that a region must offer for one box."""

    faces: set[tuple[float, float]]
    """Length and height, for each way in which it may stand."""
    depth: float

    @staticmethod
    def of(size: Vector, options: Iterable[Option]) -> "Need":
        faces, depth = set(), inf
        for option in options:
            a, b, c = turn(size, option.orientation)
            faces |= {(a, c), (c, a)} if option.may_mix else {(a, c)}
            depth = min(depth, -inf if option.least_depth else b)
        return Need(faces, depth)


class Vacancies:
    """A binary tree over the shelves, in which each node knows the most room that any shelf under it has.

    A figure may be too high, since adding boxes tells it nothing: it is put right when its shelf is next found.
    """

    def __init__(self, shelves: Sequence[Shelf], modes: Modes) -> None:
        self._shelves, self._modes = shelves, modes
        self._first_leaf = 1 << (len(shelves) - 1).bit_length()
        self._leaves = dict(zip(shelves, range(self._first_leaf, 2 * self._first_leaf), strict=False))
        self._rooms = [_UNKNOWN] * (self._first_leaf + len(shelves)) + [_NONE] * (self._first_leaf - len(shelves))
        for node in range(self._first_leaf - 1, 0, -1):
            self._rooms[node] = self._rooms[2 * node]

    def reopen(self, shelves: Iterable[Shelf]) -> None:
        """These may have gained room."""
        for shelf in self._leaves.keys() & shelves:
            self._set(self._leaves[shelf], _UNKNOWN)

    def meeting(self, need: Need) -> Iterator[Shelf]:
        """In order. Every shelf with room is among them."""
        rooms, (faces, depth), waiting = self._rooms, need, [1]
        while waiting:
            node = waiting.pop()
            tall_length, tall_height, flat_length, flat_height, deepest = rooms[node]
            for a, c in faces if depth <= deepest else ():
                if (a <= tall_length and c <= tall_height) or (a <= flat_length and c <= flat_height):
                    break
            else:
                continue
            if node < self._first_leaf:
                waiting += (2 * node + 1, 2 * node)
            elif (room := self._room(shelf := self._shelves[node - self._first_leaf])) == rooms[node]:
                yield shelf
            else:
                self._set(node, room)
                waiting.append(node)

    def roomiest(self) -> list[Shelf]:
        """The shelf with the most room by each measure."""
        found = []
        for measure in range(len(_NONE)):
            node = 1
            while node < self._first_leaf:
                node = 2 * node + (self._rooms[2 * node][measure] < self._rooms[node][measure])
            found.append(self._shelves[node - self._first_leaf])
        return found

    def _room(self, shelf: Shelf) -> _Room:
        # The corner that `best` or `cornerN` picks moves about as boxes are added, but the staircase only grows.
        modes = tuple(mode for mode in self._modes if mode in ("right", "above", "behind"))
        starts = origins(shelf, modes) if modes == self._modes else (*origins(shelf, modes), *staircase(shelf))
        (length, depth, height), room = shelf.max, [0.0] * 5
        for x, y, z in starts:
            if x <= shelf.min[0] + TOLERANCE and z <= shelf.min[2] + TOLERANCE:
                along, up = length - x + TOLERANCE, height - z + TOLERANCE
                first = 0 if along < up else 2
                room[first], room[first + 1] = max(room[first], along), max(room[first + 1], up)
                room[4] = max(room[4], depth - y + TOLERANCE)
        return tuple(room)

    def _set(self, node: int, room: _Room) -> None:
        rooms = self._rooms
        while node and rooms[node] != room:
            rooms[node] = room
            room = tuple(map(max, room, rooms[node ^ 1]))
            node //= 2
