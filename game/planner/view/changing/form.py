"""A form in the right panel that makes one edit. The map shows what the edit would do while it is filled in."""

from collections.abc import Sequence

from game.core.english import counted
from game.core.session import Refused
from game.planner.document.document import Effect
from game.planner.document.facts import times
from game.planner.document.viewing import Viewing
from game.planner.model import Box, BoxRecord, Shelf
from game.planner.model.edits import Edit
from game.planner.picture.picture import Picture
from game.planner.reports.wording import grouped
from game.planner.view.forms import BadField, Field, MeasureField, units_choice
from game.planner.view.part import SMALL_CONTROL, Screen
from game.planner.view.rows import LINE, STRONG, TEXT, Row, RowList
from game.planner.view.sides import Sides, Task
from game.ui.drawing.geometry import Rect, columns, cut_bottom, cut_top, inset
from game.ui.drawing.theme import CAPTION, S, Tone
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Widget

# A preview copies the warehouse, so it waits for a pause in the typing.
PAUSE_SECONDS = 0.25
LABEL_HEIGHT = 18


class EditForm(Task):
    """A subclass places its fields in `add_fields`, and reads them in `edit`."""

    verb = "Apply"

    def __init__(self, screen: Screen, viewing: Viewing, sides: Sides, items: Sequence[Box | Shelf]) -> None:
        """`items` are what it is about. It closes if they go."""
        super().__init__(screen, viewing)
        self._sides = sides
        self._names = {item.id: item.name for item in items}
        self.fields: list[Field] = []
        self.complaint = ""
        self.effect: Effect | None = None
        self._is_fault = False
        self._picture: Picture | None = None
        self._wait: float | None = 0.0
        self.sent: RowList[Row] = RowList("sent to pending", lambda row: row, height=LINE)

    def add_fields(self, rect: Rect) -> Rect:
        """Returns the room below them."""
        raise NotImplementedError

    def edit(self) -> Edit | None:
        """None while nothing has been changed. Raises Refused."""
        raise NotImplementedError

    def outcome(self, effect: Effect) -> tuple[str, Tone]:
        """What the edit does, if it sends no stored box to pending."""
        return "Every box keeps a place.", "good"

    def other_buttons(self) -> Sequence[Widget]:
        return [Button("Cancel", self._sides.end)]

    def on_applied(self) -> None:
        pass

    @property
    def picture(self) -> Picture | None:
        return self._picture

    @property
    def animating(self) -> bool:
        return self._wait is not None

    def use(self, *fields: Field) -> None:
        """The first gets the keyboard. What was typed in earlier fields of the same key and purpose is kept."""
        typed = {(field.key, field.tip): field.text for field in self.fields if field.is_changed}
        self.fields = list(fields)
        for field in fields:
            field.set_text(typed.get((field.key, field.tip), field.text))
            field.change, field.submit = lambda _: self.changed(), lambda _: self.submit()
        self.screen.focus(self.fields[0].key)

    def changed(self) -> None:
        self._wait = PAUSE_SECONDS

    def update(self, seconds: float) -> None:
        if self._wait is not None:
            self._wait -= seconds
            if self._wait <= 0:
                self._preview()

    def on_plan_change(self) -> None:
        warehouse = self.viewing.warehouse
        now = {
            key: item.name for key in self._names if (item := warehouse.boxes.get(key) or warehouse.shelves.get(key))
        }
        if now == self._names and self.viewing.timeline.at_end:
            self.effect, self._picture, self._wait = None, None, 0.0
        else:
            self._sides.end()

    def submit(self) -> None:
        """Boxes go to pending only once the user has been shown which."""
        if self._wait is not None:
            self._preview()
            if self.effect and self.effect.sent_to_pending:
                return
        try:
            edit = self.edit()
        except BadField as error:
            error.field.invalid = self._is_fault = True
            self.screen.focus(error.field.key)
            return
        if edit and not self.complaint:
            self.make(edit)
            self.on_applied()

    def make(self, edit: Edit) -> None:
        """Raises Refused."""
        self.viewing.apply(edit)
        self._sides.end()
        self.app.toast(f"Done: {edit.title}", "good")

    def add_to(self, rect: Rect) -> None:
        screen, theme = self.screen, self.screen.theme
        footer, rect = cut_bottom(rect, SMALL_CONTROL + 2, S)
        rect = self.add_fields(rect)
        sent = len(self.effect.sent_to_pending) if self.effect else 0
        if self.complaint:
            screen.add_text(self.complaint, rect, TEXT, theme.danger if self._is_fault else None)
        elif sent:
            rect = screen.add_text(f"{counted(sent, 'box', 'boxes')} will go to pending", rect, STRONG, theme.warning)
            screen.add(self.sent, inset(rect, -6, 0).move(0, -S / 2))
        elif self.effect:
            screen.add_text(self._outcome[0], rect, TEXT, theme.tone(self._outcome[1]))
        obstacle = "" if self.effect or self._wait is not None else self.complaint or "Nothing has been changed yet"
        confirm = Button(self.verb, self.submit, kind="primary", disabled=obstacle, key="apply")
        screen.add_row([*self.other_buttons(), confirm], footer, "right")

    def add_line(self, rect: Rect, *widgets: Field | tuple[str, Widget], shares: Sequence[float] = ()) -> Rect:
        """Fields side by side under their labels. Returns the room below."""
        line, rect = cut_top(rect, LABEL_HEIGHT + SMALL_CONTROL, S)
        for each, place in zip(widgets, columns(line, shares or len(widgets), S), strict=True):
            label, widget = (each.label, each) if isinstance(each, Field) else each
            if isinstance(widget, Field):
                widget.follow_focus(self.screen.focus_key)
            label += f" ({widget.unit.name})" if isinstance(widget, MeasureField) else ""
            above, place = cut_top(place, LABEL_HEIGHT)
            self.screen.add(Label(label, CAPTION, self.screen.theme.muted), above)
            self.screen.add(widget, place)
        return rect

    def units(self) -> tuple[str, Widget]:
        return "Units", units_choice(self.app, self.fields, self.changed)

    def _preview(self) -> None:
        self._wait, self.complaint, self._is_fault = None, "", True
        for field in self.fields:
            field.invalid = False
        self.screen.refresh()
        try:
            edit = self.edit()
            self.effect = self.viewing.document.preview(edit) if edit else None
        except Refused as error:
            self.complaint, self.effect = str(error), None
            if isinstance(error, BadField):
                # An empty field has most likely not been reached yet.
                error.field.invalid = self._is_fault = bool(error.field.text.strip())
            return
        self._picture = self.viewing.picture_of(self.effect.after) if self.effect else None
        if self.effect:
            self._outcome = self.outcome(self.effect)
            alike = grouped(self.effect.sent_to_pending, lambda box: (box.name, box.shelf_id))
            self.sent.show([self._sent_row(boxes) for boxes in alike.values()]).start_again()

    def _sent_row(self, boxes: Sequence[BoxRecord]) -> Row:
        box, shelf = boxes[0], self.viewing.warehouse.shelves[boxes[0].shelf_id]
        return Row(times(len(boxes), box.name), f"from {shelf.name}", swatch=self.viewing.picture.box_colour(box))


def shared(values: Sequence[float | None]) -> float | None:
    """The value, if they all have the same."""
    return values[0] if len(set(values)) == 1 else None
