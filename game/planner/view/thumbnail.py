"""A plan in the load list. Running it would take too long there, so its save keeps a small picture of a run."""

import base64
import zlib

import pygame

from game.core.saving.saves import Save
from game.planner.picture.paint import Painter
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Label, enclosing
from game.planner.picture.site import Run
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, inset
from game.ui.drawing.theme import Style, mix

NOTE = "thumbnail"
SIZE = WIDTH, HEIGHT = 176, 100
BYTES = 3 * WIDTH * HEIGHT
MARGIN = 5


def thumbnail_of(picture: Picture, run: Run) -> str:
    """The run at its full height, from its left end if it is too long. Pixels of RGB, deflated, in base 64."""
    area = enclosing(bay.area for bay in run.bays)
    scale = (HEIGHT - 2 * MARGIN) / max(area.height, 1)
    left = area.x * scale - max(MARGIN, (WIDTH - area.width * scale) / 2)
    surface = pygame.Surface(SIZE, depth=32)
    surface.fill(picture.background)
    painter = Painter(surface, scale, (round(left), round(area.y * scale - MARGIN)))
    painter.paint(shape for shape in picture.shapes(painter.area, scale) if not isinstance(shape, Label))
    return base64.b64encode(zlib.compress(pygame.image.tobytes(surface, "RGB"))).decode()


def draw_thumbnail(canvas: Canvas, rect: Rect, save: Save) -> None:
    try:
        pixels = zlib.decompressobj().decompress(base64.b64decode(str(save.notes.get(NOTE, ""))), BYTES)
        image = pygame.image.frombytes(pixels, SIZE, "RGB")
    except (ValueError, zlib.error):
        _draw_blueprint(canvas, rect, save.title)
    else:
        canvas.image(pygame.transform.smoothscale(image, canvas.pixels(rect).size), rect.center)


def _draw_blueprint(canvas: Canvas, rect: Rect, title: str) -> None:
    """For a save with no picture: a colour and a name of its own."""
    paper = pygame.Color.from_hsla(zlib.crc32(title.encode(errors="replace")) % 360, 45, 28, 100)
    canvas.fill(rect, (paper.r, paper.g, paper.b))
    rule = mix((paper.r, paper.g, paper.b), "#ffffff", 0.16)
    for offset in range(8, int(rect.w), 8):
        canvas.fill(Rect(rect.x + offset, rect.y, 1, rect.h), rule)
        canvas.fill(Rect(rect.x, rect.y + offset, rect.w, 1), rule)
    canvas.box(inset(rect, 5), None, 2, "#ffffff", 1)
    canvas.text(title[:3].capitalize(), rect, Style("heavy", 18), "#ffffff", "centre")
