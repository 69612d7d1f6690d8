"""Marks over the floor that say what is wanted, what is allowed and what went wrong."""

import math

import pygame

from game.core.english import ordinal
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred, cut_left, inset
from game.ui.drawing.theme import BODY_BOLD, S, Style, faded
from game.ui.drawing.tweens import ease_in_out, lerp
from game.warehouse.view.drawing import art, building
from game.warehouse.view.drawing.floor_plan import FloorPlan, Place

LIT = "#5cf07c"
IDEA = "#6fe3ff"
DIMMED = (156, 154, 164)
REFUSAL = "#a3231b"


def frame_of(plan: FloorPlan, place: Place) -> Rect:
    """The outline of a rack, or of the load on a lorry."""
    unit = plan.unit
    if isinstance(place, int):
        rack = plan.rack(place)
        return Rect(rack.x - unit, rack.y + 10 * unit, rack.w + 2 * unit, rack.h - 9 * unit)
    return plan.bed(place).inflate(12 * unit, 8 * unit)


def draw_dimmed(canvas: Canvas, plan: FloorPlan, index: int) -> None:
    area = canvas.pixels(inset(frame_of(plan, index), 2 * plan.unit)).clip(canvas.surface.get_clip())
    canvas.surface.fill(DIMMED, area, pygame.BLEND_RGB_MULT)
    _draw_plate(canvas, plan, index)


def draw_offer(canvas: Canvas, plan: FloorPlan, place: Place, landing: Rect, *, chosen: bool) -> None:
    unit, frame = plan.unit, frame_of(plan, place)
    glow = faded(LIT, 0.6 if chosen else 0.3)
    if isinstance(place, int):
        canvas.box(frame, None, 6 * unit, LIT, (5 if chosen else 3.5) * unit)
        canvas.box(inset(landing, 3 * unit), glow, 6 * unit, LIT, 1.5 * unit)
        _draw_plate(canvas, plan, place)
        tick = landing.center
    else:
        canvas.box(frame, glow, 6 * unit, LIT, (5 if chosen else 3.5) * unit)
        tick = frame.midtop
    canvas.circle(tick, 14 * unit, "#14532a", LIT, 1.5 * unit)
    canvas.icon("check", Rect(tick, (0, 0)), "#ffffff", 18 * unit)


def _draw_plate(canvas: Canvas, plan: FloorPlan, index: int) -> None:
    """Again, over whatever has covered half of it."""
    rack = plan.rack(index)
    sprite = art.asset(f"racks/{plan.shelves[index].colour}-plate")
    art.stand(canvas, sprite, (rack.centerx, rack.y + 24 * plan.unit), plan.unit)


def draw_cursor(canvas: Canvas, plan: FloorPlan, place: Place) -> None:
    """The keyboard's focus: two rings, so that one of them shows on any ground."""
    frame = frame_of(plan, place)
    if isinstance(place, int):
        frame = frame.union(building.letter_plate(plan, place)).union(plan.rack(place))
    canvas.box(inset(frame, -5), None, 12, canvas.theme.surface, 7)
    canvas.box(inset(frame, -3), None, 10, canvas.theme.accent, 3)


def draw_wanted(canvas: Canvas, rect: Rect, unit: float, zoom: float) -> None:
    """A golden frame and a lorry badge, on the box that has to leave now."""

    def paint(stamp: Canvas, area: Rect) -> None:
        carton = centred(area, rect.w, rect.h - 3 * unit)
        # The glow is for the sides alone: above and below it would wash out a box's marks or the shelf's swatches.
        with stamp.clip(centred(area, area.w, carton.h + 10 * unit)):
            for reach in (12, 10, 8):
                stamp.box(inset(carton, -reach * unit), None, (4 + reach) * unit, "#fff0a850", (reach - 4) * unit)
        stamp.box(inset(carton, -5.4 * unit), None, 9 * unit, art.INK, 6 * unit)
        stamp.box(inset(carton, -4.2 * unit), None, 8 * unit, "#ffe14d", 3.8 * unit)
        badge = Rect(0, 0, 28 * unit, 28 * unit).move_to(center=(carton.right + 5 * unit, carton.y + 2 * unit))
        stamp.circle(badge.center, 14 * unit, art.DOCK_COLOURS["out"], "#ffe14d", 2.2 * unit)
        stamp.icon("truck", badge, art.CREAM, 17 * unit)

    frame = canvas.stamp("wanted", round(rect.w + 40 * unit), round(rect.h + 28 * unit), paint)
    canvas.image(frame if zoom == 1 else pygame.transform.scale_by(frame, zoom), rect.center)


