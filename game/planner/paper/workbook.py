"""A table as an Excel workbook, in which numbers are numbers and text stays text."""

import math
from collections.abc import Sequence
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from game.core.problems import file_error, printable
from game.core.saving.files import replacing
from game.planner.reports.formats import Cell

# Excel's own limits.
MOST_ROWS, LONGEST_TEXT = 1_048_576, 32_767
WIDEST_COLUMN, ROWS_MEASURED = 50, 500


def write_workbook(columns: Sequence[str], rows: Sequence[Sequence[Cell]], path: Path) -> None:
    """Raises InputError or OSError."""
    if len(rows) >= MOST_ROWS:
        raise file_error(path, f"a workbook holds at most {MOST_ROWS:,} rows", "save it as a .csv file")
    with replacing(path) as file:
        book = Workbook(write_only=True)
        book.properties.creator = "Werkhaus"
        sheet = book.create_sheet("Report")
        for index, title in enumerate(columns):
            longest = max((len(str(row[index])) for row in rows[:ROWS_MEASURED]), default=0)
            width = min(max(longest + 2, len(title) + 5), WIDEST_COLUMN)
            sheet.column_dimensions[get_column_letter(index + 1)].width = width
        sheet.freeze_panes = "A2"
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(rows) + 1}"
        sheet.append([_text(sheet, title, Font(bold=True)) for title in columns])
        for row in rows:
            sheet.append([_cell(sheet, cell) for cell in row])
        book.save(file)


def _cell(sheet: WriteOnlyWorksheet, value: Cell) -> object:
    if isinstance(value, str):
        return _text(sheet, value) if value else None
    return value if value is not None and math.isfinite(value) else None


def _text(sheet: WriteOnlyWorksheet, text: str, font: Font | None = None) -> object:
    cell = WriteOnlyCell(sheet, printable(text)[:LONGEST_TEXT])
    # openpyxl takes `=…` for a formula and `#N/A` for an error, and Excel would again if the cell were edited.
    cell.data_type = "s"
    cell.number_format = "@"
    if font:
        cell.font = font
    return cell
