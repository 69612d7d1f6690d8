"""The pointer and the keyboard as widgets see them.

A chord is a string such as "z", "mod+shift+z", "enter", "page up" or "f1". `mod` is Command on macOS, else Ctrl.
"""

import sys
from typing import NamedTuple

import pygame

from game.ui.drawing.geometry import Point

LEFT, MIDDLE, RIGHT = 1, 2, 3
ON_MAC = sys.platform == "darwin"
REDO = ("mod+shift+z",) if ON_MAC else ("mod+y", "mod+shift+z")
UNDO = ("mod+z",)

SIGNS = frozenset("?/+-=[]<>.,0123456789")
"""Chords that go by the character typed, whichever keys the layout needs for it."""
_OTHER_NAMES = {"return": "enter", "equals": "="}
_LABELS = {
    "mod": "Cmd" if ON_MAC else "Ctrl",
    "alt": "Option" if ON_MAC else "Alt",
    "escape": "Esc",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


class Pointer(NamedTuple):
    position: Point
    button: int = 0
    clicks: int = 0
    """2 for the second press of a double click."""
    shift: bool = False
    mod: bool = False
    trackpad: bool = False
    """Whether the scrolling comes from two fingers, not from a wheel's notches."""


def pointer_at(position: Point, modifiers: int, button: int = 0, clicks: int = 0) -> Pointer:
    return Pointer(position, button, clicks, bool(modifiers & pygame.KMOD_SHIFT), _has_mod(modifiers))


def chord_of(event: pygame.Event) -> str:
    name = pygame.key.name(event.key).lower()
    if len(name) == 3 and name[0] == "[":  # the keypad
        name = name[1]
    scancode = getattr(event, "scancode", 0)
    if event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        # Letter shortcuts go by position on layouts without Latin letters.
        name = chr(ord("a") + scancode - pygame.KSCAN_A)
    held = (
        ("mod", _has_mod(event.mod)),
        ("alt", event.mod & pygame.KMOD_ALT),
        ("shift", event.mod & pygame.KMOD_SHIFT),
    )
    typed = getattr(event, "unicode", "")
    # AltGr may come as Ctrl and Alt, but then the key types something other than its name.
    if typed in SIGNS and (typed != name or not (_has_mod(event.mod) or event.mod & pygame.KMOD_ALT)):
        return str(typed)
    return "+".join([*(modifier for modifier, down in held if down), _OTHER_NAMES.get(name, name)])


def chord_label(chord: str) -> str:
    """ "mod+z" as the platform writes it."""
    modifiers, _, key = chord[:-1].rpartition("+")
    parts = [*filter(None, modifiers.split("+")), key + chord[-1]]
    return "+".join(_LABELS.get(part, part.title()) for part in parts)


def _has_mod(modifiers: int) -> bool:
    return bool(modifiers & (pygame.KMOD_GUI if ON_MAC else pygame.KMOD_CTRL))
