"""The worker's jobs for pictures and work lists."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.core.saving.files import sparing
from game.planner.document.loading import report_share
from game.planner.model import Warehouse
from game.planner.rendering import RenderOptions, render


def sparing_job(files: Sequence[Path], function: Callable[..., object], *arguments: object) -> object:
    """Run a job that cannot replace these files, whatever names it makes up for its own."""
    with sparing(files):
        return function(*arguments)


def write_picture(warehouse: Warehouse, path: Path, options: RenderOptions) -> str:
    """Returns what to tell the user. Raises InputError."""
    notes: list[str] = []
    paths = render(warehouse, path, options, report_share, notes.append)
    return (
        notes[0] if notes else f"Saved {paths[0]}" if len(paths) == 1 else f"Saved {len(paths)} files in {path.parent}"
    )
