"""The history report: the plan's events, and for each box those that touched it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.core.problems import printable
from game.planner.model import BoxRecord
from game.planner.reports.formats import Cell, Table
from game.planner.reports.request import Request
from game.planner.reports.wording import exact_position, lines, plain_position, tag_list, tagged_name
from game.planner.syntax.outline import without_remark
from game.planner.syntax.plan import Heading, Kind

if TYPE_CHECKING:
    from game.planner.engine.history import Step

_LINES_ARE_EVENTS = (Kind.MOVES, Kind.TAGS, Kind.MAT, Kind.DELETE, Kind.WPL)


class _Event(NamedTuple):
    label: str
    """`#12`, followed by `/0` for a file, `/n` for a heading of level n and `/*` for a drawer."""
    description: str


class _Touch(NamedTuple):
    event: _Event
    place: str
    box: BoxRecord
    heading: str


class _Chronicle:
    def __init__(self, request: Request) -> None:
        self.events: list[_Event] = []
        self.touches: defaultdict[int, list[_Touch]] = defaultdict(list)
        self.shelf_names = {shelf.id: shelf.name for shelf in request.warehouse.shelves.values()}
        items = request.plan.items if request.plan else ()
        self._levels = {item.text: item.level for item in items if isinstance(item, Heading)}
        self._file = ""
        self._headings: tuple[str, ...] = ()
        for step in request.history:
            self._enter(step)
            self._record(step)

    def _add(self, suffix: str, description: str) -> _Event:
        self.events.append(_Event(f"#{len(self.events) + 1}{suffix}", printable(description)))
        return self.events[-1]

    def _enter(self, step: "Step") -> None:
        if step.source.file != self._file:
            self._file = step.source.file
            self._add("/0", self._file)
        for depth, heading in enumerate(step.headings, 1):
            if step.headings[:depth] != self._headings[:depth]:
                self._add(f"/{self._levels.get(heading, depth)}", heading)
        self._headings = step.headings

    def _record(self, step: "Step") -> None:
        self.shelf_names |= {change.after.id: change.after.name for change in step.shelves if change.after}
        event, row = self._add("/*", "_".join([step.kind, *step.tags])), None
        for change in step.boxes:
            if step.kind in _LINES_ARE_EVENTS and change.row != row:
                row = change.row
                event = self._add("", without_remark(step.text(row)).strip())
            if change.after:
                place = f"{step.source.file}:{step.line_of(change.row)}"
                self.touches[change.after.id].append(_Touch(event, place, change.after, "".join(step.headings[-1:])))


def history_text(request: Request) -> str:
    return lines(_history_lines(request, _Chronicle(request)))


def _history_lines(request: Request, chronicle: _Chronicle) -> Iterator[str]:
    yield from (" ".join(event) for event in reversed(chronicle.events))
    for box in request.boxes_by_age():
        yield from ("*" * 50, f"{box.name}#{box.id}", f"{tagged_name(box)} {box.shelf.id} {box.position}")
        for event, _, then, _ in reversed(chronicle.touches[box.id]):
            yield "\t".join([*event, tagged_name(then), chronicle.shelf_names[then.shelf_id], then.position])


def plain_history_table(request: Request) -> Table:
    chronicle = _Chronicle(request)
    rows: list[tuple[Cell, ...]] = [
        (then.name, touch.heading or touch.event.description, chronicle.shelf_names[then.shelf_id],
         plain_position(then), then.orientation, tag_list(then.tags), touch.place, box.id)
        for box in request.boxes_by_age()
        for touch in chronicle.touches[box.id]
        for then in [touch.box]
    ]  # fmt: skip
    return Table(("box", "event", "shelf", "where", "orientation", "tags", "line", "box_id"), rows)


def history_table(request: Request) -> Table:
    chronicle = _Chronicle(request)
    rows: list[tuple[Cell, ...]] = [
        (box.id, then.name, place, event.description, chronicle.shelf_names[then.shelf_id], exact_position(then),
         tag_list(then.tags))
        for box in request.boxes_by_age()
        for event, place, then, _ in chronicle.touches[box.id]
    ]  # fmt: skip
    return Table(("box_id", "box", "line", "event", "shelf", "position", "tags"), rows)
