"""The window's worker writes paper with these. Each returns what to tell the user, or raises InputError or OSError."""

from collections.abc import Sequence
from pathlib import Path

from game.core.english import counted
from game.planner.paper.heading import Heading
from game.planner.paper.label_sheets import LabelSheet, Sticker
from game.planner.paper.saving import save_checklist, save_work_list
from game.planner.reports.checklist import Checklist
from game.planner.reports.worklist import Job


def write_checklist(checklist: Checklist, path: Path, heading: Heading) -> str:
    save_checklist(checklist, path, heading)
    return f"Saved {path}"


def write_work_list(jobs: Sequence[Job], path: Path, heading: Heading) -> str:
    save_work_list(jobs, path, heading)
    return f"Saved {path}"


def write_stickers(stickers: Sequence[Sticker], path: Path, sheet: LabelSheet, code: str, skip: int) -> str:
    from game.planner.paper.labels import write_labels

    notes = write_labels(stickers, path, sheet, code, skip)
    return ". ".join((f"Saved {counted(len(stickers), 'label')} in {path}. Print them at 100%", *notes))
