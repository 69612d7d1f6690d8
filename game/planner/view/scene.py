"""The planner's scene: the map in the middle, with its panels around it."""

from pathlib import Path

from game.core.english import counted
from game.core.running.collector import take_back_survivors
from game.planner.document.drags import Drag
from game.planner.document.opening import Opening
from game.planner.document.session import PlannerSession
from game.planner.document.timeline import EditedTimeline
from game.planner.document.viewing import Viewing
from game.planner.view.carrying import BoxesInHand
from game.planner.view.dialogs.opening import SECTION_SUFFIXES, open_dropped
from game.planner.view.editing import Editor
from game.planner.view.loader import Loader
from game.planner.view.map_view import MapView
from game.planner.view.navigation import Navigator
from game.planner.view.output import Output
from game.planner.view.panels.banner import Banner
from game.planner.view.panels.colouring import LEGEND_WIDTH, Colouring
from game.planner.view.panels.inspector import Inspector
from game.planner.view.panels.problems import ProblemsPanel
from game.planner.view.panels.scrubber import Scrubber
from game.planner.view.panels.search_bar import SearchBar
from game.planner.view.panels.sidebar import Sidebar
from game.planner.view.panels.status_bar import StatusBar
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, clamp, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import CONTROL_HEIGHT, S
from game.ui.loop.app import App
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import add_top_bar

TOOLBAR_HEIGHT = 48
SCRUBBER_HEIGHT = 46
STATUS_HEIGHT = 36
# The shape that the panels leave for the map in most windows.
MAP_ASPECT = 1.35


class PlannerScene(Scene):
    # A tool should use a larger window to show more, not to show the same bigger.
    design_size = (1600, 900)
    smallest_size = (1024, 600)
    session: PlannerSession

    def __init__(self, app: App, session: PlannerSession, loader: Loader, opening: Opening) -> None:
        super().__init__(app)
        self.session, self.loader = session, loader
        self.panels_shown = True
        self._grounds: list[Rect] = []
        self._rules: list[Rect] = []
        self.viewing = Viewing(
            EditedTimeline(loader.receiver.steps, loader.receiver.setting), self.theme.dark, MAP_ASPECT
        )
        self._edition_laid_out = self.viewing.edition
        self.map = MapView(self)
        self.navigator = Navigator(self)
        self.in_hand = BoxesInHand(self)
        self.editor = Editor(self)
        self.output = Output(self)
        self.search = SearchBar(self)
        self.colouring = Colouring(self)
        self.sidebar = Sidebar(self)
        self.inspector = Inspector(self)
        self.scrubber = Scrubber(self)
        self.problems = ProblemsPanel(self)
        self.banner = Banner(self)
        self.status = StatusBar(self)
        self._opening: Opening | None = opening
        loader.attach(self, self._reloaded)
        self.focus("map")

    @property
    def animating(self) -> bool:
        return super().animating or self.map.moving or self.scrubber.playing or self.in_hand.waiting

    def on_enter(self) -> None:
        if self._opening:
            opening, self._opening = self._opening, None
            self._open(opening)

    def layout(self) -> None:
        if self.viewing.highlights.dark != self.theme.dark:
            self.viewing.highlights.dark = self.theme.dark
            self.viewing.highlights.follow(self.viewing.warehouse)
            self.viewing.look_again()
        self._grounds, self._rules, self._edition_laid_out = [], [], self.viewing.edition
        buttons = [*self.editor.buttons(), *self.output.buttons(), self._panels_button()]
        room = add_top_bar(self, "Planner", self.session.source.name, buttons).below
        room = self.banner.add_to(room)
        status, room = self._cut(room, "bottom", STATUS_HEIGHT)
        left = right = None
        if self.panels_shown:
            left, room = self._cut(room, "left", clamp(self.bounds.w * 0.2, 236, 300))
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
        for part in (self.navigator, self.sidebar, self.inspector):
            part.bind_keys()

    def update(self, seconds: float) -> None:
        self.scrubber.update(seconds)
        self.in_hand.update(seconds)
        self.map.update(seconds)
        if self._edition_laid_out is not self.viewing.edition:
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        for ground in self._grounds:
            canvas.fill(ground, canvas.theme.surface)
        for rule in self._rules:
            canvas.fill(rule, canvas.theme.line)

    def draw_over(self, canvas: Canvas) -> None:
        self.in_hand.draw_load(canvas)
        self.map.draw_hover_card(canvas)

    def on_key(self, chord: str) -> bool:
        return self.search.on_key(chord) or self.in_hand.on_key(chord)

    def on_file(self, path: Path) -> None:
        if path.suffix.lower() in SECTION_SUFFIXES:
            self.editor.offer_importing(path)
        else:
            open_dropped(self.app, path)

    def on_close(self) -> None:
        self.map.remember_camera()
        take_back_survivors()

    def show_tab(self, tab: str) -> None:
        self.panels_shown = True
        self.sidebar.tab = tab

    def add_rule(self, rect: Rect) -> None:
        """A dividing line, during layout."""
        self._rules.append(rect)

    def warn_of(self, spoilt: list[Drag]) -> None:
        if spoilt:
            self.app.toast(
                f"The plan has changed, and your move “{spoilt[0].title}” no longer works as it did", "warning"
            )

    def _open(self, opening: Opening) -> None:
        if self.session.state:
            self.app.toast(f"Brought back {counted(self.session.step, 'unsaved move')}")
            self.warn_of(self.viewing.play(self.session.state))
            self.viewing.shift = None
        self.arrange()
        self.navigator.first_view(opening.run)
        if opening.colour_by:
            self.colouring.colour_boxes(opening.colour_by)
        if opening.search:
            self.search.set(opening.search)
            if area := self.viewing.matches_area():
                self.map.camera.fit(area, animate=False)
        self.refresh()

    def _reloaded(self) -> None:
        self.in_hand.put_down()
        received = self.loader.receiver
        self.warn_of(self.viewing.reload(received.steps, received.setting, received.kept, self.session.state))
        self.editor.check_saved_moves()
        self.status.note_reload(len(received.steps) - received.kept)

    def _panels_button(self) -> Button:
        def toggle() -> None:
            self.panels_shown = not self.panels_shown

        tip = "Hide the side panels" if self.panels_shown else "Show the side panels"
        return Button("", toggle, icon="panel-left", kind="quiet", tip=tip, shortcuts=("h",), key="panels")

    def _cut(self, room: Rect, side: str, size: float) -> tuple[Rect, Rect]:
        """A strip along one side of the room, with a dividing line, and what is left."""
        cut = {"left": cut_left, "right": cut_right, "top": cut_top, "bottom": cut_bottom}[side]
        strip, room = cut(room, size)
        if size:
            rule, room = cut(room, 1)
            self._grounds.append(strip)
            self.add_rule(rule)
        return strip, room
