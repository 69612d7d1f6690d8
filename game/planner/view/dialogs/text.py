"""Plain text to read: plan lines, a report, the moves about to be saved."""

from collections.abc import Sequence

from game.core.problems import printable
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, clamp, cut_left, cut_top, inset
from game.ui.drawing.theme import BODY, RADIUS, XS, S, Style
from game.ui.inputs import Pointer
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Label, Slider
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.widget import Action, Widget

MONO = Style("mono", 12)
LINE_HEIGHT = 19
SIDEWAYS_STEP = 12


class TextLines(ScrollList):
    """Scrolls down through any number of lines, and sideways with Left, Right or Shift and the wheel."""

    def __init__(self, key: str, *, numbered: bool = False) -> None:
        super().__init__(key, LINE_HEIGHT, self._paint_line)
        self.lines: Sequence[str] = ()
        self._numbered = numbered
        self.column = self._longest = 0
        self._fitting = 60

    def show(self, lines: Sequence[str]) -> None:
        self.lines, self.count, self.selected = lines, len(lines), None
        self.column, self._longest = 0, max(map(len, lines), default=0)
        self.scroll_to(0)

    def on_wheel(self, pointer: Pointer, right: float, up: float) -> None:
        if pointer.shift or abs(right) > abs(up):
            self._shift(right - up)
        else:
            super().on_wheel(pointer, right, up)

    def on_key(self, chord: str) -> bool:
        if chord in ("left", "right"):
            self._shift(1 if chord == "right" else -1)
        return chord in ("left", "right") or super().on_key(chord)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(inset(self.rect, -XS), canvas.theme.page, RADIUS)
        super().draw(canvas)

    def sideways_slider(self, canvas: Canvas) -> Slider | None:
        """For the mouse alone, if the lines are too long. Call it once the list is placed."""
        self._fitting = int((self.rect.w - 60) / canvas.text_width("0" * 10, MONO) * 10)
        if self._longest <= self._fitting:
            return None
        limits, tip = (0, self._longest - self._fitting), "Scroll sideways; so do Shift and the wheel"
        return Slider("sideways", self.column, limits, 1, lambda at: setattr(self, "column", round(at)), tip=tip)

    def _shift(self, steps: float) -> None:
        self.column = round(clamp(self.column + steps * SIDEWAYS_STEP, 0, self._longest - self._fitting))

    def _paint_line(self, canvas: Canvas, rect: Rect, index: int) -> None:
        rect = inset(rect, 6, 0)
        if self._numbered:
            margin, rect = cut_left(rect, canvas.text_width(str(self.count), MONO), 14)
            canvas.text(str(index + 1), margin, MONO, canvas.theme.muted, "right")
        text = self.lines[index][self.column : self.column + 200].expandtabs(4)
        canvas.text(printable(text), rect.move_to(w=1e4), MONO)


class TextDialog(Dialog):
    width = 720

    def __init__(
        self, app: App, title: str, remark: str, lines: Sequence[str], choices: Sequence[tuple[str, Action | None]]
    ) -> None:
        super().__init__(app, title)
        self.remark, self.choices = remark, choices
        self.text = TextLines("text")
        self.text.show(lines)

    def content_height(self, width: float) -> float:
        return self.canvas.paragraph_height(self.remark, width) + 2 * S + min(self.text.count, 18) * LINE_HEIGHT + 1

    def layout_content(self, rect: Rect) -> None:
        remark, text = cut_top(rect, self.canvas.paragraph_height(self.remark, rect.w), S)
        self.add(Label(self.remark, BODY, self.theme.muted, wrap=True), remark)
        self.add(self.text, inset(text, XS))

    def buttons(self) -> Sequence[Widget]:
        return self.choice_buttons(self.choices)
