"""A report's table as people read it: headings in words, orientations in words, and where each row is on the map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.planner.reports.formats import Cell, Table
from game.planner.reports.wording import ORIENTATION_WORDS


class Column(NamedTuple):
    title: str
    is_number: bool = False


class Target(NamedTuple):
    """What a row is about. Any part may be missing."""

    shelf: str = ""
    style: str = ""
    box: int | None = None


@dataclass(frozen=True)
class PlainTable:
    columns: tuple[Column, ...]
    rows: Sequence[tuple[Cell, ...]]
    targets: Sequence[Target] = ()
    """One for each row, or none if the rows are about nothing on the map."""

    def text(self, row: Sequence[Cell], column: int) -> str:
        cell = row[column]
        if cell is None or isinstance(cell, str):
            return cell or ""
        return f"{cell:,.2f}".rstrip("0").rstrip(".")


def orientation_words(signs: str) -> str:
    """Several signs, or a pattern of blocks, give each way once."""
    ways = dict.fromkeys(ORIENTATION_WORDS[sign] for sign in signs if sign in ORIENTATION_WORDS)
    return "any way" if len(ways) == len(ORIENTATION_WORDS) else " / ".join(ways)


def _times(text: str) -> str:
    return text.replace("x", " × ").replace("|", "  +  ")


def _tags(text: str) -> str:
    tags = (tag.replace("\0", "#") for tag in text.replace("\\#", "\0").split("#"))
    return ", ".join(tag.replace("=", ": ", 1) for tag in tags if tag)


# The plan's rules overrule a box's own list of orientations, which would thus mislead.
_UNSAID = ("box_id", "allowed_orientations")
_GROUPS = {"<main>": "Other shelves", "<total>": "All shelves", "_holding": "Waiting"}
_PARTS = {"full": "the whole shelf", "right": "right of its boxes", "above": "above its boxes"}
_WORDING: dict[str, Callable[[str], str]] = {
    "orientation": orientation_words,
    "size": _times,
    "maximum": _times,
    "counts": _times,
    "tags": _tags,
    "styles": lambda text: text.replace(";", ", "),
    "group": lambda text: _GROUPS.get(text, text.lstrip("_")),
    "location": lambda text: text.replace("|", ", "),
    "part": lambda text: _PARTS.get(text, text),
}
_TITLES = {
    "style": "Product", "styles": "Products", "sku": "Product", "stock_id": "Product", "box": "Product",
    "content": "Variant", "location": "Shelves", "orientation": "Way up",
    "size": "Size (cm)", "maximum": "At most (cm)",
    "length": "Length (cm)", "width": "Depth (cm)", "height": "Height (cm)",
    "size_x": "Along (cm)", "size_y": "Deep (cm)", "size_z": "High (cm)",
    "left_length": "Length free (cm)", "left_width": "Depth free (cm)", "left_height": "Height free (cm)",
    "bottom": "Above floor (cm)", "volume_m3": "Volume (m³)", "used_m3": "Used (m³)",
    "total_m3": "Room (m³)", "free_m3": "Free (m³)", "floor_m2": "Shelf area (m²)", "used_percent": "Full (%)",
    "percent": "Full (%)", "length_percent": "Length (%)",
    "area_percent": "Front (%)", "volume_percent": "Volume (%)",
    "counts": "Along × deep × high", "capacity": "Holds", "fit": "Holds", "room_now": "Room for", "part": "Where in it",
    "first": "First shelf", "last": "Last shelf", "event": "What happened",
}  # fmt: skip


def plain_table(table: Table) -> PlainTable:
    """Columns that are empty all the way down are left out."""
    cells = {name: [row[index] for row in table.rows] for index, name in enumerate(table.columns)}
    shown = {
        name: [_WORDING[name](cell) if isinstance(cell, str) else cell for cell in column]
        if name in _WORDING
        else column
        for name, column in cells.items()
        if name not in _UNSAID and (not column or any(cell not in ("", None) for cell in column))
    }
    columns = tuple(
        Column(_TITLES.get(name, name.replace("_", " ").capitalize()), bool(column) and not _has_text(column))
        for name, column in (shown or cells).items()
    )
    return PlainTable(columns, list(zip(*(shown or cells).values(), strict=True)), _targets(cells, len(table.rows)))


def _has_text(column: list[Cell]) -> bool:
    return any(isinstance(cell, str) for cell in column)


def _targets(cells: dict[str, list[Cell]], count: int) -> list[Target]:
    def first_of(*names: str) -> list[Cell]:
        return next((cells[name] for name in names if name in cells), [None] * count)

    styles = zip(first_of("style", "stock_id", "box"), first_of("content"), strict=True)
    products = [f"{style}-{content}" if style and content and "style" in cells else style for style, content in styles]
    rows = zip(first_of("shelf", "first"), products, first_of("box_id"), strict=True)
    targets = [
        Target(str(shelf or ""), str(style or ""), box if isinstance(box, int) else None) for shelf, style, box in rows
    ]
    return targets if any(map(any, targets)) else []
