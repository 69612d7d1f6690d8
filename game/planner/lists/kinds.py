"""The kinds of list, and what a column can mean in each."""

from enum import StrEnum


class ListKind(StrEnum):
    STOCK = "stock"
    """Every row that is kept has sizes and a number of cartons."""
    DELIVERY = "delivery"
    ORDER = "order"
    COUNT = "count"
    RACKS = "racks"
    SHELVES = "shelves"

    @property
    def is_furniture(self) -> bool:
        return self in (ListKind.RACKS, ListKind.SHELVES)


DOUBT = "list-in-doubt"
"""The code of every warning about how a list is read."""
WAITING = "list-left-waiting"
"""That of a warning which no longer holds once the pending shelf is empty."""
SIDES = ("length", "width", "height")
KEEP, IGNORE = "keep", "ignore"
LABELS = {
    "name": "Name",
    "quantity": "Cartons",
    "pieces": "Pieces",
    "pack": "Pieces a carton",
    "numbers": "Carton numbers",
    "length": "Length",
    "width": "Width or depth",
    "height": "Height",
    "size": "L × W × H",
    "size-unit": "Unit of size",
    "shelf": "Shelf",
    "weight": "Weight",
    "total-weight": "Weight of all cartons",
    "weight-unit": "Unit of weight",
    "quantity-unit": "Cartons or pieces",
    "description": "Description",
    "barcode": "Barcode",
    "family": "Family",
    "picks": "Sales",
    "content": "Variant",
    "tags": "Tags",
    "orientations": "Ways up",
    "position": "Position",
    "order": "Order",
    "bays": "Bays",
    "levels": "Levels",
    "load": "Load",
    "bottom": "Bottom",
    "type": "Type",
    "walk": "Walk",
    KEEP: "Keep as a tag",
    IGNORE: "Leave out",
}
"""Every meaning, as the Import line and the window call it."""

_SIZES = (*SIDES, "size", "size-unit")
_COUNTS = ("name", "quantity", "pieces", "pack", "quantity-unit")
_WEIGHTS = ("weight", "total-weight", "weight-unit")
_FACTS = ("description", "barcode", "family", "picks", "content", "tags", "orientations")
_RARE = ("pack", "numbers", "quantity-unit", "size-unit")
MEANINGS = {
    ListKind.STOCK: (*_COUNTS[:3], *_SIZES[:4], "shelf", KEEP, *_WEIGHTS, *_FACTS, *_RARE, "position"),
    ListKind.DELIVERY: (*_COUNTS[:3], *_SIZES[:4], KEEP, *_WEIGHTS, *_FACTS, *_RARE),
    ListKind.ORDER: (*_COUNTS, "content", "order"),
    ListKind.COUNT: (*_COUNTS, "shelf", "content"),
    ListKind.RACKS: ("name", "bays", "levels", *_SIZES, "load", "weight-unit", "bottom", "walk", KEEP),
    ListKind.SHELVES: ("name", *_SIZES, "load", "weight-unit", "bottom", "walk", "type", "tags", KEEP),
}
REPEATABLE = frozenset(("name", "shelf", "size-unit", "weight-unit", KEEP, IGNORE))
"""Several columns may have these meanings. Those of a name or a shelf are joined by dashes."""
