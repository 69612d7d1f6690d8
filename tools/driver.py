"""Drives the application off screen through pygame's event queue, for tests, screenshots and benchmarks."""

import os
import pickle
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Any, cast

import pygame

from game.core.running import workers
from game.menu.shell import MenuShell
from game.ui.drawing.geometry import Point, Rect
from game.ui.drawing.images import blank
from game.ui.inputs import LEFT, ON_MAC
from game.ui.loop.app import App
from game.ui.loop.jobs import Jobs
from game.ui.loop.screenshots import save_image
from game.ui.loop.window import raise_error
from game.ui.overlays.popup import PopupMenu
from game.ui.widgets.controls import Choice, Label
from game.ui.widgets.widget import Widget
from tools.loopback import stay_on_loopback

Target = str | Point | Rect
"""A widget's key, or a place in logical units."""
_MODIFIERS = {
    "mod": (pygame.K_LGUI, pygame.KMOD_LGUI) if ON_MAC else (pygame.K_LCTRL, pygame.KMOD_LCTRL),
    "shift": (pygame.K_LSHIFT, pygame.KMOD_LSHIFT),
    "alt": (pygame.K_LALT, pygame.KMOD_LALT),
}
_SHIFTED = dict(zip("`1234567890-=[]\\;',./" + ascii_lowercase, '~!@#$%^&*()_+{}|:"<>?' + ascii_uppercase, strict=True))
_UNSHIFTED = {shifted: key for key, shifted in _SHIFTED.items()}


class InlineWorker:
    """Stands in for a worker process: the same copying and messages, but in this process and in a fixed order."""

    alive = True

    def __init__(self) -> None:
        self._count = 0
        self._calls: dict[int, bytes] = {}
        self._replies: deque[bytes] = deque()
        self.current = 0

    def submit(self, function: Callable[..., object], *arguments: object) -> int:
        self._count += 1
        self._calls[self._count] = pickle.dumps((function, arguments))
        return self._count

    def cancel(self, job: int) -> None:
        self._calls.pop(job, None)
        if job == self.current:
            self._replies.clear()

    def send(self, packed: bytes) -> None:
        self._replies.append(packed)

    def poll(self) -> workers.Message | None:
        if self._calls and not self._replies:
            self.current = next(iter(self._calls))
            with workers.reporting_to(self):
                for packed in workers.run_job(self.current, self._calls.pop(self.current)):
                    self.send(packed)
        return workers.Message(*pickle.loads(self._replies.popleft())) if self._replies else None

    def close(self) -> None:
        self._calls.clear()


