"""Shelves as people type them into a field."""

import re

from game.planner.model import Shelf, Warehouse
from game.planner.slotting.asking import stock_shelves


def typed_shelves(warehouse: Warehouse, text: str) -> list[Shelf]:
    """A selector, or the starts of names such as `W, E03`. Raises InputError for any part that matches nothing."""
    names, text = warehouse.shelf_names.names(), text.strip()
    found: dict[Shelf, None] = {}
    for part in [text] if text in names or "#" in text else filter(None, re.split(r"[,;|\s]+", text)):
        if part not in names:
            start = next((name[: len(part)] for name in names if name.startswith(part)), None)
            start = start or next((name[: len(part)] for name in names if name.lower().startswith(part.lower())), None)
            part = f"{start}*" if start else part
        found |= dict.fromkeys(stock_shelves(warehouse, part, "Shelves"))
    return list(found)
