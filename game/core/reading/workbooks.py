"""Reads the first visible sheet of an .xlsx workbook as text. Formulas give their stored results."""

import datetime
import io
import warnings
import zipfile

from game.core.problems import InputError, file_error
from game.core.reading.text import MIB

MAX_UNPACKED_BYTES = 200 * MIB
MAX_ROWS = 500_000
MAX_COLUMNS = 100


def workbook_rows(content: bytes, file: str) -> list[tuple[int, list[str]]]:
    """Each row's number and cells."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise file_error(
                    file, f"the workbook unpacks to more than the limit of {MAX_UNPACKED_BYTES // MIB} MiB"
                )
        with warnings.catch_warnings(action="ignore"):
            return _first_sheet(content, file)
    except (InputError, ImportError):
        raise
    except Exception as error:  # openpyxl has no common class for damaged files
        raise file_error(file, f"this is not a readable .xlsx workbook ({error})", "save it again, or as CSV") from None


def _first_sheet(content: bytes, file: str) -> list[tuple[int, list[str]]]:
    import openpyxl

    workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    sheet = next(sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
    # Some programs record a wrong size for the sheet, which would cut it short.
    sheet.reset_dimensions()
    rows = []
    for line, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        if any(cell is not None for cell in cells):
            if line > MAX_ROWS or any(cell is not None for cell in cells[MAX_COLUMNS:]):
                raise file_error(file, f"a sheet may have {MAX_ROWS:,} rows and {MAX_COLUMNS} columns", line=line)
            rows.append((line, [_cell_text(cell) for cell in cells[:MAX_COLUMNS]]))
    return rows


def _cell_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date().isoformat()
    return "" if cell is None else str(cell)
