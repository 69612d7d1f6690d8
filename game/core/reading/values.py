"""A value from a user's file that can check itself and say where it stands."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Iterable

from game.core.problems import InputError, Problem, suggest
from game.core.reading.numbers import parse_integer, parse_number
from game.core.reading.text import fold


class Value(ABC):
    """A table's cell or a document's node. Each reading method raises InputError that points at it."""

    @property
    @abstractmethod
    def label(self) -> str:
        """What a message calls this value: its column or key."""

    @abstractmethod
    def text(self) -> str: ...

    @abstractmethod
    def problem(self, message: str, hint: str = "") -> Problem: ...

    def error(self, message: str, hint: str = "") -> InputError:
        return InputError(self.problem(message, hint))

    def integer(self, low: int | None = None, high: int | None = None) -> int:
        try:
            number = parse_integer(self.text())
        except ValueError as error:
            raise self.error(f"{self.label}: {error}") from None
        self._check_range(number, low, high)
        return number

    def number(self, low: float | None = None, high: float | None = None) -> float:
        try:
            number = parse_number(self.text())
        except ValueError as error:
            raise self.error(f"{self.label}: {error}") from None
        self._check_range(number, low, high)
        return number

    def date(self) -> datetime.date:
        try:
            return datetime.date.fromisoformat(self.text())
        except ValueError:
            raise self.error(f"{self.label} must be a date such as 2026-01-31") from None

    def choice(self, options: Iterable[str]) -> str:
        """The option that the value names, in any letter case."""
        known = {fold(option): option for option in options}
        text = self.text()
        if fold(text) not in known:
            message = f"{self.label} cannot be `{text[:40]}`" if text else f"{self.label} is empty"
            raise self.error(message, suggest(text, known.values()) or f"use one of: {', '.join(known.values())}")
        return known[fold(text)]

    def boolean(self) -> bool:
        return self.choice(("true", "false", "yes", "no", "on", "off")) in ("true", "yes", "on")

    def _check_range(self, number: float, low: float | None, high: float | None) -> None:
        if low is not None and number < low:
            raise self.error(f"{self.label} must be at least {low}, not {self.text()}")
        if high is not None and number > high:
            raise self.error(f"{self.label} must be at most {high}, not {self.text()}")