class Driver:
    """Each gesture posts its events and runs a frame; `settle` then waits for animations and jobs.

    The events are those that pygame would give for a US keyboard, a wheel and a trackpad.
    With `paint=False` frames lay out but do not draw, which makes long games quick.
    """

    def __init__(self, size: tuple[int, int] = (1280, 720), *, real_workers: bool = False, paint: bool = True) -> None:
        stay_on_loopback()
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        pygame.event.clear()
        jobs = Jobs() if real_workers else Jobs(lambda: cast(workers.Worker, InlineWorker()))
        self.app = App(MenuShell(), blank(size, opaque=True), jobs)
        self.app.on_crash = raise_error
        self.paint = paint
        self._real_workers = real_workers
        self._held = [False, False, False]
        self._modifiers = 0
        self._scrolled = [0.0, 0.0]

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def toasts(self) -> list[str]:
        return [toast.text for toast in self.app.toasts.shown]

    def labels(self) -> list[str]:
        self.scene.arrange()
        return [widget.text for widget in self.scene.widgets if isinstance(widget, Label)]

    def widget(self, key: str) -> Any:
        self.scene.arrange()
        widgets = self.app.scene.widgets
        if key not in widgets:
            raise KeyError(f"no `{key}` in {type(self.scene).__name__}, only {[widget.key for widget in widgets]}")
        return widgets[key]

    def frame(self, seconds: float = 1 / 60) -> bool:
        return self.app.frame(pygame.event.get(), seconds, paint=self.paint)

    def settle(self, seconds: float = 0.25, frames: int = 5000) -> None:
        """Run frames of that length until nothing moves or works."""
        while frames := frames - 1:
            self.frame(seconds)
            if self.app.settled:
                return
            if self._real_workers and any(scene.working for scene in self.app.scenes):
                time.sleep(0.005)
                frames += 1
        raise TimeoutError(f"{type(self.scene).__name__} does not come to rest")

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def move(self, target: Target) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._pixel(target), rel=(0, 0), buttons=tuple(self._held))
        self.frame()

    def press(self, target: Target, button: int = LEFT) -> None:
        self._button(target, button, down=True)
        self.frame()

    def release(self, target: Target, button: int = LEFT) -> None:
        self._button(target, button, down=False)
        self.frame()

    def click(self, target: Target, button: int = LEFT) -> None:
        self._button(target, button, down=True)
        self._button(target, button, down=False)
        self.frame()

    def drag(self, start: Target, end: Target, button: int = LEFT) -> None:
        self.press(start, button)
        self.release(end, button)

    def wheel(self, target: Target, up: float, right: float = 0) -> None:
        """Whole numbers are a wheel's notches. A trackpad gives fractions, which are reported once they add up."""
        self.move(target)
        totals = [
            (total if total * step >= 0 else 0) + step for total, step in zip(self._scrolled, (right, up), strict=True)
        ]
        x, y = map(int, totals)
        self._scrolled = [totals[0] - x, totals[1] - y]
        if x or y:
            self.post(pygame.MOUSEWHEEL, x=x, y=y, precise_x=float(right), precise_y=float(up), flipped=False)
        self.frame()

    @contextmanager
    def holding(self, *modifiers: str) -> Iterator[None]:
        """Keep "mod", "shift" or "alt" down during the block."""
        keys = [_MODIFIERS[name] for name in dict.fromkeys(modifiers) if not self._modifiers & _MODIFIERS[name][1]]
        for key, flag in keys:
            self._modifiers |= flag
            self.post(pygame.KEYDOWN, key=key, mod=self._modifiers, unicode="", scancode=0)
        yield
        for key, flag in keys:
            self._modifiers &= ~flag
            self.post(pygame.KEYUP, key=key, mod=self._modifiers, unicode="", scancode=0)

    def choose(self, key: str, value: object) -> None:
        """Click one option of a Choice."""
        self.click(cast(Choice[object], self.widget(key)).option_rects()[value])

    def pick(self, label: str) -> None:
        """Click an item of the open pop-up menu."""
        menu: PopupMenu = self.scene
        menu.arrange()
        index = [item.label for item in menu.items].index(label)
        menu.list.reveal(index)
        self.click(menu.list.row_rect(index))

    def key(self, *chords: str) -> None:
        for chord in chords:
            modifiers, _, name = chord[:-1].rpartition("+")
            name = {"enter": "return", "space": " "}.get(name + chord[-1], name + chord[-1])
            with self.holding(*filter(None, modifiers.split("+"))):
                self._stroke(name)
            self.frame()

    def type(self, text: str) -> None:
        for character in text:
            self._stroke(character)
        self.frame()

    def compose(self, text: str) -> None:
        """An input method shows what it has so far; `type` then stands for its choice."""
        if self.app.router.wants_text:
            self.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)
        self.frame()

    def tab_to(self, key: str) -> Widget:
        for _ in range(len(list(self.scene.widgets)) + 1):
            if self.scene.widgets.focus_key == key and self.app.router.keyboard_in_use:
                return cast(Widget, self.widget(key))
            self.key("tab")
        raise KeyError(f"Tab does not reach `{key}`")

    def drop_file(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()

    def lose_focus(self) -> None:
        self._held = [False, False, False]
        self.post(pygame.WINDOWFOCUSLOST)
        self.frame()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.resize(blank(size, opaque=True))
        self.frame()

    def screenshot(self, path: Path) -> None:
        self.app.draw()
        save_image(self.app.surface, path)

    def close(self) -> None:
        self.app.shut_down()

    def _button(self, target: Target, button: int, *, down: bool) -> None:
        pixel = self._pixel(target)
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=tuple(self._held))
        self._held[button - 1] = down
        self.post(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def _stroke(self, name: str) -> None:
        """Press a named key, or whichever keys give a character. Only text input tells what Shift made of a key."""
        if len(name) > 1:
            self._tap(pygame.key.key_code(name), "", "")
        elif not name.isascii():
            self.post(pygame.TEXTINPUT, text=name)
        else:
            key = _UNSHIFTED.get(name, name)
            with self.holding(*(["shift"] if key != name else [])):
                typing = not self._modifiers & ~pygame.KMOD_SHIFT and self._text_is_on()
                text = _SHIFTED.get(key, key) if self._modifiers else key
                self._tap(ord(key), text if typing else key, text if typing else "")

    def _text_is_on(self) -> bool:
        if not self.app.router.wants_text:
            self.frame()  # a person holds Shift for longer than a frame
        return self.app.router.wants_text

    def _tap(self, code: int, unicode: str, text: str) -> None:
        self.post(pygame.KEYDOWN, key=code, mod=self._modifiers, unicode=unicode, scancode=0)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        self.post(pygame.KEYUP, key=code, mod=self._modifiers, unicode=unicode, scancode=0)

    def _pixel(self, target: Target) -> tuple[int, int]:
        place = self.widget(target).rect if isinstance(target, str) else target
        x, y = place.center if isinstance(place, Rect) else place
        scale = self.app.scale_for(self.scene) / self.app.density
        return round(x * scale), round(y * scale)
