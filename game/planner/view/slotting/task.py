"""The right panel while a proposal is made: its options, figures, lines and leftovers."""

from functools import partial
from typing import NamedTuple

from game.core.english import counted
from game.core.problems import InputError
from game.planner.model import Box, Shelf
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import enclosing
from game.planner.placement.storage import is_waiting
from game.planner.slotting.job import Job, Preference
from game.planner.slotting.layout import Line
from game.planner.slotting.leftovers import Leftover, with_failures
from game.planner.slotting.proposal import Proposal
from game.planner.slotting.summary import nothing_to_do
from game.planner.syntax.selectors import literal
from game.planner.view.camera import Camera
from game.planner.view.editing import Editor
from game.planner.view.marks import draw_mark
from game.planner.view.navigation import Navigator
from game.planner.view.part import SMALL_CONTROL, Latest
from game.planner.view.rows import DOUBLE, LINE, TEXT, Row, RowList
from game.planner.view.sides import Sides, Task
from game.planner.view.slotting.cards import FIGURES_HEIGHT, draw_figures, leftover_lines
from game.planner.view.slotting.proposing import Proposing
from game.planner.view.slotting.rules import RulesDialog, complaint
from game.planner.view.slotting.typed import typed_shelves
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION, XS, S
from game.ui.widgets.controls import Button, Choice, Label, Stepper, draw_meter
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Area

PREFERENCES: dict[Preference, str] = {"together": "Together", "space": "Space", "picking": "Short walks"}
TIPS: dict[Preference, str] = {
    "together": "Keep each style in few bays, topping up where it is",
    "space": "Use as little racking as possible",
    "picking": "Put what is picked most nearest to the bench",
}
BUDGETS = (5, 10, 25, 50, 100, 200, 400, 1_000, None)
ACCEPT = "accept proposal"


class _Remark(NamedTuple):
    """A line of text about a group of leftovers."""

    row: Row
    group: Leftover | None = None


