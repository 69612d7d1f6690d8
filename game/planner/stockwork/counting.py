"""A count: the sheet to fill in, how it differs from the plan, and the edit that makes the plan agree."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from game.core.english import counted
from game.planner import limits
from game.planner.faults import quoted
from game.planner.model import ORIENTATIONS, ORIGIN, Box, BoxRecord, Shelf, Warehouse
from game.planner.model.box import DEFAULT_PRIORITIES
from game.planner.model.edits import Add, Change, Edit, Move, Placing, Remove
from game.planner.model.geometry import DEFAULT_ORIENTATIONS, Option, volume
from game.planner.picture.runs import holding_shelves
from game.planner.placement.room import fill, settle
from game.planner.placement.rules import options_for
from game.planner.placement.stacking import Stacks, solid
from game.planner.reports.checklist import Checklist, Line, Stop, sketch
from game.planner.reports.formats import Cell
from game.planner.reports.wording import grouped, value_of
from game.planner.stockwork.catalogue import RECEIVED, SEEN_ON, Article, Catalogue, plain_tags
from game.planner.stockwork.entries import Entry, Flaw, Flawed, cartons_of, known_product
from game.planner.stockwork.taking import Picker

SHEET_COLUMNS = ("Shelf", "Product", "Description", "Expected", "Counted")
_RECEIVE_FIRST = "if it is a new product, receive it with its sizes and put it away"
_MOST_SHELFFULS = 2
"""Cartons of more volume than this are a slip, or pieces, and no fault of the plan's sizes."""


class Tally(NamedTuple):
    """One product on one shelf."""

    entries: list[Entry]
    shelf: Shelf
    product: Article
    boxes: Sequence[Box]
    """Those that the plan has there."""
    counted: int

    @property
    def expected(self) -> int:
        return len(self.boxes)

    @property
    def change(self) -> int:
        return self.counted - self.expected

    @property
    def text(self) -> str:
        return f"{self.shelf.name}: {self.product.name} from {self.expected:,} to {self.counted:,}"


class Count(NamedTuple):
    tallies: list[Tally]
    flaws: list[Flaw]
    notes: list[str]

    @property
    def differences(self) -> list[Tally]:
        return [tally for tally in self.tallies if tally.change]


class Correction(NamedTuple):
    edit: Edit | None
    flaws: list[Flaw]
    """For numbers that cannot be true. Then there is no edit."""
    doubts: Sequence[Flaw] = ()
    """What the user should know before making the edit."""


def products_on(shelf: Shelf) -> dict[str, list[Box]]:
    """By name, from left to right."""
    return grouped(sorted(shelf.boxes.values(), key=lambda box: box.offset), lambda box: box.name)


def expected_on(warehouse: Warehouse, shelves: Iterable[Shelf]) -> dict[Shelf, dict[str, list[Box]]]:
    """What a count should find. A waiting carton is still where it was last counted, until it is put away."""
    expected = {shelf: products_on(shelf) for shelf in shelves}
    pending = warehouse.pending_shelf
    for box in pending.boxes.values():
        if SEEN_ON in box.tags and (there := warehouse.shelves_called(value_of(box.tags, SEEN_ON))):
            if pending in expected:
                expected[pending][box.name].remove(box)
            expected.get(next(iter(there)), {}).setdefault(box.name, []).append(box)
    return {shelf: {name: boxes for name, boxes in own.items() if boxes} for shelf, own in expected.items()}


def count_sheet(warehouse: Warehouse, shelves: Sequence[Shelf]) -> Checklist:
    """As a spreadsheet it is a list that `compare_count` reads, once its last column is filled in."""
    stops = []
    rows: list[tuple[Cell, ...]] = []
    for shelf, products in expected_on(warehouse, shelves).items():
        lines, marks = [], dict[int, int]()
        for name, boxes in products.items():
            description = value_of(boxes[-1].tags, "description")
            rows.append((shelf.name, name, description, len(boxes), None))
            lines.append(Line(len(rows), name, "  ·  ".join(filter(None, (f"expected {len(boxes):,}", description)))))
            marks |= dict.fromkeys((box.id for box in boxes), len(rows))
        stops.append(
            Stop(
                shelf.name,
                tuple(lines) or (Line(0, "", "expected to be empty"),),
                sketch(shelf, marks) if marks else None,
            )
        )
    footnote = "Write the number of cartons in each box, and note anything else that stands there."
    summary = counted(len(shelves), "shelf", "shelves")
    return Checklist("Count sheet", summary, tuple(stops), SHEET_COLUMNS, tuple(rows), footnote, asks_numbers=True)


