"""A shelf's three views, as large as the window allows."""

from game.planner.document.facts import box_facts
from game.planner.document.viewing import Viewing
from game.planner.view.part import units_of
from game.planner.view.shelf_views import ShelfViews
from game.ui.drawing.geometry import Rect, cut_bottom
from game.ui.drawing.theme import BODY, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Label


class ShelfDialog(Dialog):
    width = 1100

    def __init__(self, app: App, viewing: Viewing, name: str) -> None:
        super().__init__(app, name)
        self._viewing = viewing
        self.views = ShelfViews(viewing)
        self.focus(self.views.key)

    def content_height(self, width: float) -> float:
        return self.views.natural_height(width, 600) + BODY.line_height + S

    def layout_content(self, rect: Rect) -> None:
        caption, views = cut_bottom(rect, BODY.line_height, S)
        self.add(self.views, views)
        text = "Click a box to select it, and again for the one behind it."
        if box := self._viewing.box:
            text = " · ".join(
                [box.name, *(value for _, value in box_facts(self._viewing.warehouse, box, units_of(self.app))[1:4])]
            )
        self.add(Label(text, BODY, None if box else self.theme.muted), caption)
        self.bind(("v", "enter"), "Close", self.close)
