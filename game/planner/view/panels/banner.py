"""The strips across the top: that this is an example, that no dialect is named, that the picture is out of date."""

from collections.abc import Sequence
from dataclasses import replace

from game.planner.dialect import DIALECTS
from game.planner.document.appending import name_dialect
from game.planner.document.opening import is_bundled, is_editable
from game.planner.document.viewing import Viewing
from game.planner.view.editing import Editor
from game.planner.view.loader import Loader
from game.planner.view.part import PAD, SMALL_CONTROL, Part, Screen
from game.planner.view.rows import TEXT
from game.planner.view.starting.chooser import PlanChooser
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_left, cut_top
from game.ui.drawing.theme import S, Tone, mix
from game.ui.overlays.notes import TONE_ICONS
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.widget import Area, Widget

HEIGHT = 42
INVITATION = "This is an example. For your own storeroom, describe your racks and drop in a stock list."
READINGS = {"standard": "As the manual of the original planner says", "whp": "As the original planner does"}


class Banner(Part):
    def __init__(self, screen: Screen, viewing: Viewing, loader: Loader, editor: Editor, chooser: PlanChooser) -> None:
        super().__init__(screen, viewing)
        self._loader, self._editor, self._chooser = loader, editor, chooser
        self.dismissed = False

    def add_to(self, room: Rect) -> Rect:
        """Returns the room that is left."""
        loader = self._loader
        if loader.source.files and all(map(is_bundled, loader.source.files)) and not self.dismissed:
            controls = [
                Button("Open a plan…", self._chooser.ask, icon="folder-open"),
                Button("New plan", self._chooser.start_new, icon="file-plus", kind="primary"),
                self._dismissal(),
            ]
            room = self._add_strip(room, "info", INVITATION, controls)
        elif loader.dialect_is_guessed and not self.dismissed:
            text = "No dialect is named. Plans for the original planner need #+DIALECT: whp."
            room = self._add_strip(room, "warning", text, self._dialect_controls())
        if loader.outdated and not loader.running:
            cause = "The saved plan has errors." if loader.errors else "Reloading was cancelled."
            again = Button("Reload", loader.start, icon="refresh-cw", key="reload again")
            room = self._add_strip(room, "danger", f"{cause} This is the last good picture.", [again])
        return room

    def _dialect_controls(self) -> list[Widget]:
        source = self._loader.source
        reading = source.trial_dialect or "standard"
        editable = any(map(is_editable, source.files[:1]))
        return [
            Label("Read as", TEXT),
            Choice("dialect", {name: name for name in DIALECTS}, reading, self._read_as, tips=READINGS),
            Button(
                f"Add #+DIALECT: {reading}",
                lambda: self._name(reading),
                tip=f"Put this line at the top of {source.name}",
                disabled="" if editable else "The line can only be added to a .org file of your own",
                key="name dialect",
            ),
            self._dismissal(),
        ]

    def _dismissal(self) -> Button:
        return Button("", lambda: setattr(self, "dismissed", True), icon="x", kind="quiet", tip="Hide this notice")

    def _read_as(self, dialect: str) -> None:
        source = self._loader.source
        if dialect != (source.trial_dialect or "standard"):
            self._editor.change_source(replace(source, trial_dialect=dialect))

    def _name(self, dialect: str) -> None:
        first = self._loader.source.files[0]
        name_dialect(first, dialect)
        self._loader.start()
        self.app.toast(f"Added #+DIALECT: {dialect} to {first.name}", "good")

    def _add_strip(self, room: Rect, tone: Tone, text: str, controls: Sequence[Widget]) -> Rect:
        def paint(canvas: Canvas, rect: Rect) -> None:
            theme = canvas.theme
            canvas.fill(rect, mix(theme.surface, theme.tone(tone), 0.12))
            canvas.fill(cut_bottom(rect, 1)[0], theme.line)
            icon, words = cut_left(rect.move(PAD + 9, 0), 18, S)
            canvas.icon(TONE_ICONS[tone], icon, theme.tone(tone))
            canvas.text(text, words.move_to(w=taken.x - words.x - S), TEXT)

        strip, room = cut_top(room, HEIGHT)
        self.screen.add(Area(f"{tone} banner", paint, tip=text), strip)
        taken = self.screen.add_row(controls, centred(strip, strip.w - 2 * PAD, SMALL_CONTROL - 1), "right")
        return room
