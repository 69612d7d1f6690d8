"""What the lines come to, in a box above the panel's buttons. Notes that do not fit there open in a dialog."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.english import counted, quoted
from game.core.problems import printable
from game.planner.view.part import SMALL_CONTROL, Screen
from game.planner.view.rows import TEXT
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, inset
from game.ui.drawing.theme import BODY, RADIUS, XS, M, S, Tone
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.widget import Area, Widget

MOST_NOTES, MOST_DIALOG_LINES = 500, 16
SHARE_OF_PANEL = 1 / 3


class Status(NamedTuple):
    text: str = ""
    tone: Tone = "info"
    notes: Sequence[str] = ()


def add_status(screen: Screen, status: Status, rect: Rect) -> Rect:
    """At the bottom of the rectangle. Returns what is left of that."""
    width, most = rect.w - 2 * S, int(rect.h * SHARE_OF_PANEL / TEXT.line_height)
    lines = _wrapped(screen.canvas, [status.text], width)
    notes = _wrapped(screen.canvas, status.notes[: most + 1], width)
    if status.notes and len(lines) + len(notes) > most:
        place, rect = cut_bottom(rect, SMALL_CONTROL, XS)
        read = partial(_read_notes, screen.app, status.notes)
        screen.add(Button(f"Read {counted(len(status.notes), 'note')}…", read, icon="info", key="notes"), place)
    else:
        lines += notes
    place, rect = cut_bottom(rect, len(lines) * TEXT.line_height + 2 * S, S)
    screen.add(Area("status", partial(_paint, "\n".join(lines), status.tone)), place)
    return rect


class NotesDialog(Dialog):
    width = 680

    def __init__(self, app: App, notes: Sequence[str]) -> None:
        super().__init__(app, "Notes")
        self.notes = [*notes[:MOST_NOTES], *[f"and {len(notes) - MOST_NOTES:,} more"] * (len(notes) > MOST_NOTES)]
        self._lines: list[tuple[bool, str]] = []
        """Each with whether it is the first of its note."""
        self._list = ScrollList("notes", BODY.line_height + XS, self._paint_line)

    def content_height(self, width: float) -> float:
        if not self._lines:
            wrapped = (self.canvas.wrap(_plain(note), width - 3 * M, BODY) for note in self.notes)
            self._lines = [(not index, line) for lines in wrapped for index, line in enumerate(lines)]
            self._list.count = len(self._lines)
        return min(len(self._lines), MOST_DIALOG_LINES) * (BODY.line_height + XS)

    def layout_content(self, rect: Rect) -> None:
        self.add(self._list, rect)

    def buttons(self) -> Sequence[Widget]:
        return [Button("Close", self.close, kind="primary")]

    def _paint_line(self, canvas: Canvas, rect: Rect, index: int) -> None:
        is_first, text = self._lines[index]
        canvas.text("•" * is_first, rect, BODY, canvas.theme.muted)
        canvas.text(text, inset(rect, M, 0), BODY)


def _read_notes(app: App, notes: Sequence[str]) -> None:
    app.push(NotesDialog(app, notes))


def _plain(text: str) -> str:
    return printable(quoted(text))


def _wrapped(canvas: Canvas, texts: Sequence[str], width: float) -> list[str]:
    return [line for text in texts for line in canvas.wrap(_plain(text), width, TEXT)]


def _paint(text: str, tone: Tone, canvas: Canvas, rect: Rect) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.page, RADIUS - 2)
    canvas.paragraph(text, inset(rect, S), TEXT, theme.ink if tone == "info" else theme.tone(tone))
