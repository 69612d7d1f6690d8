"""The bar at the top of every full scene: the way back, the title, the scene's own buttons, help and settings."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import BAR_HEIGHT, BODY, CONTROL_HEIGHT, XS, M, S, Style
from game.ui.inputs import REDO, UNDO
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Action, Area, Widget

BAR_TITLE = Style("serif-bold", 19)


class TopBar(NamedTuple):
    middle: Rect
    """The free room between the title and the buttons."""
    below: Rect
    """The rest of the scene."""


def add_top_bar(scene: Scene, title: str, subtitle: str = "", buttons: Sequence[Widget] = ()) -> TopBar:
    app, canvas = scene.app, scene.canvas
    bar, below = cut_top(scene.bounds, BAR_HEIGHT)
    scene.add(Area("top bar", _paint), bar)
    back, room = cut_left(inset(bar, S + XS, (BAR_HEIGHT - CONTROL_HEIGHT) / 2), CONTROL_HEIGHT, S)
    scene.add(Button("", scene.back, icon="arrow-left", kind="quiet", tip="Back  (Esc)", key="back"), back)
    common = [
        Button("", lambda: app.shell.show_help(app), icon="keyboard", kind="quiet", tip="Shortcuts  (F1)", key="help"),
        Button("", lambda: app.shell.show_settings(app), icon="settings", kind="quiet", tip="Settings"),
    ]
    room.w -= scene.add_row([*buttons, *common], room, "right", 6).w + M
    while " · " in subtitle and canvas.text_width(title, BAR_TITLE) + S + XS + canvas.text_width(subtitle) > room.w:
        subtitle = subtitle.rpartition(" · ")[0]
    for text, style, colour in ((title, BAR_TITLE, scene.theme.ink), (subtitle, BODY, scene.theme.muted)):
        if text and room.w > 2 * M:
            place, room = cut_left(room, min(room.w, canvas.text_width(text, style)), S + XS)
            scene.add(Label(text, style, colour), place)
    return TopBar(room, below)


def undo_and_redo(undo: Action, redo: Action, *, can_undo: bool = True, can_redo: bool = True) -> tuple[Button, Button]:
    no_undo = "" if can_undo else "There is nothing to undo"
    no_redo = "" if can_redo else "There is nothing to redo"
    return (
        Button("", undo, icon="undo-2", kind="quiet", tip="Undo", shortcuts=UNDO, disabled=no_undo),
        Button("", redo, icon="redo-2", kind="quiet", tip="Redo", shortcuts=REDO, disabled=no_redo),
    )


def _paint(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, canvas.theme.surface)
    canvas.fill(cut_bottom(rect, 1)[0], canvas.theme.line)
