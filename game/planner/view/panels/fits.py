"""The inspector's page of best fits: shelves for a box's style, or styles for a shelf, with the arrangement drawn."""

from collections.abc import Callable
from functools import partial

from game.core.english import capitalised, counted
from game.planner.document.drags import Preview, preview
from game.planner.document.fits import Candidate, arranged, shelves_for, styles_for
from game.planner.document.search import box_side
from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.picture.look import Look
from game.planner.picture.paint import paint_fitted
from game.planner.picture.picture import Picture
from game.planner.picture.views import ShelfView
from game.planner.reports.plain import orientation_words
from game.planner.view.carrying import BoxesInHand
from game.planner.view.navigation import Navigator
from game.planner.view.part import SMALL_CONTROL, Latest, Part, Screen
from game.planner.view.rows import DOUBLE, TEXT, Row, RowList
from game.planner.view.sides import Sides
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, clamp, cut_bottom, cut_top, inset
from game.ui.drawing.theme import CAPTION, RADIUS, XS, S, rgba
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.widget import Area

ORDERS = {True: "Room now", False: "When empty"}
ORDER_TIPS = {True: "Beside the boxes that are there", False: "How well the product would fill the whole shelf"}


class FitsPage(Part):
    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        sides: Sides,
        navigator: Navigator,
        in_hand: BoxesInHand,
        search: Callable[[str], object],
    ) -> None:
        super().__init__(screen, viewing)
        self._sides, self._navigator, self._in_hand, self._search = sides, navigator, in_hand, search
        self.now = True
        self.list = RowList("fits", self._describe, height=DOUBLE, select=self._look, choose=self._use)
        self._load: Latest[list[Box]] = Latest()
        self._move: Latest[Preview] = Latest()
        self._candidates: Latest[list[Candidate]] = Latest()

    @property
    def chosen(self) -> Candidate | None:
        return None if self.list.selected is None else self.list.items[self.list.selected]

    def find(self, item: Box | Shelf) -> None:
        viewing = self.viewing
        if isinstance(item, Box):
            load = self._boxes_to_move(item)
            find = partial(shelves_for, viewing.warehouse, item, len(load), now=self.now)
            candidates = self._candidates.get((item, len(load), viewing.edition, self.now), find)
        else:
            find = partial(styles_for, viewing.warehouse, item, now=self.now)
            candidates = self._candidates.get((item, viewing.edition, self.now), find)
        if candidates is not self.list.items:
            self.list.show(candidates).start_again()
            self.list.selected = 0 if candidates else None

    def add_to(self, rect: Rect, item: Box | Shelf) -> None:
        screen = self.screen
        order, rect = cut_top(rect, SMALL_CONTROL - 2, S)
        screen.add(Choice("fit order", ORDERS, self.now, partial(setattr, self, "now"), tips=ORDER_TIPS), order)
        self.find(item)
        if self.chosen is None:
            lack = "No shelf has room for this box" if isinstance(item, Box) else "No product fits on this shelf"
            self.screen.add_text(f"{lack}{' now' * self.now}.", rect, TEXT)
            return
        drawing, rect = cut_top(rect, clamp(rect.h * 0.3, 104, 190), XS)
        screen.add(Area("arrangement", partial(self._paint, candidate=self.chosen)), drawing)
        footer, rect = cut_bottom(rect, SMALL_CONTROL + 2, S)
        screen.add(self.list, inset(rect, -6, 0))
        screen.add(self._button(item, self.chosen), footer)

    def _button(self, item: Box | Shelf, candidate: Candidate) -> Button:
        use, fit = partial(self._use, candidate), candidate.fit
        if isinstance(item, Shelf):
            return Button(f"Search for {fit.box.style}", use, icon="search", key="use fit")
        count = len(self._move_of(item, candidate).placed)
        label = f"Move {counted(count, 'box', 'boxes') if count else 'it'} to {fit.shelf.name}"
        return Button(label, use, kind="primary", disabled="" if count else "There is no room there now", key="use fit")

    def _boxes_to_move(self, box: Box) -> list[Box]:
        """The box and, if the search found it, the other matches like it on its shelf."""

        def find() -> list[Box]:
            matches = self.viewing.matching_boxes()
            alike = [
                each for each in matches if (each.style, each.size, each.shelf) == (box.style, box.size, box.shelf)
            ]
            return alike if box in alike else [box]

        return self._load.get((box, self.viewing.picture), find)

    def _move_of(self, box: Box, candidate: Candidate) -> Preview:
        """Just what dropping them there does, so that the button keeps its promise."""
        boxes, shelf = self._boxes_to_move(box), candidate.fit.shelf
        return self._move.get(
            (box, shelf, self.viewing.picture), partial(preview, self.viewing.warehouse, boxes, shelf)
        )

    def _describe(self, candidate: Candidate) -> Row:
        fit = candidate.fit
        name = fit.shelf.name if self.viewing.box else fit.box.style
        if self.now:
            below = f"Holds {fit.capacity:,} when empty" + ", and has this product" * candidate.has_style
            return Row(name, f"room for {candidate.room_text}", below, strong=True)
        counts = fit.counts.replace("x", "×").replace("|", " + ")
        below = f"Holds {fit.capacity:,} as {counts}, room for {candidate.room_text} now"
        return Row(
            name,
            f"{fit.share:.0%}",
            below,
            meter=min(fit.share, 1),
            strong=True,
            tip=capitalised(orientation_words(fit.pattern)),
        )

    def _look(self, candidate: Candidate) -> None:
        if self.viewing.box:
            self._navigator.look_at(candidate.fit.shelf)

    def _use(self, candidate: Candidate) -> None:
        box = self.viewing.box
        if box is None:
            self._search(box_side(candidate.fit.box.style))
            self.viewing.select(None)
            return
        load = self._boxes_to_move(box)
        self._in_hand.move_to(load, candidate.fit.shelf)
        box = self.viewing.box or box
        self._look(candidate)
        # Carry on with those that did not fit.
        self.viewing.select(next((each for each in load if each.shelf is not candidate.fit.shelf), box))
        if self.viewing.shelf is candidate.fit.shelf:
            self._sides.show_right("details")
            self.screen.focus("map")

    def _paint(self, canvas: Canvas, rect: Rect, candidate: Candidate) -> None:
        def paint(layer: Canvas, place: Rect) -> None:
            layer.fill(place, layer.theme.surface)
            layer.box(place, layer.theme.page, RADIUS)
            caption, room = cut_top(inset(place, S, XS), CAPTION.line_height + 2)
            boxes, new = arranged(candidate, now=self.now)
            count = candidate.room if self.now else candidate.fit.capacity
            words = f"{candidate.fit.shelf.name} with {count:,}{' more' * self.now} {candidate.fit.box.style}"
            layer.text(words, caption, CAPTION, layer.theme.muted)
            # Made-up boxes are in no legend, so all are drawn in the plan's own colours.
            plain = Picture(
                self.viewing.warehouse,
                Look(layer.theme.dark, arrows=True),
                like=self.viewing.picture,
                changed=frozenset(),
            )
            view = ShelfView(plain, candidate.fit.shelf, "front", boxes, new if self.now else frozenset())
            pixels = layer.pixels(room)
            layer.surface.blit(paint_fitted(view, pixels.size, rgba(layer.theme.page)[:3])[0], pixels)

        canvas.layer("planner arrangement", (candidate.key, self.viewing.edition, self.now), rect, paint, opaque=True)
