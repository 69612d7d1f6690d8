"""Paints the printed board and its rows. Each is remembered, and painted again only when what it shows changes."""

from typing import NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import CAPTION, CAPTION_BOLD, Style, faded
from game.werks.ageing import RowForecast
from game.werks.config import WINNING_COINS, Locomotive
from game.werks.model import Area, Space, Status
from game.werks.view import look
from game.werks.view.tabletop.places import Places

_TITLE = Style("serif-bold", 15)


class RowFace(NamedTuple):
    """All that one row shows."""

    locomotive: Locomotive
    status: Status
    cards: int
    initial: int
    orders: tuple[int, ...]
    customers: int
    forecast: RowForecast | None

    @classmethod
    def of(cls, space: Space, forecast: RowForecast | None) -> "RowFace":
        # While its only die is in the air a space has none, but it is still in play.
        status = Status.ACTIVE if forecast else space.status
        orders, customers = tuple(space.existing_orders), len(space.customer_base)
        return cls(space.locomotive, status, len(space.cards), space.initial_orders, orders, customers, forecast)


def draw_board(canvas: Canvas, places: Places, faces: list[RowFace]) -> None:
    shape = tuple(places.orders), tuple(places.market), len(faces)
    top = cut_top(places.rect, places.body.y - places.rect.y)[0]
    bottom = cut_bottom(places.rect, places.rect.bottom - places.body.bottom)[0]
    for name, strip in (("head", top), ("foot", bottom)):
        canvas.layer(("werks", name), shape, strip, lambda layer, _: _paint_sheet(layer, places), opaque=True)
    for face in faces:
        _draw_row(canvas, places, face, shape)


def _draw_row(canvas: Canvas, places: Places, face: RowFace, shape: object) -> None:
    row = places.row(face.locomotive.id)
    strip = row.move_to(x=places.rect.x, w=places.rect.w)

    def paint_print(layer: Canvas, _: Rect) -> None:
        _paint_paper(layer, places)
        _paint_design(layer, places, face)

    def paint(layer: Canvas, _: Rect) -> None:
        version = face.locomotive, face.status, shape
        layer.layer(("werks print", face.locomotive.id), version, strip, paint_print, opaque=True)
        _paint_pieces(layer, places, face)

    canvas.layer(("werks row", face.locomotive.id), (face, shape), strip, paint, opaque=True)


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
    labels = Rect(0, places.head.bottom - 36, 0, 30)
    for column, text in (
        (places.orders, "Existing\nOrders"),
        (places.cards, "Cards\nleft"),
        (places.initial, "Initial\nOrders"),
        (places.customers, "Customer\nBase"),
        (places.market, "Next\nmarket"),
    ):
        left = column in (places.orders, places.customers)
        room = labels.move_to(x=column.x + (7 if left else -4), w=column.w + 8)
        canvas.paragraph(text, room, look.LABEL, look.ON_BAND, "left" if left else "centre")
    middle = Rect(places.picture.x, places.head.y + 9, places.name.right - places.picture.x - 6, 24)
    title = canvas.text("LOCOMOTIVE  WERKS", middle, _TITLE, "#e9c46a", "centre")
    goal = middle.move_to(x=title.right, w=places.market.right - 7 - title.right)
    goal = canvas.text(f"{WINNING_COINS} coins end the game", goal, look.LABEL, "#e9c46a", "right")
    for start, end in ((places.orders.x + 7, title.x - 10), (title.right + 10, goal.x - 10)):
        for y in (title.centery - 2, title.centery + 1):
            canvas.line([(start, y), (end, y)], "#7d6b3c")
    legend = columns(middle.move_to(y=labels.y + 13, h=18), (1.15, 0.9, 1.05))
    for room, picture, text in zip(
        legend, (look.CARD, look.UNIT, look.COIN), ("Design", "Unit", "Income"), strict=True
    ):
        look.draw_amount(canvas, room, picture, text, CAPTION_BOLD, look.ON_BAND)


