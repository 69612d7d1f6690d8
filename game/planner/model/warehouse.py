"""The warehouse: the one place where shelves and boxes are made, changed and removed."""

import datetime
from collections.abc import Iterable, Mapping
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from game.planner import limits
from game.planner.dialect import STANDARD, Dialect
from game.planner.faults import Fault, LimitReached
from game.planner.model.box import DEFAULT_PRIORITIES, Box, BoxRecord, Priorities
from game.planner.model.geometry import DEFAULT_ORIENTATIONS, ORIGIN, TURNS, Rule, Vector, plus
from game.planner.model.indexes import Item, NameIndex, TagIndex
from game.planner.model.misses import Shortfall
from game.planner.model.shelf import LayoutRun, LayoutShelf, Shelf, ShelfRecord
from game.planner.model.tags import Tags


class Counters(NamedTuple):
    """What must be put back, besides shelves and boxes, to carry on from an earlier moment."""

    last_id: int = 0
    last_arrival: int = 0


class Product(NamedTuple):
    """What a row says of a product, apart from how many boxes of it there are."""

    style: str
    content: str
    size: Vector
    tags: Tags
    allowed: str


Products = Mapping[tuple[str, str], Product]
"""By style and content."""


class Journal:
    """What has been touched since it was last read, as it was before. None stands for "did not exist"."""

    def __init__(self) -> None:
        self.boxes: dict[int, BoxRecord | None] = {}
        self.shelves: dict[int, ShelfRecord | None] = {}
        self.shortfalls: dict[int, Shortfall] = {}
        """Why boxes were left over, by id."""
        self.rows: dict[int, int] = {}
        """The row to credit for a box, by id, where several rows run as one."""

    def note_shortfall(self, boxes: Iterable[Box], shortfall: Shortfall) -> None:
        """Of the bays that one line tries, the one that came nearest is remembered."""
        for box in boxes:
            self.shortfalls[box.id] = min(shortfall, self.shortfalls.get(box.id, shortfall), key=attrgetter("distance"))


