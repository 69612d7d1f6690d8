"""Werks in the window. The menu calls `start`, `resume`, `recognises` and `open_file`; `werks play` calls `launch`.

Scenes are imported late, so that `launch` can say what is wrong with pygame before anything imports it.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from game.core.problems import InputError
from game.core.reading.tables import read_table
from game.core.running.launch import WindowOptions
from game.core.saving import storage
from game.core.saving.saves import SaveFile
from game.menu.launch import open_window
from game.werks.match import Match
from game.werks.saved_games import seats_folder

if TYPE_CHECKING:
    from game.ui.drawing.canvas import Canvas
    from game.ui.drawing.geometry import Rect
    from game.ui.loop.app import App
    from game.werks.remote.visit import Visit

_TELLING_COLUMNS = {"generation": ("gen",), "locomotive": ("locomotive id",), "max_dice": ("maximum dice",)}


def start(app: "App") -> None:
    from game.werks.view.screens.setup import SetupScene

    app.push(SetupScene(app))
    if seats_folder().exists():
        from game.werks.view.remote.lookout import lookout

        lookout(app)


def resume(app: "App", file: SaveFile) -> None:
    play(app, Match.resume(file))


def standing_of(app: "App", file: SaveFile) -> tuple[str, str]:
    from game.werks.view.remote.lookout import lookout

    return lookout(app).standing_of(file)


def draw_save(canvas: "Canvas", rect: "Rect", file: SaveFile) -> None:
    from game.werks.view.thumbnail import draw_match

    draw_match(canvas, rect, Match.from_save(file))


def recognises(path: Path) -> bool:
    """Whether a table's header has a column that only a board or cards file would have."""
    try:
        rows = read_table(path, _TELLING_COLUMNS, optional=_TELLING_COLUMNS)
    except InputError:
        return False
    return any(column in row for row in rows[:1] for column in _TELLING_COLUMNS)


def open_file(app: "App", path: Path) -> None:
    """A board or cards file, for the next game."""
    start(app)
    app.scene.on_file(path)


def play(app: "App", match: Match, *, skip: bool = False) -> None:
    """Show a match, with the set-up screen beneath it. `skip` runs on to a person's turn without animation."""
    from game.werks.view.screens.playing import PlayScene

    start(app)
    if "remote" in match.session.notes and storage.may_write():  # a screenshot troubles no server
        from game.werks.view.remote.entering import return_to

        return_to(app, match)
        return
    scene = PlayScene(app, match)
    scene.skipping = skip
    app.push(scene)
    while match.notices:
        app.toast(match.notices.pop(0), "warning")


def launch_visit(options: WindowOptions, visit: "Visit") -> int:
    def show(app: "App") -> None:
        from game.werks.view.remote.attendance import Attendance

        start(app)
        Attendance(app, visit)

    return open_window(options, show)


def launch(options: WindowOptions, match: Match) -> int:
    return open_window(options, lambda app: play(app, match, skip=options.screenshot is not None))
