"""Opens the window on a plan from the command line, and tells the terminal what every planner command would."""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.problems import InputError, Problem
from game.core.running.launch import WindowOptions
from game.core.saving.files import spare, write_atomic
from game.menu.launch import open_window
from game.planner.dialect import DIALECT_NOTICE
from game.planner.document.loading import Loaded, located, read
from game.planner.document.opening import Opening
from game.planner.view.loading_scene import open_plan

if TYPE_CHECKING:
    from game.ui.loop.app import App


def run(options: WindowOptions, opening: Opening) -> int:
    """Raises InputError if a file is missing, or if the plan still has errors when the window closes."""
    opening = replace(opening, source=located(opening.source))
    if options.screenshot is None:
        return _show(options, opening)
    spare(read(opening.source).files)
    # Whether the plan has errors is known only afterwards, and then no picture may be left.
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, options.screenshot.name or "screenshot.png")
        status = _show(replace(options, screenshot=picture), opening)
        if status == 0:
            write_atomic(options.screenshot, picture.read_bytes())
    return status


def _show(options: WindowOptions, opening: Opening) -> int:
    errors: list[Problem] = []
    loads = 0

    def note(result: Loaded) -> None:
        nonlocal loads
        loads += 1
        if loads == 1 and result.dialect_is_guessed:
            print(DIALECT_NOTICE, file=sys.stderr)
        errors[:] = [problem for problem in result.problems if problem.severity == "error"]

    def opener(app: "App") -> None:
        open_plan(app, opening).loader.on_result = note

    status = open_window(options, opener)
    if errors:
        raise InputError(*errors)
    return status
