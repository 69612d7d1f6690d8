"""The `:STATE:` drawer, which states shelves and boxes exactly: one JSON object a line.

The other sections cannot say everything. They round positions, cut names at the eighth character, and work out
sizes and priorities from tags.
"""

import json
from collections.abc import Iterator
from typing import Any

from game.core.english import counted
from game.planner import limits
from game.planner.engine.context import Context
from game.planner.faults import Fault, LimitReached
from game.planner.model import ORIENTATIONS, Box, Shelf, Tags, Vector, Warehouse
from game.planner.model.box import DEFAULT_PRIORITIES
from game.planner.model.warehouse import Counters
from game.planner.syntax.plan import Section

VERSION = 1
_BREAKS = ("", "new-slot", "new-slice", "new-shelf")
_LARGEST_NUMBER = 10**15


def state_lines(warehouse: Warehouse) -> Iterator[str]:
    yield _line({"version": VERSION, "last_id": warehouse.counters.last_id, "boxes": len(warehouse.boxes)})
    turns: dict[int, int] = {}
    for shelf in warehouse.shelves.values():
        yield _line(_shelf_fields(shelf))
        if list(shelf.boxes) != sorted(shelf.boxes):
            turns |= {number: turn for turn, number in enumerate(shelf.boxes, 1)}
    for box in warehouse.boxes.values():
        yield _line(_box_fields(box, turns.get(box.id, 0)))


def _shelf_fields(shelf: Shelf) -> dict[str, Any]:
    return {
        "shelf": shelf.name,
        "id": shelf.id,
        "min": shelf.min,
        "max": shelf.max,
        "bottom": shelf.bottom,
        "type": shelf.type,
        "by_rows": shelf.by_rows,
        "tags": shelf.tags,
    }


def _box_fields(box: Box, turn: int) -> dict[str, Any]:
    rarer = {
        "default_allowed": box.default_allowed,
        "priorities": box.priorities != DEFAULT_PRIORITIES and box.priorities,
        "start": box.start,
        "rank": box.rank != box.id and box.rank,
        "turn": turn,
    }
    return {
        "box": box.style,
        "content": box.content,
        "id": box.id,
        "size": box.size,
        "on": box.shelf.id,
        "offset": box.offset,
        "orientation": box.orientation,
        "allowed": box.allowed,
        **{name: value for name, value in rarer.items() if value},
        "tags": box.tags,
    }


def _line(fields: dict[str, Any]) -> str:
    if "tags" in fields:
        fields["tags"] = dict(sorted(fields["tags"].items()))
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    if not text.isprintable():
        text = json.dumps(fields, separators=(",", ":"))
    return text.replace(" --", " \\u002d-")  # which would start a remark


def run_state(section: Section, context: Context) -> None:
    """Add the drawer's shelves and boxes to the warehouse."""
    reader = _Reader(context.warehouse)
    for number, text in section.lines:
        context.at(number)
        reader.read(_Fields(text))
    reader.finish()
    if reader.boxes_missing > 0:
        context.at(section.lines[0][0])
        message = f"this export lacks {counted(reader.boxes_missing, 'box', 'boxes')} of those that it was written with"
        context.caution(
            message, '"boxes"', "the file may be cut short; if they were taken out on purpose, correct this count"
        )


class _Fields:
    """One line's object, whose values are checked as they are asked for."""

    def __init__(self, text: str) -> None:
        try:
            self._values = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise Fault(f"this line is not valid JSON: {getattr(error, 'msg', 'it is too large')}") from None
        if not isinstance(self._values, dict):
            raise Fault("each line of a State section must be one JSON object")

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def text(self, name: str, default: str | None = None) -> str:
        value = self._values.get(name, default)
        if not _is_text(value):
            raise self.wrong(name, "a text")
        return str(value)

    def flag(self, name: str) -> bool:
        value = self._values.get(name, False)
        if not isinstance(value, bool):
            raise self.wrong(name, "true or false")
        return value

    def count(self, name: str, default: int | None = None) -> int:
        value = self._values.get(name, default)
        if type(value) is not int or not 0 <= value <= _LARGEST_NUMBER:
            raise self.wrong(name, "a whole number, 0 or more")
        return value

    def distance(self, name: str) -> float:
        value = self._values.get(name)
        if not _is_distance(value):
            raise self.wrong(name, "a number of centimetres")
        return float(value)

    def vector(self, name: str) -> Vector:
        match self._values.get(name):
            case [x, y, z] if all(map(_is_distance, (x, y, z))):
                return float(x), float(y), float(z)
        raise self.wrong(name, "three numbers of centimetres")

    def priorities(self) -> tuple[int, int, int]:
        match self._values.get("priorities", DEFAULT_PRIORITIES):
            case [int(total), int(style), int(content)]:
                return total, style, content
        raise self.wrong("priorities", "three whole numbers")

    def tags(self) -> Tags:
        tags = self._values.get("tags", {})
        if not isinstance(tags, dict) or not all(
            _is_text(key) and isinstance(values, list) and all(map(_is_text, values)) for key, values in tags.items()
        ):
            raise self.wrong("tags", "an object that gives each tag a list of texts")
        return {key: tuple(sorted(set(values))) for key, values in tags.items()}

    def wrong(self, name: str, wanted: str) -> Fault:
        return Fault(f"`{name}` must be {wanted}", f'"{name}"')


