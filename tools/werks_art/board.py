"""board.jpg: aged paper with a faint landscape. The game lays its rows over it from the board's data."""

import io
import random

import pygame
from PIL import Image, ImageChops, ImageFilter

from tools.svg import Picture
from tools.werks_art import poster
from tools.werks_art.inks import (
    PAPER,
)

SIZE = (1800, 1350)


def grain(cells: tuple[int, int], depth: int, seed: int) -> Image.Image:
    """Blotches that darken by up to `depth` levels; the fewer the cells, the broader the blotches."""
    noise = Image.frombytes("L", cells, random.Random(seed).randbytes(cells[0] * cells[1]))
    return noise.resize(SIZE, Image.Resampling.BICUBIC).point(lambda level: 255 - level * depth // 255).convert("RGB")


def landscape() -> Image.Image:
    """The poster's scenery as a sepia watermark."""
    parts = [poster.sky(), poster.hills(), poster.viaduct(), poster.foreground()]
    scenery = Picture(poster.WIDTH, poster.HEIGHT, parts).document()
    surface = pygame.image.load_sized_svg(io.BytesIO(scenery.encode()), SIZE)
    tones = Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB")).convert("L")
    return Image.composite(Image.new("RGB", SIZE, "#faf3df"), Image.new("RGB", SIZE, "#e6d8b6"), tones)


def picture() -> Image.Image:
    middle = Image.new("L", (90, 68), 0)
    middle.paste(255, (2, 2, 88, 66))
    vignette = middle.filter(ImageFilter.GaussianBlur(3)).resize(SIZE, Image.Resampling.BICUBIC)
    sheet = Image.blend(landscape(), Image.new("RGB", SIZE, PAPER), 0.15)
    sheet = Image.composite(sheet, Image.new("RGB", SIZE, "#e4d2a6"), vignette)
    for seed, (cells, depth) in enumerate((((16, 12), 4), ((240, 900), 4), ((900, 680), 5))):
        sheet = ImageChops.multiply(sheet, grain(cells, depth, seed))
    return sheet
