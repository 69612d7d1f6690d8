"""The hand of cards under the board: the person's own, or that of whichever player they have picked."""

import cmath
from functools import partial

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import (
    Point,
    Rect,
    centred,
    clamp,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from game.ui.drawing.theme import faded, mix
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Area
from game.werks.model import OwnedCard, Phase, Status
from game.werks.view import look
from game.werks.view.tabletop import tips
from game.werks.view.tabletop.board import Board, CardArea
from game.werks.view.tabletop.cards import CardFace, card_image, foot_of

HAND_HEIGHT = 156
_PLAQUE, _PAGER, _GAP = 108, 26, 6
_NARROWEST, _WIDEST = 96, 138


class Hand(CardArea):
    """Its cards are in board order. `own` is whose it shows unless another player is `picked`."""

    focusable = False

    def __init__(self, board: Board, own: int) -> None:
        super().__init__("hand")
        self._board, self.own = board, own
        self.picked: int | None = None
        self._first: int | None = None
        self._slots: list[Rect] = []
        self._controlled: set[int] = set()

    @property
    def player(self) -> int:
        return self.own if self.picked is None else self.picked

    def pick(self, player: int) -> None:
        if player != self.player:
            self.picked, self._first = None if player == self.own else player, None

    def add_to(self, scene: Scene, rect: Rect) -> None:
        """A new turn brings its player's own hand back."""
        actions = self._board.actions
        if actions is not self.actions and actions.player is not None:
            self.own, self.picked, self._first = actions.player, None, None
        self.actions = actions
        scene.add(self, rect)
        plaque, tray = cut_left(inset(rect, 8, 6).move(0, -2), _PLAQUE, 8)
        keys = list(self._cards)
        if len(keys) * (_NARROWEST + _GAP) - _GAP > tray.w:
            pager, tray = cut_right(tray, _PAGER, _GAP)
            self._lay_slots(tray, len(keys))
            self._add_pager(scene, pager, len(keys))
        else:
            self._lay_slots(tray, len(keys))
            self._first = None
        mine = self.player == actions.player
        cards = self.card_rects().items()
        self._controlled = {key for key, card in cards if mine and actions.add_controls(key, foot_of(card))}
        seats = self._board.seats
        tabs = centred(cut_bottom(plaque, 24)[0], min(plaque.w, 26 * len(seats)), 24)
        for player, tab in zip(self._board.shown_table.shown.order, columns(tabs, len(seats)), strict=True):
            paint, tip = partial(self._paint_tab, player), f"Show the hand of {seats[player].name}"
            scene.add(Area(f"hand of {player}", paint, partial(self.pick, player), tip=tip), tab)
        if actions.player is not None and not mine:
            back = Button("", partial(self.pick, self.own), icon="x", tip="Back to your own hand", key="own hand")
            scene.add(back, Rect(plaque.right - 27, plaque.y + 3, 24, 24))
        # The keyboard starts on the latest card, which may be out of view.
        if scene.widgets.focus_key.startswith("buy ") and not scene.widgets.focused:
            scene.widgets.focus_key = f"hand of {self.player}"

    def card_rects(self) -> dict[int, Rect]:
        return dict(zip(list(self._cards)[self._first or 0 :], self._slots, strict=False))

    def landing(self, player: int, locomotive: int) -> Rect | None:
        """Where a card that is being developed will lie, if that hand is in view."""
        index = sum(key < locomotive for key in self._cards) - (self._first or 0)
        return (
            self._slots[int(clamp(index, 0, len(self._slots) - 1))] if player == self.player and self._slots else None
        )

    def design_at(self, position: Point) -> int | None:
        acting = self.player == self.actions.player and self._board.planned.phase is not Phase.DEVELOP
        return self._card_at(position) if acting else None

    def tip_at(self, position: Point | None) -> str:
        if not position or not (key := self._card_at(position)):
            return ""
        hint = self.actions.hint(key) if self.design_at(position) else ""
        return "\n\n".join(filter(None, (tips.design_tip(self._board.shown_table.shown, key), hint)))

    def draw(self, canvas: Canvas) -> None:
        board, band = self._board, look.inks(canvas.theme).band
        canvas.fill(self.rect, band)
        cards, sales = self.card_rects(), board.sales()
        self._paint_plaque(canvas, sales[self.player] if sales else None)
        free = self._slots[len(cards) :]
        for slot in free:
            canvas.image(canvas.stamp("werks free slot", slot.w, slot.h, _paint_slot), slot.center)
        for key, card in cards.items():
            face = self._face(self._cards[key], sales[self.player].get(key, 0) if sales else None)
            gone = face.units + face.change == 0
            canvas.image(card_image(canvas, face, card.size), card.center, opacity=0.8 if gone else 1)
            if key == board.pointed_row:
                canvas.box(inset(card, -2), None, 10, look.GOLD, 2.5)
        if free:
            self._paint_first_free(canvas, free[0])
        self.draw_dragged(canvas)

    @property
    def _cards(self) -> dict[int, OwnedCard]:
        return self._board.shown_table.shown.players[self.player].hand

    def _card_at(self, position: Point) -> int | None:
        return next((key for key, card in self.card_rects().items() if card.collidepoint(position)), None)

    def _lay_slots(self, tray: Rect, count: int) -> None:
        fewest, most = (int((tray.w + _GAP) // (width + _GAP)) for width in (_WIDEST, _NARROWEST))
        self._slots = columns(tray, int(clamp(count, fewest + 1, most)), _GAP)

    def _add_pager(self, scene: Scene, rect: Rect, count: int) -> None:
        """The latest designs are in view at first, being the likeliest to be wanted."""
        last = count - len(self._slots)
        first = self._first = last if self._first is None else min(self._first, last)
        for way, place, hidden, target in zip(
            ("left", "right"), rows(rect, 2, _GAP), (first, last - first), (0, last), strict=True
        ):
            target = int(clamp(target, first - len(self._slots), first + len(self._slots)))
            button = Button("", partial(setattr, self, "_first", target), icon=f"chevron-{way}", key=f"cards {way}")
            button.tip, button.disabled = counted(hidden, "more card"), "" if hidden else "There are no more cards"
            scene.add(button, place)

    def _face(self, owned: OwnedCard, sold: int | None) -> CardFace:
        board, design, inks = self._board, owned.locomotive, look.DAY
        planned = board.planned.players[self.player].hand.get(design.id)
        units = planned.production_units if planned else 0
        obsolete = board.places.statuses[design.id - 1] is Status.RUSTED
        if not units:
            note, ink = "Given up", inks.ink
        elif obsolete:
            note, ink = "Obsolete", inks.danger
        elif design.id in self.actions.held and self.player == self.actions.player:
            note, ink = "Held back", inks.warning
        elif sold is None:
            note, ink = counted(units, "unit"), inks.muted
        else:
            verb = "Sold" if sold == owned.spent_production_units and sold else "May sell"
            note = f"{verb} {sold}: +{sold * design.income}" if sold else "No buyer in sight"
            ink = inks.good if sold == units else inks.warning
        kind = board.planned.config.options.edition.type_name(design.colour)
        foot = "" if design.id in self._controlled else f"{kind}, gen. {design.generation}"
        now = owned.production_units
        return CardFace(design, now, owned.spent_production_units, units - now, obsolete, note, ink, foot)

    def _paint_first_free(self, canvas: Canvas, slot: Rect) -> None:
        """The design that is pointed at shows here before it is bought."""
        board, actions = self._board, self.actions
        key, table = board.pointed_row, board.planned
        if table.phase is not Phase.DEVELOP or self.player != actions.player:
            text = "" if self._cards else "No cards yet"
        elif key and key in actions.offered():
            design = table.space(key).locomotive
            face = CardFace(design, 1, note="Comes with one unit", foot=f"Develop for {design.cost}")
            canvas.image(card_image(canvas, face, slot.size), slot.center, opacity=0.92)
            return
        else:
            text = "Point at a lit row to see its card"
        canvas.paragraph(text, cut_bottom(inset(slot, 10), 32)[0], look.TINY, look.DIM_ON_BAND, "centre")

    def _paint_plaque(self, canvas: Canvas, sales: dict[int, int] | None) -> None:
        board, seat = self._board, self._board.seats[self.player]
        plaque = cut_left(inset(self.rect, 8, 6).move(0, -2), _PLAQUE)[0]
        coins, names = board.planned.players[self.player].coins, tuple(other.name for other in board.seats)
        income = "" if sales is None else f"sales +{tips.income_of(board.planned, sales)}"

        def paint(stamp: Canvas, rect: Rect) -> None:
            ground = mix(look.inks(stamp.theme).band, look.LIVERIES[seat.colour].paint, 0.36)
            stamp.box(rect, ground, 8, faded(look.BRASS, 0.8))
            emblem, name, purse, expected = rows(inset(rect, 5, 6), (38, 20, 24, 14))
            stamp.sprite(look.emblem_of(seat), inset(emblem, 1))
            look.draw_name(stamp, name, seat.name, look.NAME, look.ON_BAND, "centre", names)
            look.draw_amount(stamp, purse, look.COIN, str(coins), look.FIGURE._replace(size=20), look.ON_BAND)
            stamp.text(income, expected, look.LABEL, look.NIGHT.good, "centre")

        room = cut_top(plaque, plaque.h - 28)[0]
        canvas.image(canvas.stamp(("werks plaque", seat, names, coins, income), room.w, room.h, paint), room.center)

    def _paint_tab(self, player: int, canvas: Canvas, rect: Rect) -> None:
        shown, size = player == self.player, min(rect.w, rect.h)
        canvas.sprite(look.emblem_of(self._board.seats[player]), centred(rect, size - 5, size - 5))
        if shown:
            canvas.circle(rect.center, size / 2, None, look.ON_BAND, 1.5)


def _paint_slot(canvas: Canvas, rect: Rect) -> None:
    """An empty place in the tray, embossed with a driving wheel."""
    band = look.inks(canvas.theme).band
    ground, line = mix(band, "#000000", 0.16), mix(band, look.BRASS, 0.16)
    canvas.box(rect, ground, 8, mix(band, look.BRASS, 0.3))
    canvas.box(inset(rect, 5), None, 5, line)
    hub = complex(rect.centerx, rect.centery - 6)
    for spoke in range(12):
        rim = hub + cmath.rect(25, spoke * cmath.tau / 12)
        canvas.line([(hub.real, hub.imag), (rim.real, rim.imag)], line, 2)
    canvas.circle((hub.real, hub.imag), 28, None, line, 4)
    canvas.circle((hub.real, hub.imag), 7, line)
