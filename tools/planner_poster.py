"""Draw the planner's picture for the title menu: ``python -m tools.planner_poster``."""

import random
from collections.abc import Iterator
from pathlib import Path

TARGET = Path(__file__).parents[1] / "assets" / "planner" / "poster.svg"
PAPER, GRID, STEEL, BACK, BEAM, INK = "#e9eff3", "#d9e2e9", "#35506b", "#f9fbfc", "#ee8a2f", "#1d2b3a"
CARTONS = ("#e9c48a", "#e9c48a", "#f0d6a6", "#5fb0a5", "#6c9bd9", "#e5806b", "#f2c14e", "#a48fd0", "#8cc084")
BAY, LEVEL, LEVELS = 150, 52, 3
FREE_SHELF = (1, 3, 1)  # run, bay and level of the shelf that the lifted box is heading for


def rect(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}" {more}/>'


def carton(x: float, y: float, width: float, height: float, colour: str) -> Iterator[str]:
    yield rect(x, y, width, height, colour, f'rx="2" stroke="{INK}" stroke-opacity=".35"')
    yield rect(x + width * 0.22, y + height * 0.36, width * 0.56, height * 0.28, "#fff", 'rx="1" opacity=".8"')


def stock(chance: random.Random, left: float, floor: float, length: float) -> Iterator[str]:
    """Blocks of like cartons, standing side by side as the planner packs them."""
    x = left + 5
    while True:
        width, height = chance.choice(((22, 21), (27, 21), (34, 21), (22, 14), (27, 40)))
        colour, stack = chance.choice(CARTONS), 44 // height
        for _ in range(chance.randint(1, 3)):
            if x + width > left + length - 3:
                return
            for level in range(stack - (chance.random() < 0.15)):
                yield from carton(round(x), floor - (level + 1) * height, width - 1, height - 1, colour)
            x += width


def run(chance: random.Random, number: int, left: int, top: int) -> Iterator[str]:
    height = LEVEL * LEVELS
    yield rect(left, top + height, BAY * 7, 9, INK, 'opacity=".1"')
    yield rect(left, top, BAY * 7, height, BACK)
    for bay in range(7):
        for level in range(LEVELS):
            x, floor = left + bay * BAY, top + (level + 1) * LEVEL - 5
            free = (number, bay, level) == FREE_SHELF
            yield from stock(chance, x, floor, BAY * (0.45 if free else chance.choice((1, 1, 1, 0.75))))
            yield rect(x, floor, BAY, 5, BEAM)
    for upright in range(8):
        yield rect(left + upright * BAY - 2.5, top - 4, 5, height + 6, STEEL, 'rx="1.5"')


def move() -> Iterator[str]:
    """A box on its way to the free shelf, which is lit and pinned."""
    blue = "#1f6feb"
    yield rect(403, 274, 144, 47, blue, 'opacity=".16"')
    yield rect(400, 271, 150, 55, "none", f'rx="5" stroke="{blue}" stroke-width="5"')
    yield rect(484, 285, 50, 34, "#fff", f'rx="3" stroke="{blue}" stroke-width="3" stroke-dasharray="7 5"')
    route = 'd="M300 262C330 150 480 150 506 268" fill="none" stroke-linecap="round"'
    yield f'<path {route} stroke="#fff" stroke-width="15"/>'
    yield f'<path {route} stroke="{blue}" stroke-width="7" stroke-dasharray="1 14"/>'
    yield f'<path d="M488 258l22 30 12-36z" fill="{blue}" stroke="#fff" stroke-width="4" stroke-linejoin="round"/>'
    yield '<g transform="rotate(-8 290 300)">'
    yield rect(238, 270, 122, 90, INK, 'rx="12" opacity=".28"')
    yield rect(226, 254, 124, 92, "#fff", 'rx="11"')
    yield rect(232, 260, 112, 80, "#e2583e", 'rx="6"')
    yield rect(278, 260, 20, 26, "#f7b9a3")
    yield rect(246, 298, 56, 30, "#fff", 'rx="3"')
    for offset, width in ((0, 3), (6, 2), (11, 5), (19, 2), (24, 3), (31, 5), (39, 2), (43, 2)):
        yield rect(251 + offset, 304, width, 18, INK)
    yield "</g>"


def poster() -> str:
    chance = random.Random(11)
    parts = [rect(0, 0, 800, 600, PAPER)]
    parts += [rect(x, 0, 1, 600, GRID) for x in range(0, 800, 20)]
    parts += [rect(0, y, 800, 1, GRID) for y in range(0, 600, 20)]
    for number, (left, top) in enumerate(((-110, 22), (-50, 222), (-140, 422))):
        parts += run(chance, number, left, top)
    parts += move()
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600" viewBox="0 0 800 600">'
    return "\n".join((head, *parts, "</svg>\n"))


if __name__ == "__main__":
    TARGET.write_text(poster(), encoding="utf-8")
