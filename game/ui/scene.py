"""A screen. It describes its widgets in `layout`, which runs again after anything that could have changed them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.theme import S, Theme
from game.ui.drawing.tweens import Ease, Tween, Tweens, ease_out
from game.ui.loop.jobs import Job
from game.ui.widgets.widget import Action, Widget
from game.ui.widgets.widget_set import WidgetSet

if TYPE_CHECKING:
    from game.core.session import Session
    from game.ui.loop.app import App

W = TypeVar("W", bound=Widget)


class Shortcut(NamedTuple):
    chords: tuple[str, ...]
    description: str
    action: Action | None


@dataclass(slots=True)
class Timer:
    due: float
    action: Action
    period: float | None = None


class Scene:
    overlay = False
    """Whether the scene beneath still shows."""
    dims = True
    design_size: tuple[int, int] = (1280, 720)
    """The logical size that a large window is scaled to at an interface scale of 100%."""
    smallest_size: tuple[int, int] = (1024, 576)
    """`bounds` is never smaller than this: the scene is scaled down instead."""
    footer_height: float = 0
    """A strip along the bottom that toasts must leave in view."""
    session: "Session[Any] | None" = None
    """Saved after every frame that changed it, and when the scene closes or fails."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.widgets = WidgetSet()
        self.tweens = Tweens()
        self.shortcuts: list[Shortcut] = []
        self.needs_layout = self.needs_draw = True
        self._jobs: list[Job] = []
        self._timers: list[Timer] = []

    # To override

    @property
    def theme(self) -> Theme:
        return self.app.theme

    @property
    def animating(self) -> bool:
        """While this is true, `update` and `draw` run every frame. Otherwise nothing is redrawn."""
        return self.tweens.running

    def layout(self) -> None:
        """Add the widgets and shortcuts for the present state and `bounds`."""

    def update(self, seconds: float) -> None:
        """Real time passes, whether or not anything is animating."""

    def draw(self, canvas: Canvas) -> None:
        """Paint what lies beneath the widgets."""
        canvas.fill(self.bounds, canvas.theme.page)

    def draw_over(self, canvas: Canvas) -> None:
        """Paint what flies above the widgets."""

    def on_key(self, chord: str) -> bool:
        """A key that the focused widget did not use. Returns whether it was used here."""
        return False

    def on_press_outside(self) -> None:
        """A press that hit no widget."""

    def on_file(self, path: Path) -> None:
        """A file was dropped on the window."""
        self.app.shell.open_file(self.app, path)

    def on_enter(self) -> None:
        """The scene has come to the top: for the first time, or because the one above it closed."""

    def on_close(self) -> None:
        """The scene is leaving the stack for good."""

    def back(self) -> None:
        """Escape, or the back button."""
        self.close()

    # To call

    @property
    def canvas(self) -> Canvas:
        """For measuring text during layout."""
        return self.app.canvas_for(self)

    @property
    def bounds(self) -> Rect:
        scale, (width, height) = self.app.scale_for(self), self.app.surface.size
        return Rect(0, 0, width / scale, height / scale)

    @property
    def working(self) -> bool:
        return any(job.running for job in self._jobs)

    def add(self, widget: W, rect: Rect) -> W:
        widget.rect = rect
        self.widgets.add(widget)
        return widget

    def add_row(self, widgets: Sequence[Widget], rect: Rect, align: Align = "left", gap: float = S) -> Rect:
        """Add widgets side by side at their natural widths, and return the room they took."""
        canvas = self.canvas
        for widget in widgets:
            widget.rect = Rect(0, rect.y, widget.rect.w, rect.h)
            widget.rect.w = widget.natural_width(canvas)
        width = max(0, sum(widget.rect.w + gap for widget in widgets) - gap)
        x = left = rect.x + {"left": 0, "centre": 0.5, "right": 1}[align] * (rect.w - width)
        for widget in widgets:
            x = self.add(widget, widget.rect.move_to(x=x)).rect.right + gap
        return Rect(left, rect.y, width, rect.h)

    def bind(self, chords: str | tuple[str, ...], description: str, action: Action | None = None) -> None:
        """Add a shortcut during layout. With no action it is only listed, for keys that are handled elsewhere."""
        self.shortcuts.append(Shortcut((chords,) if isinstance(chords, str) else chords, description, action))

    def focus(self, key: str) -> None:
        self.widgets.focus_key = key
        self.redraw()

    def refresh(self) -> None:
        """Lay out again. Presses, keys, job callbacks and the ends of tweens do this by themselves."""
        self.needs_layout = self.needs_draw = True

    def redraw(self) -> None:
        self.needs_draw = True

    def close(self) -> None:
        self.app.close(self)

    def tween(self, seconds: float, done: Action | None = None, ease: Ease = ease_out, delay: float = 0) -> Tween:
        """Start an animation. It follows the animation speed, and with animation off ends at the next frame."""
        return self.tweens.start(seconds, self._refreshing(done), ease, delay)

    def after(self, seconds: float, action: Action) -> None:
        """Call `action` once, in real time, if the scene is then on top. Waiting redraws nothing."""
        self._timers.append(Timer(self.app.time + seconds, self._refreshing(action) or action))

    def every(self, seconds: float, action: Action) -> None:
        """Call `action` again and again while the scene is on top. It must ask for any redrawing itself."""
        self._timers.append(Timer(self.app.time + seconds, action, seconds))

    def run(
        self,
        function: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], object] | None = None,
        piece: Callable[[Any], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
        lane: str = "main",
        blocks: bool = False,
    ) -> Job:
        """Call a top-level function in a worker process. Closing the scene cancels it."""
        done, piece, failed = map(self._refreshing, (done, piece, failed))
        job = self.app.jobs.start(function, *arguments, done=done, piece=piece, failed=failed, lane=lane, blocks=blocks)
        self._jobs = [*(other for other in self._jobs if other.running), job]
        return job

    # For the loop

    def arrange(self) -> None:
        if not self.needs_layout:
            return
        self.needs_layout = False
        pressed = self.widgets.pressed
        self.widgets.clear()
        self.shortcuts = []
        self.layout()
        if pressed and not self.widgets.pressed:
            self.widgets.press_key = ""
            pressed.on_cancel()
        self.widgets.mark()

    def advance(self, seconds: float, speed: float) -> None:
        self.needs_draw |= self.animating
        self.tweens.advance(seconds * speed if speed else float("inf"))
        for timer in [timer for timer in self._timers if timer.due <= self.app.time]:
            if timer.period is None:
                self._timers.remove(timer)
            else:
                timer.due = self.app.time + timer.period
            timer.action()
        self.update(seconds)

    def stop(self) -> None:
        self.tweens.cancel()
        for job in self._jobs:
            job.cancel()

    def _refreshing(self, callback: Callable[..., object] | None) -> Callable[..., object] | None:
        def call(*arguments: object) -> None:
            self.refresh()
            if callback:
                callback(*arguments)

        return call if callback else None
