"""Everything on the floor that never moves: sky, town, the hall in cross-section and its empty racks."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, columns, cut_bottom, cut_top
from game.ui.drawing.theme import Style, mix
from game.warehouse.model import shelf_letter
from game.warehouse.view.drawing import art
from game.warehouse.view.drawing.art import scenery, stand, tile
from game.warehouse.view.drawing.floor_plan import SLAB, WALL, Dock, FloorPlan, Storey

DOOR_HEIGHT = 88
DOCKS: tuple[Dock, ...] = ("in", "out")
SKIES = {False: ("#8cc8ea", "#fcefd6"), True: ("#151838", "#8a4f63")}


def shade(canvas: Canvas, colour: str) -> str:
    """A daylight colour as it looks now."""
    return mix(colour, "#1e1a2c", 0.55) if canvas.theme.dark else colour


def draw_outdoors(canvas: Canvas, rect: Rect, road: float, unit: float) -> None:
    """Sky and town, above a road of that depth."""
    street, sky = cut_bottom(rect, road)
    canvas.gradient(sky, *SKIES[canvas.theme.dark])
    with canvas.clip(sky):
        for share, drop in ((0.07, 105), (0.3, 52), (0.52, 84), (0.72, 56)):
            stand(canvas, scenery(canvas, "cloud"), (sky.x + sky.w * share, sky.y + drop * unit), unit * 0.8)
        stand(canvas, scenery(canvas, "heavens"), (sky.right - 95 * unit, sky.y + 125 * unit), unit * 0.85)
    tile(canvas, scenery(canvas, "town"), cut_bottom(sky, min(sky.h, 189 * unit))[0], unit)
    canvas.fill(street, shade(canvas, "#565a66"))


def draw_indoors(canvas: Canvas, rect: Rect, floor: float, unit: float, *, fittings: bool = True) -> None:
    """A stretch of wall above a floor of that depth, as the background of a small picture."""
    slab, wall = cut_bottom(rect, floor)
    _draw_wall(canvas, wall, unit)
    if fittings:
        _draw_fittings(canvas, wall, unit, 22, 100)
        tile(canvas, scenery(canvas, "truss"), cut_top(wall, 22 * unit)[0], unit)
    _draw_slab(canvas, slab, unit)


def draw_building(canvas: Canvas, plan: FloorPlan) -> None:
    hall, unit = plan.hall, plan.unit
    shell = hall.inflate(2 * WALL * unit, 0)
    draw_outdoors(canvas, plan.area, plan.area.bottom - plan.ground, unit)
    tile(canvas, scenery(canvas, "pier"), shell, unit * 0.55)
    for storey in plan.storeys:
        _draw_storey(canvas, plan, storey)
    _draw_roof(canvas, plan, shell.inflate(10 * unit, 0))
    _draw_slab(canvas, Rect(shell.x, plan.floor, shell.w, plan.area.bottom - plan.floor), unit)
    for dock in DOCKS:
        _draw_dock(canvas, plan, dock)
    for index, shelf in enumerate(plan.shelves):
        art.draw_rack(canvas, shelf, plan.rack(index).midbottom, unit)
        plate = letter_plate(plan, index)
        canvas.box(plate, art.IRON, 4 * unit)
        canvas.text(shelf_letter(index), plate, Style("heavy", plate.h * 0.72), art.CREAM, "centre")
    lowest = max(map(plan.rack, plan.storeys[0].shelves), key=lambda rack: (rack.y, rack.x))
    stand(canvas, scenery(canvas, "cat"), (lowest.x + 20 * unit, lowest.y + 12.4 * unit), unit * 0.72)


def letter_plate(plan: FloorPlan, index: int) -> Rect:
    rack, unit = plan.rack(index), plan.unit
    on_ground = plan.storey_of(index) is plan.storeys[-1]
    height, drop = (24, 28) if on_ground else (SLAB - 2, SLAB / 2)
    return Rect(0, 0, 30 * unit, height * unit).move_to(center=(rack.centerx, rack.bottom + drop * unit))


def doorway(plan: FloorPlan, dock: Dock) -> Rect:
    width, height = WALL * plan.unit, DOOR_HEIGHT * plan.unit
    return Rect(plan.hall.x - width if dock == "in" else plan.hall.right, plan.floor - height, width, height)


def _draw_wall(canvas: Canvas, rect: Rect, unit: float) -> None:
    tile(canvas, scenery(canvas, "wall"), rect, unit * 0.8)
    dado = cut_bottom(rect, min(rect.h * 0.4, 64 * unit))[0]
    canvas.fill(dado, shade(canvas, "#7fa99d"))
    canvas.fill(cut_top(dado, 4 * unit)[0], shade(canvas, "#5d8a7f"))


def _draw_slab(canvas: Canvas, rect: Rect, unit: float) -> None:
    canvas.gradient(rect, shade(canvas, "#c2bcb0"), shade(canvas, "#9d978d"))
    tile(canvas, scenery(canvas, "hazard"), cut_top(rect, min(rect.h, 8 * unit))[0], unit)


def _draw_storey(canvas: Canvas, plan: FloorPlan, storey: Storey) -> None:
    unit = plan.unit
    room = Rect(plan.hall.x, storey.ceiling, plan.hall.w, storey.floor - storey.ceiling)
    headroom = (min(plan.rack(index).y for index in storey.shelves) - room.y) / unit
    _draw_wall(canvas, room, unit)
    with canvas.clip(room):
        _draw_fittings(canvas, room, unit, 22 if storey is plan.storeys[0] else -14, headroom)
        if storey is plan.storeys[0]:
            tile(canvas, scenery(canvas, "truss"), cut_top(room, 22 * unit)[0], unit)
        canvas.gradient(cut_top(room, 30 * unit)[0], "#2a160850", "#2a160800")
        if (gap := plan.rack(storey.shelves[0]).x - room.x) > 42 * unit:
            stand(canvas, scenery(canvas, "plant"), (room.x + gap / 2, room.bottom), unit)
    if storey is not plan.storeys[-1]:
        girder = Rect(room.x, room.bottom, room.w, SLAB * unit)
        canvas.fill(girder, shade(canvas, "#43505a"))
        canvas.fill(girder.inflate(0, -7 * unit), shade(canvas, "#64747f"))


def _draw_fittings(canvas: Canvas, room: Rect, unit: float, drop: float, headroom: float) -> None:
    """Windows, with a lamp between each two. They hang from `drop` below the ceiling."""
    bays = columns(room, max(2, round(room.w / (150 * unit))))
    top = room.y + drop * unit
    size = min(unit, room.h / 230)
    if headroom > 120:  # there is room to keep the sills clear of the racks
        size = min(size, unit * (headroom - drop - 4) / 136)
    for row in range(max(1, int(room.h / (230 * unit)))):
        for bay in bays:
            sill = max(top, room.y) + 136 * size + 190 * row * unit
            stand(canvas, scenery(canvas, "window"), (bay.centerx, sill), size)
    for bay in bays[1:] if headroom > 30 else ():
        stand(canvas, scenery(canvas, "lamp"), (bay.x, top + (246 if headroom < 70 else 260) * unit), unit)
    if headroom > 130:
        stand(canvas, scenery(canvas, "clock"), (bays[len(bays) // 2].x, top + 104 * unit), unit * 0.9)


def _draw_roof(canvas: Canvas, plan: FloorPlan, span: Rect) -> None:
    height = min(44 * plan.unit, span.y - plan.area.y - 4)
    roof = Rect(span.x, span.y - height + 1, span.w, height)
    for tooth in columns(roof, max(2, round(span.w / (height * 120 / 44)))):
        canvas.sprite(scenery(canvas, "roof"), tooth.inflate(1, 0), fit="stretch")


def _draw_dock(canvas: Canvas, plan: FloorPlan, dock: Dock) -> None:
    door, unit = doorway(plan, dock), plan.unit
    canvas.fill(door, shade(canvas, "#4a3a34"))
    canvas.fill(Rect(door.x, door.y - 6 * unit, door.w, 6 * unit), shade(canvas, "#e6d3b8"))
    middle = door.x - 60 * unit if dock == "in" else door.right + 60 * unit
    stand(canvas, scenery(canvas, f"canopy-{dock}"), (middle, plan.floor - 62 * unit), unit)
