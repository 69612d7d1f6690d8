"""Asks which shelves go on a count sheet, and which labels on which sticky sheets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.core.english import capitalised, counted, quoted
from game.core.problems import InputError
from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.paper.heading import PAPERS
from game.planner.paper.label_sheets import CODES, SHEETS, LabelSheet, Sticker, box_stickers, sheets_of, shelf_stickers
from game.planner.stockwork.counting import products_on
from game.planner.stockwork.walking import real_shelves, shelves_named, walking_order
from game.planner.view.dialogs.paper_forms import FORMS
from game.planner.view.part import Latest, units_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY, CONTROL_HEIGHT, L, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Choice, Label, Stepper
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Area, Widget

T = TypeVar("T")
ROW = CONTROL_HEIGHT + 12
PAGE_WIDTH = 170


@dataclass
class LabelChoices:
    """Kept from one printing to the next, since the sheets in the drawer stay the same."""

    code: str = "code128"
    sheet: LabelSheet = SHEETS[0]
    skip: int = 0


def usual_paper(app: App) -> str:
    return "letter" if app.settings.units == "in" else "a4"


class _ShelvesDialog(Dialog):
    """Starts with what is selected, if anything is."""

    def __init__(self, app: App, title: str, viewing: Viewing) -> None:
        super().__init__(app, title)
        self.warehouse, self.subject = viewing.warehouse, viewing.subject
        self.which = "selected" if self.subject else "all"
        self.field = TextField("names", placeholder="such as A, B-02 or C*", tip="Racks, bays or shelves, with commas")
        self._shelves: Latest[tuple[list[Shelf], str]] = Latest()

    @property
    def shelves(self) -> tuple[list[Shelf], str]:
        """In walking order, or else why there are none."""
        return self._shelves.get((self.which, self.field.text), self._find_shelves)

    def add_line(self, rect: Rect, label: str) -> tuple[Rect, Rect]:
        line, rest = cut_top(rect, CONTROL_HEIGHT, ROW - CONTROL_HEIGHT)
        name, place = cut_left(line, 64, S)
        self.add(Label(label, BODY, self.theme.muted), name)
        return place, rest

    def add_choice(
        self, rect: Rect, label: str, options: Mapping[T, str], value: T, change: Callable[[T], object]
    ) -> Rect:
        place, rest = self.add_line(rect, label)
        self.add(Choice(label.lower(), options, value, change), place)
        return rest

    def add_which(self, rect: Rect, label: str, more: Mapping[str, str] = {}) -> Rect:
        selected = {"selected": self.subject.name} if self.subject else {}
        options = {"all": "All", **more, **selected, "named": "By name…"}
        self.which = self.which if self.which in options else "all"
        rect = self.add_choice(rect, label, options, self.which, self._choose)
        if self.which == "named":
            place, rect = self.add_line(rect, "")
            self.add(self.field, place)
        return rect

    def _choose(self, which: str) -> None:
        self.which = which
        if which == "named" and not self.app.router.keyboard_in_use:
            self.focus("names")

    def _find_shelves(self) -> tuple[list[Shelf], str]:
        warehouse, subject = self.warehouse, self.subject
        if self.which == "pending":
            return [warehouse.pending_shelf], ""
        if self.which == "selected" and subject:
            chosen = {*subject.shelves} or {box.shelf for box in subject.boxes}
            return [shelf for shelf in walking_order(warehouse) if shelf in chosen], ""
        if self.which == "all":
            return (shelves := real_shelves(warehouse)), "The plan has no racks yet" * (not shelves)
        if not self.field.text.strip(" ,"):
            return [], "Name some racks, bays or shelves"
        try:
            return shelves_named(warehouse, self.field.text), ""
        except InputError as error:
            problem = error.problems[0]
            return [], capitalised(quoted("; ".join(filter(None, (problem.message, problem.hint)))))


class CountSheetDialog(_ShelvesDialog):
    width = 600

    def __init__(self, app: App, viewing: Viewing, accept: Callable[[Sequence[Shelf], str, str], object]) -> None:
        """`accept` gets the shelves, the file's suffix and the paper."""
        super().__init__(app, "Count sheet", viewing)
        self._accept, self._form = accept, (".pdf", usual_paper(app))

    def content_height(self, width: float) -> float:
        return (2 + (self.which == "named")) * ROW + 2 * BODY.line_height

    def layout_content(self, rect: Rect) -> None:
        rect = self.add_which(rect, "Shelves")
        rect = self.add_choice(rect, "As", FORMS, self._form, partial(setattr, self, "_form"))
        shelves, obstacle = self.shelves
        lines = counted(sum(len(products_on(shelf)) for shelf in shelves), "line")
        back = "type its numbers into Count" if self._form[0] == ".pdf" else "drop it on Count"
        text = f"{counted(len(shelves), 'shelf', 'shelves')} in {lines}. When the sheet is filled in, {back}."
        self.add(Label(obstacle or text, BODY, self.theme.muted, wrap=True), rect)

    def buttons(self) -> Sequence[Widget]:
        shelves, obstacle = self.shelves
        save = self.closing(partial(self._accept, shelves, *self._form))
        return [Button("Cancel", self.close), Button("Save…", save, icon="download", kind="primary", disabled=obstacle)]


