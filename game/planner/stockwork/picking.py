"""Orders: which cartons to take, in the order of one walk past the shelves."""

import datetime
from collections import Counter
from collections.abc import Iterable
from itertools import groupby, islice
from typing import NamedTuple

from game.core.english import counted, listed
from game.planner.faults import quoted
from game.planner.model import Box, Shelf
from game.planner.model.edits import Edit, Remove
from game.planner.reports.checklist import SKETCH_NOTE, Checklist, Line, Stop, sketch
from game.planner.reports.measures import METRIC, Unit
from game.planner.reports.wording import grouped, plain_position, value_of
from game.planner.stockwork.catalogue import SEEN_ON, Article, Catalogue
from game.planner.stockwork.entries import Entry, Flaw, Flawed, cartons_of, known_product
from game.planner.stockwork.receipts import Batch, Receipt, receipt_for
from game.planner.stockwork.taking import Picker, Take


class Want(NamedTuple):
    """What one order asks of one product."""

    entries: list[Entry]
    product: Article
    cartons: int
    short: int = 0
    is_shared: bool = False
    """Whether an earlier order has taken some of the product."""

    @property
    def batch(self) -> Batch | None:
        return self.entries[0].batch

    @property
    def order(self) -> str:
        return self.batch.name if self.batch else "the typed lines"

    @property
    def shortage(self) -> Flaw:
        left = self.cartons - self.short
        have = f"only {left:,} {'is' if left == 1 else 'are'}" if left else "none is"
        wanted = f"{counted(self.cartons, 'carton')} of {quoted(self.product.name)} wanted"
        where = f"left for {self.order}" if self.is_shared else "in stock"
        return Flaw(self.entries[0], "quantity", f"{wanted}, and {have} {where}")


class Pick(NamedTuple):
    """One line of the pick list."""

    number: int
    shelf: Shelf
    product: Article
    boxes: list[Box]
    orders: Counter[str]
    """Empty if the walk is for one order."""
    in_the_way: list[str]

    @property
    def text(self) -> str:
        return f"{len(self.boxes):,} × {self.product.name}"

    @property
    def remarks(self) -> list[str]:
        shares = [order if len(self.orders) == 1 else f"{order} ({n:,})" for order, n in self.orders.items()]
        seen = sorted({value_of(box.tags, SEEN_ON) for box in self.boxes} - {""})
        return [
            *([f"last seen on {listed(seen)}"] if seen else []),
            *([f"lift {listed(self.in_the_way)} first"] if self.in_the_way else []),
            *([f"for {listed(shares)}"] if shares else []),
        ]


class Picking(NamedTuple):
    wants: list[Want]
    picks: list[Pick]
    """In walking order."""
    flaws: list[Flaw]
    notes: list[str]
    today: datetime.date

    @property
    def shortages(self) -> list[Flaw]:
        return [want.shortage for want in self.wants if want.short]

    @property
    def route(self) -> list[Shelf]:
        return list(dict.fromkeys(pick.shelf for pick in self.picks))

    @property
    def cartons(self) -> int:
        return sum(len(pick.boxes) for pick in self.picks)

    @property
    def orders(self) -> int:
        return len({want.batch for want in self.wants})

    @property
    def summary(self) -> str:
        summary = f"{counted(self.cartons, 'carton')} from {counted(len(self.route), 'shelf', 'shelves')}"
        return summary + f" for {self.orders:,} orders" * (self.orders > 1)

    @property
    def receipts(self) -> list[Receipt]:
        """One for each order that gets anything."""
        served = {want.batch for want in self.wants if want.short < want.cartons}
        return self._receipts([want for want in self.wants if want.batch in served])

    @property
    def all_receipts(self) -> list[Receipt]:
        """An order that finds nothing may have been picked already, which is then the thing to say."""
        return self._receipts(self.wants)

    def _receipts(self, wants: list[Want]) -> list[Receipt]:
        return [
            receipt_for("order", batch, ((want.product.name, want.cartons) for want in own), self.today)
            for batch, own in grouped(wants, lambda want: want.batch).items()
        ]

    def edit(self) -> Edit | None:
        boxes = tuple(box.id for pick in self.picks for box in pick.boxes)
        short = (f"short by {want.short:,} × {want.product.name} for {want.order}" for want in self.wants if want.short)
        return Edit(f"Pick {self.summary}", (Remove(boxes),), (*map(str, self.receipts), *short)) if boxes else None

    def checklist(self, unit: Unit = METRIC.length) -> Checklist:
        stops = []
        for shelf, here in groupby(self.picks, lambda pick: pick.shelf):
            picks = list(here)
            picture = sketch(shelf, {box.id: pick.number for pick in picks for box in pick.boxes})
            lines = tuple(Line(pick.number, pick.text, _detail(pick, bool(picture), unit)) for pick in picks)
            stops.append(Stop(shelf.name, lines, picture))
        rows = [
            (
                each.number,
                each.shelf.name,
                each.product.name,
                each.product.description,
                len(each.boxes),
                "; ".join(each.remarks),
            )
            for each in self.picks
        ]
        lacking = list(enumerate((want for want in self.wants if want.short), len(self.picks) + 1))
        lines = tuple(Line(number, f"{want.short:,} × {want.product.name}", want.order) for number, want in lacking)
        rows += [
            (number, "", want.product.name, want.product.description, 0, f"short by {want.short:,} for {want.order}")
            for number, want in lacking
        ]
        stops += [Stop("Not in stock", lines)] * bool(lines)
        columns = ("Line", "Shelf", "Product", "Description", "Cartons", "Note")
        return Checklist("Pick list", self.summary, tuple(stops), columns, tuple(rows), SKETCH_NOTE)


