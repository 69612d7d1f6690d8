"""Stars, the teaching hand and other small things that appear over the scene."""

import math

from tools.svg import Picture, circle, line, path, polygon

GOLD = "#ffc531"


def _star_points(radius: float) -> list[tuple[float, float]]:
    reaches = [radius if index % 2 == 0 else radius * 0.53 for index in range(10)]
    return [(32 + r * math.sin(n * math.pi / 5), 34 - r * math.cos(n * math.pi / 5)) for n, r in enumerate(reaches)]


def star() -> Picture:
    points = _star_points(27)
    facets = [polygon([(32, 34), points[n], points[n + 1]], "#f29d12", opacity=0.55) for n in range(0, 10, 2)]
    rim = polygon(points, "#a8620a", stroke="#a8620a", stroke_width=8, stroke_linejoin="round")
    face = polygon(points, GOLD, stroke=GOLD, stroke_width=3.6, stroke_linejoin="round")
    return Picture(64, 64, [rim, face, *facets, line("M29.5 14l-3.5 8", "#fff4c2", 2.4)])


def missing_star() -> Picture:
    style: dict[str, str | float] = {"stroke": "#8b8794", "stroke_width": 4, "stroke_linejoin": "round"}
    return Picture(64, 64, [polygon(_star_points(28), "#8b8794", fill_opacity=0.14, **style)])


def hand() -> Picture:
    """A work glove whose fingertip is at (17, 2)."""
    glove = (
        "M12.5 30V7a4.5 4.5 0 0 1 9 0v13a4 4 0 0 1 8 1a4 4 0 0 1 7.5 2a3.8 3.8 0 0 1 7.5 2v11q0 7 -5 13H18"
        "L4 33a4.2 4.2 0 0 1 6 -5.5Z"
    )
    edge: dict[str, str | float] = {"stroke": "#30323d", "stroke_width": 2, "stroke_linejoin": "round"}
    seams = line("M21.5 20v8M29.5 21v7.5M37 23v6", "#30323d", 1.5)
    return Picture(48, 60, [path(glove, "#fffdf6", **edge), seams, path("M16 49h25v9H16Z", GOLD, **edge)])


def flame() -> Picture:
    outer = path("M25 2q3 11 11 18t6 22q-3 14 -18 14T6 41q-1 -9 6 -17q1 6 5 7Q15 13 25 2Z", "#ee6a2c")
    return Picture(48, 58, [outer, path("M25 27q1 6 6 10t2 11q-2 6 -9 6t-9 -7q0 -9 10 -20Z", GOLD)])


def cup() -> Picture:
    edge: dict[str, str | float] = {"stroke": "#a8620a", "stroke_width": 2.4, "stroke_linejoin": "round"}
    handles = "M17 13H7q-1 17 14 19M47 13h10q1 17 -14 19"
    star = [(32 + (x - 32) * 0.3, 21 + (y - 34) * 0.3) for x, y in _star_points(27)]
    return Picture(
        64,
        64,
        [
            line(handles, "#a8620a", 6.4),
            line(handles, GOLD, 2.6),
            path("M28 36h8q0 10 6 14H22q6 -4 6 -14Z", "#f29d12", **edge),
            path("M16 5h32v14q0 19 -16 21Q16 38 16 19Z", GOLD, **edge),
            path("M40 6.5h6.6V19q0 16 -12 19.4Q41 31 40 6.5Z", "#f29d12", opacity=0.55),
            line("M21 10v10", "#fff4c2", 2.4),
            polygon(star, "#a8620a"),
            path("M18 50h28v10H18Z", "#6b4623", stroke="#3b2208", stroke_width=2.4, stroke_linejoin="round"),
            path("M26 53h12v4H26Z", GOLD),
        ],
    )


def pictures() -> dict[str, Picture]:
    return {
        "star": star(),
        "star-missing": missing_star(),
        "cup": cup(),
        "hand": hand(),
        "flame": flame(),
        "puff": Picture(20, 20, [circle(10, 10, 10, "#f4ead8")]),
    }
