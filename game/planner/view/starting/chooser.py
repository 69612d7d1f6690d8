"""Choosing a plan: a new one, a recent one, an example, or any file."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.core.problems import InputError
from game.core.saving.saves import list_saves, read_save
from game.planner.document.opening import Opening, PlanSource, is_bundled
from game.planner.document.session import KIND
from game.planner.picture.examples import EXAMPLES
from game.planner.syntax.table_files import is_list
from game.planner.view.rows import DOUBLE, Row, RowList
from game.planner.view.starting.new_plan import NewPlanDialog
from game.ui.drawing.geometry import Rect, cut_bottom, inset
from game.ui.drawing.theme import CAPTION, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.overlays.file_picker import FilePicker
from game.ui.overlays.popup import MenuItem
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Widget

SECTION_SUFFIXES = (".csv", ".tsv", ".wpl", ".xlsx")
PLAN_SUFFIXES = (".org", *SECTION_SUFFIXES)
MOST_RECENT = 12


class Suggestion(NamedTuple):
    row: Row
    source: PlanSource


class PlanChooser:
    """The ways to another plan. `open` shows one in place of whatever is open."""

    def __init__(self, app: App, open_plan: Callable[[Opening], object]) -> None:
        self._app, self._open_plan = app, open_plan

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("New plan…", self.start_new, "file-plus", "mod+n"),
            MenuItem("Open another plan…", self.ask, "folder-open", "mod+o"),
        ]

    def start_new(self, first_list: Path | None = None) -> None:
        form = NewPlanDialog(self._app, lambda path: self.open(PlanSource((path,))))
        self._app.push(form)
        if first_list:
            form.on_file(first_list)

    def ask(self) -> None:
        self._app.push(OpenDialog(self._app, self))

    def open(self, source: PlanSource) -> None:
        self._open_plan(Opening(source))

    def open_file(self, path: Path) -> None:
        """A list of racks or of stock is no plan yet, but the start of one."""
        if path.is_file() and is_list(path, False):
            self.start_new(path)
        else:
            self.open(PlanSource((path,)))

    def open_dropped(self, path: Path) -> None:
        """A plan, or a folder with one in it. Anything else is left to the menu."""
        plans = [plan for plan in (path, path / "plan.org") if plan.suffix.lower() in PLAN_SUFFIXES and plan.is_file()]
        if plans:
            self.open_file(plans[0])
        else:
            self._app.shell.open_file(self._app, path)


class OpenDialog(Dialog):
    width = 640

    def __init__(self, app: App, chooser: PlanChooser) -> None:
        super().__init__(app, "Open a plan, or start one")
        self._chooser = chooser
        self._recent = list(_recent_plans())
        examples = [
            Suggestion(Row(each.title, "example", each.blurb, icon="package", strong=True), PlanSource((each.path,)))
            for each in EXAMPLES
        ]
        self.list: RowList[Suggestion] = RowList(
            "plans", lambda each: each.row, height=DOUBLE + 4, choose=self._open, single_click=True
        )
        self.list.show([*self._recent, *examples])
        self.focus("plans")

    def content_height(self, width: float) -> float:
        return min(self.list.count, 7.5) * self.list.row_height + CAPTION.line_height + S + 1

    def layout_content(self, rect: Rect) -> None:
        remark, plans = cut_bottom(rect, CAPTION.line_height, S)
        self.add(self.list, inset(plans, -6, 0))
        self.add(
            Label(
                "You can also drop a plan on the window, or a list of racks or stock to start one from.",
                CAPTION,
                self.theme.muted,
            ),
            remark,
        )

    def buttons(self) -> Sequence[Widget]:
        browse = Button("Browse…", self.closing(self._browse), icon="folder-open", shortcuts=("mod+o",))
        start = self.closing(self._chooser.start_new)
        new = Button("New plan", start, icon="file-plus", kind="primary", shortcuts=("mod+n",))
        return [Button("Cancel", self.close), browse, new]

    def on_file(self, path: Path) -> None:
        self._chooser.open_dropped(path)

    def _open(self, suggestion: Suggestion) -> None:
        self._chooser.open(suggestion.source)

    def _browse(self) -> None:
        folder = next((each.source.files[0].parent for each in self._recent), None)
        self.app.push(FilePicker(self.app, "Open a plan", PLAN_SUFFIXES, self._chooser.open_file, folder=folder))


def _recent_plans() -> Iterator[Suggestion]:
    seen = set()
    for path in list_saves(KIND)[:MOST_RECENT]:
        try:
            file = read_save(path, KIND)
            source = PlanSource.read(file.document["config"])
        except InputError:
            continue  # the load list reports it
        if source not in seen and not all(map(is_bundled, source.files)):
            seen.add(source)
            name = " + ".join([source.name, *(each.name for each in source.files[1:])])
            note = file.save.summary if file.save.step else "recent"
            yield Suggestion(Row(name, note, str(source.files[0].parent), icon="file-text", strong=True), source)
