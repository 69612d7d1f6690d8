"""Paints the shapes of a picture on a pygame surface: the window's tiles and the strips of a PNG alike."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

import pygame

from game.planner.model.colours import Colour
from game.planner.picture.lettering import face
from game.planner.picture.shapes import Area, Disc, Drawing, Label, Point, Rect, Shape
from game.ui.drawing.lettering import ascent_and_cap_height, render_text

DASH = 5
THICKEST_LINE = 6
# Larger labels are few, and their images would take much memory.
LARGEST_TEXT_KEPT = 22
MASTER_TEXT = 36
LARGEST_SMOOTH_DISC = 80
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
        x_shift, y_shift, right_end, lower_end = self._left, self._top, self._width, self._height
        for shape in shapes:
            if type(shape) is Rect:
                x, y, width, height, fill, outline, line, dashed = shape
                left, right = floor(x * scale + _HALF) - x_shift, floor((x + width) * scale + _HALF) - x_shift
                top, bottom = floor(y * scale + _HALF) - y_shift, floor((y + height) * scale + _HALF) - y_shift
                thickness = 1 if line * scale < 1.5 else min(round(line * scale), THICKEST_LINE)
                if 0 <= left < right <= right_end and 0 <= top < bottom <= lower_end and not dashed:
                    pixels = (left, top, right - left, bottom - top)
                    if fill:
                        draw_rect(surface, fill, pixels)
                    if outline:
                        draw_rect(surface, outline, pixels, thickness)
                elif left <= right and top <= bottom:
                    self._awkward_rect(shape, (left, top, max(right, left + 1), max(bottom, top + 1)), thickness)
            elif type(shape) is Label:
                self._label(shape)
            elif type(shape) is Disc:
                self._disc(shape)

    def _awkward_rect(self, shape: Rect, edges: tuple[int, int, int, int], thickness: int) -> None:
        """One that is dashed, thinner than a pixel, or cut by the surface, of which pygame would outline the cut."""
        if edges[2] <= 0 or edges[3] <= 0 or edges[0] >= self._width or edges[1] >= self._height:
            return
        left, top = max(edges[0], -_FAR), max(edges[1], -_FAR)
        width, height = min(edges[2], self._width + _FAR) - left, min(edges[3], self._height + _FAR) - top
        if shape.fill:
            pygame.draw.rect(self._surface, shape.fill, (left, top, width, height))
        if shape.outline:
            across, down = min(thickness, width), min(thickness, height)
            sides = [pygame.Rect(left, y, width, down) for y in (top, top + height - down)]
            sides += [pygame.Rect(x, top, across, height) for x in (left, left + width - across)]
            for side in sides:
                for part in self._dashes(side, DASH * thickness) if shape.dashed else (side,):
                    pygame.draw.rect(self._surface, shape.outline, part)

    def _dashes(self, side: pygame.Rect, dash: int) -> Iterator[pygame.Rect]:
        """Counted from the origin of the whole picture, so that they run on evenly from tile to tile."""
        if side.width > side.height:
            for x in range(side.left - (side.left + self._left) % (2 * dash), side.right, 2 * dash):
                yield side.clip(x, side.top, dash, side.height)
        else:
            for y in range(side.top - (side.top + self._top) % (2 * dash), side.bottom, 2 * dash):
                yield side.clip(side.left, y, side.width, dash)

    def _disc(self, disc: Disc) -> None:
        x, y = self._pixel(disc.x, disc.y)
        radius = round(disc.radius * self._scale * 4) / 4
        if radius < 1 or max(-x, -y, x - self._width, y - self._height) > radius + 2:
            return
        if radius <= LARGEST_SMOOTH_DISC:
            image = _smooth_disc(radius, *disc[3:])
            self._surface.blit(image, (x - image.width // 2, y - image.height // 2))
        else:
            _draw_disc(self._surface, disc._replace(x=x, y=y, radius=radius))

    def _label(self, label: Label) -> None:
        x, y = self._pixel(label.x, label.y)
        size, length = label.size * self._scale, label.width * self._scale
        across, down = (size, length / 2 + 2) if label.upright else (length / 2 + 2, size)
        if size >= 3 and -across < x < self._width + across and -down < y < self._height + down:
            letter = _small_lettered if size <= LARGEST_TEXT_KEPT else _lettered
            image, (dx, dy) = letter(label.text, round(size), math.ceil(length) or 1, *label[5:])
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


def _draw_disc(surface: pygame.Surface, disc: Disc) -> None:
    """In pixels, with hard edges."""
    if disc.sweep >= 360:
        pygame.draw.circle(surface, disc.fill, disc[:2], disc.radius)
    else:
        steps = math.ceil(disc.sweep / 3)
        rim = (disc.rim(disc.start + disc.sweep * step / steps) for step in range(steps + 1))
        pygame.draw.polygon(surface, disc.fill, [disc[:2], *((round(x), round(y)) for x, y in rim)])


@lru_cache(maxsize=256)
def _smooth_disc(radius: float, fill: Colour, start: float, sweep: float) -> pygame.Surface:
    side = 2 * math.ceil(radius) + 2
    large = pygame.Surface((4 * side, 4 * side), pygame.SRCALPHA)
    large.fill((*fill, 0))
    _draw_disc(large, Disc(2 * side, 2 * side, 4 * radius, fill, start, sweep))
    return pygame.transform.smoothscale(large, (side, side))


def _lettered(
    text: str, size: int, length: int, colour: Colour, bold: bool, upright: bool
) -> tuple[pygame.Surface, tuple[int, int]]:
    """A label's image, and the pixel of it that goes on the label's point."""
    if size <= LARGEST_TEXT_KEPT:
        image, baseline, capitals = _shrunk(text, size, length, colour, bold)
    else:
        image = render_text(text, face(bold), size, colour)
        baseline, capitals = ascent_and_cap_height(face(bold), size)
        if image.width > length + 1:
            image = pygame.transform.smoothscale(image, (length + 1, image.height))
    along, down = image.width // 2, baseline - capitals // 2
    return (pygame.transform.rotate(image, 90), (down, along)) if upright else (image, (along, down))


def _shrunk(text: str, size: int, length: int, colour: Colour, bold: bool) -> tuple[pygame.Surface, int, int]:
    """Small text, with its baseline and the height of its capitals, both on whole pixels so that it stays crisp.

    It is shrunk from one large image for all sizes, which is quicker than setting it afresh at every zoom.
    """
    master = _master(text, colour, bold)
    ascent, master_capitals = ascent_and_cap_height(face(bold), MASTER_TEXT)
    # Rounded up more often than down, since squat letters are harder to read than tall ones.
    capitals = int(size * master_capitals / MASTER_TEXT + 0.7)
    step = master_capitals / capitals
    above, below = int(ascent / step), min(math.ceil(size * 0.3), int((master.height - ascent) / step))
    top, bottom = ascent - round(above * step), ascent + round(below * step)
    part = master.subsurface(0, top, master.width, bottom - top)
    return pygame.transform.smoothscale(part, (length, above + below)), above, capitals


@lru_cache(maxsize=768)
def _master(text: str, colour: Colour, bold: bool) -> pygame.Surface:
    return render_text(text, face(bold), MASTER_TEXT, colour)


_small_lettered = lru_cache(maxsize=3072)(_lettered)
