"""The right panel: the selected box or shelf, else the matches of a search, else the whole site."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.english import counted
from game.planner.document.search import box_side
from game.planner.model import Box, Shelf
from game.planner.syntax.selectors import literal
from game.planner.view.panels.details import DetailsPage
from game.planner.view.panels.fits import FitsPage
from game.planner.view.panels.history import HistoryPage
from game.planner.view.panels.overview import OverviewPage
from game.planner.view.part import PAD, SMALL_CONTROL, Part
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION, XS, S, Style, mix
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.widget import Area

if TYPE_CHECKING:
    from game.planner.view.scene import PlannerScene

NAME = Style("bold", 16)
BOX_TABS = {"details": "Details", "history": "History", "fits": "Find room"}
SHELF_TABS = {"details": "Details", "fits": "Best styles"}


class Inspector(Part):
    def __init__(self, scene: "PlannerScene") -> None:
        super().__init__(scene)
        self._tab = "details"
        self.details = DetailsPage(scene)
        self.history = HistoryPage(scene)
        self.fits = FitsPage(scene)
        self.overview = OverviewPage(scene)

    @property
    def tabs(self) -> dict[str, str]:
        return BOX_TABS if self.viewing.box else SHELF_TABS

    @property
    def tab(self) -> str:
        return self._tab if self._tab in self.tabs else "details"

    @property
    def suggested_shelf(self) -> Shelf | None:
        """The shelf that Find room is showing, to be marked on the map."""
        showing = self.scene.panels_shown and self.viewing.box and self.tab == "fits"
        return self.fits.chosen.fit.shelf if showing and self.fits.chosen else None

    def show(self, tab: str) -> None:
        self._tab, self.scene.panels_shown = tab, True

    def add_to(self, rect: Rect) -> None:
        rect, item = inset(rect, PAD, S), self.viewing.selected
        if item is None:
            self.overview.add_to(rect)
            return
        head, rect = cut_top(rect, 44, XS)
        corner, title = cut_right(head, 2 * SMALL_CONTROL)
        self.scene.add(Area("inspected", partial(self._paint_head, item=item), tip=item.name), title)
        more = Button(
            "", lambda: self.show_menu(more.rect), icon="ellipsis", kind="quiet", tip="More actions", shortcuts=("x",)
        )
        close = Button("", lambda: self.viewing.select(None), icon="x", kind="quiet", tip="Select nothing")
        self.scene.add_row([more, close], centred(corner, corner.w, SMALL_CONTROL).move(XS, 0), gap=0)
        tabs, rect = cut_top(rect, SMALL_CONTROL + 2, S)
        self.scene.add(Choice("inspector", self.tabs, self.tab, self.show), tabs)
        if self.tab == "history" and isinstance(item, Box):
            self.history.add_to(rect, item)
        else:
            (self.fits if self.tab == "fits" else self.details).add_to(rect, item)

    def bind_keys(self) -> None:
        bind = self.scene.bind
        bind("i", "Next page of the inspector", self._next_tab)
        bind("f", "Find room for the box", self.find_room)
        bind("v", "Enlarge the shelf's views", self.details.enlarge)
        bind("m", "Move the box", self._move_box)
        bind("shift+m", "Move all matching boxes", self._move_matches)

    def find_room(self) -> None:
        """For the selected box, or else for the first match."""
        if self.viewing.selected is None:
            self.viewing.select(next(iter(self.viewing.matching_boxes()), None))
        if self.viewing.selected is None:
            self.app.toast("Select a box first", "warning")
            return
        self.show("fits")
        self.scene.focus("fits")
        self.scene.refresh()
        self.scene.arrange()
        if shelf := self.suggested_shelf:
            self.scene.navigator.look_at(shelf)

    def show_menu(self, anchor: Rect) -> None:
        box, shelf, scene = self.viewing.box, self.viewing.shelf, self.scene
        items = []
        if box:
            items += [
                MenuItem("Move this box", self._move_box, "move", "m"),
                MenuItem("Find room for it", self.find_room, "scan", "f"),
                MenuItem("Show its history", partial(self.show, "history"), "history"),
                MenuItem(f"Search for {box.style}", partial(scene.search.set, box_side(box.style)), "search"),
            ]
        if shelf:
            items += [
                MenuItem(
                    f"Search for the boxes on {shelf.name}",
                    partial(scene.search.set, f"/{literal(shelf.name)}"),
                    "search",
                ),
                MenuItem("Enlarge the shelf's views", self.details.enlarge, "maximize", "v"),
                MenuItem("Copy the details", scene.output.copy_details, "copy", "mod+c"),
            ]
        self.app.push(PopupMenu(self.app, anchor, items))

    def _next_tab(self) -> None:
        tabs = list(self.tabs)
        self.show(tabs[(tabs.index(self.tab) + 1) % len(tabs)])

    def _move_box(self) -> None:
        if self.viewing.box:
            self.scene.in_hand.pick_up(self.viewing.box)
        else:
            self.app.toast("Select a box first", "warning")

    def _move_matches(self) -> None:
        if self.viewing.highlights.matching_boxes():
            self.scene.in_hand.pick_up_matches()
        else:
            self.app.toast("Search for some boxes first", "warning")

    def _paint_head(self, canvas: Canvas, rect: Rect, item: Box | Shelf) -> None:
        theme = canvas.theme
        badge, text = cut_left(rect, 30, S + 2)
        if isinstance(item, Box):
            colour = self.viewing.picture.box_colour(item)
            canvas.box(centred(badge, 30, 26), colour, 4, mix(colour, theme.ink, 0.45))
            remark = f"Box on {item.shelf.name}"
        else:
            canvas.box(centred(badge, 30, 30), theme.accent_soft, 6)
            canvas.icon("rows-3", badge, theme.accent)
            remark = f"Shelf with {counted(len(item.boxes), 'box', 'boxes')}"
        first, second = cut_top(inset(text, 0, 2), 23)
        canvas.text(item.name, first, NAME)
        canvas.text(remark, second, CAPTION, theme.muted)
