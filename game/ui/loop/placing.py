"""Where the window opens: where it was left, or in the middle of the screen, and clear of the task bar either way."""

import ctypes
import sys
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.core.reading.documents import Node
from game.core.running.launch import LARGEST_WINDOW, SMALLEST_WINDOW
from game.core.saving.stores import Facts, Store

TITLE_BAR = 32
"""The system draws it above the size and place that we ask for."""
SHARE_OF_SCREEN = 0.8
_FARTHEST = 100_000


class Placing(NamedTuple):
    """In the window system's points, of which a screen at 150% has two for every three pixels."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False


def first_placing(size: tuple[int, int] | None, usual: tuple[int, int]) -> Placing:
    """A `size` that was asked for is kept, whether or not it fits."""
    rooms = [pygame.Rect(x, y + TITLE_BAR, w, h - TITLE_BAR) for x, y, w, h in _usable_bounds()]
    if size is None and (last := _STORE.read()):
        return fitted(Placing(**last), rooms)
    room = rooms[0]
    zoom = max(1, SHARE_OF_SCREEN * min(room.w / usual[0], room.h / usual[1]))
    width, height = size or (min(room.w, round(usual[0] * zoom)), min(room.h, round(usual[1] * zoom)))
    return Placing(room.x + max(0, room.w - width) // 2, room.y + max(0, room.h - height) // 2, width, height)


def fitted(placing: Placing, rooms: Sequence[pygame.Rect]) -> Placing:
    """Wholly on the screen that shows most of it, since screens are unplugged and scaled between launches."""
    window = pygame.Rect(placing[:4])
    room = max(rooms, key=lambda room: room.clip(window).w * room.clip(window).h)
    window.w = min(room.w, max(window.w, SMALLEST_WINDOW[0]))
    window.h = min(room.h, max(window.h, SMALLEST_WINDOW[1]))
    window.clamp_ip(room)
    return Placing(window.x, window.y, window.w, window.h, placing.maximised)


def remember(placing: Placing) -> None:
    _STORE.update(lambda facts: facts.update(placing._asdict()))


def _usable_bounds() -> list[tuple[int, ...]]:
    """Each screen less its task bar or dock. pygame does not wrap this call, and its sizes are pixels on Windows."""
    # Without a suffix the name finds the SDL that is running. With one, a bundle would load a second copy.
    sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.display.__file__)
    screens = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        sdl.SDL_GetDisplayUsableBounds(index, bounds)
        screens.append(tuple(bounds))
    return screens


def _parse(document: Node) -> Facts:
    place = {name: document[name].integer(-_FARTHEST, _FARTHEST) for name in ("x", "y")}
    size = {name: document[name].integer(1, 4 * max(LARGEST_WINDOW)) for name in ("width", "height")}
    return {**place, **size, "maximised": document["maximised"].boolean()}


_STORE = Store("window", parse=_parse)
