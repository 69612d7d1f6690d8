"""Cuts the text of one file into headings and sections."""

import re
from collections.abc import Iterator

from game.core.problems import Problem, suggest
from game.planner import limits
from game.planner.dialect import DIALECTS
from game.planner.faults import Fault, quoted
from game.planner.syntax.comments import Commented, commented_out
from game.planner.syntax.drawers import ORG_DRAWERS, parse_drawer
from game.planner.syntax.places import Severity, problem_at
from game.planner.syntax.plan import Heading, Kind, Line, Section, Source

_REMARK = re.compile(r"\s-->?(?:\s|$)")
_HEADING = re.compile(r"(\*+)\s+(?=\S)")
_DIALECT = re.compile(r"#\+DIALECT:\s*(.*)", re.IGNORECASE)
_ORG_KEYWORD = re.compile(r"#\+(?:\w+:|begin_|end_)", re.IGNORECASE)
_DRAWER_IN_A_CELL = r'"?(:[^,;\t"]+:)"?[,;\s]*'
_OPENINGS_TRIED = 20
_MAY_NOT_BE_A_ROW = frozenset(':*-#"')


def without_remark(text: str) -> str:
    """The line up to a ` -- ` or ` --> ` that is not between quotes."""
    if "--" in text:
        for remark in _REMARK.finditer(text):
            if text.count('"', 0, remark.start()) % 2 == 0:
                return text[: remark.start()].rstrip(" ")
    return text


def plain_lines(section: Section, as_original: bool = True) -> Iterator[tuple[int, str]]:
    """The index and text of each line of a section that is not a table, without a spreadsheet's quotes and padding.

    The original accepts `A,` in a Delete as the name of a style, so `as_original` keeps those lines as they are.
    """
    keeps_padding = as_original and section.kind is Kind.DELETE and section.opening[1].rstrip().endswith(":")
    for row, (_, written) in enumerate(section.lines):
        text = without_remark(written.strip()).strip()
        if not keeps_padding:
            text = text.rstrip(",;\t ")
            if len(text) > 1 and text[0] == text[-1] == '"':
                text = text[1:-1].replace('""', '"')
        if text:
            yield row, text


def _names_a_section(line: Line) -> bool:
    try:
        parse_drawer(line[1].strip(": \t").partition(":")[0])
    except Fault:
        return False
    return True


