"""Finds the boxes and shelves that a selector names, and puts them in order."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from typing import Any, TypeVar

from game.planner.model import Box, Shelf, Warehouse
from game.planner.model.attributes import attribute
from game.planner.model.indexes import Item, NameIndex, TagIndex
from game.planner.syntax.accents import composed
from game.planner.syntax.patterns import Form
from game.planner.syntax.selectors import NO_LEVELS, Level, Selector, Simple, SortKey, parse_selector, parse_simple
from game.planner.syntax.text import integer

Key = tuple[tuple[int, Any], ...]
"""A box's key at one level. Each part is a rank and a value, so that whole numbers and texts can be compared."""
Keyed = tuple[Key, Key, Key, Box]
Entry = TypeVar("Entry")

_MISSING_TAG = "~~~~~~~~"
_SELECTORS_REMEMBERED = 500
_FEW = 200
"""With no more candidates than this, asking another index costs more than testing them."""
_MANY = 2_000
"""An index of tags has to be kept up, so after a search by name it is only asked to thin out this many."""


def select_boxes(warehouse: Warehouse, selector: Selector | str, *, ordered: bool = True) -> list[Box]:
    """The boxes that a selector such as `MUG#sale/A*^2` selects, in its order unless that does not matter."""
    if isinstance(selector, str):
        selector = parse_selector(_as_plans_spell_it(warehouse, selector))
    boxes = matching_boxes(warehouse, selector)
    if selector.levels is NO_LEVELS:
        return sorted(boxes, key=default_order) if ordered else boxes
    if any(level.keys or level.tail == "=" for level in selector.levels):
        return [entry[3] for entry in apply_ranges(keyed_boxes(warehouse, boxes, selector.levels), selector.levels)]
    boxes.sort(key=default_order)
    total, style, content = selector.levels
    if content.has_range:
        boxes = _cut_runs(boxes, content, lambda box: (box.style, box.content, box.priorities[:2]))
    if style.has_range:
        boxes = _cut_runs(boxes, style, lambda box: (box.style, box.priorities[0]))
    return boxes[_span(total)]


def _as_plans_spell_it(warehouse: Warehouse, text: str) -> str:
    return text if warehouse.dialect.follows_original else composed(text)


def default_order(box: Box) -> tuple[int, str, int, str, int, bool, int]:
    overall, in_style, in_content = box.priorities
    return overall, box.style, in_style, box.content, in_content, "@start" not in box.tags, box.id


def keyed_boxes(warehouse: Warehouse, boxes: Iterable[Box], levels: tuple[Level, Level, Level]) -> list[Keyed]:
    """The boxes with their three keys, sorted by those and then by the internal order."""
    total, style, content = levels
    keyed = [
        (
            level_key(warehouse, total, 0, box),
            level_key(warehouse, style, 1, box),
            level_key(warehouse, content, 2, box),
            box,
        )
        for box in sorted(boxes, key=attrgetter("style", "rank"))
    ]
    return sorted(keyed, key=itemgetter(0, 1, 2))


def level_key(warehouse: Warehouse, level: Level, depth: int, box: Box) -> Key:
    """Depth 0 is the total level, 1 the style level and 2 the content level."""
    head = written_key(warehouse, level.keys, box) if level.keys else ((0, box.priorities[depth]),)
    if level.tail == "=":
        return head
    if depth == 2:
        return *head, (0, "@start" not in box.tags), (0, box.id)
    return *head, (1, box.content if depth else box.style)


def written_key(warehouse: Warehouse, keys: Sequence[SortKey], box: Box) -> Key:
    return tuple(_comparable(_key_value(key, box, warehouse.dialect.slack), key.reverse) for key in keys)


def _key_value(key: SortKey, box: Box, slack: float) -> int | str:
    origin, name, evaluate = key.lookup
    if origin == "attribute":
        value = attribute(name, slack)(box)
        return value if isinstance(value, int) else evaluate((value,)) or ""
    text = evaluate(box.tags.get(name))
    number = None if text is None else integer(text)
    return _MISSING_TAG if text is None else text if number is None else number


