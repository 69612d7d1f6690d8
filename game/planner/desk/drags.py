"""Turns "put these boxes on that shelf" into an ordinary Moves section.

A drag *is* its section: the preview, the screen and the saved file all come from running the same text, so they
cannot disagree. The work here is finding selectors for exactly the boxes that are carried.
"""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.core.problems import InputError
from game.core.text import counted
from game.planner.desk.search import SIZE_TAGS, box_side, tag_selector
from game.planner.engine.history import Step
from game.planner.engine.runner import apply_text
from game.planner.engine.selection import select_boxes
from game.planner.faults import Fault
from game.planner.model import Box, BoxRecord, Shelf, Warehouse
from game.planner.model.geometry import volume
from game.planner.syntax.selectors import literal

SOURCE_NAME = "your moves"
# Into a step of the stack, beside it, into a hole, on top. Each is spelt out, so both dialects read it alike.
MODES = ("%", ":", "-", "~")
RESTING_GAP = 1.0
MOST_ROWS = 400
MANY = 200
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
        title, *rows = action.splitlines() or [""]
        if not rows or not all(map(_is_row, rows)):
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
    hopeful = _within_volume(warehouse, coming, shelf)
    best, best_score = Preview(shelf, len(coming)), (-1, 0)
    for mode in MODES:
        attempt = _Attempt(warehouse, shelf, mode, selector)
        try:
            attempt.carry(hopeful)
            score = len(attempt.placed), -sum(_hangs(warehouse.boxes[record.id]) for record in attempt.placed[:50])
        finally:
            attempt.take_back()
        if score > best_score:
            drag = Drag(_title(attempt.placed, shelf), tuple(attempt.rows)) if attempt.placed else None
            best, best_score = Preview(shelf, len(coming), tuple(attempt.placed), drag, attempt.reason), score
        if score == (len(coming), 0):
            break
    return best


def _within_volume(warehouse: Warehouse, boxes: list[Box], shelf: Shelf) -> list[Box]:
    """Of each size, no more than the shelf's volume could hold and one besides, whose failure gives the reason."""
    if len(boxes) < MANY:
        return boxes
    wanted, room = {box.id for box in boxes}, volume(shelf.max)
    taken: Counter[object] = Counter()
    hopeful = []
    for box in select_boxes(warehouse, "|".join({box_side(box.style) for box in boxes})):
        if box.id in wanted and taken[box.style, box.size] * box.volume <= room:
            taken[box.style, box.size] += 1
            hopeful.append(box)
    return hopeful or boxes


def run_drag(warehouse: Warehouse, drag: Drag) -> Step:
    """Raises InputError, leaving the warehouse as it was."""
    return apply_text(warehouse, drag.text, SOURCE_NAME)


class _Attempt:
    """Moves boxes row by row in one packing mode, keeping only rows that leave nothing over."""

    def __init__(self, warehouse: Warehouse, shelf: Shelf, mode: str, search: str | None) -> None:
        self.rows: list[str] = []
        self.placed: list[BoxRecord] = []
        self.reason = ""
        self._warehouse = warehouse
        self._shelf = shelf
        self._location = mode + literal(shelf.name)
        self._search = search
        self._steps: list[Step] = []
        self._too_big: set[object] = set()

    def carry(self, boxes: Sequence[Box], depth: int = 0) -> None:
        if len(self.rows) >= MOST_ROWS:
            self.reason = f"one move takes at most {MOST_ROWS} lines of plan; drag the rest afterwards"
        elif all((box.style, box.size) in self._too_big for box in boxes):
            return
        elif (selector := _selector_for(self._warehouse, boxes, self._search, depth == 0)) is not None:
            fitting = self._run(_row(selector, self._location), boxes)
            if 0 < len(fitting) < len(boxes):
                self.carry(fitting, depth)
            fits = {box.id for box in fitting}
            self._too_big.update((box.style, box.size) for box in boxes if box.id not in fits)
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
        if len(fitting) == len(boxes):
            self.rows.append(row)
            self.placed += [box.record() for box in boxes]
            self._steps.append(step)
        else:
            self.reason = next((change.reason for change in step.boxes if change.reason), self.reason)
            step.revert(self._warehouse)
        return fitting


def _selector_for(warehouse: Warehouse, boxes: Sequence[Box], search: str | None, is_whole: bool) -> str | None:
    """The plainest selector of exactly these boxes. Each candidate is run, so odd names can do no harm."""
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
