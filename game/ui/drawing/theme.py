"""The one look of the application: colours, type sizes and spacing."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.core.looks import light
from game.core.looks.fonts import Face

Colour = str | tuple[int, int, int] | tuple[int, int, int, int]
"""`#rrggbb`, `#rrggbbaa` or a tuple."""
Tone = Literal["info", "good", "warning", "danger"]

XS, S, M, L, XL = 4, 8, 16, 24, 40
RADIUS = 8
PANEL_RADIUS = 14
CONTROL_HEIGHT = 36
BAR_HEIGHT = 52


class Style(NamedTuple):
    face: Face
    size: float

    @property
    def line_height(self) -> float:
        return round(self.size * 1.4)


CAPTION = Style("regular", 12)
CAPTION_BOLD = Style("bold", 12)
BODY = Style("regular", 14)
BODY_BOLD = Style("bold", 14)
LEAD = Style("regular", 16)
HEADING = Style("bold", 18)
TITLE = Style("serif-bold", 24)
DISPLAY = Style("serif-bold", 40)
CODE = Style("mono", 13)


class Theme(NamedTuple):
    """Every text colour (ink, muted, accent and the tones) meets WCAG AA on every ground (page to accent_soft)."""

    dark: bool
    page: str
    surface: str
    sunken: str
    accent_soft: str
    line: str
    outline: str
    """The edge of a control, which must stand out more than a dividing line."""
    ink: str
    muted: str
    accent: str
    on_accent: str
    good: str
    warning: str
    danger: str

    def tone(self, tone: Tone) -> str:
        return {"info": self.accent, "good": self.good, "warning": self.warning, "danger": self.danger}[tone]


LIGHT = Theme(
    dark=False,
    page="#f3eee4",
    surface="#fffdf8",
    sunken="#e9e2d4",
    accent_soft="#dcebee",
    line="#d9d1c0",
    outline="#8d8677",
    ink="#20262e",
    muted="#585d66",
    accent="#125e75",
    on_accent="#ffffff",
    good="#1f6a3a",
    warning="#825200",
    danger="#ab2a22",
)
DARK = Theme(
    dark=True,
    page="#161a20",
    surface="#222831",
    sunken="#101318",
    accent_soft="#1d3a46",
    line="#363e4a",
    outline="#727c8b",
    ink="#eee9df",
    muted="#a9b0bb",
    accent="#72c7de",
    on_accent="#0c1c23",
    good="#7fd39a",
    warning="#f0bd5e",
    danger="#ff968b",
)


@lru_cache(maxsize=2048)
def rgba(colour: Colour) -> tuple[int, int, int, int]:
    red, green, blue, alpha = pygame.Color(colour)
    return red, green, blue, alpha


def mix(first: Colour, second: Colour, share: float) -> str:
    """`first`, moved `share` of the way towards `second`."""
    channels = (round(a + (b - a) * share) for a, b in zip(rgba(first), rgba(second), strict=True))
    return "#" + "".join(f"{max(0, min(channel, 255)):02x}" for channel in channels)


def faded(colour: Colour, opacity: float) -> str:
    return mix((*rgba(colour)[:3], 0), colour, opacity)


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG contrast ratio. Text needs 4.5."""
    return light.contrast(rgba(first), rgba(second))


def ink_on(ground: Colour) -> str:
    """Black or white, whichever reads better."""
    return max("#000000", "#ffffff", key=lambda ink: contrast(ink, ground))
