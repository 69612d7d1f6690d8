"""Where everything lies on the board. The rows come from the board's data, and the columns from the players."""

from game.ui.drawing.geometry import Point, Rect, centred, clamp, columns, cut_right, cut_top, inset, rows
from game.werks.config import Config
from game.werks.model import Area

HEAD_HEIGHT = 66
MARGIN = 5
_TALLEST_ROW = 64
# Each column's share of the width, in units. Orders and customers are for one die.
_ORDER, _PICTURE, _NAME, _CARDS, _INITIAL, _CUSTOMER, _MARKET = 26, 106, 146, 34, 40, 16, 64


class Places:
    """The board in `rect`: a head, a row for each locomotive, and on the right a column for each player."""

    def __init__(self, rect: Rect, config: Config) -> None:
        self.rect = rect
        designs = config.board.locomotives
        self.head, body = cut_top(rect, HEAD_HEIGHT)
        body = inset(body, MARGIN, 3)
        self.body = cut_top(body, min(body.h, _TALLEST_ROW * len(designs)))[0]
        seat_width = clamp(body.w * (0.135 - 0.0144 * config.player_count), 54, 110)
        works, spaces = cut_right(self.body, seat_width * config.player_count, 4)
        self.seats = columns(works, config.player_count)
        self._rows = rows(self.body, len(designs))
        self._card = Rect(0, 0, min(seat_width - 6, 68), min(self._rows[0].h - 8, 36))
        self._boxes = max(5, *(design.max_dice for design in designs))
        orders, customers = _ORDER * self._boxes + 8, _CUSTOMER * self._boxes + 6
        lettered = _NAME + _CARDS + _INITIAL + _MARKET
        # Lettering cannot shrink, so in a narrow window the dice and the pictures give way.
        squeeze = min(1, (spaces.w - lettered) / (orders + _PICTURE + customers))
        shares = (orders * squeeze, _PICTURE * squeeze, _NAME, _CARDS, _INITIAL, customers * squeeze, _MARKET)
        self.orders, self.picture, self.name, self.cards, self.initial, self.customers, self.market = columns(
            spaces, shares
        )

    def row(self, locomotive: int) -> Rect:
        return self._rows[locomotive - 1]

    def cell(self, column: Rect, locomotive: int) -> Rect:
        row = self.row(locomotive)
        return Rect(column.x, row.y, column.w, row.h)

    def box(self, locomotive: int, area: Area, index: int = 0) -> Rect:
        """The square in which a die lies."""
        column = {Area.EXISTING_ORDERS: self.orders, Area.INITIAL_ORDERS: self.initial}.get(area, self.customers)
        cell = inset(self.cell(column, locomotive), 4, 0)
        if area is Area.INITIAL_ORDERS:
            return centred(cell, *self.box(locomotive, Area.EXISTING_ORDERS).size)
        pitch = min(cell.w / self._boxes, cell.h - 6)
        return centred(Rect(cell.x + index * pitch, cell.y, pitch, cell.h), pitch - 2, pitch - 2)

    def seat(self, place: float) -> Rect:
        """The column of the player at that place in the turn order, counted from 0. Columns slide between places."""
        return self.seats[0].move(place * self.seats[0].w, 0)

    def seat_head(self, place: float) -> Rect:
        column = self.seat(place)
        return Rect(column.x + 1, self.head.y + 5, column.w - 2, self.head.h - 5)

    def holding(self, place: float, locomotive: int) -> Rect:
        """Where a player's card lies: in their column, on its locomotive's row."""
        first, row = self.seats[0], self.row(locomotive)
        return self._card.move_to(center=(first.centerx + place * first.w, row.centery))

    def row_at(self, position: Point) -> int | None:
        return next((number for number, row in enumerate(self._rows, 1) if row.collidepoint(position)), None)

    def place_at(self, position: Point) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.x <= position[0] < seat.right), None)
