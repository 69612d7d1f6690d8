"""Finds the least that tells some boxes from the others of their product on their shelf."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.planner.engine.sections.edits import boxes_called, tag_value
from game.planner.engine.tagging import SIZE_KEYS
from game.planner.model import ORIGIN, Box, Warehouse
from game.planner.placement.storage import is_heap as is_heap

TagValues = tuple[tuple[str, str | None], ...]


class Naming(NamedTuple):
    """What one line says of its boxes, besides their number and places. Whatever is empty need not be said."""

    name: str
    shelf: str
    content: str | None = None
    size: tuple[float, float, float] | None = None
    having: TagValues = ()
    each: str | None = None
    """The key of a tag, such as a barcode, that no two of them share."""


def is_in_heap(warehouse: Warehouse, box: Box) -> bool:
    return box.offset == ORIGIN and is_heap(warehouse, box.shelf)


class Namer:
    """For the warehouse as it is now. Make another once that has changed."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._namings: dict[Box, Naming] = {}
        self._alike: dict[Naming, list[Box]] = {}

    def naming(self, box: Box) -> Naming:
        if box not in self._namings:
            found = boxes_called(self._warehouse, box.name, self._warehouse.shelves_called(box.shelf.name))
            for other, naming in zip(found, _namings(found), strict=True):
                self._namings[other] = naming
                self._alike.setdefault(naming, []).append(other)
        return self._namings[box]

    def stand_ins(self, boxes: Iterable[Box]) -> dict[int, int]:
        """Nothing tells like boxes in a heap apart, so a line takes the first. By id, the swaps that make it so."""
        chosen: dict[Naming, dict[Box, None]] = {}
        for box in boxes:
            if is_in_heap(self._warehouse, box) and (naming := self.naming(box)).each is None:
                chosen.setdefault(naming, {})[box] = None
        swaps: dict[int, int] = {}
        for naming, wanted in chosen.items():
            first = self._alike[naming][: len(wanted)]
            passed_over, beyond = [box for box in first if box not in wanted], wanted.keys() - first
            swaps |= {old.id: new.id for old, new in zip(wanted, first, strict=True)}
            swaps |= {old.id: new for old, new in zip(passed_over, sorted(box.id for box in beyond), strict=True)}
        return swaps


def _namings(boxes: Sequence[Box]) -> Iterator[Naming]:
    first = boxes[0]
    contents, sizes = (len({getattr(box, field) for box in boxes}) > 1 for field in ("content", "size"))
    keys = _telling_keys(boxes)
    each = next((key for key in keys if _is_identifier(boxes, key)), None)
    for box in boxes:
        if each is not None:
            yield Naming(first.name, first.shelf.name, each=each)
        else:
            having = tuple((key, tag_value(box.tags, key)) for key in keys)
            content, size = box.content if contents else None, box.size if sizes else None
            yield Naming(first.name, first.shelf.name, content, size, having)


def _telling_keys(boxes: Sequence[Box]) -> list[str]:
    """Few keys that between them set apart all the boxes whose tags differ. Those with most values are tried first."""
    kinds = list({id(box.tags): box for box in boxes}.values())
    values = {
        key: [box.tags.get(key) for box in kinds]
        for key in {key for box in kinds for key in box.tags}
        if len(kinds) > 1 and key not in SIZE_KEYS
    }
    keys: list[str] = []
    told: list[object] = [(box.content, box.size) for box in kinds]
    for key in sorted(values, key=lambda key: (-len(set(values[key])), key != "barcode", key)):
        further: list[object] = list(zip(told, values[key], strict=True))
        if len(set(further)) > len(set(told)):
            keys, told = [*keys, key], further
    return keys


def _is_identifier(boxes: Sequence[Box], key: str) -> bool:
    """Two boxes of two lots are not known by their lots, since a corrected list may bring more of either."""
    values = {tag_value(box.tags, key) for box in boxes}
    return len(values) == len(boxes) > 2 and all(values)
