"""Finds boxes and shelves from what has been typed so far."""

from itertools import chain
from typing import NamedTuple

from game.planner.engine.selection import matching_boxes, select_boxes, select_shelves
from game.planner.faults import Fault
from game.planner.model import Box, Shelf, Warehouse
from game.planner.syntax.selectors import literal, parse_selector

SIZE_TAGS = ("'l", "'w", "'h")
SELECTOR_SIGNS = frozenset("#^|*?[]<>!=\\")


class Found(NamedTuple):
    """The result of a search, in no particular order."""

    text: str = ""
    boxes: tuple[Box, ...] = ()
    shelves: tuple[Shelf, ...] = ()
    """Those that were asked for by name or tag, empty ones too."""
    loose: bool = False
    """Whether the text selected nothing as a selector, and was looked for as part of a name or tag instead."""
    error: str = ""

    @property
    def active(self) -> bool:
        """Whether everything else should be dimmed."""
        return bool(self.text) and not self.error

    @property
    def selector(self) -> str | None:
        """The selector of exactly these boxes, if there is one."""
        return self.text if self.active and not self.loose else None


def search(warehouse: Warehouse, text: str) -> Found:
    text = text.strip()
    if not text:
        return Found()
    try:
        selector = parse_selector(text)
        boxes = (select_boxes if selector.is_numbered else matching_boxes)(warehouse, selector)
        shelves = select_shelves(warehouse, selector) if text.startswith(("/", "!/")) else []
    except Fault as fault:
        return Found(text, error=fault.message)
    if boxes or shelves or not SELECTOR_SIGNS.isdisjoint(text):
        return Found(text, tuple(boxes), tuple(shelves))
    return _containing(warehouse, text)


def box_side(name: str) -> str:
    """The pattern for exactly this style, key or value, before the `/` of a selector."""
    return literal(name).replace("/", "\\/")


def tag_selector(item: Box | Shelf, key: str) -> str:
    """Selects the boxes, or the shelves, that have this tag as the item has it."""
    exactly = box_side if isinstance(item, Box) else literal
    values = ";".join(map(exactly, item.tags[key]))
    return f"{'/' * isinstance(item, Shelf)}#{exactly(key)}{'=' * bool(item.tags[key])}{values}"


def _containing(warehouse: Warehouse, text: str) -> Found:
    """A half-typed style, a shelf without its `/`, or a barcode: what people type before they know selectors."""
    part = text.casefold().removeprefix("/")
    shelves = [shelf for shelf in warehouse.shelves.values() if part in shelf.name.casefold()]
    every = () if text.startswith("/") else warehouse.boxes.values()
    boxes = {box.id: box for box in every if part in box.name.casefold()}
    for shelf in shelves:
        boxes.update(shelf.boxes)
    if not boxes and not shelves:
        boxes = {box.id: box for box in every if part in _tag_words(box)}
    return Found(text, tuple(boxes.values()), tuple(shelves), loose=True)


def _tag_words(box: Box) -> str:
    return "\n".join(chain(box.tags, *box.tags.values())).casefold()
