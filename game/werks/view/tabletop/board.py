"""The board as a widget: a row can be pointed at, reached with the arrow keys, and chosen."""

from collections.abc import Sequence

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, clamp, inset
from game.ui.drawing.theme import faded
from game.ui.inputs import LEFT, RIGHT, Pointer
from game.ui.widgets.drag import Drag, DragArea
from game.werks.model import Player
from game.werks.setup import Seat
from game.werks.view import look
from game.werks.view.tabletop import tips
from game.werks.view.tabletop.places import Places
from game.werks.view.tabletop.shown_table import ShownTable
from game.werks.view.tabletop.spaces import RowFace, draw_board
from game.werks.view.tabletop.works import draw_works


class RowActions:
    """What the rows mean to the person at the table. This one is for when it is nobody's turn."""

    draft: Player | None = None
    """The acting player after the production that they have not yet confirmed."""

    def offered(self) -> Sequence[int]:
        """The rows to light up."""
        return ()

    def hint(self, locomotive: int) -> str:
        """What a click on the row would do, or why it would do nothing."""
        return ""

    def choose(self, locomotive: int) -> None:
        """Raises Refused."""

    def take_back(self, locomotive: int) -> None:
        """A right click. Raises Refused."""

    def drag(self, source: int, target: int) -> None:
        """From one row to another. Raises Refused."""


class Board(DragArea[int]):
    shows_own_focus = True
    focus_on_click = False

    def __init__(self, shown_table: ShownTable, seats: Sequence[Seat], places: Places) -> None:
        super().__init__("board")
        self.shown_table, self.seats, self.places = shown_table, seats, places
        self.actions = RowActions()
        self.cursor_row = 1
        self.hovered_row: int | None = None
        self.linked_row: int | None = None
        """The row of the control that is pointed at beside the board."""
        self._pressed_for: tuple[RowActions, int | None] = self.actions, None

    @property
    def pointed_row(self) -> int | None:
        return self.hovered_row or self.linked_row or (self.cursor_row if self.focused else None)

    def tip_at(self, position: Point | None) -> str:
        key = self.places.row_at(position) if position else self.cursor_row
        if key is None:
            in_head = position and self.places.head.collidepoint(position)
            return (
                tips.head_tip(self.places, self.shown_table.shown, self.seats, position) if position and in_head else ""
            )
        part = tips.part_tip(self.places, self.shown_table, self.seats, key, position) if position else ""
        return "\n\n".join(filter(None, (part or tips.design_tip(self.shown_table.shown, key), self.actions.hint(key))))

    def on_hover(self, pointer: Pointer) -> bool:
        before, self.hovered_row = self.hovered_row, self.places.row_at(pointer.position)
        offered = self.hovered_row in self.actions.offered()
        self.cursor = pygame.SYSTEM_CURSOR_HAND if offered else pygame.SYSTEM_CURSOR_ARROW
        return before != self.hovered_row

    def on_leave(self) -> None:
        self.hovered_row = None

    def on_press(self, pointer: Pointer) -> None:
        super().on_press(pointer)
        self._pressed_for = self.actions, self.places.row_at(pointer.position)

    def on_click(self, pointer: Pointer) -> None:
        key = self.places.row_at(pointer.position)
        # A press that began on another row, or before this turn did, was not meant for it.
        if key is None or self._pressed_for != (self.actions, key):
            return
        if pointer.button == LEFT:
            self.actions.choose(key)
        elif pointer.button == RIGHT:
            self.actions.take_back(key)

    def grab(self, pointer: Pointer) -> int | None:
        key, draft = self.places.row_at(pointer.position), self.actions.draft
        return key if draft and key in draft.hand and pointer.button == LEFT else None

    def on_drag(self, drag: Drag[int]) -> None:
        self.hovered_row = self.places.row_at(drag.position)

    def on_drop(self, drag: Drag[int]) -> None:
        target = self.places.row_at(drag.position)
        if target == drag.item:
            self.actions.choose(target)
        elif target:
            self.actions.drag(drag.item, target)

    def on_key(self, chord: str) -> bool:
        count = len(self.shown_table.shown.spaces)
        steps = {"up": -1, "down": 1, "home": -count, "end": count}
        self.cursor_row = int(clamp(self.cursor_row + steps.get(chord, 0), 1, count))
        return chord in steps

    def activate(self) -> None:
        self.actions.choose(self.cursor_row)

    def draw(self, canvas: Canvas) -> None:
        shown_table = self.shown_table
        draw_board(
            canvas,
            self.places,
            [RowFace.of(space, shown_table.forecast.get(space.id)) for space in shown_table.shown.spaces],
        )
        draw_works(canvas, self.places, shown_table, self.seats, self.actions.draft)
        offered = self.actions.offered()
        for key in offered:
            self._outline(canvas, key, canvas.theme.accent, 3 if key == self.pointed_row else 1.5)
        if shown_table.beat and shown_table.beat.row:
            self._outline(canvas, shown_table.beat.row, look.BRASS, 2.5)
        if self.hovered_row and self.hovered_row not in offered:
            self._outline(canvas, self.hovered_row, faded(look.inks(canvas.theme).ink, 0.35), 1)
        if self.focused:
            self._outline(canvas, self.cursor_row, look.inks(canvas.theme).ink, 3)
        if self.drag:
            canvas.sprite(look.UNIT, Rect(0, 0, 28, 28).move_to(center=self.drag.position))

    def _outline(self, canvas: Canvas, key: int, colour: str, width: float) -> None:
        canvas.box(inset(self.places.row(key), 0, 0.5), None, 6, colour, width)
