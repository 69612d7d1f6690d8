"""The one line of advice above the warehouse."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_left, inset
from game.ui.drawing.theme import XS, M, S, Style, Tone
from game.ui.scene import Scene
from game.ui.widgets.widget import Area, Widget

HEIGHT = 36
WORDS = Style("bold", 15)


class Remark(NamedTuple):
    text: str
    icon: str = "info"
    tone: Tone = "info"
    buttons: Sequence[Widget] = ()


def add_coach(scene: Scene, floor: Rect, remark: Remark) -> None:
    canvas = scene.canvas
    buttons = sum(button.natural_width(canvas) + XS for button in remark.buttons)
    frame = 2 * M + 26 + buttons
    lines = canvas.wrap(remark.text, floor.w - 4 * M - frame, WORDS)[:2]
    width = max(canvas.text_width(line, WORDS) for line in lines) + frame + 2
    pill = Rect(0, 0, width, HEIGHT + WORDS.line_height * (len(lines) - 1)).move_to(midtop=(floor.centerx, floor.y + 6))

    def paint(canvas: Canvas, rect: Rect) -> None:
        colour = canvas.theme.tone(remark.tone)
        canvas.shadow(rect, 12, 8)
        canvas.box(rect, canvas.theme.surface, 12, colour, 1 if remark.tone == "info" else 2)
        icon, words = cut_left(inset(rect, M - 2, (HEIGHT - WORDS.line_height) / 2), 18, S)
        canvas.icon(remark.icon, icon, colour)
        canvas.paragraph("\n".join(lines), words, WORDS)

    scene.add(Area("coach", paint), pill)
    scene.add_row(remark.buttons, Rect(pill.x, pill.centery - 14, pill.w - XS - 1, 28), "right", XS)