def draw_turn(canvas: Canvas, rect: Rect, unit: float, turn: int) -> None:
    """A tag on a box that is ordered later, with its place in the queue."""

    def paint(stamp: Canvas, tag: Rect) -> None:
        stamp.box(tag, art.CREAM, tag.h / 2, art.DOCK_COLOURS["out"], 1.2)
        stamp.text(ordinal(turn), tag, Style("heavy", tag.h * 0.66), art.DOCK_COLOURS["out"], "centre")

    height = max(13, 14 * unit)
    tag = canvas.stamp(("turn", turn), height * (1.4 + 0.45 * len(str(turn))), height, paint)
    canvas.image(tag, (rect.right - 3 * unit, rect.y + 3 * unit))


def draw_subject(canvas: Canvas, rect: Rect, unit: float) -> None:
    """A lamp on the box that a hint is about."""
    canvas.box(inset(rect, -4 * unit), None, 8 * unit, art.INK, 6 * unit)
    canvas.box(inset(rect, -3 * unit), None, 7 * unit, IDEA, 4 * unit)
    canvas.circle(rect.topleft, 14 * unit, "#0c4a5e", IDEA, 2 * unit)
    canvas.icon("lightbulb", Rect(rect.topleft, (0, 0)), "#ffffff", 17 * unit)


def draw_choice(canvas: Canvas, best: tuple[Rect, Rect], mistake: tuple[Rect, Rect] | None, unit: float) -> None:
    """The ends of actions under review: a tick where the best one ends, and a cross where the mistake does."""
    if mistake:
        _draw_trail(canvas, *mistake, unit, "#ff5d4f")
    _draw_trail(canvas, *best, unit, LIT)
    apart = 18 * unit if mistake and mistake[1] == best[1] else 0
    badges = [(best[1].move(apart, 0), "check", "#14532a")]
    for badge, icon, fill in badges + ([(mistake[1].move(-apart, 0), "x", REFUSAL)] if mistake else []):
        canvas.circle(badge.center, 16 * unit, fill, "#ffffff", 2 * unit)
        canvas.icon(icon, badge, "#ffffff", 22 * unit)


def _draw_trail(canvas: Canvas, start: Rect, end: Rect, unit: float, colour: str) -> None:
    canvas.box(end.inflate(-4 * unit, -4 * unit), faded(colour, 0.38), 6 * unit, colour, 2.5 * unit)
    canvas.box(start.inflate(2 * unit, 2 * unit), None, 6 * unit, colour, 2.5 * unit)
    dots = max(6, int((math.dist(start.center, end.center) + 60 * unit) / (17 * unit)))
    for point in (_along(start, end, unit, dot / dots) for dot in range(1, dots + 1)):
        if not start.collidepoint(point):
            canvas.circle(point, 4.2 * unit, colour, art.INK, 1.2 * unit)


def draw_route(canvas: Canvas, start: Rect, end: Rect, unit: float, glove: float) -> None:
    """A dotted arc for a hint, and a glove that has come that share of the way."""
    _draw_trail(canvas, start, end, unit, art.GOLD)
    x, y = _along(start, end, unit, ease_in_out(glove))
    size = min(unit, 1.1)
    canvas.sprite(art.asset("hand"), Rect(x - 4 * size, y + 6 * size, 43 * size, 54 * size))


def draw_refusal(canvas: Canvas, text: str, target: Rect, within: Rect) -> None:
    """A speech bubble that points at the place which refused."""
    lines = canvas.wrap(text, 300, BODY_BOLD)
    width = max(canvas.text_width(line, BODY_BOLD) for line in lines) + 56
    bubble = Rect(0, 0, width, len(lines) * BODY_BOLD.line_height + 18)
    bubble = bubble.move_to(midbottom=(target.centerx, target.y - 8)).clamp(inset(within, S))
    x = min(max(target.centerx, bubble.x + 20), bubble.right - 20)
    canvas.shadow(bubble, 10, 8)
    canvas.polygon([(x - 9, bubble.bottom - 1), (x + 9, bubble.bottom - 1), (x, bubble.bottom + 9)], REFUSAL)
    canvas.box(bubble, REFUSAL, 10)
    icon, words = cut_left(inset(bubble, 12, 9), 20, S)
    canvas.icon("circle-x", icon, "#ffffff", 20)
    canvas.paragraph("\n".join(lines), words, BODY_BOLD, "#ffffff")


def _along(start: Rect, end: Rect, unit: float, share: float) -> Point:
    lift = 60 * unit * 4 * share * (1 - share)
    return lerp(start.centerx, end.centerx, share), lerp(start.centery, end.centery, share) - lift
