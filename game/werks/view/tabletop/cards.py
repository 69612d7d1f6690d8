"""Paints locomotive cards: whole in a hand or a fan, small in a player's column, and stacked on their row."""

import math
from typing import NamedTuple

from pygame import Surface

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, clamp, columns, cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION_BOLD, Style, ink_on, mix
from game.werks.config import Locomotive
from game.werks.view import look

CARD_SIZE = (132, 112)
"""Of a card that nobody owns yet."""
FOOT_HEIGHT = 26
_PAPER, _AGED_PAPER, _AGED_PAINT = "#fffdf6", "#e4dcc9", "#6b6455"
_BAND = Style("serif-bold", 13)
_FAN_STEP, _FAN_REACH = 15, 210


class CardFace(NamedTuple):
    """A card in a hand. `change` is what a plan would do to its units, and `foot` is for when it has no controls."""

    design: Locomotive
    units: int = 0
    spent: int = 0
    change: int = 0
    obsolete: bool = False
    note: str = ""
    note_ink: str = look.DAY.muted
    foot: str = ""


def card_image(canvas: Canvas, face: CardFace, size: tuple[float, float] = CARD_SIZE) -> Surface:
    return canvas.stamp(face, *size, lambda stamp, rect: _paint_card(stamp, rect, face))


def foot_of(card: Rect) -> Rect:
    return cut_bottom(inset(card, 5), FOOT_HEIGHT - 2)[0]


def _paint_card(canvas: Canvas, rect: Rect, face: CardFace) -> None:
    design, ink = face.design, look.DAY.ink
    paint = _AGED_PAINT if face.obsolete else look.FAMILY_PAINT[design.colour]
    canvas.box(rect, _AGED_PAPER if face.obsolete else _PAPER, 8, paint, 2)
    band, rest = cut_top(rect, 21)
    with canvas.clip(band):
        canvas.box(rect, paint, 8)
    look.draw_name(canvas, inset(band, 4, 0), design.name, _BAND, ink_on(paint), "centre")
    rest = inset(rest, 5, 3)
    if face.units:
        foot, rest = cut_bottom(rest, FOOT_HEIGHT)
        note, rest = cut_bottom(rest, 15)
        units, rest = cut_bottom(rest, 19)
        _paint_units(canvas, units, face)
        canvas.text(face.note, note, look.fitted(canvas, face.note, look.LABEL, note.w), face.note_ink, "centre")
        if face.foot:
            canvas.fill(cut_top(foot.move(0, 3), 1)[0], mix(_PAPER, paint, 0.3))
            style = look.fitted(canvas, face.foot, look.TINY, foot.w)
            canvas.text(face.foot, foot.move(0, 2), style, look.DAY.muted, "centre")
    prices, picture = cut_bottom(rest, 17 if face.units else 22, 1)
    look.draw_picture(canvas, picture, design, 0.45 if face.obsolete else 1)
    medal = Rect(picture.x + 1, picture.y + 1, 15, 15)
    canvas.circle(medal.center, 7.5, paint, _PAPER)
    canvas.text(str(design.generation), medal, look.LABEL._replace(size=10), ink_on(paint), "centre")
    for room, (badge, figure) in zip(columns(prices, 3), look.prices_of(design), strict=True):
        look.draw_amount(canvas, room, badge, str(figure), CAPTION_BOLD if room.w > 33 else look.LABEL, ink)