def _comparable(value: int | str, reverse: bool) -> tuple[int, Any]:
    if isinstance(value, int):
        return 0, -value if reverse else value
    return (-1, (*(-ord(character) for character in value), 1)) if reverse else (1, value)


def apply_ranges(keyed: list[Keyed], levels: tuple[Level, Level, Level]) -> list[Keyed]:
    total, style, content = levels
    if content.has_range:
        keyed = _cut_runs(keyed, content, itemgetter(0, 1))
    if style.has_range:
        keyed = _cut_runs(keyed, style, itemgetter(0))
    return keyed[_span(total)]


def _span(level: Level) -> slice:
    return slice(max(0, (level.first or 1) - 1), level.last)


def _cut_runs(entries: list[Entry], level: Level, key: Callable[[Entry], object]) -> list[Entry]:
    span = _span(level)
    return [entry for _, run in groupby(entries, key) for entry in list(run)[span]]


def box_matches(warehouse: Warehouse, selector: Selector, box: Box) -> bool:
    """Whether a box passes a selector's names, tags and shelf. The number selector plays no part."""
    return box_is(warehouse, selector.boxes, box) and selector.shelves.matches(box.shelf.name, box.shelf.tags)


def box_is(warehouse: Warehouse, simple: Simple, box: Box) -> bool:
    whole_name = box.name if warehouse.dialect.whole_names else ""
    return simple.matches_name(box.style, whole_name) and simple.matches_tags(box.tags)


def matching_boxes(warehouse: Warehouse, selector: Selector) -> list[Box]:
    """The boxes that pass a selector's names, tags and shelf, in no particular order."""
    wanted, where = selector.boxes, selector.shelves
    by_name = _boxes_named(warehouse, wanted)
    groups: list[Mapping[int, Box]] = by_name if by_name is not None else [warehouse.boxes]
    if _count(groups) > _FEW and not where.takes_everything:
        on_shelves: list[Mapping[int, Box]] = [shelf.boxes for shelf in matching_shelves(warehouse, where)]
        groups = min(groups, on_shelves, key=_count)
    if by_name is None or _count(groups) > _MANY:
        groups = _narrowed_by_tags(warehouse.box_tags, wanted, groups)
    boxes = list(chain.from_iterable(group.values() for group in groups))
    if groups is by_name and not warehouse.dialect.whole_names:
        selector = selector._replace(boxes=Simple(tests=wanted.tests))
    return boxes_passing(warehouse, selector, boxes)


def boxes_passing(warehouse: Warehouse, selector: Selector, boxes: list[Box]) -> list[Box]:
    """Those of the boxes that `box_matches` accepts, in the same order."""
    wanted, where = selector.boxes, selector.shelves
    if not wanted.takes_any_name:
        boxes = _with_matching_names(boxes, wanted, warehouse.dialect.whole_names)
    for test in wanted.tests:
        boxes = test.passing(boxes)
    if not where.takes_everything:
        shelves = {shelf for shelf in {box.shelf for box in boxes} if where.matches(shelf.name, shelf.tags)}
        boxes = [box for box in boxes if box.shelf in shelves]
    return boxes


def _with_matching_names(boxes: list[Box], wanted: Simple, whole_names: bool) -> list[Box]:
    name_of = attrgetter("style", "content")
    names = {
        (style, content)
        for style, content in set(map(name_of, boxes))
        if wanted.matches_name(style, f"{style}-{content}" if whole_names and content else "")
    }
    return [box for box in boxes if name_of(box) in names]


