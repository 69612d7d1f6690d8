"""Where everything lies on the board. The rows come from the board's data, and the columns from the players."""

from collections.abc import Sequence

from game.ui.drawing.geometry import Point, Rect, centred, clamp, columns, cut_left, cut_right, cut_top, inset, rows
from game.werks.config import Config
from game.werks.model import Area, Status

HEAD_HEIGHT = 70
MARGIN = 5
_THINNEST_FOLD, _THICKEST_FOLD, _LOWEST_OPEN_ROW, _ROOMY_ROW, _TALLEST_ROW = 14, 20, 33, 44, 72
_ARROW_GUTTER = 10
_CAPTION = 12
# Each column's share of the width, in units. Orders and customers are for one die.
_ORDER, _PICTURE, _NAME, _CARDS, _INITIAL, _CUSTOMER = 25, 104, 146, 44, 40, 16


class Places:
    """The board in `rect`: a head, a row for each locomotive, and on the right a column for each player.

    Rows that are obsolete or still far off are folded to one line, so that the live ones get the room.
    """

    def __init__(self, rect: Rect, config: Config, statuses: Sequence[Status]) -> None:
        self.rect, self.statuses = rect, statuses
        self.head, body = cut_top(rect, HEAD_HEIGHT)
        body = inset(body, MARGIN, 3)
        heights = _heights(statuses, body.h)
        self.body = cut_top(body, sum(heights))[0]
        self._rows = rows(self.body, heights)
        seat_width = clamp(body.w * (0.135 - 0.0138 * config.player_count), 56, 110)
        works, spaces = cut_right(cut_right(self.body, _ARROW_GUTTER)[1], seat_width * config.player_count, 2)
        self.seats = columns(works, config.player_count)
        self._boxes = max(5, *(design.max_dice for design in config.board.locomotives))
        orders, customers = _ORDER * self._boxes + 8, _CUSTOMER * self._boxes + 6
        # Lettering cannot shrink, so in a narrow window the dice and the pictures give way.
        squeeze = min(1, (spaces.w - _NAME - _CARDS - _INITIAL) / (orders + _PICTURE + customers))
        shares = (orders * squeeze, _PICTURE * squeeze, _NAME, _CARDS, _INITIAL, customers * squeeze)
        self.orders, self.picture, self.name, self.cards, self.initial, self.customers = columns(spaces, shares)
        self.prices = columns(cut_left(self.name, min(self.name.w, 162))[0], (1.06, 0.9, 1.04))

    def row(self, locomotive: int) -> Rect:
        return self._rows[locomotive - 1]

    def is_folded(self, locomotive: int) -> bool:
        return self.row(locomotive).h < _LOWEST_OPEN_ROW

    def cell(self, column: Rect, locomotive: int) -> Rect:
        row = self.row(locomotive)
        return Rect(column.x, row.y, column.w, row.h)

    def box(self, locomotive: int, area: Area, index: int = 0) -> Rect:
        """The square in which a die lies."""
        if area is Area.INITIAL_ORDERS:
            return centred(self.cell(self.initial, locomotive), *self.box(locomotive, Area.EXISTING_ORDERS).size)
        line = self._dice_and_caption(locomotive, area)[0]
        return inset(Rect(line.x + index * line.h, line.y, line.h, line.h), 1)

    def caption(self, locomotive: int, area: Area) -> Rect:
        """The line under an open row's dice: orders against units, or what the next market brings."""
        return self._dice_and_caption(locomotive, area)[1]

    def pile(self, locomotive: int) -> Rect:
        height = clamp(self.row(locomotive).h - 12, 10, 40)
        return centred(self.cell(self.cards, locomotive), height * 0.78, height)

    def seat(self, place: float) -> Rect:
        """The column of the player at that place in the turn order, counted from 0. Columns slide between places."""
        return self.seats[0].move(place * self.seats[0].w, 0)

    def seat_head(self, place: float) -> Rect:
        column = self.seat(place)
        return Rect(column.x + 1, self.head.y + 4, column.w - 2, self.head.h - 4)

    def holding(self, place: float, locomotive: int) -> Rect:
        """Where a player's card lies: in their column, on its locomotive's row."""
        cell, folded = self.cell(self.seat(place), locomotive), self.is_folded(locomotive)
        return centred(
            cell, min(cell.w - 8, 44 if folded else 78), min(cell.h - 2, 20) if folded else min(cell.h - 4, 54)
        )

    def row_at(self, position: Point) -> int | None:
        return next((number for number, row in enumerate(self._rows, 1) if row.collidepoint(position)), None)

    def place_at(self, position: Point) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.x <= position[0] < seat.right), None)

    def _dice_and_caption(self, locomotive: int, area: Area) -> tuple[Rect, Rect]:
        cell = inset(self.cell(self.orders if area is Area.EXISTING_ORDERS else self.customers, locomotive), 4, 0)
        caption = 0 if self.is_folded(locomotive) else _CAPTION
        pitch = min(cell.w / self._boxes, cell.h - caption - (7 if caption else 2))
        gap = clamp((cell.h - pitch - caption) / 6, 0, 3) if caption else 0
        return cut_top(centred(cell, cell.w, pitch + gap + caption), pitch, gap)


def _heights(statuses: Sequence[Status], room: float) -> list[float]:
    """The design that comes next is open too, while that leaves the live rows roomy."""
    opened = [status is Status.ACTIVE for status in statuses]
    live = sum(opened) + 1
    if Status.INACTIVE in statuses and live * _ROOMY_ROW + (len(opened) - live) * _THINNEST_FOLD <= room:
        opened[statuses.index(Status.INACTIVE)] = True
    count, folded = sum(opened), len(opened) - sum(opened)
    fold = clamp((room - count * _ROOMY_ROW) / len(opened) + _THINNEST_FOLD / 5, _THINNEST_FOLD, _THICKEST_FOLD)
    height = min((room - folded * fold) / max(count, 1), _TALLEST_ROW)
    fold = min((room - count * height) / max(folded, 1), _TALLEST_ROW)
    return [height if is_open else fold for is_open in opened]
