"""Reads the sheets of an .xlsx workbook as text. Formulas give their stored results.

openpyxl's quick mode tells nothing of hidden rows, merged cells or missing results, and its full mode is slow, so its
reader is driven a step at a time.
"""

import datetime
import io
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.core.problems import InputError, file_error
from game.core.reading.rows import MAX_COLUMNS, MAX_ROWS, UNCALCULATED, Row, trim_cells
from game.core.reading.text import MIB

MAX_UNPACKED_BYTES = 200 * MIB
MAX_CELLS = 20_000_000
"""Counting the empty ones before the last of each row."""
_FORMAT_PIECE = re.compile(r'"([^"]*)"|\\(.)|(\[[^\]]*\]|[_*].|[,$€£¥])|(General|[0#?.])|(.)', re.IGNORECASE)


class _Parser(WorkSheetParser):
    zeros_are_placeholders = False

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        is_missing = cell["value"] is None or (cell["value"] == 0 and self.zeros_are_placeholders)
        if is_missing and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["value"] = UNCALCULATED
        return cell


class Workbook:
    """Everything raises InputError."""

    def __init__(self, content: bytes, file: str) -> None:
        self._file = file
        with self._damage_reported():
            reader: Any = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            if sum(member.file_size for member in reader.archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // MIB
                raise file_error(file, f"the workbook unpacks to more than the limit of {limit} MiB")
            reader.read_manifest()
            reader.read_workbook()
            found = [(sheet, link) for sheet, link in reader.parser.find_sheets() if "chartsheet" not in link.Type]
            self._reader = reader
            self.sheets: dict[str, str] = {sheet.name: link.target for sheet, link in found}
            self.visible = [sheet.name for sheet, _ in found if sheet.state == "visible"] or [found[0][0].name]
            # Before the strings, which take as long to read as the sheet does.
            self._check_length(self.visible[0])
            reader.read_strings()
            apply_stylesheet(reader.archive, reader.wb)
            self._formats = [self._format(style.numFmtId) for style in reader.wb._cell_styles]
            # A program that cannot calculate stores zeros, and asks for this.
            self._uncalculated = b'fullCalcOnLoad="1"' in reader.archive.read(reader.parser.workbook_part_name)

    def top(self, sheet: str, count: int) -> list[Row]:
        with self._damage_reported():
            return list(islice(self._rows(self._parser(sheet)), count))

    def whole(self, sheet: str) -> tuple[list[Row], frozenset[int], frozenset[tuple[int, int]]]:
        """The rows, the lines that are hidden, and the line and column of each cell that a merge has filled."""
        with self._damage_reported():
            if sheet != self.visible[0]:
                self._check_length(sheet)
            parser = self._parser(sheet)
            rows = list(self._rows(parser))
            hidden = (line for line, row in parser.row_dimensions.items() if row.get("hidden") in ("1", "true"))
            merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
            return rows, frozenset(map(int, hidden)), _fill_merged(rows, merges)

    @contextmanager
    def _damage_reported(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except InputError:
            raise
        except Exception as error:  # openpyxl has no common class for damaged files
            message = f"this is not a readable .xlsx workbook ({error})"
            raise file_error(self._file, message, "save it again as .xlsx, or as CSV") from None

    def _format(self, number: int) -> str:
        if number < BUILTIN_FORMATS_MAX_SIZE:
            return BUILTIN_FORMATS.get(number, "General")
        return str(self._reader.wb._number_formats[number - BUILTIN_FORMATS_MAX_SIZE])

    def _check_length(self, sheet: str) -> None:
        """Counting the rows up to the last value takes a hundredth of the time of parsing them."""
        xml = self._reader.archive.read(self.sheets[sheet])
        prefix = found[1] if (found := re.search(rb"<(\w+:)sheetData", xml[:100_000])) else b""
        last_value = max(xml.rfind(b"</%sv>" % prefix), xml.rfind(b"</%sis>" % prefix), 0)
        if xml.count(b"</%srow>" % prefix, 0, last_value) >= MAX_ROWS:
            raise self._too_large(MAX_ROWS + 1)

    def _too_large(self, line: int) -> InputError:
        message = f"a sheet may have {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells"
        return file_error(self._file, message, line=line)

    def _parser(self, sheet: str) -> Any:
        reader, book = self._reader, self._reader.wb
        source = reader.archive.open(self.sheets[sheet])
        parser = _Parser(source, reader.shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        parser.zeros_are_placeholders = self._uncalculated
        return parser

    def _rows(self, parser: Any) -> Iterator[Row]:
        formats, count = dict(enumerate(self._formats)), 0
        for line, cells in parser.parse():
            filled = [cell for cell in cells if cell["value"] is not None]
            width = max((cell["column"] for cell in filled), default=0)
            count += width
            if width and (line > MAX_ROWS or width > MAX_COLUMNS or count > MAX_CELLS):
                raise self._too_large(line)
            texts = [""] * width
            for cell in filled:
                texts[cell["column"] - 1] = _shown(cell["value"], formats.get(cell["style_id"], "General"))
            if trimmed := trim_cells(texts):
                yield Row(self._file, line, trimmed, ", ".join(trimmed))


def _fill_merged(rows: list[Row], merges: Any) -> frozenset[tuple[int, int]]:
    """Only downwards: what is merged across columns is a title or a label, and not a value for each."""
    lines = [row.line for row in rows]
    filled: set[tuple[int, int]] = set()
    for merge in merges:
        first, column = bisect_left(lines, merge.min_row), merge.min_col - 1
        if lines[first : first + 1] != [merge.min_row] or not (text := rows[first].cell(column)):
            continue
        for index in range(first + 1, bisect_right(lines, merge.max_row)):
            row = rows[index]
            if (row.line, column) in filled:
                break
            cells = (*map(row.cell, range(column)), text, *row.cells[column + 1 :])
            rows[index] = row._replace(cells=cells, source=", ".join(cells))
            filled.add((row.line, column))
    return frozenset(filled)


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, str):
        return unescape(value) if "_x" in value else value
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return text if number_format == "General" or value < 0 or "e" in text else _formatted(text, number_format)


def _formatted(number: str, number_format: str) -> str:
    """With the format's zeros and words, as in `000123` or `40 cm`, but never rounded or grouped."""
    pieces = _format_pieces(number_format)
    places = [index for index, (_, is_digit) in enumerate(pieces) if is_digit]
    if not places:
        return number
    texts = [text for text, _ in pieces]
    whole_places, _, decimal_places = "".join(texts[index] for index in places).partition(".")
    whole, _, decimals = number.partition(".")
    decimals = decimals.ljust(decimal_places.count("0"), "0")
    digits = whole.zfill(whole_places.count("0")) + "." * bool(decimals) + decimals
    for index in reversed(places[1:]):
        digits, texts[index] = (digits, "") if decimals else (digits[:-1], digits[-1:])
    texts[places[0]] = digits
    return "".join(texts)


@lru_cache(maxsize=256)
def _format_pieces(number_format: str) -> list[tuple[str, bool]]:
    """Each text, and whether it is the place of a digit. None for fractions, percentages and powers of ten."""
    found = _FORMAT_PIECE.findall(number_format.partition(";")[0])
    signs = "".join(sign for *_, sign in found)
    if "%" in signs or "E+" in signs.upper() or ("/" in signs and "?" in number_format):
        return []
    return [(quoted + escaped + digit + sign, bool(digit)) for quoted, escaped, _, digit, sign in found]
