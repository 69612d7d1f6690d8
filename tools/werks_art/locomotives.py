"""The fourteen locomotives, from an 0-4-0 of the 1820s to a streamliner. Each takes the colour to paint it."""

from collections.abc import Callable

from tools.svg import Picture, circle, group, line, path
from tools.werks_art import parts as p
from tools.werks_art.inks import (
    BLUE,
    BRASS,
    COPPER,
    GLASS,
    GREEN,
    INK,
    IRON,
    PAPER,
    RED,
    SIGNAL,
    STEEL,
    WOOD,
    YELLOW,
    block,
    dark,
    light,
    ring,
    rod,
)

WIDTH, HEIGHT = 360, 102


def pioneer(paint: str) -> list[str]:
    """0-4-0 with a crowned stovepipe, a sloping cylinder and a water cask."""
    return [
        p.steam(244, 10, 120),
        p.barrel(104, 138, 46, 68, WOOD, 7),
        *(block(x, 46, 2, 22, INK) for x in (111, 120, 129)),
        p.tender(100, 152, 67, paint, (113, 140), 9),
        p.chassis(160, 240, 72, 79),
        line("M162 72V54H174", INK, 1.6),
        p.dome(182, 36, 72, 18, COPPER),
        p.dome(212, 36, 48, 9),
        p.boiler(186, 238, 47, 72, paint),
        line("M236 64Q246 64 246 52V14", INK, 9),
        rod(244, 16, 244, 52, light(IRON, 0.15), 1.6),
        path("M241 16L236 4L241 8L243 2L246 7L249 2L251 8L256 4L251 16Z", BRASS),
        p.drivers((184, 222), 15, paint),
        rod(200, 64, 228, 90, STEEL, 2.3),
        group("translate(193 57) rotate(43)", p.barrel(-12, 12, -5, 5, BRASS, 2)),
    ]


def single(paint: str) -> list[str]:
    """2-2-2 with a haycock firebox."""
    return [
        p.steam(258, 12, 130),
        p.coal(92, 132, 62),
        p.tender(84, 144, 62, paint, (99, 129), 10),
        p.chassis(152, 270, 70, 84),
        p.whistle(181, 20, 34),
        p.dome(181, 30, 74, 26),
        p.dome(226, 30, 46, 8, COPPER),
        p.boiler(192, 248, 45, 71, paint),
        p.chimney(258, 10, 45, 9, COPPER),
        p.smokebox(248, 268, 45, 73),
        p.panel(152, 176, 56, 76, paint),
        p.footplate(150, 274, 75),
        p.wheels((168, 254), 11, paint),
        p.drivers((211,), 23, paint, (244, 80)),
        line("M185 75A26 26 0 0 1 237 75", BRASS, 3),
        p.buffer(274, 76),
    ]


def long_boiler(paint: str) -> list[str]:
    """0-6-0 goods engine with a bent weatherboard for a cab."""
    return [
        p.steam(270, 14, 120),
        p.coal(80, 124, 58),
        p.tender(72, 138, 58, paint, (85, 105, 125), 9),
        p.chassis(146, 280, 70),
        line("M173 56V32Q173 26 166 26H150", INK, 3),
        rod(151, 27, 151, 56, BRASS, 1.3),
        p.whistle(183, 28, 42),
        p.barrel(172, 196, 39, 72, paint, 3),
        p.dome(226, 22, 44, 18),
        p.boiler(194, 260, 43, 71, paint),
        p.chimney(270, 13, 43, 10, INK),
        p.smokebox(260, 281, 43, 72),
        p.handrail(176, 278, 54),
        p.panel(146, 178, 52, 73, paint),
        p.footplate(144, 287, 72),
        p.drivers((192, 222, 252), 14, paint, (266, 83)),
        p.cylinder(268, 83, 15, 12, paint),
        p.buffer(287, 74),
    ]


def crampton(paint: str) -> list[str]:
    """4-2-0: a low boiler ahead of one enormous driving wheel."""
    return [
        p.steam(282, 18, 130),
        p.coal(70, 110, 62),
        p.tender(62, 122, 62, paint, (77, 107), 11),
        p.chassis(130, 292, 74, 85),
        p.whistle(191, 34, 50),
        p.barrel(168, 200, 47, 78, BRASS, 5),
        block(238, 41, 20, 12, BRASS, 3),
        p.boiler(198, 272, 51, 76, paint, 5),
        line("M248 44Q232 46 230 72", COPPER, 2.6),
        p.chimney(282, 17, 51, 9),
        p.smokebox(272, 292, 51, 77),
        p.footplate(128, 298, 77),
        p.wheels((228, 274), 11, paint),
        p.drivers((158,), 29, paint, (204, 72)),
        p.cylinder(212, 72, 24, 12, IRON),
        line("M126 70A32 32 0 0 1 190 70", dark(paint), 5),
        line("M124 70A34 34 0 0 1 192 70", BRASS, 1.6),
        p.buffer(298, 78),
    ]


