"""A scene that stands still while a few sprites fly over it, and so need not be painted again for every frame."""

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.widgets.widget import Widget
from game.ui.widgets.widget_set import WidgetSet

if TYPE_CHECKING:
    from game.ui.loop.app import App


class _Widgets(WidgetSet):
    within: Rect | None = None
    """If set, the only part of the scene to paint."""

    def __iter__(self) -> Iterator[Widget]:
        return (widget for widget in super().__iter__() if self.within is None or self.within.colliderect(widget.rect))

    def draw(self, canvas: Canvas, *, show_focus: bool) -> None:
        if self.within is None:
            super().draw(canvas, show_focus=show_focus)
        elif self.within:
            with canvas.clip(self.within):
                super().draw(canvas, show_focus=show_focus)


class _Sky(Canvas):
    """Keeps the pixels that each image covers."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.surface, canvas.scale, canvas.theme)
        self.covered: list[tuple[Surface, pygame.Rect]] = []

    def image(self, image: Surface, centre: Point, *, angle: float = 0, zoom: float = 1, opacity: float = 1) -> None:
        width, height = (math.hypot(*image.size),) * 2 if angle else image.size
        area = pygame.Rect(0, 0, width * zoom + 8, height * zoom + 8).move_to(center=self._point(centre))
        if area := area.clip(self.surface.get_rect()):
            self.covered.append((self.surface.subsurface(area).copy(), area))
        super().image(image, centre, angle=angle, zoom=zoom, opacity=opacity)


class StillScene(Scene):
    """Override `draw_beneath`, `draw_above` and `draw_flying` in place of `draw` and `draw_over`.

    While `only_flying` is true, and until the next `redraw` or `refresh`, only `draw_flying` is called, and what
    it covered in the last frame is put back.
    """

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.widgets = self._widgets = _Widgets()
        self._stale, self._resting = True, False
        self._parts: list[Rect] = []
        self._covered: list[tuple[Surface, pygame.Rect]] = []

    @property
    def only_flying(self) -> bool:
        raise NotImplementedError

    def draw_beneath(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_above(self, canvas: Canvas) -> None:
        pass

    def draw_flying(self, canvas: Canvas) -> None:
        """It may draw with `canvas.image` and `canvas.sprite` alone."""
        raise NotImplementedError

    def refresh_in_parts(self, *parts: Rect) -> None:
        """Lay out again, and paint one of `parts` a frame, so that no single frame bears the whole cost.

        This frame has the layout and the autosave to do, and leaves the picture as it is.
        """
        self._stale |= bool(self._parts)
        self.needs_layout = self.needs_draw = self._resting = True
        self._parts = list(parts)

    def redraw_part(self, part: Rect) -> None:
        """Paint `part` in this frame, unless other parts are waiting."""
        self._parts = self._parts or [part]

    def refresh(self) -> None:
        super().refresh()
        self._stale = True

    def redraw(self) -> None:
        super().redraw()
        self._stale = True

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        in_the_clear = app.scene is self and not (app.tooltip.shown or app.toasts.shown)
        if not (in_the_clear and self.only_flying) or self._stale:
            self._parts, self._resting = [], False
        elif self._resting:
            self._widgets.within = Rect()
        else:
            canvas.surface.blits(reversed(self._covered))
            self._widgets.within = self._parts.pop(0) if self._parts else Rect()
        self._stale = not in_the_clear
        self._paint_part(canvas, self.draw_beneath)

    def draw_over(self, canvas: Canvas) -> None:
        self._paint_part(canvas, self.draw_above)
        self._widgets.within = None
        if not self._resting:
            sky = _Sky(canvas)
            self.draw_flying(sky)
            self._covered = sky.covered
        self._resting = False

    def _paint_part(self, canvas: Canvas, paint: Callable[[Canvas], None]) -> None:
        if part := self.bounds if self._widgets.within is None else self._widgets.within:
            with canvas.clip(part):
                paint(canvas)
