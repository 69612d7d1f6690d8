"""The poster on the title menu: an express crossing a viaduct at sunrise."""

from tools.svg import Picture, circle, group, path
from tools.werks_art import locomotives
from tools.werks_art.inks import (
    INK,
    RED,
    block,
    dark,
    light,
    polar,
    through,
)

WIDTH, HEIGHT = 800, 600
SUN = (470, 290)
DECK = 372
STONE = "#b9744a"


def sky() -> str:
    rays = (
        through([SUN, polar(*SUN, 900, angle), polar(*SUN, 900, angle + 7.5)]) + "Z" for angle in range(165, 375, 15)
    )
    return (
        block(0, 0, WIDTH, HEIGHT, "#f0c373")
        + path("".join(rays), "#f5d48f")
        + circle(*SUN, 172, "#f9e2a8")
        + circle(*SUN, 140, "#fdf1cf")
    )


def hills() -> str:
    return (
        path("M0 300L70 240L120 275L190 225L300 330L420 350L560 320L660 235L715 275L760 250L800 280V600H0Z", "#d9a077")
        + path("M0 400Q140 340 300 420T560 410T800 370V600H0Z", "#6f9a8a")
        + path("M0 470Q180 430 380 490T800 455V600H0Z", "#3f7468")
        + path("M410 468Q330 510 420 535T330 600H560Q600 545 480 522T440 470Z", "#f5dfa6")
    )


def viaduct() -> str:
    starts = range(-42, WIDTH, 150)
    arches = "".join(f"H{x + 14}L{x + 18} 470A57 57 0 0 1 {x + 132} 470L{x + 136} 600" for x in starts)
    shadows = "".join(
        f"M{x + 14} 600L{x + 18} 470A57 57 0 0 1 {x + 90} 415Q{x + 32} 418 {x + 30} 474V600Z" for x in starts
    )
    return (
        path(f"M-60 600{arches}H900V{DECK}H-60Z", STONE)
        + path(shadows, dark(STONE, 0.42))
        + block(0, DECK, WIDTH, 15, light(STONE, 0.35))
        + block(0, DECK + 15, WIDTH, 5, dark(STONE))
        + "".join(block(x, DECK + 20, 9, 7, dark(STONE)) for x in range(4, WIDTH, 25))
        + block(0, DECK - 4, WIDTH, 5, INK)
    )


def plume() -> str:
    puffs = [
        (596 - n * 27 - n * n * 0.6, 212 - 92 * (1 - 0.78**n) + n % 2 * 12, 11 + n * 3.4 + n % 3 * 5) for n in range(18)
    ]
    return "".join(circle(x + 3, y + 8, size, "#dcb48a") for x, y, size in puffs) + "".join(
        circle(x, y, size, "#fffaf0") for x, y, size in puffs
    )


def train() -> str:
    _small_plume, *engine = locomotives.ten_wheeler(RED)
    coach = (
        block(-150, 26, 158, 54, dark(RED), 4) + block(-150, 34, 158, 22, "#f4ead2") + block(-152, 20, 162, 8, INK, 4)
    )
    windows = "".join(block(x, 37, 11, 15, "#56707a", 2) for x in range(-140, 0, 17))
    bogie = block(-150, 80, 170, 5, INK) + circle(-12, 92, 8, INK) + circle(-32, 92, 8, INK)
    return group(f"translate(110 {DECK - 164}) scale(1.6)", coach, windows, bogie, *engine)


def foreground() -> str:
    firs = [(30, 470, 1.3), (92, 510, 1), (140, 545, 0.7), (770, 480, 1.25), (712, 525, 0.9)]
    fir = "M0 0L20 40H11L30 76H18L40 120H-40L-18 76H-30L-11 40H-20Z"
    return "".join(group(f"translate({x} {y}) scale({size})", path(fir, "#1f453f")) for x, y, size in firs)


def picture() -> str:
    return Picture(WIDTH, HEIGHT, [sky(), hills(), plume(), viaduct(), train(), foreground()]).document()
