"""The strip beneath a game: the task in hand, the tasks to come, and how the moves stand."""

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, clamp, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY_BOLD, CAPTION, CAPTION_BOLD, XS, M, Style
from game.ui.drawing.tweens import Tween, ease_out
from game.ui.scene import Scene
from game.ui.widgets.controls import draw_meter
from game.ui.widgets.widget import Area
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.play import Play
from game.warehouse.modes.stars import most_moves, stars
from game.warehouse.view.drawing import art, tickets
from game.warehouse.view.drawing.tickets import TICKET_WIDTH, Ticket
from game.warehouse.view.playing.queue_list import QueueDialog

NARROWEST_PITCH, WIDEST_PITCH = 58, TICKET_WIDTH + XS
PRESENT_WIDTH = 268
SCORE_WIDTH = 280
FIGURE = Style("heavy", 30)
FEW_MOVES = 3


class Tray:
    """Made afresh at each layout. It is drawn from memory, since it rarely changes while boxes fly."""

    def __init__(self, rect: Rect, play: Play, slide: Tween | None) -> None:
        """`slide` moves the tickets up after a task is done."""
        self._rect, self._play, self._slide = rect, play, slide
        self._score, queue = cut_right(inset(rect, M, 10), SCORE_WIDTH, M)
        self._present, self._later = cut_left(queue, PRESENT_WIDTH, M)
        tasks, width = len(play.position.queue), self._later.w + XS
        self._pitch = clamp(width / max(1, tasks - 1), NARROWEST_PITCH, WIDEST_PITCH)
        room = max(1, int(width / self._pitch + 0.01))
        self.tickets = tickets.tickets_for(play.position.remainder(), tasks if tasks <= room + 1 else room)
        self.hidden = tasks - len(self.tickets)

    def add_to(self, scene: Scene) -> None:
        play = self._play
        scene.add(Area("tray", self._draw), self._rect)
        for ticket in self.tickets[1:]:
            scene.add(Area(f"ticket {ticket.turn}", tip=ticket.tip + _credit(play, ticket)), self._place(ticket.turn))

        def show_queue() -> None:
            scene.app.push(QueueDialog(scene.app, play.position.remainder()))

        scene.bind("q", "The whole queue", show_queue)
        if self.hidden:
            scene.add(Area("more", action=show_queue, tip="The whole queue  (Q)"), self._place(len(self.tickets) + 1))
        scene.add(Area("score", tip=_run_tip(play) if isinstance(play, EndlessPlay) else _stars_tip(play)), self._score)

    @property
    def _shift(self) -> float:
        return (1 - self._slide.value) * self._pitch if self._slide else 0

    def _place(self, turn: int) -> Rect:
        return Rect(self._later.x + (turn - 2) * self._pitch, self._later.y, self._pitch - XS, self._later.h)

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        """In two layers, so that a move between shelves repaints only the figures."""
        play, position = self._play, self._play.position
        score, queue = cut_right(rect, SCORE_WIDTH + M)
        tasks = tuple(self.tickets), self.hidden, self._shift, _note(play) if self.tickets else play.session.finished
        canvas.layer("warehouse queue", tasks, queue, self._paint_queue, opaque=True)
        figures = (
            (play.budget, play.score, play.best, bool(position.queue)) if isinstance(play, EndlessPlay) else play.par
        )
        canvas.layer(
            "warehouse score", (position.moves, figures, play.solution_shown), score, self._paint_score, opaque=True
        )

    def _paint_queue(self, canvas: Canvas, rect: Rect) -> None:
        tickets.draw_tray(canvas, rect)
        if self.tickets:
            tickets.draw_present(canvas, self._present, self.tickets[0], _note(self._play))
        else:
            text = "Every task is done" if self._play.outcome else "A lorry is on its way…"
            tickets.draw_blank(canvas, self._present, text)
        with canvas.clip(self._later):
            for ticket in self.tickets[1:]:
                tickets.draw_ticket(canvas, self._place(ticket.turn).move(self._shift, 0), ticket)
        if self.hidden:
            tickets.draw_blank(canvas, self._place(len(self.tickets) + 1), f"+{self.hidden}")

    def _paint_score(self, canvas: Canvas, rect: Rect) -> None:
        tickets.draw_tray(canvas, rect)
        if isinstance(self._play, EndlessPlay):
            _draw_run(self._play, canvas, self._score)
        else:
            _draw_moves(self._play, canvas, self._score)


