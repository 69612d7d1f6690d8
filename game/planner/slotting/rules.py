"""The user's own rules, which the plan keeps as tags: `pinned` on a box, `home-for` and `not-for` on a shelf.

The values of the last two are selectors of boxes. Being on the shelves, they also hold for deliveries still to come.
"""

from collections.abc import Iterable

from game.core.problems import suggest
from game.planner.engine.selection import box_is
from game.planner.faults import Fault, quoted
from game.planner.model import Box, Shelf, Warehouse
from game.planner.model.edits import ChangeRacks, ShelfChange, Tag
from game.planner.syntax.selectors import parse_simple

PINNED = "pinned"
HOME_FOR = "home-for"
NOT_FOR = "not-for"


class Zones:
    """Which shelves the rules leave to which boxes."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._rules = rules_of(warehouse)
        self._selectors = [*dict.fromkeys(selector for _, selector in self._rules)]
        self._barred: dict[tuple[str, ...], frozenset[int]] = {}

    def concerning(self, box: Box) -> tuple[str, ...]:
        """The selectors that match the box."""
        return tuple(each for each in self._selectors if box_is(self._warehouse, parse_simple(each), box))

    def barred(self, box: Box) -> frozenset[int]:
        """The shelves that it may not go to. A box with several homes may use any of them."""
        selectors = self.concerning(box)
        if selectors not in self._barred:
            homes, bans = (
                {shelf.id for each in selectors for shelf in self._rules.get((key, each), ())}
                for key in (HOME_FOR, NOT_FOR)
            )
            self._barred[selectors] = frozenset(bans | (self._warehouse.shelves.keys() - homes if homes else set()))
        return self._barred[selectors]


def selectors_on(shelf: Shelf, key: str) -> list[str]:
    return [selector for value in shelf.tags.get(key, ()) for selector in value.split(";") if selector]


def zoning(key: str, selector: str, shelves: Iterable[Shelf]) -> ChangeRacks:
    """The change that adds a rule to these shelves."""
    return ChangeRacks(
        changed=tuple(
            ShelfChange(shelf.id, tags={key: ";".join([*selectors_on(shelf, key), selector])})
            for shelf in shelves
            if selector not in selectors_on(shelf, key)
        )
    )


def dropping(warehouse: Warehouse, selector: str, keys: Iterable[str] = (HOME_FOR, NOT_FOR)) -> ChangeRacks:
    """The change that takes a selector's rules off every shelf. Raises Fault if it has none."""
    changes = []
    for shelf in warehouse.shelves.values():
        tags = {
            key: ";".join(each for each in selectors_on(shelf, key) if each != selector) or None
            for key in keys
            if selector in selectors_on(shelf, key)
        }
        changes += [ShelfChange(shelf.id, tags=tags)] * bool(tags)
    if not changes:
        hint = suggest(selector, [selector for _, selector in rules_of(warehouse)])
        raise Fault(f"no shelf has a rule for {quoted(selector)}", selector, hint)
    return ChangeRacks(changed=tuple(changes))


def rules_of(warehouse: Warehouse) -> dict[tuple[str, str], list[Shelf]]:
    """The shelves of each rule, by its tag and selector."""
    rules: dict[tuple[str, str], list[Shelf]] = {}
    for shelf in warehouse.shelves.values():
        for key in (HOME_FOR, NOT_FOR):
            for selector in selectors_on(shelf, key):
                rules.setdefault((key, selector), []).append(shelf)
    return rules


def pinning(boxes: Iterable[Box], *, holds: bool = True) -> Tag:
    return Tag(tuple(box.id for box in boxes if (PINNED in box.tags) != holds), {PINNED: "" if holds else None})
