"""The fill command `ss`, which tiles the rest of a shelf as a move would."""

from game.planner.dialect import Dialect
from game.planner.model import ORIGIN, Box, Shelf, Vector
from game.planner.model.geometry import Option, minus, plus
from game.planner.placement.bays import Offer
from game.planner.placement.queue import CellQueue
from game.planner.placement.runs import Run
from game.planner.syntax.locations import GRID_MODES, Modes


def strategy_queue(
    shelf: Shelf, size: Vector, option: Option, modes: Modes, origin: Vector, filled: Vector, dialect: Dialect
) -> CellQueue:
    """The cells in the part of a shelf beyond `origin`. `filled` is the far corner of what has been placed so far."""
    part = Shelf(shelf.record()._replace(min=minus(shelf.min, origin), max=minus(shelf.max, origin)))
    sees_boxes = len(modes) == 1 and (modes[0] in GRID_MODES or modes[0].startswith(("best", "corner")))
    blocks = [(box.offset, box.far) for box in shelf.boxes.values()] if sees_boxes else [(ORIGIN, filled)]
    for number, (near, far) in enumerate(blocks):
        obstacle = Box()
        obstacle.id, obstacle.offset, obstacle.far = number, minus(near, origin), minus(far, origin)
        part.take(obstacle)
    cells = Offer(size, modes, lambda _: (option,), dialect).cells([Run([part])])
    return CellQueue(cell._replace(shelf=shelf, offset=plus(cell.offset, origin)) for cell in cells)
