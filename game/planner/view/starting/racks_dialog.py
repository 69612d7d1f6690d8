"""The rack form, for more racks in the open plan."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.core.english import counted, listed, quoted
from game.core.session import Refused
from game.planner.lists.choices import SUFFIXES
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.stockwork.racks import Rack, racks_of
from game.planner.view.forms import units_choice
from game.planner.view.lists.preview import ListDialog
from game.planner.view.part import SMALL_CONTROL, Screen, units_of
from game.planner.view.rows import TEXT
from game.planner.view.starting.rack_picture import paint_racks
from game.planner.view.starting.rack_table import RackTable
from game.ui.drawing.geometry import Rect, cut_bottom, cut_left, cut_right, cut_top
from game.ui.drawing.theme import BODY, CONTROL_HEIGHT, L, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog, MessageDialog
from game.ui.overlays.file_picker import FilePicker
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Area, Widget

ADVICE = "Give the inside sizes of one shelf. Racks can be changed later."
IMPORTING = "A spreadsheet with a row for each rack, and these same columns"
UNITS_WIDTH = 150


class RacksDialog(Dialog):
    width = 1160

    def __init__(
        self, app: App, title: str, verb: str, accept: Callable[[Sequence[Rack]], object], in_use: Sequence[str] = ()
    ) -> None:
        """`in_use` are the names of the shelves that there are. If `accept` raises, the form stays open."""
        super().__init__(app, title)
        self._verb, self._accept = verb, accept
        self.table = RackTable(Screen(self), in_use, partial(self.widgets.tab, 1))
        self.focus(self.table.current.name.key)

    def content_height(self, width: float) -> float:
        return 480

    def layout_content(self, rect: Rect) -> None:
        table = self.table
        form, picture = cut_left(rect, max(560, rect.w * 0.55), L)
        head, form = cut_top(form, CONTROL_HEIGHT, M)
        units, head = cut_right(head, UNITS_WIDTH, M)
        self.add_head(head)
        self.add(units_choice(self.app, table.fields, self._units_changed), units)
        below = table.add_to(cut_bottom(form, SMALL_CONTROL + 2, S)[1])
        self.add_row(self._table_buttons(), Rect(form.x, below.y + S, form.w, SMALL_CONTROL + 2))
        unit, current = units_of(self.app).length, table.rows.index(table.current)
        self.add(Area("picture", partial(paint_racks, racks=table.racks, current=current, unit=unit)), picture)
        footer = Rect(rect.x, self.panel.bottom - L - CONTROL_HEIGHT, rect.w - 250, CONTROL_HEIGHT)
        if table.fault:
            self.add(Label(quoted(str(table.fault)), TEXT, self.theme.danger), footer)
        else:
            self.add_foot(footer)

    def add_head(self, rect: Rect) -> None:
        self.add(Label(ADVICE, TEXT, self.theme.muted), rect)

    def add_foot(self, rect: Rect) -> None:
        self.add(Label(self.totals, BODY, self.theme.muted), rect)

    @property
    def totals(self) -> str:
        racks = self.table.racks
        shelves = counted(sum(rack.bays * rack.levels for rack in racks), "shelf", "shelves")
        return f"{counted(len(racks), 'rack')} with {shelves}"

    def buttons(self) -> Sequence[Widget]:
        confirm = Button(self._verb, self._submit, kind="primary", shortcuts=("mod+enter",), key="confirm")
        return [Button("Cancel", self.back), confirm]

    def on_key(self, chord: str) -> bool:
        return chord in ("up", "down") and self.table.step(1 if chord == "down" else -1)

    def on_file(self, path: Path) -> None:
        self.app.push(ListDialog(self.app, path, ListKind.RACKS, self.take_list, "Import"))

    def on_press_outside(self) -> None:
        """A stray click must not cost what has been typed."""

    def back(self) -> None:
        if self.table.is_untouched:
            self.close()
        else:
            choices = [("Discard", self.close), ("Keep editing", None)]
            self.app.push(MessageDialog(self.app, "Discard these racks?", f"{self.totals} would be lost.", choices))

    def take_list(self, listing: Listing) -> None:
        """Raises InputError."""
        self.table.take(racks_of(listing))

    def _table_buttons(self) -> list[Widget]:
        table = self.table
        names = [row.rack.name for row in table.aisle]
        copies = f"{listed(names)} again, as {listed(table.aisle_copies)}" if len(names) < 7 else "All of its racks"
        alone = "" if len(names) > 1 else "An aisle is two racks or more, such as A and B, or A1 and A2"
        return [
            Button("Add a rack", table.add, icon="plus", shortcuts=("mod+d",), tip="Another like the last"),
            Button("Copy the aisle", table.copy_aisle, icon="copy", tip=copies, disabled=alone),
            Button("Import a list…", self._ask_for_list, icon="file-spreadsheet", shortcuts=("mod+l",), tip=IMPORTING),
        ]

    def _ask_for_list(self) -> None:
        self.app.push(FilePicker(self.app, "Import a list", SUFFIXES, self.on_file))

    def _units_changed(self) -> None:
        if self.table.is_untouched:
            self.table.start_again()  # with round sizes in those units
        self.table.check()

    def _submit(self) -> None:
        if fault := self.table.fault:
            self.table.go_to(fault.field)
            raise Refused(str(fault))
        self._accept(self.table.racks)
        if self in self.app.scenes:
            self.close()
