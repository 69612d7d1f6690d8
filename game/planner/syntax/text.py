"""Cutting text, and reading the numbers in tags."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

_INTEGER = re.compile(r"\s*-?[0-9]{1,200}\s*")
_NUMBER = re.compile(r"\s*-?[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?\s*")
_MEMO_SIZE = 200_000

Key = TypeVar("Key")
Result = TypeVar("Result")


class Memo(dict[Key, Result], Generic[Key, Result]):
    """`memo[key]` is `function(key)`. Unlike with `lru_cache`, a hit costs no more than a dictionary look-up."""

    def __init__(self, function: Callable[[Key], Result]) -> None:
        self._function = function

    def __missing__(self, key: Key) -> Result:
        if len(self) >= _MEMO_SIZE:
            self.clear()
        result = self[key] = self._function(key)
        return result


def split(text: str, separator: str) -> list[str]:
    """Cut at every separator that has no backslash before it, and drop the backslash from the others."""
    if "\\" not in text:
        return text.split(separator)
    return [piece.replace("\0", separator) for piece in text.replace("\\" + separator, "\0").split(separator)]


def integer(text: str) -> int | None:
    return int(text) if _INTEGER.fullmatch(text) else None


def number(text: str) -> float | None:
    return float(text) if _NUMBER.fullmatch(text) else None
