"""The bottom strip: the error and pending shelves, the problems, and whatever is working."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.core.english import counted
from game.planner.model import Shelf, Warehouse
from game.planner.view.part import Part
from game.ui.drawing.geometry import Point, Rect, centred, cut_right
from game.ui.drawing.theme import CAPTION, XS, S
from game.ui.inputs import chord_label
from game.ui.widgets.controls import Button, Label, draw_meter
from game.ui.widgets.widget import Action, Area, Widget

if TYPE_CHECKING:
    from game.planner.view.scene import PlannerScene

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
    def __init__(self, scene: "PlannerScene") -> None:
        super().__init__(scene)
        self.remark = ""
        self._chips: list[tuple[Widget, Shelf]] = []

    def note_reload(self, steps_run: int) -> None:
        self.remark = f"Reloaded: {steps_run:,} of {counted(self.viewing.timeline.plan_length, 'step')} run again"

    def shelf_at(self, position: Point) -> Shelf | None:
        """The shelf whose button is there, as a place to drop boxes."""
        return next((shelf for chip, shelf in self._chips if chip.contains(position)), None)

    def add_to(self, rect: Rect) -> None:
        scene, warehouse = self.scene, self.viewing.warehouse
        rect = centred(rect, rect.w - 2 * S, CHIP_HEIGHT)
        self._chips = [(self._chip(holding), holding.shelf) for holding in _holding_shelves(warehouse)]
        taken = scene.add_row([*(chip for chip, _ in self._chips), self._problems_button()], rect, gap=6)
        rect = cut_right(rect, rect.w - taken.w - S)[0]
        loader, output = scene.loader, scene.output
        if loader.running:
            self._add_task(rect, f"Reloading: {loader.progress.label}", loader.progress.share, loader.cancel)
        elif output.job and output.job.running:
            self._add_task(rect, output.task, output.progress, output.job.cancel)
        else:
            reload = Button("", loader.start, icon="refresh-cw", kind="quiet", tip="Reload", shortcuts=("f5", "mod+r"))
            rect.w -= scene.add_row([reload], rect, "right").w + XS
            words = " · ".join(
                filter(None, ("" if loader.outdated else self.remark, f"{warehouse.dialect.name} dialect"))
            )
            scene.add(Label(words, CAPTION, scene.theme.muted, "right"), rect)

    def _chip(self, holding: Holding) -> Widget:
        count = len(holding.shelf.boxes)
        self.scene.bind(holding.shortcut, holding.meaning.partition(":")[0], partial(self._visit, holding.shelf))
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
        if self.scene.in_hand.active:
            self.scene.in_hand.aim_at(shelf)
        else:
            self.viewing.select(shelf)
            self.scene.inspector.show("details")
        if area := self.viewing.area_of(shelf):
            self.scene.map.camera.fit(area.grown(30))
        self.scene.focus("map")

    def _problems_button(self) -> Button:
        loader, panel = self.scene.loader, self.scene.problems
        errors = len(loader.errors)
        self.scene.bind("f8", "Show or hide the problems", panel.toggle)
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
            self.scene.add_row([Button("Cancel", cancel, shortcuts=("mod+.",), key="cancel task")], rect, "right").w + S
        )
        meter, words = cut_right(rect, 120, S)
        self.scene.add(Area("task", lambda canvas, place: draw_meter(canvas, centred(place, place.w, 6), share)), meter)
        self.scene.add(Label(label, CAPTION, self.scene.theme.muted, "right"), words)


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
