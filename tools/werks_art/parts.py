"""The parts that locomotives are built from. Engines face right and stand on y = RAIL."""

from collections.abc import Sequence

from tools.svg import circle, line, path
from tools.werks_art.inks import (
    BRASS,
    GLASS,
    INK,
    IRON,
    SIGNAL,
    STEEL,
    WOOD,
    block,
    dark,
    frame,
    light,
    polar,
    ring,
    rod,
    through,
)

RAIL = 100
CRANK_ANGLE = 55


def wheel(x: float, radius: float, paint: str) -> str:
    y = RAIL - radius
    count = 8 if radius < 11 else 12 if radius < 19 else 16
    spokes = "".join(through([(x, y), polar(x, y, radius - 2, 10 + 360 * n / count)]) for n in range(count))
    return (
        circle(x, y, radius, INK)
        + line(spokes, paint, 1.3)
        + ring(x, y, radius - 2.6, paint, 2)
        + ring(x, y, radius - 1.1, STEEL, 0.9)
        + circle(x, y, max(2.4, radius * 0.22), paint)
        + circle(x, y, max(1.2, radius * 0.1), light(BRASS))
    )


def wheels(axles: Sequence[float], radius: float, paint: str) -> str:
    return "".join(wheel(x, radius, paint) for x in axles)


