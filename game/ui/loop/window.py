"""The real window and its loop, and the same loop off screen for a screenshot."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game.core.running.launch import SMALLEST_WINDOW
from game.ui.drawing.images import asset_image, blank
from game.ui.loop.app import App, Shell
from game.ui.loop.event_sieve import EventSieve
from game.ui.loop.placing import Placing, first_placing, remember
from game.ui.loop.screenshots import save_image

Opener = Callable[[App], object]
DEFAULT_SIZE = (1280, 720)
FRAME_SECONDS = 1 / 60
IDLE_FRAME_SECONDS = 1 / 30
LONGEST_STEP = 0.1
SETTLING_STEPS = 600
"""How many steps of animation a screenshot waits for, since a game between bots never comes to rest."""


class NoWindow(Exception):
    """A window cannot be opened; the message says what to do."""


def run_window(shell: Shell, size: tuple[int, int] | None, opener: Opener) -> None:
    window, placing = _open(size)
    app = App(shell, window.get_surface(), audible=True)
    desktop = _Desktop(window, app, placing)
    try:
        desktop.follow()
        with app.guarded():
            opener(app)
        _loop(app, desktop)
    finally:
        if size is None and desktop.placing != placing:
            remember(desktop.placing)
        app.shut_down()
        window.destroy()


def take_screenshot(shell: Shell, size: tuple[int, int] | None, opener: Opener, path: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    app = App(shell, blank(size or DEFAULT_SIZE, opaque=True))
    app.on_crash = raise_error
    try:
        opener(app)
        steps = 0
        while not app.settled and steps < SETTLING_STEPS:
            # Drawing is skipped only while tweens run: a map sharpens by being drawn.
            app.frame((), LONGEST_STEP, paint=not app.scene.tweens.running)
            if any(scene.working for scene in app.scenes):
                time.sleep(0.005)
            else:
                steps += 1
        app.draw()
        save_image(app.surface, path)
    finally:
        app.shut_down()


def has_display() -> bool:
    return pygame.display.get_driver() not in ("offscreen", "dummy")


def raise_error(error: Exception) -> None:
    raise error


def _open(size: tuple[int, int] | None) -> tuple[pygame.Window, Placing]:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows shows no list of candidates
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "Werkhaus"  # pygame has set it to the script's name
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # X11 takes our pixels directly; going through OpenGL only adds start-up time and a way to fail.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
        if not has_display() and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        placing = first_placing(size, DEFAULT_SIZE)
        size = placing.width, placing.height
        window = pygame.Window(
            "Werkhaus", size, (placing.x, placing.y), resizable=True, allow_high_dpi=True, maximized=placing.maximised
        )
    except pygame.error as error:
        raise NoWindow(
            f"cannot open a window: {error}.\nRun Werkhaus on a desktop, or use what needs no display: "
            "--screenshot OUT.png, planner render, planner check, warehouse solve, werks simulate."
        ) from None
    window.minimum_size = min(size[0], SMALLEST_WINDOW[0]), min(size[1], SMALLEST_WINDOW[1])
    window.set_icon(asset_image("logo.svg", (128, 128)))
    pygame.key.set_repeat(350, 45)
    return window, placing


def _loop(app: App, desktop: "_Desktop") -> None:
    sieve = EventSieve()
    last_frame = last_change = time.perf_counter()
    while app.running:
        events = pygame.event.get()
        desktop.follow()
        now = time.perf_counter()
        kinds = {event.type for event in events}
        desktop.note_placing(kinds)
        if kinds & {pygame.QUIT, pygame.WINDOWCLOSE}:
            app.quit()
        changed = app.frame(sieve.sift(events), min(now - last_frame, LONGEST_STEP))
        desktop.follow_typing()
        if changed or pygame.WINDOWEXPOSED in kinds:
            desktop.window.flip()
        elif app.settings.volume:
            app.sounds.open()
        last_frame, last_change = now, now if changed or events else last_change
        # pygame.event.wait wakes a thousand times a second, which costs more than looking now and then.
        pace = FRAME_SECONDS if now - last_change < 2 else IDLE_FRAME_SECONDS
        time.sleep(max(0.0, now + pace - time.perf_counter()))


class _Desktop:
    """Keeps the window and the application in step: size, place, full screen, cursor and text input."""

    def __init__(self, window: pygame.Window, app: App, placing: Placing) -> None:
        self.window = window
        self.placing = placing
        self._app = app
        self._full_screen = False
        self._shape: object = None
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._typing = True
        self._caret: pygame.Rect | None = None

    def follow(self) -> None:
        app = self._app
        if app.settings.full_screen != self._full_screen:
            self._full_screen = app.settings.full_screen
            with suppress(pygame.error):
                self.window.set_fullscreen(desktop=True) if self._full_screen else self.window.set_windowed()
        surface = self.window.get_surface()
        if (shape := (surface.size, self.window.size)) != self._shape or surface is not app.surface:
            self._shape = shape
            app.resize(surface, surface.width / max(1, self.window.size[0]))
        if app.wants_attention and not self.window.focused:
            with suppress(pygame.error):
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED)
        app.wants_attention = False
        hovered = app.scene.widgets.hovered
        cursor = hovered.cursor if hovered and not hovered.disabled else pygame.SYSTEM_CURSOR_ARROW
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):
                pygame.mouse.set_cursor(cursor)

    def follow_typing(self) -> None:
        app = self._app
        if app.router.wants_text != self._typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()
        if (focused := app.scene.widgets.focused) and focused.takes_text:
            points = app.scale_for(app.scene) / app.density
            caret = pygame.Rect([round(length * points) for length in focused.caret_rect])
            if caret != self._caret:
                self._caret = caret
                pygame.key.set_text_input_rect(caret)

    def note_placing(self, kinds: set[int]) -> None:
        """A window that fills the screen keeps the size and place that it would return to."""
        if self._full_screen or pygame.WINDOWMINIMIZED in kinds:
            return
        if pygame.WINDOWMAXIMIZED in kinds:
            self.placing = self.placing._replace(maximised=True)
        elif pygame.WINDOWRESTORED in kinds or (
            kinds & {pygame.WINDOWMOVED, pygame.WINDOWRESIZED} and not self.placing.maximised
        ):
            self.placing = Placing(*self.window.position, *self.window.size)
