"""Lorries come for each task and go when it is done. The dock that has one is lit and its shutter is up."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_left, cut_top
from game.ui.drawing.theme import Style
from game.warehouse.model import Box, Delivery, Task
from game.warehouse.view.drawing import art, building
from game.warehouse.view.drawing.floor_plan import Dock, FloorPlan

DRIVE_SECONDS = 0.55
PAUSE_SECONDS = 0.16


def dock_for(task: Task) -> Dock:
    return "in" if isinstance(task, Delivery) else "out"


@dataclass(eq=False, slots=True)
class Lorry:
    dock: Dock
    progress: float = 0
    leaving: bool = False
    cargo: Box | None = None
    """The shipped box that it drives away with."""
    pause: float = PAUSE_SECONDS

    @property
    def presence(self) -> float:
        return 1 - (1 - self.progress) ** 2

    def room(self, plan: FloorPlan) -> Rect:
        return plan.bed(self.dock, self.presence)


class Traffic:
    def __init__(self, play_sound: Callable[[str], object]) -> None:
        self.lorries: list[Lorry] = []
        self.waiting: Lorry | None = None
        """The lorry for the present task."""
        self._play_sound = play_sound

    @property
    def moving(self) -> bool:
        return any(lorry.leaving or lorry.progress < 1 for lorry in self.lorries)

    def change(self, task: Task | None, shipped: Box | None) -> None:
        """Send the waiting lorry away, and call one for `task`."""
        if done := self.waiting:
            done.leaving, done.cargo = True, shipped
            if shipped:  # a quick player may load it before it has arrived
                done.progress = 1
                self.lorries = [each for each in self.lorries if each is done or each.dock != done.dock]
        self.waiting = Lorry(dock_for(task)) if task else None
        self.lorries += [self.waiting] if self.waiting else []

    def advance(self, seconds: float, is_aloft: Callable[[Box], bool]) -> None:
        for lorry in self.lorries:
            if lorry.leaving:
                if not (lorry.cargo and is_aloft(lorry.cargo)):
                    self._drive_off(lorry, seconds)
            elif not any(each.leaving and each.progress and each.dock == lorry.dock for each in self.lorries):
                if lorry.progress == 0 and seconds:
                    self._play_sound("arrive")
                lorry.progress = min(1, lorry.progress + seconds / DRIVE_SECONDS)
        self.lorries = [lorry for lorry in self.lorries if lorry.progress or not lorry.leaving]

    def draw(self, canvas: Canvas, plan: FloorPlan) -> None:
        for dock in building.DOCKS:
            presence = max((lorry.presence for lorry in self.lorries if lorry.dock == dock), default=0)
            _draw_shutter(canvas, building.doorway(plan, dock), presence, plan.unit)
            draw_dock_sign(canvas, plan, dock, lit=self.waiting is not None and self.waiting.dock == dock)
        for lorry in self.lorries:
            rumble = math.sin(lorry.progress * 5 * math.pi) * 0.8 * plan.unit
            art.draw_lorry(canvas, lorry.dock, plan.lorry(lorry.dock, lorry.presence), rumble)

    def _drive_off(self, lorry: Lorry, seconds: float) -> None:
        if lorry.pause > 0 and lorry.pause <= seconds and lorry.cargo:
            self._play_sound("leave")
        lorry.pause -= seconds
        if lorry.pause <= 0:
            lorry.progress = max(0, lorry.progress - seconds / DRIVE_SECONDS)


def draw_dock_sign(canvas: Canvas, plan: FloorPlan, dock: Dock, *, lit: bool) -> None:
    unit, door = plan.unit, building.doorway(plan, dock)

    def paint(stamp: Canvas, rect: Rect) -> None:
        board = centred(rect, 128 * unit, 30 * unit)
        stamp.fill(
            Rect(board.right if dock == "in" else board.x - 8 * unit, board.centery - 2 * unit, 8 * unit, 4 * unit),
            art.IRON,
        )
        if lit:
            stamp.shadow(board.inflate(4 * unit, 4 * unit).move(0, -3 * unit), 8 * unit, 9 * unit, "#ffe08a")
        ink = art.CREAM if lit else "#aeb3bd"
        stamp.box(
            board, art.DOCK_COLOURS[dock] if lit else "#3d414d", 7 * unit, art.CREAM if lit else art.IRON, 2 * unit
        )
        icon, words = cut_left(board.inflate(-14 * unit, 0), 18 * unit)
        stamp.icon(art.DOCK_ICONS[dock], icon, ink, 16 * unit)
        stamp.text(art.DOCK_NAMES[dock].upper(), words, Style("heavy", 15 * unit), ink, "centre")

    middle = door.x - 72 * unit if dock == "in" else door.right + 72 * unit
    canvas.image(
        canvas.stamp(("dock sign", dock, lit), 156 * unit, 58 * unit, paint), (middle, plan.floor - 152 * unit)
    )


def _draw_shutter(canvas: Canvas, door: Rect, raised: float, unit: float) -> None:
    shutter = cut_top(door.inflate(-3 * unit, 0), door.h * (1 - 0.88 * raised))[0]
    canvas.fill(shutter, building.shade(canvas, "#b4bcc4"))
    for slat in range(1, int(shutter.h / (6 * unit))):
        canvas.fill(
            Rect(shutter.x, shutter.bottom - slat * 6 * unit, shutter.w, unit), building.shade(canvas, "#7d8791")
        )
    canvas.fill(cut_bottom(shutter, 3 * unit)[0], art.GOLD)
