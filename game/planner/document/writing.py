"""Writes changes that have been checked as the lines of Edits and Racks."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from game.planner.document.naming import Namer, Naming, is_heap, is_in_heap
from game.planner.engine.sections.edits import tag_value
from game.planner.model import Box, Vector, Warehouse, turn
from game.planner.model.edits import Add, ChangeRacks, Move, NewShelf, Placing, Remove, Reshape, Tag
from game.planner.model.geometry import DEFAULT_ORIENTATIONS
from game.planner.syntax.sentences import NEXT_BAY, Block, distance_text, size_text, tag_text, word_text

MOST_IN_A_LINE = 200
_SAME_PLACE = 2e-6


def section(name: str, lines: Iterable[str]) -> str:
    return "\n".join((f":{name}:", *lines, ":END:", ""))


def edits_lines(warehouse: Warehouse, change: Move | Remove | Tag | Reshape) -> Iterator[str]:
    namer = Namer(warehouse)
    if isinstance(change, Move):
        yield from _moves(warehouse, namer, change.placings)
        return
    if isinstance(change, Remove):
        verb, keyword, end = "remove", "from", ""
    elif isinstance(change, Tag):
        verb, keyword, end = "tag", "on", _with(change.changes)
    else:
        assert change.size
        verb, keyword, end = "resize", "on", f" as {size_text(change.size)}"
    for naming, boxes in _lines_of(warehouse, namer, [warehouse.boxes[key] for key in change.boxes], lambda box: None):
        yield f"{verb} {_boxes(warehouse, naming, boxes, keyword)}{end}{_each(naming, boxes)}"


def add_lines(warehouse: Warehouse, change: Add, orientation: str) -> Iterator[str]:
    """`orientation` is how the boxes lie while they wait."""
    name = word_text(f"{change.style}-{change.content}" if change.content else change.style)
    what = f"{name}{f' content {word_text(change.content)}' if change.content else ''} size {size_text(change.size)}"
    by_shelf: dict[int, list[Placing]] = {}
    for place in change.places:
        by_shelf.setdefault(place.shelf, []).append(place)
    for key, places in by_shelf.items():
        yield f"add {len(places)} {what} {_to(warehouse, key, places, change.size, '')[0]}{_with(change.tags)}"
    if not by_shelf:
        lying = f" at {orientation}" if orientation != (change.allowed or DEFAULT_ORIENTATIONS)[0] else ""
        yield f"add {change.count} {what} to {word_text(warehouse.pending_shelf.name)}{lying}{_with(change.tags)}"


def racks_lines(warehouse: Warehouse, change: ChangeRacks) -> Iterator[str]:
    names = {key: shelf.name for key, shelf in warehouse.shelves.items()}
    yield from (f"remove {word_text(names[key])}" for key in change.removed)
    for each in change.changed:
        shelf = warehouse.shelves[each.shelf]
        clauses = f" name {word_text(each.name)}" if each.name not in (None, shelf.name) and each.name else ""
        clauses += f" size {size_text(each.size)}" if each.size and (each.size,) * 2 != (shelf.min, shelf.max) else ""
        clauses += (
            f" bottom {distance_text(each.bottom)}" if each.bottom is not None and each.bottom != shelf.bottom else ""
        )
        clauses += _with({key: value for key, value in each.tags.items() if tag_value(shelf.tags, key) != value})
        if clauses:
            yield f"change {word_text(shelf.name)}{clauses}"
        names[each.shelf] = each.name or shelf.name
    for run in change.added:
        for new in (each for bay in run for each in bay if isinstance(each, NewShelf)):
            bottom = f" bottom {distance_text(new.bottom)}" if new.bottom else ""
            yield f"add {word_text(new.name)} size {size_text(new.size)}{bottom}{_with(new.tags)}"
        bays = ([word_text(names[each] if isinstance(each, int) else each.name) for each in bay] for bay in run)
        yield "show " + f" {NEXT_BAY} ".join(map(" ".join, bays))


def blocks_of(places: Sequence[tuple[Vector, str]], size: Vector) -> tuple[list[Block], list[int]]:
    """Few blocks that give exactly these offsets and orientations, and the places' indexes in the blocks' order."""
    left = dict(sorted(enumerate(places), key=lambda place: (place[1][0][2], place[1][0])))
    index = {(_coarse(offset), orientation): number for number, (offset, orientation) in left.items()}
    blocks, order = [], []

    def numbers(block: Block) -> list[int] | None:
        found = []
        for offset in block.offsets(size):
            number = index.get((_coarse(offset), block.orientation), -1)
            if number not in left or math.dist(offset, left[number][0]) > _SAME_PLACE:
                return None
            found.append(number)
        return found

    while left:
        first, (corner, orientation) = next(iter(left.items()))
        counts, extent = [1, 1, 1], turn(size, orientation)
        for axis in (2, 1, 0):
            while numbers(_next_slice(Block(orientation, corner, _triple(counts)), axis, extent)):
                counts[axis] += 1
        blocks.append(Block(orientation, corner, _triple(counts)))
        for number in (numbers(blocks[-1]) if blocks[-1].total > 1 else None) or [first]:
            order.append(number)
            del left[number]
    return blocks, order


def _next_slice(block: Block, axis: int, extent: Vector) -> Block:
    x, y, z = (block.corner[at] + (at == axis) * block.counts[at] * extent[at] for at in range(3))
    return Block(block.orientation, (x, y, z), _triple([1 if at == axis else block.counts[at] for at in range(3)]))


def _triple(counts: list[int]) -> tuple[int, int, int]:
    return counts[0], counts[1], counts[2]


def _coarse(offset: Vector) -> tuple[int, ...]:
    return tuple(round(side * 997) for side in offset)  # no round number of centimetres lies on an edge


def _moves(warehouse: Warehouse, namer: Namer, placings: Sequence[Placing]) -> Iterator[str]:
    going = {warehouse.boxes[placing.box]: placing for placing in placings}

    def destination(box: Box) -> object:
        placing = going[box]
        return placing.shelf, box.size, is_heap(warehouse, warehouse.shelves[placing.shelf]) and placing.orientation

    for naming, boxes in _lines_of(warehouse, namer, going, destination):
        kept = "".join({box.orientation for box in boxes})
        to, order = _to(warehouse, going[boxes[0]].shelf, [going[box] for box in boxes], boxes[0].size, kept)
        yield f"move {_boxes(warehouse, naming, boxes, 'from')} {to}{_each(naming, [boxes[at] for at in order])}"


def _lines_of(
    warehouse: Warehouse, namer: Namer, boxes: Iterable[Box], apart: Callable[[Box], object]
) -> Iterator[tuple[Naming, list[Box]]]:
    groups: dict[tuple[Naming, bool, object], list[Box]] = {}
    for box in boxes:
        groups.setdefault((namer.naming(box), is_in_heap(warehouse, box), apart(box)), []).append(box)
    for (naming, in_heap, _), group in groups.items():
        most = len(group) if in_heap and naming.each is None else MOST_IN_A_LINE
        yield from ((naming, group[first : first + most]) for first in range(0, len(group), most))


def _boxes(warehouse: Warehouse, naming: Naming, boxes: Sequence[Box], keyword: str) -> str:
    words = [str(len(boxes)), word_text(naming.name)]
    words += ["content", word_text(naming.content)] if naming.content is not None else []
    words += ["size", size_text(naming.size)] if naming.size else []
    words += ["having", *(tag_text(key, value) for key, value in naming.having)] if naming.having else []
    words += [keyword, word_text(naming.shelf)]
    if naming.each is None and not is_in_heap(warehouse, boxes[0]):
        words += ["at", *map(str, blocks_of([(box.offset, box.orientation) for box in boxes], boxes[0].size)[0])]
    return " ".join(words)


def _to(warehouse: Warehouse, key: int, places: Sequence[Placing], size: Vector, kept: str) -> tuple[str, list[int]]:
    """`kept` is the orientation that need not be said of a heap."""
    shelf = warehouse.shelves[key]
    to = f"to {word_text(shelf.name)}"
    if is_heap(warehouse, shelf):
        return to if places[0].orientation == kept else f"{to} at {places[0].orientation}", list(range(len(places)))
    blocks, order = blocks_of([(place.offset, place.orientation) for place in places], size)
    return f"{to} at {' '.join(map(str, blocks))}", order


def _each(naming: Naming, boxes: Sequence[Box]) -> str:
    if naming.each is None:
        return ""
    return " ".join(["", "each", *map(word_text, [naming.each, *(";".join(box.tags[naming.each]) for box in boxes)])])


def _with(tags: Mapping[str, str | None]) -> str:
    return " ".join(["", "with", *(tag_text(key, value) for key, value in tags.items())]) if tags else ""
