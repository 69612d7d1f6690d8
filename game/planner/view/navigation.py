"""Getting about: fitting the camera to things, and walking from shelf to shelf and box to box by keyboard."""

from collections.abc import Sequence
from typing import TypeVar

from game.planner.document.outline import distance, neighbour
from game.planner.document.viewing import Viewing, shelf_order
from game.planner.model import Box, Shelf
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, Point
from game.planner.picture.site import Run
from game.planner.view.camera import Camera, Pose
from game.planner.view.part import Part, Screen
from game.ui.widgets.widget_set import DIRECTIONS

T = TypeVar("T")
PAN_STEP = 140
# Below this many units a centimetre, labels cannot be read and going to something also zooms in on it.
READABLE_SCALE = 0.8
CLOSE_SCALE = 1.3
MARGIN = 30
TRAY_ROOM = 24


class Navigator(Part):
    def __init__(self, screen: Screen, viewing: Viewing, camera: Camera) -> None:
        super().__init__(screen, viewing)
        self.camera = camera

    def bind_keys(self) -> None:
        bind = self.screen.bind
        bind(tuple(DIRECTIONS), "Pan, or select the next one that way")
        bind("shift+left", "Pan, whatever is selected (any arrow)")
        bind("mod+left", "Select the next one that way too (any arrow)")
        bind("mod+a", "Select all that is found, or on these shelves", self._select_all)
        bind("shift+a", "Select the whole bay, then the whole run", self._select_around)
        bind("enter", "Select a shelf, then its first box")
        bind("b", "Next box on the shelf", lambda: self._step_box(1))
        bind("shift+b", "Previous box on the shelf", lambda: self._step_box(-1))
        bind("j", "Next run", lambda: self._step_run(1))
        bind("k", "Previous run", lambda: self._step_run(-1))
        bind("g", "Give the keyboard to the map", lambda: self.screen.focus("map"))

    def first_view(self, run: int | None, saved: tuple[float, float, float] | None) -> None:
        camera, picture = self.camera, self.viewing.picture
        asked = [each.area for each in picture.site.runs if run is not None and each.number == run + 1]
        if asked or saved is None:
            camera.fit(asked[0] if asked else self._whole_site(), animate=False)
        else:
            camera.go(Pose(*saved))

    def fit_site(self) -> None:
        self.camera.fit(self._whole_site())

    def fit_run(self) -> None:
        if run := self.present_run():
            self.camera.fit(run.area)

    def fit_selection(self) -> None:
        subject = self.viewing.subject
        area = self.viewing.area_of(self.viewing.selected) or (subject and self.viewing.area_around(subject.items))
        if area:
            self.camera.fit(area.grown(MARGIN))

    def item_at(self, position: Point, picture: Picture | None = None) -> Box | Shelf | None:
        """What is at a point of the screen."""
        if not Area(*self.camera.viewport).contains(*position):
            return None
        hit = (picture or self.viewing.picture).hit(*self.camera.to_world(position))
        return (hit.box or hit.shelf) if hit else None

    def items_in(self, area: Area) -> list[Box] | list[Shelf]:
        """The boxes that an area of the site touches, but for dimmed ones. If there are none, its shelves."""
        viewing, lit = self.viewing, self.viewing.picture.look.highlight
        ids = dict.fromkeys(place.shelf_id for place in viewing.picture.site.places_in(area))
        shelves = [viewing.warehouse.shelves[key] for key in ids]
        boxes = [
            box
            for shelf in shelves
            for box in sorted(shelf.boxes.values(), key=shelf_order)
            if (lit is None or box.id in lit) and (face := viewing.area_of(box)) and face.touches(area)
        ]
        return boxes or shelves

    def select_run(self, run: Run) -> None:
        self.viewing.select_shelves((place.shelf_id for bay in run.bays for place in bay.places), run.name)

    def go_to(self, item: Box | Shelf) -> None:
        """Select it, and bring it into sight at a size that can be read."""
        self.viewing.select(item)
        self.look_at(item)

    def show_all(self, items: Sequence[Box | Shelf]) -> None:
        """Select them, and bring them all into sight."""
        self.viewing.select_all(items)
        if len(items) == 1:
            self.look_at(items[0])
        else:
            self.fit_selection()

    def look_at(self, item: Box | Shelf) -> None:
        camera, area = self.camera, self.viewing.area_of(item)
        shelf = item.shelf if isinstance(item, Box) else item
        if area is None:
            return
        seen = camera.seen_from(camera.goal)
        if (
            camera.goal.scale >= READABLE_SCALE
            and seen.contains(area.x, area.y)
            and seen.contains(area.right, area.bottom)
        ):
            return
        # Its whole bay if that can be read, since a shelf alone says little about where one is.
        scale = camera.goal.scale if camera.goal.scale >= READABLE_SCALE else CLOSE_SCALE
        for around in filter(None, (self.viewing.bay_area(shelf), self.viewing.area_of(shelf), area)):
            room = around.grown(MARGIN)
            fitting = min(camera.viewport[2] / room.width, camera.viewport[3] / room.height)
            if fitting >= READABLE_SCALE or around is area:
                camera.go(Pose(*around.centre, min(scale, fitting)), animate=True)
                return

    def on_map_key(self, chord: str) -> bool:
        direction = DIRECTIONS.get(chord.removeprefix("shift+").removeprefix("mod+"))
        if direction and (chord.startswith("shift+") or self.viewing.selection is None):
            camera = self.camera
            x, y, scale = camera.goal
            camera.go(Pose(x + direction[0] * PAN_STEP / scale, y + direction[1] * PAN_STEP / scale, scale), True)
        elif direction:
            self._walk(direction, adding=chord.startswith("mod+"))
        elif chord == "enter" and self.viewing.shelf:
            self._step_box(1)
        elif chord == "enter" and (shelf := self.middle_shelf()):
            self.go_to(shelf)
        return direction is not None or chord == "enter"

    def shelf_beside(self, shelf: Shelf, direction: tuple[int, int]) -> Shelf | None:
        origin, shelves = self.viewing.area_of(shelf), self.viewing.warehouse.shelves
        others = [(shelves[key], area) for key in shelves if (area := self.viewing.picture.shelf_area(key))]
        return neighbour(origin, direction, [pair for pair in others if "sep" not in pair[0].tags]) if origin else None

    def middle_shelf(self) -> Shelf | None:
        middle = Area(*self.camera.goal[:2], 0, 0)
        areas = {
            shelf: area for shelf in self.viewing.warehouse.shelves.values() if (area := self.viewing.area_of(shelf))
        }
        return min(areas, key=lambda shelf: sum(distance(middle, areas[shelf])), default=None)

    def _whole_site(self) -> Area:
        """With room below it for the map's buttons."""
        bounds = self.viewing.picture.bounds
        return bounds._replace(height=bounds.height * (1 + TRAY_ROOM / max(self.camera.viewport[3], 200)))

    def _walk(self, direction: tuple[int, int], adding: bool) -> None:
        """From the one that was selected last."""
        viewing = self.viewing
        items = list(viewing.selection.items) if viewing.selection else []
        last, found = items[-1], None
        if isinstance(last, Box) and (origin := viewing.area_of(last)):
            boxes = sorted(last.shelf.boxes.values(), key=shelf_order)
            found = neighbour(origin, direction, [(box, area) for box in boxes if (area := viewing.area_of(box))])
        if found is None and adding and isinstance(last, Box):
            return
        if beside := found or self.shelf_beside(last.shelf if isinstance(last, Box) else last, direction):
            viewing.select_all([*(item for item in items if adding and item is not beside), beside])
            if area := viewing.area_of(beside):
                self.camera.reveal(area.grown(10))

    def _select_all(self) -> None:
        viewing = self.viewing
        if viewing.highlights.picks_out or viewing.selection is None:
            viewing.select_all(viewing.matches if viewing.highlights.picks_out else viewing.warehouse.boxes.values())
            return
        shelves = viewing.selection.shelves or list(dict.fromkeys(box.shelf for box in viewing.selection.boxes))
        if boxes := [box for shelf in shelves for box in sorted(shelf.boxes.values(), key=shelf_order)]:
            viewing.select_all(boxes)

    def _select_around(self) -> None:
        viewing = self.viewing
        items = viewing.selection.items if viewing.selection else ()
        shelf = (items[-1].shelf if isinstance(items[-1], Box) else items[-1]) if items else self.middle_shelf()
        if shelf is None or (run := viewing.run_of(shelf)) is None:
            return
        bay = run.bays[viewing.trail_of(shelf)[1]]
        ids = [place.shelf_id for place in bay.places]
        if {item.id for item in items} >= set(ids):
            self.select_run(run)
        else:
            viewing.select_shelves(ids, bay.name)

    def _step_box(self, step: int) -> None:
        if self.viewing.shelf and self.viewing.shelf.boxes:
            self.go_to(following(sorted(self.viewing.shelf.boxes.values(), key=shelf_order), self.viewing.box, step))

    def _step_run(self, step: int) -> None:
        runs, camera = self.viewing.picture.site.runs, self.camera
        if runs:
            whole_site = camera.goal[:2] == self._whole_site().centre and self.viewing.shelf is None
            camera.fit(following(runs, None if whole_site else self.present_run(), step).area)
            self.viewing.select(None)

    def present_run(self) -> Run | None:
        if self.viewing.shelf:
            return self.viewing.run_of(self.viewing.shelf)
        middle = Area(*self.camera.goal[:2], 0, 0)
        return min(self.viewing.picture.site.runs, key=lambda run: sum(distance(middle, run.area)), default=None)


def following(items: Sequence[T], present: object, step: int) -> T:
    """The item after or before the present one, going round; the first or last if there is no present one."""
    index = next((index for index, item in enumerate(items) if item is present), -1 if step > 0 else 0)
    return items[(index + step) % len(items)]
