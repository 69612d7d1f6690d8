"""Draws single things from their sprites: cartons, racks, lorries, stars and stretches of scenery."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.core.english import listed
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred, columns, cut_bottom
from game.ui.drawing.images import asset_image, natural_size
from game.ui.drawing.theme import Style
from game.warehouse.model import Box, Shelf
from game.warehouse.rulebook import rulebook
from game.warehouse.view.drawing.floor_plan import (
    BED_DEPTH,
    BED_MIDDLE,
    LORRY_HEIGHT,
    LORRY_LENGTH,
    RACK_FOOT,
    RACK_HEAD,
    RACK_WIDTH,
    TIER,
    Dock,
    rack_height,
)

INK = "#2e1d0c"
CREAM = "#fffaf0"
GOLD = "#ffc531"
IRON = "#2b2d37"
DOCK_COLOURS: dict[Dock, str] = {"in": "#0f6e6c", "out": "#b04a08"}
"""Dark enough to carry cream lettering."""
DOCK_ICONS: dict[Dock, str] = {"in": "arrow-down-to-line", "out": "arrow-up-from-line"}
DOCK_NAMES: dict[Dock, str] = {"in": "Incoming", "out": "Outgoing"}
WHEEL_CENTRES, WHEEL_RADIUS, AXLE_DEPTH = (37, 128), 17, 98


def asset(name: str) -> str:
    return f"warehouse/{name}.svg"


def sound(name: str) -> str:
    return f"warehouse/sounds/{name}.wav"


def scenery(canvas: Canvas, name: str) -> str:
    """It is day in the light theme and evening in the dark."""
    return asset(f"{'evening' if canvas.theme.dark else 'day'}/{name}")


def stand(canvas: Canvas, sprite: str, base: Point, unit: float) -> None:
    """A sprite at `unit` times its own size, with the middle of its lower edge at `base`."""
    width, height = natural_size(sprite)
    canvas.sprite(sprite, Rect(0, 0, width * unit, height * unit).move_to(midbottom=base))


def tile(canvas: Canvas, sprite: str, rect: Rect, unit: float) -> None:
    """Repeat a sprite over `rect` from its bottom left. Whole pixels, so that no seams show."""
    width, height = (max(1, round(length * unit * canvas.scale)) for length in natural_size(sprite))
    image, area = asset_image(sprite, (width, height)), canvas.pixels(rect)
    with canvas.clip(rect):
        for y in range(area.bottom - height, area.y - height, -height):
            canvas.surface.fblits([(image, (x, y)) for x in range(area.x, area.right, width)])


def turned_image(canvas: Canvas, name: str, size: float, angle: float) -> Surface:
    """A square sprite at an angle, remembered because turning is slow."""

    def paint(stamp: Canvas, rect: Rect) -> None:
        stamp.sprite(asset(name), centred(rect, size, size), angle=angle)

    return canvas.stamp((name, angle), size * 1.2, size * 1.2, paint)


def describe_box(box: Box) -> str:
    return f"Box {box.id}: {box.size}, {box.colour}"


def describe_shelf(shelf: Shelf) -> str:
    taken = rulebook().shelf_colours[shelf.colour]
    colours = "every colour" if _takes_all(shelf) else listed(taken)
    return f"{shelf.colour}, {shelf.height} tall. It takes {colours}."


def carton_rect(box: Box, base: Point, unit: float) -> Rect:
    width, height = natural_size(_carton_sprite(box))
    return Rect(0, 0, width * unit, height * unit).move_to(midbottom=base)


def carton_image(canvas: Canvas, box: Box, unit: float) -> Surface:
    """A box with a negative id is a sample, and bears no number."""

    def paint(stamp: Canvas, rect: Rect) -> None:
        stamp.sprite(_carton_sprite(box), rect, fit="stretch")
        if box.id >= 0:
            number, size = str(box.id), 27 * unit
            size *= min(1, (rect.w - 6 * unit) / max(1, stamp.text_width(number, Style("heavy", size))))
            stamp.text(number, Rect(-rect.w, 8 * unit, 3 * rect.w, 25 * unit), Style("heavy", size), INK, "centre")

    return canvas.stamp(("carton", box), *carton_rect(box, (0, 0), unit).size, paint)


def sample(size: str, colour: str) -> Box:
    return Box(-1, size, colour)


def draw_carton(canvas: Canvas, box: Box, base: Point, unit: float, *, angle: float = 0, opacity: float = 1) -> None:
    canvas.image(carton_image(canvas, box, unit), (base[0], base[1] - TIER * unit / 2), angle=angle, opacity=opacity)


def draw_rack(canvas: Canvas, shelf: Shelf, base: Point, unit: float, stack: Sequence[Box] = ()) -> None:
    left, width, floor = base[0] - RACK_WIDTH * unit / 2, RACK_WIDTH * unit, base[1] - RACK_FOOT * unit
    parts = [("tier", floor - TIER * unit * (level + 1), TIER) for level in range(shelf.height)]
    parts += [("head", base[1] - rack_height(shelf) * unit, RACK_HEAD), ("foot", floor, RACK_FOOT)]
    for part, top, height in parts:
        area = canvas.pixels(Rect(left, top, width, height * unit))
        area.h += part != "foot"  # overlapping by a pixel, so that rounding never opens a seam
        if area:
            canvas.surface.blit(asset_image(asset(f"racks/{shelf.colour}-{part}"), area.size), area)
    _draw_taken_colours(canvas, shelf, Rect(left + 8 * unit, floor + 3 * unit, 84 * unit, 14 * unit))
    for level, box in enumerate(stack):
        draw_carton(canvas, box, (base[0], floor - TIER * unit * level), unit)


def draw_racks(canvas: Canvas, rect: Rect, shelves: Sequence[Shelf], stacks: Sequence[Sequence[Box]]) -> list[Rect]:
    """A row of loaded racks, as large as fits, standing on the bottom of `rect`. Returns where they are."""
    pitch = RACK_WIDTH + 4
    unit = min(rect.w / (pitch * len(shelves)), rect.h / max(map(rack_height, shelves)))
    places = columns(centred(rect, pitch * unit * len(shelves), rect.h), len(shelves))
    for shelf, stack, place in zip(shelves, stacks, places, strict=True):
        draw_rack(canvas, shelf, place.midbottom, unit, stack)
    return [cut_bottom(place, rack_height(shelf) * unit)[0] for shelf, place in zip(shelves, places, strict=True)]


def draw_lorry(canvas: Canvas, dock: Dock, rect: Rect, sag: float = 0) -> None:
    """The wheels turn with the lorry's place along the road. `sag` lowers the body on its springs."""
    unit = rect.w / LORRY_LENGTH
    canvas.sprite(asset(f"lorries/{dock}"), rect.move(0, sag), fit="stretch")
    turn = 6 * round(-math.degrees(rect.x / (WHEEL_RADIUS * unit)) % 72 / 6)  # five nuts, so 72 degrees repeat
    wheel = turned_image(canvas, "lorries/wheel", 2 * WHEEL_RADIUS * unit, turn)
    for along in WHEEL_CENTRES:
        x = rect.x + along * unit if dock == "in" else rect.right - along * unit
        canvas.image(wheel, (x, rect.y + AXLE_DEPTH * unit))


