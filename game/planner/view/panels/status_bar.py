"""The bottom strip: the error and pending shelves, the problems, and whatever is working."""

from functools import partial
from typing import NamedTuple

from game.core.english import counted
from game.planner.document.viewing import Viewing
from game.planner.model import Shelf, Warehouse
from game.planner.view.actions import Actions, button_for
from game.planner.view.carrying import BoxesInHand
from game.planner.view.loader import Loader
from game.planner.view.navigation import Navigator
from game.planner.view.output import Output
from game.planner.view.panels.problems import ProblemsPanel
from game.planner.view.part import Part, Screen
from game.ui.drawing.geometry import Point, Rect, centred, cut_right
from game.ui.drawing.theme import CAPTION, XS, S
from game.ui.inputs import chord_label
from game.ui.widgets.controls import Button, Label, draw_meter
from game.ui.widgets.widget import Action, Area, Widget

CHIP_HEIGHT = 26


class Holding(NamedTuple):
    """A shelf where boxes wait."""

    shelf: Shelf
    role: str
    meaning: str
    shortcut: str

    @property
    def label(self) -> str:
        role, name = self.role.capitalize(), self.shelf.name[:16]
        return name if self.role == "named" else role if name.casefold() == self.role else f"{role} ({name})"


class StatusBar(Part):
    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        loader: Loader,
        output: Output,
        problems: ProblemsPanel,
        actions: Actions,
        in_hand: BoxesInHand,
        navigator: Navigator,
    ) -> None:
        super().__init__(screen, viewing)
        self._loader, self._output, self._problems, self._actions = loader, output, problems, actions
        self._in_hand, self._camera = in_hand, navigator.camera
        self.remark = ""
        self._chips: list[tuple[Widget, Shelf]] = []

    def note_reload(self, steps_run: int) -> None:
        """Only a change from outside is news: saving edits also reloads."""
        steps = counted(self.viewing.timeline.plan_length, "step")
        self.remark = f"Reloaded: {steps_run:,} of {steps} run again" * self._loader.saw_change

    def shelf_at(self, position: Point) -> Shelf | None:
        """The shelf whose button is there, as a place to drop boxes."""
        return next((shelf for chip, shelf in self._chips if chip.contains(position)), None)

    def add_to(self, rect: Rect) -> None:
        screen, warehouse = self.screen, self.viewing.warehouse
        rect = centred(rect, rect.w - 2 * S, CHIP_HEIGHT)
        self._chips = [(self._chip(holding), holding.shelf) for holding in _holding_shelves(warehouse)]
        offered = [button_for(item, "primary") for item in self._actions.at("pending")]
        taken = screen.add_row([*(chip for chip, _ in self._chips), *offered, self._problems_button()], rect, gap=6)
        rect = cut_right(rect, rect.w - taken.w - S)[0]
        loader, output = self._loader, self._output
        if loader.running:
            self._add_task(rect, f"Reloading: {loader.progress.label}", loader.progress.share, loader.cancel)
        elif output.job and output.job.running:
            self._add_task(rect, output.label, output.progress, output.job.cancel)
        else:
            reload = Button("", loader.start, icon="refresh-cw", kind="quiet", tip="Reload", shortcuts=("f5", "mod+r"))
            rect.w -= screen.add_row([reload], rect, "right").w + XS
            dialect = f"{warehouse.dialect.name} dialect" * warehouse.dialect.follows_original
            words = " · ".join(filter(None, ("" if loader.outdated else self.remark, dialect)))
            screen.add(Label(words, CAPTION, screen.theme.muted, "right"), rect)

    def _chip(self, holding: Holding) -> Widget:
        count = len(holding.shelf.boxes)
        self.screen.bind(holding.shortcut, holding.meaning.partition(":")[0], partial(self._visit, holding.shelf))
        return Button(
            f"{holding.label}: {count:,}",
            partial(self._visit, holding.shelf),
            icon="circle-x" if holding.role == "error" else "inbox",
            kind="danger" if holding.role == "error" and count else "plain",
            selected=holding.role != "error" and count > 0,
            tip=f"{holding.meaning}  ({chord_label(holding.shortcut)})",
            key=f"{holding.role} shelf",
        )

    def _visit(self, shelf: Shelf) -> None:
        if self._in_hand.active:
            self._in_hand.aim_at(shelf)
        else:
            self.viewing.select(shelf)
        if area := self.viewing.area_of(shelf):
            self._camera.fit(area.grown(30))
        self.screen.focus("map")

    def _problems_button(self) -> Button:
        loader, panel = self._loader, self._problems
        errors = len(loader.errors)
        self.screen.bind("f8", "Show or hide the problems", panel.toggle)
        counts = ((errors, "error"), (len(loader.problems) - errors, "warning"))
        return Button(
            ", ".join(counted(count, noun) for count, noun in counts if count) or "No problems",
            panel.toggle,
            icon="circle-x" if errors else "triangle-alert" if loader.problems else "circle-check",
            kind="quiet",
            selected=panel.opened and bool(loader.problems),
            tip="Show or hide the plan's problems  (F8)",
            key="show problems",
        )

    def _add_task(self, rect: Rect, label: str, share: float, cancel: Action) -> None:
        rect.w -= (
            self.screen.add_row([Button("Cancel", cancel, shortcuts=("mod+.",), key="cancel task")], rect, "right").w
            + S
        )
        meter, words = cut_right(rect, 120, S)
        self.screen.add(
            Area("task", lambda canvas, place: draw_meter(canvas, centred(place, place.w, 6), share)), meter
        )
        self.screen.add(Label(label, CAPTION, self.screen.theme.muted, "right"), words)


def _holding_shelves(warehouse: Warehouse) -> list[Holding]:
    if not warehouse.shelves:
        return []
    error, pending = warehouse.error_shelf, warehouse.pending_shelf
    # The engine takes the second shelf for new boxes, but real plans also keep a later one that is called pending.
    namesakes = [shelf for shelf in warehouse.shelves_called("pending") if shelf not in (error, pending)]
    return [
        Holding(error, "error", "The error shelf: boxes that did not fit", "e"),
        Holding(pending, "pending", "The pending shelf: new boxes, waiting for a place", "w"),
        *(Holding(shelf, "named", "The shelf that is called pending", "shift+w") for shelf in namesakes[:1]),
    ]
