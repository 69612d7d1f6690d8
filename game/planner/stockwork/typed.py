"""What a line means that was typed or scanned: a product, a number of it, a number alone, or a shelf."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.planner.faults import Fault
from game.planner.model import Shelf
from game.planner.stockwork.catalogue import Catalogue

# Six digits and more are a code.
_AMOUNT = r"(?P<number>[0-9]{1,5})(?P<pieces> ?(?:pcs?|pieces?)\b)?"
_TIMES = r"(?: ?[×*] ?| ?x | x|[ ,;] ?)"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (f"{_AMOUNT}(?P<name>)", f"{_AMOUNT}(?: ?[×*] ?| ?x | )(?P<name>.+)", f"(?P<name>.+?){_TIMES}{_AMOUNT}")
]


class Typed(NamedTuple):
    name: str = ""
    number: int | None = None
    is_pieces: bool = False
    shelf: Shelf | None = None


def read_typed(catalogue: Catalogue, text: str) -> Typed:
    """A name that the plan knows is never cut up, though it may look like a number or hold one."""
    text = " ".join(text.split())
    if shelf := catalogue.shelf(text):
        return Typed(shelf=shelf)
    if _is_known(catalogue, text, loosely=not text.isdigit()):
        return Typed(text)
    found = filter(None, (form.fullmatch(text) for form in _FORMS))
    readings = [Typed(each["name"], int(each["number"]), bool(each["pieces"])) for each in found]
    return next(
        (each for each in readings if _is_known(catalogue, each.name)), readings[0] if readings else Typed(text)
    )


def _is_known(catalogue: Catalogue, text: str, loosely: bool = True) -> bool:
    with suppress(Fault):
        return catalogue.find(text, loosely=loosely) is not None
    return True
