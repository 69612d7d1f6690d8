"""A person's turn, apart from how it is laid out: what is on offer, what it would lead to, and how it is played."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_left, cut_top, inset
from game.ui.drawing.theme import CAPTION, RADIUS, S
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Action, Area
from game.werks.advice import Advice
from game.werks.config import Locomotive
from game.werks.forecast import Outlook
from game.werks.model import State
from game.werks.view import look
from game.werks.view.tabletop.board import RowActions
from game.werks.view.tabletop.marks import Mark

Item = tuple[int, int]
"""A line of the panel: the locomotive that it is about, and the one that it takes units from, or 0."""
_VERBS = ("develop", "buy", "shift", "plan", "hold")


class Block(NamedTuple):
    """A strip of the turn's panel, and the function that fills it."""

    height: float
    fill: Callable[[Rect], object]


class Turn(RowActions):
    """One subclass for each phase with a choice in it. `commit` plays a list of actions."""

    title = ""
    item_height: float = 48

    def __init__(self, scene: Scene, state: State, commit: Callable[[Sequence[str]], None]) -> None:
        self.scene, self.state, self.commit = scene, state, commit
        self.player: int = state.mover
        self.advice: Advice | None = None
        self.first_item = 0
        """Where the list starts when it is too long for the panel."""
        self.last_changed: Item | None = None
        """What the list must keep in view."""

    def prompt(self, pointed: int | None) -> str:
        """What to do, or something about the row that is pointed at."""
        raise NotImplementedError

    def marks(self) -> list[Mark]:
        return [Mark(self.advice.option, advised=True)] if self.advice else []

    def items(self) -> Sequence[Item]:
        """What the panel lists, in board order."""
        return ()

    def add_item(self, item: Item, rect: Rect) -> None:
        raise NotImplementedError

    @property
    def first_control(self) -> str:
        """The key of the widget that the keyboard starts on."""
        raise NotImplementedError

    def row_of(self, widget_key: str) -> int | None:
        """The locomotive that one of the turn's controls is about. Their keys end in its id."""
        verb, *numbers = widget_key.split() or [""]
        return int(numbers[-1]) if verb in _VERBS and numbers and numbers[-1].isdigit() else None

    def below_items(self) -> list[Block]:
        return []

    def outlook(self, pointed: int | None) -> tuple[str, Outlook]:
        """A heading and the forecast, given the row that is pointed at."""
        raise NotImplementedError

    def warnings(self) -> list[str]:
        return []

    def buttons(self, advise: Button) -> list[Button]:
        raise NotImplementedError

    def follow(self, advice: Advice) -> None:
        self.commit(advice.actions)

    @property
    def has_changes(self) -> bool:
        """Whether there is a draft for `reset` to take back."""
        return False

    def undo(self) -> bool:
        """Take back the last change to the draft. Returns whether there was one."""
        return False

    def reset(self) -> None:
        pass


class Offer(Area):
    """A locomotive to click, with a line of figures. `price` stands beside its name."""

    def __init__(self, key: str, design: Locomotive, price: str, note: str, action: Action) -> None:
        super().__init__(key, action=action)
        self.design, self.price, self.note = design, price, note
        self.warns = False

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        fill, border = (theme.accent_soft, theme.accent) if self.hovered else (theme.page, theme.line)
        canvas.box(self.rect, fill, RADIUS, border)
        picture, words = cut_left(inset(self.rect, 4), 74, 6)
        look.draw_picture(canvas, picture, self.design)
        name, note = cut_top(words, words.h / 2)
        price = canvas.text(self.price, inset(name, 4, 0), look.NAME, align="right")
        canvas.sprite(look.COIN, Rect(price.x - 17, price.centery - 7, 14, 14))
        look.draw_name(
            canvas, name.move_to(w=price.x - name.x - 2 * S - 2), self.design.name, look.SMALL_BOLD, theme.ink
        )
        canvas.text(
            self.note,
            note,
            look.fitted(canvas, self.note, CAPTION, note.w),
            theme.warning if self.warns else theme.muted,
        )
