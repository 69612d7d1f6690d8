"""Reads one value from every box, to colour or label them by."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.core.problems import InputError, Problem
from game.planner.engine.context import Context
from game.planner.engine.expansion import check_template, expand
from game.planner.faults import Fault
from game.planner.model import Warehouse
from game.planner.model.attributes import ATTRIBUTES

_ALIASES = {"shelf": "shelfname", "name": "boxname", "size": "dimension"}


def box_values(warehouse: Warehouse, source: str) -> dict[int, str]:
    """By box id; empty where a box has none. Raises InputError if `source` cannot be read.

    `source` is an attribute such as `style`, a tag (`#style` if an attribute has its name), or text with `$` forms.
    """
    boxes = warehouse.boxes
    if "$" in source:
        context = Context(warehouse)
        with refusing(source):
            check_template(source, warehouse.dialect)
            return {key: expand(context, source, box, place) for place, (key, box) in enumerate(boxes.items(), 1)}
    name = source.strip()
    if not any(name in box.tags for box in boxes.values()):
        name = _ALIASES.get(name, name)
    if name in ATTRIBUTES:
        return {key: str(ATTRIBUTES[name](box)).strip() for key, box in boxes.items()}
    tag = name.removeprefix("#")
    return {key: ";".join(box.tags[tag]) or tag if tag in box.tags else "" for key, box in boxes.items()}


@contextmanager
def refusing(text: str, origin: str = "<option>") -> Iterator[None]:
    """Turn a fault in a text that the user typed into an InputError that shows it."""
    try:
        yield
    except Fault as fault:
        start = text.find(fault.about) if fault.about else -1
        column, length = (start + 1, len(fault.about)) if start >= 0 else (1, len(text))
        raise InputError(Problem(origin, 1, column, fault.message, fault.hint, source=text, length=length)) from None
