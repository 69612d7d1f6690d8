"""The planner's window. Scenes are imported late, because `planner render` uses the painter in this package."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.core.running.launch import WindowOptions
    from game.core.saving.saves import SaveFile
    from game.planner.document.opening import Opening
    from game.planner.view.loading_scene import LoadingScene
    from game.ui.loop.app import App


def start(app: "App") -> None:
    """The bundled example on a first visit; after that, a choice of recent plans, examples and files."""
    from game.core.saving.saves import list_saves
    from game.planner.document.session import KIND
    from game.planner.picture.examples import EXAMPLES
    from game.planner.view.dialogs.opening import OpenDialog

    if list_saves(KIND):
        app.push(OpenDialog(app))
    else:
        open_file(app, EXAMPLES[0].path)


def resume(app: "App", file: "SaveFile") -> None:
    from game.planner.document.opening import Opening
    from game.planner.document.session import PlannerSession
    from game.planner.view.loading_scene import LoadingScene

    session = PlannerSession.from_save(file)
    app.push(LoadingScene(app, session, Opening(session.source)))


def open_file(app: "App", path: Path) -> None:
    from game.planner.document.opening import Opening, PlanSource

    open_plan(app, Opening(PlanSource((path,))))


def open_plan(app: "App", opening: "Opening") -> "LoadingScene":
    """Open a plan in place of whatever is open, with the camera and unsaved moves that it was left with."""
    from game.core.saving.storage import may_write
    from game.planner.document.session import PlannerSession
    from game.planner.view.loading_scene import LoadingScene

    app.home()
    source = opening.source.absolute()
    # A screenshot shows the plan itself, whatever was done with it before.
    session = PlannerSession.continuing(source) if may_write() else PlannerSession(source)
    scene = LoadingScene(app, session, opening)
    app.push(scene)
    return scene


def launch(options: "WindowOptions", opening: "Opening") -> int:
    """Open the window on a plan, from the command line."""
    from game.planner.view.launching import run

    return run(options, opening)