def compare_count(catalogue: Catalogue, entries: Iterable[Entry]) -> Count:
    """An entry with no number was not counted, and is left out. Those for one product on one shelf add up."""
    count, blanks = Count([], [], []), 0
    lines: list[tuple[Entry, Shelf, Article, int]] = []
    for entry in entries:
        if entry.is_blank:
            blanks += 1
            continue
        try:
            shelf, product = _shelf_of(catalogue, entry), known_product(catalogue, entry, count.notes, _RECEIVE_FIRST)
            lines.append((entry, shelf, product, cartons_of([entry], product, count.notes)))
        except Flawed as error:
            count.flaws.append(error.flaw)
    held = expected_on(catalogue.warehouse, {line[1] for line in lines})
    for (shelf, name), alike in grouped(lines, lambda line: (line[1], line[2].name)).items():
        total = sum(line[3] for line in alike)
        count.tallies.append(Tally([line[0] for line in alike], shelf, alike[0][2], held[shelf].get(name, ()), total))
        if len(alike) > 1:
            count.notes.append(f"{name} is listed {len(alike):,} times on {shelf.name}, which adds up to {total:,}")
    if blanks:
        count.notes.append(f"{counted(blanks, 'row has', 'rows have')} no number, and so nothing changes there")
    return count._replace(notes=list(dict.fromkeys(count.notes)))


def correct(catalogue: Catalogue, tallies: Sequence[Tally]) -> Correction:
    """What is missing goes first, which makes room for what was found."""
    warehouse, picker = catalogue.warehouse, Picker(catalogue.warehouse)
    missing: list[Box] = []
    for tally in (tally for tally in tallies if tally.change < 0):
        waiting = [box for box in tally.boxes if box.shelf is not tally.shelf]
        takes = picker.takes((box for box in tally.boxes if box.shelf is tally.shelf), catalogue.ages(tally.product))
        missing += islice(chain(waiting, (take.box for take in takes)), -tally.change)
    gone, strays = {box.id for box in missing}, grouped(missing, lambda box: box.name)
    changes: list[Change] = [Remove(tuple(box.id for box in missing))] if missing else []
    flaws: list[Flaw] = []
    doubts = list(_doubled(catalogue, tallies))
    for shelf, own in grouped((tally for tally in tallies if tally.change > 0), lambda tally: tally.shelf).items():
        found = [(tally, _found(tally, strays.get(tally.product.name, []))) for tally in own]
        stacks = Stacks(shelf) if shelf.id in holding_shelves(warehouse) else _settled(shelf, gone)
        more, lacking = _shelved(warehouse, shelf, stacks, found)
        if lacking and (tidied := _tidied(shelf, gone)):
            packed, still_lacking = _shelved(warehouse, shelf, tidied[0], found)
            if sum(left for _, left in still_lacking) < sum(left for _, left in lacking):
                more, lacking = [tidied[1], *packed], still_lacking
        changes += more
        for tally, left in lacking:
            (flaws if _is_impossible(tally) else doubts).append(_no_room(warehouse, tally, left))
    differences = [tally for tally in tallies if tally.change]
    if flaws or not differences:
        return Correction(None, flaws)
    notes = tuple(tally.text for tally in differences)
    return Correction(Edit(f"Count: {count_summary(differences)}", tuple(changes), notes), [], doubts)


def count_summary(differences: Sequence[Tally]) -> str:
    found, lost = (sum(max(sign * tally.change, 0) for tally in differences) for sign in (1, -1))
    parts = [f"{counted(number, 'carton')} {word}" for number, word in ((found, "found"), (lost, "missing")) if number]
    return " and ".join(parts) or "no differences"


def _shelf_of(catalogue: Catalogue, entry: Entry) -> Shelf:
    if shelf := catalogue.shelf(entry.shelf):
        return shelf
    if not entry.shelf:
        raise Flawed(Flaw(entry, "shelf", f"this does not say on which shelf {quoted(entry.name)} was counted"))
    meant = catalogue.near(entry.shelf, catalogue.warehouse.shelf_names.names())
    message = f"no shelf {quoted(entry.shelf)}" + f"; did you mean {quoted(meant)}?" * bool(meant)
    raise Flawed(Flaw(entry, "shelf", message, meant=meant))


def _doubled(catalogue: Catalogue, tallies: Sequence[Tally]) -> Iterator[Flaw]:
    """Cartons that someone put away without saying so are found on their shelf, and still wait in the plan."""
    heaps = [catalogue.warehouse.shelves[key] for key in sorted(holding_shelves(catalogue.warehouse))]
    waiting = expected_on(catalogue.warehouse, heaps)
    for name, own in grouped(tallies, lambda tally: tally.product.name).items():
        found = [tally for tally in own if tally.change > 0 and tally.shelf not in waiting]
        more = sum(tally.change for tally in own)
        for heap in heaps if found and more > 0 else ():
            if (number := len(waiting[heap].get(name, ()))) and all(tally.shelf is not heap for tally in own):
                message = f"{quoted(name)} is found on {found[0].shelf.name}, and {heap.name} still holds {number:,}"
                hint = f"if they are the same cartons, count {max(number - more, 0):,} on {heap.name} as well"
                yield Flaw(found[0].entries[0], "quantity", message, hint)


