"""Reads numbers as people type them."""

import re

_NUMBER = re.compile(r"[+-]?(\d{1,18}([.,]\d{0,30})?|[.,]\d{1,30})([eE][+-]?\d{1,2})?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def parse_number(text: str) -> float:
    """A number with a decimal point or comma. Raises ValueError with a cause that a user can read."""
    text = text.strip().replace("−", "-")
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        raise ValueError(f"`{text}` could mean {text.replace(',', '')} or {text.replace(',', '.')}; write one of those")
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"`{text[:40]}` is not a number" if text else "a number is missing")
    return float(text.replace(",", "."))


def parse_integer(text: str) -> int:
    """A whole number, which a spreadsheet may have written as `4.0`. Raises ValueError like `parse_number`."""
    if re.fullmatch(r"\s*[+-]?\d{1,40}\s*", text):
        return int(text)
    number = parse_number(text)
    if not number.is_integer():
        raise ValueError(f"`{text.strip()}` is not a whole number")
    return int(number)
