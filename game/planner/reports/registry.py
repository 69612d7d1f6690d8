"""The list of reports, for the command line and the window alike."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from game.planner.faults import Fault
from game.planner.reports import best, boxes, custom, history, mop, reprint, shelves, stocktake
from game.planner.reports.formats import Table, render_table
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

    def render(self, request: Request, format: str = "text") -> str:
        """The report in one of `FORMATS`; `text` is the original planner's. Raises InputError for a bad parameter."""
        return self._run(self.write_text, request) if format == "text" else render_table(self.table(request), format)

    def _run(self, make: Callable[[Request], Result], request: Request) -> Result:
        with faults_as_errors("--param", request.parameter):
            if self.required and not request.parameter:
                raise Fault(f"this report needs a parameter: {self.parameter.lower()}", hint=f"try `{self.example}`")
            return make(request)


BOXES = Parameter("Box selector", "#new/A*")
_ALL = (
    Report(
        "summary", "Summary", "Volume used and free, and floor space, for each group of shelves",
        shelves.summary_text, shelves.summary_table, None, ("-y", "--Summary"),
    ),
    Report(
        "contents", "Contents", "What is on each shelf, with like boxes counted together",
        boxes.contents_text, boxes.contents_table, BOXES,
    ),
    Report(
        "stocktake", "Stocktake", "Every box with its position, as a section that can be read back",
        stocktake.stocktake_text, stocktake.stocktake_table, BOXES, ("-k", "--stocktake"),
    ),
    Report(
        "fuzzy-stocktake", "Fuzzy stocktake", "The stocktake with each position relative to the box before",
        stocktake.fuzzy_text, stocktake.fuzzy_table, BOXES, ("-K", "--fuzzy-stocktake"),
    ),
    Report(
        "moves", "Moves", "The style and shelf of every box",
        boxes.moves_text, boxes.moves_table, BOXES, ("-m", "--moves"),
    ),
    Report(
        "tags", "Tags", "The name, tags and shelf of every box",
        boxes.tags_text, boxes.tags_table, BOXES, ("-t", "--tags"),
    ),
    Report(
        "tag-values", "Tag values", "One row for each value of each box's tags",
        boxes.tag_values_text, boxes.tag_values_table, BOXES, ("--tag-values",),
    ),
    Report(
        "all-boxes", "All boxes", "How many boxes of each style and orientation each shelf holds",
        boxes.stacks_text, boxes.stacks_table, None, ("-a", "--all", "--all-boxes"),
    ),
    Report(
        "boxes-group", "Box groups", "The number and volume of boxes of each style and size",
        boxes.groups_text, boxes.groups_table, BOXES, ("-g", "-A", "--boxes-group", "--boxes-group-report"),
    ),
    Report(
        "shelf-list", "Shelf list", "The size, height above the floor and tags of each shelf",
        shelves.list_text, shelves.list_table, Parameter("Shelf selector", "A*#top"),
    ),
    Report(
        "shelves", "Shelves", "How much of each shelf's length, depth, height and volume is used",
        shelves.details_text, shelves.details_table, None, ("-s", "--shelves", "--shelves-report"),
    ),
    Report(
        "shelves-group", "Shelf groups", "How many shelves there are of each size",
        shelves.groups_text, shelves.groups_table, None, ("-S", "--shelves-group", "--shelves-group-report"),
    ),
    Report(
        "best-shelves", "Best shelves", "The shelves that one style would fill best",
        best.shelves_text, best.shelves_table, Parameter("Style[,shelves[,rules]]", "TEAPOT01,A*", required=True),
        ("-b", "--best-shelves", "--best-shelves-for"),
    ),
    Report(
        "best-boxes", "Best boxes", "The styles that would fill one shelf best",
        best.styles_text, best.styles_table, Parameter("Shelf name", "A1", required=True),
        ("-B", "--best-boxes", "--best-boxes-for"),
    ),
    Report(
        "best-fit", "Best fit", "How many boxes fit in each shelf, to the right of its boxes and above them",
        lambda request: render_table(best.parts_table(request), "table"), best.parts_table,
        Parameter("Boxes[,shelves]", "#new,A*", required=True),
    ),
    Report(
        "mop", "MOP locations", "Where to pick each style, for a picking system",
        mop.mop_text, mop.mop_table, BOXES, ("--mop", "--mop-locations"),
    ),
    Report(
        "report", "Custom report", "The lines that the plan's own report-key and report-value tags describe",
        custom.custom_text, custom.custom_table, Parameter("Tag prefix", custom.DEFAULT_PREFIX), ("-r", "--report"),
    ),
    Report(
        "box-history", "Box history", "Every line of the plan that touched each box",
        history.history_text, history.history_table, BOXES, ("--box-history", "--boxes-history-report"),
        needs_history=True,
    ),
    Report(
        "expand", "Expanded plan", "The plan in one file, with its imports in place and without comments",
        reprint.expand_text, reprint.expand_table, None, ("-X", "--expand"),
    ),
    Report(
        "export", "Export for the original planner", "The plan's shelves and a stocktake, in whole centimetres",
        reprint.rounded_export, stocktake.stocktake_table, BOXES, ("-x", "--export"),
    ),
)  # fmt: skip
REPORTS = {report.name: report for report in _ALL}
NAMES = REPORTS | {flag[2:].lower(): report for report in _ALL for flag in report.flags if flag.startswith("--")}
"""Every name that `planner report` accepts."""
