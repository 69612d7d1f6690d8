"""The planner's scene: makes the parts, hands each those that it works with, and lays them out round the map."""

from pathlib import Path

from game.core.english import counted
from game.core.running.collector import take_back_survivors
from game.planner.document.document import PlanDocument
from game.planner.document.opening import Opening
from game.planner.document.session import PlannerSession
from game.planner.document.viewing import Viewing
from game.planner.model import Shelf
from game.planner.view import thumbnail
from game.planner.view.actions import Actions, button_for
from game.planner.view.camera import Camera
from game.planner.view.carrying import BoxesInHand
from game.planner.view.changing.offers import EditOffers
from game.planner.view.editing import Editor
from game.planner.view.lists.importing import IMPORTED_SUFFIXES, Importer
from game.planner.view.loader import Loader
from game.planner.view.map_view import MapView
from game.planner.view.navigation import Navigator
from game.planner.view.output import Output
from game.planner.view.panels.banner import Banner
from game.planner.view.panels.changes import ChangesPanel
from game.planner.view.panels.colouring import LEGEND_WIDTH, Colouring
from game.planner.view.panels.inspector import Inspector
from game.planner.view.panels.outline import OutlinePanel
from game.planner.view.panels.problems import ProblemsPanel
from game.planner.view.panels.scrubber import Scrubber
from game.planner.view.panels.search_bar import SearchBar
from game.planner.view.panels.sidebar import Sidebar
from game.planner.view.panels.status_bar import StatusBar
from game.planner.view.panels.timeline import TimelinePanel
from game.planner.view.part import Screen
from game.planner.view.reports_menu import ReportsMenu
from game.planner.view.sides import Sides
from game.planner.view.slotting.offers import Slotting
from game.planner.view.starting.chooser import PlanChooser
from game.planner.view.stockwork.week import Week
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, clamp, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import CONTROL_HEIGHT, S
from game.ui.loop.app import App
from game.ui.loop.screenshots import keep_screenshot
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Widget

TOOLBAR_HEIGHT = 48
SCRUBBER_HEIGHT = 46
STATUS_HEIGHT = 36
NARROW = 1200
# The shape that the panels leave for the map in most windows.
MAP_ASPECT = 1.35


