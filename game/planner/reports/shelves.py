"""The reports about shelves and how full they are."""

import math
from typing import NamedTuple

from game.planner.engine.selection import named_shelves
from game.planner.model import Shelf, printed_tags
from game.planner.model.geometry import minus, volume
from game.planner.model.numbers import dimensions, fixed, shortest
from game.planner.reports.formats import Cell, Table, render_table, tidy
from game.planner.reports.request import Request
from game.planner.reports.wording import CUBIC_METRE, SQUARE_METRE, grouped, lines, size_text, value_of

_MAIN_GROUP = "<main>"
# The misspellings are the original's, and scripts look columns up by them.
_ORIGINAL_HEADER = (
    "name,tags,comment,length,width,height,usedLenght,usedWidth,usedHeight,leftLength,leftWidt,"
    "leftHeight,bottom,top,lengthRatio,widthRatio,heightRatio,boxVolume,usedVolume,packingEfficiency"
)
_DETAIL_COLUMNS = (
    *("name", "tags", "styles", "length", "width", "height", "used_length", "used_width", "used_height"),
    *("left_length", "left_width", "left_height", "bottom", "top", "length_percent", "width_percent"),
    *("height_percent", "box_volume_cm3", "volume_percent", "packing_percent"),
)


class _Usage(NamedTuple):
    """In cubic and square metres."""

    used: float
    total: float
    floor: float

    def figures(self) -> tuple[float, ...]:
        share = self.used / self.total * 100 if self.total else 0.0
        return self.used, self.total, self.total - self.used, share, self.floor


def summary_text(request: Request) -> str:
    groups, total = _summary(request)
    rows = [
        f"{name},{round(usage.used)},,,," if name.startswith("_") else f"{name},{_whole_numbers(usage)}"
        for name, usage in groups
    ]
    return lines([",used,total,free,%used,floor", *rows, _whole_numbers(total)])


def summary_table(request: Request) -> Table:
    groups, total = _summary(request)
    return _usage_table([*groups, ("<total>", total)])


def stored_summary_table(request: Request) -> Table:
    """The original's total counts the boxes that wait as using room, and so can be over 100%. This one does not."""
    shelves = list(request.warehouse.shelves.values())
    heaps = (request.warehouse.error_shelf, request.warehouse.pending_shelf) if shelves else ()
    groups = grouped(
        (shelf for shelf in shelves if "sep" not in shelf.tags),
        lambda shelf: "_holding" if shelf in heaps else value_of(shelf.tags, "summary") or _MAIN_GROUP,
    )
    real = {name: own for name, own in groups.items() if not name.startswith("_")}
    total = "<total>", [shelf for own in real.values() for shelf in own]
    shown = [(name, groups[name]) for name in sorted(groups) if len(real) > 1 or name not in real]
    return _usage_table([(name, _usage(own)) for name, own in (total, *shown)])


def _usage_table(usages: list[tuple[str, _Usage]]) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for name, usage in usages:
        figures = [tidy(figure, 2) for figure in usage.figures()]
        rows.append((name, figures[0], None, None, None, None) if name.startswith("_") else (name, *figures))
    return Table(("group", "used_m3", "total_m3", "free_m3", "used_percent", "floor_m2"), rows)


def _whole_numbers(usage: _Usage) -> str:
    return ",".join(str(round(figure)) for figure in usage.figures())


def _summary(request: Request) -> tuple[list[tuple[str, _Usage]], _Usage]:
    shelves = (shelf for shelf in request.warehouse.shelves.values() if "sep" not in shelf.tags)
    by_group = grouped(shelves, lambda shelf: ("summary" in shelf.tags, value_of(shelf.tags, "summary")))
    groups = [(name if named else _MAIN_GROUP, _usage(by_group[named, name])) for named, name in sorted(by_group)]
    real = [usage for name, usage in groups if not name.startswith("_")]
    used = sum(usage.used for _, usage in groups)
    return groups, _Usage(used, sum(usage.total for usage in real), sum(usage.floor for usage in real))


def _usage(shelves: list[Shelf]) -> _Usage:
    return _Usage(
        sum(map(_box_volume, shelves)) / CUBIC_METRE,
        sum(volume(shelf.max) for shelf in shelves) / CUBIC_METRE,
        sum(shelf.max[0] * shelf.max[1] for shelf in shelves) / SQUARE_METRE,
    )


