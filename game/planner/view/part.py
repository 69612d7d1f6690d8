"""What the pieces of the planner's window have in common."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from game.planner.document.viewing import Viewing
from game.planner.reports.measures import UNITS, Units
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, columns, cut_top
from game.ui.drawing.theme import BODY, Colour, S, Style, Theme
from game.ui.loop.app import App
from game.ui.scene import Scene
from game.ui.widgets.controls import Label
from game.ui.widgets.widget import Widget

T = TypeVar("T")
PAD = 12
SMALL_CONTROL = 30


class Screen:
    """The toolkit, as far as a part needs it: placing widgets, keys, focus and jobs. It leads to no other part."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.app = scene.app
        self.add, self.add_row, self.bind = scene.add, scene.add_row, scene.bind
        self.focus, self.refresh, self.redraw = scene.focus, scene.refresh, scene.redraw
        self.run, self.tween, self.every = scene.run, scene.tween, scene.every

    @property
    def canvas(self) -> Canvas:
        return self._scene.canvas

    @property
    def theme(self) -> Theme:
        return self._scene.theme

    @property
    def bounds(self) -> Rect:
        return self._scene.bounds

    @property
    def focus_key(self) -> str:
        return self._scene.widgets.focus_key

    def add_text(self, text: str, rect: Rect, style: Style = BODY, colour: Colour | None = None) -> Rect:
        """Add a paragraph at the top of `rect`, and return the room below it."""
        place, rest = cut_top(rect, self.canvas.paragraph_height(text, rect.w, style), S)
        self.add(Label(text, style, colour or self.theme.muted, wrap=True), place)
        return rest

    def add_columns(self, widgets: Sequence[Widget], rect: Rect) -> None:
        """Add widgets side by side, all of one width."""
        for widget, place in zip(widgets, columns(rect, len(widgets), S), strict=True):
            self.add(widget, place)


def units_of(app: App) -> Units:
    return UNITS[app.settings.units]


class Part:
    """Adds its widgets at each layout. Any other part that it works with is an argument of its constructor."""

    def __init__(self, screen: Screen, viewing: Viewing) -> None:
        self.screen, self.viewing = screen, viewing
        self.app = screen.app


class Latest(Generic[T]):
    """Remembers one answer, since layout runs after every key and each frame of a drag."""

    def __init__(self) -> None:
        self._known: tuple[Hashable, T] | None = None

    def get(self, version: Hashable, make: Callable[[], T]) -> T:
        if self._known is None or self._known[0] != version:
            self._known = version, make()
        return self._known[1]
