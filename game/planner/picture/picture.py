"""A warehouse as a map: the one source of shapes for the window, PNG, JPEG, SVG and PDF."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from copy import copy
from typing import NamedTuple, TypeVar

from game.core.english import counted
from game.planner.model import Box, BoxRecord, Shelf, Warehouse
from game.planner.model.colours import Colour
from game.planner.picture.box_marks import FURTHEST_GAUGE_SHIFT
from game.planner.picture.box_shapes import BoxShapes, title_size
from game.planner.picture.contents import Contents, Item, snapshot
from game.planner.picture.fullness import measured, share
from game.planner.picture.look import Look
from game.planner.picture.run_shapes import heading_area, run_card, run_heading
from game.planner.picture.runs import RunPlan, holding_shelves, plan_runs
from game.planner.picture.shapes import Area, Shape, enclosing
from game.planner.picture.shelf_shapes import BAR_TEXT, LETTERING_FROM, shelf_body, shelf_lettering
from game.planner.picture.site import Place, Run, Site, Size, face_size, part_shown, vast_stand_ins
from game.planner.picture.styling import Styling
from game.planner.picture.values import box_values

_T = TypeVar("_T")
# Past this many changed shelves it is quicker to paint everything than to work out which tiles they touch.
MOST_CHANGES_LISTED = 200
READABLE_TEXT = 10.5


class Hit(NamedTuple):
    shelf: Shelf
    box: Box | None
    place: Place


class Picture:
    """The warehouse as it is now; later changes to it do not show. Shapes are made when they are asked for.

    `like` is an earlier picture of the same plan: its arrangement is kept, and its work on unchanged shelves reused.
    A caller that knows which shelves have `changed` since then, boxes included, saves it from comparing the rest.
    `runs` limits the picture to those runs, and `aspect` is the shape of the window or page that it should fill.
    """

    def __init__(
        self,
        warehouse: Warehouse,
        look: Look | None = None,
        *,
        aspect: float = 1.6,
        like: "Picture | None" = None,
        changed: Set[int] | None = None,
        runs: Sequence[RunPlan] | None = None,
    ) -> None:
        self.warehouse = warehouse
        self.look = look or Look()
        self.background = self.look.inks.canvas
        self._colour_names = warehouse.colours
        self._styling = Styling(warehouse, self.look)
        self.titles = box_values(warehouse, self.look.box_title) if self.look.box_title else {}
        shelves = warehouse.shelves.values() if runs is None else [shelf for run in runs for shelf in run.shelves]
        self._holding = holding = holding_shelves(warehouse)
        known = like._contents if like else {}
        self._contents: dict[int, Contents] = {}
        for shelf in shelves:
            before = known.get(shelf.id)
            is_same = changed is not None and shelf.id not in changed
            self._contents[shelf.id] = (
                before if before and is_same else _contents_of(shelf, shelf.id in holding, before)
            )
        self._arrange(runs, aspect, like)
        self._find_bounds()

    def shapes(self, area: Area, scale: float) -> Iterator[Shape]:
        """The shapes that may touch `area`, back to front, with the detail that suits `scale` pixels a centimetre."""
        inks = self.look.inks
        for run in self.site.runs:
            if run.area.touches(area):
                yield from run_card(run, self.site, inks)
                if heading_area(run, self.site).touches(area):
                    yield from run_heading(run, self.site, self._run_remark(run), self.look, scale)
        shelves = []
        for place in self._places_in(area):
            contents = self._contents[place.shelf_id]
            shelves.append((place, contents, style := self._styling.shelf(contents)))
            yield from shelf_body(place, contents, style, scale)
        for place, contents, _ in shelves:
            if contents.boxes:
                yield from self._boxes(place, scale).within(area)
        for place, contents, style in shelves if scale >= LETTERING_FROM else ():
            on_plate = any(other != place and reach.touches(place.area) for other, reach in self._overhangs.items())
            yield from shelf_lettering(place, contents, style, scale, self._shelf_remark(place, contents), on_plate)

    def hit(self, x: float, y: float) -> Hit | None:
        """The box that is drawn at a point, or else the shelf."""
        point, found = Area(x, y, 0, 0), None
        for place in self._places_in(point):
            shelf = self.warehouse.shelves.get(place.shelf_id)
            stacks = self._contents[place.shelf_id].front(*place.body[2:]).within(*place.span(point))
            items = list(filter(None, map(self._boxes(place, 1.0).facing, stacks)))
            picked = [item for item in items if item.id in (self.look.highlight or ())]
            if shelf and items:
                found = Hit(shelf, self.warehouse.boxes.get((picked or items)[-1].id), place)
            elif shelf and found is None and place.area.contains(x, y):
                found = Hit(shelf, None, place)
        return found

    def shelf_area(self, shelf_id: int) -> Area | None:
        return next((place.area for place in self.site.places(shelf_id)), None)

    def box_area(self, box: Box | BoxRecord, place: Place | None = None) -> Area | None:
        """Where a box is drawn, or would be: it need not be in this picture. By default, on its shelf's first place."""
        shelf_id = box.shelf.id if isinstance(box, Box) else box.shelf_id
        place = place or next(iter(self.site.places(shelf_id)), None)
        if place is None:
            return None
        contents, (x, _, z), (length, _, height) = self._contents[place.shelf_id], box.offset, box.extent
        body = place.body
        if contents.heaped and (stack := contents.front(body.width, body.height).stack_of.get(box.id)):
            return place.spot(*stack[:4])
        if place.shelf_id in self._stand_ins:
            x, z = max(min(x, body.width - length), 0.0), max(min(z, body.height - height), 0.0)
        return place.spot(x, z, length, height)

    def box_colour(self, box: Box | BoxRecord) -> Colour:
        return self._styling.box_fill(box.id, box.style, box.tags)

    def fullness(self, shelf_ids: Iterable[int], measure: str = "volume") -> float:
        """As `fullness.fullness`, from sums that are kept for as long as the shelves do not change."""
        shelves = [each for each in map(self._contents.get, shelf_ids) if each and "sep" not in each.shelf.tags]
        room = sum(measured(contents.shelf.max, measure) for contents in shelves)
        return share(sum(contents.used(measure) for contents in shelves), room)

    def contents_of(self, shelf_id: int) -> Contents | None:
        return self._contents.get(shelf_id)

    def is_stand_in(self, shelf_id: int) -> bool:
        """Whether a shelf is so vast, and so unreal, that only the part in use is drawn."""
        return shelf_id in self._stand_ins

    def size_shown(self, shelf_id: int, whole: Size, contents: Contents) -> Size:
        """How much of a face of that shelf is drawn, with these contents."""
        return part_shown(whole, self._stand_ins[shelf_id], contents) if shelf_id in self._stand_ins else whole

    def of_runs(self, runs: Sequence[RunPlan]) -> "Picture":
        """Some of this picture's runs, arranged by themselves."""
        part = copy(self)
        part._contents = {shelf.id: self._contents[shelf.id] for run in runs for shelf in run.shelves}
        part.site = Site(runs, self.site.sizes, frozenset(), 1.0)
        part._find_bounds()
        return part

    def readable_scale(self) -> float:
        """The pixels a centimetre at which the names of shelves, and all but the smallest titles, can be read."""
        boxes = [box for contents in self._contents.values() for box in contents.boxes]
        sizes = sorted(title_size(Item._make(box)) for box in boxes[:: len(boxes) // 2000 + 1])
        small = min(sizes[len(sizes) // 10], BAR_TEXT) if sizes else BAR_TEXT
        return READABLE_TEXT / max(small, 0.5)

    def changes_since(self, other: "Picture") -> list[Area] | None:
        """The areas in which this picture differs from another, or None if it may differ anywhere."""
        if _outline(self) != _outline(other) or self.site.heading != other.site.heading:
            return None
        old_colours = other._styling.families
        if any(old_colours.get(style, colour) != colour for style, colour in self._styling.families.items()):
            return None
        changed = self._changed_shelves(other)
        if len(changed) > MOST_CHANGES_LISTED:
            return None
        areas = []
        for picture in (self, other):
            places = [place for shelf_id in changed for place in picture.site.places(shelf_id)]
            areas += [picture._overhangs.get(place, place.area) for place in places]
        runs = [run for run in self.site.runs if any(map(run.area.touches, areas))]
        areas += [heading_area(run, self.site) for run in runs]
        if self.site is not other.site:
            areas += [run.area for run in set(self.site.runs) ^ set(other.site.runs)]
        return list(dict.fromkeys(areas))

    def _changed_shelves(self, other: "Picture") -> set[int]:
        new, old = self.look, other.look
        changed = {key for key, contents in self._contents.items() if other._contents.get(key) is not contents}
        changed |= (new.highlight_shelves or frozenset()) ^ (old.highlight_shelves or frozenset())
        boxes = set(new.hidden ^ old.hidden)
        boxes |= (new.highlight or frozenset()) ^ (old.highlight or frozenset())
        boxes |= _differing(new.box_colours or {}, old.box_colours or {}) | _differing(self.titles, other.titles)
        return changed | {box.shelf.id for box in map(self.warehouse.boxes.get, boxes) if box}

    def _arrange(self, runs: Sequence[RunPlan] | None, aspect: float, like: "Picture | None") -> None:
        warehouse = self.warehouse
        self._layout = [[[(shelf.id, mirrored) for shelf, mirrored in bay] for bay in run] for run in warehouse.layout]
        self._records = [contents.shelf for contents in self._contents.values()]
        unchanged = like and runs is None and (like._layout, like._records) == (self._layout, self._records)
        self._stand_ins: dict[int, Size] = (
            like._stand_ins if like and unchanged else vast_stand_ins(plan_runs(warehouse), holding_shelves(warehouse))
        )
        sizes = {
            key: self.size_shown(key, face_size(contents.shelf), contents) for key, contents in self._contents.items()
        }
        if like and unchanged and like.site.sizes == sizes:
            self.site: Site = like.site
            return
        plans = plan_runs(warehouse) if runs is None else runs
        in_yard = frozenset(
            plan.number
            for plan in plans
            if (self._layout and not plan.in_layout) or all(shelf.id in self._stand_ins for shelf in plan.shelves)
        )
        self.site = Site(plans, sizes, in_yard, aspect, like.site if like else None)

    def _find_bounds(self) -> None:
        self._overhangs = dict(pair for contents in self._contents.values() for pair in self._overhang(contents))
        self.bounds = enclosing([self.site.bounds, *self._overhangs.values()])

    def _overhang(self, contents: Contents) -> Iterator[tuple[Place, Area]]:
        """For a shelf whose boxes or their gauges stick out, how much of the map it draws on."""
        (left, _, low), (right, _, high) = contents.near, contents.far
        length, height = self.site.sizes[contents.shelf.id]
        sticks_out = not contents.heaped and (min(left, low) < 0 or right > length + 1 or high > height + 1)
        if sticks_out or contents.shifts_gauges:
            for place in self.site.places(contents.shelf.id):
                area = place.area.union(place.spot(left, low, right - left, high - low)) if sticks_out else place.area
                yield place, area.grown(FURTHEST_GAUGE_SHIFT * contents.shifts_gauges)

    def _places_in(self, area: Area) -> Iterator[Place]:
        """Shelves with boxes that stick out come last, so that those lie over their neighbours' in every tile."""
        yield from (place for place in self.site.places_in(area) if place not in self._overhangs)
        yield from (place for place, reach in self._overhangs.items() if reach.touches(area))

    def _boxes(self, place: Place, scale: float) -> BoxShapes:
        return BoxShapes(place, self._contents[place.shelf_id], self._styling, self.titles, scale)

    def _run_remark(self, run: Run) -> str:
        shelves = {place.shelf_id: self._contents[place.shelf_id] for bay in run.bays for place in bay.places}
        count = sum(len(contents.boxes) for contents in shelves.values())
        parts = [counted(count, "box", "boxes") if count else "empty"]
        if used := self.fullness(shelves.keys() - self._stand_ins.keys() - self._holding):
            parts.append(f"{used:.0%} full" if used >= 0.005 else "under 1% full")
        if self._layout and not run.in_layout:
            parts.append("not in the layout")
        return " · ".join(parts)

    def _shelf_remark(self, place: Place, contents: Contents) -> str:
        if contents.heaped:
            return "boxes laid out side by side"
        if place.shelf_id in self._stand_ins:
            length, _, height = contents.shelf.max
            if self.site.sizes[place.shelf_id] != (length, height):
                return f"part of {length / 100:g} × {height / 100:g} m"
        if self.look.fullness and "sep" not in contents.shelf.tags and place.shelf_id not in self._holding:
            return f"{contents.fullness(self.look.fullness):.0%}"
        return ""


def _contents_of(shelf: Shelf, is_holding: bool, known: Contents | None) -> Contents:
    record, boxes = shelf.record(), snapshot(shelf.boxes.values())
    return known if known and known.shelf == record and known.boxes == boxes else Contents(record, boxes, is_holding)


def _outline(picture: Picture) -> tuple[object, ...]:
    """What, if it changes, changes the whole picture."""
    look = picture.look
    in_use = [part is None for part in (look.highlight, look.highlight_shelves, look.box_colours)]
    return look.dark, look.fullness, bool(look.box_title), in_use, picture._colour_names


def _differing(new: Mapping[int, _T], old: Mapping[int, _T]) -> set[int]:
    if new is old or new == old:
        return set()
    return {key for key, value in new.items() if old.get(key) != value} | (old.keys() - new.keys())
