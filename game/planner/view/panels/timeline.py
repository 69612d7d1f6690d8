"""The plan's headings and sections, in running order."""

from pathlib import Path

from game.planner.document import chapters
from game.planner.document.viewing import Viewing
from game.planner.view.dialogs.source import show_source
from game.planner.view.panels.scrubber import Scrubber
from game.planner.view.part import Latest, Part, Screen
from game.planner.view.rows import Row, RowList
from game.ui.drawing.geometry import Rect


class TimelinePanel(Part):
    def __init__(self, screen: Screen, viewing: Viewing, scrubber: Scrubber) -> None:
        super().__init__(screen, viewing)
        self._scrubber = scrubber
        self.list = RowList("timeline", self._describe, select=self._seek, choose=self._show_source)
        self._effects: Latest[dict[int, str]] = Latest()

    def add_to(self, rect: Rect) -> None:
        entries, position = self._scrubber.entries, self.viewing.timeline.position
        self.screen.add(self.list.show(entries), rect)
        if self.list.selected is None or entries[self.list.selected].position != position:
            self.list.follow(max(index for index, entry in enumerate(entries) if entry.position == position))

    def _describe(self, entry: chapters.Entry) -> Row:
        to_come = entry.first > self.viewing.timeline.position
        if entry.step is None:
            return Row(entry.label, depth=entry.depth, strong=True, faint=to_come, tip=entry.label)
        effects = self._effects.get(self.viewing.timeline.edition, dict)
        if entry.position not in effects:
            effects[entry.position] = chapters.effect(entry.step)
        effect, place = effects[entry.position], f"{Path(entry.step.source.file).name}, line {entry.step.line}"
        tip = f"{entry.label}\nStep {entry.position}: {effect or 'no change'}\n{place}. Double-click to read it."
        return Row(entry.label, effect.partition(", ")[0], depth=entry.depth, faint=to_come, tip=tip)

    def _seek(self, entry: chapters.Entry) -> None:
        self._scrubber.seek(entry.position)

    def _show_source(self, entry: chapters.Entry) -> None:
        if entry.step:
            show_source(self.app, entry.step.source.file, entry.step.line)
