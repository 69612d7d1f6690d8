"""Dialogs over a scene."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY, CONTROL_HEIGHT, TITLE, L, M, S
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Action, Widget

if TYPE_CHECKING:
    from game.ui.loop.app import App

TITLE_HEIGHT = 32


class Dialog(Scene):
    """A titled panel with buttons along the bottom. Override `content_height`, `layout_content` and `buttons`."""

    overlay = True
    width: float = 480

    def __init__(self, app: "App", title: str) -> None:
        super().__init__(app)
        self.title = title
        self.panel = Rect()

    def content_height(self, width: float) -> float:
        """The height that the content would like. It gets less in a small window."""
        raise NotImplementedError

    def layout_content(self, rect: Rect) -> None:
        raise NotImplementedError

    def buttons(self) -> Sequence[Widget]:
        return ()

    def closing(self, action: Action | None) -> Action:
        """An action for a button: close the dialog, then do `action`."""

        def act() -> None:
            self.close()
            if action:
                action()

        return act

    def choice_buttons(self, choices: Sequence[tuple[str, Action | None]]) -> list[Widget]:
        return [
            Button(label, self.closing(action), kind="primary" if index == len(choices) else "plain")
            for index, (label, action) in enumerate(choices, 1)
        ]

    def layout(self) -> None:
        buttons, room = self.buttons(), inset(self.bounds, M)
        width = min(self.width, room.w)
        frame = 2 * L + TITLE_HEIGHT + M + (CONTROL_HEIGHT + L if buttons else 0)
        self.panel = centred(room, width, min(frame + self.content_height(width - 2 * L), room.h))
        heading, content = cut_top(inset(self.panel, L), TITLE_HEIGHT, M)
        corner, title = cut_right(heading, TITLE_HEIGHT, S)
        footer, above = cut_bottom(content, CONTROL_HEIGHT, L)
        self.add(Label(self.title, TITLE), title)
        self.layout_content(above if buttons else content)
        self.add_row(buttons, footer, "right")
        self.add(
            Button("", self.back, icon="x", kind="quiet", tip="Close  (Esc)", key="close dialog"), corner.move(S, 0)
        )
        if not self.widgets.focus_key:
            primary = (button.key for button in buttons if isinstance(button, Button) and button.kind == "primary")
            self.widgets.focus_key = next(primary, "")

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.panel, raised=True)

    def on_press_outside(self) -> None:
        if not self.panel.collidepoint(self.app.router.position or (0, 0)):
            self.back()


class MessageDialog(Dialog):
    """Some text, and a button for each choice. The last choice is the default. Each closes the dialog first."""

    def __init__(
        self, app: "App", title: str, text: str, choices: Sequence[tuple[str, Action | None]] = (("OK", None),)
    ) -> None:
        super().__init__(app, title)
        self.text, self.choices = text, choices
        self.width = max(480, self.canvas.text_width(title, TITLE) + 100, 160 * len(choices))

    def content_height(self, width: float) -> float:
        return self.canvas.paragraph_height(self.text, width)

    def layout_content(self, rect: Rect) -> None:
        self.add(Label(self.text, wrap=True), rect)

    def buttons(self) -> Sequence[Widget]:
        return self.choice_buttons(self.choices)


class PromptDialog(Dialog):
    """Asks for one line. `check` returns what is wrong with the text, or "" if it will do."""

    def __init__(
        self,
        app: "App",
        title: str,
        question: str,
        accept: Callable[[str], object],
        *,
        text: str = "",
        verb: str = "OK",
        check: Callable[[str], str] = lambda text: "" if text else "Type something first.",
    ) -> None:
        super().__init__(app, title)
        self.question, self.accept, self.verb, self.check = question, accept, verb, check
        self.complaint = ""
        self.field = TextField("answer", text, submit=lambda _: self._submit(), change=lambda _: self._complain(""))
        self.field.select_all()
        self.focus("answer")

    def content_height(self, width: float) -> float:
        return self.canvas.paragraph_height(self.complaint or self.question, width) + S + CONTROL_HEIGHT

    def layout_content(self, rect: Rect) -> None:
        field, question = cut_bottom(rect, CONTROL_HEIGHT, S)
        colour = self.theme.danger if self.complaint else self.theme.muted
        self.add(Label(self.complaint or self.question, BODY, colour, wrap=True), question)
        self.add(self.field, field)

    def buttons(self) -> Sequence[Widget]:
        return [Button("Cancel", self.close), Button(self.verb, self._submit, kind="primary")]

    def _complain(self, complaint: str) -> None:
        self.complaint, self.field.invalid = complaint, bool(complaint)

    def _submit(self) -> None:
        text = self.field.text.strip()
        self._complain(self.check(text))
        if self.complaint:
            self.focus("answer")
        else:
            self.close()
            self.accept(text)
