"""What differs between two states of a warehouse: which boxes came, left, moved or changed, and which shelves."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from game.core.english import counted
from game.planner.model import Box, Shelf, Tags, Vector, Warehouse, printed_tags
from game.planner.reports.formats import Cell, Table, render_table
from game.planner.reports.wording import exact_position, grouped, size_text, value_of

IDENTITY_TAG = "barcode"
_CANDIDATES_TRIED = 20  # keeps pairing linear on a pile of thousands of like boxes
_SIZE_TAGS = ("'l", "'w", "'h")
_SIZE_TOLERANCE = 0.011  # tagging a box can take a hundredth of a centimetre off its size


class BoxDifference(NamedTuple):
    before: Box
    after: Box

    @property
    def moved(self) -> bool:
        return place_of(self.before) != place_of(self.after)

    @property
    def resized(self) -> bool:
        return any(abs(a - b) > _SIZE_TOLERANCE for a, b in zip(self.before.size, self.after.size, strict=True))

    @property
    def tags_added(self) -> list[str]:
        return _only_in(self.after.tags, self.before.tags)

    @property
    def tags_removed(self) -> list[str]:
        return _only_in(self.before.tags, self.after.tags)


class ShelfChange(NamedTuple):
    before: Shelf
    after: Shelf


@dataclass(frozen=True)
class Comparison:
    """Each list is in shelf order. One box can be in `moved`, `retagged` and `resized`."""

    came: list[Box]
    left: list[Box]
    moved: list[BoxDifference]
    retagged: list[BoxDifference]
    resized: list[BoxDifference]
    shelves_added: list[Shelf]
    shelves_removed: list[Shelf]
    shelves_changed: list[ShelfChange]
    identity_tag: str = IDENTITY_TAG
    heaps: frozenset[str] = frozenset()
    """The names of the error and pending shelves, where no box is in another's way."""

    def __bool__(self) -> bool:
        return any(changes for changes in vars(self).values() if isinstance(changes, list))


def compare(old: Warehouse, new: Warehouse, *, by_id: bool, identity_tag: str = IDENTITY_TAG) -> Comparison:
    """Compare two steps of one run (`by_id`), or two plans, whose boxes are paired by likeness."""
    if by_id:
        pairs = [BoxDifference(box, new.boxes[number]) for number, box in old.boxes.items() if number in new.boxes]
    else:
        pairs = _pair_alike(list(old.boxes.values()), list(new.boxes.values()), identity_tag)
    before, after = {pair.before for pair in pairs}, {pair.after for pair in pairs}
    changes = sorted((pair for pair in pairs if _differs(*pair)), key=lambda pair: shelf_order(pair.before))
    old_shelves, new_shelves = _by_name(old), _by_name(new)
    kept = [ShelfChange(shelf, new_shelves[name]) for name, shelf in old_shelves.items() if name in new_shelves]
    return Comparison(
        came=sorted((box for box in new.boxes.values() if box not in after), key=shelf_order),
        left=sorted((box for box in old.boxes.values() if box not in before), key=shelf_order),
        moved=[change for change in changes if change.moved],
        retagged=[change for change in changes if change.tags_added or change.tags_removed],
        resized=[change for change in changes if change.resized],
        shelves_added=[shelf for name, shelf in new_shelves.items() if name not in old_shelves],
        shelves_removed=[shelf for name, shelf in old_shelves.items() if name not in new_shelves],
        shelves_changed=[change for change in kept if _shelf_text(change.before) != _shelf_text(change.after)],
        identity_tag=identity_tag,
        heaps=frozenset(shelf.name for each in (old, new) for shelf in islice(each.shelves.values(), 2)),
    )


def comparison_table(comparison: Comparison) -> Table:
    return Table(("change", "name", "before", "after"), list(_rows(comparison)))


def comparison_text(comparison: Comparison) -> str:
    if not comparison:
        return "No difference.\n"
    return f"{render_table(comparison_table(comparison), 'table')}\n{_summary(comparison)}.\n"


def _summary(comparison: Comparison) -> str:
    boxes = (
        *((comparison.came, "came"), (comparison.left, "left"), (comparison.moved, "moved")),
        *((comparison.retagged, "retagged"), (comparison.resized, "resized")),
    )
    shelves = (
        (comparison.shelves_added, "added"),
        (comparison.shelves_removed, "removed"),
        (comparison.shelves_changed, "changed"),
    )
    counts = [f"{counted(len(found), 'box', 'boxes')} {verb}" for found, verb in boxes if found]
    counts += [f"{counted(len(found), 'shelf', 'shelves')} {verb}" for found, verb in shelves if found]
    return ", ".join(counts)


def place_of(box: Box) -> tuple[str, Vector, str]:
    """Where a box is, to a tenth of a millimetre."""
    x, y, z = box.offset
    return box.shelf.name, (round(x, 2), round(y, 2), round(z, 2)), box.orientation