class PlannerScene(Scene):
    # A tool should use a larger window to show more, not to show the same bigger.
    design_size = (1600, 900)
    smallest_size = (1024, 600)

    def __init__(
        self, app: App, document: PlanDocument, loader: Loader, opening: Opening, chooser: PlanChooser
    ) -> None:
        super().__init__(app)
        self.loader, self._chooser = loader, chooser
        self._grounds: list[Rect] = []
        self._rules: list[Rect] = []
        self.viewing = viewing = Viewing(document, self.theme.dark, MAP_ASPECT)
        self._edition_laid_out = viewing.edition
        screen, camera = Screen(self), Camera()
        self.sides = sides = Sides()
        self.actions = actions = Actions(screen)
        self.output = output = Output(screen, document)
        self.editor = editor = Editor(screen, viewing, loader)
        self.navigator = navigator = Navigator(screen, viewing, camera)
        self.search = search = SearchBar(screen, viewing, navigator)
        self.in_hand = in_hand = BoxesInHand(screen, viewing, navigator, editor, search.set, self._listed_shelf_at)
        self.colouring = Colouring(screen, viewing)
        self.scrubber = scrubber = Scrubber(screen, viewing)
        self.problems = ProblemsPanel(screen, viewing, loader)
        self.banner = Banner(screen, viewing, loader, editor, chooser)
        self.status = StatusBar(screen, viewing, loader, output, self.problems, actions, in_hand, navigator)
        self.inspector = Inspector(screen, viewing, sides, actions, navigator, in_hand, search.set, scrubber.seek)
        self.map = MapView(screen, viewing, sides, actions, navigator, in_hand, lambda: self.inspector.suggested_shelf)
        reports_menu = ReportsMenu(screen, viewing, loader, output, navigator, self._take_screenshot)
        self.sidebar = Sidebar(
            screen,
            viewing,
            sides,
            self.colouring,
            OutlinePanel(screen, viewing, actions, camera, in_hand),
            TimelinePanel(screen, viewing, scrubber),
            ChangesPanel(screen, viewing, sides, loader, output, navigator, reports_menu.show_work_list),
        )
        # Actions are shown in the order in which they are offered.
        edit_offers = EditOffers(screen, viewing, sides, actions, navigator)
        actions.offer_on(edit_offers.items_on)
        self._importer = Importer(screen, viewing, editor, loader, lambda path, kind: self.week.take(path, kind))
        actions.offer("site", self._importer.items)
        actions.offer("site", edit_offers.site_items)
        self.slotting = Slotting(screen, viewing, sides, actions, editor, navigator)
        self.week = Week(screen, viewing, sides, actions, editor, navigator, output, chooser.open_file)
        actions.offer("plan", chooser.items)
        actions.offer("reports", reports_menu.items)
        actions.offer_on(edit_offers.further_items_on)
        actions.offer_on(self.inspector.looking_items)
        self._opening: Opening | None = opening
        loader.attach(screen, self._reloaded)
        self.focus("map")

    @property
    def session(self) -> PlannerSession:  # type: ignore[override]
        return self.viewing.document.session

    @property
    def animating(self) -> bool:
        moving = self.map.moving or self.scrubber.playing or self.in_hand.waiting
        return super().animating or moving or bool(self.sides.task and self.sides.task.animating)

    def on_enter(self) -> None:
        if self._opening:
            opening, self._opening = self._opening, None
            self._open(opening)

    def layout(self) -> None:
        self._follow_theme_and_plan()
        self.actions.forget()
        self._grounds, self._rules = [], []
        room = add_top_bar(self, "Planner", self.loader.source.name, self._top_buttons()).below
        room = self.banner.add_to(room)
        status, room = self._cut(room, "bottom", STATUS_HEIGHT)
        left = right = None
        # In a narrow window a task needs the room more than the outline does.
        if self.sides.shown and not (self.sides.task and self.bounds.w < NARROW):
            left, room = self._cut(room, "left", clamp(self.bounds.w * 0.2, 236, 300))
        if self.sides.task:
            right, room = self._cut(room, "right", clamp(self.bounds.w * 0.28, 360, 440))
        elif self.sides.shown:
            right, room = self._cut(room, "right", clamp(self.bounds.w * 0.235, 284, 360))
        toolbar, room = self._cut(room, "top", TOOLBAR_HEIGHT)
        problems, room = self._cut(room, "bottom", self.problems.height)
        scrubber, room = self._cut(room, "bottom", SCRUBBER_HEIGHT)

        # Widgets are added in the order in which Tab visits them.
        if left:
            self.sidebar.add_to(left)
        toolbar = self.colouring.add_button(inset(toolbar, S, (TOOLBAR_HEIGHT - CONTROL_HEIGHT + 2) / 2))
        self.search.add_to(toolbar)
        self.map.add_to(room)
        if not left:
            self.colouring.add_legends(cut_left(inset(room, S), LEGEND_WIDTH)[0])
        self.in_hand.add_to(room)
        self.scrubber.add_to(scrubber)
        self.problems.add_to(problems)
        if right:
            self.inspector.add_to(right)
        self.status.add_to(status)
        self.search.add_offers()
        self.bind("escape", "End the task; select less; clear the search", self._retreat)
        for part in (self.navigator, self.sidebar, self.inspector):
            part.bind_keys()

    def update(self, seconds: float) -> None:
        self.scrubber.update(seconds)
        self.in_hand.update(seconds)
        self.map.update(seconds)
        if self.sides.task:
            self.sides.task.update(seconds)
        if not (self.map.camera.moving or self.map.drag):
            self.session.camera = self.map.camera.goal
        if self._edition_laid_out is not self.viewing.edition:
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        for ground in self._grounds:
            canvas.fill(ground, canvas.theme.surface)
        for rule in self._rules:
            canvas.fill(rule, canvas.theme.line)

    def draw_over(self, canvas: Canvas) -> None:
        if self.map.tiles.busy and self.app.scene is not self:
            self.redraw()  # nothing animates under a dialog, where the map would stay half painted
        self.in_hand.draw_load(canvas)
        self.map.draw_hover_card(canvas)

    def on_key(self, chord: str) -> bool:
        task = self.sides.task
        return self.search.on_key(chord) or self.in_hand.on_key(chord) or bool(task and task.on_key(chord))

    def on_file(self, path: Path) -> None:
        if self.sides.task and self.sides.task.on_file(path):
            return
        if path.suffix.lower() in IMPORTED_SUFFIXES:
            self._importer.offer(path)
        else:
            self._chooser.open_dropped(path)

    def on_close(self) -> None:
        self.sides.end()
        self.session.camera = self.map.camera.goal
        if run := self.navigator.present_run():
            self.session.notes[thumbnail.NOTE] = thumbnail.thumbnail_of(self.viewing.picture, run)
        take_back_survivors()

    def _open(self, opening: Opening) -> None:
        if self.session.state:
            self.app.toast(f"Brought back {counted(self.session.step, 'unsaved edit')}")
            self.editor.warn_of_spoilt()
        self.arrange()
        self.navigator.first_view(opening.run, self.session.camera)
        if opening.colour_by:
            self.colouring.colour_boxes(opening.colour_by)
        if opening.search:
            self.search.set(opening.search)
            if area := self.viewing.matches_area():
                self.map.camera.fit(area, animate=False)
        self.refresh()

    def _reloaded(self) -> None:
        self.in_hand.put_down()
        self.editor.take_reload()
        self.status.note_reload(len(self.loader.receiver.steps) - self.loader.receiver.kept)

    def _follow_theme_and_plan(self) -> None:
        if self.viewing.highlights.dark != self.theme.dark:
            self.viewing.highlights.dark = self.theme.dark
            self.viewing.highlights.follow(self.viewing.warehouse)
            self.viewing.look_again()
        if self._edition_laid_out is not self.viewing.edition:
            self._edition_laid_out = self.viewing.edition
            if self.sides.task:
                self.sides.task.on_plan_change()

    def _top_buttons(self) -> list[Widget]:
        tip = "Hide the side panels" if self.sides.shown else "Show the side panels"
        actions, is_wide = self.actions, self.bounds.w >= NARROW
        paper, plan = actions.at("reports"), [*actions.at("site"), *actions.at("plan")]
        return [
            *(button_for(item) for item in actions.at("stock")),
            *self.editor.buttons(),
            actions.menu_button("Reports" * is_wide, paper, "printer", "Reports, lists and labels", key="reports menu"),
            actions.menu_button("Plan" * is_wide, plan, "folder-open", "This plan, and others", key="plan"),
            Button("", self.sides.toggle, icon="panel-left", kind="quiet", tip=tip, shortcuts=("h",), key="panels"),
        ]

    def _retreat(self) -> None:
        if self.sides.task:
            self.sides.end()
        elif self.viewing.selection:
            self.viewing.select(self.viewing.shelf if self.viewing.box else None)
        elif self.search.field.text:
            self.search.set("")
        else:
            self.back()

    def _listed_shelf_at(self, position: Point) -> Shelf | None:
        return self.sidebar.shelf_at(position) or self.status.shelf_at(position)

    def _take_screenshot(self) -> None:
        canvas = self.canvas
        self.map.draw_sharp(canvas)
        self.colouring.paint_legends(canvas, self.map.rect)
        area = canvas.pixels(self.map.rect).clip(canvas.surface.get_rect())
        keep_screenshot(self.app, canvas.surface.subsurface(area), "planner")

    def _cut(self, room: Rect, side: str, size: float) -> tuple[Rect, Rect]:
        """A strip along one side of the room, with a dividing line, and what is left."""
        cut = {"left": cut_left, "right": cut_right, "top": cut_top, "bottom": cut_bottom}[side]
        strip, room = cut(room, size)
        if size:
            rule, room = cut(room, 1)
            self._grounds.append(strip)
            self._rules.append(rule)
        return strip, room
