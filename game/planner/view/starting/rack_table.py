"""The rows of the rack form: one for each rack, to type in, copy and remove."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from game.planner.document.rack_names import aisle_of, copied_names, next_name
from game.planner.stockwork.racks import MOST_BAYS, MOST_LEVELS, SIDES, Rack, rack_faults
from game.planner.view.forms import BadField, Field, MeasureField
from game.planner.view.part import SMALL_CONTROL, Screen
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, columns, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION, CAPTION_BOLD, RADIUS, XS
from game.ui.inputs import Pointer
from game.ui.loop.app import App
from game.ui.widgets.controls import Button
from game.ui.widgets.scrolling import BAR_WIDTH, Scrolling
from game.ui.widgets.widget import Area

ROW_HEIGHT = SMALL_CONTROL + 8
HEAD_HEIGHT = 36
GAP = 6
_SHARES = (2.0, 0.9, 0.95, 1.15, 1.15, 1.15, 1.15)
_TIPS = {
    "name": "Its shelves are called after it: A-02-3 is the third level of the second bay of rack A",
    "bays": "How many sections stand side by side",
    "levels": "How many shelves each bay has, one above another",
    "length": "Of one shelf, from upright to upright",
    "depth": "Of one shelf, from front to back",
    "height": "The clear height above one shelf",
    "load": "What one shelf may carry. Leave it empty if that is not known.",
}


def usual_rack(name: str, units: str) -> Rack:
    return Rack(name, 3, 4, (121.92, 60.96, 45.72) if units == "in" else (120.0, 60.0, 45.0))


class RackRow:
    def __init__(self, app: App, number: int, rack: Rack) -> None:
        self._first = rack
        self.name = Field(f"name {number}", "Name", rack.name)
        self._bays = Field(f"bays {number}", "Bays", str(rack.bays))
        self._levels = Field(f"levels {number}", "Levels", str(rack.levels))
        self._sides = [
            MeasureField(app, f"{side} {number}", side.capitalize(), amount)
            for side, amount in zip(SIDES, rack.size, strict=True)
        ]
        self._load = MeasureField(app, f"load {number}", "Load", rack.load, "weight", placeholder="any")
        self.number = number
        self.fields = dict(zip(_TIPS, (self.name, self._bays, self._levels, *self._sides, self._load), strict=True))
        self.rack = rack
        """As it was when it last made sense."""

    def read(self) -> Rack:
        """Raises BadField."""
        name, bays, levels = self.name.words(), self._bays.count(MOST_BAYS), self._levels.count(MOST_LEVELS)
        length, depth, height = (field.amount() for field in self._sides)
        size = length, depth, height
        rack = replace(self._first, name=name, bays=bays, levels=levels, size=size, load=self._load.optional())
        for fault in rack_faults([rack]):
            raise BadField(self.fields[fault.field], fault.message)
        self.rack = rack
        return rack


class RackTable(Scrolling):
    """It scrolls by whole rows, and places only those in sight."""

    focusable = focus_on_click = False

    def __init__(self, screen: Screen, shelves_in_use: Sequence[str], next_field: Callable[[], object]) -> None:
        super().__init__("racks")
        self._screen, self._app, self._in_use, self._next_field = screen, screen.app, shelves_in_use, next_field
        self._numbers = count(1)
        self.rows: list[RackRow] = []
        self.fault: BadField | None = None
        self.start_again()

    @property
    def content_height(self) -> float:
        return len(self.rows) * ROW_HEIGHT

    @property
    def fields(self) -> Iterator[Field]:
        return (field for row in self.rows for field in row.fields.values())

    @property
    def racks(self) -> list[Rack]:
        return [row.rack for row in self.rows]

    @property
    def aisle(self) -> list[RackRow]:
        return [self.rows[index] for index in aisle_of(self.current.rack.name, self._names)]

    @property
    def aisle_copies(self) -> list[str]:
        return copied_names([row.rack.name for row in self.aisle], self._names, self._in_use)

    def start_again(self) -> None:
        self.rows = []
        self._append([usual_rack(next_name("", (), self._in_use), self._app.settings.units)])
        self.is_untouched = True

    def add(self) -> None:
        self.copy(self.rows[-1])

    def copy(self, row: RackRow) -> None:
        name = next_name(row.rack.name, self._names, self._in_use)
        self._append([replace(row.rack, name=name)])
        self._screen.focus(self.current.name.key)

    def copy_aisle(self) -> None:
        copies = zip(self.aisle, self.aisle_copies, strict=True)
        self._append([replace(row.rack, name=name) for row, name in copies])
        self._screen.focus(self.current.name.key)

    def take(self, racks: Sequence[Rack]) -> None:
        """From a list. They replace the row that the form began with, unless that has been typed in."""
        self.rows = [] if self.is_untouched else self.rows
        self._append(racks)

    def remove(self, row: RackRow) -> None:
        index = self.rows.index(row)
        self.rows.remove(row)
        self.go_to(self.rows[min(index, len(self.rows) - 1)].name)
        self.check()

    def go_to(self, field: Field) -> None:
        self.current = next(row for row in self.rows if field in row.fields.values())
        self._must_reveal = True
        self._screen.focus(field.key)

    def step(self, down: int) -> bool:
        """To the same field of the row above or below, if the keyboard is in a row."""
        column = next((name for name, each in self.current.fields.items() if each.key == self._screen.focus_key), None)
        index = self.rows.index(self.current) + down
        if column and 0 <= index < len(self.rows):
            self.go_to(self.rows[index].fields[column])
        return column is not None and 0 <= index < len(self.rows)

    def check(self) -> None:
        self.fault = None
        for field in self.fields:
            field.invalid = False
        for row in self.rows:
            try:
                row.read()
            except BadField as error:
                error.field.invalid, self.fault = True, self.fault or error
        for index, column, message in rack_faults(self.racks, self._in_use):
            field = self.rows[index].fields[column]
            field.invalid, self.fault = True, self.fault or BadField(field, message)

    def add_to(self, rect: Rect) -> Rect:
        """Returns the room below its last row."""
        screen = self._screen
        head, rect = cut_top(rect, HEAD_HEIGHT)
        shown = min(len(self.rows), max(1, int(rect.h // ROW_HEIGHT)))
        body, rect = cut_top(rect, shown * ROW_HEIGHT)
        screen.add(self, body)
        keys = {field.key: row for row in self.rows for field in row.fields.values()}
        self.current = keys.get(screen.focus_key, self.current)
        if self._must_reveal:
            top, self._must_reveal = self.rows.index(self.current) * ROW_HEIGHT, False
            self.scroll_to(min(top, max(self.offset, top + ROW_HEIGHT - body.h)))
        for (name, field), place in zip(self.rows[0].fields.items(), self._places(head), strict=True):
            screen.add(Area(f"{name} heading", partial(self._paint_heading, field=field), tip=_TIPS[name]), place)
        for field in self.fields:
            field.follow_focus(screen.focus_key)
        for index, row in enumerate(self.rows[self._first_row : self._first_row + shown]):
            self._add_row(row, inset(Rect(body.x, body.y + index * ROW_HEIGHT, body.w, ROW_HEIGHT), 0, XS))
        return rect

    def draw(self, canvas: Canvas) -> None:
        top = self.rect.y + (self.rows.index(self.current) - self._first_row) * ROW_HEIGHT
        if len(self.rows) > 1 and self.rect.y <= top < self.rect.bottom - 1:
            band = Rect(self.rect.x - XS, top, self.rect.w + XS - BAR_WIDTH * self.overflows, ROW_HEIGHT)
            canvas.box(band, canvas.theme.accent_soft, RADIUS + 2)
        self._draw_bar(canvas)

    def on_move(self, pointer: Pointer) -> bool:
        if moved := super().on_move(pointer):
            self._screen.refresh()
        return moved

    @property
    def _names(self) -> list[str]:
        return [rack.name for rack in self.racks]

    @property
    def _first_row(self) -> int:
        return round(self.offset / ROW_HEIGHT)

    def _append(self, racks: Sequence[Rack]) -> None:
        rows = [RackRow(self._app, next(self._numbers), rack) for rack in racks]
        for field in (field for row in rows for field in row.fields.values()):
            field.change, field.submit = lambda _: self._typed(), lambda _: self._next_field()
            field.on_wheel = self.on_wheel  # type: ignore[method-assign]
        self.rows += rows
        self.current, self._must_reveal, self.is_untouched = rows[-1], True, False
        self.check()

    def _typed(self) -> None:
        self.is_untouched = False
        self.check()

    def _places(self, line: Rect) -> list[Rect]:
        return columns(cut_right(line, 2 * SMALL_CONTROL + BAR_WIDTH * self.overflows, XS)[1], _SHARES, GAP)

    def _add_row(self, row: RackRow, line: Rect) -> None:
        for field, place in zip(row.fields.values(), self._places(line), strict=True):
            self._screen.add(field, place)
        last = "" if len(self.rows) > 1 else "There must be at least one rack"
        buttons = [
            Button("", partial(action, row), icon=icon, kind="quiet", tip=tip, disabled=why, key=f"{key} {row.number}")
            for key, action, icon, tip, why in (
                ("copy", self.copy, "copy", "Copy this rack", ""),
                ("remove", self.remove, "x", "Remove this rack", last),
            )
        ]
        self._screen.add_row(buttons, cut_right(line, BAR_WIDTH * self.overflows)[1], "right", 0)

    def _paint_heading(self, canvas: Canvas, rect: Rect, field: Field) -> None:
        title, below = cut_top(rect.move(2, 0), CAPTION_BOLD.line_height)
        remark = {"Name": "of the rack", "Bays": "across", "Levels": "high"}.get(field.label, "")
        canvas.text(field.label, title, CAPTION_BOLD)
        unit = field.unit.name if isinstance(field, MeasureField) else remark
        canvas.text(unit, cut_top(below, CAPTION.line_height)[0], CAPTION, canvas.theme.muted)
