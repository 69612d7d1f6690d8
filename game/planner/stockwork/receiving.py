"""A delivery: its cartons join the pending shelf."""

import datetime
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.english import counted, listed
from game.planner import limits
from game.planner.faults import quoted
from game.planner.model.edits import Add, Edit
from game.planner.reports.measures import METRIC, Unit
from game.planner.reports.wording import grouped
from game.planner.stockwork.catalogue import RECEIVED, Article, Catalogue
from game.planner.stockwork.entries import (
    Entry,
    Flaw,
    Flawed,
    cartons_of,
    found_product,
    known_product,
    with_same_barcode,
)
from game.planner.stockwork.receipts import Batch, Receipt, receipt_for

NEEDS_SIZES = "a new product needs its length, width and height"
_SAME_SIZE = 0.5
_LOOKALIKES = str.maketrans("oil", "011", " -_")
_STYLE_LENGTH = 8
_MOST_NAMED = 3
_LONGEST_NAME = 1_000


class Arrival(NamedTuple):
    entry: Entry
    product: Article
    cartons: int
    is_new: bool


class Delivery(NamedTuple):
    arrivals: list[Arrival]
    flaws: list[Flaw]
    notes: list[str]
    today: datetime.date

    @property
    def cartons(self) -> int:
        return sum(arrival.cartons for arrival in self.arrivals)

    @property
    def summary(self) -> str:
        products = {arrival.product.name: arrival.is_new for arrival in self.arrivals if arrival.cartons}
        new = f" ({sum(products.values()):,} new)" * any(products.values())
        return f"{counted(self.cartons, 'carton')} of {counted(len(products), 'product')}{new}"

    @property
    def receipts(self) -> list[Receipt]:
        brought = (arrival for arrival in self.arrivals if arrival.cartons)
        return [
            receipt_for("delivery", batch, ((each.product.name, each.cartons) for each in arrivals), self.today)
            for batch, arrivals in grouped(brought, lambda arrival: arrival.entry.batch).items()
        ]

    def edit(self) -> Edit | None:
        day = {RECEIVED: self.today.isoformat()}
        brought = (arrival for arrival in self.arrivals if arrival.cartons)
        # A scanner's list has a row for each carton.
        alike = grouped(brought, lambda each: _facts(each.product))
        totals = ((own[0].product, sum(each.cartons for each in own)) for own in alike.values())
        adds = tuple(
            Add(product.style, product.content, product.size, cartons, {**day, **product.tags}, product.allowed)
            for product, cartons in totals
        )
        return Edit(f"Receive {self.summary}", adds, tuple(map(str, self.receipts))) if adds else None


def receive(
    catalogue: Catalogue, entries: Sequence[Entry], today: datetime.date, unit: Unit = METRIC.length
) -> Delivery:
    delivery, room = Delivery([], [], [], today), limits.BOXES - len(catalogue.warehouse.boxes)
    sized = {entry.name.casefold(): entry for entry in reversed(entries) if entry.size}
    lookalikes = {name.casefold().translate(_LOOKALIKES): name for name in catalogue.names} if sized else {}
    loose: dict[tuple[Batch | None, str, int | None], tuple[int, list[str]]] = {}
    for entry in entries:
        try:
            product, is_new = _product(catalogue, entry, sized.get(entry.name.casefold()), delivery.notes, unit)
            cartons = cartons_of([entry], product, [])
            if entry.cartons is None and entry.pieces:
                # These first fill the last carton of the rows above.
                key, notes = (entry.batch, product.name, product.pack), list[str]()
                above = loose.get(key, (0, []))[0]
                cartons = cartons_of([replace(entry, pieces=above + entry.pieces)], product, notes)
                cartons -= cartons_of([replace(entry, pieces=above)], product, [])
                loose[key] = above + entry.pieces, notes
            if cartons > room:
                raise Flawed(Flaw(entry, "quantity", f"a plan may have at most {limits.BOXES:,} boxes"))
        except Flawed as error:
            # A line that brings nothing, such as a back order, needs no sizes.
            if entry.cartons or entry.pieces:
                delivery.flaws.append(error.flaw)
            continue
        room -= cartons
        delivery.arrivals.append(Arrival(entry, product, cartons, is_new))
        lookalike = lookalikes.get(entry.name.casefold().translate(_LOOKALIKES))
        if is_new and (twin := with_same_barcode(catalogue, entry) or lookalike):
            delivery.notes.append(f"{quoted(entry.name)} is taken for a new product; did you mean {quoted(twin)}?")
    delivery.notes.extend(note for _, notes in loose.values() for note in notes)
    if blanks := [quoted(entry.name) for entry in entries if entry.is_blank]:
        names = listed([*blanks[:_MOST_NAMED], *["others"] * (len(blanks) > _MOST_NAMED)])
        delivery.notes.append(f"nothing is received on {counted(len(blanks), 'row')} with no quantity: {names}")
    return delivery._replace(notes=list(dict.fromkeys(delivery.notes)))


def _product(
    catalogue: Catalogue, entry: Entry, sized: Entry | None, notes: list[str], unit: Unit
) -> tuple[Article, bool]:
    """What the list says comes before what the plan knows. `sized` is a row of this name that gives sizes."""
    known = found_product(catalogue, sized or entry, notes)
    if known:
        product = known
    elif len(entry.name) > _LONGEST_NAME:
        raise Flawed(Flaw(entry, "name", f"the name of a product may have at most {_LONGEST_NAME:,} characters"))
    elif sized and sized.size:
        product = Article(*_style_and_content(sized), sized.size, sized.tags, sized.allowed)
    else:
        product = known_product(catalogue, entry, notes, NEEDS_SIZES)
    if known and entry.size and math.dist(entry.size, known.size) > _SAME_SIZE:
        now, before = unit.size_text(entry.size), unit.size_text(known.size)
        notes.append(f"{known.name}: these cartons are {now}; the last were {before}")
    tags = {**product.tags, **entry.tags, **({"pack": str(entry.pack)} if entry.pack else {})}
    size, allowed = entry.size or product.size, entry.allowed or product.allowed
    return product._replace(size=size, tags=tags, allowed=allowed), not known


def _facts(product: Article) -> tuple[object, ...]:
    return product.style, product.content, product.size, frozenset(product.tags.items()), product.allowed


def _style_and_content(entry: Entry) -> tuple[str, str]:
    """As a stock list's name is cut, so that selectors find the new cartons like any others."""
    name = entry.name
    content = entry.content or (name[_STYLE_LENGTH + 1 :] if name[_STYLE_LENGTH:].startswith("-") else "")
    return (name.removesuffix(f"-{content}") if content else name), content
