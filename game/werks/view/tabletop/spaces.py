"""Paints the printed board and its rows. Each is remembered, and painted again only when what it shows changes."""

from typing import NamedTuple

import pygame

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, clamp, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION_BOLD, Style, faded
from game.ui.drawing.tweens import lerp
from game.werks.ageing import RowForecast
from game.werks.config import WINNING_COINS, Locomotive
from game.werks.model import Area, State, Status
from game.werks.view import look
from game.werks.view.tabletop.cards import draw_pile
from game.werks.view.tabletop.places import Places

PRICE_HEADINGS = ("Design", "Unit", "Income")
_TITLE, _FOLDED_NAME, _STAMP = Style("serif-bold", 16), Style("serif-bold", 11), Style("serif-bold", 9)


class RowFace(NamedTuple):
    """All that one row shows. `units` are everybody's that have yet to sell this round."""

    locomotive: Locomotive
    status: Status
    cards: int
    initial: int
    orders: tuple[int, ...]
    customers: int
    units: int
    forecast: RowForecast | None

    @classmethod
    def of(cls, state: State, key: int, status: Status, forecast: RowForecast | None) -> "RowFace":
        space = state.space(key)
        units = sum(player.hand[key].ready_units for player in state.players if key in player.hand)
        dice = space.initial_orders, tuple(space.existing_orders), len(space.customer_base)
        return cls(space.locomotive, status, len(space.cards), *dice, units, forecast)


def draw_board(canvas: Canvas, places: Places, faces: list[RowFace]) -> None:
    shape = tuple(places.rect), tuple(places.orders), len(places.seats)
    top = cut_top(places.rect, places.body.y - places.rect.y)[0]
    bottom = cut_bottom(places.rect, places.rect.bottom - places.body.bottom)[0]
    for name, strip in (("head", top), ("foot", bottom)):
        canvas.layer(("werks", name), shape, strip, lambda layer, _: _paint_sheet(layer, places), opaque=True)
    for face in faces:
        _draw_row(canvas, places, face, shape)


def stretch_rows(canvas: Canvas, earlier: Places, places: Places, progress: float) -> None:
    """Move the rows that have just been drawn back towards where they lay before. Only pixels are scaled."""
    strips = []
    for key in range(1, len(places.statuses) + 1):
        old, new = earlier.row(key), places.row(key)
        between = new.move_to(y=lerp(old.y, new.y, progress), h=lerp(old.h, new.h, progress))
        source, target = canvas.pixels(new).clip(canvas.surface.get_rect()), canvas.pixels(between)
        if source and source != target:
            strips.append((pygame.transform.scale(canvas.surface.subsurface(source), target.size), target))
    canvas.surface.blits(strips)


def _draw_row(canvas: Canvas, places: Places, face: RowFace, shape: object) -> None:
    key = face.locomotive.id
    strip = places.row(key).move_to(x=places.rect.x, w=places.rect.w)

    def paint_print(layer: Canvas, _: Rect) -> None:
        _paint_paper(layer, places)
        _paint_plate(layer, places, face)
        (_paint_folded_design if places.is_folded(key) else _paint_design)(layer, places, face)

    def paint(layer: Canvas, _: Rect) -> None:
        version = face.locomotive, face.status, shape, strip.h
        layer.layer(("werks print", key), version, strip, paint_print, opaque=True)
        _paint_pieces(layer, places, face)

    canvas.layer(("werks row", key), (face, shape, strip.h), strip, paint, opaque=True)


def _paint_paper(canvas: Canvas, places: Places) -> None:
    def paint(layer: Canvas, rect: Rect) -> None:
        layer.sprite("board.jpg", rect, fit="stretch")
        layer.fill(rect, look.inks(layer.theme).wash)
        layer.box(rect, None, 0, look.inks(layer.theme).band, 3)
        layer.box(inset(rect, 3), None, 0, look.BRASS)

    canvas.layer("werks paper", None, places.rect, paint, opaque=True)


def _paint_sheet(canvas: Canvas, places: Places) -> None:
    _paint_paper(canvas, places)
    canvas.fill(places.head, look.inks(canvas.theme).band)
    canvas.fill(cut_bottom(inset(places.head, 3, 0), 2)[0], look.BRASS)
    labels = Rect(0, places.head.bottom - 35, 0, 30)
    for column, upper, lower in (
        (places.orders, "Existing Orders", "against units built"),
        (places.customers, "Customer Base", "next market"),
    ):
        above, below = cut_top(labels.move_to(x=column.x + 5, w=column.w - 6), 15)
        canvas.text(upper, above, look.fitted(canvas, upper, look.LABEL, above.w), look.ON_BAND)
        canvas.text(lower, below, look.fitted(canvas, lower, look.TINY, below.w), look.DIM_ON_BAND)
    for column, text in ((places.cards, "Cards\nleft"), (places.initial, "Initial\nOrders")):
        canvas.paragraph(text, labels.move_to(x=column.x - 4, w=column.w + 8), look.LABEL, look.ON_BAND, "centre")
    for column, text in zip(places.prices, PRICE_HEADINGS, strict=True):
        canvas.text(text, Rect(column.x, labels.y + 15, column.w, 15), look.LABEL, look.ON_BAND)
    middle = Rect(places.picture.x, places.head.y + 9, places.name.right - places.picture.x - 6, 24)
    title = canvas.text("LOCOMOTIVE  WERKS", middle, _TITLE, look.GOLD, "centre")
    goal = middle.move_to(x=title.right, w=places.customers.right - 5 - title.right)
    goal = canvas.text(f"{WINNING_COINS} coins end the game", goal, look.LABEL, look.GOLD, "right")
    for start, end in ((places.orders.x + 5, title.x - 10), (title.right + 10, goal.x - 10)):
        for y in (title.centery - 2, title.centery + 1):
            canvas.line([(start, y), (end, y)], "#7d6b3c")


