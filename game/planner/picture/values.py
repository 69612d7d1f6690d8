"""Reads one value from every box, to colour or label them by."""

from game.planner.engine.context import Context
from game.planner.engine.expansion import check_template, expand
from game.planner.model import Warehouse
from game.planner.model.attributes import ATTRIBUTES
from game.planner.syntax.places import faults_as_errors

_ALIASES = {"shelf": "shelfname", "name": "boxname", "size": "dimension"}


def box_values(warehouse: Warehouse, source: str, origin: str = "<value>") -> dict[int, str]:
    """By box id; empty where a box has none. Raises InputError, naming `origin`, if `source` cannot be read.

    `source` is an attribute such as `style`, a tag (`#style` if an attribute has its name), or text with `$` forms.
    """
    boxes = warehouse.boxes
    if "$" in source:
        context = Context(warehouse)
        with faults_as_errors(origin, source):
            check_template(source, warehouse.dialect)
            return {key: expand(context, source, box, place) for place, (key, box) in enumerate(boxes.items(), 1)}
    name = source.strip()
    if not any(name in box.tags for box in boxes.values()):
        name = _ALIASES.get(name, name)
    if name in ATTRIBUTES:
        return {key: str(ATTRIBUTES[name](box)).strip() for key, box in boxes.items()}
    tag = name.removeprefix("#")
    return {key: ";".join(box.tags[tag]) or tag if tag in box.tags else "" for key, box in boxes.items()}
