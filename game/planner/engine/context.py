"""What a section runs with: the warehouse, the line being run, and somewhere to report."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Literal, NamedTuple, TypeVar

from game.planner import limits
from game.planner.engine.recording import Recorder
from game.planner.faults import Fault, LimitReached, Span
from game.planner.model import Warehouse
from game.planner.syntax.places import Severity
from game.planner.syntax.plan import Section
from game.planner.syntax.rows import Rows, read_rows

DRAWER_LINE = -1
"""The row of a problem with a section as a whole."""
Item = TypeVar("Item")
Level = Literal["error", "caution", "warning"]
"""A caution says that text may have been misread. Every command shows those; only `check` shows warnings."""


class Note(NamedTuple):
    """A problem by its row in a section, which stays true when the section moves in its file."""

    row: int
    level: Level
    fault: Fault
    field: Span | None = None
    code: str = "bad-line"
    """For a fault that has none of its own."""
    weight: int = 0
    """Of several warnings that are shown as one, the weightiest stands for the rest."""


Finding = tuple[Section, Note]


class Said(NamedTuple):
    """What a WPL program printed."""

    text: str
    trace: bool


class Shared:
    """What the sections of one run pass on to one another, for the sake of its messages."""

    def __init__(self) -> None:
        self.missing_shelves: set[str] = set()
        """Shelves that an error kept from being made. Naming one is not another error."""
        self.tag_text = 0
        """How many characters of tags have been written."""
        self.names_compared = 0
        """In search of suggestions."""


class Context:
    """`Context(warehouse)` serves outside a run, where nothing needs reporting."""

    def __init__(
        self,
        warehouse: Warehouse,
        section: Section | None = None,
        *,
        warns: bool = False,
        recorder: "Recorder | None" = None,
        progress: Callable[[int], None] | None = None,
        shared: Shared | None = None,
    ) -> None:
        self.warehouse = warehouse
        self.dialect = warehouse.dialect
        self.warns = warns
        self.row = DRAWER_LINE
        self.field = ""
        """The name of the column being read, which a fault is put down to."""
        self.span: Span | None = None
        """Of the word being read, in a section that is no table."""
        self.table_read: Rows | None = None
        self.notes: list[Note] = []
        self.output: list[Said] = []
        self.statistics: dict[object, dict[str, int]] = {}
        """The tables behind `$rank` and `$index`, which are kept until the section ends."""
        self.shared = shared or Shared()
        self._lines = section.lines if section else []
        self._kind = section.kind.name.lower().replace("_", "-") if section else "line"
        self._recorder = recorder
        self._progress = progress
        self._errors = 0

    def at(self, line: int) -> None:
        """Credit what follows to the line with this number."""
        self.at_row(min(bisect_left(self._lines, line, key=itemgetter(0)), len(self._lines) - 1))

    def at_row(self, row: int) -> None:
        if self._recorder:
            self._recorder.credit(self.row)
        self.row, self.field, self.span = row, "", None
        if self._progress:
            self._progress(row)

    def table(self, section: Section) -> Rows:
        """The section's rows. Those that cannot be read are reported and left out."""
        self.table_read = read_rows(section, self.dialect, self._report_reading)
        return self.table_read

    def each(self, rows: Iterable[tuple[int, Item]], run: Callable[[Item], object]) -> None:
        """Run every row, reporting those that fail and going on with the next."""
        for row, item in rows:
            self.at_row(row)
            try:
                run(item)
            except LimitReached:
                raise
            except Fault as fault:
                self.fail(fault)

    def note(self, level: Level, fault: Fault, code: str = "") -> None:
        """File a fault under the row and the field being read."""
        table, field = self.table_read, self.span
        if table and self.field and self.row != DRAWER_LINE:
            field = table.span(self._lines[self.row][1], self.field)
        name = self.field or self._kind
        self.notes.append(Note(self.row, level, fault, field, code or f"{'bad' if level == 'error' else 'odd'}-{name}"))

    def fail(self, fault: Fault) -> None:
        """A fault without a message follows from an error that is already reported."""
        if fault.message:
            self.note("error", fault)
        self._errors += 1
        if self._errors == limits.ERRORS:
            raise LimitReached(f"stopped after {limits.ERRORS} errors in this section")

    def caution(self, message: str, about: str = "", hint: str = "", code: str = "", span: Span | None = None) -> None:
        self.note("caution", Fault(message, about, hint, code, span))

    def warn(self, message: str, about: str = "", hint: str = "", code: str = "") -> None:
        if self.warns:
            self.note("warning", Fault(message, about, hint, code))

    def differs_from_original(self, message: str, about: str = "") -> None:
        """In the `whp` dialect, say that correcting a fault of the original has changed the result."""
        if self.dialect.follows_original:
            self.note("caution", Fault(message, about), "unlike-original")

    def count_tag_text(self, characters: int) -> None:
        self.shared.tag_text += characters
        if self.shared.tag_text > limits.TAG_TEXT:
            hint = "a tag counts once for every box or shelf that is given it"
            raise LimitReached(f"a plan may write at most {limits.TAG_TEXT:,} characters of tags", hint=hint)

    def say(self, text: str, trace: bool = False) -> None:
        self.output.append(Said(text, trace))

    def _report_reading(self, row: int, fault: Fault, severity: Severity) -> None:
        self.row = row
        if severity == "error":
            self.fail(fault)
        else:
            self.note("caution", fault)
        self.row = DRAWER_LINE
