"""Lines that have not been applied yet, as the autosave holds them, so that an hour of scanning survives a crash."""

import json
from collections.abc import Sequence
from typing import Any

from game.core.reading.documents import Node
from game.core.reading.text import MIB
from game.planner import limits
from game.planner.stockwork.entries import Entry
from game.planner.stockwork.receipts import Batch

_FIELDS = ("name", "cartons", "pieces", "pack", "content", "shelf", "size", "tags", "allowed", "batch")
MOST_BYTES = MIB
"""More than this has come from a file, which can be read again. It would slow every autosave."""


def describe_lines(entries: Sequence[Entry]) -> list[dict[str, Any]]:
    lines = [{key: value for key in _FIELDS if (value := getattr(each, key)) or value == 0} for each in entries]
    return lines if len(json.dumps(lines)) <= MOST_BYTES else []


def read_lines(node: Node) -> tuple[Entry, ...]:
    """Raises InputError."""
    return tuple(map(_entry, node.entries()))


def _entry(line: Node) -> Entry:
    given = dict(line.items())

    def text(key: str) -> str:
        return given[key].text() if key in given else ""

    def number(key: str, low: int = 0) -> int | None:
        return given[key].integer(low) if key in given else None

    def three(key: str) -> tuple[Node, Node, Node]:
        if len(parts := given[key].entries()) != 3:
            raise given[key].error(f"{given[key].label} must have three parts")
        return parts[0], parts[1], parts[2]

    size = None
    if "size" in given:
        length, width, height = (side.number(0, limits.SIZE) for side in three("size"))
        size = length, width, height
    return Entry(
        *(line["name"].text(), number("cartons"), number("pieces"), number("pack", 1), text("content"), text("shelf")),
        size,
        {key: value.text() for key, value in given["tags"].items()} if "tags" in given else {},
        text("allowed"),
        Batch(*(part.text() for part in three("batch"))) if "batch" in given else None,
    )
