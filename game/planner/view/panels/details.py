"""The inspector's first page: the shelf from three sides, the facts, the tags and the boxes."""

from collections.abc import Callable
from functools import partial

from game.planner.document.facts import item_facts, tag_lines
from game.planner.document.search import tag_selector
from game.planner.document.viewing import Viewing, shelf_order
from game.planner.model import Box, Shelf
from game.planner.reports.wording import grouped, value_of
from game.planner.view.dialogs.shelf import ShelfDialog
from game.planner.view.part import SMALL_CONTROL, Latest, Part, Screen, units_of
from game.planner.view.rows import LINE, TEXT, Line, Row, RowList
from game.planner.view.shelf_views import ShelfViews
from game.ui.drawing.geometry import Rect, clamp, cut_top, inset
from game.ui.drawing.theme import S
from game.ui.widgets.controls import Button


class DetailsPage(Part):
    def __init__(self, screen: Screen, viewing: Viewing, search: Callable[[str], object]) -> None:
        super().__init__(screen, viewing)
        self._search = search
        self.views = ShelfViews(self.viewing)
        self.list: RowList[Line] = RowList(
            "details",
            lambda line: line.row,
            height=LINE,
            choose=lambda line: line.action and line.action(),
            single_click=True,
        )
        self._lines: Latest[list[Line]] = Latest()
        self._reason: Latest[str] = Latest()
        self._shown: Box | Shelf | None = None

    def add_to(self, rect: Rect, item: Box | Shelf) -> None:
        screen, version = self.screen, (item, self.viewing.edition)
        if isinstance(item, Box) and (
            reason := self._reason.get(version, lambda: self.viewing.timeline.leftover_reason(item))
        ):
            rect = self.screen.add_text(f"Did not fit: {reason}", rect, TEXT, screen.theme.danger)
        rect = self._add_views(rect, item.shelf if isinstance(item, Box) else item)
        if item is not self._shown:
            self._shown = item
            self.list.start_again()
        lines = self._lines.get((item, self.viewing.picture, self.app.settings.units), lambda: self._describe(item))
        screen.add(self.list.show(lines), inset(rect, -6, 0))

    def enlarge(self) -> None:
        if self.viewing.shelf:
            self.app.push(ShelfDialog(self.app, self.viewing, self.viewing.shelf.name))

    def _describe(self, item: Box | Shelf) -> list[Line]:
        facts = item_facts(self.viewing.warehouse, item, units_of(self.app))
        lines = [Line(Row(value, label=label, tip=value * (len(value) > 28))) for label, value in facts]
        for number, (key, text) in enumerate(tag_lines(self.viewing.warehouse, item).items()):
            row = Row(text, label=" " if number else "Tags", tip=f"{text}\nClick to search for it")
            lines.append(Line(row, partial(self._search, tag_selector(item, key))))
        if isinstance(item, Shelf) and item.boxes:
            lines.append(Line(Row("Products, from the left", "boxes", strong=True)))
            alike = grouped(sorted(item.boxes.values(), key=shelf_order), lambda box: box.name)
            lines += map(self._product_line, alike.values())
        return lines

    def _product_line(self, boxes: list[Box]) -> Line:
        box = boxes[0]
        tip = "\n".join(filter(None, (value_of(box.tags, "description"), "Click to select them")))
        row = Row(box.name, f"{len(boxes):,}", swatch=self.viewing.picture.box_colour(box), tip=tip)
        return Line(row, partial(self.viewing.select_all, boxes))

    def _add_views(self, rect: Rect, shelf: Shelf) -> Rect:
        contents = self.viewing.picture.contents_of(shelf.id)
        if contents and contents.heaped:
            return rect  # the boxes all lie in one another, so there is no side or top to show
        views, rect = cut_top(rect, self.views.natural_height(rect.w, clamp(rect.h * 0.42, 150, 300)), S)
        self.screen.add(self.views, views)
        enlarge = Button("", self.enlarge, icon="maximize", kind="quiet", tip="Enlarge these views  (V)")
        self.screen.add(enlarge, Rect(0, 0, SMALL_CONTROL, SMALL_CONTROL).move_to(bottomright=views.bottomright))
        return rect
