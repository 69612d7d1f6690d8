"""The building and the town around it, by day and in the evening."""

import math
import random
from dataclasses import dataclass

from tools.svg import (
    Picture,
    circle,
    darker,
    ellipse,
    fade,
    halo,
    lighter,
    line,
    mix,
    path,
    polygon,
    rect,
)
from tools.warehouse_art.lorries import ORANGE, TEAL

LAMPLIGHT = "#ffd98a"


@dataclass(frozen=True)
class Light:
    name: str
    dusk: float

    def outside(self, colour: str) -> str:
        return mix(colour, "#191a38", self.dusk * 0.74)

    def inside(self, colour: str) -> str:
        return mix(colour, "#2c1c24", self.dusk * 0.62)


DAY = Light("day", 0)
EVENING = Light("evening", 1)


def heavens(light: Light) -> Picture:
    """Sun and clouds, or moon and stars, for the sky over one yard."""
    if not light.dusk:
        sun = [halo("sun", 120, 70, 70, "#fff6c9", 1), circle(120, 70, 23, "#fff3b8")]
        return Picture(220, 150, [*sun, cloud(light).at(20, 70, 0.9)])
    moon = [
        halo("moon", 120, 70, 70, "#cfd4ff", 0.4),
        path("M126 50a21 21 0 1 0 13 32a18 18 0 0 1 -13 -32Z", "#fbf1cf"),
    ]
    return Picture(220, 150, [*moon, cloud(light).at(0, 20)])


def cloud(light: Light) -> Picture:
    if light.dusk:
        chance = random.Random(4)
        spots = [(chance.uniform(3, 117), chance.uniform(3, 47), chance.uniform(0.5, 1.3)) for _ in range(7)]
        return Picture(120, 50, [circle(x, y, radius, "#f4efff", opacity=radius * 0.7) for x, y, radius in spots])
    outline = "M16 46a13 13 0 0 1 3 -25a21 21 0 0 1 39 -6a16 16 0 0 1 27 9a11.5 11.5 0 1 1 12 22Z"
    return Picture(120, 50, [path(outline, "#ffffff", opacity=0.88)])


def town(light: Light) -> Picture:
    """A strip of roofs and chimneys that repeats from side to side."""
    far, near = light.outside("#c3cfd6"), light.outside("#a3b3bd")
    pane = LAMPLIGHT if light.dusk else "#dbe6ea"
    panes = [(x, y) for x in (14, 26, 38, 150, 162, 174, 186, 250, 262) for y in (112, 128) if (x * 7 + y) % 5]
    leaves = light.outside("#7fae78")
    return Picture(
        300,
        190,
        [
            path("M-4 190V92h30V70h30v30h24V84l22 -16 22 16v16h18l3 -78h9l3 78h35V62h12V48l9 -18 9 18v14h10v34h34V80"
                 "h26v12h12v98Z", far),
            path("M-4 190V126h4V104l28 -20 28 20v22h16l3 -72h11l3 72h49v-24l22 -14v14l22 -14v14l22 -14v44h34v-28"
                 "h40v22h28v64Z", near),
            *(rect(x, y, 6, 9, pane, rx=1) for x, y in panes),
            *(circle(x, y, r, leaves) for x, y, r in ((104, 146, 20), (124, 152, 15), (218, 148, 18), (200, 156, 12))),
            rect(-4, 156, 308, 38, light.outside("#d8cdbb")),
            rect(-4, 153, 308, 4, light.outside("#efe6d6")),
            *(rect(x, 149, 9, 41, light.outside("#c7bba7")) for x in range(20, 300, 60)),
        ],
    )  # fmt: skip


def bricks(mortar: str, brick: str, variety: float) -> Picture:
    """A tile of brickwork that repeats in both directions."""
    chance = random.Random(7)
    parts = [rect(-2, -2, 148, 100, mortar)]
    for course in range(8):
        tones = [mix(brick, chance.choice([mortar, darker(brick, 0.2)]), chance.random() * variety) for _ in range(5)]
        shift = -14.4 * (course % 2)
        parts += [rect(shift + 28.8 * n + 0.7, course * 12 + 0.7, 27.4, 10.6, tones[n % 5], rx=1.2) for n in range(6)]
    return Picture(144, 96, parts)


