"""Writes what has been drawn to a file."""

import time
from pathlib import Path

import pygame

from game.core.saving.files import replacing
from game.core.saving.paths import output_folder, unused_path
from game.ui.loop.app import App


def save_image(surface: pygame.Surface, path: Path) -> None:
    with replacing(path) as file:
        pygame.image.save(surface, file, "jpg" if path.suffix.lower() in (".jpg", ".jpeg") else "png")


def keep_screenshot(app: App, surface: pygame.Surface, name: str) -> None:
    """Save under `name` and the time in the output folder, and tell the user where."""
    path = unused_path(output_folder() / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}.png")
    save_image(surface, path)
    app.toast(f"Screenshot saved as {path}", "good")
