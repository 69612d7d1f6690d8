"""The strip under the map that moves through the plan's steps."""

from game.planner.document.chapters import Entry, step_path, timeline_entries
from game.planner.document.viewing import Viewing
from game.planner.view.part import SMALL_CONTROL, Latest, Part, Screen
from game.ui.drawing.geometry import Rect, centred, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION, CAPTION_BOLD, S
from game.ui.widgets.controls import Button, Label, Slider

STEP_SECONDS = 0.8


class Scrubber(Part):
    def __init__(self, screen: Screen, viewing: Viewing) -> None:
        super().__init__(screen, viewing)
        self.playing = False
        self._waited = 0.0
        self._entries: Latest[list[Entry]] = Latest()

    @property
    def entries(self) -> list[Entry]:
        return self._entries.get(self.viewing.timeline.edition, lambda: timeline_entries(self.viewing.timeline))

    def seek(self, position: int) -> None:
        self.playing = False
        self.viewing.seek(position)

    def add_to(self, rect: Rect) -> None:
        screen, timeline = self.screen, self.viewing.timeline
        position, length = timeline.position, len(timeline.steps)
        at_start = "" if position else "This is the start of the plan"
        at_end = "This is the end of the plan" if timeline.at_end else ""
        icon, verb = ("pause", "Pause") if self.playing else ("play", "Play the timeline")
        buttons = [
            Button(
                "",
                lambda: self.seek(position - 1),
                icon="chevron-left",
                kind="quiet",
                tip="Previous step",
                shortcuts=(",",),
                disabled=at_start,
            ),
            Button("", self._toggle, icon=icon, kind="quiet", tip=verb, shortcuts=("p",), key="play"),
            Button(
                "",
                lambda: self.seek(position + 1),
                icon="chevron-right",
                kind="quiet",
                tip="Next step",
                shortcuts=(".",),
                disabled=at_end,
            ),
            Button(
                "",
                lambda: self.seek(length),
                icon="skip-forward",
                kind="quiet",
                tip="End of the plan",
                shortcuts=("end",),
                disabled=at_end,
            ),
        ]
        taken = screen.add_row(buttons, centred(rect, rect.w - 2 * S, SMALL_CONTROL), gap=0)
        words, track = cut_top(inset(cut_left(rect, taken.w + S)[1], S, 3), 19)
        count = f"Step {position:,} of {length:,}"
        counter, name = cut_right(inset(words, 10, 0), screen.canvas.text_width(count, CAPTION), S)
        colour = screen.theme.ink if timeline.at_end else screen.theme.accent
        path = step_path(timeline, position)
        while len(path) > 1 and screen.canvas.text_width(" › ".join(path), CAPTION_BOLD) > name.w:
            path = path[1:]
        screen.add(Label(" › ".join(path), CAPTION_BOLD, colour), name)
        screen.add(Label(count, CAPTION, screen.theme.muted, "right"), counter)
        screen.add(Slider("scrubber", position, (0, length), 1, lambda value: self.seek(round(value))), track)
        screen.bind("[", "Previous heading", lambda: self._skip(-1))
        screen.bind("]", "Next heading", lambda: self._skip(1))
        screen.bind("home", "Start of the plan", lambda: self.seek(0))

    def update(self, seconds: float) -> None:
        if not self.playing:
            return
        timeline = self.viewing.timeline
        self._waited += seconds
        if self._waited >= STEP_SECONDS / (self.app.settings.animation_speed or 1):
            # Steps that touch no box would only be dead air.
            later = range(timeline.position, len(timeline.steps))
            self.viewing.seek(next((index + 1 for index in later if timeline.steps[index].boxes), len(timeline.steps)))
            self.playing, self._waited = not timeline.at_end, 0.0

    def _toggle(self) -> None:
        self.playing, self._waited = not self.playing, STEP_SECONDS
        if self.playing and self.viewing.timeline.at_end:
            self.viewing.seek(0)

    def _skip(self, direction: int) -> None:
        timeline = self.viewing.timeline
        stops = {entry.position for entry in self.entries if entry.step is None}
        beyond = [stop for stop in (*stops, len(timeline.steps)) if (stop - timeline.position) * direction > 0]
        self.seek(min(beyond, key=lambda stop: abs(stop - timeline.position), default=timeline.position))
