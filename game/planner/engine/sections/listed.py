"""A list from a spreadsheet, whose rows are typed already and whose names are plain text."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.planner.engine.context import Context
from game.planner.engine.sections.common import NewBox, check_room_for_rows, new_box
from game.planner.engine.sections.lots import Lot, lot_of, move_lots
from game.planner.engine.sections.shelves import add_shelf
from game.planner.engine.sections.stock import Stock
from game.planner.engine.sections.stocktake import Positions
from game.planner.engine.tagging import order_of
from game.planner.lists.fitting import names_a_shelf, place_doubts, respelt_shelves, unit_doubt
from game.planner.lists.kinds import DOUBT, WAITING
from game.planner.lists.listing import Item, Listing, Rack
from game.planner.model import ORIGIN, Product
from game.planner.model.box import DEFAULT_PRIORITIES
from game.planner.model.geometry import DEFAULT_ORIENTATIONS
from game.planner.syntax.operations import edit_for, parse_operation
from game.planner.syntax.plan import Section
from game.planner.syntax.rules import parse_symbols, rule_orientations
from game.planner.syntax.selectors import literal
from game.planner.syntax.table_files import own_tags

Entry = TypeVar("Entry", Item, Rack)


def run_listed(section: Section, listing: Listing, context: Context) -> None:
    def add_rack(rack: Rack) -> None:
        given = {key: (text,) for key, text in rack.tags.items()}
        tags = edit_for(tuple(map(parse_operation, rack.operations))).apply(given)
        add_shelf(context, rack.name, rack.size, rack.size, rack.bottom, rack.type.lower(), tags)

    context.each(_by_row(section, listing.racks), add_rack)
    if listing.items:
        _Stocking(section, listing, context).run()


def _by_row(section: Section, entries: Sequence[Entry]) -> Iterator[tuple[int, Entry]]:
    rows = {number: row for row, (number, _) in enumerate(section.lines)}
    return ((rows[entry.row.line], entry) for entry in entries)


class _Stocking:
    def __init__(self, section: Section, listing: Listing, context: Context) -> None:
        self._context, self._listing = context, listing
        self._rows = list(_by_row(section, listing.items))
        self._names = names = {shelf.name for shelf in context.warehouse.shelves.values()}
        self._respelt = respelt_shelves(listing, names)
        self._is_placed = not listing.roles.get("shelf") or names_a_shelf(listing, names)
        self._stock = Stock(section._replace(tags=own_tags(section)), context)
        self._positions = Positions(self._stock)
        self._lots: list[Lot] = []
        # A Stocktake's own default would override a plan's rule for all boxes, and lay upright cartons on their sides.
        is_ruled = any(selector.strip() in ("", "*") for selector, _ in context.warehouse.rules)
        self._default_rule = DEFAULT_ORIENTATIONS if is_ruled else ""

    def run(self) -> None:
        context = self._context
        check_room_for_rows(context, ((row, item.cartons or 0) for row, item in self._rows))
        self._note_doubts()
        context.each(self._rows, self._add)
        move_lots(self._stock, self._lots)

    def _note_doubts(self) -> None:
        context, listing = self._context, self._listing
        sizes = [shelf.max for shelf in context.warehouse.shelves.values()]
        for doubt in filter(None, (unit_doubt(listing, sizes[2:] or sizes), *place_doubts(listing, self._names))):
            context.at(doubt.line)
            about = doubt.source[doubt.column - 1 :][: doubt.length]
            context.caution(doubt.message, about, doubt.hint, WAITING if doubt.code == WAITING else DOUBT)

    def _add(self, item: Item) -> None:
        context, stock = self._context, self._stock
        warehouse, model, count = context.warehouse, self._model(item), item.cartons or 0
        shelf = self._respelt.get(item.shelf, item.shelf) if self._is_placed else ""
        if shelf and (item.position or item.place) and count == 1:
            self._positions.place(model, shelf, item.position, parse_symbols(item.orientations), item.place)
        elif shelf:
            location = literal(shelf) if warehouse.shelves_called(shelf) else shelf
            lot = lot_of(context, model, count, location, item.orientations or self._default_rule)
            self._lots.append(lot._replace(is_default=not item.orientations))
        else:
            allowed = rule_orientations(item.orientations) if item.orientations else DEFAULT_ORIENTATIONS
            if count == 0:
                warehouse.list_unstocked(Product(*model[:4], allowed))
            for _ in range(count):
                stock.add(model, warehouse.pending_shelf, allowed[0], ORIGIN, allowed, not item.orientations)

    def _model(self, item: Item) -> NewBox:
        assert item.size
        model = new_box(self._context, item.name, [*item.operations], item.size, self._stock.drawer, item.content)
        passes = self._stock.drawer.passes
        facts = {key: (text,) for key, text in item.tags.items()} | dict(item.exact_tags)
        if not facts:
            return model
        tags = {key: values for key, values in facts.items() if not passes or passes(key)} | dict(model.tags)
        return NewBox(*model[:3], tags, *order_of(tags, DEFAULT_PRIORITIES))
