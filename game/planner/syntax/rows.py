"""Reads the body of a section as a table, as people and spreadsheets save one.

In the `whp` dialect a table that the original accepts is read as the original reads it: by position, untrimmed.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.english import counted
from game.core.reading.text import fold
from game.planner.dialect import Dialect
from game.planner.faults import Fault, Span, quoted
from game.planner.syntax.columns import TABLES, Table
from game.planner.syntax.fields import field_span, is_unclosed, split_fields, without_empty_end
from game.planner.syntax.headers import REMARK_COLUMNS, Header, find_header
from game.planner.syntax.outline import without_remark
from game.planner.syntax.places import Severity
from game.planner.syntax.plan import Kind, Section
from game.planner.syntax.sums import ambiguous_points, is_total, names_with_syntax, shifted_numbers

Row = tuple[int, list[str]]
"""The index of a line in its section, and its fields in the order of the table's columns."""
Report = Callable[[int, Fault, Severity], None]
_MOST_LINES_IN_A_FIELD = 20
_UPDATE_WITHOUT_BOTTOM = (0, 1, 2, 3, 5)
"""A header whose fifth column is the tags, as they also are by position."""
_SPACES_MATTER = (
    *(Kind.SHELVES, Kind.STOCKTAKE, Kind.CLONES, Kind.TAGS, Kind.SHELF_TAGS),
    *(Kind.UPDATE_SHELVES, Kind.SPLIT, Kind.TRANSFORM),
)


class Rows(NamedTuple):
    rows: list[Row]
    """Each has at least the table's fewest fields. Optional fields at the end may be missing."""
    header: Header
    by_name: bool
    """Whether the header, rather than position, said which field is which."""

    def span(self, line: str, name: str) -> Span | None:
        """Of the field in the named column. A row's selector is in its first column, whatever that is called."""
        table = self.header.table
        names = [column.name for column in table.columns + table.by_name_only]
        index = names.index(name) if name in names else 0 if name == "selector" else None
        return None if index is None else _span(line, self.header, self.place_of(index))

    def place_of(self, column: int) -> int:
        """Among the fields as they are written. Beyond them, if the header leaves the column out."""
        meanings = self.header.meanings
        if self.by_name and column in meanings:
            return meanings.index(column)
        return max(column, len(meanings)) if self.by_name else column

    def read_as(self, table: Table) -> "Rows":
        """For a section that has several forms, which its cells tell apart."""
        return self._replace(header=self.header._replace(table=table))


def _span(line: str, header: Header, place: int) -> Span | None:
    return field_span(without_remark(line), header.separator, place) or field_span(line, header.separator, place)


def read_rows(section: Section, dialect: Dialect, report: Report) -> Rows:
    return _TableReader(section, dialect, report).read()


def padded(fields: list[str], count: int) -> list[str]:
    return fields if len(fields) >= count else fields + [""] * (count - len(fields))


