"""Search as you type, with completion, a count, and next and previous."""

from collections.abc import Callable, Sequence

from game.core.english import quoted
from game.planner.document.completion import Offer, complete
from game.planner.document.search import near_match
from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.view.navigation import Navigator, following
from game.planner.view.part import SMALL_CONTROL, Part, Screen
from game.planner.view.rows import SINGLE, Row, RowList
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_right, inset
from game.ui.drawing.theme import CAPTION, RADIUS, XS
from game.ui.inputs import Pointer
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Area

SYNTAX = (
    "Type part of a name or description, or scan a label. To be exact:\n"
    "MUG*  finds products\n#tag  or  #tag=value  finds tags\n/A*  finds shelves\nThey combine: MUG*#new/A*"
)


class SearchBar(Part):
    def __init__(self, screen: Screen, viewing: Viewing, navigator: Navigator) -> None:
        super().__init__(screen, viewing)
        self._navigator = navigator
        self.field = TextField(
            "search",
            placeholder="Find or scan a product or shelf",
            change=self._typed,
            icon="search",
            limit=500,
            tip=SYNTAX,
        )
        self.offers = _Offers(self._accept, lambda: screen.focus("search"))

    def set(self, text: str) -> None:
        self.field.set_text(text)
        self._search()

    def add_to(self, rect: Rect) -> None:
        screen, found = self.screen, self.viewing.highlights.found
        self.field.invalid = bool(found.error)
        searching = bool(self.field.text or self.viewing.matches)
        field, rest = Rect(rect), rect
        field.w = min(380, rect.w - 170 * searching)
        screen.add(self.field, field)
        if self.field.text:
            clear = Button("", lambda: self.set(""), icon="x", kind="quiet", tip="Clear the search")
            screen.add(clear, centred(cut_right(field, field.h)[0], 24, 24))
        rest = cut_right(rest, rest.w - field.w - XS)[0]
        none = "" if self.viewing.matches else "Nothing matches"
        screen.bind(("/", "mod+f"), "Search", self._begin)
        if searching:
            buttons = [
                Button(
                    "",
                    lambda: self.step(-1),
                    icon="chevron-up",
                    kind="quiet",
                    tip="Previous match",
                    shortcuts=("shift+n",),
                    disabled=none,
                ),
                Button(
                    "",
                    lambda: self.step(1),
                    icon="chevron-down",
                    kind="quiet",
                    tip="Next match",
                    shortcuts=("n",),
                    disabled=none,
                ),
            ]
            taken = screen.add_row(buttons, centred(rest, rest.w, SMALL_CONTROL - 2), gap=0)
            colour = screen.theme.danger if found.error else screen.theme.muted
            screen.add(
                Label(quoted(found.error) or self._count(), CAPTION, colour), cut_right(rest, rest.w - taken.w - XS)[0]
            )

    def add_offers(self) -> None:
        """Last of all, so that they lie over everything."""
        if self.screen.focus_key != "search":
            self.offers.show(())
        if self.offers.count:
            field = self.field.rect
            panel = Rect(field.x, field.bottom + XS, max(field.w, 320), self.offers.count * SINGLE + 2 * XS)
            self.screen.add(Area("offers panel", _paint_panel), panel)
            self.screen.add(self.offers, inset(panel, XS))

    def on_key(self, chord: str) -> bool:
        if self.screen.focus_key != "search":
            return False
        offers = self.offers
        if chord == "down" and not offers.count:
            offers.show(complete(self.viewing.warehouse, self.field.text)).start_again()
        if chord in ("up", "down"):
            offers.on_key(chord)
        elif offers.count and (chord == "tab" or (chord == "enter" and offers.selected is not None)):
            self._accept(offers.items[offers.selected or 0])
        elif chord in ("enter", "shift+enter"):
            offers.show(())
            self.step(1 if chord == "enter" else -1)
            if (text := self.field.text.strip()) and not (self.viewing.matches or self.field.invalid):
                near = near_match(self.viewing.warehouse, text)
                self.app.toast("; ".join(filter(None, (f"No product or shelf “{text}”", quoted(near)))), "warning")
            self.field.select_all()  # for the next scan to replace
        elif chord == "escape" and offers.count:
            offers.show(())
        elif chord == "escape":
            self.screen.focus("map")
        else:
            return False
        return True

    def step(self, direction: int) -> None:
        matches: Sequence[Box | Shelf] = self.viewing.matches
        if matches:
            self._navigator.go_to(following(matches, self.viewing.selected, direction))

    def _count(self) -> str:
        matches, selected = self.viewing.matches, self.viewing.selected
        if selected in matches:
            return f"{matches.index(selected) + 1:,} of {len(matches):,}"
        return f"{len(matches):,} found" if matches else "Nothing matches"

    def _begin(self) -> None:
        self.field.select_all()
        self.screen.focus("search")

    def _typed(self, text: str) -> None:
        self.viewing.select(None)
        self._search()
        offers = complete(self.viewing.warehouse, text) if text and self.field.caret == len(text) else []
        self.offers.show([] if [offer.text for offer in offers] == [text] else offers).start_again()

    def _search(self) -> None:
        self.offers.show(())
        self.viewing.highlights.search(self.field.text)
        self.viewing.look_again()

    def _accept(self, offer: Offer) -> None:
        self.set(offer.text)
        if offer.text.endswith("="):
            self._typed(offer.text)


class _Offers(RowList[Offer]):
    """The keyboard stays with the field, even when an offer is clicked."""

    focusable = False

    def __init__(self, accept: Callable[[Offer], object], keep_focus: Callable[[], object]) -> None:
        super().__init__("offers", lambda offer: Row(offer.word, offer.detail), choose=accept, single_click=True)
        self._keep_focus = keep_focus

    def on_press(self, pointer: Pointer) -> None:
        self._keep_focus()
        super().on_press(pointer)


def _paint_panel(canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, RADIUS, raised=True)
