"""Stocktake: boxes with their locations. This is the position form; `lots` has the quantity form."""

from game.planner.engine.context import Context
from game.planner.engine.misses import warn_of_no_shelf
from game.planner.engine.sections.common import NewBox, check_room_for_rows, column_tags, new_box, read_box_size
from game.planner.engine.sections.lots import run_lots
from game.planner.engine.sections.stock import Stock
from game.planner.faults import quoted
from game.planner.model import Shelf, Vector
from game.planner.placement.filling import Filler
from game.planner.syntax.columns import STOCKTAKE_BY_POSITION, STOCKTAKE_BY_QUANTITY, is_position
from game.planner.syntax.names import name_and_tags
from game.planner.syntax.plan import Section
from game.planner.syntax.positions import parse_cell
from game.planner.syntax.rows import Rows, padded
from game.planner.syntax.rules import parse_symbols
from game.planner.syntax.text import integer


def run_stocktake(section: Section, context: Context) -> None:
    table = context.table(section)
    stock = Stock(section, context)
    has_positions = _has_positions(table, context)
    context.table_read = table.read_as(STOCKTAKE_BY_POSITION if has_positions else STOCKTAKE_BY_QUANTITY)
    if has_positions:
        if "@unique" not in stock.drawer.options:
            check_room_for_rows(context, ((row, 1) for row, _ in table.rows))
        context.each(table.rows, Positions(stock).run_row)
    else:
        run_lots(stock, table.rows)


def _has_positions(table: Rows, context: Context) -> bool:
    named = table.header.table is STOCKTAKE_BY_POSITION
    if table.by_name:
        return named
    could_be = all(map(is_position, {fields[1] for _, fields in table.rows}))
    if all(_is_quantity(fields[2]) for _, fields in table.rows):
        return could_be and named and not context.dialect.follows_original
    # One bad quantity is better reported as that than as a column of bad positions.
    return could_be or named or not (2 in table.header.meanings or any(_is_quantity(row[1][2]) for row in table.rows))


def _is_quantity(text: str) -> bool:
    return integer(text.strip().removeprefix("+")) is not None


class Positions:
    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        self._fillers: dict[str, tuple[Shelf, Filler]] = {}

    def run_row(self, fields: list[str]) -> None:
        stock, context = self._stock, self._stock.context
        shelf_name, cell, field, length, width, height, symbols, content, more_tags = padded(fields, 9)
        size = read_box_size(context, (length, width, height))
        context.field = "orientations"
        allowed = parse_symbols(symbols)
        name, pieces = name_and_tags(field)
        if more_tags:
            pieces += column_tags(more_tags)
        model = new_box(context, name, pieces, size, stock.drawer, content)
        self.place(model, shelf_name, cell, allowed)

    def place(
        self, model: NewBox, shelf_name: str, cell: str, allowed: str, exact: tuple[Vector, str] | None = None
    ) -> None:
        """An `exact` offset and orientation stand in for the position, which holds only whole centimetres."""
        stock = self._stock
        shelf, filler = self._fillers.get(shelf_name) or self._start_shelf(shelf_name)
        stock.context.field = "position"
        _, position = instructions = parse_cell("" if exact else cell)
        if position and position.unread:
            message = f"{quoted(position.unread)} in this position is not a whole number, so it is ignored"
            stock.context.caution(message, cell, code="ignored-position")
        offset, orientation = exact or filler.next_place(instructions, model.size, allowed)
        if stock.may_replace and (old := stock.replaced_by(model)):
            kept = {"_" + key: values for key, values in stock.old_tags(old).items()}
            model = model._replace(tags={"@updated": (), **kept, **model.tags})
        stock.add(model, shelf, orientation, offset, allowed, not allowed)

    def _start_shelf(self, name: str) -> tuple[Shelf, Filler]:
        context = self._stock.context
        found = context.warehouse.shelves_called(name)
        if not found:
            context.field = "location"
            warn_of_no_shelf(context, name, ", so its boxes go to the error shelf")
        shelf = found[0] if found else context.warehouse.error_shelf
        self._fillers[name] = shelf, Filler(shelf, context.dialect, context.dialect.default_modes)
        return self._fillers[name]
