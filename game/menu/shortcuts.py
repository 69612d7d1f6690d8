"""The list of shortcuts, gathered from the scene beneath so that it is never out of date."""

from collections.abc import Sequence

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_right
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION_BOLD, XL, XS, M, S
from game.ui.inputs import chord_label
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.scene import Shortcut
from game.ui.widgets.scrolling import ScrollPage

ROW_HEIGHT = 28
COLUMN_WIDTH = 410


class ShortcutsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Keyboard shortcuts")
        scene = app.scene
        buttons = [Shortcut(widget.shortcuts, widget.description, None) for widget in scene.widgets if widget.shortcuts]
        here = list({shortcut.chords: shortcut for shortcut in [*scene.shortcuts, *buttons]}.values())
        self.lines: list[Shortcut | str] = ["On this screen", *here] if here else []
        everywhere: list[Shortcut | str] = ["Everywhere", *app.shell.shortcuts(app)]
        # A long list of the scene's own keys spills into the second column.
        split = min(len(self.lines), max(len(everywhere), (len(self.lines) + len(everywhere) + 2) // 2))
        spilt = self.lines[split:]
        self._columns = [each for each in (self.lines[:split], [*spilt, *[""] * bool(spilt), *everywhere]) if each]
        self.lines += everywhere
        self.width = len(self._columns) * (COLUMN_WIDTH + XL) + 20
        self._page = ScrollPage("shortcuts", self._paint)
        self._page.shows_own_focus = True
        self.focus("shortcuts")

    def content_height(self, width: float) -> float:
        return max(map(len, self._columns)) * ROW_HEIGHT

    def layout_content(self, rect: Rect) -> None:
        self.add(self._page, rect)
        self.bind(("f1", "?", "enter"), "Close", self.close)

    def _paint(self, canvas: Canvas, rect: Rect) -> float:
        for number, column in enumerate(self._columns):
            for index, line in enumerate(column):
                row = Rect(rect.x + number * (COLUMN_WIDTH + XL), rect.y + index * ROW_HEIGHT, COLUMN_WIDTH, ROW_HEIGHT)
                if isinstance(line, str):
                    canvas.text(line, row, BODY_BOLD, canvas.theme.accent)
                else:
                    canvas.text(line.description, _draw_keys(canvas, row, line.chords), BODY)
        return self.content_height(rect.w)


def _draw_keys(canvas: Canvas, row: Rect, chords: Sequence[str]) -> Rect:
    """Draw key caps from the right, and return the room that is left."""
    labels = [chord_label(chord) for chord in chords]
    for label in reversed(labels if len(labels) <= 4 else [f"{labels[0]} to {labels[-1]}"]):
        place, row = cut_right(row, max(22, canvas.text_width(label, CAPTION_BOLD) + M - XS), XS)
        canvas.box(centred(place, place.w, 22), canvas.theme.page, 5, canvas.theme.line)
        canvas.text(label, place, CAPTION_BOLD, align="centre")
    return cut_right(row, S)[1]
