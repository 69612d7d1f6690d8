"""The rules on one page, in pictures."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_top, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, HEADING, RADIUS, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Area
from game.warehouse.model import Box, Shelf
from game.warehouse.rulebook import rulebook
from game.warehouse.view.drawing import art
from game.warehouse.view.drawing.floor_plan import LORRY_HEIGHT, LORRY_LENGTH, TIER

WORDS_HEIGHT = 112


def how_to_play_button(app: App) -> Button:
    return Button(
        "", lambda: app.push(HowToPlay(app, "How to play")), icon="book-open", kind="quiet", tip="How to play"
    )


class HowToPlay(Dialog):
    width = 1120

    def content_height(self, width: float) -> float:
        return 370

    def layout_content(self, rect: Rect) -> None:
        self.add(Area("rules", _paint), rect)

    def buttons(self) -> list[Button]:
        return [Button("Close", self.close, kind="primary")]


def _paint(canvas: Canvas, rect: Rect) -> None:
    lessons = (
        (_draw_lorries, "Serve the lorries", "Shelve each delivery and ship each order. Only a top box can move."),
        (_draw_sizes, "Wide under narrow", "A box stands on an empty shelf, or on a box at least as wide as itself."),
        (
            _draw_colours,
            "Match the mark",
            "A coloured shelf takes the boxes that bear its mark. White boxes fit every shelf, and white shelves "
            "take every box.",
        ),
        (
            _draw_stars,
            "Par and stars",
            "Only moves from shelf to shelf count. Par is the fewest with which a level can be done.",
        ),
    )
    for (draw, heading, text), column in zip(lessons, columns(rect, (1, 1, 1.35, 1.05), M), strict=True):
        words, picture = cut_bottom(column, WORDS_HEIGHT, S)
        canvas.box(picture, canvas.theme.line if canvas.theme.dark else canvas.theme.sunken, RADIUS)
        draw(canvas, inset(picture, M))
        title, words = cut_top(words, 30)
        canvas.text(heading, title, HEADING)
        canvas.paragraph(text, words, BODY, canvas.theme.muted)


def _draw_lorries(canvas: Canvas, rect: Rect) -> None:
    upper, lower = rows(rect, 2, S)
    unit = min(upper.h / LORRY_HEIGHT, (upper.w - 36) / LORRY_LENGTH)
    length, arrow = LORRY_LENGTH * unit, canvas.theme.muted
    lorry, rest = cut_left(upper, length)
    art.draw_loaded_lorry(canvas, "in", lorry.midbottom, unit, Box(8, "big", "cyan"))
    canvas.icon("arrow-right", rest, arrow, 34)
    rest, lorry = cut_left(lower, lower.w - length)
    art.draw_loaded_lorry(canvas, "out", lorry.midbottom, unit, Box(3, "medium", "red"))
    canvas.icon("arrow-right", rest, arrow, 34)


def _draw_sizes(canvas: Canvas, rect: Rect) -> None:
    sizes, unit = rulebook().sizes, min(rect.h / (3 * TIER + 50), rect.w / 172)
    examples = ((sizes[::-1], "circle-check", canvas.theme.good), (sizes[::2], "circle-x", canvas.theme.danger))
    for (stack, icon, colour), column in zip(examples, columns(rect, 2), strict=True):
        verdict, pile = cut_bottom(column, 30, S)
        canvas.icon(icon, verdict, colour, 28)
        for level, size in enumerate(stack):
            art.draw_carton(canvas, art.sample(size, "white"), (pile.centerx, pile.bottom - level * TIER * unit), unit)


def _draw_stars(canvas: Canvas, rect: Rect) -> None:
    scale = ("Par", "A few moves over par", "Any number of moves")
    for index, (words, row) in enumerate(zip(scale, rows(rect, len(scale), S), strict=True)):
        stars, caption = cut_top(centred(row, row.w, 56), 32, 2)
        art.draw_stars(canvas, stars, 3 - index)
        canvas.text(words, caption, BODY_BOLD, align="centre")


def _draw_colours(canvas: Canvas, rect: Rect) -> None:
    tables = rulebook()
    choosy = {name: taken for name, taken in tables.shelf_colours.items() if len(taken) < len(tables.box_colours)}
    for (colour, taken), row in zip(choosy.items(), rows(rect, len(choosy), S), strict=True):
        rack, boxes = cut_left(row, min(row.h, row.w / 4), S)
        art.draw_racks(canvas, rack, [Shelf(colour, 1)], [[]])
        for name, place in zip(taken, columns(boxes, len(taken), S), strict=True):
            unit = min(place.w / 61, place.h / TIER)
            art.draw_carton(canvas, art.sample("medium", name), centred(place, 0, TIER * unit).midbottom, unit)
