"""What a warehouse's arrangement is worth, in a few numbers."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.planner.model import Warehouse
from game.planner.model.edits import Placing
from game.planner.model.geometry import volume
from game.planner.placement.storage import is_waiting
from game.planner.slotting.costs import pick_shares
from game.planner.slotting.site import Site


class Figures(NamedTuple):
    stored: int
    waiting: int
    """On the pending and error shelves."""
    stored_m3: float
    shelves: int
    """Those that hold anything."""
    racking_m3: float
    """Their volume."""
    places: int
    """Pairs of a style and a bay that holds it."""
    walk_m: float
    """The mean effort of a pick."""


def figures_of(warehouse: Warehouse, site: Site, placings: Iterable[Placing] = ()) -> Figures:
    """As they would be with the boxes at these places."""
    moved = {placing.box: warehouse.shelves[placing.shelf] for placing in placings}
    everywhere = [(box, moved.get(box.id, box.shelf)) for box in warehouse.boxes.values()]
    stored = [(box, shelf) for box, shelf in everywhere if shelf in site.spots]
    heaps = {shelf for shelf in warehouse.shelves.values() if is_waiting(warehouse, shelf)}
    shelves, picks = {shelf for _, shelf in stored}, pick_shares(warehouse.boxes.values())
    shares = [(picks(box), site.spots[shelf].walk) for box, shelf in stored]
    return Figures(
        len(stored),
        sum(shelf in heaps for _, shelf in everywhere),
        math.fsum(box.volume for box, _ in stored) / 1e6,
        len(shelves),
        math.fsum(volume(shelf.max) for shelf in shelves) / 1e6,
        len({(box.style, site.spots[shelf].bay) for box, shelf in stored}),
        math.fsum(share * walk for share, walk in shares) / (math.fsum(share for share, _ in shares) or 1),
    )


def compared(before: Figures, after: Figures) -> list[tuple[str, str, str]]:
    """For a person: what each figure is called, and its two values."""
    texts = [
        (
            *(f"{each.stored:,}", f"{each.waiting:,}", f"{each.shelves:,}", f"{each.racking_m3:,.1f} m³"),
            *(f"{each.places:,}", f"{each.walk_m:,.1f} m" if each.walk_m else "–"),
        )
        for each in (before, after)
    ]
    names = (
        "Cartons stored",
        "Cartons waiting",
        "Shelves in use",
        "Racking in use",
        "Product places",
        "Walk of a pick",
    )
    return list(zip(names, *texts, strict=True))
