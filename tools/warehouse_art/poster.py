"""The picture that stands for the Warehouse on the title menu."""

from tools.svg import Picture, group, halo, line, rect
from tools.warehouse_art import goods, lorries, scenery, tokens

FLOOR = 468
SCALE = 1.42

# Sprites cannot hold text, so the poster's numbers are strokes on a 12 by 18 grid.
DIGITS = {
    1: "M3 4l4 -4v18",
    2: "M1 4q1 -4 5 -4t5 4.5q0 3 -10 13.5h10.5",
    3: "M1 2.5Q3 0 6 0q5 0 5 4.3T5 8.5q6.5 0 6.5 4.8T6 18q-3.5 0 -5.5 -2.5",
    4: "M9 18V0L0 13h12.5",
    5: "M10.5 0H2.5L1.5 8q10 -3 10 4.5Q11.5 18 6 18q-3.5 0 -5 -2.5",
    6: "M10 1Q1 -2 1 11q0 7 5.3 7t5.2 -5.5T6.3 7Q2 7 1 11",
    7: "M0.5 0h11L4 18",
}
RACKS = (
    ("red", 3, (("big", "yellow", 4), ("medium", "red", 2), ("small", "magenta", 5))),
    ("green", 2, (("big", "green", 1),)),
    ("blue", 3, (("big", "blue", 3), ("medium", "cyan", 6))),
)


def _numbered(size: str, colour: str, number: int) -> Picture:
    carton = goods.carton(size, colour)
    digit = group(f"translate({carton.width / 2 - 5.4} 12.5) scale(0.9)", line(DIGITS[number], "#2e1d0c", 3.8))
    return Picture(carton.width, carton.height, [*carton.parts, digit])


def _rack(colour: str, height: int, boxes: tuple[tuple[str, str, int], ...]) -> list[str]:
    """A rack that stands on y = 0."""
    parts = [goods.rack_tier(colour).at(0, -26 - 55.8 * (tier + 1)) for tier in range(height)]
    parts += [goods.rack_head(colour).at(0, -53.5 - 55.8 * height), goods.rack_foot(colour).at(0, -26)]
    taken = [name for name, primaries in goods.PRIMARIES.items() if colour in primaries]
    parts += [goods.chip(name).at(8.5 + 21 * index, -23) for index, name in enumerate(taken)]
    for tier, box in enumerate(boxes):
        carton = _numbered(*box)
        parts.append(carton.at(50 - carton.width / 2, -26 - 56 * (tier + 1)))
    return parts


def _hall() -> list[str]:
    light = scenery.DAY
    wall = scenery.bricks("#eed3a8", "#e5bb86", 0.55)
    return [
        *(wall.at(287 * column, 191 * row, 2) for column in range(3) for row in range(3)),
        *(scenery.window(light).at(x, 92, 1.5) for x in (20, 234, 448, 662)),
        rect(0, 360, 800, FLOOR - 360, "#5f948b"),
        rect(0, 354, 800, 8, "#477a72"),
        *(scenery.truss(light).at(72 * index, 20, 1.5) for index in range(12)),
        *(scenery.lamp(light).at(x - 165, 52, 1.5) for x in (187, 615)),
        rect(0, FLOOR, 800, 140, "#4a4d58"),
        rect(0, FLOOR, 520, 66, "#a9a59c"),
        *(scenery.hazard(light).at(26 * index, FLOOR, 1.625) for index in range(20)),
        rect(520, FLOOR, 280, 66, "#477a72"),
        *(rect(30 + 130 * index, 570, 70, 6, "#d9d4c5", rx=3) for index in range(6)),
    ]


def poster() -> Picture:
    racks = [group(f"translate({78 + 146 * n} {FLOOR}) scale({SCALE})", *_rack(*rack)) for n, rack in enumerate(RACKS)]
    wheels = [lorries.wheel().at(165 - x - 17, y - 17) for x, y in lorries.WHEEL_CENTRES]
    lorry = group(f"translate(524 {FLOOR - 70 * SCALE}) scale({SCALE})", *lorries.outgoing().parts, *wheels)
    flying = [
        halo("prize", 590, 276, 130, "#fff3c2", 1),
        line("M452 158q62 -16 104 56", "#ffffff", 6, stroke_dasharray="1 15"),
        _numbered("medium", "yellow", 7).at(548, 222, 1.7, 10),
        *(tokens.star().at(x, y, size, turn) for x, y, size, turn in ((652, 192, 0.7, 14), (672, 268, 0.45, -10))),
    ]
    return Picture(800, 600, [*_hall(), *racks, scenery.cat(scenery.DAY).at(222, FLOOR - 254, 1.25), lorry, *flying])
