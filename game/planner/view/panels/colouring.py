"""Choosing what the colours mean, and the legend that explains them."""

from collections.abc import Callable
from functools import partial

from game.planner.document.completion import tag_keys
from game.planner.document.viewing import Viewing
from game.planner.picture.fullness import MEASURES
from game.planner.picture.legend import Entry, Legend
from game.planner.reports.wording import ORIENTATION_WORDS
from game.planner.view.part import Part, Screen
from game.planner.view.rows import LINE, STRONG, Row, RowList, draw_row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import RADIUS, XS, S
from game.ui.overlays.dialogs import PromptDialog
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Action, Area

ATTRIBUTES = {"style": "Product", "content": "Variant", "orientation": "Way up", "dimension": "Size", "fit": "Fit"}
LEGEND_WIDTH = 200
LEGEND_HEAD = 28
MOST_ROOM = 0.56
QUESTION = "A tag, an attribute such as shelfname, or a text such as ${style}-$[batch]."


class Colouring(Part):
    def __init__(self, screen: Screen, viewing: Viewing) -> None:
        super().__init__(screen, viewing)
        highlights = self.viewing.highlights
        self.boxes = self._legend_list("box legend", lambda: highlights.picked_values)
        self.shelves = self._legend_list("shelf legend", lambda: highlights.picked_bands)
        self._anchor = Rect()

    def add_button(self, toolbar: Rect) -> Rect:
        """Returns the room that is left."""
        highlights = self.viewing.highlights
        button = Button(
            "Colours" if toolbar.w > 560 else "",
            self._show_menu,
            icon="palette",
            shortcuts=("c",),
            key="colours",
            tip="Colour the boxes or the shelves",
            selected=bool(highlights.colour_by or highlights.fullness),
        )
        self._anchor = self.screen.add_row([button], toolbar, "right")
        return cut_right(toolbar, self._anchor.w, S)[1]

    def add_legends(self, room: Rect) -> Rect:
        """Add them at the bottom of the room, and return what is left of it."""
        shown = self._legends()
        most = room.h * MOST_ROOM / max(len(shown), 1)
        for legend, rows, close in reversed(shown):
            card, room = cut_bottom(room, min(_card_height(legend), most), S)
            head, body = cut_top(inset(card, XS, 0), LEGEND_HEAD)
            tip = "Click a colour to pick out what has it"
            self.screen.add(Area("legend", partial(_paint_card, legend=legend), tip=tip), card)
            self.screen.add(rows.show(legend.entries), body.move_to(h=body.h - XS))
            button = Button("", close, icon="x", kind="quiet", tip="Back to the plan's colours")
            self.screen.add(button, inset(cut_right(head, LEGEND_HEAD)[0], 3).move(3, 0))
        return room

    def paint_legends(self, canvas: Canvas, room: Rect) -> None:
        """On a picture of the map, which would mean nothing without them."""
        room = cut_left(inset(room, S), LEGEND_WIDTH)[0]
        for legend, rows, _ in reversed(self._legends()):
            card, room = cut_bottom(room, min(_card_height(legend), room.h), S)
            _paint_card(canvas, card, legend)
            for index, entry in enumerate(legend.entries[: int((card.h - LEGEND_HEAD) // LINE)]):
                line = Rect(card.x + XS, card.y + LEGEND_HEAD + index * LINE, card.w - S, LINE)
                draw_row(canvas, line, rows.describe(entry))

    def _legends(self) -> list[tuple[Legend, RowList[Entry], Action]]:
        highlights = self.viewing.highlights
        legends: list[tuple[Legend | None, RowList[Entry], Action]] = [
            (None if highlights.changes else highlights.box_legend, self.boxes, partial(self.colour_boxes, "")),
            (highlights.shelf_legend, self.shelves, partial(self._colour_shelves, None)),
        ]
        return [(legend, rows, close) for legend, rows, close in legends if legend]

    def colour_boxes(self, expression: str, gradient: bool | None = None) -> None:
        if expression and (complaint := self.viewing.highlights.complaint_about(expression)):
            self.app.toast(f"Cannot colour by {expression}: {complaint}", "warning")
            return
        self.viewing.highlights.colour_boxes(expression, gradient)
        self.viewing.look_again()
        self.boxes.start_again()

    def _colour_shelves(self, measure: str | None) -> None:
        self.viewing.highlights.colour_shelves(measure)
        self.viewing.look_again()
        self.shelves.start_again()

    def _title_boxes(self, expression: str) -> None:
        self.viewing.highlights.box_title = expression
        self.viewing.look_again()

    def _show_menu(self) -> None:
        highlights = self.viewing.highlights
        uncoloured = "" if highlights.colour_by else "Colour the boxes by something first"
        shading = "Distinct colours" if highlights.gradient else "Shade from first value to last"
        self._menu(
            _option("The plan's own colours", partial(self.colour_boxes, ""), not highlights.colour_by),
            *(
                _option(f"Boxes by {label.lower()}", partial(self.colour_boxes, name), highlights.colour_by == name)
                for name, label in ATTRIBUTES.items()
            ),
            _option("Boxes by a tag…", self._show_tags, highlights.colour_by.startswith("#")),
            MenuItem(
                "Boxes by anything else…",
                partial(self._ask, "Colour boxes by", highlights.colour_by, self.colour_boxes),
            ),
            MenuItem(
                shading, partial(self.colour_boxes, highlights.colour_by, not highlights.gradient), disabled=uncoloured
            ),
            _option("Shelves by fullness…", self._show_measures, highlights.fullness is not None),
            _option(
                "Label boxes with…",
                partial(self._ask, "Label boxes with", highlights.box_title, self._title_boxes),
                bool(highlights.box_title),
            ),
        )

    def _show_tags(self) -> None:
        keys = [key for key, _ in tag_keys(self.viewing.warehouse.boxes.values()).most_common() if key[0] != "'"]
        now = self.viewing.highlights.colour_by
        items = [_option(key, partial(self.colour_boxes, f"#{key}"), now == f"#{key}") for key in sorted(keys[:200])]
        if items:
            self._menu(*items)
        else:
            self.app.toast("No box has a tag", "warning")

    def _show_measures(self) -> None:
        measures: dict[str | None, str] = {None: "The plan's own colours"}
        measures.update((key, f"{label} used") for key, label in MEASURES.items())
        now = self.viewing.highlights.fullness
        self._menu(*(_option(label, partial(self._colour_shelves, key), key == now) for key, label in measures.items()))

    def _menu(self, *items: MenuItem) -> None:
        self.app.push(PopupMenu(self.app, self._anchor, items))

    def _ask(self, title: str, text: str, accept: Callable[[str], object]) -> None:
        def check(answer: str) -> str:
            return answer and self.viewing.highlights.complaint_about(answer)

        question = f"{QUESTION} Leave it empty for the plan's own."
        self.app.push(PromptDialog(self.app, title, question, accept, text=text, check=check))

    def _legend_list(self, key: str, picked: Callable[[], set[str]]) -> RowList[Entry]:
        def describe(entry: Entry) -> Row:
            chosen = entry.label in picked()
            meaning = (
                ORIENTATION_WORDS.get(entry.label, "") if self.viewing.highlights.colour_by == "orientation" else ""
            )
            icon = ("check" if chosen else "") if picked() else None
            faint = bool(picked()) and not chosen
            return Row(
                meaning or entry.label,
                f"{entry.size:,}",
                icon=icon,
                swatch=entry.colour,
                strong=chosen,
                faint=faint,
                tip=entry.label * (len(entry.label) > 14),
            )

        def toggle(entry: Entry) -> None:
            picked().symmetric_difference_update({entry.label})
            self.viewing.select(None)
            self.viewing.look_again()

        return RowList(key, describe, height=LINE, choose=toggle, single_click=True)


def _option(label: str, action: Action, chosen: bool) -> MenuItem:
    return MenuItem(label, action, "check" if chosen else "")


def _card_height(legend: Legend) -> float:
    return LEGEND_HEAD + len(legend.entries) * LINE + XS + 1


def _paint_card(canvas: Canvas, rect: Rect, legend: Legend) -> None:
    canvas.panel(rect, RADIUS + 1)
    title = ATTRIBUTES.get(legend.title, legend.title)
    canvas.text(title, Rect(rect.x + 10, rect.y, rect.w - 40, LEGEND_HEAD), STRONG)
