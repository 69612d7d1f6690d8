"""Hands the player a code or a result to paste elsewhere."""

from collections.abc import Sequence

from game.core.english import counted
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, inset
from game.ui.drawing.theme import CODE, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog
from game.ui.widgets.widget import Area
from game.warehouse.modes.sharing import Shared, level_code
from game.warehouse.rules import is_relocation

LINE_LENGTH = 60


def show_code(app: App, shared: Shared) -> None:
    """Raises Refused if there can be no code."""
    app.push(CodeDialog(app, shared))


def copy_result(app: App, text: str) -> None:
    clipboard.copy(text)
    app.toast("Your result is copied. It gives nothing of the puzzle away.", "good")


class CodeDialog(MessageDialog):
    def __init__(self, app: App, shared: Shared) -> None:
        self.code = level_code(shared)
        moves = counted(sum(map(is_relocation, shared.solution)), "move")
        gets = f"this level, with your {moves} to match or beat" if shared.solution else "this level"
        super().__init__(app, "The code is copied", f"Anyone who pastes it under “Deals” gets {gets}.")
        self.width = 560
        clipboard.copy(self.code)

    def content_height(self, width: float) -> float:
        return super().content_height(width) + M + self._code_height

    def layout_content(self, rect: Rect) -> None:
        code, words = cut_bottom(rect, self._code_height, M)
        super().layout_content(words)
        self.add(Area("code", self._paint_code), code)

    @property
    def _lines(self) -> Sequence[str]:
        return [self.code[start : start + LINE_LENGTH] for start in range(0, len(self.code), LINE_LENGTH)]

    @property
    def _code_height(self) -> float:
        return len(self._lines) * CODE.line_height + 2 * S

    def _paint_code(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, canvas.theme.sunken)
        canvas.paragraph("\n".join(self._lines), inset(rect, S + 4, S), CODE)
