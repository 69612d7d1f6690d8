"""What the user has asked to pick out: a search, colours with their legend, and a comparison."""

from game.core.english import counted
from game.core.problems import InputError
from game.planner.document.changes import Baseline, Changes
from game.planner.document.search import Found, search
from game.planner.model import Warehouse
from game.planner.picture.legend import Legend, colour_boxes, fullness_legend
from game.planner.picture.look import Look


class Highlights:
    """Keeps each answer until the question or the warehouse changes."""

    def __init__(self, warehouse: Warehouse, dark: bool) -> None:
        self.warehouse = warehouse
        self.dark = dark
        self.found = Found()
        self.colour_by = ""
        self.gradient: bool | None = None
        self.box_legend: Legend | None = None
        self.picked_values: set[str] = set()
        self.fullness: str | None = None
        self.shelf_legend: Legend | None = None
        self.picked_bands: set[str] = set()
        self.box_title = ""
        self.baseline: Baseline | None = None
        self.changes: Changes | None = None
        self.change_kind = ""
        """The one kind of change to show, or empty for all."""

    def follow(self, warehouse: Warehouse) -> None:
        """Answer the same questions about a warehouse that has changed."""
        self.warehouse = warehouse
        self.search(self.found.text)
        if self.colour_by:
            self.box_legend = colour_boxes(warehouse, self.colour_by, self.gradient, like=self.box_legend)
        self._measure()
        self.compare_with(self.baseline)

    def search(self, text: str) -> None:
        self.found = search(self.warehouse, text)

    def complaint_about(self, expression: str) -> str:
        """Why boxes cannot be coloured or titled by this, or "" if they can."""
        try:
            colour_boxes(self.warehouse, expression)
        except InputError as error:
            return error.problems[0].message
        return ""

    def colour_boxes(self, expression: str, gradient: bool | None = None) -> None:
        """By a tag, an attribute or a text with `$` forms; empty for the plan's own colours."""
        self.box_legend = colour_boxes(self.warehouse, expression, gradient) if expression else None
        self.colour_by, self.gradient, self.picked_values = expression, gradient, set()

    def colour_shelves(self, measure: str | None) -> None:
        self.fullness, self.picked_bands = measure, set()
        self._measure()

    def compare_with(self, baseline: Baseline | None) -> None:
        self.baseline = baseline
        self.changes = Changes(baseline, self.warehouse) if baseline else None
        self.change_kind = self.change_kind if baseline else ""

    @property
    def picks_out(self) -> bool:
        """Whether a search or the legend is singling anything out."""
        return bool(self.found.active or self.picked_values or self.picked_bands)

    @property
    def selector(self) -> str | None:
        """A selector of exactly the matches, if the search is one."""
        return None if self.picked_values or self.picked_bands else self.found.selector

    def matching_shelves(self) -> frozenset[int] | None:
        """Shelves that were asked for in their own right; None if none were."""
        named = frozenset(shelf.id for shelf in self.found.shelves) if self.found.shelves else None
        return _both(named, _picked(self.shelf_legend, self.picked_bands))

    def matching_boxes(self) -> frozenset[int] | None:
        """The boxes that pass the search and the legend; None if neither is in use."""
        found = frozenset(box.id for box in self.found.boxes) if self.found.active else None
        matches = _both(found, _picked(self.box_legend, self.picked_values))
        if (shelves := _picked(self.shelf_legend, self.picked_bands)) is not None:
            return _both(matches, frozenset(key for shelf in shelves for key in self.warehouse.shelves[shelf].boxes))
        return matches

    def summary(self) -> str:
        """How much is picked out."""
        boxes, shelves = self.matching_boxes() or (), self.matching_shelves()
        if not boxes and not shelves:
            return "Nothing matches"
        shelves = shelves or frozenset(self.warehouse.boxes[key].shelf.id for key in boxes)
        return f"{counted(len(boxes), 'box', 'boxes')} on {counted(len(shelves), 'shelf', 'shelves')}"

    def look(self) -> Look:
        boxes, colours = self.matching_boxes(), self.box_legend.colours if self.box_legend else None
        if self.changes:
            colours = self.changes.colours(self.change_kind)
            boxes = _both(boxes, frozenset(colours))
        shelves = self.matching_shelves()
        return Look(self.dark, boxes, shelves, colours, self.fullness, box_title=self.box_title, arrows=True)

    def _measure(self) -> None:
        self.shelf_legend = fullness_legend(self.warehouse, self.fullness, self.dark) if self.fullness else None


def _picked(legend: Legend | None, labels: set[str]) -> frozenset[int] | None:
    if legend is None or not labels:
        return None
    return frozenset(key for entry in legend.entries if entry.label in labels for key in entry.ids)


def _both(first: frozenset[int] | None, second: frozenset[int] | None) -> frozenset[int] | None:
    return second if first is None else first if second is None else first & second
