"""What shows until a plan has run for the first time: its progress, or why it cannot be shown."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.core.english import counted
from game.core.running.collector import take_back_survivors
from game.core.saving.storage import may_write
from game.planner.document.document import PlanDocument
from game.planner.document.opening import Opening
from game.planner.document.session import SavedSession
from game.planner.syntax.table_files import is_list
from game.planner.view.loader import Loader
from game.planner.view.part import Screen
from game.planner.view.scene import PlannerScene
from game.planner.view.starting.chooser import PlanChooser
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_top, inset
from game.ui.drawing.theme import BODY, CONTROL_HEIGHT, TITLE, L, M, S
from game.ui.loop.app import App
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label, draw_meter
from game.ui.widgets.problem_views import MAX_SHOWN, draw_problem
from game.ui.widgets.scrolling import ScrollPage
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Area, Widget


class LoadingScene(Scene):
    design_size = PlannerScene.design_size

    def __init__(self, app: App, opening: Opening, saved: SavedSession | None) -> None:
        super().__init__(app)
        self._saved, self._opening = saved, opening
        self._chooser = plan_chooser(app)
        self.loader = Loader(opening.source, opening.watch)
        self.loader.attach(Screen(self), self._show_plan)
        self.loader.start()
        self._page = ScrollPage("problems", self._paint_errors)

    def layout(self) -> None:
        room = add_top_bar(self, "Planner", self.loader.source.name).below
        if self.loader.running:
            self._add_progress(room)
        else:
            self._add_errors(room)

    def on_file(self, path: Path) -> None:
        self._chooser.open_dropped(path)

    def on_close(self) -> None:
        take_back_survivors()

    def _add_progress(self, room: Rect) -> None:
        body = self._add_card(centred(room, 520, 204), f"Opening {self.loader.source.name}")
        share, label = self.loader.progress
        meter, body = cut_top(body, 8, S + 2)
        self.add(Area("progress", lambda canvas, rect: draw_meter(canvas, rect, share)), meter)
        self.add(Label(label, BODY, self.theme.muted), cut_top(body, BODY.line_height)[0])
        self.add_row(
            [Button("Cancel", self.close, tip="Stop loading  (Esc)")], cut_bottom(body, CONTROL_HEIGHT)[0], "right"
        )

    def _add_errors(self, room: Rect) -> None:
        errors = self.loader.errors
        card = centred(room, 760, min(room.h - 2 * L, 190 + 130 * len(errors)))
        body = self._add_card(card, f"The plan has {counted(len(errors), 'error')}")
        footer, body = cut_bottom(body, CONTROL_HEIGHT, M)
        self.add(self._page, body)
        buttons: list[Widget] = [
            Button("Open another…", self._chooser.ask, shortcuts=("mod+o",)),
            Button("Try again", self.loader.start, kind="primary", shortcuts=("f5", "mod+r")),
        ]
        if lists := [path for path in self.loader.source.files[:1] if path.is_file() and is_list(path, False)]:
            buttons.insert(0, Button("New plan from this list", partial(self._chooser.start_new, lists[0])))
        elif self.loader.dialect_is_guessed and not self.loader.source.trial_dialect:
            tip = "Plans written for the original planner are in the whp dialect"
            buttons.insert(0, Button("Read it as whp", self._try_original, tip=tip))
        footer.w -= self.add_row(buttons, footer, "right").w + S
        if self._opening.watch:
            self.add(Label("It opens once you save a mended file.", BODY, self.theme.muted), footer)

    def _add_card(self, card: Rect, title: str) -> Rect:
        self.add(Area("card", lambda canvas, rect: canvas.panel(rect, raised=True)), card)
        heading, body = cut_top(inset(card, L), 32, M)
        self.add(Label(title, TITLE), heading)
        return body

    def _paint_errors(self, canvas: Canvas, rect: Rect) -> float:
        used = 0.0
        for problem in self.loader.errors[:MAX_SHOWN]:
            used += draw_problem(canvas, rect.move(0, used), problem) + M
        return used - M

    def _try_original(self) -> None:
        self.loader.source = replace(self.loader.source, trial_dialect="whp")
        self.loader.start()

    def _show_plan(self) -> None:
        received = self.loader.receiver
        document = PlanDocument(self.loader.source, received.steps, received.facts, self._saved)
        self.app.replace(PlannerScene(self.app, document, self.loader, self._opening, self._chooser))


def open_plan(app: App, opening: Opening) -> LoadingScene:
    """Open a plan in place of whatever is open, with the camera and unsaved edits that it was left with."""
    app.home()
    source = opening.source.absolute()
    # A screenshot shows the plan itself, whatever was done with it before.
    saved = SavedSession.latest_of(source) if may_write() else None
    scene = LoadingScene(app, replace(opening, source=saved.source if saved else source), saved)
    app.push(scene)
    return scene


def plan_chooser(app: App) -> PlanChooser:
    return PlanChooser(app, partial(open_plan, app))
