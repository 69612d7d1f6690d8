"""Sizes and weights as a user types and reads them. A plan holds centimetres and kilograms whatever is chosen."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.planner.lists.units import CENTIMETRES, KILOGRAMS, read_number
from game.planner.model import Vector

_PART = re.compile(r"([-+\d][\d\s.,/-]*?|[.,]\d+)\s*([a-z]+\.?|''|['\"′″’”]|$)[\s-]*")
_SPELLINGS = {
    **dict.fromkeys(("'", "′", "’", "foot", "feet"), "ft"),
    **dict.fromkeys(('"', "''", "″", "”", "inch", "inches"), "in"),
    **dict.fromkeys(("lbs", "pound", "pounds"), "lb"),
}


class Unit(NamedTuple):
    name: str
    family: Mapping[str, float]
    decimals: int

    def number(self, amount: float) -> str:
        """For an amount in centimetres or kilograms."""
        return f"{round(amount / self.family[self.name], self.decimals) + 0.0:.10g}"

    def text(self, amount: float) -> str:
        return f"{self.number(amount)} {self.name}"

    def size_text(self, size: Vector) -> str:
        return f"{' × '.join(map(self.number, size))} {self.name}"

    def read(self, text: str) -> float:
        """`90`, `35 1/2`, or with units of its own: `1.2 m`, `4' 6"`. Raises ValueError with the cause."""
        rest = text.strip().lower()
        parts = _PART.findall(rest)
        if not parts or _PART.sub("", rest):
            raise ValueError(f"`{text}` is not a number")
        total, unit = 0.0, ""
        for number, written in parts:
            bare = {"": self.name, "ft": "in", "m": "cm", "lb": "oz"}.get(unit, "")
            unit = _SPELLINGS.get(written.rstrip("."), written.rstrip(".")) or bare
            if unit not in self.family:
                raise ValueError(f"`{text}` has no known unit, such as {self.name}")
            total += read_number(number.strip(), ".") * self.family[unit]
        return round(total, 4)


class Units(NamedTuple):
    length: Unit
    weight: Unit


_KG, _LB = Unit("kg", KILOGRAMS, 3), Unit("lb", KILOGRAMS, 2)
UNITS = {
    "cm": Units(Unit("cm", CENTIMETRES, 1), _KG),
    "mm": Units(Unit("mm", CENTIMETRES, 0), _KG),
    "in": Units(Unit("in", CENTIMETRES, 2), _LB),
}
METRIC = UNITS["cm"]
