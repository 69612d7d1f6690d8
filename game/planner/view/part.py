"""What the pieces of the planner's scene have in common."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Generic, TypeVar

from game.planner.document.viewing import Viewing
from game.ui.drawing.geometry import Rect, cut_top
from game.ui.drawing.theme import BODY, Colour, S, Style
from game.ui.widgets.controls import Label

if TYPE_CHECKING:
    from game.planner.view.scene import PlannerScene

T = TypeVar("T")
PAD = 12
SMALL_CONTROL = 30


class Part:
    """Lives as long as the scene, and adds its widgets at each layout."""

    def __init__(self, scene: "PlannerScene") -> None:
        self.scene = scene
        self.app = scene.app
        self.viewing: Viewing = scene.viewing

    def add_text(self, text: str, rect: Rect, style: Style = BODY, colour: Colour | None = None) -> Rect:
        """Add a paragraph at the top of `rect`, and return the room below it."""
        place, rest = cut_top(rect, self.scene.canvas.paragraph_height(text, rect.w, style), S)
        self.scene.add(Label(text, style, colour or self.scene.theme.muted, wrap=True), place)
        return rest


class Latest(Generic[T]):
    """Remembers one answer, since layout runs after every key and each frame of a drag."""

    def __init__(self) -> None:
        self._known: tuple[Hashable, T] | None = None

    def get(self, version: Hashable, make: Callable[[], T]) -> T:
        if self._known is None or self._known[0] != version:
            self._known = version, make()
        return self._known[1]
