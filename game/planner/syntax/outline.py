"""Cuts the text of one file into headings and sections."""

import re
from collections.abc import Iterator

from game.core.problems import Problem, suggest
from game.planner import limits
from game.planner.dialect import DIALECTS
from game.planner.faults import Fault, quoted
from game.planner.syntax.drawers import ORG_DRAWERS, parse_drawer
from game.planner.syntax.places import Severity, problem_at
from game.planner.syntax.plan import Heading, Kind, Line, Section, Source

_REMARK = re.compile(r"\s-->?(?:\s|$)")
_HEADING = re.compile(r"(\*+)\s+(?=\S)")
_DIALECT = re.compile(r"#\+DIALECT:\s*(.*)", re.IGNORECASE)
_ORG_KEYWORD = re.compile(r"#\+(?:\w+:|begin_|end_)", re.IGNORECASE)
_MAY_NOT_BE_A_ROW = frozenset(":*-#")


def without_remark(text: str) -> str:
    """The line up to a ` -- ` or ` --> ` that is not between quotes."""
    if "--" in text:
        for remark in _REMARK.finditer(text):
            if text.count('"', 0, remark.start()) % 2 == 0:
                return text[: remark.start()].rstrip(" ")
    return text


def plain_lines(section: Section) -> Iterator[tuple[int, str]]:
    """The index and text of each line of a section that is not a table."""
    from_spreadsheet = not section.opening[1]
    for row, (_, written) in enumerate(section.lines):
        text = without_remark(written.strip()).strip()
        if from_spreadsheet:
            text = text.rstrip(",;\t")
            if len(text) > 1 and text[0] == text[-1] == '"':
                text = text[1:-1].replace('""', '"')
        if text:
            yield row, text


class Outline:
    """`drawer` is the kind and tags of the section whose body the whole text is, if it is one."""

    def __init__(self, text: str, source: Source, drawer: tuple[Kind, tuple[str, ...]] | None = None) -> None:
        self.source = source
        self.items: list[Heading | Section] = []
        self.problems: list[Problem] = []
        self.dialect: str | None = None
        self._lines = text.split("\n")
        self._section = Section(*drawer, source, (1, ""), []) if drawer else None
        self._in_org_drawer = False
        self._prose: list[str] = []
        self._cut_short_by: Line | None = None
        self._next_drawer_line: Line = (0, "")
        self._read()

    def _read(self) -> None:
        if max(map(len, self._lines)) > limits.LINE_LENGTH:
            line = next(line for line in enumerate(self._lines, 1) if len(line[1]) > limits.LINE_LENGTH)
            self._report(line, Fault(f"a line may have at most {limits.LINE_LENGTH:,} characters"))
            return
        for line in enumerate(self._lines, 1):
            text = line[1].strip()
            if not text:
                continue
            if self._section and text[0] not in _MAY_NOT_BE_A_ROW:
                self._section.lines.append(line)
            elif text.startswith("-- END "):
                break
            else:
                self._read_line(line, text)
        self._close()

    def _read_line(self, line: Line, written: str) -> None:
        kind = self._section.kind if self._section else None
        text = written if kind is Kind.WPL else without_remark(written).rstrip()
        if text[:5].upper() == ":END:":
            self._end()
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
            self._prose.append(written)

    def _is_comment(self, text: str, kind: Kind | None) -> bool:
        if text.startswith(("-- ", "--\t")) or (kind and _ORG_KEYWORD.match(text)):
            return True
        # Dashes with no comma after them cannot be a row: they are a rule, or a comment that lacks its space.
        return kind is not Kind.WPL and text.startswith("--") and "," not in text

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
            if not self._in_org_drawer and name.lower() not in ORG_DRAWERS:
                self._report(line, fault)
            self._close()
            self._in_org_drawer = True
        else:
            self._close()
            self._section = Section(*drawer, self.source, line, [])

    def _end(self) -> None:
        if self._cut_short_by and self._prose:
            fault = Fault(
                "this heading ends the section above it, so the lines from here to `:END:` are not run",
                hint="start the line with `-- ` to make it a comment",
            )
            self._report(self._cut_short_by, fault, "warning")
        self._close()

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
        self._section, self._prose, self._in_org_drawer, self._cut_short_by = None, [], False, None

    def _name_dialect(self, line: Line, name: str) -> None:
        if name.lower() in DIALECTS:
            self.dialect = self.dialect or name.lower()
        else:
            hint = suggest(name, DIALECTS) or f"the dialects are {' and '.join(DIALECTS)}"
            self._report(line, Fault(f"there is no dialect called {quoted(name)}", name, hint))

    def _report(self, line: Line, fault: Fault, severity: Severity = "error") -> None:
        if len(self.problems) < limits.ERRORS:
            self.problems.append(problem_at(self.source, line, fault, severity))
