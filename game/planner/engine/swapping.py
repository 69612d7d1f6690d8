"""Lets boxes trade places, as Rearrange and WPL's `swap` do. Nothing is tiled, and sizes are not compared."""

from collections.abc import Collection, Iterable

from game.planner.engine.context import Context
from game.planner.model import Box


def place_text(context: Context, box: Box) -> str:
    """Where a box stands, for a debugging tag."""
    return f"{box.shelf.name}{'' if context.dialect.follows_original else ' '}{box.position}"


def swap_places(context: Context, pairs: Iterable[tuple[Box, Box]], sticky: Collection[str] = ()) -> list[Box]:
    """Each box takes the place that its partner had. The tags named in `sticky` stay with the place.

    Returns the boxes that moved.
    """
    warehouse = context.warehouse
    moves = [(box, other.shelf, other.record()) for box, other in pairs if box is not other]
    for box, shelf, place in moves:
        warehouse.place(box, shelf, place.offset, place.orientation, arrives=False)
        warehouse.amend(box, allowed=place.allowed, default_allowed=place.default_allowed, start=place.start)
        if sticky:
            kept = {key: values for key, values in box.tags.items() if key not in sticky}
            warehouse.set_tags(box, kept | {key: place.tags[key] for key in sticky if key in place.tags})
    return [box for box, _, _ in moves]
