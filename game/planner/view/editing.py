"""Undo and redo of moves, and writing them into a plan."""

import datetime
from functools import partial
from pathlib import Path

from game.core.english import counted
from game.core.session import Refused
from game.planner.document.appending import (
    append_sections,
    followed_by,
    import_text,
    moves_text,
    name_in_plan,
    would_run_last,
)
from game.planner.document.drags import Drag
from game.planner.document.opening import PlanSource, is_bundled
from game.planner.document.session import PlannerSession
from game.planner.document.viewing import Viewing
from game.planner.model import Warehouse
from game.planner.view.dialogs.text import TextDialog
from game.planner.view.loader import Loader
from game.planner.view.part import Part, Screen
from game.ui.overlays.dialogs import MessageDialog
from game.ui.overlays.file_picker import FilePicker
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import undo_and_redo
from game.ui.widgets.widget import Action, Widget

UNTOUCHED = "These lines go at the end of the file. Nothing that is there already changes."


class Editor(Part):
    def __init__(self, screen: Screen, viewing: Viewing, session: PlannerSession, loader: Loader) -> None:
        super().__init__(screen, viewing)
        self.session, self._loader = session, loader
        self._promised: list[tuple[object, ...]] | None = None

    def buttons(self) -> list[Widget]:
        session = self.session
        label = f"Save {counted(session.step, 'move')}" if session.step else "Save moves"
        return [
            *undo_and_redo(self._undo, self._redo, can_undo=session.can_undo, can_redo=session.can_redo),
            Button(
                label,
                self._offer_saving,
                icon="save",
                kind="primary" if session.step else "quiet",
                shortcuts=("mod+s",),
                disabled=self._obstacle(),
                key="save moves",
            ),
        ]

    def move(self, drag: Drag) -> None:
        self.session.apply(str(drag))
        self.show_session()

    def change_source(self, source: PlanSource) -> None:
        """Read the plan in another way, keeping the camera and the moves."""
        self.session = self.session.moved_to(source)
        self._loader.source = source
        self._loader.start()

    def offer_importing(self, path: Path) -> None:
        """A stock list or a program that was dropped on the window."""
        source = self.session.source
        if name_in_plan(path, source):
            raise Refused(f"{path.name} is part of this plan already")
        text = import_text(path, source)

        def add(plan: Path) -> None:
            append_sections(plan, text)
            self._loader.start()

        if last := source.editable_end:
            choices = [("Cancel", None), (f"Add to {last.name}", partial(add, last))]
            self.app.push(TextDialog(self.app, f"Import {path.name}", UNTOUCHED, text.splitlines(), choices))
        else:
            choices = [("Cancel", None), ("Add", partial(self.change_source, followed_by(source, path)))]
            self.app.push(MessageDialog(self.app, "Add to the plan?", f"{path.name} will run after it.", choices))

    def show_session(self) -> None:
        self._warn_of(self.viewing.play(self.session.state))

    def take_reload(self) -> None:
        received = self._loader.receiver
        self._warn_of(self.viewing.reload(received.steps, received.setting, received.kept, self.session.state))
        self._check_saved_moves()

    def _check_saved_moves(self) -> None:
        """After the reload that follows saving: say so if the plan does not give what was on screen."""
        promised, self._promised = self._promised, None
        unchanged_since = self.viewing.timeline.at_end and not self.session.state
        if promised is not None and unchanged_since and promised != _places(self.viewing.warehouse):
            self.app.toast("The moves are saved, but other sections of the plan now give a different result", "warning")

    def _obstacle(self) -> str:
        if not self.session.state:
            return "Drag a box to another shelf first"
        if self._loader.outdated:
            return "The plan's files have changed. Moves can be saved once it has loaded without errors."
        return ""

    def _undo(self) -> None:
        self.app.toast(f"Undone: {self.session.state[-1].title}")
        self.session.undo()
        self.show_session()

    def _redo(self) -> None:
        self.session.redo()
        self.show_session()

    def _warn_of(self, spoilt: list[Drag]) -> None:
        if spoilt:
            self.app.toast(
                f"The plan has changed, and your move “{spoilt[0].title}” no longer works as it did", "warning"
            )

    def _offer_saving(self) -> None:
        text = moves_text(self.session.state, datetime.date.today())
        last, ask = self.session.source.editable_end, partial(self._ask_where, text)
        choices: list[tuple[str, Action | None]] = [
            ("Cancel", None),
            (f"Add to {'another' if last else 'a'} file…", ask),
        ]
        if last:
            choices.append((f"Add to {last.name}", partial(self._save, last, text)))
        self.app.push(TextDialog(self.app, "Save moves", UNTOUCHED, text.splitlines(), choices))

    def _ask_where(self, text: str) -> None:
        base = self.session.source.base
        picker = FilePicker(
            self.app,
            "Add the moves to a file",
            (".org",),
            lambda path: self._save(path, text),
            folder=None if is_bundled(base) else base,
            name="moves.org",
            warn_of_replacing=False,
        )
        self.app.push(picker)

    def _save(self, path: Path, text: str) -> None:
        """Raises InputError or OSError, and then the moves stay unsaved."""
        session, timeline = self.session, self.viewing.timeline
        count, source = session.step, session.source
        if is_bundled(path):
            raise Refused("That folder is part of the program. Choose a file of your own.")
        if not would_run_last(path, source):
            raise Refused(f"{path.name} does not run last in the plan, so moves there would give another result")
        append_sections(path, text)
        self.viewing.seek(len(timeline.steps))
        self._promised = _places(self.viewing.warehouse)
        timeline.adopt_drags()
        session.clear()
        session.autosave()
        # The plan may well pick the file up by itself, through an import.
        if name_in_plan(path, source):
            self._loader.start()
            self.app.toast(f"Added {counted(count, 'move')} to {path.name}", "good")
        else:
            self.change_source(followed_by(source, path))
            self.app.toast(f"Added {counted(count, 'move')} to {path}, which now runs after the plan", "good")


def _places(warehouse: Warehouse) -> list[tuple[object, ...]]:
    return [(box.name, box.shelf.name, box.offset, box.orientation) for box in warehouse.boxes.values()]
