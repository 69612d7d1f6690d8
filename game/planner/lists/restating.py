"""Says a list again in plain columns and units, so that it can stand inside a plan."""

import csv
import io
from collections.abc import Iterable

from game.core.reading.rows import column_letters, guarded
from game.planner.lists.choices import Choices
from game.planner.lists.exact import PLACE, is_exact, tags_cell
from game.planner.lists.kinds import KEEP, SIDES
from game.planner.lists.listing import Item, Listing, Rack


def restated(listing: Listing) -> tuple[Choices, list[str]]:
    """Lines of CSV, and the choices under which they read as the same rows. Quotes keep each from being plan text."""
    entries: list[Item | Rack] = [*listing.racks, *listing.items]
    exact = PLACE if is_exact([column.heading for column in listing.table.columns]) else ()
    cells = [*map(_rack_cells, listing.racks), *(_item_cells(item, bool(exact)) for item in listing.items)]
    has_shelves = bool(listing.roles.get("shelf"))
    meanings = [one for one in next(iter(cells), ()) if any(row[one] for row in cells) or one == "shelf" * has_shelves]
    keys = list(dict.fromkeys(key for entry in entries for key in entry.tags))
    rows: list[Iterable[object]] = [[*meanings, *keys, *exact]]
    for entry, row in zip(entries, cells, strict=True):
        texts = [row[one] if one == "orientations" and not exact else guarded(row[one]) for one in meanings]
        place = (*entry.place[0], guarded(entry.place[1])) if isinstance(entry, Item) and entry.place else ()
        rows.append([*texts, *(guarded(entry.tags.get(key, "")) for key in keys), *place])
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    columns = tuple((meaning, column_letters(index)) for index, meaning in enumerate([*meanings, *[KEEP] * len(keys)]))
    return Choices(columns, listing.kind, unit="cm", decimal="point"), out.getvalue().split("\n")[:-1]


def _shared_cells(entry: Item | Rack) -> dict[str, str]:
    sides = {side: repr(size) for side, size in zip(SIDES, entry.size or (), strict=True)}
    tags = "".join("#" + operation.replace("#", "\\#") for operation in entry.operations)
    return {"name": entry.name.replace("#", "\\#"), **sides, "tags": tags}


def _item_cells(item: Item, is_our_own: bool) -> dict[str, str]:
    own = {"content": item.content, "quantity": str(item.cartons), "shelf": item.shelf, "position": item.position}
    own |= {"name": item.name, "tags": tags_cell(item.exact_tags)} if is_our_own else {}
    return {**_shared_cells(item), **own, "orientations": item.orientations}


def _rack_cells(rack: Rack) -> dict[str, str]:
    return {**_shared_cells(rack), "type": rack.type, "bottom": repr(rack.bottom)}
