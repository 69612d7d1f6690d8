"""Paints the players: a column each, in turn order, with their cards lying on their locomotives' rows."""

from collections.abc import Sequence

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import CAPTION_BOLD, faded, mix
from game.werks.config import WINNING_COINS
from game.werks.model import State, Status
from game.werks.setup import Seat
from game.werks.view import look
from game.werks.view.tabletop.cards import CardFace, draw_small_card
from game.werks.view.tabletop.places import Places
from game.werks.view.tabletop.shown_table import ShownTable


def draw_works(
    canvas: Canvas, places: Places, shown_table: ShownTable, seats: Sequence[Seat], planned: State, incomes: list[str]
) -> None:
    """`planned` is the table as an unconfirmed plan would leave it."""
    for number, player in enumerate(shown_table.shown.players):
        seat, place, acting = seats[number], shown_table.place_of(number), number == shown_table.actor
        if acting:
            canvas.fill(inset(places.seat(place), 1, -3), faded(look.LIVERIES[seat.colour].on(canvas.theme), 0.18))
        figures = shown_table.shown.order.index(number) + 1, planned.players[number].coins, incomes[number]
        _draw_head(canvas, places.seat_head(place), seat, tuple(seats), figures, acting)
        for key, owned in player.hand.items():
            face = CardFace(owned.locomotive, owned.production_units, owned.spent_production_units)
            obsolete = places.statuses[key - 1] is Status.RUSTED
            draw_small_card(canvas, places.holding(place, key), face._replace(obsolete=obsolete))


def _draw_head(
    canvas: Canvas, rect: Rect, seat: Seat, seats: tuple[Seat, ...], figures: tuple[int, int, str], acting: bool
) -> None:
    place, coins, income = figures

    def paint(stamp: Canvas, head: Rect) -> None:
        livery = look.LIVERIES[seat.colour]
        ink = look.DAY.ink if acting else look.ON_BAND
        stamp.box(head.inflate(0, 8).move(0, 4), "#fff6dc" if acting else mix("#23343a", livery.paint, 0.42), 6)
        badge, rest = cut_top(inset(head, 1, 1), 18)
        name, rest = cut_top(rest, 13)
        purse, expected = cut_top(rest, 17)
        order, emblem = cut_left(centred(badge, 30, 16), 11, 3)
        stamp.text(str(place), order, CAPTION_BOLD, ink, "centre")
        stamp.sprite(look.emblem_of(seat), emblem)
        look.draw_name(stamp, name, seat.name, CAPTION_BOLD, ink, "centre", [other.name for other in seats])
        look.draw_amount(stamp, purse, look.COIN, str(coins), look.FIGURE._replace(size=15), ink)
        expected = cut_top(expected, 13)[0]
        style = look.fitted(stamp, income, look.LABEL._replace(size=10), expected.w)
        stamp.text(income, expected, style, (look.DAY if acting else look.NIGHT).good, "centre")
        track = cut_bottom(head, 3)[0]
        stamp.fill(track, "#4d4a40")
        stamp.fill(cut_left(track, track.w * min(1, coins / WINNING_COINS))[0], "#f0c24f")

    canvas.image(canvas.stamp(("werks head", seat, seats, figures, acting), rect.w, rect.h, paint), rect.center)