def window(light: Light) -> Picture:
    frame, stone = light.inside("#4d5a60"), light.inside("#d9a883")
    glass = ("#a9d6ee", "#f3f6ea") if not light.dusk else ("#1d2048", "#58427a")
    voussoirs = [
        line(f"M{40 + 33 * math.cos(a):.1f} {40 - 33 * math.sin(a):.1f}l{6 * math.cos(a):.1f} {-6 * math.sin(a):.1f}",
             light.inside("#f1dfc2"), 1)
        for a in (math.pi * step / 11 for step in range(12))
    ]  # fmt: skip
    opening = "M8 112V40a32 32 0 0 1 64 0v72Z"
    return Picture(
        80,
        120,
        [
            path("M0.5 40a39.5 39.5 0 0 1 79 0Z", stone),
            *voussoirs,
            fade("glass", 8, 112, (glass[0], 1), (glass[1], 1)),
            path(opening, "url(#glass)"),
            path("M8 92 66 22l4 9L8 106ZM30 112l42 -52v8l-35 44Z", "#ffffff", opacity=0.06 if light.dusk else 0.4),
            line("M8 40h64M8 64h64M8 88h64M29 40v72M51 40v72M40 29V8M32 32 18 18M48 32l14 -14M29 40a11 11 0 0 1 22 0",
                 frame, 1.3),
            line(opening, frame, 2.8),
            rect(2, 112, 76, 6, light.inside("#f7ecd8"), rx=1.5),
            rect(4, 118, 72, 2, "#14121c", opacity=0.15),
        ],
    )  # fmt: skip


def lamp(light: Light) -> Picture:
    """A pendant lamp, hung from the top middle, with the light that it throws."""
    enamel = light.inside("#2f6f66")
    strength = 0.3 if light.dusk else 0.2
    cones = [path(f"M{110 - top} 44h{2 * top}L{110 + spread} 260H{110 - spread}Z", "url(#cone)")
             for top, spread in ((16, 110), (12, 84))]  # fmt: skip
    return Picture(
        220,
        260,
        [
            fade("cone", 44, 260, (LAMPLIGHT, strength), (LAMPLIGHT, strength * 0.35), (LAMPLIGHT, 0)),
            *cones,
            halo("bulb", 110, 46, 46, LAMPLIGHT, 0.75 if light.dusk else 0.4),
            line("M110 0v26", "#30323d", 1.4),
            circle(110, 44, 6, "#fff7d6"),
            rect(106, 22, 8, 8, darker(enamel, 0.3), rx=2),
            path("M91 44q2 -16 19 -16t19 16Z", enamel),
            line("M97 39q3 -6 9 -7.5", lighter(enamel, 0.35), 1.4),
            rect(89.5, 43, 41, 2.4, "#f6eedb", rx=1.2),
        ],
    )


def truss(light: Light) -> Picture:
    iron = light.inside("#55636b")
    return Picture(48, 22, [line("M0 2l24 18L48 2", iron, 2.2), rect(-1, 0, 50, 4, iron), rect(-1, 18, 50, 4, iron)])


def roof(light: Light) -> Picture:
    """One tooth of a north-light roof."""
    slate = light.outside("#59697a")
    glass = LAMPLIGHT if light.dusk else "#d8eef7"
    return Picture(
        120,
        44,
        [
            path("M0 44V36L96 4l24 32v8Z", light.outside("#b9694a")),
            line("M30 31h44M54 23h30M12 39h60", light.outside("#a3573c"), 1),
            path("M96 6l22 30h-13L92 9Z", glass),
            line("M99 21h8M103 29h10", slate, 1),
            line("M0 35.5 96 3.5l24 32", slate, 5),
            circle(86, 26, 6, glass, stroke=light.outside("#f1dfc2"), stroke_width=1.8),
            rect(-1, 37, 122, 7, darker(slate, 0.25)),
            rect(-1, 37, 122, 1.6, lighter(slate, 0.15)),
        ],
    )


