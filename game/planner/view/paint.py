"""Paints the shapes of a picture on a pygame surface: the window's tiles and the strips of a PNG alike."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

import pygame

from game.planner.picture.colours import Colour
from game.planner.picture.lettering import face
from game.planner.picture.shapes import Area, Disc, Drawing, Label, Point, Rect, Shape
from game.ui.lettering import ascent_and_cap_height, render_text

DASH = 5
THICKEST_LINE = 6
# A little over a half, so that edges which meet exactly on a half pixel all round the same way.
_HALF = 0.5001
# Edges further off the surface than this many pixels are pulled in, since SDL's coordinates would overflow.
_FAR = 64


class Painter:
    """Paints at `scale` pixels a centimetre. `origin` is the pixel of the whole picture at the surface's top left.

    Edges snap to the pixels of the whole picture, so tiles and strips join without a seam.
    """

    def __init__(self, surface: pygame.Surface, scale: float, origin: tuple[int, int] = (0, 0)) -> None:
        self._surface = surface
        self._scale = scale
        self._left, self._top = origin
        self._width, self._height = surface.get_size()

    @property
    def area(self) -> Area:
        """What the surface shows, with a margin for rounding."""
        pixels = Area(self._left, self._top, self._width, self._height).grown(2)
        return Area(*(side / self._scale for side in pixels))

    def paint(self, shapes: Iterable[Shape]) -> None:
        # Nearly all the time goes on rectangles, so they are drawn here, from local names.
        surface, scale, floor, draw_rect = self._surface, self._scale, math.floor, pygame.draw.rect
        x_shift, y_shift, right_end, lower_end = self._left, self._top, self._width + _FAR, self._height + _FAR
        for shape in shapes:
            if type(shape) is Rect:
                x, y, width, height, fill, outline, line, dashed = shape
                left, right = floor(x * scale + _HALF) - x_shift, floor((x + width) * scale + _HALF) - x_shift
                top, bottom = floor(y * scale + _HALF) - y_shift, floor((y + height) * scale + _HALF) - y_shift
                if left < -_FAR or top < -_FAR or right > right_end or bottom > lower_end:
                    left, top, right, bottom = (
                        max(left, -_FAR),
                        max(top, -_FAR),
                        min(right, right_end),
                        min(bottom, lower_end),
                    )
                if left > right or top > bottom:
                    continue
                pixels = (left, top, right - left or 1, bottom - top or 1)
                if fill:
                    draw_rect(surface, fill, pixels)
                if outline:
                    thickness = 1 if line * scale < 1.5 else min(round(line * scale), THICKEST_LINE)
                    if dashed:
                        self._dashes(pygame.Rect(pixels), outline, thickness)
                    else:
                        draw_rect(surface, outline, pixels, thickness)
            elif type(shape) is Label:
                self._label(shape)
            elif type(shape) is Disc:
                self._disc(shape)

    def _dashes(self, rect: pygame.Rect, colour: Colour, thickness: int) -> None:
        dash = DASH * thickness
        for x in range(rect.left - (rect.left + self._left) % (2 * dash), rect.right, 2 * dash):
            for y in (rect.top, rect.bottom - thickness):
                pygame.draw.rect(self._surface, colour, rect.clip(x, y, dash, thickness))
        for y in range(rect.top - (rect.top + self._top) % (2 * dash), rect.bottom, 2 * dash):
            for x in (rect.left, rect.right - thickness):
                pygame.draw.rect(self._surface, colour, rect.clip(x, y, thickness, dash))

    def _disc(self, disc: Disc) -> None:
        x, y = self._pixel(disc.x, disc.y)
        radius = round(disc.radius * self._scale, 1)
        if radius < 1 or not (-radius <= x <= self._width + radius and -radius <= y <= self._height + radius):
            return
        if disc.sweep >= 360:
            pygame.draw.aacircle(self._surface, disc.fill, (x, y), radius)
            return
        steps = math.ceil(disc.sweep / 6)
        in_pixels = Disc(x, y, radius, disc.fill)
        rim = [in_pixels.rim(disc.start + disc.sweep * step / steps) for step in range(steps + 1)]
        pygame.draw.polygon(self._surface, disc.fill, [(x, y), *((round(x), round(y)) for x, y in rim)])
        pygame.draw.aalines(self._surface, disc.fill, True, [(x, y), *rim])

    def _label(self, label: Label) -> None:
        x, y = self._pixel(label.x, label.y)
        size, length = label.size * self._scale, label.width * self._scale
        across, down = (size, length / 2 + 2) if label.upright else (length / 2 + 2, size)
        if size >= 3 and -across < x < self._width + across and -down < y < self._height + down:
            image, (dx, dy) = _lettered(label.text, round(size), math.ceil(length) + 1, *label[5:])
            self._surface.blit(image, (x - dx, y - dy))

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        scale = self._scale
        return math.floor(x * scale + _HALF) - self._left, math.floor(y * scale + _HALF) - self._top


def paint_area(drawing: Drawing, background: Colour, scale: float, pixels: tuple[int, int, int, int]) -> pygame.Surface:
    """A rectangle of the drawing's pixels at this scale: left, top, width and height."""
    surface = pygame.Surface(pixels[2:], depth=32)
    surface.fill(background)
    painter = Painter(surface, scale, pixels[:2])
    painter.paint(drawing.shapes(painter.area, scale))
    return surface


def paint_strip(drawing: Drawing, background: Colour, scale: float, pixels: tuple[int, int, int, int]) -> bytearray:
    """As `paint_area`, in rows of red, green and blue bytes."""
    rows = bytearray(3 * pixels[2] * pixels[3])
    # A blit converts three times as fast as `image.tobytes`.
    pygame.image.frombuffer(rows, pixels[2:], "RGB").blit(paint_area(drawing, background, scale, pixels), (0, 0))
    return rows


def paint_fitted(
    drawing: Drawing, size: tuple[int, int], background: Colour
) -> tuple[pygame.Surface, Callable[[float, float], Point]]:
    """All of a drawing in the middle of a new surface, and a function from its pixels to the drawing's points."""
    width, height = max(size[0], 4), max(size[1], 4)
    bounds = drawing.bounds
    scale = min((width - 2) / max(bounds.width, 1), (height - 2) / max(bounds.height, 1))
    left, top = round(bounds.centre[0] * scale - width / 2), round(bounds.centre[1] * scale - height / 2)
    surface = paint_area(drawing, background, scale, (left, top, width, height))
    return surface, lambda x, y: ((x + left) / scale, (y + top) / scale)


@lru_cache(maxsize=2048)
def _lettered(
    text: str, size: int, longest: int, colour: Colour, bold: bool, upright: bool
) -> tuple[pygame.Surface, tuple[int, int]]:
    """A label's image, and the pixel of it that goes on the label's point."""
    image, (baseline, capitals) = render_text(text, face(bold), size, colour), ascent_and_cap_height(face(bold), size)
    if image.get_width() > longest:
        image = pygame.transform.smoothscale(image, (longest, image.get_height()))
    along, down = image.get_width() // 2, baseline - capitals // 2
    return (pygame.transform.rotate(image, 90), (down, along)) if upright else (image, (along, down))
