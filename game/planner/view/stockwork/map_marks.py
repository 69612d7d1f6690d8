"""What the week's jobs draw over the map: the route of a pick, and the outcome of a count."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.planner.picture.shapes import Area
from game.planner.view.camera import Camera
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred
from game.ui.drawing.theme import CAPTION_BOLD, S

DISC = 11
ARROW = 7
MOST_DISCS = 400


def draw_route(canvas: Canvas, camera: Camera, stops: Sequence[Area | None], chosen: int | None) -> None:
    """A numbered disc at the corner of each line's cartons, so that it hides no name, and arrows between them."""
    theme, sight = canvas.theme, Rect(camera.viewport).inflate(4 * DISC, 4 * DISC)
    points = {index: camera.to_screen((area.x, area.y)) for index, area in enumerate(stops) if area}
    legs = [leg for pair in pairwise(points.values()) if (leg := sight.clipline(*pair))]
    for colour, width in ((theme.surface, 6.0), (theme.accent, 2.5)):
        for leg in legs:
            canvas.line(leg, colour, width)
    for start, end in legs:
        if math.dist(start, end) > 4 * DISC:
            canvas.polygon(_arrowhead(start, end), theme.accent)
    seen = [(index, point) for index, point in points.items() if sight.collidepoint(point)][:MOST_DISCS]
    for index, point in sorted(seen, key=lambda stop: (stop[0] == chosen, -stop[0])):
        radius = DISC + 2 * (index >= 99) + 3 * (index == chosen)
        canvas.circle(point, radius + 2, theme.ink if index == chosen else theme.accent, theme.surface, 2)
        canvas.text(str(index + 1), centred(Rect(point, (0, 0)), 40, 20), CAPTION_BOLD, theme.on_accent, "centre")


def draw_shelf_notes(canvas: Canvas, camera: Camera, notes: Sequence[tuple[Area, str]]) -> None:
    """A badge on each shelf that was counted: its differences or, for "", a tick."""
    theme = canvas.theme
    for area, text in reversed(notes):
        shelf, width = Rect(camera.screen_rect(area)), canvas.text_width(text, CAPTION_BOLD) + 2 * S if text else 22
        badge = Rect(shelf.right - width - 3, shelf.y + 3, width, 22)
        canvas.box(badge, theme.warning if text else theme.good, 11, theme.surface, 2)
        if text:
            canvas.text(text, badge, CAPTION_BOLD, theme.surface, "centre")
        else:
            canvas.icon("check", badge, theme.surface, 13)


def _arrowhead(start: Point, end: Point) -> list[Point]:
    (x, y), length = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), math.dist(start, end)
    along, down = ((end[axis] - start[axis]) / length * ARROW for axis in (0, 1))
    return [(x + along, y + down), (x - along - down, y - down + along), (x - along + down, y - down - along)]
