"""Paper from the window: lists to carry round, count sheets and labels."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.planner.document.viewing import Viewing
from game.planner.model import Shelf
from game.planner.paper.heading import Heading
from game.planner.paper.jobs import write_checklist, write_stickers
from game.planner.paper.label_sheets import Sticker, sheets_of
from game.planner.reports.checklist import Checklist
from game.planner.stockwork.counting import count_sheet
from game.planner.view.dialogs.paper_forms import forms_button
from game.planner.view.output import Output
from game.planner.view.part import Part, Screen
from game.planner.view.stockwork.paper_dialogs import CountSheetDialog, LabelChoices, LabelsDialog, usual_paper
from game.ui.widgets.controls import Button


class Printing(Part):
    def __init__(self, screen: Screen, viewing: Viewing, output: Output) -> None:
        super().__init__(screen, viewing)
        self._output = output
        self._labels = LabelChoices(sheet=next(iter(sheets_of(usual_paper(self.app)).values())))

    def button(self, label: str, make: Callable[[], Checklist], disabled: str = "") -> Button:
        return forms_button(self.app, label, partial(self._save, make), disabled)

    def ask_count_sheet(self, then: Callable[[Sequence[Shelf]], object]) -> None:
        """`then` is told the shelves, once the sheet has a name."""

        def accept(shelves: Sequence[Shelf], suffix: str, paper: str) -> None:
            self._save(partial(count_sheet, self.viewing.warehouse, shelves), suffix, paper, partial(then, shelves))

        self.app.push(CountSheetDialog(self.app, self.viewing, accept))

    def ask_labels(self) -> None:
        def accept(stickers: Sequence[Sticker]) -> None:
            def save(path: Path) -> None:
                choices = self._labels
                self._output.write(path, write_stickers, stickers, path, choices.sheet, choices.code, choices.skip)

            self._output.ask_where("Save the labels", "labels.pdf", (".pdf",), save)

        self.app.push(LabelsDialog(self.app, self.viewing, self._labels, accept))

    def _save(
        self, make: Callable[[], Checklist], suffix: str, paper: str, then: Callable[[], object] | None = None
    ) -> None:
        checklist, source = make(), self.viewing.document.source
        heading = Heading(checklist.title, source.name, source.day, paper)

        def save(path: Path) -> None:
            self._output.write(path, write_checklist, checklist, path, heading)
            if then:
                then()

        name = f"{checklist.title.lower().replace(' ', '-')}-{heading.date.isoformat()}{suffix}"
        self._output.ask_where(f"Save the {checklist.title.lower()}", name, (suffix,), save)
