"""What is drawn over the map: the selection, the preview of a move, and the card under the pointer."""

from collections.abc import Sequence

import pygame

from game.planner.document.changes import KINDS
from game.planner.document.facts import item_facts, tag_lines
from game.planner.document.viewing import Viewing
from game.planner.model import Box, BoxRecord, Shelf
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, enclosing
from game.planner.reports.measures import Units
from game.planner.reports.wording import grouped, value_of
from game.planner.view.camera import Camera
from game.planner.view.rows import Row, draw_row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, inset
from game.ui.drawing.theme import CAPTION, CAPTION_BOLD, RADIUS, Colour, S, faded, ink_on

CARD_WIDTH = 280
CARD_ROW = 20
SMALLEST_MARK = 12
MOST_GHOSTS = 600


def draw_mark(
    canvas: Canvas, camera: Camera, picture: Picture, item: Box | Shelf | None, colour: Colour, width: float
) -> None:
    """A frame round it, everywhere that it is drawn: a layout may name a shelf twice."""
    shelf = item.shelf if isinstance(item, Box) else item
    for place in picture.site.places(shelf.id) if shelf else ():
        if area := picture.box_area(item, place) if isinstance(item, Box) else place.area:
            _draw_frame(canvas, Rect(camera.screen_rect(area)), colour, width)


def selected_areas(picture: Picture, items: Sequence[Box | Shelf]) -> list[Area]:
    """Where these are drawn. Of too many boxes to frame one by one, those on each shelf are framed together."""
    if isinstance(items[0], Shelf):
        return [place.area for shelf in items for place in picture.site.places(shelf.id)]
    boxes = [box for item in items if (box := picture.warehouse.boxes.get(item.id))]
    shelves = [{*filter(None, map(picture.box_area, own))} for own in grouped(boxes, lambda box: box.shelf).values()]
    if sum(map(len, shelves)) > MOST_GHOSTS:
        return [enclosing(areas) for areas in shelves if areas]
    return [area for areas in shelves for area in areas]


def draw_selection(canvas: Canvas, camera: Camera, areas: Sequence[Area], *, tinted: bool) -> None:
    """All the halos first, so that none covers a neighbour's frame."""
    seen = camera.visible
    rects = [Rect(camera.screen_rect(area)) for area in areas if area.touches(seen)]
    width = 2 if rects and min(rects[0].size) > SMALLEST_MARK else 1
    for rect in rects:
        if tinted:
            canvas.fill(rect, faded(canvas.theme.accent, 0.45))
        _outline(canvas, inset(rect, -width), canvas.theme.surface, 2 * width)
    for rect in rects:
        _outline(canvas, inset(rect, -width / 2), canvas.theme.accent, width + 0.4)


def draw_band(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, faded(canvas.theme.accent, 0.14))
    _outline(canvas, rect, canvas.theme.accent, 1.5)


