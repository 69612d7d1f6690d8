"""A list's first rows, with a chooser above each column."""

from collections.abc import Callable, Sequence
from functools import partial

from game.planner.lists.kinds import IGNORE, LABELS
from game.planner.lists.preview import ColumnPreview
from game.planner.view.part import SMALL_CONTROL
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, clamp, columns, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION_BOLD, RADIUS, XS, S, Style, faded, mix
from game.ui.inputs import Pointer
from game.ui.widgets.widget import Area, Widget

TEXT = Style("regular", 13)
STRONG = Style("bold", 13)
ROW_HEIGHT = 24
GAP = 6
NARROWEST, WIDEST = 76, 220


class DropDown(Area):
    """Shows a choice, and opens a menu of the others."""

    def __init__(
        self, key: str, text: str, open_menu: Callable[[Rect], object], *, tip: str = "", state: str = "plain"
    ) -> None:
        """`state` is `plain`, `used`, `unused` or `doubt`."""
        super().__init__(key, action=lambda: open_menu(self.rect), tip=tip)
        self.text, self.state = text, state

    def natural_width(self, canvas: Canvas) -> float:
        return canvas.text_width(self.text, CAPTION_BOLD) + 38 + 18 * (self.state == "doubt")

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        fill, border, ink = {
            "plain": (theme.surface, mix(theme.line, theme.outline, 0.45), theme.ink),
            "used": (theme.accent_soft, theme.accent, theme.accent),
            "unused": (theme.surface, theme.line, theme.muted),
            "doubt": (mix(theme.surface, theme.warning, 0.1), theme.warning, theme.warning),
        }[self.state]
        canvas.box(self.rect, mix(fill, ink, 0.08 * self.hovered), RADIUS, border)
        arrow, text = cut_right(inset(self.rect, S, 0), 14, XS)
        if self.state == "doubt":
            canvas.icon("triangle-alert", text.move_to(w=14), ink, 14)
            text = Rect(text.x + 18, text.y, text.w - 18, text.h)
        canvas.text(self.text, text, CAPTION_BOLD, ink)
        canvas.icon("chevron-down", arrow, ink, 14)


class _Cells(Area):
    def __init__(self, column: ColumnPreview, turn: Callable[[int], object]) -> None:
        super().__init__(f"cells {column.letter}", tip=column.heading or f"Column {column.letter}")
        self._column, self._turn = column, turn

    def on_wheel(self, pointer: Pointer, right: float, up: float) -> None:
        self._turn(1 if right - up > 0 else -1)

    def draw(self, canvas: Canvas) -> None:
        theme, column = canvas.theme, self._column
        is_used = column.meaning != IGNORE
        ink = theme.ink if is_used else theme.muted
        canvas.box(
            self.rect, faded(theme.accent, 0.07) if is_used else None, RADIUS - 2, None if is_used else theme.line
        )
        head, rest = cut_top(inset(self.rect, S, XS), ROW_HEIGHT)
        canvas.text(column.heading or column.letter, head, STRONG, ink, "right" if column.is_numeric else "left")
        canvas.fill(rest.move_to(h=1), theme.line)
        for text in column.cells[: int(rest.h / ROW_HEIGHT + 0.01)]:
            cell, rest = cut_top(rest, ROW_HEIGHT)
            canvas.text(text, cell, TEXT, ink, "right" if column.is_numeric else "left")


class Sheet:
    """Shows as many columns as fit. `choose` is asked to open the menu of a column."""

    def __init__(self, choose: Callable[[ColumnPreview, Rect], object], refresh: Callable[[], object]) -> None:
        self._choose, self._refresh = choose, refresh
        self._order: dict[tuple[str, str], int] = {}
        self.columns: Sequence[ColumnPreview] = ()
        self.first = self.shown = 0

    def show(self, found: Sequence[ColumnPreview]) -> None:
        """The columns that matter come first, and then stay where they are while the user chooses."""
        if {(each.letter, each.heading) for each in found} != self._order.keys():
            ranked = sorted(
                found, key=lambda each: (each.meaning == IGNORE and not each.is_in_doubt) * (len(found) > 8)
            )
            self._order = {(each.letter, each.heading): place for place, each in enumerate(ranked)}
            self.first = 0
        self.columns = sorted(found, key=lambda each: self._order[each.letter, each.heading])

    @property
    def height(self) -> float:
        rows = max((len(column.cells) for column in self.columns), default=0)
        return SMALL_CONTROL + GAP + (rows + 1) * ROW_HEIGHT + 2 * XS if self.columns else 0

    @property
    def has_more(self) -> bool:
        return self.first + self.shown < len(self.columns)

    def turn(self, steps: int) -> None:
        if steps < 0 or self.has_more:
            self.first = int(clamp(self.first + steps, 0, len(self.columns) - 1))
            self._refresh()

    def add_to(self, add: Callable[[Widget, Rect], object], canvas: Canvas, rect: Rect) -> None:
        choosers: list[DropDown] = []
        widths: list[float] = []
        for column in self.columns[self.first :]:
            chooser = self._chooser(column)
            texts = [canvas.text_width(column.heading, STRONG), *(canvas.text_width(t, TEXT) for t in column.cells)]
            width = clamp(max(chooser.natural_width(canvas), max(texts) + 2 * S + 2), NARROWEST, WIDEST)
            if widths and sum(widths) + width + GAP * len(widths) > rect.w:
                break
            choosers.append(chooser)
            widths.append(width)
        self.shown = len(widths)
        spare = min(60, (rect.w + GAP - sum(widths)) / max(1, len(widths)) - GAP)
        widths = [width + spare for width in widths]
        places = columns(rect.move_to(w=sum(widths) + GAP * (len(widths) - 1)), widths, GAP) if widths else []
        for column, chooser, place in zip(self.columns[self.first :], choosers, places, strict=False):
            top, below = cut_top(place, SMALL_CONTROL, GAP)
            add(chooser, top)
            add(_Cells(column, self.turn), below)

    def _chooser(self, column: ColumnPreview) -> DropDown:
        state = "doubt" if column.is_in_doubt else "unused" if column.meaning == IGNORE else "used"
        name = column.heading or f"column {column.letter}"
        open_menu = partial(self._choose, column)
        return DropDown(
            f"column {column.letter.lower()}",
            "Choose" if column.is_undecided else LABELS[column.meaning],
            open_menu,
            tip=f"What {name} holds",
            state=state,
        )