def american(paint: str) -> list[str]:
    """4-4-0 with a balloon stack, an oil lamp and a cowcatcher."""
    return [
        p.steam(262, 10, 110),
        p.logs(56, 112, 58),
        p.tender(46, 122, 59, paint, (57, 73, 96, 112), 7.5),
        p.chassis(134, 288, 66, 84),
        p.whistle(186, 14, 26),
        p.dome(186, 22, 43, 15),
        p.dome(218, 28, 43, 12, paint),
        p.dome(240, 31, 39, 6),
        p.boiler(166, 254, 42, 67, paint, 5),
        path("M259 42V33L249 14L254 7H276L281 14L271 33V42Z", INK),
        path("M261 33L254 15H259L263 33Z", light(IRON, 0.15)),
        block(248, 12, 34, 2.6, BRASS, 1),
        p.smokebox(254, 278, 42, 68),
        p.lamp(277, 26, 14, SIGNAL),
        p.cab(130, 168, 24, 66, WOOD, 2),
        p.footplate(128, 250, 64),
        rod(278, 62, 291, 80, BRASS, 1.3),
        p.wheels((246, 278), 8.5, SIGNAL),
        p.drivers((162, 204), 18, SIGNAL, (242, 77)),
        p.cylinder(252, 77, 21, 12, paint),
        p.cowcatcher(289, 79, 25),
    ]


def mogul(paint: str) -> list[str]:
    """2-6-0 with a tall capped stack, three domes and a clerestory cab."""
    return [
        p.steam(281, 12, 130),
        p.coal(48, 106, 54),
        p.tender(38, 116, 54, paint, (50, 67, 88, 105), 8),
        p.chassis(126, 304, 62, 86),
        p.dome(180, 20, 38, 15, paint),
        p.dome(214, 24, 38, 13),
        p.dome(246, 23, 38, 13, paint),
        p.boiler(160, 268, 37, 65, paint, 5),
        p.chimney(281, 10, 37, 10),
        p.smokebox(268, 298, 37, 66),
        p.lamp(292, 25, 11),
        p.handrail(162, 296, 47),
        block(130, 16, 24, 6, IRON, 2),
        p.cab(124, 162, 20, 68, paint, 2),
        p.footplate(122, 270, 63, IRON),
        p.wheel(296, 8, paint),
        p.drivers((164, 202, 238), 16, paint, (258, 80)),
        p.cylinder(267, 79, 21, 15, IRON),
        p.cowcatcher(306, 78, 17),
    ]


def side_tank(paint: str) -> list[str]:
    """2-8-2 tank engine: one square block, with no tender."""
    return [
        p.steam(272, 13, 120),
        p.chassis(68, 298, 66),
        p.coal(70, 98, 40),
        p.panel(66, 104, 40, 72, paint),
        p.whistle(152, 18, 32),
        p.dome(178, 16, 32, 18, paint),
        p.dome(222, 14, 32, 19),
        p.boiler(138, 256, 30, 66, paint, 5),
        p.chimney(272, 11, 30, 13, COPPER),
        p.smokebox(256, 288, 30, 68),
        p.cab(102, 142, 15, 72, paint),
        p.panel(142, 238, 42, 72, paint),
        block(141, 40, 98, 3, dark(paint, 0.5), 1),
        block(178, 52, 24, 9, SIGNAL, 4),
        p.footplate(64, 300, 71),
        p.wheels((88, 284), 8.5, paint),
        p.drivers((128, 158, 188, 218), 14, paint, (242, 83)),
        p.cylinder(250, 82, 23, 15, IRON),
        p.lamp(290, 62, 7),
        p.buffer(300, 74),
    ]


def atlantic(paint: str) -> list[str]:
    """4-4-2 Edwardian express engine, its wheels under brass-edged splashers."""
    return [
        p.steam(296, 16, 150),
        p.coal(34, 94, 48),
        p.tender(24, 108, 48, paint, (39, 66, 93), 10.5),
        p.chassis(116, 322, 62, 86),
        p.dome(168, 19, 32, 7),
        p.dome(226, 17, 32, 18, paint),
        p.barrel(148, 184, 29, 72, paint, 3),
        p.boiler(182, 280, 31, 64, paint),
        p.chimney(296, 14, 31, 11, COPPER),
        p.smokebox(280, 311, 31, 66),
        p.handrail(152, 308, 43),
        p.cab(116, 152, 19, 72, paint),
        p.wheels((138,), 10.5, paint),
        p.wheels((272, 310), 9, paint),
        p.drivers((186, 232), 21, paint, (270, 80)),
        *(p.splasher(x, 21, 71, paint) for x in (186, 232)),
        p.footplate(114, 326, 71),
        p.cylinder(280, 80, 22, 12, paint),
        p.buffer(326, 74),
    ]


