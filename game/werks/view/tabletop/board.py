"""The board as a widget: a row can be pointed at, reached with the arrow keys, and chosen."""

from collections.abc import Callable, Collection, Sequence

import pygame

from game.core.session import Refused
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, clamp, inset
from game.ui.drawing.theme import faded
from game.ui.drawing.tweens import Tween
from game.ui.inputs import LEFT, RIGHT, Pointer
from game.ui.widgets.drag import Drag, DragArea
from game.werks.model import Phase, State, Status
from game.werks.selling import expected_sales
from game.werks.setup import Seat
from game.werks.view import look
from game.werks.view.tabletop import tips
from game.werks.view.tabletop.cards import draw_fan
from game.werks.view.tabletop.marks import Mark, draw_mark
from game.werks.view.tabletop.places import Places
from game.werks.view.tabletop.shown_table import ShownTable
from game.werks.view.tabletop.spaces import RowFace, draw_board, stretch_rows
from game.werks.view.tabletop.works import draw_works

_FAN_SECONDS, _FOLD_SECONDS = 0.2, 0.3


class RowActions:
    """What the rows and the cards in hand mean to the person at the table. This one is for when it is nobody's turn."""

    player: int | None = None
    draft: State | None = None
    """The table after the production that has not yet been confirmed."""
    held: Collection[int] = ()
    """The cards that are about to be held back."""

    def offered(self) -> Sequence[int]:
        """The rows to light up."""
        return ()

    def marks(self) -> list[Mark]:
        return []

    def hint(self, locomotive: int) -> str:
        """What a click on the row would do, or why it would do nothing."""
        return ""

    def add_controls(self, locomotive: int, foot: Rect) -> bool:
        """Put controls on a card in the player's hand. Returns whether it has any."""
        return False

    def choose(self, locomotive: int) -> None:
        """Raises Refused."""

    def take_back(self, locomotive: int) -> None:
        """A right click. Raises Refused."""

    def drag(self, source: int, target: int) -> None:
        """From one card to another. Raises Refused."""


class CardArea(DragArea[int]):
    """Clicks and drags on the acting player's designs, whether on the board or in their hand."""

    focus_on_click = False

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.actions = RowActions()
        self.hovered_row: int | None = None
        self._pressed_for: tuple[RowActions, int | None] = self.actions, None

    def design_at(self, position: Point) -> int | None:
        """Nothing on a rival's card."""
        raise NotImplementedError

    def look_again(self, position: Point | None) -> None:
        """Rows fold, and cards come and go, under a pointer that lies still."""
        if self.hovered and position:
            self.hovered_row = self.design_at(position)

    def on_hover(self, pointer: Pointer) -> bool:
        before, self.hovered_row = self.hovered_row, self.design_at(pointer.position)
        offered = self.hovered_row in self.actions.offered()
        self.cursor = pygame.SYSTEM_CURSOR_HAND if offered else pygame.SYSTEM_CURSOR_ARROW
        return before != self.hovered_row

    def on_leave(self) -> None:
        self.hovered_row = None

    def on_press(self, pointer: Pointer) -> None:
        super().on_press(pointer)
        self._pressed_for = self.actions, self.design_at(pointer.position)

    def on_click(self, pointer: Pointer) -> None:
        key = self.design_at(pointer.position)
        # A press that began on another design, or before this turn did, was not meant for it.
        if key is None or self._pressed_for != (self.actions, key):
            return
        if pointer.button == LEFT:
            self.actions.choose(key)
        elif pointer.button == RIGHT:
            self.actions.take_back(key)

    def grab(self, pointer: Pointer) -> int | None:
        key, draft = self.design_at(pointer.position), self.actions.draft
        return key if draft and key in draft.players[draft.mover].hand and pointer.button == LEFT else None

    def on_drag(self, drag: Drag[int]) -> None:
        self.hovered_row = self.design_at(drag.position)

    def on_drop(self, drag: Drag[int]) -> None:
        target = self.design_at(drag.position)
        if target == drag.item:
            self.actions.choose(target)
        elif target:
            self.actions.drag(drag.item, target)
        else:
            raise Refused("To shift a unit, drop it on a later card of your own")

    def draw_dragged(self, canvas: Canvas) -> None:
        if self.drag:
            unit = Rect(0, 0, 28, 28).move_to(center=self.drag.position)
            canvas.sprite(look.UNIT, unit.clamp(self.rect))


