"""The forms that add boxes, correct a product and set tags."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.core.english import counted
from game.planner.document.document import Effect
from game.planner.document.drags import room_on
from game.planner.document.facts import shown_tags
from game.planner.document.naming import is_heap
from game.planner.document.viewing import Viewing
from game.planner.faults import Fault
from game.planner.model import Box, Shelf, Vector
from game.planner.model.edits import Add, Change, Edit, Reshape, Tag
from game.planner.placement.rules import options_for
from game.planner.reports.wording import grouped, value_of
from game.planner.stockwork.catalogue import Article, Catalogue
from game.planner.stockwork.racks import plain_number
from game.planner.syntax.text import number
from game.planner.view.changing.form import EditForm, shared
from game.planner.view.forms import BadField, Field, MeasureField
from game.planner.view.part import SMALL_CONTROL, Screen
from game.planner.view.rows import LINE, TEXT, Row, RowList
from game.planner.view.sides import Sides
from game.ui.drawing.geometry import Rect, cut_top, inset
from game.ui.drawing.theme import S, Tone
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.widget import Widget

BOX_SIDES = ("Length", "Width", "Height")
WAYS_UP = {"Upright": "^'", "On its side": "=@", "On end": "|>"}
MOST_ADDED = 10_000
MOST_PIECES = 1_000_000


def title_of(boxes: Sequence[Box]) -> str:
    """For the title of an edit, which adds only ASCII to what the plan says already."""
    if len({box.name for box in boxes}) > 1:
        return counted(len(boxes), "box", "boxes")
    return f"{len(boxes):,} x {boxes[0].name}" if boxes[1:] else boxes[0].name


class AddForm(EditForm):
    """A product that the plan knows brings its sizes with it. What does not fit on the shelf waits on pending."""

    verb = "Add"

    def __init__(self, screen: Screen, viewing: Viewing, sides: Sides, shelf: Shelf, like: str = "") -> None:
        super().__init__(screen, viewing, sides, [shelf])
        self.title, self._shelf_id = f"Add boxes to {shelf.name}", shelf.id
        self._catalogue = Catalogue(viewing.warehouse.copy(), viewing.document.steps)
        self._known: Article | None = None
        self._name = Field("product", "Product", like, placeholder="Its name or barcode")
        self._count = Field("boxes", "Boxes", "1")
        self._sizes = [MeasureField(self.app, side.lower(), side, None) for side in BOX_SIDES]
        self._weight = MeasureField(self.app, "weight", "Weight of a box", None, "weight", placeholder="if known")
        self._description = Field("description", "Description", placeholder="if it has one")
        self._left, self._reason = 0, ""
        self.use(self._name, self._count, *self._sizes, self._weight, self._description)
        self._name.change = lambda _: self._look_up()
        self._look_up()
        screen.focus("boxes" if like else "product")

    def add_fields(self, rect: Rect) -> Rect:
        rect = self.add_line(rect, self._name, self._count, shares=(3, 1))
        rect = self.add_line(rect, *self._sizes)
        rect = self.add_line(rect, self._weight, self.units())
        return self.add_line(rect, self._description)

    def edit(self) -> Edit:
        name, count = self._name.words(), self._count.count(MOST_ADDED)
        if not (self._known or any(field.text for field in self._sizes)) and (near := self._near(name)):
            raise BadField(self._sizes[0], f"this product is new, so give its sizes. Or did you mean `{near}`?")
        length, width, height = (field.amount() for field in self._sizes)
        product = self._known or Article(name, "", (length, width, height))
        told = {"kg": _number_text(self._weight.optional()), "description": self._description.text.strip()}
        tags = {key: value for key, value in {**product.tags, **told}.items() if value or key not in told}
        add = Add(product.style, product.content, (length, width, height), count, tags, product.allowed)
        return Edit(f"Add {count:,} x {product.name}", tuple(self._placed(add)))

    def outcome(self, effect: Effect) -> tuple[str, Tone]:
        shelf, count = effect.after.shelves[self._shelf_id], self._count.count(MOST_ADDED)
        if is_heap(effect.after, shelf):
            return f"{counted(count, 'box', 'boxes')} will wait on {effect.after.pending_shelf.name}.", "good"
        if self._left:
            fitting = f"There is room for {count - self._left:,}" if self._left < count else "There is no room"
            return (
                f"{fitting}, so {counted(self._left, 'box', 'boxes')} will wait on pending: {self._reason}.",
                "warning",
            )
        return f"{'It fits' if count == 1 else f'All {count:,} fit'} on {shelf.name}.", "good"

    def _placed(self, add: Add) -> Iterator[Add]:
        warehouse = self.viewing.warehouse
        if is_heap(warehouse, warehouse.shelves[self._shelf_id]):
            yield add
            return
        after = self.viewing.document.preview(Edit("", (add,))).after
        new = [box for key, box in after.pending_shelf.boxes.items() if key not in warehouse.boxes]
        placings, left = room_on(after, new, after.shelves[self._shelf_id])
        self._left, self._reason = len(left), next((each.reason for each in left.values()), "")
        if placings:
            yield replace(add, count=len(placings), places=placings)
        if left:
            yield replace(add, count=len(left))

    def _near(self, name: str) -> str:
        return Catalogue(self.viewing.warehouse).near(name, self._catalogue.names)

    def _look_up(self) -> None:
        before, self._known = self._known, None
        with suppress(Fault):
            self._known = self._catalogue.find(self._name.text.strip(), loosely=False)
        if known := self._known:
            for field, side in zip(self._sizes, known.size, strict=True):
                field.fill(side)
            self._weight.fill(number(known.tags.get("kg", "")))
            self._description.set_text(known.description)
        elif before:
            # `MUG-1` was only passed on the way to `MUG-12`.
            for field in (*self._sizes, self._weight):
                field.fill(None)
            self._description.set_text("")
        self.changed()


class ProductForm(EditForm):
    """For every box of the selected products or, at a click, for the selected boxes alone."""

    def __init__(self, screen: Screen, viewing: Viewing, sides: Sides, boxes: Sequence[Box]) -> None:
        names = {box.name for box in boxes}
        every = [box for box in viewing.warehouse.boxes.values() if box.name in names]
        super().__init__(screen, viewing, sides, every)
        self._what = boxes[0].name if len(names) == 1 else counted(len(names), "product")
        self.title = f"Edit {self._what}"
        self._scopes = {"product": [box.id for box in every], "chosen": [box.id for box in boxes]}
        self._take_scope("product")

    @property
    def boxes(self) -> list[Box]:
        return [self.viewing.warehouse.boxes[key] for key in self._scopes[self._scope]]

    def add_fields(self, rect: Rect) -> Rect:
        every, chosen = map(len, self._scopes.values())
        if every > chosen:
            place, rect = cut_top(rect, SMALL_CONTROL, S)
            options = {
                "product": f"All {every:,} boxes",
                "chosen": f"Only {'this one' if chosen == 1 else f'these {chosen:,}'}",
            }
            self.screen.add(Choice("scope", options, self._scope, self._take_scope), place)
        rect = self.add_line(rect, self._description)
        rect = self.add_line(rect, *self._sizes)
        rect = self.add_line(rect, self._weight, self._pack, self.units(), shares=(1, 1, 1.25))
        ways = [
            Button(way, partial(self._toggle, way), icon="check" * (way in self._ways), selected=way in self._ways)
            for way in WAYS_UP
        ]
        return self.add_line(rect, *zip(("May stand", "", ""), ways, strict=True), shares=(1, 1.2, 1))

    def edit(self) -> Edit | None:
        boxes = self.boxes
        changes: list[Change] = []
        tags: dict[str, str | None] = {}
        if self._description.is_changed:
            tags["description"] = self._description.text.strip() or None
        if self._weight.is_changed:
            tags["kg"] = _number_text(self._weight.optional()) or None
        if self._pack.is_changed:
            tags["pack"] = str(self._pack.count(MOST_PIECES)) if self._pack.text.strip() else None
        if tags:
            changes.append(Tag(tuple(box.id for box in boxes), tags))
        if self._ways != self._first_ways:
            allowed = "".join(signs for way, signs in WAYS_UP.items() if way in self._ways)
            changes.append(Reshape(tuple(box.id for box in boxes), allowed=allowed))
        if any(field.is_changed for field in self._sizes):
            for size, alike in grouped(boxes, self._new_size).items():
                changes.append(Reshape(tuple(box.id for box in alike), size))
        return Edit(f"Correct {self._what}", tuple(changes)) if changes else None

    def _new_size(self, box: Box) -> Vector:
        sides = zip(self._sizes, box.size, strict=True)
        length, width, height = (field.amount() if field.is_changed else old for field, old in sides)
        return length, width, height

    def _toggle(self, way: str) -> None:
        if self._ways == {way}:
            self.app.toast("A box must stand some way up. Choose another way first.", "warning")
        else:
            self._ways ^= {way}
            self.changed()

    def _take_scope(self, scope: str) -> None:
        self._scope = scope
        boxes, app, warehouse = self.boxes, self.app, self.viewing.warehouse

        def tag_field(key: str, label: str, tip: str = "") -> Field:
            values = {value_of(box.tags, key) for box in boxes}
            return (
                Field(key, label, placeholder="mixed", tip=tip)
                if len(values) > 1
                else Field(key, label, values.pop(), tip=tip)
            )

        self._description = tag_field("description", "Description")
        self._pack = tag_field("pack", "Pieces", "How many pieces one box holds")
        self._sizes = [
            MeasureField(app, side.lower(), side, shared([box.size[axis] for box in boxes]), placeholder="mixed")
            for axis, side in enumerate(BOX_SIDES)
        ]
        weights = [number(value_of(box.tags, "kg")) for box in boxes]
        unknown = "mixed" if len(set(weights)) > 1 else "if known"
        self._weight = MeasureField(app, "weight", "Weight", shared(weights), "weight", placeholder=unknown)
        samples = {(box.name, box.shelf): box for box in boxes}.values()
        signs = {option.orientation for box in samples for option in options_for(warehouse, box, box.shelf)}
        self._ways = self._first_ways = frozenset(way for way, own in WAYS_UP.items() if signs & set(own))
        self.use(self._description, *self._sizes, self._weight, self._pack)
        self.changed()


class TagForm(EditForm):
    verb = "Tag"

    def __init__(self, screen: Screen, viewing: Viewing, sides: Sides, boxes: Sequence[Box]) -> None:
        super().__init__(screen, viewing, sides, boxes)
        self._ids, self._what = tuple(box.id for box in boxes), title_of(boxes)
        self.title = f"Tag {boxes[0].name if len(boxes) == 1 else counted(len(boxes), 'box', 'boxes')}"
        self._key = Field("tag", "Tag", placeholder="such as fragile or lot")
        self._value = Field("value", "Value", placeholder="if it needs one")
        self.use(self._key, self._value)
        self._present = Counter((key, value_of(box.tags, key)) for box in boxes for key in shown_tags(box.tags))
        self.list = RowList("tags", self._describe, height=LINE, select=self._take).show(list(self._present))

    @property
    def _name(self) -> str:
        return self._key.text.strip().removeprefix("#")

    def add_fields(self, rect: Rect) -> Rect:
        advice = "A tag marks boxes for a search, a colour or a report."
        rect = self.screen.add_text(
            advice + " Click one to change it or take it off." * bool(self._present), rect, TEXT
        )
        rect = self.add_line(rect, self._key, self._value)
        if self._present:
            place, rect = cut_top(rect, min(self.list.content_height, rect.h - 3 * LINE), S)
            self.screen.add(self.list, inset(place, -6, 0))
        return rect

    def other_buttons(self) -> Sequence[Widget]:
        absent = "" if any(key == self._name for key, _ in self._present) else "Choose a tag that they have"
        edit = Edit(f"Take {self._name} off {self._what}", (Tag(self._ids, {self._name: None}),))
        return [Button("Take off", partial(self.make, edit), kind="quiet", disabled=absent), *super().other_buttons()]

    def edit(self) -> Edit | None:
        key, _, value = self._name.partition("=")
        key, value = key.strip(), self._value.text.strip() or value.strip()
        if not self._name or self._present[key, value] == len(self._ids):
            return None
        return Edit(f"Tag {self._what} {key}{f'={value}' * bool(value)}", (Tag(self._ids, {key: value}),))

    def outcome(self, effect: Effect) -> tuple[str, Tone]:
        return f"Searching for #{self._name.partition('=')[0]} will find {'them' if self._ids[1:] else 'it'}.", "good"

    def _describe(self, tag: tuple[str, str]) -> Row:
        share = f"{self._present[tag]:,} of {len(self._ids):,}" if self._present[tag] < len(self._ids) else ""
        return Row(": ".join(filter(None, tag)), share, icon="tag")

    def _take(self, tag: tuple[str, str]) -> None:
        self._key.set_text(tag[0])
        self._value.set_text(tag[1])
        self.changed()


def _number_text(amount: float | None) -> str:
    return "" if amount is None else plain_number(amount)