def fairlie(paint: str) -> list[str]:
    """0-6-6-0 double engine: two boilers back to back, one cab between them."""
    half = [
        p.chassis(180, 304, 68),
        p.dome(234, 22, 40, 16),
        p.boiler(196, 276, 39, 68, paint),
        p.chimney(287, 12, 39, 10, COPPER),
        p.smokebox(276, 299, 39, 69),
        p.panel(200, 266, 49, 73, paint),
        p.lamp(298, 30, 8),
        p.footplate(180, 308, 73),
        p.drivers((213, 239, 265), 12, SIGNAL, (278, 86)),
        p.cylinder(285, 85, 18, 13, paint),
        p.cowcatcher(306, 78, 15),
    ]
    return [
        p.steam(287, 12, 90),
        p.steam(73, 12, 60),
        *half,
        group("translate(360 0) scale(-1 1)", *half),
        p.cab(158, 204, 20, 76, paint, 3),
    ]


def ten_wheeler(paint: str) -> list[str]:
    """4-6-0 with a square firebox, a tapered boiler and a copper-capped chimney."""
    return [
        p.steam(308, 13, 160),
        p.coal(26, 88, 42),
        p.tender(16, 102, 42, paint, (32, 59, 86), 10),
        p.chassis(110, 334, 58, 86),
        p.whistle(152, 13, 24),
        path("M214 28Q219 26 220 15H228Q229 26 234 28Z", BRASS),
        path("M188 24L290 30V62H188Z", paint),
        path("M188 29L290 34V39L188 35Z", light(paint, 0.34)),
        block(188, 51, 102, 11, dark(paint)),
        *(block(x, 24 + (x - 188) / 17, 1.6, 34, BRASS) for x in (212, 238, 264)),
        p.barrel(144, 190, 22, 68, paint, 4),
        p.chimney(308, 12, 30, 12, COPPER),
        p.smokebox(290, 324, 30, 63),
        p.handrail(148, 322, 43),
        p.cab(110, 147, 16, 70, paint, 2),
        p.wheels((286, 322), 9, paint),
        p.drivers((164, 206, 248), 19.5, paint, (282, 79)),
        *(p.splasher(x, 19.5, 67, paint) for x in (164, 206, 248)),
        line("M306 48Q302 58 303 70", COPPER, 4),
        p.footplate(108, 336, 67, IRON),
        p.cylinder(292, 78, 24, 14, IRON),
        p.buffer(337, 74),
    ]


def pacific(paint: str) -> list[str]:
    """4-6-2 with smoke deflectors and a high-sided tender."""
    return [
        p.steam(314, 12, 170),
        p.coal(30, 84, 32),
        p.tender(8, 98, 32, paint, (21, 41, 65, 85), 9),
        block(14, 52, 78, 3, PAPER),
        p.chassis(106, 342, 56, 86),
        p.dome(190, 15, 23, 22, paint),
        p.dome(240, 14, 23, 16, paint),
        p.boiler(140, 298, 22, 60, paint, 6),
        p.chimney(314, 12, 22, 14, INK),
        p.smokebox(298, 333, 22, 60),
        p.handrail(144, 296, 36),
        p.cab(105, 143, 15, 70, paint, 2),
        path("M143 60H176L166 78H143Z", IRON),
        p.wheel(136, 10, SIGNAL),
        p.wheels((298, 330), 8.5, SIGNAL),
        p.drivers((186, 226, 266), 19, SIGNAL, (294, 78)),
        p.footplate(142, 300, 59, PAPER),
        p.cylinder(302, 77, 24, 15, IRON),
        path("M290 62V30Q290 27 294 27H326Q340 30 342 70H306Z", dark(paint, 0.35)),
        line("M294 59V31H325Q336 34 338 66H307Z", BRASS, 1),
        p.buffer(344, 76),
    ]


def garratt(paint: str) -> list[str]:
    """2-6-0+0-6-2 articulated engine: a fat boiler slung between two power units."""
    unit = [
        p.chassis(240, 348, 68),
        p.wheel(341, 7, paint),
        p.drivers((252, 277, 302), 12, paint, (312, 85)),
        p.cylinder(317, 83, 17, 14, IRON),
        path("M262 72V40Q262 36 266 36H322Q346 36 348 72Z", paint),
        path("M262 62H347L348 72H262Z", dark(paint, 0.25)),
        line("M266 68V40H322Q341 41 343 68Z", dark(paint, 0.55), 1),
        block(266, 44, 64, 3, light(paint, 0.5)),
        p.footplate(238, 352, 72),
    ]
    return [
        p.steam(238, 11, 130),
        p.coal(34, 92, 36),
        *unit,
        group("translate(360 0) scale(-1 1)", *unit),
        p.lamp(322, 27, 9),
        path("M112 66H248V76H226L216 85H146L136 76H112Z", INK),
        p.dome(160, 14, 23, 16, paint),
        p.dome(196, 13, 23, 18),
        p.boiler(134, 224, 22, 66, paint),
        p.chimney(238, 10, 22, 13, INK),
        p.smokebox(224, 252, 22, 66),
        p.handrail(138, 250, 38),
        p.cab(102, 138, 14, 70, paint, 2),
        p.footplate(100, 260, 66, IRON),
    ]


