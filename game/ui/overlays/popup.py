"""A menu that drops from a button or opens at the pointer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_left, inset
from game.ui.drawing.theme import BODY, CAPTION, RADIUS, XS, S
from game.ui.inputs import chord_label
from game.ui.scene import Scene
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.widget import Action

if TYPE_CHECKING:
    from game.ui.loop.app import App

ROW_HEIGHT = 32


class MenuItem(NamedTuple):
    label: str
    action: Action
    icon: str = ""
    """Use "check" for the present choice."""
    shortcut: str = ""
    disabled: str = ""
    tip: str = ""


class PopupMenu(Scene):
    overlay = True
    dims = False

    def __init__(self, app: "App", anchor: Rect, items: Sequence[MenuItem]) -> None:
        super().__init__(app)
        self.anchor, self.items = anchor, items
        self.panel = Rect()
        self.list = ScrollList(
            "menu",
            ROW_HEIGHT,
            self._paint_row,
            choose=self._choose,
            row_tip=lambda index: items[index].disabled or items[index].tip,
            single_click=True,
        )
        self.list.count, self.list.shows_own_focus = len(items), True
        self.list.selected = 0 if app.router.keyboard_in_use and items else None
        self._indent = 28 if any(item.icon for item in items) else 0
        self.focus("menu")

    def layout(self) -> None:
        canvas, room = self.canvas, inset(self.bounds, S)
        widest = max((canvas.text_width(item.label) + 96 * bool(item.shortcut) for item in self.items), default=0)
        width = min(520, max(self.anchor.w, widest + self._indent + 48))
        self.panel = Rect(self.anchor.x, self.anchor.bottom + XS, width, min(len(self.items), 14.5) * ROW_HEIGHT + 12)
        if self.panel.right > room.right:
            self.panel.right = self.anchor.right
        if self.panel.bottom > room.bottom:
            self.panel.bottom = self.anchor.y - XS
        self.panel = self.panel.clamp(room)
        self.add(self.list, inset(self.panel, 6))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.panel, RADIUS + 2, raised=True)

    def on_press_outside(self) -> None:
        self.close()

    def _paint_row(self, canvas: Canvas, rect: Rect, index: int) -> None:
        item, theme = self.items[index], canvas.theme
        ink = theme.outline if item.disabled else theme.ink
        icon, text = cut_left(inset(rect, 10, 0), self._indent)
        if item.icon:
            canvas.icon(item.icon, icon.move(-5, 0), ink, 16)
        canvas.text(item.label, text, BODY, ink)
        if item.shortcut:
            canvas.text(chord_label(item.shortcut), text, CAPTION, theme.muted, "right")

    def _choose(self, index: int) -> None:
        item = self.items[index]
        if item.disabled:
            self.app.toast(item.disabled, "warning")
        else:
            self.close()
            item.action()
