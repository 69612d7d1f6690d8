"""The state of a warehouse: shelves, boxes, their tags, and the layout."""

from game.planner.model.box import Box, BoxRecord
from game.planner.model.geometry import ORIENTATIONS, ORIGIN, PARTNER, Vector, turn
from game.planner.model.shelf import Bay, LayoutRun, LayoutShelf, Shelf, ShelfRecord
from game.planner.model.tags import Tags, printed_tags
from game.planner.model.warehouse import Product, Warehouse

__all__ = [
    "ORIENTATIONS",
    "ORIGIN",
    "PARTNER",
    "Bay",
    "Box",
    "BoxRecord",
    "LayoutRun",
    "LayoutShelf",
    "Product",
    "Shelf",
    "ShelfRecord",
    "Tags",
    "Vector",
    "Warehouse",
    "printed_tags",
    "turn",
]