class Warehouse:
    """Shelves and the boxes on them. Every change goes through a method, which keeps the indexes and the journal."""

    def __init__(self, dialect: Dialect = STANDARD, today: datetime.date | None = None) -> None:
        self.dialect = dialect
        self.today = today or datetime.datetime.now(datetime.UTC).date()
        self.shelves: dict[int, Shelf] = {}
        """By id, in order of creation."""
        self.boxes: dict[int, Box] = {}
        """By id, in order of creation."""
        self.rules: tuple[Rule, ...] = ()
        """The first that matches applies."""
        self.layout: tuple[LayoutRun, ...] = ()
        self.colours: Mapping[str, str] = {}
        """The plan's colour names, with their values as written."""
        self.unstocked: dict[tuple[str, str], Product] = {}
        """The products that rows list with a quantity of 0, by style and content."""
        self.journal: Journal | None = None
        self.styles: NameIndex[Box] = NameIndex()
        self.shelf_names: NameIndex[Shelf] = NameIndex()
        self.box_tags: TagIndex[Box] = TagIndex(self.boxes)
        self.shelf_tags: TagIndex[Shelf] = TagIndex(self.shelves)
        self.shelves_by_selector: dict[str, tuple[Shelf, ...]] = {}
        """What `engine.selection` has found since the last change to the name or tags of any shelf."""
        self.freed_shelves: set[Shelf] = set()
        """Those that may have gained room since `placement.runs` last looked."""
        self._last_id = 0
        self._last_arrival = 0

    # Reading

    @property
    def error_shelf(self) -> Shelf:
        """The first shelf, which takes the boxes that a move has no room for."""
        for shelf in self.shelves.values():
            return shelf
        raise Fault("there is no shelf to put boxes on", hint="define one in a `:Shelves:` section")

    @property
    def pending_shelf(self) -> Shelf:
        """The second shelf (or the only one), where new boxes wait."""
        return next(islice(self.shelves.values(), 1, None), None) or self.error_shelf

    def shelves_called(self, name: str) -> list[Shelf]:
        """The shelves with exactly this name, oldest first. A plan may repeat a name."""
        group = self.shelf_names.groups.get(name, {})
        return [group[shelf_id] for shelf_id in sorted(group)] if len(group) > 1 else [*group.values()]

    def shelf(self, name: str) -> Shelf:
        """The oldest shelf with this name. Raises KeyError if there is none."""
        for shelf in self.shelves_called(name):
            return shelf
        raise KeyError(name)

    @property
    def counters(self) -> Counters:
        return Counters(self._last_id, self._last_arrival)

    # Shelves

    def add_shelf(
        self, name: str, smallest: Vector, largest: Vector, bottom: float, kind: str, by_rows: bool, tags: Tags
    ) -> Shelf:
        self.check_room_for(shelves=1)
        self._last_id += 1
        if self.journal:
            self.journal.shelves[self._last_id] = None
        return self._enter_shelf(ShelfRecord(self._last_id, name, smallest, largest, bottom, kind, by_rows, tags))

    def resize_shelf(self, shelf: Shelf, smallest: Vector, largest: Vector, bottom: float | None = None) -> None:
        self._touch_shelf(shelf)
        self.freed_shelves.add(shelf)
        shelf.min, shelf.max = smallest, largest
        if bottom is not None:
            shelf.bottom = bottom

    def rename_shelf(self, shelf: Shelf, name: str) -> None:
        self._touch_shelf(shelf)
        self.shelves_by_selector.clear()
        self.shelf_names.remove(shelf.name, shelf)
        shelf.name = name
        self.shelf_names.add(name, shelf)

    def set_shelf_tags(self, shelf: Shelf, tags: Tags) -> None:
        self._touch_shelf(shelf)
        self.shelf_tags.changing(shelf.id, shelf.tags)
        self.shelves_by_selector.clear()
        shelf.tags = tags

    def remove_shelf(self, shelf: Shelf) -> None:
        """Remove a shelf that has been emptied."""
        self._touch_shelf(shelf)
        self.shelf_tags.changing(shelf.id, shelf.tags)
        self.shelf_names.remove(shelf.name, shelf)
        self.shelves_by_selector.clear()
        del self.shelves[shelf.id]

    # Boxes

    def add_box(
        self,
        style: str,
        content: str,
        size: Vector,
        tags: Tags,
        shelf: Shelf,
        orientation: str,
        offset: Vector = ORIGIN,
        allowed: str = DEFAULT_ORIENTATIONS,
        default_allowed: bool = False,
        priorities: Priorities = DEFAULT_PRIORITIES,
        start: str = "",
    ) -> Box:
        if len(self.boxes) >= limits.BOXES:
            self.check_room_for(1)
        box = Box()
        box.id = box.rank = self._last_id = self._last_id + 1
        box.arrival = self._last_arrival = self._last_arrival + 1
        box.style = style
        box.content = content
        box.size = size
        box.tags = tags
        box.shelf = shelf
        box.orientation = orientation
        box.offset = offset
        x, y, z = TURNS[orientation](size)
        box.far = (offset[0] + x, offset[1] + y, offset[2] + z)
        box.allowed = allowed
        box.default_allowed = default_allowed
        box.priorities = priorities
        box.start = start
        if self.journal:
            self.journal.boxes[box.id] = None
        self._enter_box(box)
        return box

    def list_unstocked(self, product: Product) -> None:
        self.unstocked[product.style, product.content] = product

    def check_room_for(self, boxes: int = 0, shelves: int = 0) -> None:
        """Refuse at once a line that would pass the limit on boxes or shelves."""
        if len(self.boxes) + boxes > limits.BOXES:
            raise LimitReached(f"a plan may have at most {limits.BOXES:,} boxes")
        if len(self.shelves) + shelves > limits.SHELVES:
            raise LimitReached(f"a plan may have at most {limits.SHELVES:,} shelves")

    def lift(self, box: Box) -> None:
        """Free the room that a box takes. It must be placed again before anything else looks at it."""
        self.freed_shelves.add(box.shelf)
        box.shelf.release(box)

    def place(self, box: Box, shelf: Shelf, offset: Vector, orientation: str, *, arrives: bool = True) -> None:
        """Put a box somewhere, unchecked. Unless it `arrives`, it keeps its turn on a shelf that it does not leave."""
        if self.journal:
            self._touch_box(box)
        self.freed_shelves.add(box.shelf)
        if arrives or shelf is not box.shelf:
            box.shelf.release(box)
            box.arrival = self._last_arrival = self._last_arrival + 1
        else:
            shelf.forget_reach()
        box.shelf = shelf
        box.offset = offset
        box.orientation = orientation
        x, y, z = TURNS[orientation](box.size)
        box.far = (offset[0] + x, offset[1] + y, offset[2] + z)
        shelf.take(box)

    def resize_box(self, box: Box, size: Vector) -> None:
        self._touch_box(box)
        box.size = size
        box.far = plus(box.offset, box.extent)
        box.shelf.forget_reach()
        self.freed_shelves.add(box.shelf)

    def set_tags(self, box: Box, tags: Tags) -> None:
        """Replace the tags and nothing else. `engine.tagging` also gives them their effect."""
        if len(tags) > limits.TAGS:
            raise LimitReached(f"a box may have at most {limits.TAGS:,} tags")
        if self.journal:
            self._touch_box(box)
        self.box_tags.changing(box.id, box.tags)
        box.tags = tags

    def amend(self, box: Box, **fields: object) -> None:
        """Set any of `content`, `allowed`, `default_allowed`, `priorities`, `start` and `rank`."""
        self._touch_box(box)
        for name, value in fields.items():
            setattr(box, name, value)

    def rename_box(self, box: Box, style: str, content: str) -> None:
        self._touch_box(box)
        self.styles.remove(box.style, box)
        box.style, box.content = style, content
        self.styles.add(style, box)

    def remove_box(self, box: Box) -> None:
        self._touch_box(box)
        self.box_tags.changing(box.id, box.tags)
        self.styles.remove(box.style, box)
        self.lift(box)
        del self.boxes[box.id]

    # Going to another moment

    def restore(
        self, shelves: Mapping[int, ShelfRecord | None], boxes: Mapping[int, BoxRecord | None], counters: Counters
    ) -> None:
        """Make these shelves and boxes as recorded, or absent for None. The journal is not told."""
        journal, self.journal = self.journal, None
        for shelf_id, record in shelves.items():
            if record and shelf_id in self.shelves:
                self.set_shelf_tags(self.shelves[shelf_id], record.tags)
                if record.name != self.shelves[shelf_id].name:
                    self.rename_shelf(self.shelves[shelf_id], record.name)
                self.shelves[shelf_id].assign(record)
                self.freed_shelves.add(self.shelves[shelf_id])
            elif record:
                self._enter_shelf(record)
        self._restore_boxes(boxes)
        for shelf_id, record in shelves.items():
            if record is None and shelf_id in self.shelves:
                self.remove_shelf(self.shelves[shelf_id])
        if shelves:
            _sort_by_id(self.shelves)
        self._last_id, self._last_arrival = counters
        self.journal = journal

    def copy(self) -> "Warehouse":
        """An independent warehouse in the same state. Tags are shared, as they never change in place."""
        return _rebuild(*self.__reduce__()[1])

    def __reduce__(self) -> tuple[object, "_Parts"]:
        layout = [[[(shelf.id, mirrored) for shelf, mirrored in bay] for bay in run] for run in self.layout]
        shelves = [shelf.record() for shelf in self.shelves.values()]
        boxes = [box.record() for box in self.boxes.values()]
        settings = (self.rules, layout, self.colours, self.unstocked)
        return _rebuild, (self.dialect, self.today, shelves, boxes, self.counters, *settings)

    def _restore_boxes(self, records: Mapping[int, BoxRecord | None]) -> None:
        filled = set()
        count = len(self.boxes)
        for box_id, record in records.items():
            box = self.boxes.get(box_id)
            if box and record and box.style == record.style:
                self.box_tags.changing(box.id, box.tags)
                self.lift(box)
                box.assign(record, self.shelves[record.shelf_id]).shelf.take(box)
            else:
                if box:
                    self.remove_box(box)
                    count -= 1
                if record:
                    self._enter_box((box or Box()).assign(record, self.shelves[record.shelf_id]))
            if record:
                filled.add(record.shelf_id)
        for shelf in map(self.shelves.__getitem__, filled):
            shelf.boxes = {box.id: box for box in sorted(shelf.boxes.values(), key=attrgetter("arrival"))}
        if len(self.boxes) > count:
            _sort_by_id(self.boxes)

    def _enter_shelf(self, record: ShelfRecord) -> Shelf:
        shelf = self.shelves[record.id] = Shelf(record)
        self.shelves_by_selector.clear()
        self.shelf_names.add(shelf.name, shelf)
        self.shelf_tags.changing(shelf.id, {})
        return shelf

    def _enter_box(self, box: Box) -> None:
        self.boxes[box.id] = box
        self.styles.add(box.style, box)
        self.box_tags.changing(box.id, {})
        box.shelf.take(box)

    def _touch_box(self, box: Box) -> None:
        if self.journal and box.id not in self.journal.boxes:
            self.journal.boxes[box.id] = box.record()

    def _touch_shelf(self, shelf: Shelf) -> None:
        if self.journal and shelf.id not in self.journal.shelves:
            self.journal.shelves[shelf.id] = shelf.record()


