"""Finds boxes and shelves from what has been typed so far."""

from functools import cache
from itertools import chain
from typing import NamedTuple

from game.core.problems import suggest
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
    # A list may name a product `A|B`, which as a selector would find others.
    if not SELECTOR_SIGNS.isdisjoint(text) and (named := _scanned(warehouse, text)):
        return named
    try:
        selector = parse_selector(text)
        boxes = (select_boxes if selector.is_numbered else matching_boxes)(warehouse, selector)
        shelves = select_shelves(warehouse, selector) if text.startswith(("/", "!/")) else []
        found = Found(text, tuple(boxes), tuple(shelves))
    except Fault as fault:
        found = Found(text, error=fault.message)
    if found.boxes or found.shelves:
        return found
    plain = _scanned(warehouse, text) or _containing(warehouse, text)
    return plain if plain.boxes or plain.shelves or (SELECTOR_SIGNS.isdisjoint(text) and not found.error) else found


def near_match(warehouse: Warehouse, text: str) -> str:
    """The words "did you mean ...?" for a search that found nothing, or ""."""
    products = {box.name for box in warehouse.boxes.values()}
    return suggest(text, sorted(products) + [shelf.name for shelf in warehouse.shelves.values()])


def box_side(name: str) -> str:
    """The pattern for exactly this style, key or value, before the `/` of a selector."""
    return literal(name).replace("/", "\\/")


def tag_selector(item: Box | Shelf, key: str) -> str:
    """Selects the boxes, or the shelves, that have this tag as the item has it."""
    exactly = box_side if isinstance(item, Box) else literal
    values = ";".join(map(exactly, item.tags[key]))
    return f"{'/' * isinstance(item, Shelf)}#{exactly(key)}{'=' * bool(item.tags[key])}{values}"


def _scanned(warehouse: Warehouse, text: str) -> Found | None:
    """What a label or a barcode names in full, even if that is also part of other names."""
    name = text.casefold()
    if shelves := [shelf for shelf in warehouse.shelves.values() if shelf.name.casefold() == name]:
        return Found(text, tuple(box for shelf in shelves for box in shelf.boxes.values()), tuple(shelves), loose=True)
    # One scanner types a UPC with 12 digits, and the next the same code as an EAN, with a 0 before it.
    codes = {text, *(text.lstrip("0").zfill(length) for length in (12, 13, 14) if text.isdecimal() and len(text) > 11)}
    barcodes = warehouse.box_tags.groups("barcode")
    boxes = [box for code in codes for box in barcodes.get((code,), {}).values()]
    for style, group in warehouse.styles.groups.items():
        if name.startswith(style.casefold()):
            boxes += [box for box in group.values() if box.name.casefold() == name]
    return Found(text, tuple(dict.fromkeys(boxes)), loose=True) if boxes else None


def _containing(warehouse: Warehouse, text: str) -> Found:
    """Part of a name, words of a description or part of a tag: what people type before they know selectors."""
    part = text.casefold().removeprefix("/")
    words = part.split()

    @cache
    def is_meant(style: str, content: str, description: tuple[str, ...]) -> bool:
        known = "\n".join((f"{style}-{content}" if content else style, *description)).casefold()
        return all(map(known.__contains__, words))

    shelves = [shelf for shelf in warehouse.shelves.values() if part in shelf.name.casefold()]
    every = () if text.startswith("/") else warehouse.boxes.values()
    boxes = {box.id: box for box in every if is_meant(box.style, box.content, box.tags.get("description", ()))}
    for shelf in shelves:
        boxes.update(shelf.boxes)
    if not boxes and not shelves and SELECTOR_SIGNS.isdisjoint(text):
        boxes = {box.id: box for box in every if part in _tag_words(box)}
    return Found(text, tuple(boxes.values()), tuple(shelves), loose=True)


def _tag_words(box: Box) -> str:
    return "\n".join(chain(box.tags, *box.tags.values())).casefold()