class Outline:
    """`drawer` is the kind and tags of the section whose body the whole text is, if it is one.

    What Org treats as commented out is left out, unless it is read `as_original`, which knows nothing of that.
    """

    def __init__(
        self, text: str, source: Source, drawer: tuple[Kind, tuple[str, ...]] | None = None, as_original: bool = False
    ) -> None:
        self.source = source
        self.items: list[Heading | Section] = []
        self.problems: list[Problem] = []
        self.dialect: str | None = None
        self._lines = text.split("\n")
        self._section = Section(*drawer, source, (1, ""), []) if drawer else None
        self._errors = self._quotes = self._lines_counted = 0
        self._is_one_section = drawer is not None
        self._in_org_drawer = False
        self._prose: list[str] = []
        self._cut_short_by: Line | None = None
        self._near_openings: list[Line] = []
        self._next_drawer_line: Line = (0, "")
        commented = Commented([], []) if drawer else commented_out(text, self._lines)
        self.has_comments = bool(commented.parts)
        for part in () if as_original else commented.parts:
            self._lines[part.start : part.stop] = self._remains_of(part)
        self._read()
        self._note_comments_that_run(commented, as_original)

    def _remains_of(self, part: range) -> list[str]:
        """A heading still ends the section above it, and people keep their settings under one."""
        first, *rest = self._lines[part.start : part.stop]
        if not first.startswith("*"):
            return [""] * len(part)
        return [first, *(text if _DIALECT.match(text.strip()) else "" for text in rest)]

    def _note_comments_that_run(self, commented: Commented, as_original: bool) -> None:
        for index in commented.unclosed[: limits.ERRORS]:
            fault = Fault(
                "this block never ends, so what follows it is run", hint="add its `#+END_` line", code="comment-runs"
            )
            self._report((index + 1, self._lines[index]), fault, "warning")
        if not as_original or not commented.parts:
            return
        rows = {number - 1 for item in self.items if isinstance(item, Section) for number, _ in item.lines}
        for part in commented.parts:
            if not rows.isdisjoint(part):
                message = "Org takes this for a comment, but the whp dialect runs it, as the original does"
                fault = Fault(message, hint="start its lines with `-- `", code="comment-runs")
                self._report((part.start + 1, self._lines[part.start]), fault, "warning")

    def _read(self) -> None:
        if max(map(len, self._lines)) > limits.LINE_LENGTH:
            line = next(line for line in enumerate(self._lines, 1) if len(line[1]) > limits.LINE_LENGTH)
            self._report(line, Fault(f"a line may have at most {limits.LINE_LENGTH:,} characters"))
            return
        for line in enumerate(self._lines, 1):
            text = line[1].strip()
            if not text:
                continue
            if self._section and (text[0] not in _MAY_NOT_BE_A_ROW or self._continues_a_cell(self._section)):
                self._section.lines.append(line)
            elif text.startswith("-- END ") or self._errors >= limits.ERRORS:
                break
            else:
                self._read_line(line, text)
        if self._is_one_section:
            self._note_skipped_rows("the end of the file")
        self._close()

    def _continues_a_cell(self, section: Section) -> bool:
        """A spreadsheet cell may hold line breaks, and then its lines may start with anything."""
        if not self._is_one_section or section.kind is Kind.WPL:
            return False
        self._quotes += sum(text.count('"') for _, text in section.lines[self._lines_counted :])
        self._lines_counted = len(section.lines)
        return self._quotes % 2 == 1

    def _read_line(self, line: Line, written: str) -> None:
        kind = self._section.kind if self._section else None
        text = written if kind is Kind.WPL else without_remark(written).rstrip()
        if ":" in text[:2] and text[-1] != ":" and (cell := re.fullmatch(_DRAWER_IN_A_CELL, text)):
            text = cell[1]
        if text[:5].upper() == ":END:":
            self._note_skipped_rows("`:END:`")
            self._close()
        elif self._is_comment(written, kind):
            return
        elif text[0] == ":" == text[-1] and text[1:2].strip():
            self._open(line, text[1:-1].strip())
        elif (stars := _HEADING.match(text)) and not self._is_wpl_selector(line, stars[1]):
            self._add_heading(line, len(stars[1]), written[stars.end() :])
        elif self._section:
            self._section.lines.append(line)
        elif named := _DIALECT.match(text):
            self._name_dialect(line, named[1])
        elif not self._in_org_drawer:
            self._add_prose(line, written)

    def _is_comment(self, text: str, kind: Kind | None) -> bool:
        if text.startswith(("-- ", "--\t")) or (kind and _ORG_KEYWORD.match(text)):
            return True
        if kind is Kind.WPL or "," in text:
            return False
        # With no comma these cannot be rows: they are a rule, a comment that lacks its space, or Org's comment.
        return text.startswith("--") or (text.startswith("# ") and bool(self._section and self._section.lines))

    def _is_wpl_selector(self, line: Line, stars: str) -> bool:
        """In WPL `* tag#x` means every box, so it is a heading only where nothing else ends the drawer."""
        if not self._section or self._section.kind is not Kind.WPL or stars != "*":
            return False
        if self._next_drawer_line[0] <= line[0]:
            later = ((index + 1, self._lines[index].strip()) for index in range(line[0], len(self._lines)))
            self._next_drawer_line = next((one for one in later if one[1][:1] == ":"), (len(self._lines) + 1, ""))
        return self._next_drawer_line[1].upper().startswith(":END:") or not self._section.opening[1]

    def _open(self, line: Line, name: str) -> None:
        try:
            drawer = parse_drawer(name)
        except Fault as fault:
            is_orgs = self._in_org_drawer or name.lower() in ORG_DRAWERS
            if not is_orgs:
                self._report(line, fault)
            self._close()
            self._in_org_drawer = is_orgs
        else:
            self._close()
            self._section = Section(*drawer, self.source, line, [])

    def _add_prose(self, line: Line, text: str) -> None:
        self._prose.append(text)
        if ":" in (text[0], text[-1]):
            self._near_openings.append(line)

    def _note_skipped_rows(self, end: str) -> None:
        """Prose that runs up to the end of a section was probably meant as its rows."""
        if self._cut_short_by:
            fault = Fault(
                f"this heading ends the section above it, so the lines from here to {end} are not run",
                hint="start the line with `-- ` to make it a comment, or put quotes round a field that starts with `*`",
            )
            if self._prose or self._is_one_section:
                self._report(self._cut_short_by, fault, "warning")
        elif opening := next(filter(_names_a_section, self._near_openings[-_OPENINGS_TRIED:]), None):
            fault = Fault(
                f"this line opens no section, so the lines from here to {end} are not run",
                hint="a section's name stands alone between two colons, as in `:Moves:`",
            )
            self._report(opening, fault, "warning")

    def _add_heading(self, line: Line, level: int, text: str) -> None:
        section = self._section
        if section and not section.opening[1] and not section.lines:
            return  # A title above the header of a file that is one section.
        self._close()
        self._cut_short_by = line if section and section.kind is not Kind.TITLE else None
        self.items.append(Heading(self.source, line[0], level, text))

    def _close(self) -> None:
        if self._prose and self.items and isinstance(heading := self.items[-1], Heading) and not heading.prose:
            self.items[-1] = heading._replace(prose=tuple(self._prose))
        if self._section and self._section.lines:
            self.items.append(self._section)
        self._section, self._prose, self._in_org_drawer = None, [], False
        self._cut_short_by, self._near_openings = None, []

    def _name_dialect(self, line: Line, name: str) -> None:
        if name.lower() in DIALECTS:
            self.dialect = self.dialect or name.lower()
        else:
            hint = suggest(name, DIALECTS) or f"the dialects are {' and '.join(DIALECTS)}"
            self._report(line, Fault(f"there is no dialect called {quoted(name)}", name, hint))

    def _report(self, line: Line, fault: Fault, severity: Severity = "error") -> None:
        self.problems.append(problem_at(self.source, line, fault, severity))
        self._errors += severity == "error"
