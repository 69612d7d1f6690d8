"""Which lines of a proposal cannot be carried out without which others."""

from collections.abc import Iterable, Sequence

from game.planner.model import Warehouse, turn
from game.planner.model.geometry import TOLERANCE
from game.planner.slotting.layout import Line

_Spans = dict[int, list[tuple[float, float]]]
"""By shelf, stretches of its length."""


class Needs:
    def __init__(self, warehouse: Warehouse, lines: Sequence[Line]) -> None:
        self._warehouse = warehouse
        self._taken: dict[Line, _Spans] = {}
        self._filled: dict[Line, _Spans] = {}
        self._near: dict[int, dict[Line, None]] = {}
        heaps = {warehouse.error_shelf, warehouse.pending_shelf}
        for line in lines:
            taken, filled = self._taken.setdefault(line, {}), self._filled.setdefault(line, {})
            for key, shelf, (x, _, _), orientation in line.placings:
                box = warehouse.boxes[key]
                filled.setdefault(shelf, []).append((x, x + turn(box.size, orientation)[0]))
                if box.shelf not in heaps:
                    taken.setdefault(box.shelf.id, []).append((box.offset[0], box.far[0]))
            for shelf in (*taken, *filled):
                self._near.setdefault(shelf, {})[line] = None

    def of(self, lines: Iterable[Line]) -> set[Line]:
        """These lines, and all that make room for them, share a stack with their boxes, or are topped up by them."""
        found, queue = set(lines), list(lines)
        while queue:
            line = queue.pop()
            for shelf in (*self._taken[line], line.shelf):
                needed = [other for other in self._near[shelf] if other not in found and self._needs(line, other)]
                found.update(needed)
                queue += needed
        return found

    def _needs(self, line: Line, other: Line) -> bool:
        taken, filled = self._taken, self._filled
        if line.shelf in taken[other] and "max-kg" in self._warehouse.shelves[line.shelf].tags:
            return True
        return (
            _meet(filled[line], taken[other]) or _meet(taken[line], taken[other]) or _meet(filled[line], filled[other])
        )


def _meet(one: _Spans, other: _Spans) -> bool:
    return any(
        left < other_right - TOLERANCE and other_left < right - TOLERANCE
        for shelf in one.keys() & other.keys()
        for left, right in set(one[shelf])
        for other_left, other_right in set(other[shelf])
    )