class Board(CardArea):
    """`show_hand` is called with the player whose column was clicked."""

    shows_own_focus = True

    def __init__(
        self,
        shown_table: ShownTable,
        seats: Sequence[Seat],
        show_hand: Callable[[int], object],
        tween: Callable[[float], Tween],
    ) -> None:
        super().__init__("board")
        self.shown_table, self.seats, self._show_hand, self._tween = shown_table, seats, show_hand, tween
        self.cursor_row = 1
        self.linked_row: int | None = None
        """The row of the control that is pointed at beside the board."""
        self.card_row: int | None = None
        """The row of the card that is pointed at in the hand."""
        self.fan: tuple[int, Tween] | None = None
        self._places: Places | None = None
        self._folding: tuple[Places, Tween] | None = None

    @property
    def places(self) -> Places:
        shown, forecast = self.shown_table.shown, self.shown_table.forecast
        # While its only die is in the air a space has none, but it is still in play.
        statuses = [Status.ACTIVE if space.id in forecast else space.status for space in shown.spaces]
        if not self._places or (self._places.rect, self._places.statuses) != (self.rect, statuses):
            self._places = Places(self.rect, shown.config, statuses)
        return self._places

    @property
    def pointed_row(self) -> int | None:
        return self.hovered_row or self.linked_row or self.card_row or (self.cursor_row if self.focused else None)

    @property
    def planned(self) -> State:
        return self.actions.draft or self.shown_table.shown

    def fold_from(self, earlier: Places) -> None:
        """If rows have opened or folded since then, let them glide to their new places."""
        if earlier is not self.places and earlier.rect == self.rect:
            self._folding = earlier, self._tween(_FOLD_SECONDS)

    def sales(self) -> list[dict[int, int]] | None:
        """By player and card, what should sell this round; nothing once the selling is over."""
        if self.planned.phase in (Phase.DEVELOP, Phase.PRODUCE, Phase.SELL):
            return expected_sales(self.planned, self.actions.held)
        return None

    def design_at(self, position: Point) -> int | None:
        return self.places.row_at(position) if self._owner_at(position) in (None, self.actions.player) else None

    def tip_at(self, position: Point | None) -> str:
        places, shown = self.places, self.shown_table.shown
        key = places.row_at(position) if position else self.cursor_row
        owner = self._owner_at(position) if position else None
        if owner is not None and not (key and owner == self.actions.player):
            return tips.player_tip(shown, self.seats, owner, key, self.sales())
        if key is None:
            return tips.head_tip(places, position) if position and places.head.collidepoint(position) else ""
        if self.fan and position and places.cards.collidepoint(position):
            return ""
        part = tips.part_tip(places, self.shown_table, key, position) if position else ""
        return "\n\n".join(filter(None, (part or tips.design_tip(shown, key), self.actions.hint(key))))

    def on_hover(self, pointer: Pointer) -> bool:
        changed, key, before = super().on_hover(pointer), self.hovered_row, self.fan
        if not (key and self.places.cards.collidepoint(pointer.position) and self._has_pile(key)):
            self.fan = None
        elif not self.fan or self.fan[0] != key:
            self.fan = key, self._tween(_FAN_SECONDS)
        return changed or self.fan != before

    def on_leave(self) -> None:
        self.hovered_row = self.fan = None

    def on_click(self, pointer: Pointer) -> None:
        if (owner := self._owner_at(pointer.position)) is not None:
            self._show_hand(owner)
        elif self.actions.player is not None:
            self._show_hand(self.actions.player)
        self.fan = None if pointer.button == LEFT and self.hovered_row in self.actions.offered() else self.fan
        super().on_click(pointer)

    def on_key(self, chord: str) -> bool:
        count = len(self.shown_table.shown.spaces)
        steps = {"up": -1, "down": 1, "home": -count, "end": count}
        self.cursor_row = int(clamp(self.cursor_row + steps.get(chord, 0), 1, count))
        return chord in steps

    def activate(self) -> None:
        self.actions.choose(self.cursor_row)

    def draw(self, canvas: Canvas) -> None:
        shown_table, places, planned, sales = self.shown_table, self.places, self.planned, self.sales()
        rows = enumerate(places.statuses, 1)
        draw_board(
            canvas, places, [RowFace.of(planned, key, each, shown_table.forecast.get(key)) for key, each in rows]
        )
        incomes = [f"sales +{tips.income_of(planned, each)}" for each in sales] if sales else [""] * len(self.seats)
        draw_works(canvas, places, shown_table, self.seats, planned, incomes)
        self._draw_outlines(canvas, places)
        if self._folding and self._folding[1].running:
            stretch_rows(canvas, self._folding[0], places, self._folding[1].value)
        for mark in self.actions.marks():
            draw_mark(canvas, places, shown_table.shown, mark)
        if self.fan and self.fan[0] == self.hovered_row and self._has_pile(self.fan[0]):
            space = shown_table.shown.space(self.fan[0])
            with canvas.clip(self.rect):
                draw_fan(
                    canvas, places.pile(space.id), self.rect, space.locomotive, len(space.cards), self.fan[1].value
                )
        self.draw_dragged(canvas)

    def _has_pile(self, key: int) -> bool:
        space = self.shown_table.shown.space(key)
        return bool(space.cards) and space.status is not Status.RUSTED

    def _owner_at(self, position: Point) -> int | None:
        place = self.places.place_at(position)
        return None if place is None else self.shown_table.shown.order[place]

    def _draw_outlines(self, canvas: Canvas, places: Places) -> None:
        ink, offered, beat = look.inks(canvas.theme).ink, self.actions.offered(), self.shown_table.beat
        outlines = [(key, canvas.theme.accent, 3 if key == self.pointed_row else 1.5) for key in offered]
        if beat and beat.row:
            outlines.append((beat.row, look.BRASS, 2.5))
        if self.pointed_row and self.pointed_row not in offered:
            outlines.append((self.pointed_row, faded(ink, 0.35), 1))
        if self.focused:
            outlines.append((self.cursor_row, ink, 3))
        for key, colour, width in outlines:
            canvas.box(inset(places.row(key), 0, 0.5), None, 6, colour, width)
