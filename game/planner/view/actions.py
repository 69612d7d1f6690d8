"""What the user can do, gathered from the parts that can do it for the bars and menus that show it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal

from game.planner.document.selection import Subject
from game.planner.view.part import SMALL_CONTROL, Screen
from game.ui.drawing.geometry import Rect, cut_bottom
from game.ui.drawing.theme import S
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.controls import Button

MOST_BUTTONS = 6
Place = Literal["stock", "pending", "site", "reports", "plan"]
"""Buttons in the top bar, beside the pending count and under the site's totals, and the top bar's two menus."""


class Actions:
    """Offers are functions, asked at each layout, so that an item can say why it is disabled just now."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._offers: defaultdict[Place, list[Callable[[], Iterable[MenuItem]]]] = defaultdict(list)
        self._offers_on: list[Callable[[Subject], Iterable[MenuItem]]] = []
        self._asked: tuple[Subject | None, list[MenuItem]] = None, []

    def offer(self, place: Place, items: Callable[[], Iterable[MenuItem]]) -> None:
        self._offers[place].append(items)

    def offer_on(self, items: Callable[[Subject], Iterable[MenuItem]]) -> None:
        """For whatever is selected or found. They show in the right panel and at a right click."""
        self._offers_on.append(items)

    def at(self, place: Place) -> list[MenuItem]:
        return [item for offer in self._offers[place] for item in offer()]

    def on(self, subject: Subject | None) -> list[MenuItem]:
        if subject is not self._asked[0]:
            self._asked = subject, [item for offer in self._offers_on for item in offer(subject)] if subject else []
        return self._asked[1]

    def forget(self) -> None:
        """Call before each layout, in which the same question may be asked several times."""
        self._asked = None, []

    def menu_button(self, label: str, items: list[MenuItem], icon: str, tip: str, *, key: str) -> Button:
        """Its items' shortcuts work while it is closed."""
        self.bind(items)
        button = Button(label, lambda: self.show(items, button.rect), icon=icon, kind="quiet", tip=tip, key=key)
        return button

    def add_buttons(self, subject: Subject | None, rect: Rect) -> Rect:
        """The first actions on it or on the site, and a menu of all, at the foot of `rect`. Returns the room above."""
        items = self.on(subject) if subject else self.at("site")
        buttons = [button_for(item) for item in items[: MOST_BUTTONS - (len(items) > MOST_BUTTONS)]]
        if len(buttons) < len(items):
            more = Button("More", lambda: self.show(items, more.rect), icon="ellipsis", tip="All actions  (X)")
            buttons.append(more)
        count = (len(buttons) + 1) // 2
        footer, rect = cut_bottom(rect, count * (SMALL_CONTROL + S))
        for row in range(count):
            place = Rect(footer.x, footer.y + S + row * (SMALL_CONTROL + S), footer.w, SMALL_CONTROL)
            self._screen.add_columns(buttons[2 * row : 2 * row + 2], place)
        return rect

    def show(self, items: list[MenuItem], anchor: Rect) -> None:
        if items:
            self._screen.app.push(PopupMenu(self._screen.app, anchor, items))

    def bind(self, items: Iterable[MenuItem]) -> None:
        for item in items:
            if item.shortcut:
                self._screen.bind(item.shortcut, item.label.rstrip("…"), self._unless_disabled(item))

    def _unless_disabled(self, item: MenuItem) -> Callable[[], object]:
        return (lambda: self._screen.app.toast(item.disabled, "warning")) if item.disabled else item.action


def button_for(item: MenuItem, kind: Literal["plain", "primary", "quiet"] = "plain") -> Button:
    shortcuts = (item.shortcut,) if item.shortcut else ()
    label = item.label.rstrip("…")
    return Button(
        label, item.action, icon=item.icon, kind=kind, shortcuts=shortcuts, tip=item.tip, disabled=item.disabled
    )