_Parts = tuple[
    Dialect,
    datetime.date,
    list[ShelfRecord],
    list[BoxRecord],
    Counters,
    tuple[Rule, ...],
    list[list[list[tuple[int, bool]]]],
    Mapping[str, str],
    Products,
]


def _rebuild(
    dialect: Dialect,
    today: datetime.date,
    shelves: list[ShelfRecord],
    boxes: list[BoxRecord],
    counters: Counters,
    rules: tuple[Rule, ...],
    layout: list[list[list[tuple[int, bool]]]],
    colours: Mapping[str, str],
    unstocked: Products,
) -> Warehouse:
    warehouse = Warehouse(dialect, today)
    warehouse.restore({shelf.id: shelf for shelf in shelves}, {box.id: box for box in boxes}, counters)
    warehouse.rules, warehouse.colours, warehouse.unstocked = rules, colours, dict(unstocked)
    found = warehouse.shelves
    warehouse.layout = tuple(
        tuple(tuple(LayoutShelf(found[key], mirrored) for key, mirrored in bay if key in found) for bay in run)
        for run in layout
    )
    return warehouse


def _sort_by_id(items: dict[int, Item]) -> None:
    """In place, since the tag indexes hold on to the dictionary."""
    if list(items) != (ids := sorted(items)):
        ordered = {item_id: items[item_id] for item_id in ids}
        items.clear()
        items.update(ordered)
