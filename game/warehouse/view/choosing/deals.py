"""A fresh puzzle of a chosen difficulty, or whatever a code stands for."""

from collections.abc import Sequence

from game.core.english import capitalised
from game.core.problems import InputError
from game.ui.drawing.geometry import Rect, cut_right, cut_top
from game.ui.drawing.theme import BODY, BODY_BOLD, CONTROL_HEIGHT, XS, L, S, Style
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget
from game.warehouse.dealer import DIFFICULTIES, Deal, difficulty, random_deal
from game.warehouse.modes import opening
from game.warehouse.modes.my_levels import is_kept, keep
from game.warehouse.modes.play import Play
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.sharing import LONGEST_CODE
from game.warehouse.view.playing.dealing import DealingDialog
from game.warehouse.view.playing.play_scene import PlayScene

HEADING_HEIGHT = 26
NOTE_HEIGHT = 24
BUTTON_WIDTH = 96


class DealsDialog(Dialog):
    width = 620

    def __init__(self, app: App) -> None:
        super().__init__(app, "Deals")
        self.difficulty = "normal"
        self.complaint = ""
        self.field = TextField(
            "code",
            placeholder=Deal("normal", 123_456).code,
            change=lambda _: self._complain(""),
            submit=lambda text: self.open_code() if text.strip() else self._deal(),
            icon="hash",
            style=Style("mono", 15),
            limit=2 * LONGEST_CODE,
        )
        self.focus("code")

    def content_height(self, width: float) -> float:
        return 2 * (HEADING_HEIGHT + CONTROL_HEIGHT + XS + NOTE_HEIGHT) + L

    def layout_content(self, rect: Rect) -> None:
        chosen, names = difficulty(self.difficulty), {name: name.capitalize() for name in DIFFICULTIES}
        fresh = [Choice("difficulty", names, self.difficulty, self._choose), Button("Deal", self._deal, kind="primary")]
        par = "{} to {}".format(*chosen.puzzle.par)
        rest = self._add_part(rect, "A new puzzle", fresh, Label(f"{chosen.blurb}. Par {par}.", BODY, self.theme.muted))
        note = self.complaint or "The code of a deal, a run or a shared level."
        colour = self.theme.danger if self.complaint else self.theme.muted
        self._add_part(rest, "From a code", [self.field, Button("Open", self.open_code)], Label(note, BODY, colour))

    def _add_part(self, rect: Rect, heading: str, controls: Sequence[Widget], note: Label) -> Rect:
        place, rest = cut_top(rect, HEADING_HEIGHT)
        self.add(Label(heading, BODY_BOLD), place)
        row, rest = cut_top(rest, CONTROL_HEIGHT, XS)
        for control, place in zip(controls, reversed(cut_right(row, BUTTON_WIDTH, S)), strict=True):
            self.add(control, place)
        place, rest = cut_top(rest, NOTE_HEIGHT, L)
        self.add(note, place)
        return rest

    def _choose(self, name: str) -> None:
        self.difficulty = name

    def _complain(self, complaint: str) -> None:
        self.complaint, self.field.invalid = complaint, bool(complaint)

    def _deal(self) -> None:
        self._start(random_deal(self.difficulty))

    def open_code(self) -> None:
        try:
            found = opening.from_code(self.field.text)
        except InputError as error:
            self._complain(f"{capitalised(error.problems[0].message)}.")
            self.focus("code")
        else:
            self._start(found)

    def _start(self, found: Play | Deal) -> None:
        app = self.app
        self.close()
        if isinstance(found, Deal):
            app.push(DealingDialog(app, found, lambda level: app.push(PlayScene(app, PuzzlePlay.deal(level)))))
            return
        app.push(PlayScene(app, found))
        if isinstance(found, PuzzlePlay) and not found.rival and not is_kept(found.level.puzzle):
            keep(found.level)
            app.toast(f"“{found.title}” is now in My levels", "good")
