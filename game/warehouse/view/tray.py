"""The strip beneath a game: the task in hand, the tasks to come, and how the moves stand."""

from functools import partial

from game.core.text import counted
from game.ui.canvas import Canvas
from game.ui.controls import draw_meter
from game.ui.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.scene import Scene
from game.ui.theme import CAPTION, CAPTION_BOLD, M, S, Style
from game.ui.tweens import Tween
from game.ui.widget import Area
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.play import Play
from game.warehouse.modes.stars import most_moves, stars
from game.warehouse.view import art, tickets
from game.warehouse.view.tickets import TICKET_WIDTH, Ticket

PRESENT_WIDTH = 268
SCORE_WIDTH = 280
FIGURE = Style("heavy", 30)
FEW_MOVES = 3


def add_tray(scene: Scene, rect: Rect, play: Play, slide: Tween | None) -> None:
    """`slide` moves the tickets up after a task is done."""
    scene.add(Area("tray", tickets.draw_tray), rect)
    score, queue = cut_right(inset(rect, M, 10), SCORE_WIDTH, M)
    present, later = cut_left(queue, PRESENT_WIDTH, M)
    room = max(1, int((later.w + S) // (TICKET_WIDTH + S)))
    waiting = len(play.position.queue) - 1
    shown = tickets.tickets_for(play.position.remainder(), 1 + (room if waiting <= room else room - 1))
    if shown:
        note = _note(play)
        scene.add(Area("task", lambda canvas, at: tickets.draw_present(canvas, at, shown[0], note)), present)
    else:
        text = "Every task is done" if play.session.finished else "The next lorry is on its way…"
        scene.add(Area("task", partial(tickets.draw_blank, text=text)), present)
    places = [Rect(later.x + index * (TICKET_WIDTH + S), later.y, TICKET_WIDTH, later.h) for index in range(room)]
    for ticket, place in zip(shown[1:], places, strict=False):
        paint = partial(_draw_sliding, ticket, slide, later)
        scene.add(Area(f"ticket {ticket.turn}", paint, tip=ticket.tip + _credit(play, ticket)), place)
    if waiting > room:
        scene.add(Area("more", partial(tickets.draw_blank, text=f"+{waiting - room + 1} more")), places[-1])
    if isinstance(play, EndlessPlay):
        scene.add(Area("score", partial(_draw_run, play), tip=_run_tip(play)), score)
    else:
        scene.add(Area("score", partial(_draw_moves, play), tip=_stars_tip(play)), score)


def _draw_sliding(ticket: Ticket, slide: Tween | None, within: Rect, canvas: Canvas, rect: Rect) -> None:
    with canvas.clip(within):
        tickets.draw_ticket(canvas, rect.move((1 - slide.value) * (TICKET_WIDTH + S) if slide else 0, 0), ticket)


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
    earned = stars(moves, par)
    caption, row = cut_top(third, 16)
    most = most_moves(earned, par)
    limit = "any number" if earned == 1 else f"up to {counted(most, 'move')}" if most else "with no moves"
    canvas.text(limit, caption, CAPTION, theme.muted, "centre")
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
    _draw_figure(canvas, second, "Score", play.score)
    _draw_figure(canvas, third, "Best", play.best, theme.muted)
    draw_meter(canvas, meter, budget / (budget + 10), colour)
