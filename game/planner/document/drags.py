"""Turns "put these boxes on that shelf" into an ordinary Moves section.

A drag *is* its section: the preview, the screen and the saved file all come from running the same text, so they
cannot disagree. The work here is finding selectors for exactly the boxes that are carried.
"""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.core.english import counted
from game.core.problems import InputError
from game.core.running.collector import collector_paused
from game.planner.document.search import SIZE_TAGS, box_side, tag_selector
from game.planner.engine.history import Step
from game.planner.engine.moving import packing_order
from game.planner.engine.runner import apply_text
from game.planner.engine.selection import select_boxes
from game.planner.faults import Fault
from game.planner.model import Box, BoxRecord, Shelf, Warehouse
from game.planner.placement.packing import pack
from game.planner.syntax.locations import parse_modes
from game.planner.syntax.selectors import literal

SOURCE_NAME = "your moves"
# Into a step of the stack, beside it, into a hole, on top. Each is spelt out, so both dialects read it alike.
MODES = "%:-~"
# Looking for holes lays a whole grid for each style and size, which is too slow for a very mixed load.
MOST_KINDS_FOR_HOLES = 12
RESTING_GAP = 1.0
MOST_ROWS = 400
MOST_CHECKED = 50
# Boxes that no one selector names are split by these, one after another, until one does.
_GROUPINGS: tuple[Callable[[Box], object], ...] = (
    lambda box: box.style,
    lambda box: box.size,
    lambda box: (box.content, box.shelf.id),
    lambda box: box.id,
)


class Drag(NamedTuple):
    """What the session logs: a title, and the rows of a Moves section."""

    title: str
    rows: tuple[str, ...]

    def __str__(self) -> str:
        return "\n".join((self.title, *self.rows))

    @classmethod
    def parse(cls, action: str) -> "Drag":
        """Raises ValueError unless every row is a selector and a location, and so cannot open another section."""
        title, *rows = action.split("\n")
        if not rows or "\r" in action or not all(map(_is_row, rows)):
            raise ValueError("a move is a title followed by lines of `boxes,shelf`")
        return cls(title, tuple(rows))

    @property
    def text(self) -> str:
        return "\n".join((f"** {self.title}", ":Moves:", "stock_id,location", *self.rows, ":END:", ""))


class Preview(NamedTuple):
    """What dropping would do. Boxes that do not fit stay where they are."""

    shelf: Shelf
    carried: int
    """Not counting those that are on the shelf already, which stay put."""
    placed: tuple[BoxRecord, ...] = ()
    drag: Drag | None = None
    reason: str = ""
    """Why some did not fit."""

    @property
    def summary(self) -> str:
        fit = len(self.placed)
        if not self.carried:
            return f"Already on {self.shelf.name}"
        if not fit:
            return f"No room on {self.shelf.name}"
        if fit < self.carried:
            return f"{fit:,} of {self.carried:,} fit on {self.shelf.name}"
        return f"Fits on {self.shelf.name}" if fit == 1 else f"All {fit:,} fit on {self.shelf.name}"


def preview(warehouse: Warehouse, boxes: Sequence[Box], shelf: Shelf, selector: str | None = None) -> Preview:
    """Try each way of packing and keep the best. `selector` is the search that found the boxes, if any.

    The warehouse is changed while this works, and left as it was.
    """
    if len(warehouse.shelves_called(shelf.name)) > 1:
        return Preview(shelf, len(boxes), reason="several shelves have this name, so a plan cannot tell them apart")
    coming = [box for box in boxes if box.shelf is not shelf]
    if not coming:
        return Preview(shelf, 0)
    coming.sort(key=lambda box: (packing_order(box), box.id))
    with collector_paused():
        mode, fitting = _best_packing(warehouse, coming, shelf)
        # With none fitting, one is moved all the same, for the engine to say why not.
        writer = _Writer(warehouse, shelf, mode, selector)
        try:
            writer.carry(fitting or coming[:1])
        finally:
            writer.take_back()
    drag = Drag(_title(writer.placed, shelf), tuple(writer.rows)) if writer.placed else None
    return Preview(shelf, len(coming), tuple(writer.placed), drag, writer.reason)


def _best_packing(warehouse: Warehouse, boxes: list[Box], shelf: Shelf) -> tuple[str, list[Box]]:
    """The mode that places most, with fewest hanging in the air, and the boxes that it places."""
    records, counters = {box.id: box.record() for box in boxes}, warehouse.counters
    best: tuple[str, list[Box]] = ":", []
    best_score = (0, 0)
    is_mixed = len({(box.style, box.size) for box in boxes}) > MOST_KINDS_FOR_HOLES
    for mode in MODES.replace("-", "") if is_mixed else MODES:
        try:
            placed, _ = pack(warehouse, boxes, [([shelf], False)], parse_modes(mode))
            score = len(placed), -sum(map(_hangs, placed[:MOST_CHECKED]))
        except Fault:
            continue  # the shelf is too vast for a grid
        finally:
            warehouse.restore({}, {key: records[key] for key in shelf.boxes if key in records}, counters)
        if score > best_score:
            best, best_score = (mode, placed), score
        if score == (len(boxes), 0):
            break
    return best


def run_drag(warehouse: Warehouse, drag: Drag) -> Step:
    """Raises InputError, leaving the warehouse as it was."""
    return apply_text(warehouse, drag.text, SOURCE_NAME)