def shelf_order(box: Box) -> tuple[int, Vector, int]:
    return box.shelf.id, box.offset, box.id


def frozen_tags(box: Box) -> Hashable:
    return frozenset(box.tags.items())


def _differs(before: Box, after: Box) -> bool:
    return (before.shelf.name, before.offset, before.orientation, before.size, before.tags) != (
        (after.shelf.name, after.offset, after.orientation, after.size, after.tags)
    )


def _only_in(tags: Tags, other: Tags) -> list[str]:
    return printed_tags({key: tags[key] for key in tags if other.get(key) != tags[key] and key not in _SIZE_TAGS})


def _by_name(warehouse: Warehouse) -> dict[tuple[str, int], Shelf]:
    """Shelves by name and, since a name can repeat, by how many had it before."""
    seen: Counter[str] = Counter()
    shelves = {}
    for shelf in warehouse.shelves.values():
        shelves[shelf.name, seen[shelf.name]] = shelf
        seen[shelf.name] += 1
    return shelves


# Pairing the boxes of two plans


def _pair_alike(old: list[Box], new: list[Box], identity_tag: str) -> list[BoxDifference]:
    """Pair the boxes that are most surely the same first, so that as few as possible seem to have changed."""

    def may_be_same(before: Box, after: Box) -> bool:
        first, second = before.tags.get(identity_tag), after.tags.get(identity_tag)
        return not first or not second or first == second

    def agree(before: Box, after: Box) -> bool:
        return all(after.tags.get(key, values) == values for key, values in before.tags.items())

    passes: list[tuple[Callable[[Box], Hashable], Callable[[Box, Box], bool]]] = [
        (lambda box: (box.name, place_of(box), frozen_tags(box)), may_be_same),
        (lambda box: (box.style, box.tags.get(identity_tag) or box), may_be_same),
        (lambda box: (box.name, place_of(box)), agree),
        (lambda box: (box.name, box.shelf.name, frozen_tags(box)), may_be_same),
        (lambda box: (box.name, frozen_tags(box)), may_be_same),
        (lambda box: (box.name, place_of(box)), may_be_same),
        (lambda box: (box.name, box.shelf.name), agree),
        (lambda box: box.name, agree),
        (lambda box: (box.name, box.shelf.name), may_be_same),
        (lambda box: box.name, may_be_same),
    ]
    pairs: list[BoxDifference] = []
    for key, test in passes:
        found = list(_pair_by(key, test, old, new))
        paired = {box for pair in found for box in pair}
        old, new = [box for box in old if box not in paired], [box for box in new if box not in paired]
        pairs += found
    return pairs


def _pair_by(
    key: Callable[[Box], Hashable], test: Callable[[Box, Box], bool], old: Iterable[Box], new: Iterable[Box]
) -> Iterator[BoxDifference]:
    waiting = {name: deque(boxes) for name, boxes in grouped(new, key).items()}
    for before in old:
        candidates = waiting.get(key(before), deque())
        after = next((box for box in islice(candidates, _CANDIDATES_TRIED) if test(before, box)), None)
        if after:
            candidates.remove(after)
            yield BoxDifference(before, after)


# Wording


def _rows(comparison: Comparison) -> Iterator[tuple[Cell, ...]]:
    def name(box: Box) -> str:
        return f"{box.name} {value_of(box.tags, comparison.identity_tag)}".rstrip()

    yield from (("shelf added", shelf.name, "", _shelf_text(shelf)) for shelf in comparison.shelves_added)
    yield from (("shelf removed", shelf.name, _shelf_text(shelf), "") for shelf in comparison.shelves_removed)
    for before, after in comparison.shelves_changed:
        yield "shelf changed", after.name, _shelf_text(before), _shelf_text(after)
    yield from (("came", name(box), "", _place_text(box)) for box in comparison.came)
    yield from (("left", name(box), _place_text(box), "") for box in comparison.left)
    for change in comparison.moved:
        yield "moved", name(change.after), _place_text(change.before), _place_text(change.after)
    for change in comparison.resized:
        where = f"{name(change.after)} on {change.after.shelf.name}"
        yield "resized", where, size_text(change.before.size), size_text(change.after.size)
    for change in comparison.retagged:
        where = f"{name(change.after)} on {change.after.shelf.name}"
        yield "retagged", where, _tags_text(change.tags_removed), _tags_text(change.tags_added)


def _place_text(box: Box) -> str:
    return f"{box.shelf.name} {exact_position(box)}"


def _tags_text(tags: Iterable[str]) -> str:
    return "".join(f"#{tag}" for tag in tags)


def _shelf_text(shelf: Shelf) -> str:
    size = size_text(shelf.min) if shelf.min == shelf.max else f"{size_text(shelf.min)} to {size_text(shelf.max)}"
    bottom = f" at {shelf.bottom:g}" if shelf.bottom else ""
    return f"{size}{bottom} {shelf.type} {_tags_text(printed_tags(shelf.tags))}".rstrip()
