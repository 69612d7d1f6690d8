"""Looking back: the table at any earlier step, a replay from there, and a way to play on from it."""

from bisect import bisect_left
from collections.abc import Callable

from game.ui.loop.app import App
from game.ui.widgets.controls import Button, Slider
from game.werks.log import LogLine
from game.werks.match import Match
from game.werks.view.screens.table import TableScene
from game.werks.view.turns.log_list import LogList
from game.werks.view.turns.panel import Panel
from game.werks.view.turns.turn import Block
from game.werks.view.turns.waiting import scene_heading

_RESUME_TIP = "Carry on from this position as a game of its own, marked as played with undo"
_SECONDS_A_LINE = 0.8


class HistoryScene(TableScene):
    """It changes nothing in the match. `resume` is called with a step, once this scene has closed."""

    def __init__(
        self, app: App, match: Match, step: int, resume: Callable[[int], object], *, playing: bool = False
    ) -> None:
        super().__init__(app, match, match.state_at(step))
        self.step, self.playing, self._resume = step, playing, resume
        self.log = LogList(match.seats, self._visit)
        self._visited: LogLine | None = None
        self.every(_SECONDS_A_LINE, self._show_next_line)

    @property
    def running(self) -> bool:
        return (self.playing and self.app.settings.animation_speed > 0) or self.shown_table.beat is not None

    def next_action(self) -> None:
        if self.step >= self.match.step:
            self.playing = False
            return
        self.step, self._visited = self.step + 1, None
        self.enact(self.match.events_at(self.step - 1), self.match.state_at(self.step))

    def layout(self) -> None:
        panel = Panel(self, self.add_table("Looking back", []))
        label, icon = ("Pause", "pause") if self.playing else ("Replay", "play")
        steps = [
            Button("", lambda: self.log.step(-1), icon="chevron-left", tip="Earlier", shortcuts=("left", "up")),
            Button(label, self._toggle, icon=icon, shortcuts=("p",), key="replay"),
            Button("", lambda: self.log.step(1), icon="chevron-right", tip="Later", shortcuts=("right", "down")),
        ]
        slider = Slider("time", self.step, (0, self.match.step), 1, lambda step: self._jump(int(step)))
        resume = Button("Play from here", self._play_from_here, tip=_RESUME_TIP)
        resume.disabled = (
            "The game is over here" if self.shown_table.shown.is_over else self.match.why_not_resume(self.step)
        )
        panel.blocks += [
            scene_heading(panel),
            panel.words(
                self.shown_table.caption or "This is the table as it was. Nothing changes unless you play from here.", 3
            ),
            Block(20, lambda rect: self.add(slider, rect)),
            panel.row(steps, (1, 3, 1)),
            panel.row(
                [resume, Button("Return", self.close, kind="primary", tip="Back to the present  (Esc)")], (1.3, 1)
            ),
        ]
        lines = self.match.lines()
        panel.place(self.log, lines)
        if lines:
            nearest = min(bisect_left(lines, self.step, key=lambda line: line.step), len(lines) - 1)
            self.log.select(lines.index(self._visited, nearest) if self._visited else nearest)

    def _show_next_line(self) -> None:
        """With animation off, a replay goes by the clock, or it would be over at once."""
        if self.playing and not self.running:
            self._jump(next((line.step for line in self.match.lines() if line.step > self.step), self.match.step))
            self.playing = self.step < self.match.step
            self.refresh()

    def _visit(self, line: LogLine) -> None:
        self._jump(line.step)
        self._visited = line

    def _jump(self, step: int) -> None:
        self.step, self.playing, self._visited = step, False, None
        self.shown_table.cut_to(self.match.state_at(step))

    def _toggle(self) -> None:
        if not self.playing and self.step >= self.match.step:
            self._jump(0)
        self.playing = not self.playing

    def _play_from_here(self) -> None:
        self.close()
        self._resume(self.step)
