"""Cuts a shelf into parts, and joins them again."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import accumulate, product
from math import prod
from operator import attrgetter
from typing import NamedTuple

from game.planner import limits
from game.planner.engine.context import Context
from game.planner.engine.measures import measure, referenced_shelf, smallest
from game.planner.engine.selection import box_is, matching_shelves
from game.planner.engine.tagging import tag_shelves
from game.planner.faults import Fault, quoted
from game.planner.model import ORIENTATIONS, ORIGIN, Box, Shelf, Vector, Warehouse, turn
from game.planner.model.geometry import SIDES, TOLERANCE, minus, outermost, plus
from game.planner.model.numbers import centimetres
from game.planner.placement.rules import options_for
from game.planner.syntax.formulas import Formula, Reference, parse_formula
from game.planner.syntax.operations import Operation
from game.planner.syntax.patterns import exact
from game.planner.syntax.selectors import Simple, parse_simple

_BOX_NAMES = ("box", "*", *ORIENTATIONS)
_BOX_NAMES_ONLY = frozenset(_BOX_NAMES) - {"=", ">"}
"""With no box, those two are `{=SELECTOR}` and `{>SELECTOR}` for all the boxes of the shelf."""
_INDEX_KEYS = ("/l", "/w", "/h")


class _Piece(NamedTuple):
    number: int
    start: float
    least: float
    most: float


def split_size(warehouse: Warehouse, formula: str, shelf: Shelf, box: Box | None, axis: int) -> float:
    """The value of a split formula for a shelf. `box` is what `{box}` and the orientation symbols stand for."""
    context = Context(warehouse)

    def look_up(reference: Reference) -> float:
        return measure(context, reference, _referent(context, reference, shelf, box), partial(smallest, axis))

    return parse_formula(formula).evaluate(look_up)


def uses_box(formula: Formula) -> bool:
    names = (step.name for step in formula.steps if isinstance(step, Reference))
    return any(name in _BOX_NAMES or name.startswith(("=", "<", ">")) for name in names)


def needs_box(formula: Formula) -> bool:
    return any(isinstance(step, Reference) and step.name in _BOX_NAMES_ONLY for step in formula.steps)


def _referent(context: Context, reference: Reference, shelf: Shelf, box: Box | None) -> Shelf:
    """The shelf that a reference names, or a stand-in with the sizes that it means."""
    name = reference.name
    if name in ("", "%", "shelf", "self"):
        return shelf
    if name == "content":
        low = high = shelf.used
    elif name == "before":
        low = high = _near_corner(list(shelf.boxes.values()))
    elif name in (_BOX_NAMES if box else _BOX_NAMES_ONLY):
        if box is None:
            raise Fault(f"{quoted(str(reference))} needs a box, but none is selected", str(reference))
        first = options_for(context.warehouse, box, shelf)[0].orientation
        low = high = turn(box.size, {"box": "^", "*": first}.get(name, name))
    elif name[0] in "=<>":
        low, high = _around(context.warehouse, name[0], name[1:], shelf, box)
    else:
        return referenced_shelf(context, reference, shelf.name)
    return Shelf(shelf.record()._replace(min=low, max=high, bottom=0.0))


def _near_corner(boxes: list[Box]) -> Vector:
    xs, ys, zs = zip(*(box.offset for box in boxes), strict=True) if boxes else ((0.0,),) * 3
    return min(xs), min(ys), min(zs)


def _far_corner(boxes: list[Box]) -> Vector:
    return reduce(outermost, (box.far for box in boxes), ORIGIN)


def _around(warehouse: Warehouse, side: str, text: str, shelf: Shelf, model: Box | None) -> tuple[Vector, Vector]:
    """The corners of the room that some of a shelf's boxes take (`=`), or of the gap to their left or right."""
    wanted = parse_simple(text)
    if model and [name.text for name in wanted.names] == ["%"]:
        wanted = wanted._replace(names=(exact(model.style),))
    boxes = [box for box in shelf.boxes.values() if box_is(warehouse, wanted, box)]
    if not boxes:
        return (shelf.min, shelf.max) if side == "<" else (ORIGIN, ORIGIN)
    near, far = _near_corner(boxes), _far_corner(boxes)
    if side == "<":
        return _far_corner([box for box in shelf.boxes.values() if box.far[0] <= near[0]]), near
    if side == ">":
        beyond = [box for box in shelf.boxes.values() if box.offset[0] >= far[0]]
        return far, _near_corner(beyond) if beyond else shelf.min
    return near, far


