"""An open plan: its timeline, what is selected and picked out, and the picture of all that."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.planner.document.changes import Baseline
from game.planner.document.chapters import step_name
from game.planner.document.document import PlanDocument
from game.planner.document.highlights import Highlights
from game.planner.document.loading import PlanFacts
from game.planner.document.outline import Trail, shelf_trails
from game.planner.document.selection import Selection
from game.planner.document.selection import Subject as Subject
from game.planner.engine.history import Step
from game.planner.model import Box, BoxRecord, Shelf, Warehouse
from game.planner.model.edits import Edit
from game.planner.picture.look import Look
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, enclosing
from game.planner.picture.site import Run


class Shift(NamedTuple):
    """A change to the warehouse, for the window to animate."""

    before: Picture
    origins: dict[int, BoxRecord | None]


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
        self._selected_ids = Selection()
        self._selection: Subject | None = None
        self._matches: Sequence[Box] | Sequence[Shelf] | None = None
        self._found: Subject | None = None
        self._trails: dict[int, Trail] | None = None

    @property
    def warehouse(self) -> Warehouse:
        return self.timeline.warehouse

    # Selection

    @property
    def selection(self) -> Subject | None:
        """All that is selected: boxes or shelves, one or several."""
        if self._selection is None:
            self._selection = self._selected_ids.subject(self.warehouse)
        return self._selection

    @property
    def selected(self) -> Box | Shelf | None:
        """None also if several are."""
        items = self.selection.items if self.selection else ()
        return items[0] if len(items) == 1 else None

    @property
    def box(self) -> Box | None:
        return self.selected if isinstance(self.selected, Box) else None

    @property
    def shelf(self) -> Shelf | None:
        """The selected shelf, or that of the selected box."""
        item = self.selected
        return item.shelf if isinstance(item, Box) else item

    def select(self, item: Box | Shelf | None) -> None:
        self.select_all([item] if item else [])

    def select_all(self, items: Iterable[Box | Shelf], name: str = "") -> None:
        """`name` is that of a whole run or bay."""
        self._selected_ids, self._selection = Selection.of(items, name), None

    def select_too(self, items: Sequence[Box | Shelf]) -> None:
        """Boxes take the place of selected shelves, and shelves that of boxes."""
        if items:
            before = self.selection.items if self.selection else ()
            self.select_all([*(each for each in before if type(each) is type(items[0])), *items])

    def toggle(self, item: Box | Shelf) -> None:
        if self.selection and item in self.selection.items:
            self.select_all(each for each in self.selection.items if each is not item)
        else:
            self.select_too([item])

    def select_shelves(self, ids: Iterable[int], name: str) -> None:
        """A run or a bay, without its pillars and other separators."""
        shelves = list(filter(None, map(self.warehouse.shelves.get, ids)))
        self.select_all([shelf for shelf in shelves if "sep" not in shelf.tags] or shelves, name)

    @property
    def subject(self) -> Subject | None:
        """What is selected, or else what the search has found."""
        if self.selection:
            return self.selection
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

    def area_around(self, items: Iterable[Box | Shelf]) -> Area | None:
        """That of their shelves."""
        shelves = {item.shelf.id if isinstance(item, Box) else item.id for item in items}
        areas = list(filter(None, map(self.picture.shelf_area, shelves)))
        return enclosing(areas) if areas else None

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
        return self.area_around(self.matches)

    def look_again(self, changed_shelves: frozenset[int] = frozenset()) -> None:
        """Call after changing the highlights."""
        self._matches = self._found = self._trails = None
        self._draw(self.highlights.look(), changed_shelves)

    def picture_of(
        self, warehouse: Warehouse, highlight: frozenset[int] | None = None, like: Picture | None = None
    ) -> Picture:
        """Another warehouse, such as a changed copy of this one, with all but the `highlight` boxes dimmed.

        The map only paints again what differs from the picture that it is `like`.
        """
        look = Look(self.highlights.dark, highlight, arrows=True)
        return Picture(warehouse, look, aspect=self._aspect, like=like or self.picture)

    def hide(self, boxes: frozenset[int]) -> None:
        """Leave boxes out of the picture while they are in flight."""
        if boxes != self.picture.look.hidden:
            self._draw(replace(self.picture.look, hidden=boxes), frozenset())

    # Changes to the warehouse

    def apply(self, edit: Edit) -> None:
        """Raises Refused. In a heap, like boxes may take the part of the selected ones, and are selected instead."""
        stand_ins, selected = self.document.apply(edit), self._selected_ids
        self._selected_ids = selected._replace(ids=tuple(stand_ins.get(key, key) for key in selected.ids))
        self._selection = None

    def seek(self, position: int) -> None:
        self.document.seek(position)

    def reload(self, steps: Sequence[Step], facts: PlanFacts, kept: int) -> None:
        """Have the document take a new run of the plan, and keep the selection."""
        box, shelf, names = self.box, self.shelf, self._selected_names()
        record, shelf_name = box.record() if box else None, shelf.name if shelf else None
        if self.highlights.baseline:
            self.highlights.baseline = self.highlights.baseline._replace(by_id=False)
        self.document.reload(steps, facts, kept)
        if shelf_name is not None:
            self._select_again(record, shelf_name)
        elif self._selected_names() != names:
            self.select(None)

    def baseline_here(self) -> Baseline:
        return Baseline(self.warehouse.copy(), step_name(self.timeline, self.timeline.position), by_id=True)

    def name_before_heading(self) -> str:
        timeline = self.timeline
        headings = timeline.headings(timeline.position - 1) if timeline.position else ()
        return f"Before “{headings[0]}”" if headings else step_name(timeline, timeline.heading_start())

    def baseline_before_heading(self) -> Baseline:
        """The warehouse before the outermost heading that the timeline is in: before the user's edits, if any."""
        return Baseline(
            self.timeline.warehouse_before(self.timeline.heading_start()), self.name_before_heading(), by_id=True
        )

    def _draw(self, look: Look, changed: frozenset[int]) -> None:
        self.picture = Picture(self.warehouse, look, aspect=self._aspect, like=self.picture, changed=changed)

    def _follow(self) -> None:
        origins, shelves = self.timeline.take_traces()
        self.edition, self._selection = object(), None
        self.shift = Shift(self.picture, origins)
        self.highlights.follow(self.warehouse)
        self.look_again(shelves)

    def _selected_names(self) -> list[str]:
        return [item.name for item in self.selection.items] if self.selection else []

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
