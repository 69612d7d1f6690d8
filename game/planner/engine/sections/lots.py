"""The quantity form of Stocktake, whose boxes are made and moved in batches, biggest first."""

from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game.core.english import counted
from game.planner.dialect import Dialect
from game.planner.engine.context import Context
from game.planner.engine.moving import move
from game.planner.engine.sections.common import (
    NewBox,
    column_tags,
    count_tags,
    new_box,
    read_box_size,
    read_quantity,
    warn_of_ranges,
)
from game.planner.engine.sections.stock import Stock
from game.planner.faults import Fault, quoted
from game.planner.model import ORIENTATIONS, ORIGIN, Product, Vector
from game.planner.model.geometry import volume
from game.planner.model.warehouse import Journal
from game.planner.placement.rules import RuleFinder, always
from game.planner.syntax.locations import parse_bay
from game.planner.syntax.names import expand_brackets
from game.planner.syntax.rows import Row, padded
from game.planner.syntax.rules import parse_rule, rule_orientations


class _Batch(NamedTuple):
    """Lots are sorted by this, and those that agree in it move together."""

    negative_volume: float
    location: str
    style: str
    size: Vector
    rule: str


class Lot(NamedTuple):
    """Like boxes from one row."""

    batch: _Batch
    row: int
    model: NewBox
    quantity: int
    is_default: bool
    """Whether the row leaves the orientations to the default."""


def run_lots(stock: Stock, rows: list[Row]) -> None:
    context = stock.context
    lots: list[Lot] = []
    waiting = 0

    def list_row(fields: list[str]) -> None:
        nonlocal waiting
        listed = _lots_of(stock, fields)
        waiting += sum(max(1, lot.quantity) for lot in listed)
        context.warehouse.check_room_for(waiting)
        lots.extend(listed)

    context.each(rows, list_row)
    move_lots(stock, lots)


def lot_of(context: Context, model: NewBox, count: int, location: str, rule: str) -> Lot:
    count_tags(context, model.tags, count)
    batch = _Batch(-volume(model.size), location, model.style, model.size, rule or "%")
    return Lot(batch, context.row, model, count, not rule)


def move_lots(stock: Stock, lots: list[Lot]) -> None:
    if not any(map(_forbids_sorting, {lot.batch.location for lot in lots})):
        lots.sort(key=attrgetter("batch"))
    batches = (list(batch) for _, batch in groupby(lots, attrgetter("batch")))
    stock.context.each(((batch[0].row, batch) for batch in batches), partial(_move_batch, stock))


def _lots_of(stock: Stock, fields: list[str]) -> list[Lot]:
    context = stock.context
    location, field, quantity, length, width, height, rule, content, more_tags = padded(fields, 9)
    count, size, rule = read_quantity(context, quantity), read_box_size(context, (length, width, height)), rule.strip()
    if not location:
        context.field = "location"
        context.caution("this row names no location, so its boxes may go to any shelf", code="no-location")
    lots = []
    context.field = "style"
    warn_of_ranges(context, field)
    for name, pieces in expand_brackets(field):
        model = new_box(
            context, name, pieces + column_tags(more_tags) if more_tags else pieces, size, stock.drawer, content
        )
        lots.append(lot_of(context, model, count, location, rule))
    return lots


def _forbids_sorting(location: str) -> bool:
    try:
        return parse_bay(location.partition(" ")[0]).marker in ("&", "+")
    except Fault:
        return False  # It is reported when its boxes are moved.


def _move_batch(stock: Stock, lots: list[Lot]) -> None:
    context, warehouse = stock.context, stock.context.warehouse
    batch, context.field = lots[0].batch, "orientations"
    rule, allowed = _rule_of(lots[0], context.dialect), rule_orientations(batch.rule)
    shelf = warehouse.error_shelf
    rows = {
        stock.add(lot.model, shelf, allowed[0], ORIGIN, allowed, lot.is_default): lot.row
        for lot in lots
        for _ in range(lot.quantity)
    }
    for lot in lots:
        if lot.quantity == 0:
            warehouse.list_unstocked(Product(*lot.model[:4], allowed))
    recording = warehouse.journal
    if recording:
        recording.rows = {box.id: row for box, row in rows.items()}
    throws = "@throwerror" in stock.drawer.options
    # Only with a journal does packing say why a box is left over.
    warehouse.journal = journal = recording or (Journal() if throws else None)
    try:
        _, leftovers = move(context, list(rows), batch.location, rule=rule)
    finally:
        warehouse.journal = recording
    if leftovers and throws and journal:
        first = leftovers[0]
        hint = f"{quoted(first.name)}: {journal.shortfalls[first.id].reason}"
        context.at_row(rows[first])
        context.field = "location"
        message = f"{counted(len(leftovers), 'box does', 'boxes do')} not fit in {quoted(batch.location)}"
        raise Fault(f"{message}, and `@throwError` forbids that", batch.location, hint, "left-over")


def _rule_of(lot: Lot, dialect: Dialect) -> RuleFinder | None:
    """Plain symbols are only the boxes' own list; anything else overrides the Orientations sections."""
    if set(lot.batch.rule) <= set(ORIENTATIONS):
        return None
    options = parse_rule(lot.batch.rule)
    if lot.is_default and dialect.deadzone_orientations:
        return RuleFinder(lambda _, shelf: None if shelf.type == "deadzone" else options, options)
    return always(options)
