"""Draws each scene's poster.svg as the poster.jpg that the menu shows at everyday sizes. Run after changing one."""

import pygame
from PIL import Image

from game.core.saving.paths import asset_path
from game.menu.places import PLACES, PREVIEW_SIZE, Place
from game.ui.drawing.images import asset_image


def draw(place: Place) -> Image.Image:
    poster = asset_image(f"{place.kind}/poster.svg", PREVIEW_SIZE)
    return Image.frombytes("RGB", PREVIEW_SIZE, pygame.image.tobytes(poster, "RGB"))


if __name__ == "__main__":
    for place in PLACES:
        draw(place).save(asset_path(place.kind, "poster.jpg"), quality=92, subsampling=0)