def _found(tally: Tally, strays: list[Box]) -> list[Add]:
    """Cartons that are missing from another shelf are taken to be these, and keep their lots and dates."""
    product, own = tally.product, strays[: tally.change]
    del strays[: tally.change]
    new = Add(product.style, product.content, product.size, 0, product.tags, product.allowed, is_found=True)
    adds = [
        replace(new, size=alike[0].size, count=len(alike), tags=_without_shelf(alike[0]))
        for alike in grouped(own, lambda box: (box.size, tuple(sorted(box.tags.items())))).values()
    ]
    if like := next((box for box in reversed(tally.shelf.boxes.values()) if box.name == product.name), None):
        day = {RECEIVED: value_of(like.tags, RECEIVED)} if RECEIVED in like.tags else {}
        new = replace(new, size=like.size, tags={**product.tags, **day})
    return adds + [replace(new, count=tally.change - len(own))] * (tally.change > len(own))


def _without_shelf(box: Box) -> dict[str, str]:
    return {key: value for key, value in plain_tags(box.tags).items() if key != SEEN_ON}


def _shelved(
    warehouse: Warehouse, shelf: Shelf, stacks: Stacks, found: Sequence[tuple[Tally, list[Add]]]
) -> tuple[list[Change], list[tuple[Tally, int]]]:
    """Also, for each tally that lacks room, how many of its cartons have to wait on the pending shelf."""
    changes: list[Change] = []
    lacking = []
    stacks.most_kg = math.inf
    for tally, adds in found:
        placed = [replace(add, places=_places(warehouse, shelf, stacks, add)) for add in adds]
        changes += [replace(add, count=len(add.places)) for add in placed if add.places]
        changes += [
            replace(add, count=add.count - len(add.places), tags={**add.tags, SEEN_ON: shelf.name}, places=())
            for add in placed
            if len(add.places) < add.count
        ]
        if left := tally.change - sum(len(add.places) for add in placed):
            lacking.append((tally, left))
    return changes, lacking


def _tidied(shelf: Shelf, gone: set[int]) -> tuple[Stacks, Move] | None:
    """The shelf packed from the back, for when its cartons cannot be standing where the plan has them."""
    stacks, boxes = Stacks(shelf), [box for box in shelf.boxes.values() if box.id not in gone]
    stacks.most_kg = math.inf
    room = fill(stacks, boxes, lambda box: (Option(box.orientation, most_depth=limits.BOXES_IN_A_ROW),), may_bury=True)
    return None if room.left else (stacks, Move(room.placings))


def _settled(shelf: Shelf, gone: set[int]) -> Stacks:
    room = settle(shelf, gone)
    stacks = Stacks.of(shelf, {*gone, *room.left, *(placing.box for placing in room.placings)})
    for placing in room.placings:
        stacks.add(solid(shelf.boxes[placing.box], placing.offset, placing.orientation))
    return stacks


def _places(warehouse: Warehouse, shelf: Shelf, stacks: Stacks, add: Add) -> tuple[Placing, ...]:
    """The cartons do stand there, so if the plan's rules find no place for them, the rules give way."""
    allowed = add.allowed or DEFAULT_ORIENTATIONS
    tags = {key: (value,) if value else () for key, value in add.tags.items()}
    model = BoxRecord(
        *(0, add.style, add.content, add.size, shelf.id, ORIGIN, allowed[0], allowed, not add.allowed, tags),
        *(DEFAULT_PRIORITIES, "", 0, 0),
    )
    ruled = options_for(warehouse, Box().assign(model, shelf), shelf)
    if shelf.id in holding_shelves(warehouse):
        return (Placing(0, shelf.id, ORIGIN, ruled[0].orientation),) * add.count
    deep = partial(Option, most_depth=limits.BOXES_IN_A_ROW)
    first = min(0, min(stacks.solids, default=0)) - 1
    # A number with a digit too many must not be tried carton by carton.
    most = min(add.count, int(volume(shelf.max) / volume(add.size)) + 1)
    waiting = [model._replace(id=first - number) for number in range(most)]
    best: tuple[Placing, ...] = ()
    for options in (ruled, [deep(option.orientation) for option in ruled], list(map(deep, ORIENTATIONS))):
        places = fill(stacks, waiting, partial(_always, options), may_bury=True).placings
        # Each try starts afresh, since a row at the front would shut the next try out of the back.
        for place in places:
            stacks.remove(place.box)
        best = max(best, places, key=len)
        if len(best) == add.count:
            break
    for place in best:
        stacks.add(solid(model._replace(id=place.box), place.offset, place.orientation))
    return best


def _always(options: Sequence[Option], _: BoxRecord) -> Sequence[Option]:
    return options


def _is_impossible(tally: Tally) -> bool:
    return tally.counted * volume(tally.product.size) > _MOST_SHELFFULS * volume(tally.shelf.max)


def _no_room(warehouse: Warehouse, tally: Tally, left: int) -> Flaw:
    room = f"{len(products_on(tally.shelf).get(tally.product.name, ())) + tally.change - left:,}"
    message = f"{tally.shelf.name} has room for {room} of {quoted(tally.product.name)}, not {tally.counted:,}"
    if not _is_impossible(tally):
        message += f", so the rest wait on {warehouse.pending_shelf.name}"
    hint = "check the number, which is in cartons, and the sizes of the product and the shelf"
    return Flaw(tally.entries[0], "quantity", message, hint)
