"""The lines of a delivery, an order or a count, and what each comes to: so many cartons of a product."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from pathlib import PurePath
from typing import NamedTuple

from game.core.english import counted
from game.core.problems import InputError, Problem
from game.core.running.locales import readable
from game.planner import limits
from game.planner.faults import Fault, quoted
from game.planner.lists.fitting import respelt_shelves
from game.planner.lists.listing import Item, Listing
from game.planner.model import Vector, Warehouse
from game.planner.reports.wording import grouped
from game.planner.stockwork.catalogue import Article, Catalogue
from game.planner.stockwork.receipts import Batch, digest_of
from game.planner.syntax.rules import rule_orientations

Blame = Callable[[str, str, str], Problem]
"""Makes a problem at a row's cell, from what its column means, a message and a hint."""


@dataclass(frozen=True, eq=False)
class Entry:
    """A row of a list, or a line that was typed or scanned."""

    name: str
    cartons: int | None = None
    pieces: int | None = None
    pack: int | None = None
    content: str = ""
    """The end of the name, if the list gives it as the variant."""
    shelf: str = ""
    size: Vector | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    allowed: str = ""
    batch: Batch | None = None
    """None for a line that was typed or scanned."""
    blame: Blame | None = None

    @property
    def is_blank(self) -> bool:
        return self.cartons is None and self.pieces is None


class Flaw(NamedTuple):
    """Why an entry cannot be used."""

    entry: Entry
    column: str
    message: str
    hint: str = ""
    meant: str = ""
    """The name that was probably meant in that column."""

    def problem(self) -> Problem:
        if self.entry.blame:
            return self.entry.blame(self.column, self.message, self.hint)
        return Problem("<list>", 1, 1, self.message, self.hint)


class Flawed(Exception):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.message)
        self.flaw = flaw


def entries_of(listing: Listing, warehouse: Warehouse) -> list[Entry]:
    """Raises InputError."""
    file = readable(PurePath(listing.file).name)
    # An order's number often stands only on the first of its rows.
    rows = list(accumulate(listing.items, lambda above, item: item._replace(order=item.order or above.order)))
    batches = {
        order: Batch(file, order, digest_of(order, ((each.full_name, _amount(each)) for each in items)))
        for order, items in grouped(rows, lambda item: item.order).items()
    }
    shelves = respelt_shelves(listing, set(warehouse.shelf_names.names()))
    items = (item._replace(shelf=shelves.get(item.shelf, item.shelf)) for item in rows)
    names = {box.name for box in warehouse.boxes.values()} if any(each.operations for each in listing.items) else set()
    return [_entry(listing, _with_whole_name(item, names), batches[item.order]) for item in items]


def _with_whole_name(item: Item, names: set[str]) -> Item:
    """`MUG#red` is a name and a tag, unless the plan has a product that is called just that."""
    whole = "#".join((item.name, *item.operations))
    return item._replace(name=whole, operations=()) if whole in names else item


def _amount(item: Item) -> int:
    return item.pieces or item.cartons or 0


def _entry(listing: Listing, item: Item, batch: Batch) -> Entry:
    try:
        allowed = rule_orientations(item.orientations) if item.orientations else ""
    except Fault as fault:
        raise InputError(listing.problem(item, "orientations", fault.message, fault.hint)) from None
    marks = (operation.partition("=") for operation in item.operations if operation[0] not in "-'=")
    tags = {**item.tags, **{key: value for key, _, value in marks}}
    # The list has rounded its pieces up row by row, which must wait until those of one product are added up.
    cartons = item.cartons if item.pieces is None else None
    return Entry(
        *(item.full_name, cartons, item.pieces, item.pack, item.content, item.shelf, item.size, tags, allowed, batch),
        partial(listing.problem, item),
    )


def refuse(flaws: Iterable[Flaw]) -> None:
    """Raises InputError if there are any."""
    if problems := [flaw.problem() for flaw, _ in zip(flaws, range(limits.ERRORS), strict=False)]:
        raise InputError(*problems)


def known_product(catalogue: Catalogue, entry: Entry, notes: list[str], hint: str = "") -> Article:
    """Raises Flawed."""
    if product := found_product(catalogue, entry, notes):
        return product
    meant = with_same_barcode(catalogue, entry) or catalogue.near(entry.name)
    message = f"no product {quoted(entry.name)}" + f"; did you mean {quoted(meant)}?" * bool(meant)
    raise Flawed(Flaw(entry, "name", message, hint, meant))


def with_same_barcode(catalogue: Catalogue, entry: Entry) -> str:
    """A supplier has its own names for things."""
    with suppress(Fault):
        if (code := entry.tags.get("barcode")) and (product := catalogue.find(code, loosely=False)):
            return product.name
    return ""


def found_product(catalogue: Catalogue, entry: Entry, notes: list[str]) -> Article | None:
    """A row with sizes may well be a new product, so it must give the very name. Raises Flawed."""
    try:
        sure = catalogue.find(entry.name, loosely=False)
        product = sure or (None if entry.size else catalogue.find(entry.name))
    except Fault as fault:
        raise Flawed(Flaw(entry, "name", fault.message, fault.hint)) from None
    if product and not sure:
        notes.append(f"{quoted(entry.name)} is taken for {quoted(product.name)}")
    return product


def _pack_of(entry: Entry, product: Article) -> int:
    if pack := entry.pack or product.pack:
        return pack
    message = f"this is a number of pieces, and it is not known how many a carton of {quoted(product.name)} holds"
    hint = "add a column `Pieces per carton`, or head the column `Cartons` if that is what it counts"
    raise Flawed(Flaw(entry, "pieces", message, hint))


def cartons_of(entries: Sequence[Entry], product: Article, notes: list[str]) -> int:
    """Pieces are added up before they are rounded to whole cartons, and a note says so. Raises Flawed."""
    cartons = sum(entry.cartons or 0 for entry in entries)
    loose = (entry for entry in entries if entry.cartons is None and entry.pieces)
    for pack, alike in grouped(loose, lambda entry: _pack_of(entry, product)).items():
        pieces = sum(entry.pieces or 0 for entry in alike)
        more = -(-pieces // pack)
        spare = f", rounded up by {counted(more * pack - pieces, 'piece')}" * bool(pieces % pack)
        verb = "makes" if pieces == 1 else "make"
        notes.append(
            f"{product.name}: {counted(pieces, 'piece')} at {pack:,} a carton {verb} {counted(more, 'carton')}{spare}"
        )
        if product.pack not in (None, pack):
            notes.append(f"{product.name}: the plan has {product.pack:,} a carton, not {pack:,}")
        cartons += more
    if cartons > limits.BOXES:
        raise Flawed(Flaw(entries[0], "quantity", f"a plan may have at most {limits.BOXES:,} boxes"))
    return cartons
