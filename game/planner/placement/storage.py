"""Which shelves stock is really kept on."""

from game.planner.model import Shelf, Warehouse


def is_heap(warehouse: Warehouse, shelf: Shelf) -> bool:
    """Whether boxes only wait there, all in one corner."""
    return shelf is warehouse.pending_shelf or shelf is warehouse.error_shelf


def is_waiting(warehouse: Warehouse, shelf: Shelf) -> bool:
    """Whether its boxes still need a place. Real plans also keep a later shelf that is called pending."""
    return is_heap(warehouse, shelf) or shelf.name in ("pending", "error")


def is_storage(warehouse: Warehouse, shelf: Shelf) -> bool:
    """Not one where boxes wait, a separator, or a virtual shelf, which the summary leaves out."""
    tags = shelf.tags
    if "sep" in tags or "error" in tags or is_waiting(warehouse, shelf):
        return False
    return not any(group.startswith("_") for group in tags.get("summary", ()))
