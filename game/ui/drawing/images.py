"""Makes smooth images at exact pixel sizes, and remembers them within a memory budget."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache

import pygame
from pygame import Surface

from game.core.reading.text import MIB
from game.core.saving.paths import asset_path
from game.ui.drawing.theme import Colour, rgba

Size = tuple[int, int]


class ImageCache:
    """Forgets the images that were used longest ago."""

    def __init__(self) -> None:
        self.budget = 64 * MIB
        self._used = 0
        self._images: OrderedDict[Hashable, tuple[Hashable, Surface]] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface], version: Hashable = None) -> Surface:
        """The image under `key`, made again when `version` differs from last time."""
        found = self._images.get(key)
        if found is not None and found[0] == version:
            self._images.move_to_end(key)
            return found[1]
        image = make()
        self._forget(key)
        self._images[key] = version, image
        self._used += _cost(image)
        while self._used > self.budget and len(self._images) > 1:
            self._forget(next(iter(self._images)))
        return image

    def _forget(self, key: Hashable) -> None:
        if key in self._images:
            self._used -= _cost(self._images.pop(key)[1])


def _cost(image: Surface) -> int:
    return image.width * image.height * 4 + 1024


images = ImageCache()


def blank(size: Size, *, opaque: bool = False) -> Surface:
    """A surface in the window's pixel order, for which pygame has its fast blitters."""
    return Surface((max(1, size[0]), max(1, size[1])), 0 if opaque else pygame.SRCALPHA, 32)


def svg_image(svg: str, size: Size) -> Surface:
    """`svg` stretched to exactly `size`."""
    size = max(1, size[0]), max(1, size[1])
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    if drawn.size != size:
        growth = max(size[0] / max(1, drawn.width), size[1] / max(1, drawn.height))
        if growth > 1.05:
            larger = min(8192, round(size[0] * growth)), min(8192, round(size[1] * growth))
            drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), larger)
        drawn = pygame.transform.smoothscale(drawn, size)
    return _in_window_order(drawn)


def asset_image(name: str, size: Size, colour: Colour | None = None) -> Surface:
    """A file in `assets/` at `size`. In an SVG, `colour` takes the place of `currentColor`."""

    def make() -> Surface:
        if not name.endswith(".svg"):
            return pygame.transform.smoothscale(_bitmap(name), size)
        paint = "#{:02x}{:02x}{:02x}".format(*rgba(colour or "#000000"))
        return svg_image(_svg_text(name).replace("currentColor", paint), size)

    return images.get(("asset", name, size, colour), make)


@cache
def natural_size(name: str) -> Size:
    if not name.endswith(".svg"):
        return _bitmap(name).size
    # Loading only the opening tag gives the size without drawing anything.
    text = _svg_text(name)
    opening = text[: text.index(">", text.index("<svg")) + 1]
    return pygame.image.load(io.BytesIO(f"{opening}</svg>".encode()), "size.svg").size


def rounded_image(size: Size, radius: int, fill: Colour | None, border: Colour | None, thickness: int) -> Surface:
    def make() -> Surface:
        width, height = min(size[0], 2 * (radius + thickness) + 3), min(size[1], 2 * (radius + thickness) + 3)
        shapes = f'<rect width="{width}" height="{height}" rx="{radius}" {_paint("fill", fill)}/>'
        if border:
            half = thickness / 2
            box = f'x="{half}" y="{half}" width="{width - thickness}" height="{height - thickness}"'
            stroke = f'{_paint("stroke", border)} stroke-width="{thickness}"'
            shapes += f'<rect {box} rx="{max(0.0, radius - half)}" fill="none" {stroke}/>'
        return _stretch_middle(
            svg_image(f'<svg width="{width}" height="{height}">{shapes}</svg>', (width, height)), size
        )

    return images.get(("rounded", size, radius, fill, border, thickness), make)


def shadow_image(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    """The soft shadow of a rounded rectangle; larger than it by `blur` on every side."""

    def make_corners() -> Surface:
        image = blank((core[0] + 2 * blur, core[1] + 2 * blur))
        image.fill((*rgba(colour)[:3], 0))
        pygame.draw.rect(image, colour, (blur, blur, *core), border_radius=radius)
        for _ in range(2):
            image = pygame.transform.box_blur(image, max(1, blur // 2))
        return image

    def make() -> Surface:
        corners = images.get(("shadow corners", core, radius, blur, colour), make_corners)
        return _stretch_middle(corners, (size[0] + 2 * blur, size[1] + 2 * blur))

    core = min(size[0], 2 * (radius + blur) + 3), min(size[1], 2 * (radius + blur) + 3)
    return images.get(("shadow", size, radius, blur, colour), make)


def gradient_image(size: Size, top: Colour, bottom: Colour) -> Surface:
    def make() -> Surface:
        strip, first, last = blank((1, size[1])), pygame.Color(top), pygame.Color(bottom)
        for y in range(strip.height):
            strip.set_at((0, y), first.lerp(last, y / max(1, strip.height - 1)))
        return pygame.transform.scale(strip, size)

    return images.get(("gradient", size, top, bottom), make)


def _paint(attribute: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{attribute}="none"'
    red, green, blue, alpha = rgba(colour)
    return f'{attribute}="rgb({red},{green},{blue})" {attribute}-opacity="{alpha / 255:.4f}"'


def _stretch_middle(image: Surface, size: Size) -> Surface:
    """Grow an image by repeating its middle column and row, which keeps its corners sharp."""
    result = blank(size)
    for x, width, to_x, to_width in _thirds(image.width, size[0]):
        for y, height, to_y, to_height in _thirds(image.height, size[1]):
            if min(width, height, to_width, to_height) > 0:
                target = result.subsurface(to_x, to_y, to_width, to_height)
                if width == height == 1:
                    target.fill(image.get_at((x, y)))
                else:
                    pygame.transform.scale(image.subsurface(x, y, width, height), target.size, target)
    return result


def _thirds(length: int, to_length: int) -> list[tuple[int, int, int, int]]:
    before, after = length // 2, length - length // 2 - 1
    middle = before, 1, before, to_length - before - after
    return [(0, before, 0, before), middle, (before + 1, after, to_length - after, after)]


def _in_window_order(image: Surface) -> Surface:
    template = blank((1, 1), opaque=not image.get_masks()[3])
    if pygame.display.get_init():
        return image.convert(template)  # several times faster than a blit
    result = Surface(image.size, template.get_flags(), template)
    result.blit(image, (0, 0))
    return result


@cache
def _svg_text(name: str) -> str:
    return asset_path(name).read_text("utf-8")


def _bitmap(name: str) -> Surface:
    return images.get(("bitmap", name), lambda: _in_window_order(pygame.image.load(asset_path(name))))