def canopy(light: Light, paint: str) -> Picture:
    """A striped awning over the left-hand dock."""
    stripes = [
        path(f"M{24 + 12 * n} {12 - 1.5 * n}l12 -1.5L{15 * n + 15} 26v5a7.5 6 0 0 1 -15 0v-5Z",
             mix(tone, light.outside(tone), 0.5))
        for n, tone in enumerate([paint, "#fbf1dc"] * 4)
    ]  # fmt: skip
    stay = line("M119 66Q112 38 78 33", light.outside("#3d4650"), 2.4)
    return Picture(120, 68, [stay, *stripes, rect(0, 25, 120, 1.6, "#14121c", opacity=0.18)])


def hazard(light: Light) -> Picture:
    stripe = polygon([(0, 8), (8, 0), (16, 0), (8, 8)], light.inside("#30323d"))
    return Picture(16, 8, [rect(-1, 0, 18, 8, mix("#f5c13d", light.inside("#f5c13d"), 0.5)), stripe])


def clock(light: Light) -> Picture:
    hours = [(20 + 13.5 * math.sin(n * math.pi / 6), 20 - 13.5 * math.cos(n * math.pi / 6)) for n in range(12)]
    hands = "M20 20l-4 8M20 20V8.5" if light.dusk else "M20 20l-7 -4M20 20l10 -6"
    face = circle(20, 20, 18, mix("#fdf8ec", light.inside("#fdf8ec"), 0.4), stroke="#3d4650", stroke_width=3)
    ticks = [circle(x, y, 0.9, "#3d4650") for x, y in hours]
    return Picture(40, 40, [face, *ticks, line(hands, "#30323d", 1.8), circle(20, 20, 1.8, "#c9473c")])


def cat(light: Light) -> Picture:
    """The warehouse cat, asleep."""
    fur = mix("#e08a3c", light.inside("#e08a3c"), 0.4)
    dark = darker(fur, 0.3)
    return Picture(
        48,
        26,
        [
            path("M10 26q-2 -19 17 -19t18 19Z", fur),
            line("M24 8.5q2 3 1 6M31 8.5q2 3 0.5 6.5M37.5 11.5q1 3 -1 5.5", dark, 1.6),
            line("M44 22q2 2.4 -6 2.2H25", dark, 3.4),
            path("M3 16 3.5 6l6 4.5h4L19 6l1 10Z", fur),
            path("M5 9l3 2.5 -3 1.5ZM17.8 9l-3 2.5 3.2 1.5Z", "#f4c3b0"),
            ellipse(11.5, 18, 9.6, 7.8, fur, stroke=dark, stroke_width=0.4),
            ellipse(11.5, 22, 4.6, 3, "#fbf1dc"),
            line("M5.5 17.5q1.8 1.6 3.6 0M14 17.5q1.8 1.6 3.6 0", "#3b2208", 0.9),
            path("M10.3 20h2.4l-1.2 1.5Z", "#b5524a"),
        ],
    )


def plant(light: Light) -> Picture:
    tones = [light.inside(tone) for tone in ("#3f8f57", "#5aa868")]
    tips = ((3, 22), (33, 19), (9, 6), (28, 4), (18, 0))
    leaves = [path(f"M18 44Q{x - 9} {y + 16} {x} {y}Q{x + 9} {y + 14} 18 44Z", tones[n % 2])
              for n, (x, y) in enumerate(tips)]  # fmt: skip
    pot = light.inside("#c4663f")
    return Picture(36, 60, [*leaves, path("M9 44h18l-2.5 16h-13Z", pot), rect(7, 41, 22, 5, lighter(pot, 0.12), rx=1)])


def pictures() -> dict[str, Picture]:
    found: dict[str, Picture] = {}
    for light in (DAY, EVENING):
        parts = {
            draw.__name__: draw(light)
            for draw in (heavens, cloud, town, window, lamp, truss, roof, hazard, clock, cat, plant)
        }
        parts["wall"] = bricks(light.inside("#f3e3c6"), light.inside("#ecd3ab"), 0.55)
        parts["pier"] = bricks(light.outside("#dcb99a"), light.outside("#b9694a"), 0.4)
        parts["canopy-in"] = canopy(light, TEAL)
        parts["canopy-out"] = canopy(light, ORANGE).mirrored()
        found |= {f"{light.name}/{name}": picture for name, picture in parts.items()}
    return found
