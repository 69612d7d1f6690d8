"""Compares the step on screen with another step, or with another plan."""

from collections.abc import Sized
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.core.english import counted
from game.planner.document.changes import KINDS, Baseline, Change
from game.planner.document.chapters import step_name
from game.planner.document.facts import times
from game.planner.document.loading import final_state
from game.planner.document.opening import is_bundled
from game.planner.document.viewing import Viewing
from game.planner.view.loader import Loader
from game.planner.view.navigation import Navigator
from game.planner.view.output import Output
from game.planner.view.part import SMALL_CONTROL, Latest, Part, Screen
from game.planner.view.rows import DOUBLE, SINGLE, TEXT, Row, RowList, draw_row
from game.planner.view.sides import Sides
from game.planner.view.starting.chooser import PLAN_SUFFIXES
from game.ui.drawing.geometry import Rect, cut_bottom, cut_top, inset
from game.ui.drawing.theme import CAPTION, XS, S
from game.ui.overlays.file_picker import FilePicker
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Action, Area


class ChangesPanel(Part):
    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        sides: Sides,
        loader: Loader,
        output: Output,
        navigator: Navigator,
        show_work_list: Action,
    ) -> None:
        super().__init__(screen, viewing)
        self._sides, self._loader, self._output, self._navigator = sides, loader, output, navigator
        self._show_work_list = show_work_list
        self.list = RowList("changes", self._describe, height=DOUBLE, select=self._visit)
        self.kinds = RowList("kinds", self._describe_kind, choose=self._filter, single_click=True).show(list(KINDS))
        self._listed: Latest[list[list[Change]]] = Latest()

    def add_to(self, rect: Rect) -> None:
        highlights = self.viewing.highlights
        if highlights.changes is None or highlights.baseline is None:
            self._add_choices(rect)
            return
        now = step_name(self.viewing.timeline, self.viewing.timeline.position)
        for label, name in (("From", highlights.baseline.name), ("To", now)):
            place, rect = cut_top(rect, 22)
            self.screen.add(Area(label, partial(draw_row, row=Row(f"{label}:  {name}", strong=True)), tip=name), place)
        kinds, rect = cut_top(inset(rect, 0, XS), SINGLE * len(KINDS), S)
        self.screen.add(self.kinds, kinds)
        self.screen.add(
            Area("rule", lambda canvas, place: canvas.fill(place, canvas.theme.line)),
            Rect(kinds.x, kinds.bottom + XS, kinds.w, 1),
        )
        found = highlights.changes.comparison
        others: dict[str, Sized] = {"box resized": found.resized, "shelf added": found.shelves_added}
        others |= {"shelf removed": found.shelves_removed, "shelf changed": found.shelves_changed}
        remarks = [_tally(len(changes), *what.split()) for what, changes in others.items() if changes]
        if remarks or not found:
            nothing = "Nothing differs. Move along the timeline, or drag a box."
            rect = inset(self.screen.add_text(", ".join(remarks) or nothing, inset(rect, 6, 0), CAPTION), -6, 0)
        footer, rect = cut_bottom(rect, SMALL_CONTROL, S)
        listed = self._listed.get(
            (highlights.changes, highlights.change_kind), partial(highlights.changes.grouped, highlights.change_kind)
        )
        self.screen.add(self.list.show(listed), rect)
        buttons = (
            Button("Work list…", self._show_work_list),
            Button("Stop", self.toggle, tip="Stop comparing"),
        )
        self.screen.add_columns(buttons, footer)

    def toggle(self) -> None:
        self._compare(None if self.viewing.highlights.baseline else self.viewing.baseline_here())

    def _add_choices(self, rect: Rect) -> None:
        rect = self.screen.add_text("See which boxes came, left, moved or were retagged.", inset(rect, 6, XS), TEXT)
        before = self.viewing.name_before_heading()
        choices = (
            ("From this step on", self.toggle, "Then go to any other step on the timeline."),
            ("Under this heading", lambda: self._compare(self.viewing.baseline_before_heading()), f"From: {before}"),
            ("With another plan…", self._ask_for_plan, "Its final state is the starting point."),
        )
        for label, action, remark in choices:
            place, rect = cut_top(rect.move(0, S), SMALL_CONTROL + 4, XS)
            self.screen.add(Button(label, action), place)
            rect = self.screen.add_text(remark, rect, CAPTION)

    def _compare(self, baseline: Baseline | None) -> None:
        self.viewing.highlights.compare_with(baseline)
        self.viewing.look_again()
        self.list.start_again()
        self.kinds.selected = None
        if baseline:
            self._sides.show_left("changes")

    def _ask_for_plan(self) -> None:
        files = self._loader.source.files
        folder = files[0].parent if files and not is_bundled(files[0]) else None
        self.app.push(FilePicker(self.app, "Compare with a plan", PLAN_SUFFIXES, self._load_plan, folder=folder))

    def _load_plan(self, path: Path) -> None:
        source = replace(self._loader.source, files=(path,), directory=None, extra="")
        self._output.start(
            f"Running {source.name}",
            final_state,
            source,
            done=lambda warehouse: self._compare(Baseline(warehouse, source.name, by_id=False)),
        )

    def _describe_kind(self, kind: str) -> Row:
        highlights = self.viewing.highlights
        count = len(highlights.changes.by_kind[kind]) if highlights.changes else 0
        only = highlights.change_kind == kind
        tip = "Show every kind again" if only else f"Show only those that {'were ' * (kind == 'retagged')}{kind}"
        return Row(kind.capitalize(), f"{count:,}", swatch=KINDS[kind], strong=only, faint=not count, tip=tip)

    def _filter(self, kind: str) -> None:
        highlights = self.viewing.highlights
        highlights.change_kind = "" if highlights.change_kind == kind else kind
        self.viewing.look_again()
        self.list.start_again()

    def _describe(self, alike: list[Change]) -> Row:
        change = alike[0]
        name, detail = times(len(alike), change.box.name), f"{change.kind} {change.detail}"
        return Row(name, below=detail, swatch=KINDS[change.kind], tip=f"{name}\n{detail}")

    def _visit(self, alike: list[Change]) -> None:
        change = alike[0]
        for item in (
            [change.after] if change.after else self.viewing.warehouse.shelves_called(change.box.shelf.name)[:1]
        ):
            self._navigator.go_to(item)


def _tally(count: int, noun: str, verb: str) -> str:
    return f"{counted(count, noun, 'boxes' if noun == 'box' else 'shelves')} {verb}"
