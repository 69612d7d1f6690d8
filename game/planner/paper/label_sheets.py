"""What goes on the labels of shelves and cartons, and the sheets of sticky labels that shops sell."""

from collections.abc import Iterable
from typing import NamedTuple

from game.planner.model import Box, Shelf
from game.planner.reports.wording import plain_size, value_of

MM, INCH = 72 / 25.4, 72.0
CODES = {"code128": "Code 128", "qr": "QR"}
MOST_LABELS = 50_000


class LabelSheet(NamedTuple):
    """In points. The labels lie in the middle of the page, with no gap between rows."""

    paper: str
    columns: int
    rows: int
    width: float
    height: float
    gap: float
    sold_as: str

    @property
    def labels(self) -> int:
        return self.columns * self.rows

    @property
    def size_text(self) -> str:
        unit, name = (MM, "mm") if self.paper == "a4" else (INCH, "in")
        return f"{self.width / unit:.4g} × {self.height / unit:.4g} {name}"


SHEETS = (
    LabelSheet("a4", 2, 7, 99.1 * MM, 38.1 * MM, 2.5 * MM, "L7163"),
    LabelSheet("a4", 2, 4, 99.1 * MM, 67.7 * MM, 2.5 * MM, "L7165"),
    LabelSheet("a4", 3, 7, 63.5 * MM, 38.1 * MM, 2.54 * MM, "L7160"),
    LabelSheet("a4", 3, 8, 63.5 * MM, 33.9 * MM, 2.54 * MM, "L7159"),
    LabelSheet("letter", 2, 5, 4 * INCH, 2 * INCH, 0.1875 * INCH, "5163"),
    LabelSheet("letter", 2, 3, 4 * INCH, 10 / 3 * INCH, 0.1875 * INCH, "5164"),
    LabelSheet("letter", 3, 10, 2.625 * INCH, 1 * INCH, 0.125 * INCH, "5160"),
)
"""The first of each paper is its default."""


class Sticker(NamedTuple):
    code: str
    """What a scanner types, which is also the label's large text."""
    details: tuple[str, ...] = ()


def sheets_of(paper: str) -> dict[int, LabelSheet]:
    """By their number of labels, with the default first."""
    return {sheet.labels: sheet for sheet in SHEETS if sheet.paper == paper}


def shelf_stickers(shelves: Iterable[Shelf]) -> list[Sticker]:
    loads = ((shelf, value_of(shelf.tags, "max-kg")) for shelf in shelves)
    return [Sticker(shelf.name, (f"At most {load} kg",) * bool(load)) for shelf, load in loads]


def box_stickers(boxes: Iterable[Box]) -> list[Sticker]:
    return [Sticker(box.name, tuple(filter(None, (value_of(box.tags, "description"), _facts(box))))) for box in boxes]


def _facts(box: Box) -> str:
    weight, pack = value_of(box.tags, "kg"), value_of(box.tags, "pack")
    return "  ·  ".join(filter(None, (pack and f"{pack} pieces", weight and f"{weight} kg", plain_size(box.size))))
