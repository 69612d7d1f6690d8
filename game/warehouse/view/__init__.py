"""The Warehouse's screens. These functions are all that the title menu and the command line use."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.running.launch import window_options
from game.core.saving.saves import SaveFile
from game.menu.launch import open_window
from game.warehouse.modes import opening
from game.warehouse.modes.play import Play

if TYPE_CHECKING:
    from game.ui.drawing.canvas import Canvas
    from game.ui.drawing.geometry import Rect
    from game.ui.loop.app import App
    from game.warehouse.view.choosing.hub import HubScene


def start(app: "App") -> None:
    _push_hub(app)


def resume(app: "App", file: SaveFile) -> None:
    enter(app, opening.from_save(file))


def draw_save(canvas: "Canvas", rect: "Rect", file: SaveFile) -> None:
    from game.warehouse.view.drawing import vignettes

    vignettes.warehouse(opening.from_save(file).position.remainder(), canvas, rect)


def open_file(app: "App", path: Path) -> None:
    _push_hub(app).open_file(path)


def launch(play: Play, arguments: argparse.Namespace) -> int:
    return open_window(window_options(arguments), lambda app: enter(app, play))


def enter(app: "App", play: Play) -> None:
    """Show a game, with the screens that lead to it beneath."""
    _push_hub(app).open(play)


def _push_hub(app: "App") -> "HubScene":
    # Imported late, so that `open_window` can report a broken pygame before anything imports it.
    from game.warehouse.view.choosing.hub import HubScene

    hub = HubScene(app)
    app.push(hub)
    return hub
