"""The whole queue as a list, for when its tickets do not all fit beneath the game."""

from game.core.english import ordinal
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_left, inset
from game.ui.drawing.theme import BODY, BODY_BOLD, XS, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.scrolling import ScrollList
from game.warehouse.model import Puzzle
from game.warehouse.view.drawing import art
from game.warehouse.view.drawing.floor_plan import TIER
from game.warehouse.view.drawing.tickets import tickets_for

ROW_HEIGHT = 46


class QueueDialog(Dialog):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app, "The queue")
        self._tickets = tickets_for(puzzle, len(puzzle.tasks))
        self.list = ScrollList("queue", ROW_HEIGHT, self._paint_row)
        self.list.count = len(self._tickets)
        self.focus(self.list.key)

    def content_height(self, width: float) -> float:
        return min(len(self._tickets), 9.5) * ROW_HEIGHT

    def layout_content(self, rect: Rect) -> None:
        self.add(self.list, rect)

    def _paint_row(self, canvas: Canvas, rect: Rect, index: int) -> None:
        ticket, muted = self._tickets[index], canvas.theme.muted
        turn, rest = cut_left(inset(rect, S, XS), 48)
        picture, words = cut_left(rest, 64, S)
        canvas.text(ordinal(ticket.turn), turn, BODY, muted)
        art.draw_carton(canvas, ticket.box, picture.midbottom, picture.h / TIER)
        canvas.text(ticket.job, words, BODY_BOLD)
        canvas.text(f"{ticket.box.size}, {ticket.box.colour}", words, BODY, muted, "right")
