"""Paints what is in the air."""

import math

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, clamp
from game.ui.drawing.tweens import ease_in_out, ease_out, lerp
from game.werks.view import look
from game.werks.view.tabletop.cards import CARD_SIZE, CardFace, card_image
from game.werks.view.tabletop.shown_table import Beat, Callout, Flight

_SPRITE_SIZE = (34, 34)


def draw_beat(canvas: Canvas, beat: Beat, progress: float) -> None:
    span = 1 - max((flight.delay for flight in beat.flights), default=0)
    for flight in beat.flights:
        # A die keeps moving for the whole beat, since its box is only filled when the beat ends.
        share = (progress - flight.delay) / span if flight.piece == look.COIN or flight.fades else progress
        if 0 <= share <= 1:
            _draw_flight(canvas, flight, share)
    for callout in beat.callouts:
        _draw_callout(canvas, callout, progress)


def _draw_flight(canvas: Canvas, flight: Flight, share: float) -> None:
    piece, along, lift = flight.piece, ease_in_out(share), math.sin(math.pi * share)
    (x1, y1), (x2, y2) = flight.start.center, flight.end.center
    centre = lerp(x1, x2, along), lerp(y1, y2, along) - lift * min(22, abs(x2 - x1) / 8)
    width = lerp(flight.start.w, flight.end.w, along)
    if isinstance(piece, str):
        image = canvas.stamp(piece, *_SPRITE_SIZE, lambda stamp, rect: stamp.sprite(piece, rect))
        zoom = width * (1 + 0.3 * lift) / _SPRITE_SIZE[0]
    else:
        image = card_image(canvas, CardFace(piece))
        zoom = lerp(width / CARD_SIZE[0], 1, clamp(1.5 * lift, 0, 1))
    opacity = 1 - share**2 if flight.fades else 1
    canvas.image(image, centre, angle=360 * flight.turns * (along - 1), zoom=zoom, opacity=opacity)


def _draw_callout(canvas: Canvas, callout: Callout, progress: float) -> None:
    def paint(stamp: Canvas, rect: Rect) -> None:
        stamp.box(rect, look.DAY.good if callout.gain else look.DAY.danger, 12, "#fffdf6", 1.5)
        stamp.text(callout.text, rect, look.FIGURE, "#ffffff", "centre")

    image = canvas.stamp((callout.text, callout.gain), canvas.text_width(callout.text, look.FIGURE) + 18, 24, paint)
    drift = (18 + 12 * ease_out(progress)) * (-1 if callout.gain else 1)
    canvas.image(image, (callout.place.centerx, callout.place.centery + drift))
