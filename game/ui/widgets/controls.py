"""Labels, buttons and the small controls that choose a value."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, TypeVar

import pygame

from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.geometry import Point, Rect, centred, clamp, columns, cut_left, cut_right, inset
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION_BOLD, RADIUS, XS, Colour, M, S, Style, Theme, faded, mix
from game.ui.inputs import LEFT, Pointer, chord_label
from game.ui.widgets.widget import Action, Widget

T = TypeVar("T")
ICON_SIZE = 18
_STEPS = {"left": -1, "right": 1}


class Label(Widget):
    """Text on one line or, with `wrap`, from the top of its rectangle."""

    focusable = False

    def __init__(
        self, text: str, style: Style = BODY, colour: Colour | None = None, align: Align = "left", *, wrap: bool = False
    ) -> None:
        super().__init__(f"label:{text}")
        self.text, self.style, self.colour, self.align, self.wrap = text, style, colour, align, wrap

    def natural_width(self, canvas: Canvas) -> float:
        return canvas.text_width(self.text, self.style)

    def contains(self, position: Point) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        (canvas.paragraph if self.wrap else canvas.text)(self.text, self.rect, self.style, self.colour, self.align)


class Button(Widget):
    """With no label it is a square icon button, and then needs a tip. Its key is its label or tip, in lower case."""

    focus_on_click = False
    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(
        self,
        label: str,
        action: Action,
        *,
        icon: str = "",
        kind: Literal["plain", "primary", "quiet", "danger"] = "plain",
        selected: bool = False,
        shortcuts: tuple[str, ...] = (),
        tip: str = "",
        disabled: str = "",
        key: str = "",
    ) -> None:
        super().__init__(key or (label or tip).lower(), tip=tip, disabled=disabled)
        self.label, self.action, self.icon, self.kind, self.selected = label, action, icon, kind, selected
        self.shortcuts = shortcuts

    @property
    def description(self) -> str:
        return self.label or self.tip

    def natural_width(self, canvas: Canvas) -> float:
        return self._content_width(canvas) + 2 * 14 if self.label else self.rect.h

    def tip_at(self, position: Point | None) -> str:
        if self.disabled or not self.shortcuts:
            return super().tip_at(position)
        return f"{self.tip or self.label}  ({chord_label(self.shortcuts[0])})"

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas) -> None:
        fill, border, ink = self._colours(canvas.theme)
        if (self.hovered or self.pressed) and not self.disabled:
            share = 0.16 if self.pressed else 0.08
            # A selected button has little contrast to spare, so it moves away from its ink.
            towards, share = (canvas.theme.surface, 4 * share) if self.selected else (ink, share)
            fill = mix(fill or faded(ink, 0), towards, share)
        if fill or border:
            canvas.box(self.rect, fill, RADIUS, border)
        content = centred(self.rect, min(self._content_width(canvas), self.rect.w - S), self.rect.h)
        if self.icon:
            icon, content = cut_left(content, ICON_SIZE, 6)
            canvas.icon(self.icon, icon if self.label else self.rect, ink, ICON_SIZE)
        if self.label:
            canvas.text(self.label, content, self._style, ink)

    @property
    def _style(self) -> Style:
        return BODY_BOLD if self.rect.h >= 30 else CAPTION_BOLD

    def _content_width(self, canvas: Canvas) -> float:
        return canvas.text_width(self.label, self._style) + (ICON_SIZE + 6 * bool(self.label) if self.icon else 0)

    def _colours(self, theme: Theme) -> tuple[str | None, str | None, str]:
        if self.disabled:
            return (None, None, theme.outline) if self.kind == "quiet" else (theme.page, theme.line, theme.muted)
        if self.selected:
            return theme.accent_soft, theme.accent, theme.accent
        if self.kind == "quiet":
            return None, None, theme.ink
        if self.kind == "plain":
            return theme.surface, mix(theme.line, theme.outline, 0.45), theme.ink
        return theme.accent if self.kind == "primary" else theme.danger, None, theme.on_accent


class Toggle(Widget):
    """A switch with its label on the right."""

    focus_on_click = False
    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(
        self,
        label: str,
        on: bool,
        change: Callable[[bool], object],
        *,
        tip: str = "",
        disabled: str = "",
        key: str = "",
    ) -> None:
        super().__init__(key or label.lower(), tip=tip, disabled=disabled)
        self.label, self.on, self.change = label, on, change

    def natural_width(self, canvas: Canvas) -> float:
        return 38 + S + canvas.text_width(self.label) + XS

    def activate(self) -> None:
        self.change(not self.on)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        left, label = cut_left(self.rect, 38, S)
        track = centred(left, 36, 20)
        colour = theme.line if self.disabled else theme.accent if self.on else theme.outline
        canvas.box(track, mix(colour, theme.ink, 0.15 * self.hovered), 10)
        canvas.circle((track.right - 10 if self.on else track.x + 10, track.centery), 7, theme.surface)
        canvas.text(self.label, label, BODY, theme.muted if self.disabled else theme.ink)


class Choice(Widget, Generic[T]):
    """A row of options, one of them chosen; also serves as tabs. `options` maps each value to its label."""

    focus_on_click = False
    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(
        self,
        key: str,
        options: Mapping[T, str],
        value: T,
        change: Callable[[T], object],
        *,
        tips: Mapping[T, str] | None = None,
        disabled: str = "",
    ) -> None:
        super().__init__(key, disabled=disabled)
        self.options, self.value, self.change, self.tips = options, value, change, tips or {}

    def natural_width(self, canvas: Canvas) -> float:
        widest = max(canvas.text_width(label, self._style) for label in self.options.values())
        return (widest + M + XS) * len(self.options) + 6

    def option_rects(self) -> dict[T, Rect]:
        return dict(zip(self.options, columns(inset(self.rect, 3), len(self.options)), strict=True))

    def tip_at(self, position: Point | None) -> str:
        return self.disabled or self.tips.get(self._option_at(position) if position else self.value, "")

    def on_release(self, pointer: Pointer) -> None:
        if pointer.button == LEFT and self.contains(pointer.position):
            self.change(self._option_at(pointer.position))

    def on_key(self, chord: str) -> bool:
        if chord in _STEPS:
            self.change(list(self.options)[int(clamp(self._index + _STEPS[chord], 0, len(self.options) - 1))])
        return chord in _STEPS

    def activate(self) -> None:
        self.change(list(self.options)[(self._index + 1) % len(self.options)])

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(self.rect, theme.sunken, RADIUS, theme.line if self.hovered else None)
        for value, rect in self.option_rects().items():
            chosen = value == self.value
            if chosen:
                canvas.box(rect, theme.surface, RADIUS - 2, theme.line if self.disabled else theme.accent)
            ink = theme.accent if chosen and not self.disabled else theme.muted
            canvas.text(self.options[value], inset(rect, 2, 0), self._style, ink, "centre")

    @property
    def _style(self) -> Style:
        return BODY_BOLD if self.rect.h >= 34 else CAPTION_BOLD

    @property
    def _index(self) -> int:
        return list(self.options).index(self.value) if self.value in self.options else -1

    def _option_at(self, position: Point) -> T:
        return min(self.option_rects().items(), key=lambda option: abs(option[1].centerx - position[0]))[0]


class Slider(Widget):
    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(
        self,
        key: str,
        value: float,
        limits: tuple[float, float],
        step: float,
        change: Callable[[float], object],
        *,
        tip: str = "",
        disabled: str = "",
    ) -> None:
        super().__init__(key, tip=tip, disabled=disabled)
        self.value, (self.low, self.high), self.step, self.change = value, limits, step, change

    def on_press(self, pointer: Pointer) -> None:
        share = (pointer.position[0] - self._track.x) / max(1, self._track.w)
        self._choose(self.low + share * (self.high - self.low))

    def on_move(self, pointer: Pointer) -> bool:
        if self.pressed:
            self.on_press(pointer)
        return self.pressed

    def on_key(self, chord: str) -> bool:
        targets = {"left": self.value - self.step, "right": self.value + self.step, "home": self.low, "end": self.high}
        if chord in targets:
            self._choose(targets[chord])
        return chord in targets

    def draw(self, canvas: Canvas) -> None:
        theme, track = canvas.theme, self._track
        colour = theme.outline if self.disabled else theme.accent
        filled = track.w * (self.value - self.low) / ((self.high - self.low) or 1)
        canvas.box(track, theme.line, 3)
        canvas.box(cut_left(track, filled)[0], colour, 3)
        canvas.circle((track.x + filled, track.centery), 9 if self.hovered else 8, theme.surface, colour, 3)

    @property
    def _track(self) -> Rect:
        return centred(self.rect, self.rect.w - 20, 6)

    def _choose(self, value: float) -> None:
        value = round(clamp(self.low + round((value - self.low) / self.step) * self.step, self.low, self.high), 6)
        if value != self.value:
            self.value = value
            self.change(value)


class Stepper(Widget):
    """A number between a minus and a plus. `no_less` and `no_more` say why that end cannot be used."""

    focus_on_click = False
    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(
        self,
        key: str,
        value: int,
        change: Callable[[int], object],
        *,
        text: str = "",
        no_less: str = "",
        no_more: str = "",
        tip: str = "",
    ) -> None:
        super().__init__(key, tip=tip)
        self.value, self.change, self.text = value, change, text or str(value)
        self._reasons = {-1: no_less, 1: no_more}

    def natural_width(self, canvas: Canvas) -> float:
        return 2 * self.rect.h + max(24, canvas.text_width(self.text, BODY_BOLD) + S)

    def end_rect(self, step: int) -> Rect:
        return (cut_left if step < 0 else cut_right)(self.rect, min(self.rect.h, self.rect.w / 3))[0]

    def tip_at(self, position: Point | None) -> str:
        return self._reasons.get(self._step_at(position) if position else 1) or self.tip

    def on_release(self, pointer: Pointer) -> None:
        if pointer.button == LEFT:
            self._take(self._step_at(pointer.position))

    def on_key(self, chord: str) -> bool:
        step = {**_STEPS, "-": -1, "+": 1, "=": 1}.get(chord, 0)
        self._take(step)
        return step != 0

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(self.rect, theme.surface, RADIUS, theme.outline if self.hovered else theme.line)
        for step, icon in ((-1, "minus"), (1, "plus")):
            if not self._reasons[step]:
                canvas.box(inset(self.end_rect(step), 2), theme.accent_soft, RADIUS - 2)
            canvas.icon(icon, self.end_rect(step), theme.outline if self._reasons[step] else theme.accent, 14)
        canvas.text(self.text, inset(self.rect, self.end_rect(1).w, 0), BODY_BOLD, theme.ink, "centre")

    def _step_at(self, position: Point) -> int:
        return next((step for step in (-1, 1) if self.end_rect(step).collidepoint(position)), 0)

    def _take(self, step: int) -> None:
        if step and not self._reasons[step]:
            self.change(self.value + step)


def draw_meter(canvas: Canvas, rect: Rect, share: float, colour: Colour | None = None) -> None:
    """A bar filled to `share`: progress, fullness, a budget."""
    canvas.box(rect, canvas.theme.line, rect.h / 2)
    if share > 0:
        filled = cut_left(rect, max(rect.h, rect.w * min(share, 1)))[0]
        canvas.box(filled, colour or canvas.theme.accent, rect.h / 2)
