"""The two lorries, side on. Their wheels are separate sprites so that they can turn."""

from tools.svg import Picture, circle, darker, ellipse, group, lighter, line, path, rect

TEAL = "#2a9d9a"
ORANGE = "#ee8430"
CREAM = "#fbf1dc"
IRON = "#30323d"
WHEEL_CENTRES = ((37, 98), (128, 98))


def _driver(skin: str, cap: str) -> list[str]:
    return [
        path("M31 56q0 -10 11 -10t11 10Z", darker(cap, 0.15)),
        circle(41, 39, 7.4, skin),
        circle(33.8, 40.4, 1.7, skin),
        path("M33.4 36.4a7.7 7.7 0 0 1 15.3 0.8l-15.3 0.2 -4.6 0.4q0.6 -1.8 4.6 -1.4Z", cap),
        circle(37, 39.3, 0.9, IRON),
        line("M36 43.2q1.8 1.1 3.6 -0.3", darker(skin, 0.55), 0.8),
        line("M21 47.5l5.5 8", IRON, 2),
        line("M38 51.5l-12.5 0.6", darker(cap, 0.15), 3.6),
        circle(24.4, 52, 2.1, skin),
    ]


def _cab(paint: str, driver: list[str]) -> list[str]:
    return [
        path("M5 94V64q0 -6 3 -12l7 -24q2.6 -10 14 -10h29q8 0 8 8v68Z", paint, stroke=darker(paint, 0.5)),
        path("M7.2 55.5l8.2 -27.4q2.6 -9.6 13.6 -9.6h29q7.5 0 7.5 7.5v33H6.3Z", CREAM),
        path("M13.6 55l6.6 -23q1.7 -6.4 8.4 -6.4h24.4q4 0 4 4V55Z", "#a9d8e6"),
        *driver,
        path("M16.5 45l3.7 -13q1.7 -6.4 8.4 -6.4h3Z", "#ffffff", opacity=0.45),
        path("M13.6 55.4l6.6 -23.4q1.7 -6.4 8.4 -6.4h24.4q4 0 4 4v25.8Z", "none", stroke=IRON, stroke_width=1.4),
        rect(5.6, 58.5, 60, 2.4, lighter(paint, 0.5)),
        line("M20 62v15M59 62v20", darker(paint, 0.28), 0.9),
        rect(48, 64.5, 8, 2.4, CREAM, rx=1.2),
        rect(30, 13.5, 9, 5, "#ffbe3d", rx=2.2, stroke=darker(paint, 0.5), stroke_width=0.7),
        line("M13 47l-5.5 -2", IRON, 1.2),
        rect(4.4, 37, 4, 10.5, IRON, rx=1.8),
        ellipse(5.6, 72, 4, 6, "#d9dde2", stroke=IRON, stroke_width=0.7),
        ellipse(4.4, 72, 2.4, 4.4, "#fff3b0"),
        line("M8 82h6M8 85h6", darker(paint, 0.4), 1),
        rect(0.5, 88, 17, 7, "#d9dde2", rx=3, stroke=IRON, stroke_width=0.8),
    ]


def _bed(paint: str) -> list[str]:
    wood = "#b07a45"
    return [
        rect(50, 80, 110, 9, IRON, rx=2),
        rect(74, 84, 25, 13, "#9aa1ab", rx=5, stroke=IRON, stroke_width=0.8),
        line("M80 84.5v12M93 84.5v12", IRON, 1.2),
        rect(67.5, 36, 4.5, 36, darker(paint, 0.3), rx=1.6),
        rect(67, 70, 98, 12, darker(wood, 0.5), rx=1.6),
        rect(67.8, 70.8, 96.4, 10.2, wood, rx=1),
        rect(67.8, 70.8, 96.4, 2, lighter(wood, 0.3)),
        line("M68.5 76.5H163.5", darker(wood, 0.3), 0.6),
        *(rect(x, 70.4, 3.6, 11, darker(paint, 0.15)) for x in (70, 99, 129, 158.5)),
        rect(159, 83, 5, 5, "#e5392f", rx=1.2),
        rect(149, 88, 2.4, 19, IRON, rx=1),
    ]


def lorry(paint: str, skin: str, cap: str) -> Picture:
    """Facing left. The load bed's top is 45 units above the road, level with the warehouse floor."""
    arch = path("M16 96a21 20 0 0 1 42 0Z", IRON)
    shadow = ellipse(83, 113.5, 80, 2.5, "#14121c", opacity=0.3)
    return Picture(165, 116, [shadow, *_bed(paint), *_cab(paint, _driver(skin, cap)), arch])


def wheel() -> Picture:
    nuts = [group(f"rotate({72 * index} 17 17)", circle(17, 10.8, 1.3, IRON)) for index in range(5)]
    tyre = [circle(17, 17, 17, "#1d1e26"), circle(17, 17, 13.4, "none", stroke="#3a3c48", stroke_width=1.2)]
    return Picture(34, 34, [*tyre, circle(17, 17, 9.8, CREAM), circle(17, 17, 3.4, "#9aa1ab"), *nuts])


def incoming() -> Picture:
    return lorry(TEAL, "#f1c09a", "#c9473c")


def outgoing() -> Picture:
    return lorry(ORANGE, "#9c6644", "#2f4f8f").mirrored()


def pictures() -> dict[str, Picture]:
    return {"lorries/in": incoming(), "lorries/out": outgoing(), "lorries/wheel": wheel()}
