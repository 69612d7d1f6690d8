"""The rack form for a new plan, which it names, writes and opens."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from game.core.saving.files import write_atomic
from game.core.saving.paths import output_folder, unused_path
from game.planner.lists.choices import import_line
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.stockwork.new_plan import check_new_name, new_plan_text
from game.planner.stockwork.racks import Rack
from game.planner.view.forms import Field
from game.planner.view.lists.preview import ListDialog
from game.planner.view.rows import TEXT
from game.planner.view.starting.racks_dialog import RacksDialog
from game.ui.drawing.geometry import Rect, centred, cut_left
from game.ui.drawing.theme import BODY, XS, S
from game.ui.loop.app import App
from game.ui.overlays.file_picker import FilePicker
from game.ui.widgets.controls import Button, Label

USUAL_NAME = "Storeroom"
_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|#]')


class NewPlanDialog(RacksDialog):
    def __init__(self, app: App, open_file: Callable[[Path], object]) -> None:
        super().__init__(app, "New plan", "Create the plan", self._create)
        self._open_file = open_file
        self._name = Field("plan name", "Name", USUAL_NAME, placeholder=USUAL_NAME)
        self._name.limit, self._name.submit = 60, lambda _: self.table.go_to(self.table.rows[0].name)
        self._chosen: Path | None = None
        self._stock: Listing | None = None
        self.focus("plan name")

    @property
    def path(self) -> Path:
        """Never that of a file which is there, unless the user has chosen one."""
        stem = " ".join(_NOT_IN_FILE_NAMES.sub(" ", self._name.text).split()).strip(". ") or USUAL_NAME
        return self._chosen or unused_path(output_folder() / f"{stem}.org")

    def add_head(self, rect: Rect) -> None:
        label, field = cut_left(rect, self.canvas.text_width("Call it"), S + XS)
        self._name.follow_focus(self.widgets.focus_key)
        self.add(Label("Call it", BODY, self.theme.muted), label)
        self.add(self._name, field)

    def add_foot(self, rect: Rect) -> None:
        stock = f" and the stock of {Path(self._stock.file).name}" if self._stock else ""
        path = self.path
        words = f"{self.totals}{stock}, kept in {Path(path.parent.name, path.name)}"
        text, rest = cut_left(rect, min(self.canvas.text_width(words, TEXT) + 2, rect.w - 110), XS)
        self.add(Label(words, TEXT, self.theme.muted), text)
        change = Button("Elsewhere…", self._ask_where, kind="quiet", tip=f"Choose another place than {path}")
        self.add_row([change], centred(rest, rest.w, 28))

    def on_file(self, path: Path) -> None:
        """A list of racks or, since people drop what they have, of stock."""
        self.app.push(ListDialog(self.app, path, None, self.take_list, "Import"))

    def take_list(self, listing: Listing) -> None:
        if listing.kind is ListKind.SHELVES:
            self._open_file(Path(listing.file))  # it names every shelf, and so is a plan as it stands
        elif listing.kind is ListKind.RACKS:
            super().take_list(listing)
        else:
            self._stock = listing
            self.app.toast("Now describe the racks that it goes on")

    def _ask_where(self) -> None:
        def choose(path: Path) -> None:
            check_new_name(path)
            self._chosen = path

        path = self.path
        self.app.push(
            FilePicker(
                self.app,
                "Keep the plan in",
                (".org",),
                choose,
                folder=path.parent,
                name=path.name,
                warn_of_replacing=False,
            )
        )

    def _create(self, racks: Sequence[Rack]) -> None:
        """Raises InputError or OSError."""
        path, stock = self.path, self._stock
        check_new_name(path)
        line = import_line(Path(stock.file).absolute(), path.parent, stock.choices) if stock else ""
        write_atomic(path, new_plan_text(self._name.text, racks, line))
        self._open_file(path)
