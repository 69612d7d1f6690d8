"""A plan in the load list. Running it would take too long there, so it gets a blueprint of its own colour and name."""

import zlib

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, inset
from game.ui.drawing.theme import Style, mix


def draw_blueprint(canvas: Canvas, rect: Rect, title: str) -> None:
    paper = pygame.Color.from_hsla(zlib.crc32(title.encode(errors="replace")) % 360, 45, 28, 100)
    canvas.fill(rect, (paper.r, paper.g, paper.b))
    rule = mix((paper.r, paper.g, paper.b), "#ffffff", 0.16)
    for offset in range(8, int(rect.w), 8):
        canvas.fill(Rect(rect.x + offset, rect.y, 1, rect.h), rule)
        canvas.fill(Rect(rect.x, rect.y + offset, rect.w, 1), rule)
    canvas.box(inset(rect, 5), None, 2, "#ffffff", 1)
    canvas.text(title[:3].capitalize(), rect, Style("heavy", 18), "#ffffff", "centre")
