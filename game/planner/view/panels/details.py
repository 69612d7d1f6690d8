"""The inspector's first page: the shelf from three sides, the facts, the tags and the boxes."""

from functools import partial
from typing import TYPE_CHECKING

from game.planner.desk.desk import shelf_order
from game.planner.desk.facts import box_facts, shelf_facts, shown_tags
from game.planner.desk.search import tag_selector
from game.planner.model import Box, Shelf
from game.planner.model.tags import printed_tag
from game.planner.view.dialogs.shelf import ShelfDialog
from game.planner.view.part import SMALL_CONTROL, Latest, Part
from game.planner.view.rows import TEXT, Line, Row, line_list
from game.planner.view.shelf_views import ShelfViews
from game.ui.controls import Button
from game.ui.geometry import Rect, clamp, columns, cut_bottom, cut_top, inset
from game.ui.theme import S

if TYPE_CHECKING:
    from game.planner.view.scene import PlannerScene


class DetailsPage(Part):
    def __init__(self, scene: "PlannerScene") -> None:
        super().__init__(scene)
        self.views = ShelfViews(self.desk)
        self.list = line_list("details")
        self._lines: Latest[list[Line]] = Latest()
        self._reason: Latest[str] = Latest()
        self._shown: Box | Shelf | None = None

    def add_to(self, rect: Rect, item: Box | Shelf) -> None:
        scene, version = self.scene, (item, self.desk.edition)
        if isinstance(item, Box) and (
            reason := self._reason.get(version, lambda: self.desk.stage.leftover_reason(item))
        ):
            rect = self.add_text(f"Did not fit: {reason}", rect, TEXT, scene.theme.danger)
        views, rect = cut_top(rect, self.views.natural_height(rect.w, clamp(rect.h * 0.42, 150, 300)), S)
        scene.add(self.views, views)
        enlarge = Button("", self.enlarge, icon="maximize", kind="quiet", tip="Enlarge these views  (V)")
        scene.add(
            enlarge, Rect(views.right - SMALL_CONTROL, views.bottom - SMALL_CONTROL, SMALL_CONTROL, SMALL_CONTROL)
        )
        if isinstance(item, Box):
            footer, rect = cut_bottom(rect, SMALL_CONTROL + 2, S)
            buttons = (
                Button("Move", lambda: scene.carrier.pick_up(item), icon="move", tip="Then click a shelf  (M)"),
                Button(
                    "Its shelf", lambda: self.desk.select(item.shelf), icon="rows-3", tip="Inspect the shelf  (Esc)"
                ),
            )
            for button, place in zip(buttons, columns(footer, 2, S), strict=True):
                scene.add(button, place)
        if item is not self._shown:
            self._shown = item
            self.list.start_again()
        lines = self._lines.get((item, self.desk.picture), lambda: self._describe(item))
        scene.add(self.list.show(lines), inset(rect, -6, 0))

    def enlarge(self) -> None:
        if self.desk.shelf:
            self.app.push(ShelfDialog(self.app, self.desk, self.desk.shelf.name))

    def _describe(self, item: Box | Shelf) -> list[Line]:
        facts = box_facts(item) if isinstance(item, Box) else shelf_facts(item)
        lines = [Line(Row(value, label=label, tip=value * (len(value) > 28))) for label, value in facts]
        for number, key in enumerate(shown_tags(item.tags)):
            text, selector = printed_tag(key, item.tags[key]), tag_selector(item, key)
            row = Row(text, label=" " if number else "Tags", tip=f"{text}\nClick to search for it")
            lines.append(Line(row, partial(self.scene.search.set, selector)))
        if isinstance(item, Shelf) and item.boxes:
            lines.append(Line(Row("Boxes, from the left", strong=True)))
            colour, go_to = self.desk.picture.box_colour, self.scene.navigator.go_to
            for box in sorted(item.boxes.values(), key=shelf_order):
                lines.append(Line(Row(box.name, box.position, swatch=colour(box)), partial(go_to, box)))
        return lines
