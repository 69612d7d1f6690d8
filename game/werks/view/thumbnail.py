"""A saved game in the load list: the newest locomotive, over the players' emblems with the richest first."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, inset
from game.werks.match import Match
from game.werks.view import look

EMBLEM = 12


def draw_match(canvas: Canvas, rect: Rect, match: Match) -> None:
    state = match.state
    newest = state.space(max(max(player.developed, default=1) for player in state.players)).locomotive
    band, sky = cut_bottom(rect, EMBLEM + 4)
    canvas.fill(sky, look.ON_BAND)
    canvas.fill(band, "#fffcf2")
    canvas.sprite(look.picture_of(newest), inset(sky, 3, 1))
    seats = sorted(zip(state.players, match.seats, strict=True), key=lambda each: -each[0].coins)
    places = columns(centred(band, len(seats) * (EMBLEM + 2), EMBLEM), len(seats))
    for (_, seat), place in zip(seats, places, strict=True):
        canvas.sprite(look.emblem_of(seat), place)
