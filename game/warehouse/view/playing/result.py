"""The end of a game: stars and confetti, or the score of a run, and the ways on from here."""

from collections.abc import Sequence
from functools import partial

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_top
from game.ui.drawing.theme import BODY, CONTROL_HEIGHT, LEAD, XS, M, S, Style
from game.ui.drawing.tweens import overshoot
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Area, Widget
from game.warehouse.modes.play import Outcome, Play
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.view.drawing import art
from game.warehouse.view.playing.celebration import Confetti
from game.warehouse.view.playing.ways_on import Onward

PICTURE_HEIGHT = 116
SCORE = Style("heavy", 72)


class ResultDialog(Dialog):
    width = 560

    def __init__(
        self, app: App, play: Play, outcome: Outcome, ways_on: Sequence[Onward], asides: Sequence[Onward]
    ) -> None:
        """The `asides` open over it."""
        super().__init__(app, outcome.headline)
        self.outcome, self._ways_on, self._asides = outcome, ways_on, asides
        self._summary, self._notes = _summary(outcome), _notes(play, outcome)
        self._pops = [self.tween(0.35, ease=overshoot, delay=0.2 + 0.26 * index) for index in range(outcome.stars)]
        for index in range(outcome.stars if app.settings.animation_speed else 0):
            self.tween(0, partial(app.sounds.play, art.sound(f"star-{index + 1}")), delay=0.3 + 0.26 * index)
        festive = bool(outcome.stars) or outcome.new_best
        self._confetti = Confetti(self, 24 + 12 * outcome.stars, delay=0.2) if festive else None
        app.sounds.play(art.sound("win" if festive else "hint" if outcome.won else "stuck"))

    def content_height(self, width: float) -> float:
        asides = M + CONTROL_HEIGHT if self._asides else 0
        return asides + PICTURE_HEIGHT + S + LEAD.line_height + S + self.canvas.paragraph_height(self._notes, width)

    def layout_content(self, rect: Rect) -> None:
        picture, rest = cut_top(rect, PICTURE_HEIGHT, S)
        summary, notes = cut_top(rest, LEAD.line_height, S)
        self.add(Area("picture", self._paint_stars if self.outcome.won else self._paint_score), picture)
        self.add(Label(self._summary, Style("bold", LEAD.size), align="centre"), summary)
        self.add(Label(self._notes, BODY, self.theme.muted, "centre", wrap=True), notes)
        asides = [Button(way.label, way.action, icon=way.icon, kind="quiet") for way in self._asides]
        self.add_row(asides, cut_bottom(rect, CONTROL_HEIGHT)[0], "centre", XS)

    def buttons(self) -> Sequence[Widget]:
        return [
            Button(
                way.label,
                self.closing(way.action),
                icon=way.icon,
                key="onward" if way is self._ways_on[-1] else "",
                kind="primary" if way is self._ways_on[-1] else "plain",
            )
            for way in self._ways_on
        ]

    def draw_over(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)

    def _paint_stars(self, canvas: Canvas, rect: Rect) -> None:
        for index, place in enumerate(columns(centred(rect, 320, rect.h), (1, 1.2, 1))):
            size, tilt = place.w - 8, 12 - 12 * index
            centre = place.centerx, place.centery + (0 if index == 1 else 10)
            grown = self._pops[index].value if index < len(self._pops) else 0
            if grown < 1:
                canvas.image(art.turned_image(canvas, "star-missing", size, tilt), centre)
            if grown > 0:
                canvas.image(art.turned_image(canvas, "star", size, tilt), centre, angle=40 * (1 - grown), zoom=grown)

    def _paint_score(self, canvas: Canvas, rect: Rect) -> None:
        shown = canvas.text(str(self.outcome.score), rect, SCORE, align="centre")
        if self.outcome.new_best:
            for x in (shown.x - 44, shown.right + 44):
                canvas.sprite(art.asset("star"), Rect(0, 0, 52, 52).move_to(center=(x, rect.centery)))


def _summary(outcome: Outcome) -> str:
    moves = counted(outcome.moves, "move")
    if outcome.shift:
        return f"points, and you reached shift {outcome.shift}"
    if not outcome.won:
        tasks = counted(outcome.score, "task")
        return f"{tasks} done by yourself" if outcome.solution_shown else f"{tasks} done in {moves}"
    if not outcome.moves:
        return "Not one move from shelf to shelf"
    if outcome.par is None:
        return moves
    return (
        f"{moves}: it cannot be done in fewer"
        if outcome.moves == outcome.par
        else f"{moves}, against a par of {outcome.par}"
    )


def _notes(play: Play, outcome: Outcome) -> str:
    if outcome.won and outcome.solution_shown:
        earned = "Stars and the streak are" if play.mode == "daily" else "Stars are"
        return f"{earned} for solving it yourself."
    notes = []
    if not outcome.won and play.dead_end:
        notes.append(f"{play.dead_end.message}.")
    if outcome.lost:
        notes.append(f"The best plans would have saved {counted(outcome.lost, 'move')}.")
    if isinstance(play, PuzzlePlay) and play.moves_to_beat is not None:
        theirs, over = counted(play.moves_to_beat, "move"), outcome.moves - play.moves_to_beat
        notes.append(
            f"They took only {theirs}." if over > 0 else f"You {'beat' if over else 'matched'} their {theirs}."
        )
    if outcome.new_best:
        notes.append("A new best!")
    elif not outcome.won and outcome.best:
        notes.append(f"Your best is {outcome.best}.")
    elif outcome.won and outcome.best < outcome.moves:
        notes.append(f"Your best is {counted(outcome.best, 'move')}.")
    if outcome.streak:
        notes.append(f"Your streak is {counted(outcome.streak, 'day')}.")
    if outcome.solution_shown:
        notes.append("The score stopped when the solution was shown.")
    if outcome.hints or not outcome.solution_shown:
        notes.append(f"{counted(outcome.hints, 'hint')} taken." if outcome.hints else "No hints taken.")
    return " ".join(notes)
