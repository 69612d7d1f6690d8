"""The list of reports, for the command line and the window alike."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from game.planner.faults import Fault
from game.planner.reports import best, boxes, custom, history, mop, products, reprint, shelves, stocktake
from game.planner.reports.formats import Table, render_table
from game.planner.reports.plain import PlainTable, plain_table
from game.planner.reports.request import Request
from game.planner.syntax.places import faults_as_errors

Result = TypeVar("Result")


@dataclass(frozen=True)
class Parameter:
    label: str
    example: str
    required: bool = False


@dataclass(frozen=True)
class Report:
    name: str
    title: str
    description: str
    write_text: Callable[[Request], str]
    make_table: Callable[[Request], Table]
    takes: Parameter | None = None
    flags: tuple[str, ...] = ()
    """Its options in the original planner. Each long one, in lower case, is also a name for it."""
    needs_history: bool = False
    make_plain: Callable[[Request], Table] | None = None
    """Takes the place of its table for people, where that holds the language's signs."""

    @property
    def parameter(self) -> str:
        return self.takes.label if self.takes else ""

    @property
    def example(self) -> str:
        return self.takes.example if self.takes else ""

    @property
    def required(self) -> bool:
        return bool(self.takes and self.takes.required)

    def table(self, request: Request) -> Table:
        """Raises InputError for a bad parameter."""
        return self._run(self.make_table, request)

    def plain(self, request: Request) -> PlainTable:
        """For the window and for paper. Raises InputError for a bad parameter."""
        return plain_table(self._run(self.make_plain or self.make_table, request))

    def render(self, request: Request, format: str = "text") -> str:
        """The report in one of `FORMATS`; `text` is the original planner's. Raises InputError for a bad parameter."""
        return self._run(self.write_text, request) if format == "text" else render_table(self.table(request), format)

    def _run(self, make: Callable[[Request], Result], request: Request) -> Result:
        with faults_as_errors("--param", request.parameter):
            if self.required and not request.parameter:
                raise Fault(f"this report needs a parameter: {self.parameter.lower()}", hint=f"try `{self.example}`")
            return make(request)


def _written_tag_values(request: Request) -> Table:
    """Without the tags that only repeat a box's content and size."""
    table = boxes.tag_values_table(request)
    return Table(table.columns, [row for row in table.rows if not str(row[0]).startswith("'")])


def _best_real_shelves(request: Request) -> Table:
    table, warehouse = best.shelves_table(request), request.warehouse
    heaps, shelf = (warehouse.error_shelf.name, warehouse.pending_shelf.name), table.columns.index("shelf")
    return Table(table.columns, [row for row in table.rows if row[shelf] not in heaps])


