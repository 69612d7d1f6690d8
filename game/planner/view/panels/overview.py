"""The inspector with nothing selected: the matches of the search, or else the whole site."""

from collections.abc import Callable, Sequence

from game.core.english import counted
from game.planner.document.facts import site_facts, times
from game.planner.document.search import box_side
from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.reports.wording import grouped
from game.planner.view.actions import Actions
from game.planner.view.navigation import Navigator
from game.planner.view.part import Latest, Part, Screen
from game.planner.view.rows import LINE, TEXT, Line, Row, RowList
from game.ui.drawing.geometry import Rect, cut_bottom, cut_top, inset
from game.ui.drawing.theme import CAPTION, XS, S, Style
from game.ui.widgets.controls import Label

HEADING = Style("bold", 16)
ADVICE = "Click a box or a shelf to inspect it. Drag a box to move it, and anything else to pan."
NO_MATCH = "Try part of a name, or a selector:\nMUG* finds styles, #new a tag, #lot=7 a value and /A*/* shelves."


class OverviewPage(Part):
    def __init__(
        self, screen: Screen, viewing: Viewing, actions: Actions, navigator: Navigator, search: Callable[[str], object]
    ) -> None:
        super().__init__(screen, viewing)
        self._actions, self._search = actions, search
        self.site: RowList[Line | str] = RowList("site", self._row, height=LINE, choose=self._use, single_click=True)
        self.matches: RowList[Sequence[Box | Shelf]] = RowList(
            "matches",
            self._describe,
            select=lambda alike: navigator.look_at(alike[0]),
            choose=lambda alike: navigator.go_to(alike[0]),
            single_click=True,
        )
        self._listed: object = None
        self._summary: Latest[str] = Latest()
        self._lines: Latest[list[Line | str]] = Latest()

    def add_to(self, rect: Rect) -> None:
        head, rect = cut_top(rect, 32, XS)
        highlights = self.viewing.highlights
        if not highlights.picks_out:
            self.screen.add(Label("The whole site", HEADING), head)
            advice, rect = cut_bottom(rect, self.screen.canvas.paragraph_height(ADVICE, rect.w, CAPTION), S)
            self.screen.add(self.site.show(self._lines.get(self.viewing.edition, self._site_lines)), inset(rect, -6, 0))
            self.screen.add_text(ADVICE, advice, CAPTION)
            return
        self.screen.add(Label(self._summary.get(self.viewing.picture, highlights.summary), HEADING), head)
        if not self.viewing.matches:
            self.screen.add_text(NO_MATCH, rect, TEXT)
            return
        if highlights.found.loose:
            rect = self.screen.add_text(f"With “{highlights.found.text}” in a name or tag", rect, CAPTION)
        if self._listed is not self.viewing.matches:
            matches: Sequence[Box | Shelf] = self.viewing.matches
            self._listed = matches
            self.matches.show(list(grouped(matches, _likeness).values())).start_again()
        rect = self._actions.add_buttons(self.viewing.subject, rect)
        self.screen.add(self.matches, inset(rect, -6, 0))

    def _describe(self, alike: Sequence[Box | Shelf]) -> Row:
        item = alike[0]
        if isinstance(item, Box):
            return Row(times(len(alike), item.name), item.shelf.name, swatch=self.viewing.picture.box_colour(item))
        return Row(item.name, counted(len(item.boxes), "box", "boxes"), icon="rows-3")

    def _site_lines(self) -> list[Line | str]:
        """The totals, then the styles by number of boxes."""
        groups = self.viewing.warehouse.styles.groups
        styles = sorted(self.viewing.warehouse.styles.names(), key=lambda style: (-len(groups[style]), style))
        facts = [Line(Row(value, label=label)) for label, value in site_facts(self.viewing.picture)]
        return [*facts, Line(Row("")), Line(Row("Styles", "boxes", strong=True)), *styles] if styles else [*facts]

    def _row(self, line: Line | str) -> Row:
        if isinstance(line, Line):
            return line.row
        boxes = self.viewing.warehouse.styles.groups[line]
        return Row(line, f"{len(boxes):,}", swatch=self.viewing.picture.box_colour(next(iter(boxes.values()))))

    def _use(self, line: Line | str) -> None:
        if isinstance(line, str):
            self._search(box_side(line))


def _likeness(item: Box | Shelf) -> object:
    return (item.shelf, item.style, item.content) if isinstance(item, Box) else item
