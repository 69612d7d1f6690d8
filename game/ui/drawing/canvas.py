"""Drawing in logical units. Everything is made at the window's real resolution, so it is crisp at any size."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal

import pygame
from pygame import Surface

from game.core.english import quoted
from game.ui.drawing import lettering
from game.ui.drawing.geometry import Point, Rect, centred
from game.ui.drawing.images import asset_image, blank, gradient_image, images, natural_size, rounded_image, shadow_image
from game.ui.drawing.theme import BODY, PANEL_RADIUS, RADIUS, Colour, Style, Theme, rgba

Align = Literal["left", "centre", "right"]
Painter = Callable[["Canvas", Rect], object]


class Canvas:
    """`surface` is the pixels, `scale` the pixels to a unit, and `origin` the pixel at the surface's top left."""

    def __init__(self, surface: Surface, scale: float, theme: Theme, origin: tuple[int, int] = (0, 0)) -> None:
        self.surface = surface
        self.scale = scale
        self.theme = theme
        self.origin = origin

    def pixels(self, rect: Rect) -> pygame.Rect:
        """Edges are rounded, not sizes, so that neighbours meet without a gap."""
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        width, height = round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top
        return pygame.Rect(left - self.origin[0], top - self.origin[1], max(0, width), max(0, height))

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(rect)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    # Shapes

    def fill(self, rect: Rect, colour: Colour) -> None:
        area = self.pixels(rect).clip(self.surface.get_clip())
        if rgba(colour)[3] == 255:
            self.surface.fill(colour, area)
        elif area:
            self.surface.blit(rounded_image(area.size, 0, colour, None, 0), area)

    def box(
        self, rect: Rect, fill: Colour | None, radius: float = RADIUS, border: Colour | None = None, width: float = 1
    ) -> None:
        """A smooth rounded rectangle, with its border inside it."""
        if area := self.pixels(rect):
            corner = min(round(radius * self.scale), (min(area.size) + 1) // 2)
            self.surface.blit(rounded_image(area.size, corner, fill, border, self._thickness(width)), area)

    def shadow(self, rect: Rect, radius: float = RADIUS, blur: float = 12, colour: Colour = "#00000040") -> None:
        if area := self.pixels(rect):
            spread = self._thickness(blur)
            image = shadow_image(area.size, round(radius * self.scale), spread, colour)
            self.surface.blit(image, (area.x - spread, area.y - spread + spread // 3))

    def panel(self, rect: Rect, radius: float = PANEL_RADIUS, *, raised: bool = False) -> None:
        """The standard card."""
        if raised:
            self.shadow(rect, radius, 16, "#00000070" if self.theme.dark else "#2a200f38")
        self.box(rect, self.theme.surface, radius, self.theme.line)

    def gradient(self, rect: Rect, top: Colour, bottom: Colour) -> None:
        if area := self.pixels(rect):
            self.surface.blit(gradient_image(area.size, top, bottom), area)

    def circle(
        self, centre: Point, radius: float, fill: Colour | None, border: Colour | None = None, width: float = 1
    ) -> None:
        size = self._thickness(2 * radius)
        image = rounded_image((size, size), (size + 1) // 2, fill, border, self._thickness(width))
        x, y = self._point(centre)
        self.surface.blit(image, (round(x - size / 2), round(y - size / 2)))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        """Opaque straight strokes through the points. Level and upright ones stay sharp."""
        thickness = self._thickness(width)
        for start, end in pairwise(map(self._point, points)):
            if start[0] == end[0] or start[1] == end[1]:
                pygame.draw.line(self.surface, colour, start, end, thickness)
            else:
                pygame.draw.aaline(self.surface, colour, start, end, thickness)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        corners = [self._point(point) for point in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    # Text

    def text_width(self, text: str, style: Style = BODY) -> float:
        return lettering.width_of(text, style.face, self._font_size(style)) / self.scale

    def wrap(self, text: str, width: float, style: Style = BODY) -> Sequence[str]:
        """Running text is a message, unless it is in the face for code, and so loses its backticks."""
        text = text if style.face == "mono" else quoted(text)
        return lettering.wrapped(text, style.face, self._font_size(style), int(width * self.scale) + 1)

    def paragraph_height(self, text: str, width: float, style: Style = BODY) -> float:
        return len(self.wrap(text, width, style)) * style.line_height

    def text(
        self, text: str, rect: Rect, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> Rect:
        """One line, centred on the height of `rect` and shortened to its width. Returns the room it took."""
        area, size = self.pixels(rect), self._font_size(style)
        shown = lettering.shortened(text, style.face, size, area.w + 2)
        width = lettering.width_of(shown, style.face, size)
        shift = 0 if align == "left" else area.w - width if align == "right" else (area.w - width) // 2
        if self.surface.get_clip().colliderect(area.inflate(4, 2 * size)):
            ascent, cap_height = lettering.ascent_and_cap_height(style.face, size)
            image = lettering.text_image(shown, style.face, size, colour or self.theme.ink)
            self.surface.blit(image, (area.x + shift, area.y + (area.h + cap_height + 1) // 2 - ascent))
        return Rect(rect.x + shift / self.scale, rect.y, width / self.scale, rect.h)

    def paragraph(
        self, text: str, rect: Rect, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> float:
        """Wrapped text from the top of `rect`, ending in an ellipsis if it is too long. Returns its height."""
        lines = list(self.wrap(text, rect.w, style))
        room = max(1, int(rect.h / style.line_height + 0.25))
        lines[room - 1 :] = [" ".join(lines[room - 1 : room + 1])] if len(lines) >= room else []
        for index, line in enumerate(lines):
            self.text(
                line, Rect(rect.x, rect.y + index * style.line_height, rect.w, style.line_height), style, colour, align
            )
        return len(lines) * style.line_height

    # Pictures

    def sprite(
        self,
        name: str,
        rect: Rect,
        colour: Colour | None = None,
        *,
        fit: Literal["contain", "cover", "stretch"] = "contain",
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        """An SVG or bitmap from `assets/`, centred in `rect`. `colour` replaces an SVG's `currentColor`."""
        width, height = rect.size
        if fit != "stretch":
            natural = natural_size(name)
            zoom = (min if fit == "contain" else max)(width / natural[0], height / natural[1])
            width, height = natural[0] * zoom, natural[1] * zoom
        # The size does not depend on the position, so a moving sprite is drawn only once.
        image = asset_image(name, (self._thickness(width + 0.2), self._thickness(height + 0.2)), colour)
        if fit == "cover":
            image = image.subsurface(self.pixels(rect).move_to(center=image.get_rect().center).clip(image.get_rect()))
        self.image(image, rect.center, angle=angle, opacity=opacity)

    def icon(self, name: str, rect: Rect, colour: Colour | None = None, size: float = 18) -> None:
        self.sprite(f"icons/{name}.svg", centred(rect, size, size), colour or self.theme.ink)

    def image(self, image: Surface, centre: Point, *, angle: float = 0, zoom: float = 1, opacity: float = 1) -> None:
        """Ready pixels, turned anticlockwise by `angle` degrees."""
        if angle or zoom != 1:
            image = pygame.transform.rotozoom(image, angle, max(zoom, 0.01))
        x, y = self._point(centre)
        corner = math.floor(x - image.width / 2 + 0.5), math.floor(y - image.height / 2 + 0.5)
        if opacity >= 1:
            self.surface.blit(image, corner)
        elif opacity > 0:
            before = image.get_alpha()
            image.set_alpha(round(opacity * 255))
            self.surface.blit(image, corner)
            image.set_alpha(before)

    def stamp(self, key: Hashable, width: float, height: float, paint: Painter) -> Surface:
        """A remembered transparent drawing to move about with `image`. `key` must name all that `paint` shows."""

        def make() -> Surface:
            canvas = Canvas(blank((self._thickness(width), self._thickness(height))), self.scale, self.theme)
            paint(canvas, Rect(0, 0, width, height))
            return canvas.surface

        return images.get(("stamp", key, width, height, self.scale, self.theme), make)

    def layer(self, name: Hashable, version: Hashable, rect: Rect, paint: Painter, *, opaque: bool = False) -> None:
        """Draw a part of the screen from memory, calling `paint` only when `version`, the size or the theme changes."""
        area = self.pixels(rect)
        origin = area.x + self.origin[0], area.y + self.origin[1]

        def make() -> Surface:
            canvas = Canvas(blank(area.size, opaque=opaque), self.scale, self.theme, origin)
            paint(canvas, rect)
            return canvas.surface

        self.surface.blit(images.get(("layer", name), make, (version, origin, area.size, self.scale, self.theme)), area)

    def _point(self, point: Point) -> Point:
        return point[0] * self.scale - self.origin[0], point[1] * self.scale - self.origin[1]

    def _thickness(self, units: float) -> int:
        return max(1, round(units * self.scale - 0.01))

    def _font_size(self, style: Style) -> int:
        return max(1, round(style.size * self.scale))
