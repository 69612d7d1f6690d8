"""Shelf split and Shelf join."""

import re

from game.planner.engine.context import Context
from game.planner.engine.destinations import listed_shelves
from game.planner.engine.misses import warn_of_no_shelf
from game.planner.engine.selection import named_shelves, select_boxes
from game.planner.engine.splitting import join_shelf, split_shelf, split_size, uses_box
from game.planner.model.geometry import SIDES
from game.planner.syntax.formulas import parse_formula
from game.planner.syntax.plan import Section
from game.planner.syntax.rows import padded
from game.planner.syntax.selectors import parse_selector

_PROSE = re.compile(r" *[A-Za-z]+ [A-Za-z]+ [A-Za-z]")


def run_split(section: Section, context: Context) -> None:
    warehouse = context.warehouse

    def run_row(fields: list[str]) -> None:
        boxes, shelves, *cells = padded(fields, 5)
        if _PROSE.match(cells[-1]):
            context.field = "height"
            # The original's manual has a row whose remark lacks its dashes.
            context.caution("these words are taken for a remark", cells[-1].strip(), "put ` -- ` before them")
            cells[-1] = ""
        formulas = {}
        for side, cell in zip(SIDES, cells, strict=True):
            context.field = side
            formulas[side] = [parse_formula(text) for text in cell.split() or ["{}"]]
            if cell.startswith(" ") and cell.strip():
                context.differs_from_original("a space before a size is skipped; after one the original makes no cut")
        context.field = "selector"
        selector = parse_selector(boxes)
        needs_box = any(uses_box(formula) for listed in formulas.values() for formula in listed)
        box = next(iter(select_boxes(warehouse, selector)), None) if needs_box else None
        for shelf in listed_shelves(context, shelves):
            sizes = []
            for axis, side in enumerate(SIDES):
                context.field = side
                sizes.append([split_size(warehouse, formula.text, shelf, box, axis) for formula in formulas[side]])
            context.field = ""
            split_shelf(context, shelf, sizes)

    context.each(context.table(section).rows, run_row)


def run_join(section: Section, context: Context) -> None:
    def run_row(fields: list[str]) -> None:
        shelves = named_shelves(context.warehouse, fields[0])
        if not shelves:
            warn_of_no_shelf(context, fields[0])
        for shelf in shelves:
            if shelf.id in context.warehouse.shelves:
                join_shelf(context, shelf)

    context.each(context.table(section).rows, run_row)