class _TableReader:
    def __init__(self, section: Section, dialect: Dialect, report: Report) -> None:
        self._section = section
        self._follows_original = dialect.follows_original
        self._report = report
        top = [without_remark(text.strip(" ")) for _, text in section.lines[:40]]
        self._header_row, self._header = find_header(section.kind, top)
        self._table = self._header.table

    def read(self) -> Rows:
        header = self._header
        rows = self._split_lines()
        as_original = self._original_accepts(rows)
        if as_original:
            self._note_what_the_original_keeps(rows)
        else:
            rows = self._tidied(rows)
            self._note_slips(rows)
        if unit := header.foreign_unit():
            fault = Fault(
                f"the column {quoted(unit)} is not in centimetres", unit, "convert it; all sizes are in cm", "not-cm"
            )
            self._report_at(self._header_row, header.cells.index(unit), fault, "warning" if as_original else "error")
        rows = self._without_totals(rows, as_original)
        named = self._read_by_name(rows, as_original)
        if self._section.kind in (Kind.BOXES, Kind.STOCKTAKE) and named != []:
            self._note_misread_headings(
                range(len(self._table.columns)) if named is None else self._completed_header().meanings
            )
        if named is None:
            self._check_header_is_not_data()
            if as_original:
                return Rows(rows, header, False)
        table = (
            Rows(self._fitted(rows), header, False) if named is None else Rows(named, self._completed_header(), True)
        )
        for index, column, fault in ambiguous_points(self._table, table.rows):
            self._report_at(index, table.place_of(column), fault, "error")
        return table

    def _report_at(self, index: int, place: int, fault: Fault, severity: Severity = "warning") -> None:
        fault.span = _span(self._section.lines[index][1], self._header, place)
        self._report(index, fault, severity)

    def _without_totals(self, rows: list[Row], as_original: bool) -> list[Row]:
        """Only the last row can be one: further up, `Sum` is more likely a name."""
        totals = {index for index, fields in rows[1:][-1:] if is_total(self._table, fields)}
        for index in sorted(totals):
            fate = "is read like any other" if as_original else "is skipped"
            self._report(index, Fault(f"this row looks like a total, and {fate}", code="total-row"), "warning")
        return rows if as_original or not totals else [row for row in rows if row[0] not in totals]

    def _split_lines(self) -> list[Row]:
        separator = self._header.separator
        padding = " " if separator == "\t" else None
        lines = self._section.lines
        rows = []
        joined_until = 0
        for index in range(self._header_row + 1, len(lines)):
            text = lines[index][1].strip(padding)
            if index < joined_until:
                continue
            if '"' not in text and "--" not in text:
                rows.append((index, text.split(separator)))
                continue
            if is_unclosed(text):
                text, joined_until = self._with_following_lines(text, index)
            try:
                rows.append((index, self._fields_before_remark(text, index)))
            except Fault as fault:
                self._report(index, fault, "error")
        return rows

    def _with_following_lines(self, text: str, index: int) -> tuple[str, int]:
        """A spreadsheet cell may hold line breaks."""
        joined = text
        for count, (_, more) in enumerate(self._section.lines[index + 1 : index + _MOST_LINES_IN_A_FIELD], 2):
            joined += " " + more.strip()
            if joined.count('"') % 2 == 0:
                return joined, index + count
        return text, 0

    def _fields_before_remark(self, text: str, index: int) -> list[str]:
        """Dashes start no remark inside a column of notes, or if the row would be incomplete without what follows."""
        separator = self._header.separator
        shortened = without_remark(text)
        fields = split_fields(shortened, separator)
        if shortened == text:
            return fields
        needed = len(self._header.cells) if self._is_spare_column(len(fields) - 1) else self._table.fewest
        if len(fields) < needed <= text.count(separator) + 1:
            return split_fields(text, separator)
        if self._follows_original and text.count(separator) == shortened.count(separator):
            fault = Fault(
                "the original would read this remark as part of the last field", text[len(shortened) :].strip()
            )
            self._report(index, fault, "warning")
        return fields

    def _is_spare_column(self, place: int) -> bool:
        header = self._header
        return header.is_convincing and header.meanings[place : place + 1] == (None,) and not header.missing()

    def _original_accepts(self, rows: list[Row]) -> bool:
        if not self._follows_original or self._header.separator != "," or self._header_row:
            return False
        if not {len(fields) for _, fields in rows} <= set(self._table.original_widths):
            return False
        if self._table.columns[-1].name == "orientations":
            place = len(self._table.columns) - 1
            if any(fields[place][:1] == " " for _, fields in rows if len(fields) > place):
                return False
        return self._table.may_be_blank or all(any(fields) for _, fields in rows)

    def _note_what_the_original_keeps(self, rows: list[Row]) -> None:
        for index, fields in rows if self._table.may_be_blank else ():
            if not any(fields):
                hint = "remove the row, or write `*` if it is meant"
                self._report(index, Fault("a row of empty fields selects everything", hint=hint), "warning")
        for index, fields in rows[:50] if self._section.kind in _SPACES_MATTER else ():
            if len(fields) > 1 and all(field[:1] in ("", " ") for field in fields[1:]) and fields[1].strip():
                fault = Fault("in the whp dialect a space after a comma is part of a name or tag", code="kept-space")
                self._report_at(index, 1, fault)
                return

    def _note_slips(self, rows: list[Row]) -> None:
        header_width = self._section.lines[self._header_row][1].count(self._header.separator) + 1
        slips = [*shifted_numbers(self._header, header_width, rows)]
        if not self._section.opening[1]:
            slips += names_with_syntax(self._header, rows)
        for index, place, fault in slips:
            self._report_at(index, place, fault)

    def _tidied(self, rows: list[Row]) -> list[Row]:
        """Trim the fields, and drop empty rows and repeats of the header."""
        header = list(self._header.cells) if self._header.is_convincing else None
        tidied = []
        for index, written in rows:
            fields = list(map(str.strip, written))
            if any(fields) and not (header and fields[: len(header)] == header):
                tidied.append((index, fields))
        return tidied

    def _fitted(self, rows: list[Row]) -> list[Row]:
        """Go by position, dropping empty fields beyond the last column and reporting rows of the wrong length."""
        table, header = self._table, self._header
        most = len(table.columns)
        named = len(header.cells) if header.is_convincing else 0
        # With semicolons, a field more than the header has is a `min;max` or an `a;b` that lacks its quotes.
        allowed = max(named, table.fewest) if named and header.separator == ";" else max(named, most)
        self._note_unused_columns(range(most, named))
        fitted = []
        for index, fields in rows:
            filled = len(without_empty_end(fields))
            if len(fields) < table.fewest:
                missing = table.columns[len(fields)].name
                self._report(index, self._wrong_length(len(fields), f"so it lacks the {missing}", False), "error")
            elif filled > allowed:
                self._report(index, self._wrong_length(filled, f"but there are only {allowed} columns"), "error")
            else:
                fitted.append((index, fields[: min(most, max(filled, named or most, table.fewest))]))
        return fitted

    def _wrong_length(self, count: int, complaint: str, too_many: bool = True) -> Fault:
        hint = f"the columns are: {', '.join(column.name for column in self._table.columns)}"
        if too_many:
            sign = {",": "a comma, even a decimal one,", ";": "a semicolon, such as `min;max`,", "\t": "a tab"}
            hint = f"a field with {sign[self._header.separator]} needs quotes round it; {hint}"
        return Fault(f"this row has {counted(count, 'field')}, {complaint}", hint=hint, code="field-count")

    def _read_by_name(self, rows: list[Row], as_original: bool) -> list[Row] | None:
        """The rows in the order that the header names, or None where they go by position."""
        header = self._completed_header()
        has_remarks = any(fold(cell) in REMARK_COLUMNS - {""} for cell in self._unknown_cells(header))
        if not header.is_convincing or (header.is_in_order and not has_remarks):
            return None
        fits_by_position = any(_could_be(table, rows) for table in TABLES[self._section.kind])
        if header.missing() or len(header.meanings) - header.meanings.count(None) > header.known:
            self._report_unusable(header, fits_by_position)
            return None if fits_by_position else []
        named = [(index, self._reordered(header, fields)) for index, fields in rows]
        too_long = [row for row in rows if len(without_empty_end(row[1])) > max(len(header.cells), self._spare(header))]
        if fits_by_position and (as_original or too_long or not _could_be(header.table, named)):
            if not header.is_in_order and header.meanings != _UPDATE_WITHOUT_BOTTOM:
                fault = Fault("the header names the columns in another order, but they are read by position")
                self._report(self._header_row, fault, "warning")
            return None
        self._note_unused_columns([place for place, meaning in enumerate(header.meanings) if meaning is None])
        for index, fields in too_long:
            complaint = f"but the header has {len(header.cells)}"
            self._report(index, self._wrong_length(len(without_empty_end(fields)), complaint), "error")
        refused = {index for index, _ in too_long}
        return [(index, [field.strip() for field in fields]) for index, fields in named if index not in refused]

    def _completed_header(self) -> Header:
        """With one name unknown and one column unnamed, they belong together."""
        header = self._header
        unknown = [place for place, meaning in enumerate(header.meanings) if meaning is None and header.cells[place]]
        if header.known >= 3 and len(unknown) == 1 == len(header.missing()):
            meanings = list(header.meanings)
            meanings[unknown[0]] = header.missing()[0]
            return header._replace(meanings=tuple(meanings))
        return header

    def _unknown_cells(self, header: Header) -> list[str]:
        return [cell for cell, meaning in zip(header.cells, header.meanings, strict=True) if meaning is None]

    def _spare(self, header: Header) -> int:
        """A header that only shuffles the first columns leaves the later ones to their positions."""
        return len(self._table.columns) if set(header.meanings) == set(range(len(header.cells))) else 0

    def _reordered(self, header: Header, fields: list[str]) -> list[str]:
        meanings = [*header.meanings, *range(len(header.cells), self._spare(header))]
        found = {meaning: field for meaning, field in zip(meanings, fields, strict=False) if meaning is not None}
        columns = self._table.columns
        absent = {index: "1" for index, column in enumerate(columns) if column.name == "quantity"}
        absent = {index: text for index, text in absent.items() if index not in meanings}
        count = max(self._table.fewest, max(found, default=0) + 1)
        return [found.get(index, absent.get(index, "")) for index in range(count)]

    def _report_unusable(self, header: Header, fits_by_position: bool) -> None:
        columns = header.table.columns + header.table.by_name_only
        if missing := header.missing():
            cause = f"has no column for the {' or the '.join(columns[index].name for index in missing)}"
        else:
            twice = next(index for index in header.meanings if index is not None and header.meanings.count(index) > 1)
            cause = f"has two columns for the {columns[twice].name}"
        hint = f"the columns are: {', '.join(column.name for column in header.table.columns)}"
        ending = ", so the columns are read by position" if fits_by_position else ""
        fault = Fault(f"this header {cause}{ending}", hint=hint, code="bad-header")
        self._report(self._header_row, fault, "warning" if fits_by_position else "error")

    def _note_unused_columns(self, places: range | list[int]) -> None:
        unused = [place for place in places if fold(self._header.cells[place]) not in REMARK_COLUMNS]
        if cells := [self._header.cells[place] for place in unused]:
            listed = ", ".join(map(quoted, cells))
            message = f"the column {listed} is not used" if len(cells) == 1 else f"the columns {listed} are not used"
            self._report_at(self._header_row, unused[0], Fault(message, code="unused-column"))

    def _note_misread_headings(self, meanings: Sequence[int | None]) -> None:
        """A pasted list may have its weight where the quantity belongs."""
        columns = dict(enumerate(self._table.columns))
        own = {name for column in columns.values() for name in (column.name, *column.other_names.split())}
        for place, (cell, meaning) in enumerate(zip(self._header.cells, meanings, strict=False)):
            name = columns[meaning].name if meaning is not None and meaning in columns else ""
            if name in ("quantity", "length", "width", "height") and len(cell) > 1 and fold(cell) not in own:
                from game.planner.syntax.own_columns import means_otherwise

                if means_otherwise(cell, name):
                    hint = "to go by the headings, end the section's name with `_@list=stock`"
                    fault = Fault(f"the column {quoted(cell)} is read as the {name}", cell, hint, "misread-column")
                    self._report_at(self._header_row, place, fault, "warning")

    def _check_header_is_not_data(self) -> None:
        header, table = self._header, self._table
        text = self._section.lines[self._header_row][1].strip()
        if header.is_convincing or text.count(header.separator) + 1 < table.fewest:
            return
        if self._looks_like_a_row(text):
            names = ",".join(column.name for column in table.columns)
            fault = Fault("this looks like a row, but it is skipped as the header", hint=f"put `{names}` above it")
            self._report(self._header_row, fault, "warning")

    def _looks_like_a_row(self, text: str) -> bool:
        header = self._header
        if any(map(str.isdigit, text)):
            return True
        # A row of a table of sizes has digits, so this is a header in another language.
        if header.known or any(column.name == "height" and not column.optional for column in self._table.columns):
            return False
        return not text.islower() or text[0] in header.separator + "#/*" or "=" in text


def _could_be(table: Table, rows: list[Row]) -> bool:
    """Whether every row is long enough for the table, and its cells look like those of their columns."""
    if any(len(fields) < table.fewest or (table.is_whole and not table.is_whole(fields)) for _, fields in rows):
        return False
    return all(
        all(map(column.could_be, {fields[place] for _, fields in rows if place < len(fields)}))
        for place, column in enumerate(table.columns)
        if column.could_be
    )
