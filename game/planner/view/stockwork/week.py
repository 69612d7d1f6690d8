"""Offers the week's jobs, their paper and the closing of a period in the window's bars and menus."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from game.core.english import counted
from game.planner.document.closing import close_period_of
from game.planner.document.selection import Subject
from game.planner.document.viewing import Viewing
from game.planner.lists.kinds import ListKind
from game.planner.model import Shelf
from game.planner.stockwork.catalogue import Catalogue
from game.planner.stockwork.new_plan import check_new_name
from game.planner.stockwork.walking import walking_order
from game.planner.view.actions import Actions
from game.planner.view.editing import Editor
from game.planner.view.navigation import Navigator
from game.planner.view.output import Output
from game.planner.view.part import Latest, Part, Screen
from game.planner.view.sides import Sides
from game.planner.view.stockwork.counting import Counting
from game.planner.view.stockwork.lines import LinesTask, Tools
from game.planner.view.stockwork.picking import PickingOrders
from game.planner.view.stockwork.printing import Printing
from game.planner.view.stockwork.receiving import Receiving
from game.ui.overlays.dialogs import MessageDialog
from game.ui.overlays.file_picker import FilePicker
from game.ui.overlays.popup import MenuItem

CLOSING = (
    "This starts a fresh plan with today's racks, stock and products, which opens quickly because it has no history."
    " {name} stays as it is, as the record of what went before."
)


class Week(Part):
    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        sides: Sides,
        actions: Actions,
        editor: Editor,
        navigator: Navigator,
        output: Output,
        open_plan: Callable[[Path], object],
    ) -> None:
        super().__init__(screen, viewing)
        self._editor, self._output, self._open_plan = editor, output, open_plan
        self._catalogue: Latest[Catalogue] = Latest()
        self.printing = Printing(screen, viewing, output)
        tools = Tools(sides, editor, navigator, self.printing, self._present_catalogue)
        self.receiving = Receiving(screen, viewing, tools, partial(actions.at, "pending"))
        self.picking = PickingOrders(screen, viewing, tools)
        self.counting = Counting(screen, viewing, tools)
        actions.offer("stock", self._jobs)
        actions.offer("reports", self._paper)
        actions.offer("plan", self._closing)
        actions.offer_on(self._on_subject)

    def take(self, path: Path, kind: ListKind) -> None:
        """Open the panel for a delivery, an order or a count, with this list."""
        tasks: Sequence[LinesTask] = (self.receiving, self.picking, self.counting)
        task = next(task for task in tasks if task.kind is kind)
        task.begin()
        task.on_file(path)

    def _present_catalogue(self) -> Catalogue:
        viewing = self.viewing
        return self._catalogue.get(
            viewing.edition, lambda: Catalogue(viewing.warehouse, viewing.document.steps[: viewing.timeline.position])
        )

    def _jobs(self) -> Iterator[MenuItem]:
        jobs: dict[str, LinesTask] = {"Receive": self.receiving, "Pick": self.picking, "Count": self.counting}
        for number, (label, task) in enumerate(jobs.items(), 1):
            waiting = f": {counted(len(task.entries), 'line')} not applied yet" * bool(task.entries)
            yield MenuItem(label, task.begin, task.icon, f"mod+{number}", tip=task.title + waiting)

    def _paper(self) -> Iterator[MenuItem]:
        yield MenuItem("Labels…", self.printing.ask_labels, "barcode", "l")
        yield MenuItem("Count sheet…", partial(self.printing.ask_count_sheet, self._count), "list-checks")

    def _on_subject(self, subject: Subject) -> Iterator[MenuItem]:
        if subject.shelves:
            yield MenuItem("Count", partial(self._count, subject.shelves), Counting.icon, tip="Say what stands there")
        yield MenuItem("Labels…", self.printing.ask_labels, "barcode")

    def _count(self, shelves: Sequence[Shelf]) -> None:
        ids = {shelf.id for shelf in shelves}
        self.counting.begin()
        if present := [shelf for shelf in walking_order(self.viewing.warehouse) if shelf.id in ids]:
            self.counting.take_shelves(present)

    def _closing(self) -> Iterator[MenuItem]:
        yield MenuItem("Close the period…", self._offer_closing, "history", tip="Start afresh from today's stock")

    def _offer_closing(self) -> None:
        document = self.viewing.document
        text = CLOSING.format(name=document.source.name)
        if document.unsaved:
            text += f"\n\nFirst save {counted(len(document.unsaved), 'edit')}, so that the record is whole."
        if waiting := sum(map(len, document.lines.values())):
            text += f"\n\nWhat waits in Receive, Pick or Count ({counted(waiting, 'line')}) stays with the old plan."
        save_first = partial(self._editor.offer_saving, self._ask_name)
        choice = ("Save…", save_first) if document.unsaved else ("Choose a name…", self._ask_name)
        self.app.push(MessageDialog(self.app, "Close the period", text, [("Cancel", None), choice]))

    def _ask_name(self) -> None:
        source = self.viewing.document.source
        today = source.day

        def close(path: Path) -> None:
            check_new_name(path)
            label = f"Writing {path.name}"
            self._output.start(label, close_period_of, source, path, today, done=lambda _: self._open_plan(path))

        stem = re.sub(r"-from-\d{4}-\d\d-\d\d$", "", source.files[0].stem if source.files else "plan")
        name, folder = f"{stem}-from-{today.isoformat()}.org", source.base if source.editable_end else None
        self.app.push(
            FilePicker(self.app, "The fresh plan", (".org",), close, folder=folder, name=name, warn_of_replacing=False)
        )
