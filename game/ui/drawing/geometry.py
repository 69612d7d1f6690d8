"""Rectangles in logical units, and ways to divide them. Nothing here changes its argument."""

from collections.abc import Sequence

from pygame import FRect as Rect

__all__ = [
    "Point",
    "Rect",
    "centred",
    "clamp",
    "columns",
    "cut_bottom",
    "cut_left",
    "cut_right",
    "cut_top",
    "inset",
    "rows",
]

Point = tuple[float, float]


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def inset(rect: Rect, horizontal: float, vertical: float | None = None) -> Rect:
    return rect.inflate(-2 * horizontal, -2 * (horizontal if vertical is None else vertical))


def centred(within: Rect, width: float, height: float) -> Rect:
    return Rect(within.centerx - width / 2, within.centery - height / 2, width, height)


def cut_top(rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    """The strip, and what is left after the gap."""
    return Rect(rect.x, rect.y, rect.w, height), Rect(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)


def cut_bottom(rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    return Rect(rect.x, rect.bottom - height, rect.w, height), Rect(rect.x, rect.y, rect.w, rect.h - height - gap)


def cut_left(rect: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    return Rect(rect.x, rect.y, width, rect.h), Rect(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)


def cut_right(rect: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    return Rect(rect.right - width, rect.y, width, rect.h), Rect(rect.x, rect.y, rect.w - width - gap, rect.h)


def columns(rect: Rect, shares: int | Sequence[float], gap: float = 0) -> list[Rect]:
    """That many equal columns, or columns in those proportions."""
    return [Rect(x, rect.y, width, rect.h) for x, width in _spans(rect.x, rect.w, shares, gap)]


def rows(rect: Rect, shares: int | Sequence[float], gap: float = 0) -> list[Rect]:
    return [Rect(rect.x, y, rect.w, height) for y, height in _spans(rect.y, rect.h, shares, gap)]


def _spans(start: float, length: float, shares: int | Sequence[float], gap: float) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    spans = []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans
