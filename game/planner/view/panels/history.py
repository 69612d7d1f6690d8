"""The inspector's page of what happened to a box, each entry with the line of the plan that did it."""

from collections.abc import Callable
from pathlib import Path

from game.core.english import capitalised
from game.planner.document.timeline import Event
from game.planner.document.viewing import Viewing
from game.planner.model import Box
from game.planner.view.dialogs.source import show_source
from game.planner.view.navigation import Navigator
from game.planner.view.part import SMALL_CONTROL, Latest, Part, Screen
from game.planner.view.rows import DOUBLE, TEXT, Row, RowList
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_top, inset
from game.ui.drawing.theme import CAPTION, RADIUS, S, Style
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Area

CARD_HEIGHT = 128
SMALL_CODE = Style("mono", 12)


class HistoryPage(Part):
    def __init__(self, screen: Screen, viewing: Viewing, navigator: Navigator, seek: Callable[[int], object]) -> None:
        super().__init__(screen, viewing)
        self._navigator, self._seek = navigator, seek
        self.list = RowList("history", self._describe, height=DOUBLE, choose=self._go)
        self._events: Latest[list[Event]] = Latest()

    def add_to(self, rect: Rect, box: Box) -> None:
        timeline = self.viewing.timeline
        events = self._events.get((box.id, timeline.edition), lambda: timeline.history_of(box)[::-1])
        if events is not self.list.items:
            self.list.show(events).start_again()
            self.list.selected = next(
                (n for n, event in enumerate(events) if event.position <= timeline.position), None
            )
        listing, rect = cut_top(rect, min(self.list.content_height, rect.h - CARD_HEIGHT - SMALL_CONTROL - 2 * S), S)
        card, rect = cut_top(rect, CARD_HEIGHT, S)
        footer = cut_top(rect, SMALL_CONTROL + 2)[0]
        self.screen.add(self.list, inset(listing, -6, 0))
        if self.list.selected is not None:
            event = events[self.list.selected]
            self.screen.add(Area("plan line", lambda canvas, place: self._paint_line(canvas, place, event)), card)
            buttons = (
                Button("Go to this step", lambda: self._go(event)),
                Button("Show in the plan", lambda: show_source(self.app, event.step.source.file, event.line)),
            )
            self.screen.add_columns(buttons, footer)

    def _describe(self, event: Event) -> Row:
        what = self._what(event)
        to_come = event.position > self.viewing.timeline.position
        return Row(what, f"step {event.position}", f"{event.line}:  {event.text}", faint=to_come, tip=what)

    def _what(self, event: Event) -> str:
        return capitalised(self.viewing.timeline.describe(event.change))

    def _go(self, event: Event) -> None:
        self._seek(event.position)
        if self.viewing.box:
            self._navigator.look_at(self.viewing.box)

    def _paint_line(self, canvas: Canvas, rect: Rect, event: Event) -> None:
        canvas.box(rect, canvas.theme.page, RADIUS)
        what, body = cut_top(inset(rect, 10, S), 2 * TEXT.line_height)
        body.y += canvas.paragraph(self._what(event), what, TEXT) - what.h + 2
        place, code = cut_top(body, CAPTION.line_height, 2)
        where = " › ".join(self.viewing.timeline.headings(event.position - 1)[-1:])
        canvas.text(f"{Path(event.step.source.file).name}:{event.line}  {where}", place, CAPTION, canvas.theme.muted)
        canvas.paragraph(event.text, code, SMALL_CODE)