class _Writer:
    """Finds rows that move the boxes, by running them. It keeps only those that leave nothing over."""

    def __init__(self, warehouse: Warehouse, shelf: Shelf, mode: str, search: str | None) -> None:
        self.rows: list[str] = []
        self.placed: list[BoxRecord] = []
        self.reason = ""
        self._warehouse = warehouse
        self._shelf = shelf
        self._location = mode + literal(shelf.name)
        self._search = search
        self._steps: list[Step] = []

    def carry(self, boxes: Sequence[Box], depth: int = 0) -> None:
        if len(self.rows) >= MOST_ROWS:
            self.reason = f"one move takes at most {MOST_ROWS} lines of plan; drag the rest afterwards"
        elif (selector := _selector_for(self._warehouse, boxes, self._search, depth == 0)) is not None:
            fitting = self._run(_row(selector, self._location), boxes)
            if 0 < len(fitting) < len(boxes):
                self.carry(fitting, depth)
        elif depth < len(_GROUPINGS):
            groups: dict[object, list[Box]] = {}
            for box in boxes:
                groups.setdefault(_GROUPINGS[depth](box), []).append(box)
            for group in groups.values():
                self.carry(group, depth + 1)

    def take_back(self) -> None:
        while self._steps:
            self._steps.pop().revert(self._warehouse)

    def _run(self, row: str, boxes: Sequence[Box]) -> list[Box]:
        """The boxes that fit. The row is kept only if that is all of them."""
        try:
            step = run_drag(self._warehouse, Drag("trial", (row,)))
        except InputError as error:
            self.reason = error.problems[0].message
            return []
        fitting = [box for box in boxes if box.shelf is self._shelf]
        if len(fitting) == len(boxes) == len(step.boxes):
            self.rows.append(row)
            self.placed += [box.record() for box in boxes]
            self._steps.append(step)
        else:
            self.reason = next((change.reason for change in step.boxes if change.reason), self.reason)
            step.revert(self._warehouse)
        return fitting


def _selector_for(warehouse: Warehouse, boxes: Sequence[Box], search: str | None, is_whole: bool) -> str | None:
    """The plainest selector of exactly these boxes. Each candidate is run, so an odd name cannot mislead."""
    wanted = {box.id for box in boxes}
    by_count = None
    for candidate in _candidates(boxes, search, is_whole):
        try:
            found = select_boxes(warehouse, candidate)
        except Fault:
            continue
        places = [place for place, box in enumerate(found, 1) if box.id in wanted]
        if len(places) < len(wanted) or "]&" in candidate or "&[" in candidate:
            continue
        if len(found) == len(wanted):
            return candidate
        if by_count is None and "^" not in candidate and places[-1] - places[0] < len(wanted):
            by_count = f"{candidate}^^^{'' if places[0] == 1 else f'{places[0]}:'}{places[-1]}"
            if len(wanted) > 1:
                break
    return by_count


def _candidates(boxes: Sequence[Box], search: str | None, is_whole: bool) -> Iterator[str]:
    first = boxes[0]
    one_style = all(box.style == first.style for box in boxes)
    one_content = one_style and all(box.content == first.content for box in boxes)
    style = box_side(first.style) if one_style else ""
    content = "#" + box_side(f"'{first.content}") if one_content and first.content else ""
    shelf = "/" + literal(first.shelf.name) if all(box.shelf is first.shelf for box in boxes) else ""
    if search and is_whole and len(boxes) > 1:
        yield search
    if search and style and len(boxes) > 1 and search.startswith(("#", "/")):
        yield style + search
    if style:
        yield style + content + shelf
    if style and len(boxes) > 1 and all(box.size == first.size for box in boxes):
        size = "".join(tag_selector(first, key) for key in SIZE_TAGS if key in first.tags)
        yield style + size + (search if search and search.startswith(("#", "/")) else shelf)
    if len(boxes) == 1:
        # A barcode still names the same box after the stock list has been edited, which a count may not.
        for key, values in first.tags.items():
            if len(values) == 1 and key[:1].isalpha() and _is_identifier(first, key):
                yield style + tag_selector(first, key) + shelf
        yield shelf
        yield ""


def _is_identifier(box: Box, key: str) -> bool:
    values = [other.tags.get(key) for other in box.shelf.boxes.values() if other.style == box.style]
    return len(set(values)) == len(values)


def _hangs(box: Box) -> bool:
    """Whether nothing is under it: the engine allows that, but nobody can do it."""
    (x, y, z), (right, back, _) = box.offset, box.far
    return z > RESTING_GAP and not any(
        abs(under.far[2] - z) <= RESTING_GAP
        and under.offset[0] < right
        and x < under.far[0]
        and under.offset[1] < back
        and y < under.far[1]
        for under in box.shelf.boxes.values()
    )


def _title(placed: Sequence[BoxRecord], shelf: Shelf) -> str:
    styles = {record.style for record in placed}
    if len(placed) == 1:
        what = placed[0].name
    else:
        what = f"{len(placed):,} x {placed[0].style}" if len(styles) == 1 else counted(len(placed), "box", "boxes")
    # Only ASCII is added to what the plan says already, so that the title fits whatever encoding the file has.
    return " ".join(f"{what} to {shelf.name}".split())


def _row(selector: str, location: str) -> str:
    # Quotes keep a name that starts with `*`, `:` or `--` from being read as a heading, drawer or comment.
    plain = selector[:1].isalnum() or selector.startswith(("#", "/"))
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_MINIMAL if plain else csv.QUOTE_ALL).writerow((selector, location))
    return line.getvalue().rstrip("\r\n")


def _is_row(row: str) -> bool:
    try:
        return (row[:1].isalnum() or row.startswith(('"', "#", "/"))) and len(next(csv.reader([row]))) == 2
    except csv.Error:
        return False
