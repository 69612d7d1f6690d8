"""An open plan: its timeline, what is selected and picked out, and the picture of all that."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.planner.document.changes import Baseline
from game.planner.document.chapters import step_name
from game.planner.document.document import PlanDocument
from game.planner.document.highlights import Highlights
from game.planner.document.loading import PlanFacts
from game.planner.document.outline import Trail, shelf_trails
from game.planner.engine.history import Step
from game.planner.model import Box, BoxRecord, Shelf, Warehouse
from game.planner.picture.look import Look
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, enclosing
from game.planner.picture.site import Run


class Shift(NamedTuple):
    """A change to the warehouse, for the window to animate."""

    before: Picture
    origins: dict[int, BoxRecord | None]


class Subject(NamedTuple):
    """What an action is done to: some boxes, or some shelves."""

    name: str
    boxes: Sequence[Box] = ()
    shelves: Sequence[Shelf] = ()


class Viewing:
    def __init__(self, document: PlanDocument, dark: bool = False, aspect: float = 1.6) -> None:
        self.document = document
        self.timeline = timeline = document.timeline
        timeline.take_traces()
        document.listeners.append(self._follow)
        self.highlights = Highlights(timeline.warehouse, dark)
        self.picture = Picture(timeline.warehouse, self.highlights.look(), aspect=aspect)
        self.edition = object()
        """Another object whenever the warehouse changes, for those who cache what they work out from it."""
        self.shift: Shift | None = None
        """The latest, until the window takes it."""
        self._aspect = aspect
        self._box_id: int | None = None
        self._shelf_id: int | None = None
        self._matches: Sequence[Box] | Sequence[Shelf] | None = None
        self._found: Subject | None = None
        self._trails: dict[int, Trail] | None = None

    @property
    def warehouse(self) -> Warehouse:
        return self.timeline.warehouse

    # Selection. It is kept by id, so a box that the timeline takes away is selected again when it comes back.

    @property
    def box(self) -> Box | None:
        return None if self._box_id is None else self.warehouse.boxes.get(self._box_id)

    @property
    def shelf(self) -> Shelf | None:
        """The selected shelf, or that of the selected box."""
        if box := self.box:
            return box.shelf
        return None if self._shelf_id is None else self.warehouse.shelves.get(self._shelf_id)

    @property
    def selected(self) -> Box | Shelf | None:
        return self.box or self.shelf

    def select(self, item: Box | Shelf | None) -> None:
        self._box_id = item.id if isinstance(item, Box) else None
        self._shelf_id = item.id if isinstance(item, Shelf) else None

    @property
    def subject(self) -> Subject | None:
        """What is selected, or else what the search has found."""
        if box := self.box:
            return Subject(box.name, boxes=(box,))
        if shelf := self.shelf:
            return Subject(shelf.name, shelves=(shelf,))
        if not self.matches:
            return None
        if self._found is None:
            boxes = [item for item in self.matches if isinstance(item, Box)]
            shelves = [item for item in self.matches if isinstance(item, Shelf)]
            self._found = Subject(self.highlights.found.text or "the matches", boxes, shelves)
        return self._found

    def area_of(self, item: Box | Shelf | None) -> Area | None:
        if isinstance(item, Box):
            return self.picture.box_area(item)
        return self.picture.shelf_area(item.id) if item else None

    def trail_of(self, shelf: Shelf) -> Trail:
        if self._trails is None:
            self._trails = shelf_trails(self.picture.site)
        return self._trails.get(shelf.id, ())

    def run_of(self, shelf: Shelf) -> Run | None:
        trail = self.trail_of(shelf)
        return self.picture.site.runs[trail[0]] if trail else None

    def bay_area(self, shelf: Shelf) -> Area | None:
        run = self.run_of(shelf)
        return run.bays[self.trail_of(shelf)[1]].area if run else None

    # Matches

    @property
    def matches(self) -> Sequence[Box] | Sequence[Shelf]:
        """What the search and legend pick out, in walking order: the shelves if they were asked for, else the boxes."""
        if self._matches is None:
            if shelves := self.highlights.matching_shelves():
                self._matches = sorted(map(self.warehouse.shelves.__getitem__, shelves), key=self.trail_of)
            else:
                self._matches = self.matching_boxes()
        return self._matches

    def matching_boxes(self) -> list[Box]:
        boxes = map(self.warehouse.boxes.__getitem__, self.highlights.matching_boxes() or ())
        return sorted(boxes, key=lambda box: (self.trail_of(box.shelf), shelf_order(box)))

    def matches_area(self) -> Area | None:
        shelves = {item.shelf.id if isinstance(item, Box) else item.id for item in self.matches}
        areas = list(filter(None, map(self.picture.shelf_area, shelves)))
        return enclosing(areas) if areas else None

    def look_again(self, changed_shelves: frozenset[int] = frozenset()) -> None:
        """Call after changing the highlights."""
        self._matches = self._found = self._trails = None
        self._draw(self.highlights.look(), changed_shelves)

    def picture_of(self, warehouse: Warehouse, highlight: frozenset[int] | None = None) -> Picture:
        """Another warehouse, such as a changed copy of this one, with all but the `highlight` boxes dimmed."""
        return Picture(warehouse, Look(self.highlights.dark, highlight), aspect=self._aspect)

    def hide(self, boxes: frozenset[int]) -> None:
        """Leave boxes out of the picture while they are in flight."""
        if boxes != self.picture.look.hidden:
            self._draw(replace(self.picture.look, hidden=boxes), frozenset())

    # Changes to the warehouse

    def seek(self, position: int) -> None:
        self.document.seek(position)

    def reload(self, steps: Sequence[Step], facts: PlanFacts, kept: int) -> None:
        """Have the document take a new run of the plan, and keep the selection."""
        box, shelf = self.box, self.shelf
        record, shelf_name = box.record() if box else None, shelf.name if shelf else None
        if self.highlights.baseline:
            self.highlights.baseline = self.highlights.baseline._replace(by_id=False)
        self.document.reload(steps, facts, kept)
        if shelf_name is not None:
            self._select_again(record, shelf_name)

    def baseline_here(self) -> Baseline:
        return Baseline(self.warehouse.copy(), step_name(self.timeline, self.timeline.position), by_id=True)

    def name_before_heading(self) -> str:
        timeline = self.timeline
        headings = timeline.headings(timeline.position - 1) if timeline.position else ()
        return f"Before “{headings[0]}”" if headings else step_name(timeline, timeline.heading_start())

    def baseline_before_heading(self) -> Baseline:
        """The warehouse before the outermost heading that the timeline is in: before the user's moves, if any."""
        return Baseline(
            self.timeline.warehouse_before(self.timeline.heading_start()), self.name_before_heading(), by_id=True
        )

    def _draw(self, look: Look, changed: frozenset[int]) -> None:
        self.picture = Picture(self.warehouse, look, aspect=self._aspect, like=self.picture, changed=changed)

    def _follow(self) -> None:
        origins, shelves = self.timeline.take_traces()
        self.edition = object()
        self.shift = Shift(self.picture, origins)
        self.highlights.follow(self.warehouse)
        self.look_again(shelves)

    def _select_again(self, record: BoxRecord | None, shelf_name: str) -> None:
        """An edit can shift every later id, so go by names."""
        shelf = next(iter(self.warehouse.shelves_called(shelf_name)), None)
        if record is None:
            self.select(shelf)
            return
        group = self.warehouse.styles.groups.get(record.style, {})
        alike = [box for box in group.values() if box.content == record.content]

        def likeness(box: Box) -> tuple[bool, ...]:
            here = box.shelf is shelf
            return box.tags == record.tags, here and box.offset == record.offset, box.id == record.id, here

        self.select(max(alike, key=likeness, default=shelf))


def shelf_order(box: Box) -> tuple[float, float, float, int]:
    """Column by column, from the floor up, and from front to back."""
    return box.offset[0], box.offset[2], box.offset[1], box.id
