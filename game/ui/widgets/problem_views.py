"""Problems in users' files as the window shows them: the same place, cause, source line and hint as the terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.english import capitalised
from game.core.problems import Problem
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_left, inset
from game.ui.drawing.images import blank
from game.ui.drawing.theme import BODY, BODY_BOLD, CODE, RADIUS, XS, M, S, Tone
from game.ui.overlays.dialogs import Dialog
from game.ui.overlays.notes import TONE_ICONS
from game.ui.widgets.controls import Button
from game.ui.widgets.scrolling import BAR_WIDTH, ScrollPage
from game.ui.widgets.widget import Action, Widget

if TYPE_CHECKING:
    from game.ui.loop.app import App

MAX_SHOWN = 50


def draw_problem(canvas: Canvas, rect: Rect, problem: Problem) -> float:
    """Draw from the top of `rect`, and return the height used."""
    theme = canvas.theme
    tone: Tone = "danger" if problem.severity == "error" else "warning"
    margin, body = cut_left(rect, 18, 10)
    canvas.icon(TONE_ICONS[tone], Rect(margin.x, margin.y, margin.w, BODY.line_height), theme.tone(tone))
    body.y += canvas.paragraph(capitalised(problem.message), body, BODY_BOLD)
    place = f"{Path(problem.file).name}, line {problem.line}, column {problem.column}"
    body.y += canvas.paragraph(place, body, BODY, theme.muted) + XS
    if problem.source.strip():
        _draw_excerpt(canvas, Rect(body.x, body.y, body.w, 34), problem, theme.tone(tone))
        body.y += 34 + XS
    for note in filter(None, (capitalised(problem.hint), *problem.notes)):
        body.y += canvas.paragraph(note, body)
    return body.y - rect.y


def _draw_excerpt(canvas: Canvas, rect: Rect, problem: Problem, colour: str) -> None:
    text, start, length = problem.excerpt()
    canvas.box(rect, canvas.theme.sunken, RADIUS - 2)
    line = inset(rect, S + 2, 0)
    left, width = canvas.text_width(text[:start], CODE), canvas.text_width(text[start : start + length] or " ", CODE)
    x = line.x - max(0, min(left - line.w / 4, left + width - line.w))
    with canvas.clip(line):
        canvas.text(text, Rect(x, line.y - 1, 4000, line.h), CODE)
        canvas.fill(Rect(x + left, rect.bottom - 8, width, 2), colour)


class ProblemsDialog(Dialog):
    width = 680

    def __init__(
        self,
        app: "App",
        title: str,
        problems: Sequence[Problem],
        text: str = "",
        choices: Sequence[tuple[str, Action | None]] = (("OK", None),),
    ) -> None:
        super().__init__(app, title)
        self.problems, self.text, self.choices = problems, text, choices
        self._page = ScrollPage("problems", self._paint)

    def content_height(self, width: float) -> float:
        nowhere = Canvas(blank((1, 1)), self.canvas.scale, self.theme)
        return self._paint(nowhere, Rect(0, 0, width - BAR_WIDTH, 1e5))

    def layout_content(self, rect: Rect) -> None:
        self.add(self._page, rect)

    def buttons(self) -> Sequence[Widget]:
        return [Button("Copy", self._copy, icon="copy", tip="Copy the full text"), *self.choice_buttons(self.choices)]

    def _copy(self) -> None:
        clipboard.copy("\n".join(map(str, self.problems)))
        self.app.toast("Copied", "good")

    def _paint(self, canvas: Canvas, rect: Rect) -> float:
        used = 0.0
        for problem in self.problems[:MAX_SHOWN]:
            used += draw_problem(canvas, rect.move(0, used), problem) + M
        hidden = len(self.problems) - MAX_SHOWN
        for text in filter(None, (f"…and {hidden:,} more." if hidden > 0 else "", self.text)):
            used += canvas.paragraph(text, rect.move(0, used)) + M
        return used - M
