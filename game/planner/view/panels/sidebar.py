"""The left panel, with its three tabs."""

from functools import partial

from game.planner.document.viewing import Viewing
from game.planner.model import Shelf
from game.planner.view.panels.changes import ChangesPanel
from game.planner.view.panels.colouring import Colouring
from game.planner.view.panels.outline import OutlinePanel
from game.planner.view.panels.timeline import TimelinePanel
from game.planner.view.part import SMALL_CONTROL, Part, Screen
from game.planner.view.sides import Sides
from game.ui.drawing.geometry import Point, Rect, cut_top, inset
from game.ui.drawing.theme import S
from game.ui.widgets.controls import Choice

TABS = {"outline": "Outline", "timeline": "Timeline", "changes": "Changes"}


class Sidebar(Part):
    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        sides: Sides,
        colouring: Colouring,
        outline: OutlinePanel,
        timeline: TimelinePanel,
        changes: ChangesPanel,
    ) -> None:
        super().__init__(screen, viewing)
        self._sides, self._colouring = sides, colouring
        self.outline, self.timeline, self.changes = outline, timeline, changes

    def add_to(self, rect: Rect) -> None:
        tabs, body = cut_top(inset(rect, S), SMALL_CONTROL + 2, S)
        self.screen.add(Choice("sidebar", TABS, self._sides.left_tab, self._sides.show_left), tabs)
        panels: dict[str, OutlinePanel | TimelinePanel | ChangesPanel] = {
            "outline": self.outline,
            "timeline": self.timeline,
            "changes": self.changes,
        }
        panels[self._sides.left_tab].add_to(
            body
            if self.viewing.highlights.changes and self._sides.left_tab == "changes"
            else self._colouring.add_legends(body)
        )

    def bind_keys(self) -> None:
        for number, (tab, label) in enumerate(TABS.items(), 1):
            self.screen.bind(str(number), f"{label} panel", partial(self._enter, tab))
        self.screen.bind("d", "Compare from this step, or stop", self.changes.toggle)

    def shelf_at(self, position: Point) -> Shelf | None:
        """The shelf whose row of the outline is there, as a place to drop boxes."""
        return self.outline.shelf_at(position) if self._sides.shown and self._sides.left_tab == "outline" else None

    def _enter(self, tab: str) -> None:
        self._sides.show_left(tab)
        self.screen.focus(tab)
        self.app.router.keyboard_in_use = True