def _box_volume(shelf: Shelf) -> float:
    return sum(box.volume for box in shelf.boxes.values())


class _Percent(float):
    """A number that the original prints with a percent sign."""


def details_text(request: Request) -> str:
    def text(cell: str | float) -> str:
        if isinstance(cell, _Percent):
            return f"{fixed(cell, 2) if math.isfinite(cell) else 'Infinity'}%"
        return cell if isinstance(cell, str) else shortest(cell)

    return lines([_ORIGINAL_HEADER, *(",".join(map(text, row)) for row in _details(request))])


def details_table(request: Request) -> Table:
    def clean(cell: str | float) -> Cell:
        if isinstance(cell, str):
            return cell
        return tidy(cell, 2 if isinstance(cell, _Percent) else 6) if math.isfinite(cell) else None

    return Table(_DETAIL_COLUMNS, [tuple(map(clean, row)) for row in _details(request)])


def fullness_table(request: Request) -> Table:
    """The main figures, without the error and pending shelves, which are heaps and so never full."""
    shelves = [shelf for shelf in list(request.warehouse.shelves.values())[2:] if "sep" not in shelf.tags]
    rows = [
        (
            *(shelf.name, len(shelf.boxes), tidy(100 * _box_volume(shelf) / room, 0) if room > 0 else None),
            *(tidy(side, 1) for side in minus(shelf.max, shelf.used)),
            ";".join(sorted({box.style for box in shelf.boxes.values()})),
        )
        for shelf in sorted(shelves, key=lambda shelf: shelf.name)
        for room in [volume(shelf.max)]
    ]
    return Table(("shelf", "boxes", "percent", "left_length", "left_width", "left_height", "styles"), rows)


def _details(request: Request) -> list[tuple[str | float, ...]]:
    def order(shelf: Shelf) -> str:
        return value_of(shelf.tags, "@key") or shelf.name

    return [_detail(shelf) for shelf in sorted(request.warehouse.shelves.values(), key=order)]


def _detail(shelf: Shelf) -> tuple[str | float, ...]:
    used, boxes = shelf.used, _box_volume(shelf)
    styles = ";".join(sorted({box.style for box in shelf.boxes.values()}))
    return (
        *(shelf.name, "#".join(printed_tags(shelf.tags)), styles, *shelf.min, *used, *minus(shelf.min, used)),
        *(shelf.bottom, shelf.top, *map(_percent, used, shelf.min)),
        *(boxes, _percent(boxes, volume(shelf.min)), _percent(boxes, volume(used))),
    )


def _percent(part: float, whole: float) -> float:
    return _Percent(part / whole * 100 if whole else math.inf if part else 100)


def groups_text(request: Request) -> str:
    return lines(
        f"{len(group)} x {group[0].name} -- {group[-1].name} {dimensions(group[0].max)}" for group in _groups(request)
    )


def groups_table(request: Request) -> Table:
    rows = [(len(group), group[0].name, group[-1].name, *map(tidy, group[0].max)) for group in _groups(request)]
    return Table(("shelves", "first", "last", "length", "width", "height"), rows)


def _groups(request: Request) -> list[list[Shelf]]:
    def kind(shelf: Shelf) -> str:
        # The original remembers only the two types that its manual names.
        known = shelf.type in ("shelf", "deadzone") or not request.warehouse.dialect.follows_original
        return shelf.type if known else ""

    shelves = (shelf for shelf in named_shelves(request.warehouse, "") if not shelf.tags.keys() & {"sep", "error"})
    return list(grouped(shelves, lambda shelf: (shelf.max, kind(shelf))).values())


def list_text(request: Request) -> str:
    return render_table(list_table(request), "table")


def list_table(request: Request) -> Table:
    chosen = named_shelves(request.warehouse, request.parameter.removeprefix("/"))
    rows = [
        (
            *(shelf.name, size_text(shelf.min), "" if shelf.max == shelf.min else size_text(shelf.max)),
            *(tidy(shelf.bottom), len(shelf.boxes), "#".join(printed_tags(shelf.tags))),
        )
        for shelf in sorted(chosen, key=lambda shelf: shelf.id)
    ]
    return Table(("shelf", "size", "maximum", "bottom", "boxes", "tags"), rows)
