"""The system's clipboard, where there is one."""

from contextlib import suppress

import pygame


def copy(text: str) -> None:
    with suppress(pygame.error, ValueError):
        pygame.scrap.put_text(text)


def paste() -> str:
    with suppress(pygame.error, ValueError):
        return pygame.scrap.get_text()
    return ""
