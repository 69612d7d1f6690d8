"""Dice, coins, counters and emblems, each on a 64-unit square."""

from tools.svg import Picture, circle, group, line, path
from tools.werks_art.inks import (
    BLUE,
    BRASS,
    GREEN,
    INK,
    RED,
    YELLOW,
    block,
    dark,
    frame,
    light,
    polar,
    ring,
    rod,
    through,
)

SIZE = 64
IVORY = "#fffcf2"
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die(face: int, body: str = IVORY) -> str:
    radius = 8.5 if face == 1 else 6
    pips = "".join(circle(17.5 + 14.5 * (place % 3), 15.5 + 14.5 * (place // 3), radius, INK) for place in PIPS[face])
    return (
        block(1, 0, 62, 64, dark(body, 0.72), 13)
        + block(3, 2, 58, 60, dark(body, 0.22), 11)
        + block(3, 2, 58, 55, body, 11)
        + pips
    )


def filled_order() -> str:
    """A die in the Customer Base, where its face no longer matters."""
    body = "#cdbf9f"
    return (
        block(1, 0, 62, 64, dark(body, 0.55), 13)
        + block(3, 2, 58, 56, body, 11)
        + line("M18 31L28 41L46 20", dark(body, 0.7), 7)
    )


def coin() -> str:
    spokes = "".join(through([(32, 31), polar(32, 31, 19, 22.5 + 45 * n)]) for n in range(8))
    return (
        circle(32, 32, 31, dark(BRASS, 0.55))
        + circle(32, 31, 28, light(BRASS, 0.25))
        + ring(32, 31, 20, dark(BRASS), 3.5)
        + line(spokes, dark(BRASS), 3)
        + circle(32, 31, 6.5, dark(BRASS))
        + line("M9 24A24 24 0 0 1 25 8", light(BRASS, 0.85), 3)
    )


def cog(ink: str, hole: str) -> str:
    corners = [(-15, 22), (-9, 30), (9, 30), (15, 22)]
    teeth = [polar(32, 32, reach, 45 * tooth + turn) for tooth in range(8) for turn, reach in corners]
    return path(through(teeth) + "Z", ink) + circle(32, 32, 10, hole)


def star(ink: str) -> str:
    return path(through(polar(32, 33, 9 if n % 2 else 22, 36 * n - 90) for n in range(10)) + "Z", ink)


def shrunk(picture: str, scale: float) -> str:
    margin = SIZE * (1 - scale) / 2
    return group(f"translate({margin:.1f} {margin:.1f}) scale({scale})", picture)


def player_emblems() -> list[str]:
    """Round company badges, in colours that no locomotive has."""
    crown = path("M14 42L11 20L23 29L32 14L41 29L53 20L50 42Z", IVORY) + block(14, 45, 36, 5, IVORY, 1.5)
    bell = path("M32 13Q45 14 45 30Q45 39 51 44H13Q19 39 19 30Q19 14 32 13Z", IVORY) + circle(32, 48, 4.5, IVORY)
    key = ring(23, 23, 8.5, IVORY, 5.5) + line("M29 29L47 47M40 40L35 45M47 47L42 52", IVORY, 5.5)
    anchor = ring(32, 15, 4, IVORY, 3.5) + line("M32 20V51M23 26H41M14 36Q17 51 32 51Q47 51 50 36", IVORY, 5)
    badges = (("#7a3e9d", crown), ("#0f7b83", star(IVORY)), ("#c2561a", bell), ("#3d4654", key), ("#b83570", anchor))
    return [
        circle(32, 32, 32, dark(BRASS, 0.15)) + circle(32, 32, 29, field) + shrunk(sign, 0.9) for field, sign in badges
    ]


def colour_emblems() -> dict[str, str]:
    """A shape and a sign for each locomotive colour, so that colour never speaks alone."""
    passenger = circle(32, 22, 9, IVORY) + path("M15 51Q15 34 32 34Q49 34 49 51Z", IVORY)
    bolt = path("M37 12L20 36H30L27 52L44 28H34Z", IVORY)
    weight = ring(32, 20, 6, INK, 4) + path("M21 26H43L50 50H14Z", INK)
    gem = path("M22 15H42L51 27L32 49L13 27Z", IVORY)
    return {
        "green": block(2, 2, 60, 60, GREEN, 14) + passenger,
        "red": path("M32 0L64 32L32 64L0 32Z", RED) + bolt,
        "yellow": path("M16 3H48L64 32L48 61H16L0 32Z", YELLOW) + weight,
        "blue": path("M4 2H60V34Q60 54 32 64Q4 54 4 34Z", BLUE) + gem,
    }


def card() -> str:
    return (
        block(9, 1, 46, 62, dark(BRASS, 0.6), 7)
        + block(12, 4, 40, 56, IVORY, 5)
        + frame(17, 9, 30, 46, BRASS, 2.5, 2)
        + ring(32, 32, 8, dark(BRASS, 0.5), 3.5)
        + rod(24, 44, 40, 44, dark(BRASS, 0.5), 3)
    )


def pictures() -> dict[str, str]:
    """The SVG of each piece, by file name."""
    drawings = {"coin": coin(), "unit": cog("#6b7685", IVORY), "card": card(), "die-filled": filled_order()}
    drawings |= {f"die-{face}": die(face) for face in PIPS}
    drawings |= {f"die-initial-{face}": die(face, light(BRASS, 0.4)) for face in PIPS}
    drawings |= {f"player-{number}": badge for number, badge in enumerate(player_emblems(), start=1)}
    drawings |= {f"colour-{name}": emblem for name, emblem in colour_emblems().items()}
    return {f"{name}.svg": Picture(SIZE, SIZE, [drawing]).document() for name, drawing in drawings.items()}
