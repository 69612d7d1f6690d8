"""What goes on the labels of shelves and cartons, and the sheets of sticky labels that shops sell."""

from collections.abc import Iterable
from typing import NamedTuple

from game.planner.model import Box, Shelf, Tags
from game.planner.placement.stacking import amount
from game.planner.reports.measures import METRIC, Units
from game.planner.reports.wording import value_of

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


def shelf_stickers(shelves: Iterable[Shelf], units: Units = METRIC) -> list[Sticker]:
    loads = ((shelf, _weight(shelf.tags, "max-kg", units)) for shelf in shelves)
    return [Sticker(shelf.name, (f"At most {load}",) * bool(load)) for shelf, load in loads]


def box_stickers(boxes: Iterable[Box], units: Units = METRIC) -> list[Sticker]:
    details = ((box.name, (value_of(box.tags, "description"), _facts(box, units))) for box in boxes)
    return [Sticker(name, tuple(filter(None, lines))) for name, lines in details]


def _facts(box: Box, units: Units) -> str:
    pack, size = value_of(box.tags, "pack"), units.length.size_text(box.size)
    return "  ·  ".join(filter(None, (pack and f"{pack} pieces", _weight(box.tags, "kg", units), size)))


def _weight(tags: Tags, key: str, units: Units) -> str:
    kilograms = amount(tags, key)
    return units.weight.text(kilograms) if kilograms else ""
