"""Choosing a file to open or write, in a picker of our own that works alike everywhere and by keyboard alone."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core.saving.paths import output_folder
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import BODY, CONTROL_HEIGHT, RADIUS, XS, M, S
from game.ui.loop.window import has_display
from game.ui.overlays import system_dialog
from game.ui.overlays.dialogs import Dialog, MessageDialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Area, Widget

if TYPE_CHECKING:
    from game.ui.loop.app import App

MAX_ENTRIES = 5000


class Entry(NamedTuple):
    name: str
    is_folder: bool


class FilePicker(Dialog):
    """Opens a file or, given a `name`, asks where to write one. `suffixes` are such as (".org", ".csv")."""

    width = 720

    def __init__(
        self,
        app: "App",
        title: str,
        suffixes: Sequence[str],
        chosen: Callable[[Path], object],
        *,
        folder: Path | None = None,
        name: str = "",
        warn_of_replacing: bool = True,
    ) -> None:
        super().__init__(app, title)
        self._suffixes, self.chosen = tuple(suffixes), chosen
        self._writing, self._warn = bool(name), warn_of_replacing
        self.field = TextField("file name", name, placeholder="A file's name or path", submit=self._submit, limit=500)
        self.list = ScrollList("files", 30, self._paint_row, select=self._select, choose=self._choose)
        self.entries: list[Entry] = []
        self._enter(folder or (output_folder() if self._writing else Path.cwd()))
        self.focus("file name")

    def content_height(self, width: float) -> float:
        return 400

    def layout_content(self, rect: Rect) -> None:
        bar, rest = cut_top(rect, CONTROL_HEIGHT, S)
        field, files = cut_bottom(rest, CONTROL_HEIGHT, S)
        up = Button("", lambda: self._enter(self.folder.parent), icon="arrow-up", tip="Up", shortcuts=("alt+up",))
        home = Button("", lambda: self._enter(Path.home()), icon="house", tip="Home folder")
        place = cut_left(bar, self.add_row([up, home], bar).w, M)[1]
        text = str(self.folder)
        while len(text) > 2 and self.canvas.text_width(text) > place.w:
            text = "…" + text[2:]
        self.add(Label(text, BODY, self.theme.muted), place)
        self.add(Area("frame", lambda canvas, frame: canvas.box(frame, None, RADIUS, canvas.theme.line)), files)
        self.add(self.list, inset(files, XS))
        if not self.entries:
            empty = f"No folders or {', '.join(self._suffixes)} files here"
            self.add(Label(empty, BODY, self.theme.muted, "centre"), files)
        self.add(self.field, field)

    def buttons(self) -> Sequence[Widget]:
        confirm = Button("Save" if self._writing else "Open", lambda: self._submit(self.field.text), kind="primary")
        waiting = "The system's dialog is already open" if self.working else ""
        system = [Button("System dialog…", self._ask_system, kind="quiet", disabled=waiting)]
        offered = system_dialog.available() and has_display()
        return [*(system if offered else []), Button("Cancel", self.close), confirm]

    def on_file(self, path: Path) -> None:
        self._submit(str(path))

    def _enter(self, folder: Path) -> None:
        self.folder = Path(os.path.abspath(folder))
        try:
            with os.scandir(self.folder) as found:
                entries = [Entry(entry.name, os.path.isdir(entry)) for entry in found if entry.name[0] != "."]
        except FileNotFoundError:
            entries = []  # it is made when something is saved there
        except OSError as error:
            self.app.toast(f"{folder}: {error.strerror}", "warning")
            entries = []
        wanted = (entry for entry in entries if entry.is_folder or entry.name.lower().endswith(self._suffixes))
        self.entries = sorted(wanted, key=lambda entry: (not entry.is_folder, entry.name.casefold()))[:MAX_ENTRIES]
        self.list.count, self.list.selected = len(self.entries), None
        self.list.scroll_to(0)

    def _paint_row(self, canvas: Canvas, rect: Rect, index: int) -> None:
        entry, theme = self.entries[index], canvas.theme
        icon, name = cut_left(inset(rect, S, 0), 18, S)
        canvas.icon(
            "folder" if entry.is_folder else "file-text", icon, theme.accent if entry.is_folder else theme.muted
        )
        canvas.text(entry.name, name)

    def _select(self, index: int) -> None:
        if not (self.entries[index].is_folder and self._writing):
            self.field.set_text(self.entries[index].name)

    def _choose(self, index: int) -> None:
        if self.entries[index].is_folder and self._writing:
            self._enter(self.folder / self.entries[index].name)
        else:
            self._submit(self.entries[index].name)

    def _submit(self, text: str) -> None:
        path = self.folder / os.path.expanduser(text.strip().strip('"'))
        if not text.strip():
            self.app.toast("Choose a file, or type its name", "warning")
        elif os.path.isdir(path):
            self._enter(path)
            self.field.set_text("")
        elif self._writing:
            self._confirm(self._with_suffix(path))
        elif os.path.exists(path):
            self._finish(path)
        else:
            self.app.toast(f"There is no file {path.name} here", "warning")

    def _with_suffix(self, path: Path) -> Path:
        return path if path.suffix.lower() in self._suffixes else path.with_name(path.name + self._suffixes[0])

    def _confirm(self, path: Path) -> None:
        if self._warn and os.path.exists(path):
            choices = [("Replace it", lambda: self._finish(path)), ("Choose another name", None)]
            self.app.push(MessageDialog(self.app, "Replace the file?", f"{path.name} already exists.", choices))
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.close()
        self.chosen(path)

    def _ask_system(self) -> None:
        self.run(
            system_dialog.ask,
            self.title,
            self._suffixes,
            self.folder,
            self.field.text.strip() if self._writing else None,
            done=lambda answer: self._submit(answer) if answer else None,
            failed=lambda error: self.app.toast(f"The system's dialog failed: {error}", "warning"),
            lane="dialog",
            blocks=True,
        )
