"""The settings dialog. Every change takes effect at once."""

from collections.abc import Callable, Sequence
from typing import Any

from game.ui.drawing.geometry import Rect, cut_left, cut_right, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, CONTROL_HEIGHT, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Choice, Label, Slider, Toggle
from game.ui.widgets.widget import Widget

SPEEDS = {0.0: "Off", 0.6: "Slow", 1.0: "Normal", 2.0: "Fast"}
SCALES = {0.75: "75%", 0.9: "90%", 1.0: "100%", 1.1: "110%", 1.25: "125%"}
ROWS = 5


class SettingsDialog(Dialog):
    width = 580

    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")

    def content_height(self, width: float) -> float:
        return ROWS * (CONTROL_HEIGHT + M) - M

    def layout_content(self, rect: Rect) -> None:
        settings = self.app.settings
        limits = {scale: "Scenes grow only as far as the window has room" for scale in SCALES if scale > 1}
        controls: dict[str, Widget] = {
            "Volume": Slider("volume", settings.volume, (0, 1), 0.05, self._change_volume),
            "Animation": Choice("animation", SPEEDS, settings.animation_speed, self._changer("animation_speed")),
            "Interface scale": Choice(
                "scale", SCALES, settings.interface_scale, self._changer("interface_scale"), tips=limits
            ),
            "Theme": Choice("theme", {"light": "Light", "dark": "Dark"}, settings.theme, self._changer("theme")),
            "Window": Toggle("Full screen", settings.full_screen, self._changer("full_screen")),
        }
        for (name, control), row in zip(controls.items(), rows(rect, ROWS, M), strict=True):
            label, place = cut_left(row, 140)
            self.add(Label(name, BODY_BOLD), label)
            if isinstance(control, Slider):
                reading, place = cut_right(place, 44, S)
                level = f"{settings.volume:.0%}" if settings.volume else "Off"
                self.add(Label(level, BODY, self.theme.muted, "right"), reading)
            self.add(control, place)

    def buttons(self) -> Sequence[Widget]:
        return [Button("Done", self.close, kind="primary")]

    def _changer(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _change_volume(self, volume: float) -> None:
        self.app.change_settings(volume=volume)
        self.app.sounds.play("werks/sounds/coin.wav")
