"""The inspector for more than one thing: those that are selected, the matches of the search, or the whole site."""

from collections.abc import Callable, Sequence

from game.core.english import counted
from game.planner.document.facts import several_summary, site_facts, times
from game.planner.document.search import box_side
from game.planner.document.selection import Subject
from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.reports.wording import grouped
from game.planner.view.actions import Actions
from game.planner.view.navigation import Navigator
from game.planner.view.part import SMALL_CONTROL, Latest, Part, Screen
from game.planner.view.rows import LINE, TEXT, Line, Row, RowList
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY_BOLD, CAPTION, RADIUS, XS, S, Style
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Area

HEADING = Style("bold", 16)
ADVICE = "Click a box or a shelf to work on it, with Shift for several. Drag a box to move it."
NO_STOCK = "Drop your stock list on this window: a spreadsheet with a row for each product, and the size of its carton."
NO_MATCH = "Try part of a name or a description. To be exact, MUG* finds products, #new a tag and /A* shelves."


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
        if selection := self.viewing.selection:
            self._add_selection(selection, head, rect)
        elif self.viewing.highlights.picks_out:
            self._add_matches(head, rect)
        else:
            self._add_site(head, rect)

    def _add_site(self, head: Rect, rect: Rect) -> None:
        screen = self.screen
        screen.add(Label("The whole site", HEADING), head)
        rect = self._actions.add_buttons(None, rect)
        lines = self._lines.get(self.viewing.edition, self._site_lines)
        if self.viewing.warehouse.boxes:
            advice, rect = cut_bottom(rect, screen.canvas.paragraph_height(ADVICE, rect.w, CAPTION), S)
            screen.add_text(ADVICE, advice, CAPTION)
        else:
            rect, invitation = cut_top(rect, len(lines) * LINE, S)
            screen.add(Area("no stock", _paint_invitation), invitation)
        screen.add(self.site.show(lines), inset(rect, -6, 0))

    def _add_selection(self, selection: Subject, head: Rect, rect: Rect) -> None:
        corner, title = cut_right(head, SMALL_CONTROL)
        self.screen.add(Label(selection.name, HEADING), title)
        close = Button("", lambda: self.viewing.select(None), icon="x", kind="quiet", tip="Select nothing")
        self.screen.add(close, centred(corner, SMALL_CONTROL, SMALL_CONTROL).move(XS, 0))
        summary = self._summary.get(
            (self.viewing.picture, selection), lambda: several_summary(self.viewing.picture, selection)
        )
        self._add_list(selection, self.screen.add_text(summary, rect, CAPTION))

    def _add_matches(self, head: Rect, rect: Rect) -> None:
        viewing, found = self.viewing, self.viewing.highlights.found
        self.screen.add(Label(self._summary.get(viewing.picture, viewing.highlights.summary), HEADING), head)
        if viewing.subject is None:
            self.screen.add_text(NO_MATCH, rect, TEXT)
        elif found.loose:
            self._add_list(viewing.subject, self.screen.add_text(f"Found by “{found.text}”", rect, CAPTION))
        else:
            self._add_list(viewing.subject, rect)

    def _add_list(self, subject: Subject, rect: Rect) -> None:
        if self._listed is not subject:
            self._listed = subject
            self.matches.show(list(grouped(subject.items, _likeness).values())).start_again()
        rect = self._actions.add_buttons(subject, rect)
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
        return [*facts, Line(Row("")), Line(Row("Products", "boxes", strong=True)), *styles] if styles else [*facts]

    def _row(self, line: Line | str) -> Row:
        if isinstance(line, Line):
            return line.row
        boxes = self.viewing.warehouse.styles.groups[line]
        return Row(line, f"{len(boxes):,}", swatch=self.viewing.picture.box_colour(next(iter(boxes.values()))))

    def _use(self, line: Line | str) -> None:
        if isinstance(line, str):
            self._search(box_side(line))


def _paint_invitation(canvas: Canvas, rect: Rect) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.page, RADIUS, theme.line)
    icon, words = cut_top(centred(rect, rect.w - 32, 140), 36, S)
    title, words = cut_top(words, BODY_BOLD.line_height, XS)
    canvas.icon("file-spreadsheet", icon, theme.accent, 32)
    canvas.text("No stock yet", title, BODY_BOLD, align="centre")
    canvas.paragraph(NO_STOCK, words, TEXT, theme.muted, "centre")


def _likeness(item: Box | Shelf) -> object:
    return (item.shelf, item.style, item.content) if isinstance(item, Box) else item
