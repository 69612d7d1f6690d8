"""What a section runs with: the warehouse, the line being run, and somewhere to report."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Literal, NamedTuple, TypeVar

from game.planner import limits
from game.planner.engine.history import Recorder
from game.planner.faults import Fault, LimitReached
from game.planner.model import Warehouse
from game.planner.syntax.places import Severity
from game.planner.syntax.plan import Section
from game.planner.syntax.rows import Rows, read_rows

DRAWER_LINE = -1
"""The row of a problem with a section as a whole."""
Item = TypeVar("Item")


class Note(NamedTuple):
    """A problem by its row in a section, which stays true when the section moves in its file."""

    row: int
    level: Literal["error", "caution", "warning"]
    """A caution says that text may have been misread. Every command shows those; only `check` shows warnings."""
    fault: Fault
    column: int = 0
    group: str = ""
    """Warnings of one group are shown together."""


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
        self.notes: list[Note] = []
        self.output: list[Said] = []
        self.statistics: dict[object, dict[str, int]] = {}
        """The tables behind `$rank` and `$index`, which are kept until the section ends."""
        self.shared = shared or Shared()
        self._lines = section.lines if section else []
        self._recorder = recorder
        self._progress = progress
        self._errors = 0

    def at(self, line: int) -> None:
        """Credit what follows to the line with this number."""
        self.at_row(min(bisect_left(self._lines, line, key=itemgetter(0)), len(self._lines) - 1))

    def at_row(self, row: int) -> None:
        if self._recorder:
            self._recorder.credit(self.row)
        self.row = row
        if self._progress:
            self._progress(row)

    def table(self, section: Section) -> Rows:
        """The section's rows. Those that cannot be read are reported and left out."""
        return read_rows(section, self.dialect, self._report_reading)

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

    def fail(self, fault: Fault, column: int = 0, group: str = "") -> None:
        """A fault without a message follows from an error that is already reported."""
        if fault.message:
            self.notes.append(Note(self.row, "error", fault, column, group))
        self._errors += 1
        if self._errors == limits.ERRORS:
            raise LimitReached(f"stopped after {limits.ERRORS} errors in this section")

    def error(self, message: str, about: str = "", hint: str = "", column: int = 0) -> None:
        self.fail(Fault(message, about, hint), column)

    def caution(self, message: str, about: str = "", hint: str = "", group: str = "") -> None:
        self.notes.append(Note(self.row, "caution", Fault(message, about, hint), 0, group))

    def warn(self, message: str, about: str = "", hint: str = "", column: int = 0, group: str = "") -> None:
        if self.warns:
            self.notes.append(Note(self.row, "warning", Fault(message, about, hint), column, group))

    def differs_from_original(self, message: str, about: str = "") -> None:
        """In the `whp` dialect, say that correcting a fault of the original has changed the result."""
        if self.dialect.follows_original:
            self.caution(message, about, group=message)

    def say(self, text: str, trace: bool = False) -> None:
        self.output.append(Said(text, trace))

    def _report_reading(self, row: int, fault: Fault, severity: Severity) -> None:
        self.row = row
        if severity == "error":
            self.fail(fault)
        else:
            self.caution(fault.message, fault.about, fault.hint)
        self.row = DRAWER_LINE
