"""The level editor. The draft is kept after every edit, so leaving loses nothing."""

import re
from functools import partial
from pathlib import Path

from game.core.saving.paths import output_folder
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import cut_bottom, cut_top
from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog, PromptDialog
from game.ui.overlays.file_picker import FilePicker
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import add_top_bar, undo_and_redo
from game.ui.widgets.widget import Action, Widget
from game.warehouse.files import Level, read_levels
from game.warehouse.modes.draft import Draft
from game.warehouse.modes.my_levels import namesake
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.sharing import Shared
from game.warehouse.view.drawing.tickets import TOAST_DROP, TRAY_HEIGHT
from game.warehouse.view.editing.editor_floor import EditorFloor
from game.warehouse.view.editing.editor_tools import TOOLS_HEIGHT, add_tasks, add_tools
from game.warehouse.view.parts.coach import Remark, add_coach
from game.warehouse.view.parts.copying import show_code
from game.warehouse.view.parts.level_list import LEVEL_SUFFIXES, choose_level
from game.warehouse.view.parts.searches import Searches
from game.warehouse.view.playing.play_scene import PlayScene


class EditorScene(Scene):
    footer_height = TRAY_HEIGHT - TOAST_DROP

    def __init__(self, app: App, draft: Draft | None = None) -> None:
        super().__init__(app)
        self.draft = draft or Draft.resume()
        self.floor = EditorFloor(app, self.draft)
        self._searches = Searches(self, self.draft)
        self.focus(self.floor.key)

    @property
    def animating(self) -> bool:
        return self.floor.moving

    def layout(self) -> None:
        draft, floor = self.draft, self.floor
        below = add_top_bar(self, draft.name or "Untitled", "Editor", self._buttons()).below
        tools, rest = cut_top(below, TOOLS_HEIGHT)
        tray, room = cut_bottom(rest, TRAY_HEIGHT)
        floor.fit(room, draft.puzzle.shelves)
        floor.sync()
        add_tools(self, tools, floor)
        self.add(floor, room)
        add_tasks(self, tray, floor)
        if not draft.puzzle.boxes():
            add_coach(self, room, Remark("Click inside a shelf to add a box, or on its frame to choose the shelf."))
        self.bind(("left", "right", "up", "down"), "Choose a shelf or a dock")
        self.bind("enter", "The boxes of the shelf, or a task at the dock")
        self.bind(("+", "="), "Add a box or a task there", lambda: floor.add_at(floor.here))
        self.bind(("delete", "backspace"), "Remove the shelf’s top box", floor.remove_top)
        self._searches.keep_up(interrupt=True)

    def update(self, seconds: float) -> None:
        self.floor.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        """The bars and the floor cover everything."""

    def draw_over(self, canvas: Canvas) -> None:
        self.floor.draw_aloft(canvas)

    def on_file(self, path: Path) -> None:
        if path.suffix.lower() in LEVEL_SUFFIXES:
            self._open(path)
        else:
            super().on_file(path)

    def _buttons(self) -> list[Widget]:
        draft, quiet = self.draft, partial(Button, kind="quiet")
        refusal = draft.play_refusal or ""
        return [
            *undo_and_redo(draft.undo, draft.redo, can_undo=draft.can_undo, can_redo=draft.can_redo),
            quiet("", self._ask_for_name, icon="pencil", tip="Rename", shortcuts=("f2",)),
            quiet("", draft.clear, icon="eraser", tip="Clear the level; Undo brings it back", key="clear"),
            quiet("Open…", self._pick_file, icon="folder-open", shortcuts=("mod+o",)),
            quiet("Save…", self._ask_where, icon="save", shortcuts=("mod+s",)),
            quiet("Keep", self._keep, icon="inbox", tip="Keep it in My levels", shortcuts=("k",), disabled=refusal),
            quiet("Share", self._share, icon="share", tip="Copy its code", shortcuts=("mod+c",), disabled=refusal),
            Button("Play", self._play, icon="play", kind="primary", shortcuts=("p",), disabled=refusal),
        ]

    def _keep(self) -> None:
        def keep(instead_of: Level | None = None) -> None:
            self.draft.keep(instead_of)
            self.app.toast(f"“{self.draft.name}” is in My levels", "good")

        if other := namesake(self.draft.level):
            choices = [("Cancel", None), ("Replace it", partial(keep, other)), ("Keep both", keep)]
            self.app.push(MessageDialog(self.app, "Replace it?", f"My levels has another “{other.name}”.", choices))
        else:
            keep()

    def _share(self) -> None:
        show_code(self.app, Shared(self.draft.puzzle))

    def _play(self) -> None:
        self.app.push(PlayScene(self.app, PuzzlePlay.custom(self.draft.level)))

    def _ask_for_name(self) -> None:
        draft = self.draft
        self.app.push(
            PromptDialog(self.app, "Rename", "The level’s name", draft.rename, text=draft.name, verb="Rename")
        )

    def _ask_where(self, then: Action | None = None) -> None:
        def save(path: Path) -> None:
            self.draft.save(path)
            if then:
                then()
            self.app.toast(f"Saved as {path}", "good")

        stem = re.sub(r"\W+", "-", self.draft.name.lower()).strip("-")[:60] or "level"
        self.app.push(FilePicker(self.app, "Save the level", LEVEL_SUFFIXES, save, name=f"{stem}.yaml"))

    def _pick_file(self) -> None:
        self.app.push(FilePicker(self.app, "Open a level", LEVEL_SUFFIXES, self._open, folder=output_folder()))

    def _open(self, path: Path) -> None:
        levels = read_levels(path)
        choose_level(self.app, levels, lambda index: self.take(levels[index]))

    def take(self, level: Level) -> None:
        opened = Draft(level)

        def replace() -> None:
            self.app.replace(EditorScene(self.app, opened))

        if self.draft.unsaved and self.draft.puzzle.boxes() and self.draft.puzzle != level.puzzle:
            text = f"“{self.draft.name}” has changes that are neither in a file nor in My levels."
            choices = [("Cancel", None), ("Discard them", replace), ("Save them…", partial(self._ask_where, replace))]
            self.app.push(MessageDialog(self.app, "Save your level first?", text, choices))
        else:
            replace()