class LabelsDialog(_ShelvesDialog):
    width = 820

    def __init__(
        self, app: App, viewing: Viewing, choices: LabelChoices, accept: Callable[[Sequence[Sticker]], object]
    ) -> None:
        super().__init__(app, "Labels", viewing)
        self._choices, self._accept = choices, accept
        self._are_for_cartons = bool(self.subject and self.subject.boxes and not self.subject.shelves)
        choices.skip = 0

    def content_height(self, width: float) -> float:
        return (5 + (self.which == "named")) * ROW + BODY.line_height

    def layout_content(self, rect: Rect) -> None:
        choices, (page, rect) = self._choices, cut_right(rect, PAGE_WIDTH, L)
        kinds = {False: "Shelves", True: "Cartons"}
        rect = self.add_choice(rect, "For", kinds, self._are_for_cartons, partial(setattr, self, "_are_for_cartons"))
        rect = self.add_which(rect, "Which", {"pending": "Pending"} if self._are_for_cartons else {})
        rect = self.add_choice(rect, "Code", CODES, choices.code, partial(setattr, choices, "code"))
        rect = self.add_choice(rect, "Paper", PAPERS, choices.sheet.paper, self._choose_paper)
        sheets = {each: f"{labels} a sheet" for labels, each in sorted(sheets_of(choices.sheet.paper).items())}
        rect = self.add_choice(rect, "Sheet", sheets, choices.sheet, self._choose_sheet)
        count, sheet = len(self._items()), choices.sheet
        pages = counted(-(-(count + choices.skip) // sheet.labels), "sheet")
        text = f"{counted(count, 'label')} of {sheet.size_text} on {pages}, such as Avery {sheet.sold_as}."
        self.add(Label(self._obstacle() or text, BODY, self.theme.muted, wrap=True), rect)
        picture, below = cut_top(page, 3 * ROW + CONTROL_HEIGHT, ROW - CONTROL_HEIGHT)
        self.add(Area("page", partial(_paint_sheet, sheet, range(choices.skip, choices.skip + count))), picture)
        skip = Stepper(
            "skip",
            choices.skip,
            partial(setattr, choices, "skip"),
            text=f"{choices.skip} used",
            no_less="The sheet is whole" * (choices.skip == 0),
            no_more="That would be the whole sheet" * (choices.skip == sheet.labels - 1),
            tip="Labels that are gone from the first sheet",
        )
        self.add(skip, cut_top(below, CONTROL_HEIGHT)[0])

    def buttons(self) -> Sequence[Widget]:
        save = Button("Save…", self.closing(self._save), icon="download", kind="primary", disabled=self._obstacle())
        return [Button("Cancel", self.close), save]

    def _items(self) -> Sequence[Box] | Sequence[Shelf]:
        return self._boxes() if self._are_for_cartons else self.shelves[0]

    def _boxes(self) -> list[Box]:
        boxes = [box for shelf in self.shelves[0] for own in products_on(shelf).values() for box in own]
        chosen = set(self.subject.boxes if self.subject and self.which == "selected" else ())
        return [box for box in boxes if box in chosen] if chosen else boxes

    def _obstacle(self) -> str:
        return self.shelves[1] or "No cartons stand there" * (not self._items())

    def _choose_paper(self, paper: str) -> None:
        self._choose_sheet(next(iter(sheets_of(paper).values())))

    def _choose_sheet(self, sheet: LabelSheet) -> None:
        self._choices.sheet, self._choices.skip = sheet, 0

    def _save(self) -> None:
        units = units_of(self.app)
        self._accept(
            box_stickers(self._boxes(), units) if self._are_for_cartons else shelf_stickers(self.shelves[0], units)
        )


def _paint_sheet(sheet: LabelSheet, printed: range, canvas: Canvas, rect: Rect) -> None:
    """The first page, with the labels that will be printed on."""
    theme = canvas.theme
    page = centred(rect, rect.h * (210 / 297 if sheet.paper == "a4" else 8.5 / 11), rect.h)
    canvas.box(page, theme.page, 3, theme.outline)
    room = inset(page, 5, 8)
    width, height = room.w / sheet.columns, room.h / sheet.rows
    for index in range(sheet.labels):
        row, column = divmod(index, sheet.columns)
        label = inset(Rect(room.x + column * width, room.y + row * height, width, height), 1.5)
        if index in printed:
            canvas.box(label, theme.accent_soft, 2, theme.accent)
        elif index >= printed.start:
            canvas.box(label, theme.surface, 2, theme.line)
