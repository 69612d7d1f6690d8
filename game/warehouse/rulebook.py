"""The rule tables: which sizes stack, and which shelves take which colours."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.core.reading.documents import Node, read_document
from game.core.saving.paths import data_path
from game.core.saving.storage import format_of

FORMAT = 1
TALLEST_SHELF = 9
MAX_NAMES = 16


@dataclass(frozen=True, slots=True)
class Rulebook:
    sizes: tuple[str, ...]
    """From the smallest up."""
    box_colours: tuple[str, ...]
    shelf_colours: Mapping[str, tuple[str, ...]]
    """The box colours that each colour of shelf takes."""
    shelf_heights: tuple[int, ...]

    def takes(self, shelf_colour: str, box_colour: str) -> bool:
        return box_colour in self.shelf_colours[shelf_colour]

    def supports(self, lower_size: str, upper_size: str) -> bool:
        return self.sizes.index(lower_size) >= self.sizes.index(upper_size)


@cache
def rulebook() -> Rulebook:
    return read_rulebook(data_path("warehouse", "rules.yaml"))


def read_rulebook(path: Path) -> Rulebook:
    document = read_document(path)
    format_of(document, FORMAT)
    box_colours = _names(document["box_colours"])
    shelf_colours = {
        name.lower(): tuple(entry.choice(box_colours) for entry in _some(taken))
        for name, taken in document["shelf_colours"].items()
    }
    if not 1 <= len(shelf_colours) <= MAX_NAMES:
        raise document["shelf_colours"].error(f"there must be 1 to {MAX_NAMES} shelf colours")
    heights = tuple(entry.integer(1, TALLEST_SHELF) for entry in _some(document["shelf_heights"]))
    return Rulebook(_names(document["sizes"]), box_colours, shelf_colours, heights)


def _some(node: Node) -> list[Node]:
    entries = node.entries(MAX_NAMES)
    if not entries:
        raise node.error(f"{node.label} is empty")
    return entries


def _names(node: Node) -> tuple[str, ...]:
    names: list[str] = []
    for entry in _some(node):
        name = entry.text().strip().lower()
        if not name.isalpha():
            raise entry.error(f"{entry.label} must be one word")
        if name in names:
            raise entry.error(f"`{name}` is listed twice")
        names.append(name)
    return tuple(names)