def draw_box(canvas: Canvas, rect: Rect, colour: tuple[int, int, int]) -> None:
    """A box that is not in the picture: one in flight, or in a preview."""
    if min(rect.size) * canvas.scale < 4:
        pygame.draw.rect(canvas.surface, colour, canvas.pixels(rect.inflate(1, 1)))
    else:
        canvas.fill(rect, colour)
        _outline(canvas, rect, (colour[0] // 2, colour[1] // 2, colour[2] // 2), 1)


def _draw_frame(canvas: Canvas, rect: Rect, colour: Colour, width: float) -> None:
    """A frame with a halo, so that it shows on any of a plan's colours and round the tiniest box."""
    rect = rect.inflate(max(0, SMALLEST_MARK - rect.w), max(0, SMALLEST_MARK - rect.h))
    _outline(canvas, inset(rect, -width - 1.5), canvas.theme.surface, width + 2.5)
    _outline(canvas, inset(rect, -width), colour, width)


def draw_card(
    canvas: Canvas, picture: Picture, item: Box | Shelf, units: Units, reason: str, pointer: Point, bounds: Rect
) -> None:
    """`reason` is why a box did not fit where it was sent."""
    if isinstance(item, Box):
        title = Row(item.name, swatch=picture.box_colour(item), strong=True)
    else:
        title = Row(item.name, icon="rows-3", strong=True)
    facts = item_facts(picture.warehouse, item, units)[:4]
    notes = [(value_of(item.tags, "description"), canvas.theme.ink)]
    notes += [(f"Did not fit: {reason}" if reason else "", canvas.theme.danger)]
    notes.append((" · ".join([*tag_lines(picture.warehouse, item).values()][:12]), canvas.theme.muted))
    width = CARD_WIDTH - 2 * S - 12
    paragraphs = [
        (text, colour, min(len(canvas.wrap(text, width, CAPTION)), 3) * CAPTION.line_height)
        for text, colour in notes
        if text
    ]
    height = (len(facts) + 1) * CARD_ROW + 4 + sum(each[2] + 4 for each in paragraphs) + 2 * S
    card = beside(pointer, CARD_WIDTH, height, bounds)
    canvas.panel(card, RADIUS, raised=True)
    line = Rect(card.x + S, card.y + S, card.w - 2 * S, CARD_ROW)
    draw_row(canvas, line, title)
    line.y += CARD_ROW + 4
    for label, value in facts:
        draw_row(canvas, line, Row(value, label=label))
        line.y += CARD_ROW
    for text, colour, room in paragraphs:
        line.y += 4 + canvas.paragraph(text, Rect(line.x + 6, line.y + 4, width, room), CAPTION, colour)


def beside(pointer: Point, width: float, height: float, bounds: Rect) -> Rect:
    """Below and to the right of the pointer, or on whichever side has room."""
    x, y = pointer
    left = x + 18 if x + 18 + width < bounds.right - S else x - 14 - width
    top = y + 18 if y + 18 + height < bounds.bottom - S else y - 14 - height
    return Rect(left, top, width, height).clamp(bounds)


def draw_ghosts(canvas: Canvas, camera: Camera, picture: Picture, placed: Sequence[BoxRecord]) -> None:
    """Where a drop would put the boxes, with a count on those that have others behind them."""
    for area, stack in grouped(placed[:MOST_GHOSTS], picture.box_area).items():
        if area:
            rect, colour = Rect(camera.screen_rect(area)), picture.box_colour(stack[0])
            draw_box(canvas, inset(rect, min(1.5, rect.w / 8)), colour)
            if rect.w > 26 and rect.h > CAPTION.line_height:
                canvas.text(f"+{len(stack)}", rect, CAPTION_BOLD, ink_on(colour), "centre")


def draw_departed(canvas: Canvas, camera: Camera, viewing: Viewing) -> None:
    """In a comparison, crossed outlines where boxes have left or, if too many are in sight, round their shelves."""
    colour = KINDS["left"]
    if viewing.highlights.changes is None or viewing.highlights.change_kind not in ("", "left"):
        return
    seen = camera.visible
    shelves = [
        (shelf, area, boxes)
        for name, boxes in viewing.highlights.changes.departed.items()
        for shelf in viewing.warehouse.shelves_called(name)[:1]
        if (area := viewing.area_of(shelf)) and area.touches(seen)
    ]
    crowded = sum(len(boxes) for _, _, boxes in shelves) > MOST_GHOSTS
    for shelf, area, boxes in shelves:
        if crowded:
            _outline(canvas, Rect(camera.screen_rect(area)), colour, 1.5)
            continue
        for box in boxes:
            if spot := viewing.picture.box_area(box.record()._replace(id=-1, shelf_id=shelf.id)):
                rect = Rect(camera.screen_rect(spot))
                _outline(canvas, rect, colour, 2)
                canvas.line([rect.topleft, rect.bottomright], colour)
                canvas.line([rect.topright, rect.bottomleft], colour)


def _outline(canvas: Canvas, rect: Rect, colour: Colour, width: float) -> None:
    """Not `canvas.box`, which would cache an image for each of the countless sizes that zooming goes through."""
    thickness = max(1, round(width * canvas.scale))
    area = canvas.pixels(rect).clip(canvas.surface.get_clip().inflate(4 * thickness, 4 * thickness))
    if area:
        pygame.draw.rect(canvas.surface, colour, area, thickness)
