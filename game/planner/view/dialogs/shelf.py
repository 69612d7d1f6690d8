"""A shelf's three views, as large as the window allows."""

from game.planner.desk.desk import Desk
from game.planner.desk.facts import box_facts
from game.planner.view.shelf_views import ShelfViews
from game.ui.app import App
from game.ui.controls import Label
from game.ui.dialogs import Dialog
from game.ui.geometry import Rect, cut_bottom
from game.ui.theme import BODY, S


class ShelfDialog(Dialog):
    width = 1100

    def __init__(self, app: App, desk: Desk, name: str) -> None:
        super().__init__(app, name)
        self._desk = desk
        self.views = ShelfViews(desk)
        self.focus(self.views.key)

    def content_height(self, width: float) -> float:
        return self.views.natural_height(width, 600) + BODY.line_height + S

    def layout_content(self, rect: Rect) -> None:
        caption, views = cut_bottom(rect, BODY.line_height, S)
        self.add(self.views, views)
        text = "Click a box to select it, and again for the one behind it."
        if box := self._desk.box:
            text = " · ".join([box.name, *(value for _, value in box_facts(box)[1:4])])
        self.add(Label(text, BODY, None if box else self.theme.muted), caption)
        self.bind(("v", "enter"), "Close", self.close)
