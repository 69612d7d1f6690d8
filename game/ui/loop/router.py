"""Turns pygame's events into calls on the top scene and its widgets."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.drawing.geometry import Point
from game.ui.inputs import LEFT, MIDDLE, RIGHT, Pointer, chord_of, pointer_at
from game.ui.scene import Scene
from game.ui.widgets.widget import Widget
from game.ui.widgets.widget_set import DIRECTIONS

if TYPE_CHECKING:
    from game.ui.loop.app import App

DOUBLE_CLICK_SECONDS = 0.4
GLIDE_SECONDS = 0.5
"""For so long after a part of a notch, a whole one is still taken to come from the trackpad."""
_MODIFIER_KEYS = {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE}
_SHIFTING = pygame.KMOD_SHIFT | pygame.KMOD_ALT | pygame.KMOD_MODE


class Router:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.keyboard_in_use = False
        """Focus rings show only then."""
        self._pixel: Point | None = None
        self._modifiers = 0
        self._button = 0
        self._clicks = 0
        self._last_press: tuple[float, Point, Scene | None] = (-math.inf, (0, 0), None)
        self._text_is_for: Widget | None = None
        self._has_input_method = False
        self._last_glide = -math.inf

    @property
    def wants_text(self) -> bool:
        """Whether the system should turn keys into text, which is the only way to learn that Shift+7 was `/`.

        An input method would then swallow the single-letter shortcuts. So once one has shown itself, text is wanted
        only in a field, or while a key is held that gives the others another character.
        """
        focused = self._app.scene.widgets.focused
        return not self._has_input_method or bool(focused and focused.takes_text) or bool(self._modifiers & _SHIFTING)

    @property
    def position(self) -> Point | None:
        """Where the pointer is in the top scene, unless it has left the window."""
        scale = self._app.scale_for(self._app.scene)
        return None if self._pixel is None else (self._pixel[0] / scale, self._pixel[1] / scale)

    def handle(self, event: pygame.Event) -> None:
        scene = self._app.scene
        if hasattr(event, "pos"):
            # Events are in points, of which a high-DPI window has fewer than pixels.
            self._pixel = event.pos[0] * self._app.density, event.pos[1] * self._app.density
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._modifiers = event.mod
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(scene, event)
            case pygame.MOUSEBUTTONDOWN if event.button in (LEFT, MIDDLE, RIGHT):
                self._press(scene, event.button)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._release(scene)
            case pygame.MOUSEWHEEL:
                self._wheel(scene, event)
            case pygame.KEYDOWN if event.key not in _MODIFIER_KEYS:
                self._key(scene, chord_of(event))
            case pygame.TEXTINPUT if scene.widgets.focused and self._text_is_for in (None, scene.widgets.focused):
                scene.refresh()
                scene.widgets.focused.on_text(event.text)
            case pygame.TEXTEDITING:
                self._has_input_method |= bool(event.text)
                if scene.widgets.focused:
                    scene.redraw()
                    scene.widgets.focused.on_composition(event.text)
            case pygame.KEYUP:
                self._text_is_for = None
            case pygame.WINDOWFOCUSLOST:
                self._modifiers = 0
                self.cancel_press(scene)
            case pygame.WINDOWLEAVE if not scene.widgets.pressed:
                self._pixel = None
                self.update_hover(scene)
            case pygame.DROPFILE:
                self.cancel_press(scene)
                scene.refresh()
                scene.on_file(Path(event.file))

    def cancel_press(self, scene: Scene) -> None:
        widget, scene.widgets.press_key, self._button = scene.widgets.pressed, "", 0
        if widget:
            scene.refresh()
            widget.pressed = False
            widget.on_cancel()

    def update_hover(self, scene: Scene) -> None:
        widgets, position = scene.widgets, self.position if scene is self._app.scene else None
        under = widgets.pressed or (widgets.at(position) if position else None)
        if under is not widgets.hovered:
            if widgets.hovered:
                widgets.hovered.on_leave()
            widgets.hover_key = under.key if under else ""
            widgets.mark()
            scene.redraw()

    def _pointer(self) -> Pointer:
        return pointer_at(self.position or (-1, -1), self._modifiers, self._button, self._clicks)

    def _move(self, scene: Scene, event: pygame.Event) -> None:
        if self._button and not event.buttons[self._button - 1]:  # released where we could not see it
            self.cancel_press(scene)
        self._app.tooltip.follow_pointer()
        self.update_hover(scene)
        if (widget := scene.widgets.hovered) and not widget.disabled and widget.on_move(self._pointer()):
            scene.redraw()
            if widget.pressed:
                scene.refresh()

    def _press(self, scene: Scene, button: int) -> None:
        if scene.widgets.pressed:
            self.cancel_press(scene)
            return
        time, pixel, where = self._last_press
        here = self._pixel or (0, 0)
        again = self._app.time - time < DOUBLE_CLICK_SECONDS and math.dist(pixel, here) < 6 and where is scene
        self._clicks = self._clicks + 1 if again else 1
        self._last_press = self._app.time, here, scene
        self.keyboard_in_use = False
        self._app.tooltip.dismiss()
        self.update_hover(scene)
        scene.refresh()
        widgets = scene.widgets
        widget = widgets.hovered
        if widgets.focused and widgets.focused.takes_text and widget is not widgets.focused:
            widgets.focused.on_composition("")
            widgets.focus_key = ""
        if widget is None:
            scene.on_press_outside()
        elif widget.disabled:
            self._app.toast(widget.disabled, "warning")
        else:
            self._button, widgets.press_key = button, widget.key
            if widget.focusable and widget.focus_on_click:
                widgets.focus_key = widget.key
            widgets.mark()
            widget.on_press(self._pointer())

    def _release(self, scene: Scene) -> None:
        widget, pointer = scene.widgets.pressed, self._pointer()
        if widget is None or widget.disabled or not scene.bounds.collidepoint(pointer.position):
            self.cancel_press(scene)
            return
        scene.widgets.press_key, self._button, widget.pressed = "", 0, False
        scene.refresh()
        widget.on_release(pointer)

    def _wheel(self, scene: Scene, event: pygame.Event) -> None:
        """SDL gathers a trackpad's fractions into `x` and `y`, and pygame drops the events in between."""
        if getattr(event, "precise_x", 0) % 1 or getattr(event, "precise_y", 0) % 1:
            self._last_glide = self._app.time
        pointer = self._pointer()._replace(
            trackpad=self._app.time - self._last_glide < GLIDE_SECONDS,
            mod=bool(self._modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        )
        if (widget := scene.widgets.hovered) and not widget.disabled:
            self._app.tooltip.dismiss()
            scene.refresh()
            widget.on_wheel(pointer, event.x, event.y)

    def _key(self, scene: Scene, chord: str) -> None:
        scene.refresh()
        self._app.tooltip.dismiss()
        if scene.widgets.pressed:
            if chord == "escape":
                self.cancel_press(scene)
            return
        focused = scene.widgets.focused
        # A shortcut that puts the focus in a field must not also type its letter there.
        self._text_is_for = focused or Widget("nothing")
        ring_shown = self.keyboard_in_use
        self.keyboard_in_use |= chord in ("tab", "shift+tab", *DIRECTIONS)
        presses = focused if chord in ("enter", "space") and focused and not focused.takes_text else None
        if focused and not focused.disabled and focused.on_key(chord):
            return
        if presses and ring_shown:
            self._activate(presses)
        elif scene.on_key(chord) or self._shortcut(scene, chord):
            return
        elif presses:
            self._activate(presses)
        elif chord == "escape":
            scene.back()
        else:
            self._move_focus(scene, chord)

    def _move_focus(self, scene: Scene, chord: str) -> None:
        if chord in ("tab", "shift+tab"):
            scene.widgets.tab(1 if chord == "tab" else -1)
        elif chord in DIRECTIONS:
            scene.widgets.steer(chord)
        else:
            return
        self._app.tooltip.follow_focus()

    def _shortcut(self, scene: Scene, chord: str) -> bool:
        for widget in scene.widgets:
            if chord in widget.shortcuts:
                self._activate(widget)
                return True
        for shortcut in (*scene.shortcuts, *self._app.shell.shortcuts(self._app)):
            if shortcut.action and chord in shortcut.chords:
                shortcut.action()
                return True
        return False

    def _activate(self, widget: Widget) -> None:
        if widget.disabled:
            self._app.toast(widget.disabled, "warning")
        else:
            widget.activate()