def drivers(axles: Sequence[float], radius: float, paint: str, piston: tuple[float, float] | None = None) -> str:
    """Coupled wheels with balance weights and rods; `piston` is where the connecting rod starts."""
    y = RAIL - radius
    parts = [wheels(axles, radius, paint)]
    for x in axles:
        (ax, ay), (bx, by) = (polar(x, y, radius - 3, CRANK_ANGLE + turn) for turn in (132, 228))
        parts.append(path(f"M{ax:.1f} {ay:.1f}A{radius - 3} {radius - 3} 0 0 1 {bx:.1f} {by:.1f}Z", paint))
    pins = [polar(x, y, radius * 0.42, CRANK_ANGLE) for x in axles]
    rods = through(pins) + (through([pins[(len(pins) - 1) // 2], piston]) if piston else "")
    parts += [line(rods, INK, 3.8), line(rods, STEEL, 2.3)]
    parts += [circle(*pin, 2.7, STEEL) + circle(*pin, 1.2, dark(BRASS)) for pin in pins]
    return "".join(parts)


def barrel(left: float, right: float, top: float, bottom: float, paint: str, radius: float = 0) -> str:
    """A cylinder on its side, shaded in flat bands as a lithograph would be."""
    width, height = right - left, bottom - top
    return (
        block(left, top, width, height, paint, radius)
        + block(left + radius / 2, top + height * 0.13, width - radius, height * 0.15, light(paint, 0.34))
        + block(left, top + height * 0.66, width, height * 0.34, dark(paint, 0.3), radius / 2)
    )


def boiler(left: float, right: float, top: float, bottom: float, paint: str, bands: int = 4) -> str:
    hoops = (block(left + (right - left) * n / bands - 1.6, top, 1.6, bottom - top, BRASS) for n in range(1, bands + 1))
    return barrel(left, right, top, bottom, paint) + "".join(hoops)


def handrail(left: float, right: float, y: float) -> str:
    return rod(left, y, right, y, STEEL, 0.9)


def smokebox(left: float, right: float, top: float, bottom: float) -> str:
    middle = (top + bottom) / 2
    return (
        path(f"M{right - 1} {top + 2}Q{right + 9} {middle} {right - 1} {bottom - 2}Z", INK)
        + rod(right + 3, middle, right + 6.5, middle, STEEL, 1.4)
        + barrel(left, right, top - 1, bottom + 1, IRON, 1.5)
    )


def chimney(x: float, top: float, base: float, width: float, cap: str = BRASS) -> str:
    half = width / 2
    return (
        path(f"M{x - half} {top}H{x + half}V{base - 5}q0 5 3 5H{x - half - 3}q3 0 3 -5Z", INK)
        + block(x - half * 0.55, top, width * 0.2, base - top - 2, light(IRON, 0.15))
        + path(f"M{x - half - 3} {top}h{width + 6}v2q-3 1 -3 4h{-width}q0 -3 -3 -4Z", cap)
    )


def dome(x: float, top: float, base: float, width: float, paint: str = BRASS) -> str:
    half = width / 2
    shoulder = min(top + half, base - 3)
    left_half = f"M{x - half - 3} {base}Q{x - half} {base} {x - half} {base - 3}V{shoulder}Q{x - half} {top} {x} {top}"
    right_half = f"Q{x + half} {top} {x + half} {shoulder}V{base - 3}Q{x + half} {base} {x + half + 3} {base}"
    return (
        path(f"{left_half}{right_half}Z", paint)
        + path(f"M{x} {top}{right_half}H{x + half * 0.4}V{shoulder}Q{x + half * 0.4} {top + 1} {x} {top}Z", dark(paint))
        + rod(x - half * 0.45, (top + shoulder) / 2 + 1.5, x - half * 0.45, base - 3, light(paint, 0.6), 1.5)
    )


def whistle(x: float, top: float, base: float) -> str:
    return rod(x, top, x, base, dark(BRASS), 1.2) + block(x - 1.6, top, 3.2, 5, BRASS, 1.2)


def panel(left: float, right: float, top: float, bottom: float, paint: str) -> str:
    """A flat painted side with a brass line round it."""
    width, height = right - left, bottom - top
    return (
        block(left, top, width, height, paint, 1.5)
        + block(left, bottom - height * 0.2, width, height * 0.2, dark(paint, 0.22))
        + frame(left + 3, top + 3, width - 6, height - 6, light(BRASS), 0.9, 2.5)
    )


def cab(left: float, right: float, top: float, bottom: float, paint: str, windows: int = 1) -> str:
    waist = top + (bottom - top) * 0.48
    pitch = (right - left - 4) / windows
    panes = [(left + 3.5 + pitch * n, top + 6, pitch - 3, waist - top - 8) for n in range(windows)]
    return (
        block(left, top + 2, right - left, bottom - top - 2, paint)
        + "".join(block(*pane, GLASS, 2.5) + frame(*pane, dark(paint, 0.5), 1, 2.5) for pane in panes)
        + panel(left, right, waist, bottom, paint)
        + path(f"M{left - 6} {top + 4}q0 -4 8 -4H{right - 3}q6 0 6 4Z", INK)
    )


def cylinder(x: float, y: float, width: float, height: float, paint: str) -> str:
    """A steam cylinder whose piston rod leaves to the left at height `y`."""
    top = y - height / 2
    ends = "".join(block(end, top - 0.5, 2.2, height + 1, BRASS, 0.8) for end in (x - 1, x + width - 1.2))
    return rod(x - 11, y, x, y, STEEL, 2) + barrel(x, x + width, top, top + height, paint, 2) + ends


def footplate(left: float, right: float, y: float, paint: str = SIGNAL) -> str:
    return block(left, y, right - left, 3.4, paint) + block(left, y - 0.6, right - left, 1.4, INK)


def chassis(left: float, right: float, top: float, bottom: float = 88) -> str:
    return block(left, top, right - left, bottom - top, INK)


def buffer(x: float, y: float) -> str:
    return block(x, y, 7, 3, IRON) + block(x + 6, y - 2.5, 2, 8, INK, 1) + block(x - 3, y - 4, 4, 11, SIGNAL, 0.8)


def cowcatcher(x: float, top: float, reach: float) -> str:
    bars = "".join(through([(x + n, top + 1), (x + reach * (n + 1) / 5, 96)]) for n in range(5))
    return (
        path(through([(x - 1, top), (x + 4, top), (x + reach, 96), (x - 1, 96)]), INK)
        + line(bars, SIGNAL, 1.6)
        + rod(x - 1, 96.5, x + reach + 1, 96.5, SIGNAL, 2.4)
    )


def lamp(x: float, y: float, size: float, paint: str = INK) -> str:
    return (
        block(x, y, size, size, paint, 1.2)
        + block(x + size * 0.3, y - size * 0.25, size * 0.4, size * 0.3, BRASS)
        + block(x + size - 1, y + size * 0.1, 2.6, size * 0.8, light(BRASS), 1.2)
        + circle(x + size * 0.45, y + size / 2, size * 0.24, GLASS)
    )


def splasher(x: float, radius: float, y: float, paint: str) -> str:
    """The guard over the part of a wheel that rises above a footplate at `y`."""
    outer = radius + 3
    half = (outer**2 - (RAIL - radius - y) ** 2) ** 0.5
    arc = f"M{x - half:.1f} {y}A{outer} {outer} 0 0 1 {x + half:.1f} {y}"
    return path(arc + "Z", paint) + line(arc, BRASS, 1.6)


def coal(left: float, right: float, base: float) -> str:
    lumps = int((right - left) / 5)
    heights = [2 + 20 * (n / lumps) * (1 - n / lumps) + 1.6 * (n % 2) for n in range(lumps + 1)]
    crest = [(left + (right - left) * n / lumps, base - height) for n, height in enumerate(heights)]
    return path(through([(left - 2, base + 1), *crest, (right + 2, base + 1)]), INK)


def logs(left: float, right: float, base: float) -> str:
    ends = [(x, base - 2 - 5 * row) for row in range(2) for x in range(int(left) + 3 * row, int(right) - 3 * row, 6)]
    return "".join(circle(x, y, 3.2, dark(WOOD)) + circle(x, y, 2.1, light(WOOD, 0.45)) for x, y in ends)


def tender(left: float, right: float, top: float, paint: str, axles: Sequence[float], radius: float) -> str:
    floor = RAIL - 2 * radius - 1
    return (
        rod(right, floor + 3, right + 10, floor + 3, INK, 2.5)
        + chassis(left + 2, right - 2, floor, RAIL - radius)
        + wheels(axles, radius, paint)
        + panel(left, right, top, floor, paint)
        + block(left - 2, top - 2, right - left + 4, 3.2, dark(paint, 0.45), 1.2)
        + footplate(left - 2, right + 2, floor)
    )


def steam(x: float, y: float, length: float) -> str:
    """A plume that leaves a chimney at (x, y) and drifts back over the train."""
    puffs = []
    for n in range(int(length / 8)):
        along = n * 8 / length
        size = 3 + 22 * along * (1 - along) ** 0.8 + (n % 3) * 0.9
        height = y - 3 - min(y - 13, n * 4) + (n % 2) * 2.5
        puffs.append((x - 3 - n * 8, max(size + 0.5, height), size))
    return "".join(circle(px, py + 1.5, size, "#c9c0ab") for px, py, size in puffs) + "".join(
        circle(px, py, size - 0.4, "#fffdf5") for px, py, size in puffs
    )