def draw_gain(canvas: Canvas, score: Rect, moves: int, progress: float) -> None:
    """The moves that a new task has brought, floating up from the budget."""

    def paint(stamp: Canvas, rect: Rect) -> None:
        stamp.box(rect, stamp.theme.good, rect.h / 2)
        stamp.text(f"+{counted(moves, 'move')}", rect, BODY_BOLD, stamp.theme.on_accent, "centre")

    centre = columns(score, 3)[0].centerx, score.y - 14 - 30 * ease_out(progress)
    canvas.image(canvas.stamp(("gain", moves), 96, 26, paint), centre, opacity=min(1, 4 * (1 - progress)))


def _note(play: Play) -> str:
    position = play.position
    if isinstance(play, EndlessPlay):
        return f"Task {position.done + 1} · par {play.credits[0].par}"
    return f"Task {position.done + 1} of {position.done + len(position.queue)}"


def _credit(play: Play, ticket: Ticket) -> str:
    if not (isinstance(play, EndlessPlay) and play.scored):
        return ""
    par, allowance = play.credits[ticket.turn - 1]
    return f"\nIt added {counted(par + allowance, 'move')} to the budget: par {par}, and {allowance} to spare."


def _stars_tip(play: Play) -> str:
    tip = "Only moves from shelf to shelf count: shelving and shipping are free."
    if play.par is None:
        return tip
    return f"Three stars for {counted(play.par, 'move')}, the fewest possible; two for {most_moves(2, play.par)}. {tip}"


def _run_tip(play: EndlessPlay) -> str:
    if play.relaxed:
        return "A relaxed game has no budget and no score."
    return "Each task scores a point, and adds its par and a little more to your moves. Undo refunds nothing."


def _draw_figure(canvas: Canvas, rect: Rect, name: str, figure: object, colour: str | None = None) -> None:
    caption, number = cut_top(rect, 16)
    canvas.text(name, caption, CAPTION_BOLD, canvas.theme.muted, "centre")
    canvas.text(str(figure), number, FIGURE, colour, "centre")


def _draw_moves(play: Play, canvas: Canvas, rect: Rect) -> None:
    moves, par, theme = play.position.moves, play.par, canvas.theme
    meter, figures = cut_bottom(inset(rect, 0, 2), 6, 6)
    first, second, third = columns(figures, (1, 1, 1.3))
    _draw_figure(canvas, first, "Moves", moves)
    _draw_figure(canvas, second, "Par", "?" if par is None else par, theme.muted)
    if par is None:
        draw_meter(canvas, meter, 0)
        return
    earned = 0 if play.solution_shown else stars(moves, par)
    caption, row = cut_top(third, 16)
    most = most_moves(earned, par)
    limit = "any number" if earned == 1 else f"up to {counted(most, 'move')}" if most else "with no moves"
    canvas.text(limit if earned else "solution shown", caption, CAPTION, theme.muted, "centre")
    art.draw_stars(canvas, centred(row, row.w, 30), earned)
    draw_meter(canvas, meter, moves / max(par, 1), theme.good if earned == 3 else theme.warning)


def _draw_run(play: EndlessPlay, canvas: Canvas, rect: Rect) -> None:
    theme, budget = canvas.theme, play.budget
    if budget is None:
        first, second = columns(inset(rect, 30, 8), 2)
        _draw_figure(canvas, first, "Moves", play.position.moves)
        _draw_figure(canvas, second, "Tasks done", play.score)
        return
    meter, figures = cut_bottom(inset(rect, 0, 2), 6, 6)
    first, second, third = columns(figures, 3)
    colour = theme.danger if budget <= FEW_MOVES and play.position.queue else theme.good
    _draw_figure(canvas, first, "Moves left", budget, colour)
    _draw_figure(canvas, second, "Final score" if play.solution_shown else "Score", play.score)
    _draw_figure(canvas, third, "Best", play.best, theme.muted)
    draw_meter(canvas, meter, budget / (budget + 10), colour)
