"""Edits: lines that name boxes by product and shelf, and give each its exact place.

No line depends on how many other boxes there are, so one whose boxes are gone warns and shifts nothing else.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter

from game.core.english import counted
from game.planner.engine.context import Context
from game.planner.engine.tagging import SIZE_KEYS, first_tags, order_of, retag
from game.planner.faults import quoted
from game.planner.model import ORIENTATIONS, ORIGIN, Box, Product, Shelf, Tags, Vector, Warehouse
from game.planner.model.box import DEFAULT_PRIORITIES
from game.planner.model.geometry import DEFAULT_ORIENTATIONS, TOLERANCE
from game.planner.model.tags import WAYS
from game.planner.placement.overlaps import overlapping_pairs
from game.planner.syntax.plan import Section
from game.planner.syntax.sentences import (
    Block,
    Form,
    Sentence,
    Word,
    parse_block,
    parse_count,
    parse_sentence,
    parse_size,
    parse_tag,
)

_NAMING = ("content", "size", "having", "each")
FORMS = {
    "move": Form("move 2 MUG from pending to A1 at ^0,0,0*2x1x1", 2, ("from", "to"), (*_NAMING, "from at", "to at")),
    "add": Form("add 2 MUG size 40x30x20 to pending", 2, ("size", "to"), ("content", "to at", "with")),
    "remove": Form("remove 1 MUG from A1 at ^40,0,0", 2, ("from",), (*_NAMING, "from at")),
    "tag": Form("tag 2 MUG on A1 with fragile kg=4 -new", 2, ("on", "with"), (*_NAMING, "on at")),
    "resize": Form("resize 2 MUG on A1 as 40x30x25", 2, ("on", "as"), (*_NAMING, "on at")),
}
# Tagging a box cuts its sides to hundredths, which a long row of them adds up.
SAME_PLACE = 0.5
SAME_SIDE = 0.011
TagWords = list[tuple[str, str | None]]


def run_edits(section: Section, context: Context) -> None:
    run = _Edits(context)
    context.each(((row, text) for row, (_, text) in enumerate(section.lines)), run.run_line)
    if context.warns:
        run.warn_of_clashes()


def boxes_called(warehouse: Warehouse, name: str, shelves: Iterable[Shelf]) -> list[Box]:
    """The boxes with this whole name on those shelves: first those in a heap, then by arrival."""
    styles = [name, *(name[:place] for place, sign in enumerate(name) if sign == "-")]
    groups, wanted = [warehouse.styles.groups.get(style, {}) for style in styles], set(shelves)
    if sum(map(len, groups)) > sum(len(shelf.boxes) for shelf in wanted):
        groups = [shelf.boxes for shelf in wanted]
    boxes = [box for group in groups for box in group.values() if box.shelf in wanted and box.name == name]
    return sorted(boxes, key=lambda box: (box.offset != ORIGIN, box.arrival))


def tag_value(tags: Tags, key: str) -> str | None:
    return ";".join(tags[key]) if key in tags else None


def changed_tags(tags: Tags, changes: TagWords) -> dict[str, tuple[str, ...]]:
    changed = dict(tags)
    for key, value in changes:
        if value is None:
            changed.pop(key, None)
        else:
            changed[key] = (value,) if value else ()
    return changed


class _Edits:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._warehouse = context.warehouse
        self._unstocked_before = context.warehouse.unstocked
        self._named: set[int] = set()
        """A section names each box once, so that no line takes what an earlier one has just made look alike."""
        self._placed: dict[Box, int] = {}
        """With the row that did it."""

    def run_line(self, line: str) -> None:
        sentence = parse_sentence(line, FORMS)
        verbs = {"move": self._move, "add": self._add, "remove": self._remove, "tag": self._tag, "resize": self._resize}
        verbs[sentence.verb.text](sentence, parse_count(sentence.subjects[0]))

    def warn_of_clashes(self) -> None:
        """A place that was free when the line was written may not be so after the plan above it has changed."""
        warehouse, clashes = self._warehouse, dict[int, str]()
        for shelf in {box.shelf for box in self._placed} - {warehouse.error_shelf, warehouse.pending_shelf}:
            for box, other in chain.from_iterable(
                (pair, pair[::-1]) for pair in overlapping_pairs(shelf.boxes.values())
            ):
                if box in self._placed:
                    clashes[self._placed[box]] = f"{quoted(box.name)} now overlaps {quoted(other.name)} on {shelf.name}"
            for box in self._placed.keys() & shelf.boxes.values():
                if any(far > most + TOLERANCE for far, most in zip(box.far, shelf.max, strict=True)):
                    clashes[self._placed[box]] = f"{quoted(box.name)} now sticks out of {shelf.name}"
        for row, message in sorted(clashes.items()):
            self._context.at_row(row)
            self._context.warn(message, hint="move the box again, or correct this line", code="clash")

    def _move(self, sentence: Sentence, count: int) -> None:
        blocks = _blocks(sentence, "to", count)
        shelf = self._shelf(sentence.one("to"), "so the boxes stay where they are")
        boxes = self._take(sentence, "from", count) if shelf else []
        model = next(filter(None, boxes), None)
        if shelf and model:
            for box, (offset, orientation) in zip(boxes, _places(blocks, model.size), strict=False):
                if box:
                    self._warehouse.place(box, shelf, offset, orientation or box.orientation)
                    self._placed[box] = self._context.row

    def _add(self, sentence: Sentence, count: int) -> None:
        warehouse, name = self._warehouse, sentence.subjects[1].text
        size, blocks = parse_size(sentence.one("size")), _blocks(sentence, "to", count)
        content = sentence.one("content").text if "content" in sentence.clauses else ""
        if content and not name.endswith(f"-{content}"):
            raise sentence.one("content").fault(f"{quoted(name)} does not end in {quoted('-' + content)}")
        tags = first_tags(content, size, changed_tags({}, _tag_changes(sentence)))
        warehouse.check_room_for(count)
        shelf = self._shelf(sentence.one("to"), "so the boxes wait on the pending shelf")
        style, ways = name.removesuffix(f"-{content}") if content else name, tag_value(tags, WAYS)
        allowed = ways or DEFAULT_ORIENTATIONS
        if count == 0:
            if warehouse.unstocked is self._unstocked_before:  # which is kept, to go back to
                warehouse.unstocked = dict(warehouse.unstocked)
            warehouse.list_unstocked(Product(style, content, size, tags, allowed))
        for _, (offset, orientation) in zip(range(count), _places(blocks if shelf else [], size), strict=False):
            box = warehouse.add_box(
                *(style, content, size, tags, shelf or warehouse.pending_shelf, orientation or allowed[0], offset),
                *(allowed, not ways, *order_of(tags, DEFAULT_PRIORITIES)),
            )
            self._placed[box] = self._context.row

    def _remove(self, sentence: Sentence, count: int) -> None:
        for box in filter(None, self._take(sentence, "from", count)):
            self._placed.pop(box, None)
            self._warehouse.remove_box(box)

    def _tag(self, sentence: Sentence, count: int) -> None:
        changes = _tag_changes(sentence)
        for box in filter(None, self._take(sentence, "on", count)):
            tags = changed_tags(box.tags, changes)
            # The other sections read the size from the tags again, which would shave a side of 34.3 to 34.29.
            if any(key.startswith(("'", "@")) and key != WAYS for key, _ in changes):
                retag(self._context, box, tags)
            else:
                self._warehouse.set_tags(box, tags)
            if WAYS in dict(changes):
                ways = tag_value(tags, WAYS)
                self._warehouse.amend(box, allowed=ways or DEFAULT_ORIENTATIONS, default_allowed=not ways)

    def _resize(self, sentence: Sentence, count: int) -> None:
        size = parse_size(sentence.one("as"))
        for box in filter(None, self._take(sentence, "on", count)):
            self._warehouse.resize_box(box, size)
            fresh = first_tags(box.content, size, {})
            self._warehouse.set_tags(box, {**box.tags, **{key: fresh[key] for key in SIZE_KEYS}})

    def _shelf(self, word: Word, consequence: str) -> Shelf | None:
        for shelf in self._warehouse.shelves_called(word.text):
            return shelf
        self._context.caution(f"there is no shelf {quoted(word.text)}, {consequence}", code="gone", span=word.span)
        return None

    def _take(self, sentence: Sentence, keyword: str, count: int) -> list[Box | None]:
        """The boxes that the line names, with None for each that is gone."""
        product, source = sentence.subjects[1], sentence.one(keyword)
        found = boxes_called(self._warehouse, product.text, self._warehouse.shelves_called(source.text))
        found = _described(sentence, [box for box in found if box.id not in self._named])
        blocks = _blocks(sentence, keyword, count)
        boxes: list[Box | None]
        if "each" in sentence.clauses:
            key, *values = sentence.clauses["each"]
            if len(values) != count:
                raise key.fault(f"this line names {counted(count, 'box', 'boxes')}, but lists {len(values):,}")
            by_value = {tag_value(box.tags, key.text): box for box in reversed(found)}
            boxes = [by_value.pop(value.text, None) for value in values]
        elif found and any(block.total for block in blocks):
            boxes = [*self._standing_at(found, blocks, product)]
        else:
            boxes = [*found[:count]]
        taken = {box.id for box in boxes if box}
        self._named |= taken
        if len(taken) < count:
            what = f"no {quoted(product.text)}" if not taken else f"only {len(taken):,} of these {count:,} boxes"
            hint = "the plan above has changed since this line was written; the other boxes keep their places"
            self._context.caution(f"{source.text} holds {what} at this point", "", hint, "gone", product.span)
        return boxes

    def _standing_at(self, found: list[Box], blocks: list[Block], product: Word) -> list[Box]:
        """Others like them stand in for those that are not at their places, the topmost first."""
        left = dict.fromkeys(found)
        by_place = {_rounded(box.offset): box for box in reversed(found)}
        boxes, missed = [], 0
        for offset, _ in _places(blocks, found[0].size):
            box = by_place.pop(_rounded(offset), None)
            if box not in left:
                box = next((box for box in left if math.dist(box.offset, offset) <= SAME_PLACE), None)
            if box:
                boxes.append(box)
                del left[box]
            else:
                missed += 1
        others = sorted(left, key=attrgetter("arrival"), reverse=True)[:missed]
        if others:
            message = f"{quoted(product.text)} no longer stands at this place, so another on that shelf is taken"
            self._context.caution(message, code="stand-in", span=product.span)
        return boxes + others


def _described(sentence: Sentence, boxes: list[Box]) -> list[Box]:
    if "content" in sentence.clauses:
        boxes = [box for box in boxes if box.content == sentence.one("content").text]
    if "size" in sentence.clauses:
        size = parse_size(sentence.one("size"))
        exact = [box for box in boxes if math.dist(box.size, size) <= TOLERANCE]
        boxes = exact or [box for box in boxes if math.dist(box.size, size) <= SAME_SIDE * math.sqrt(3)]
    for key, value in map(parse_tag, sentence.many("having")):
        boxes = [box for box in boxes if tag_value(box.tags, key) == value]
    return boxes


def _blocks(sentence: Sentence, keyword: str, count: int) -> list[Block]:
    words = sentence.many(f"{keyword} at")
    blocks = list(map(parse_block, words))
    if len(words) == 1 and words[0].text in ORIENTATIONS:
        return [blocks[0]._replace(counts=(0, 0, 0))]
    if blocks and (total := sum(block.total for block in blocks)) != count:
        raise words[0].fault(f"this line names {counted(count, 'box', 'boxes')}, but gives {counted(total, 'place')}")
    return blocks


def _places(blocks: list[Block], size: Vector) -> Iterator[tuple[Vector, str]]:
    """With no block, or just an orientation, the boxes lie in a heap in the corner."""
    for block in blocks:
        yield from ((offset, block.orientation) for offset in block.offsets(size))
    while not any(block.total for block in blocks):
        yield ORIGIN, blocks[0].orientation if blocks else ""


def _tag_changes(sentence: Sentence) -> TagWords:
    changes = {word: parse_tag(word) for word in sentence.many("with")}
    for word, (key, value) in changes.items():
        if key == WAYS and value is not None and (not value or value.strip(ORIENTATIONS)):
            raise word.fault(f"`{WAYS}` takes orientations", f"they are {' '.join(ORIENTATIONS)}")
    return list(changes.values())


def _rounded(offset: Vector) -> Vector:
    return round(offset[0], 2), round(offset[1], 2), round(offset[2], 2)
