"""The strip beneath a game: the task in hand, the tasks to come, and how the moves stand."""

from collections.abc import Hashable

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, clamp, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY_BOLD, CAPTION, CAPTION_BOLD, XS, M, Style, Tone
from game.ui.drawing.tweens import Tween, ease_out
from game.ui.scene import Scene
from game.ui.widgets.controls import draw_meter
from game.ui.widgets.widget import Area
from game.warehouse.dealer.difficulties import shift_of, target_of
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.play import Play
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.shift_rules import LONGEST_STREAK, points_for
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.modes.stars import most_moves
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
        self._score, queue = cut_right(inset(rect, M, 10), SCORE_WIDTH + 60 * isinstance(play, ShiftPlay), M)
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
        play = self._play
        score, queue = cut_right(rect, self._score.w + M)
        tasks = tuple(self.tickets), self.hidden, self._shift, _note(play)
        canvas.layer("warehouse queue", tasks, queue, self._paint_queue, opaque=True)
        canvas.layer("warehouse score", _figures(play), score, self._paint_score, opaque=True)

    def _paint_queue(self, canvas: Canvas, rect: Rect) -> None:
        tickets.draw_tray(canvas, rect)
        if self.tickets:
            tickets.draw_present(canvas, self._present, self.tickets[0], _note(self._play))
        else:
            text = _note(self._play)
            tickets.draw_blank(canvas, self._present, text)
        with canvas.clip(self._later):
            for ticket in self.tickets[1:]:
                tickets.draw_ticket(canvas, self._place(ticket.turn).move(self._shift, 0), ticket)
        if self.hidden:
            tickets.draw_blank(canvas, self._place(len(self.tickets) + 1), f"+{self.hidden}")

    def _paint_score(self, canvas: Canvas, rect: Rect) -> None:
        tickets.draw_tray(canvas, rect)
        if isinstance(self._play, ShiftPlay):
            _draw_shift(self._play, canvas, self._score)
        elif isinstance(self._play, EndlessPlay):
            _draw_run(self._play, canvas, self._score)
        elif isinstance(self._play, PuzzlePlay):
            _draw_moves(self._play, canvas, self._score)


def draw_gain(canvas: Canvas, score: Rect, text: str, tone: Tone, progress: float) -> None:
    """What a task has brought, floating up from the figures."""

    def paint(stamp: Canvas, rect: Rect) -> None:
        stamp.box(rect, stamp.theme.tone(tone), rect.h / 2)
        stamp.text(text, rect, BODY_BOLD, stamp.theme.on_accent, "centre")

    image = canvas.stamp(("gain", text, tone), canvas.text_width(text, BODY_BOLD) + 2 * M, 28, paint)
    canvas.image(image, (score.centerx, score.y - 26 - 30 * ease_out(progress)), opacity=min(1, 4 * (1 - progress)))


def _figures(play: Play) -> Hashable:
    common = play.position.moves, play.solution_shown, bool(play.position.queue)
    if isinstance(play, PuzzlePlay):
        return common, play.par, play.fewest, play.stars_in_reach
    assert isinstance(play, EndlessPlay)
    shifts = (
        (play.run.par_left, play.run.streak, play.run.shift, play.run.done) if isinstance(play, ShiftPlay) else None
    )
    return common, play.budget, play.score, play.best, shifts


def _note(play: Play) -> str:
    position = play.position
    if not position.queue:
        is_break = isinstance(play, ShiftPlay) and play.run.shift_is_done
        return "Every task is done" if play.outcome or is_break else "A lorry is on its way…"
    if isinstance(play, ShiftPlay):
        shift, done = shift_of(position.done)
        return f"Shift {shift} · task {done + 1} of {target_of(shift)}"
    if isinstance(play, EndlessPlay):
        return f"Task {position.done + 1} · par {play.credits[0].par}"
    return f"Task {position.done + 1} of {position.done + len(position.queue)}"


def _credit(play: Play, ticket: Ticket) -> str:
    if not (isinstance(play, EndlessPlay) and play.deal.variant == "endless"):
        return ""
    par, allowance = play.credits[ticket.turn - 1]
    return f"\nIt added {counted(par + allowance, 'move')} to the budget: par {par}, and {allowance} to spare."


def _stars_tip(play: Play) -> str:
    tip = "Only moves from shelf to shelf count: shelving and shipping are free."
    if play.par is None:
        return tip
    scale = f"three for {counted(play.par, 'move')}, the fewest possible, and two for {most_moves(2, play.par)}"
    return f"The stars that you can still earn: {scale}. {tip}"


def _run_tip(play: EndlessPlay) -> str:
    if isinstance(play, ShiftPlay):
        return (
            "Par left is what the best plan takes for the tasks in view. "
            f"A task earns {points_for(0)} points. Tasks in a row without a lost move make a streak, and earn "
            f"{points_for(1)}, {points_for(2)} and up to {points_for(LONGEST_STREAK)}. Undo refunds nothing."
        )
    if play.relaxed:
        return "A relaxed game has no budget and no score."
    return "Each task scores a point, and adds its par and a little more to your moves. Undo refunds nothing."


def _draw_figure(canvas: Canvas, rect: Rect, name: str, figure: object, colour: str | None = None) -> None:
    caption, number = cut_top(rect, 16)
    canvas.text(name, caption, CAPTION_BOLD, canvas.theme.muted, "centre")
    canvas.text(str(figure), number, FIGURE, colour, "centre")


def _draw_moves(play: PuzzlePlay, canvas: Canvas, rect: Rect) -> None:
    moves, par, theme = play.position.moves, play.par, canvas.theme
    meter, figures = cut_bottom(inset(rect, 0, 2), 6, 6)
    first, second, third = columns(figures, (1, 1, 1.5))
    _draw_figure(canvas, first, "Moves", moves)
    _draw_figure(canvas, second, "Par", "?" if par is None else par, theme.muted)
    if par is None:
        draw_meter(canvas, meter, 0)
        return
    earned = play.stars_in_reach
    caption, row = cut_top(third, 16)
    if not earned:
        outlook = "Solution shown" if play.solution_shown else "Dead end"
    elif not play.position.queue:
        outlook = "Earned"
    else:
        outlook = "Still in reach" if earned == 3 else f"{counted(play.fewest, 'move')} at best"
    canvas.text(outlook, caption, CAPTION, theme.muted, "centre")
    art.draw_stars(canvas, centred(row, row.w, 30), earned)
    draw_meter(canvas, meter, moves / max(par, 1), theme.good if earned == 3 else theme.warning)


def _draw_shift(play: ShiftPlay, canvas: Canvas, rect: Rect) -> None:
    theme, run = canvas.theme, play.run
    steps, figures = cut_bottom(inset(rect, 0, 2), 6, 6)
    first, par, second, third = columns(figures, (1, 0.9, 1.3, 0.8))
    _draw_figure(canvas, par, "Par left", run.par_left, theme.muted)
    _draw_figure(canvas, first, "Moves left", run.budget, theme.danger if run.budget <= FEW_MOVES else theme.good)
    _draw_figure(canvas, second, "Points", run.points)
    _draw_figure(canvas, third, "Streak", run.streak, None if run.streak else theme.muted)
    for task, place in enumerate(columns(steps, target_of(run.shift), 3)):
        draw_meter(canvas, place, task < run.done_in_shift)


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
