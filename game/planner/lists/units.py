"""Units of size and weight, and numbers as they are written round the world."""

import re
from collections.abc import Iterable, Sequence

CENTIMETRES = {"mm": 0.1, "cm": 1.0, "dm": 10.0, "m": 100.0, "in": 2.54, "ft": 30.48, "yd": 91.44}
KILOGRAMS = {"g": 0.001, "kg": 1.0, "t": 1000.0, "lb": 0.45359237, "oz": 0.028349523125}
DECIMAL_MARKS = {"point": ".", "comma": ","}

_PLAIN = re.compile(r"[+-]?(\d{1,18}([.,]\d{0,30})?|[.,]\d{1,30})([eE][+-]?\d{1,2})?")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,\s'’])\d{3}(?:\1\d{3}){0,4}(?:(?!\1)([.,])\d{1,30})?")
_FRACTION = re.compile(r"(?:(\d{1,9})[\s-]+)?(\d{1,2})[/⁄](2|3|4|8|16|32|64)")
_NUMERAL = re.compile(r"\d*(?:[.,]\d+)+")


class EitherWay(ValueError):
    """A number such as `1,200`."""


def decimal_mark(texts: Iterable[str]) -> str:
    """The mark that the numbers in these texts show to be the decimal one, or "" if they show none or both."""
    marks = set()
    for numeral in _NUMERAL.findall(" ".join(texts)):
        if _EITHER.fullmatch(numeral):
            continue
        if grouped := _GROUPED.fullmatch(numeral):
            marks.add(grouped[2] or ".,".replace(grouped[1], ""))
        elif _PLAIN.fullmatch(numeral):
            marks.add("," if "," in numeral else ".")
    return marks.pop() if len(marks) == 1 else ""


def fixed_decimals(sizes: Sequence[str]) -> str:
    """The mark in sizes such as `600,000`, `40,500` and `5,000`, as a program that always writes three decimals has."""
    marks = {found[1] if (found := _EITHER.fullmatch(text)) else "" for text in sizes}
    return marks.pop() if len(marks) == 1 and any(len(text) > 5 for text in sizes) else ""


def read_number(text: str, decimal: str = "", thousands: str = "") -> float:
    """`1,200` is read only if its mark is known as `decimal` or `thousands`. Raises ValueError with the cause."""
    text = text.replace("−", "-")
    if (either := _EITHER.fullmatch(text)) and either[1] != decimal:
        whole = text.replace(either[1], "")
        if either[1] != thousands:
            raise EitherWay(f"`{text}` could mean {whole} or {float(text.replace(',', '.')):g}")
        return float(whole)
    if _PLAIN.fullmatch(text):
        return float(text.replace(",", "."))
    if grouped := _GROUPED.fullmatch(text):
        return float(text.replace(grouped[1], "").replace(",", "."))
    if fraction := _FRACTION.fullmatch(text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    raise ValueError(f"`{text[:40]}` is not a number")


def tidy(number: float) -> float:
    """Without the noise of converting, so that 153 mm is the same as 15.3 cm."""
    return float(f"{number:.12g}")
