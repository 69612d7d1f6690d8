"""Which orientation rule applies to a box on a shelf."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.planner.model import Box, Shelf, Warehouse
from game.planner.model.geometry import ORIENTATIONS, Option, Rule
from game.planner.model.tags import WAYS
from game.planner.syntax.patterns import Form
from game.planner.syntax.selectors import Selector, parse_selector

Options = tuple[Option, ...]


class RuleFinder(NamedTuple):
    """A rule that takes precedence over the Orientations sections, wherever it gives one."""

    find: Callable[[Box, Shelf], Options | None]
    options: Options
    """All that it may give."""
    is_complete: bool = False
    """Whether it always gives some."""


_Numbered = tuple[int, Selector, Options]


class _Rulebook:
    """The rules, by the names that they spell out, so that a box is only tested against a few."""

    def __init__(self, rules: tuple[Rule, ...]) -> None:
        self.rules = rules
        self._by_name: dict[str, list[_Numbered]] = {}
        self._general: list[_Numbered] = []
        self._known: dict[tuple[str, str], list[_Numbered]] = {}
        for number, (text, options) in enumerate(rules):
            selector = parse_selector(text)
            names = selector.boxes.names
            if names and not selector.boxes.negated and all(name.form is Form.EXACT for name in names):
                for name in names:
                    self._by_name.setdefault(name.text, []).append((number, selector, options))
            else:
                self._general.append((number, selector, options))

    def concerning(self, style: str, whole_name: str) -> list[_Numbered]:
        if (style, whole_name) not in self._known:
            general = [rule for rule in self._general if rule[1].boxes.matches_name(style, whole_name)]
            found = general + self._by_name.get(style, []) + self._by_name.get(whole_name, [])
            self._known[style, whole_name] = sorted(found, key=lambda rule: rule[0])
        return self._known[style, whole_name]


_RULEBOOKS: WeakKeyDictionary[Warehouse, _Rulebook] = WeakKeyDictionary()


def options_for(warehouse: Warehouse, box: Box, shelf: Shelf, rule: RuleFinder | None = None) -> Options:
    """The first that exists of: the given rule, a line of an Orientations section, and the box's own list.

    A `@ways` tag replaces the orientations of the last two, and keeps their limits.
    """
    if rule and (options := rule.find(box, shelf)):
        return options
    options = _plans_options(warehouse, box, shelf)
    return _in_its_ways(box, options) if WAYS in box.tags else options


def possible_options(warehouse: Warehouse, box: Box, rule: RuleFinder | None, on_deadzones: bool) -> Options:
    """All that `options_for` may give, whatever the shelf."""
    if rule and rule.is_complete:
        return rule.options
    found = []
    for _, selector, options in _rules_concerning(warehouse, box):
        if selector.boxes.matches_tags(box.tags):
            found.append(options)
            if selector.shelves.takes_everything:
                break
    else:
        found.append(own_options(box.allowed))
        if on_deadzones and warehouse.dialect.deadzone_orientations:
            found.append(own_options(warehouse.dialect.deadzone_orientations))
    return (*(rule.options if rule else ()), *(each for options in found for each in _in_its_ways(box, options)))


def _in_its_ways(box: Box, options: Options) -> Options:
    if WAYS in box.tags and (ways := [way for way in ORIENTATIONS if way in "".join(box.tags[WAYS])]):
        return tuple(
            next((each for each in options if each.orientation == way), options[0])._replace(orientation=way)
            for way in ways
        )
    return options


def _plans_options(warehouse: Warehouse, box: Box, shelf: Shelf) -> Options:
    dialect = warehouse.dialect
    for _, selector, options in _rules_concerning(warehouse, box):
        if selector.boxes.matches_tags(box.tags) and selector.shelves.matches(shelf.name, shelf.tags):
            return options
    if box.default_allowed and dialect.deadzone_orientations and shelf.type == "deadzone":
        return own_options(dialect.deadzone_orientations)
    return own_options(box.allowed)


def _rules_concerning(warehouse: Warehouse, box: Box) -> list[_Numbered]:
    if not warehouse.rules:
        return []
    book = _RULEBOOKS.get(warehouse)
    if book is None or book.rules is not warehouse.rules:
        book = _RULEBOOKS[warehouse] = _Rulebook(warehouse.rules)
    return book.concerning(box.style, box.name if warehouse.dialect.whole_names else "")


def always(options: Options) -> RuleFinder:
    """The rule of a line, which holds for every box and shelf."""
    return RuleFinder(lambda box, shelf: options, options, is_complete=True)


@cache
def own_options(orientations: str) -> Options:
    return tuple(map(Option, dict.fromkeys(orientations or "^'")))
