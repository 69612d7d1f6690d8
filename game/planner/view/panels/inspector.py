"""The right panel: the selected box or shelf, else the matches of a search, else the whole site."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.english import counted
from game.planner.document.facts import as_text
from game.planner.document.search import box_side
from game.planner.document.selection import Subject
from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.reports.wording import value_of
from game.planner.syntax.selectors import literal
from game.planner.view.actions import Actions
from game.planner.view.carrying import BoxesInHand
from game.planner.view.navigation import Navigator
from game.planner.view.panels.details import DetailsPage
from game.planner.view.panels.fits import FitsPage
from game.planner.view.panels.history import HistoryPage
from game.planner.view.panels.overview import OverviewPage
from game.planner.view.part import PAD, SMALL_CONTROL, Part, Screen, units_of
from game.planner.view.sides import Sides, Task
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION, XS, S, Style, mix
from game.ui.overlays.popup import MenuItem
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.widget import Area

NAME = Style("bold", 16)
BOX_TABS = {"details": "Details", "history": "History", "fits": "Find room"}
SHELF_TABS = {"details": "Details", "fits": "Best fits"}


class Inspector(Part):
    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        sides: Sides,
        actions: Actions,
        navigator: Navigator,
        in_hand: BoxesInHand,
        search: Callable[[str], object],
        seek: Callable[[int], object],
    ) -> None:
        super().__init__(screen, viewing)
        self._sides, self._actions, self._navigator = sides, actions, navigator
        self._in_hand, self._search = in_hand, search
        self.details = DetailsPage(screen, viewing, search)
        self.history = HistoryPage(screen, viewing, navigator, seek)
        self.fits = FitsPage(screen, viewing, sides, navigator, in_hand, search)
        self.overview = OverviewPage(screen, viewing, actions, navigator, search)
        actions.offer_on(self._moving_items)

    @property
    def tabs(self) -> dict[str, str]:
        return BOX_TABS if self.viewing.box else SHELF_TABS

    @property
    def tab(self) -> str:
        return self._sides.right_tab if self._sides.right_tab in self.tabs else "details"

    @property
    def suggested_shelf(self) -> Shelf | None:
        """The shelf that Find room is showing, to be marked on the map."""
        showing = self._sides.shown and not self._sides.task and self.viewing.box and self.tab == "fits"
        return self.fits.chosen.fit.shelf if showing and self.fits.chosen else None

    def add_to(self, rect: Rect) -> None:
        rect, item = inset(rect, PAD, S), self.viewing.selected
        if self._sides.task:
            self._add_task(self._sides.task, rect)
            return
        if item is None:
            self.overview.add_to(rect)
            return
        head, rect = cut_top(rect, 44, XS)
        corner, title = cut_right(head, SMALL_CONTROL)
        self.screen.add(
            Area(
                "inspected",
                partial(self._paint_head, item=item),
                tip=f"{item.name}\n{value_of(item.tags, 'description')}".strip(),
            ),
            title,
        )
        close = Button("", lambda: self.viewing.select(None), icon="x", kind="quiet", tip="Select nothing")
        self.screen.add_row([close], centred(corner, corner.w, SMALL_CONTROL).move(XS, 0), gap=0)
        tabs, rect = cut_top(rect, SMALL_CONTROL + 2, S)
        self.screen.add(Choice("inspector", self.tabs, self.tab, self._sides.show_right), tabs)
        if self.tab == "history" and isinstance(item, Box):
            self.history.add_to(rect, item)
        elif self.tab == "fits":
            self.fits.add_to(rect, item)
        else:
            self.details.add_to(self._actions.add_buttons(self.viewing.subject, rect), item)

    def bind_keys(self) -> None:
        bind = self.screen.bind
        bind("i", "Next page of the inspector", self._next_tab)
        bind("shift+m", "Move all matching boxes", self._move_matches)
        if not self._sides.task:
            subject = self.viewing.subject
            items = self._actions.on(subject) if subject else self._actions.at("site")
            self._actions.bind(items if subject else ())
            middle = Rect(self._navigator.camera.viewport).center
            bind(
                "x", "All actions on what is selected or found", lambda: self._actions.show(items, Rect(middle, (0, 0)))
            )

    def find_room(self) -> None:
        """For the selected box, or else for the first match."""
        if self.viewing.selected is None:
            self.viewing.select(next(iter(self.viewing.matching_boxes()), None))
        if self.viewing.selected is None:
            self.app.toast("Select a box first", "warning")
            return
        self._sides.show_right("fits")
        self.screen.focus("fits")
        self.fits.find(self.viewing.selected)
        if shelf := self.suggested_shelf:
            self._navigator.look_at(shelf)

    def looking_items(self, subject: Subject) -> Iterator[MenuItem]:
        """For the one box or shelf that is selected. They come after the actions that change something."""
        box, shelf = self.viewing.box, self.viewing.shelf
        if shelf is None or [*subject.boxes, *subject.shelves] != [box or shelf]:
            return
        if box:
            yield MenuItem("Its shelf", partial(self.viewing.select, shelf), "rows-3")
            yield MenuItem("Its history", partial(self._sides.show_right, "history"), "history")
            yield MenuItem("Find the same", partial(self._search, box_side(box.style)), "search")
        else:
            yield MenuItem("Find its boxes", partial(self._search, f"/{literal(shelf.name)}"), "search")
        yield MenuItem("Enlarge", self.details.enlarge, "maximize", "v", tip="The shelf from three sides")
        yield MenuItem("Copy details", partial(self._copy, box or shelf), "copy", "mod+c")

    def _moving_items(self, subject: Subject) -> Iterator[MenuItem]:
        if self.viewing.selection and subject.boxes:
            yield MenuItem("Move", partial(self._in_hand.pick_up, subject.boxes), "move", "m", tip="Then click a shelf")
            if len(subject.boxes) > 1:
                return
        elif self.viewing.selection is None and self.viewing.picture.look.highlight:
            yield MenuItem("Move all", self._in_hand.pick_up_matches, "move", "m", tip="Or drag any of them")
        else:
            return
        yield MenuItem("Find room", self.find_room, "scan-search", "f")

    def _add_task(self, task: Task, rect: Rect) -> None:
        head, rect = cut_top(rect, 32, S)
        corner, title = cut_right(head, SMALL_CONTROL)
        self.screen.add(Label(task.title, NAME), title)
        task.add_to(rect)
        close = Button("", self._sides.end, icon="x", kind="quiet", tip="Close  (Esc)", key="end task")
        self.screen.add(close, centred(corner, SMALL_CONTROL, SMALL_CONTROL).move(XS, 0))

    def _copy(self, item: Box | Shelf) -> None:
        clipboard.copy(as_text(self.viewing.warehouse, item, units_of(self.app)))
        self.app.toast(f"Copied the details of {item.name}", "good")

    def _next_tab(self) -> None:
        tabs = list(self.tabs)
        self._sides.show_right(tabs[(tabs.index(self.tab) + 1) % len(tabs)])

    def _move_matches(self) -> None:
        if self.viewing.highlights.matching_boxes():
            self._in_hand.pick_up_matches()
        else:
            self.app.toast("Search for some boxes first", "warning")

    def _paint_head(self, canvas: Canvas, rect: Rect, item: Box | Shelf) -> None:
        theme = canvas.theme
        badge, text = cut_left(rect, 30, S + 2)
        if isinstance(item, Box):
            colour = self.viewing.picture.box_colour(item)
            canvas.box(centred(badge, 30, 26), colour, 4, mix(colour, theme.ink, 0.45))
            remark = value_of(item.tags, "description") or f"Box on {item.shelf.name}"
        else:
            canvas.box(centred(badge, 30, 30), theme.accent_soft, 6)
            canvas.icon("rows-3", badge, theme.accent)
            remark = f"Shelf with {counted(len(item.boxes), 'box', 'boxes')}"
        first, second = cut_top(inset(text, 0, 2), 23)
        canvas.text(item.name, first, NAME)
        canvas.text(remark, second, CAPTION, theme.muted)
