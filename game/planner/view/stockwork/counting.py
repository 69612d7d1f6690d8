"""The panel for a count: shelf by shelf, or from a sheet, and then the differences to accept."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.english import capitalised, counted
from game.core.session import Refused
from game.planner.document.viewing import Viewing
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.model import Box, Shelf
from game.planner.reports.wording import grouped
from game.planner.stockwork.catalogue import Article
from game.planner.stockwork.counting import (
    Correction,
    Count,
    Tally,
    compare_count,
    correct,
    count_summary,
    expected_on,
)
from game.planner.stockwork.entries import Entry, Flaw, cartons_of
from game.planner.stockwork.typed import Typed
from game.planner.view.camera import Camera
from game.planner.view.part import Latest, Screen
from game.planner.view.rows import DOUBLE, Row, RowList
from game.planner.view.stockwork.line_field import FIELD
from game.planner.view.stockwork.lines import LinesTask, Tools
from game.planner.view.stockwork.map_marks import draw_shelf_notes
from game.planner.view.stockwork.status import Status
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.theme import S
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Widget

MOST_NOTED = 300


class _Result(NamedTuple):
    comparison: Count
    accepted: list[Tally]
    correction: Correction


class Counting(LinesTask):
    title = "Count stock"
    kind = ListKind.COUNT
    icon = "list-checks"
    invitation = "Scan a shelf's label or click a shelf, and say what stands there. Or print a sheet, and read it back."

    def __init__(self, screen: Screen, viewing: Viewing, tools: Tools) -> None:
        super().__init__(screen, viewing, tools)
        self.field.placeholder = "Shelf, product or number"
        self.differences: RowList[Tally] = RowList(
            "differences",
            self._describe_difference,
            height=DOUBLE,
            select=lambda tally: tools.navigator.look_at(tally.shelf),
            choose=self._toggle,
            single_click=True,
        )
        self.differences.focus_on_click = False
        self._shelf = ""
        """The one at which the user stands."""
        self._declined: frozenset[tuple[str, str]] = frozenset()
        self._result: Latest[_Result] = Latest()
        self._held: Latest[dict[Shelf, dict[str, list[Box]]]] = Latest()

    @property
    def result(self) -> _Result:
        def make() -> _Result:
            count = compare_count(self.catalogue, self.entries)
            accepted = [tally for tally in count.differences if _key(tally) not in self._declined]
            return _Result(count, accepted, correct(self.catalogue, accepted))

        return self._result.get((self.viewing.edition, self.entries, self._declined), make)

    @property
    def review(self) -> Widget:
        return self.differences

    def flaws(self) -> Sequence[Flaw]:
        return [*self.result.comparison.flaws, *self.result.correction.flaws]

    def take_shelves(self, shelves: Sequence[Shelf]) -> None:
        """Gives each product that should be there a line, in the order of the printed sheet."""
        listed = {(entry.shelf, entry.name) for entry in self.entries}
        expected = expected_on(self.viewing.warehouse, shelves)
        pairs = ((shelf.name, name) for shelf, names in expected.items() for name in names)
        self.entries += tuple(Entry(name, shelf=shelf) for shelf, name in pairs if (shelf, name) not in listed)
        self._shelf, self.is_reviewing = shelves[0].name, False
        own = [index for index, entry in enumerate(self.entries) if entry.shelf == self._shelf]
        self.choose(next((index for index in own if self.entries[index].is_blank), own[0] if own else None))
        self.screen.focus(FIELD)

    def take_shelf(self, shelf: Shelf) -> None:
        super().take_shelf(shelf)
        self.take_shelves([shelf])
        if not shelf.boxes:
            self.app.toast(f"{shelf.name} should be empty. Scan or type whatever stands there.")

    def take_listing(self, listing: Listing) -> None:
        """A sheet that comes back filled in takes the place of the lines that waited for it."""
        before = len(self.entries)
        super().take_listing(listing)
        read = {(entry.shelf, entry.name) for entry in self.entries[before:]}
        waiting = {each for each in self.entries[:before] if each.is_blank and (each.shelf, each.name) in read}
        self.entries = tuple(entry for entry in self.entries if entry not in waiting)
        self.choose(None)
        self.choose_next_flaw()

    def take_number(self, typed: Typed) -> None:
        super().take_number(typed)
        self._go_on()

    def add(self, typed: Typed, shelf: str = "") -> None:
        if not self._shelf:
            raise Refused("Scan a shelf's label or click a shelf first")
        super().add(typed, self._shelf)

    def joins(self, entry: Entry, name: str, shelf: str, typed: Typed) -> bool:
        is_alike = entry.is_blank or (entry.pieces is not None) == typed.is_pieces
        return (entry.shelf.casefold(), entry.name.casefold()) == (shelf.casefold(), name.casefold()) and is_alike

    def look_at(self, entry: Entry) -> None:
        if shelf := self.catalogue.shelf(entry.shelf):
            self._shelf = shelf.name
            self.tools.navigator.go_to(shelf)

    def clear(self) -> None:
        super().clear()
        self._shelf, self._declined = "", frozenset()

    def on_click(self, item: Box | Shelf | None) -> None:
        shelf = item.shelf if isinstance(item, Box) else item
        if shelf and self.viewing.timeline.at_end:
            self.take_shelves([shelf])
            if isinstance(item, Box):
                pairs = [(entry.shelf, entry.name) for entry in self.entries]
                if (shelf.name, item.name) in pairs:
                    self.choose(pairs.index((shelf.name, item.name)))
        self.screen.focus(FIELD)

    def describe(self, entry: Entry, product: Article | None) -> Row:
        row, shelf, theme = super().describe(entry, product), self.catalogue.shelf(entry.shelf), self.screen.theme
        expected = self._expected(entry)
        below = "  ·  ".join(
            filter(None, (shelf.name if shelf else entry.shelf, f"expected {expected:,}", row.below.strip()))
        )
        if entry.is_blank:
            return row._replace(note="not counted", below=below, icon="")
        agrees = product and cartons_of([entry], product, []) == expected
        icon, colour = ("check", theme.good) if agrees else ("info", theme.warning)
        return row._replace(below=below, icon=icon, icon_colour=colour)

    def tabs(self) -> tuple[str, str]:
        return "Counted", f"Differences ({len(self.result.comparison.differences):,})"

    def add_review(self, rect: Rect) -> None:
        differences = self.result.comparison.differences
        text = "Click one, or press Enter on it, to leave it out." if differences else "What was counted is all there."
        self.screen.add(
            self.differences.show(differences), self.screen.add_text(text, rect.move(0, S).move_to(h=rect.h - S))
        )

    def add_empty_buttons(self, rect: Rect) -> None:
        super().add_empty_buttons(rect)
        sheet = Button("Count sheet…", partial(self.tools.printing.ask_count_sheet, self.take_shelves), icon="printer")
        self.screen.add(sheet, rect.move(0, rect.h + S))

    def add_beside_amount(self, entry: Entry, rect: Rect) -> None:
        def agree() -> None:
            self.take_number(Typed(number=self._expected(entry)))

        self.screen.add_row([Button("As expected", agree, icon="check")], rect)

    def status(self) -> Status:
        count, accepted, correction = self.result
        if self.flaws():
            return Status(f"{self.obstacle}.", "danger")
        done = sum(not entry.is_blank for entry in self.entries)
        summary = f"{done:,} of {counted(len(self.entries), 'line')} counted"
        if self.is_reviewing:
            notes = [*(f"{doubt.message}. {capitalised(doubt.hint)}." for doubt in correction.doubts), *count.notes]
            return Status(f"{summary}: {count_summary(accepted)}.", "warning" if correction.doubts else "info", notes)
        return Status(f"{summary}: {count_summary(count.differences)}." if done else "Type each number, and Enter.")

    def buttons(self) -> Sequence[Widget]:
        count, accepted, _ = self.result
        obstacle = self.obstacle or "Nothing has been counted yet" * (not count.tallies)
        if self.is_reviewing:
            label, action = f"Apply {counted(len(accepted), 'correction')}" if accepted else "Finish", self._apply
        else:
            label, action = "See the differences", self._review
        return [Button(label, action, kind="primary", shortcuts=("mod+enter",), disabled=obstacle, key="apply")]

    def draw_on_map(self, canvas: Canvas, camera: Camera) -> None:
        if self.viewing.timeline.at_end:
            shelves = grouped(self.result.comparison.tallies, lambda tally: tally.shelf)
            seen = camera.visible
            areas = ((self.viewing.area_of(shelf), own) for shelf, own in shelves.items())
            notes = [(area, _changes(own)) for area, own in areas if area and area.touches(seen)]
            draw_shelf_notes(canvas, camera, sorted(notes, key=lambda note: not note[1])[:MOST_NOTED])

    def _expected(self, entry: Entry) -> int:
        shelf, product = self.catalogue.shelf(entry.shelf), self.product_of(entry.name)
        if not (shelf and product):
            return 0
        known = self._held.get(self.viewing.edition, dict)
        if shelf not in known:
            known |= expected_on(self.viewing.warehouse, [shelf])
        return len(known[shelf].get(product.name, ()))

    def _go_on(self) -> None:
        """To the next line that has no number, so that a paper sheet can be typed in from top to bottom."""
        later = range((self.lines.selected or 0) + 1, len(self.entries))
        index = next((index for index in later if self.entries[index].is_blank), None)
        if index is not None:
            self.choose(index)
            self.look_at(self.entries[index])

    def _review(self) -> None:
        self.show(True)

    def _describe_difference(self, tally: Tally) -> Row:
        is_accepted, theme = _key(tally) not in self._declined, self.screen.theme
        below = f"{tally.shelf.name}  ·  expected {tally.expected:,}, counted {tally.counted:,}"
        note = f"{abs(tally.change):,} {'found' if tally.change > 0 else 'missing'}" if is_accepted else "left out"
        icon, colour = ("circle-check", theme.accent) if is_accepted else ("circle-x", theme.outline)
        return Row(tally.product.name, note, below, icon=icon, icon_colour=colour, strong=True, faint=not is_accepted)

    def _toggle(self, tally: Tally) -> None:
        self._declined ^= {_key(tally)}

    def _apply(self) -> None:
        _, accepted, correction = self.result
        if correction.edit:
            self.tools.editor.apply(correction.edit)
        self.clear()
        self.app.toast(f"Counted: {count_summary(accepted)}", "good")


def _key(tally: Tally) -> tuple[str, str]:
    return tally.shelf.name, tally.product.name


def _changes(tallies: Sequence[Tally]) -> str:
    found, missing = (sum(max(sign * tally.change, 0) for tally in tallies) for sign in (1, -1))
    return "  ".join(f"{sign}{number:,}" for sign, number in (("+", found), ("−", missing)) if number)
