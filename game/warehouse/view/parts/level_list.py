"""Choosing one level from a file of several."""

from collections.abc import Callable, Sequence

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_right, inset
from game.ui.drawing.theme import BODY, BODY_BOLD, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.scrolling import ScrollList
from game.warehouse.files import Level

LEVEL_SUFFIXES = (".yaml", ".yml", ".json")
ROW_HEIGHT = 34


def choose_level(app: App, levels: Sequence[Level], chosen: Callable[[int], object]) -> None:
    """Calls `chosen` with an index: at once, if there is nothing to choose."""
    if len(levels) == 1:
        chosen(0)
    else:
        app.push(LevelList(app, levels, chosen))


class LevelList(Dialog):
    width = 520

    def __init__(self, app: App, levels: Sequence[Level], chosen: Callable[[int], object]) -> None:
        super().__init__(app, "Which level?")
        self._levels, self._chosen = levels, chosen
        self.list = ScrollList("levels", ROW_HEIGHT, self._paint_row, choose=self._choose, single_click=True)
        self.list.count, self.list.selected = len(levels), 0
        self.focus(self.list.key)

    def content_height(self, width: float) -> float:
        return min(len(self._levels), 11.5) * ROW_HEIGHT

    def layout_content(self, rect: Rect) -> None:
        self.add(self.list, rect)

    def _choose(self, index: int) -> None:
        self.close()
        self._chosen(index)

    def _paint_row(self, canvas: Canvas, rect: Rect, index: int) -> None:
        puzzle = self._levels[index].puzzle
        facts, name = cut_right(inset(rect, S, 0), 170, S)
        canvas.text(puzzle.name, name, BODY_BOLD)
        size = f"{counted(len(puzzle.shelves), 'shelf', 'shelves')}, {counted(len(puzzle.tasks), 'task')}"
        canvas.text(size, facts, BODY, canvas.theme.muted, "right")
