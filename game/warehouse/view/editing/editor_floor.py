"""The floor in the editor: boxes are added by a click, dragged anywhere, and have menus."""

from collections.abc import Sequence
from functools import partial

from game.core.session import Refused
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, inset
from game.ui.inputs import LEFT, RIGHT, Pointer
from game.ui.loop.app import App
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.drag import Drag
from game.warehouse.model import Box, Order, shelf_letter
from game.warehouse.modes.draft import Draft
from game.warehouse.rules import placement_refusal
from game.warehouse.view.drawing import art, building, cues
from game.warehouse.view.drawing.floor_plan import TIER, Place
from game.warehouse.view.drawing.motion import Seat
from game.warehouse.view.drawing.traffic import draw_dock_sign
from game.warehouse.view.parts.floor import Floor


class EditorFloor(Floor):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft.puzzle.shelves)
        self.draft = draft
        self.brush = art.sample("medium", "white")
        """The kind of box that a click adds."""
        self.shelf = 0
        """The shelf that the tools above act on."""
        self._is_new = True

    @property
    def stacks(self) -> Sequence[Sequence[Box]]:
        return self.draft.puzzle.stacks

    def sync(self) -> None:
        def from_above(seat: Seat) -> Point | None:
            return None if self._is_new else seat.room(self.plan).move(0, -TIER * self.plan.unit / 2).midbottom

        self.shelf = min(self.shelf, len(self.stacks) - 1)
        self.here = self.shelf if isinstance(self.here, int) else self.here
        if isinstance(self.pointed, int) and self.pointed >= len(self.stacks):
            self.pointed = None
        self.cartons.seat(self.shelved(), from_above)
        self._is_new = False

    def go_to(self, place: Place) -> None:
        self.here = place
        self.shelf = place if isinstance(place, int) else self.shelf

    def add_at(self, place: Place) -> None:
        """Add a box to a shelf, a delivery at the incoming dock, or an order at the outgoing one."""
        if isinstance(place, int):
            self.draft.add_box(place, self.brush.size, self.brush.colour)
        elif place == "in":
            self.draft.add_delivery(self.brush.size, self.brush.colour)
            self.play_sound("lift")
        else:
            puzzle = self.draft.puzzle
            boxes = sorted((box for box in puzzle.boxes() if Order(box.id) not in puzzle.tasks), key=lambda box: box.id)
            if not boxes:
                raise Refused("There is no box left to order")
            items = [MenuItem(f"Order box {box.id}", partial(self.draft.add_order, box.id)) for box in boxes]
            self.show_menu(self.plan.bed("out"), items)

    def remove_top(self) -> None:
        if stack := self.stacks[self.shelf]:
            self.draft.remove_box(stack[-1].id)

    def show_menu(self, anchor: Rect, items: Sequence[MenuItem]) -> None:
        self.app.push(PopupMenu(self.app, anchor, items))

    def any_box_items(self, box: Box) -> list[MenuItem]:
        """What can be done to a box, whether it is on a shelf or still to be delivered."""
        draft, size, colour = self.draft, self.brush.size, self.brush.colour
        ordered = f"Box {box.id} is already ordered" if Order(box.id) in draft.puzzle.tasks else ""
        return [
            MenuItem(f"Order box {box.id}", partial(draft.add_order, box.id), "truck", disabled=ordered),
            MenuItem(f"Make it {size} and {colour}", partial(draft.set_box, box.id, size, colour), "pencil"),
        ]

    def box_items(self, box: Box, anchor: Rect) -> list[MenuItem]:
        draft = self.draft
        shelves = [
            MenuItem(
                f"Shelf {shelf_letter(index)}",
                partial(draft.move_box, box.id, index),
                disabled=self._refusal(box, index),
            )
            for index in range(len(self.stacks))
        ]
        return [
            *self.any_box_items(box),
            MenuItem("Move to…", partial(self.show_menu, anchor, shelves), "arrow-right"),
            MenuItem("Remove the box", partial(draft.remove_box, box.id), "trash-2"),
        ]

    def activate(self) -> None:
        place = self.here
        if not isinstance(place, int) or not self.stacks[place]:
            self.add_at(place)
            return
        anchor, label = self.landing(place), f"Add a {self.brush.size} {self.brush.colour} box"
        items = [MenuItem(label, partial(self.add_at, place), "plus", "+", self._refusal(self.brush, place))]
        for box in reversed(self.stacks[place]):
            items.append(
                MenuItem(f"Box {box.id}…", partial(self.show_menu, anchor, self.box_items(box, anchor)), "package")
            )
        self.show_menu(anchor, items)

    def grab(self, pointer: Pointer) -> Box | None:
        return self.box_at(pointer.position) if pointer.button == LEFT else None

    def on_click(self, pointer: Pointer) -> None:
        place, box = self.plan.place_at(pointer.position), self.box_at(pointer.position)
        if place is None:
            return
        self.go_to(place)
        if box and pointer.button == RIGHT:
            self.draft.remove_box(box.id)
        elif box:
            anchor = self.cartons.rect(self.cartons.by_id[box.id])
            self.show_menu(anchor, self.box_items(box, anchor))
        elif pointer.button == LEFT and self._adds_at(pointer.position):
            self.add_at(place)

    def on_drop(self, drag: Drag[Box]) -> None:
        place, box = self.plan.place_at(drag.position), drag.item
        self.cartons.let_go()
        if place == "out":
            self.draft.add_order(box.id)
        elif place == "in":
            raise Refused("Click the incoming lorry to add a delivery")
        elif place is not None:
            self.go_to(place)
            self.draft.move_box(box.id, place)

    def tip_at(self, position: Point | None) -> str:
        place = self.plan.place_at(position) if position else None
        if position is None or place is None:
            return ""
        if not isinstance(place, int):
            return "Click to add a delivery" if place == "in" else "Click, or drop a box here, to add an order"
        if box := self.box_at(position):
            return f"{art.describe_box(box)}\nDrag it, click for more, or right-click to remove it."
        return self._refusal(self.brush, place) if self._adds_at(position) else super().tip_at(position)

    def draw(self, canvas: Canvas) -> None:
        plan, unit = self.plan, self.plan.unit
        self.draw_backdrop(canvas)
        for dock in building.DOCKS:
            draw_dock_sign(canvas, plan, dock, lit=self.pointed == dock)
            art.draw_lorry(canvas, dock, plan.lorry(dock))
            self._draw_plus(canvas, dock)
        if carried := self.cartons.carried:
            shelves = [index for index in range(len(self.stacks)) if not self._refusal(carried.box, index)]
            home = next((index for index, stack in enumerate(self.stacks) if carried.box in stack), None)
            self.draw_resting(canvas, [*shelves, "out"], home)
        else:
            self.draw_resting(canvas)
            if self.pointed == "in" or (isinstance(self.pointed, int) and not self._refusal(self.brush, self.pointed)):
                art.draw_carton(canvas, self.brush, self.landing(self.pointed).midbottom, unit, opacity=0.6)
        for turn, task in enumerate(self.draft.puzzle.tasks, 1):
            if isinstance(task, Order) and (carton := self.cartons.by_id.get(task.box_id)):
                cues.draw_turn(canvas, self.cartons.rect(carton), unit, turn)
        if self.shows_focus:
            cues.draw_cursor(canvas, plan, self.here)
        canvas.box(inset(building.letter_plate(plan, self.shelf), -2), None, 6 * unit, art.GOLD, 3)

    def _draw_plus(self, canvas: Canvas, dock: Place) -> None:
        bed, unit = self.landing(dock), self.plan.unit
        canvas.box(inset(bed, 4 * unit, 2 * unit), "#fffaf0b0", 6 * unit, art.IRON, 1.5 * unit)
        canvas.icon("plus", bed, art.IRON, 26 * unit)

    def _adds_at(self, point: Point) -> bool:
        """The frame of a rack only selects it."""
        place = self.plan.place_at(point)
        return not isinstance(place, int) or self.plan.level_at(place, point) is not None

    def _refusal(self, box: Box, shelf: int) -> str:
        others = [each for each in self.stacks[shelf] if each != box]
        return placement_refusal(self.draft.puzzle.shelves[shelf], others, box) or ""
