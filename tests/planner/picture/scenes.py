"""Small warehouses to draw, and ways to look at the result."""

from game.planner.engine.runner import run
from game.planner.picture.paint import paint_area
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, Label, Rect
from game.planner.syntax.reader import read_text_plan


def plan(shelves="A,,200,90,100", layout="A", stock="", more="", holding="100,50,50"):
    """Shelves as `name,,l,w,h`, and stock as `shelf,position,name#tags,l,w,h`, one a line."""
    rows = "".join(f"{row},rack\n" for row in [f"error,,{holding}", f"pending,,{holding}", *shelves.split("\n")])
    text = f"#+DIALECT: standard\n:SHELVES:\nname,comment,length,width,height,type\n{rows}:END:\n"
    if layout:
        text += f":LAYOUT:\n{layout}\n:END:\n"
    if stock:
        rows = "".join(f"{row},^\n" for row in stock.split("\n"))
        text += f":STOCKTAKE:\nBay No,Position,Style,Length,Width,Height,Orientations\n{rows}:END:\n"
    return text + more


def warehouse_of(text):
    outcome = run(read_text_plan(text))
    outcome.raise_errors()
    return outcome.warehouse


def picture_of(look=None, **parts):
    return Picture(warehouse_of(plan(**parts)), look)


def box_called(picture, style):
    return next(box for box in picture.warehouse.boxes.values() if box.style == style)


def shelf_area(picture, name):
    return picture.shelf_area(picture.warehouse.shelf(name).id)


def shapes_of(drawing, kind, scale=4.0):
    return [shape for shape in drawing.shapes(drawing.bounds, scale) if isinstance(shape, kind)]


def texts_of(drawing, scale=4.0):
    return [label.text for label in shapes_of(drawing, Label, scale)]


def colour_at(picture, x, y, scale=4.0):
    """What the painter puts at a point of the map."""
    return tuple(paint_area(picture, picture.background, scale, (int(x * scale), int(y * scale), 1, 1)).get_at((0, 0)))[
        :3
    ]


def fill_of(picture, style):
    area = picture.box_area(box_called(picture, style))
    return colour_at(picture, area.right - 2, area.y + 2)


def covered_labels(picture, scale):
    """The labels that a later rectangle is painted over."""
    shapes = list(picture.shapes(picture.bounds, scale))
    covered = []
    for index, label in enumerate(shapes):
        if isinstance(label, Label):
            width, height = (0.7 * label.size, label.width) if label.upright else (label.width, 0.7 * label.size)
            ink = Area(label.x - width / 2, label.y - height / 2, width, height).grown(-0.3)
            later = (shape for shape in shapes[index:] if isinstance(shape, Rect) and shape.fill)
            covered += [label.text for rect in later if ink.touches(Area(*rect[:4]))]
    return covered
