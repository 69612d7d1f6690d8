"""The scene stack and one frame of the loop. It draws on a surface, and needs no window."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

import pygame
from pygame import Surface

from game.core.problems import InputError
from game.core.reading.text import MIB
from game.core.saving import storage
from game.core.saving.settings import load_settings, save_settings
from game.core.session import Refused
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import cut_bottom
from game.ui.drawing.images import images
from game.ui.drawing.theme import DARK, LIGHT, Theme, Tone
from game.ui.drawing.tweens import Tweens
from game.ui.loop.jobs import Jobs
from game.ui.loop.router import Router
from game.ui.overlays.notes import Toasts, Tooltip
from game.ui.scene import Scene, Shortcut
from game.ui.sound import Sounds

FADE_SECONDS = 0.18
DIMMED = (120, 122, 128)


class Shell(Protocol):
    """The screens that every scene can reach, which the toolkit does not know."""

    def title(self, app: "App") -> Scene: ...

    def shortcuts(self, app: "App") -> list[Shortcut]: ...

    def show_settings(self, app: "App") -> None: ...

    def show_help(self, app: "App") -> None: ...

    def show_saves(self, app: "App", kind: str = "*") -> None: ...

    def open_file(self, app: "App", path: Path) -> None: ...


class Watcher(Protocol):
    """Listens to something outside the window, whichever scene is on top."""

    def poll(self) -> None:
        """Called every frame."""

    def close(self) -> None:
        """The application is ending."""


class App:
    def __init__(self, shell: Shell, surface: Surface, jobs: Jobs | None = None, *, audible: bool = False) -> None:
        self.shell = shell
        self.surface = surface
        self.density = 1.0
        """Pixels to one of the window system's points."""
        self.jobs = jobs or Jobs()
        self.sounds = Sounds(enabled=audible)
        self.settings = load_settings()
        self.sounds.volume = self.settings.volume
        self.router = Router(self)
        self.tooltip = Tooltip()
        self.toasts = Toasts()
        self.time = 0.0
        self.running = True
        self.on_crash: Callable[[Exception], None] = self.recover
        self.scenes: list[Scene] = []
        self.watchers: dict[str, Watcher] = {}
        self.wants_attention = False
        """Set it to have the window flash, unless the user is already in it."""
        self._drawn = False
        self._fades = Tweens()
        self._fading: tuple[Surface, Callable[[], float]] | None = None
        self._backdrop: Surface | None = None
        self._apology: Scene | None = None
        self.resize(surface)
        self.push(shell.title(self))

    # The stack

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._begin_change(scene)
        self.scenes.append(scene)
        self._end_change()

    def replace(self, scene: Scene) -> None:
        """Put `scene` in the place of the top full scene, and of any dialogs over it."""
        self._begin_change(scene)
        self._remove_from(max(1, self._base_index(self.scene)))
        self.scenes.append(scene)
        self._end_change()

    def close(self, scene: Scene) -> None:
        """Remove `scene` and all above it. The title menu stays."""
        if scene in self.scenes[1:]:
            self._begin_change(scene)
            self._remove_from(self.scenes.index(scene))
            self._end_change()

    def home(self) -> None:
        if len(self.scenes) > 1:
            self.close(self.scenes[1])

    def quit(self) -> None:
        self.running = False

    def shut_down(self) -> None:
        try:
            self._remove_from(1)
            for watcher in reversed(list(self.watchers.values())):
                watcher.close()
        finally:
            self.jobs.close()
            storage.retry_failed_writes()

    # Services

    @property
    def theme(self) -> Theme:
        return DARK if self.settings.theme == "dark" else LIGHT

    def toast(self, text: str, tone: Tone = "info") -> None:
        self.toasts.add(text, tone, self.time)
        self.scene.redraw()

    def change_settings(self, **changes: Any) -> None:
        self.settings = save_settings(**changes)
        self.sounds.volume = self.settings.volume
        if changes.keys() != {"volume"}:
            self._refresh_all()

    def resize(self, surface: Surface, density: float = 1) -> None:
        self.surface, self.density, self._fading = surface, density, None
        images.budget = 32 * MIB + 8 * 4 * surface.width * surface.height
        if self.scenes:
            self.router.cancel_press(self.scene)
        self._refresh_all()

    def scale_for(self, scene: Scene) -> float:
        """Pixels to a logical unit. A dialog shares the scale of the scene beneath it."""
        if scene.overlay:
            scene = self.scenes[self._base_index(scene if scene in self.scenes else self.scene)]
        width, height = self.surface.size
        natural = max(self.density, min(width / scene.design_size[0], height / scene.design_size[1]))
        largest = min(width / scene.smallest_size[0], height / scene.smallest_size[1])
        return max(0.1, min(natural * self.settings.interface_scale, largest))

    def canvas_for(self, scene: Scene) -> Canvas:
        return Canvas(self.surface, self.scale_for(scene), scene.theme)

    # The loop

    @property
    def animating(self) -> bool:
        return self.scene.animating or self._fading is not None

    @property
    def settled(self) -> bool:
        return not (self.animating or any(scene.needs_draw or scene.working for scene in self._visible()))

    def frame(self, events: Iterable[pygame.Event], seconds: float, *, paint: bool = True) -> bool:
        """Handle the events, let time pass and draw if anything changed. Returns whether it did."""
        self.time += seconds
        for event in events:
            with self.guarded():
                self._arrange()
                self.router.handle(event)
        with self.guarded():
            self.jobs.deliver()
        for watcher in list(self.watchers.values()):
            with self.guarded():
                watcher.poll()
        with self.guarded():
            self._advance(seconds)
        changed = any(scene.needs_draw for scene in self._visible())
        if changed:
            with self.guarded():
                self._autosave(self.scenes)
                if paint:
                    self.draw()
                else:
                    self._skip_drawing()
        return changed

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Show whatever goes wrong in the block, and carry on."""
        try:
            yield
        except Refused as refusal:
            self.toast(refusal.reason, "warning")
        except InputError as error:
            from game.ui.widgets.problem_views import ProblemsDialog

            self.push(ProblemsDialog(self, "That file cannot be used", error.problems))
        except Exception as error:
            if isinstance(error, OSError) and error.filename:
                self.toast(f"{error.filename}: {error.strerror}", "danger")
            else:
                self.on_crash(error)

    def draw(self) -> None:
        self._arrange()
        *beneath, top = self._visible()
        if beneath and self._backdrop and not any(scene.needs_draw for scene in beneath):
            self.surface.blit(self._backdrop, (0, 0))
        elif beneath:
            for scene, above in zip(beneath, [*beneath[1:], top], strict=True):
                self._draw_scene(scene)
                if above.dims:
                    self.surface.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            self._backdrop = self.surface.copy()
        self._draw_scene(top)
        if self._fading:
            before, progress = self._fading
            before.set_alpha(round(254 * (1 - progress())))
            self.surface.blit(before, (0, 0))
        self.toasts.draw(top.canvas, cut_bottom(top.bounds, top.footer_height)[1])
        self.tooltip.draw(top.canvas, top.bounds)
        self._drawn = True

    def _draw_scene(self, scene: Scene) -> None:
        scene.needs_draw = False
        canvas = scene.canvas
        scene.draw(canvas)
        scene.widgets.draw(canvas, show_focus=self.router.keyboard_in_use and scene is self.scene)
        scene.draw_over(canvas)

    def _skip_drawing(self) -> None:
        self._backdrop = None
        for scene in self._visible():
            scene.needs_draw = False

    def _advance(self, seconds: float) -> None:
        speed = self.settings.animation_speed
        self._arrange()
        self.scene.advance(seconds, speed)
        if self._fading:
            self.scene.redraw()
            self._fades.advance(seconds * speed if speed else math.inf)
            self._fading = self._fading if self._fades.running else None
        self._arrange()
        while storage.notices:
            self.toast(storage.notices.popleft(), "warning")
        if self.toasts.update(self.time) | self.tooltip.update(self.scene, self.router.position, self.time):
            self.scene.redraw()

    def _arrange(self) -> None:
        for scene in self._visible():
            if scene.needs_layout:
                scene.arrange()
                self.router.update_hover(scene)

    def _visible(self) -> list[Scene]:
        return self.scenes[self._base_index(self.scene) :]

    def _base_index(self, scene: Scene) -> int:
        return max(index for index in range(self.scenes.index(scene) + 1) if not self.scenes[index].overlay)

    def _refresh_all(self) -> None:
        for scene in self.scenes:
            scene.refresh()

    def _begin_change(self, scene: Scene) -> None:
        if self.scenes:
            self.router.cancel_press(self.scene)
        self.tooltip.dismiss()
        if not scene.overlay:
            self.toasts.shown.clear()
        if self._drawn and self.settings.animation_speed and scene.dims:
            self._fades.cancel()
            fade = self._fades.start(FADE_SECONDS)
            self._fading, self._drawn = (self.surface.copy(), lambda: fade.value), False

    def _end_change(self) -> None:
        self._backdrop = None
        self._refresh_all()
        self.scene.on_enter()

    def _remove_from(self, index: int) -> None:
        while len(self.scenes) > index:
            scene = self.scene
            try:
                scene.on_close()
            finally:
                self.scenes.pop()
                scene.stop()
                self._autosave([scene])

    def _autosave(self, scenes: Iterable[Scene]) -> None:
        for scene in scenes:
            if scene.session:
                scene.session.autosave()

    def recover(self, error: Exception) -> None:
        from game.core.running.crashes import describe_crash
        from game.ui.overlays.dialogs import MessageDialog

        if self.scene is self._apology:
            raise error  # the menu itself is broken, so there is nowhere to return to
        playing = any(scene.session for scene in self.scenes)
        while len(self.scenes) > 1:
            with suppress(Exception):  # the scene is already known to be faulty
                self._remove_from(len(self.scenes) - 1)
        self.surface.set_clip(None)
        text = describe_crash(error)
        if playing and not storage.retries:
            text += "\n\nYour game was saved at its last move."
        self._apology = MessageDialog(self, "Sorry", text)
        self.push(self._apology)