def _is_text(value: object) -> bool:
    """JSON can spell half of a surrogate pair, which could never be printed."""
    return isinstance(value, str) and (value.isascii() or not any("\ud800" <= each <= "\udfff" for each in value))


def _is_distance(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= _LARGEST_NUMBER


class _Reader:
    """Ids are kept, after those that the warehouse has already given out, so that reports number things as before."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._first_id = warehouse.counters.last_id
        self._last_id: int | None = None
        self._latest = {"shelf": 0, "box": 0}
        self._turns: list[tuple[int, Box]] = []
        self.boxes_missing = 0

    def read(self, fields: _Fields) -> None:
        if self._last_id is None:
            self._read_version(fields)
        elif "shelf" in fields:
            self._read_shelf(fields)
        elif "box" in fields:
            self._read_box(fields)
        else:
            raise Fault("this line describes neither a `shelf` nor a `box`")

    def finish(self) -> None:
        self._count_from(max(self._last_id or 0, *self._latest.values()))
        for _, box in sorted(self._turns, key=lambda pair: pair[0]):
            self._warehouse.place(box, box.shelf, box.offset, box.orientation)

    def _read_version(self, fields: _Fields) -> None:
        if "version" not in fields:
            raise Fault(f'a State section must start with the line {{"version":{VERSION}}}')
        if fields.count("version") > VERSION:
            raise LimitReached(
                "this state was exported by a newer version of Werkhaus", '"version"', "upgrade to read it"
            )
        self._last_id = fields.count("last_id", 0)
        self.boxes_missing = fields.count("boxes", 0)

    def _read_shelf(self, fields: _Fields) -> None:
        name, sizes, tags = fields.text("shelf"), (fields.vector("min"), fields.vector("max")), fields.tags()
        bottom, kind, by_rows = fields.distance("bottom"), fields.text("type", ""), fields.flag("by_rows")
        self._take_id("shelf", fields)
        self._warehouse.add_shelf(name, *sizes, bottom, kind, by_rows, tags)

    def _read_box(self, fields: _Fields) -> None:
        size, orientation, allowed = fields.vector("size"), fields.text("orientation"), fields.text("allowed", "")
        shelf = self._warehouse.shelves.get(self._first_id + fields.count("on"))
        if shelf is None:
            raise fields.wrong("on", "the id of a shelf on an earlier line")
        if min(size) < limits.SMALLEST_SIDE or max(size) > limits.SIZE:
            raise fields.wrong("size", f"above 0 and at most {limits.SIZE:,.0f} cm")
        if len(orientation) != 1 or (orientation + allowed).strip(ORIENTATIONS):
            raise fields.wrong("allowed" if allowed.strip(ORIENTATIONS) else "orientation", f"among {ORIENTATIONS}")
        if (start := fields.text("start", "")) not in _BREAKS:
            raise fields.wrong("start", f"one of {', '.join(_BREAKS[1:])}")
        style, content, tags = fields.text("box"), fields.text("content", ""), fields.tags()
        offset, by_default, priorities = fields.vector("offset"), fields.flag("default_allowed"), fields.priorities()
        rank, turn = fields.count("rank", 0), fields.count("turn", 0)
        self._take_id("box", fields)
        self.boxes_missing -= 1
        box = self._warehouse.add_box(
            style, content, size, tags, shelf, orientation, offset, allowed, by_default, priorities, start
        )
        if rank:
            self._warehouse.amend(box, rank=self._first_id + rank)
        if turn:
            self._turns.append((turn, box))

    def _take_id(self, kind: str, fields: _Fields) -> None:
        number = fields.count("id")
        taken = self._first_id + number in self._warehouse.shelves or self._first_id + number in self._warehouse.boxes
        if taken or number <= self._latest[kind]:
            raise fields.wrong("id", f"unused, and larger than that of the {kind} before")
        self._latest[kind] = number
        self._count_from(number - 1)

    def _count_from(self, number: int) -> None:
        self._warehouse.restore({}, {}, Counters(self._first_id + number, self._warehouse.counters.last_arrival))
