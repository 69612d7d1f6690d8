"""How well a style fills a shelf: the best shelves for a style, the best styles for a shelf, and the table of both."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from game.core.problems import suggest
from game.planner.engine.selection import named_shelves, select_boxes
from game.planner.faults import Fault, quoted
from game.planner.model import PARTNER, Box, Shelf, Vector, Warehouse, turn
from game.planner.model.geometry import Option, minus, volume
from game.planner.model.numbers import fixed
from game.planner.placement.cells import cells_of
from game.planner.placement.regions import origins
from game.planner.placement.rules import options_for
from game.planner.placement.tiling import Arrangement, best_arrangement
from game.planner.reports.formats import Cell, Table, tidy
from game.planner.reports.request import Request
from game.planner.reports.wording import grouped, lines, size_text
from game.planner.syntax.rules import parse_rule

MOST_CELLS = 5_000
MOST_FIT_ROWS = 300_000


@dataclass(frozen=True)
class Fit:
    """Boxes like `box`, arranged in `shelf` as if it were empty."""

    box: Box
    shelf: Shelf
    options: tuple[Option, ...]
    arrangement: Arrangement
    boxes: int
    """How many boxes of this style the warehouse has."""
    share: float
    """The part of the shelf's minimum volume, or of its front, that they take."""
    slack: float = 0.0

    @property
    def capacity(self) -> int:
        return self.arrangement.total

    @property
    def shelves_needed(self) -> float | None:
        return self.boxes / self.capacity if self.capacity else None

    @property
    def counts(self) -> str:
        """Along the length, depth and height of each block: `3x1x2|1x1x1`."""
        return "|".join("x".join(map(str, block.counts)) for block in self.arrangement.blocks)

    @property
    def pattern(self) -> str:
        """The orientation of each block, with a diagonal mix in brackets: `^→[>^]`."""
        signs = (
            f"[{block.orientation}{PARTNER[block.orientation]}]" if block.period else block.orientation
            for block in self.arrangement.blocks
        )
        return ("↑" if self.arrangement.stacked else "→").join(signs)

    def cells(self) -> list[tuple[Vector, str, Vector]]:
        """The offset, orientation and extent of each box, up to `MOST_CELLS` of them."""
        cells = islice(cells_of(self.arrangement, self.shelf.by_rows), MOST_CELLS)
        return [(offset, orientation, turn(self.box.size, orientation)) for offset, orientation in cells]

    def room(self, modes: tuple[str, ...]) -> int:
        """How many a move in these partition modes would add now, beside the boxes that are there."""
        shelf = self.shelf
        starts = origins(shelf, modes)
        return best_arrangement(self.options, self.box.size, shelf.min, shelf.max, starts, self.slack).total


def best_shelves(
    warehouse: Warehouse, style: str, shelves: str = "", rules: str = "", *, by_area: bool = False
) -> list[Fit]:
    """The oldest box of a style, tried on each shelf, best first. Raises Fault."""
    boxes = warehouse.styles.groups.get(style)
    if not boxes:
        raise Fault(f"no box has the style {quoted(style)}", style, suggest(style, warehouse.styles.names()))
    options = tuple(option for rule in rules.split(",") for option in parse_rule(rule)) if rules else ()
    box = boxes[min(boxes)]
    return _best_first(fit_of(warehouse, box, shelf, by_area, options) for shelf in _shelves(warehouse, shelves))


def best_styles(warehouse: Warehouse, shelf: Shelf, *, by_area: bool = False) -> list[Fit]:
    """One box of each style and turned size, tried on a shelf, best first."""
    kinds = grouped(warehouse.boxes.values(), lambda box: (box.style, box.extent))
    return _best_first(fit_of(warehouse, kinds[kind][0], shelf, by_area) for kind in sorted(kinds))


def best_fit_table(warehouse: Warehouse, boxes: Sequence[Box], shelves: Sequence[Shelf]) -> Table:
    """For each style and size of box, what fits in each whole shelf, to the right of its boxes and above them."""
    kinds = grouped(boxes, lambda box: (box.style, box.size))
    if 3 * len(kinds) * len(shelves) > MOST_FIT_ROWS:
        raise Fault(f"this table would have over {MOST_FIT_ROWS:,} rows", hint="select fewer boxes or shelves")
    columns = (
        *("style", "size", "shelf", "part", "fit", "front_row", "boxes", "to_pick", "shelves_needed"),
        *("length_percent", "area_percent", "volume_percent", "orientation", "counts"),
    )
    return Table(columns, [row for alike in kinds.values() for row in _part_rows(warehouse, alike, shelves)])


def fit_of(
    warehouse: Warehouse, box: Box, shelf: Shelf, by_area: bool = False, options: tuple[Option, ...] = ()
) -> Fit:
    """One box tried on one shelf, under the plan's rules unless `options` are given."""
    options = options or options_for(warehouse, box, shelf)
    arrangement = best_arrangement(options, box.size, shelf.min, shelf.max, slack=warehouse.dialect.slack)
    share = (
        _area_share(arrangement, shelf.min) if by_area else _share(arrangement.total * box.volume, volume(shelf.min))
    )
    return Fit(
        box, shelf, options, arrangement, len(warehouse.styles.groups[box.style]), share, warehouse.dialect.slack
    )