def northern(paint: str) -> list[str]:
    """4-8-4 with a bullet nose and a casing along the top of its boiler."""
    return [
        p.steam(306, 12, 190),
        p.tender(4, 90, 26, IRON, (14, 29, 44, 66, 81), 7),
        block(4, 46, 86, 14, paint),
        *(block(4, y, 86, 1.6, light(BRASS)) for y in (45, 60)),
        p.chassis(96, 344, 56, 88),
        path("M128 22V13H312Q322 13 326 24Z", INK),
        path("M316 20Q346 24 352 41Q346 58 316 62Z", STEEL),
        path("M316 48H349Q340 59 316 62Z", dark(STEEL)),
        circle(349, 41, 4.2, BRASS) + circle(350, 41, 2.5, GLASS),
        p.boiler(128, 318, 20, 62, paint, 7),
        p.cab(96, 131, 13, 72, paint, 2),
        p.wheels((112, 132, 306, 330), 8, paint),
        p.drivers((168, 203, 238, 273), 17, STEEL, (298, 79)),
        p.cylinder(304, 77, 24, 15, IRON),
        path("M131 52H322Q340 56 346 74H334Q328 66 312 66H131Z", IRON),
        line("M131 53H321Q339 57 345 73", light(BRASS), 1.8),
        path("M334 72H346Q352 84 356 97H340Z", paint),
        *(rod(339 + n, y, 347 + 2 * n, y, STEEL, 1.2) for n, y in enumerate((80, 85, 90))),
    ]


def streamliner(paint: str) -> list[str]:
    """4-6-4 under a wind-cheating shroud."""
    return [
        p.steam(290, 12, 220),
        p.chassis(6, 344, 60, 90),
        p.wheels((18, 38, 58, 78, 116, 136, 298, 322), 8.5, SIGNAL),
        *(circle(x, 81, 19, INK) + circle(x, 81, 17, SIGNAL) + ring(x, 81, 18, STEEL, 1) for x in (178, 218, 258)),
        rod(183, 89, 263, 89, STEEL, 3) + rod(223, 89, 290, 80, STEEL, 2.6),
        *(circle(x + 5, 89, 3, STEEL) for x in (178, 218, 258)),
        path("M3 84V32Q3 18 18 18H92V84Z", paint),
        path("M268 17Q280 10 298 10L303 24Z", INK),
        path("M95 84V15H272C322 15 350 48 357 90H304C270 66 190 64 146 84Z", paint),
        path("M95 21H272C292 21 306 27 316 34C302 29 290 28 272 28H95Z", light(paint, 0.34)),
        block(9, 23, 83, 5, light(paint, 0.34)),
        path("M95 84V64C200 54 290 56 352 72L357 90H304C270 66 190 64 146 84Z", dark(paint, 0.4)),
        block(3, 64, 89, 20, dark(paint, 0.4)),
        path("M286 15.7C326 21 351 52 357 90H344C340 56 322 28 286 15.7Z", INK),
        *(
            line(f"M4 {y}H91M96 {y}H250Q{322 - n * 7} {y} {340 - n * 5} 84", PAPER, 2)
            for n, y in enumerate((43, 49, 55))
        ),
        *(block(x, 24, 12, 13, GLASS, 3) for x in (101, 116)),
        circle(347, 62, 4, BRASS) + circle(348, 62, 2.4, GLASS),
    ]


FLEET: tuple[tuple[Callable[[str], list[str]], str], ...] = (
    (pioneer, GREEN),
    (single, RED),
    (long_boiler, YELLOW),
    (crampton, BLUE),
    (american, GREEN),
    (mogul, RED),
    (side_tank, YELLOW),
    (atlantic, GREEN),
    (fairlie, BLUE),
    (ten_wheeler, RED),
    (pacific, GREEN),
    (garratt, YELLOW),
    (northern, RED),
    (streamliner, GREEN),
)


def pictures() -> dict[str, str]:
    """The SVG of each locomotive, by file name."""
    return {
        f"locomotive-{number:02}.svg": Picture(WIDTH, HEIGHT, [*build(paint)]).document()
        for number, (build, paint) in enumerate(FLEET, start=1)
    }
