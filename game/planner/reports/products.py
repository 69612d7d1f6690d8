"""The stock product by product, and box by box, in a shopkeeper's words."""

from game.planner.model import Box
from game.planner.placement.stacking import amount
from game.planner.reports.formats import Cell, Table, render_table, tidy
from game.planner.reports.request import Request
from game.planner.reports.wording import grouped, plain_position, size_text, tag_list, value_of


def stock_text(request: Request) -> str:
    return render_table(stock_table(request), "table")


def stock_table(request: Request) -> Table:
    products = grouped(request.boxes_by_age(), lambda box: (box.style, box.content))
    columns = ("style", "content", "description", "boxes", "pieces", "waiting", "shelves")
    return Table(columns, [_product(request, products[key]) for key in sorted(products)])


def _product(request: Request, boxes: list[Box]) -> tuple[Cell, ...]:
    heaps = (request.warehouse.error_shelf, request.warehouse.pending_shelf)
    packs = [amount(box.tags, "pack") for box in boxes]
    shelves = sorted({box.shelf.name for box in boxes if box.shelf not in heaps})
    return (
        *(boxes[0].style, boxes[0].content, value_of(boxes[-1].tags, "description"), len(boxes)),
        tidy(sum(filter(None, packs))) if all(packs) else None,
        *(sum(box.shelf in heaps for box in boxes), ", ".join(shelves)),
    )


def places_table(request: Request) -> Table:
    """The stocktake without its signs. On the pending and error shelves, places mean nothing."""
    warehouse = request.warehouse
    heaps = (warehouse.error_shelf, warehouse.pending_shelf) if warehouse.shelves else ()
    rows = [
        (
            *(box.shelf.name, box.style, box.content),
            *(("", "") if box.shelf in heaps else (plain_position(box), box.orientation)),
            *(size_text(box.size), tag_list(box.tags), box.id),
        )
        for box in request.boxes_by_age()
    ]
    return Table(("shelf", "style", "content", "where", "orientation", "size", "tags", "box_id"), rows)
