"""Finds the boxes of a shelf that stand in one another."""

from collections.abc import Iterable, Iterator

from game.planner.model import Box
from game.planner.model.geometry import TOLERANCE, overlap


def overlapping_pairs(boxes: Iterable[Box]) -> Iterator[tuple[Box, Box]]:
    """Sweeps along the shelf, so a box is only compared with those in its own column."""
    open_boxes: list[Box] = []
    left = None
    for box in sorted(boxes, key=lambda box: box.offset[0]):
        x, y, z = box.offset
        if x != left:
            left = x
            open_boxes = [other for other in open_boxes if other.far[0] > x + TOLERANCE]
        for other in open_boxes:
            if other.far[2] > z and other.far[1] > y and overlap(box.offset, box.far, other.offset, other.far):
                yield other, box
        open_boxes.append(box)