def _paint_plate(canvas: Canvas, places: Places, face: RowFace) -> None:
    inks, design = look.inks(canvas.theme), face.locomotive
    row = places.row(design.id)
    if face.status is Status.ACTIVE:
        canvas.box(inset(row, 0, 1), inks.plate, 5)
    for rule in (cut_bottom(row, 1)[0], *(cut_left(places.cell(seat, design.id), 1)[0] for seat in places.seats)):
        canvas.fill(rule, faded(inks.rule, 0.45))


def _paint_design(canvas: Canvas, places: Places, face: RowFace) -> None:
    """The printed part of an open row: its boxes, picture, name and prices."""
    inks, design, active = look.inks(canvas.theme), face.locomotive, face.status is Status.ACTIVE
    picture = cut_right(inset(places.cell(places.picture, design.id), 0, 2), 6)[1]
    look.draw_picture(canvas, picture, design, 1 if active else 0.55)
    height = clamp(picture.h, 33, 42)
    name, prices = cut_top(centred(places.cell(places.name, design.id), places.name.w, height), height * 0.54)
    ink, style = inks.ink if active else inks.muted, look.NAME._replace(size=14 if height < 42 else 16)
    emblem, name = cut_left(name, 14, 4)
    canvas.sprite(look.family_emblem(design.colour), emblem)
    look.draw_name(canvas, name, design.name, style, ink)
    _paint_prices(canvas, places, prices, design, CAPTION_BOLD, ink)
    if face.status is Status.RUSTED:
        _paint_stamp(canvas, places, design)
        return
    for area in (Area.EXISTING_ORDERS, Area.CUSTOMER_BASE):
        for index in range(design.max_dice):
            canvas.box(places.box(design.id, area, index), faded(inks.rule, 0.16), 4, inks.rule)
    canvas.box(places.box(design.id, Area.INITIAL_ORDERS), faded(look.BRASS, 0.1), 4, faded(look.BRASS, 0.75))


def _paint_folded_design(canvas: Canvas, places: Places, face: RowFace) -> None:
    inks, design = look.inks(canvas.theme), face.locomotive
    name = places.cell(places.picture, design.id)
    look.draw_name(canvas, cut_right(name, 4)[1], design.name, _FOLDED_NAME, inks.muted)
    _paint_prices(canvas, places, name, design, look.TINY, inks.muted)
    if face.status is Status.ACTIVE:
        return
    emblem, rest = cut_right(places.cell(places.orders, design.id).move(-4, 0), 11, 4)
    canvas.sprite(look.family_emblem(design.colour), emblem, opacity=0.85)
    picture = inset(cut_right(rest, min(rest.w / 2 - 6, 2.6 * rest.h))[0], 0, 1)
    canvas.sprite(look.picture_of(design), picture, opacity=0.85 if face.status is Status.INACTIVE else 0.4)
    if face.status is Status.RUSTED:
        _paint_stamp(canvas, places, design)


def _paint_stamp(canvas: Canvas, places: Places, design: Locomotive) -> None:
    room = places.cell(places.orders, design.id).move(5, 0)
    canvas.text("OBSOLETE", room, _STAMP, look.inks(canvas.theme).danger)


def _paint_prices(canvas: Canvas, places: Places, line: Rect, design: Locomotive, style: Style, ink: str) -> None:
    for column, (badge, figure) in zip(places.prices, look.prices_of(design), strict=True):
        look.draw_badged(canvas, line.move_to(x=column.x, w=column.w), badge, str(figure), style, ink)


def _paint_pieces(canvas: Canvas, places: Places, face: RowFace) -> None:
    inks, key = look.inks(canvas.theme), face.locomotive.id
    for index, pips in enumerate(face.orders):
        canvas.sprite(look.die_picture(pips), places.box(key, Area.EXISTING_ORDERS, index))
    for index in range(face.customers):
        canvas.sprite(look.FILLED_ORDER, places.box(key, Area.CUSTOMER_BASE, index))
    if face.initial:
        canvas.sprite(look.die_picture(face.initial, initial=True), places.box(key, Area.INITIAL_ORDERS))
    if face.status is Status.RUSTED:
        return
    if face.cards and not places.is_folded(key):
        draw_pile(canvas, places.pile(key), face.locomotive, face.cards)
    else:
        canvas.text(str(face.cards or "–"), places.cell(places.cards, key), look.TINY, inks.muted, "centre")
    if not places.is_folded(key):
        _paint_captions(canvas, places, face)


def _paint_captions(canvas: Canvas, places: Places, face: RowFace) -> None:
    inks, key, ordered = look.inks(canvas.theme), face.locomotive.id, sum(face.orders)
    if face.status is Status.INACTIVE:
        text, ink = "Comes next", inks.muted
    elif face.initial:
        text, ink = f"New: first order for {face.initial}", inks.good
    else:
        text = f"{ordered} ordered, {counted(face.units, 'unit')}"
        ink = inks.good if ordered > face.units else inks.warning if ordered < face.units else inks.muted
    room = places.caption(key, Area.EXISTING_ORDERS).move(1, 0)
    canvas.text(text, room, look.fitted(canvas, text, look.LABEL, room.w), ink)
    if forecast := face.forecast:
        change = forecast.dice_after - forecast.dice_before
        ink = inks.good if change > 0 else inks.warning if change < 0 else inks.muted
        label, ink = (forecast.label, ink) if forecast.dice_after else ("Last round", inks.danger)
        canvas.text(label, places.caption(key, Area.CUSTOMER_BASE).move(1, 0), look.LABEL, ink)
