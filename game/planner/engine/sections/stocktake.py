"""Stocktake: boxes with their locations, by quantity or by position."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game.core.text import counted
from game.planner.engine.context import Context
from game.planner.engine.misses import warn_of_no_shelf
from game.planner.engine.moving import move
from game.planner.engine.sections.common import BOX_SIZES, NewBox, column_tags, new_box, read_quantity
from game.planner.faults import Fault, quoted
from game.planner.model import ORIENTATIONS, ORIGIN, Box, Shelf, Vector
from game.planner.model.geometry import volume
from game.planner.model.warehouse import Journal
from game.planner.placement.filling import Filler
from game.planner.placement.rules import RuleFinder, always
from game.planner.syntax.columns import STOCKTAKE_BY_POSITION, is_position
from game.planner.syntax.drawers import sort_drawer_tags
from game.planner.syntax.locations import parse_bay
from game.planner.syntax.names import expand_brackets, name_and_tags
from game.planner.syntax.plan import Section
from game.planner.syntax.positions import parse_cell
from game.planner.syntax.rows import Rows, padded
from game.planner.syntax.rules import parse_rule, parse_symbols, rule_orientations
from game.planner.syntax.text import integer


class _Lot(NamedTuple):
    """Like boxes from one row of the quantity form."""

    batch: tuple[float, str, str, Vector, str]
    """Lots are sorted by this, and those that agree in it move together."""
    row: int
    model: NewBox
    quantity: int
    is_default: bool
    """Whether the row leaves the orientations to the default."""


def run_stocktake(section: Section, context: Context) -> None:
    table = context.table(section)
    stocktake = _Stocktake(section, context)
    if _has_positions(table, context):
        context.each(table.rows, stocktake.place_row)
    else:
        context.each(table.rows, stocktake.list_row)
        stocktake.move_lots()


def _has_positions(table: Rows, context: Context) -> bool:
    named = table.header.table is STOCKTAKE_BY_POSITION
    if table.by_name:
        return named
    thirds = [integer(fields[2].removeprefix("+")) is not None for _, fields in table.rows[:200]]
    if not any(thirds) and named:
        return True
    could_be = all(map(is_position, {fields[1] for _, fields in table.rows}))
    if all(integer(fields[2].strip().removeprefix("+")) is not None for _, fields in table.rows):
        return could_be and named and not context.dialect.follows_original
    # One bad quantity is better reported as that than as a column of bad positions.
    return could_be or named or not (any(thirds) or 2 in table.header.meanings)


class _Stocktake:
    def __init__(self, section: Section, context: Context) -> None:
        self._context = context
        self._warehouse = context.warehouse
        self._drawer = sort_drawer_tags(section.tags, ("@throwerror", "@unique"))
        self._fillers: dict[str, tuple[Shelf, Filler]] = {}
        self._lots: list[_Lot] = []
        self._waiting = 0
        self._keeps_order = False
        self._key = key = self._drawer.options.get("@unique", "")
        boxes = self._warehouse.boxes.values() if key else ()
        self._existing = {box.tags[key]: box for box in boxes if box.tags.get(key)}

    def place_row(self, fields: list[str]) -> None:
        shelf_name, cell, field, length, width, height, symbols, content, more_tags = padded(fields, 9)
        size, allowed = BOX_SIZES[length, width, height], parse_symbols(symbols)
        name, pieces = name_and_tags(field)
        if more_tags:
            pieces += column_tags(more_tags)
        model = new_box(self._context, name, pieces, size, self._drawer, content)
        shelf, filler = self._fillers.get(shelf_name) or self._start_shelf(shelf_name)
        if (position := parse_cell(cell)[1]) and position.unread:
            message = f"{quoted(position.unread)} in this position is not a whole number, so it is ignored"
            self._context.caution(message, cell, group="position")
        offset, orientation = filler.next_place(cell, size, allowed)
        if old := self._existing and self._existing.get(model.tags.get(self._key, ())):
            kept = {"_" + key: values for key, values in old.tags.items()}
            model = model._replace(tags={"@updated": (), **kept, **model.tags})
        self._add(model, shelf, orientation, offset, allowed, not allowed)

    def _start_shelf(self, name: str) -> tuple[Shelf, Filler]:
        found = self._warehouse.shelves_called(name)
        if not found:
            warn_of_no_shelf(self._context, name, ", so its boxes go to the error shelf")
        shelf = found[0] if found else self._warehouse.error_shelf
        self._fillers[name] = shelf, Filler(shelf, self._context.dialect.default_modes)
        return self._fillers[name]

    def _add(self, model: NewBox, shelf: Shelf, orientation: str, offset: Vector, allowed: str, default: bool) -> Box:
        style, content, size, tags, priorities, start = model
        warehouse = self._warehouse
        box = self._existing.get(tags.get(self._key, ())) if self._existing else None
        if box is None:
            return warehouse.add_box(
                style, content, size, tags, shelf, orientation, offset, allowed, default, priorities, start
            )
        warehouse.rename_box(box, style, content)
        warehouse.resize_box(box, size)
        warehouse.set_tags(box, tags)
        warehouse.amend(box, allowed=allowed, default_allowed=default, priorities=priorities, start=start)
        warehouse.place(box, shelf, offset, orientation)
        return box

    def list_row(self, fields: list[str]) -> None:
        context = self._context
        location, field, quantity, length, width, height, rule, content, more_tags = padded(fields, 9)
        count, size = read_quantity(quantity), BOX_SIZES[length, width, height]
        rule = rule.strip()
        parse_rule(rule)
        if not location:
            context.warn("this row names no location, so its boxes may go to any shelf", group="no location")
        if "&" in location or "+" in location:
            self._keeps_order |= parse_bay(location.partition(" ")[0]).marker in ("&", "+")
        names = expand_brackets(field)
        self._waiting += max(0, count) * len(names)
        self._warehouse.check_room_for(self._waiting)
        for name, pieces in names:
            model = new_box(
                context, name, pieces + column_tags(more_tags) if more_tags else pieces, size, self._drawer, content
            )
            batch = (-volume(size), location, model.style, size, rule or "%")
            self._lots.append(_Lot(batch, context.row, model, count, not rule))

    def move_lots(self) -> None:
        lots = self._lots if self._keeps_order else sorted(self._lots, key=attrgetter("batch"))
        batches = (list(batch) for _, batch in groupby(lots, attrgetter("batch")))
        self._context.each(((batch[0].row, batch) for batch in batches), self._move_batch)

    def _move_batch(self, batch: list[_Lot]) -> None:
        context, warehouse = self._context, self._warehouse
        _, location, _, _, rule = batch[0].batch
        allowed = rule_orientations(rule)
        shelf = warehouse.error_shelf
        rows = {}
        for lot in batch:
            for _ in range(lot.quantity):
                rows[self._add(lot.model, shelf, allowed[0], ORIGIN, allowed, lot.is_default)] = lot.row
        if warehouse.journal:
            warehouse.journal.rows = {box.id: row for box, row in rows.items()}
        throws = "@throwerror" in self._drawer.options
        journal = warehouse.journal
        # The journal is what asks for the reason why a box is left over.
        warehouse.journal = explaining = journal or (Journal() if throws else None)
        try:
            _, leftovers = move(context, list(rows), location, rule=self._rule_of(batch[0]))
        finally:
            warehouse.journal = journal
        if leftovers and throws and explaining:
            first = leftovers[0]
            hint = f"{quoted(first.name)}: {explaining.reasons[first.id]}"
            context.at_row(rows[first])
            count = counted(len(leftovers), "box does", "boxes do")
            raise Fault(f"{count} not fit in {quoted(location)}, and `@throwError` forbids that", location, hint)

    def _rule_of(self, lot: _Lot) -> RuleFinder | None:
        """Plain symbols are only the boxes' own list; anything else overrides the Orientations sections."""
        rule = lot.batch[-1]
        if set(rule) <= set(ORIENTATIONS):
            return None
        options, on_deadzone = parse_rule(rule), self._context.dialect.deadzone_orientations
        if lot.is_default and on_deadzone:
            return lambda _, shelf: None if shelf.type == "deadzone" else options
        return always(options)
