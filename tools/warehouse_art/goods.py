"""Cartons and racking.

Each primary colour has a mark: a triangle for red, a cross for green, a disc for blue. A box bears the marks of the
primaries that add up to its colour, so a rack takes exactly the boxes that bear its mark, and no rule needs colour
vision. A bay is 100 units wide and a box 56 tall.
"""

from tools.svg import Picture, circle, darker, lighter, line, mix, path, polygon, rect

BOX_HEIGHT = 56
BOX_WIDTHS = {"small": 42, "medium": 61, "big": 80}
KRAFT = "#e2b377"

PRIMARIES = {
    "white": ("red", "green", "blue"),
    "red": ("red",),
    "green": ("green",),
    "blue": ("blue",),
    "yellow": ("red", "green"),
    "cyan": ("green", "blue"),
    "magenta": ("red", "blue"),
}
BANDS = {
    "white": "#fbfaf5",
    "red": "#d3312b",
    "green": "#1f9447",
    "blue": "#2149b8",
    "yellow": "#ffd92e",
    "cyan": "#68e3ee",
    "magenta": "#e753d1",
}
DARK_MARKS = {"red": "#7d1010", "green": "#0b4f24", "blue": "#142672"}
PALE_MARKS = {"red": "#d9a09b", "green": "#93c2a0", "blue": "#9fb0dc"}
STEELS = {"white": "#e9ecef", "red": "#d8453a", "green": "#2f9e58", "blue": "#3465cf"}


def mark(primary: str, x: float, y: float, radius: float, fill: str) -> str:
    if primary == "red":
        corners = [(x, y - radius), (x + radius * 1.08, y + radius * 0.86), (x - radius * 1.08, y + radius * 0.86)]
        return polygon(corners, fill)
    if primary == "green":
        arm = radius * 0.34
        across = rect(x - radius, y - arm, 2 * radius, 2 * arm, fill)
        return across + rect(x - arm, y - radius, 2 * arm, 2 * radius, fill)
    return circle(x, y, radius * 0.9, fill)


def marks(colour: str, middle: float, y: float, count: int, radius: float, pitch: float) -> list[str]:
    """A centred row of a box colour's marks: white on a primary, dark on a mixture, pale on white."""
    primaries = PRIMARIES[colour]
    inks = {1: dict.fromkeys(primaries, "#ffffff"), 2: DARK_MARKS, 3: PALE_MARKS}[len(primaries)]
    row = [primaries[index % len(primaries)] for index in range(count)]
    left = middle - pitch * (count - 1) / 2
    return [mark(primary, left + pitch * index, y, radius, inks[primary]) for index, primary in enumerate(row)]


def _rosettes(middle: float, y: float, count: int, pitch: float) -> list[str]:
    """White's three marks as one emblem, so that the emblems tell a box's size as the marks of other colours do."""
    parts = []
    for x in (middle + pitch * (index - (count - 1) / 2) for index in range(count)):
        parts += [circle(x, y, 7.7, "#59606c"), circle(x, y, 6.8, "#ffffff")]
        places = {"red": (0, -3.1), "green": (-3, 2.1), "blue": (3, 2.1)}
        parts += [mark(primary, x + right, y + down, 2.5, BANDS[primary]) for primary, (right, down) in places.items()]
    return parts


def carton(size: str, colour: str) -> Picture:
    """The upper 33 units are left clear for the number."""
    width, band = BOX_WIDTHS[size], BANDS[colour]
    middle = width / 2
    count = {"small": 2, "medium": 3, "big": 4}[size]
    row = _rosettes(middle, 43, count, 17) if colour == "white" else marks(colour, middle, 43, count, 6.2, 17)
    return Picture(
        width,
        BOX_HEIGHT,
        [
            rect(0, 0, width, BOX_HEIGHT, "#6b4623", rx=3.6),
            rect(1, 1, width - 2, BOX_HEIGHT - 2, KRAFT, rx=2.8),
            path(f"M1 6V3.8Q1 1 3.8 1H{width - 3.8}Q{width - 1} 1 {width - 1} 3.8V6Z", lighter(KRAFT, 0.35)),
            rect(1, 6, width - 2, 0.7, darker(KRAFT, 0.18)),
            path(f"M{middle - 7} 1h14v7.6l-1.75 -1.2 -1.75 1.2 -1.75 -1.2 -1.75 1.2 -1.75 -1.2 -1.75 1.2 -1.75 -1.2"
                 " -1.75 1.2Z", band),
            rect(1, 33.2, width - 2, 19.6, darker(band, 0.3)),
            rect(1, 34, width - 2, 18, band),
            *row,
            *(_handling_signs(width) if size == "big" else []),
            rect(width - 4.5, 2, 3.5, BOX_HEIGHT - 4, "#3b2208", opacity=0.13),
            rect(1, 2, 1.6, BOX_HEIGHT - 4, "#ffffff", opacity=0.22),
        ],
    )  # fmt: skip