def pick(catalogue: Catalogue, entries: Iterable[Entry], today: datetime.date) -> Picking:
    """Where stock is short, the orders that come first are served first."""
    picking = Picking([], [], [], [], today)
    picker = Picker(catalogue.warehouse)
    taken: list[tuple[Take, Want]] = []
    for wants in grouped(_wants(catalogue, entries, picking), lambda want: want.product.name).values():
        takes = picker.takes(catalogue.boxes(wants[0].product), catalogue.ages(wants[0].product))
        earlier = len(taken)
        for want in wants:
            got = [(take, want) for take in islice(takes, want.cartons)]
            picking.wants.append(want._replace(short=want.cartons - len(got), is_shared=len(taken) > earlier))
            taken += got
    are_several = picking.orders > 1
    taken.sort(key=lambda pair: picker.turns[pair[0].box.shelf])
    for number, group in enumerate(grouped(taken, lambda pair: (pair[0].box.shelf, pair[0].box.name)).values(), 1):
        boxes, orders = [take.box for take, _ in group], Counter(want.order for _, want in group if are_several)
        others = sorted({name for take, _ in group for name in take.in_the_way})
        picking.picks.append(Pick(number, boxes[0].shelf, group[0][1].product, boxes, orders, others))
    return picking._replace(notes=list(dict.fromkeys(picking.notes)))


def _wants(catalogue: Catalogue, entries: Iterable[Entry], picking: Picking) -> list[Want]:
    lines: list[tuple[Entry, Article]] = []
    for entry in entries:
        try:
            if entry.is_blank:
                raise Flawed(Flaw(entry, "quantity", f"this does not say how many of {quoted(entry.name)} are wanted"))
            if entry.cartons or entry.pieces:
                lines.append((entry, known_product(catalogue, entry, picking.notes)))
        except Flawed as error:
            picking.flaws.append(error.flaw)
    wants = []
    for alike in grouped(lines, lambda line: (line[0].batch, line[1].name)).values():
        own, product = [entry for entry, _ in alike], alike[0][1]
        try:
            wants.append(Want(own, product, cartons_of(own, product, picking.notes)))
        except Flawed as error:
            picking.flaws.append(error.flaw)
    turns = {batch: turn for turn, batch in enumerate(dict.fromkeys(want.batch for want in wants))}
    return sorted(wants, key=lambda want: turns[want.batch])


def _detail(pick: Pick, has_places: bool, unit: Unit) -> str:
    place = "starting " * (len(pick.boxes) > 1) + plain_position(pick.boxes[0], unit)
    return "  ·  ".join(filter(None, (*pick.remarks, pick.product.description, place * has_places)))