class ProposalTask(Task):
    def __init__(self, title: str, proposing: Proposing, sides: Sides, editor: Editor, navigator: Navigator) -> None:
        super().__init__(proposing.screen, proposing.viewing)
        self.title, self.proposing = title, proposing
        self._sides, self._editor, self._navigator = sides, editor, navigator
        self._tab, self._complaint, self._dark = "moves", "", self.screen.theme.dark
        self._shown: Proposal | None = None
        self._has_looked = False
        self._groups = Latest[list[Leftover]]()
        tip = "The starts of names, such as A1, B. Press Enter to search again."
        self._targets = TextField("to shelves", placeholder="To any shelf", submit=self._aim, icon="rows-3", tip=tip)
        self._aimed = ""
        self._lines = RowList[Line]("proposal", self._describe, height=DOUBLE, select=self._look_at)
        self._remarks = RowList[_Remark]("leftovers", lambda remark: remark.row, height=LINE, select=self._find)
        shelves = self.viewing.warehouse.shelves.values() if proposing.job == Job() else ()
        heaps = [shelf for shelf in shelves if shelf.boxes and is_waiting(self.viewing.warehouse, shelf)]
        self._heaps: dict[frozenset[int] | None, str] = {None: "All"}
        self._heaps |= {frozenset([shelf.id]): f"{shelf.name}: {len(shelf.boxes):,}" for shelf in heaps}
        self.screen.focus(ACCEPT)

    @property
    def picture(self) -> Picture | None:
        return self.proposing.picture

    @property
    def line(self) -> Line | None:
        lines, index = self._lines.items, self._lines.selected
        return lines[index] if index is not None and self._tab == "moves" and self.proposing.proposal else None

    def add_to(self, rect: Rect) -> None:
        screen, proposal = self.screen, self.proposing.proposal
        self._follow(proposal)
        rect = self._add_options(rect)
        figures, rect = cut_top(rect, FIGURES_HEIGHT, XS)
        tip = " ".join(proposal.notes) if proposal else ""
        screen.add(
            Area(
                "figures", partial(draw_figures, proposal=proposal, is_searching=self.proposing.is_searching), tip=tip
            ),
            figures,
        )
        status, rect = cut_top(rect, 26, XS)
        self._add_status(status, proposal)
        footer, rect = cut_bottom(rect, SMALL_CONTROL + 2, S)
        if proposal:
            self._add_lists(rect, proposal)
        self._add_footer(footer, proposal)

    def draw_on_map(self, canvas: Canvas, camera: Camera) -> None:
        if (line := self.line) and self.picture:
            warehouse = self.viewing.warehouse
            for source in dict.fromkeys(warehouse.boxes[placing.box].shelf for placing in line.placings):
                draw_mark(canvas, camera, self.picture, source, canvas.theme.muted, 1.5)
            draw_mark(canvas, camera, self.picture, warehouse.shelves[line.shelf], canvas.theme.accent, 2.5)

    def on_click(self, item: Box | Shelf | None) -> None:
        """Finds the line of a box, or the first of a shelf."""
        self.viewing.select(None)
        for index, line in enumerate(self._lines.items if item else ()):
            if item and item.id in (line.shelf, *(placing.box for placing in line.placings)):
                self._tab = "moves"
                self._lines.follow(index)
                return

    def on_plan_change(self) -> None:
        proposing = self.proposing
        if proposing.edition is not self.viewing.edition:
            if proposing.follow_plan():
                self._search(proposing.job)
            else:
                self._sides.end()

    def on_end(self) -> None:
        self.proposing.stop()

    # Layout

    def _follow(self, proposal: Proposal | None) -> None:
        if self._dark != self.screen.theme.dark:
            self._dark = self.screen.theme.dark
            self.proposing.draw_again()
        if proposal is None or proposal is self._shown:
            return
        index, lines = self._lines.selected, proposal.lines
        old = None if index is None else self._lines.items[index]
        alike = [at for at, line in enumerate(lines) if old and line.product == old.product]
        self._lines.show(lines).selected = max(
            alike, key=lambda at: bool(old and lines[at].shelf == old.shelf), default=None
        )
        self._shown = proposal
        self._tab = "moves" if not proposal.leftovers else "left" if not lines else self._tab
        if not self._has_looked and lines:
            self._has_looked = True
            shelves = map(self.viewing.warehouse.shelves.__getitem__, {line.shelf for line in lines})
            if areas := list(filter(None, map(self.viewing.bay_area, shelves))):
                self._navigator.camera.reveal(enclosing(areas))

    def _add_options(self, rect: Rect) -> Rect:
        screen, job = self.screen, self.proposing.job
        if len(self._heaps) > 2:
            row, rect = cut_top(rect, SMALL_CONTROL, S)
            screen.add(
                Choice("from", self._heaps, job.sources, lambda ids: self._search(job._replace(sources=ids))), row
            )
        row, rect = cut_top(rect, SMALL_CONTROL, S)
        screen.add(Choice("prefer", PREFERENCES, job.prefer, self._prefer, tips=TIPS), row)
        row, rect = cut_top(rect, SMALL_CONTROL, S)
        rules, row = cut_right(row, SMALL_CONTROL, XS)
        budget, field = cut_right(row, 146, S) if job.goal in ("improve", "consolidate") else (None, row)
        self._targets.invalid = bool(self._complaint)
        screen.add(self._targets, field)
        if budget:
            at, text = BUDGETS.index(job.most_moves), f"{job.most_moves:,} moves" if job.most_moves else "No limit"
            limits = {"no_less": "That is the least" * (at == 0), "no_more": "There is no limit" * (not job.most_moves)}
            screen.add(Stepper("budget", at, self._limit, text=text, tip="The most boxes to move", **limits), budget)
        screen.add(Button("", self._show_rules, icon="flag", kind="quiet", tip="Rules for places", key="rules"), rules)
        return rect

    def _add_status(self, rect: Rect, proposal: Proposal | None) -> None:
        screen, proposing, theme = self.screen, self.proposing, self.screen.theme
        if self._complaint:
            screen.add(Area("complaint", partial(_say, self._complaint, theme.danger), tip=self._complaint), rect)
        elif proposal and proposing.is_searching:
            stop = Button("Stop", proposing.stop, kind="quiet", tip="Keep the best so far", key="stop search")
            rect.w -= screen.add_row([stop], rect, "right").w + S
            rect = cut_right(rect, rect.w - screen.add_row([Label("Improving", CAPTION, theme.muted)], rect).w - S)[0]
            meter = Area("progress", lambda canvas, place: draw_meter(canvas, place, proposing.progress))
            screen.add(meter, centred(rect, rect.w, 6))
        elif proposal:
            again = Button("Search again", self._search_again, kind="quiet", tip="Pinned lines stay", key="another")
            rect.w -= screen.add_row([again] * (not proposing.refused), rect, "right").w + S
            guessed = any("walk tag" in note for note in proposal.notes)
            text = "Walks are estimated from the layout" if guessed else "The best found"
            screen.add(Area("notes", partial(_say, text, theme.muted), tip=" ".join(proposal.notes)), rect)

    def _add_lists(self, rect: Rect, proposal: Proposal) -> None:
        screen = self.screen
        if left := sum(len(group.boxes) for group in proposal.leftovers):
            row, rect = cut_top(rect, SMALL_CONTROL - 2, XS)
            tabs = {"moves": f"Placed: {len(proposal.placings):,}", "left": f"Left over: {left:,}"}
            screen.add(Choice("proposal page", tabs, self._tab, partial(setattr, self, "_tab")), row)
        if self._tab == "left":
            remarks: list[_Remark] = []
            explain = partial(
                with_failures, proposal.leftovers, self.viewing.warehouse, lambda: self.viewing.document.steps
            )
            for group in self._groups.get(tuple(proposal.leftovers), explain):
                lines = leftover_lines(screen.canvas, group, rect.w - 16)
                remarks += [_Remark(Row(""))] * bool(remarks)
                remarks += [_Remark(Row(text, strong=is_title), group) for text, is_title in lines]
            screen.add(self._remarks.show(remarks), inset(rect, -6, 0))
        elif proposal.lines:
            screen.add(self._lines, inset(rect, -6, 0))
        else:
            screen.add_text(nothing_to_do(proposal), inset(rect, 0, S), TEXT)

    def _add_footer(self, rect: Rect, proposal: Proposal | None) -> None:
        proposing, line = self.proposing, self.line
        lack = "" if line else "Select a line first"
        marks = [
            Button(
                "Allow" if line in proposing.refused else "Refuse",
                self._refuse,
                shortcuts=("backspace",),
                tip="Not this shelf for this product",
                disabled=lack,
                key="refuse line",
            ),
            Button(
                "Unpin" if line in proposing.pinned else "Pin",
                self._pin,
                shortcuts=("shift+p",),
                tip="Keep this line in every further search",
                disabled=lack,
                key="pin line",
            ),
        ]
        self.screen.add_row(marks, rect)
        if proposing.refused:
            main = Button("Search again", self._search_again, kind="primary", shortcuts=("mod+enter",), key=ACCEPT)
        else:
            lack = "" if proposal and proposal.lines else "There is nothing to accept"
            tip = "Make these moves, as one edit"
            main = Button(
                "Accept",
                self._accept,
                icon="check",
                kind="primary",
                shortcuts=("mod+enter",),
                tip=tip,
                disabled=lack,
                key=ACCEPT,
            )
        self.screen.add_row([main], rect, "right")

    def _describe(self, line: Line) -> Row:
        proposing, theme = self.proposing, self.screen.theme
        is_refused = line in proposing.refused
        icon = "circle-x" if is_refused else "pin" if line in proposing.pinned else None
        return Row(
            f"{len(line.placings):,} × {line.name}",
            f"to {line.shelf_name}",
            "refused" if is_refused else line.why,
            icon=icon,
            icon_colour=theme.danger if is_refused else theme.accent,
            swatch=None
            if icon
            else self.viewing.picture.box_colour(self.viewing.warehouse.boxes[line.placings[0].box]),
            strong=True,
            faint=is_refused,
            tip=f"From {', '.join(line.sources[:6])}{'…' * (len(line.sources) > 6)}: {line.why}",
        )

    # What the controls do

    def _search(self, job: Job) -> None:
        self._lines.show(())
        try:
            self.proposing.search(job)
        except InputError as error:
            self._complaint = complaint(error)

    def _search_again(self) -> None:
        job = self.proposing.job
        self._search(job._replace(seed=job.seed + 1))

    def _prefer(self, prefer: Preference) -> None:
        job = self.proposing.job._replace(prefer=prefer)
        if job.goal in ("improve", "consolidate"):
            job = job._replace(goal="consolidate" if prefer == "space" else "improve")
        self._search(job)

    def _limit(self, at: int) -> None:
        self._search(self.proposing.job._replace(most_moves=BUDGETS[at]))

    def _aim(self, text: str) -> None:
        self._complaint = ""
        try:
            targets = frozenset(shelf.id for shelf in typed_shelves(self.viewing.warehouse, text))
        except InputError as error:
            self._complaint = complaint(error)
            return
        self._aimed, self._has_looked = text, False
        self._search(self.proposing.job._replace(targets=targets or None))
        self.screen.focus(ACCEPT)

    def _show_rules(self) -> None:
        style, bay = (literal(line.product[0]), line.shelf_name.partition("/")[0]) if (line := self.line) else ("", "")
        self.app.push(RulesDialog(self.app, self.viewing, self._editor, style, bay))

    def _look_at(self, line: Line) -> None:
        self._navigator.look_at(self.viewing.warehouse.shelves[line.shelf])

    def _find(self, remark: _Remark) -> None:
        if remark.group:
            self._navigator.look_at(self.viewing.warehouse.boxes[remark.group.boxes[0]].shelf)

    def _refuse(self) -> None:
        assert self.line
        self.proposing.toggle_refusal(self.line)

    def _pin(self) -> None:
        assert self.line
        if others := self.proposing.toggle_pin(self.line):
            self.app.toast(f"{counted(others, 'other line goes', 'other lines go')} with it, since they share room")

    def _accept(self) -> None:
        proposal = self.proposing.proposal
        if self._targets.text != self._aimed:
            # What is on show is not for the shelves that the field names.
            self._aim(self._targets.text)
        elif proposal and proposal.edit:
            self.proposing.stop()
            self._editor.apply(proposal.edit)
            self._sides.end()
            left = sum(len(group.boxes) for group in proposal.leftovers)
            stay = f"; {counted(left, 'box stays', 'boxes stay')}" * bool(left)
            self.app.toast(f"Moved {counted(len(proposal.placings), 'box', 'boxes')}{stay}", "good")


def _say(text: str, colour: str, canvas: Canvas, rect: Rect) -> None:
    canvas.text(text, rect, CAPTION, colour)
