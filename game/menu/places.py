"""The three scenes as the menu knows them. Their code is imported only when one is entered."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol, cast

from game.core.problems import InputError, file_error
from game.core.reading.documents import read_document
from game.core.saving import storage
from game.core.saving.saves import MAX_SAVE_BYTES, SaveFile, is_listed, is_save, latest_unfinished, read_save
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.loop.app import App

PREVIEW_SIZE = (880, 660)


class View(Protocol):
    """What the package `game.KIND.view` provides."""

    def start(self, app: App) -> None:
        """Push the start screen."""

    def resume(self, app: App, file: SaveFile) -> None:
        """Push the scenes that continue a save, or raise InputError."""

    def draw_save(self, canvas: Canvas, rect: Rect, file: SaveFile) -> None:
        """Paint a small picture that tells this save from others, or raise InputError."""

    def open_file(self, app: App, path: Path) -> None:
        """Open a level, a board or a plan."""

    def recognises(self, path: Path) -> bool:
        """Whether the file is this scene's. Asked only of a scene that shares a suffix with a later one."""


class RemoteView(Protocol):
    """What a view also provides if its saves can have the note `remote`."""

    def standing_of(self, app: App, file: SaveFile) -> tuple[str, str]:
        """The status and summary of a game that goes on elsewhere. The top scene is redrawn when they change."""


class Place(NamedTuple):
    kind: str
    name: str
    pitch: str
    start_label: str
    other_label: str
    """For the start screen, when there is also a game to continue."""
    suffixes: tuple[str, ...]

    def draw_poster(self, canvas: Canvas, rect: Rect) -> None:
        """The three SVGs take as long to draw as the rest of the launch, so they are kept for large windows."""
        large = rect.w * canvas.scale > PREVIEW_SIZE[0] or rect.h * canvas.scale > PREVIEW_SIZE[1]
        canvas.sprite(f"{self.kind}/poster.{'svg' if large else 'jpg'}", rect, fit="cover")

    @property
    def view(self) -> View:
        return cast(View, import_module(f"game.{self.kind}.view"))


PLACES = (
    Place(
        "warehouse",
        "Warehouse",
        "Shelve deliveries and dig out orders in as few moves as can be done.",
        "Play",
        "Ways to play",
        (".json", ".yaml", ".yml"),
    ),
    Place(
        "werks",
        "Werks",
        "Build locomotives and sell them before progress makes them scrap.",
        "Play",
        "New game",
        (".csv", ".xlsx"),
    ),
    Place(
        "planner",
        "Planner",
        "Plan a shop’s storeroom or a whole warehouse, and find any box in it.",
        "Start",
        "New or open",
        (".org", ".csv", ".tsv", ".wpl", ".xlsx"),
    ),
)
BY_KIND = {place.kind: place for place in PLACES}


def enter(app: App, place: Place) -> None:
    """Go back to where the user was in a scene, or else to its start."""
    if latest := latest_unfinished(place.kind):
        open_save(app, latest)
    else:
        place.view.start(app)


def open_file(app: App, path: Path) -> None:
    """Open a save, a level or a plan in the scene that it belongs to."""
    suffix = path.suffix.lower()
    if suffix == ".json" and is_save(read_document(path, MAX_SAVE_BYTES)):
        open_save(app, path)
        return
    candidates = [place.view for place in PLACES if suffix in place.suffixes]
    if not candidates:
        raise file_error(path, "Werkhaus does not open this kind of file", "it opens saves, levels, boards and plans")
    view = next((view for view in candidates[:-1] if view.recognises(path)), candidates[-1])
    app.home()
    view.open_file(app, path)


def open_save(app: App, path: Path) -> None:
    app.home()  # first, so that an open game has written its last state
    try:
        file = read_save(path)
        BY_KIND[file.document["kind"].choice(BY_KIND)].view.resume(app, file)
    except InputError as error:
        app.home()
        its_own_fault = error.problems[0].file == str(path)
        if not (its_own_fault and storage.is_damage(error) and is_listed(path)):
            raise
        _offer_previous(app, path, error)


def _offer_previous(app: App, path: Path, error: InputError) -> None:
    from game.ui.widgets.problem_views import ProblemsDialog

    aside = storage.set_aside(path)
    text = f"The damaged file is kept as {aside}"
    if aside != path and _bring_back_previous(path):
        text += "\n\nThe copy from just before it is in the list of saves, and can be opened now."
        choices = [("Not now", None), ("Open the previous copy", lambda: open_save(app, path))]
    else:
        choices = [("OK", None)]
    app.push(ProblemsDialog(app, "This save is damaged", error.problems, text, choices))


def _bring_back_previous(path: Path) -> bool:
    previous = storage.previous_path(path)
    try:
        read_save(previous)
        previous.rename(path)
    except (InputError, OSError):
        return False
    return True
