"""Writes changes in the original planner's own language, which is wordier and cannot say everything."""

import csv
import io
import json
from collections.abc import Iterator

from game.planner.document.naming import Namer
from game.planner.document.search import box_side, tag_selector
from game.planner.document.writing import section
from game.planner.engine.selection import select_boxes
from game.planner.engine.tagging import SIZE_KEYS
from game.planner.model import Box, Warehouse
from game.planner.model.edits import Add, Move, Remove, Tag
from game.planner.syntax.selectors import literal
from game.planner.syntax.sentences import distance_text


def whp_text(warehouse: Warehouse, change: Move | Remove | Tag | list[Add]) -> str:
    """An attempt: only running it tells whether odd names come through. Raises Fault or ValueError if they cannot."""
    if isinstance(change, list):
        return section("Boxes", ["style,quantity,l,w,h", *map(_boxes_row, change)])
    return section("WPL", ["version:2", *_statements(warehouse, change)])


def _boxes_row(change: Add) -> str:
    name = f"{change.style}-{change.content}" if change.content else change.style
    line = io.StringIO()
    fields = [name + _operations(dict(change.tags)), change.count, *map(distance_text, change.size)]
    csv.writer(line, lineterminator="").writerow(fields)
    return line.getvalue()


def _statements(warehouse: Warehouse, change: Move | Remove | Tag) -> Iterator[str]:
    """One for each box. Its number is counted among its like on its shelf, as the earlier statements leave them."""
    namer = Namer(warehouse)
    keys = [placing.box for placing in change.placings] if isinstance(change, Move) else change.boxes
    selectors = {key: _selector(namer, warehouse.boxes[key]) for key in keys}
    found = {text: [box.id for box in select_boxes(warehouse, text)] for text in set(selectors.values())}
    for index, key in enumerate(keys):
        alike = found[selectors[key]]
        number = alike.index(key) + 1
        box = f"?{selectors[key]} ^^^{number}:{number}" if number > 1 else f"?{selectors[key]} ^^^1"
        if isinstance(change, Tag):
            yield f"{box} tag{_operations(dict(change.changes))}"
        elif isinstance(change, Remove):
            alike.remove(key)
            yield f"{box} delete"
        else:
            _, shelf, offset, orientation = change.placings[index]
            if shelf != warehouse.boxes[key].shelf.id:
                alike.remove(key)
            place = "_".join(("so", *map(distance_text, offset), orientation))
            name = json.dumps(warehouse.shelves[shelf].name, ensure_ascii=False)
            yield f"{box} tag#fill-spec={place} {{ fill loc:{name} {{ # }} }}"


def _selector(namer: Namer, box: Box) -> str:
    naming = namer.naming(box)
    keys = (
        [f"'{box.content}"] * bool(box.content) + [key for key, _ in naming.having] + [*SIZE_KEYS] * bool(naming.size)
    )
    keys += [] if naming.each is None else [naming.each]
    tests = (tag_selector(box, key) if key in box.tags else f"#-{box_side(key)}" for key in keys)
    return f"{box_side(box.style)}{''.join(tests)}/{literal(box.shelf.name)}"


def _operations(changes: dict[str, str | None]) -> str:
    pieces = (f"-{key}" if value is None else f"{key}={value}" if value else key for key, value in changes.items())
    return "".join("#" + piece.replace("#", "\\#").replace(";", "\\;") for piece in pieces)
