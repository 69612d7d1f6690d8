"""The outline: runs, bays and shelves, with how full each is."""

from game.core.english import counted
from game.planner.document.naming import is_heap
from game.planner.document.outline import Branch, Trail, outline
from game.planner.document.viewing import Viewing
from game.planner.model import Shelf
from game.planner.picture.fullness import MEASURES
from game.planner.view.actions import Actions
from game.planner.view.camera import Camera
from game.planner.view.carrying import BoxesInHand
from game.planner.view.part import Latest, Part, Screen
from game.planner.view.rows import Row, RowList
from game.ui.drawing.geometry import Point, Rect
from game.ui.inputs import LEFT, RIGHT, Pointer


class OutlinePanel(Part):
    def __init__(
        self, screen: Screen, viewing: Viewing, actions: Actions, camera: Camera, in_hand: BoxesInHand
    ) -> None:
        super().__init__(screen, viewing)
        self._actions, self._camera, self.in_hand = actions, camera, in_hand
        self.opened: set[Trail] = set()
        self.list = _Tree(self)
        self._branches: Latest[list[Branch]] = Latest()
        self._rows: Latest[dict[Trail, Row]] = Latest()
        self._unfolded: set[Trail] = set()
        self._followed: Shelf | None = None

    def add_to(self, rect: Rect) -> None:
        shelf, site = self.viewing.shelf, self.viewing.picture.site
        is_own = shelf is self._marked_shelf() and (shelf or self.viewing.selection)
        arrived = shelf is not self._followed and not is_own
        self._followed = shelf
        if arrived and shelf:
            trail = self.viewing.trail_of(shelf)
            # What was opened only to show the last selection closes again, or a walk would unfold everything.
            self.opened -= self._unfolded
            self._unfolded = {trail[:1], trail[:2]} - self.opened
            self.opened |= self._unfolded
        branches = self._branches.get((site, frozenset(self.opened)), lambda: list(outline(site, self.opened)))
        self.screen.add(self.list.show(branches), rect)
        if arrived:
            self.list.selected = None
            self.list.follow(
                next((n for n, each in enumerate(branches) if shelf and self._shelf_of(each) is shelf), None)
            )

    def shelf_at(self, position: Point) -> Shelf | None:
        return self._shelf_of(self.list.item_at(position))

    def describe(self, branch: Branch) -> Row:
        measure = self.viewing.highlights.fullness or "volume"
        rows = self._rows.get((self.viewing.picture, measure), dict)
        if branch.trail not in rows:
            rows[branch.trail] = self._measured(branch, measure)
        icon = "" if not branch.opens else "chevron-down" if branch.trail in self.opened else "chevron-right"
        return rows[branch.trail]._replace(icon=icon)

    def visit(self, branch: Branch) -> None:
        shelf = self._shelf_of(branch)
        if shelf and self.in_hand.active:
            self.in_hand.aim_at(shelf)
        elif not self.in_hand.active:
            self.viewing.select_shelves(branch.shelf_ids, branch.name)
        self._camera.fit(branch.area.grown(30 * (len(branch.trail) > 1)))

    def choose(self, branch: Branch) -> None:
        if branch.opens:
            self.opened ^= {branch.trail}
        elif self.in_hand.active:
            self.in_hand.drop()
        else:
            self.screen.focus("map")

    def show_menu(self, branch: Branch, position: Point) -> None:
        self.viewing.select_shelves(branch.shelf_ids, branch.name)
        self._actions.show(self._actions.on(self.viewing.subject), Rect(position, (0, 0)))

    def _measured(self, branch: Branch, measure: str) -> Row:
        shelves = list(filter(None, map(self.viewing.warehouse.shelves.get, branch.shelf_ids)))
        count, depth = sum(len(shelf.boxes) for shelf in shelves), len(branch.trail) - 1
        boxes, row = (
            counted(count, "box", "boxes"),
            Row(branch.name, depth=depth, strong=depth == 0, keeps_end=depth > 0),
        )
        if matches := self.viewing.picture.look.highlight:
            if found := sum(len(matches.intersection(shelf.boxes)) for shelf in shelves):
                return row._replace(note=f"{found:,} of {count:,}", strong=True, tip=f"{found:,} of its {boxes} match")
            row = row._replace(strong=False, faint=True)
        if all("sep" in shelf.tags for shelf in shelves):
            return row._replace(note=boxes if count else "separator", faint=True)
        picture, warehouse = self.viewing.picture, self.viewing.warehouse
        real = [shelf.id for shelf in shelves if not (picture.is_stand_in(shelf.id) or is_heap(warehouse, shelf))]
        if not real:
            return row._replace(note=boxes)
        share = picture.fullness(real, measure)
        tip = f"{branch.name}: {boxes}, {share:.0%} of the {MEASURES[measure].lower()} used"
        return row._replace(note=f"{min(share, 9.99):.0%}", meter=share, tip=tip)

    def _marked_shelf(self) -> Shelf | None:
        return None if self.list.selected is None else self._shelf_of(self.list.items[self.list.selected])

    def _shelf_of(self, branch: Branch | None) -> Shelf | None:
        return self.viewing.warehouse.shelves.get(branch.shelf_ids[0]) if branch and not branch.opens else None


class _Tree(RowList[Branch]):
    """A click goes there and opens the branch; a second click closes it. Left and Right close and open."""

    def __init__(self, panel: OutlinePanel) -> None:
        super().__init__("outline", panel.describe, select=panel.visit, choose=panel.choose)
        self._panel = panel

    def on_release(self, pointer: Pointer) -> None:
        before, branch, opened = self.selected, self.item_at(pointer.position), self._panel.opened
        super().on_release(pointer._replace(clicks=1))
        if branch and pointer.button == RIGHT:
            self._panel.show_menu(branch, pointer.position)
        elif branch and pointer.button == LEFT and self.selected == self.row_at(pointer.position):
            on_arrow = pointer.position[0] < self.rect.x + 14 * len(branch.trail) + 12
            if branch.opens and (branch.trail not in opened or on_arrow or before == self.selected):
                opened ^= {branch.trail}
            elif not branch.opens and self._panel.in_hand.active:
                self._panel.choose(branch)

    def on_key(self, chord: str) -> bool:
        if chord not in ("left", "right") or self.selected is None:
            return super().on_key(chord)
        branch, opened = self.items[self.selected], self._panel.opened
        if chord == "right" and branch.opens:
            opened.add(branch.trail)
        elif chord == "left" and branch.opens and branch.trail in opened:
            opened.remove(branch.trail)
        elif chord == "left" and len(branch.trail) > 1:
            self.select([each.trail for each in self.items].index(branch.trail[:-1]))
        return True
