"""Between two shifts: what the next will bring, and three changes to choose from."""

from collections.abc import Callable
from functools import partial

from game.core.english import counted, ordinal
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_top, inset
from game.ui.drawing.theme import BODY, HEADING, LEAD, PANEL_RADIUS, XS, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Label
from game.ui.widgets.widget import Area
from game.warehouse.dealer.difficulties import target_of
from game.warehouse.modes.changes import Change
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.view.drawing import art, building, tickets

PICTURE_HEIGHT, WORDS_HEIGHT = 170, 96


class BreakDialog(Dialog):
    """Closing it shows the warehouse; the choice is then still to be made."""

    width = 920

    def __init__(self, app: App, play: ShiftPlay, choose: Callable[[Change], object]) -> None:
        run = play.run
        super().__init__(app, f"Shift {run.shift} is done: {counted(run.points, 'point')}")
        self._play, self._choose, self.offers = play, choose, play.offers
        self._text = (
            f"The night crew has brought new stock. Shift {run.shift + 1} has {target_of(run.shift + 1)} tasks, and "
            f"adds {counted(play.next_wage, 'move')} to your {run.budget}. Choose one change to the warehouse:"
        )
        app.sounds.play(art.sound("win"))

    def content_height(self, width: float) -> float:
        return self.canvas.paragraph_height(self._text, width, LEAD) + M + PICTURE_HEIGHT + WORDS_HEIGHT

    def layout_content(self, rect: Rect) -> None:
        words, cards = cut_top(rect, self.canvas.paragraph_height(self._text, rect.w, LEAD), M)
        self.add(Label(self._text, LEAD, wrap=True), words)
        for number, (change, place) in enumerate(zip(self.offers, columns(cards, len(self.offers), M), strict=True), 1):
            key, choose = f"change {number}", self.closing(partial(self._choose, change))
            card = self.add(Area(key, partial(self._paint_card, key, change), choose), place)
            card.focus_radius = PANEL_RADIUS
            self.bind(str(number), change.title, choose)

    def _paint_card(self, key: str, change: Change, canvas: Canvas, rect: Rect) -> None:
        theme, lit = canvas.theme, self.widgets.hover_key == key
        canvas.box(rect, theme.page, PANEL_RADIUS, theme.accent if lit else theme.line, 3 if lit else 1)
        picture, words = cut_top(inset(rect, S), PICTURE_HEIGHT - S, S)
        building.draw_indoors(canvas, picture, 12, 0.5, fittings=False)
        self._paint_change(change, canvas, Rect(picture.x + S, picture.y + S, picture.w - M, picture.h - S - 12))
        title, effect = cut_top(inset(words, S, 0), 28, 2)
        canvas.text(change.title, title, HEADING)
        canvas.paragraph(change.effect, effect, BODY, theme.muted)

    def _paint_change(self, change: Change, canvas: Canvas, rect: Rect) -> None:
        run = self._play.run
        if change.kind == "view":
            *known, unknown = columns(centred(rect, rect.w, 64), run.preview + 2, XS)
            for turn, place in enumerate(known, 1):
                tickets.draw_blank(canvas, place, ordinal(turn))
            tickets.draw_blank(canvas, unknown, ordinal(len(known) + 1))
            canvas.box(inset(unknown, -2), None, 10, art.GOLD, 3)
            return
        shelves = change.made(run.fittings).shelves
        changed = len(shelves) - 1 if change.shelf is None else change.shelf
        first = max(0, min(changed - 1, len(shelves) - 3))
        racks = art.draw_racks(
            canvas, rect, shelves[first : first + 3], [*run.stacks, []][first : first + 3][: len(shelves) - first]
        )
        canvas.box(inset(racks[changed - first], -2), None, 6, art.GOLD, 3)
