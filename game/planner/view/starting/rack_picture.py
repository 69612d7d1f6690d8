"""The rack form's live picture: one rack with its measurements and a person for scale, and all of them in small."""

from collections.abc import Sequence

from game.core.english import counted
from game.planner.reports.measures import Unit
from game.planner.stockwork.racks import BOARD, Rack
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, clamp, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY_BOLD, CAPTION, RADIUS, XS, M, S, Style, Theme, mix

PERSON = (46.0, 175.0)
"""Width and height in cm."""
UPRIGHT = 4.0
# Depth is drawn slanting up to the right, shortened by these shares.
SLANT = (0.36, 0.22)
MOST_IN_SMALL = 48
SHELF_NAME = Style("regular", 11)


def paint_racks(canvas: Canvas, rect: Rect, racks: Sequence[Rack], current: int, unit: Unit) -> None:
    rack = racks[current]
    canvas.box(rect, canvas.theme.page, RADIUS + 2)
    title, room = cut_top(inset(rect, M, 12), BODY_BOLD.line_height)
    remark, room = cut_top(room, CAPTION.line_height, S)
    canvas.text(f"Rack {rack.stem}", title, BODY_BOLD)
    length, height = _outer_size(rack)
    shelves = counted(rack.bays * rack.levels, "shelf", "shelves")
    canvas.text(
        f"{shelves}, {_overall(length, unit)} long and {_overall(height, unit)} tall",
        remark,
        CAPTION,
        canvas.theme.muted,
    )
    if len(racks) > 1:
        small, room = cut_bottom(room, room.h * 0.34, S)
        canvas.fill(Rect(small.x, small.y - 1, small.w, 1), canvas.theme.line)
        first = int(clamp(current - MOST_IN_SMALL // 2, 0, len(racks) - MOST_IN_SMALL))
        _paint_all(canvas, cut_top(small, S)[1], racks[first : first + MOST_IN_SMALL], current - first)
    with canvas.clip(rect):
        _paint_one(canvas, room, rack, unit)


def _paint_one(canvas: Canvas, room: Rect, rack: Rack, unit: Unit) -> None:
    theme, (length, height), depth = canvas.theme, _outer_size(rack), rack.size[1]
    words = [unit.text(side) for side in rack.size]
    left = canvas.text_width(words[2], CAPTION) + 14
    width, tall = length + depth * SLANT[0] + PERSON[0] * 1.4, max(height + depth * SLANT[1], PERSON[1])
    scale = min((room.w - left) / width, (room.h - 48) / tall, 1.6)
    x = room.x + left + (room.w - left - width * scale) / 2
    floor = room.centery + tall * scale / 2 - 4
    face = Rect(x, floor - height * scale, length * scale, height * scale)
    back = depth * SLANT[0] * scale, -depth * SLANT[1] * scale
    canvas.fill(Rect(room.x, floor, room.w, 1.5), theme.outline)
    for post in (cut_left(face, UPRIGHT * scale)[0], cut_right(face, UPRIGHT * scale)[0]):
        canvas.fill(post.move(*back), mix(_steel(theme), theme.page, 0.62))
    for level in range(1, rack.levels + 1):
        y = floor - rack.bottom(level) * scale
        corners = [(face.x, y), (face.right, y), (face.right + back[0], y + back[1]), (face.x + back[0], y + back[1])]
        canvas.polygon(corners, mix(theme.page, "#c9a46c", 0.55))
    _paint_frame(canvas, face, rack, scale, _steel(theme))
    _paint_names(canvas, face, rack, scale)
    _paint_person(
        canvas, Rect(0, 0, PERSON[0] * scale, PERSON[1] * scale).move_to(bottomright=(x + width * scale, floor))
    )

    first, bay = floor - rack.bottom(1) * scale, x + UPRIGHT * scale
    _measure(canvas, (bay, floor + 10), (bay + rack.size[0] * scale, floor + 10))
    canvas.text(
        words[0],
        Rect(0, floor + 13, 120, 18).move_to(centerx=bay + rack.size[0] * scale / 2),
        CAPTION,
        theme.accent,
        "centre",
    )
    _measure(canvas, (x - 8, first), (x - 8, first - rack.size[2] * scale))
    canvas.text(
        words[2],
        Rect(x - 134, 0, 120, 18).move_to(centery=first - rack.size[2] * scale / 2),
        CAPTION,
        theme.accent,
        "right",
    )
    _measure(canvas, (x - 2, face.y - 6), (x - 2 + back[0], face.y - 6 + back[1]))
    canvas.text(f"{words[1]} deep", Rect(x - left + 4, face.y + back[1] - 28, 160, 18), CAPTION, theme.accent)


def _paint_frame(canvas: Canvas, face: Rect, rack: Rack, scale: float, colour: str) -> None:
    # In whole pixels, so that all come out alike.
    post, beam = (max(round(side * scale * canvas.scale), 1) / canvas.scale for side in (UPRIGHT, BOARD))
    step = (rack.size[0] + UPRIGHT) * scale
    for bay in range(0, rack.bays + 1, 1 if step > 3 else rack.bays):
        canvas.fill(Rect(face.x + bay * step, face.y, post, face.h), colour)
    for level in range(1, rack.levels + 2):
        top = face.bottom - rack.bottom(level) * scale
        canvas.fill(Rect(face.x, top, face.w, beam), colour)


def _paint_names(canvas: Canvas, face: Rect, rack: Rack, scale: float) -> None:
    length, height = rack.size[0] * scale, rack.size[2] * scale
    if canvas.text_width(rack.shelf_name(rack.bays, rack.levels), SHELF_NAME) + XS > length or height < 15:
        return
    for bay in range(rack.bays):
        for level in range(1, rack.levels + 1):
            x = face.x + (UPRIGHT + bay * (rack.size[0] + UPRIGHT)) * scale
            place = Rect(x, face.bottom - rack.bottom(level) * scale - height, length, height * 0.8)
            canvas.text(rack.shelf_name(bay + 1, level), place, SHELF_NAME, canvas.theme.ink, "centre")


def _paint_person(canvas: Canvas, rect: Rect) -> None:
    canvas.sprite("planner/person.svg", rect, mix(canvas.theme.page, canvas.theme.outline, 0.7))


def _measure(canvas: Canvas, start: tuple[float, float], end: tuple[float, float]) -> None:
    canvas.line([start, end], canvas.theme.accent)
    for point in (start, end):
        canvas.circle(point, 2, canvas.theme.accent)


def _paint_all(canvas: Canvas, room: Rect, racks: Sequence[Rack], current: int) -> None:
    """In as many lines as let them be largest."""
    sizes = list(map(_outer_size, racks))
    longest, tallest = max(size[0] for size in sizes), max(size[1] for size in sizes)

    def scale_with(across: int) -> float:
        lines = -(-len(racks) // across)
        return min((room.w / across - S) / longest, (room.h / lines - SHELF_NAME.line_height - 2) / tallest)

    across = max(range(1, len(racks) + 1), key=scale_with)
    scale = max(scale_with(across), 0.001)
    cell = Rect(room.x, room.y, room.w / across, room.h / -(-len(racks) // across))
    for index, (rack, (length, height)) in enumerate(zip(racks, sizes, strict=True)):
        name, above = cut_bottom(
            cell.move(index % across * cell.w, index // across * cell.h), SHELF_NAME.line_height + 2
        )
        colour = canvas.theme.accent if index == current else canvas.theme.outline
        face = Rect(0, 0, length * scale, height * scale).move_to(midbottom=above.midbottom)
        _paint_frame(canvas, face, rack, scale, colour)
        canvas.text(
            rack.stem, name, SHELF_NAME, canvas.theme.accent if index == current else canvas.theme.muted, "centre"
        )


def _outer_size(rack: Rack) -> tuple[float, float]:
    return rack.bays * (rack.size[0] + UPRIGHT) + UPRIGHT, rack.bottom(rack.levels + 1)


def _overall(length: float, unit: Unit) -> str:
    return f"{length / 30.48:,.1f} ft" if unit.name == "in" else f"{length / 100:,.1f} m"


def _steel(theme: Theme) -> str:
    return "#8ea3bd" if theme.dark else "#3f5268"
