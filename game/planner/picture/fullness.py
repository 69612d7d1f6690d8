"""How full shelves are, and the colours that show it."""

from collections.abc import Iterable
from math import prod

from game.planner.model import Shelf, Vector
from game.planner.model.colours import Colour, from_hex

MEASURES = {
    "volume": "Volume",
    "length": "Length",
    "width": "Depth",
    "height": "Height",
    "front": "Front area",
    "floor": "Floor area",
}
BANDS = ("Empty", "Under 20%", "20 to 40%", "40 to 60%", "60 to 80%", "80 to 100%", "Over 100%")

_AXES = {"volume": (0, 1, 2), "length": (0,), "width": (1,), "height": (2,), "front": (0, 2), "floor": (0, 1)}
# One hue that gains weight, so that the order survives colour blindness and grey printing.
_ON_LIGHT = tuple(map(from_hex, ("f4f4f0", "dcefe6", "a9dbcf", "67bab6", "2f8a9b", "1b566f", "c2412d")))
_ON_DARK = tuple(map(from_hex, ("272b33", "21414d", "23626f", "35908f", "6fc1a9", "c4ebc6", "f0705a")))


def fullness(shelves: Iterable[Shelf], measure: str = "volume") -> float:
    """The share of these shelves' maximum size that is used. Separators do not count.

    Volume is that of the boxes, as in the summary report. The other measures go by how far the boxes reach.
    """
    used = room = 0.0
    for shelf in shelves:
        if "sep" not in shelf.tags:
            room += measured(shelf.max, measure)
            if measure == "volume":
                used += sum(length * width * height for length, width, height in (b.size for b in shelf.boxes.values()))
            else:
                used += measured(shelf.used, measure)
    return share(used, room)


def measured(size: Vector, measure: str) -> float:
    return prod(max(size[axis], 0.0) for axis in _AXES[measure])


def share(used: float, room: float) -> float:
    return used / room if room > 0 else float(used > 0)


def band(used_share: float) -> int:
    """An index into `BANDS`."""
    if used_share <= 0:
        return 0
    return 6 if used_share > 1 + 1e-9 else min(int(used_share * 5), 4) + 1


def band_colour(index: int, dark: bool) -> Colour:
    return (_ON_DARK if dark else _ON_LIGHT)[index]