def draw_loaded_lorry(canvas: Canvas, dock: Dock, base: Point, unit: float, box: Box) -> None:
    rect = Rect(0, 0, LORRY_LENGTH * unit, LORRY_HEIGHT * unit).move_to(midbottom=base)
    draw_lorry(canvas, dock, rect)
    x = rect.right - BED_MIDDLE * unit if dock == "in" else rect.x + BED_MIDDLE * unit
    draw_carton(canvas, box, (x, rect.y + BED_DEPTH * unit), unit)


def draw_stars(canvas: Canvas, rect: Rect, earned: int) -> None:
    """Three stars in a row, as large as the height of `rect`."""
    for index, place in enumerate(columns(centred(rect, 3 * rect.h, rect.h), 3)):
        canvas.sprite(asset("star" if index < earned else "star-missing"), place)


def _carton_sprite(box: Box) -> str:
    return asset(f"cartons/{box.size}-{box.colour}")


def _takes_all(shelf: Shelf) -> bool:
    return len(rulebook().shelf_colours[shelf.colour]) == len(rulebook().box_colours)


def _draw_taken_colours(canvas: Canvas, shelf: Shelf, beam: Rect) -> None:
    if not _takes_all(shelf):
        taken = rulebook().shelf_colours[shelf.colour]
        for colour, place in zip(taken, columns(beam, len(taken), beam.h / 14), strict=True):
            canvas.sprite(asset(f"cartons/chip-{colour}"), place)
    elif beam.h > 8:
        canvas.text("ANY COLOUR", beam, Style("heavy", beam.h * 0.72), "#474d58", "centre")
