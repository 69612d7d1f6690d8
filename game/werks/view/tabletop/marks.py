"""Draws a turn on the board before it is played: counters on the cards that it changes, and an arrow for each shift.

A player's own turn has round counters on the left of their column, and the adviser's has square ones on the right.
"""

import math
from collections import Counter
from typing import NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred, inset
from game.werks.bots.search import Option
from game.werks.model import State
from game.werks.view import look
from game.werks.view.tabletop.cards import CardFace, draw_small_card
from game.werks.view.tabletop.places import Places

_OWN, _ADVISED, _HALO = "#14678a", "#c2460a", "#fffdf6"
_CURVE_STEPS, _HEAD_STEPS = 24, 10


class Mark(NamedTuple):
    option: Option
    advised: bool = False


def draw_mark(canvas: Canvas, places: Places, state: State, mark: Mark) -> None:
    option, place, side = mark.option, state.turn, 1 if mark.advised else -1
    colour = _ADVISED if mark.advised else _OWN
    shifts, changes = Counter(step for step in option.steps if step[0]), Counter[int]()
    for source, target in option.steps:
        changes.update({target: 1, source: -1})
    labels = {key: f"{change:+}".replace("-", "−") for key, change in changes.items() if key and change}
    labels |= dict.fromkeys(option.held, "Hold")
    if key := option.design:
        card, pile = places.holding(place, key), places.pile(key)
        draw_small_card(canvas, card, CardFace(state.space(key).locomotive, 1), 0.8)
        start, end = (pile.right + 5, pile.centery + 4), (card.x - 1, card.centery + 4)
        _draw_arrow(canvas, start, end, (0, min(card.h / 2, 14)), colour)
        labels[key] = "New"
    for lane, ((source, target), count) in enumerate(sorted(shifts.items(), key=lambda pair: pair[0][1] - pair[0][0])):
        first, second = (places.holding(place, each) for each in (source, target))
        start, end = ((card.centerx + side * card.w / 2, card.centery + card.h / 6) for card in (first, second))
        reach = min(12 + 6 * lane, (places.rect.right - end[0] - 7) if mark.advised else math.inf)
        middle = _draw_arrow(canvas, start, end, (side * reach, 0), colour)
        if len(shifts) > 1:
            draw_counter(canvas, middle, str(count), advised=mark.advised, hollow=True)
    for key, label in labels.items():
        card = places.holding(place, key)
        inward = canvas.text_width(label, look.LABEL) / 2 + 3
        corner = card.centerx + side * (card.w / 2 - inward), min(card.y + 7, card.centery)
        draw_counter(canvas, corner, label, advised=mark.advised)


def draw_counter(canvas: Canvas, centre: Point, text: str, *, advised: bool, hollow: bool = False) -> None:
    colour = _ADVISED if advised else _OWN
    rect = centred(Rect(*centre, 0, 0), max(16, canvas.text_width(text, look.LABEL) + 10), 16 if hollow else 18)
    fill, ink = (_HALO, colour) if hollow else (colour, _HALO)
    canvas.box(rect, fill, 3 if advised else 9, ink, 1.5)
    canvas.text(text, inset(rect, 1, 0), look.LABEL, ink, "centre")


def _draw_arrow(canvas: Canvas, start: Point, end: Point, bulge: Point, colour: str) -> Point:
    """A bowed ribbon that widens towards its head. Returns its middle."""

    def point(share: float) -> complex:
        return (
            complex(*start) * (1 - share)
            + complex(*end) * share
            + complex(*bulge) * math.pow(4 * share * (1 - share), 0.6)
        )

    spine = [point((1 - math.cos(math.pi * step / _CURVE_STEPS)) / 2) for step in range(_CURVE_STEPS + 1)]
    tip, middle = spine[-1], spine[_CURVE_STEPS // 2]
    while len(spine) > _HEAD_STEPS and abs(tip - spine[-1]) < 9:
        spine.pop()
    aims = [(after - here) / (abs(after - here) or 1) for here, after in zip(spine, [*spine[1:], tip], strict=True)]
    for ink, rim in ((_HALO, 1.3), (colour, 0)):
        widths = [1j * aim * (1 + 1.2 * step / len(spine) + rim) for step, aim in enumerate(aims)]
        left, right = ([here + side * width for here, width in zip(spine, widths, strict=True)] for side in (1, -1))
        neck, barb = spine[-1] - aims[-1] * rim, 1j * aims[-1] * (5.5 + 1.8 * rim)
        outline = [*left, neck + barb, tip + aims[-1] * 1.6 * rim, neck - barb, *reversed(right)]
        canvas.polygon([(corner.real, corner.imag) for corner in outline], ink)
    return middle.real, middle.imag