BOXES = Parameter("Box selector", "#new/A*")
_ALL = (
    Report(
        "stock", "Stock by product", "How many boxes and pieces there are of each product, and on which shelves",
        products.stock_text, products.stock_table, BOXES,
    ),
    Report(
        "summary", "Space used", "Volume used and free, and floor space, for each group of shelves",
        shelves.summary_text, shelves.summary_table, None, ("-y", "--Summary"),
        make_plain=shelves.stored_summary_table,
    ),
    Report(
        "contents", "Stock by shelf", "What is on each shelf, with like boxes counted together",
        boxes.contents_text, boxes.contents_table, BOXES,
    ),
    Report(
        "stocktake", "Where each box stands", "Every box with its place on the shelf; as text, it can be read back",
        stocktake.stocktake_text, stocktake.stocktake_table, BOXES, ("-k", "--stocktake"),
        make_plain=products.places_table,
    ),
    Report(
        "fuzzy-stocktake", "Places, box after box", "As text, each place is given from the box before",
        stocktake.fuzzy_text, stocktake.fuzzy_table, BOXES, ("-K", "--fuzzy-stocktake"),
        make_plain=products.places_table,
    ),
    Report(
        "moves", "The shelf of each box", "The product and shelf of every box",
        boxes.moves_text, boxes.moves_table, BOXES, ("-m", "--moves"),
    ),
    Report(
        "tags", "Tags of each box", "The name, tags and shelf of every box",
        boxes.tags_text, boxes.tags_table, BOXES, ("-t", "--tags"),
    ),
    Report(
        "tag-values", "Tags, value by value", "One row for each value of each box's tags",
        boxes.tag_values_text, boxes.tag_values_table, BOXES, ("--tag-values",), make_plain=_written_tag_values,
    ),
    Report(
        "all-boxes", "Stacks on each shelf", "How many boxes of each product stand each way up on each shelf",
        boxes.stacks_text, boxes.stacks_table, None, ("-a", "--all", "--all-boxes"),
    ),
    Report(
        "boxes-group", "Box sizes", "The number and volume of boxes of each product and size",
        boxes.groups_text, boxes.groups_table, BOXES, ("-g", "-A", "--boxes-group", "--boxes-group-report"),
    ),
    Report(
        "shelf-list", "List of shelves", "The size, height above the floor and tags of each shelf",
        shelves.list_text, shelves.list_table, Parameter("Shelf selector", "A*#top"),
    ),
    Report(
        "shelves", "How full each shelf is", "How much of each shelf's length, depth, height and volume is used",
        shelves.details_text, shelves.details_table, None, ("-s", "--shelves", "--shelves-report"),
        make_plain=shelves.fullness_table,
    ),
    Report(
        "shelves-group", "Shelf sizes", "How many shelves there are of each size",
        shelves.groups_text, shelves.groups_table, None, ("-S", "--shelves-group", "--shelves-group-report"),
    ),
    Report(
        "best-shelves", "Best shelves for a product", "The shelves that one product would fill best",
        best.shelves_text, best.shelves_table, Parameter("Style[,shelves[,rules]]", "TEAPOT01,A*", required=True),
        ("-b", "--best-shelves", "--best-shelves-for"), make_plain=_best_real_shelves,
    ),
    Report(
        "best-boxes", "Best products for a shelf", "The products that would fill one shelf best",
        best.styles_text, best.styles_table, Parameter("Shelf name", "A1", required=True),
        ("-B", "--best-boxes", "--best-boxes-for"),
    ),
    Report(
        "best-fit", "Room that is left", "How many boxes fit in each shelf, to the right of its boxes and above them",
        lambda request: render_table(best.parts_table(request), "table"), best.parts_table,
        Parameter("Boxes[,shelves]", "#new,A*", required=True),
    ),
    Report(
        "mop", "Where to pick", "Where to pick each product, for a picking system",
        mop.mop_text, mop.mop_table, BOXES, ("--mop", "--mop-locations"),
    ),
    Report(
        "report", "The plan's own report", "The lines that the plan's own report-key and report-value tags describe",
        custom.custom_text, custom.custom_table, Parameter("Tag prefix", custom.DEFAULT_PREFIX), ("-r", "--report"),
    ),
    Report(
        "box-history", "History of each box", "Every line of the plan that touched each box",
        history.history_text, history.history_table, BOXES, ("--box-history", "--boxes-history-report"),
        needs_history=True, make_plain=history.plain_history_table,
    ),
    Report(
        "expand", "The plan in one file", "The plan in one file, with its imports in place and without comments",
        reprint.expand_text, reprint.expand_table, None, ("-X", "--expand"),
    ),
    Report(
        "export", "Export for the original planner", "The plan's shelves and a stocktake, in whole centimetres",
        reprint.rounded_export, stocktake.stocktake_table, BOXES, ("-x", "--export"),
        make_plain=products.places_table,
    ),
)  # fmt: skip
REPORTS = {report.name: report for report in _ALL}
NAMES = REPORTS | {flag[2:].lower(): report for report in _ALL for flag in report.flags if flag.startswith("--")}
"""Every name that `planner report` accepts."""