def _best_first(fits: Iterable[Fit]) -> list[Fit]:
    return sorted(fits, key=lambda fit: -fit.share)


def _share(part: float, whole: float) -> float:
    return part / whole if whole > 0 else 0.0


def _front_row(arrangement: Arrangement) -> int:
    return sum(block.counts[0] * block.counts[2] for block in arrangement.blocks if block.counts[1])


def _area_share(arrangement: Arrangement, space: Vector) -> float:
    x, _, z = arrangement.blocks[0].extent  # the partner orientation shows the same area
    return _share(_front_row(arrangement) * x * z, space[0] * space[2])


def _shelves(warehouse: Warehouse, selector: str) -> list[Shelf]:
    shelves = named_shelves(warehouse, selector.removeprefix("/"))
    if not shelves:
        raise Fault(f"{quoted(selector)} selects no shelf", selector, suggest(selector, warehouse.shelf_names.names()))
    return shelves


def _part_rows(warehouse: Warehouse, alike: list[Box], shelves: Sequence[Shelf]) -> Iterator[tuple[Cell, ...]]:
    box, to_pick = alike[0], sum("@topick" in box.tags for box in alike)
    for shelf in shelves:
        options = options_for(warehouse, box, shelf)
        parts = {"full": (0.0, 0.0, 0.0)}
        if shelf.boxes:
            parts |= {"right": (shelf.reach(0), 0.0, 0.0), "above": (0.0, 0.0, shelf.reach(2))}
        for part, origin in parts.items():
            space = minus(shelf.min, origin)
            arrangement = best_arrangement(
                options, box.size, space, minus(shelf.max, origin), slack=warehouse.dialect.slack
            )
            share = _share(arrangement.total * box.volume, volume(space))
            fit = Fit(box, shelf, options, arrangement, len(alike), share, warehouse.dialect.slack)
            length = max((offset[0] + extent[0] for offset, _, extent in fit.cells()), default=0.0)
            shares = _share(length, space[0]), _area_share(arrangement, space), fit.share
            yield (
                *(box.style, size_text(box.size), shelf.name, part, fit.capacity, _front_row(arrangement), len(alike)),
                *(to_pick, _needed(fit), *(tidy(100 * share, 1) for share in shares), fit.pattern, fit.counts),
            )


# The reports


def shelves_text(request: Request) -> str:
    return _text(_requested_shelves(request))


def shelves_table(request: Request) -> Table:
    return _table(request, _requested_shelves(request))


def styles_text(request: Request) -> str:
    return _text(_requested_styles(request))


def styles_table(request: Request) -> Table:
    return _table(request, _requested_styles(request))


def parts_table(request: Request) -> Table:
    boxes, _, shelves = request.parameter.partition(",")
    return best_fit_table(
        request.warehouse, select_boxes(request.warehouse, boxes), _shelves(request.warehouse, shelves)
    )


def _requested_shelves(request: Request) -> list[Fit]:
    style, shelves, rules = [*request.parameter.removeprefix("!").split(",", 2), "", ""][:3]
    return best_shelves(request.warehouse, style, shelves, rules, by_area=request.parameter.startswith("!"))


def _requested_styles(request: Request) -> list[Fit]:
    warehouse, name = request.warehouse, request.parameter.removeprefix("!")
    if not warehouse.shelves_called(name):
        raise Fault(f"there is no shelf {quoted(name)}", name, suggest(name, warehouse.shelf_names.names()))
    return best_styles(warehouse, warehouse.shelf(name), by_area=request.parameter.startswith("!"))


def _text(fits: list[Fit]) -> str:
    return lines(
        f"box: {fit.box.style}, shelf: {fit.shelf.name} {fit.pattern} {fixed(100 * fit.share, 1)}% {fit.counts} "
        f"({fit.capacity}) : {fit.boxes} b -> {fixed(fit.shelves_needed, 1) if fit.shelves_needed else '-'} s "
        for fit in fits
    )


def _table(request: Request, fits: list[Fit]) -> Table:
    columns = ("style", "size", "shelf", "orientation", "percent", "counts", "capacity", "room_now", "boxes")
    rows = [
        (
            *(
                fit.box.style,
                size_text(fit.box.size),
                fit.shelf.name,
                fit.pattern,
                tidy(100 * fit.share, 1),
                fit.counts,
            ),
            *(fit.capacity, fit.room(request.warehouse.dialect.default_modes), fit.boxes, _needed(fit)),
        )
        for fit in fits
    ]
    return Table((*columns, "shelves_needed"), rows)


def _needed(fit: Fit) -> Cell:
    return tidy(fit.shelves_needed, 2) if fit.shelves_needed else None
