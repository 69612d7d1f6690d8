"""What receiving, picking and counting share: lines that are typed, scanned, clicked or read from a list."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.core.english import capitalised, counted, quoted
from game.core.problems import printable
from game.core.session import Refused
from game.planner.document.viewing import Viewing
from game.planner.faults import Fault
from game.planner.lists.choices import SUFFIXES
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.model import Box, Shelf
from game.planner.stockwork.catalogue import Article, Catalogue
from game.planner.stockwork.entries import Entry, Flaw, Flawed, cartons_of, entries_of
from game.planner.stockwork.receipts import Receipt, repeats
from game.planner.stockwork.typed import Typed
from game.planner.stockwork.walking import real_shelves
from game.planner.view.editing import Editor
from game.planner.view.lists.preview import ListDialog
from game.planner.view.navigation import Navigator
from game.planner.view.part import SMALL_CONTROL, Latest, Screen
from game.planner.view.rows import DOUBLE, TEXT, Row, RowList
from game.planner.view.sides import Sides, Task
from game.planner.view.stockwork.line_field import FIELD, LineField
from game.planner.view.stockwork.printing import Printing
from game.planner.view.stockwork.status import Status, add_status
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_left, cut_right, cut_top
from game.ui.drawing.theme import BODY, CONTROL_HEIGHT, XS, M, S
from game.ui.overlays.dialogs import MessageDialog, PromptDialog
from game.ui.overlays.file_picker import FilePicker
from game.ui.widgets.controls import Button, Choice, Label, Stepper
from game.ui.widgets.widget import Action, Area, Widget

STEPPER_WIDTH = 104


class Tools(NamedTuple):
    sides: Sides
    editor: Editor
    navigator: Navigator
    printing: Printing
    catalogue: Callable[[], Catalogue]


class _QueuedListDialog(ListDialog):
    """Files that are dropped together arrive one by one, and all but the first land on its dialog."""

    queue: list[Path]

    def on_file(self, path: Path) -> None:
        self.queue.append(path)


class LinesTask(Task):
    """Its lines are the document's, so that a stray Escape loses no scans."""

    kind: ClassVar[ListKind]
    icon: ClassVar[str]
    invitation: ClassVar[str]

    def __init__(self, screen: Screen, viewing: Viewing, tools: Tools) -> None:
        super().__init__(screen, viewing)
        self.tools = tools
        self.is_reviewing = False
        """Whether the second tab is shown, with what the lines come to."""
        self.field = LineField(screen, tools.catalogue, self._take)
        self.lines: RowList[Entry] = RowList("lines", self._describe, height=DOUBLE, select=self.look_at)
        # A scanner types wherever the focus is.
        self.lines.focus_on_click = False
        self._flaws: dict[Entry, Flaw] = {}
        self._dropped: list[Path] = []
        """Files that came together with the one that is being shown."""
        self._repeated: Latest[list[Receipt]] = Latest()
        self._is_moved = False
        self._must_fit = False
        """The panel takes room from the map, and a site that was all in sight should stay so."""

    # What each job adds

    def flaws(self) -> Sequence[Flaw]:
        raise NotImplementedError

    def status(self) -> Status:
        raise NotImplementedError

    def buttons(self) -> Sequence[Widget]:
        raise NotImplementedError

    def describe(self, entry: Entry, product: Article | None) -> Row:
        """A line that has no flaw."""
        notes: list[str] = []
        if product:
            with suppress(Flawed):
                cartons_of([entry], product, notes)
        about = notes[0].removeprefix(f"{product.name}: ") if notes and product else product and product.description
        name = product.name if product else entry.name
        return Row(name, _amount(entry), about or " ", icon="package", strong=True)

    def tabs(self) -> tuple[str, str] | None:
        return None

    def add_review(self, rect: Rect) -> None:
        raise NotImplementedError

    def fixes(self, flaw: Flaw) -> Iterator[Widget]:
        if flaw.meant:
            yield Button(f"Use {flaw.meant}", partial(self._take_meant, flaw), key="use")
        if flaw.column == "pieces":
            yield Button("Pack size…", partial(self._ask_pack, flaw.entry))

    # The lines

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.viewing.document.lines.get(self.kind, ())

    @entries.setter
    def entries(self, entries: tuple[Entry, ...]) -> None:
        self.viewing.document.keep_lines(self.kind.value, entries)

    @property
    def catalogue(self) -> Catalogue:
        return self.tools.catalogue()

    @property
    def chosen(self) -> Entry | None:
        index = self.lines.selected
        return self.entries[index] if index is not None and index < len(self.entries) else None

    @property
    def obstacle(self) -> str:
        """Why the lines cannot be applied."""
        count = len(self.flaws())
        return f"Correct or remove the {counted(count, 'line')} with a warning first" if count else ""

    def product_of(self, name: str) -> Article | None:
        with suppress(Fault):
            return self.catalogue.find(name)
        return None

    def choose(self, index: int | None) -> None:
        self.lines.selected, self._is_moved = index, True

    def choose_next_flaw(self) -> None:
        if flawed := {flaw.entry for flaw in self.flaws()}:
            self.is_reviewing = False
            self.choose(next(index for index, entry in enumerate(self.entries) if entry in flawed))

    def change(self, changed: Callable[[Entry], Entry]) -> None:
        self.entries = tuple(map(changed, self.entries))
        self.choose_next_flaw()
        self.screen.focus(FIELD)

    def set_amount(self, entry: Entry, number: int, *, is_pieces: bool) -> None:
        new = replace(entry, cartons=None if is_pieces else number, pieces=number if is_pieces else None)
        self.entries = tuple(new if each is entry else each for each in self.entries)

    def add(self, typed: Typed, shelf: str = "") -> None:
        """More of a product that has a line already join that line."""
        product, more = self.product_of(typed.name), 1 if typed.number is None else typed.number
        name = product.name if product else typed.name
        index = next((at for at, each in enumerate(self.entries) if self.joins(each, name, shelf, typed)), None)
        if index is None:
            index, self.entries = len(self.entries), (*self.entries, Entry(name, shelf=shelf))
        entry = self.entries[index]
        self.set_amount(entry, (entry.pieces or entry.cartons or 0) + more, is_pieces=typed.is_pieces)
        self.is_reviewing = False
        self.choose(index)

    def joins(self, entry: Entry, name: str, shelf: str, typed: Typed) -> bool:
        is_same = name.casefold() in (entry.name.casefold(), entry.tags.get("barcode"))
        return is_same and entry.batch is None and (entry.pieces is not None) == typed.is_pieces

    def take_number(self, typed: Typed) -> None:
        if self.chosen is None or self.is_reviewing:
            raise Refused("Scan or type a product first, and then its number")
        self.set_amount(self.chosen, typed.number or 0, is_pieces=typed.is_pieces)

    def take_shelf(self, shelf: Shelf) -> None:
        self.tools.navigator.go_to(shelf)

    def look_at(self, entry: Entry) -> None:
        if (product := self.product_of(entry.name)) and (boxes := self.catalogue.boxes(product)):
            self.tools.navigator.look_at(boxes[0])

    def take_listing(self, listing: Listing) -> None:
        """Raises Refused or InputError."""
        entries, name = entries_of(listing, self.viewing.warehouse), Path(listing.file).name
        if not entries:
            raise Refused(f"{name} has no lines")
        if {each.batch[1:] for each in entries if each.batch} & {each.batch[1:] for each in self.entries if each.batch}:
            raise Refused(f"The lines of {name} are here already")
        self.entries += tuple(entries)
        self.is_reviewing = bool(self.tabs())
        self.choose_next_flaw()
        self.screen.focus(FIELD)

    def clear(self) -> None:
        self.entries, self.is_reviewing = (), False
        self.lines.start_again()
        self.screen.focus(FIELD)

    def repeated(self, receipts: Sequence[Receipt]) -> list[Receipt]:
        version = self.viewing.edition, tuple(receipts)
        return self._repeated.get(version, lambda: repeats(receipts, self.viewing.document.notes))

    def unless_repeated(self, receipts: Sequence[Receipt], verb: str, go_on: Action) -> None:
        if earlier := self.repeated(receipts):
            more = f" So {'was' if len(earlier) == 2 else 'were'} {len(earlier) - 1:,} more." * (len(earlier) > 1)
            choices = [(f"{verb} again", go_on), ("Cancel", None)]
            text = printable(f"{capitalised(earlier[0].complaint)}.{more}")
            self.app.push(MessageDialog(self.app, f"{verb} it a second time?", text, choices))
        else:
            go_on()

    # The window's calls

    def begin(self) -> None:
        self.viewing.seek(len(self.viewing.document.steps))
        self.tools.sides.begin(self)
        seen, site = self.tools.navigator.camera.visible, self.viewing.picture.bounds
        self._must_fit = seen.contains(site.x, site.y) and seen.contains(site.right, site.bottom)
        self.screen.focus(FIELD)

    def on_file(self, path: Path) -> bool:
        if path.suffix.lower() not in SUFFIXES:
            return False
        shelves = {shelf.name: shelf.max for shelf in real_shelves(self.viewing.warehouse)}
        sizes = shelves if self.kind is ListKind.DELIVERY else None
        dialog = _QueuedListDialog(self.app, path, self.kind, self.take_listing, "Use", shelves=sizes)
        dialog.queue = self._dropped
        self.app.push(dialog)
        return True

    @property
    def animating(self) -> bool:
        return bool(self._dropped) and not self.app.scene.overlay

    def update(self, seconds: float) -> None:
        if self.animating:
            self.on_file(self._dropped.pop(0))

    def on_click(self, item: Box | Shelf | None) -> None:
        if isinstance(item, Box) and self.viewing.timeline.at_end:
            self.add(Typed(item.name))
        self.screen.focus(FIELD)

    def on_key(self, chord: str) -> bool:
        focus, sign = self.screen.focus_key, chord.removeprefix("shift+")
        if focus == FIELD and chord in ("up", "down", "page up", "page down"):
            (self.field.offers if self.field.offers.count else self.review if self.is_reviewing else self.lines).on_key(
                chord
            )
        elif focus == FIELD and chord == "escape" and self.field.text:
            self.field.empty()
        elif focus == self.lines.key and chord in ("delete", "backspace") and self.chosen:
            self._remove(self.chosen)
        elif len(sign) == 1 and sign.isalnum() and self.viewing.timeline.at_end:
            self.screen.focus(FIELD)
            self.field.on_text(sign if sign == chord else sign.upper())
        else:
            return False
        return True

    @property
    def review(self) -> Widget:
        """The list of the second tab."""
        raise NotImplementedError

    def add_to(self, rect: Rect) -> None:
        screen = self.screen
        if self._must_fit:
            self._must_fit = False
            self.tools.navigator.fit_site()
        if not self.viewing.timeline.at_end:
            rect = screen.add_text("The timeline shows an earlier step. Stock can only change at its end.", rect)
            screen.add_row([Button("Go to the end", self.begin, kind="primary")], cut_top(rect, SMALL_CONTROL)[0])
            return
        top, rect = cut_top(rect, CONTROL_HEIGHT, S)
        corner, field = cut_right(top, CONTROL_HEIGHT, XS)
        screen.add(self.field, field)
        if self.entries or self.field.offers.count:
            screen.add(Button("", self._ask_for_list, icon="file-spreadsheet", tip="Open a list"), corner)
        else:
            self.field.rect = top
        if self.field.offers.count:
            screen.add(
                self.field.offers, screen.add_text("Enter takes what you typed; ↓ chooses one of these.", rect, TEXT)
            )
        elif self.entries:
            self._add_lines(rect)
        else:
            self._add_invitation(rect)

    def add_empty_buttons(self, rect: Rect) -> None:
        self.screen.add(Button("Open a list…", self._ask_for_list, icon="file-spreadsheet", key="open a list"), rect)

    # Layout

    def _add_invitation(self, rect: Rect) -> None:
        screen, width = self.screen, min(rect.w - 2 * M, 300)
        height = screen.canvas.paragraph_height(self.invitation, width, BODY)
        middle = centred(cut_top(rect, min(rect.h, 340))[0], width, 56 + height + 2 * M + 2 * SMALL_CONTROL + S)
        picture, middle = cut_top(middle, 56, M)
        words, middle = cut_top(middle, height, M)
        screen.add(Area("job", lambda canvas, at: canvas.icon(self.icon, at, canvas.theme.outline, 48)), picture)
        screen.add(Label(self.invitation, BODY, screen.theme.muted, "centre", wrap=True), words)
        self.add_empty_buttons(centred(cut_top(middle, SMALL_CONTROL)[0], 190, SMALL_CONTROL))

    def _add_lines(self, rect: Rect) -> None:
        screen, entry = self.screen, None if self.is_reviewing else self.chosen
        self._flaws = {flaw.entry: flaw for flaw in self.flaws()}
        flaw = self._flaws.get(entry) if entry else None
        status = Status(_sentence(flaw), "danger") if flaw else self.status()
        footer, rect = cut_bottom(rect, SMALL_CONTROL, S)
        rect = add_status(screen, status, rect)
        controls, rect = cut_bottom(rect, SMALL_CONTROL, S) if entry else (None, rect)
        if tabs := self.tabs():
            place, rect = cut_top(rect, SMALL_CONTROL + 2, XS)
            screen.add(Choice("tabs", dict(zip((False, True), tabs, strict=True)), self.is_reviewing, self.show), place)
        if self.is_reviewing:
            self.add_review(rect)
        else:
            screen.add(self.lines.show(self.entries), rect)
            if self._is_moved and self.lines.selected is not None:
                self.lines.reveal(self.lines.selected)
            self._is_moved = False
        if entry and controls:
            self._add_controls(entry, flaw, controls)
        screen.add_row([Button("", self._offer_clearing, icon="eraser", kind="quiet", tip="Clear all lines")], footer)
        screen.add_row(self.buttons(), footer, "right")

    def _add_controls(self, entry: Entry, flaw: Flaw | None, rect: Rect) -> None:
        screen, number = self.screen, entry.pieces or entry.cartons or 0
        corner, rect = cut_right(rect, SMALL_CONTROL, XS)
        if fixes := list(self.fixes(flaw)) if flaw else []:
            screen.add_columns(fixes, rect)
        else:
            change = partial(self.set_amount, entry, is_pieces=entry.pieces is not None)
            stepper = Stepper("amount", number, change, text="–" * entry.is_blank, no_less="It is 0" * (not number))
            place, rect = cut_left(rect, STEPPER_WIDTH, S)
            screen.add(stepper, place)
            self.add_beside_amount(entry, rect)
        screen.add(
            Button("", partial(self._remove, entry), icon="trash-2", kind="quiet", tip="Remove the line"), corner
        )

    def add_beside_amount(self, entry: Entry, rect: Rect) -> None:
        self.screen.add(Label("or type a number", TEXT, self.screen.theme.muted), rect)

    def _describe(self, entry: Entry) -> Row:
        if flaw := self._flaws.get(entry):
            text, colour = _sentence(flaw), self.screen.theme.danger
            return Row(entry.name, _amount(entry), text, icon="triangle-alert", icon_colour=colour, strong=True)
        return self.describe(entry, self.product_of(entry.name))

    # Input

    def _take(self, typed: Typed) -> None:
        if typed.shelf:
            self.take_shelf(typed.shelf)
        elif typed.name:
            self.add(typed)
        elif typed.number is not None:
            self.take_number(typed)
        elif self.is_reviewing:
            self.review.activate()

    def show(self, is_reviewing: bool) -> None:
        self.is_reviewing = is_reviewing
        if not self.app.router.keyboard_in_use:
            self.screen.focus(FIELD)

    def _remove(self, entry: Entry) -> None:
        index = self.entries.index(entry)
        self.entries = self.entries[:index] + self.entries[index + 1 :]
        self.choose(min(index, len(self.entries) - 1) if self.entries else None)
        if not self.entries:
            self.clear()

    def _offer_clearing(self) -> None:
        choices = [("Cancel", None), ("Clear", self.clear)]
        text = f"This forgets {counted(len(self.entries), 'line')}. The stock stays as it is."
        self.app.push(MessageDialog(self.app, "Clear all lines?", text, choices))

    def _ask_for_list(self) -> None:
        source = self.viewing.document.source
        folder = source.base if source.editable_end else None
        self.app.push(FilePicker(self.app, f"Open the {self.kind}", SUFFIXES, self.on_file, folder=folder))

    def _take_meant(self, flaw: Flaw) -> None:
        """On every line that has the same slip."""
        wrong, right = getattr(flaw.entry, flaw.column), {flaw.column: flaw.meant}
        self.change(lambda each: replace(each, **right) if getattr(each, flaw.column) == wrong else each)  # type: ignore[arg-type]

    def _ask_pack(self, entry: Entry) -> None:
        def accept(text: str) -> None:
            self.change(lambda each: replace(each, pack=int(text)) if each.name == entry.name else each)

        def check(text: str) -> str:
            return "" if text.isdecimal() and 0 < len(text) < 9 and int(text) else "Type a whole number above 0."

        question = f"How many pieces of {entry.name} does one carton hold?"
        self.app.push(PromptDialog(self.app, "Pack size", question, accept, check=check))


def _amount(entry: Entry) -> str:
    if entry.is_blank:
        return "no number"
    return counted(entry.pieces or 0, "piece") if entry.cartons is None else counted(entry.cartons, "carton")


def _sentence(flaw: Flaw) -> str:
    place = f"Row {flaw.problem().line}: " if flaw.entry.blame else ""
    text = printable(quoted(place + flaw.message if place else capitalised(flaw.message)))
    return text if text.endswith("?") else f"{text}."
