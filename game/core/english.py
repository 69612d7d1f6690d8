"""Small pieces of English for messages."""

import re
from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    """Such as "1 move", "2 moves" or "4,298 boxes"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object]) -> str:
    """Such as "2, 5 and 3"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def ordinal(number: int) -> str:
    """Such as "1st" or "12th"."""
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def capitalised(text: str) -> str:
    """A message as a sentence. `str.capitalize` would put the names in it into lower case."""
    return text[:1].upper() + text[1:]


def quoted(message: str) -> str:
    """For the window: with quotation marks where a terminal gets backticks."""
    return re.sub(r"`([^`\n]*)`", r"“\1”", message) if "`" in message else message
