"""Small pieces of text that several reports share."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from game.planner.model import Box, BoxRecord, Tags, Vector, printed_tags
from game.planner.model.geometry import TOLERANCE
from game.planner.reports.formats import tidy
from game.planner.reports.measures import METRIC, Unit

CUBIC_METRE = 1e6
SQUARE_METRE = 1e4
ORIENTATION_WORDS = {
    "^": "upright",
    "'": "upright, end on",
    "=": "tipped forward",
    "|": "tipped, on end",
    ">": "on end",
    "@": "on its side, end on",
}

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


def lines(texts: Iterable[str]) -> str:
    return "".join(f"{text}\n" for text in texts)


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def value_of(tags: Tags, key: str) -> str:
    return ";".join(tags.get(key, ()))


def _written_tags(tags: Tags) -> list[str]:
    """The tags as a plan would write them, without those that the planner adds itself."""
    return [tag.replace("#", "\\#") for tag in printed_tags(tags) if not tag.startswith("'")]


def tag_list(tags: Tags) -> str:
    return "#".join(_written_tags(tags))


def tagged_name(box: Box | BoxRecord) -> str:
    return "#".join([box.name, *_written_tags(box.tags)])


def size_text(size: Vector) -> str:
    """`60x45x8.5`."""
    return "x".join(str(tidy(side)) for side in size)


def exact_position(box: Box | BoxRecord) -> str:
    """Like the stocktake's position, but with fractions of a centimetre and no floating-point noise."""
    cells = [math.floor((start + TOLERANCE) / side) for start, side in zip(box.offset, box.extent, strict=True)]
    rests = [tidy(start - cell * side, 2) for start, cell, side in zip(box.offset, cells, box.extent, strict=True)]
    text = box.orientation + ":".join(str(cell + 1) for cell in cells)
    return text + "".join(f"+{rest}" for rest in rests) if any(rests) else text


def plain_position(box: Box | BoxRecord, unit: Unit = METRIC.length) -> str:
    """`60 cm along, 32 cm up`: for someone who stands at the shelf."""
    distances = (round(start / unit.family[unit.name]) for start in box.offset)
    ways = ("along", "back" if unit.name == "in" else "in", "up")
    parts = [f"{distance} {unit.name} {way}" for distance, way in zip(distances, ways, strict=True) if distance]
    return ", ".join(parts) or "front left"


def spaced_signs(orientations: Iterable[str]) -> str:
    return "".join(f"{sign} " for sign in orientations)


def compacted(names: Iterable[str]) -> list[str]:
    """Names that differ only in their last character, merged as `A[12]`."""
    endings = grouped(sorted(set(names)), lambda name: name[:-1])
    return [
        group[0] if len(group) == 1 else f"{stem}[{''.join(name[-1:] for name in group)}]"
        for stem, group in sorted(endings.items())
    ]
