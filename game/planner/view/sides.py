"""What the two side panels show, and the jobs that take over the right one."""

from pathlib import Path

from game.planner.model import Box, Shelf
from game.planner.picture.picture import Picture
from game.planner.view.camera import Camera
from game.planner.view.part import Part
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect


class Task(Part):
    """A job that has the right panel until it ends, such as picking an order. The map stays live beside it.

    The window draws its title and a button that closes it, as Escape does. Meanwhile boxes cannot be dragged.
    """

    title = ""

    @property
    def picture(self) -> Picture | None:
        """For the map to show in place of the plan as it is. Make it once, with `Viewing.picture_of`."""
        return None

    @property
    def animating(self) -> bool:
        return False

    def add_to(self, rect: Rect) -> None:
        raise NotImplementedError

    def draw_on_map(self, canvas: Canvas, camera: Camera) -> None:
        """Over the boxes, clipped to the map."""

    def update(self, seconds: float) -> None:
        pass

    def on_key(self, chord: str) -> bool:
        """A key that the focused widget did not use. Returns whether it was used here."""
        return False

    def on_click(self, item: Box | Shelf | None) -> None:
        """A click on the map, which has selected the item."""

    def on_file(self, path: Path) -> bool:
        """A file was dropped on the window. Returns whether it was taken."""
        return False

    def on_plan_change(self) -> None:
        """An edit, an undo, a reload or the timeline has changed the warehouse, so its ids may mean other things."""

    def on_end(self) -> None:
        """Stop whatever is still running."""


class Sides:
    def __init__(self) -> None:
        self.shown = True
        self.left_tab = "outline"
        self.right_tab = "details"
        self.task: Task | None = None

    def toggle(self) -> None:
        self.shown = not self.shown

    def show_left(self, tab: str) -> None:
        self.left_tab, self.shown = tab, True

    def show_right(self, tab: str) -> None:
        self.right_tab, self.shown = tab, True

    def begin(self, task: Task) -> None:
        focus = task.screen.focus_key
        self.end()
        self.task = task
        task.screen.focus(focus)
        task.screen.refresh()

    def end(self) -> None:
        task, self.task = self.task, None
        if task:
            task.screen.focus("map")
            task.screen.refresh()
            task.on_end()
