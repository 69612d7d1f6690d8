"""The planner's window. Scenes are imported late, because `planner render` uses the painter in this package."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.core.running.launch import WindowOptions
    from game.core.saving.saves import SaveFile
    from game.planner.document.opening import Opening
    from game.ui.drawing.canvas import Canvas
    from game.ui.drawing.geometry import Rect
    from game.ui.loop.app import App


def start(app: "App") -> None:
    """The bundled example on a first visit; after that, a choice of recent plans, examples and files."""
    from game.core.saving.saves import list_saves
    from game.planner.document.session import KIND
    from game.planner.picture.examples import EXAMPLES
    from game.planner.view.loading_scene import plan_chooser

    if list_saves(KIND):
        plan_chooser(app).ask()
    else:
        open_file(app, EXAMPLES[0].path)


def resume(app: "App", file: "SaveFile") -> None:
    from game.planner.document.opening import Opening
    from game.planner.document.session import SavedSession
    from game.planner.view.loading_scene import LoadingScene

    saved = SavedSession.read(file)
    app.push(LoadingScene(app, Opening(saved.source), saved))


def draw_save(canvas: "Canvas", rect: "Rect", file: "SaveFile") -> None:
    from game.planner.view.thumbnail import draw_thumbnail

    draw_thumbnail(canvas, rect, file.save)


def open_file(app: "App", path: Path) -> None:
    from game.planner.view.loading_scene import plan_chooser

    plan_chooser(app).open_file(path)


def launch(options: "WindowOptions", opening: "Opening") -> int:
    """Open the window on a plan, from the command line."""
    from game.planner.view.launching import run

    return run(options, opening)
