"""The queue of tasks, as a row of tickets."""

from typing import NamedTuple

from game.core.english import ordinal
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import BODY_BOLD, CAPTION, HEADING, RADIUS, XS, Style
from game.warehouse.model import Box, Delivery, Puzzle
from game.warehouse.view.drawing import art
from game.warehouse.view.drawing.floor_plan import SLOT_WIDTH, TIER, Dock
from game.warehouse.view.drawing.traffic import dock_for

TRAY_HEIGHT = 92
TOAST_DROP = 20
"""A toast sits close above the tray, on the road, where it hides no box."""
TICKET_WIDTH = 78
STUB = Style("heavy", 11)


class Ticket(NamedTuple):
    dock: Dock
    box: Box
    turn: int
    """Its place in the queue, from 1."""

    @property
    def job(self) -> str:
        return f"{'Shelve' if self.dock == 'in' else 'Ship'} box {self.box.id}"

    @property
    def tip(self) -> str:
        return f"{ordinal(self.turn)}: {self.job} ({self.box.size}, {self.box.colour})"


def tickets_for(puzzle: Puzzle, most: int) -> list[Ticket]:
    boxes = {box.id: box for box in puzzle.boxes()}
    return [
        Ticket(dock_for(task), task.box if isinstance(task, Delivery) else boxes[task.box_id], turn)
        for turn, task in enumerate(puzzle.tasks[:most], 1)
    ]


def draw_tray(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, canvas.theme.surface)
    canvas.fill(cut_top(rect, 1)[0], canvas.theme.line)


def draw_present(canvas: Canvas, rect: Rect, ticket: Ticket, note: str) -> None:
    """The large ticket for the task in hand."""
    canvas.box(rect, art.DOCK_COLOURS[ticket.dock], RADIUS + 2)
    picture, words = cut_left(inset(rect, 6), 80, 12)
    canvas.box(picture, art.CREAM, RADIUS - 2)
    _draw_carton(canvas, picture, ticket.box)
    phase, words = cut_top(words, 18)
    icon, phase = cut_left(phase, 14, 4)
    canvas.icon(art.DOCK_ICONS[ticket.dock], icon, art.CREAM, 13)
    canvas.text(art.DOCK_NAMES[ticket.dock].upper(), phase, STUB, art.CREAM)
    footnote, job = cut_bottom(words, 17)
    canvas.text(ticket.job, job, HEADING, art.CREAM)
    canvas.text(note, footnote, CAPTION, art.CREAM)


def draw_ticket(canvas: Canvas, rect: Rect, ticket: Ticket, *, lit: bool = False) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.accent_soft if lit else theme.page, RADIUS, theme.accent if lit else theme.line)
    stub, picture = cut_top(inset(rect, 3), 17, 3)
    canvas.box(stub, art.DOCK_COLOURS[ticket.dock], RADIUS - 3)
    turn = ordinal(ticket.turn)
    if canvas.text_width(words := f"{turn} · {ticket.dock.upper()}", STUB) <= stub.w - 2 and rect.w > TICKET_WIDTH - 6:
        canvas.text(words, stub, STUB, art.CREAM, "centre")
    else:
        icon, number = cut_left(centred(stub, min(stub.w, 13 + canvas.text_width(turn, STUB)), stub.h), 11, 2)
        canvas.icon(art.DOCK_ICONS[ticket.dock], icon, art.CREAM, 11)
        canvas.text(turn, number, STUB, art.CREAM)
    _draw_carton(canvas, picture.move(0, -1), ticket.box)


def draw_blank(canvas: Canvas, rect: Rect, text: str) -> None:
    """Room for a ticket, with a few words in its place."""
    canvas.box(rect, canvas.theme.page, RADIUS, canvas.theme.line)
    canvas.text(text, inset(rect, XS), BODY_BOLD, canvas.theme.muted, "centre")


def _draw_carton(canvas: Canvas, rect: Rect, box: Box) -> None:
    """At one size where there is room, so that a ticket moving up needs no new picture."""
    unit = min(0.78, rect.w / SLOT_WIDTH)
    art.draw_carton(canvas, box, (rect.centerx, rect.centery + TIER * unit / 2), unit)