def _boxes_named(warehouse: Warehouse, wanted: Simple) -> list[Mapping[int, Box]] | None:
    """The boxes of the styles that can match, or None if the index cannot tell."""
    if not wanted.names and wanted.negated:
        return []
    if not wanted.names or wanted.negated:
        return None
    if not warehouse.dialect.whole_names:
        return _named(warehouse.styles, wanted)
    styles = set()
    for pattern in wanted.names:
        prefix = pattern.prefix
        styles.update([prefix] if pattern.form is Form.EXACT else warehouse.styles.starting_with(prefix))
        styles.update(prefix[:place] for place, sign in enumerate(prefix) if sign == "-")
    return [warehouse.styles.groups[style] for style in sorted(styles) if style in warehouse.styles.groups]


def _named(index: NameIndex[Item], wanted: Simple) -> list[Mapping[int, Item]]:
    names: dict[str, None] = {}
    for pattern in wanted.names:
        if pattern.form is Form.EXACT:
            names[pattern.text] = None
        else:
            names.update(dict.fromkeys(filter(pattern.matches, index.starting_with(pattern.prefix))))
    return [index.groups[name] for name in names if name in index.groups]


def _narrowed_by_tags(
    index: TagIndex[Item], wanted: Simple, groups: list[Mapping[int, Item]]
) -> list[Mapping[int, Item]]:
    for test in wanted.tests:
        if test.key is not None and (count := _count(groups)) > _FEW and index.pays(test.key, count):
            by_values = index.groups(test.key)
            tagged = list(by_values.values()) if test.values is None else [by_values.get(test.values, {})]
            groups = min(groups, tagged, key=_count)
    return groups


def _count(groups: Iterable[Collection[int]]) -> int:
    return sum(map(len, groups))


def matching_shelves(warehouse: Warehouse, wanted: Simple) -> list[Shelf]:
    """The shelves that pass a simple selector, in no particular order."""
    if wanted.names and not wanted.negated:
        shelves = [shelf for group in _named(warehouse.shelf_names, wanted) for shelf in group.values()]
        return [shelf for shelf in shelves if wanted.matches_tags(shelf.tags)] if wanted.tests else shelves
    groups = _narrowed_by_tags(warehouse.shelf_tags, wanted, [warehouse.shelves])
    return [shelf for group in groups for shelf in group.values() if wanted.matches(shelf.name, shelf.tags)]


def named_shelves(warehouse: Warehouse, text: str) -> list[Shelf]:
    """The shelves that a simple selector such as `A*#top` selects, by name."""
    return list(remembered_shelves(warehouse, text))


def remembered_shelves(warehouse: Warehouse, text: str) -> tuple[Shelf, ...]:
    """As `named_shelves`, and the very same tuple until a shelf changes, so that a loop of moves finds them once."""
    known = warehouse.shelves_by_selector
    if text not in known:
        if len(known) >= _SELECTORS_REMEMBERED:
            known.clear()
        wanted = parse_simple(_as_plans_spell_it(warehouse, text))
        known[text] = tuple(sorted(matching_shelves(warehouse, wanted), key=attrgetter("name", "id")))
    return known[text]


def select_shelves(warehouse: Warehouse, selector: Selector | str) -> list[Shelf]:
    """The shelves that a `boxes/shelves` selector selects, in order of creation."""
    if isinstance(selector, str):
        selector = parse_selector(_as_plans_spell_it(warehouse, selector))
    wanted = selector.boxes
    shelves: Iterable[Shelf]
    if wanted.takes_everything:
        shelves = matching_shelves(warehouse, selector.shelves)
    elif wanted.negated and not wanted.names and not wanted.tests:
        shelves = [shelf for shelf in matching_shelves(warehouse, selector.shelves) if not shelf.boxes]
    elif warehouse.dialect.any_box_selects_shelf:
        shelves = {box.shelf for box in matching_boxes(warehouse, selector)}
    else:
        named = matching_boxes(warehouse, selector._replace(boxes=wanted._replace(tests=())))
        shelves = {box.shelf for box in named} - {box.shelf for box in named if not wanted.matches_tags(box.tags)}
    return sorted(shelves, key=attrgetter("id"))
