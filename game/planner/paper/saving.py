"""Writes a table or a list in the form that the file's name ends in. Each function raises InputError or OSError.

The libraries for PDF and xlsx are slow to import, so that waits until one is needed.
"""

from collections.abc import Sequence
from pathlib import Path

from game.core.problems import file_error
from game.core.saving.files import write_atomic
from game.planner.paper.heading import Heading
from game.planner.reports.checklist import Checklist
from game.planner.reports.formats import Table, render_table
from game.planner.reports.plain import PlainTable
from game.planner.reports.work_checklist import work_checklist
from game.planner.reports.worklist import Job, work_list_table, work_list_text

SUFFIXES = (".pdf", ".xlsx", ".csv", ".json", ".txt")


def save_table(table: Table, path: Path) -> None:
    """In any form but PDF."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from game.planner.paper.workbook import write_workbook

        write_workbook(table.columns, table.rows, path)
    elif suffix in SUFFIXES[2:]:
        text = render_table(table, "table" if suffix == ".txt" else suffix[1:])
        write_atomic(path, text)
    else:
        raise file_error(path, "a list cannot be written in this form", f"end the name in {', '.join(SUFFIXES)}")


def save_plain_table(table: PlainTable, path: Path, heading: Heading) -> None:
    if path.suffix.lower() == ".pdf":
        from game.planner.paper.table_pdf import write_table_pdf

        write_table_pdf(table, path, heading)
    else:
        save_table(Table(tuple(column.title for column in table.columns), table.rows), path)


def save_checklist(checklist: Checklist, path: Path, heading: Heading) -> None:
    if path.suffix.lower() == ".pdf":
        from game.planner.paper.checklist_pdf import write_checklist_pdf

        write_checklist_pdf(checklist, path, heading)
    else:
        save_table(Table(checklist.columns, checklist.rows), path)


def save_work_list(jobs: Sequence[Job], path: Path, heading: Heading) -> None:
    """Grouped for people, as PDF or xlsx. The other forms have a line for each box."""
    suffix = path.suffix.lower()
    if suffix in (".pdf", ".xlsx"):
        save_checklist(work_checklist(jobs), path, heading)
    elif suffix == ".txt":
        write_atomic(path, f"{heading.subtitle}\n\n{work_list_text(jobs)}")
    else:
        save_table(work_list_table(jobs), path)
