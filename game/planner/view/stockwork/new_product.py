"""Asks what must be known of a product that the plan has never held."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.planner import limits
from game.planner.stockwork.catalogue import Catalogue, is_gtin
from game.planner.stockwork.entries import Entry
from game.planner.stockwork.racks import plain_number
from game.planner.view.forms import BadField, Field, MeasureField, units_choice
from game.ui.drawing.geometry import Rect, columns, cut_top
from game.ui.drawing.theme import BODY, CAPTION, CONTROL_HEIGHT, XS, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Widget

ROW = CAPTION.line_height + XS + CONTROL_HEIGHT


class NewProductDialog(Dialog):
    width = 620

    def __init__(self, app: App, entry: Entry, catalogue: Catalogue, accept: Callable[[Entry], object]) -> None:
        super().__init__(app, "New product")
        self._entry, self._accept = entry, accept
        self._known = {name.casefold() for name in catalogue.names}
        self._complaint = ""
        self.name = Field("name", "Name", entry.name)
        self.about = Field("description", "Description", entry.tags.get("description", ""), placeholder="optional")
        self.sides = [MeasureField(app, side.lower(), side, None) for side in ("Length", "Width", "Height")]
        self.weight = MeasureField(app, "weight", "Weight of a carton", None, "weight", placeholder="optional")
        self.pack = Field("pack", "Pieces in a carton", str(entry.pack or ""), placeholder="optional")
        self._fields = [self.name, self.about, *self.sides, self.weight, self.pack]
        for field in self._fields:
            field.change, field.submit = lambda _: self._complain(None), partial(self._go_on, field)
        self.focus("name" if is_gtin(entry.name) else "length")

    def content_height(self, width: float) -> float:
        return 3 * (ROW + M) + BODY.line_height

    def layout_content(self, rect: Rect) -> None:
        units = units_choice(self.app, self._fields, self.refresh)
        rows: list[list[Widget]] = [[self.name, self.about], [*self.sides, units], [self.weight, self.pack]]
        for row in rows:
            line, rect = cut_top(rect, ROW, M)
            for widget, cell in zip(row, columns(line, len(row), S), strict=True):
                above, cell = cut_top(cell, CAPTION.line_height, XS)
                label = widget.label if isinstance(widget, Field) else "Units"
                label += f" ({widget.unit.name})" if isinstance(widget, MeasureField) else ""
                self.add(Label(label, CAPTION, self.theme.muted), above)
                self.add(widget, cell)
        for field in self._fields:
            field.follow_focus(self.widgets.focus_key)
        text = "Measure one carton as it stands."
        if is_gtin(self._entry.name):
            text = "The barcode is kept. If it belongs to a known product, just give that name."
        self.add(Label(self._complaint or text, BODY, self.theme.danger if self._complaint else self.theme.muted), rect)

    def buttons(self) -> Sequence[Widget]:
        return [Button("Cancel", self.close), Button("Add the product", self._submit, kind="primary")]

    @property
    def _needs_sizes(self) -> bool:
        return self.name.text.strip().casefold() not in self._known or any(side.text for side in self.sides)

    def _go_on(self, field: Field, _: str) -> None:
        """Enter leads to the next size that is lacking, and then adds the product."""
        lacking = [side for side in self.sides if not side.text.strip() and side is not field]
        if lacking and self._needs_sizes:
            self.focus(lacking[0].key)
        else:
            self._submit()

    def _submit(self) -> None:
        try:
            entry = self._described()
        except BadField as error:
            self._complain(error)
            self.focus(error.field.key)
        else:
            self.close()
            self._accept(entry)

    def _described(self) -> Entry:
        """Raises BadField."""
        entry, name, size = self._entry, self.name.words(), None
        if self._needs_sizes:
            length, width, height = (side.amount() for side in self.sides)
            size = length, width, height
        weight = self.weight.optional()
        pack = self.pack.count(limits.BOXES) if self.pack.text.strip() else None
        facts = {
            "description": self.about.text.strip(),
            "kg": plain_number(weight) if weight else "",
            "barcode": entry.name * is_gtin(entry.name),
        }
        tags = {**entry.tags, **{key: value for key, value in facts.items() if value}}
        return replace(entry, name=name, size=size, pack=pack, tags=tags)

    def _complain(self, error: BadField | None) -> None:
        self._complaint = error.reason if error else ""
        for field in self._fields:
            field.invalid = error is not None and field is error.field
