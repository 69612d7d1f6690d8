"""The fields of the planner's forms: words, counts, and sizes and weights in the user's units."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal

from game.core.english import capitalised
from game.core.session import Refused
from game.planner.reports.measures import UNITS, Unit
from game.planner.view.part import units_of
from game.ui.inputs import Pointer
from game.ui.loop.app import App
from game.ui.widgets.controls import Choice
from game.ui.widgets.text_field import TextField

_UNIT_TIPS = {"cm": "Centimetres and kilograms", "mm": "Millimetres and kilograms", "in": "Inches and pounds"}


class BadField(Refused):
    def __init__(self, field: "Field", message: str) -> None:
        super().__init__(capitalised(message))
        self.field = field


class Field(TextField):
    """Arriving in it selects its text, so that a form can be filled by typing and Tab."""

    def __init__(self, key: str, label: str, text: str = "", *, placeholder: str = "", tip: str = "") -> None:
        super().__init__(key, text, placeholder=placeholder, tip=tip)
        self.label = label
        self._first_text = text
        self._has_focus = self._is_arriving = False

    @property
    def is_changed(self) -> bool:
        return self.text.strip() != self._first_text

    def follow_focus(self, focus_key: str) -> None:
        """Call at each layout."""
        if focus_key == self.key and not self._has_focus:
            self.select_all()
            self._is_arriving = True
        self._has_focus = focus_key == self.key

    def on_press(self, pointer: Pointer) -> None:
        self._is_arriving = not self._has_focus
        super().on_press(pointer)

    def on_move(self, pointer: Pointer) -> bool:
        return not self._is_arriving and super().on_move(pointer)

    def words(self) -> str:
        """Raises BadField if it is empty."""
        if not self.text.strip():
            raise BadField(self, f"give the {self.label.lower()}")
        return self.text.strip()

    def count(self, most: int) -> int:
        """Raises BadField."""
        text = self.words()
        if not (text.isdecimal() and 1 <= int(text) <= most):
            raise BadField(self, f"{self.label} must be a whole number from 1 to {most:,}")
        return int(text)


class MeasureField(Field):
    """Until it is typed in, it holds the exact amount that it was given, of which it may show a rounding."""

    def __init__(
        self,
        app: App,
        key: str,
        label: str,
        amount: float | None,
        kind: Literal["length", "weight"] = "length",
        *,
        placeholder: str = "",
        tip: str = "",
    ) -> None:
        super().__init__(key, label, placeholder=placeholder, tip=tip)
        self._app, self._kind, self._first = app, kind, amount
        self.fill(amount)

    @property
    def unit(self) -> Unit:
        units = units_of(self._app)
        return units.length if self._kind == "length" else units.weight

    @property
    def is_changed(self) -> bool:
        return self.text != self._shown or self._given != self._first

    def fill(self, amount: float | None) -> None:
        self._given, self._shown = amount, "" if amount is None else self.unit.number(amount)
        self.set_text(self._shown)

    def optional(self) -> float | None:
        """In centimetres or kilograms. Raises BadField."""
        return self.amount() if self.text.strip() else None

    def amount(self) -> float:
        """In centimetres or kilograms. Raises BadField."""
        if self._given is not None and self.text == self._shown:
            return self._given
        try:
            amount = self.unit.read(self.words())
        except ValueError as error:
            raise BadField(self, f"{self.label}: {error}") from None
        if amount <= 0:
            raise BadField(self, f"{self.label} must be above 0")
        return amount


def units_choice(app: App, fields: Iterable[Field], changed: Callable[[], object]) -> Choice[str]:
    """Choosing other units converts what the fields hold, and is remembered."""

    def choose(units: str) -> None:
        amounts = {}
        for field in fields:
            with suppress(BadField):
                if isinstance(field, MeasureField):
                    amounts[field] = field.optional()
        app.change_settings(units=units)
        for field, amount in amounts.items():
            field.fill(amount)
        changed()

    return Choice("units", {name: name for name in UNITS}, app.settings.units, choose, tips=_UNIT_TIPS)