def _handling_signs(width: float) -> list[str]:
    ink = darker(KRAFT, 0.34)
    return [
        line("M8 25V17m-2 2.2 2 -2.4 2 2.4M14 25V17m-2 2.2 2 -2.4 2 2.4M6 27.6h10", ink, 1),
        path(f"M{width - 16} 16.5h7v3a3.5 3.5 0 0 1 -7 0Z", ink),
        line(f"M{width - 12.5} 22v5.4m-2.6 0.2h5.2", ink, 1),
    ]


def chip(colour: str) -> Picture:
    """A swatch of a box colour, for the beam of a rack that takes it."""
    count = len(PRIMARIES[colour])
    radius, pitch = {1: (4.2, 0), 2: (3.6, 8.6), 3: (2.3, 5.6)}[count]
    row = marks(colour, 10, 7, count, radius, pitch)
    return Picture(
        20, 14, [rect(0, 0, 20, 14, "#20222b", rx=3), rect(0.7, 0.7, 18.6, 12.6, BANDS[colour], rx=2.4), *row]
    )


def _backing(colour: str) -> str:
    return "#7f7c7e" if colour == "white" else mix(STEELS[colour], "#262833", 0.72)


def _posts(colour: str, top: float, bottom: float) -> list[str]:
    steel = STEELS[colour]
    parts = []
    for x in (2, 91.5):
        parts += [rect(x, top, 6.5, bottom - top, darker(steel, 0.42)), rect(x + 0.7, top, 4.6, bottom - top, steel)]
        parts += [rect(x + 0.7, top, 1, bottom - top, lighter(steel, 0.35))]
        parts += [
            rect(x + 2.5, y, 1.6, 3.4, darker(steel, 0.55), rx=0.8) for y in range(int(top) + 2, int(bottom) - 4, 8)
        ]
    return parts


def rack_tier(colour: str) -> Picture:
    """Room for one box. Racks of any height are stacks of these."""
    backing = _backing(colour)
    faint = lighter(backing, 0.2)
    return Picture(
        100,
        BOX_HEIGHT,
        [
            rect(8, 0, 84, BOX_HEIGHT, backing),
            line("M9 0 91 56M91 0 9 56", darker(backing, 0.14), 2.4, stroke_linecap="butt"),
            rect(14, 5, 72, 46, backing, rx=5, fill_opacity=0.55),
            rect(
                14, 5, 72, 46, "none", rx=5, stroke=lighter(backing, 0.32), stroke_width=1.1, stroke_dasharray="4 3.6"
            ),
            *([] if colour == "white" else [mark(colour, 50, 28, 12, faint)]),
            rect(8, 0, 3, BOX_HEIGHT, darker(backing, 0.3)),
            *_posts(colour, 0, BOX_HEIGHT),
        ],
    )


def _beam(colour: str, top: float, height: float) -> list[str]:
    steel = STEELS[colour]
    return [
        rect(1, top, 98, height, darker(steel, 0.42), rx=2),
        rect(1.7, top + 0.7, 96.6, height - 2.4, steel, rx=1.5),
        rect(2.4, top + 0.9, 95.2, 1.3, lighter(steel, 0.4), rx=0.6),
        *(circle(x, top + height / 2 - 0.4, 1.1, darker(steel, 0.45)) for x in (5, 95)),
    ]


def rack_plate(colour: str) -> Picture:
    """The round plate that bears a rack's mark."""
    steel = STEELS[colour]
    emblem = circle(12, 12, 6, "none", stroke="#aab1bb", stroke_width=1.2)
    if colour != "white":
        emblem = mark(colour, 12, 11.2 if colour == "red" else 12, 6.4, "#ffffff")
    rings = [circle(12, 12, 12, darker(steel, 0.42)), circle(12, 12, 11.2, "#ffffff"), circle(12, 12, 10, steel)]
    return Picture(24, 24, [*rings, emblem])


def rack_head(colour: str) -> Picture:
    shadow = rect(8, 19, 84, 9, darker(_backing(colour), 0.3))
    return Picture(100, 28, [shadow, *_posts(colour, 18, 28), *_beam(colour, 12, 10), rack_plate(colour).at(38, 0)])


def rack_foot(colour: str) -> Picture:
    """The beam that boxes stand on. The game adds swatches of the colours that the rack takes."""
    dark = darker(STEELS[colour], 0.5)
    feet = [rect(x + 2, 18, 6.5, 7, dark) + rect(x, 23.5, 10.5, 2.5, dark, rx=0.8) for x in (0, 89.5)]
    return Picture(100, 26, [rect(8, 19, 84, 7, "#14121c", opacity=0.3), *feet, *_beam(colour, 0, 21)])


def pictures() -> dict[str, Picture]:
    found = {f"cartons/{size}-{colour}": carton(size, colour) for size in BOX_WIDTHS for colour in BANDS}
    found |= {f"cartons/chip-{colour}": chip(colour) for colour in BANDS}
    for name, part in (("plate", rack_plate), ("head", rack_head), ("tier", rack_tier), ("foot", rack_foot)):
        found |= {f"racks/{colour}-{name}": part(colour) for colour in STEELS}
    return found
