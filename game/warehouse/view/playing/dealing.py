"""The short wait while a worker deals a puzzle."""

from collections.abc import Callable

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.widget import Area
from game.warehouse.dealer import Deal, deal
from game.warehouse.files import Level
from game.warehouse.view.drawing import art
from game.warehouse.view.drawing.floor_plan import LORRY_HEIGHT, LORRY_LENGTH
from game.warehouse.view.parts.searches import LANE


class DealingDialog(Dialog):
    """Closing it gives up the deal."""

    width = 380

    def __init__(self, app: App, wanted: Deal, dealt: Callable[[Level], object]) -> None:
        super().__init__(app, "Dealing…")
        self._started = app.time
        self.run(deal, wanted, done=lambda level: self.closing(lambda: dealt(level))(), lane=LANE)

    @property
    def animating(self) -> bool:
        return self.app.settings.animation_speed > 0

    def content_height(self, width: float) -> float:
        return LORRY_HEIGHT * 0.7

    def layout_content(self, rect: Rect) -> None:
        self.add(Area("lorry", self._paint), rect)

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        lorry = Rect(0, rect.y, LORRY_LENGTH * 0.7, rect.h)
        driven = (self.app.time - self._started) * 160 * self.app.settings.animation_speed + rect.centerx - rect.x
        lorry.right = rect.x + (driven + lorry.w / 2) % (rect.w + lorry.w)
        with canvas.clip(rect):
            art.draw_lorry(canvas, "out", lorry)
