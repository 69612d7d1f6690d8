"""How bright sRGB colours are, and whether text in one can be read on another."""

from collections.abc import Sequence


def linear_light(channel: int) -> float:
    """From 0 to 1, for a channel from 0 to 255."""
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)


def channel_of(light: float) -> int:
    """The opposite of `linear_light`."""
    return round(255 * (light * 12.92 if light <= 0.0031308 else 1.055 * float(light ** (1 / 2.4)) - 0.055))


def contrast(first: Sequence[int], second: Sequence[int]) -> float:
    """The WCAG contrast ratio, from 1 to 21. Text needs 4.5."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Sequence[int]) -> float:
    red, green, blue = map(linear_light, colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
