"""Choosing an endless game: four difficulties, each with its best scores."""

from collections.abc import Sequence
from functools import partial

from game.core.chance import fresh_seed
from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CAPTION_BOLD, CONTROL_HEIGHT, TITLE, M, S
from game.ui.loop.app import App
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.top_bar import add_top_bar
from game.warehouse.dealer import DIFFICULTIES, Deal, difficulty, endless, shifts
from game.warehouse.dealer.codes import Variant
from game.warehouse.dealer.difficulties import shift_recipe
from game.warehouse.modes.opening import new_run, resume_run
from game.warehouse.modes.play import Play
from game.warehouse.modes.progress import Progress, Score, shift_board
from game.warehouse.view.drawing import vignettes
from game.warehouse.view.parts.cards import Card, page_of
from game.warehouse.view.playing.play_scene import PlayScene

SCORE_ROW = 26
VARIANTS: dict[Variant, str] = {"shifts": "Shifts", "relaxed": "Relaxed", "endless": "Classic"}
EXPLANATIONS = {
    "shifts": "Each shift brings fewer moves and harder tasks. Between shifts, you improve the warehouse.",
    "relaxed": "No budget, no score and full undo. The lorries wait as long as you like.",
    "endless": "Each task scores a point and adds to your moves, until they are spent.",
}


class EndlessScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.variant: Variant = "shifts"
        self._known: tuple[Progress, Play | None] | None = None
        self.focus("normal")

    def on_enter(self) -> None:
        self._known = None

    def layout(self) -> None:
        progress, unfinished = self._known = self._known or (Progress(), resume_run())
        buttons = []
        if unfinished:
            label, tip = f"Continue: {unfinished.session.summary}", unfinished.title
            buttons.append(Button(label, self._continue, icon="play", tip=tip, shortcuts=("c",), key="continue"))
        # The classic game is for those who have scores in it.
        variants = {
            key: name for key, name in VARIANTS.items() if key != "endless" or any(map(progress.best, DIFFICULTIES))
        }
        header, cards = cut_top(page_of(add_top_bar(self, "Endless", buttons=buttons).below), 40, M)
        choice, words = cut_left(header, 96 * len(variants), M)
        self.add(Choice("variant", variants, self.variant, self._choose_variant), choice)
        self.add(Label(EXPLANATIONS[self.variant], BODY, self.theme.muted), words)
        if self.variant == "relaxed":  # there are no scores to list
            cards.h = min(cards.h, 170 + cards.w / 5)
        for number, (name, place) in enumerate(zip(DIFFICULTIES, columns(cards, len(DIFFICULTIES), M), strict=True), 1):
            sample = (shifts if self.variant == "shifts" else endless).opening(Deal(name, 1, self.variant))
            picture, start = partial(vignettes.warehouse, sample), partial(self._start, name)
            caption_height = 170 if self.variant == "relaxed" else place.h - min(place.h * 0.36, place.w * 0.66)
            caption = partial(
                self._paint_caption, name, progress.scores(shift_board(name) if self.variant == "shifts" else name)
            )
            self.add(Card(name, picture, sample, caption, caption_height, start), place)
            button = Button(f"Play {name}", start, icon="play", kind="primary", shortcuts=(str(number),))
            button.focusable = False  # the whole card does the same
            self.add(button, cut_bottom(inset(place, M), CONTROL_HEIGHT)[0])

    def _choose_variant(self, variant: Variant) -> None:
        self.variant = variant

    def _start(self, name: str) -> None:
        self.focus(name)
        self.app.push(PlayScene(self.app, new_run(Deal(name, fresh_seed(), self.variant))))

    def _continue(self) -> None:
        # Read again: another window may have played on since.
        if play := resume_run():
            self.app.push(PlayScene(self.app, play))

    def _paint_caption(self, name: str, scores: Sequence[Score], canvas: Canvas, rect: Rect) -> None:
        theme, chosen = canvas.theme, difficulty(name)
        title, rest = cut_top(cut_bottom(rect, CONTROL_HEIGHT, S)[1], 30, 2)
        canvas.text(name.capitalize(), title, TITLE)
        blurb, rest = cut_top(rest, (2 if rect.w > 230 else 3) * BODY.line_height, S)
        ahead = f"You see {counted(chosen.endless.preview, 'task')} ahead"
        text = shift_recipe(name).blurb if self.variant == "shifts" else f"{chosen.blurb}. {ahead}"
        canvas.paragraph(f"{text}.", blurb, BODY, theme.muted)
        if self.variant == "relaxed":
            return
        heading, table = cut_top(rest, SCORE_ROW)
        canvas.text("Best scores", heading, CAPTION_BOLD, theme.muted)
        for rank in range(min(10, int(table.h // SCORE_ROW))):
            row = Rect(table.x, table.y + rank * SCORE_ROW, table.w, SCORE_ROW)
            _paint_score(canvas, row, rank + 1, scores[rank] if rank < len(scores) else None)


def _paint_score(canvas: Canvas, row: Rect, rank: int, score: Score | None) -> None:
    theme = canvas.theme
    canvas.fill(cut_top(row, 1)[0], theme.line)
    number, rest = cut_left(row, 22)
    canvas.text(str(rank), number, CAPTION, theme.muted)
    if score is None:
        canvas.text("–", rest, BODY, theme.muted)
        return
    canvas.text(f"{score.score:,}" if score.shift else counted(score.score, "task"), rest, BODY_BOLD)
    note = f"{counted(score.hints, 'hint')} · " if score.hints else ""
    note = f"shift {score.shift} · " if score.shift else note
    canvas.text(f"{note}{score.day.day} {score.day:%b}", rest, CAPTION, theme.muted, "right")
