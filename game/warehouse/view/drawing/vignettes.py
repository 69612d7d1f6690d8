"""The small pictures on cards, put together from the game's own sprites."""

from datetime import date

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_top, inset
from game.ui.drawing.theme import Style
from game.warehouse.model import Box, Delivery, Order, Position, Puzzle, Shelf
from game.warehouse.view.drawing import art, building, cues
from game.warehouse.view.drawing.floor_plan import TIER, FloorPlan
from game.warehouse.view.drawing.traffic import dock_for, draw_dock_sign

SHOWCASE = (
    (Shelf("red", 3), (Box(4, "big", "yellow"), Box(2, "medium", "red"), Box(7, "small", "magenta"))),
    (Shelf("green", 2), (Box(1, "big", "green"),)),
    (Shelf("blue", 3), (Box(3, "big", "blue"), Box(6, "medium", "cyan"))),
)


def warehouse(puzzle: Puzzle, canvas: Canvas, rect: Rect) -> None:
    """A puzzle's racks as they stand at the start."""
    unit = min(rect.h / 330, rect.w / 400)
    floor = max(10, 24 * unit)
    building.draw_indoors(canvas, rect, floor, unit)
    room = Rect(rect.x + rect.w * 0.05, rect.y + rect.h * 0.08, rect.w * 0.9, rect.h * 0.92 - floor)
    art.draw_racks(canvas, room, puzzle.shelves, puzzle.stacks)


def position(canvas: Canvas, plan: FloorPlan, shown: Position) -> None:
    """A whole warehouse at rest, with the lorry for the task in hand and the tags of the orders."""
    canvas.layer("warehouse still", plan.version, plan.area, lambda layer, _: building.draw_building(layer, plan))
    bases = {
        box: plan.slot(index, level).midbottom
        for index, stack in enumerate(shown.stacks)
        for level, box in enumerate(stack)
    }
    if task := shown.task:
        draw_dock_sign(canvas, plan, dock_for(task), lit=True)
        art.draw_lorry(canvas, dock_for(task), plan.lorry(dock_for(task)))
        bases |= {task.box: plan.bed("in").midbottom} if isinstance(task, Delivery) else {}
    for box, base in bases.items():
        art.draw_carton(canvas, box, base, plan.unit)
    for box, base in bases.items():
        if Order(box.id) in shown.queue:
            turn = shown.queue.index(Order(box.id)) + 1
            cues.draw_turn(canvas, art.carton_rect(box, base, plan.unit), plan.unit, turn)


def campaign(canvas: Canvas, rect: Rect) -> None:
    plan = FloorPlan(rect, [shelf for shelf, _ in SHOWCASE])
    building.draw_building(canvas, plan)
    for index, (_, stack) in enumerate(SHOWCASE):
        for level, box in enumerate(stack):
            art.draw_carton(canvas, box, plan.slot(index, level).midbottom, plan.unit)
    for dock, box in zip(building.DOCKS, (Box(8, "big", "red"), Box(5, "medium", "cyan")), strict=True):
        draw_dock_sign(canvas, plan, dock, lit=True)
        art.draw_loaded_lorry(canvas, dock, plan.lorry(dock).midbottom, plan.unit, box)


def endless(canvas: Canvas, rect: Rect) -> None:
    unit = min(rect.h / 230, rect.w / 330)
    building.draw_outdoors(canvas, rect, 26 * unit, unit * 0.8)
    loads = (Box(41, "big", "magenta"), Box(42, "medium", "green"), Box(43, "big", "yellow"))
    for index, box in enumerate(loads, -1):
        art.draw_loaded_lorry(canvas, "out", (rect.centerx - index * 182 * unit, rect.bottom - 12 * unit), unit, box)


def daily(today: date, canvas: Canvas, rect: Rect) -> None:
    unit = min(rect.h / 200, rect.w / 300)
    building.draw_indoors(canvas, rect, 16 * unit, unit, fittings=False)
    sheet = centred(rect, 112 * unit, 122 * unit).move(-36 * unit, -14 * unit)
    canvas.shadow(sheet, 8 * unit, 8 * unit)
    canvas.box(sheet, art.CREAM, 8 * unit)
    month, day = cut_top(inset(sheet, 5 * unit), 30 * unit)
    canvas.box(month, "#b52d26", 5 * unit)
    canvas.text(f"{today:%b}".upper(), month, Style("heavy", 18 * unit), art.CREAM, "centre")
    canvas.text(str(today.day), day, Style("heavy", 64 * unit), art.INK, "centre")
    base = rect.centerx + 84 * unit, rect.bottom - 16 * unit
    art.draw_carton(canvas, art.sample("big", "red"), base, unit)
    art.stand(canvas, art.scenery(canvas, "cat"), (base[0], base[1] - TIER * unit), unit * 1.4)


def deals(canvas: Canvas, rect: Rect) -> None:
    unit = min(rect.h / 215, rect.w / 290)
    building.draw_indoors(canvas, rect, 16 * unit, unit, fittings=False)
    pile = (
        (Box(4, "big", "blue"), -84, 0, 0),
        (Box(9, "big", "yellow"), 0, 0, 0),
        (Box(2, "big", "green"), 84, 0, 0),
        (Box(7, "medium", "cyan"), -42, 1, 0),
        (Box(5, "medium", "red"), 38, 1, 0),
        (Box(1, "small", "magenta"), 0, 2.2, -14),
    )
    for box, across, level, angle in pile:
        base = rect.centerx + across * unit, rect.bottom - (16 + level * TIER) * unit
        art.draw_carton(canvas, box, base, unit, angle=angle)


def editor(canvas: Canvas, rect: Rect) -> None:
    unit = min(rect.h / 210, rect.w / 290)
    canvas.fill(rect, "#1f4e85")
    step = 20 * unit
    for index in range(1, int(max(rect.size) / step) + 1):
        canvas.fill(Rect(rect.x + index * step, rect.y, 1, rect.h), "#3a679b")
        canvas.fill(Rect(rect.x, rect.y + index * step, rect.w, 1), "#3a679b")
    built, planned = columns(centred(rect, 230 * unit, 170 * unit), 2)
    art.draw_rack(canvas, Shelf("green", 2), built.midbottom, unit, [Box(1, "big", "cyan")])
    outline = Rect(0, 0, 96 * unit, 154 * unit).move_to(midbottom=planned.midbottom)
    canvas.box(outline, "#ffffff18", 5 * unit, "#dcebff", 2 * unit)
    canvas.icon("plus", outline, "#dcebff", 40 * unit)
    art.draw_carton(canvas, Box(2, "medium", "yellow"), (rect.centerx, rect.centery - 26 * unit), unit, angle=-12)
