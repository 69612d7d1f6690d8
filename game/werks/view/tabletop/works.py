"""Paints the players: a column each, in turn order, with their cards lying on their locomotives' rows."""

from collections.abc import Sequence

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import CAPTION_BOLD, faded, mix
from game.werks.config import WINNING_COINS, Locomotive
from game.werks.model import OwnedCard, Player, Status
from game.werks.setup import Seat
from game.werks.view import look
from game.werks.view.tabletop.places import Places
from game.werks.view.tabletop.shown_table import ShownTable


def draw_works(
    canvas: Canvas, places: Places, shown_table: ShownTable, seats: Sequence[Seat], draft: Player | None
) -> None:
    """`draft` is the acting player as their unconfirmed production would leave them."""
    for number, player in enumerate(shown_table.shown.players):
        seat, place, acting = seats[number], shown_table.place_of(number), number == shown_table.actor
        if acting:
            canvas.fill(inset(places.seat(place), 1, -3), faded(look.LIVERIES[seat.colour].on(canvas.theme), 0.2))
        planned = draft if draft and acting else player
        _draw_head(
            canvas, places.seat_head(place), seat, planned.coins, shown_table.shown.order.index(number) + 1, acting
        )
        for key, owned in player.hand.items():
            units = planned.hand[key].production_units if key in planned.hand else 0
            obsolete = key not in shown_table.forecast and shown_table.shown.space(key).status is Status.RUSTED
            _draw_holding(canvas, places.holding(place, key), owned, units, obsolete)


def _draw_head(canvas: Canvas, rect: Rect, seat: Seat, coins: int, place: int, acting: bool) -> None:
    def paint(stamp: Canvas, head: Rect) -> None:
        livery = look.LIVERIES[seat.colour]
        ink = look.DAY.ink if acting else look.ON_BAND
        stamp.box(head.inflate(0, 8).move(0, 4), "#fff6dc" if acting else mix("#23343a", livery.paint, 0.42), 6)
        badge, rest = cut_top(inset(head, 1, 2), 21)
        name, purse = cut_top(rest, 14)
        order, emblem = cut_left(centred(badge, 34, 19), 12, 3)
        stamp.text(str(place), order, CAPTION_BOLD, ink, "centre")
        stamp.sprite(look.emblem_of(seat), emblem)
        fits = stamp.text_width(seat.name, CAPTION_BOLD) <= name.w
        stamp.text(seat.name, name, CAPTION_BOLD if fits else look.LABEL, ink, "centre")
        look.draw_amount(stamp, cut_top(purse, 20)[0], look.COIN, str(coins), look.FIGURE, ink)
        track = cut_bottom(head, 3)[0]
        stamp.fill(track, "#4d4a40")
        stamp.fill(cut_left(track, track.w * min(1, coins / WINNING_COINS))[0], "#f0c24f")

    canvas.image(canvas.stamp(("werks head", seat, coins, place, acting), rect.w, rect.h, paint), rect.center)


def _draw_holding(canvas: Canvas, rect: Rect, owned: OwnedCard, planned: int, obsolete: bool) -> None:
    units, design = owned.production_units, owned.locomotive
    text = f"{owned.ready_units}/{units}" if owned.spent_production_units else str(units)
    text = text if planned == units else f"{units}→{planned}"

    def paint(stamp: Canvas, whole: Rect) -> None:
        card, edge = cut_bottom(whole, 2)[1], "#8f8672" if obsolete else look.FAMILY_PAINT[design.colour]
        stamp.box(card.move(0, 2), "#00000038", 5)
        stamp.box(card, "#ffe9a3" if planned != units else "#ddd5c2" if obsolete else "#fffdf6", 5, edge, 1.5)
        with stamp.clip(cut_top(card, 6)[0]):
            stamp.box(card, edge, 5)
        face = inset(cut_top(card, 5)[1], 2, 1)
        if not text.isdigit():
            style = look.FIGURE if stamp.text_width(text, look.FIGURE) <= face.w else CAPTION_BOLD
            stamp.text(text, face, style, look.DAY.ink, "centre")
        else:
            look.draw_amount(stamp, face, look.UNIT, text, look.FIGURE, look.DAY.muted if obsolete else look.DAY.ink)

    key = "werks holding", design.colour, text, planned != units, obsolete
    canvas.image(canvas.stamp(key, rect.w, rect.h, paint), rect.center)


def paint_card(canvas: Canvas, rect: Rect, design: Locomotive) -> None:
    """A whole locomotive card, as it travels from the board to its owner."""
    paint = look.FAMILY_PAINT[design.colour]
    canvas.box(rect, "#fffdf6", 8, paint, 3)
    name, picture = cut_bottom(inset(rect, 8, 6), 20)
    canvas.sprite(look.picture_of(design), picture)
    canvas.text(design.name, name, look.NAME, look.DAY.ink, "centre")
