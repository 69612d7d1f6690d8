"""The window's controls for the document: undo and redo, saving, and what the user is told of them."""

import datetime
from functools import partial
from pathlib import Path

from game.core.english import counted
from game.planner.document.document import Effect
from game.planner.document.opening import PlanSource, is_bundled
from game.planner.document.viewing import Viewing
from game.planner.model.edits import Edit
from game.planner.view.dialogs.saving import SaveDialog
from game.planner.view.loader import Loader
from game.planner.view.part import Part, Screen
from game.ui.overlays.file_picker import FilePicker
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import undo_and_redo
from game.ui.widgets.widget import Action, Widget

NOT_AT_END = "Edits are made at the end of the plan. Press End to go there."
UNTOUCHED = "They are added at the end of the plan's file. Nothing that is there already changes."
BEYOND_ORIGINAL = "The original planner cannot read these edits, and will refuse the plan once it holds them."


class Editor(Part):
    def __init__(self, screen: Screen, viewing: Viewing, loader: Loader) -> None:
        super().__init__(screen, viewing)
        self.document, self._loader = viewing.document, loader

    def buttons(self) -> list[Widget]:
        session = self.document.session
        return [
            *undo_and_redo(self._undo, self._redo, can_undo=session.can_undo, can_redo=session.can_redo),
            Button(
                f"Save {counted(session.step, 'edit')}" if session.step else "Save",
                self.offer_saving,
                icon="save",
                kind="primary" if session.step else "quiet",
                shortcuts=("mod+s",),
                disabled=self._obstacle(),
                key="save edits",
            ),
        ]

    def apply(self, edit: Edit) -> None:
        """Raises Refused."""
        self.viewing.apply(edit)

    def preview(self, edit: Edit) -> Effect:
        """Raises Refused."""
        return self.document.preview(edit)

    def change_source(self, source: PlanSource) -> None:
        """Read the plan in another way, keeping the camera and the edits."""
        self.document.read_as(source)
        self._load()

    def take_reload(self) -> None:
        received = self._loader.receiver
        self.viewing.reload(received.steps, received.facts, received.kept)
        self.warn_of_spoilt()

    def warn_of_spoilt(self, first: int = 0) -> None:
        for made in [made for made in self.document.unsaved[first:] if made.fault][:1]:
            message = f"The plan has changed, and your edit “{made.written.title}” no longer works as it did"
            self.app.toast(f"{message}. {made.fault}.", "warning")

    def offer_saving(self, then: Action | None = None) -> None:
        """`then` follows if the edits are saved."""
        last, warns = self.document.source.editable_end, self.document.needs_agreement
        choices: list[tuple[str, Action | None]] = [
            ("Cancel", None),
            (f"Add to {'another' if last else 'a'} file…", partial(self._ask_where, warns, then)),
        ]
        if last:
            choices.append(
                (f"Add to {last.name}{' anyway' * warns}", partial(self._save, last, agreed=warns, then=then))
            )
        text, remark = self.document.unsaved_text(datetime.date.today()), BEYOND_ORIGINAL if warns else UNTOUCHED
        self.app.push(SaveDialog(self.app, remark, self.document.unsaved, text, choices))

    def _obstacle(self) -> str:
        if not self.document.unsaved:
            return "Nothing has changed since the plan was saved"
        if self._loader.outdated:
            return "The plan's files have changed. Edits can be saved once it has loaded without errors."
        return ""

    def _undo(self) -> None:
        self.app.toast(f"Undone: {self.document.unsaved[-1].written.title}")
        self.document.undo()

    def _redo(self) -> None:
        self.document.redo()
        self.warn_of_spoilt(-1)

    def _ask_where(self, agreed: bool, then: Action | None) -> None:
        base = self.document.source.base
        picker = FilePicker(
            self.app,
            "Add the edits to a file",
            (".org",),
            partial(self._save, agreed=agreed, then=then),
            folder=None if is_bundled(base) else base,
            name="edits.org",
            warn_of_replacing=False,
        )
        self.app.push(picker)

    def _save(self, path: Path, *, agreed: bool, then: Action | None) -> None:
        """Raises Refused, InputError or OSError, and then the edits stay unsaved."""
        added, source = f"Added {counted(len(self.document.unsaved), 'edit')} to", self.document.source
        self.document.save(datetime.date.today(), path, agreed=agreed)
        is_new = self.document.source != source
        self.app.toast(f"{added} {path}, which now runs after the plan" if is_new else f"{added} {path.name}", "good")
        self._load()
        if then:
            then()

    def _load(self) -> None:
        self._loader.source = self.document.source
        self._loader.start()
