"""Shows how a list is read, and lets the user say otherwise, before anything is done with it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.core.english import capitalised, quoted
from game.core.problems import Problem, printable
from game.core.session import Refused
from game.planner.lists.choices import IMPORTED_KINDS, NO_CHOICES, Choices
from game.planner.lists.kinds import IGNORE, LABELS, MEANINGS, ListKind
from game.planner.lists.listing import Listing
from game.planner.lists.preview import ColumnPreview, Preview, preview_list
from game.planner.lists.reading import read_list
from game.planner.lists.units import CENTIMETRES, KILOGRAMS
from game.planner.model import Vector
from game.planner.view.lists.sheet import DropDown, Sheet
from game.planner.view.loader import LANE
from game.planner.view.part import SMALL_CONTROL
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, cut_left, cut_right, cut_top
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CONTROL_HEIGHT, XS, L, M, S
from game.ui.loop.app import App
from game.ui.loop.jobs import Job
from game.ui.overlays.dialogs import Dialog
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.scrolling import BAR_WIDTH, ScrollPage
from game.ui.widgets.widget import Widget

MOST_PROBLEM_LINES = 4
ICON_ROOM = 24
_JOBS = {ListKind.DELIVERY: "A delivery", ListKind.ORDER: "An order", ListKind.COUNT: "A count"}
_SIZES = frozenset(("length", "width", "height", "size"))
_ENCODINGS = {
    "": "Automatic",
    "utf-8": "UTF-8",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac-roman": "Old Mac",
    "cp850": "DOS",
}


class OtherUses(NamedTuple):
    """Where a list goes that turns out to be a delivery, an order or a count."""

    take: Callable[[ListKind], object]
    plan_has_stock: bool


class _Setting(NamedTuple):
    title: str
    field: str
    """Of `Choices`."""
    shown: str
    options: Mapping[Any, str]
    is_in_doubt: bool = False


class ListDialog(Dialog):
    """`accept` gets a listing without errors. With no `kind`, the list tells stock from racks and shelves.

    `shelves` are the sizes, by name, of the plan's shelves, against which the list's sizes and places are checked.
    """

    width = 1160

    def __init__(
        self,
        app: App,
        path: Path,
        kind: ListKind | None,
        accept: Callable[[Listing], object],
        verb: str = "Add",
        *,
        choices: Choices = NO_CHOICES,
        shelves: Mapping[str, Vector] | None = None,
        remark: Callable[[ListKind], str] = lambda kind: "",
        other_uses: OtherUses | None = None,
    ) -> None:
        super().__init__(app, printable(path.name))
        self._path, self._kind, self._accept, self._verb = path, kind, accept, verb
        self._shelves, self._remark, self._other_uses = shelves, remark, other_uses
        self.preview = Preview(())
        self.sheet = Sheet(self._offer_meanings, self.refresh)
        self._problems = ScrollPage("problems", self._paint_problems)
        self._outcome_room = 0.0
        self._job: Job | None = None
        self._read(choices)

    def content_height(self, width: float) -> float:
        if self.working and not (self.preview.top or self.preview.problems):
            return 3 * BODY.line_height
        # The choosers stay under the pointer while errors give way to totals.
        wanted = max(self._outcome_height(width), 2 * (BODY.line_height + S) * self.preview.has_errors)
        self._outcome_room = max(self._outcome_room, wanted)
        return SMALL_CONTROL + M + self.sheet.height + M + self._outcome_room

    def layout_content(self, rect: Rect) -> None:
        preview = self.preview
        if not (preview.top or preview.problems):
            self.add(Label("Reading the list…", BODY, self.theme.muted, "centre"), rect)
            return
        bar, rect = cut_top(rect, SMALL_CONTROL, M)
        outcome, rect = cut_bottom(rect, self._outcome_room, M)
        self.add_row([self._drop_down(setting) for setting in self._settings()], bar)
        self.sheet.add_to(self.add, self.canvas, rect)
        self._add_paging(bar)
        if self._has_totals:
            line, outcome = cut_top(outcome, BODY.line_height, S)
            totals, example = cut_left(line, self.canvas.text_width(f"{preview.totals}.", BODY_BOLD) + 2, S)
            self.add(Label(f"{preview.totals}.", BODY_BOLD), totals)
            self.add(Label(printable(preview.example), BODY, self.theme.muted), example)
        if preview.problems:
            self.add(self._problems, outcome)
        self._add_footer(Rect(rect.x, self.panel.bottom - L - CONTROL_HEIGHT, rect.w - 240, CONTROL_HEIGHT))

    def buttons(self) -> Sequence[Widget]:
        return [Button("Cancel", self.close), Button(self._verb, self._submit, kind="primary", disabled=self._obstacle)]

    @property
    def _obstacle(self) -> str:
        if self.working:
            return "The list is still being read"
        if self.preview.has_errors:
            return self._sentence(self.preview.problems[0])
        return "No row of this list can be used" if self.preview.is_empty else ""

    @property
    def _has_totals(self) -> bool:
        return bool(self.preview.totals) and not self.preview.has_errors

    def _read(self, choices: Choices) -> None:
        self.choices = choices
        if self._job:
            self._job.cancel()
        self._job = self.run(preview_list, self._path, self._kind, choices, self._shelves, done=self._show, lane=LANE)

    def _show(self, preview: Preview) -> None:
        self.preview = preview
        self.sheet.show(preview.columns)
        self._problems.scroll_to(0)

    def _submit(self) -> None:
        """If the list is refused, the dialog stays, with all that was chosen."""
        listing = read_list(self._path, self._kind, self.choices)
        self.close()
        try:
            self._accept(listing)
        except Refused:
            self.app.push(self)
            raise

    def _settings(self) -> Iterator[_Setting]:
        preview, choices = self.preview, self.choices
        hints = " ".join(problem.hint for problem in preview.problems)
        wanted = {column.meaning for column in preview.columns}
        if preview.kind and not self._kind:
            kinds = {kind: capitalised(kind) for kind in IMPORTED_KINDS} | (_JOBS if self._other_uses else {})
            yield _Setting("List of", "kind", preview.kind, kinds)
        if len(preview.sheets) > 1:
            sheets = {name: name for name in preview.sheets}
            yield _Setting("Sheet", "sheet", preview.sheet[:24], sheets, "@sheet" in hints)
        if preview.top:
            lines = {line: f"Row {line}:  {text}" for line, text in preview.top}
            shown = f"row {preview.header}" if preview.header else "none"
            yield _Setting("Headings", "header", shown, {0: "There are none", **lines}, "@header" in hints)
        for title, field, units, meanings in (
            ("Sizes", "unit", CENTIMETRES, _SIZES),
            ("Weights", "weight_unit", KILOGRAMS, {"weight", "total-weight", "load"}),
        ):
            if wanted & meanings:
                shown = getattr(choices, field) or ", ".join(unit for unit in preview.units if unit in units)
                options = {"": "As the list says", **{unit: unit for unit in units}}
                is_in_doubt = any(f"@unit={unit}`" in hints for unit in units)
                yield _Setting(title, field, shown or "as listed", options, is_in_doubt)
        if choices.decimal or "@decimal" in hints:
            marks = {"": "As the list shows", "point": "Point, as in 1,200.5", "comma": "Comma, as in 1.200,5"}
            yield _Setting("Decimals", "decimal", choices.decimal or "in doubt", marks, not choices.decimal)
        if not preview.is_workbook and self._path.suffix.lower()[:4] != ".xls":
            shown = _ENCODINGS.get(choices.encoding, choices.encoding) if choices.encoding else "automatic"
            yield _Setting("Text", "encoding", shown, _ENCODINGS, "@encoding" in hints)

    def _drop_down(self, setting: _Setting) -> DropDown:
        def open_menu(anchor: Rect) -> None:
            now = getattr(self.choices, setting.field)
            now = getattr(self.preview, setting.field) if setting.field in ("kind", "sheet", "header") else now
            self._open_menu(anchor, setting.options, now, partial(self._set, setting.field))

        state = "doubt" if setting.is_in_doubt else "plain"
        return DropDown(setting.title.lower(), f"{setting.title}: {setting.shown}", open_menu, state=state)

    def _set(self, field: str, value: Any) -> None:
        """What was said of the columns does not hold for other columns."""
        if self._other_uses and field == "kind" and value in _JOBS:
            self.close()
            self._other_uses.take(value)
            return
        kept = self.choices._replace(columns=()) if field in ("kind", "sheet", "header", "encoding") else self.choices
        self._read((kept._replace(header=None) if field == "sheet" else kept)._replace(**{field: value}))

    def _offer_meanings(self, column: ColumnPreview, anchor: Rect) -> None:
        def choose(meaning: str) -> None:
            self._read(self.choices.with_column(column.reference, meaning))

        now = None if column.is_undecided else column.meaning
        meanings = (IGNORE, *MEANINGS[self.preview.kind or ListKind.STOCK])
        self._open_menu(anchor, {meaning: LABELS[meaning] for meaning in meanings}, now, choose)

    def _open_menu(self, anchor: Rect, options: Mapping[Any, str], now: object, choose: Callable[[Any], None]) -> None:
        items = [
            MenuItem(printable(label), partial(choose, value), "check" * (value == now))
            for value, label in options.items()
        ]
        self.app.push(PopupMenu(self.app, anchor, items))

    def _add_footer(self, rect: Rect) -> None:
        kind, meanings = self.preview.kind, {column.meaning for column in self.preview.columns}
        question = ""
        if self._other_uses and kind is ListKind.STOCK:
            if meanings.isdisjoint(_SIZES):
                question = "It has no sizes. Is it"
            elif "shelf" in meanings and self._other_uses.plan_has_stock:
                question = "This adds to the stock. Or is it"
        if question:
            buttons = [Button(label.lower(), partial(self._set, "kind", job)) for job, label in _JOBS.items()]
            self.add_row([Label(question, BODY, self.theme.muted), *buttons], rect)
        elif kind and (remark := self._remark(kind)):
            self.add(Label(remark, CAPTION, self.theme.muted), rect)

    def _add_paging(self, bar: Rect) -> None:
        sheet = self.sheet
        if sheet.first or sheet.has_more:
            step = max(1, sheet.shown - 1)
            arrows = [
                Button(
                    "",
                    partial(sheet.turn, -step),
                    icon="chevron-left",
                    tip="Earlier columns",
                    disabled="These are the first columns" * (not sheet.first),
                ),
                Button(
                    "",
                    partial(sheet.turn, step),
                    icon="chevron-right",
                    tip="More columns",
                    disabled="These are the last columns" * (not sheet.has_more),
                ),
            ]
            taken = self.add_row(arrows, bar, "right", XS)
            text = f"{sheet.first + 1}–{sheet.first + sheet.shown} of {len(sheet.columns)}"
            self.add(Label(text, CAPTION, self.theme.muted, "right"), cut_right(cut_right(bar, taken.w, S)[1], 80)[0])

    def _outcome_height(self, width: float) -> float:
        width -= ICON_ROOM + BAR_WIDTH
        lines = sum(len(self.canvas.wrap(self._sentence(each), width)) for each in self.preview.problems)
        gaps = XS * min(len(self.preview.problems), MOST_PROBLEM_LINES)
        return (BODY.line_height + S) * self._has_totals + min(lines, MOST_PROBLEM_LINES) * BODY.line_height + gaps

    def _sentence(self, problem: Problem) -> str:
        """A hint about the Import line gives way to the choosers, which do the same."""
        place = f"Row {problem.line}: " * (problem.line > self.preview.header > 0 and problem.severity == "error")
        hint = "choose above" if "#@" in problem.hint else problem.hint
        parts = [place + problem.message, hint, *(note for note in problem.notes if "more like" in note)]
        text = " ".join(capitalised(part) + "." * (part[-1] not in ".?") for part in parts if part)
        return printable(quoted(text))

    def _paint_problems(self, canvas: Canvas, rect: Rect) -> float:
        top = rect.y
        for problem in self.preview.problems:
            is_error = problem.severity == "error"
            icon, text = cut_left(rect, ICON_ROOM)
            colour = canvas.theme.danger if is_error else canvas.theme.warning
            canvas.icon(
                "circle-x" if is_error else "triangle-alert", Rect(icon.x, icon.y, 16, BODY.line_height), colour, 16
            )
            rect = cut_top(rect, canvas.paragraph(self._sentence(problem), text), XS)[1]
        return rect.y - top