def _paint_design(canvas: Canvas, places: Places, face: RowFace) -> None:
    """The printed part of a row: its plate, boxes, picture, name and prices."""
    inks, design, active = look.inks(canvas.theme), face.locomotive, face.status is Status.ACTIVE
    row, paint = places.row(design.id), look.FAMILY_PAINT[design.colour]
    if active:
        plate = inset(row, 0, 1)
        canvas.box(plate, inks.plate, 5)
        canvas.fill(Rect(places.picture.x, plate.y, places.picture.w - 4, plate.h), faded(paint, 0.16))
    for rule in (cut_bottom(row, 1)[0], *(cut_left(places.cell(seat, design.id), 1)[0] for seat in places.seats)):
        canvas.fill(rule, faded(inks.rule, 0.55))
    picture = inset(places.cell(places.picture, design.id), 3, 2).move(-2, 0)
    canvas.sprite(
        look.picture_of(design), picture, opacity=1 if active else 0.62 if face.status is Status.INACTIVE else 0.3
    )
    name, prices = cut_top(centred(places.cell(places.name, design.id), places.name.w, 36), 19)
    ink = inks.ink if active else inks.muted
    look.draw_badged(canvas, name, look.family_emblem(design.colour), design.name, look.NAME, ink, 14)
    figures = ((look.CARD, design.cost), (look.UNIT, design.production_cost), (look.COIN, design.income))
    for room, (badge, figure) in zip(columns(cut_left(prices, 126)[0], 3), figures, strict=True):
        look.draw_badged(canvas, room, badge, str(figure), CAPTION_BOLD if active else CAPTION, ink, 14)
    if face.status is Status.RUSTED:
        stamp = centred(places.cell(places.orders, design.id), 98, 22).move_to(x=places.orders.x + 5)
        canvas.box(stamp, None, 3, inks.danger, 1.5)
        canvas.text("OBSOLETE", stamp, Style("serif-bold", 12), inks.danger, "centre")
        return
    for area in (Area.EXISTING_ORDERS, Area.CUSTOMER_BASE):
        for index in range(design.max_dice):
            canvas.box(places.box(design.id, area, index), faded(inks.rule, 0.16), 4, inks.rule)
    canvas.box(places.box(design.id, Area.INITIAL_ORDERS), faded(look.BRASS, 0.1), 4, faded(look.BRASS, 0.75))


def _paint_pieces(canvas: Canvas, places: Places, face: RowFace) -> None:
    inks, key = look.inks(canvas.theme), face.locomotive.id
    for index, pips in enumerate(face.orders):
        canvas.sprite(look.die_picture(pips), places.box(key, Area.EXISTING_ORDERS, index))
    for index in range(face.customers):
        canvas.sprite(look.FILLED_ORDER, places.box(key, Area.CUSTOMER_BASE, index))
    if face.initial:
        canvas.sprite(look.die_picture(face.initial, initial=True), places.box(key, Area.INITIAL_ORDERS))
    if face.status is not Status.RUSTED:
        _paint_pile(canvas, places.cell(places.cards, key), face)
    if forecast := face.forecast:
        change = forecast.dice_after - forecast.dice_before
        ink = inks.good if change > 0 else inks.warning if change < 0 else inks.muted
        ink = ink if forecast.dice_after else inks.danger
        chip = centred(places.cell(places.market, key), min(places.market.w - 2, 68), 20)
        if change:
            canvas.box(chip, faded(ink, 0.08), 10, faded(ink, 0.6))
        canvas.text(forecast.label, chip, CAPTION_BOLD if change else CAPTION, ink, "centre")


def _paint_pile(canvas: Canvas, cell: Rect, face: RowFace) -> None:
    top = centred(cell, 19, 25)
    if not face.cards:
        canvas.text("–", top, CAPTION, look.inks(canvas.theme).muted, "centre")
        return
    edge = look.FAMILY_PAINT[face.locomotive.colour] if face.status is Status.ACTIVE else "#9b8f74"
    depth = min(face.cards, 4) - 1
    for layer in range(depth, -1, -1):
        card = top.move((layer - depth / 2) * 2, (layer - depth / 2) * -1.5)
        canvas.box(card, "#fffcf2" if face.status is Status.ACTIVE else "#e9dfc6", 3, edge)
    canvas.text(str(face.cards), card, CAPTION_BOLD, look.DAY.ink, "centre")
