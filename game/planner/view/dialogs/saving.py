"""What saving will add to the plan: the edits in words or, for those who read the language, their text."""

from collections.abc import Sequence
from functools import partial

from game.planner.document.timeline import Made
from game.planner.view.dialogs.text import LINE_HEIGHT, TextDialog
from game.planner.view.part import SMALL_CONTROL
from game.planner.view.rows import SINGLE, Row, RowList
from game.ui.drawing.geometry import Rect, clamp, cut_top, inset
from game.ui.drawing.theme import BODY, XS, S
from game.ui.loop.app import App
from game.ui.widgets.controls import Choice, Label
from game.ui.widgets.widget import Action

_SHOWING = {False: "Edits", True: "Plan text"}


class SaveDialog(TextDialog):
    def __init__(
        self, app: App, remark: str, edits: Sequence[Made], text: str, choices: Sequence[tuple[str, Action | None]]
    ) -> None:
        super().__init__(app, "Save edits", remark, text.splitlines(), choices)
        self.shows_text = False
        self.edits = RowList("edits", self._describe).show(edits)

    def content_height(self, width: float) -> float:
        listed = (
            min(self.text.count, 18) * LINE_HEIGHT + S if self.shows_text else clamp(self.edits.count, 3, 12) * SINGLE
        )
        return self.canvas.paragraph_height(self.remark, width) + SMALL_CONTROL + 3 * S + listed + 1

    def layout_content(self, rect: Rect) -> None:
        remark, rect = cut_top(rect, self.canvas.paragraph_height(self.remark, rect.w), 2 * S)
        tabs, rect = cut_top(rect, SMALL_CONTROL, S)
        self.add(Label(self.remark, BODY, self.theme.muted, wrap=True), remark)
        self.add_row([Choice("showing", _SHOWING, self.shows_text, partial(setattr, self, "shows_text"))], tabs)
        if self.shows_text:
            self.add(self.text, inset(rect, XS))
        else:
            self.add(self.edits, inset(rect, -6, 0))

    def _describe(self, made: Made) -> Row:
        if made.fault:
            note = "kept as a comment" if made.is_broken else "works only in part"
            return Row(made.written.title, note, icon="triangle-alert", icon_colour=self.theme.warning, tip=made.fault)
        return Row(made.written.title, icon="check", icon_colour=self.theme.good)