def split_shelf(context: Context, shelf: Shelf, sizes: Sequence[Sequence[float]]) -> list[Shelf]:
    """Cut a shelf into pieces of these sizes along each axis. The first part is the shelf itself."""
    warehouse = context.warehouse
    grid = [_pieces(shelf, axis, sizes[axis], context.dialect.slack) for axis in range(3)]
    warehouse.check_room_for(shelves=prod(map(len, grid)) - 1)
    cells = list(product(*grid))
    names = ["".join(chr(ord("a") + piece.number) for piece in cell) for cell in cells]
    for letters in names[1:]:
        if warehouse.shelves_called(name := f"{shelf.name}/{letters}"):
            raise Fault(f"there is already a shelf {quoted(name)}", hint=f"join {quoted(shelf.name)} first")
    boxes, tags = list(shelf.boxes.values()), shelf.tags
    parts: list[Shelf] = []
    for (x, y, z), letters in zip(cells, names, strict=True):
        low, high = (x.least, y.least, z.least), (x.most, y.most, z.most)
        if parts:
            part = warehouse.add_shelf(f"{shelf.name}/{letters}", low, high, z.start, shelf.type, shelf.by_rows, tags)
            boxes = _carry(warehouse, boxes, part, (x.start, y.start, z.start))
        else:
            warehouse.resize_shelf(part := shelf, low, high)
        marks = [Operation("/" + shelf.name, "create"), Operation("/" + letters, "create")]
        marks += [
            Operation(key, "set", (str(piece.number + 1),)) for key, piece in zip(_INDEX_KEYS, (x, y, z), strict=True)
        ]
        tag_shelves(context, [part], tuple(marks))
        parts.append(part)
    return parts


def _pieces(shelf: Shelf, axis: int, sizes: Sequence[float], slack: float) -> list[_Piece]:
    whole = shelf.min[axis]
    if whole <= 0:
        raise Fault(f"{quoted(shelf.name)} has no {SIDES[axis]}, so it cannot be split")
    pieces: list[_Piece] = []
    start = 0.0
    for size in sizes:
        if size < 0:
            raise Fault(f"a piece of {quoted(shelf.name)} would have a {SIDES[axis]} of {centimetres(size)}")
        if start + size + slack >= whole:
            break
        pieces.append(_Piece(len(pieces), start, size, size))
        start += size
    if len(pieces) >= limits.PIECES:
        raise Fault(f"a shelf may be cut into at most {limits.PIECES} pieces along one side")
    rest = whole - start
    return [*pieces, _Piece(len(pieces), start, rest, rest + shelf.max[axis] - whole)]


def _carry(warehouse: Warehouse, boxes: list[Box], part: Shelf, start: Vector) -> list[Box]:
    """Give a part the boxes whose offset lies in it. Returns the others."""
    others = []
    for box in boxes:
        spans = zip(start, part.max, box.offset, strict=True)
        if all(min(low + size, at + 2 * TOLERANCE) > max(low, at) + TOLERANCE for low, size, at in spans):
            warehouse.place(box, part, minus(outermost(start, box.offset), start), box.orientation)
        else:
            others.append(box)
    return others


def join_shelf(context: Context, shelf: Shelf) -> None:
    """Give a shelf back the room and the boxes of its parts, if it has any."""
    warehouse = context.warehouse
    parts = _parts_of(context, shelf)
    if parts:
        starts = [_starts(shelf, parts, axis) for axis in range(3)]
        whole, spare = ORIGIN, minus(shelf.max, shelf.min)
        for part in parts:
            x, y, z = (starts[axis][letter] for axis, letter in enumerate(part.name[-3:]))
            whole, spare = outermost(whole, plus((x, y, z), part.min)), outermost(spare, minus(part.max, part.min))
            for box in list(part.boxes.values()):
                warehouse.place(box, shelf, plus(box.offset, (x, y, z)), box.orientation)
            warehouse.remove_shelf(part)
        warehouse.resize_shelf(shelf, whole, plus(whole, spare))
    if parts or "/" + shelf.name in shelf.tags:
        tag_shelves(
            context, [shelf], tuple(Operation(key, "remove") for key in ("/" + shelf.name, "/aaa", *_INDEX_KEYS))
        )


def _parts_of(context: Context, shelf: Shelf) -> list[Shelf]:
    prefix = shelf.name + "/"
    names = [name for name in context.warehouse.shelf_names.starting_with(prefix) if "/" not in name[len(prefix) :]]
    under = matching_shelves(context.warehouse, Simple(tuple(map(exact, names)))) if names else []
    parts = [part for part in under if "/" + shelf.name in part.tags and len(part.name) == len(prefix) + 3]
    if len(parts) < len(under):
        context.differs_from_original("only the parts of a split are joined; the original joins any shelf `NAME/…`")
    return sorted(parts, key=attrgetter("id"))


def _starts(shelf: Shelf, parts: list[Shelf], axis: int) -> dict[str, float]:
    """Where the pieces with each letter start on one axis."""
    sizes = dict(sorted({part.name[axis - 3]: part.min[axis] for part in parts}.items()))
    first = 0.0 if "a" in sizes else shelf.min[axis]
    return dict(zip(sizes, accumulate(sizes.values(), initial=first), strict=False))