def _paint_units(canvas: Canvas, rect: Rect, face: CardFace) -> None:
    """A counter for each unit: spent ones are struck through, planned ones are gilt, and those that leave are faint."""
    canvas.box(rect, "#0000000f", 5)
    planned = face.units + face.change
    text = f"{face.units}→{planned}" if face.change else str(face.units)
    figure, tray = cut_right(inset(rect, 4, 1), canvas.text_width(text, look.SMALL_BOLD) + 1, 3)
    canvas.text(text, figure, look.SMALL_BOLD, look.DAY.ink, "right")
    count = max(face.units, planned)
    pitch = min(tray.h, (tray.w - tray.h) / max(count - 1, 1))
    for index in range(count):
        counter = Rect(tray.x + index * pitch, tray.y, tray.h, tray.h)
        if index >= face.units:
            canvas.circle(counter.center, counter.h / 2, "#ffd35c", look.BRASS)
        spent = index < face.spent
        canvas.sprite(look.UNIT, inset(counter, 1.5), opacity=0.3 if spent or index >= planned else 1)
        if spent:
            canvas.line([inset(counter, 3).bottomleft, inset(counter, 3).topright], look.DAY.danger, 1.5)


def draw_small_card(canvas: Canvas, rect: Rect, face: CardFace, opacity: float = 1) -> None:
    """On a folded row there is room for its units alone."""
    text = f"{face.units - face.spent}/{face.units}" if face.spent else str(face.units)

    def paint(stamp: Canvas, card: Rect) -> None:
        edge = _AGED_PAINT if face.obsolete else look.FAMILY_PAINT[face.design.colour]
        stamp.box(card, _AGED_PAPER if face.obsolete else _PAPER, 5, edge, 1.5 if card.h > 20 else 1)
        figure = card
        if card.h > 20:
            figure, picture = cut_bottom(inset(card, 2.5), clamp(card.h * 0.4, 13, 19))
            look.draw_picture(stamp, picture, face.design, radius=3)
        style = look.FIGURE._replace(size=int(clamp(figure.h - 2, 10, 15)))
        look.draw_amount(stamp, figure, look.UNIT, text, style, look.DAY.muted if face.obsolete else look.DAY.ink)

    image = canvas.stamp(("werks small card", face.design, text, face.obsolete), rect.w, rect.h, paint)
    canvas.image(image, rect.center, opacity=opacity)


def draw_pile(canvas: Canvas, top: Rect, design: Locomotive, count: int) -> None:
    paint, depth = look.FAMILY_PAINT[design.colour], min(count, 4) - 1
    for layer in range(depth, -1, -1):
        card = top.move((layer - depth / 2) * 2.5, (layer - depth / 2) * -1.5)
        canvas.box(card, _PAPER, 3, paint)
    band, figure = cut_top(card, card.h * 0.24)
    with canvas.clip(band):
        canvas.box(card, paint, 3)
    canvas.text(str(count), figure, look.FIGURE._replace(size=round(card.h * 0.2 + 7)), look.DAY.ink, "centre")


def draw_fan(canvas: Canvas, pile: Rect, within: Rect, design: Locomotive, count: int, spread: float) -> None:
    """The pile's cards rise and open like a hand as `spread` goes from 0 to 1. They leave the pointer in view."""
    image, height = card_image(canvas, CardFace(design)), CARD_SIZE[1]
    rise = -1 if pile.y - height - 12 >= within.y else 1
    step, zoom = min(_FAN_STEP, 60 / count), pile.h / height + (1 - pile.h / height) * spread
    middle = pile.centery + rise * spread * (height + pile.h + 24) / 2
    for index in range(count):
        angle = (index - (count - 1) / 2) * step * spread
        across, drop = math.sin(math.radians(angle)), 1 - math.cos(math.radians(angle))
        centre = pile.centerx + _FAN_REACH * across, middle + _FAN_REACH * drop
        canvas.image(_shadow(canvas), (centre[0] - 1, centre[1] + 3), angle=-angle, zoom=zoom)
        canvas.image(image, centre, angle=-angle, zoom=zoom)


def _shadow(canvas: Canvas) -> Surface:
    def paint(stamp: Canvas, rect: Rect) -> None:
        stamp.shadow(centred(rect, *CARD_SIZE), 8, 8, "#00000070")

    return canvas.stamp("werks card shadow", CARD_SIZE[0] + 24, CARD_SIZE[1] + 24, paint)
