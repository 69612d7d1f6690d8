"""What floats above every scene: the tooltip and passing notices."""

from typing import Literal, NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, cut_left, inset
from game.ui.drawing.theme import BODY, DARK, RADIUS, L, M, S, Style, Tone
from game.ui.scene import Scene

TIP_DELAY = 0.35
TIP_STYLE = Style("regular", 13)
TIP_WIDTH = 340
TOAST_WIDTH = 620
MAX_TOASTS = 2
TONE_ICONS: dict[Tone, str] = {
    "info": "info",
    "good": "circle-check",
    "warning": "triangle-alert",
    "danger": "circle-x",
}


class Tooltip:
    def __init__(self) -> None:
        self.shown = ""
        self._following: Literal["pointer", "focus", "nothing"] = "nothing"
        self._wanted = ("", "")
        self._due = 0.0
        self._anchor = Rect()

    def follow_pointer(self) -> None:
        self._following = "pointer"

    def follow_focus(self) -> None:
        self._following = "focus"

    def dismiss(self) -> None:
        self._following = "nothing"

    def update(self, scene: Scene, pointer: Point | None, now: float) -> bool:
        """Returns whether the tooltip appeared, changed or went."""
        position = pointer if self._following == "pointer" else None
        widget = scene.widgets.focused if self._following == "focus" else scene.widgets.hovered if position else None
        wanted = (widget.key, widget.tip_at(position)) if widget and not scene.widgets.pressed else ("", "")
        before = self.shown
        if wanted != self._wanted:
            self._wanted, self._due, self.shown = wanted, now + TIP_DELAY, ""
        elif widget and not self.shown and now >= self._due:
            small = widget.rect.h <= 60 and widget.rect.w <= 320
            self.shown = wanted[1]
            self._anchor = widget.rect if small or not position else Rect(position[0], position[1] - 8, 0, 24)
        return self.shown != before

    def draw(self, canvas: Canvas, bounds: Rect) -> None:
        if not self.shown:
            return
        lines = canvas.wrap(self.shown, TIP_WIDTH, TIP_STYLE)
        width = max(canvas.text_width(line, TIP_STYLE) for line in lines) + 22
        rect = Rect(0, 0, width, min(len(lines), 24) * TIP_STYLE.line_height + 14)
        rect.midtop = self._anchor.centerx, self._anchor.bottom + S
        if rect.bottom > bounds.bottom - S:
            rect.bottom = self._anchor.y - S
        rect = rect.clamp(inset(bounds, S))
        _draw_bubble(canvas, rect)
        canvas.paragraph("\n".join(lines), inset(rect, 10, 7), TIP_STYLE, DARK.ink)


class Toast(NamedTuple):
    text: str
    tone: Tone
    until: float


class Toasts:
    def __init__(self) -> None:
        self.shown: list[Toast] = []

    def add(self, text: str, tone: Tone, now: float) -> None:
        others = [toast for toast in self.shown if toast.text != text]
        reading_time = min(12, 2 + len(text) / 20)
        self.shown = [*others, Toast(text, tone, now + reading_time)][-MAX_TOASTS:]

    def update(self, now: float) -> bool:
        before, self.shown = self.shown, [toast for toast in self.shown if toast.until > now]
        return self.shown != before

    def draw(self, canvas: Canvas, bounds: Rect) -> None:
        bottom = bounds.bottom - L
        for toast in reversed(self.shown):
            lines = canvas.wrap(toast.text, TOAST_WIDTH)[:5]
            width = max(map(canvas.text_width, lines)) + 2 * M + 30
            rect = Rect(0, 0, width, len(lines) * BODY.line_height + 22).move_to(midbottom=(bounds.centerx, bottom))
            _draw_bubble(canvas, rect)
            icon, text = cut_left(inset(rect, M, 11), 18, 10)
            canvas.icon(TONE_ICONS[toast.tone], icon, DARK.tone(toast.tone))
            canvas.paragraph("\n".join(lines), text, BODY, DARK.ink)
            bottom = rect.y - S


def _draw_bubble(canvas: Canvas, rect: Rect) -> None:
    canvas.shadow(rect, RADIUS, 10, "#00000050")
    canvas.box(rect, DARK.surface, RADIUS, DARK.outline if canvas.theme.dark else None)
