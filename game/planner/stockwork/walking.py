"""The order in which someone on foot passes the shelves."""

import math
import re
from collections.abc import Iterable

from game.core.problems import InputError, suggest
from game.planner.engine.selection import named_shelves, select_boxes, select_shelves
from game.planner.faults import Fault, quoted
from game.planner.model import Bay, Box, Shelf, Warehouse
from game.planner.picture.runs import holding_shelves, plan_runs
from game.planner.placement.stacking import amount
from game.planner.syntax.places import faults_as_errors


def walking_order(warehouse: Warehouse) -> dict[Shelf, int]:
    """Every shelf, with its turn: run by run as in the layout, and each bay from the floor up. The heaps come last.

    Where `walk` tags tell, nearer runs come first, and a run is entered at its nearer end.
    """
    runs = [run.bays for run in plan_runs(warehouse)]
    runs = [bays[::-1] if _distance(bays[-1:]) < _distance(bays[:1]) < math.inf else bays for bays in runs]
    shelves = dict.fromkeys(shelf for bays in sorted(runs, key=_distance) for bay in bays for shelf, _ in bay)
    heaps = holding_shelves(warehouse)
    return {shelf: turn for turn, shelf in enumerate(sorted(shelves, key=lambda shelf: shelf.id in heaps))}


def _distance(bays: Iterable[Bay]) -> float:
    walks = (amount(shelf.tags, "walk") for bay in bays for shelf, _ in bay)
    return min((walk for walk in walks if walk is not None), default=math.inf)


def real_shelves(warehouse: Warehouse) -> list[Shelf]:
    """In walking order, and without the heaps, the separators and the shelves that stand for no real space."""
    heaps = holding_shelves(warehouse)
    return [
        shelf
        for shelf in walking_order(warehouse)
        if shelf.id not in heaps
        and "sep" not in shelf.tags
        and not "".join(shelf.tags.get("summary", ())).startswith("_")
    ]


def chosen_shelves(warehouse: Warehouse, selector: str) -> list[Shelf]:
    """In walking order. Without a selector, the real ones. Raises InputError if there are none."""
    with faults_as_errors("--shelves", selector):
        if selector.strip() in ("", "*"):
            found = real_shelves(warehouse)
        else:
            named = warehouse.shelves_called(selector) or named_shelves(warehouse, selector.removeprefix("/"))
            found = sorted(named or select_shelves(warehouse, selector), key=walking_order(warehouse).__getitem__)
        if not found and not selector:
            raise Fault("the plan has no shelves but its first two, which are the error and pending shelves")
        if not found:
            hint = suggest(selector.removeprefix("/"), warehouse.shelf_names.names())
            raise Fault(f"no shelf matches {quoted(selector)}", selector, hint)
        return found


def shelves_named(warehouse: Warehouse, text: str) -> list[Shelf]:
    """Names or selectors, with commas between. `B` stands for all of rack B, and `B-02` for that bay."""
    found: set[Shelf] = set()
    for part in filter(None, map(str.strip, text.split(","))):
        start = re.compile(rf"{re.escape(part)}(?![^\W\d_])" + r"(?!\d)" * part[-1].isdigit(), re.IGNORECASE)
        own = [shelf for shelf in warehouse.shelves.values() if start.match(shelf.name)]
        found.update(own or chosen_shelves(warehouse, part))
    return [shelf for shelf in walking_order(warehouse) if shelf in found]


def shelves_asked_for(warehouse: Warehouse, text: str) -> list[Shelf]:
    """A selector or, failing that, names as the window takes them. Raises InputError if there are none."""
    try:
        return chosen_shelves(warehouse, text)
    except InputError:
        if not text.strip(" ,"):
            raise
    return shelves_named(warehouse, text)


def chosen_boxes(warehouse: Warehouse, selector: str) -> list[Box]:
    """In walking order. Raises InputError if there are none."""
    with faults_as_errors("--boxes", selector):
        found = select_boxes(warehouse, selector)
        if not found:
            raise Fault(f"no box matches {quoted(selector)}", selector, suggest(selector, warehouse.styles.names()))
    turns = walking_order(warehouse)
    return sorted(found, key=lambda box: turns[box.shelf])
