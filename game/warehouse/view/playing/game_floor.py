"""The floor during a game. Drags, clicks and keys all come down to lifting at one place and putting down at another."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.english import ordinal
from game.core.session import Refused
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, inset
from game.ui.inputs import LEFT, Pointer
from game.ui.loop.app import App
from game.ui.widgets.drag import Drag
from game.warehouse import rules
from game.warehouse.model import Box, Delivery, Order, Position, Task
from game.warehouse.modes.play import Play
from game.warehouse.view.drawing import art, cues
from game.warehouse.view.drawing.floor_plan import Dock, Place
from game.warehouse.view.drawing.motion import Seat, Slot
from game.warehouse.view.drawing.tickets import tickets_for
from game.warehouse.view.drawing.traffic import Traffic, draw_dock_sign
from game.warehouse.view.parts.floor import Floor

COMPLAINT_SECONDS = 4
FRAMING_SECONDS = 0.5
SLIPPED_CLICK = 20
"""A drag that never gets farther than this was meant as a click, and leaves the box lifted."""
TAGGED_TASKS = 12


class Complaint(NamedTuple):
    text: str
    place: Place
    until: float


class GameFloor(Floor):
    def __init__(self, app: App, play: Play, act: Callable[[str], object], touched: Callable[[], object]) -> None:
        """`act` is given only legal actions. `touched` is called when the player reaches for a box."""
        super().__init__(app, play.position.shelves)
        self.play, self._act, self._touched = play, act, touched
        self.traffic = Traffic(self.play_sound)
        self.complaint: Complaint | None = None
        self.source: Place | None = None
        """Where the lifted box came from."""
        self.allowed: list[Place] = []
        self._pressed_at: Place | None = None
        self._strayed = False
        self._framing = 0.0
        """Falls from 1 to 0 as the golden frame closes in on a newly requested box, which catches the eye."""
        self._rehearsed: object = None
        self._shown: tuple[int, Task | None] = (play.position.done, None)

    @property
    def position(self) -> Position:
        return self.play.position

    @property
    def stacks(self) -> Sequence[Sequence[Box]]:
        return self.position.stacks

    @property
    def moving(self) -> bool:
        return self.cartons.moving or self.traffic.moving or self._framing > 0

    def sync(self) -> None:
        """Set boxes and lorries moving towards the game's position, however that came about."""
        position, task, (done_before, task_before) = self.position, self.position.task, self._shown
        if (position.done, task) != self._shown:
            was_shipped = position.done > done_before and isinstance(task_before, Order)
            self.traffic.change(task, self._ordered_box(task_before) if was_shipped else None)
            self._shown, self._framing = (position.done, task), 1
            if isinstance(task, Delivery) and self.source is None:
                self.here = "in"
        seats = self.shelved()
        if isinstance(task, Delivery) and self.traffic.waiting:
            seats[task.box] = self.traffic.waiting
        in_play = {box.id for box in seats}
        for lorry in self.traffic.lorries:
            if lorry.cargo and lorry.cargo.id in in_play:  # its shipping was undone
                lorry.cargo = None
            elif lorry.cargo:
                seats[lorry.cargo] = lorry

        was_shown = bool(self.cartons.by_id)

        def entrance(seat: Seat) -> Point | None:
            """A box that was shipped comes back by an undo, and the night crew's come in at the other door."""
            dock: Dock | None = "out" if position.done < done_before else "in" if task is None else None
            return self.plan.bed(dock).midbottom if dock and was_shown and isinstance(seat, Slot) else None

        self.cartons.seat(seats, entrance)
        if self.source is not None and not self.drag:
            self.go_to(self.here)

    def animate(self, seconds: float) -> None:
        self._framing = max(0, self._framing - seconds / FRAMING_SECONDS)
        lorries = len(self.traffic.lorries)
        self.traffic.advance(seconds, self._is_aloft)
        self.cartons.advance(seconds)
        if len(self.traffic.lorries) != lorries:
            self.sync()

    def top_at(self, place: Place | None) -> Box | None:
        """The box that can be lifted there."""
        task = self.position.task
        if task is None or self.play.session.finished:
            return None
        if isinstance(place, int):
            return self.position.top(place)
        return task.box if place == "in" and isinstance(task, Delivery) else None

    def choose(self, place: Place) -> None:
        """A click or a key: lift there, or put down there."""
        self._touched()
        self.here = place
        if self.play.session.finished:
            return
        if self.source is not None:
            self._put_down(place)
        elif self.top_at(place):
            self._lift(place)
            self.go_to(place)
        elif place == "out" and (wanted := self._ordered_box(self.position.task)):
            self._fetch(wanted)
        else:
            self._complain(self._why_nothing_at(place), place)

    def put_back(self) -> None:
        self.source, self.complaint = None, None
        self.cartons.let_go()

    def go_to(self, place: Place) -> None:
        self.here = place
        if box := self.top_at(self.source):
            self.pointed = place
            self.cartons.carry(box.id, self.hover_point(place, box))

    def activate(self) -> None:
        self.choose(self.here)

    def grab(self, pointer: Pointer) -> Box | None:
        place = self._pressed_at = self.plan.place_at(pointer.position)
        if pointer.button != LEFT or self.source not in (None, place):
            return None
        self._touched()
        top, pressed = self.top_at(place), self.box_at(pointer.position)
        if top and pressed and pressed != top and self.source is None and isinstance(place, int):
            self._complain_of_blockers(place, pressed)
            return None
        return top

    def on_lift(self, drag: Drag[Box]) -> None:
        if (place := self.plan.place_at(drag.start)) is not None:
            self.sync()
            super().on_lift(drag)
            self._lift(place)
            self._strayed = False

    def on_drag(self, drag: Drag[Box]) -> None:
        super().on_drag(drag)
        self._strayed |= math.dist(drag.start, drag.position) >= SLIPPED_CLICK

    def on_drop(self, drag: Drag[Box]) -> None:
        self.app.tooltip.dismiss()
        place = self.plan.place_at(drag.position)
        if place is not None and place == self.source and not self._strayed:
            self.go_to(place)
        else:
            self._put_down(place)

    def on_drag_cancel(self, drag: Drag[Box]) -> None:
        self.put_back()

    def on_click(self, pointer: Pointer) -> None:
        place = self.plan.place_at(pointer.position)
        if pointer.button != LEFT or place is None:
            self.put_back()
        elif pointer.clicks == 2 and place == self.source and "out" in self.allowed:
            self.choose("out")
        elif self.source is not None or (
            place == self._pressed_at and self.box_at(pointer.position) in (None, self.top_at(place))
        ):
            self.choose(place)

    def on_hover(self, pointer: Pointer) -> bool:
        changed = super().on_hover(pointer)
        if changed and self.pointed is not None and self.source is not None:
            self.go_to(self.pointed)
        return changed

    def on_key(self, chord: str) -> bool:
        if chord == "escape" and self.source is not None:
            self.put_back()
            return True
        return super().on_key(chord)

    def tip_at(self, position: Point | None) -> str:
        if self.complaint:
            return ""
        place = self.plan.place_at(position) if position else None
        if self.source is not None:
            return "" if place is None or place == self.source else self._refusal(self.source, place) or ""
        if place == "in" and (box := self.top_at(place)):
            return art.describe_box(box)
        if place == "out" and (box := self._ordered_box(self.position.task)):
            return f"This lorry is waiting for box {box.id}"
        if position and (box := self.box_at(position)) and Order(box.id) in self.position.queue:
            turn = ordinal(self.position.queue.index(Order(box.id)) + 1)
            return f"{art.describe_box(box)}. It is {turn} in the queue."
        return super().tip_at(position)

    def ends_of(self, action: str) -> tuple[Rect, Rect]:
        return self.plan.ends_of(self.stacks, *rules.parse(action)[1:])

    def draw(self, canvas: Canvas) -> None:
        if self._rehearsed != (self.plan, canvas.theme):
            self._rehearsed = self.plan, canvas.theme
            with canvas.clip(Rect()):
                self._rehearse(canvas)
        self.draw_backdrop(canvas)
        self.traffic.draw(canvas, self.plan)
        self._draw_order_on_lorry(canvas)
        self.draw_resting(canvas, None if self.source is None else self.allowed, self.source)
        box = self.top_at(self.pointed) if self.source is None else None
        if box and not (self._is_aloft(box) or self.shows_focus):
            unit = self.plan.unit
            canvas.box(inset(self.cartons.rect(self.cartons.by_id[box.id]), -unit), "#ffffff28", 5 * unit, "#ffffff", 2)
        if self.shows_focus:
            cues.draw_cursor(canvas, self.plan, self.here)
        self.draw_orders(canvas)

    def draw_aloft(self, canvas: Canvas) -> None:
        super().draw_aloft(canvas)
        if self.complaint:
            place = self.complaint.place
            target = self.plan.rack(place) if isinstance(place, int) else self.plan.bed(place)
            cues.draw_refusal(canvas, self.complaint.text, target, self.rect)

    def _rehearse(self, canvas: Canvas) -> None:
        """Draw unseen what the next tasks will show. Making those pictures as a box lands would drop a frame."""
        plan, unit = self.plan, self.plan.unit
        for ticket in tickets_for(self.position.remainder(), TAGGED_TASKS):
            draw_dock_sign(canvas, plan, ticket.dock, lit=True)
            draw_dock_sign(canvas, plan, ticket.dock, lit=False)
            art.draw_lorry(canvas, ticket.dock, plan.lorry(ticket.dock))
            art.draw_carton(canvas, ticket.box, (0, 0), unit)
            if ticket.dock == "out":
                cues.draw_wanted(canvas, art.carton_rect(ticket.box, (0, 0), unit), unit, 1)

    def _draw_order_on_lorry(self, canvas: Canvas) -> None:
        box, lorry, unit = self._ordered_box(self.position.task), self.traffic.waiting, self.plan.unit
        if box and lorry:
            base = lorry.room(self.plan).midbottom
            outline = art.carton_rect(box, base, unit)
            canvas.box(inset(outline, -2 * unit), "#fffaf0c0", 6 * unit, art.DOCK_COLOURS["out"], 2 * unit)
            art.draw_carton(canvas, box, base, unit, opacity=0.5)

    def draw_orders(self, canvas: Canvas) -> None:
        for turn, task in enumerate(self.position.queue[:TAGGED_TASKS], 1):
            carton = self.cartons.by_id.get(task.box_id) if isinstance(task, Order) else None
            if carton and not self.cartons.is_aloft(carton):
                if turn == 1:
                    cues.draw_wanted(canvas, self.cartons.rect(carton), self.plan.unit, 1 + 0.9 * self._framing**2)
                else:
                    cues.draw_turn(canvas, self.cartons.rect(carton), self.plan.unit, turn)

    def _is_aloft(self, box: Box) -> bool:
        return box.id in self.cartons.by_id and self.cartons.is_aloft(self.cartons.by_id[box.id])

    def _lift(self, place: Place) -> None:
        self.source, self.complaint = place, None
        places: list[Place] = [*range(len(self.stacks)), "out"]
        self.allowed = [target for target in places if self._refusal(place, target) is None]

    def _put_down(self, place: Place | None) -> None:
        source, self.source = self.source, None
        if source is None or place is None or place == source:
            self.cartons.let_go()
        elif reason := self._refusal(source, place):
            self.cartons.let_go(refused=True)
            self._complain(reason, place)
        else:
            self.here = source if place == "out" else place
            self._act(_action(source, place))

    def _refusal(self, source: Place, target: Place) -> str | None:
        if target == "in":
            return "The dock is no spare shelf: nothing may be put down here"
        if source == "in" and target == "out":
            return "A delivery has to go on a shelf"
        # Tried on a copy, since a way of playing may add rules of its own, such as a budget.
        game_rules = self.play.session.rules
        try:
            game_rules.apply(game_rules.copy(self.position), _action(source, target))
        except Refused as refused:
            return refused.reason
        return None

    def _ordered_box(self, task: Task | None) -> Box | None:
        carton = self.cartons.by_id.get(task.box_id) if isinstance(task, Order) else None
        return carton.box if carton else None

    def _fetch(self, wanted: Box) -> None:
        shelf = next(index for index, stack in enumerate(self.stacks) if wanted in stack)
        if self.top_at(shelf) == wanted:
            self._lift(shelf)
            self._put_down("out")
        else:
            self._complain_of_blockers(shelf, wanted)

    def _why_nothing_at(self, place: Place) -> str:
        if self.position.task is None:
            return "No lorry is waiting"
        if isinstance(place, int):
            return "This shelf is empty"
        return "No delivery is waiting" if place == "in" else "No order is waiting"

    def _complain_of_blockers(self, shelf: int, buried: Box) -> None:
        stack = self.stacks[shelf]
        for box in stack[stack.index(buried) + 1 :]:
            self.cartons.shake(box.id)
        self._complain(f"Only the top box can move: box {buried.id} is under box {stack[-1].id}", shelf)

    def _complain(self, text: str, place: Place) -> None:
        self.complaint = Complaint(text, place, self.app.time + COMPLAINT_SECONDS)
        self.play_sound("refuse")


def _action(source: Place, target: Place) -> str:
    if isinstance(source, int):
        return rules.move(source, target) if isinstance(target, int) else rules.ship(source)
    assert isinstance(target, int)
    return rules.shelve(target)
