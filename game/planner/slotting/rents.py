"""Which shelves are worth more than their volume, because several lots fill them better than any others.

Stock is treated as a liquid that fills each form of shelf to its own degree. The prices of that transport problem are
found by scaling (Sinkhorn), while the preference for the best fit is sharpened step by step.
"""

import math
from bisect import bisect_right
from operator import mul

from game.planner.slotting.pieces import CLOSED, Lot, Slot

_MOST_LOTS = 120
_SHARPENINGS = 4
_ROUNDS = 14
_DEAREST = 1.45
"""A lot that would have to pay more for a m³ of itself stays out."""
_USABLE = 0.97
_UNCONTESTED = 0.3
"""Stock that fills less of the room than this hardly competes for it."""


def rents(lots: list[Lot], slots: list[Slot]) -> dict[int, float]:
    """By form, what a m³ is worth beyond 1."""
    longest: dict[int, Slot] = {}
    rooms: dict[int, float] = {}
    for slot in slots:
        if slot.form != CLOSED:
            rooms[slot.form] = rooms.get(slot.form, 0.0) + slot.area * slot.free * _USABLE
            longest[slot.form] = max(longest.get(slot.form, slot), slot, key=lambda slot: slot.free)
    lots = sorted((lot for lot in lots if lot.homeless), key=lambda lot: -lot.homeless * lot.volume)
    whole, lots = math.fsum(lot.homeless * lot.volume for lot in lots), lots[:_MOST_LOTS]
    if whole < _UNCONTESTED * math.fsum(rooms.values()):
        return {}
    fills = [(lot, row) for lot in lots if max(row := [_fill(lot, slot) for slot in longest.values()], default=0) > 0.1]
    if not fills:
        return {}
    scale = whole / math.fsum(lot.homeless * lot.volume for lot in lots)
    stock, room = [lot.homeless * lot.volume * scale for lot, _ in fills], list(rooms.values())

    # Each of these is a price or a fill to the power of the sharpness, which starts at 4.
    liking = [[fill * fill * fill * fill for fill in row] for _, row in fills]
    cheapness, dearest = [1.0] * len(room), _DEAREST * _DEAREST * _DEAREST * _DEAREST
    share = 1 / (math.fsum(room) or 1)
    for _ in range(_SHARPENINGS):
        liking = [list(map(mul, row, row)) for row in liking]
        cheapness, dearest = list(map(mul, cheapness, cheapness)), dearest * dearest
        stored = [list(map(mul, map(mul, row, fill), room)) for row, (_, fill) in zip(liking, fills, strict=True)]
        columns = list(zip(*liking, strict=True))
        for _ in range(_ROUNDS):
            offers = [math.fsum(map(mul, row, cheapness)) for row in stored]
            bids = [m3 / max(offer, 1 / (dearest * share)) for m3, offer in zip(stock, offers, strict=True)]
            cheapness = [1 / max(1.0, math.fsum(map(mul, column, bids))) for column in columns]
    for _ in range(_SHARPENINGS + 2):
        cheapness = list(map(math.sqrt, cheapness))
    return {form: 1 / each - 1 for form, each in zip(rooms, cheapness, strict=True)}


def _fill(lot: Lot, slot: Slot) -> float:
    widths = lot.shape.widths[slot.form]
    count = min(lot.homeless, bisect_right(widths, slot.free) - 1)
    if count < 1 or slot.shelf.id in lot.barred:
        return 0.0
    width = widths[count] if count == lot.homeless else (widths[count] + slot.free) / 2
    return count * lot.volume / (width * slot.area)
