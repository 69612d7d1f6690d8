"""The left panel, with its three tabs."""

from functools import partial
from typing import TYPE_CHECKING

from game.planner.model import Shelf
from game.planner.view.panels.changes import ChangesPanel
from game.planner.view.panels.outline import OutlinePanel
from game.planner.view.panels.timeline import TimelinePanel
from game.planner.view.part import SMALL_CONTROL, Part
from game.ui.drawing.geometry import Point, Rect, cut_top, inset
from game.ui.drawing.theme import S
from game.ui.widgets.controls import Choice

if TYPE_CHECKING:
    from game.planner.view.scene import PlannerScene

TABS = {"outline": "Outline", "timeline": "Timeline", "changes": "Changes"}


class Sidebar(Part):
    def __init__(self, scene: "PlannerScene") -> None:
        super().__init__(scene)
        self.tab = "outline"
        self.outline = OutlinePanel(scene)
        self.timeline = TimelinePanel(scene)
        self.changes = ChangesPanel(scene)

    def add_to(self, rect: Rect) -> None:
        tabs, body = cut_top(inset(rect, S), SMALL_CONTROL + 2, S)
        self.scene.add(Choice("sidebar", TABS, self.tab, self.scene.show_tab), tabs)
        panels: dict[str, OutlinePanel | TimelinePanel | ChangesPanel] = {
            "outline": self.outline,
            "timeline": self.timeline,
            "changes": self.changes,
        }
        panels[self.tab].add_to(
            body
            if self.viewing.highlights.changes and self.tab == "changes"
            else self.scene.colouring.add_legends(body)
        )

    def bind_keys(self) -> None:
        for number, (tab, label) in enumerate(TABS.items(), 1):
            self.scene.bind(str(number), f"{label} panel", partial(self._enter, tab))
        self.scene.bind("d", "Compare from this step, or stop", self.changes.toggle)

    def shelf_at(self, position: Point) -> Shelf | None:
        """The shelf whose row of the outline is there, as a place to drop boxes."""
        return self.outline.shelf_at(position) if self.scene.panels_shown and self.tab == "outline" else None

    def _enter(self, tab: str) -> None:
        self.scene.show_tab(tab)
        self.scene.focus(tab)
        self.app.router.keyboard_in_use = True
